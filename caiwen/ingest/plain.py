"""Any other sheet -> a table of its own, with each column's type inferred."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, time

from sqlite_utils import Database

from caiwen.answer import Cell
from caiwen.catalog.spelling import quoted
from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.dates import NotADate, is_moment, read_moments
from caiwen.ingest.numbers import Numbers, is_blank
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import Read, counted, listed
from caiwen.ingest.own_tables import keep_table
from caiwen.ingest.sheets import Sheet

_IDENTIFIER = re.compile(
    r"代码|编码|编号|号码?$|邮编|电话|手机|(?i:(^|[_ ])(code|ticker|symbol|zip|phone|isin|cusip|sku)$)"
)
_DATED = re.compile(r"日期|时间|日$|期$|(?i:date|time|day|(^|_)dt$)")
_NO_QUANTITY = re.compile(r"^[-+]?0\d|^-?\d{16}|%|^\+|^[='].*|\d[KMB]$|^\d+[eE]\d+$")
_DATE_LIKE = re.compile(r"\d\D+\d+\D+\d|^(19|20)\d{6}|[A-Za-z]{3}.*\d\d")
_MOST_DATES = 2_000_000
_UNINDEXED_ROWS = 500
_MOST_INDEXES = 2  # of codes, and again of dates


@dataclass
class _Evidence:
    """What a column's cells have all been so far."""

    heading: str
    numeric: bool
    whole: bool = True
    dates: set[str] | None = field(default_factory=set)
    filled: bool = False
    numbers: int = 0
    first_word: tuple[int, str] | None = None

    def see(self, line: int, cell: str, numbers: Numbers) -> None:
        self.filled = True
        if self.dates is not None and cell not in self.dates:
            if (_DATED.search(self.heading) or _DATE_LIKE.search(cell)) and len(self.dates) < _MOST_DATES:
                self.dates.add(cell)
            else:
                self.dates = None
        if self.numeric:
            try:
                value = None if _NO_QUANTITY.search(cell) else numbers.read(cell)
            except ValueError:
                value = None
            if value is None:
                self.numeric, self.first_word = False, (line, cell)
            else:
                self.numbers += 1
                self.whole = self.whole and value.is_integer() and abs(value) < 2**53


def import_table(db: Database, sheet: Sheet, options: Options) -> Read:
    names = _column_names(sheet.header)
    numbers = Numbers((cell for cells in sheet.sample for cell in cells), sheet.separator, options)
    columns = [_Evidence(name, numeric=not _IDENTIFIER.search(name)) for name in names]
    for line, cells in sheet.rows():
        for column, cell in zip(columns, cells, strict=True):
            if not is_blank(cell):
                column.see(line, cell.strip(), numbers)
    kept = [at for at, column in enumerate(columns) if column.filled or sheet.header[at]]
    types = {at: _typed(columns[at], numbers, options) for at in kept}

    def rows() -> Iterator[list[Cell]]:
        for _, cells in sheet.rows():
            yield [read(cells[at].strip()) for at, (_, read) in types.items()]

    declared = ", ".join(
        f"{quoted(names[at])} {'TEXT' if type == 'date' else type.upper()}" for at, (type, _) in types.items()
    )
    name = re.sub(r"[\s.]+", "_", sheet.name.strip())
    count, new = keep_table(db, name, f"CREATE TABLE {quoted(name)} ({declared})", rows, options.replace)
    if new and count > _UNINDEXED_ROWS:
        _index(db, name, {names[at]: type for at, (type, _) in types.items()})
    notes = [f"Read {listed((f'{names[at]} as {type}' for at, (type, _) in types.items()), 12)}."]
    if not options.as_is and headers.match(sheet.header, "prices").keys() >= {"open", "high", "low"}:
        notes.append("It looks like prices. To store it as such, give it columns headed date and close.")
    for column in columns:
        if column.first_word and column.numbers > 2 and not _NO_QUANTITY.search(column.first_word[1]):
            line, cell = column.first_word
            notes.append(f"{column.heading} is kept as text, since line {line} holds {cell[:20]!r}.")
    return Read(f"{counted(count, 'row')}, as the table {name}", count * new, new, notes)


def _index(db: Database, table: str, types: dict[str, str]) -> None:
    """By each code with the first date, and by each date."""
    codes = [name for name in types if _IDENTIFIER.search(name)][:_MOST_INDEXES]
    days = [name for name, type in types.items() if type == "date"][:_MOST_INDEXES]
    for number, indexed in enumerate([*([code, *days[:1]] for code in codes), *([day] for day in days)]):
        columns = ", ".join(map(quoted, indexed))
        db.execute(f"CREATE INDEX {quoted(f'{table}_{number}_index')} ON {quoted(table)} ({columns})")


def _column_names(header: list[str]) -> list[str]:
    names: dict[str, str] = {}
    for at, heading in enumerate(header, 1):
        name = " ".join(heading.replace("\0", "").split()) or f"column_{at}"
        while name.lower() in names:
            name = f"{name}_{at}"
        names[name.lower()] = name
    return list(names.values())


def _typed(column: _Evidence, numbers: Numbers, options: Options) -> tuple[str, Callable[[str], Cell]]:
    if column.filled and (dates := _dates(column, options)):
        return "date", dates.get
    if column.filled and column.numeric and column.whole:
        return "integer", lambda cell: None if (value := numbers.read(cell)) is None else int(value)
    if column.filled and column.numeric:
        return "real", numbers.read
    return "text", lambda cell: re.sub(r'^="(\d+)"$|^\'(\d+)$', r"\1\2", cell) or None


def _dates(column: _Evidence, options: Options) -> dict[str, str] | None:
    """Each text as ISO 8601, which is how dates sort and compare. Bare digits are dates only under a date's heading."""
    headed = bool(_DATED.search(column.heading))
    if not column.dates or (not headed and (column.numeric or _IDENTIFIER.search(column.heading))):
        return None
    if not is_moment(min(column.dates)):
        return None
    try:
        moments = read_moments(
            column.dates, options.date_order, counts=bool(re.search("日期|(?i:date)", column.heading))
        )
    except NotADate:
        return None
    except InputError as error:
        raise InputError(f"under {column.heading}, {error}") from None
    timed = any(moment.time() != time() for moment in moments.values())
    return {text: _written(moment, timed) for text, moment in moments.items()}


def _written(moment: datetime, timed: bool) -> str:
    return moment.isoformat(" ") if timed else moment.date().isoformat()
