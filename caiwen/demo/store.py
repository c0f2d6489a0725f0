"""Writing the generated tables to a SQLite file."""

from contextlib import closing
from datetime import date
from functools import cache
from pathlib import Path

from sqlite_utils import Database

from caiwen.demo.cast import Rows, read_cast, written_tables
from caiwen.demo.days import calendar
from caiwen.demo.holders import holders
from caiwen.demo.profiles import profiles
from caiwen.demo.quotes import quotes
from caiwen.demo.statements import statements

KEYS = ("InnerCode", "CompanyCode", "IndexInnerCode", "SecuInnerCode", "ConceptCode", "AreaInnerCode")
DAYS = ("TradingDay", "TradingDate", "EndDate")


def write_market(path: Path) -> None:
    cast = read_cast()
    tables = written_tables(cast) | profiles(cast) | quotes(cast) | statements(cast) | holders(cast)
    tables["qt_tradingdaynew"] = calendar(cast)
    with closing(Database(path)) as database:
        # The file is put in place only when complete, so a journal would protect nothing.
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        for name, rows in tables.items():
            _write_table(database, name, rows)
        database.analyze()


@cache
def _at_noon(day: date) -> str:
    return f"{day} 12:00:00.000"


def _write_table(database: Database, name: str, rows: Rows) -> None:
    columns = dict.fromkeys(column for shape in dict.fromkeys(map(tuple, rows)) for column in shape)
    cells = {column: [row.get(column) for row in rows] for column in columns}
    types: dict[str, type] = {}
    for column, values in cells.items():
        found = set(map(type, values))
        types[column] = float if float in found else int if int in found else str
        if date in found:
            cells[column] = [day and _at_noon(day) for day in values]
    table = database.create_table(name, {"ID": int, **types}, pk="ID")
    with database.conn:  # insert_all examines every cell, which would double the time of a first run.
        database.conn.executemany(
            f"INSERT INTO {name} VALUES (NULL{', ?' * len(cells)})", zip(*cells.values(), strict=True)
        )
    days = [column for column in DAYS if column in cells]
    for key in KEYS:
        if key in cells:
            table.create_index([key, *days])
    if days:
        table.create_index(days)
