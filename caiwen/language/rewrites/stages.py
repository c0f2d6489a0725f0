"""Questions that must first find something else: a set, a day or a related thing."""

import re
from dataclasses import replace
from itertools import pairwise

from caiwen.catalog.model import Meaning, Table, Term
from caiwen.language.clauses import Clause, is_version
from caiwen.language.parsing.references import value_called
from caiwen.language.rewrites.rewriter import Rewriter
from caiwen.language.senses import kinds_named
from caiwen.language.tags import CONTENT, Tag, first, without
from caiwen.language.technical.events import days_around
from caiwen.language.time import Around
from caiwen.language.time.moments import DaysOn, Spoken
from caiwen.language.trouble import NotUnderstood, unreferred

_WHEN = Tag("哪天", "when")


class Stages(Rewriter):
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

    def same_year(self) -> list[Clause] | None:
        """ "Listed in the same year as X" finds X's year first, and leaves X out unless it is said to count."""
        tags = self.tags
        time = next((each for each in tags if each.time == Spoken("year") and re.search("同|same", each.text)), None)
        verb = first(tags, "verb")
        if not time or not verb or self.clause.dated or not first(tags, "kind"):
            return None
        at = tags.index(time)
        beside = tags[at + 1 : at + 2] if time.text.isascii() else tags[max(0, at - 1) : at]
        itself, pivot = first(tags, "itself"), first(beside, "thing", "refer.it")
        rest = without(tags, pivot, itself, pivot and first(tags[: tags.index(pivot)][-1:], "and"))
        if not pivot and self.context.anchor:
            return None
        pivot = pivot or Tag("它", "refer", "it")
        apart = [] if itself else [Tag("除", "not", "except"), replace(pivot)]
        return [replace(each, dated=True) for each in self.clause.in_turn([pivot, verb, _WHEN], [*rest, *apart])]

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
            chooses = first(tags, "max", "min") or any(each.has("kind") and not each.is_the_one for each in tags)
            of_a_profile = is_date and all(self.catalog.tables_of(term)[0].shape == "profile" for term in terms)
            if of_a_profile and daily and first(written[-1:], "refer.this") and self._was_another_event(terms):
                raise unreferred(tag.text)
            if of_a_profile and on_it and daily and chooses and tag.text.isascii():
                raise NotUnderstood(
                    "不能对每家各取一个日期", "I cannot take a different day for each of several things"
                )
            if not (
                (
                    said
                    and (
                        is_date
                        or tag.has("verb")
                        or (tag.has("noun") and daily and not first(tags, "which", "max", "min", "count"))
                        or (
                            (tag.has("noun") or any(term.type == "flag" for term in terms))
                            and isinstance(said.time, Around)
                        )
                    )
                )
                or (is_date and on_it and daily and not chooses)
            ):
                continue
            if said and self._is_a_move_around_each(said, daily):
                return None
            start = at
            while start and tags[start - 1].has("noun", "idle", "value", "latest", "earliest", "time", "part"):
                start -= 1
            event = tags[start : at + 1]
            records = self.context.records
            if (
                records
                and records.single
                and start == at
                and any(one[:2] == ("noun", records.table) for one in tag.meanings)
            ):
                event = [Tag("这次", "refer", "this"), tag]
            subject = [each for each in tags if each.has("thing")]
            day = [] if said else [Tag("当天", "time", time=Spoken("day"))]
            steps = self.clause.in_turn([*subject, *event, _WHEN], [*tags[:start], *day, *tags[at + 1 :]])
            return [replace(each, dated=True) for each in steps]
        return None

    def _is_a_move_around_each(self, time: Tag, daily: list[Term]) -> bool:
        """The return around an event is a figure of each such event, unless one of them is picked out."""
        returns = bool(daily) and all(term.over == "return" for term in daily if term.type == "number")
        picked = first(self.tags, "latest", "earliest", "nth", "refer.this")
        priced = any(self.catalog.tables_of(term)[0].prices for term in daily)
        return days_around(time) is not None and returns and priced and not picked

    def _was_another_event(self, dates: list[Term]) -> bool:
        """After a share issue, "that listing day" is the new shares', and not the company's."""
        records = self.context.records
        of_events = records is not None and self.catalog.tables[records.table].shape == "event"
        return of_events and not any(each.id in self.context.values for each in dates)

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
                if first(after, "count", "which") and first(tags, "than") and self._is_of_the_last(path.refers):
                    break  # in 比它低的行业有几个, "it" is an industry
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

    def _is_of_the_last(self, kind: str) -> bool:
        """Whether the last answer gave a figure of one thing of this kind."""
        own = any(each.kind == kind for each in self.context.figures[-1:])
        return own and self.context.latest(kind, single=True) is not None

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


def _hangs_on_a_day(tag: Tag) -> bool:
    return isinstance(tag.time, Around | DaysOn) or (isinstance(tag.time, Spoken) and tag.time.grain == "day")


def _day_last(tags: list[Tag]) -> list[Tag]:
    """ "The day it resumed" in the Chinese order, with the day after its event."""
    for at, (day, noun) in enumerate(pairwise(tags)):
        if day.has("unit.day") and day.definite and noun.has("noun"):  # "on the day of the meeting"
            return [*tags[:at], noun, Tag(day.text, "time", time=Spoken("day")), *tags[at + 2 :]]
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
