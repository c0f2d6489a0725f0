"""The SQLite files in which a user's conversations and corrections are kept."""

import hashlib
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock

from caiwen import limits
from caiwen.address import is_url, parse_address
from caiwen.errors import InputError
from caiwen.settings import Settings

_FAULTS_OF_THE_DISK = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


class StoreError(InputError):
    """A store cannot be used. On a server, that is no fault of the caller's."""


def name_of(settings: Settings) -> str:
    """What the database is called on any machine, without its place."""
    if not settings.db:
        return "demo"
    if is_url(settings.db):
        address = parse_address(settings.db)
        return "/".join(address.path) or address.kind
    return Path(settings.db).name


def folder_of(settings: Settings) -> Path:
    """Each database has its own, since keys and SQL mean nothing in another."""
    if not settings.db:
        return settings.home / "demo"
    if is_url(settings.db):
        address = parse_address(settings.db)
        label = re.sub(r"[^\w.-]+", "_", "-".join([address.kind, address.host, *address.path]))
        return settings.home / f"{label[:40]}-{hashlib.sha256(str(address).encode()).hexdigest()[:12]}"
    database = Path(settings.db).expanduser().resolve()
    return settings.home / f"{database.stem[:40]}-{hashlib.sha256(bytes(database)).hexdigest()[:12]}"


@contextmanager
def opened(path: Path, version: int, schema: str) -> Iterator[sqlite3.Connection]:
    """A connection that commits on leaving. The file is made if need be; one of another version is left untouched."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(path, timeout=limits.STORE_LOCK_SECONDS, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise _unusable(path, error) from None
    try:
        with closing(db), db:
            [(found,)] = db.execute("PRAGMA user_version")
            if found == 0:
                _create(db, path, version, schema)
            elif found != version:
                raise StoreError(f"{path} was written by another version of caiwen; upgrade, or move the file away.")
            yield db
    except sqlite3.Error as error:
        raise _unusable(path, error) from None


def _create(db: sqlite3.Connection, path: Path, version: int, schema: str) -> None:
    """The checkpointer wants WAL, and SQLite fails a switch to it that meets another writer, so makers take turns."""
    try:
        with FileLock(path.with_suffix(".lock"), timeout=limits.STORE_LOCK_SECONDS):
            db.execute("PRAGMA journal_mode = WAL").fetchall()
            db.executescript(f"BEGIN IMMEDIATE; {schema}; PRAGMA user_version = {version}; COMMIT")
    except OSError as error:
        raise _unusable(path, error) from None


def _unusable(path: Path, error: Exception) -> StoreError:
    reason = str(getattr(error, "strerror", None) or error).lower()
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        advice = "try again when the other program has finished"
    elif code in _FAULTS_OF_THE_DISK or isinstance(error, OSError):
        advice = "see that its disk has room and can be written, or set CAIWEN_HOME to another folder"
    else:
        advice = "move it away, or set CAIWEN_HOME to another folder"
    return StoreError(f"{path} cannot be used ({reason}); {advice}.")
