"""Dates written in digits and letters, which both languages use: 2021-12-24, 2021Q3, 1H21, a bare 2019."""

from caiwen.language.time import rules
from caiwen.language.time.moments import Between, End, Fixed, Moment, Report
from caiwen.language.time.rules import LIKELY_YEAR, Atom, Match, follows, nth, precedes
from caiwen.language.time.span import Grain

_START = r"(?<![\da-z$¥])(?<!\d[./])"
_YEAR = r"((?:19|20)\d\d)"
_ANY_YEAR = r"((?:19|20)\d\d|\d\d)"
_GRAINS: dict[str, Grain] = {"q": "quarter", "h": "half"}
_QUANTITY = (
    r"\.\d|\.(?:hk|sh|sz)\b| ?(?:[%万亿千百元块倍点个只支家条笔份手名位次天]|[美港][元币]"
    r"|股(?![东价票本权息份])|[人户](?![均员]))|\+|多[万亿元人家只个]"
)
_ENGLISH_QUANTITY = (
    r" (?:yuan|rmb|dollars|shares|units|lots|points|people|employees|staff|times|days|percent|thousand|[mb]illion"
    r"|stocks|companies|funds)\b"
)
_NOT_A_YEAR = (
    r"(?:[大小高低多少等]于|超过?|不足|至少|前|第|[中国上深]证|代码[:为是]?|[<>=]"
    r"|\b(?:top|csi|russell|code|ticker):?) ?"
)
_COMPARISON = r"\b(?:than|above|below|over|under|exceed(?:s|ed|ing)?|least|most) "


def _day(match: Match) -> Moment:
    return rules.day(match[1], int(match[3]), int(match[4]))


def _compact_day(match: Match) -> Moment | None:
    if precedes(match, rf" ?[元股万亿]|{_ENGLISH_QUANTITY}") and not precedes(match, "股[票价东]"):
        return None
    return rules.day(match[1], int(match[2]), int(match[3]))


def _year_last(match: Match) -> Moment | None:
    """12/24/2021 and 24/12/2021 are clear; 03/04/2021 is not."""
    first, second = int(match[1]), int(match[3])
    if first != second and max(first, second) <= 12:
        return None
    return rules.day(match[4], min(first, second), max(first, second))


def _short_date(match: Match) -> Moment | None:
    """Chinese puts the year first. In English 21.8.18 could also be in 2018, but 20/7/6 and 6/30/21 are clear."""
    first, second, third = int(match[1]), int(match[3]), int(match[4])
    if precedes(match, r"[%万亿元倍]"):
        return None
    in_chinese = not match.string.isascii() and not rules.compiled("[a-z]{2} [a-z]{2}").search(match.string)
    if 10 <= first < 30 and 1 <= second <= 12 and 1 <= third <= 31:
        return rules.day(match[1], second, third) if in_chinese or len(match[4]) == 1 or first == third else None
    if match[2] == "/" and 10 <= third < 30 and (first <= 12 < second <= 31 or first in (30, 31) and second <= 12):
        return rules.day(match[4], min(first, second), max(first, second))
    return None


def _days(match: Match) -> Moment:
    """2021.1.4-1.8 gives its year once."""
    return Between(_day(match), rules.month_day(int(match[5]), int(match[6])))


def _first_months(months: str, year: str) -> Moment | None:
    part = rules.first_months(int(months))
    return Fixed(part.of(rules.year_number(year))) if part else None


def _fiscal_years(match: Match) -> Moment | None:
    first, last = rules.year(match[1]), rules.year(match[2])
    return Between(Report(first), Report(last)) if last.span.end.year - first.span.end.year > 1 else None


def _month_or_years(match: Match) -> Moment | None:
    first, number = int(match[1]), int(match[2])
    if len(match[2]) == 2 and number > max(12, first % 100) and number - first % 100 <= 10:
        return Between(rules.year(match[1]), rules.year(match[2]))
    return Fixed(nth("month", number).of(first))


def _period(year: str, letter: str, index: str) -> Moment | None:
    if letter == "h" and int(index) > 2:
        return None
    return Fixed(nth(_GRAINS[letter], int(index)).of(rules.year_number(year)))


def _bare_year(match: Match) -> Moment | None:
    if precedes(match, _QUANTITY) or follows(match, _NOT_A_YEAR) and not precedes(match, "[^ ]{0,3}[年季报]"):
        return None
    if precedes(match, _ENGLISH_QUANTITY) and not follows(match, r"\b(?:in|during|since) "):
        return None
    if match[1] == "2000" and (follows(match, _COMPARISON) or precedes(match, r"以[上下内]|[-~到至]\d{4}[^\d年]")):
        return None
    return rules.year(match[1])


ATOMS: tuple[Atom, ...] = (
    (rf"{_START}{_YEAR}([-/.])(\d\d?)\2(\d\d?) ?[-~至到] ?(0?[1-9]|1[0-2])\2(\d\d?)(?![\d%]|[-/.]\d)", _days),
    (rf"{_START}{_YEAR}([-/.])(\d\d?)\2(\d\d?)(?!\d)(?:[日号]| 00:00:00(?:\.0+)?)?", _day),
    (
        rf"{_START}({LIKELY_YEAR})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(?!\d|\.\d)(?:日(?![期均收开成涨])|号)?",
        _compact_day,
    ),
    (rf"{_START}(\d\d?)([-/.])(\d\d?)\2{_YEAR}(?!\d)", _year_last),
    (rf"{_START}(?<!\d-)(\d\d?)([-/.])(\d\d?)\2(\d\d?)(?![\da-z年月]|[-/.]\d)[日号]?", _short_date),
    (
        rf"{_START}({LIKELY_YEAR})(?:[-/]|\.(?=0[1-9]|\d\d?月))(\d\d?)(?![\d%qh]|[-/.]\d)(?:月份?|年度?)?",
        _month_or_years,
    ),
    (rf"{_START}(?:fy)?{_ANY_YEAR}-?([qh])([1-4])(?![\da-z])(?:季度)?", lambda m: _period(m[1], m[2], m[3])),
    (rf"{_START}([1-4])([qh])(?:[ '-]?(?=\d{{4}})|'?){_ANY_YEAR}(?![\da-z])", lambda m: _period(m[3], m[2], m[1])),
    (rf"{_START}([qh])([1-4])(?: ?['’]|-| ?fy)(\d\d)(?![\da-z])", lambda m: _period(m[3], m[1], m[2])),
    (
        rf"{_START}([qh])([1-4]) ?(1[5-9]|2\d)(?![\da-z-]|{_QUANTITY}|{_ENGLISH_QUANTITY}| \w+est\b)",
        lambda m: _period(m[3], m[1], m[2]),
    ),
    (rf"{_START}(3|6|9|12)m(?: ?(?=20\d\d)| ?fy|'|){_ANY_YEAR}(?![\da-z])", lambda m: _first_months(m[1], m[2])),
    (rf"{_START}(?:f?ye|eo[yp]|year[ -]end)[ '-]?{_ANY_YEAR}(?![\da-z])", lambda m: End(rules.year(m[1]))),
    (rf"{_START}{_ANY_YEAR} ?ye(?![\da-z]| ?\d)", lambda m: End(rules.year(m[1]))),
    (rf"{_START}cy ?'?{_ANY_YEAR}(?![\da-z])", lambda m: rules.year(m[1])),
    # FY20-21 is left alone: it is also how one fiscal year is written.
    (rf"{_START}fy ?{_ANY_YEAR}[-–~]{_ANY_YEAR}(?![\da-z])", _fiscal_years),
    (rf"{_START}(?:q([1-4])|([1-4])q)(?![\da-z])(?:季度)?", lambda m: nth("quarter", int(m[1] or m[2]))),
    (rf"{_START}h([12])(?![\da-z])", lambda m: nth("half", int(m[1]))),
    (rf"{_START}fy ?'?{_ANY_YEAR}(?!\d)", lambda m: Report(rules.year(m[1]))),
)
# Tried after every other reading of the same digits.
BARE_YEAR: Atom = (rf"{_START}({LIKELY_YEAR})(?![\da-z])", _bare_year)
