"""Comparisons: each side is answered by itself, and then the figures are combined."""

from caiwen.catalog.model import Meaning
from caiwen.language.clauses import Clause
from caiwen.language.figures import OPERATIONS, combining
from caiwen.language.parsing.timing import resolve
from caiwen.language.rewrites.rewriter import Rewriter, time_tag
from caiwen.language.tags import Tag, first, without
from caiwen.language.time import Moment

_IN_TOTAL = Tag("合计", "sum")

_SUPERLATIVES = {"better": "best", "worse": "worst", "更好": "最好", "更差": "最差", "更强": "最强", "更弱": "最弱"}
_THAT_MEASURE = Tag("该指标", "refer", "measure")


class Sides(Rewriter):
    def which_of_two(self) -> list[Clause] | None:
        """ "Which is higher" names the winner, and then gives both figures."""
        tags = self.tags
        more, which = first(tags, "more"), first(tags, "which")
        several = first(tags, "refer.these", "refer.them") or sum(each.has("thing") for each in tags) > 1
        if (
            not (more and which)
            or first(tags, "than", "compare")
            or (not several and any(each.may("kind") or each.has("thing", "time", "unit", "noun") for each in tags))
        ):
            return None
        tags = tags if several else [Tag("两者", "refer", "them"), *tags]
        extreme = Tag(more.text, "max" if more.detail == ">" else "min", key=_SUPERLATIVES.get(more.key, ""))
        winner = [extreme if each is more else each for each in tags]
        if extreme.key and not self._measures(tags):  # "did better" ranks by the return
            return self._side_by_side(winner)
        return self._side_by_side(winner, without(tags, more, which))

    def two_markets(self) -> list[Clause] | None:
        """ "The A share's premium over the H share" sets one company's two listings against each other."""
        tags = self.tags
        markets = [each for each in tags if each.has("kind") and self._is_a_market(each)]
        words = [each for each in tags if each.has(*OPERATIONS, "compare")]
        if len(markets) != 2 or _same_kind(*markets) or self.clause.split or not first(words, "arithmetic", "more"):
            return None
        if first(tags, "which", "count", "mean", "sum"):
            return None
        price = [] if self._measures(tags) else [self._price()]
        sides = ([*without(tags, *words, other), *price] for other in markets[::-1])
        it = [] if first(tags, "thing", "refer.it") else [Tag("它", "refer", "it")]
        return combining(
            self.clause, [each for each in words if not each.has("compare")], *([*it, *each] for each in sides)
        )

    def _is_a_market(self, tag: Tag) -> bool:
        kinds = [each.target for each in tag.meanings if each.type == "kind"]
        return len(kinds) == 1 and self.catalog.kinds[kinds[0]].days is not None

    def _price(self) -> Tag:
        closes = [table.prices["close"] for table in self.catalog.tables.values() if table.prices]
        return Tag("收盘价", "term", meanings=tuple(Meaning("term", each.id) for each in closes))

    def two_times(self) -> list[Clause] | None:
        """A change in something that must itself be picked, such as the top five's total, asks for it at each time."""
        tags = self.tags
        words = [
            each
            for each in tags
            if each.has("change", "growth.year", "arithmetic.difference", "arithmetic.higher", "more", "than", "points")
        ]
        times = [each for each in tags if isinstance(each.time, Moment)]
        picked = first(tags, "top", "nth", "verb") and not first(
            tags, "which", "count.things", "kind", "entry", "max", "min", "when"
        )
        if (
            not picked
            or self.clause.split
            or not first(words, "change", "growth", "arithmetic", "more")
            or first(tags, "compare")
        ):
            return None
        main = next(iter(self.catalog.kinds.values()))
        spans = [resolve(each, main, self.context, self.today) for each in times]
        if len(spans) == 1 and first(words, "growth.year"):
            spans.append(spans[0].year_before())
        elif len(spans) == 1 and first(words, "than") and self.context.period:
            spans.append(self.context.period)
        if len(spans) != 2 or not times:
            return None
        rest = [
            each
            for each in without(tags, *words, *times[1:])
            if not each.has("and", "comma")
            and not (each.has("arithmetic.share") and tags.index(each) > tags.index(words[0]))
        ]
        sides = (
            [time_tag(span) if each is times[0] else each for each in rest]
            for span in sorted(spans, key=lambda span: span.end, reverse=True)
        )
        return combining(self.clause, [Tag("变动", "change"), Tag("比", "than")], *sides)

    def two_sides(self) -> list[Clause] | None:
        """Arithmetic between different things: each side is answered, and then the two figures are combined."""
        tags = self.tags
        words = [each for each in tags if each.has(*OPERATIONS)]
        compares = first(words, "arithmetic") or (first(words, "more") and first(tags, "ask", "whether"))
        extremes = [each for each in tags if each.has("max", "min")]
        if (
            compares
            and len(extremes) == 2
            and len({each.key for each in self._measures(tags)}) == 1
            and not self.clause.split
        ):
            once = without(tags, *words, *self._measures(tags)[1:], *(each for each in tags if each.has("and")))
            return combining(self.clause, words, *(without(once, other) for other in extremes[::-1]))
        if not compares or first(tags, "count", "which", "position", "max", "min", "top") or self.clause.split:
            return None
        things = [each for each in tags if each.has("thing")]
        one_measure = len(self._measures(tags)) <= 1
        pair = (
            first(tags, "refer.these", "refer.them")
            and not things
            and (first(words, "arithmetic.difference") or not first(words, "arithmetic.share"))
        )
        if (
            one_measure
            and self._measures(tags)
            and pair
            and not first(tags, "mean", "median", "change")
            and sum(isinstance(each.time, Moment) for each in tags) < 2
        ):
            return combining(self.clause, words, without(tags, *words))
        times = [each for each in tags if isinstance(each.time, Moment)]
        if len(self._measures(tags)) == 1 and len(times) == 2 and _is_a_part_of_a_year(times, words):
            part, whole = times[::-1] if _is_a_year(times[0]) else times
            alone = first(tags, "quarterly")  # a quarter's share of its year
            return combining(self.clause, words, without(tags, *words, whole), without(tags, *words, part, alone))
        if one_measure and len(places := [each for each in tags if each.has("nth")]) == 2:
            return combining(self.clause, words, *(without(tags, *words, other) for other in places[::-1]))
        if one_measure and len(versions := self._rival_versions()) == 2:
            return combining(self.clause, words, *(without(tags, *words, other) for other in versions[::-1]))
        if len(things) == 2 and one_measure and _same_kind(*things):
            return combining(self.clause, words, *(without(tags, *words, other) for other in things[::-1]))
        if (
            len(things) == 1
            and one_measure
            and (it := first(tags, "refer.it", "refer.this"))
            and first(words, "than")
            and sum(each.has("time") for each in tags) < 2
        ):
            noun = first(tags[tags.index(it) + 1 :][:1], "kind")
            sides = [without(tags, *words, things[0]), without(tags, *words, it, noun)]
            return combining(self.clause, words, *(sides if tags.index(it) < tags.index(things[0]) else sides[::-1]))
        return self._against_a_group(words)

    def _against_a_group(self, words: list[Tag]) -> list[Clause] | None:
        tags = self.tags
        joints = [each for each in tags if each.has("arithmetic.share", "than", "and", "arithmetic.higher")]
        joint = next((each for each in joints if self._names_a_group(tags[tags.index(each) + 1 :])), None)
        if joint is None:
            return None
        at = tags.index(joint)
        left, right = without(tags[:at], *words), without(tags[at + 1 :], *words)
        if (verb := first(right, "be")) and first(
            right[right.index(verb) :], "thing", "refer"
        ):  # "what share of B did A account for"
            left, right = left + right[right.index(verb) + 1 :], right[: right.index(verb)]
        if (self._names_a_group(left) or first(left, "mean", "median")) and not first(
            left, "refer.it", "refer.this", "thing" if first(left, "mean") and not self._names_a_group(left) else ""
        ):
            return None
        if first(words, "arithmetic.share") and not first(words, "arithmetic.difference", "more"):
            left += [_IN_TOTAL] if first(left, "refer.these", "refer.them") else []
            right += [] if first(right, "sum", "mean", "median") else [_IN_TOTAL]
        if first(left, "compare", "bound") or (first(right, "all") and first(right, "noun", "value") and not left[1:]):
            return None
        ours, theirs = self._measures(left), self._measures(right)
        if not (ours or theirs or self.context.measure):
            return None
        left += [] if ours else theirs or [_THAT_MEASURE]
        right += [] if theirs else ours or [_THAT_MEASURE]
        left += [each for each in right if each.time and not first(left, "time")]
        return combining(self.clause, words, left, right)

    def _names_a_group(self, tags: list[Tag]) -> bool:
        """Whether these words name a group that one thing can be set against."""
        main = next(iter(self.catalog.kinds))
        for tag in tags:
            kinds = {each.target for each in tag.meanings if each.type in ("kind", "thing")}
            groups = kinds and main not in kinds and any(self.catalog.bridge(kind, main) for kind in kinds)
            if groups or tag.has("peers", "all", "other", "same") or self._paths(tag):
                return True
        return False


def _is_a_year(tag: Tag) -> bool:
    return isinstance(tag.time, Moment) and tag.time.size() == "year"


def _is_a_part_of_a_year(times: list[Tag], words: list[Tag]) -> bool:
    sizes = {each.time.size() for each in times if isinstance(each.time, Moment)}
    shares = all(each.has("arithmetic.share", "arithmetic.part") for each in words)
    return shares and "year" in sizes and bool(sizes & {"half", "quarter", "month"})


def _same_kind(one: Tag, other: Tag) -> bool:
    return bool({each.target for each in one.meanings} & {each.target for each in other.meanings})
