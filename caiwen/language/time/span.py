"""A stretch of the calendar, its name, and the arithmetic of months."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from caiwen.errors import InputError

Grain = Literal["day", "month", "quarter", "half", "year", "range"]
Language = Literal["zh", "en"]

DAY = timedelta(days=1)
MONTHS_IN: dict[Grain, int] = {"month": 1, "quarter": 3, "half": 6, "year": 12}
MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_REPORTS = {
    3: ("一季报", "Q1 report"),
    6: ("半年报", "semi-annual report"),
    9: ("三季报", "Q3 report"),
    12: ("年报", "annual report"),
}


@dataclass(frozen=True)
class Span:
    """The days from `start` to `end`, both included. An open end is `date.min` or `date.max`.

    With `point`, the moment at the end is meant. With `report`, the period was named as a financial report.
    """

    start: date
    end: date
    grain: Grain
    point: bool = False
    report: bool = False

    def label(self, language: Language) -> str:
        """The span's name, as an answer would say it."""
        zh = language == "zh"
        if self.grain == "range":
            return self._range_label(zh)
        if self.grain == "day":
            return self.end.isoformat()
        if self.report and is_quarter_end(self.end):
            chinese, english = _REPORTS[self.end.month]
            return f"{self.end.year}年{chinese}" if zh else f"the {self.end.year} {english}"
        if zh:
            return self._chinese_name() + ("末" if self.point else "")
        return ("the end of " if self.point else "") + self._english_name()

    def year_before(self) -> "Span":
        """The same period one year earlier."""
        return self.moved(-12)

    def period_before(self) -> "Span":
        """The period just before. Reports and balances step back by one quarter end."""
        if self.start == date.min or self.end == date.max:
            raise InputError(f"No period comes before an open range ({self.label('en')}).")
        if (self.point or self.report) and is_quarter_end(self.end) or self._is_cumulative():
            quarter = period_of(self.end, "quarter").moved(-3)
            whole = year_to(quarter.end) if self.report or self._is_cumulative() else quarter
            return replace(whole, point=self.point, report=self.report)
        if self.start.day == 1 and self.end == month_end(self.end):
            return self.moved(-self._months())
        return replace(self, start=self.start - (self.end - self.start) - DAY, end=self.start - DAY)

    def moved(self, months: int) -> "Span":
        """The span some months later. A period that ends with its month still does."""
        start = self.start if self.start == date.min else add_months(self.start, months)
        end = self.end if self.end == date.max else add_months(self.end, months)
        if self.grain != "day" and self.end == month_end(self.end):
            end = month_end(end)
        return replace(self, start=start, end=end)

    def _months(self) -> int:
        return (self.end.year - self.start.year) * 12 + self.end.month - self.start.month + 1

    def _is_cumulative(self) -> bool:
        return self.grain == "quarter" and self._months() > 3

    def _chinese_name(self) -> str:
        year, month = self.end.year, self.end.month
        if self.grain == "quarter":
            return f"{year}年{'前' if self._is_cumulative() else '第'}{'一二三四'[(month - 1) // 3]}季度"
        if self.grain == "half":
            return f"{year}年{'上' if month <= 6 else '下'}半年"
        return f"{year}年{month}月" if self.grain == "month" else f"{year}年"

    def _english_name(self) -> str:
        year, month = self.end.year, self.end.month
        if self.grain == "quarter":
            return f"{'Q1-' if self._is_cumulative() else ''}Q{(month + 2) // 3} {year}"
        if self.grain == "half":
            return f"H{(month + 5) // 6} {year}"
        return f"{MONTH_NAMES[month - 1]} {year}" if self.grain == "month" else str(year)

    def _range_label(self, zh: bool) -> str:
        if self.start == date.min and self.end == date.max:
            return "全部时间" if zh else "all time"
        if self.start == date.min:
            if (self.end.month, self.end.day) == (12, 31):
                return f"{self.end.year + 1}年以前" if zh else f"before {self.end.year + 1}"
            return f"{self.end}及以前" if zh else f"up to {self.end}"
        if self.end == date.max:
            if (self.start.month, self.start.day) == (1, 1):
                return f"{self.start.year}年以来" if zh else f"since {self.start.year}"
            return f"{self.start}以来" if zh else f"since {self.start}"
        return f"{self.start}至{self.end}" if zh else f"{self.start} to {self.end}"


def calendar_day(year: int, month: int, day: int) -> date:
    try:
        return date(year, month, day)
    except ValueError:
        raise InputError(f"There is no such date as {year:04}-{month:02}-{day:02}.") from None


def month_end(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])


def is_quarter_end(day: date) -> bool:
    return day.month % 3 == 0 and day == month_end(day)


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = calendar_day(year, month + 1, 1)
    return first.replace(day=min(day.day, month_end(first).day))


def months_of(year: int, first: int, last: int, grain: Grain) -> Span:
    return Span(calendar_day(year, first, 1), month_end(calendar_day(year, last, 1)), grain)


def period_of(day: date, grain: Grain) -> Span:
    """The day, month, quarter, half or year that holds `day`."""
    if grain not in MONTHS_IN:
        return Span(day, day, "day")
    length = MONTHS_IN[grain]
    first = (day.month - 1) // length * length + 1
    return months_of(day.year, first, first + length - 1, grain)


def year_to(quarter_end: date) -> Span:
    """What a report covers: January to a quarter's end."""
    month = quarter_end.month
    return months_of(quarter_end.year, 1, month, "year" if month == 12 else "half" if month == 6 else "quarter")
