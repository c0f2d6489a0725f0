"""A chart's first and last day, found by carrying its axis on to the ends of the drawing."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from caiwen.pictures.sight import Axis, Tick
from caiwen.pictures.writing import dates

Dated = list[tuple[date, Tick]]
_HALF_BAR = 0.2  # of a step: a candle has a width, and a line has none
_UPRIGHT = 32  # pixels across a label that stands on end
_TRUE = 2.5  # pixels by which the labels of an even axis may stray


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


class _Scale(NamedTuple):
    """An axis counts either trading days or calendar days."""

    calendar: bool
    steps: list[int]  # of each label
    width: float  # of a step, in pixels
    origin: float
    error: float


def middle(tick: Tick) -> float:
    return (tick.left + tick.right) / 2


def along(ticks: Dated, axis: Axis, trading: Sequence[date]) -> Days:
    first, last = ticks[0][0], ticks[-1][0]
    gap = timedelta(days=max((b - a).days for (a, _), (b, _) in pairwise(ticks)))
    if not trading or first < trading[0] - gap or last > trading[-1] + gap:
        return Days(first, last, first - gap, last + gap, "axis")
    bounds = _reached(ticks, axis, trading) or (first - gap, first, last, last + gap)
    starts = [trading[min(bisect_left(trading, each), len(trading) - 1)] for each in bounds[:2]]
    ends = [trading[max(bisect_right(trading, each) - 1, 0)] for each in bounds[2:]]
    return Days(starts[1], ends[0], starts[0], ends[1], "axis")


def _scale(ticks: Dated, trading: Sequence[date]) -> _Scale | None:
    places = np.array([middle(tick) for _, tick in ticks])
    scales = []
    for calendar in (False, True):
        steps = [day.toordinal() if calendar else bisect_left(trading, day) for day, _ in ticks]
        if steps[0] == steps[-1]:
            return None
        line = np.polyfit(steps, places, 1)
        scales.append(_Scale(calendar, steps, line[0], line[1], float(abs(np.polyval(line, steps) - places).max())))
    by_bar, by_date = scales
    holidays = any(day not in trading for day, _ in ticks)
    return by_date if by_date.error < by_bar.error + (1 if holidays else -1) else by_bar


def _reached(ticks: Dated, axis: Axis, trading: Sequence[date]) -> tuple[date, date, date, date] | None:
    """The bounds of the first day, and those of the last."""
    scale = _scale(ticks, trading)
    if not (axis.reach and scale and scale.width > 0):
        return None
    (first, head), (last, tail), (left, right) = ticks[0], ticks[-1], axis.reach
    length, label = middle(tail) - middle(head), head.right - head.left
    blur = axis.skewed * (0.003 if scale.error < _TRUE and len(ticks) > 3 else 0.012) * length
    by_day = all(dates(tick.text) and dates(tick.text)[0].day for _, tick in ticks)
    even = len(ticks) > 3 and scale.error < _TRUE
    # Trading apps label the first and last day, and push those labels in to fit.
    pushed = by_day and not (even or head.slanted)
    margin = min(2.2 / len(head.text), 0.3) * label + blur
    flush = [abs(head.left - left) < margin, abs(tail.right - right) < margin]
    close = abs(head.left - left) + abs(tail.right - right) < margin + 0.4 * label  # a mark may stand beside the plot
    if pushed and (all(flush) or (any(flush) and close and scale.error > _TRUE)):
        return first, first, last, last
    if pushed and any(flush) and len(ticks) > 3:
        inner = _scale(ticks[flush[0] : len(ticks) - flush[1]], trading)
        scale = inner._replace(steps=scale.steps) if inner and inner.calendar == scale.calendar else scale
    if scale.error > 0.04 * length:
        return None
    ends = [(left - scale.origin) / scale.width + _HALF_BAR, (right - scale.origin) / scale.width - _HALF_BAR]
    slack = (1 + 0.5 * scale.error + blur) / scale.width + 0.2
    if head.slanted and label > _UPRIGHT:
        ends, slack = _unslanted(ends, slack, scale, label)
    beyond, spacing = [scale.steps[0] - ends[0], ends[1] - scale.steps[-1]], max(np.diff(scale.steps))
    if not all(-0.6 * spacing < each < 1.6 * spacing for each in beyond):
        return None
    if by_day and not scale.calendar and all(abs(each) < slack + 0.3 for each in beyond):
        return first, first, last, last
    lows = [min(math.ceil(each - slack), round(each)) for each in ends]
    highs = [max(math.floor(each + slack), round(each)) for each in ends]
    if by_day and not scale.calendar:  # a labelled bar is drawn, and may be the end if its label covers that
        opening, closing = scale.steps[0], scale.steps[-1]
        lows = [min(lows[0], opening), closing if pushed and right < tail.right + margin else max(lows[1], closing)]
        highs = [opening if pushed and left > head.left - margin else min(highs[0], opening), max(highs[1], closing)]

    def day(at: int) -> date:
        return date.fromordinal(at) if scale.calendar else trading[min(max(at, 0), len(trading) - 1)]

    return day(lows[0]), day(highs[0]), day(lows[1]), day(highs[1])


def _unslanted(ends: list[float], slack: float, scale: _Scale, label: float) -> tuple[list[float], float]:
    """A slanted label hangs by its middle or by its upper end. If the first marks the first day, it shows which."""
    hung = (label / 2 - 6) / scale.width
    offset = ends[0] - scale.steps[0]
    if min(abs(offset), abs(offset - hung)) < slack + 0.3:
        return [each - offset for each in ends], slack
    return [each - hung / 2 for each in ends], slack + hung / 2
