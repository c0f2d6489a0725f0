"""Reads a SQLite file's tables, keys and the way that each column is stored."""

import re
import sqlite3
from collections.abc import Sequence

from caiwen.catalog.reader import Schema, Storage
from caiwen.catalog.spelling import quoted

_SAMPLE_ROWS = 50
SPARSE_SEARCH_ROWS = 5_000
_DATE_VALUE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d\S*)?")
_DATE_NAME = re.compile(r"(Date|Day|日期)$|(^|_)(?i:date|day)$")


def table_names(connection: sqlite3.Connection) -> list[str]:
    """Tables and views, without SQLite's own, the importer's own, or those that back a full-text index."""
    hidden = {row[1] for row in connection.execute("PRAGMA table_list") if row[2] == "shadow"}
    listed = connection.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
    return [name for (name,) in listed if name not in hidden and not name.startswith(("sqlite_", "caiwen_"))]


def schema(connection: sqlite3.Connection) -> Schema:
    tables = {}
    for table in table_names(connection):
        try:
            tables[table] = _columns(connection, table)
        except sqlite3.OperationalError as error:
            # A view of a dropped table, or a missing module, spoils that table alone.
            if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
                raise
    return tables


def foreign_keys(connection: sqlite3.Connection) -> list[tuple[str, str, str, str]]:
    tables = {name.lower(): name for name in table_names(connection)}
    # A key that names no column points at the other table's primary key.
    links = """
        SELECT link."from", link."table", other.name
        FROM pragma_foreign_key_list(?) AS link, pragma_table_info(link."table") AS other
        WHERE IFNULL(other.name = link."to" COLLATE NOCASE, other.pk = link.seq + 1)
        ORDER BY link.id, link.seq"""
    return [
        (table, column, tables[other.lower()], key)
        for table in tables.values()
        for column, other, key in connection.execute(links, [table])
        if other.lower() in tables
    ]


def is_date_name(column: str) -> bool:
    return bool(_DATE_NAME.search(column))


def mostly_dates(dates: int, values: int) -> bool:
    return dates >= 0.9 * values


def _columns(connection: sqlite3.Connection, table: str) -> dict[str, Storage]:
    described = connection.execute("SELECT name, UPPER(type) FROM pragma_table_xinfo(?) WHERE hidden <> 1", [table])
    return {name: _storage(name, declared, _sample(connection, table, name, declared)) for name, declared in described}


def _sample(connection: sqlite3.Connection, table: str, column: str, declared: str) -> list[tuple[str, str]]:
    """The type and the start of some values. Only a column that may well hold dates earns a longer search."""
    if _is_numeric(declared):
        return []
    rows = _SAMPLE_ROWS if declared == "NUMERIC" and not is_date_name(column) else SPARSE_SEARCH_ROWS
    try:
        return connection.execute(
            f"""SELECT TYPEOF(v), CAST(SUBSTR(v, 1, 40) AS TEXT)
                FROM (SELECT {quoted(column)} AS v FROM {quoted(table)} LIMIT {rows})
                WHERE v <> '' LIMIT {_SAMPLE_ROWS}"""
        ).fetchall()
    except sqlite3.DataError:  # a value beyond the size limit
        return []


def _storage(name: str, declared: str, sample: Sequence[tuple[str, str]]) -> Storage:
    types = [kind for kind, _ in sample]
    if "blob" in types:
        return "blob"
    if sample:
        if types.count("text") * 2 <= len(types):
            return "number"
        dates = sum(bool(_DATE_VALUE.fullmatch(start)) for _, start in sample)
        return "date" if mostly_dates(dates, len(sample)) else "text"
    if _is_numeric(declared):
        return "number"
    if "DATE" in declared or "TIMESTAMP" in declared or is_date_name(name):
        return "date"
    if "BLOB" in declared:
        return "blob"
    return "number" if re.search("NUM|DEC|BOOL", declared) else "text"


def _is_numeric(declared: str) -> bool:
    return bool(re.search("INT|REAL|FLOA|DOUB", declared))
