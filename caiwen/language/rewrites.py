"""A clause that holds several questions becomes several clauses, answered in turn."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from caiwen.catalog.model import Catalog, Meaning, Table, Term
from caiwen.language import periods
from caiwen.language.clauses import Clause, are_rivals, is_version
from caiwen.language.context import Context
from caiwen.language.figures import OPERATIONS, combining
from caiwen.language.parsing.references import value_called
from caiwen.language.parsing.timing import resolve
from caiwen.language.senses import kinds_named
from caiwen.language.tags import CONTENT, Tag, first, terms_named, without
from caiwen.language.time import Around, Moment, Span, Window
from caiwen.language.time.moments import DaysOn, Fixed, Spoken
from caiwen.language.time.span import period_of

_IN_TOTAL = Tag("合计", "sum")
_WHEN = Tag("哪天", "when")
_THAT_MEASURE = Tag("该指标", "refer", "measure")


def rewritten(clause: Clause, catalog: Catalog, context: Context, today: date) -> list[Clause] | None:
    """The simpler clauses, or None if this one is simple already."""
    rewriter = _Rewriter(clause, catalog, context, today)
    rules = (
        rewriter.scene,
        rewriter.which_of_two,
        rewriter.since_when,
        rewriter.event_day,
        rewriter.two_times,
        rewriter.two_sides,
        rewriter.hop,
        rewriter.alternatives,
        rewriter.each_period,
    )
    return next(filter(None, (rule() for rule in rules)), None)


class _Rewriter:
    def __init__(self, clause: Clause, catalog: Catalog, context: Context, today: date) -> None:
        self.clause, self.catalog, self.context, self.today = clause, catalog, context, today
        self.tags = [each for each in clause.tags if not each.has("filler")]

    def _side_by_side(self, *parts: list[Tag]) -> list[Clause]:
        return [
            replace(self.clause, tags=part, beside=self.clause.beside or at > 0, footing=self.context)
            for at, part in enumerate(parts)
        ]

    def _terms(self, tag: Tag) -> list[Term]:
        return terms_named(tag, self.catalog)

    def _measures(self, tags: list[Tag]) -> list[Tag]:
        return [each for each in tags if any(term.type == "number" for term in self._terms(each))]

    def scene(self) -> list[Clause] | None:
        """In "of the top ten in April, which fell most in May", the first part is a set by itself."""
        for at, tag in enumerate(self.tags):
            before, after = self.tags[:at], self.tags[at + 1 :]
            if tag.has("among.next"):
                ends = (n for n, each in enumerate(after) if each.has("comma") or each.key in ("had", "has", "have"))
                end = next(ends, len(after))
                before, after = after[:end], before + after[end:]
            elif not tag.has("among", "refer.them") or not at:
                continue
            ranks = (
                first(before, "top", "max", "min")
                and first(before, "term", "change")
                and first(after, *CONTENT, "time")
            )
            timed = first(before, "time") and first(after, "time") and first(before, "term", "noun")
            if (ranks or timed) and first(before, "kind", "top") and not first(before, "refer"):
                scene, rest = self.clause.in_turn(
                    [*before, Tag("哪些", "which", "many")], [Tag("其中", "refer", "them"), *after]
                )
                return [replace(scene, quiet=True), rest]
        return None

    def which_of_two(self) -> list[Clause] | None:
        """ "Which is higher" names the winner, and then gives both figures."""
        tags = self.tags
        more, which = first(tags, "more"), first(tags, "which")
        several = first(tags, "refer.these", "refer.them") or sum(each.has("thing") for each in tags) > 1
        if (
            not (more and which)
            or first(tags, "than", "compare")
            or (not several and first(tags, "thing", "kind", "time", "unit", "noun"))
        ):
            return None
        tags = tags if several else [Tag("两者", "refer", "them"), *tags]
        extreme = Tag(more.text, "max" if more.detail == ">" else "min")
        return self._side_by_side([extreme if each is more else each for each in tags], without(tags, more, which))

    def since_when(self) -> list[Clause] | None:
        """ "When did that change?" asks when a state began, and "who was it before?" for the day before that."""
        tags = self.tags
        named = [term.table for each in tags for term in self._terms(each) if term.table and term.type == "text"]
        tables = [self.catalog.tables[name] for name in named or self.context.tables[:1]]
        table = next((each for each in tables if each.shape == "state" and each.time in each.terms), None)
        if table is None:
            return None
        began = Tag(table.label(self.context.language), "term", meanings=(Meaning("term", f"{table.id}.{table.time}"),))
        if former := first(tags, "former"):
            asked = (
                []
                if named
                else [
                    Tag(began.text, "term", meanings=(Meaning("term", term),))
                    for term in self.context.values
                    if term.startswith(table.id) and self.catalog.term(term).type == "text"
                ]
            )
            before = Tag(former.text, "time", time=Spoken("day", -1))
            start, rest = self.clause.in_turn(
                [*(each for each in tags if each.has("thing")), began],
                [
                    before,
                    *(asked or self._names(table, named)),
                    *(each for each in without(tags, former) if not each.has("refer", "be")),
                ],
            )
            return [replace(start, quiet=True), rest]
        bare = all(
            each.has("when", "change", "altered", "correction", "idle", "refer", "be", "with", "ask", "and")
            for each in tags
        )
        return self.clause.in_turn([began]) if bare and first(tags, "when") else None

    def _names(self, table: Table, named: list[str]) -> list[Tag]:
        shown = [] if named else [term for term in table.show if term.type == "text"][:1]
        return [Tag(term.label.zh, "term", meanings=(Meaning("term", term.id),)) for term in shown]

    def event_day(self) -> list[Clause] | None:
        """In "the close on the ex-dividend date", the date is found first and is then "that day"."""
        tags = _day_last(self.tags)
        for at, tag in enumerate(tags if not self.clause.dated else []):
            after = tags[at + 1 : at + 2]
            terms = self._terms(tag)
            is_date = bool(terms) and all(term.type == "date" for term in terms)
            own_year = tag.has("verb") and first(tags[:at][-1:], "refer.it", "thing") and first(tags[at + 2 :], "kind")
            said = (
                after[0]
                if after and (_hangs_on_a_day(after[0]) or (own_year and after[0].time == Spoken("year")))
                else None
            )
            if said and said.time == Spoken("year"):  # in the year that it listed, how many others did?
                return [
                    replace(each, dated=True) for each in self.clause.in_turn([*tags[: at + 1], _WHEN], tags[at + 1 :])
                ]
            written = self.clause.tags[: self.clause.tags.index(tag)][-2:]
            on_it = any(each.key == "on" for each in written) if tag.text.isascii() else bool(self._measures(after))
            daily = [
                term
                for each in self._measures(tags)
                for term in self._terms(each)
                if self.catalog.tables_of(term)[0].shape == "daily"
            ]
            if not (
                (
                    said
                    and (
                        is_date
                        or tag.has("verb")
                        or (
                            (tag.has("noun") or any(term.type == "flag" for term in terms))
                            and isinstance(said.time, Around)
                        )
                    )
                )
                or (is_date and on_it and daily and not first(tags, "kind", "max", "min"))
            ):
                continue
            start = at
            while start and tags[start - 1].has("noun", "idle", "value", "latest", "earliest", "time", "part"):
                start -= 1
            event = tags[start : at + 1]
            subject = [each for each in tags if each.has("thing")]
            day = [] if said else [Tag("当天", "time", time=Spoken("day"))]
            steps = self.clause.in_turn([*subject, *event, _WHEN], [*tags[:start], *day, *tags[at + 1 :]])
            return [replace(each, dated=True) for each in steps]
        return None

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
            [_time(span) if each is times[0] else each for each in rest]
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
        if one_measure and len(places := [each for each in tags if each.has("nth")]) == 2:
            return combining(self.clause, words, *(without(tags, *words, other) for other in places[::-1]))
        if one_measure and len(versions := self._rival_versions()) == 2:
            return combining(self.clause, words, *(without(tags, *words, other) for other in versions[::-1]))
        if len(things) == 2 and one_measure and _same_kind(*things):
            return combining(self.clause, words, *(without(tags, *words, other) for other in things[::-1]))
        if len(things) == 1 and one_measure and (it := first(tags, "refer.it", "refer.this")) and first(words, "than"):
            noun = first(tags[tags.index(it) + 1 :][:1], "kind")
            sides = [without(tags, *words, things[0]), without(tags, *words, it, noun)]
            return combining(self.clause, words, *(sides if tags.index(it) < tags.index(things[0]) else sides[::-1]))
        return self._against_a_group(words)

    def _rival_versions(self) -> list[Tag]:
        return [tag for tag in self.tags if any(are_rivals(tag, other, self.catalog) for other in self.tags)]

    def _against_a_group(self, words: list[Tag]) -> list[Clause] | None:
        tags = self.tags
        joints = [each for each in tags if each.has("arithmetic.share", "than", "and", "arithmetic.higher")]
        joint = next((each for each in joints if self._names_a_group(tags[tags.index(each) + 1 :])), None)
        if joint is None:
            return None
        at = tags.index(joint)
        left, right = without(tags[:at], *words), without(tags[at + 1 :], *words)
        if first(tags, "arithmetic.part") and (verb := first(right, "be")):  # "what share of B did A account for"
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

    def _paths(self, tag: Tag) -> list[Term]:
        """The terms that lead to another thing. 行业总市值 leads to the industry, as 行业 does."""
        paths = [term for term in self._terms(tag) if term.refers]
        for kind in self.catalog.kinds.values() if not paths and tag.has("term") else ():
            led = self.catalog.kinds[next(iter(self.catalog.kinds))].peers
            theirs = all(kind.id in table.links for term in self._terms(tag) for table in self.catalog.tables_of(term))
            if led and theirs and self.catalog.term(led).refers == kind.id and tag.text.startswith(kind.label.zh):
                return [self.catalog.term(led)]
        return sorted(paths, key=lambda term: term.table not in self.context.tables)

    def hop(self) -> list[Clause] | None:
        """In "the legal representative of its manager", the manager is found first and then asked about."""
        tags = self.tags
        for at, tag in enumerate(tags if not self.clause.hopped else []):
            before, after = (
                [each for each in tags[:at] if not is_version(each, self.catalog)][-1:],
                tags[at + 1 : at + 2],
            )
            if (
                first(tags[max(0, at - 2) : at], "same", "which", "each", "count")
                or first(before + after, "thing", "and")
                and not first(before, "thing")
            ):
                continue
            for path in self._paths(tag):
                assert path.refers
                pointed = first(before, "refer.this", "refer.these", "refer.any")
                in_hand = any(each.kind == path.refers for each in self.context.things[:3]) and not first(
                    tags, "thing", "refer"
                )
                if (
                    (pointed or tag.definite)
                    and self.context.latest(path.refers)
                    or (in_hand and not any(term.refers for term in self._terms(tag)))
                ):
                    break
                if pointed and value_called(tag, self.context, self.catalog):
                    break
                if (subject := self._subject(path)) is None:
                    continue
                is_measure = not any(term.refers for term in self._terms(tag))
                rest = without(tags, *subject, pointed, None if is_measure else tag)
                further = [
                    each
                    for each in rest
                    if each.has("term", "noun", "value", "kind", "mean", "median")
                    and not is_version(each, self.catalog)
                ]
                if not further or any(
                    term.table == path.table and term.refers for each in further for term in self._terms(each)
                ):
                    break
                versions = [
                    each
                    for each in rest
                    if is_version(each, self.catalog) and any(term.table == path.table for term in self._terms(each))
                ]
                found = Tag(tag.text, "term", meanings=(Meaning("term", path.id),))
                noun = Tag(tag.text, "kind", meanings=(Meaning("kind", path.refers),))
                steps = self.clause.in_turn(
                    [*subject, *versions, found], [Tag("该", "refer", "any"), noun, *without(rest, *versions)]
                )
                return [replace(each, hopped=True) for each in steps]
        return None

    def _subject(self, path: Term) -> list[Tag] | None:
        """The words for the one thing that a path starts from: perhaps none, if it is the thing in hand."""
        tags = self.tags
        kinds = self.catalog.tables[path.table].links.keys() - {path.refers}
        named = [each for each in tags if each.has("thing")]
        if named:
            starts = any(one.target in kinds for one in named[0].meanings) and len(named) == 1
            return (
                [named[0], *(each for each in tags[tags.index(named[0]) + 1 :][:1] if each.has("kind"))]
                if starts
                else None
            )
        latest = self.context.latest(*kinds)
        if not latest or not latest.single:
            return None
        for at, each in enumerate(tags):
            if each.has("refer.it"):
                return [each]
            if each.has("kind") and kinds & set(kinds_named(each, self.catalog)):
                pointer = first(tags[max(0, at - 1) : at], "refer.this")
                if pointer or at == 0 or each.definite:
                    return [*filter(None, [pointer]), each]
        in_hand = self.context.things[0] is latest or self.clause.split
        return [] if in_hand and not first(tags, "than", "each") else None

    def alternatives(self) -> list[Clause] | None:
        """ "In 2019 and 2020" and "how many rose and fell" ask once for each."""
        tags = self.tags
        compares = first(tags, "entry", "change", "arithmetic.difference", "arithmetic.higher", "more")
        filters = first(tags, "kind", "count.things", "which") and first(
            tags, "compare", "bound", "growth", "change", "sign"
        )
        flags = [term for each in tags for term in self._terms(each)[:1] if term.type == "flag" and not term.version]
        rivals = len(flags) == 2 and flags[0].columns == flags[1].columns and flags[0] is not flags[1]
        counts = first(tags, "count") and (first(tags, "each", "noun") or rivals)
        sorts: list[tuple[Callable[[Tag], bool], object]] = [
            (
                lambda tag: (
                    isinstance(tag.time, Moment)
                    and not (tag.time == Spoken("day") and first(tags[: tags.index(tag)], "time"))
                ),
                (not compares or first(tags, "growth"))
                and not first(tags, "growth.compound")
                and not filters
                and not first(tags, "sum", "mean", "streak"),
            ),
            (lambda tag: isinstance(tag.time, Window), not compares),
            (lambda tag: tag.has("max", "min"), True),
            (lambda tag: tag.has("nth"), True),
            (lambda tag: tag.has("kind"), first(tags, "thing", "refer.it", "count")),
            (lambda tag: tag in self._rival_versions(), True),
            (self._is_countable, counts or (first(tags, "each") and first(tags, "arithmetic.share", "term"))),
        ]
        for fits, wanted in sorts:
            if wanted and (run := _run(tags, fits, "or" if first(tags, "whether", "be") else "and")):
                start, end = tags.index(run[0]), tags.index(run[-1])
                said = [tag for tag in tags if tag.key in ("分别", "respectively", "各") or tag.has("than")]
                return self._side_by_side(*(without([*tags[:start], tag, *tags[end + 1 :]], *said) for tag in run))
        return None

    def _is_countable(self, tag: Tag) -> bool:
        return tag.has("noun", "value") or any(term.type == "flag" and not term.version for term in self._terms(tag))

    def each_period(self) -> list[Clause] | None:
        """A reported figure over several years, or for each quarter, is given report by report."""
        tags = self.tags
        terms = [term for each in tags for term in self._terms(each)[:1] if not term.version]
        tables = [table for term in terms for table in self.catalog.tables_of(term)]
        reported = tables and tables[0].shape in ("period", "list")
        if not reported or first(
            tags,
            "sum",
            "mean",
            "max",
            "min",
            "which",
            "change",
            "whether",
            "compare",
            "count.things",
            "growth.compound",
        ):
            return None
        times = [each for each in tags if isinstance(each.time, Moment)]
        windows = [each for each in tags if isinstance(each.time, Window) and each.time.key[-1] == "y"]
        ends = self._report_ends(tables[0].periods, times, windows)
        if len(ends) < 2:
            return None
        rest = without(tags, *times, *windows, *(each for each in tags if each.has("by", "each", "unit")))
        yearly = all(end.month == 12 for end in ends)
        return self._side_by_side(*([_time(period_of(end, "year" if yearly else "quarter")), *rest] for end in ends))

    def _report_ends(self, ends: tuple[date, ...], times: list[Tag], windows: list[Tag]) -> list[date]:
        main = next(iter(self.catalog.kinds.values()))
        span = resolve(times[0], main, self.context, self.today) if times else self.context.period
        year_ends = [end for end in ends if end.month == 12]
        if windows and isinstance(window := windows[0].time, Window):
            return [end for end in year_ends if end <= (span.end if times and span else self.today)][
                -int(window.key[:-1]) :
            ]
        if first(self.tags, "by.year") and not periods.years_of(span):
            return year_ends
        within_a_year = times and span and span.grain == "range" and span.start.year == span.end.year
        if span and (first(self.tags, "by.quarter") or within_a_year or (first(self.tags, "each") and len(times) > 1)):
            return [end for end in ends if span.start <= end <= span.end]
        return [year.end for year in periods.years_of(span)] if times else []


def _time(span: Span) -> Tag:
    return Tag(span.label("zh"), "time", time=Fixed(span))


def _hangs_on_a_day(tag: Tag) -> bool:
    return isinstance(tag.time, Around | DaysOn) or (isinstance(tag.time, Spoken) and tag.time.grain == "day")


def _day_last(tags: list[Tag]) -> list[Tag]:
    """ "The day it resumed" in the Chinese order, with the day after its event."""
    for at, day in enumerate(tags):
        ahead = [each for each in tags[at + 1 : at + 3] if not each.has("refer.it")][:1]
        event = (
            first(ahead, "noun")
            if isinstance(day.time, Around)
            else first(ahead, "verb")
            if first(tags[at + 1 : at + 2], "refer.it")
            else None
        )
        if event and day.text.isascii() and _hangs_on_a_day(day):
            return [*tags[:at], event, day, *tags[tags.index(event) + 1 :]]
    return tags


def _same_kind(one: Tag, other: Tag) -> bool:
    return bool({each.target for each in one.meanings} & {each.target for each in other.meanings})


def _run(tags: list[Tag], fits: Callable[[Tag], bool], also: str) -> list[Tag]:
    """The first two or more tags of a sort that stand joined by "and"."""
    run: list[Tag] = []
    joined = False
    for tag in tags:
        if tag.has("and", "comma", also) and run:
            joined = True
        elif fits(tag) and (joined or len(run) < 2):
            run, joined = [*run, tag] if joined else [tag], False
        elif len(run) > 1:
            break
        else:
            run, joined = [], False
    return run if len(run) > 1 else []
