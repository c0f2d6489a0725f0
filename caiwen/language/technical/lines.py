"""Finding indicators in a question: MA20, 20日均线, RSI(14), KDJ的J值, the upper Bollinger band."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from caiwen.catalog.indicators import priced_tables
from caiwen.catalog.model import Catalog, Meaning
from caiwen.errors import QueryError
from caiwen.formula import LINES, Formula, line
from caiwen.language.numbers import Number, to_int
from caiwen.language.tags import Tag
from caiwen.yaml_files import read_yaml

_COST = 1.025  # above a stored column's word, below the grammar's
_LISTED = 0.85  # below a time's, since 5日 alone is one
_N = r"(?:\d{1,4}|[一二三四五六七八九十百]{1,5})"
_DAYS = r"[ -]?(?:个交易日|日|天|days?|periods?)"
_LIST = rf"(?P<days>{_N}(?:(?:{_DAYS}|-)?\s*(?:[、/,和与及]|and)\s*(?:the )?{_N})*){_DAYS}[ -]?"
_NOT_A_PERIOD = r"(?<![\d月./近去前后续第一二三四五六七八九十-])(?<!last )(?<!past )"
# "MA 10" has a period, but in "MA 10 days ago" and "RSI 70" the number is something else.
_SPACED = (
    r"(?<=ma)(?<!day ma)(?<!day [es]ma) (?=\d{1,3}(?![\d/-]| ?(?:[个元块次周]|yuan|times|(?:trading )?days|sessions"
    r"|weeks|months|years|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))"
)
_PERIODS = rf"(?: ?\((?P<given>[\d., ]+)\)|(?:{_SPACED})?(?P<joined>\d{{1,3}})(?![\d年月日天%.以]))"
_SUFFIX = r"(?:指标|技术指标|数值|值|线| (?:indicator|index|line|value|reading)s?)*"
_RISK_FREE = (
    r"(?:无风险(?:利率|收益率)[按取为是用设 ]*|risk.free rate (?:of |is |at |= ?)?)(\d+(?:\.\d+)?) ?%"
    r"|(\d+(?:\.\d+)?) ?%(?:的无风险(?:利率|收益率)| risk.free rate)"
)
_VOLUME = r"(?:成交量|成交额|成交金额|交易量|量能|volume|turnover|value traded|amount)"


class Family(NamedTuple):
    """lines.yaml explains the fields."""

    name: str
    words: str
    line: str
    parts: dict[str, str] = {}  # noqa: RUF012 - a default of a tuple, never changed
    bare: bool = True
    before: str = ""
    shown: tuple[str, ...] = ()
    pair: tuple[str, ...] = ()
    signals: dict[str, str] = {}  # noqa: RUF012
    named: dict[str, int] = {}  # noqa: RUF012


@cache
def families() -> dict[str, Family]:
    listed = read_yaml(Path(__file__).with_name("lines.yaml"))
    return {name: Family(name, **fields) for name, fields in listed.items()}


def term_tag(text: str, formula: Formula, catalog: Catalog, family: str = "") -> Tag:
    """The tag's key is its formula. `family` is given where the words name no one line of the family."""
    meanings = tuple(Meaning("term", f"{table.id}.{formula}") for table in priced_tables(catalog))
    return Tag(text, "term", f"indicator:{family}", str(formula), meanings)


def is_line(tag: Tag) -> bool:
    return tag.has("term") and tag.detail.startswith("indicator:")


def family_of(tag: Tag) -> Family | None:
    return families().get(tag.detail.removeprefix("indicator:")) if is_line(tag) else None


def find_lines(text: str, catalog: Catalog) -> Iterator[tuple[int, int, float, Tag]]:
    """Each as (start, end, cost, tag). They may overlap."""
    lowered = "".join(each.lower()[0] for each in text)
    if not _any_word().search(lowered) or not priced_tables(catalog):
        return
    for match in re.finditer(r"[0零][轴线]|zero (?:line|axis)", lowered):
        yield *match.span(), _COST, Tag(match[0], "number", "axis", number=Number(0))
    for match in re.finditer(_RISK_FREE, lowered):
        rate = Number(float(match[1] or match[2]), percent=True)
        yield *match.span(), _LISTED, Tag(text[match.start() : match.end()], "risk_free", number=rate)
    for family, name, pattern in _patterns():
        for match in pattern.finditer(lowered):
            a_bar_chart = match[0] == "柱状图" and not re.search("macd|dif|dea", lowered)
            if not _is_of_volume(match) and not a_bar_chart:
                yield from _lines(family, name, match, text, catalog)


@cache
def _any_word() -> re.Pattern[str]:
    words = (word for each in families().values() for word in (each.words, *each.parts.values(), *each.named))
    return re.compile(rf"(?<![a-z])(?:{'|'.join(words)})(?![a-z])|[\d日天]线|[0零]轴|zero|无风险|risk.free")


@cache
def _patterns() -> list[tuple[Family, str, re.Pattern[str]]]:
    """Each with the line that it names, which is empty for a whole family."""
    found = []
    for family in families().values():
        whole = rf"{family.before}(?:{_NOT_A_PERIOD}{_LIST})?(?:{family.words})(?:指标)?{_PERIODS}?"
        forms = [("", whole)]
        forms += [(name, rf"(?:{whole}(?:的|'s)? ?)?(?:{words})") for name, words in family.parts.items()]
        forms += [("", f"(?P<named>{'|'.join(family.named)})")] if family.named else []
        found += [(family, name, re.compile(rf"(?<![a-z]){form}{_SUFFIX}(?![a-z])")) for name, form in forms]
    return found


def _is_of_volume(match: re.Match[str]) -> bool:
    """An average of volume is a stored column or nothing: it must not be read as one of price."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    return bool(
        re.search(rf"{_VOLUME}(?:的|指标|'s| )*$", before)
        or re.match(rf"\s*(?:\([^()]*|(?:of|for|in|on) (?:the |its )?(?:trading |transaction )?){_VOLUME}", after)
        or re.search(rf"(?:基于|按|考虑|based on|considering) ?(?:the |trading )*{_VOLUME}", match.string)
    )


def _lines(
    family: Family, part: str, match: re.Match[str], text: str, catalog: Catalog
) -> Iterator[tuple[int, int, float, Tag]]:
    said, (start, end), name = match.groupdict(), match.span(), part or family.line
    listed = list(re.finditer(_N, said.get("days") or ""))
    try:
        given = [float(each) for each in re.findall(r"[^, ]+", said.get("given") or said.get("joined") or "")]
        given = [family.named[said["named"]]] if said.get("named") else given
        if listed and not given and len(LINES[name]) in (1, 2):
            opening, ending = text[start : match.start("days")], text[match.end("days") : end]  # 5日和10日均线
            for each in listed:
                begin = match.start("days") + each.start()
                own = re.compile(rf"{_N}(?:{_DAYS})?").match(match.string, begin)
                begin = start if each is listed[0] else begin
                formula = line(name, to_int(each[0]) or 0)
                made = term_tag(
                    opening + each[0] + ending, formula, catalog, "" if part or not family.parts else family.name
                )
                yield (
                    begin,
                    own.end() if own and each is not listed[-1] else end,
                    _LISTED if each is not listed[-1] else _COST,
                    made,
                )
        elif not listed and (given or part or family.bare or not match[0].isascii() or " " in match[0]):
            whole = not part and (bool(family.parts) or not given)
            made = term_tag(text[start:end], line(name, *given), catalog, family.name if whole else "")
            yield start, end, _COST, made
    except (QueryError, ValueError):  # a period out of range, whose words are then declined by name
        return
