"""The days that a picture covers: from a stated range, or from its axis and how far the drawing reaches along it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

import numpy as np

from caiwen.agents.grounding.ends import Days, along, middle
from caiwen.pictures.sight import Axis, Sight, Tick
from caiwen.pictures.writing import Written, amount, dates

_RANGE = re.compile(r" ?(?:[-~–—→至到一]{1,2}|to|through) ?", re.IGNORECASE)
_YEAR = re.compile(r"(?<![\d.,])(?:19|20)\d\d(?![\d%]|[.,]\d)")


def days_of(sight: Sight, trading: Sequence[date], named: tuple[date, date] | None) -> Days | None:
    """`named` is a period that the title names, such as a quarter."""
    ticks = _dated(sight.axis, sight.lines) if sight.axis else []
    stated = (sight.first_day, sight.last_day) if sight.first_day and sight.last_day else _stated(sight.lines)
    week = timedelta(days=7)
    if stated and sum(stated[0] - week <= day <= stated[1] + week for day, _ in ticks) >= len(ticks) - 1:
        return _exactly(*stated, trading)
    if named and named[0] == named[1]:  # the day of the quote says nothing of where the chart starts
        if len(ticks) < 2:
            return Days(*named, named[0] - timedelta(days=365), named[1], "axis")
        named = None
    if len(ticks) < 2 or not sight.axis:
        return _exactly(*named, trading) if named and not sight.axis else None
    found = along(ticks, sight.axis, trading)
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
        years = sorted(
            {
                int(each)
                for line in lines
                for piece in line.split("  ")
                if not amount(piece)
                for each in _YEAR.findall(piece)
            }
        )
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
        pace = float(np.median([(b - a).days / max(middle(y) - middle(x), 1) for (a, x), (b, y) in pairwise(ticks)]))
        offsets = [day.toordinal() - pace * middle(tick) for day, tick in ticks]
        slack = 14 + 0.12 * pace * (middle(ticks[-1][1]) - middle(ticks[0][1]))
        ticks = [each for each, offset in zip(ticks, offsets, strict=True) if abs(offset - np.median(offsets)) < slack]
    return ticks if all(a < b for (a, _), (b, _) in pairwise(ticks)) else []
