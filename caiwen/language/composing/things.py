"""Answers about things: a row for each, or one figure for them all."""

from caiwen.catalog.words import Label
from caiwen.language import periods
from caiwen.language.composing.layout import Layout
from caiwen.language.composing.selection import Scope, table_of
from caiwen.language.labels import measure_label, say, unit_of
from caiwen.language.phrases import Condition, Equals, Folded, Measure, Plain, Rank, Tally, tables_of, terms_of
from caiwen.language.reading import Output, Picked, Reading
from caiwen.language.trouble import NotUnderstood, misplaced
from caiwen.query import Fold, Order, call, compare


class OfThings(Layout):
    def reading(self) -> Reading:
        frame, binder = self.frame, self.binder
        pool = scope = self._set()
        if frame.recency and not frame.tables:
            raise NotUnderstood("不知道按哪个日期排先后", "I cannot tell what is to be the first or the last")
        if frame.recency and frame.wants == "count":
            raise NotUnderstood("不能只按每家最近的一条来计数", "I cannot count things by their latest rows alone")
        lines = [binder.catalog.tables[name] for name in tables_of(frame.rank.measure)] if frame.rank else []
        if frame.wants == "count" and any(each.shape == "list" for each in lines):
            raise NotUnderstood("不能按每家自己的前几名来计数", "I cannot count things by their own top rows")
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
            outputs = ranked + outputs or self._tested(scope)
            if not outputs and self.specific and not (frame.each or frame.identify or frame.conditions):
                raise NotUnderstood("不知道要查什么", "I cannot tell what is asked")
            if not self.specific and not frame.rank and len(frame.measures) == 1 and not frame.subject:
                scope = scope.narrowed(call(":v0 IS NOT NULL", outputs[-1].value))
            reading = self._listed(scope, [*self._identity(scope), *outputs], order)
            reading.listing = chooses or bool(frame.conditions and not frame.measures)
        reading.things = Picked(scope.rows, pool.rows) if chooses or frame.conditions and not self.one else None
        self._remember_rows(reading, scope)
        chosen_by = [
            table for name in frame.tables if (table := binder.catalog.tables[name]).shape in ("event", "list")
        ]
        named = [table for table in chosen_by if any(isinstance(each, Equals) for each in binder.filters(table))]
        chosen_by = named or [table for table in chosen_by if table.shape == "list" and binder.filters(table)]
        if chooses and len(chosen_by) == 1:
            reading.grounds = chosen_by[0], self._rows(chosen_by[0], pool).rows
        return reading

    def _is_total(self, measure: Measure) -> bool:
        """Whether it is one figure for the whole set."""
        own = isinstance(measure, Folded) and tables_of(measure) == [self.kind.table]  # a thing has only one of these
        if self.one or (self.frame.each and not own and (self.frame.subject or self.frame.target is self.kind)):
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
            if table and table.shape == "daily" and isinstance(measure, Tally) and measure.word == "days":
                raise misplaced(measure_label(measure, self.language))  # several things' days do not add up
            if table and (isinstance(measure, Tally) or (table.shape == "event" and self._is_of_a_row(inner))):
                rows = self._rows(table, scope)
                if isinstance(measure, Folded):
                    value = binder.fold(measure.function, rows, binder.value(inner, rows, None))
                else:
                    assert isinstance(measure, Tally)
                    value = binder.tally(measure, rows)
            else:
                assert isinstance(measure, Folded)
                over_days = (
                    table
                    and table.shape == "daily"
                    and not periods.is_moment(self.span)
                    and isinstance(inner, Plain)
                    and inner.term.over in ("last", "none")
                )
                totalled = isinstance(inner, Plain) and inner.term.over == "sum" and measure.function != "sum"
                if table and table.shape == "daily" and totalled and not periods.is_moment(self.span):
                    binder.note(Label("先求每家在区间内的合计，再作统计", "Each one's days are added up first"))
                each = measure if over_days and measure.function != "sum" else inner
                value = binder.fold(measure.function, scope, binder.value(each, scope, self.span))
            outputs.append(Output(measure_label(measure, self.language), value, unit=unit_of(measure)))
        if len(totals) < len(frame.measures):
            rest = next(each for each in frame.measures if each not in totals)
            raise misplaced(measure_label(rest, self.language))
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

    def _remember_rows(self, reading: Reading, scope: Scope) -> None:
        """The rows behind a count, a total or a verdict are what "these" can mean next."""
        frame, binder = self.frame, self.binder
        phrases = [*frame.measures, *frame.asked, *([frame.rank.measure] if frame.rank else [])]
        names = [name for each in phrases for name in tables_of(each) if not _is_of_set_lines(each)]
        for table in (binder.catalog.tables[name] for name in names):
            days = table.shape == "daily" and binder.spans_days(table)
            if table.shape in ("event", "list") or days:
                asked = [each for each in frame.asked if table_of(each, self.kind, binder.catalog) is table]
                rows = binder.rows(table, None, binder.whole(table, self.span) if days else self.span, *asked)
                rows = rows.narrowed(*binder.belongs_to_any(rows, scope)) if table.links else rows
                peaks = [
                    each.term for each in frame.measures if isinstance(each, Plain) and each.term.over in ("max", "min")
                ]
                picked = rows
                filtered = bool(asked or binder.filters(table) or (days and frame.records and frame.records.filtered))
                if days and not filtered and not len(peaks) == len(frame.measures) == 1:
                    return
                if len(peaks) == len(frame.measures) == 1 and peaks[0].sql:
                    picked, _ = self._ranked(rows, Rank(None, peaks[0].over == "max"), rows.field(peaks[0].sql))
                reading.table, reading.records = table, Picked(picked.rows, rows.rows, filtered)
                return


def _is_of_set_lines(phrase: Measure | Condition | None) -> bool:
    """Whether it reads only lines that the pack picks, which leave no rows in hand."""
    return bool(terms := terms_of(phrase)) and all(term.where for term in terms)
