"""Which of a clause's conditions pick among a table's rows, and the rows that they leave."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from caiwen.catalog.model import Table, Term
from caiwen.catalog.words import Label
from caiwen.language import periods
from caiwen.language.composing.selection import Scope, Selection, constrained, table_of
from caiwen.language.phrases import (
    Arithmetic,
    Condition,
    Dated,
    Flag,
    Has,
    Measure,
    Member,
    Not,
    Plain,
    Rank,
    Tally,
    Test,
    is_line,
    parts_of,
    tables_of,
    terms_of,
)
from caiwen.language.time import Span
from caiwen.query import Fold, Value, compare


class Filters(Selection, ABC):
    grain: Table | None = None  # the table whose rows are answered with, if it is not things

    @abstractmethod
    def value(self, measure: Measure, scope: Scope, span: Span | None) -> Value:
        """A measure's value for a row."""

    @abstractmethod
    def test(self, condition: Condition, scope: Scope) -> Value:
        """Whether a condition holds of a row; of a thing, whether it has a row that it holds of."""

    def filters(self, table: Table) -> list[Condition]:
        """The conditions that pick among a thing's rows of this table."""
        own = (each for each in self.frame.conditions if table_of(each, self.kind, self.catalog) is table)
        return [each for each in own if self.picks_rows(each)]

    @contextmanager
    def _without(self, unwanted: Callable[[Condition], bool]) -> Iterator[None]:
        """A condition does not filter the rows that it is itself measured against."""
        kept, times = self.frame.conditions, dict(self.times)
        self.frame.conditions = [each for each in kept if not unwanted(each)]
        try:
            yield
        finally:
            self.frame.conditions, self.times = kept, times or self.times

    def picks_rows(self, condition: Condition) -> bool:
        """Otherwise it picks among things."""
        table = table_of(condition, self.kind, self.catalog)
        inner = condition.inner if isinstance(condition, Not) else condition
        if table is None or (isinstance(inner, Flag) and inner.occasion):
            return False
        measured = table is self.grain or any(table.id in tables_of(each) for each in self.measures)
        if isinstance(inner, Member):
            return measured and self.is_several(table) and not isinstance(condition, Not)
        if isinstance(condition, Not) and (isinstance(inner, Has) or not measured):
            return False
        if isinstance(inner, Test):
            if (
                not isinstance(inner.measure, Plain | Arithmetic)
                or getattr(inner.measure, "term", None)
                and is_line(inner.measure)
            ):
                return False
            tallied = any(isinstance(each, Tally) and each.table is table for each in self.measures)
            adds_up = isinstance(inner.measure, Plain) and inner.measure.term.over != "none" and table.shape != "list"
            if (adds_up or table.shape == "daily") and not (table is self.grain or tallied or inner.each_row):
                return False
        several_days = table.shape == "daily" and (table is self.grain or self.spans_days(table))
        return (
            self.is_several(table)
            or several_days
            or (table is self.grain)
            or (isinstance(inner, Dated) and table.shape != "profile")
        )

    def spans_days(self, table: Table) -> bool:
        """Whether many of its days are meant. Counting them with no time given counts them all."""
        frame = self.frame
        counted = any(isinstance(each, Tally) and each.table is table for each in self.measures)
        return not periods.is_moment(frame.span) or (counted and frame.span is None and not frame.latest)

    @property
    def measures(self) -> list[Measure]:
        frame = self.frame
        tested = [
            each.measure
            for each in frame.conditions + frame.asked
            if isinstance(each, Test) and not isinstance(each.measure, Plain)
        ]
        found = [*frame.measures, *tested, *([frame.rank.measure] if frame.rank and frame.rank.measure else [])]
        return [part for each in found for part in parts_of(each)]

    def rows(
        self,
        table: Table,
        owner: Scope | None,
        span: Span | None,
        *more: Condition,
        term: Term | None = None,
        last: bool = False,
    ) -> Scope:
        """A table's rows for one thing or, with no owner, for any."""
        frame = self.frame
        filters = [*self.filters(table), *more]
        saved = frame.records if frame.records and frame.records.table == table.id else None
        scope = self.fresh(table, None if saved is None else saved.sql if frame.picked else saved.pool)
        where = self.belongs(scope, owner) if owner and table.links else []
        timeless = (
            span is None and table.shape == "list" and any(term.timeless for each in filters for term in terms_of(each))
        )
        if timeless and not saved and not last:
            own = self.rows(table, scope, None, *more, term=term, last=True)
            where.append(
                compare(scope.field(table.time or ""), "=", Fold("max", own.rows, own.field(table.time or "")))
            )
            self.note(
                Label("问题没有给出时间，取符合条件的最近一期", "No time was given, so the last matching list is used")
            )
        pinned = saved and saved.single and frame.picked and len(frame.tables) > 1  # the time is then the other table's
        if (not saved or frame.stated) and not timeless and not pinned:
            where += self.timed(
                scope,
                span,
                filters,
                exactly=not any(getattr(each, "window", None) for each in (*self.measures, *filters)),
            )
        if frame.records and table.part_of == frame.records.table:
            whole = self.fresh(self.catalog.tables[frame.records.table], frame.records.sql)
            same = compare(whole.field(whole.table.time or ""), "=", scope.field(table.time or ""))
            where.append(Fold("exists", whole.narrowed(same, *self.belongs(whole, scope)).rows))
        if not saved:
            lifted = constrained(filters) | (term.columns if term and term.where else set())
            members = [each.things.kind for each in filters if isinstance(each, Member)]
            links = [table.links[kind] for kind in (self.kind.id, *members) if kind in table.links]
            where += self.standard(scope, lifted.union(*(link.constrains for link in links)))
        where += [scope.field(term.where)] if term and term.where else []
        where += [self.test(each, scope) for each in filters if not isinstance(each, Has)]
        if table.shape == "daily" and owner and not periods.is_moment(span):  # the same day must meet them all
            days = [other for other in self.catalog.tables.values() if other.shape == "daily" and other is not table]
            where += [
                self.test(each, scope) for other in days for each in self.filters(other) if not isinstance(each, Has)
            ]
        return scope.narrowed(*where)

    def measured(self, table: Table, owner: Scope, span: Span | None) -> Scope:
        """The rows that a figure is taken over. Days that are counted to pick things are not the only ones."""
        rank = self.frame.rank if self.frame.target is self.kind else None
        counted = [each.measure for each in (*self.frame.conditions, rank) if isinstance(each, Test | Rank)]
        picks = any(isinstance(each, Tally) and each.table.shape == "daily" for each in counted)
        if not picks or table.shape != "daily" or self.frame.on_days:
            return self.rows(table, owner, span)
        with self._without(lambda each: isinstance(each, Flag | Test) and self.picks_rows(each)):
            return self.rows(table, owner, span)

    def whole(self, table: Table, span: Span | None) -> Span | None:
        """Counting or folding days with no time given takes all of them."""
        if span is None and table.shape == "daily" and table.covers:
            return Span(*table.covers, "range")
        return span
