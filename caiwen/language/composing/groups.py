"""Answers with a row for each value of a term, or for each period."""

from caiwen.catalog.model import Table, Term
from caiwen.language.composing.layout import Layout
from caiwen.language.composing.selection import Scope
from caiwen.language.labels import measure_label, say, unit_of
from caiwen.language.phrases import Folded, Measure, Plain, Tally
from caiwen.language.reading import Output, Reading
from caiwen.language.trouble import NotUnderstood, misplaced
from caiwen.query import Field, Fold, Order, Query, Rows, Value, call

_PERIOD_KEYS = {
    "day": "SUBSTR(:v0, 1, 10)",
    "month": "SUBSTR(:v0, 1, 7)",
    "quarter": "SUBSTR(:v0, 1, 4) || 'Q' || CAST((SUBSTR(:v0, 6, 2) + 2) / 3 AS INTEGER)",
    "year": "SUBSTR(:v0, 1, 4)",
}


class OfGroups(Layout):
    def reading(self, table: Table | None) -> Reading:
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
        if isinstance(measure, Folded) and measure.function not in (
            "spread",
            "drawdown",
            "peak",
            "trough",
            "correlation",
        ):
            value = binder.value(measure.inner, scope, self.span)
            return Fold(measure.function, None, value, binder.days_a_year(measure.function, scope))
        if isinstance(measure, Plain) and scope.table.shape == "daily" and measure.term.table == scope.table.id:
            return binder.across_days(measure.term, scope, grouped=True)
        if self._adds_up(measure) or isinstance(measure, Tally):
            return Fold("sum", None, binder.value(measure, scope, self.span))
        raise misplaced(measure_label(measure, self.language))
