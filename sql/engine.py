"""Runs statements on a SQLite file: read-only, within limits, from any thread."""

import math
import os
import signal
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import FrameType

from caiwen import limits
from caiwen.answer import Cell
from caiwen.catalog.reader import Schema
from caiwen.errors import CaiwenError, DatabaseError, DatabaseLocked, QueryError
from caiwen.sql import functions, introspection
from caiwen.sql.indicators import Indicators

_IDLE_CONNECTIONS = 8
_STEPS_BETWEEN_CLOCK_READS = 20_000
_SCAN_BATCH = 2_000
_FAULTS = (sqlite3.Error, UnicodeError, MemoryError)

_FILE_FAULTS = {
    sqlite3.SQLITE_NOTADB: "is not a SQLite file",
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened",
    sqlite3.SQLITE_IOERR: "cannot be read",
    sqlite3.SQLITE_PERM: "cannot be read",
}


@dataclass(frozen=True)
class Result:
    columns: list[str]
    rows: list[list[Cell]]
    truncated: bool


def gathered(columns: list[str], source: Iterable[tuple[Cell | bytes, ...]], max_rows: int) -> Result:
    """The first rows, within the limits on a result."""
    rows: list[list[Cell]] = []
    characters = 0
    for row in source:
        if len(rows) >= max_rows:
            return Result(columns, rows, truncated=True)
        characters += sum(len(cell) for cell in row if isinstance(cell, str))
        if characters > limits.RESULT_CHARACTERS:
            most = f"{limits.RESULT_CHARACTERS:,} characters"
            raise QueryError(f"The result is too large (the limit is {most}); select fewer or shorter columns.")
        if math.inf in row or -math.inf in row:
            raise QueryError("The result holds a number that is out of range.")
        rows.append(list(_cells(row)))
    return Result(columns, rows, truncated=False)


class SqliteEngine:
    """Raises DatabaseError for a fault of the file, from the start, and QueryError for a fault of the statement."""

    def __init__(self, path: Path, *, seconds: float = limits.QUERY_SECONDS) -> None:
        self.path = Path(path).absolute()
        self._log = Path(f"{os.path.realpath(self.path)}-wal")
        self.seconds = seconds
        self.indicators = Indicators()
        self._idle: list[_Connection] = []
        self._lock = threading.Lock()
        with closing(self._connect()) as connection, self._limited(connection):
            if not introspection.table_names(connection):
                raise DatabaseError(f"The database {self.path} is empty: it has no tables.")

    def run(self, sql: str, max_rows: int = limits.RESULT_ROWS) -> Result:
        with self._cursor() as (connection, cursor), self._limited(connection):
            return gathered(_start(cursor, sql), cursor, max_rows)

    def as_run(self, sql: str) -> str:
        """The text that `run` sends."""
        return sql

    def scan(self, statement: str) -> Iterator[tuple[Cell, ...]]:
        """The time limit holds for each batch of rows, so a slow consumer does not trip it."""
        with self._cursor() as (connection, cursor):
            with self._limited(connection):
                _start(cursor, statement)
            while True:
                with self._limited(connection):
                    batch = cursor.fetchmany(_SCAN_BATCH)
                if not batch:
                    return
                yield from map(_cells, batch)

    def columns_of(self, statement: str) -> list[str]:
        with self._cursor() as (connection, cursor), self._limited(connection):
            # LIMIT 0 compiles the statement without computing its first row.
            return _start(cursor, f"SELECT * FROM (\n{statement.rstrip().rstrip(';')}\n) LIMIT 0")

    def schema(self) -> Schema:
        with closing(self._connect()) as connection, self._limited(connection):
            return introspection.schema(connection)

    def foreign_keys(self) -> list[tuple[str, str, str, str]]:
        with closing(self._connect()) as connection, self._limited(connection):
            return introspection.foreign_keys(connection)

    def fingerprint(self) -> str:
        marks: list[object] = [self._identity()]
        for file in (self.path, self._log):
            with suppress(FileNotFoundError):
                status = file.stat()
                if status.st_size:  # a mere reader creates an empty log
                    marks += [status.st_size, status.st_mtime_ns]
        return "-".join(map(str, marks))

    def within(self, seconds: float) -> AbstractContextManager["SqliteEngine"]:
        """The same connections under another time limit."""
        hurried = copy(self)
        hurried.seconds = seconds
        return nullcontext(hurried)

    def close(self) -> None:
        """Release the file. The next statement opens it again."""
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def _identity(self) -> int:
        try:
            if self.path.is_file():
                return self.path.stat().st_ino
            if self.path.is_dir():
                raise DatabaseError(f"The database path {self.path} is a folder, not a SQLite file.")
            raise DatabaseError(f"The database {self.path} does not exist.")
        except OSError as error:
            raise DatabaseError(f"The database {self.path} cannot be opened: {error.strerror}.") from None

    def _connect(self) -> "_Connection":
        identity = self._identity()
        try:
            connection = _Connection(self.path, identity, min(self.seconds, limits.LOCK_SECONDS), self.indicators)
        except sqlite3.Error as error:
            raise self._explained(error) from None
        return connection

    @contextmanager
    def _cursor(self) -> Iterator[tuple["_Connection", sqlite3.Cursor]]:
        """Lend a pooled connection that can only read."""
        with self._lock:
            connection = self._idle.pop() if self._idle else None
        if connection and connection.identity != self._identity():  # the file was replaced
            connection.close()
            connection = None
        if connection is None:
            connection = self._connect()
            connection.set_authorizer(_authorize)
        try:
            with closing(connection.cursor()) as cursor:
                yield connection, cursor
        finally:
            # No lock here: the collector may finish an abandoned scan while this thread holds it.
            if len(self._idle) < _IDLE_CONNECTIONS:
                self._idle.append(connection)
            else:
                connection.close()

    @contextmanager
    def _limited(self, connection: "_Connection") -> Iterator[None]:
        """Apply the time limit, and turn SQLite's errors into ours."""
        deadline = time.monotonic() + self.seconds
        connection.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_CLOCK_READS)
        connection.swallowed.clear()
        try:
            with _noting_interrupts(connection.swallowed):
                yield
        except _FAULTS as error:
            cause = next(iter(connection.swallowed), error)
            raise self._explained(cause) if isinstance(cause, _FAULTS) else cause from None

    def _explained(self, error: Exception) -> CaiwenError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return DatabaseLocked(f"The database {self.path} is locked by another program.")
        if code in _FILE_FAULTS:
            return DatabaseError(f"The database {self.path} {_FILE_FAULTS[code]}.")
        if code == sqlite3.SQLITE_INTERRUPT:
            return QueryError(f"The query ran for more than {self.seconds:g} seconds and was stopped.")
        if code == sqlite3.SQLITE_TOOBIG:
            return QueryError(f"A value in the query is too large (the limit is {limits.CELL_BYTES:,} bytes).")
        if code == sqlite3.SQLITE_AUTH:
            return QueryError("Only a query that reads data can run.")
        if str(error) == "parser stack overflow":
            return QueryError("The statement is nested too deeply for SQLite; name its inner queries with WITH.")
        return QueryError(f"The query failed: {str(error).rstrip('.') or 'out of memory'}.")


class _Connection(sqlite3.Connection):
    def __init__(self, path: Path, identity: int, wait: float, indicators: Indicators) -> None:
        super().__init__(
            f"{path.as_uri()}?mode=ro", uri=True, timeout=wait, isolation_level=None, check_same_thread=False
        )
        self.identity = identity
        self.swallowed: list[BaseException] = []  # raised inside callbacks, where sqlite3 discards them
        self.text_factory = lambda raw: raw.decode(errors="replace")
        self.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.CELL_BYTES)
        self.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        functions.register(self, self.swallowed.append, partial(indicators.value, self._rows))

    def _rows(self, sql: str) -> list[tuple[Cell, ...]]:
        """For a function that reads in the middle of a statement. Decoding in C is several times faster."""
        lenient, self.text_factory = self.text_factory, str
        try:
            return self.execute(sql).fetchall()
        except sqlite3.Error as error:
            self.swallowed.append(error)
            raise
        finally:
            self.text_factory = lenient


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    allowed = (
        action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE)
        or (action == sqlite3.SQLITE_FUNCTION and second not in ("load_extension", "fts3_tokenizer"))
        # SQLite asks for these two itself on opening a virtual table (json_each, FTS5). Neither can write.
        or (action, first) in ((sqlite3.SQLITE_UPDATE, "sqlite_master"), (sqlite3.SQLITE_PRAGMA, "data_version"))
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


@contextmanager
def _noting_interrupts(swallowed: list[BaseException]) -> Iterator[None]:
    """Ctrl-C lands in whichever callback runs next, and would come out as a failure of the query."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return

    def note(number: int, frame: FrameType | None) -> None:
        try:
            handler(number, frame)
        except BaseException as interrupt:
            swallowed.append(interrupt)
            raise

    signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start(cursor: sqlite3.Cursor, statement: str) -> list[str]:
    cursor.execute(statement)
    if cursor.description is None:
        raise QueryError("The statement is not a query.")
    return [column[0] for column in cursor.description]


def _cells(row: tuple[Cell | bytes, ...]) -> tuple[Cell, ...]:
    return tuple(f"<blob of {len(cell)} bytes>" if isinstance(cell, bytes) else cell for cell in row)
