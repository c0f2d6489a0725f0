"""Conditions as tests of a row. With the values beneath, anything can be shown, tested or ranked."""

from dataclasses import replace
from datetime import date

from caiwen.catalog.model import Table, Term
from caiwen.catalog.words import Label
from caiwen.language import periods
from caiwen.language.composing.selection import Scope, table_of
from caiwen.language.composing.values import Values
from caiwen.language.context import Things
from caiwen.language.labels import benchmark_label, unit_of, unit_scale
from caiwen.language.numbers import Number
from caiwen.language.phrases import (
    Arithmetic,
    Benchmark,
    Condition,
    Dated,
    Either,
    Equals,
    Flag,
    Measure,
    Member,
    Not,
    Plain,
    Test,
    Unlisted,
)
from caiwen.language.time import Span
from caiwen.language.trouble import NotCovered, misplaced
from caiwen.query import Among, Const, Fold, OneOf, Value, call, compare, either, every

_MONEY = ("yuan", "wan_yuan", "money", "wan_money")


class Binder(Values):
    def test(self, condition: Condition, scope: Scope) -> Value:
        span = self.frame.span
        table = table_of(condition, self.kind, self.catalog)
        if isinstance(condition, Not):
            return call("NOT COALESCE(:v0, FALSE)", self.test(condition.inner, scope))
        if isinstance(condition, Either):
            return either([self.test(each, scope) for each in condition.options])
        if isinstance(condition, Member):
            return self._member(condition.things, table, scope)
        if isinstance(condition, Flag) and condition.occasion and table:
            return self._on_some_day(condition, table, scope)
        if table and table is not scope.table and self.kind.id not in table.links and table.links:
            if scope.table.id != self.kind.table and scope.of_things:
                raise misplaced(table.label(self.language))
            return self._through(condition, table, scope)
        if (
            table
            and table is not scope.table
            and self.picks_rows(condition)
            and not (table.shape == scope.table.shape == "daily")
        ):
            more = [] if condition in self.filters(table) else [condition]
            return Fold("exists", self.rows(table, scope, span, *more).rows)
        match condition:
            case Test(measure, operator, against):
                years = self.frame.every or [span]
                return every(
                    [
                        compare(
                            self.value(measure, scope, year), operator, self._against(measure, against, scope, year)
                        )
                        for year in years
                    ]
                )
            case Flag(term, window):
                if window and window.key not in term.windows:
                    self._sql(term, window)
                return self.value(Plain(term, window), scope, span)
            case Equals(term, values, within):
                value = self.value(Plain(term), scope, span)
                return (
                    either([call("INSTR(:v0, :v1) > 0", value, Const(each)) for each in values])
                    if within
                    else OneOf(value, values)
                )
            case Dated(term, dated):
                return self._dated(term, dated, scope)
            case Unlisted():
                return self._unlisted(condition, scope)
        raise misplaced(condition.table.label(self.language))

    def _on_some_day(self, flag: Flag, table: Table, scope: Scope) -> Value:
        said = [flag, *self.frame.conditions, *self.frame.asked]
        flags = dict.fromkeys(each for each in said if isinstance(each, Flag) and each.occasion == flag.occasion)
        if len({each.occasion for each in said if isinstance(each, Flag) and each.occasion}) > 1:
            self.note(Label("分开说的条件不必在同一天满足", "Conditions that are named apart need not hold on one day"))
        with self._without(self.picks_rows):
            days = self.rows(table, scope, self.whole(table, self.frame.span))
        return Fold("exists", days.narrowed(*(self.test(replace(each, occasion=0), days) for each in flags)).rows)

    def _unlisted(self, condition: Unlisted, line: Scope) -> Value:
        table, name = condition.table, condition.table.name
        assert name
        with self._without(lambda each: isinstance(each, Unlisted)):
            others = self.rows(table, line, condition.span)
        return call(
            "NOT :v0", Fold("exists", others.narrowed(compare(others.field(name.sql), "=", line.field(name.sql))).rows)
        )

    def _dated(self, term: Term, span: Span | None, scope: Scope) -> Value:
        table = self.catalog.tables[term.table]
        last = max((each.covers[1] for each in self.catalog.tables.values() if each.covers), default=date.max)
        if span and table.shape == "event":
            periods.check_covered(
                table, replace(span, start=span.start.replace(year=max(1, span.start.year - 1))), by_year=True
            )
        if span and span.start.year > last.year:
            raise NotCovered(
                f"数据只到{last}，没有{span.label('zh')}", f"the data ends on {last}, before {span.label('en')}"
            )
        value = self.value(Plain(term), scope, self.frame.span)
        if span is None and table.shape == "spell" and self.frame.span:
            span = replace(self.frame.span, start=date.min) if self.frame.span.point else self.frame.span
        return every(periods.within(value, span or Span(date.min, date.max, "range")))

    def _against(
        self, measure: Measure, against: Number | Measure | Things | Benchmark, scope: Scope, span: Span | None
    ) -> Value:
        if isinstance(against, Benchmark):
            return self.benchmark(measure, against, scope, span)
        if isinstance(against, Things):
            other = self.things(against)
            if isinstance(measure, Plain) and measure.term.timeless:  # the thing itself, as a party to others' rows
                return Fold("max", other.rows, other.field(self.catalog.kinds[against.kind].full_name))
            if isinstance(measure, Plain) and scope.table.shape == "daily" and measure.term.table == scope.table.id:
                theirs = self.fresh(scope.table)
                same = compare(theirs.field(scope.table.time or ""), "=", scope.field(scope.table.time or ""))
                return Fold(
                    "max",
                    theirs.narrowed(same, *self.belongs_to_any(theirs, other)).rows,
                    self.value(measure, theirs, None),
                )
            with self._without(lambda each: isinstance(each, Test) and isinstance(each.against, Things)):
                return Fold("max", other.rows, self.value(measure, other, span))
        if not isinstance(against, Number):
            return self.value(against, scope, span)
        unit = unit_of(measure)
        if against.percent and isinstance(measure, Arithmetic) and measure.operation == "ratio":
            return Const(against.value / 100)
        proportion = unit in ("percent", "fraction", "points")
        if (against.percent and not proportion) or (against.unit == "yuan" and unit not in (*_MONEY, None)):
            raise misplaced(f"{against.value:g}{'%' * against.percent}")
        if against.currency and against.currency != self.kind.currency.en:
            raise NotCovered("数据库里没有汇率，不能换算币种", "the database has no exchange rates")
        if unit == "fraction":
            return Const(against.value / 100 if against.percent or abs(against.value) > 1 else against.value)
        months = 12 if unit == "months" and against.unit == "years" else 1
        return Const(months * against.value / unit_scale(unit_of(measure)))

    def benchmark(self, measure: Measure, benchmark: Benchmark, scope: Scope, span: Span | None) -> Value:
        if scope.table.shape == "daily" and not scope.of_things and benchmark.group is None and self.frame.subject:
            return self._usual_day(measure, benchmark, scope, span)
        if not scope.of_things:
            raise misplaced(benchmark_label(benchmark, self.language))
        group, others = benchmark.group, self.things(None)
        with self._without(lambda each: isinstance(each, Test | Member)):
            if isinstance(group, Things):
                others = others.narrowed(self.test(Member(group), others))
            elif group:
                shared = [self.value(Plain(group), each, span) for each in (others, scope)]
                others = others.narrowed(compare(shared[0], "=", shared[1]))
            return Fold(benchmark.function, others.rows, self.value(measure, others, span))

    def _usual_day(self, measure: Measure, benchmark: Benchmark, day: Scope, span: Span | None) -> Value:
        """A day is above the average if it is above that of the same thing's days in the period."""
        if periods.is_moment(span):
            raise misplaced(benchmark_label(benchmark, self.language))
        with self._without(lambda each: isinstance(each, Test)):
            days = self.rows(day.table, day, span)
        return Fold(benchmark.function, days.rows, self.value(measure, days, None))

    def _member(self, things: Things, bridge: Table | None, scope: Scope) -> Value:
        others = self.things(things)
        if bridge is None:
            if things.kind != self.kind.id:
                raise misplaced("、".join(things.names))
            key = self.master_value(scope, self.kind.key)
            return (
                Among(key, others.rows, others.field(self.kind.key)) if things.sql else OneOf(key, tuple(things.keys))
            )
        if bridge is scope.table and not scope.of_things:
            return every(self.belongs_to_any(scope, others, things.kind))
        member = Member(things)
        return self._related(
            self.rows(bridge, None, self.frame.span, *([] if member in self.filters(bridge) else [member])), scope
        )

    def _through(self, condition: Condition, master: Table, scope: Scope) -> Value:
        """A condition on another kind's master picks the things related to those that meet it."""
        kind = next(self.catalog.kinds[name] for name in master.links if self.catalog.bridge(name, self.kind.id))
        bridge = self.catalog.bridge(kind.id, self.kind.id)
        assert bridge
        others = self.things(None, kind)
        others = others.narrowed(self.test(condition, others))
        stays = self.rows(bridge, None, self.frame.span)
        return self._related(stays.narrowed(*self.belongs_to_any(stays, others, kind.id)), scope)

    def _related(self, stays: Scope, scope: Scope) -> Value:
        link = self.link(stays.table)
        rows = stays.narrowed(*([stays.field(link.where)] if link.where else [])).rows
        return either(
            [Among(self.master_value(scope, link.master), rows, stays.field(column)) for column in link.columns]
        )
