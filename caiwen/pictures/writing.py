"""Figures and dates, in the spellings that pictures use."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

_SCALES = {
    "万亿": 1e12,
    "亿": 1e8,
    "千万": 1e7,
    "百万": 1e6,
    "万": 1e4,
    "千": 1e3,
    "trillion": 1e12,
    "billion": 1e9,
    "100 million": 1e8,
    "hundred million": 1e8,
    "100m": 1e8,
    "100 mn": 1e8,
    "100mn": 1e8,
    "million": 1e6,
    "10,000": 1e4,
    "10k": 1e4,
    "ten thousand": 1e4,
    "thousand": 1e3,
    "bn": 1e9,
    "mn": 1e6,
    "t": 1e12,
    "b": 1e9,
    "m": 1e6,
    "k": 1e3,
}
_SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
_BASE = r"港元|美元|元|股|手|倍|yuan|shares|lots|CNY|RMB|USD|HKD"
NUMBER = r"[+-]?[¥$]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
UNIT = rf"%|(?:{_SCALE})(?![a-z])(?: ?(?:{_BASE}))?|{_BASE}"
_AMOUNT = re.compile(rf"(\()?({NUMBER})(?(1)\)) ?({UNIT})?", re.IGNORECASE)
_STATED_UNIT = re.compile(
    r"(?:\(|单位 ?:? ?|\bunits? ?: ?|\bin |, ?)((?:人民币|(?:CNY|RMB|USD|HKD) ?"
    rf"|[$¥])?(?:(?:{_SCALE})s?(?![a-z])(?: ?(?:of )?(?:{_BASE}))?|{_BASE}|%))(?=\)|$|[ ,;/])",
    re.IGNORECASE,
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_Y, _M, _D = r"(?P<y>(?:19|20)\d\d)", r"(?P<m>1[0-2]|0?[1-9])", r"(?P<d>3[01]|[12]\d|0?[1-9])"
_MM, _DD = r"(?P<m>1[0-2]|0[1-9])", r"(?P<d>3[01]|[12]\d|0[1-9])"
_TH = r"(?:st|nd|rd|th)?"
_NAME = (
    r"(?<![a-z])(?P<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_DATES = [
    re.compile(rf"(?<![\d?])(?<!\d\.){form}(?![\d?%]|\.\d)", re.IGNORECASE)
    for form in (
        rf"{_Y} ?[-/.年] ?{_M} ?[-/.月] ?{_D}(?: ?[日号])?",
        rf"{_Y}{_MM}{_DD}",
        rf"{_M}/{_D}/{_Y}",
        rf"{_D}[-/.]{_M}[-/.]{_Y}",
        rf"{_D}{_TH}[ ./-]?{_NAME}[ ,/-]*{_Y}",
        rf"{_NAME}[ /-]?{_D}{_TH}[, ./-]*{_Y}",
        rf"{_Y}[ ,./-]*{_NAME}[ /-]?{_D}",
        rf"{_M}[-.]{_D}[-.]{_Y}",
        rf"{_D}[ /-]?{_NAME}[ /-]?'?(?P<y>\d\d)",
        rf"{_NAME} ?{_D}(?:, ?'?| ?')(?P<y>\d\d)",
        rf"(?P<y>[012]\d)年{_M}月{_D}日?",
        rf"(?P<y>[012]\d)\.{_MM}\.{_DD}",
        rf"(?P<y>[012]\d)[-/]{_MM}[-/]{_DD}",
        rf"{_MM}/{_DD}/(?P<y>\d\d)",
        rf"{_DD}/{_MM}/(?P<y>\d\d)",
        rf"{_MM}[-/]{_Y}",
        rf"(?P<y>[012]\d)年{_M}月",
        rf"{_Y} ?[-/年] ?{_M}(?: ?月)?(?![-/])",
        rf"{_NAME}[ -]?(?:{_Y})",
        rf"{_NAME} ?'(?P<y>\d\d)",
        rf"{_M}月{_D}日?",
        rf"{_NAME}[ -]?{_D}",
        rf"{_D}[ -]?{_NAME}",
        rf"(?<![-/]){_M}[-/]{_D}(?![-/])",
        rf"^(?:{_M}月)$",
        rf"^{_NAME}$",
    )
]
_QUARTERS = {"一": 1, "二": 2, "三": 3, "四": 4}


class Amount(NamedTuple):
    number: float  # as it is printed
    decimals: int
    unit: str

    @property
    def value(self) -> float:
        return self.number * scale(self.unit)


class Written(NamedTuple):
    """A date, less whatever its writer left out."""

    year: int | None
    month: int
    day: int | None
    start: int
    end: int

    def first(self, year: int = 0) -> date:
        return date(self.year or year, self.month, self.day or 1)

    def last(self, year: int = 0) -> date:
        return self.first(year) if self.day else _month_end(self.year or year, self.month)


def amount(text: str) -> Amount | None:
    if not (match := _AMOUNT.fullmatch(text.strip())):
        return None
    digits = re.sub("[,¥$]", "", match[2])
    return Amount(float(digits) * (-1 if match[1] else 1), len(digits.partition(".")[2]), match[3] or "")


def scale(unit: str) -> float:
    found = re.search(rf"(?<![a-z])(?:{_SCALE})(?=s?(?![a-z]))", re.sub("cny|rmb|usd|hkd", " ", unit.lower()))
    return (_SCALES[found[0]] if found else 1) * (100 if re.search("手|lots", unit) else 1)


def stated_unit(text: str) -> str:
    """The unit that a heading or a note gives, as in 营业收入(亿元) or "Unit: CNY million"."""
    return match[1] if (match := _STATED_UNIT.search(text)) else ""


def dates(text: str) -> list[Written]:
    found: list[Written] = []
    for pattern in _DATES:
        for match in pattern.finditer(text):
            if any(each.start < match.end() and match.start() < each.end for each in found):
                continue
            parts = match.groupdict()
            month = int(parts["m"]) if parts["m"].isdigit() else _MONTHS.index(parts["m"][:3].lower()) + 1
            year = int(parts["y"]) + (2000 if len(parts["y"]) == 2 else 0) if parts.get("y") else None
            written = Written(year, month, int(parts["d"]) if parts.get("d") else None, *match.span())
            with suppress(ValueError):
                written.first(2000)
                found.append(written)
    return sorted(found, key=lambda each: each.start)


def period(text: str) -> tuple[date, date] | None:
    """The first and last day of a label that is a time and nothing else."""
    text = re.sub(r"\(.*\)", "", text).strip()
    plain = text.replace(" ", "").upper()
    if match := re.fullmatch(
        r"(?:[FC]Y)?((?:19|20)\d\d)(?:A|FY|年[度末报]?|年年[报度末]|年底|财年|年?全年)?|FY'?(\d\d)A?", plain
    ):
        year = int(match[1] or f"20{match[2]}")
        return date(year, 1, 1), date(year, 12, 31)
    year_in = re.search(r"(?:19|20)\d\d|^\d\d(?=[QH])|(?<=[QH]\d)'?\d\d$", plain)
    if year_in:
        year, rest = (
            2000 + int(year_in[0][-2:]) - 100 * (year_in[0][:2] == "19" and len(year_in[0]) == 4),
            plain.replace(year_in[0], "", 1).strip("年-/"),
        )
        if match := re.fullmatch(r"Q([1-4])|([1-4])Q|第?([一二三四1-4])季[度报]?", rest):
            word = match[1] or match[2] or match[3]
            quarter = _QUARTERS.get(word) or int(word)
            return date(year, 1 if rest.endswith("报") else 3 * quarter - 2, 1), _month_end(year, 3 * quarter)
        if rest in ("H1", "1H", "中报", "半年报", "上半年"):
            return date(year, 1, 1), date(year, 6, 30)
    found = dates(text)
    if len(found) == 1 and found[0].year and found[0].end - found[0].start >= len(text) - 1:
        return found[0].first(), found[0].last()
    return None


def _month_end(year: int, month: int) -> date:
    return date(year + month // 12, month % 12 + 1, 1) - timedelta(days=1)
