"""The figures, days, years and names that a text mentions, however they are spelt."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"\b({'|'.join(_MONTHS)})[a-z]*\.?"
_ORDINAL = r"(\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"((?:19|20)\d\d)"
_DAYS = (  # each with the order of its year, month and day
    (rf"(?<![\d.]){_YEAR} ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)(?: ?[日号])?", "ymd"),
    (rf"(?<![\d.,]){_YEAR}(\d\d)(\d\d)(?!\d|[.,]\d| ?(?:元|股|yuan))", "ymd"),
    (rf"{_MONTH} {_ORDINAL},? {_YEAR}", "mdy"),
    (rf"\b{_ORDINAL}[ -](?:of )?{_MONTH},?[ -]{_YEAR}", "dmy"),
    (rf"\b(\d\d?)/(\d\d?)/{_YEAR}", "mdy"),
    (rf"\b(\d\d?)[/.](\d\d?)[/.]{_YEAR}", "dmy"),
)
DAY = r"(?<!\d)\d{4}-\d\d-\d\d(?!\d)"
YEAR = r"(?<![\d.])(?<!\d,)(?:19|20)\d\d(?!\d|[.,]\d| ?(?:[%元万亿股手]|yuan|million|billion))"
CODE = r"(?<![\d.])\d{6}(?!\d|\.\d| ?(?:[元万亿股手]|yuan|shares))"
_PARAMETERS = r"\b(?:[es]?ma|rsi|macd|kdj|boll|dif|dea|[kdj])(?:\(\d+(?:, ?\d+)*\)|\d+(?![\d.]\d))"
_COUNT = r"(?<![\d.])\d+[ -]?(?:个|天|日|月|年|条|根|(?:trading |calendar )?(?:day|year|session|bar)s?\b)"
_NOT_FIGURES = re.compile(f"{DAY}|{_PARAMETERS}|{_COUNT}|{YEAR}|{CODE}", re.ASCII)
_SCALES = {"万亿": 1e12, "亿": 1e8, "千万": 1e7, "百万": 1e6, "万": 1e4, "千": 1e3, "trillion": 1e12, "billion": 1e9}
_SCALES |= {"bn": 1e9, "b": 1e9, "million": 1e6, "mn": 1e6, "m": 1e6, "thousand": 1e3, "k": 1e3}
_UNITS = {"%": "%", "percent": "%", "per cent": "%", "股": "shares", "shares": "shares", "手": "lots", "lots": "lots"}
_UNITS |= dict.fromkeys(("元", "yuan", "cny", "rmb"), "money")
FIGURE = re.compile(
    r"(?P<sign>(?<![\d%])[-+])?(?:[¥$]|cny ?|rmb ?)?(?P<digits>\d+(?:,\d{3})*(?:\.(?P<decimals>\d+))?)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})(?![a-z]))?(?: ?(?P<unit>{'|'.join(_UNITS)}))?"
)
_FALL = re.compile(
    r"(?:(?<!涨)跌|下降|降低|下滑|减少|少了|低了|亏损|负|\b(?:fell|fall|down|drop\w*|declin\w+|decreas\w+|lost|minus))"
    r"(?:[了幅约为达 ]|by|of|about)*$"
)
_FALL_AFTER = re.compile(r" (?:lower|less|decline|decrease|drop|fall)\b")


class Figure(NamedTuple):
    value: float
    step: float  # of its last digit
    scale: float
    unit: str  # "%", "money", "shares", or none

    def holds(self, other: "Figure") -> bool:
        """Whether `other` rounds to this."""
        return abs(self.value - other.value) <= self.step * 0.500001


def plain(text: str) -> str:
    """In lower case and half width, with every day as 2021-03-05 and every average as ma5."""
    text = unicodedata.normalize("NFKC", text).lower().replace("−", "-").replace("*", "")
    for pattern, order in _DAYS:
        text = re.sub(pattern, partial(_iso, order=order), text, flags=re.ASCII)
    text = re.sub(r"(\d+)(?:日均线|日线|[- ]day (?:moving average|average|ma\b))", r" ma\1 ", text)
    text = re.sub(r"(?<![a-z])sma(?=[\d(])", "ma", text)
    return re.sub(r"(ma|rsi) ?\((\d+)\)", r"\1\2", text)


def figures(text: str) -> list[Figure]:
    """Of plain text. Days, years, codes, counts and an indicator's parameters are not figures."""
    text = _NOT_FIGURES.sub(" # ", text)
    found = []
    for each in FIGURE.finditer(text):
        fell = _FALL.search(text[max(0, each.start() - 24) : each.start()]) or _FALL_AFTER.match(text, each.end())
        found.append(figure_of(each, fell=bool(fell)))
    return found


def figure_of(found: re.Match[str], *, fell: bool = False) -> Figure:
    unit = _UNITS.get(found["unit"], "")
    scale = _SCALES.get(found["scale"], 1) * (100 if unit == "lots" else 1)
    sign = -1 if found["sign"] == "-" or (fell and not found["sign"]) else 1
    value = sign * float(found["digits"].replace(",", "")) * scale
    return Figure(value, scale / 10 ** len(found["decimals"] or ""), scale, "shares" if unit == "lots" else unit)


def names(text: str, candidates: list[str]) -> set[str]:
    """Longest first, so that a name inside another does not count."""
    found = set()
    for name in sorted(candidates, key=len, reverse=True):
        pattern = r"(?<![a-z0-9])" * name[0].isascii() + re.escape(name) + r"(?![a-z0-9])" * name[-1].isascii()
        text, count = re.subn(pattern, " ", text)
        if count:
            found.add(name)
    return found


def _iso(found: re.Match[str], order: str) -> str:
    parts = {
        name: int(text) if text.isdigit() else _MONTHS.index(text) + 1
        for name, text in zip(order, found.groups(), strict=True)
    }
    with suppress(ValueError):
        return date(parts["y"], parts["m"], parts["d"]).isoformat()
    return found[0]
