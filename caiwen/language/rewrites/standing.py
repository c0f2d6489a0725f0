"""Whether a figure is high for its industry: the thing's rank there, and the figure against the median."""

from itertools import pairwise

from caiwen.catalog.model import Catalog
from caiwen.language.clauses import Clause, is_version
from caiwen.language.rewrites.rewriter import Rewriter
from caiwen.language.senses import surest
from caiwen.language.tags import Tag, first, terms_named, without

_HIGH = ("高不高", "大不大", "多不多", "high")
_LOW = ("低不低", "low")
_NEUTRAL = ("怎么样", "如何", "咋样", "什么", "how")
_BESIDE = ("ask.", "be", "with", "and", "comma", "than", "among", "whether", "refer.it", "refer.this", "more")


def judges_the_last_figure(tags: list[Tag], catalog: Catalog) -> bool:
    """As in 在同行里算高吗, which names no measure."""
    groups = [each for each in tags if each.has("peers") or any(term.refers for term in terms_named(each, catalog))]
    judging = [each for each in tags if each.text.lower() in (*_HIGH, *_LOW) or each.has("more")]
    rest = without(tags, *groups, *judging)
    return bool(groups and judging) and all(each.has("filler", *_BESIDE, "refer.measure", "time") for each in rest)


class Standing(Rewriter):
    def in_its_industry(self) -> list[Clause] | None:
        tags, main = self.tags, next(iter(self.catalog.kinds.values()))
        if not main.peers:
            return None
        industry = self.catalog.term(main.peers).refers
        groups = [
            each for each in tags if each.has("peers") or any(one.refers == industry for one in self._terms(each))
        ]
        named = [each for each in tags if each.has("thing") and each.meanings[0].target == industry]
        judging = [each for each in tags if each.text.lower() in (*_HIGH, *_LOW, *_NEUTRAL) or each.has("more")]
        measures = self._measures(without(tags, *judging))
        subject = [each for each in without(tags, *named) if each.has("thing")]
        in_hand = self.context.latest(main.id)
        if not (groups or named) or not judging or len(measures) != 1 or len(named) > 1:
            return None
        if len(subject) != 1 and (subject or not in_hand or not in_hand.single):
            return None
        if any(main.id not in {one.target for one in surest(each)} for each in subject):
            return None  # one industry is set against another
        if any(word.has("refer.this") and noun in groups for word, noun in pairwise(tags)) and named:
            return None
        placed = first(tags, "than", "among", "peers") or any(each.text.lower() in ("high", "low") for each in judging)
        framing = [each for each in tags if each.has("time") or is_version(each, self.catalog)]
        rest = without(tags, *groups, *named, *judging, *measures, *subject, *framing)
        if not placed or not all(each.has(*_BESIDE) for each in rest) or any(each.key == "多少" for each in rest):
            return None
        low = any(each.text.lower() in _LOW or each.has("more.<") for each in judging)
        figure = [*(subject or [Tag("它", "refer", "it")]), *framing, *measures]
        peers = named or [Tag("同行", "peers")]
        against = [Tag("是否", "whether"), Tag("比", "compare", "<" if low else ">"), *peers, Tag("中位数", "median")]
        rank = [*figure, *peers, Tag("中", "among"), Tag("排名", "position")]
        yes_or_no = not any(each.text.lower() in _NEUTRAL for each in judging)
        return self._side_by_side(*([[*figure, *against]] if yes_or_no else []), rank)
