"""Where conversations are kept, and the usual place: one SQLite file."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from filelock import FileLock, Timeout
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from caiwen import limits
from caiwen.memory import album
from caiwen.memory.album import Album
from caiwen.memory.store import StoreError, opened
from caiwen.memory.transcript import SCHEMA, Run, Transcript

VERSION = 1
SERIALIZER = JsonPlusSerializer(allowed_msgpack_modules=None)  # a checkpoint is plain data, so it imports nothing


class Busy(Exception):
    """Another turn holds the thread."""


class Held(NamedTuple):
    key: str
    checkpointer: BaseCheckpointSaver[Any]
    transcript: Transcript
    album: Album


class ThreadStore(Protocol):
    prefix: str  # of every key

    def held(self, key: str) -> AbstractContextManager[Held]:
        """Locks a thread for one turn, and afterwards drops all but its latest checkpoint.

        Two turns at once would each start from the same memory, and one of them would be forgotten.
        """

    def transcript(self) -> AbstractContextManager[Transcript]: ...

    def album(self) -> AbstractContextManager[Album]: ...

    def exists(self) -> bool: ...


class SqliteStore:
    prefix = ""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "conversations.db"

    @contextmanager
    def held(self, key: str) -> Iterator[Held]:
        with opened(self._path, VERSION, SCHEMA) as db, self._locked(key):
            # No wait for the disk at each of a turn's commits: a power cut may lose a turn, but damages nothing.
            db.execute("PRAGMA synchronous = NORMAL")
            checkpointer = SqliteSaver(db, serde=SERIALIZER)
            checkpointer.setup()
            with db:
                yield Held(key, checkpointer, Transcript(_run(db)), _album(db))
                latest = "SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = :key"
                for table in ("writes", "checkpoints"):
                    stale = f"thread_id = :key AND checkpoint_id < ({latest})"
                    db.execute(f"DELETE FROM {table} WHERE {stale}", {"key": key})

    @contextmanager
    def transcript(self) -> Iterator[Transcript]:
        with opened(self._path, VERSION, SCHEMA) as db:
            yield Transcript(_run(db))

    @contextmanager
    def album(self) -> Iterator[Album]:
        with opened(self._path, VERSION, SCHEMA) as db:
            yield _album(db)

    def exists(self) -> bool:
        return self._path.is_file()

    @contextmanager
    def _locked(self, key: str) -> Iterator[None]:
        path = self._path.parent / "locks" / hashlib.sha256(key.encode()).hexdigest()[:16]
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(path, timeout=limits.STORE_LOCK_SECONDS))
            except Timeout:
                raise Busy from None
            except OSError as error:
                raise StoreError(f"{path.parent} cannot be written: {error.strerror}.") from None
            yield


def _album(db: sqlite3.Connection) -> Album:
    db.execute(album.SCHEMA.format(bytes="BLOB"))
    return Album(_run(db))


def _run(db: sqlite3.Connection) -> Run:
    return lambda statement, values: db.execute(statement, values).fetchall()
