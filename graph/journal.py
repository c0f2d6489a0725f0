"""The journal from which a run resumes. runs/README.md describes its lines."""

import json
import threading
from pathlib import Path
from typing import Any

from loguru import logger
from pydantic import BaseModel

from caiwen.answer import Answer
from caiwen.graph.files import json_bytes


class Record(BaseModel):
    """One line of the journal: a finished turn. `conversation` and `turn` count from 0."""

    conversation: int
    turn: int
    id: str | int
    question: str
    answer: Answer
    error: str | None
    seconds: float
    memory: dict[str, Any] | None
    trace: list[dict[str, Any]]


class Journal:
    """Append-only. A line is handed to the system before the next turn starts, so a killed process loses none."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._done: dict[int, list[Record]] = {}
        self._file = path.open("a+b")
        self._file.seek(0)
        line = b"\n"
        for number, line in enumerate(self._file, 1):
            try:
                self._keep(Record.model_validate(json.loads(line)))
            except ValueError:
                logger.warning("Line {} of the journal is damaged and was skipped.", number)
        if not line.endswith(b"\n"):
            self._file.write(b"\n")
        # What stopped the run may also have failed its last turns, and nothing has been built on those yet.
        for records in self._done.values():
            while records and records[-1].error:
                records.pop()

    def done(self, conversation: int) -> list[Record]:
        """The conversation's finished turns, without their traces."""
        with self._lock:
            return list(self._done.get(conversation, []))

    def append(self, record: Record) -> None:
        line = json_bytes(record.model_dump())
        with self._lock:
            if not self._file.closed:  # a turn that was in flight when the run stopped no longer owns the folder
                self._file.write(line)
                self._file.flush()
                self._keep(record)

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _keep(self, record: Record) -> None:
        records = self._done.setdefault(record.conversation, [])
        if record.turn <= len(records):  # a turn after a lost one is answered again, from the new memory
            records[record.turn :] = [record.model_copy(update={"trace": []})]
