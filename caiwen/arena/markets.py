"""When a market trades, and between which two moments a bar's close can have been fixed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from typing import Literal
from zoneinfo import ZoneInfo

from caiwen.market.fees import Market

Bar = Literal["1d", "1h"]

DAY = timedelta(days=1)
HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class _Hours:
    """Hours after the local midnight."""

    zone: str
    sessions: tuple[tuple[float, float], ...]
    earliest_close: float  # a half day's, since no calendar here says which days those are
    latest_close: float
    weekends: bool = False


# Vendors cut a coin's day at different hours, and date it by either end, so its close may be from any time that day.
_MARKETS: dict[Market, _Hours] = {
    "cn": _Hours("Asia/Shanghai", ((9.5, 11.5), (13, 15)), 15, 15),
    "hk": _Hours("Asia/Hong_Kong", ((9.5, 12), (13, 16)), 12, 16 + 10 / 60),
    "us": _Hours("America/New_York", ((9.5, 16),), 13, 16),
    "crypto": _Hours("UTC", ((0, 24),), 0, 24, weekends=True),
    "other": _Hours("UTC", (), 0, 24),
}


class Timetable:
    """A bar is known by its time in UTC: for a daily one, the start of its day in the market's own zone."""

    def __init__(self, market: Market, bar: Bar) -> None:
        self._hours, self.daily = _MARKETS[market], bar == "1d"
        self.zone = ZoneInfo(self._hours.zone)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def on(self, day: date, hours: float = 0) -> datetime:
        return (datetime.combine(day, time(), self.zone) + hours * HOUR).astimezone(UTC)

    def bar_at(self, written: datetime) -> datetime:
        """The bar that a file's time names. A time with no zone is the market's own."""
        if self.daily:
            return self.on(written.date())
        return written.replace(tzinfo=written.tzinfo or self.zone).astimezone(UTC)

    def label(self, bar: datetime) -> str:
        return self.day_of(bar).isoformat() if self.daily else bar.astimezone(self.zone).isoformat()

    def deadline(self, bar: datetime) -> datetime:
        """The earliest that its close can have been fixed, whether its time marks its open or its close."""
        day, sessions = self.day_of(bar), self._hours.sessions
        if self.daily:
            return self.on(day, self._hours.earliest_close)
        # A time at lunch, or just after the bell, may label a price that was fixed when trading stopped.
        resumptions = [opens for opens, _ in sessions[1:]] + [sessions[-1][1] + 1]
        for (_, stops), resumes in zip(sessions, resumptions, strict=True):
            if self.on(day, stops) < bar < self.on(day, resumes):
                return self.on(day, stops)
        return bar

    def final(self, bar: datetime) -> datetime:
        """And the latest."""
        return self.on(self.day_of(bar), self._hours.latest_close) if self.daily else bar + HOUR

    def last_deadline(self, day: date) -> datetime:
        return self.deadline(self.on(day)) if self.daily else self.on(day + DAY)

    def trades_on(self, day: date) -> bool:
        return self._hours.weekends or day.weekday() < 5

    def missing(
        self, bars: list[datetime], start: datetime, last_day: date, now: datetime, closed: Collection[date]
    ) -> list[date]:
        """The days, from `start` to the end of `last_day`, that lack a bar which is final by `now`."""
        if self.daily:
            have = set(bars)
            due = (self.on(day) for day in self._trading_days(start, min(now, self.on(last_day)), closed))
            lacking = (bar for bar in due if bar not in have and start <= self.deadline(bar) and self.final(bar) <= now)
            return list(map(self.day_of, lacking))
        # Vendors begin hours at different minutes. What they share is that no more than an hour's trading passes
        # between two bars' times.
        end = min(now - HOUR, self.on(last_day + DAY))
        days: set[date] = set()
        for before, after in pairwise([start, *bars, end]):
            trading = self._trading(before, after, closed) if after - before >= HOUR else {}
            total = sum(trading.values(), timedelta())
            if total > HOUR or (total == HOUR and after is end and self._mark_closes(bars)):
                days.update([day for day, span in trading.items() if span > HOUR] or trading)
        return sorted(days)

    def _mark_closes(self, bars: list[datetime]) -> bool:
        """Whether hourly times run from after the opening bell to the closing one, as Chinese terminals' do."""
        hours = [(bar - self.on(self.day_of(bar))) / HOUR for bar in bars]
        return bool(hours) and min(hours) > self._hours.sessions[0][0] and max(hours) == self._hours.sessions[-1][1]

    def _trading_days(self, start: datetime, end: datetime, closed: Collection[date]) -> Iterator[date]:
        first = self.day_of(start)
        days = (first + each * DAY for each in range((self.day_of(end) - first).days + 1))
        return (day for day in days if self.trades_on(day) and day not in closed)

    def _trading(self, start: datetime, end: datetime, closed: Collection[date]) -> dict[date, timedelta]:
        """For how long the market was open on each day between two moments."""
        spans: dict[date, timedelta] = {}
        for day in self._trading_days(start, end, closed):
            for opens, closes in self._hours.sessions:
                if (span := min(end, self.on(day, closes)) - max(start, self.on(day, opens))) > timedelta():
                    spans[day] = spans.get(day, timedelta()) + span
        return spans
