"""Joining lines and the words around them into signals: MACD即将金叉, 5日均线上穿20日均线, RSI oversold."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from caiwen.catalog.indicators import IN_PRICE, priced_tables
from caiwen.catalog.model import Catalog
from caiwen.formula import PRICES, Formula, parse, spelt
from caiwen.language.tags import Tag, first
from caiwen.language.technical.lines import Family, families, family_of, find_lines, is_line, term_tag

_LIGHT = ("filler", "be", "with", "whether", "not", "ever", "count", "when", "sum", "cross.near", "latest", "which")
_BREAKS = {"突破": "up", "跌破": "down"}
_MOVES = ("drop", "dropped", "fall", "fell", "dip", "dipped", "slip", "slipped", "rise", "rose", "move", "moved")
_SLOW_FIRST = (("DEA", "DIF"), ("D", "K"), ("D", "J"), ("K", "J"))
_CLOSE = Formula("C")

Operand = Formula | float


def with_signals(tags: list[Tag], catalog: Catalog, earlier: str = "") -> list[Tag]:
    """`earlier` is what was asked before, whose lines a bare 死叉 can mean."""
    tags = _untangled(tags, catalog)
    if not any(is_line(each) or _role(each)[0] in ("cross", "zone") or each.has("number.axis") for each in tags):
        return tags
    tags = _with_distances(_for_each_family(_with_sides(tags)), catalog)
    joiner = _Joiner(tags, catalog, earlier)
    for tag in tags:
        role, detail = _role(tag)
        if tag in joiner.tags and role == "cross" and detail not in ("near", "either"):
            joiner.cross(tag, detail)
        elif tag in joiner.tags and role == "zone":
            joiner.zone(tag, detail)
    joiner.sides()
    return joiner.tags


def spelt_out(tag: Tag, catalog: Catalog) -> list[Tag]:
    """The lines that charts show for a whole family."""
    family = family_of(tag)
    return [term_tag(tag.text, _filled(each, tag), catalog) for each in family.shown] if family else []


def _role(tag: Tag) -> tuple[str, str]:
    if tag.has("compare") and tag.text in _BREAKS:
        return "cross", _BREAKS[tag.text]
    return tag.role, tag.detail


def _untangled(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """CCI is a ticker only where nothing else could be asked about, and RSI(14) leaves no bracket behind."""
    kept: list[Tag] = []
    for tag in tags:
        others = [each for each in tags if each is not tag]
        if tag.has("thing") and tag.text.isalpha() and (first(others, "thing", "kind") or not first(others, "term")):
            lines = (made for start, end, _, made in find_lines(tag.text, catalog) if end - start == len(tag.text))
            tag = next(lines, tag)
        if not (tag.has("close") and kept and is_line(kept[-1]) and kept[-1].text.endswith(")")):
            kept.append(tag)
    return kept


def _with_sides(tags: list[Tag]) -> list[Tag]:
    """English splits some of these words ("a bullish MACD crossover"), and has others that are fillers elsewhere."""
    mood, cross = first(tags, "zone.bullish", "zone.bearish"), first(tags, "cross.either")
    if mood and cross:
        side = "golden" if mood.detail == "bullish" else "death"
        tags = [Tag(f"{side} cross", "cross", side) if each is cross else each for each in tags if each is not mood]
    kept: list[Tag] = []
    for tag in tags:
        before = kept[-1] if kept else None
        if before and tag.text.lower() == "under" and is_line(before):
            tag = Tag("below", "compare", "<")
        elif before and tag.text.lower() in ("its", "their") and before.has("compare", "cross", "distance"):
            continue  # "above its 20-day average" points at nothing said earlier
        elif before and tag.has("compare") and before.text.lower() in _MOVES and tag.text.lower() in ("above", "below"):
            kept.pop()
            tag = Tag(f"cross {tag.text}", "cross", "up" if tag.detail == ">" else "down")
        kept.append(tag)
    return kept


def _for_each_family(tags: list[Tag]) -> list[Tag]:
    """In MACD和KDJ金叉 and "oversold, going by RSI and KDJ", one word is said of them all."""
    words = [each for each in tags if each.has("zone", "cross.golden", "cross.death")]
    said = [each for each in tags if not each.has("filler")]
    joined = [
        each
        for one, joint, other in zip(said, said[1:], said[2:], strict=False)
        if joint.has("and", "or") and family_of(one) and family_of(other)
        for each in (one, other)
    ]
    if len(words) != 1 or not joined:
        return tags
    lines = list(dict.fromkeys(joined))
    between = tags[min(tags.index(lines[-1]), tags.index(words[0])) : max(map(tags.index, (lines[0], words[0])))]
    if first(between, "ask", "compare"):
        return tags  # "what are its MACD and KDJ, and is there a golden cross?"
    soon = first(tags, "cross.near")
    kept = [each for each in tags if each not in (words[0], soon)]
    signal = [each for each in (soon, words[0]) if each]
    return [made for each in kept for made in ([each, *map(replace, signal)] if each in lines else [each])]


def _with_distances(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """With no price named, 偏离20日均线多少 and "how far above its 20-day average" ask for the close's BIAS."""
    said = [each for each in tags if not each.has("filler")]
    for at, (word, line) in enumerate(pairwise(said)):
        unsaid = word.key == "偏离" and not first(said[:at][-1:], "term")
        if (word.has("distance") or unsaid) and is_line(line) and not family_of(line) and line.key.startswith("MA("):
            bias = Formula("BIAS", parse(line.key).arguments)
            percent = first(said[at:], "arithmetic.share")
            trading = [each for each in said if word.has("distance") and each.text.lower() in ("trading", "trade")]
            made = {line: term_tag(str(bias), bias, catalog)} | (
                {percent: Tag("多少", "ask")} if unsaid and percent else {}
            )
            dropped = [word, *trading, None if unsaid else percent]
            return [made.get(each, each) for each in tags if each not in dropped]
    return tags


def _filled(template: str, tag: Tag) -> Formula:
    periods = parse(tag.key).arguments
    return parse(template.replace("{}", f"({', '.join(map(spelt, periods))})"))


class _Joiner:
    def __init__(self, tags: list[Tag], catalog: Catalog, earlier: str) -> None:
        self.tags, self.catalog, self.earlier = list(tags), catalog, earlier
        self.recent: list[Tag] = []  # the lines of the last signal
        self.lent: list[Tag] = []  # lines that are asked for themselves, and only named again by a signal

    def cross(self, word: Tag, detail: str) -> None:
        golden = detail in ("golden", "death")
        left = self._beside(word, -1)
        right = self._same_line(left, word) or self._beside(word, 1)
        if golden:
            named = self._pair(left, -1) if left and not right else self._pair(right, 1) if right and not left else []
            named = named or [each for each in (left, right) if each] or self._recalled()
        elif right is None:
            return
        else:
            named = [each for each in (left, right) if each]
        operands = self._operands(named, golden=golden)
        if operands is None or (word.has("compare") and not all(map(self._is_drawn, operands))):
            return
        soon = self._next(word, -1, "cross.near") or (self._next(named[0], -1, "cross.near") if left else None)
        soon = soon or next((each for each in self.tags if each.has("cross.near") and not left), None)
        quick, slow = operands if detail in ("up", "golden") else operands[::-1]
        formula = Formula("NEAR_CROSS" if soon else "CROSS", (quick, slow))
        said = [*named[:1], soon, word, *named[1:]] if not golden or (left and right) else [*named, soon, word]
        self._put(word, said, formula, named)

    def zone(self, word: Tag, detail: str) -> None:
        line = self._beside(word, -1) or self._beside(word, 1) or next(iter(self._recalled()), None)
        family = self._family(line)
        if line and family and detail in family.signals:
            self._put(word, [line, word], _filled(family.signals[detail], line), [line])

    def sides(self) -> None:
        """MACD在零轴上方 is about both of its lines, and 在年线上方 about the close."""
        for word in [each for each in self.tags if each.has("side", "compare")]:
            level = self._beside(word, -1 if word.has("side") else 1)
            line = self._beside(level if word.has("side") and level else word, -1)
            if line is None and level and level.has("number.axis"):
                line = next(iter(self._recalled()), None)
            family = family_of(line) if line else None
            side = {">": "above", "<": "below"}.get(word.detail, "")
            if level and line and level.has("number.axis") and family and side in family.signals:
                said = [line, level, word] if word.has("side") else [line, word, level]
                self._put(word, said, _filled(family.signals[side], line), [line])
            elif level and is_line(level) and parse(level.key).name in IN_PRICE and not self._subject(word, level):
                said = [level, word] if word.has("side") else [word, level]
                self._put(word, said, Formula(word.detail, (_CLOSE, parse(level.key))), []) if side else None

    def _subject(self, word: Tag, level: Tag) -> Tag | None:
        start = min(self.tags.index(word), self.tags.index(level))
        before = [each for each in self.tags[:start] if not each.has(*_LIGHT, "time", "unit", "idle")]
        return first(before[-1:], "term", "formula", "part") or first(self.tags[start:], "mean")

    def _put(self, word: Tag, said: Sequence[Tag | None], formula: Formula, lines: list[Tag]) -> None:
        """Its text reads the same again, since follow-ups are made from it."""
        text = " ".join(each.text for each in said if each)
        self.tags[self.tags.index(word)] = replace(term_tag(text, formula, self.catalog), detail="signal")
        self.tags = [each for each in self.tags if each not in said or each in self.lent]
        self.recent = lines

    def _next(self, tag: Tag, step: int, *roles: str) -> Tag | None:
        """The nearest tag on one side that has one of the roles, with only light words between."""
        at = self.tags.index(tag) if tag in self.tags else -1
        for each in (self.tags[at + 1 :] if step > 0 else self.tags[:at][::-1]) if at >= 0 else ():
            if each.has(*roles):
                return each
            if not each.has(*_LIGHT) and not (step < 0 and each.has("time", "thing")):
                break
        return None

    def _beside(self, tag: Tag, step: int) -> Tag | None:
        other = self._next(tag, step, "term", "number")
        return other if other and self._operand(other) is not None else None

    def _same_line(self, line: Tag | None, word: Tag) -> Tag | None:
        """In "the 5-day average crossed above the 20-day", the second is an average too."""
        days = self._next(word, 1, "number", "time")
        length = re.fullmatch(r"(\d{1,3})[ -]?(?:日|天|days?)", days.text) if days else None
        if not (line and days and length and is_line(line) and len(parse(line.key).arguments) == 1 and int(length[1])):
            return None
        formula = Formula(parse(line.key).name, (float(length[1]),))
        self.tags[self.tags.index(days)] = made = term_tag(str(formula), formula, self.catalog)
        return made

    def _pair(self, line: Tag, step: int) -> list[Tag]:
        """As in 5日均线和20日均线金叉."""
        joint = self._next(line, step, "and", "comma")
        other = self._beside(joint, step) if joint else None
        if not (joint and other and is_line(other) and is_line(line)) or family_of(line) or family_of(other):
            return []
        self.tags.remove(joint)
        return [line, other][::step]

    def _recalled(self) -> list[Tag]:
        if self.recent:
            return self.recent
        if own := [each for each in self.tags if is_line(each)][-1:]:
            self.lent += own if first(self.tags[self.tags.index(own[0]) :], "comma", "stop") else []
            return own
        lines, reached = dict[str, Tag](), 0
        for start, end, _, made in sorted(find_lines(self.earlier, self.catalog), key=lambda at: (at[0], -at[1])):
            if start >= reached and is_line(made):
                lines[made.key], reached = made, end
        return list(lines.values())[-2:]

    def _operands(self, named: list[Tag], *, golden: bool) -> tuple[Operand, Operand] | None:
        family = self._family(named[0]) if named else None
        if len(named) == 1 and golden:
            if not (family and family.pair and (family_of(named[0]) or family.parts)):
                return None
            return _filled(family.pair[0], named[0]), _filled(family.pair[1], named[0])
        if any(family_of(each) and each.key.startswith(("MA(", "BOLL")) for each in named):
            return None  # which average, or which band?
        operands = [each for each in map(self._operand, named) if each is not None]
        if family and family.pair and family.parts and family_of(named[0]):
            operands[0] = _filled(family.pair[0], named[0])  # in MACD上穿零轴, it is DIF that crosses
        if len(operands) == 1 and self._is_drawn(operands[0]):
            operands.insert(0, _CLOSE)
        if len(operands) != 2 or not isinstance(operands[0], Formula):
            return None
        quick, slow = operands
        return (slow, quick) if golden and _is_slower(quick, slow) else (quick, slow)

    def _operand(self, tag: Tag) -> Operand | None:
        if is_line(tag):
            return parse(tag.key)
        if tag.number and tag.number.unit != "days":
            return tag.number.value
        meant = {each.target for each in tag.meanings if each.type == "term"}
        prices = [(part, term) for table in priced_tables(self.catalog) for part, term in table.prices.items()]
        parts = {part for part, term in prices if term.id in meant and part != "volume"}
        return next((Formula(name) for name, part in PRICES.items() if part in parts), None)

    def _is_drawn(self, operand: Operand) -> bool:
        """Whether it is a price, or a line over the candles."""
        return isinstance(operand, Formula) and operand.name in (*PRICES, *IN_PRICE)

    def _family(self, tag: Tag | None) -> Family | None:
        name = parse(tag.key).name if tag and is_line(tag) else ""
        return next((each for each in families().values() if name in (each.line, *each.parts)), None)


def _is_slower(one: Operand, other: Operand) -> bool:
    if not (isinstance(one, Formula) and isinstance(other, Formula)):
        return False
    return one.arguments > other.arguments if one.name == other.name else (one.name, other.name) in _SLOW_FIRST
