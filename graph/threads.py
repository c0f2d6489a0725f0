"""Conversations that outlive a process: a checkpoint for each, and their transcripts, in one SQLite file."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from caiwen import limits
from caiwen.errors import InputError
from caiwen.memory import transcript
from caiwen.memory.store import opened

VERSION = 1


class Threads:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "conversations.db"

    @contextmanager
    def checkpointer(self, thread: str) -> Iterator[SqliteSaver]:
        """Holds the thread for one turn, and afterwards drops all but its latest checkpoint."""
        if not thread.strip() or not thread.isprintable() or len(thread) > limits.THREAD_CHARACTERS:
            raise InputError(f"A thread's name is 1 to {limits.THREAD_CHARACTERS} printable characters.")
        with self._open() as db, self._locked(thread):
            # A checkpoint is plain data, so loading one needs to import nothing.
            yield SqliteSaver(db, serde=JsonPlusSerializer(allowed_msgpack_modules=None))
            latest = "SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = :thread"
            with db:
                for table in ("writes", "checkpoints"):
                    stale = f"thread_id = :thread AND checkpoint_id < ({latest})"
                    db.execute(f"DELETE FROM {table} WHERE {stale}", {"thread": thread})

    def record(self, thread: str | None, entry: transcript.Entry) -> None:
        with self._open() as db:
            transcript.record(db, thread, entry)

    def last(self, thread: str | None) -> transcript.Entry:
        if self._path.is_file() and (thread or "").isprintable():
            with self._open() as db:
                if entry := transcript.last_entry(db, thread):
                    return entry
        where = "outside a thread" if thread is None else f"in the thread {thread!r}"
        raise InputError(f"No question has been asked of this database {where}.")

    def _open(self) -> AbstractContextManager[sqlite3.Connection]:
        return opened(self._path, VERSION, transcript.SCHEMA)

    @contextmanager
    def _locked(self, thread: str) -> Iterator[None]:
        """Two turns at once would each start from the same memory, and one of them would be forgotten."""
        path = self._path.parent / "locks" / hashlib.sha256(thread.encode()).hexdigest()[:16]
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(path, timeout=limits.STORE_LOCK_SECONDS))
            except Timeout:
                raise InputError(f"The thread {thread!r} is busy with another question; try again.") from None
            except OSError as error:
                raise InputError(f"{path.parent} cannot be written: {error.strerror}.") from None
            yield
