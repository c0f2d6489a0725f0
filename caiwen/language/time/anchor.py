"""What a time expression is resolved against: today, the conversation and the trading calendar."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from caiwen.errors import CaiwenError
from caiwen.language.time.span import DAY, Grain, Span, period_of

# The New Year holiday and a weekend can hold a period's first trading day back by this much.
_OPENING_GAP = 3 * DAY


class Unanchored(CaiwenError):
    """A time refers to something that was never said, or to trading days that are not known."""


@dataclass(frozen=True)
class Anchor:
    today: date
    span: Span | None = None
    day: date | None = None
    trading_days: Sequence[date] = ()

    @property
    def silent(self) -> bool:
        """No time has been spoken of."""
        return self.span is None and self.day is None

    def spoken(self) -> Span:
        """The time last spoken of."""
        if self.span:
            return self.span
        if self.day:
            return period_of(self.day, "day")
        raise Unanchored("No time has been mentioned that this could refer to.")

    def period(self, grain: Grain) -> Span:
        """The one day, month, quarter or year that the conversation is in."""
        if grain == "day" and self.day:
            return period_of(self.day, grain)
        if self.span and self.span.end != date.max:
            period = period_of(self.span.end, grain)
            closes = self.span.point or self.span.report and grain == "quarter"
            if period.start <= self.span.start or closes and not self.day:
                return period
        if self.day:
            return period_of(self.day, grain)
        raise Unanchored(f"No single {grain} has been mentioned that this could refer to.")


def step(days: Sequence[date], day: date, count: int) -> date:
    """The trading day `count` after `day`, or before it if negative."""
    index = bisect_right(days, day) + count - 1 if count > 0 else bisect_left(days, day) + count
    if not 0 <= index < len(days) or not (_reaches_back(days, day + DAY) if count > 0 else _reaches(days, day - DAY)):
        raise Unanchored(f"The trading days {'after' if count > 0 else 'before'} {day} are not known.")
    return days[index]


def nth_within(days: Sequence[date], span: Span, position: int) -> date:
    """A period's trading day, counted from 1 at its start or from -1 at its end."""
    inside = range(bisect_left(days, span.start), bisect_right(days, span.end))
    if 0 < abs(position) <= len(inside) and (
        _reaches_back(days, span.start) if position > 0 else _reaches(days, span.end)
    ):
        return days[inside[position - 1 if position > 0 else position]]
    raise Unanchored(f"That trading day of {span.label('en')} is not known.")


def _reaches(days: Sequence[date], day: date) -> bool:
    """Only a weekend may lie between the calendar's end and `day`; otherwise a trading day could be missing."""
    gap = (day - days[-1]).days
    return gap <= 2 and all((days[-1] + DAY * ahead).weekday() >= 5 for ahead in range(1, gap + 1))


def _reaches_back(days: Sequence[date], day: date) -> bool:
    return days[0] - day <= _OPENING_GAP
