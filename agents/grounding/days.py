"""The days that a picture covers: from a stated range, or from its axis and how far the drawing reaches along it."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

import numpy as np

from caiwen.pictures.sight import Axis, Sight, Tick
from caiwen.pictures.writing import Written, dates

_RANGE = re.compile(r" ?(?:[-~–—→至到一]{1,2}|to|through) ?", re.IGNORECASE)
_YEAR = re.compile(r"(?<![\d.,])(?:19|20)\d\d(?![\d%]|[.,]\d)")


@dataclass(frozen=True)
class Days:
    """It surely covers `first` to `last`, and may reach as far as `earliest` and `latest`."""

    first: date
    last: date
    earliest: date
    latest: date
    source: Literal["stated", "axis"] = "stated"

    @property
    def exact(self) -> bool:
        return (self.first, self.last) == (self.earliest, self.latest)


def days_of(sight: Sight, trading: Sequence[date], named: tuple[date, date] | None) -> Days | None:
    """`named` is a period that the title names, such as a quarter."""
    ticks = _dated(sight.axis, sight.lines) if sight.axis else []
    stated = (sight.first_day, sight.last_day) if sight.first_day and sight.last_day else _stated(sight.lines)
    week = timedelta(days=7)
    if stated and sum(stated[0] - week <= day <= stated[1] + week for day, _ in ticks) >= len(ticks) - 1:
        return _exactly(*stated, trading)
    if len(ticks) < 2 or not sight.axis:
        return _exactly(*named, trading) if named else None
    found = _along(ticks, sight.axis, trading)
    if named and not found.exact:
        whole = _exactly(*named, trading)
        if found.earliest <= whole.first <= found.first and found.last <= whole.last <= found.latest:
            return whole
    return found


def labelled_ends(sight: Sight) -> tuple[date, date] | None:
    ticks = _dated(sight.axis, sight.lines) if sight.axis else []
    return (ticks[0][0], ticks[-1][0]) if ticks else None


def _exactly(first: date, last: date, trading: Sequence[date]) -> Days:
    inside = trading[bisect_left(trading, first) : bisect_right(trading, last)]
    if inside and (inside[0] - first).days < 10 and (last - inside[-1]).days < 10:
        first, last = inside[0], inside[-1]
    return Days(first, last, first, last)


def _stated(lines: list[str]) -> tuple[date, date] | None:
    for line in lines:
        for one, other in pairwise(dates(line)):
            if _RANGE.fullmatch(re.sub(" +", " ", line[one.end : other.start])) and (year := one.year or other.year):
                try:
                    wraps = one.month > other.month
                    first, last = one.first(year - wraps), other.last(year + wraps)
                except ValueError:
                    continue
                if first < last:
                    return first, last
    return None


def _dated(axis: Axis, lines: list[str]) -> list[tuple[date, Tick]]:
    """Labels without a year take it from their neighbours, or from the one year that the rest of the picture names."""
    read: list[tuple[Written, Tick]] = []
    for tick in axis.ticks:
        lone_year = [Written(int(tick.text[:4]), 1, None, 0, 4)] if re.fullmatch(r"\d{4}年?", tick.text) else []
        read += [(each, tick) for each in (lone_year or dates(tick.text))[:1]]
    if not read:
        return []
    wraps = [0, *np.cumsum([b.month < a.month for (a, _), (b, _) in pairwise(read)]).tolist()]
    opening = next((each.year - wrap for (each, _), wrap in zip(read, wraps, strict=True) if each.year), None)
    if opening is None:
        years = sorted({int(each) for line in lines if "Copyright" not in line for each in _YEAR.findall(line)})
        full = [each for line in lines for each in dates(line) if each.year and each.day]
        if len(years) == wraps[-1] + 1 and years[-1] - years[0] == wraps[-1]:
            opening = years[0]
        elif len(years) == 1 and full:  # the day of the quote, at the right end
            opening = years[0] - wraps[-1] if full[-1].month < read[0][0].month else years[0]
        else:
            return []
    try:
        dated = [(each.first(opening + wrap), tick) for (each, tick), wrap in zip(read, wraps, strict=True)]
    except ValueError:
        return []
    return _in_step(dated)


def _in_step(ticks: list[tuple[date, Tick]]) -> list[tuple[date, Tick]]:
    """Without the labels whose date does not fit their place, which were misread."""
    if len(ticks) > 3:
        pace = float(np.median([(b - a).days / max(_middle(y) - _middle(x), 1) for (a, x), (b, y) in pairwise(ticks)]))
        offsets = [day.toordinal() - pace * _middle(tick) for day, tick in ticks]
        slack = 14 + 0.12 * pace * (_middle(ticks[-1][1]) - _middle(ticks[0][1]))
        ticks = [each for each, offset in zip(ticks, offsets, strict=True) if abs(offset - np.median(offsets)) < slack]
    return ticks if all(a < b for (a, _), (b, _) in pairwise(ticks)) else []


def _middle(tick: Tick) -> float:
    return (tick.left + tick.right) / 2


def _along(ticks: list[tuple[date, Tick]], axis: Axis, trading: Sequence[date]) -> Days:
    (first, head), (last, tail) = ticks[0], ticks[-1]
    gap = timedelta(days=max((b - a).days for (a, _), (b, _) in pairwise(ticks)))
    by_day = (
        all(each.day for _, tick in ticks for each in dates(tick.text))
        and not head.text.isdigit()
        or len(head.text) == 8
    )
    if not trading or first < trading[0] - gap or last > trading[-1] + gap:
        return Days(first, last, first - gap, last + gap, "axis")
    if axis.reach and by_day and _flush(head, tail, axis.reach):
        return Days(first, last, first, last, "axis")
    bounds = _reached(ticks, axis, trading) or (first - gap, first, last, last + gap)
    starts = [trading[min(bisect_left(trading, each), len(trading) - 1)] for each in bounds[:2]]
    ends = [trading[max(bisect_right(trading, each) - 1, 0)] for each in bounds[2:]]
    return Days(starts[1], ends[0], starts[0], ends[1], "axis")


def _flush(head: Tick, tail: Tick, reach: tuple[float, float]) -> bool:
    """Trading apps set the first and last day's labels against the ends of the plot."""
    slack = 1.3 * (head.right - head.left) / len(head.text)
    return not head.slanted and abs(head.left - reach[0]) < slack and abs(tail.right - reach[1]) < slack


def _reached(
    ticks: list[tuple[date, Tick]], axis: Axis, trading: Sequence[date]
) -> tuple[date, date, date, date] | None:
    """The bounds of the first day and of the last, by carrying the axis on to the ends of the drawing."""
    if not axis.reach:
        return None
    places = np.array([_middle(tick) for _, tick in ticks])
    by_bar = np.array([bisect_left(trading, day) for day, _ in ticks], float)
    by_date = np.array([day.toordinal() for day, _ in ticks], float)
    if len(set(by_bar)) < 2:
        return None
    fits = [(np.polyfit(each, places, 1), each) for each in (by_bar, by_date)]
    errors = [float(abs(np.polyval(line, each) - places).max()) for line, each in fits]
    calendar = errors[1] < errors[0] - 1 or (errors[1] < errors[0] + 1 and any(day not in trading for day, _ in ticks))
    ((step, origin), steps), error = fits[calendar], errors[calendar]
    width, slanted = ticks[0][1].right - ticks[0][1].left, ticks[0][1].slanted
    if step <= 0 or error > 0.03 * (places[-1] - places[0]):
        return None
    ends = [(axis.reach[0] - origin) / step + 0.2, (axis.reach[1] - origin) / step - 0.2]  # a candle has a width
    slack = (1 + 0.5 * error + axis.skewed * 0.012 * (places[-1] - places[0])) / step + 0.2
    spacing = float(np.diff(steps).max())
    if slanted:  # such a label hangs by its middle or by its upper end, and the first one shows which
        shift = min((0, (width / 2 - 6) / step), key=lambda each: abs(ends[0] - each - steps[0]))
        known = abs(ends[0] - shift - steps[0]) < slack + 0.7
        ends = [each - (ends[0] - steps[0] if known else width / 4 / step) for each in ends]
        slack += 0 if known else width / 4 / step
    if not (
        -1.6 * spacing < ends[0] - steps[0] < 0.6 * spacing and -0.6 * spacing < ends[1] - steps[-1] < 1.6 * spacing
    ):
        return None
    if not calendar and abs(ends[0] - steps[0]) < slack + 0.3 and abs(ends[1] - steps[-1]) < slack + 0.3:
        return ticks[0][0], ticks[0][0], ticks[-1][0], ticks[-1][0]

    def day(at: int) -> date:
        return date.fromordinal(at) if calendar else trading[min(max(at, 0), len(trading) - 1)]

    lows = [min(math.ceil(each - slack), round(each)) for each in ends]
    highs = [max(math.floor(each + slack), round(each)) for each in ends]
    if not calendar and all(
        dates(tick.text) and dates(tick.text)[0].day for _, tick in ticks
    ):  # a labelled bar is drawn
        lows[0], highs[0] = min(lows[0], int(steps[0])), min(highs[0], int(steps[0]))
        lows[1], highs[1] = max(lows[1], int(steps[-1])), max(highs[1], int(steps[-1]))
    return day(lows[0]), day(highs[0]), day(lows[1]), day(highs[1])
