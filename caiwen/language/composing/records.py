"""Answers made of a table's own rows: days, events or the lines of a list."""

from dataclasses import replace

from caiwen.catalog.model import Table, Term
from caiwen.language.composing.layout import Layout
from caiwen.language.composing.selection import Scope
from caiwen.language.labels import measure_label, say, unit_of
from caiwen.language.phrases import Arithmetic, Folded, Has, Member, Plain, Rank, Tally
from caiwen.language.reading import Output, Picked, Reading, Role
from caiwen.language.trouble import NotUnderstood, misplaced
from caiwen.query import Fold, Order, Value, call, compare


class OfRecords(Layout):
    def reading(self, table: Table) -> Reading:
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
        filtered = bool(binder.filters(table) or (table.shape == "daily" and frame.records and frame.records.filtered))
        if frame.wants == "share":
            reading = self._figures(self._asked_of_set(scope, say(self.language, "条数", "count")))
        elif totals := [each for each in measures if isinstance(each, Folded | Tally)]:
            if stray := [
                each for each in frame.measures if each not in totals and not (table.name and each == Plain(table.name))
            ]:
                raise misplaced(measure_label(stray[0], self.language))
            reading = self._figures([self._total(each, scope) for each in totals])
        else:
            if table.shape == "daily" and not (
                frame.each
                or frame.rank
                or frame.recency
                or frame.records
                or binder.filters(table)
                or any(not isinstance(each, Has | Member) for each in frame.conditions)
            ):
                raise NotUnderstood("不知道问的是哪一天", "I cannot tell which day is meant")
            if not table.links and not (
                frame.each
                or frame.when
                or frame.rank
                or frame.recency
                or frame.measures
                or frame.identify
                or frame.asked
            ):
                raise NotUnderstood("不知道要查什么", "I cannot tell what is asked")
            asked = [out for each in measures for out in self._outputs(each, scope)] + self._verdicts(scope)
            asked += self._ends_of_the_run(scope)
            reading = self._listed(scope, self._describing(scope, asked), order)
            reading.listing = (table.shape != "daily" or filtered) and not any(
                isinstance(each, Arithmetic) for each in measures
            )
            if not frame.rank or frame.rank.count > 1:
                reading.totals = [measure_label(each, self.language) for each in frame.measures if self._adds_up(each)]
            reading.itemised = frame.each or frame.rank is not None or frame.recency is not None
        reading.table, reading.records = table, Picked(scope.rows, pool.rows, filtered)
        return reading

    def _ends_of_the_run(self, day: Scope) -> list[Output]:
        """A count of days in a row is at its highest on the run's last day, and was 1 on its first."""
        rank, table = self.frame.rank, day.table
        if not (rank and rank.descending and isinstance(rank.measure, Plain) and table.shape == "daily" and table.time):
            return []
        if rank.measure.term.unit != "days" or rank.measure.term.over not in ("last", "max"):
            return []
        others, last = self.binder.fresh(table), day.field(table.time)
        time, length = others.field(table.time), self.binder.value(rank.measure, others, None)
        firsts = others.narrowed(*self.binder.belongs(others, day), compare(time, "<=", last), call(":v0 = 1", length))
        ends: dict[tuple[str, str], Value] = {
            ("首日", "first day"): Fold("max", firsts.rows, time),
            ("末日", "last day"): last,
        }
        own, shown = self.binder.value(rank.measure, day, None), "CASE WHEN :v1 > 0 THEN SUBSTR(:v0, 1, 10) END"
        return [Output(say(self.language, *label), call(shown, end, own), "support") for label, end in ends.items()]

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
        elif frame.identify and not table.name and any(each.term and each.term.type == "text" for each in asked):
            parties = [term for term in table.show if term.type == "text" and not term.codes][:1]
            outputs += [
                self._term_output(term, scope, "support") for term in parties if term not in have and not term.refers
            ]
        only_ranked = (frame.rank or frame.recency) and not frame.measures and frame.identify and not frame.when
        if (not asked and not frame.when) or only_ranked:
            shown = [
                term
                for term in table.show
                if term not in have and term not in (time, table.name) and term.refers != self.kind.id
            ]
            asked = asked + [self._term_output(term, scope, "value") for term in shown if not term.where]
        return outputs + asked

    def _term_output(self, term: Term, scope: Scope, role: Role) -> Output:
        return replace(self._outputs(Plain(term), scope)[0], role=role)
