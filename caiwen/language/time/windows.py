"""Lengths of time that become dates only once they are given a day to hang from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from caiwen.language.time.anchor import step
from caiwen.language.time.span import DAY, Grain, Language, Span, add_months, month_end, period_of

_TO_DATE: dict[str, Grain] = {"mtd": "month", "qtd": "quarter", "ytd": "year"}
_NAMED = {
    "wtd": ("本周以来", "the week to date"),
    "mtd": ("本月以来", "the month to date"),
    "qtd": ("本季度以来", "the quarter to date"),
    "ytd": ("今年以来", "the year to date"),
    "all": ("上市以来", "the time since listing"),
}
_UNITS = {
    "d": ("个交易日", "trading day"),
    "c": ("天", "day"),
    "w": ("周", "week"),
    "m": ("个月", "month"),
    "y": ("年", "year"),
}


@dataclass(frozen=True)
class Window:
    """A trailing window: a count of d (trading days), c (calendar days), w, m or y; or wtd, mtd, qtd, ytd or all."""

    key: str

    @classmethod
    def of(cls, count: int, unit: str) -> "Window":
        """The window in its one spelling, so that equal lengths compare equal. `unit` may also be q."""
        if unit == "q":
            count, unit = count * 3, "m"
        per_year = {"m": 12, "w": 52}.get(unit)
        if per_year and count % per_year == 0:
            count, unit = count // per_year, "y"
        return cls(f"{count}{unit}")

    def span(self, end: date, trading_days: Sequence[date] = ()) -> Span:
        """The window that closes on `end`, which it includes: a week is seven days."""
        return Span(self._start(end, trading_days), end, "range")

    def label(self, language: Language) -> str:
        if self.key in _NAMED:
            return _NAMED[self.key][language != "zh"]
        count, (chinese, english) = self.key[:-1], _UNITS[self.key[-1]]
        if language == "zh":
            return f"近{'一' if count == '1' else count}{chinese}"
        return f"the past {english}" if count == "1" else f"the past {count} {english}s"

    def _start(self, end: date, trading_days: Sequence[date]) -> date:
        if self.key == "all":
            return date.min
        if self.key == "wtd":
            return end - DAY * end.weekday()
        if self.key in _TO_DATE:
            return period_of(end, _TO_DATE[self.key]).start
        count, unit = int(self.key[:-1]), self.key[-1]
        if unit == "d":
            return step(trading_days, end + DAY, -count)
        if unit in "cw":
            return end - DAY * (count * (7 if unit == "w" else 1) - 1)
        before = add_months(end, -count * (12 if unit == "y" else 1))
        return (month_end(before) if end == month_end(end) else before) + DAY


@dataclass(frozen=True)
class Around:
    """So many days before and after some event."""

    before: int
    after: int
    trading: bool

    def span(self, day: date, trading_days: Sequence[date] = ()) -> Span:
        """The event's own day is inside only when both sides are asked for."""

        def moved(count: int) -> date:
            return step(trading_days, day, count) if self.trading else day + DAY * count

        return Span(moved(-self.before or 1), moved(self.after or -1), "range")
