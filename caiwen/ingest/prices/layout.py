"""Whether a sheet holds prices, and in which columns."""

from dataclasses import dataclass
from itertools import takewhile

from caiwen.ingest import headers
from caiwen.ingest.dates import is_moment
from caiwen.ingest.headers import Column
from caiwen.ingest.numbers import is_blank
from caiwen.ingest.sheets import Sheet

_BAR = {"open", "high", "low", "volume"}


@dataclass(frozen=True)
class Layout:
    """`groups` has one entry, with no ticker, unless the header itself names securities side by side."""

    groups: dict[str, dict[str, Column]]
    header_rows: int  # that follow the first
    unread: list[str]

    @property
    def columns(self) -> dict[str, Column]:
        return next(iter(self.groups.values()))


def price_layout(sheet: Sheet) -> Layout | None:
    sample = sheet.sample
    header, tickers, header_rows = _stacked(sheet.header, sample)
    groups = {}
    for ticker in dict.fromkeys(tickers[1:]):
        own = [
            heading if each == ticker or not at else ""
            for at, (heading, each) in enumerate(zip(header, tickers, strict=True))
        ]
        groups[ticker] = _with_a_date(headers.match(own, "security", "prices"), own, sample[header_rows:])
    read = {column.at for columns in groups.values() for column in columns.values()}
    unread = [heading for at, heading in enumerate(header) if heading and at not in read]
    if not groups or not all(_are_prices(columns, unread) for columns in groups.values()):
        return None
    return Layout(groups, header_rows, unread)


def _stacked(header: list[str], sample: list[list[str]]) -> tuple[list[str], list[str], int]:
    """pandas writes a header of two levels as rows labelled Price and Ticker, then one that names the index."""
    more = list(takewhile(lambda cells: cells[0].strip().isalpha(), sample[:2]))
    levels = {cells[0].strip().lower(): cells for cells in [header, *more]}
    if not {"price", "ticker"} <= levels.keys():
        return header, [""] * len(header), 0
    return ["datetime", *levels["price"][1:]], [cell.strip() for cell in levels["ticker"]], len(more)


def _with_a_date(columns: dict[str, Column], header: list[str], sample: list[list[str]]) -> dict[str, Column]:
    if "date" not in columns and "time" in columns:
        columns["date"] = columns.pop("time")
    elif "date" not in columns and sample and (not header[0] or columns.keys() >= _BAR - {"volume"}):
        taken = {column.at for column in columns.values()}
        for at in (
            at for at, cell in enumerate(sample[0][:3]) if at not in taken and len(cell) > 7 and is_moment(cell)
        ):
            columns.setdefault("date", Column(at, header[at] or "the first column", "", ()))
    for field in ("code", "name", "time"):
        if field in columns and sample and all(is_blank(cells[columns[field].at]) for cells in sample):
            del columns[field]
    return columns


def _are_prices(columns: dict[str, Column], unread: list[str]) -> bool:
    """A table of sales has a date, a price and a volume too, so little else may be beside so few of a bar's parts."""
    if not {"date", "close"} <= columns.keys():
        return False
    return len(_BAR & columns.keys()) >= 3 or (not unread and columns["close"].word not in ("price", "c"))
