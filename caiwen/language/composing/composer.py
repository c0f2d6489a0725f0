"""A frame -> a query. It decides what one row of the answer is: a thing, a record, a group or a single figure."""

from dataclasses import replace

from caiwen.catalog.model import Table, Term
from caiwen.language import periods
from caiwen.language.composing.caption import caption
from caiwen.language.composing.groups import OfGroups
from caiwen.language.composing.layout import Layout
from caiwen.language.composing.records import OfRecords
from caiwen.language.composing.reports import OfReports
from caiwen.language.composing.selection import table_of
from caiwen.language.composing.things import OfThings
from caiwen.language.labels import condition_label, measure_label, say
from caiwen.language.phrases import Dated, Flag, Folded, Has, Plain, tables_of, terms_of
from caiwen.language.reading import Output, Reading
from caiwen.language.trouble import NotUnderstood, misplaced
from caiwen.query import Const


class Composer(Layout):
    def reading(self) -> Reading:
        if self._asks_only_the_date():
            assert self.span
            day = Output(say(self.language, "日期", "date"), Const(self.span.end.isoformat()))
            self.binder.time_used = True
            return self._figures([day])
        self._show_defaults()
        self._total_the_top()
        if self.frame.group and self.frame.wants in ("share", "verdict"):
            raise NotUnderstood("不能既分组又问比例或是否", "I cannot both group and give a share or a verdict")
        if self.frame.wants == "share" and self.frame.rank:
            raise NotUnderstood("不知道是什么占什么的比例", "I cannot tell what is a share of what", "share of")
        if self.frame.wants == "position" and self.frame.measures:
            raise NotUnderstood("不知道按哪个指标排名", "I cannot tell which measure to rank by")
        reports = OfReports(self.binder, self.style)
        spans = reports.spans()
        self.binder.grain = table = None if spans else self._grain()
        if spans:
            reading = reports.reading(spans)
        elif self.frame.group:
            reading = OfGroups(self.binder, self.style).reading(table)
        elif table:
            reading = OfRecords(self.binder, self.style).reading(table)
        else:
            reading = OfThings(self.binder, self.style).reading()
        if self.frame.when and not any(
            each.role == "time" or (each.term and each.term.type == "date") for each in reading.outputs
        ):
            raise NotUnderstood("这项数据没有日期", "this data has no date")
        reading.kind, reading.ranked = self.kind, self.frame.rank is not None
        reading.listing = reading.listing and not reading.ranked  # a ranking of nothing is a gap, not an answer
        reading.caption = caption(self.binder, named=not any(each.role == "key" for each in reading.outputs))
        return reading

    def _asks_only_the_date(self) -> bool:
        frame = self.frame
        return (
            frame.when
            and frame.stated
            and self.span is not None
            and self.span.grain == "day"
            and not frame.tables
            and not frame.rank
        )

    def _show_defaults(self) -> None:
        """Naming a one-row source with no measure asks for its main figures."""
        frame = self.frame
        sources = [
            each for each in frame.conditions if isinstance(each, Has) and not self.binder.is_several(each.table)
        ]
        frame.conditions = [each for each in frame.conditions if each not in sources]
        if sources and not frame.measures and not frame.rank and frame.wants == "values" and self.specific:
            frame.measures += [Plain(term) for term in sources[0].table.show]
        read = {name for each in frame.measures for name in tables_of(each)}
        stray = [
            each
            for each in frame.conditions
            if (
                isinstance(getattr(each, "inner", None), Has)
                or isinstance(each, Has | Flag)
                or (isinstance(each, Dated) and each.span)
            )
            and (table := table_of(each, self.kind, self.binder.catalog))
            and table.shape in ("list", "event")
            and table.links
            and table.id not in read
        ]
        others = [self.binder.catalog.tables[name] for name in read if frame.records and name != frame.records.table]
        if (
            frame.records
            and frame.records.single
            and frame.picked
            and any(each.shape == "event" and each.part_of != frame.records.table for each in others)
        ):
            raise misplaced(others[0].label(self.language))  # nothing ties those rows to this one
        every = {
            table.id
            for each in frame.measures
            for term in terms_of(each)
            for table in self.binder.catalog.tables_of(term)
        }
        if (
            sources
            and every
            and sources[0].table.shape == "period"
            and not any(self.binder.catalog.tables[name].shape == "period" for name in every)
        ):
            raise misplaced(sources[0].word)
        if stray and read and self.one and not (frame.rank or frame.records or frame.group):
            raise misplaced(
                condition_label(stray[0], self.language)
            )  # the figure is not one of those rows', and so is not what was asked
        if self.specific and frame.wants == "values" and not frame.measures and not frame.when and not frame.rank:
            undated = [each for each in frame.conditions if isinstance(each, Dated) and each.span is None]
            if undated == frame.conditions and undated:
                frame.measures, frame.conditions = [Plain(each.term) for each in undated], []
            flags = [each for each in frame.conditions if isinstance(each, Flag) and not self.binder.picks_rows(each)]
            if flags and flags == frame.conditions and self.one:
                frame.wants, frame.asked, frame.conditions = "verdict", list(flags), []

    def _total_the_top(self) -> None:
        """One company's "top three customers in total" ranks its lines, and then adds them up."""
        rank = self.frame.rank
        if self.one and rank and rank.count > 1 and not self.frame.group and isinstance(total := rank.measure, Folded):
            if not self._is_of_a_row(total.inner):
                raise misplaced(measure_label(total, self.language))
            self.frame.rank, self.frame.measures = replace(rank, measure=total.inner), [total, *self.frame.measures]

    def _grain(self) -> Table | None:
        """The table whose rows the answer is made of, unless it is made of things."""
        frame, binder = self.frame, self.binder
        tables = [binder.catalog.tables[name] for name in frame.tables]
        several_days = not periods.is_moment(self.span) or (self.span is None and not frame.latest)
        many = [
            each
            for each in tables
            if self.binder.is_several(each) or (each.shape == "daily" and several_days) or binder.filters(each)
        ]
        saved = binder.catalog.tables[frame.records.table] if frame.records else None
        many += [saved] if saved and saved not in many else []
        ranked = [each for each in many if frame.rank and each.id in tables_of(frame.rank.measure)]
        lines = [each for each in frame.measures if self._is_of_a_row(each)]
        shown = [each for each in many if any(each.id in tables_of(line) for line in lines)]
        if isinstance(frame.target, Table) and not frame.group:
            return frame.target
        if isinstance(frame.group, Term) and (own := binder.catalog.tables[frame.group.table]).shape in (
            "event",
            "list",
        ):
            return own
        if frame.group:
            return (
                next(iter(ranked + shown + many), None)
                if frame.target is not self.kind or isinstance(frame.group, str)
                else None
            )
        if frame.wants in ("count", "position") or (
            frame.target is self.kind and not (frame.rank or frame.recency or lines or frame.when)
        ):
            return None
        if frame.rank and frame.rank.measure:
            within = self.one or frame.single or frame.when or frame.records or (frame.recency and ranked)
            counts_rows = frame.target is not self.kind and any(Has(each) in frame.conditions for each in ranked)
            unfolded = (
                isinstance(frame.rank.measure, Plain)
                and frame.rank.measure.term.over == "none"
                and ranked
                and ranked[0].shape != "daily"
            )
            if ranked and self._is_of_a_row(frame.rank.measure) and (within or counts_rows or unfolded):
                return ranked[0]
            if self.one and not ranked:
                raise misplaced(measure_label(frame.rank.measure, self.language))
            return None
        if frame.recency or frame.when:
            return next(iter(shown + many), None) or next((each for each in tables if each.time), None)
        if frame.wants == "share":
            return next(iter(many), None) if frame.target is not self.kind else None
        if frame.wants == "verdict":
            return saved if saved and frame.picked and frame.records and frame.records.single else None
        if saved and (not frame.measures or saved in shown) and frame.target is not self.kind:
            adds = lines and all(self._adds_up(each) for each in lines)
            means = lines and all(map(self._is_a_daily_mean, lines))
            return None if not frame.each and (means or (adds and not self.one and frame.subject)) else saved
        listed = [
            each
            for each in shown
            if each.shape != "daily"
            or frame.each
            and self.one
            and self.span
            and len(lines) == 1
            and not any(term.over == "return" for term in terms_of(lines[0]))
            or binder.filters(each)
        ]
        if not frame.each and lines and all(self._is_a_daily_mean(each) for each in lines):
            return None
        if listed and (
            frame.each
            or (self.one and listed[0].shape != "daily" and len(lines) == len(frame.measures))
            or not all(self._adds_up(each) for each in lines if listed[0].id in tables_of(each))
        ):
            return listed[0]
        if not frame.measures and frame.target is not self.kind:
            return next((each for each in many if each.shape != "daily" or self.one), None)
        return None
