"""What every shape of answer shares: the rows in question, and a measure's columns."""

from dataclasses import replace

from caiwen.catalog.model import Table
from caiwen.language.composing.binder import Binder
from caiwen.language.composing.selection import Scope, table_of
from caiwen.language.composing.values import ARITHMETIC
from caiwen.language.labels import benchmark_label, condition_label, measure_label, say, spaced, unit_of
from caiwen.language.periods import is_moment
from caiwen.language.phrases import (
    Arithmetic,
    Benchmark,
    Condition,
    Flag,
    Folded,
    Growth,
    Has,
    Measure,
    Member,
    Plain,
    Rank,
    Streak,
    Tally,
    Test,
    tables_of,
)
from caiwen.language.reading import Output, Reading
from caiwen.language.style import Style
from caiwen.query import Call, Const, First, Fold, Order, Query, Top, Value, call, compare


class Layout:
    def __init__(self, binder: Binder, style: Style) -> None:
        self.binder, self.style = binder, style
        self.frame, self.kind, self.language = binder.frame, binder.kind, binder.language
        self.span = self.frame.span
        subject = self.frame.subject
        self.specific = subject is not None and subject.sql is None and self.frame.target is not self.kind
        self.one = subject is not None and subject.single and self.frame.target is not self.kind

    def _is_of_a_row(self, measure: Measure) -> bool:
        if isinstance(measure, Arithmetic):
            totalled = (
                len(set(tables_of(measure))) > 1
                and self._adds_up(measure.left)
                and not (self.frame.each or self.frame.rank or (self.frame.records and self.frame.records.single))
            )
            return self._is_of_a_row(measure.left) and self._is_of_a_row(measure.right) and not totalled
        if isinstance(measure, Growth) and self.frame.records and self.frame.records.single:
            return (
                self.frame.records.table in tables_of(measure)
                and self.binder.catalog.tables[self.frame.records.table].shape == "list"
            )
        return isinstance(measure, Plain) and bool(measure.term.table) and not (measure.term.where or measure.window)

    def _adds_up(self, measure: Measure) -> bool:
        if not isinstance(measure, Plain) or measure.term.type != "number":
            return False
        in_a_list = bool(measure.term.table) and self.binder.catalog.tables[measure.term.table].shape == "list"
        return measure.term.over in ("sum", "ytd") or (in_a_list and measure.term.over == "last")

    def _is_a_daily_mean(self, measure: Measure) -> bool:
        averaged = isinstance(measure, Plain) and measure.term.over == "mean"
        return averaged and any(self.binder.catalog.tables[name].shape == "daily" for name in tables_of(measure))

    def _set(self, skipping: Table | None = None, within: Scope | None = None) -> Scope:
        """The things that meet the conditions. A named thing stays in even if it has no such rows."""
        binder, frame = self.binder, self.frame
        scope = within or binder.things(frame.subject)
        seen: set[Table | None] = {skipping} if skipping else set()
        bridges = {table_of(each, self.kind, binder.catalog) for each in frame.conditions if isinstance(each, Member)}
        for condition in frame.conditions:
            table = table_of(condition, self.kind, binder.catalog)
            if binder.picks_rows(condition):
                measured = any(table and table.id in tables_of(each) for each in (*binder.measures, *frame.asked))
                in_member = table in bridges and not any(isinstance(each, Member) for each in binder.filters(table))  # type: ignore[arg-type]
                counted = (
                    table is not None
                    and table.shape == "daily"
                    and any(
                        isinstance(each, Test) and isinstance(each.measure, Tally) and each.measure.table is table
                        for each in frame.conditions
                    )
                )  # none may be few enough
                if (
                    table in seen
                    or counted
                    or (self.specific and measured)
                    or in_member
                    or self._joins_days(table, skipping)
                ):
                    continue
                seen.add(table)
            elif self._joins_days(table, skipping):
                continue
            scope = scope.narrowed(binder.test(condition, scope))
        for screen in binder.screens:
            scope = Layout(screen, self.style)._set(within=scope)
        return scope

    def _tested(self, scope: Scope) -> list[Output]:
        """The figures by which things were chosen."""
        binder = self.binder
        tests = [each for each in self.frame.conditions if isinstance(each, Test) and not binder.picks_rows(each)]
        if is_moment(self.span) and not self.frame.ever:  # a run up to a day is as long as was asked, for them all
            tests = [each for each in tests if not (isinstance(each.measure, Streak) and each.measure.days)]
        measures = [each.measure for each in tests if each.operator != "="][:2]
        outputs = [replace(self._outputs(each, scope)[-1], role="support") for each in measures]
        for at, measure in enumerate(measures):
            if isinstance(measure, Tally) and measure.table.shape == "daily":  # say which days were counted
                days = [condition_label(each, self.language) for each in binder.filters(measure.table)]
                outputs[at] = replace(
                    outputs[at], label=spaced(self.language, *days, say(self.language, outputs[at].label, "days"))
                )
        return outputs + [out for each in binder.screens for out in Layout(each, self.style)._tested(scope)]

    def _joins_days(self, table: Table | None, grain: Table | None) -> bool:
        return table is not None and grain is not None and table.shape == grain.shape == "daily"

    def _rows(self, table: Table, things: Scope | None = None) -> Scope:
        binder = self.binder
        scope = binder.rows(table, None, binder.whole(table, self.span) if not self.frame.records else self.span)
        for condition in self.frame.conditions:
            other = table_of(condition, self.kind, binder.catalog)
            if self._joins_days(other, table) and condition not in binder.filters(table):
                scope = scope.narrowed(binder.test(condition, scope))
        if not table.links:
            return scope
        return scope.narrowed(*binder.belongs_to_any(scope, things or self._set(table)))

    def _asked_of_set(self, scope: Scope, counted: str) -> list[Output]:
        label = say(self.language, "、", ", ").join(condition_label(each, self.language) for each in self.frame.asked)
        meeting = Fold("count", scope.narrowed(*self._tests(scope)).rows)
        part = Output(spaced(self.language, label, counted), meeting, "support", unit="count")
        if self.frame.wants == "verdict":
            return [Output(label, call(":v0 > 0", meeting), "verdict"), part]
        whole = Output(counted, Fold("count", scope.rows), "support", unit="count")
        share = call(ARITHMETIC["share"], meeting, whole.value)
        return [Output(say(self.language, "占比", "share"), share, unit="percent"), part, whole]

    def _tests(self, scope: Scope) -> list[Value]:
        return [value for _, value in self._asked(scope)]

    def _asked(self, scope: Scope) -> list[tuple[list[Condition], Value]]:
        """Conditions on the same rows are asked together, and any other by itself."""
        binder = self.binder
        groups: dict[object, list[Condition]] = {}
        for each in self.frame.asked:
            table = table_of(each, self.kind, binder.catalog)
            together = table is not scope.table and binder.picks_rows(each)
            groups.setdefault(table if together else id(each), []).append(each)
        return [
            (
                group,
                Fold("exists", binder.rows(key, scope, self.span, *group).rows)
                if isinstance(key, Table)
                else binder.test(group[0], scope),
            )
            for key, group in groups.items()
        ]

    def _verdicts(self, scope: Scope) -> list[Output]:
        outputs = []
        for group, value in self._asked(scope) if self.frame.wants == "verdict" else []:
            said = [each for each in group if not isinstance(each, Has)] or group
            label = say(self.language, "、", ", ").join(condition_label(each, self.language) for each in said)
            outputs.append(Output(label, value, "verdict"))
            if names := self._named_lines(group, scope):
                outputs.append(names)
            if isinstance(group[0], Test) and not isinstance(value, Fold):
                outputs += [replace(each, role="support") for each in self._outputs(group[0].measure, scope)]
                if isinstance(against := group[0].against, Benchmark):
                    level = self.binder.benchmark(group[0].measure, against, scope, self.span)
                    outputs.append(
                        Output(
                            benchmark_label(against, self.language), level, "support", unit=unit_of(group[0].measure)
                        )
                    )
        return outputs

    def _named_lines(self, asked: list[Condition], scope: Scope) -> Output | None:
        """ "Is there a fund among its holders?" also wants to know which."""
        table = table_of(asked[0], self.kind, self.binder.catalog)
        if not (table and table.shape == "list" and table.name and table is not scope.table) or table.name.refers:
            return None
        if not any(isinstance(each, Flag) for each in asked):
            return None
        lines = self.binder.rows(table, scope, self.span, *asked)
        names = call(f"GROUP_CONCAT(:v0, '{say(self.language, '、', '; ')}')", lines.field(table.name.sql))
        joined = First(lines.rows, names, (Order(names),))
        value = call("COALESCE(:v0, :v1)", joined, Const(say(self.language, "空", "none")))
        return Output(say(self.language, "名单", "Names:"), value, "support")

    def _ranked(self, scope: Scope, rank: Rank, value: Value) -> tuple[Scope, tuple[Order, ...]]:
        order = Order(value, rank.descending)
        return scope.narrowed(Top(scope.rows, order, rank.count, rank.exactly)), (order,)

    def _identity(self, scope: Scope) -> list[Output]:
        kind, binder = self.kind, self.binder
        name = kind.full_name if self.style.names == "full" else kind.name
        return [
            Output("key", binder.master_value(scope, kind.key), "key"),
            Output(kind.label(self.language), binder.master_value(scope, name), "name"),
        ]

    def _outputs(self, measure: Measure, scope: Scope) -> list[Output]:
        binder, language, span = self.binder, self.language, self.span
        label, value, unit = measure_label(measure, language), binder.value(measure, scope, span), unit_of(measure)
        if isinstance(measure, Growth):
            inner, times = binder.spans(measure, span)
            ends = binder.ends(measure, scope, span)
            if not measure.base and times[1].end != times[0].year_before().end:  # so it is not "year on year"
                measure = replace(measure, base=times[1])
            name, own = measure_label(inner, language), unit_of(inner)
            if measure.compound:
                return [
                    *(
                        Output(spaced(language, time.label(language), name), end, "support", unit=own)
                        for time, end in zip(times, ends, strict=True)
                    ),
                    Output(label, value, unit=unit),
                ]
            return [
                *(
                    Output(spaced(language, time.label(language), name), end, "support", unit=own)
                    for time, end in zip(times, ends, strict=True)
                ),
                Output(
                    name, call(ARITHMETIC["difference"], *ends), "change", unit=unit_of(replace(measure, rate=False))
                ),
                Output(
                    measure_label(replace(measure, rate=True), language), call(ARITHMETIC["gap"], *ends), unit="percent"
                ),
            ]
        if isinstance(measure, Arithmetic) and measure.operation != "negative":
            parts = [replace(self._outputs(each, scope)[-1], role="support") for each in _operands(measure)]
            return [
                *parts,
                Output(
                    label,
                    value,
                    "comparison" if measure.operation == "higher" else "value",
                    unit=unit,
                    signed=measure.operation in ("difference", "gap"),
                ),
            ]
        alone = self.one and self.frame.measures == [measure] and not self.frame.conditions
        if isinstance(measure, Folded) and measure.function == "drawdown" and alone:
            peak, trough = (binder.value(replace(measure, function=end), scope, span) for end in ("peak", "trough"))
            return [
                Output(say(language, "高点日期", "peak on"), peak, "support"),
                Output(say(language, "低点日期", "trough on"), trough, "support"),
                Output(label, value, unit=unit),
            ]
        term = measure.term if isinstance(measure, Plain) and measure.basis not in ("years", "days") else None
        if term and term.over == "return" and isinstance(value, Fold | Call):
            term = None  # compounded from rounded figures, so not exact
        if term and term.refers:
            other = binder.things(None, binder.catalog.kinds[term.refers])
            kind = binder.catalog.kinds[term.refers]
            if kind.key != kind.name:
                called = other.field(
                    kind.name if self.style.names == "short" or kind.full_name == kind.name else kind.full_name
                )
                shown = Fold("min", other.narrowed(compare(other.field(kind.key), "=", value)).rows, called)
                return [Output(label, shown), Output("key", value, "key", term)]
        return [Output(label, value, term=term, unit=unit)]

    def _listed(self, scope: Scope, outputs: list[Output], order: tuple[Order, ...]) -> Reading:
        outputs = list({(each.label, each.role == "key", each.term): each for each in outputs}.values())
        return Reading(Query(scope.rows, _named(outputs), order=order), outputs)

    def _figures(self, outputs: list[Output]) -> Reading:
        return Reading(Query(None, _named(outputs)), outputs)


def _operands(arithmetic: Arithmetic) -> list[Measure]:
    left = arithmetic.left
    chained = isinstance(left, Arithmetic) and left.operation == arithmetic.operation == "total"
    return [*(_operands(left) if chained and isinstance(left, Arithmetic) else [left]), arithmetic.right]


def _named(outputs: list[Output]) -> tuple[tuple[str, Value], ...]:
    names: dict[str, Value] = {}
    for each in outputs:
        name = each.label.replace('"', "'")
        names[f"{name} {len(names) + 1}" if name in names else name] = each.value
    return tuple(names.items())
