"""Lifts a backtest's own words out of a question: strategies, the lengths of averages, a fee."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from caiwen.agents.analyses.backtests.conditions import lift_rule
from caiwen.agents.analyses.backtests.lengths import lift_lengths, lift_parameters, name_of
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.lexicon import Lexicon
from caiwen.catalog.words import normalise
from caiwen.language.numbers import to_int
from caiwen.yaml_files import read_yaml

_FEE = (
    r"(?:单边)?(?:(?:手续费|交易费|佣金)率?|费率|交易成本"
    r"|\b(?:trading |transaction )?(?:fee|commission|cost)s?(?: rate)?\b)"
)
_COUNT = r"\d+(?:\.\d+)?|[一二两三四五六七八九十点]+"
_RATE = (
    rf"(?:[百千万]分之|[千万])(?:{_COUNT})"
    r"|(?<![\d.])(?:\d*\.)?\d+\s*(?:%|‰|bps?\b|basis points?)|(?<![\d.])0(?:\.00\d*)?(?![\d.])"
)
_LINK = r"\s*(?:改成|改为|换成|设为|设成|[调降提]高?[到成为]|[为是按的:=]|of|at|is|to|were|was)?\s*"
_EACH = r"(?: (?:per|a|each) (?:trade|side|way))?"
_FEES = re.compile(
    rf"{_FEE}{_LINK}({_RATE})(?:计?算|计)?{_EACH}|({_RATE})\s*(?:的|in )?{_FEE}{_EACH}", re.IGNORECASE | re.ASCII
)
_SCALES = {"百": 100, "%": 100, "千": 1_000, "‰": 1_000, "万": 10_000, "b": 10_000}

_TAKING = re.compile(r"^拿(?=.+(?:试|测|跑))")  # 拿某只股票试试 does not hold it
_IN_DAYS = re.compile(r"\d(?:[日天]|[ -]?day)", re.IGNORECASE)
_CAPITAL = r"(?:初始|起始|启动)?(?:本金|资金)|(?:(?:starting|initial) )?(?:capital|investment)"
_MULTIPLE = r"[万亿w]|k\b| ?million| ?thousand"
_UNIT = r"[美港]元|港币|元|块钱?|人民币| ?(?:yuan|rmb|cny|usd|hkd|dollars)\b"
_MONEY = re.compile(
    rf"(?P<lead>(?:{_CAPITAL}|start(?:ing|ed)? with){_LINK})?(?P<sign>(?:HK|US)?[$¥]|(?:RMB|CNY|USD|HKD) ?)?"
    rf"(?<![\d.])(?P<number>\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,12}}(?:\.\d+)?|[一二两三四五六七八九十百千]+)(?![\d年])"
    rf"(?(lead)|(?(sign)|(?:(?<=,\d\d\d)|(?={_MULTIPLE}|{_UNIT}))))(?P<multiple>{_MULTIPLE})?+(?P<unit>{_UNIT})?+"
    rf"(?P<tail>\s*(?:的|of )?(?:{_CAPITAL}))?(?! ?(?:[股手份张]|share|lot|unit))",
    re.IGNORECASE | re.ASCII,
)
_PRICED = re.compile(r"(?:以|价格?|[到于破]|\b(?:at|above|below|price(?: of)?))\s*$", re.IGNORECASE)
_MULTIPLES = {"k": 1e3, "thousand": 1e3, "万": 1e4, "w": 1e4, "million": 1e6, "亿": 1e8}
_LEAST_SUM = 1_000  # less is likelier the price of a share


class Phrases(NamedTuple):
    strategies: list[str]
    cues: set[str]
    settings: dict[str, str]
    rest: str  # the question without them
    lengths: str  # for the strategy in play, as in "10,30"


def phrases_of(desk: Desk) -> Phrases:
    text, settings = normalise(desk.work.question), {}
    if len(fees := _FEES.findall(text)) == 1 and (rate := _rate("".join(fees[0]), desk)) is not None:
        settings["fee"], text = repr(rate), _FEES.sub(" ", text)
    if len(sums := list(_MONEY.finditer(text))) == 1 and (money := _money(sums[0])):
        settings["money"], text = money, _MONEY.sub(" ", text)
    whole = text = _TAKING.sub(" ", text)
    rule, text = lift_rule(text, desk.catalog) or (None, text)
    tuned, text = lift_lengths(text)
    if len(_IN_DAYS.findall(whole)) > len(_IN_DAYS.findall(text)):
        settings["bar"] = "1d"
    lengths, text = lift_parameters(text)
    names = [each for each in desk.work.tags if each.has("thing", "value")]
    keys, rest = _lexicon().lift(text, names)
    words = _words()
    settings |= dict(key.split("=") for key in keys if key in words["settings"])
    given = [name_of(rule), *tuned] if rule else tuned
    covered = {each.partition(":")[0].replace("ema-", "ma-") for each in given}
    named = [key for key in keys if key in words["strategies"] and key.replace("ema-", "ma-") not in covered]
    cues = (words["cues"].keys() & _from_our_side(keys)) | ({"own"} if rule else set())
    if "money" in settings and ("stake" in cues or sums[0]["lead"] or sums[0]["tail"]):
        cues.add("invest")  # neither 投资收益 nor 赚了100万 is a sum put in
    return Phrases(list(dict.fromkeys(given + named)), cues, settings, rest, lengths)


def _from_our_side(keys: list[str]) -> list[str]:
    """To ask "did holding beat it?" is to ask whether it trailed."""
    said = [each for each in keys if each in ("hold", "beat", "trail", "compare")]
    swapped = {"beat": "trail", "trail": "beat"} if said[:1] == ["hold"] and "compare" not in said else {}
    return [swapped.get(each, each) for each in keys]


def _money(found: re.Match[str]) -> str | None:
    """A sum to start with, and its currency as written. One after "at" is a price."""
    number = found["number"].replace(",", "")
    amount = float(number) if number[0].isdigit() else to_int(number) or 0
    amount *= _MULTIPLES.get((found["multiple"] or "").strip().lower(), 1)
    if amount < _LEAST_SUM or (_PRICED.search(found.string[: found.start()]) and not found["tail"]):
        return None
    return f"{amount}|{found['sign'] or ''}|{found['unit'] or ''}"


def _rate(written: str, desk: Desk) -> float | None:
    scale = next((size for mark, size in _SCALES.items() if mark in written.lower()), 1)
    if digits := re.search(r"[\d.]+", written):
        return float(digits[0]) / scale
    spelt = desk.tags(f"百分之{written[1:].removeprefix('分之')}")
    return spelt[0].number.value / scale if len(spelt) == 1 and spelt[0].number else None


@cache
def _words() -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = read_yaml(Path(__file__).with_name("words.yaml"))
    return words


@cache
def _lexicon() -> Lexicon:
    return Lexicon({key: patterns for section in _words().values() for key, patterns in section.items()})
