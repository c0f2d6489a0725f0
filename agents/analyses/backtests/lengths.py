"""Lifts strategies that are given lengths of their own: MACD(5,10,3), a 55-day Donchian, 5日和20日均线."""

import re

from caiwen.formula import Formula
from caiwen.market.rules import Rule

_AND = r"\s*(?:[和与及、/,&-]|上穿|and|vs\.?)\s*"
_LINE = r"(?:[移动]*均线|移动平均线?|线|E?MA(?![a-z])|SMA|(?:exponential |simple )?moving[ -]averages?|golden cross)"
_DAYS = r"(?:[日天]|[ -]?days?)"
_FLAGS = re.IGNORECASE | re.ASCII
_ALONE = r"(?<![\d年月/.-])(?<![近去])"
_AVERAGES = re.compile(
    rf"(?<![\d月/-])(\d{{1,3}}){_DAYS}?-?\s*{_LINE}?(?:{_AND}|(?<=[日天线]))(\d{{1,3}}){_DAYS}?\s*双?{_LINE}(?:交叉)?"
    rf"|(?:(?<![a-z])[ES]?MA|双?均线(?:交叉)?(?:策略)?"
    rf"|(?:moving[ -]average|golden)(?: cross(?:over)?)?(?= ?\(|\s+\d| strategy))(?: strategy(?= ?\())?"
    rf"\s*\(?(\d{{1,3}}){_DAYS}?{_AND}"
    rf"(?:[ES]?MA\s*)?(\d{{1,3}})(?![\d月]){_DAYS}?\)?(?:均线)?(?:交叉)?",
    _FLAGS,
)
_NAMES = {
    "macd": "macd",
    "kdj": "kdj?",
    "momentum": "动量|momentum",
    "obv": "obv",
    "donchian": (
        "唐(?:奇安|安奇)(?:通道)?(?:突破)?|(?:通道)?突破(?=策略)"
        "|(?:donchian(?: channel)?(?: breakout)?|(?:channel )?breakout)"
    ),
    "keltner": "肯特纳(?:通道)?(?:突破)?|keltner(?: channel)?(?: breakout)?",
    "cci": "cci",
    "rsi": "rsi",
    "stochastic": "随机指标|stochastics?(?: oscillator)?",
    "williams-r": "威廉指标|wr|williams(?: ?%?r)?",
    "bollinger": "布林[带线]?(?:通道)?|boll(?:inger)?(?: bands?)?",
    "ma": "(?:移动)?均线|s?ma|(?:simple )?moving[ -]average",
    "ema": "ema|exponential moving[ -]average",
}
_NUMBER = r"\d{1,3}(?:\.\d)?"
_LIST = rf"{_NUMBER}(?:\s?[,/、]\s?{_NUMBER})*"
_NO_DATE = r"(?![\d年月日天万千%元/-]|[.,]\d|个| (?:day|week|month|year|bp|basis))"
_GIVEN = {
    key: re.compile(
        rf"{_ALONE}(?<!last )(?<!past )({_LIST}){_DAYS}[ 的]?(?:{words})(?![a-z(])"
        rf"|(?<![a-z])(?:{words})(?:指标|策略)?"
        rf"(?: ?\((?:参数)?({_LIST}){_DAYS}?\)|(?:,?参数[为是用取]?| )?({_LIST}){_NO_DATE})",
        _FLAGS,
    )
    for key, words in _NAMES.items()
}
_PARAMETERS = re.compile(
    rf"(?:参数|周期|parameters?|periods?|lengths?|\b(?:use|try)(?= \d+[/,]\d))"
    rf"\s*(?:改成|改为|换成|设为|[为是用:]|to|of)?\s*\(?({_LIST}){_DAYS}?\)?{_NO_DATE}",
    _FLAGS,
)


def lift_lengths(text: str) -> tuple[list[str], str]:
    """Their names, as on the command line, and the text without them."""
    names = [_cross(found) for found in _AVERAGES.finditer(text)]
    text = re.sub(r"(唐奇安|肯特纳|布林)(\d+[日天])", r" \2\1", _AVERAGES.sub(_its_cue, text))
    for key, pattern in reversed(_GIVEN.items()):
        for found in pattern.finditer(text):
            numbers = _numbers("".join(found.groups("")))
            names.append(f"{key}-cross:1,{numbers}" if key in ("ma", "ema") else f"{key}:{numbers}")
        text = pattern.sub(_its_cue, text)
    return names, text


def lift_parameters(text: str) -> tuple[str, str]:
    """The numbers of "参数改成10,30", which are for whichever strategy is in play."""
    found = _PARAMETERS.search(text)
    return (_numbers(found[1]), text.replace(found[0], " ")) if found else ("", text)


def name_of(rule: Rule) -> str:
    """To buy at a cross and sell at the cross back is a classic strategy, if it has those lines."""
    lines = [each for each in rule.buy.arguments if isinstance(each, Formula)]
    if rule.buy.name == "CROSS" and len(lines) == 2 and rule.sell == Formula("CROSS", rule.buy.arguments[::-1]):
        quick, slow = lines
        first, second = (",".join(f"{period:g}" for period in each.arguments) for each in lines)
        if (family := {("DIF", "DEA"): "macd", ("K", "D"): "kdj"}.get((quick.name, slow.name))) and first == second:
            return f"{family}:{first}"
        if quick.name == slow.name and quick.name in ("MA", "EMA") and quick < slow:
            return f"{quick.name.lower()}-cross:{first},{second}"
    return str(rule)


def with_lengths(name: str, lengths: str) -> str:
    """RSI's length and its two levels are changed apart."""
    family, _, before = name.partition(":")
    had, given = before.split(",") if before else [], lengths.split(",")
    if family == "rsi" and len(given) == 1 and len(had) > 1:
        given += had[-2:]
    elif family == "rsi" and len(given) == 2 and len(had) % 2:
        given.insert(0, had[0])
    return f"{family}:{','.join(given)}"


def _its_cue(found: re.Match[str]) -> str:
    return " strategy " if re.search("策略|strategy", found[0], _FLAGS) else " "


def _numbers(written: str) -> str:
    return ",".join(re.findall(r"[\d.]+", written))


def _cross(found: re.Match[str]) -> str:
    lengths = [int(each) for each in found.groups() if each]
    fast, slow = lengths if "上穿" in found[0] else sorted(lengths)
    return f"{'ema' if re.search('ema|exponential', found[0].lower()) else 'ma'}-cross:{fast},{slow}"
