"""Reads when to buy and when to sell: "RSI低于30买入、高于70卖出", "buy when the close crosses above MA50".

Each indicator is first replaced by one private-use character, so that a small grammar can be written over the text.
"""

import re
from collections.abc import Iterator

from caiwen.catalog.indicators import IN_PRICE
from caiwen.catalog.model import Catalog
from caiwen.formula import LINES, Formula, parse, spelt
from caiwen.language.tags import Tag
from caiwen.language.technical.lines import Family, families, family_of, find_lines, is_line
from caiwen.market.rules import Rule

_FIRST_MARK = 0xE000
_LINE = "[\ue000-\ue0ff]"
_CLOSE = Formula("C")
_MOVES = r"(?:(?:go|goe|going|rise|rising|move|moving|climb|get|drop|dropping|fall|falling|dip|trade|close|stay)s? )?"
_RELATIONS = {
    "up": r"上穿|(?:向上)?(?:突破|升破)|涨破|涨过|站上|站回|(?:cross|break)(?:es|s|ing)? (?:back )?(?:above|over)",
    "down": r"下穿|(?:向下)?跌破|跌穿|跌回|下破|失守|(?:cross|break)(?:es|s|ing)? (?:back )?(?:below|under)",
    ">=": r">=|≥|不低于|大于等于",
    "<=": r"<=|≤|不高于|小于等于",
    ">": rf">|高于|大于|超过|{_MOVES}(?:back )?(?:above|over)|exceeds?|tops|(?:greater|higher|more) than",
    "<": rf"<|低于|小于|{_MOVES}(?:back )?(?:below|under)|(?:less|lower) than",
    "touch": r"触及|触碰|碰到|回到|touch(?:es)?|hits?|reach(?:es)?",
}
_STATES = {
    "golden": r"金叉|(?:golden|bullish) cross(?:over|es)?",
    "death": r"死叉|(?:death|dead|bearish) cross(?:over|es)?",
    "overbought": r"超买区?|overbought",
    "oversold": r"超卖区?|oversold",
    "red": r"红柱|翻红|转正|(?:turns? )?positive",
    "green": r"绿柱|翻绿|转负|(?:turns? )?negative",
}
_OPPOSITE = {"up": "down", "down": "up", ">": "<", "<": ">", ">=": "<=", "<=": ">="}
_RSI_ZONES = {"overbought": "RSI{} > 70", "oversold": "RSI{} < 30"}  # as in the classic strategy
_LIGHT = r"(?:\s|的|出现|形成|发生|进入|处于|重新|再次|\b(?:the|its|an?|each|every|is|has|makes|gives|shows)\b|'s)*+"
_PRICE = r"收盘价?|股价|价格|(?:(?:closing|share|stock) )?price|close(?!s)|stock|it\b"
_LEVEL = r"[0零][轴线]|zero(?: line)?|(?:-|负)?\d+(?:\.\d+)?%?(?![\d年月日天/-])"
_RELATION, _STATE = "|".join(_RELATIONS.values()), "|".join(_STATES.values())
_CONDITION = (
    rf"{_LIGHT}(?:(?P<subject>{_LINE}|{_PRICE})(?:\s*(?:[和与、/]|and)\s*(?P<second>{_LINE}))?)?{_LIGHT}"
    rf"(?:(?P<state>{_STATE})"
    rf"|(?:在|位于)?(?P<beside>{_LINE}|{_LEVEL})(?P<side>[之以][上下]|[上下]方)"
    rf"|(?P<relation>{_RELATION})(?:{_LIGHT}(?P<object>{_LINE}|{_LEVEL}|it\b))?"
    rf"|(?P<alone>{_LINE}))"
)
_ANY = re.sub(r"\?P<\w+>", "?:", _CONDITION)
_AND = r"\s*,?(?:并且|而且|同时|且|并|\band\b)"
_ALL = rf"(?P<all>{_ANY}(?:{_AND}{_ANY})*)"
_DEALS = {
    "buy": (
        r"买[入进]?|做多|[开建]仓|[进入]场|持[有股仓]"
        r"|\b(?:buy(?:s|ing)?|enter(?:ing)?|(?:go(?:ing)? )?long|hold(?:ing)?)\b"
    ),
    "sell": r"卖[出掉]?|[平清空]仓|[离出]场|\b(?:sell(?:s|ing)?|exit(?:ing)?|get out)\b",
}
_DEAL = rf"(?P<deal>{'|'.join(_DEALS.values())})"
_WHEN = r"\b(?:only )?(?:when(?:ever)?|if|once|while|as long as|on|at)\b"
_ORDERS = (
    (
        rf"{_DEAL}(?:(?P<kept>(?: (?!and\b|sell|exit)[^\s,;\ue000-\ue0ff]+){{0,7}}?) {_WHEN}"
        rf"|(?:条件|信号|规则)[是为:]|\s*:|(?= ))\s*{_ALL}"
    ),
    rf"(?:每?当|只要|在|{_WHEN})?{_ALL}(?:的时候|[时后就则即再便,\s]|全仓|全部)*{_DEAL}",
)
_OTHERWISE = re.compile(
    r"(?:否则|反之|其余时间)就?(?:卖出?|[空平清]仓|离场)?|(?:otherwise|else),? (?:sell|exit|(?:(?:stay|hold|be|go) )?"
    r"(?:in |to )?(?:cash|out|flat))|(?:(?:stay(?:ing)?|hold(?:ing)?) )?(?:sell|(?:in )?cash|out|flat) otherwise",
    re.IGNORECASE,
)
_FLAGS = re.IGNORECASE | re.ASCII

Operand = Formula | float


class _UnclearError(Exception):
    """The words stay in the question, which is then declined."""


def lift_rule(text: str, catalog: Catalog) -> tuple[Rule, str] | None:
    """The rule, and the text without it."""
    if not re.search(_DEAL, text, _FLAGS) or re.search(_LINE, text):
        return None
    masked, lines = _masked(text, catalog)
    for order in _ORDERS if lines else ():
        try:
            rule, rest = _Reader(lines).rule(masked, order)
        except _UnclearError:
            continue
        return rule, re.sub(_LINE, lambda mark: lines[mark[0]][0], rest)
    return None


def _masked(text: str, catalog: Catalog) -> tuple[str, dict[str, tuple[str, Tag]]]:
    """The text with a mark for each indicator, and each mark's words and tag."""
    text = re.sub(r"(?<![a-z])([kdj])(?= ?(?:[上下]穿|[<>]|[高低大小]于|cross))", r"\1值", text, flags=_FLAGS)
    text = re.sub(r"(?<=[上下]穿)([kd])线?(?![a-z值])", r"\1值", text, flags=_FLAGS)
    text = re.sub(r"(?<=破)(\d+[日天])的?新?([高低])点?", r"创\1新\2", text)
    text = re.sub(r"(?<=above |below )(?:the |its |a )?(?=\d+[ -]day (?:high|low))", "new ", text, flags=_FLAGS)
    masked, reached, lines = "", 0, dict[str, tuple[str, Tag]]()
    for start, end, _, made in sorted(find_lines(text, catalog), key=lambda found: (found[0], -found[1])):
        if start >= reached and is_line(made) and len(lines) < 0x100:
            lines[mark := chr(_FIRST_MARK + len(lines))] = text[start:end], made
            masked, reached = masked + text[reached:start] + mark, end
    return masked + text[reached:], lines


def _family(line: Operand | None) -> Family | None:
    name = line.name if isinstance(line, Formula) else ""
    return next((each for each in families().values() if name in (each.line, *each.parts)), None)


def _is_price(operand: Operand | None) -> bool:
    return isinstance(operand, Formula) and operand.name in ("C", *IN_PRICE) and operand.name != "ATR"


def _key(words: dict[str, str], written: str) -> str:
    return next(key for key, pattern in words.items() if re.fullmatch(pattern, written, _FLAGS))


class _Reader:
    """A condition may leave out what the one before it named."""

    def __init__(self, lines: dict[str, tuple[str, Tag]]) -> None:
        self.lines = lines
        self.before: list[Operand] = []
        self.outside: list[str] = []  # the marks of indicators that are named outside the rule

    def rule(self, masked: str, order: str) -> tuple[Rule, str]:
        masked, otherwise = _OTHERWISE.subn(" ", masked)
        found = list(re.finditer(order, masked, _FLAGS))
        deals = [_key(_DEALS, each["deal"]) for each in found]
        held = len(found) == 1 and re.search("持|hold|while|as long as", found[0][0], _FLAGS)
        if sorted(deals) != (["buy"] if otherwise or held else ["buy", "sell"]):
            raise _UnclearError
        rest = re.sub(order, lambda each: f" {each.groupdict().get('kept') or ''} ", masked, flags=_FLAGS)
        self.outside = re.findall(_LINE, rest)
        sides = {deal: self._all(each["all"], lasting=len(found) == 1) for deal, each in zip(deals, found, strict=True)}
        rule = Rule(sides["buy"], sides.get("sell"))
        for mark in self.outside:  # the RSI of "RSI策略，低于30买入" is the rule's own
            line = self._line(mark)
            kin = [each for each in rule.parts if _family(each) == _family(line)]
            if not kin or (self._has_periods(mark) and line.arguments not in [each.arguments for each in kin]):
                raise _UnclearError
            rest = rest.replace(mark, " ")
        return rule, rest

    def _all(self, text: str, *, lasting: bool) -> Formula:
        parts = [each for found in _conditions(text) for each in self._condition(found)]
        if lasting:  # "hold once it crosses above, otherwise cash" is about being above
            parts = [Formula(">", each.arguments) if each.name == "CROSS" else each for each in parts]
        return parts[0] if len(parts) == 1 else Formula("AND", tuple(parts))

    def _condition(self, found: re.Match[str]) -> Iterator[Formula]:
        extreme = self.lines.get(found["alone"] or found["object"] or "")
        if extreme and (line := parse(extreme[1].key)).is_signal:
            toward = _key(_RELATIONS, found["relation"]) if found["relation"] else "touch"
            fits = ("touch", "up", ">") if line.name == "NEW_HIGH" else ("touch", "down", "<")
            if found["subject"] in self.lines or toward not in fits:
                raise _UnclearError
            yield line
        elif found["state"]:
            yield self._state(_key(_STATES, found["state"]), [found[each] for each in ("subject", "second")])
        elif found["alone"]:  # "buy at the lower band"
            yield self._relation("touch", found["subject"], found["alone"])
        elif found["second"]:
            raise _UnclearError
        elif found["side"]:
            yield self._relation(">" if "上" in found["side"] else "<", found["subject"], found["beside"])
        else:
            inherits = found["relation"] in ("上穿", "下穿")
            subject = found["subject"] or ("it" if inherits else None)
            yield self._relation(_key(_RELATIONS, found["relation"]), subject, found["object"])

    def _state(self, state: str, marks: list[str | None]) -> Formula:
        said = [each for each in marks if each in self.lines] or ([] if self.before else self.outside)
        named: list[Operand] = [self._line(each) for each in said if each] or self.before
        family = _family(named[0]) if named else None
        if not family or not isinstance(line := named[0], Formula):
            raise _UnclearError
        periods = f"({', '.join(map(spelt, line.arguments))})"
        if state not in ("golden", "death"):
            if not (template := (_RSI_ZONES if family.name == "RSI" else family.signals).get(state)):
                raise _UnclearError
            self.before = [line]
            return parse(template.replace("{}", periods))
        if family.parts and family.pair:
            pair = [parse(each.replace("{}", periods)) for each in family.pair]
        else:
            pair = sorted(each for each in named if isinstance(each, Formula) and each.name == line.name)
        if len(set(pair)) != 2:
            raise _UnclearError
        self.before = list(pair)
        return Formula("CROSS", tuple(pair if state == "golden" else pair[::-1]))

    def _relation(self, relation: str, subject: str | None, other: str | None) -> Formula:
        right = self._object(other)
        left = self._subject(subject, right, bare=other is None)
        if not isinstance(left, Formula) or _is_price(left) != _is_price(right) or left == right:
            raise _UnclearError  # a price in money is no level for prices that are adjusted
        if other and other.endswith("%") and left.name != "BIAS":
            raise _UnclearError
        if isinstance(right, Formula) and not _is_price(right) and _family(left) != _family(right):
            raise _UnclearError
        origin, self.before = self.before[1:], [left, right]
        if relation == "touch":
            bands = {"BOLL_UPPER": ">=", "BOLL_LOWER": "<="}
            came = [bands[each.name] for each in origin if isinstance(each, Formula) and each.name in bands]
            bands |= {"BOLL": _OPPOSITE[came[0]]} if came else {}  # the middle is reached from the band before
            if not isinstance(right, Formula) or right.name not in bands:
                raise _UnclearError
            relation = bands[right.name]
        if left.name == "WR" and not isinstance(right, Formula) and right < 0:  # Western charts count down from 0
            relation, right = _OPPOSITE[relation], -right
        if relation in ("up", "down"):
            return Formula("CROSS", (left, right) if relation == "up" else (right, left))
        return Formula(relation, (left, right))

    def _object(self, written: str | None) -> Operand:
        if written is None or written.lower() == "it":
            if len(self.before) < 2:
                raise _UnclearError
            return self.before[1]
        if written in self.lines:
            line = self._line(written)
            if line.name in ("MA", "EMA", "BOLL") and family_of(self.lines[written][1]):  # which one?
                return next((each for each in self.before[1:] if _family(each) == _family(line)), None) or _unclear()
            return line
        number = re.search(r"-?[\d.]+", written.replace("负", "-"))
        return float(number[0]) if number else 0.0

    def _subject(self, written: str | None, right: Operand, *, bare: bool) -> Operand:
        if written and written in self.lines:
            line = self._line(written)
            wholes = {"MACD": Formula("DIF", line.arguments), "BOLL": _CLOSE}  # in 布林带跌破下轨, the price falls
            return wholes.get(line.name, line) if family_of(self.lines[written][1]) else line
        if written and written.lower() != "it":
            return _CLOSE
        if _is_price(right):
            return self.before[0] if (written or bare) and self.before and _is_price(self.before[0]) else _CLOSE
        if self.before:
            return self.before[0]
        return self._subject(self.outside[0], right, bare=bare) if len(self.outside) == 1 else _unclear()

    def _line(self, mark: str) -> Formula:
        """With no periods of its own, a line has those given for its family elsewhere. RSI's are the classic 14."""
        line = parse(self.lines[mark][1].key)
        if self._has_periods(mark):
            return line
        given = (parse(tag.key) for other, (_, tag) in self.lines.items() if self._has_periods(other))
        usual = (14.0,) if line.name == "RSI" else LINES[line.name]
        return Formula(line.name, next((each.arguments for each in given if _family(each) == _family(line)), usual))

    def _has_periods(self, mark: str) -> bool:
        return bool(re.search(r"[\d一二三四五六七八九十百年]", self.lines[mark][0]))


def _conditions(text: str) -> Iterator[re.Match[str]]:
    at, pattern = 0, re.compile(rf"{_CONDITION}(?:{_AND}|$)", _FLAGS)
    while at < len(text):
        if not (found := pattern.match(text, at)):
            raise _UnclearError
        yield found
        at = found.end()


def _unclear() -> Formula:
    raise _UnclearError
