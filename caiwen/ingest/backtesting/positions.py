"""A file of `time,position`, placed on an asset's bars so that no position earns from a move that began before it."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.backtesting.files import sheets_of
from caiwen.ingest.dates import NotADate, read_moments
from caiwen.ingest.numbers import Numbers
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import counted, listed
from caiwen.ingest.sheets import Sheet
from caiwen.market.bars import Series
from caiwen.market.prices import CLOSING, Prices

_HEADINGS = "position|positions|pos|target position|weight|exposure|仓位|目标仓位|持仓|头寸"
_DAY = timedelta(days=1)


class _Entry(NamedTuple):
    line: int
    written: str
    moment: datetime
    position: float


def read_positions(path: Path, prices: Prices, options: Options) -> tuple[Series, list[str]]:
    """One number a bar, NaN where none is set; and warnings."""
    with sheets_of(path, "time,position") as sheets:
        if len(fitting := [each for each in sheets if _position_column(each) is not None]) > 1:
            raise InputError("several of its sheets hold positions; save one by itself")
        entries = _entries((fitting or sheets)[0], options)
        notes = list(_on_values(entries))
        dues = _due_in_day(entries, prices, notes) if prices.intraday else [_due_day(each, prices) for each in entries]
        return _placed(entries, dues, prices, notes), notes


def _position_column(sheet: Sheet) -> int | None:
    words = [headers.column_of(at, heading).word for at, heading in enumerate(sheet.header)]
    return next((words.index(key) for key in headers.keys_of(_HEADINGS) if key in words), None)


def _entries(sheet: Sheet, options: Options) -> list[_Entry]:
    columns, at = headers.match(sheet.header, "security", "prices"), _position_column(sheet)
    timing = [columns[field].at for field in ("date", "time") if field in columns]
    if at is None or not timing:
        raise InputError(f"it needs the columns time and position, and has {listed(sheet.header, 8)}")
    if not (rows := list(sheet.rows())):
        raise InputError("it has a header but no rows")
    if "code" in columns and len(codes := {cells[columns["code"].at].strip() for _, cells in rows}) > 1:
        raise InputError(f"it holds positions in several securities ({listed(sorted(codes))}); keep one")
    stamps = [" ".join(cells[each].strip() for each in timing).strip() for _, cells in rows]
    try:
        moments = read_moments(stamps, options.date_order)
    except NotADate as error:
        raise InputError(f"line {rows[stamps.index(error.text)][0]}: {error}") from None
    numbers = Numbers((cells[at] for _, cells in rows), sheet.separator, options)
    entries = []
    for (line, cells), stamp in zip(rows, stamps, strict=True):
        if (position := numbers.cell(cells[at], line, sheet.header[at])) is None:
            raise InputError(f"line {line} gives no position; write 0 for flat, or remove the line to keep the last")
        percent = "%" in normalise(cells[at] + sheet.header[at])
        entries.append(_Entry(line, stamp, moments[stamp], position / 100 if percent else position))
    if len({each.moment.tzinfo is None for each in entries}) > 1:
        raise InputError("only some of its times have a time zone")
    entries.sort(key=lambda each: each.moment)
    for one, other in pairwise(entries):
        if one.moment == other.moment and one.position != other.position:
            raise InputError(f"lines {one.line} and {other.line} give different positions for {one.written}")
    return entries


def _on_values(entries: list[_Entry]) -> Iterator[str]:
    if beyond := [each.line for each in entries if abs(each.position) > 1]:
        yield f"Clipped {counted(len(beyond), 'position')} to the range -1 to 1, first on line {min(beyond)}"


def _due_day(entry: _Entry, prices: Prices) -> datetime:
    """The first day whose close is not before it. A bare date is that day's close."""
    moment, closing = entry.moment, CLOSING.get(prices.market)
    if moment in prices.stamps:
        return prices.stamps[moment]
    if moment.tzinfo and closing:
        moment = prices.local(moment)
    day = datetime.combine(moment.date(), time.min)
    # Where the hour of the close is not known, any time of day may be after it.
    return day if moment.time() <= (closing[1] if closing else time.min) or day.date() == day.max.date() else day + _DAY


def _due_in_day(entries: list[_Entry], prices: Prices, notes: list[str]) -> list[datetime]:
    moments = [each.moment for each in entries]
    if moments[0].tzinfo:
        if prices.in_utc:
            return [each.astimezone(UTC).replace(tzinfo=None) for each in moments]
        if prices.market not in ("cn", "hk"):
            raise InputError("its times have a time zone and the prices' have none; write both in one way")
        return [prices.local(each) for each in moments]
    around_the_clock = any(each.time() == time.min for each in prices.times)
    if all(each.time() == time.min for each in moments) and not (around_the_clock and ":" in entries[0].written):
        notes.append("The positions have dates but no times, so each is taken at the last bar of its day")
        last = dict(zip(prices.days.tolist(), prices.times, strict=True))
        return [last.get(each.toordinal(), each.replace(hour=12)) for each in moments]
    if prices.in_utc:
        if any(each.utcoffset() for each in prices.stamps) or not (prices.stamps or prices.market == "crypto"):
            raise InputError("the prices' times have a time zone and its own have none; add one, such as Z or -04:00")
        notes.append("The positions' times have no time zone, and are read as UTC, like the prices'")
    return moments


def _placed(entries: list[_Entry], dues: list[datetime], prices: Prices, notes: list[str]) -> Series:
    times = prices.times
    bars = [bisect_left(times, due) for due in dues]
    if min(bars) == len(times):
        raise InputError(f"all its times are after the last price, of {prices.time_at(-1)}")
    positions = np.full(len(times) + 1, np.nan)
    for bar, entry in zip(bars, entries, strict=True):
        positions[bar] = entry.position
    if early := sum(due < times[0] for due in dues):
        notes.append(f"Found {counted(early, 'position')} before the first price; only the latest can carry in")
    if late := bars.count(len(times)):
        notes.append(f"Left out {counted(late, 'position')} after the last price")
    moved = [
        entry.line
        for entry, due, bar in zip(entries, dues, bars, strict=True)
        if times[0] <= due <= times[-1] and (times[bar] != due or _deferred(entry, due, prices))
    ]
    if moved:
        notes.append(
            f"Moved {counted(len(moved), 'position')} set between bars to the next bar, first on line {min(moved)}"
        )
    return positions[:-1]


def _deferred(entry: _Entry, due: datetime, prices: Prices) -> bool:
    return not prices.intraday and entry.moment not in prices.stamps and due.date() > entry.moment.date()
