"""Every turn of a conversation. It is kept apart from the checkpoint, which would otherwise grow with each one."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from caiwen.errors import InputError

SCHEMA = """
    CREATE TABLE IF NOT EXISTS transcript (
        id INTEGER PRIMARY KEY AUTOINCREMENT, thread TEXT, asked TEXT NOT NULL, body TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS by_thread ON transcript (thread, id)
"""
SEPARATOR = "\x1f"  # between an owner and a thread's name, neither of which can hold it
_TITLE_CHARACTERS = 80

Run = Callable[[str, Sequence[Any]], list[Any]]
"""Runs a statement with ? for its values, in SQLite or PostgreSQL, and returns any rows."""


class Entry(BaseModel):
    question: str  # it comes first, so that a title is read without the rest
    status: str
    answer: str
    sql: list[str] = []  # as its author wrote it
    by_rules: bool = False
    memory: dict[str, Any] | None = None  # as the turn found it
    # Format 1 began without these.
    said: str | None = None  # what the user typed: after a clarification, the reply
    whole: dict[str, Any] | None = None  # the Answer
    display: dict[str, Any] | None = None
    seconds: float | None = None
    picture: str | None = None  # the digest of the one that came with the question
    on_picture: bool = False


class Recorded(BaseModel):
    id: int
    asked: datetime
    entry: Entry


class Heading(BaseModel):
    """A conversation, as a list of them shows it."""

    id: str
    title: str
    updated: datetime


class Transcript:
    def __init__(self, run: Run) -> None:
        self._run = run

    def record(self, thread: str | None, entry: Entry) -> Recorded:
        """Only the last turn can be corrected, so only it keeps its memory. With no thread, only it stays."""
        if thread is None:
            self._run("DELETE FROM transcript WHERE thread IS NULL", [])
        else:
            for id, _, body in self._latest(thread, 1):
                with suppress(ValueError, TypeError):
                    lighter = json.dumps(json.loads(body) | {"memory": None}, ensure_ascii=False)
                    self._run("UPDATE transcript SET body = ? WHERE id = ?", [lighter, id])
        now = datetime.now(UTC).replace(microsecond=0)
        row = [thread, now.isoformat(), entry.model_dump_json()]
        [(id,)] = self._run("INSERT INTO transcript (thread, asked, body) VALUES (?, ?, ?) RETURNING id", row)
        return Recorded(id=id, asked=now, entry=entry)

    def last(self, thread: str | None) -> Entry | None:
        try:
            return next((Entry.model_validate_json(body) for *_, body in self._latest(thread, 1)), None)
        except ValidationError:
            raise InputError("The record of the last turn is damaged; ask the question again.") from None

    def turns(self, thread: str, most: int) -> list[Recorded]:
        """The latest, the oldest of them first."""
        return [_recorded(*row) for row in reversed(self._latest(thread, most))]

    def turn(self, thread: str, id: int) -> Recorded | None:
        rows = self._run("SELECT id, asked, body FROM transcript WHERE thread = ? AND id = ?", [thread, id])
        return _recorded(*rows[0]) if rows else None

    def headings(self, prefix: str, most: int) -> list[Heading]:
        """The threads directly under a prefix, the latest first."""
        statement = """
            SELECT ends.thread, substr(opening.body, 1, 600), closing.asked FROM (
                SELECT thread, min(id) AS oldest, max(id) AS newest FROM transcript
                WHERE thread >= ? AND substr(thread, 1, ?) = ? AND substr(thread, ?) NOT LIKE ?
                GROUP BY thread ORDER BY newest DESC LIMIT ?
            ) AS ends
            JOIN transcript AS opening ON opening.id = oldest JOIN transcript AS closing ON closing.id = newest
            ORDER BY newest DESC"""
        rows = self._run(statement, [prefix, len(prefix), prefix, len(prefix) + 1, f"%{SEPARATOR}%", most])
        return [Heading(id=key.removeprefix(prefix), title=_title(start), updated=at) for key, start, at in rows]

    def erase(self, thread: str) -> bool:
        return bool(self._run("DELETE FROM transcript WHERE thread = ? RETURNING id", [thread]))

    def _latest(self, thread: str | None, most: int) -> list[Any]:
        where, values = ("IS NULL", []) if thread is None else ("= ?", [thread])
        statement = f"SELECT id, asked, body FROM transcript WHERE thread {where} ORDER BY id DESC LIMIT ?"
        return self._run(statement, [*values, most])


def _recorded(id: int, asked: datetime, body: str) -> Recorded:
    try:
        entry = Entry.model_validate_json(body)
    except ValidationError:  # it must not hide the other turns
        entry = Entry(question=_title(body), status="declined", answer="The record of this turn is damaged.")
    return Recorded(id=id, asked=asked, entry=entry)


def _title(start: str) -> str:
    try:
        question = " ".join(from_json(start, allow_partial="trailing-strings")["question"].split())
    except (ValueError, TypeError, KeyError, AttributeError):
        return "…"
    return question if len(question) <= _TITLE_CHARACTERS else f"{question[: _TITLE_CHARACTERS - 1]}…"
