"""Tying measures and conditions to rows. Each works for any row, so anything can be shown, tested or ranked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from caiwen.catalog.model import Table, Term
from caiwen.catalog.words import Label
from caiwen.language import periods
from caiwen.language.context import Things
from caiwen.language.labels import measure_label, unit_of
from caiwen.language.numbers import Number
from caiwen.language.phrases import (
    Arithmetic,
    Condition,
    Dated,
    Either,
    Equals,
    Flag,
    Folded,
    Growth,
    Has,
    Measure,
    Member,
    Not,
    Plain,
    Streak,
    Tally,
    Test,
    Unlisted,
    tables_of,
    terms_of,
)
from caiwen.language.selection import Scope, Selection, constrained, table_of
from caiwen.language.time import Span, Window
from caiwen.language.time.span import period_of, year_to
from caiwen.language.trouble import NotCovered, NotUnderstood, misplaced
from caiwen.query import (
    Among,
    Call,
    Const,
    Field,
    First,
    Fold,
    Function,
    OneOf,
    Order,
    Query,
    Rows,
    Value,
    call,
    compare,
    either,
    every,
)

ARITHMETIC = {
    "difference": ":v0 - :v1",
    "total": ":v0 + :v1",
    "product": ":v0 * :v1",
    "higher": ":v0 - :v1",
    "ratio": ":v0 / :v1",
    "per": ":v0 / :v1",
    "share": "100 * :v0 / :v1",
    "gap": "100 * (:v0 - :v1) / ABS(:v1)",
    "negative": "-:v0",
}
_SCALES = {"wan_yuan": 1e4, "wan_money": 1e4, "wan_shares": 1e4, "fraction": 100.0}
_MONEY = ("yuan", "wan_yuan", "money", "wan_money")


class Binder(Selection):
    grain: Table | None = None  # the table whose rows are answered with, if it is not things
    _lookups: dict[object, Scope] | None = None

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
        if table is None:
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
                and _is_line(inner.measure)
            ):
                return False
            tallied = any(isinstance(each, Tally) and each.table is table for each in self.measures)
            adds_up = isinstance(inner.measure, Plain) and inner.measure.term.over != "none" and table.shape != "list"
            if (adds_up or table.shape == "daily") and not (table is self.grain or tallied or inner.each_row):
                return False
        several_days = table.shape == "daily" and (table is self.grain or not periods.is_moment(self.frame.span))
        return (
            self.is_several(table)
            or several_days
            or (table is self.grain)
            or (isinstance(inner, Dated) and table.shape != "profile")
        )

    @property
    def measures(self) -> list[Measure]:
        frame = self.frame
        tested = [
            each.measure
            for each in frame.conditions + frame.asked
            if isinstance(each, Test) and not isinstance(each.measure, Plain)
        ]
        found = [*frame.measures, *tested, *([frame.rank.measure] if frame.rank and frame.rank.measure else [])]
        return [part for each in found for part in _parts(each)]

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
        scope = self.fresh(table, saved and (saved.sql if frame.picked else saved.pool))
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
        if not saved:
            lifted = constrained(filters) | (term.columns if term and term.where else set())
            members = [each.things.kind for each in filters if isinstance(each, Member)]
            links = [table.links[kind] for kind in (self.kind.id, *members) if kind in table.links]
            where += self.standard(scope, lifted.union(*(link.constrains for link in links)))
        where += [scope.field(term.where)] if term and term.where else []
        where += [self.test(each, scope) for each in filters if not isinstance(each, Has)]
        return scope.narrowed(*where)

    def value(self, measure: Measure, scope: Scope, span: Span | None) -> Value:
        match measure:
            case Plain():
                return self._plain(measure, scope, measure.span or span)
            case Tally():
                return self.tally(measure, self.rows(measure.table, scope, self.whole(measure.table, span)))
            case Folded():
                return self._folded(measure, scope, span)
            case Streak(condition):
                return self._streak(condition, scope, span)
            case Growth():
                now, before = self.ends(measure, scope, span)
                if measure.compound:
                    last, first = self.spans(measure, span)[1]
                    years = Const(round((last.end - first.end).days / 365.25, 1))
                    return call(
                        "CASE WHEN :v0 > 0 AND :v1 > 0 THEN 100 * (POWER(:v0 / :v1, 1 / :v2) - 1) END",
                        now,
                        before,
                        years,
                    )
                return call(ARITHMETIC["gap" if measure.rate else "difference"], now, before)
            case Arithmetic(operation, left, right):
                values = [self.value(each, scope, span) for each in (left, right)]
                if operation != "per" and (scale := _scale(left) / _scale(right)) != 1:
                    values[1] = call(":v0 / :v1", values[1], Const(scale))
                return call(ARITHMETIC[operation], *values)

    def tally(self, tally: Tally, scope: Scope, *, grouped: bool = False) -> Value:
        table = tally.table
        counted = tally.distinct.sql if tally.distinct else table.distinct if table.shape != "spell" else None
        counted = self.link(table, tally.of.id).columns[0] if tally.of else counted
        rows = None if grouped else scope.rows
        return Fold("distinct", rows, scope.field(counted)) if counted else Fold("count", rows)

    def whole(self, table: Table, span: Span | None) -> Span | None:
        """Counting or folding days with no time given takes all of them."""
        if span is None and table.shape == "daily" and table.covers:
            return Span(*table.covers, "range")
        return span

    def ends(self, growth: Growth, scope: Scope, span: Span | None) -> tuple[Value, Value]:
        inner, (now, before) = self.spans(growth, span)
        return self.value(inner, scope, now), self._quietly(inner, scope, before)

    def spans(self, growth: Growth, span: Span | None) -> tuple[Measure, tuple[Span, Span]]:
        """What is compared, and at which two times."""
        inner, base = growth.inner, growth.base
        terms = [part.term for part in _parts(inner) if isinstance(part, Plain)]
        tables = [table for term in terms for table in self.catalog.tables_of(term)]
        if span is None and tables and tables[0].shape in ("period", "list"):
            span = self.period(tables[0], None)
        if span is None or date.max in (span.end,) or (span.start == date.min and not span.point):
            raise NotUnderstood("请说明比较哪两个时间", "please name the two times to compare")
        if isinstance(base, Span):
            return inner, (span, base)
        if not base and (years := periods.years_of(span)):
            return inner, (years[-1], years[0])
        if base != "period":
            return inner, (span, span.year_before())
        if isinstance(inner, Plain) and inner.term.over == "ytd" and span.grain != "year":
            quarter = period_of(span.end, "quarter")
            return replace(inner, basis="quarterly"), (quarter, quarter.moved(-3))
        if span.grain == "day" and tables and tables[0].shape == "daily":
            day = periods.trading_day(self.kind, tables[0], span.period_before(), self.today, exactly=False)
            return inner, (span, periods.one_day(day))
        return inner, (span, span.period_before())

    def _quietly(self, measure: Measure, scope: Scope, span: Span) -> Value:
        """At a time that is only a means, and so is not the answer's own."""
        shown = dict(self.times)
        value = self.value(measure, scope, span)
        self.times = shown
        return value

    def _plain(self, plain: Plain, scope: Scope, span: Span | None) -> Value:
        term = plain.term
        self.note(term.note)
        if plain.basis in ("years", "days"):
            days = call(
                "JULIANDAY(:v0) - JULIANDAY(SUBSTR(:v1, 1, 10))",
                Const(self.today.isoformat()),
                self.value(Plain(term), scope, span),
            )
            self.note(Label(f"算到{self.today}", f"Counted up to {self.today}"))
            return call(":v0 / 365.25", days) if plain.basis == "years" else days
        if not term.table:
            return self._formula(plain, scope, span)
        table = self.catalog.tables[term.table]
        if (
            table is scope.table
            and not (term.where or plain.span or plain.basis)
            and (not plain.window or plain.window.key in term.windows)
        ):
            return scope.field(self._sql(term, plain.window))
        if (
            scope.table.shape == "event"
            and table.shape in ("daily", "period", "state")
            and not (self.frame.stated and (table.shape == "period" or periods.is_moment(self.frame.span)))
            and not plain.span
        ):
            return self._at_the_event(plain, table, scope)
        if table.shape == "daily":
            return self._daily(plain, table, scope, span)
        if plain.window or (plain.basis and term.over != "ytd"):
            raise misplaced(measure_label(plain, self.language))
        if (
            term.over == "ytd"
            and span
            and (plain.basis or (span.grain == "half" and span.start.month == 7 and not span.point))
        ):
            return self._between_reports(plain, table, scope, span)
        if plain.basis:
            return self._between_reports(plain, table, scope, self.period(table, span))
        rows = self.rows(table, scope, span, term=term)
        value = rows.field(term.sql)
        if table.shape in ("period", "list") and periods.years_of(span) and term.over not in ("ytd", "sum"):
            raise NotUnderstood(f"{term.label.zh}不能跨年相加", f"{term.label('en')} cannot be added across years")
        adds = term.over in ("sum", "ytd") or (table.shape == "list" and term.over == "last")
        if term.type == "number" and adds and (self.is_several(table) or periods.years_of(span)):
            return Fold("sum", rows.rows, value)
        if table.shape in ("event", "list") and term.over in ("max", "min", "mean"):
            return Fold(term.over, rows.rows, value)
        if table.shape in ("event", "list") and not term.where and not table.periods:
            raise NotUnderstood(
                f"每条{table.label.zh}各有自己的{term.label.zh}",
                f"each {table.label.en} has its own {term.label('en')}",
            )
        if table.shape in ("profile", "period"):
            return self._only(rows, term.sql, scope, span)
        return First(rows.rows, value, (Order(rows.field(table.time or ""), True), *rows.preference))

    def _at_the_event(self, plain: Plain, table: Table, event: Scope) -> Value:
        """The last value on or before the event's own date."""
        other = self.fresh(table)
        time = other.field(table.time or "")
        before = call(":v0 < DATE(:v1, '+1 day')", time, event.field(event.table.time or ""))
        other = other.narrowed(*self.belongs(other, event), before, *self.standard(other, set()))
        self.note(
            Label(
                f"{plain.term.label.zh}取事件发生时最近的一期",
                f"The {plain.term.label('en')} is the last one before the event",
            )
        )
        return First(
            other.rows, other.field(self._sql(plain.term, plain.window)), (Order(time, True), *other.preference)
        )

    def _only(self, rows: Scope, sql: str, owner: Scope, span: Span | None) -> Value:
        """The one row's value. Lookups of the same row share a name, so that it is read once."""
        if self._lookups is None:
            self._lookups = {}
        rows = self._lookups.setdefault((rows.table.id, owner.rows.name, span), rows)
        return First(rows.rows, rows.field(sql), rows.preference)

    def _sql(self, term: Term, window: Window | None) -> str:
        if window and window.key in term.windows:
            return term.windows[window.key]
        if window or not term.sql:
            spans = ", ".join(Window(key).label(self.language) for key in term.windows if key != "1d")
            raise NotUnderstood(
                f"{term.label.zh}只有这些区间：{spans}", f"{term.label('en')} is stored only for: {spans}"
            )
        return term.sql

    def _daily(self, plain: Plain, table: Table, scope: Scope, span: Span | None) -> Value:
        term, window = plain.term, plain.window
        if not scope.of_things and scope.table.shape == "daily" and not plain.span:
            return self._same_day(table, scope, self._sql(term, window))
        to_date = {"month": "mtd", "year": "ytd"}.get(span.grain) if span and not span.point else None
        if not window and to_date in term.windows and term.over in ("return", "none") and not self.filters(table):
            assert span
            self.timed(self.fresh(table), span, [])
            return self._quietly(replace(plain, window=Window(to_date), span=None), scope, replace(span, point=True))
        if window or periods.is_moment(span):
            at = replace(span, point=True) if span and window else span
            if not window or window.key in term.windows:
                return self._only(self.rows(table, scope, at), self._sql(term, window), scope, at)
            span = self.trailing(table, window, at)
        rows = self.rows(table, scope, span)
        return self.across_days(term, rows)

    def trailing(self, table: Table, window: Window, span: Span | None) -> Span:
        self.time_used = True
        return window.span(
            periods.trading_day(self.kind, table, span, self.today, exactly=False), self.kind.trading_days
        )

    def across_days(self, term: Term, rows: Scope, *, grouped: bool = False) -> Value:
        value, source = rows.field(term.sql), None if grouped else rows.rows
        if term.over in ("first", "last") and not grouped:
            self.note(
                Label(
                    f"{term.label.zh}取区间内{'第一' if term.over == 'first' else '最后一'}个交易日",
                    f"The {term.label('en')} is that of the period's {term.over} trading day",
                )
            )
            return First(rows.rows, value, (Order(rows.field(rows.table.time or ""), term.over == "last"),))
        if term.over == "return":  # a fall is a negated rise, and it is the rises that compound
            falls = term.sql.startswith("-")
            compounded = Fold("compound", source, rows.field(term.sql.removeprefix("-")))
            return call("-:v0", compounded) if falls else compounded
        if term.over in ("sum", "max", "min", "mean"):
            return Fold(term.over, source, value)
        raise NotUnderstood(
            f"{term.label.zh}是单日的值，请说明哪一天", f"{term.label('en')} is a day's figure, so please name the day"
        )

    def _same_day(self, table: Table, scope: Scope, sql: str) -> Value:
        other = self.fresh(table)
        same = compare(other.field(table.time or ""), "=", scope.field(scope.table.time or ""))
        return self._only(
            other.narrowed(*self.belongs(other, scope), same, *self.standard(other, set())), sql, scope, None
        )

    def _between_reports(self, plain: Plain, table: Table, scope: Scope, span: Span) -> Value:
        """Statements are year to date, so other stretches are differences between reports."""
        end = self.period(table, span)

        def at(period: Span) -> Value:
            return self._quietly(Plain(plain.term), scope, period)

        now = self.value(Plain(plain.term), scope, end)
        if plain.basis == "trailing":
            last_year = year_to(date(end.end.year - 1, 12, 31))
            return now if end.end.month == 12 else call(":v0 + :v1 - :v2", now, at(last_year), at(end.year_before()))
        months = 3 if plain.basis else 6
        if not plain.basis:
            self.times = {span.label(self.language): None}
        return now if end.end.month == months else call(":v0 - :v1", now, at(year_to(end.moved(-months).end)))

    def _formula(self, plain: Plain, scope: Scope, span: Span | None) -> Value:
        term = plain.term
        reports = [table for table in self.catalog.tables_of(term) if table.shape in ("period", "list")]
        if plain.window:
            span = self.trailing(self.catalog.tables_of(term)[0], plain.window, span)
        if span is None and reports:
            span = self.period(reports[0], None)
        arguments = []
        for name, opening in term.operands:
            operand = self.catalog.term(name)
            part = Plain(operand, basis=plain.basis if operand.over == "ytd" else "")
            if opening and span:
                arguments.append(self._quietly(part, scope, year_to(date(span.end.year - 1, 12, 31))))
            else:
                arguments.append(self.value(part, scope, span))
        return Call(term.sql, tuple(arguments))

    def _folded(self, folded: Folded, scope: Scope, span: Span | None) -> Value:
        function, inner = folded.function, folded.inner
        tables = [self.catalog.tables[name] for name in dict.fromkeys(tables_of(inner))]
        lines = all(isinstance(each, Plain) and not _is_line(each) for each in _parts(inner))
        table = tables[0] if len(tables) == 1 and lines else None
        if table and isinstance(inner, Plain) and inner.window and table.shape == "daily":
            if function == "sum" and inner.window.key in inner.term.windows:
                return self.value(inner, scope, span)
            span, inner = self.trailing(table, inner.window, span), replace(inner, window=None)
        span = inner.span if isinstance(inner, Plain) and inner.span else span
        if table and table.shape == "daily" and span is None and function != "sum":
            span = self.whole(table, span)
        days = table is not None and table.shape == "daily" and not periods.is_moment(span)
        years = periods.years_of(span) if not table or table.shape == "period" else []
        if table and (days or self.is_several(table) or (self.filters(table) and table.shape != "daily")):
            rows = self.rows(table, scope, span)
            if function == "sum" and isinstance(inner, Plain) and days:
                return self.across_days(inner.term, rows)
            return self.fold(function, rows, self.value(inner, rows, None))
        if years and not isinstance(inner, Tally):
            values = [self._quietly(inner, scope, year) for year in years]
            self.times[span.label(self.language) if span else ""] = None
            if function == "sum" and isinstance(inner, Plain) and inner.term.over not in ("ytd", "sum"):
                raise NotUnderstood(
                    f"{inner.term.label.zh}不能跨年相加", f"{inner.term.label('en')} cannot be added across years"
                )
            slots = [f":v{n}" for n in range(len(values))]
            templates = {"sum": " + ".join(slots), "mean": f"({' + '.join(slots)}) / {len(slots)}"}
            templates |= {name: f"{name}({', '.join(slots)})" for name in ("max", "min")}
            if function in templates:
                return call(templates[function], *values)
        if function == "sum" or (function == "mean" and isinstance(inner, Plain) and inner.term.over == "mean"):
            return self.value(inner, scope, span)
        raise misplaced(measure_label(folded, self.language))

    def _streak(self, condition: Condition, scope: Scope, span: Span | None) -> Value:
        """Days are numbered by how many failures precede them, so the days of one run share a number."""
        table = self.catalog.tables[tables_of(condition)[0]]
        days = self.rows(table, scope, self.whole(table, span))
        held = call("COALESCE(:v0, FALSE)", self.test(condition, days))
        run = call("SUM(NOT :v0) OVER (ORDER BY :v1)", held, days.field(table.time or ""))
        numbered = Rows(Query(days.rows, (("held", held), ("run", run))), "days")
        runs = Query(numbered, (("length", Fold("sum", None, Field("days", "held"))),), (Field("days", "run"),))
        return Fold("max", Rows(runs, "runs"), Field("runs", "length"))

    def fold(self, function: Function | str, scope: Scope, value: Value) -> Value:
        if function == "drawdown":
            fall = call("100 * (1 - :v0 / MAX(:v0) OVER (ORDER BY :v1))", value, scope.field(scope.table.time or ""))
            return Fold("max", Rows(Query(scope.rows, (("fall", fall),)), "days"), Field("days", "fall"))
        if function == "spread":
            return call(":v0 - :v1", Fold("max", scope.rows, value), Fold("min", scope.rows, value))
        return Fold(function, scope.rows, value)  # type: ignore[arg-type]

    def test(self, condition: Condition, scope: Scope) -> Value:
        """Whether a condition holds of a row; of a thing, whether it has a row that it holds of."""
        span = self.frame.span
        table = table_of(condition, self.kind, self.catalog)
        if isinstance(condition, Not):
            return call("NOT COALESCE(:v0, FALSE)", self.test(condition.inner, scope))
        if isinstance(condition, Either):
            return either([self.test(each, scope) for each in condition.options])
        if isinstance(condition, Member):
            return self._member(condition.things, table, scope)
        if table and table is not scope.table and self.kind.id not in table.links and table.links:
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

    def _against(self, measure: Measure, against: Number | Measure | Things, scope: Scope, span: Span | None) -> Value:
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
        proportion = unit in ("percent", "fraction", "points")
        if (against.percent and not proportion) or (against.unit == "yuan" and unit not in (*_MONEY, None)):
            raise misplaced(f"{against.value:g}{'%' * against.percent}")
        if against.currency and against.currency != self.kind.currency.en:
            raise NotCovered("数据库里没有汇率，不能换算币种", "the database has no exchange rates")
        if unit == "fraction":
            return Const(against.value / 100 if against.percent or abs(against.value) > 1 else against.value)
        months = 12 if unit == "months" and against.unit == "years" else 1
        return Const(months * against.value / _scale(measure))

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


def _parts(measure: Measure) -> list[Measure]:
    match measure:
        case Folded(inner=inner) | Growth(inner):
            return _parts(inner)
        case Arithmetic(_, left, right):
            return _parts(left) + _parts(right)
    return [measure]


def _is_line(measure: Measure) -> bool:
    """Whether it is a value of the thing, drawn from some lines of a list."""
    return isinstance(measure, Plain) and (measure.term.where is not None or not measure.term.table)


def _scale(measure: Measure) -> float:
    return _SCALES.get(unit_of(measure) or "", 1.0)
