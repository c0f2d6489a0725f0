"""A clause that holds several questions becomes several clauses, answered in turn. Each rule gives None if it does not apply."""

from dataclasses import replace
from datetime import date

from caiwen.catalog.model import Catalog
from caiwen.language import periods
from caiwen.language.clauses import Clause
from caiwen.language.context import Context
from caiwen.language.tagger import owner
from caiwen.language.tags import CONTENT, Tag, first, without
from caiwen.language.time import Moment, Span, Window
from caiwen.language.time.moments import Fixed
from caiwen.language.time.span import period_of
from caiwen.language.timing import resolve

_OPERATIONS = ("arithmetic", "than", "more", "points")
_QUIET = ("filler", "be", "with")


def rewritten(clause: Clause, catalog: Catalog, context: Context, today: date) -> list[Clause] | None:
    rewriter = _Rewriter(clause, catalog, context, today)
    rules = (rewriter.scene, rewriter.two_sides, rewriter.hop, rewriter.alternatives, rewriter.each_period, rewriter.count_and_more)
    return next(filter(None, (rule() for rule in rules)), None)


class _Rewriter:
    def __init__(self, clause: Clause, catalog: Catalog, context: Context, today: date) -> None:
        self.clause, self.catalog, self.context, self.today = clause, catalog, context, today
        self.tags = [each for each in clause.tags if not each.has("filler")]

    def _clauses(self, *parts: list[Tag]) -> list[Clause]:
        return [replace(self.clause, tags=part, follows=self.clause.follows or at > 0) for at, part in enumerate(parts)]

    def scene(self) -> list[Clause] | None:
        """In "of the top ten in April, which fell most in May", the first part is a set by itself."""
        for at, tag in enumerate(self.tags):
            before, after = self.tags[:at], self.tags[at + 1 :]
            if tag.has("among.next"):
                end = next((n for n, each in enumerate(after) if each.has("comma") or each.key in ("had", "has", "have")), len(after))
                before, after = after[:end], before + after[end:]
            elif not tag.has("among"):
                continue
            ranks = first(before, "top", "max", "min") and (first(after, *CONTENT) or first(after, "time"))
            timed = first(before, "time") and first(after, "time") and first(before, "term", "noun")
            if (ranks or timed) and first(before, "kind", "top") and not first(before, "refer"):
                scene, rest = self._clauses([*before, Tag("哪些", "which", "many")], [Tag("其中", "refer", "them"), *after])
                return [replace(scene, quiet=True), replace(rest, request=None)]
        return None

    def two_sides(self) -> list[Clause] | None:
        """Arithmetic between different things: each side is answered, and then the two figures are combined."""
        tags = self.tags
        words = [each for each in tags if each.has(*_OPERATIONS)]
        if not words or first(tags, "count.things", "which.many", "position") or not any(each.has("arithmetic") or first(tags, "ask") for each in words):
            return None
        things = [each for each in tags if each.has("thing")]
        pair = first(tags, "refer.these", "refer.them") and not things and len(self._measures(tags)) == 1 and first(words, "arithmetic.difference", "arithmetic.ratio", "arithmetic.higher")
        if pair or (len(things) == 2 and _same_kind(*things) and len(self._measures(tags)) <= 1):
            rest = without(tags, *words, *(each for each in tags if each.has("which")))
            sides = [without(rest, other) for other in things[::-1]] or [rest]
            return self._clauses(*sides, [*words, Tag("多少", "ask")])
        for at, tag in enumerate(tags):
            if tag.has("arithmetic.share", "than", "and", "arithmetic.higher") and (group := self._group(tags[at + 1 :])):
                left, right = without(tags[:at], *words), without(tags[at + 1 :], *words)
                if tag.has("arithmetic.share") and first(tags, "arithmetic.part") and (split := first(right, "be")):
                    left, right = left + right[right.index(split) + 1 :], right[: right.index(split)]
                ours, theirs = self._measures(left), self._measures(right)
                if not (ours or theirs or self.context.measure):
                    return None
                right += [] if theirs else ours or [Tag("该指标", "refer", "measure")]
                left += [] if ours else [each for each in theirs if not each.has("mean")] or [Tag("该指标", "refer", "measure")]
                left += [each for each in right if each.time and not first(left, "time")]
                return self._clauses(left, [*right, Tag("多少", "ask")], [*words, Tag("多少", "ask")])
        return None

    def _measures(self, tags: list[Tag]) -> list[Tag]:
        return [each for each in tags if any(term.type == "number" for term in self._terms(each))]

    def _terms(self, tag: Tag):  # type: ignore[no-untyped-def]
        return [self.catalog.term(each.target) for each in tag.meanings if each.type == "term" and tag.has("term")]

    def _group(self, tags: list[Tag]) -> bool:
        """Whether these words name a group that one thing is set against."""
        main = next(iter(self.catalog.kinds))
        for tag in tags:
            kinds = {each.target for each in tag.meanings if each.type in ("kind", "thing")}
            if tag.has("peers", "all", "other", "same") or (kinds and main not in kinds and self.catalog.bridge(min(kinds), main)):
                return True
            if any(term.refers for term in self._terms(tag)) or any(owner(each) != "" and tag.text.startswith("行业") for each in tag.meanings):
                return True
        return False

    def hop(self) -> list[Clause] | None:
        """In "the legal representative of its manager", the manager is found first and then asked about."""
        tags = self.tags
        for at, tag in enumerate(tags):
            paths = [term for term in self._terms(tag) if term.refers]
            start = self._start(paths)
            if start is None or first(tags[max(0, at - 2) : at], "same", "which", "each", "count") or first(tags[at + 1 : at + 2], "thing"):
                continue
            path, subject = start
            pointed = first(tags[max(0, at - 1) : at], "refer.this", "refer.these", "refer.any")
            if pointed and self.context.latest(path.refers):
                continue
            rest = without(tags, tag, *subject, pointed)
            further = [each for each in rest if each.has(*CONTENT, "kind", "mean", "median") and not _is_version_word(each, self.catalog)]
            listed = first(tags[max(0, at - 1) : at + 2], "and") or not further or all(each.has("verb") for each in further)
            if listed or any(term.table == path.table for each in further for term in self._terms(each)) and path.refers != "manager":
                continue
            found = replace(tag, meanings=tuple(each for each in tag.meanings if each.target == path.id))
            noun = Tag(tag.text, "kind", meanings=(tag.meanings[0]._replace(type="kind", target=path.refers, local=False, needs=()),))
            return self._clauses([*subject, found], [Tag("该", "refer", "any"), noun, *rest])
        return None

    def _start(self, paths):  # type: ignore[no-untyped-def]
        """The path that leads from the clause's own thing, and the words for that thing."""
        for path in paths:
            kinds = self.catalog.tables[path.table].links.keys() - {path.refers}
            named = [each for each in self.tags if each.has("thing")]
            if any(one.target in kinds for each in named for one in each.meanings):
                nouns = [each for each in self.tags if each.has("kind") and self.tags[self.tags.index(each) - 1] in named]
                return path, named + nouns
            latest = self.context.latest(*kinds)
            if not named and latest and latest.single:
                for at, each in enumerate(self.tags):
                    noun = first(self.tags[at + 1 : at + 2], "kind")
                    if each.has("refer.it") or (each.has("refer") and noun and any(one.target in kinds for one in noun.meanings)):
                        return path, [each, *([noun] if noun and not each.has("refer.it") else [])]
                    if each.has("kind") and at == 0 and any(one.target in kinds for one in each.meanings):
                        return path, [each]
                if not first(self.tags, "which", "max", "min", "top", "each"):
                    return path, []
        return None

    def alternatives(self) -> list[Clause] | None:
        """ "In 2019 and 2020" and "how many rose and fell" ask once for each."""
        tags = self.tags
        compares = first(tags, "change", "growth", "than", "arithmetic.difference", "arithmetic.higher")
        for fits, when in (
            (lambda tag: isinstance(tag.time, Moment), not compares or first(tags, "growth")),
            (lambda tag: isinstance(tag.time, Window), not compares),
            (lambda tag: tag.has("max", "min"), True),
            (lambda tag: tag.has("nth"), True),
            (self._is_countable, first(tags, "count") and (first(tags, "each") or first(tags, "noun")) or first(tags, "each") and first(tags, "arithmetic.share")),
        ):
            run = _run(tags, fits, "or" if first(tags, "whether") else "and")
            if when and len(run) > 1:
                start, end = tags.index(run[0]), tags.index(run[-1])
                each = [tag for tag in tags if tag.has("each") and tag.key in ("分别", "respectively", "各")]
                return [replace(one, follows=self.clause.follows, beside=at > 0) for at, one in enumerate(self._clauses(*(without([*tags[:start], tag, *tags[end + 1 :]], *each) for tag in run)))]
        return None

    def _is_countable(self, tag: Tag) -> bool:
        return tag.has("noun", "value") or any(term.type == "flag" and not term.version for term in self._terms(tag))

    def each_period(self) -> list[Clause] | None:
        """A reported figure over several years, or for each quarter, is given report by report."""
        tags = self.tags
        tables = [table for each in tags for term in self._terms(each)[:1] if not term.version for table in self.catalog.tables_of(term)]
        times = [each for each in tags if isinstance(each.time, Moment)]
        if not tables or tables[0].shape not in ("period", "list") or first(tags, "sum", "mean", "max", "min", "which", "change", "whether", "compare"):
            return None
        kind = next(iter(self.catalog.kinds.values()))
        spans = [resolve(each, kind, self.context, self.today) for each in times[:1]] or [self.context.period]
        windows = [each for each in tags if isinstance(each.time, Window) and each.time.key[-1] == "y"]
        span, by = spans[0], first(tags, "by")
        ends = tables[0].periods
        if windows:
            wanted = [end for end in ends if end.month == 12 and end <= (span.end if times and span else self.today)][-int(windows[0].time.key[:-1]) :]  # type: ignore[union-attr]
        elif by and by.has("by.year") and not periods.years_of(span):
            wanted = [end for end in ends if end.month == 12]
        elif span and (by and by.has("by.quarter") or (span.grain == "range" and span.start.year == span.end.year) or (first(tags, "each") and len(times) > 1)):
            wanted = [end for end in ends if span.start <= end <= span.end]
        else:
            wanted = [year.end for year in periods.years_of(span)] if times else []
        if len(wanted) < 2:
            return None
        rest = without(tags, *times, *windows, by, *(each for each in tags if each.key in ("分别", "respectively")))
        grain = "year" if all(end.month == 12 for end in wanted) else "quarter"
        return self._clauses(*([_time(period_of(end, grain)), *rest] for end in wanted))  # type: ignore[arg-type]

    def count_and_more(self) -> list[Clause] | None:
        return None


def _time(span: Span) -> Tag:
    return Tag(span.label("zh"), "time", time=Fixed(span))


def _same_kind(one: Tag, other: Tag) -> bool:
    return bool({each.target for each in one.meanings} & {each.target for each in other.meanings})


def _is_version_word(tag: Tag, catalog: Catalog) -> bool:
    return any(each.type == "term" and catalog.term(each.target).version for each in tag.meanings)


def _run(tags: list[Tag], fits, also: str) -> list[Tag]:  # type: ignore[no-untyped-def]
    """The first tags of a sort that stand joined by "and"."""
    for at, tag in enumerate(tags):
        run = [tag] if fits(tag) else []
        while run and at + 2 < len(tags):
            step = 3 if tags[at + 1].has("comma") and tags[at + 2].has("and", also) and at + 3 < len(tags) else 2
            if not (tags[at + 1].has("and", "comma", also) and fits(tags[at + step])):
                break
            at += step
            run.append(tags[at])
        if len(run) > 1:
            return run
    return []
