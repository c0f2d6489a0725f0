"""Answers that a user has confirmed or corrected, kept for one database."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from caiwen.answer import Cell
from caiwen.errors import InputError
from caiwen.language.tags import Tag
from caiwen.language.time import Span
from caiwen.memory.masking import likeness, masked
from caiwen.memory.store import opened

VERSION = 1
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS corrections (
        id INTEGER PRIMARY KEY AUTOINCREMENT, mask TEXT NOT NULL, particulars TEXT NOT NULL UNIQUE, body TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS by_mask ON corrections (mask)
"""
_LEAST_LIKENESS = 50
_LARGEST_ID = 2**63 - 1


class Correction(BaseModel):
    """A question, and the SQL that the user says answers it."""

    id: int
    kind: Literal["confirmed", "corrected"]
    question: str
    sql: list[str]
    saved: datetime


class Particulars(BaseModel):
    """What a question is about. Two with the same `wording` differ only in their things and periods."""

    wording: list[str]  # of the question, after those of the turns that it leans on
    things: list[tuple[str, Cell]]  # kind and key
    periods: list[Span]
    inherited: Span | None = None  # the conversation's period, if the question names none


class Lesson(Correction):
    """A correction, with what is needed to apply it to another question."""

    particulars: Particulars
    by_rules: bool = False  # the rules gave this answer, and need no help to give it again


class Corrections:
    """Read from the file each time, so that what one process saves, another sees at once."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "corrections.db"

    def save(
        self,
        kind: Literal["confirmed", "corrected"],
        question: str,
        sql: list[str],
        tags: list[Tag],
        particulars: Particulars,
        by_rules: bool = False,
    ) -> Correction:
        """It replaces whatever was saved for the same question."""
        now = datetime.now(UTC).replace(microsecond=0)
        lesson = Lesson(
            id=0, kind=kind, question=question, sql=sql, saved=now, particulars=particulars, by_rules=by_rules
        )
        row = [masked(tags), particulars.model_dump_json(), lesson.model_dump_json(exclude={"id"})]
        with opened(self._path, VERSION, _SCHEMA) as db:
            number = db.execute("REPLACE INTO corrections (mask, particulars, body) VALUES (?, ?, ?)", row).lastrowid
        return Correction.model_validate(lesson.model_dump() | {"id": number})

    def all(self) -> list[Correction]:
        """The oldest first."""
        return [Correction.model_validate(each.model_dump()) for each in reversed(self._lessons("TRUE"))]

    def remove(self, id: int) -> None:
        if self._path.exists() and 0 < id <= _LARGEST_ID:
            with opened(self._path, VERSION, _SCHEMA) as db:
                if db.execute("DELETE FROM corrections WHERE id = ?", [id]).rowcount:
                    return
        raise InputError(f"There is no correction {id} for this database.")

    def shaped_like(self, tags: list[Tag]) -> list[Lesson]:
        """Those with the very same masked question, the newest first."""
        return self._lessons("mask = ?", masked(tags))

    def nearest(self, tags: list[Tag], limit: int) -> list[Correction]:
        """Those whose masked questions are most alike, the nearest first."""
        asked = masked(tags)
        masks = self._rows("SELECT id, mask FROM corrections")
        ranked = sorted(((likeness(asked, mask), id) for id, mask in masks), reverse=True)[:limit]
        return [each for score, id in ranked if score >= _LEAST_LIKENESS for each in self._lessons("id = ?", id)]

    def _lessons(self, condition: str, *values: str | int) -> list[Lesson]:
        statement = f"SELECT id, json_set(body, '$.id', id) FROM corrections WHERE {condition} ORDER BY id DESC"
        lessons = []
        for id, body in self._rows(statement, *values):
            try:
                lessons.append(Lesson.model_validate_json(body))
            except ValidationError:
                raise InputError(f"Correction {id} is damaged; remove it: caiwen corrections --forget {id}") from None
        return lessons

    def _rows(self, statement: str, *values: str | int) -> list[tuple[int, str]]:
        if not self._path.is_file():  # asking a question creates nothing
            return []
        with opened(self._path, VERSION, _SCHEMA) as db:
            return db.execute(statement, values).fetchall()
