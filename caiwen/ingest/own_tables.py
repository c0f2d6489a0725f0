"""Keeping a table under its own name, and copying those of another SQLite file."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from caiwen.catalog.spelling import quoted
from caiwen.errors import InputError
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Read, counted, listed

_RESERVED = ("sqlite_", "caiwen_")
_STORED_COLUMNS = "SELECT name FROM pragma_table_xinfo(?) WHERE NOT hidden"

Rows = Callable[[], Iterable[Sequence[Any]]]


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def keep_table(db: Database, name: str, creation: str, rows: Rows, replace: bool) -> tuple[int, bool]:
    """Returns the table's number of rows, and whether it is new."""
    if name.lower().startswith(_RESERVED):
        raise InputError(f"a table's name cannot begin with {' or '.join(_RESERVED)}; rename the file")
    stored = db.execute("SELECT type, sql FROM sqlite_master WHERE name = ? COLLATE NOCASE", [name]).fetchone()
    if stored:
        [(count,)] = db.execute(f"SELECT COUNT(*) FROM {quoted(name)}")
        if stored[1] == creation and _holds(db, name, rows):
            return count, False
        if count and not replace:
            raise InputError(f"the database has a different table called {name}; use --replace, or rename the file")
        db.execute(f"DROP {stored[0]} {quoted(name)}")
    db.execute(creation)
    columns = _stored_columns(db.conn, name)
    insert = f"INSERT INTO {quoted(name)} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    count = db.conn.executemany(insert, rows()).rowcount
    return count, True


def import_database(db: Database, path: Path, options: Options) -> Read:
    """Tables, their keys and indexes, and views. Triggers would act on the other tables here, and so stay behind."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as source:
        kinds = {name: kind for _, name, kind, *_ in source.execute("PRAGMA main.table_list")}
        entries = source.execute("SELECT type, name, tbl_name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
        copied = [name for name, kind in kinds.items() if kind == "table" and not name.startswith(_RESERVED)]
        if "caiwen_import" in kinds:
            raise InputError("it was itself made by an import; import its files instead, or ask it directly with --db")
        if not copied:
            raise InputError("it has no tables")
        total, added, changed = 0, 0, False
        for kind, name, _, creation in entries:
            if kind == "table" and name in copied:
                select = f"SELECT {', '.join(_stored_columns(source, name))} FROM {quoted(name)} NOT INDEXED"
                count, new = keep_table(db, name, creation, _rows_of(source, select), options.replace)
                total, added, changed = total + count, added + count * new, changed or new
    known = {name.lower() for (name,) in db.execute("SELECT name FROM sqlite_master")}
    for kind, name, table, creation in entries:
        if name.lower() not in known and (kind == "view" or (kind == "index" and table in copied)):
            db.execute(creation)
    left = [name for kind, name, *_ in entries if kind == "trigger" or kinds.get(name) == "virtual"]
    notes = [f"Triggers and virtual tables not copied: {listed(left)}."] if left else []
    return Read(f"{counted(total, 'row')}, as the tables {listed(sorted(copied), 12)}", added, changed, notes)


def _rows_of(source: sqlite3.Connection, select: str) -> Rows:
    return lambda: source.execute(select)


def _stored_columns(connection: sqlite3.Connection, table: str) -> list[str]:
    return [quoted(name) for (name,) in connection.execute(_STORED_COLUMNS, [table])]


def _holds(db: Database, name: str, rows: Rows) -> bool:
    select = f"SELECT {', '.join(_stored_columns(db.conn, name))} FROM {quoted(name)} NOT INDEXED"
    with closing(db.execute(select)) as stored:
        return all(old == tuple(new or ()) for old, new in zip_longest(stored, rows()))
