"""A term's value at a time, whatever the shape of its table."""

from dataclasses import replace
from datetime import date

from caiwen.catalog.model import Table, Term
from caiwen.catalog.words import Label
from caiwen.language import periods
from caiwen.language.composing.filters import Filters
from caiwen.language.composing.selection import Scope
from caiwen.language.labels import measure_label
from caiwen.language.phrases import Measure, Plain
from caiwen.language.time import Span, Window
from caiwen.language.time.span import period_of, year_to
from caiwen.language.trouble import NotUnderstood, misplaced
from caiwen.query import Call, Const, First, Fold, Order, Value, call, compare

_YEAR_TO_DATE = Label("中期报告的数字是年初以来的累计数", "An interim report's figure is for the year to date")


class Lookups(Filters):
    _lookups: dict[object, Scope] | None = None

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
        if plain.basis == "previous":
            return self._the_day_before(plain, table, scope)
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
        if (
            term.over == "ytd"
            and span
            and 3 < span.end.month < 12
            and not any(getattr(each, "basis", "") for each in self.measures)
        ):
            self.note(_YEAR_TO_DATE)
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

    def _quietly(self, measure: Measure, scope: Scope, span: Span) -> Value:
        """At a time that is only a means, and so is not the answer's own."""
        shown = dict(self.times)
        value = self.value(measure, scope, span)
        self.times = shown
        return value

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
        rows = self.measured(table, scope, span)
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
            compounded = Fold("compound", source, rows.field(term.unrounded or term.sql.removeprefix("-")))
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

    def _the_day_before(self, plain: Plain, table: Table, day: Scope) -> Value:
        if day.of_things or day.table.shape != "daily":
            raise misplaced(measure_label(plain, self.language))
        other = self.fresh(table)
        time = other.field(table.time or "")
        before = compare(time, "<", day.field(day.table.time or ""))
        other = other.narrowed(*self.belongs(other, day), before, *self.standard(other, set()))
        return First(other.rows, other.field(self._sql(plain.term, None)), (Order(time, True),))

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
        alone = period_of(end.end, "quarter") if plain.basis else span
        self.times.pop(replace(end, report=True).label(self.language), None)
        self.times[alone.label(self.language)] = None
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
