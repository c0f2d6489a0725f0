"""MySQL's date functions, on dates stored as text. What is not a date gives NULL."""

import calendar
import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec

from dateutil.relativedelta import relativedelta

from caiwen.answer import Cell
from caiwen.errors import QueryError
from caiwen.sql.runtime.numbers import signed

_SEPARATED = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T](\d\d?):(\d\d?)(?::(\d\d?)(?:\.(\d{1,6}))?)?)?")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)(?:\.(\d{1,6}))?)?")
_MONTHS_IN = {"YEAR": 12, "QUARTER": 3, "MONTH": 1}
_SECONDS_IN = {"WEEK": 604_800, "DAY": 86_400, "HOUR": 3_600, "MINUTE": 60, "SECOND": 1}
UNITS = (*_MONTHS_IN, *_SECONDS_IN)
CLOCK_UNITS = ("HOUR", "MINUTE", "SECOND")

_P = ParamSpec("_P")


@lru_cache(maxsize=4096)
def moment(value: Cell) -> datetime | None:
    parts = _parts(value)
    if not parts:
        return None
    year, month, day, hour, minute, second = (int(part or 0) for part in parts.groups()[:6])
    try:
        return datetime(year, month, day, hour, minute, second, int((parts[7] or "").ljust(6, "0")))
    except ValueError:
        return None


def has_time(value: Cell) -> bool:
    parts = _parts(value)
    return bool(parts and parts[4])


def _parts(value: Cell) -> re.Match[str] | None:
    spelling = str(value).strip()
    return _SEPARATED.fullmatch(spelling) or _COMPACT.fullmatch(spelling)


def shortest_spelling(when: datetime) -> str:
    """With `longest_spelling`, the bounds as text of every way to store this instant."""
    return re.sub(r"( 00:00)?(:00)?\.$", "", longest_spelling(when).rstrip("0"))


def longest_spelling(when: datetime) -> str:
    return when.isoformat(" ", "microseconds")


def _of_moment(function: Callable[Concatenate[datetime, _P], Cell]) -> Callable[Concatenate[Cell, _P], Cell]:
    @wraps(function)
    def call(value: Cell, /, *args: _P.args, **kwargs: _P.kwargs) -> Cell:
        when = moment(value)
        return function(when, *args, **kwargs) if when else None

    return call


def date_add(value: Cell, amount: Cell, unit: str) -> str | None:
    """The result is spelt like the argument, so that it still equals other values of the same column."""
    when, parts = moment(value), _parts(value)
    if not when or not parts:
        return None
    try:
        when += relativedelta(
            months=signed(amount) * _MONTHS_IN.get(unit, 0), seconds=signed(amount) * _SECONDS_IN.get(unit, 0)
        )
    except (OverflowError, ValueError):
        return None
    if not parts[4] and unit not in CLOCK_UNITS:
        return when.date().isoformat()
    return when.isoformat(" ", "seconds") + (f".{parts[7]}" if parts[7] else "")


def padded(value: Cell) -> Cell:
    """2020-3-1 and 20200301 become 2020-03-01. Anything else is unchanged."""
    return date_add(value, 0, "DAY") or value


def _datediff(later: Cell, earlier: Cell) -> int | None:
    end, start = moment(later), moment(earlier)
    return end.toordinal() - start.toordinal() if end and start else None


def _timestampdiff(unit: str, earlier: Cell, later: Cell) -> int | None:
    start, end = moment(earlier), moment(later)
    if not start or not end:
        return None
    if unit in _SECONDS_IN:
        return int((end - start) / timedelta(seconds=_SECONDS_IN[unit]))
    first, last = sorted((start, end))
    months = (last.year - first.year) * 12 + last.month - first.month
    months -= (last.day, last.time()) < (first.day, first.time())
    return months // _MONTHS_IN[unit] * (1 if start <= end else -1)


def _year_and_week(when: datetime, mode: Cell) -> tuple[int, int]:
    """Odd modes start weeks on Monday. Week 1 is the first whole week, or in modes 1, 3, 4, 6 the first of 4 days."""
    style = signed(mode) % 8
    start = when.date() - timedelta((when.weekday() + 1 - style % 2) % 7)
    deciding_day = start + timedelta(3 if style in (1, 3, 4, 6) else 0)
    return deciding_day.year, (deciding_day.timetuple().tm_yday - 1) // 7 + 1


def _week(when: datetime, mode: Cell = 0) -> int:
    year, week = _year_and_week(when, mode)
    if signed(mode) & 2 or year == when.year:
        return week
    return 0 if year < when.year else 53


def _yearweek(when: datetime, mode: Cell = 0) -> int:
    year, week = _year_and_week(when, mode)
    return year * 100 + week


def _ordinal(day: int) -> str:
    return f"{day}{'th' if 10 < day < 20 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


_STRFTIME = {letter: f"%{letter}" for letter in "abdfHIjmpSwYy"} | {
    "h": "%I",
    "i": "%M",
    "M": "%B",
    "r": "%I:%M:%S %p",
    "s": "%S",
    "T": "%H:%M:%S",
    "W": "%A",
}
_UNPADDED = {"c": "%m", "e": "%d", "k": "%H", "l": "%I"}
_WEEK_MODES = {"U": 0, "u": 1, "V": 2, "v": 3}


def _date_format(when: datetime, pattern: Cell) -> str:
    def spell(specifier: re.Match[str]) -> str:
        letter = specifier[1]
        if letter in _STRFTIME:
            return when.strftime(_STRFTIME[letter])
        if letter in _UNPADDED:
            return str(int(when.strftime(_UNPADDED[letter])))
        if letter in _WEEK_MODES:
            return f"{_week(when, _WEEK_MODES[letter]):02}"
        if letter in "Xx":
            return str(_year_and_week(when, 2 if letter == "X" else 3)[0])
        return _ordinal(when.day) if letter == "D" else letter

    return re.sub("%(.)", spell, str(pattern))


def shows_time(pattern: str) -> bool:
    return bool(re.search("%[fHhIiklprSsT]", pattern))


def strptime_pattern(pattern: str) -> str:
    known = _STRFTIME | _UNPADDED
    letters = re.findall("%(.?)", pattern)
    complete = all(set(letters) & set(part) for part in ("Yy", "mcbMj", "dej"))
    if not complete or not set(letters) <= set(known):
        raise QueryError("STR_TO_DATE needs a format with a year, a month and a day, such as '%Y-%m-%d'.")
    return re.sub("%(.)", lambda specifier: known[specifier[1]], pattern)


def _str_to_date(value: Cell, pattern: Cell) -> str | None:
    spelling, form = str(value).strip(), strptime_pattern(str(pattern))
    try:
        when = datetime.strptime(spelling, form)
    except ValueError as error:
        _, _, rest = str(error).partition("unconverted data remains: ")  # which MySQL ignores
        return _str_to_date(spelling.removesuffix(rest), pattern) if rest and not rest[0].isdigit() else None
    return when.isoformat(" ") if shows_time(str(pattern)) else when.date().isoformat()


def _makedate(year: Cell, day: Cell) -> str | None:
    return date_add(f"{signed(year):04}-01-01", signed(day) - 1, "DAY") if signed(day) > 0 else None


def _last_day(when: datetime) -> str:
    return date(when.year, when.month, calendar.monthrange(when.year, when.month)[1]).isoformat()


_OF_MOMENT: dict[str, Callable[..., Cell]] = {
    "DATE_FORMAT": _date_format,
    "DAY": lambda when: when.day,
    "DAYNAME": lambda when: f"{when:%A}",
    "DAYOFWEEK": lambda when: when.isoweekday() % 7 + 1,
    "DAYOFYEAR": lambda when: when.timetuple().tm_yday,
    "HOUR": lambda when: when.hour,
    "LAST_DAY": _last_day,
    "LONGEST_SPELLING": longest_spelling,
    "MINUTE": lambda when: when.minute,
    "MONTH": lambda when: when.month,
    "MONTHNAME": lambda when: f"{when:%B}",
    "QUARTER": lambda when: (when.month + 2) // 3,
    "SECOND": lambda when: when.second,
    "SHORTEST_SPELLING": shortest_spelling,
    "TIMESTAMP": lambda when: when.isoformat(" ", "seconds"),
    "TO_DAYS": lambda when: when.toordinal() + 365,
    "WEEK": _week,
    "WEEKDAY": lambda when: when.weekday(),
    "WEEKOFYEAR": lambda when: _week(when, 3),
    "YEAR": lambda when: when.year,
    "YEAR_MONTH": lambda when: when.year * 100 + when.month,
    "YEARWEEK": _yearweek,
}

FUNCTIONS: dict[str, Callable[..., Cell]] = {
    **{name: _of_moment(function) for name, function in _OF_MOMENT.items()},
    "DATE_ADD": date_add,
    "DATEDIFF": _datediff,
    "MAKEDATE": _makedate,
    "PADDED_DATE": padded,
    "STR_TO_DATE": _str_to_date,
    "TIMESTAMPDIFF": _timestampdiff,
}
