"""Whether a sheet holds financial statements, with a row for each period or with a column for each."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from caiwen import limits
from caiwen.ingest import headers
from caiwen.ingest.dates import is_period
from caiwen.ingest.headers import Column
from caiwen.ingest.sheets import Sheet
from caiwen.ingest.statements.items import Item, items_of, meanings

_LABEL_COLUMNS = 3
_FEWEST_ITEMS = 3  # unless they are most of what the sheet holds

Record = tuple[list[int], list[str]]
"""One period's cells, and the line of each."""


@dataclass(frozen=True)
class Layout:
    header: list[str]
    columns: dict[str, Column]
    items: dict[int, Item]
    records: list[Record]
    other_columns: list[str] = field(default_factory=list)  # beside those of periods, such as an estimate

    @property
    def unread(self) -> list[str]:
        read = {*self.items, *(column.at for column in self.columns.values())}
        repeats = headers.words_of("security", "statements")
        return [
            heading
            for at, heading in enumerate(self.header)
            if heading and at not in read and headers.column_of(at, heading).word not in repeats
        ]


def statement_layout(sheet: Sheet) -> Layout | None:
    return _transposed(sheet) or _layout(sheet.header, (([line] * len(cells), cells) for line, cells in sheet.rows()))


def _layout(header: list[str], records: Iterable[Record]) -> Layout | None:
    columns = headers.match(header, "security", "statements")
    if "period" not in columns:
        return None
    taken = {column.at for column in columns.values()}
    layout = Layout(header, columns, items_of({at: each for at, each in enumerate(header) if at not in taken}), [])
    if len(layout.items) < _FEWEST_ITEMS and len(layout.items) <= len(layout.unread):
        return None
    layout.records.extend(records)
    return layout


def _transposed(sheet: Sheet) -> Layout | None:
    periods = [at for at, heading in enumerate(sheet.header) if at and is_period(heading)]
    rows = list(islice(sheet.rows(), limits.IMPORT_COLUMNS + 1)) if periods else []
    if not rows or len(rows) > limits.IMPORT_COLUMNS:
        return None
    labels = max(
        range(min(periods[0], _LABEL_COLUMNS)), key=lambda at: sum(bool(meanings(cells[at])) for _, cells in rows)
    )
    before = headers.match(sheet.header[: periods[0]], "security")
    named = {
        name: {cells[column.at].strip() for _, cells in rows} - {""}
        for name, column in before.items()
        if column.at != labels
    }
    if any(len(each) > 1 for each in named.values()):  # several companies, one under another
        return None
    constants = {name: cells.pop() for name, cells in named.items() if cells}
    unit = next((cells[periods[0]] for _, cells in rows if cells[labels].strip() in ("单位", "Unit")), "")
    sheet.title += f" ({unit}) {sheet.header[labels]}"
    lines = [0] * (1 + len(constants)) + [line for line, _ in rows]
    records = [(lines, [sheet.header[at], *constants.values(), *(cells[at] for _, cells in rows)]) for at in periods]
    layout = _layout(["end date", *constants, *(cells[labels].strip() for _, cells in rows)], records)
    if layout:
        layout.other_columns.extend(
            each for at, each in enumerate(sheet.header) if each and at > labels and at not in periods
        )
    return layout
