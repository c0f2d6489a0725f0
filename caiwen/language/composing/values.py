"""Measures made of other measures: counts, folds, growth, runs and arithmetic."""

from dataclasses import replace
from datetime import date, timedelta

from caiwen.catalog.words import Label
from caiwen.language import periods
from caiwen.language.composing.lookups import Lookups
from caiwen.language.composing.selection import Scope
from caiwen.language.context import Things
from caiwen.language.labels import measure_label, unit_of, unit_scale
from caiwen.language.phrases import (
    Arithmetic,
    Condition,
    Folded,
    Folding,
    Growth,
    Measure,
    Plain,
    Streak,
    Tally,
    is_line,
    parts_of,
    tables_of,
)
from caiwen.language.time import Span, Window
from caiwen.language.time.span import is_quarter_end, period_of, year_to
from caiwen.language.trouble import NotUnderstood, misplaced
from caiwen.query import Const, Field, First, Fold, Order, Query, Rows, Value, call, compare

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
    "days": "ABS(JULIANDAY(SUBSTR(:v1, 1, 10)) - JULIANDAY(SUBSTR(:v0, 1, 10)))",
}
_YEARLY = {
    "volatility": Label("波动率为日收益率的样本标准差年化", "Volatility is the sample deviation of daily returns"),
    "sharpe": Label("夏普比率按日收益率计算", "The Sharpe ratio is of daily returns"),
    "annual": Label("年化收益率按日复利折算", "The yearly return compounds the days'"),
}


class Values(Lookups):
    def value(self, measure: Measure, scope: Scope, span: Span | None) -> Value:
        if scope.of_things and self._is_of_all_days(measure) and (picking := self._day_filters()):
            with self._without(lambda each: each in picking):
                return self.value(measure, scope, span)
        match measure:
            case Plain():
                return self._plain(measure, scope, measure.span or span)
            case Tally():
                return self.tally(measure, self.rows(measure.table, scope, self.whole(measure.table, span)))
            case Folded():
                return self._folded(measure, scope, span)
            case Streak():
                return self._streak(measure, scope, span)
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
                if operation != "per" and (scale := unit_scale(unit_of(left)) / unit_scale(unit_of(right))) != 1:
                    values[1] = call(":v0 / :v1", values[1], Const(scale))
                return call(ARITHMETIC[operation], *values)

    def _is_of_all_days(self, measure: Measure) -> bool:
        """In "the drawdown of the shares that hit the limit", the limit picks shares, and not the days to measure."""
        if isinstance(measure, Folded):
            return measure.function in (*_YEARLY, "drawdown", "correlation")
        return isinstance(measure, Plain) and measure.term.over in ("return", "last") and self.frame.target is self.kind

    def _day_filters(self) -> list[Condition]:
        days = (table for table in self.catalog.tables.values() if table.shape == "daily")
        return [each for table in days for each in self.filters(table)]

    def tally(self, tally: Tally, scope: Scope, *, grouped: bool = False) -> Value:
        table = tally.table
        counted = tally.distinct.sql if tally.distinct else table.distinct if table.shape != "spell" else None
        counted = self.link(table, tally.of.id).columns[0] if tally.of else counted
        rows = None if grouped else scope.rows
        return Fold("distinct", rows, scope.field(counted)) if counted else Fold("count", rows)

    def ends(self, growth: Growth, scope: Scope, span: Span | None) -> tuple[Value, Value]:
        inner, (now, before) = self.spans(growth, span)
        if not scope.of_things and scope.table.id in tables_of(inner):
            return self.value(inner, scope, now), self._same_line(inner, scope, before)
        return self.value(inner, scope, now), self._quietly(inner, scope, before)

    def _same_line(self, measure: Measure, line: Scope, span: Span) -> Value:
        """The line of the same name, and the same sort, in another report."""
        table = line.table
        if table.shape != "list" or not table.name:
            raise misplaced(measure_label(measure, self.language))
        other = self.fresh(table)
        alike = {table.name.sql, *(column for default in table.defaults for column in default.columns)}
        same = [call(":v0 IS :v1", other.field(sql), line.field(sql)) for sql in sorted(alike)]
        then = periods.within(other.field(table.time or ""), periods.one_day(self.period(table, span).end))
        other = other.narrowed(*self.belongs(other, line), *then, *same)
        return Fold("max", other.rows, self.value(measure, other, None))

    def spans(self, growth: Growth, span: Span | None) -> tuple[Measure, tuple[Span, Span]]:
        """What is compared, and at which two times."""
        inner, base = growth.inner, growth.base
        terms = [part.term for part in parts_of(inner) if isinstance(part, Plain)]
        tables = [table for term in terms for table in self.catalog.tables_of(term)]
        if span is None and tables and tables[0].shape in ("period", "list"):
            span = self.period(tables[0], None)
        if span is None or date.max in (span.end,) or (span.start == date.min and not span.point):
            raise NotUnderstood("请说明比较哪两个时间", "please name the two times to compare")
        if isinstance(base, Span):
            return inner, (span, base)
        if not base and not periods.is_moment(span) and any(term.indicator for term in terms):
            before = periods.one_day(span.start - timedelta(days=1))  # over the period, not on the year
            return inner, (replace(span, point=True), replace(before, point=True))
        if not base and (years := periods.years_of(span)):
            return inner, (years[-1], years[0])
        if not base and span.grain == "range" and span.start.year != span.end.year and is_quarter_end(span.start):
            return inner, (year_to(span.end), year_to(span.start))
        if base != "period" and not (not base and span.grain == "day" and tables and tables[0].shape == "daily"):
            return inner, (span, span.year_before())
        if isinstance(inner, Plain) and inner.term.over == "ytd" and span.grain != "year":
            quarter = period_of(span.end, "quarter")
            return replace(inner, basis="quarterly"), (quarter, quarter.moved(-3))
        if span.grain == "day" and tables and tables[0].shape == "daily":
            day = periods.trading_day(self.kind, tables[0], span.period_before(), self.today, exactly=False)
            return inner, (span, periods.one_day(day))
        return inner, (span, span.period_before())

    def _folded(self, folded: Folded, scope: Scope, span: Span | None) -> Value:
        function, inner = folded.function, folded.inner
        tables = [self.catalog.tables[name] for name in dict.fromkeys(tables_of(inner))]
        lines = all(isinstance(each, Plain) and not is_line(each) for each in parts_of(inner))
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
            rows = self.measured(table, scope, span)
            if function == "sum" and isinstance(inner, Plain) and days:
                return self.across_days(inner.term, rows)
            if folded.partner:
                return self._correlation(inner, folded.partner, rows)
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

    def _streak(self, streak: Streak, scope: Scope, span: Span | None) -> Value:
        """Days are numbered by how many failures precede them, so the days of one run share a number."""
        condition = streak.condition
        table = self.catalog.tables[tables_of(condition)[0]]
        if streak.days and periods.is_moment(span) and not (span is None and self.frame.ever):
            span = self.trailing(table, Window(f"{streak.days}d"), span)
        days = self.measured(table, scope, self.whole(table, span))
        held = call("COALESCE(:v0, FALSE)", self.test(condition, days))
        run = call("SUM(NOT :v0) OVER (ORDER BY :v1)", held, days.field(table.time or ""))
        numbered = Rows(Query(days.rows, (("held", held), ("run", run))), "days")
        runs = Query(numbered, (("length", Fold("sum", None, Field("days", "held"))),), (Field("days", "run"),))
        return Fold("max", Rows(runs, "runs"), Field("runs", "length"))

    def fold(self, function: Folding, scope: Scope, value: Value) -> Value:
        if function == "drawdown":
            fall = call("100 * (1 - :v0 / MAX(:v0) OVER (ORDER BY :v1))", value, scope.field(scope.table.time or ""))
            return Fold("max", Rows(Query(scope.rows, (("fall", fall),)), "days"), Field("days", "fall"))
        if function == "peak" or function == "trough":
            return self._end_of_the_fall(function, scope, value)
        if function == "spread":
            return call(":v0 - :v1", Fold("max", scope.rows, value), Fold("min", scope.rows, value))
        return Fold(function, scope.rows, value, self.days_a_year(function, scope))

    def _end_of_the_fall(self, end: str, scope: Scope, value: Value) -> Value:
        time = scope.field(scope.table.time or "")
        columns = (("day", time), ("price", value), ("high", call("MAX(:v0) OVER (ORDER BY :v1)", value, time)))
        day, price, high = (Field("days", name) for name, _ in columns)
        peak = call("MAX(CASE WHEN :v0 = :v1 THEN :v2 END) OVER (ORDER BY :v2)", price, high, day)
        ends = (("trough", day), ("peak", peak), ("fall", call("1 - :v0 / :v1", price, high)))
        falls = Rows(Query(Rows(Query(scope.rows, columns), "days"), ends), "falls")
        deepest = (Order(Field("falls", "fall"), True), Order(Field("falls", "trough")))
        return call("SUBSTR(:v0, 1, 10)", First(falls, Field("falls", end), deepest))

    def days_a_year(self, function: Folding, days: Scope) -> Value | None:
        """For the figures that are given by the year. What trades at weekends has 365."""
        if function not in _YEARLY:
            return None
        weekends = any(day.weekday() > 4 for day in self.kind.trading_days)
        count = Label("252个交易日（周末也交易的按365天）", "252 trading days (365 for what trades at weekends)")
        count = count if weekends else Label("252个交易日", "252 trading days")
        self.note(
            Label(
                f"{_YEARLY[function].zh}，一年按{count.zh}，不含停牌日",
                f"{_YEARLY[function].en}, with {count.en} a year, and no days without trades",
            )
        )
        weekend = call("CASE WHEN STRFTIME('%w', :v0) = '0' THEN 365 ELSE 252 END", days.field(days.table.time or ""))
        return Fold("max", None, weekend) if weekends else Const(252)

    def _correlation(self, series: Measure, partner: Plain | Things, days: Scope) -> Value:
        """Over the days on which both are known."""
        own = self.value(series, days, None)
        if isinstance(partner, Plain):
            other = self.value(partner, days, None)
        else:
            theirs, time = self.fresh(days.table), days.table.time or ""
            same_day = compare(theirs.field(time), "=", days.field(time))
            theirs = theirs.narrowed(*self.belongs_to_any(theirs, self.things(partner)), same_day)
            other = First(theirs.narrowed(*self.standard(theirs, set())).rows, self.value(series, theirs, None))
        self.note(
            Label("皮尔逊相关系数，只用两者都有数据的交易日", "Pearson's coefficient, over the days that both have")
        )
        both = days.narrowed(call(":v0 IS NOT NULL", own), call(":v0 IS NOT NULL", other))
        return Fold("correlation", both.rows, call(":v0 * 1.0", own), call(":v0 * 1.0", other))
