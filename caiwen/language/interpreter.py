"""The rules' front door: a question becomes clauses, and each clause a reading."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from caiwen.catalog.index import Index
from caiwen.catalog.model import Term
from caiwen.catalog.words import Label, name_key
from caiwen.language import ellipsis
from caiwen.language.benchmarks import with_benchmarks
from caiwen.language.clauses import Clause, clauses, joined
from caiwen.language.composing.binder import Binder
from caiwen.language.composing.composer import Composer
from caiwen.language.context import Context, Things
from caiwen.language.figures import combined_figures, onto_last_figure
from caiwen.language.flags import as_flags
from caiwen.language.footing import check_footing
from caiwen.language.function_words import settled
from caiwen.language.glosses import without_glosses
from caiwen.language.last_measure import measure_words, place_for_it
from caiwen.language.parsing.definitions import spread
from caiwen.language.parsing.draft import Draft
from caiwen.language.parsing.names import twin
from caiwen.language.parsing.parser import parse
from caiwen.language.phrases import Dated, Equals, Folded, Member, Test
from caiwen.language.reading import Reading
from caiwen.language.rewrites import rewritten
from caiwen.language.screens import screened, with_the_set
from caiwen.language.senses import Choices, Senses, choose, dated_only, members_meant, with_kinds
from caiwen.language.tagger import tag
from caiwen.language.tags import CONTENT, Tag, first, spoken
from caiwen.language.technical.signals import with_signals
from caiwen.language.time import Unanchored
from caiwen.language.trouble import NotCovered, NotUnderstood, Timeless, misplaced, unknown, unreferred

_LONGEST_CHAIN = 4


class Interpreter:
    def __init__(self, index: Index, today: date, choices: Choices, avoid: Collection[str] = ()) -> None:
        self.avoid = avoid
        self.index, self.catalog, self.today, self.choices = index, index.catalog, today, choices

    def tags(self, text: str, context: Context, avoid: Collection[str] = ()) -> list[Tag]:
        return tag(text, self.index, context.in_play, context.request, {*self.avoid, *avoid})

    def clauses(self, tags: list[Tag]) -> list[Clause]:
        if forecast := first(tags, "forecast"):
            raise NotCovered(
                f"数据库只有历史数据，不能回答“{forecast.text}”这样的预测或建议",
                f'the database holds only history, so I give no forecast or advice ("{forecast.text}")',
            )
        found = clauses(settled(without_glosses(tags, self.catalog)), self.catalog)
        if (word := first(tags, "comment")) and not any(each.may(*CONTENT) for clause in found for each in clause.tags):
            raise NotUnderstood(
                f"“{word.text}”需要评述，规则只能给出数据",
                f'"{word.text}" asks for a judgement, and the rules give only figures',
            )
        if strangers := [each for clause in found for each in clause.tags if each.has("unknown")]:
            raise unknown(strangers)
        return found

    def read(self, clause: Clause, context: Context) -> Reading | list[Clause]:
        """A reading, or simpler clauses to read in its place."""
        context = clause.footing or context
        if first(clause.tags, "kind"):
            context = context.model_copy(update={"things": [self._with_twin(each) for each in context.things]})
        if first(clause.tags, "cross", "zone", "number.axis"):
            earlier = " ".join([*context.chain, context.request])
            clause = replace(clause, tags=with_signals(clause.tags, self.catalog, earlier))
        clause = self._as_a_stated_share(clause, context)
        if combined := combined_figures(clause, context, self.catalog):
            return combined
        if clause.request is None:
            if steps := self._asked_again(clause, context):
                return steps
            clause = self._completed(clause, context)
        if steps := onto_last_figure(clause, self.catalog, context):
            return steps
        tags = list(with_the_set(clause.tags, context, self.catalog))
        if place := place_for_it(tags, self.catalog, context):
            tags[place] = joined(self.tags(context.measure, context), [])
        clause = replace(clause, tags=with_benchmarks(tags, self.catalog))
        try:
            if simpler := rewritten(clause, self.catalog, context, self.today):
                return simpler
            return self._reading(clause, context)
        except Unanchored:
            raise unreferred(spoken(each for each in clause.tags if each.time)) from None

    def _with_twin(self, things: Things) -> Things:
        """However a company was named, its listing in another market goes by its stored name."""
        if things.twin or not things.single or not self.catalog.kinds[things.kind].days:
            return things
        key = name_key(things.names[0])
        namesakes = self.index.look_up("names", [key]).get(key, ())
        return things.model_copy(update={"twin": twin(things.kind, namesakes, self.catalog)})

    def _asked_again(self, clause: Clause, context: Context) -> list[Clause] | None:
        if context.figures and (steps := ellipsis.then_and_change(clause.tags)):
            return [replace(clause, tags=step, follows=clause.follows or at > 0) for at, step in enumerate(steps)]
        if clause.follows or len(context.chain) < 2:
            return None
        chain = (settled(self.tags(each, context)) for each in context.chain)  # tagged only if needed
        style = clause.style.over(context.request_style)
        steps = ellipsis.replayed(clause.tags, chain, self.catalog) or []
        return [Clause(step, style, follows=at > 0) for at, step in enumerate(steps)]

    def _completed(self, clause: Clause, context: Context) -> Clause:
        """The clause with whatever it leaves to the one before, and the words that the next one may edit."""
        earlier = [] if ellipsis.is_whole(clause.tags, self.catalog) else self._earlier(clause, context)
        edited = ellipsis.completed(clause.tags, earlier, self.catalog)
        tags, style = edited or clause.tags, clause.style.over(context.request_style) if edited else clause.style
        request = spoken(ellipsis.remembered(tags))
        whole = replace(clause, style=style, tags=joined(tags, earlier), request=request, chain=(request,))
        builds = clause.follows or ellipsis.asks_only_when(tags) or onto_last_figure(whole, self.catalog, context)
        if builds and len(context.chain) < _LONGEST_CHAIN:
            return replace(whole, chain=(*context.chain, spoken(clause.tags)))
        return whole

    def _reading(self, clause: Clause, context: Context) -> Reading:
        """The likeliest senses may not fit together, and then the next likeliest are tried."""
        tags = with_kinds(as_flags(spread(clause.tags), self.catalog), self.catalog)
        chosen = partial(choose, catalog=self.catalog, context=context, choices=self.choices, follows=clause.follows)
        senses = chosen(tags)
        try:
            return self._composed(clause, senses, context)
        except NotUnderstood as trouble:
            with suppress(NotUnderstood):
                if isinstance(trouble, Timeless):  # both a profile and a dated table may have the word
                    return self._composed(clause, chosen([dated_only(each, self.catalog) for each in tags]), context)
                if members := members_meant(senses.kind, tags, self.catalog):
                    return self._composed(clause, chosen(tags, kind=members), context)
            raise

    def _as_a_stated_share(self, clause: Clause, context: Context) -> Clause:
        """In "how many R&D staff, and what share?", the share is the one that is stated beside that measure."""
        said = [each for each in clause.tags if not each.has("filler", "style", "ask", "be", "comma", "and", "refer")]
        if not (clause.follows and not clause.split and said and all(each.has("arithmetic.share") for each in said)):
            return clause
        whole = self.tags(context.measure + ("占比" if context.language == "zh" else " ratio"), context)
        return replace(clause, tags=whole) if len(whole) == 1 and whole[0].has("term") else clause

    def _earlier(self, clause: Clause, context: Context) -> list[Tag]:
        """The clause before. If this one gives a new first part of a name, that name is cut into its parts."""
        earlier = settled(self.tags(context.request, context, context.recut))
        if first(clause.tags, "part") and not any(meaning.needs for each in clause.tags for meaning in each.meanings):
            wholes = [
                each.text
                for each in earlier
                if each.has("term") and not each.may("part") and not any(one.needs for one in each.meanings)
            ]
            return tag(context.request, self.index, context.in_play, spoken(clause.tags), {*self.avoid, *wholes})
        return earlier

    def _composed(self, clause: Clause, senses: Senses, context: Context) -> Reading:
        own, apart = screened(senses.tags, senses.kind, self.catalog)
        draft = parse(replace(senses, tags=own), self.catalog, context, self.today, follows=clause.follows)
        frame, language = draft.frame, context.language
        style = clause.style.over(context.style)
        check_footing(draft)
        latest = context.latest(frame.kind.id)
        same_subject = bool(latest and frame.subject and latest.keys == frame.subject.keys)
        goes_on = not frame.named or not frame.stated or any(each.relative for each in draft.moments) or same_subject
        sticky = context.versions if not frame.named or (goes_on and set(frame.tables) & set(context.tables)) else []
        sticky = [*context.standing_versions, *sticky]
        binder = Binder(frame, self.catalog, self.today, language, sticky)
        binder.screens = [self._screen(replace(senses, tags=each), binder, draft) for each in apart]
        reading = Composer(binder, style).reading()
        if frame.stated and frame.span and not binder.time_used:
            when = frame.span.label(language)
            if not (frame.span.point and frame.span.end >= (self.catalog.last_day or date.max)):
                raise Timeless(
                    f"这项数据没有历史记录，不能限定在{when}",
                    f"this data has no history, so it cannot be given for {when}",
                )
            draft.notes.append((f"{when}的情况取数据库中的最新记录", f"The latest record stands for {when}"))
        if unused := [
            each for each in frame.versions if each.key not in binder.versions_used and not self._is_assumed(each)
        ]:
            raise misplaced(unused[0].label(language))
        read_as = [
            Label(f"“{text}”按{thing.name}理解", f'"{text}" is taken to mean {thing.name}')(language)
            for text, thing in senses.doubts
        ]
        if frame.span and not frame.stated and binder.time_used:
            when = frame.span.label(language)
            draft.notes.append((f"时间沿用上文的{when}", f"The time, {when}, is that of the earlier question"))
        notes = [note for each in (binder, *binder.screens) for note in each.notes]
        reading.notes = list(dict.fromkeys([*read_as, *(Label(*each)(language) for each in draft.notes), *notes]))
        reading.style, reading.quiet, reading.follows = style, clause.quiet, clause.follows or clause.beside
        related = [each.things for each in frame.conditions if isinstance(each, Member)]
        partners = [
            each.partner for each in frame.measures if isinstance(each, Folded) and isinstance(each.partner, Things)
        ]
        reading.mentioned = [*related, *partners, *filter(None, [frame.subject, frame.pivot])]
        reading.named, reading.same_subject = frame.named, same_subject
        reading.tested = any(isinstance(each, Test) and each.operator != "=" for each in frame.conditions)
        reading.period = binder.later_report or frame.span if binder.time_used else None
        reading.anchor = frame.span if frame.stated else frame.mentioned or binder.later_report
        reading.versions = [
            key for key in (*sticky, *(each.key for each in frame.versions)) if key in binder.versions_used
        ]
        bridges = [self.catalog.bridge(each.kind, frame.kind.id) for each in related]
        reading.tables, reading.request = frame.tables + [each.id for each in bridges if each], clause.request or ""
        reading.chain, reading.recut = clause.chain, list(self.avoid)
        named = [each for each in frame.conditions if isinstance(each, Equals) and each.term.timeless]
        reading.values = {each.term.id: str(each.values[0]) for each in named if len(each.values) == 1}
        before = frame.records.fixed if frame.records else []
        dates = [(each.term.id, each.span) for each in frame.conditions if isinstance(each, Dated) and each.span]
        reading.fixed = before + [each.term.id for each in frame.conditions if isinstance(each, Equals)]
        reading.dated = next(iter(dates), context.dated if frame.records else None)
        reading.measure = measure_words(senses.tags, self.catalog)
        return reading

    def _screen(self, senses: Senses, main: Binder, draft: Draft) -> Binder:
        """It takes a year from the conversation if it needs one, and nothing else."""
        context = Context(language=draft.language, anchor=draft.context.anchor, day=draft.context.day)
        own = parse(senses, self.catalog, context, self.today, follows=False)
        if own.frame.measures or own.frame.rank or own.frame.wants != "values" or not own.frame.conditions:
            raise misplaced(spoken(senses.tags[:-2]))
        draft.notes += own.notes
        return main.beside(own.frame)

    def _is_assumed(self, version: Term) -> bool:
        """Asking for the version that is taken anyway changes nothing, even where it has no say."""
        return any(each.sql == version.sql for each in self.catalog.tables[version.table].defaults)
