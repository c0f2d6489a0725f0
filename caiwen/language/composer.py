"""A frame -> a query. It decides what one row of the answer is: a thing, a record, a group or a single figure."""

from dataclasses import replace

from caiwen.catalog.model import Table, Term
from caiwen.language import periods
from caiwen.language.binder import ARITHMETIC, Binder
from caiwen.language.labels import condition_label, measure_label, say, spaced, things_label, unit_of
from caiwen.language.phrases import (
    Arithmetic,
    Condition,
    Dated,
    Flag,
    Folded,
    Growth,
    Has,
    Measure,
    Member,
    Plain,
    Rank,
    Tally,
    Test,
    tables_of,
)
from caiwen.language.reading import Output, Picked, Reading
from caiwen.language.selection import Scope, table_of
from caiwen.language.style import Style
from caiwen.language.trouble import NotUnderstood, misplaced
from caiwen.query import Const, Field, Fold, Order, Query, Rows, Top, Value, call, compare

_PERIOD_KEYS = {
    "day": "SUBSTR(:v0, 1, 10)",
    "month": "SUBSTR(:v0, 1, 7)",
    "quarter": "SUBSTR(:v0, 1, 4) || 'Q' || CAST((SUBSTR(:v0, 6, 2) + 2) / 3 AS INTEGER)",
    "year": "SUBSTR(:v0, 1, 4)",
}


class Composer:
    def __init__(self, binder: Binder, style: Style) -> None:
        self.binder, self.style = binder, style
        self.frame, self.kind, self.language = binder.frame, binder.kind, binder.language
        self.span = self.frame.span
        subject = self.frame.subject
        self.specific = subject is not None and subject.sql is None and self.frame.target is not self.kind
        self.one = subject is not None and subject.single and self.frame.target is not self.kind

    def reading(self) -> Reading:
        if self._asks_only_the_date():
            assert self.span
            day = Output(say(self.language, "日期", "date"), Const(self.span.end.isoformat()))
            self.binder.time_used = True
            return self._figures([day])
        self._show_defaults()
        self.binder.grain = table = self._grain()
        if self.frame.group:
            reading = self._groups(table)
        else:
            reading = self._records(table) if table else self._things()
        if self.frame.when and not any(
            each.role == "time" or (each.term and each.term.type == "date") for each in reading.outputs
        ):
            raise NotUnderstood("这项数据没有日期", "this data has no date")
        reading.kind, reading.ranked = self.kind, self.frame.rank is not None
        reading.caption = self._caption(named=not any(each.role == "key" for each in reading.outputs))
        return reading

    def _asks_only_the_date(self) -> bool:
        frame = self.frame
        return (
            frame.when
            and frame.stated
            and bool(self.span)
            and self.span.grain == "day"
            and not frame.tables
            and not frame.rank
        )  # type: ignore[union-attr]

    def _show_defaults(self) -> None:
        """Naming a one-row source with no measure asks for its main figures."""
        frame = self.frame
        sources = [each for each in frame.conditions if isinstance(each, Has) and not self._is_many(each.table)]
        frame.conditions = [each for each in frame.conditions if each not in sources]
        if sources and not frame.measures and not frame.rank and frame.wants == "values" and self.specific:
            frame.measures += [Plain(term) for term in sources[0].table.show]
        if self.specific and frame.wants == "values" and not frame.measures and not frame.when and not frame.rank:
            undated = [each for each in frame.conditions if isinstance(each, Dated) and each.span is None]
            if undated == frame.conditions and undated:
                frame.measures, frame.conditions = [Plain(each.term) for each in undated], []
            flags = [each for each in frame.conditions if isinstance(each, Flag) and not self.binder.picks_rows(each)]
            if flags and flags == frame.conditions and self.one:
                frame.wants, frame.asked, frame.conditions = "verdict", list(flags), []

    def _is_many(self, table: Table) -> bool:
        return self.binder.is_several(table)

    def _grain(self) -> Table | None:
        """The table whose rows the answer is made of, unless it is made of things."""
        frame, binder = self.frame, self.binder
        tables = [binder.catalog.tables[name] for name in frame.tables]
        several_days = not periods.is_moment(self.span) or (self.span is None and not frame.latest)
        many = [
            each
            for each in tables
            if self._is_many(each) or (each.shape == "daily" and several_days) or binder.filters(each)
        ]
        saved = binder.catalog.tables[frame.records.table] if frame.records else None
        many += [saved] if saved and saved not in many else []
        ranked = [each for each in many if frame.rank and each.id in tables_of(frame.rank.measure)]
        lines = [each for each in frame.measures if self._is_of_a_row(each)]
        shown = [each for each in many if any(each.id in tables_of(line) for line in lines)]
        if isinstance(frame.target, Table) and not frame.group:
            return frame.target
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
            return None if adds and not frame.each and not self.one and frame.subject else saved
        listed = [
            each
            for each in shown
            if each.shape != "daily"
            or frame.each
            and self.one
            and self.span
            and len(lines) == 1
            or binder.filters(each)
        ]
        if listed and (
            frame.each
            or (self.one and listed[0].shape != "daily" and len(lines) == len(frame.measures))
            or not all(self._adds_up(each) for each in lines if listed[0].id in tables_of(each))
        ):
            return listed[0]
        if not frame.measures and frame.target is not self.kind:
            return next((each for each in many if each.shape != "daily" or self.one), None)
        return None

    def _is_of_a_row(self, measure: Measure) -> bool:
        if isinstance(measure, Arithmetic):
            totalled = (
                len(set(tables_of(measure))) > 1
                and self._adds_up(measure.left)
                and not (self.frame.each or self.frame.rank or (self.frame.records and self.frame.records.single))
            )
            return self._is_of_a_row(measure.left) and self._is_of_a_row(measure.right) and not totalled
        return isinstance(measure, Plain) and bool(measure.term.table) and not (measure.term.where or measure.window)

    def _adds_up(self, measure: Measure) -> bool:
        if not isinstance(measure, Plain) or measure.term.type != "number":
            return False
        in_a_list = bool(measure.term.table) and self.binder.catalog.tables[measure.term.table].shape == "list"
        return measure.term.over in ("sum", "ytd") or (in_a_list and measure.term.over == "last")

    def _set(self, skipping: Table | None = None) -> Scope:
        """The things that meet the conditions. A named thing stays in even if it has no such rows."""
        binder, frame = self.binder, self.frame
        scope = binder.things(frame.subject)
        seen: set[Table | None] = {skipping} if skipping else set()
        bridges = {table_of(each, self.kind, binder.catalog) for each in frame.conditions if isinstance(each, Member)}
        for condition in frame.conditions:
            table = table_of(condition, self.kind, binder.catalog)
            if binder.picks_rows(condition):
                measured = any(table and table.id in tables_of(each) for each in (*binder.measures, *frame.asked))
                in_member = table in bridges and not any(isinstance(each, Member) for each in binder.filters(table))  # type: ignore[arg-type]
                if table in seen or (self.specific and measured) or in_member or self._joins_days(table, skipping):
                    continue
                seen.add(table)
            elif self._joins_days(table, skipping):
                continue
            scope = scope.narrowed(binder.test(condition, scope))
        return scope

    def _joins_days(self, table: Table | None, grain: Table | None) -> bool:
        return table is not None and grain is not None and table.shape == grain.shape == "daily"

    def _things(self) -> Reading:
        frame, binder = self.frame, self.binder
        pool = scope = self._set()
        if frame.wants == "position":
            return self._position(pool)
        order: tuple[Order, ...] = ()
        ranked: list[Output] = []
        if frame.rank:
            if frame.rank.measure is None:
                raise NotUnderstood("不知道按什么排序", "I cannot tell what to rank by")
            scope, order = self._ranked(pool, frame.rank, binder.value(frame.rank.measure, pool, self.span))
            ranked = self._outputs(frame.rank.measure, scope)
        chooses = not self.specific or frame.rank is not None
        totals = [each for each in frame.measures if self._is_total(each)]
        if frame.wants in ("count", "share") or totals or (frame.wants == "verdict" and not self.specific):
            reading = self._figures(self._summary(scope, totals))
        else:
            outputs = self._verdicts(scope) + [out for each in frame.measures for out in self._outputs(each, scope)]
            tested = [
                each.measure
                for each in frame.conditions
                if isinstance(each, Test) and not binder.picks_rows(each) and each.operator != "="
            ]
            outputs = ranked + outputs or [
                replace(out, role="support") for each in tested[:2] for out in self._outputs(each, scope)[-1:]
            ]
            if not outputs and self.specific and not (frame.each or frame.identify or frame.conditions):
                raise NotUnderstood("不知道要查什么", "I cannot tell what is asked")
            reading = self._listed(scope, [*self._identity(scope), *outputs], order)
            reading.listing = chooses or bool(frame.conditions and not frame.measures)
        reading.things = Picked(scope.rows, pool.rows) if chooses or frame.conditions and not self.one else None
        self._remember_rows(reading, scope)
        return reading

    def _is_total(self, measure: Measure) -> bool:
        """Whether it is one figure for the whole set."""
        if self.one or (self.frame.each and self.frame.subject):
            return False
        if isinstance(measure, Folded):
            return not measure.over_time and not (self.frame.rank and self.frame.rank.count == 1)
        return (
            isinstance(measure, Tally)
            and self.frame.target is not self.kind
            and not self.frame.rank
            and not self.frame.named
        )

    def _summary(self, scope: Scope, totals: list[Measure]) -> list[Output]:
        frame, binder = self.frame, self.binder
        counted = say(self.language, f"{self.kind.label.zh}数量", f"{self.kind.label.en} count")
        outputs = self._asked_of_set(scope, counted) if frame.asked else []
        if frame.wants == "count":
            outputs.append(Output(counted, Fold("count", scope.rows), unit="count"))
        for measure in totals:
            inner = measure.inner if isinstance(measure, Folded) else measure
            names = set(tables_of(inner))
            table = binder.catalog.tables[names.pop()] if len(names) == 1 else None
            if table and (isinstance(measure, Tally) or (table.shape == "event" and self._is_of_a_row(inner))):
                rows = self._rows(table, scope)
                value = (
                    binder.tally(measure, rows)
                    if isinstance(measure, Tally)
                    else binder.fold(measure.function, rows, binder.value(inner, rows, None))
                )  # type: ignore[union-attr]
            else:
                assert isinstance(measure, Folded)
                over_days = (
                    table
                    and table.shape == "daily"
                    and not periods.is_moment(self.span)
                    and isinstance(inner, Plain)
                    and inner.term.over in ("last", "none")
                )
                each = measure if over_days and measure.function != "sum" else inner
                value = binder.fold(measure.function, scope, binder.value(each, scope, self.span))
            outputs.append(Output(measure_label(measure, self.language), value, unit=unit_of(measure)))
        if len(totals) < len(frame.measures):
            rest = next(each for each in frame.measures if each not in totals)
            raise misplaced(measure_label(rest, self.language))
        return outputs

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
            if isinstance(group[0], Test) and not isinstance(value, Fold):
                outputs += [replace(each, role="support") for each in self._outputs(group[0].measure, scope)]
        return outputs

    def _position(self, pool: Scope) -> Reading:
        frame, binder = self.frame, self.binder
        assert frame.pivot and frame.rank and frame.rank.measure
        measure, own = frame.rank.measure, binder.things(frame.pivot)
        value, theirs = binder.value(measure, own, self.span), binder.value(measure, pool, self.span)
        ahead = Fold("count", pool.narrowed(compare(theirs, ">" if frame.rank.descending else "<", value)).rows)
        direction = say(
            self.language,
            "从高到低" if frame.rank.descending else "从低到高",
            "highest first" if frame.rank.descending else "lowest first",
        )
        outputs = [
            Output(
                say(self.language, f"排名（{direction}）", f"rank ({direction})"),
                call("CASE WHEN :v1 IS NOT NULL THEN :v0 + 1 END", ahead, value),
                unit="count",
            ),
            Output(
                say(self.language, "参与排名数", "out of"), Fold("count", pool.rows, theirs), "support", unit="count"
            ),
            Output(measure_label(measure, self.language), value, "support", unit=unit_of(measure)),
        ]
        reading = self._listed(own, [*self._identity(own), *outputs], ())
        reading.things = Picked(own.rows, pool.rows)
        return reading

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

    def _records(self, table: Table) -> Reading:
        frame, binder = self.frame, self.binder
        pool = scope = self._rows(table)
        time = scope.field(table.time) if table.time else None
        order: tuple[Order, ...] = (Order(time),) if time else ()
        if table.shape == "list" and table.amount and not table.amount.where:
            order += (Order(scope.field(table.amount.sql), True),)
        if frame.recency:
            scope, order = self._recent(scope, frame.recency)
        measures = list(frame.measures)
        if frame.rank and frame.rank.measure:
            scope, order = self._ranked(scope, frame.rank, binder.value(frame.rank.measure, scope, self.span))
            measures = list(dict.fromkeys([frame.rank.measure, *measures]))
        if frame.wants == "share":
            reading = self._figures(self._asked_of_set(scope, say(self.language, "条数", "count")))
        elif totals := [each for each in measures if isinstance(each, Folded | Tally)]:
            reading = self._figures([self._total(each, scope) for each in totals])
        else:
            asked = [out for each in measures for out in self._outputs(each, scope)] + self._verdicts(scope)
            reading = self._listed(scope, self._describing(scope, asked), order)
            reading.listing = table.shape != "daily" or bool(binder.filters(table))
            if not frame.rank or frame.rank.count > 1:
                reading.totals = [measure_label(each, self.language) for each in frame.measures if self._adds_up(each)]
            reading.itemised = frame.each or frame.rank is not None or frame.recency is not None
        reading.table, reading.records = table, Picked(scope.rows, pool.rows, bool(binder.filters(table)))
        return reading

    def _total(self, measure: Folded | Tally, scope: Scope) -> Output:
        binder = self.binder
        if isinstance(measure, Tally):
            value = binder.tally(measure, scope)
        else:
            value = binder.fold(measure.function, scope, binder.value(measure.inner, scope, self.span))
        return Output(measure_label(measure, self.language), value, unit=unit_of(measure))

    def _recent(self, scope: Scope, recency: Rank) -> tuple[Scope, tuple[Order, ...]]:
        """The latest of all, or each thing's own latest where things are then compared."""
        frame, binder, table = self.frame, self.binder, scope.table

        def when(row: Scope) -> Value:
            return binder.value(recency.measure, row, None) if recency.measure else row.field(table.time or "")

        if self.one or not table.links or not (frame.rank or frame.each or self.specific):
            return self._ranked(scope, recency, when(scope))
        if recency.count > 1:
            raise NotUnderstood("不能同时取每家的最近几次", "I cannot take several latest rows for each of many things")
        own = binder.rows(table, scope, self.span)
        last = Fold("max" if recency.descending else "min", own.rows, when(own))
        return scope.narrowed(compare(when(scope), "=", last)), (Order(when(scope), True),)

    def _describing(self, scope: Scope, asked: list[Output]) -> list[Output]:
        """What was asked, with enough beside it to tell the rows apart."""
        frame, table = self.frame, scope.table
        outputs = self._identity(scope) if table.links and not self.one else []
        have = {each.term for each in asked}
        time = next((term for term in table.terms.values() if term.sql == table.time), None)
        dated = any(each.term and each.term.type == "date" for each in asked)
        if (
            time
            and time not in have
            and table.shape != "list"
            and (frame.when or (table.shape != "spell" and not dated))
        ):
            outputs.append(self._term_output(time, scope, "value" if frame.when else "time"))
        if table.name and table.name not in have and not table.name.refers:
            outputs.append(self._term_output(table.name, scope, "name"))
        only_ranked = (frame.rank or frame.recency) and not frame.measures and frame.identify and not frame.when
        if (not asked and not frame.when) or only_ranked:
            shown = [
                term
                for term in table.show
                if term not in have and term not in (time, table.name) and term.refers != self.kind.id
            ]
            asked = asked + [self._term_output(term, scope, "value") for term in shown if not term.where]
        return outputs + asked

    def _term_output(self, term: Term, scope: Scope, role: str) -> Output:
        return replace(self._outputs(Plain(term), scope)[0], role=role)  # type: ignore[arg-type]

    def _groups(self, table: Table | None) -> Reading:
        frame, binder = self.frame, self.binder
        scope = self._rows(table) if table else self._set()
        measures = list(
            dict.fromkeys([*([frame.rank.measure] if frame.rank and frame.rank.measure else []), *frame.measures])
        )
        if isinstance(frame.group, Term):
            key, label, term = (
                binder.value(Plain(frame.group), scope, self.span),
                frame.group.label(self.language),
                frame.group,
            )
        else:
            dates = [each for each in measures if isinstance(each, Plain) and each.term.type == "date"]
            measures = [each for each in measures if each not in dates]
            if not dates and not (table and table.time):
                raise NotUnderstood("不知道按哪个日期分组", "I cannot tell which date to group by")
            time = binder.value(dates[0], scope, self.span) if dates else scope.field(scope.table.time or "")
            key, label, term = (
                call(_PERIOD_KEYS[frame.group or ""], time),
                say(self.language, "时间", frame.group or ""),
                None,
            )
        figures = [
            (measure_label(each, self.language), self._of_group(each, scope), unit_of(each)) for each in measures
        ]
        if (
            not figures
            or (frame.rank and frame.rank.measure is None)
            or frame.target is self.kind
            and all(unit != "count" for *_, unit in figures)
            and not frame.rank
        ):
            things = frame.target is self.kind or table is None
            heads = (
                Fold(
                    "distinct",
                    None,
                    binder.master_value(scope, self.kind.key if table is None else binder.link(table).master),
                )
                if things
                else Fold("count", None)
            )
            name = self.kind.label if things or table is None else table.label
            figures.insert(0, (say(self.language, f"{name.zh}数量", f"{name.en} count"), heads, "count"))
        values = (("k", key), *((f"f{n}", value) for n, (_, value, _) in enumerate(figures)))
        grouped = Query(scope.narrowed(call(":v0 IS NOT NULL", key)).rows, values, (key,))
        groups = Scope(Rows(grouped, "g"), scope.table)
        order: tuple[Order, ...] = (Order(Field("g", "k")),)
        if frame.rank:
            groups, order = self._ranked(groups, frame.rank, Field("g", "f0"))
        outputs = [Output(label, Field("g", "k"), "name" if term else "time", term)]
        outputs += [Output(name, Field("g", f"f{n}"), unit=unit) for n, (name, _, unit) in enumerate(figures)]
        reading = self._listed(groups, outputs, order)
        reading.listing = True
        return reading

    def _of_group(self, measure: Measure, scope: Scope) -> Value:
        binder = self.binder
        if isinstance(measure, Tally) and measure.table is scope.table:
            return binder.tally(measure, scope, grouped=True)
        if isinstance(measure, Folded) and measure.function not in ("spread", "drawdown"):
            return Fold(measure.function, None, binder.value(measure.inner, scope, self.span))  # type: ignore[arg-type]
        if isinstance(measure, Plain) and scope.table.shape == "daily" and measure.term.table == scope.table.id:
            return binder.across_days(measure.term, scope, grouped=True)
        if self._adds_up(measure) or isinstance(measure, Tally):
            return Fold("sum", None, binder.value(measure, scope, self.span))
        raise misplaced(measure_label(measure, self.language))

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
                    signed=measure.operation == "difference",
                ),
            ]
        term = measure.term if isinstance(measure, Plain) and measure.basis not in ("years", "days") else None
        if term and term.refers:
            other = binder.things(None, binder.catalog.kinds[term.refers])
            kind = binder.catalog.kinds[term.refers]
            if kind.key != kind.name:
                name = other.field(
                    kind.name if self.style.names == "short" or kind.full_name == kind.name else kind.full_name
                )
                shown = Fold("min", other.narrowed(compare(other.field(kind.key), "=", value)).rows, name)
                return [Output(label, shown), Output("key", value, "key", term)]
        return [Output(label, value, term=term, unit=unit)]

    def _listed(self, scope: Scope, outputs: list[Output], order: tuple[Order, ...]) -> Reading:
        outputs = list({(each.label, each.role == "key", each.term): each for each in outputs}.values())
        return Reading(Query(scope.rows, _named(outputs), order=order), outputs)

    def _figures(self, outputs: list[Output]) -> Reading:
        return Reading(Query(None, _named(outputs)), outputs)

    def _remember_rows(self, reading: Reading, scope: Scope) -> None:
        """The rows behind a count, a total or a verdict are what "these" can mean next."""
        frame, binder = self.frame, self.binder
        phrases = [*frame.measures, *frame.asked, *([frame.rank.measure] if frame.rank else [])]
        names = [
            name for each in phrases for name in tables_of(each) if not (isinstance(each, Plain) and each.term.where)
        ]
        for table in (binder.catalog.tables[name] for name in names):
            days = table.shape == "daily" and not periods.is_moment(self.span)
            if table.shape in ("event", "list") or days:
                asked = [each for each in frame.asked if table_of(each, self.kind, binder.catalog) is table]
                rows = binder.rows(table, None, self.span, *asked)
                rows = rows.narrowed(*binder.belongs_to_any(rows, scope)) if table.links else rows
                peaks = [
                    each.term for each in frame.measures if isinstance(each, Plain) and each.term.over in ("max", "min")
                ]
                picked = rows
                filtered = bool(asked or binder.filters(table))
                if days and not filtered and not len(peaks) == len(frame.measures) == 1:
                    return
                if len(peaks) == len(frame.measures) == 1 and peaks[0].sql:
                    picked, _ = self._ranked(rows, Rank(None, peaks[0].over == "max"), rows.field(peaks[0].sql))
                reading.table, reading.records = table, Picked(picked.rows, rows.rows, filtered)
                return

    def _caption(self, *, named: bool) -> str:
        frame, language = self.frame, self.language
        subject = things_label(frame.subject, language) if frame.subject and named else ""
        conditions = [
            condition_label(each, language)
            for each in frame.conditions
            if not isinstance(each, Has) or frame.target is self.kind
        ]
        if frame.rank and frame.wants != "position":
            conditions.append(self._rank_label(frame.rank))
        if frame.recency:
            conditions.append(
                say(
                    language,
                    "最近" if frame.recency.descending else "最早",
                    "latest" if frame.recency.descending else "earliest",
                )
            )
        return say(language, "，", ", ").join(filter(None, [subject, *self.binder.times, *conditions]))

    def _rank_label(self, rank: Rank) -> str:
        name = measure_label(rank.measure, self.language) if rank.measure else say(self.language, "数量", "count")
        chinese, english = ("高", "highest") if rank.descending else ("低", "lowest")
        if rank.count == 1:
            return say(self.language, f"{name}最{chinese}", f"{english} {name}")
        if rank.exactly:
            return say(self.language, f"{name}第{rank.count}{chinese}", f"#{rank.count} {english} {name}")
        return say(self.language, f"{name}最{chinese}的{rank.count}个", f"{rank.count} {english} by {name}")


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
