"""A trader's own rule: one formula on which to buy, and one on which to sell."""

import re
from typing import NamedTuple

from caiwen.catalog.words import Label
from caiwen.errors import QueryError
from caiwen.formula import LINES, Formula, parse, spelt

_WRITTEN = re.compile(r"buy (.+?)(?:; sell (.+))?")
_PHRASES = {
    "C": Label("收盘价", "the close"),
    "BOLL_UPPER": Label("BOLL({},{})上轨", "the upper band of BOLL({},{})"),
    "BOLL": Label("BOLL({},{})中轨", "the middle of BOLL({},{})"),
    "BOLL_LOWER": Label("BOLL({},{})下轨", "the lower band of BOLL({},{})"),
    "CROSS": Label("{}上穿{}", "{} crosses above {}"),
    "UNDER": Label("{}下穿{}", "{} crosses below {}"),
    ">": Label("{}高于{}", "{} is above {}"),
    "<": Label("{}低于{}", "{} is below {}"),
    ">=": Label("{}不低于{}", "{} is at or above {}"),
    "<=": Label("{}不高于{}", "{} is at or below {}"),
    "NEW_HIGH": Label("收盘价创{}期新高", "the close is a {}-bar high"),
    "NEW_LOW": Label("收盘价创{}期新低", "the close is a {}-bar low"),
}


class Rule(NamedTuple):
    buy: Formula
    sell: Formula | None  # with none, it is held for as long as `buy` is true

    def __str__(self) -> str:
        return f"buy {self.buy}" + (f"; sell {self.sell}" if self.sell else "")

    @property
    def parts(self) -> list[Formula]:
        return [each for side in (self.buy, self.sell) if side for each in side.walk()]

    @property
    def longest(self) -> int:
        """The most bars that any of its lines spans."""
        periods = (period for each in self.parts if each.name in LINES for period in each.arguments)
        return int(max((each for each in periods if not isinstance(each, Formula)), default=1))

    @property
    def worded(self) -> Label:
        buy = _worded(self.buy)
        if not self.sell:
            return Label(f"{buy.zh}时持有", f"holds while {buy.en}")
        sell = _worded(self.sell)
        return Label(f"{buy.zh}时买入，{sell.zh}时卖出", f"buys when {buy.en}, and sells when {sell.en}")


def rule_called(name: str) -> Rule | None:
    """Reads what `str` wrote. RETURN is refused, since it can look ahead."""
    if not (found := _WRITTEN.fullmatch(name)):
        return None
    try:
        rule = Rule(parse(found[1]), parse(found[2]) if found[2] else None)
    except QueryError:
        return None
    signals = all(side.is_signal for side in rule if side)
    return rule if signals and not any(each.name == "RETURN" for each in rule.parts) else None


def _worded(part: Formula | float) -> Label:
    if not isinstance(part, Formula) or part.name not in (*_PHRASES, "AND"):
        return Label(spelt(part), spelt(part))
    name, arguments = part
    if name == "CROSS" and _is_level(*arguments):
        name, arguments = "UNDER", arguments[::-1]
    chinese, english = ([_worded(each)(language) for each in arguments] for language in ("zh", "en"))
    if name == "AND":
        return Label("且".join(chinese), " and ".join(english))
    return Label(_PHRASES[name].zh.format(*chinese), _PHRASES[name].en.format(*english))


def _is_level(one: Formula | float, other: Formula | float) -> bool:
    """Whether `one` is the slower, which people speak of as being crossed."""
    if not (isinstance(one, Formula) and isinstance(other, Formula)):
        return isinstance(other, Formula)
    return other.name == "C" or one.name in ("DEA", "D") or (one.name == other.name and one > other)
