"""Changing a database all at once or not at all."""

import hashlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlite_utils import Database

from caiwen import limits
from caiwen.errors import DatabaseError

VERSION = 1
_CACHE_KIB = 64_000
_FAULTS = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_NOTADB: "is not a SQLite file",
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_FULL: "cannot be written, as the disk is full",
}


class Change:
    """An open transaction on `db`. It is kept only if `keep` is set when the block ends."""

    def __init__(self, db: Database) -> None:
        self.db, self.keep = db, False


@contextmanager
def changing(path: Path) -> Iterator[Change]:
    """Work on a copy, and put it in place at the end.

    A killed transaction on the file itself would leave a journal that only a writer can undo, and questions are asked
    read-only. A database in WAL mode has no such journal, and cannot be parted from its log, so it is changed in place.
    """
    path = path.resolve()
    draft = path.with_name(f".{path.name}.importing")
    lock = Path(tempfile.gettempdir(), f"caiwen-{hashlib.sha256(bytes(path)).hexdigest()[:16]}.lock")
    if path.is_dir():
        raise DatabaseError(f"The database path {path} is a folder, not a SQLite file.")
    if path.exists() and not os.access(path, os.W_OK):
        raise DatabaseError(f"The database {path} is read-only.")
    try:
        with FileLock(lock, timeout=limits.LOCK_SECONDS), _held(path) as original:
            if original and original.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                with _transaction(original) as change:
                    yield change
                return
            try:
                draft.unlink(missing_ok=True)
                path.parent.mkdir(parents=True, exist_ok=True)
                with closing(_copy(path, draft)) as copy, _transaction(copy) as change:
                    yield change
                if change.keep:
                    _put_in_place(draft, path, original)
            finally:
                with suppress(OSError):
                    draft.unlink()
    except Timeout:
        raise DatabaseError(f"Another import into {path} is running.") from None
    except sqlite3.Error as error:
        fault = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"cannot be written ({error})")
        raise DatabaseError(f"The database {path} {fault}. Nothing was imported.") from None
    except OSError as error:
        raise DatabaseError(f"The database {path} cannot be written: {error.strerror}. Nothing was imported.") from None


def is_a_fault_of_the_file(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (*_FAULTS, sqlite3.SQLITE_IOERR)


def columns_of(db: Database, table: str) -> set[str]:
    """In lower case. Empty if there is no such table."""
    return {name.lower() for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])}


@contextmanager
def _held(path: Path) -> Iterator[sqlite3.Connection | None]:
    """Other programs may read the database meanwhile, but not write."""
    if not path.exists():
        yield None
        return
    with closing(sqlite3.connect(path, timeout=limits.LOCK_SECONDS, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


def _copy(path: Path, draft: Path) -> sqlite3.Connection:
    copy = sqlite3.connect(draft, isolation_level=None)
    if path.exists():
        shutil.copymode(path, draft)
        with closing(sqlite3.connect(path)) as source:  # closing a plain handle on the file would drop our lock on it
            source.backup(copy)
    copy.execute("PRAGMA synchronous = OFF")
    copy.execute("PRAGMA journal_mode = MEMORY")
    copy.execute("BEGIN")
    return copy


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[Change]:
    connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    change = Change(Database(connection, recursive_triggers=False, execute_plugins=False))
    change.db.execute("CREATE TABLE IF NOT EXISTS caiwen_import (version INTEGER NOT NULL)")
    change.db.execute("INSERT INTO caiwen_import SELECT ? WHERE NOT EXISTS (SELECT 1 FROM caiwen_import)", [VERSION])
    [(version,)] = change.db.execute("SELECT MAX(version) FROM caiwen_import")
    if version != VERSION:
        raise DatabaseError(f"The database was imported in format {version}, and this caiwen knows {VERSION}; upgrade.")
    change.db.execute("CREATE TABLE IF NOT EXISTS caiwen_tables (name TEXT PRIMARY KEY)")
    if columns_of(change.db, "sqlite_stat1"):
        # Statistics from when a table was small would have it scanned once for each new row.
        connection.execute("DELETE FROM sqlite_stat1 WHERE tbl IN (SELECT name FROM caiwen_tables)")
        connection.execute("ANALYZE sqlite_master")
    yield change
    if change.keep:
        connection.execute("COMMIT")


def _put_in_place(draft: Path, path: Path, original: sqlite3.Connection | None) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    if original and os.name == "nt":  # where an open file cannot be replaced
        original.close()
    os.replace(draft, path)
