"""An answer's long lists as tables. A table stands in for lines only where it says all that they say."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from caiwen.answer import Answer, Cell, Table

_FEWEST_ROWS = 4
_SCALES = {"十亿": 9, "亿": 8, "百万": 6, "万": 4, "千": 3}
_SCALES |= {" billion": 9, " hundred million": 8, " million": 6, " ten thousand": 4, " thousand": 3}
_WAYS = {"增加": 1, "减少": -1, "increased by ": 1, "decreased by ": -1}
_FIGURE = re.compile(rf"({'|'.join(_WAYS)})?([+-]?\d+(?:,\d{{3}})*(?:\.\d+)?)({'|'.join(_SCALES)})?")
_BLANK = re.compile("无记录|not recorded")
_RESTATED = re.compile(r"[（(](?:变动|change )-[^()（）]*[)）]")  # a fall, again with its sign
_CHANGE = re.compile("(?:增减| change)$")  # in a head; the line says which way instead
_LINKING = re.compile(r"(?<=\0)为")


class _Figure(NamedTuple):
    """As the answer writes it, which is in the unit and rounding that the question asked for."""

    number: Decimal
    scale: str

    @property
    def decimals(self) -> int:
        return len(f"{self.number:f}".partition(".")[2])

    def distance(self, cell: float) -> Decimal:
        """In units of its last digit."""
        return abs(self.number - Decimal(repr(cell)).scaleb(-_SCALES.get(self.scale, 0))).scaleb(self.decimals)


_Row = list[str | _Figure | None]


def parts_of(answer: Answer) -> Iterator[str | Table]:
    """In order. A table's figures are text, lined up at the point."""
    lines = answer.answer.split("\n")
    for table in (each for whole in (answer.display.tables if answer.display else ()) for each in _sections(whole)):
        for start in range(len(lines)):
            rows = list(_rows_said(lines[start:], table))
            if len(rows) >= _FEWEST_ROWS and (written := _written(table, rows)):
                yield from lines[:start]
                yield written
                lines = lines[start + len(rows) :]
                break
    yield from lines


def _sections(table: Table) -> Iterator[Table]:
    """The table; then, in case its first column is a heading over several lines, the rows under each heading."""
    yield table
    if len(table.columns) > 2:
        for _, rows in groupby(table.rows, key=lambda row: row[0]):
            if len(rest := [row[1:] for row in rows]) >= _FEWEST_ROWS:
                yield Table(columns=table.columns[1:], rows=rest)


def _rows_said(lines: list[str], table: Table) -> Iterator[_Row]:
    words = [word for each in table.columns for word in (each.name, _CHANGE.sub("", each.name), each.unit)]
    for line, row in zip(lines, table.rows, strict=False):
        if (said := _row_said(line, row, words)) is None:
            return
        yield said


def _row_said(line: str, row: list[Cell], words: list[str]) -> _Row | None:
    """None if the line lacks a cell, or holds anything besides the cells, their labels and their units."""
    line = _RESTATED.sub("", line)
    texts = [cell for cell in row if isinstance(cell, str)]
    if not all(text in line for text in texts):
        return None
    for text in sorted(filter(None, [*texts, *words]), key=len, reverse=True):
        # A ticker's digits may also stand inside a figure.
        line = re.sub(r"(?<![\d.])" * text[0].isdigit() + re.escape(text), "\0", line)
    found = _FIGURE.findall(line)
    figures = [_Figure(Decimal(size.replace(",", "")) * _WAYS.get(way, 1), scale) for way, size, scale in found]
    said: _Row = []
    for cell in row:
        if isinstance(cell, int | float):
            distances = [each.distance(cell) for each in figures]
            if min(distances, default=1) >= 1:
                return None
            said.append(figures.pop(distances.index(min(distances))))
        else:
            said.append(cell)
    rest = _FIGURE.sub("", _LINKING.sub("", line))
    return None if figures or re.search(r"[\w%]", _BLANK.sub("", rest) if None in row else rest) else said


def _written(table: Table, rows: list[_Row]) -> Table | None:
    columns, filled = [], []
    for column, cells in zip(table.columns, zip(*rows, strict=True), strict=True):
        figures = [each for each in cells if isinstance(each, _Figure)]
        scale, *others = {each.scale for each in figures} or {""}
        if others:
            return None
        unit = f"{scale} {column.unit}" if scale.isascii() else scale + column.unit
        columns.append(column.model_copy(update={"unit": unit.strip()}))
        places = max((each.decimals for each in figures), default=0)
        filled.append([f"{each.number:,.{places}f}" if isinstance(each, _Figure) else each or "-" for each in cells])
    return Table(columns=columns, rows=list(map(list, zip(*filled, strict=True))))
