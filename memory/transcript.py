"""Every turn of a conversation. It is kept apart from the checkpoint, which would otherwise grow with each one."""

import sqlite3
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, ValidationError

from caiwen.errors import InputError

SCHEMA = """
    CREATE TABLE IF NOT EXISTS transcript (
        id INTEGER PRIMARY KEY AUTOINCREMENT, thread TEXT, asked TEXT NOT NULL, body TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS by_thread ON transcript (thread, id)
"""


class Entry(BaseModel):
    question: str
    status: str
    answer: str
    sql: list[str] = []  # as its author wrote it
    by_rules: bool = False
    memory: dict[str, Any] | None = None  # as the turn found it


def record(db: sqlite3.Connection, thread: str | None, entry: Entry) -> None:
    """Only the last turn can be confirmed or corrected, so only it keeps its memory. With no thread, only it stays."""
    if thread is None:
        db.execute("DELETE FROM transcript WHERE thread IS NULL")
    last = "SELECT max(id) FROM transcript WHERE thread = ?"
    db.execute(f"UPDATE transcript SET body = json_remove(body, '$.memory') WHERE id = ({last})", [thread])
    now = datetime.now(UTC).isoformat(timespec="seconds")
    db.execute("INSERT INTO transcript (thread, asked, body) VALUES (?, ?, ?)", [thread, now, entry.model_dump_json()])


def last_entry(db: sqlite3.Connection, thread: str | None) -> Entry | None:
    row = db.execute("SELECT body FROM transcript WHERE thread IS ? ORDER BY id DESC LIMIT 1", [thread]).fetchone()
    try:
        return Entry.model_validate_json(row[0]) if row else None
    except ValidationError:
        raise InputError("The record of the last turn is damaged; ask the question again.") from None
