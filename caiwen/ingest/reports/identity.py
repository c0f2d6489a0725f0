"""Whose document it is, of which year and of what kind: from the file's name, its first pages, or the options."""

import re
from dataclasses import dataclass, fields

from caiwen.catalog.words import Label, normalise

# The first that fits is taken.
KINDS = {
    "summary": (r"(?:年度报告|年报)摘要", Label("年度报告摘要", "annual report summary")),
    "half": (
        r"半年度?报|中期报告|中报|interim report|(?:half|semi).?(?:year|annual)",
        Label("半年度报告", "interim report"),
    ),
    "q1": (r"一季度?报|first.quarter(?:ly)? report|q1.report", Label("第一季度报告", "first-quarter report")),
    "q3": (r"三季度?报|third.quarter(?:ly)? report|q3.report", Label("第三季度报告", "third-quarter report")),
    "annual": (r"年度报告|年报|annual.?report|\b10-k\b", Label("年度报告", "annual report")),
    "prospectus": (r"招股(?:说明|意向)?书|募集说明书|prospectus", Label("招股说明书", "prospectus")),
    "announcement": (r"公告|announcement", Label("公告", "announcement")),
}
PERIODIC = ("summary", "half", "q1", "q3", "annual")

_COVER = 15  # lines
_YEAR = r"(?<![\da-z])(?:fy)?((?:19|20)\d\d)(?![\da-z])"
_DATE = r"(?<!\d)((?:19|20)\d\d)(?:[-_./]\d\d?[-_./]\d\d?|[01]\d[0-3]\d|年\d\d?月(?:\d\d?日)?)(?!\d)"
_CODE = r"(?:00|30|60|68|43|83|87|92)\d{4}"
_COMPANY = r"[一-鿿A-Za-z()]{2,30}?(?:股份有限公司|有限责任公司|有限公司)"
_ENGLISH_COMPANY = r"(?:[A-Z][\w&'-]*,? ){1,6}(?:Co\.,? ?Ltd|Inc|Corp(?:oration)?|Limited|Ltd|plc|PLC|LLC)\b"
_LABELLED = re.compile(r"(?:[AH] ?股)?(?:股票|证券|公司)(?:代码|简称)|(?i:stock code|ticker)")
_FOREIGN_NAME = re.compile(
    r"^(?:公司的?)?[外英]文(?:名称|简称)(?:缩写)?(?:\(如有\))?[ :]*([A-Za-z][A-Za-z &.,()'-]{2,80})$", re.MULTILINE
)
_SHORT = r"(?:\*?ST)?[A-Z]{0,4}[一-鿿]{2,8}?[AB]?"
_DIGITS = str.maketrans("〇○零一二三四五六七八九", "000123456789")


@dataclass(frozen=True)
class Identity:
    code: str | None = None
    name: str | None = None
    full_name: str | None = None
    year: int | None = None
    kind: str | None = None
    other_names: str | None = None  # in English, with | between them

    def filled(self, other: "Identity") -> "Identity":
        """With its gaps filled from a weaker source, whose names count only if it is about the same company."""
        if self.code and other.code and self.code != other.code:
            other = Identity(year=other.year, kind=other.kind)
        return Identity(*(getattr(self, each.name) or getattr(other, each.name) for each in fields(self)))


def from_name(stem: str) -> Identity:
    stem = normalise(stem)
    kind = _kind(stem)
    code = _first(rf"(?i)(?<![\da-z])(?:s[hz]|bj)?({_CODE})(?![\da-z])", stem)
    undated = re.sub(_DATE, " ", stem)
    year = _first(_YEAR, undated.lower()) or (None if kind in PERIODIC else _first(_DATE, stem))
    parts = re.split(r"[\s_:\d.-]+|关于", undated.partition("关于")[0])
    full_name = next((found for part in parts if (found := _first(f"^({_COMPANY})", part))), None)
    titles = "|".join(pattern for pattern, _ in KINDS.values())
    names = (re.sub(rf"(?:第?[一三]季|{titles}|首次公开).*", "", part) for part in parts)
    name = next(
        (each for each in names if re.fullmatch(_SHORT, each) and not re.search("^年|公司|[全正]文", each)), None
    )
    # Any Chinese word could pass for a name, so the file must be named as reports are.
    named = code or kind in (*PERIODIC, "prospectus") or ":" in stem
    return Identity(code, name if named else None, full_name, int(year) if year else None, kind)


def from_opening(opening: list[str]) -> Identity:
    lines = [normalise(line).replace("|", " ") for line in opening]
    cover = [re.sub(r"(?<=[一-鿿\d]) +(?=[一-鿿])|(?<=[一-鿿]) +(?=\d)", "", line) for line in lines[:_COVER]]
    titles = [line for line in cover if not re.search("[。,，]", line) or line.isascii() and len(line) < 80]
    labelled = "\n".join(line for line in lines if _LABELLED.match(line))
    kind = next(filter(None, (_kind(line) for line in titles if not _LABELLED.match(line))), None)
    names = (_first(f"^({_COMPANY})", line) or _first(f"^({_ENGLISH_COMPANY})", line) for line in titles)
    return Identity(
        _first(rf"(?:代码|(?i:code|ticker))[\s:]*({_CODE})(?!\d)", labelled),
        _first(rf"简称[\s:]*(?!股票|变更)({_SHORT})(?=\s|$|股票代码|证券代码|公告编号)", labelled),
        next(filter(None, names), None),
        _year(titles, kind),
        kind,
        "|".join(dict.fromkeys(each.strip() for each in _FOREIGN_NAME.findall("\n".join(lines)))) or None,
    )


def _year(titles: list[str], kind: str | None) -> int | None:
    """A periodic report's year is in its title; the date on its cover is in the year after."""
    titles = [
        re.sub(r"二[〇○零][〇○零一二三四五六七八九]{2}", lambda year: year[0].translate(_DIGITS), each)
        for each in titles
    ]
    if kind in PERIODIC:
        undated = [re.sub(_DATE, " ", line).lower() for line in titles]
        titled = [line for line in undated if _kind(line) == kind or re.fullmatch(r"\d{4}年?度?|.*year ended.*", line)]
        year = _first(_YEAR, "\n".join(titled))
    else:
        year = _first(r"公告编号:?\s*临?((?:19|20)\d\d)", "\n".join(titles))
        year = year or (_first(_DATE, "\n".join(titles)) if kind else _first(_YEAR, "\n".join(titles[:1]).lower()))
    return int(year) if year else None


def _kind(title: str) -> str | None:
    if re.search("关于.*公告", title):  # a notice about the annual report is not that report
        return "announcement"
    return next((kind for kind, (pattern, _) in KINDS.items() if re.search(pattern, title.lower())), None)


def _first(pattern: str, text: str) -> str | None:
    found = re.search(pattern, text)
    return found[1] if found else None
