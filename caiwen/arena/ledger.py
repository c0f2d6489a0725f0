"""The SQLite file that holds one season. Rows are added, each under a stamp, and never changed."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from caiwen import limits
from caiwen.errors import DatabaseError, InputError

Clock = Callable[[], datetime]

FORMAT = 1
_APPLICATION = int.from_bytes(b"CWar")
# Each table's columns, then its keys.
_TABLES = {
    "stamps": ("id INTEGER PRIMARY KEY, at TEXT", ["id"]),
    "season": ("id INTEGER PRIMARY KEY, name TEXT, first_day TEXT, last_day TEXT, stamp INTEGER", ["id"]),
    "assets": ("id INTEGER PRIMARY KEY, code TEXT, market TEXT, bar TEXT, fee REAL", ["id", "code"]),
    "entrants": ("id INTEGER PRIMARY KEY, name TEXT, token_hash TEXT, stamp INTEGER", ["id", "name", "token_hash"]),
    "positions": ("id INTEGER PRIMARY KEY, entrant INTEGER, asset TEXT, position REAL, stamp INTEGER", ["id"]),
    "prices": (
        "id INTEGER PRIMARY KEY, asset TEXT, time TEXT, close REAL, adjustment REAL, stamp INTEGER",
        ["id", "asset, time"],
    ),
    "closures": ("id INTEGER PRIMARY KEY, asset TEXT, day TEXT, stamp INTEGER", ["id", "asset, day"]),
}


class Ledger:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def creating(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("rwc", "IMMEDIATE") as db:
            if db.execute("SELECT 1 FROM sqlite_master").fetchone() or _identity(db) != (0, 0):
                self._check(db)
                raise InputError(f"{self.path} already holds a season; give the new one a file of its own.")
            for statement in _schema():
                db.execute(statement)
            yield db

    @contextmanager
    def opened(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """A reader sees one state throughout. A writer has the file to itself, and leaves nothing if it raises."""
        if not self.path.exists():
            raise DatabaseError(f"There is no ledger at {self.path}; start a season with `caiwen arena create`.")
        with self._transaction("rw", "IMMEDIATE" if writing else "DEFERRED") as db:
            self._check(db)
            yield db

    @contextmanager
    def _transaction(self, mode: str, lock: Literal["IMMEDIATE", "DEFERRED"]) -> Iterator[sqlite3.Connection]:
        address = f"{self.path.absolute().as_uri()}?mode={mode}"
        try:
            db = sqlite3.connect(address, uri=True, timeout=limits.STORE_LOCK_SECONDS, isolation_level=None)
            with closing(db), db:
                db.execute(f"BEGIN {lock}")
                yield db
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
                raise self._foreign() from None
            raise DatabaseError(f"The ledger {self.path} cannot be used ({error}); nothing was changed.") from None

    def _check(self, db: sqlite3.Connection) -> None:
        application, version = _identity(db)
        if application != _APPLICATION:
            raise self._foreign()
        if version != FORMAT:
            raise DatabaseError(
                f"{self.path} is a ledger of format {version}, and this caiwen reads format {FORMAT}; "
                "it was left untouched."
            )

    def _foreign(self) -> DatabaseError:
        return DatabaseError(f"{self.path} is not an arena's ledger; it was left untouched.")


def stamp(db: sqlite3.Connection, clock: Clock) -> tuple[int, datetime]:
    """The clock is read while the lock is held, so that the order of the stamps is the order of the rows."""
    now = clock().astimezone(UTC)
    last = db.execute("SELECT at FROM stamps ORDER BY id DESC LIMIT 1").fetchone()
    if last and now < datetime.fromisoformat(last[0]):
        raise InputError(
            f"The clock has gone backwards: it reads {_written(now)}, and the ledger's last stamp is {last[0]}; "
            "nothing is accepted until it catches up."
        )
    [(number,)] = db.execute("INSERT INTO stamps (at) VALUES (?) RETURNING id", [_written(now)])
    return number, now


def _written(moment: datetime) -> str:
    """Of one width, so that text sorts as time does."""
    return moment.isoformat(timespec="microseconds")


def _identity(db: sqlite3.Connection) -> tuple[int, int]:
    return db.execute("PRAGMA application_id").fetchone()[0], db.execute("PRAGMA user_version").fetchone()[0]


def _schema() -> Iterator[str]:
    yield f"PRAGMA application_id = {_APPLICATION}"
    yield f"PRAGMA user_version = {FORMAT}"
    refuse = "BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"
    for table, (columns, keys) in _TABLES.items():
        required = [f"{column} NOT NULL" for column in columns.split(", ")]
        yield f"CREATE TABLE {table} ({', '.join(required + [f'UNIQUE ({key})' for key in keys[1:]])})"
        for verb in ("update", "delete"):
            yield f"CREATE TRIGGER {table}_no_{verb} BEFORE {verb.upper()} ON {table} {refuse}"
        # REPLACE deletes a row without firing the trigger above.
        taken = " OR ".join(
            f"EXISTS (SELECT 1 FROM {table} WHERE ({key}) = (NEW.{key.replace(', ', ', NEW.')}))" for key in keys
        )
        yield f"CREATE TRIGGER {table}_no_replace BEFORE INSERT ON {table} WHEN {taken} {refuse}"
        if "stamp " in columns:
            stale = "NEW.stamp IS NOT (SELECT MAX(id) FROM stamps)"
            yield f"CREATE TRIGGER {table}_no_backdating BEFORE INSERT ON {table} WHEN {stale} {refuse}"
    earlier = "NEW.at < (SELECT at FROM stamps ORDER BY id DESC LIMIT 1)"
    yield f"CREATE TRIGGER stamps_no_backdating BEFORE INSERT ON stamps WHEN {earlier} {refuse}"
    yield "CREATE INDEX positions_of ON positions (entrant)"
