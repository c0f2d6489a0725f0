"""What a time expression means, as small parts that nest: a part of a year, a shift, an end, a range."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import date
from enum import Flag, auto

from caiwen.errors import InputError
from caiwen.language.time.anchor import Anchor, Unanchored, nth_within, step
from caiwen.language.time.span import (
    DAY,
    MONTHS_IN,
    Grain,
    Span,
    calendar_day,
    is_quarter_end,
    months_of,
    period_of,
    year_to,
)


class Needs(Flag):
    NOTHING = 0
    YEAR = auto()
    CONVERSATION = auto()
    CALENDAR = auto()  # today, or the trading days


class Moment(ABC):
    """A day, period or range, perhaps named by way of today or of the conversation."""

    @abstractmethod
    def resolve(self, anchor: Anchor) -> Span:
        """The dates meant. Raises Unanchored if they depend on something that the anchor lacks."""

    @abstractmethod
    def needs(self) -> Needs: ...

    @abstractmethod
    def size(self) -> Grain | None:
        """The grain that it will resolve to, where the words alone settle that."""

    @property
    def relative(self) -> bool:
        """The conversation can change its meaning. That includes lending it a year."""
        return bool(self.needs() & (Needs.CONVERSATION | Needs.YEAR))

    @property
    def needs_year(self) -> bool:
        return Needs.YEAR in self.needs()

    def settled(self) -> "Moment":
        """Resolved now if nothing can change it, so that an impossible date is refused as it is read."""
        return self if self.needs() else Fixed(self.resolve(Anchor(date.min)))


@dataclass(frozen=True)
class Fixed(Moment):
    span: Span

    def resolve(self, anchor: Anchor) -> Span:
        return self.span

    def needs(self) -> Needs:
        return Needs.NOTHING

    def size(self) -> Grain:
        return self.span.grain


@dataclass(frozen=True)
class Part(Moment):
    """Some months, or one day, of a year that was not named."""

    grain: Grain
    first: int
    last: int
    day: int | None = None
    report: bool = False

    def resolve(self, anchor: Anchor) -> Span:
        if not anchor.silent:
            return self.of(anchor.period("year").end.year)
        span = self.of(anchor.today.year)
        return span.year_before() if self.report and span.end > anchor.today else span

    def of(self, year: int) -> Span:
        if self.day is not None:
            return period_of(calendar_day(year, self.first, self.day), "day")
        span = months_of(year, self.first, self.last, self.grain)
        return replace(year_to(span.end), report=True) if self.report else span

    def needs(self) -> Needs:
        return Needs.YEAR

    def size(self) -> Grain:
        return self.grain


@dataclass(frozen=True)
class Current(Moment):
    """The period that holds today, or one some steps from it. The grain "range" stands for a week."""

    grain: Grain
    offset: int = 0

    def resolve(self, anchor: Anchor) -> Span:
        if self.grain == "range":
            monday = anchor.today + DAY * (7 * self.offset - anchor.today.weekday())
            return Span(monday, monday + 6 * DAY, "range")
        return _stepped(period_of(anchor.today, self.grain), self.offset, anchor)

    def needs(self) -> Needs:
        return Needs.CALENDAR

    def size(self) -> Grain:
        return self.grain


@dataclass(frozen=True)
class Spoken(Moment):
    """The day, month, quarter or year of the conversation, or one some steps from it."""

    grain: Grain
    offset: int = 0

    def resolve(self, anchor: Anchor) -> Span:
        if anchor.silent and (self.offset < 0 or self.offset == 0 and self.grain == "year"):
            return Current(self.grain, self.offset).resolve(anchor)
        span = anchor.span
        closes_quarter = span and (span.point or span.report) and is_quarter_end(span.end)
        if span and closes_quarter and (self.grain, self.offset) == ("quarter", -1):
            return span.period_before()
        return _stepped(anchor.period(self.grain), self.offset, anchor)

    def needs(self) -> Needs:
        return Needs.CONVERSATION

    def size(self) -> Grain:
        return self.grain


@dataclass(frozen=True)
class SameDate(Spoken):
    """The day last spoken of or, after a report, the date that it is drawn up to."""

    grain: Grain = "day"

    def resolve(self, anchor: Anchor) -> Span:
        if anchor.span and anchor.span.report and anchor.span.grain != "range" and not anchor.day:
            return replace(anchor.span, point=True)
        return super().resolve(anchor)


@dataclass(frozen=True)
class Same(Moment):
    """The very time last spoken of, in its own year or some years from it."""

    years: int = 0

    def resolve(self, anchor: Anchor) -> Span:
        return anchor.spoken().moved(12 * self.years)

    def needs(self) -> Needs:
        return Needs.CONVERSATION

    def size(self) -> Grain | None:
        return None


@dataclass(frozen=True)
class SameYears(Same):
    """The several years last spoken of."""

    def resolve(self, anchor: Anchor) -> Span:
        span = anchor.spoken()
        if span.start.year == span.end.year:
            raise Unanchored("No run of years has been mentioned that this could refer to.")
        return span


@dataclass(frozen=True)
class YearsOn(Same):
    """Years later or earlier: the anniversary of a day, balance or report, and otherwise a whole year."""

    def resolve(self, anchor: Anchor) -> Span:
        if anchor.silent and self.years < 0:
            return Current("year", self.years).resolve(anchor)
        span = anchor.spoken()
        exact = span.grain == "day" or span.point or span.report
        return (span if exact else anchor.period("year")).moved(12 * self.years)


@dataclass(frozen=True)
class MonthsOn(Moment):
    """Some months from the day, month, balance or report last spoken of."""

    months: int

    def resolve(self, anchor: Anchor) -> Span:
        span = anchor.spoken()
        if span.grain in ("day", "month"):
            return span.moved(self.months)
        if span.grain == "range" or not (span.point or span.report):
            raise Unanchored("No single moment has been mentioned to count the months from.")
        month = period_of(span.end, "month").moved(self.months)
        if not is_quarter_end(month.end):
            return replace(month, point=True)
        return replace(year_to(month.end), point=span.point, report=span.report)

    def needs(self) -> Needs:
        return Needs.CONVERSATION

    def size(self) -> Grain | None:
        return None


@dataclass(frozen=True)
class DaysOn(Moment):
    """A count of trading or calendar days from the day last spoken of."""

    count: int
    trading: bool = True

    def resolve(self, anchor: Anchor) -> Span:
        day = anchor.today if anchor.silent and self.count < 0 else anchor.period("day").end
        return period_of(step(anchor.trading_days, day, self.count) if self.trading else day + DAY * self.count, "day")

    def needs(self) -> Needs:
        return Needs.CONVERSATION | Needs.CALENDAR

    def size(self) -> Grain:
        return "day"


@dataclass(frozen=True)
class _Derived(Moment):
    base: Moment

    def needs(self) -> Needs:
        return self.base.needs()

    def size(self) -> Grain | None:
        return self.base.size()


@dataclass(frozen=True)
class End(_Derived):
    def resolve(self, anchor: Anchor) -> Span:
        return replace(self.base.resolve(anchor), point=True)


@dataclass(frozen=True)
class Report(_Derived):
    def resolve(self, anchor: Anchor) -> Span:
        span = self.base.resolve(anchor)
        covered = year_to(span.end) if is_quarter_end(span.end) and span.grain != "range" else span
        return replace(covered, point=span.point, report=True)


@dataclass(frozen=True)
class DayOfMonth(_Derived):
    day: int

    def resolve(self, anchor: Anchor) -> Span:
        month = self.base.resolve(anchor).end
        return period_of(calendar_day(month.year, month.month, self.day), "day")

    def size(self) -> Grain:
        return "day"


@dataclass(frozen=True)
class TradingDay(_Derived):
    """A period's trading day, counted from 1 at its start or from -1 at its end."""

    position: int

    def resolve(self, anchor: Anchor) -> Span:
        return period_of(nth_within(anchor.trading_days, self.base.resolve(anchor), self.position), "day")

    def needs(self) -> Needs:
        return self.base.needs() | Needs.CALENDAR

    def size(self) -> Grain:
        return "day"


@dataclass(frozen=True)
class Opening(TradingDay):
    """The start of a period: its first trading day, but its first calendar day as the edge of a range."""

    position: int = 1

    def resolve(self, anchor: Anchor) -> Span:
        return super().resolve(anchor) if anchor.trading_days else period_of(self.base.resolve(anchor).start, "day")


@dataclass(frozen=True)
class Given(_Derived):
    """`inner`, read as though `base` had just been spoken of."""

    inner: Moment

    def resolve(self, anchor: Anchor) -> Span:
        return self.inner.resolve(replace(anchor, span=self.base.resolve(anchor), day=None))

    def needs(self) -> Needs:
        return self.base.needs() | self.inner.needs() & Needs.CALENDAR

    def size(self) -> Grain | None:
        return self.inner.size()


@dataclass(frozen=True)
class MovedTo(Given):
    """The same date or period as `inner`, in the year `base`."""

    def resolve(self, anchor: Anchor) -> Span:
        span = self.inner.resolve(anchor)
        if span.start.year != span.end.year:
            raise Unanchored("The period last mentioned does not lie within one year.")
        return span.moved(12 * (self.base.resolve(anchor).end.year - span.end.year))

    def needs(self) -> Needs:
        return self.base.needs() | self.inner.needs()


@dataclass(frozen=True)
class Open(_Derived):
    """All time on one side of `base`."""

    later: bool
    inclusive: bool

    def resolve(self, anchor: Anchor) -> Span:
        span = _edge(self.base).resolve(anchor)
        if span.start == date.min or span.end == date.max:
            raise Unanchored("The period last mentioned has an open end, so nothing lies beyond it.")
        if self.later:
            return Span(_first_day(span) if self.inclusive else span.end + DAY, date.max, "range")
        return Span(date.min, span.end if self.inclusive or span.point else span.start - DAY, "range")

    def needs(self) -> Needs:
        return _edge(self.base).needs()

    def size(self) -> Grain:
        return "range"


@dataclass(frozen=True)
class Between(Moment):
    """From one time to another. An end with no year of its own takes the other's."""

    first: Moment
    last: Moment

    def resolve(self, anchor: Anchor) -> Span:
        opening = _edge(self.first)
        if opening.needs_year and not self.last.needs_year:
            last = self.last.resolve(anchor)
            first = opening.resolve(replace(anchor, span=last, day=None))
            first = first.year_before() if first.start > last.end else first
        else:
            first = opening.resolve(anchor)
            last = self.last.resolve(replace(anchor, span=first, day=None) if self.last.needs_year else anchor)
            if self.last.needs_year and last.end < first.start and last.end.month != first.start.month:
                last = last.moved(12)
        if last.end < _first_day(first):
            raise InputError(f"The range from {first.label('en')} to {last.label('en')} ends before it starts.")
        return Span(_first_day(first), last.end, "range", report=last.report)

    def needs(self) -> Needs:
        first, last = _edge(self.first).needs(), self.last.needs()
        return (first | last) & ~Needs.YEAR | first & last

    def size(self) -> Grain:
        return "range"


@dataclass(frozen=True)
class _FirstDay(_Derived):
    def resolve(self, anchor: Anchor) -> Span:
        return period_of(self.base.resolve(anchor).start, "day")


def _edge(moment: Moment) -> Moment:
    if type(moment) is Given:
        return Given(moment.base, _edge(moment.inner))
    return _FirstDay(moment.base) if isinstance(moment, Opening) else moment


def _first_day(span: Span) -> date:
    return span.end if span.point else span.start


def _stepped(period: Span, offset: int, anchor: Anchor) -> Span:
    if period.grain != "day":
        return period.moved(offset * MONTHS_IN[period.grain])
    if offset and anchor.trading_days:
        return period_of(step(anchor.trading_days, period.end, offset), "day")
    return period_of(period.end + DAY * offset, "day")
