"""How a stored name, value or date is written in SQL."""

from functools import cache, lru_cache

import sqlglot
from sqlglot import exp

from caiwen.answer import Cell
from caiwen.catalog.pack import DateForm

# What SQLite refuses as a bare name. sqlglot accepts some of these, and refuses others of its own.
_RESERVED = """
    add all alter and as autoincrement between case cast check collate commit constraint create cross default deferrable
    delete distinct drop else escape except exists foreign from full group having in index indexed inner insert
    intersect into is isnull join left limit natural not nothing notnull null on or order outer primary raise references
    returning right select set table then to transaction union unique update using values when where
"""


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@lru_cache(maxsize=4_096, typed=True)
def literal(cell: Cell) -> str:
    return exp.convert(cell).sql("sqlite")


@cache
def sql_name(name: str) -> str:
    """The name, in quotes only if it needs them."""
    if not name.isidentifier() or name.lower() in _RESERVED.split():
        return quoted(name)
    if name.upper() not in sqlglot.Dialect.get_or_raise("sqlite").tokenizer_class.KEYWORDS:
        return name
    try:
        bare = isinstance(sqlglot.parse_one(f"{name} - 1", dialect="sqlite").this, exp.Column)
    except sqlglot.errors.SqlglotError:
        bare = False
    return name if bare else quoted(name)


def iso_date(column: str, form: DateForm | None) -> str:
    """SQL for a column's date as YYYY-MM-DD. A month stands at its first day, and a year at its last."""
    if form is None:
        return column
    text = f"NULLIF(NULLIF(CAST({column} AS TEXT), ''), '0')"
    year = f"SUBSTR({text}, 1, 4)"
    if form == "YYYY":
        return f"({year} || '-12-31')"
    if form == "YYYY-MM":
        return f"({year} || '-' || SUBSTR(REPLACE({column}, '/', '-'), 6, 2) || '-01')"
    if form == "YYYYMMDD":
        return f"({year} || '-' || SUBSTR(CAST({column} AS TEXT), 5, 2) || '-' || SUBSTR(CAST({column} AS TEXT), 7, 2))"
    short = f"SUBSTR({column}, 7, 1) IN ('/', '-', '.')"
    month = f"CASE WHEN {short} THEN '0' || SUBSTR({column}, 6, 1) ELSE SUBSTR({column}, 6, 2) END"
    day = f"TRIM(SUBSTR({column}, CASE WHEN {short} THEN 8 ELSE 9 END, 2))"
    return f"({year} || '-' || {month} || '-' || CASE WHEN LENGTH({day}) = 1 THEN '0' ELSE '' END || {day})"
