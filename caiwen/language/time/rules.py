"""The shape of a grammar of time, and the builders that the languages share."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache

from caiwen.errors import InputError
from caiwen.language.numbers import to_int
from caiwen.language.time.moments import Fixed, Moment, Open, Part, Spoken
from caiwen.language.time.span import MONTHS_IN, Grain, calendar_day, months_of, period_of
from caiwen.language.time.windows import Around, Window


@dataclass(frozen=True)
class Today:
    """The user says what day it is."""

    day: date


Time = Moment | Window | Today | Around
Match = re.Match[str]
# A builder returns None to say that the words, in this place, mean something else.
Atom = tuple[str, Callable[[Match], Time | None]]
Affix = tuple[str, Callable[[Match, Moment], Moment | None]]

LIKELY_YEAR = r"(?:199\d|20[012]\d|203[0-5])"
_LEAP_YEAR = 2000
_REACH = 48


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Patterns compile on first use, which keeps the import quick."""
    return re.compile(pattern)


def ending_at(pattern: str, text: str, position: int, floor: int = 0) -> Match | None:
    """A match that stops at `position`. It looks back only so far, which keeps a scan linear."""
    return compiled(rf"(?:{pattern})\Z").search(text, max(floor, position - _REACH), position)


def follows(match: Match, pattern: str) -> bool:
    return ending_at(pattern, match.string, match.start()) is not None


def precedes(match: Match, pattern: str) -> bool:
    return compiled(pattern).match(match.string, match.end()) is not None


def count(text: str | None) -> int:
    """The number in a group, which is 1 if left unsaid ("the past month") and 0 if unreadable."""
    return 1 if text in (None, "", "a") else to_int(text or "") or 0


def always(time: Time) -> Callable[[Match], Time]:
    return lambda _: time


def unchanged(_: Match, moment: Moment) -> Moment:
    return moment


def open_range(*, later: bool, inclusive: bool) -> Callable[[Match, Moment], Moment]:
    return lambda _, moment: Open(moment, later, inclusive)


def of_period(build: Callable[[Moment], Moment]) -> Callable[[Match, Moment], Moment | None]:
    """An affix that suits a period, and not a single day."""
    return lambda _, moment: None if moment.size() == "day" else build(moment)


def year_number(digits: str) -> int:
    number = int(digits)
    return number if len(digits) == 4 else number + (1900 if number >= 80 else 2000)


def year(digits: str) -> Fixed:
    return Fixed(months_of(year_number(digits), 1, 12, "year"))


def day(year_digits: str, month: int, number: int) -> Fixed:
    return Fixed(period_of(calendar_day(year_number(year_digits), month, number), "day"))


def nth(grain: Grain, index: int, report: bool = False) -> Part:
    """The month, quarter or half with this number."""
    length = MONTHS_IN[grain]
    if not 1 <= index * length <= 12:
        raise InputError(f"A year has no {grain} {index}.")
    return Part(grain, (index - 1) * length + 1, index * length, report=report)


def month_day(month: int, number: int) -> Part:
    try:
        date(_LEAP_YEAR, month, number)
    except ValueError:
        raise InputError(f"There is no such date as {month:02}-{number:02}.") from None
    return Part("day", month, month, number)


def first_months(number: int) -> Part | None:
    if not 1 <= number <= 12:
        return None
    return Part("quarter" if number in (3, 9) else "half" if number == 6 else "range", 1, number)


def last_months(number: int) -> Part | None:
    if not 1 <= number < 12:
        return None
    grains: dict[int, Grain] = {1: "month", 3: "quarter", 6: "half"}
    return Part(grains.get(number, "range"), 13 - number, 12)


def window(number: int, unit: str) -> Window | None:
    return Window.of(number, unit) if number else None


THE_MONTH = Spoken("month")
WHOLE_YEAR = nth("year", 1)
ANNUAL_REPORT = nth("year", 1, report=True)
INTERIM_REPORT = nth("half", 1, report=True)
