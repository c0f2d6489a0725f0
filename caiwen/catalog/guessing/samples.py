"""What a bounded look at a table's rows shows."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from caiwen import limits
from caiwen.answer import Cell
from caiwen.catalog.guessing.headers import Header, header
from caiwen.catalog.pack import DateForm
from caiwen.catalog.reader import Reader, Storage
from caiwen.catalog.spelling import iso_date, literal, quoted, sql_name

_FOLLOWED_THINGS = 20  # in a longer table, whose every row is checked too

_YEAR, _MONTH, _DAY = r"[12]\d\d\d|3000|9999", r"0[1-9]|1[0-2]", r"0[1-9]|[12]\d|3[01]"
_ISO = re.compile(rf"({_YEAR})-({_MONTH})-({_DAY})([ T].*)?")
_FORMS: dict[DateForm, re.Pattern[str]] = {
    "YYYYMMDD": re.compile(rf"(19\d\d|20\d\d|2[19]99|3000|9999)({_MONTH})({_DAY})(\.0)?"),
    "YYYY/M/D": re.compile(rf"({_YEAR})[/.-](\d\d?)[/.-](\d\d?)( .*)?"),
    "YYYY-MM": re.compile(rf"({_YEAR})[/-]({_MONTH})"),
    "YYYY": re.compile(r"(19\d\d|20\d\d)(\.0|年)?"),
}
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14}|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?%?")
_BLANKS = {"", "-", "--", "—", "n/a", "na", "nan", "null", "none"}


@dataclass(eq=False)
class Column:
    name: str
    storage: Storage
    cells: list[Cell]

    @property
    def header(self) -> Header:
        return header(self.name)

    @property
    def sql(self) -> str:
        return sql_name(self.name)

    @cached_property
    def blanks(self) -> list[str]:
        """The texts that stand for no value."""
        return sorted({cell for cell in self.cells if isinstance(cell, str) and cell.strip().lower() in _BLANKS})

    @cached_property
    def values(self) -> Counter[Cell]:
        return Counter(cell for cell in self.cells if cell is not None and cell not in self.blanks)

    @cached_property
    def form(self) -> DateForm | None:
        """How its dates are written, if it holds dates that are not ISO."""
        texts = [str(value) for value in self.values if value not in (0, "0")]
        if not texts or self.header.says("key") or all(map(_ISO.fullmatch, texts)):
            return None
        form = next((form for form, pattern in _FORMS.items() if all(map(pattern.fullmatch, texts))), None)
        if form == "YYYY":
            return form if self.header.says("year") else None
        return None if form == "YYYYMMDD" and len(texts) < 5 and not self.header.says("dated") else form

    @cached_property
    def is_date(self) -> bool:
        return bool(self.form or (self.values and all(_ISO.fullmatch(str(value)) for value in self.values)))

    @property
    def day_sql(self) -> str:
        return iso_date(self.sql, self.form) if self.form else f"SUBSTR({self.sql}, 1, 10)"

    @cached_property
    def numbers(self) -> list[float]:
        """Its values, if all are numbers or numbers written as text."""
        texts = [value.strip() for value in self.values if isinstance(value, str)]
        if self.is_date or not all(map(_NUMBER.fullmatch, texts)) or len({text.endswith("%") for text in texts}) > 1:
            return []
        return [float(str(value).strip().rstrip("%").replace(",", "")) for value in self.values]

    @cached_property
    def is_key(self) -> bool:
        """Whether it is headed like a code, or holds digits whose leading zeros matter."""
        if self.is_date or not self.values or any(isinstance(value, float) and value % 1 for value in self.values):
            return False
        texts = list(map(str, self.values))
        padded = all(map(str.isdigit, texts)) and any(len(text) > 3 and text[0] == "0" for text in texts)
        return self.header.says("key") or (padded and not self.header.says("digits"))

    @property
    def is_measure(self) -> bool:
        coded = self.header.says("digits") and not self.header.written_unit and not any(n % 1 for n in self.numbers)
        return bool(self.numbers) and not self.is_key and not coded

    @cached_property
    def is_text(self) -> bool:
        """Whether it holds short words, as names and categories are."""
        texts = [value for value in self.values if isinstance(value, str)]
        numeric = sum(bool(_NUMBER.fullmatch(text)) for text in texts)
        short = sum(map(len, texts)) <= 40 * len(texts)
        return len(texts) == len(self.values) > 2 * numeric and short and not self.is_date


class Sample:
    def __init__(self, reader: Reader, name: str, storage: dict[str, Storage], view: str | None = None) -> None:
        self.reader, self.name, self.view = reader, name, view
        self.source = f"({view}) AS numbered" if view else quoted(name)
        kept = [column for column in storage if storage[column] != "blob"]
        listed = ", ".join(map(quoted, kept)) or "1"
        scanned = reader.scan(f"SELECT {listed} FROM {self.source} LIMIT {limits.SAMPLE_ROWS}")
        rows = [[cell[:200] if isinstance(cell, str) else cell for cell in row] for row in scanned]
        self.columns = [Column(name, storage[name], [row[at] for row in rows]) for at, name in enumerate(kept)]
        self.size = len(rows) if kept else 0
        self.long = has_more_rows(reader, name, limits.CHECKED_ROWS)
        self._distinct: dict[str, set[Cell]] = {}

    def numbered(self) -> "Sample":
        """The same rows with a key of their own."""
        key = next(each for each in ("id", "key", "row id", "own row id") if not self.column(each))
        view = f"SELECT *, ROW_NUMBER() OVER () AS {sql_name(key)} FROM {self.source}"
        storage: dict[str, Storage] = {key: "number"}
        return Sample(self.reader, self.name, storage | {each.name: each.storage for each in self.columns}, view)

    def column(self, name: str) -> Column | None:
        return next((each for each in self.columns if each.name.lower() == name.lower()), None)

    def distinct(self, sql: str) -> set[Cell]:
        if sql not in self._distinct:
            rows = self.reader.scan(
                f"SELECT DISTINCT v FROM (SELECT {sql} AS v FROM {self.source} LIMIT {limits.CHECKED_ROWS}) AS s"
            )
            self._distinct[sql] = {cell for (cell,) in rows if cell not in (None, "")}
        return self._distinct[sql]

    def days(self, time: Column, thing: Column | None) -> list[str]:
        found = set(self.distinct(time.day_sql))
        if self.long and thing:
            statement = (
                f"SELECT {time.day_sql} FROM {self.source} WHERE {self._followed(thing)} LIMIT {limits.CHECKED_ROWS}"
            )
            found |= {day for (day,) in self.reader.scan(statement) if day}
        return sorted(day for day in map(str, found) if _ISO.fullmatch(day))

    def unique(self, *columns: Column) -> bool:
        """Whether no two rows agree in these columns. Dates are compared by their day."""
        if len(set(zip(*(each.cells for each in columns), strict=True))) < self.size:
            return False
        listed = ", ".join(f"{each.day_sql if each.is_date else each.sql} AS c{n}" for n, each in enumerate(columns))
        keys = ", ".join(f"c{n}" for n in range(len(columns)))
        for where in ["", f"WHERE {self._followed(columns[0])}"] if self.long else [""]:
            rows = f"SELECT {listed} FROM {self.source} {where} LIMIT {limits.CHECKED_ROWS}"
            if list(self.reader.scan(f"SELECT 1 FROM ({rows}) AS s GROUP BY {keys} HAVING COUNT(*) > 1 LIMIT 1")):
                return False
        return True

    def _followed(self, column: Column) -> str:
        values = list(column.values)
        chosen = values[:: max(1, len(values) // _FOLLOWED_THINGS)]
        return f"{column.sql} IN ({', '.join(map(literal, chosen)) or 'NULL'})"


def has_more_rows(reader: Reader, table: str, rows: int) -> bool:
    return bool(list(reader.scan(f"SELECT 1 FROM {quoted(table)} LIMIT 1 OFFSET {rows}")))
