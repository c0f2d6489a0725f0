"""Lifts a backtest's own words out of a question: strategies, the lengths of averages, a fee."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.lexicon import Lexicon
from caiwen.catalog.words import normalise

_AND = r"\s*(?:[和与及、/,&-]|上穿|and|vs\.?)\s*"
_LINE = r"(?:[移动]*均线|移动平均线?|线|E?MA(?![a-z])|SMA|(?:exponential |simple )?moving[ -]averages?)"
_DAYS = r"(?:[日天]|[ -]?days?)"
_AVERAGES = re.compile(
    rf"(?<![\d年月/-])(\d{{1,3}}){_DAYS}?-?\s*{_LINE}?{_AND}(\d{{1,3}}){_DAYS}?\s*双?{_LINE}(?:交叉)?"
    rf"|(?<![a-z])[ES]?MA\s*\(?(\d{{1,3}}){_AND}(?:[ES]?MA\s*)?(\d{{1,3}})(?!\d)\)?(?:均线)?(?:交叉)?",
    re.IGNORECASE | re.ASCII,
)
_FEE = (
    r"(?:单边)?(?:(?:手续费|交易费|佣金)率?|费率|交易成本"
    r"|\b(?:trading |transaction )?(?:fee|commission|cost)s?(?: rate)?\b)"
)
_COUNT = r"\d+(?:\.\d+)?|[一二两三四五六七八九十点]+"
_RATE = (
    rf"(?:[百千万]分之|[千万])(?:{_COUNT})"
    r"|(?<![\d.])(?:\d*\.)?\d+\s*(?:%|‰|bps?\b|basis points?)|(?<![\d.])0(?:\.00\d*)?(?![\d.])"
)
_LINK = r"\s*(?:改成|改为|换成|设为|[为是按的:=]|of|at|is|to|were)?\s*"
_FEES = re.compile(rf"{_FEE}{_LINK}({_RATE})(?: per trade| a trade)?|({_RATE})\s*的?{_FEE}", re.IGNORECASE | re.ASCII)
_SCALES = {"百": 100, "%": 100, "千": 1_000, "‰": 1_000, "万": 10_000, "b": 10_000}


class Phrases(NamedTuple):
    strategies: list[str]
    cues: set[str]
    settings: dict[str, str]
    rest: str  # the question without them


def phrases_of(desk: Desk) -> Phrases:
    text, settings = normalise(desk.work.question), {}
    if len(fees := _FEES.findall(text)) == 1 and (rate := _rate("".join(fees[0]), desk)) is not None:
        settings["fee"], text = repr(rate), _FEES.sub(" ", text)
    crosses = [_cross(found) for found in _AVERAGES.finditer(text)]
    if any(re.search("[日天]|day", found[0]) for found in _AVERAGES.finditer(text)):
        settings["bar"] = "1d"
    names = [each for each in desk.work.tags if each.has("thing", "value")]
    keys, rest = _lexicon().lift(_AVERAGES.sub(" ", text), names)
    words = _words()
    settings |= dict(key.split("=") for key in keys if key in words["settings"])
    named = [key for key in keys if key in words["strategies"] and not (crosses and key.endswith("ma-cross"))]
    return Phrases(list(dict.fromkeys(crosses + named)), words["cues"].keys() & keys, settings, rest)


def _cross(found: re.Match[str]) -> str:
    lengths = [int(each) for each in found.groups() if each]
    fast, slow = lengths if "上穿" in found[0] else sorted(lengths)
    return f"{'ema' if re.search('ema|exponential', found[0].lower()) else 'ma'}-cross:{fast},{slow}"


def _rate(written: str, desk: Desk) -> float | None:
    scale = next((size for mark, size in _SCALES.items() if mark in written.lower()), 1)
    if digits := re.search(r"[\d.]+", written):
        return float(digits[0]) / scale
    spelt = desk.tags(f"百分之{written[1:].removeprefix('分之')}")
    return spelt[0].number.value / scale if len(spelt) == 1 and spelt[0].number else None


@cache
def _words() -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes())
    return words


@cache
def _lexicon() -> Lexicon:
    return Lexicon({key: patterns for section in _words().values() for key, patterns in section.items()})
