"""A run's folder, and the journal in it from which the run resumes. runs/README.md describes the files."""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from loguru import logger
from pydantic import BaseModel

from caiwen.answer import Answer
from caiwen.errors import InputError
from caiwen.graph.files import json_bytes

FORMAT = 1
FINISHED = "finished"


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


@contextmanager
def claim_folder(runs: Path, name: str) -> Iterator[Path]:
    """Lock the latest folder NAME-N if its run is unfinished, and otherwise the next one."""
    with ExitStack() as held:
        try:
            runs.mkdir(parents=True, exist_ok=True)
            taken = (re.fullmatch(rf"{re.escape(name)}-(\d+)", each.name) for each in runs.iterdir())
            number = max((int(match[1]) for match in taken if match), default=1)
            while True:
                folder = runs / f"{name}-{number}"
                folder.mkdir(exist_ok=True)
                held.enter_context(FileLock(folder / ".lock", timeout=0))
                if not (folder / FINISHED).exists():
                    break
                held.close()
                number += 1
        except Timeout:
            raise InputError(f"The same run is already going on in {folder}; wait for it or stop it.") from None
        except OSError as error:
            raise InputError(f"The run's folder cannot be made under {runs}: {error.strerror}.") from None
        yield folder


def open_journal(folder: Path) -> closing[Journal]:
    return closing(Journal(folder / "journal.jsonl"))
