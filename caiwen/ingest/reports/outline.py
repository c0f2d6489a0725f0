"""The headings above a line. Reports nest their numberings in any order, so depth is told from the sequence."""

import re
from typing import NamedTuple

STATEMENT = "(?:合并|母公司)(?:资产负债|利润|现金流量|(?:所有者|股东)权益变动)表"

_DEEPEST = 8
_DIGITS = "一二三四五六七八九"
_NUMERAL = f"([{_DIGITS}十]{{1,3}})"
_CHAPTER, _STATEMENT = 0, 1
_STYLES = [
    re.compile(pattern)
    for pattern in (
        rf"第{_NUMERAL}[节章]|(?:PART|Part|ITEM|Item|Section) [\dIVX]+[A-C]?\b",
        rf"(?:\d ?[、.] ?)?{STATEMENT}$",
        rf"{_NUMERAL} ?、",
        rf"[(（]{_NUMERAL}[)）]",
        r"(\d{1,2}) ?(?:、|[.．](?!\d))",
        r"\((\d{1,2})\)\.",
        r"[(（](\d{1,2})[)）]",
        r"(\d{1,2})[)）]",
    )
]


class Heading(NamedTuple):
    style: int  # below zero for Markdown's, the outermost lowest
    number: int
    title: str


def heading_of(text: str) -> Heading | None:
    if marks := re.match(r"(#{1,6}) ", text):
        return Heading(len(marks[1]) - 7, 0, text[marks.end() :])
    for style, pattern in enumerate(_STYLES):
        if (found := pattern.match(text)) and not re.match(r"[/=+*×-]", text[found.end() :]):  # (2)/(1) is a column
            return Heading(style, _number(found[1]) if found.lastindex else 0, text)
    return None


def under(above: list[Heading], new: Heading) -> list[Heading] | None:
    """The headings that stand over a new one. None if it is only a numbered item of a financial statement."""
    if new.style <= _CHAPTER:
        return [each for each in above if each.style < new.style]
    statement = next((at for at, each in enumerate(above) if each.style == _STATEMENT), None)
    if new.style == _STATEMENT:
        return above[:statement]
    if statement is not None and not re.search("基本情况|附注|编制基础|调整|说明", new.title):
        return None
    for gap in (1, 2, 3):  # a heading may have been missed, or left out
        for at in reversed(range(len(above))):
            if above[at][:2] == (new.style, new.number - gap):
                return above[:at]
    if statement is not None:
        return above[:statement]
    return above[: -1 if above and above[-1].style == new.style and new.number > 1 else _DEEPEST - 1]


def _number(written: str) -> int:
    if written.isdigit():
        return int(written)
    tens, ten, ones = written.rpartition("十")
    return (10 * (_DIGITS.find(tens) + 1) if ten else 0) + (_DIGITS.find(ones) + 1 if ones else 0)
