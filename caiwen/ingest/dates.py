"""Dates, times and report periods as files spell them. A column is read whole, as 01/02/2020 is ambiguous."""

import calendar
import re
from collections.abc import Callable, Collection, Iterable
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, timedelta, timezone

from dateutil import parser

from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.ingest.options import DateOrder

BEIJING = timezone(timedelta(hours=8))
_ISO = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d[\d:.]*(Z|[-+]\d\d:?\d\d)?)?|(19|20|30)\d{6}")
_COMPACT = re.compile(r"((?:19|20)\d{6})[ T]?(\d\d:?\d\d(?::?\d\d)?)(?:\d{3})?")
_PARTS = re.compile(r"(\d{1,4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d{1,4})(?!\d)[日号.]?(?:[ T,]*(\d\d?:\d\d.*))?")
_WEEKDAY = re.compile(
    r"[ ,(]*(星期|周)[一二三四五六日天]\)?|,[一二三四五六日]$|^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ", re.IGNORECASE
)
_MONTH_NAME = re.compile(r"(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b", re.IGNORECASE)
_SPREADSHEET_DAY = re.compile(r"[2-6]\d{4}(\.\d+)?")
_EPOCH = re.compile(r"(\d{9}|1\d{9})(\d{3})?")
_ORDERS: dict[DateOrder, tuple[int, int, int]] = {"dmy": (2, 1, 0), "mdy": (2, 0, 1), "ymd": (0, 1, 2)}
_PERIODS = {
    3: r"q1|1q|一季度?报?|第[一1]季度报?|1季度?报?|1-3月|0?3月?",
    6: r"q2|2q|h1|1h|中[报期]|半年度?报?|上半年|第?[二2]季度?报?|1-6月|0?6月?",
    9: r"q3|3q|前?三季度?报?|第[三3]季度报?|3季度?报?|1-9月|0?9月?",
    12: r"q4|4q|a|fy|[末底]|年?(度|报|度报)|第?[四4]季度?报?|1-12月|12月?|",
}


class NotADate(InputError):
    def __init__(self, text: str) -> None:
        super().__init__(f"{text[:40]!r} is not a date")
        self.text = text


def read_moments(texts: Iterable[str], order: DateOrder | None, counts: bool = True) -> dict[str, datetime]:
    """Each text's moment. With `counts`, a spreadsheet's number of days and Unix time are dates too."""
    moments: dict[str, datetime] = {}
    unordered: dict[str, re.Match[str]] = {}
    for text in texts:
        try:
            if _ISO.fullmatch(text):
                moments[text] = datetime.fromisoformat(text)
                continue
            plain = _WEEKDAY.sub("", normalise(text).strip().lstrip("='").strip('"')).removesuffix(".0")
            if not (found := _PARTS.fullmatch(plain)):
                moments[text] = _spelt_otherwise(plain, counts)
            elif len(found[1]) == 4 or "年" in plain:
                moments[text] = _ordered(found, "ymd")
            else:
                unordered[text] = found
        except (ValueError, OverflowError):
            raise NotADate(text) from None
    moments |= _in_one_order(unordered, order)
    for text, moment in moments.items():
        if moment.tzinfo and not _has_room_for_zones(moment):
            raise NotADate(text)
    return moments


def read_periods(texts: Collection[str], order: DateOrder | None) -> dict[str, date]:
    """The last day of each report period: 2021, 2021年中报, 2021Q3, or the date itself."""
    named = {text: end for text in texts if (end := _named_period(text))}
    moments = read_moments([text for text in texts if text not in named], order)
    return named | {text: (at.astimezone(BEIJING) if at.tzinfo else at).date() for text, at in moments.items()}


def is_period(text: str) -> bool:
    return _reads(lambda: read_periods([text], None))


def is_moment(text: str) -> bool:
    return _reads(lambda: read_moments([text], None))


def _reads(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except InputError as error:
        return not isinstance(error, NotADate)
    return True


def _has_room_for_zones(moment: datetime) -> bool:
    """At either end of the calendar, another zone's clock may show a date that does not exist."""
    try:
        return MINYEAR < moment.astimezone(UTC).year < MAXYEAR
    except (ValueError, OverflowError):  # also an offset of a day or more, which dateutil lets through
        return False


def _named_period(text: str) -> date | None:
    plain = normalise(text).lower().replace(" ", "").removesuffix(".0").removesuffix("告")
    plain = re.sub(r"^(q[1-4]|h1)[-/]?(\d{4})$", r"\2\1", plain)
    if found := re.fullmatch(r"(?:fy)?((?:19|20)\d\d)[-/年]?(.*)", plain):
        for month, words in _PERIODS.items():
            if re.fullmatch(words, found[2]):
                return date(int(found[1]), month, calendar.monthrange(int(found[1]), month)[1])
    return None


def _spelt_otherwise(plain: str, counts: bool) -> datetime:
    if _ISO.fullmatch(plain):
        return datetime.fromisoformat(plain)
    if found := _COMPACT.fullmatch(plain):
        return datetime.fromisoformat(f"{found[1]}T{found[2]}")
    if counts and _SPREADSHEET_DAY.fullmatch(plain):
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(plain) * 86_400))
    if counts and (found := _EPOCH.fullmatch(plain)):
        return datetime.fromtimestamp(int(found[1]), UTC)
    if _MONTH_NAME.search(plain):
        # dateutil fills a missing part from its default, so two defaults show whether any is missing.
        one, other = (parser.parse(plain, default=datetime(year, 1, year - 1999)) for year in (2000, 2001))
        if one == other:
            return one
    raise ValueError(plain)


def _ordered(found: re.Match[str], order: DateOrder) -> datetime:
    year, month, day = (found[at + 1] for at in _ORDERS[order])
    if len(year) not in (2, 4) or len(day) > 2:
        raise ValueError(found[0])
    century = 0 if len(year) == 4 else 1900 if int(year) >= 70 else 2000
    midnight = datetime(century + int(year), int(month), int(day))
    return parser.parse(found[4], default=midnight) if found[4] else midnight


def _in_one_order(unordered: dict[str, re.Match[str]], order: DateOrder | None) -> dict[str, datetime]:
    readings: list[dict[str, datetime]] = []
    for candidate in [order] if order else _ORDERS:
        reading: dict[str, datetime] = {}
        try:
            for text, found in unordered.items():
                reading[text] = _ordered(found, candidate)
        except (ValueError, OverflowError):
            continue
        # Two-digit years mistaken for days run into the future.
        if order or all(len(unordered[text][3]) == 4 or at.date() <= date.today() for text, at in reading.items()):
            readings.append(reading)
    if not readings:
        raise NotADate(_misfit(unordered, order))
    if doubtful := next((text for text in unordered if len({each[text] for each in readings}) > 1), None):
        raise InputError(f"the date {doubtful} can be read in two ways; say which with --date-order dmy, mdy or ymd")
    return readings[0]


def _misfit(unordered: dict[str, re.Match[str]], order: DateOrder | None) -> str:
    """The first date to break the order that most of them keep."""

    def breaks(candidate: DateOrder) -> list[str]:
        broken = []
        for text, found in unordered.items():
            try:
                _ordered(found, candidate)
            except (ValueError, OverflowError):
                broken.append(text)
        return broken

    return (min(map(breaks, [order] if order else _ORDERS), key=len) or list(unordered))[0]
