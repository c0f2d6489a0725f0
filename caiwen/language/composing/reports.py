"""Answers with a row for each report of one thing: "in which year was its margin highest?"."""

from dataclasses import replace

from caiwen.catalog.model import Term
from caiwen.catalog.words import Label
from caiwen.language import periods
from caiwen.language.composing.layout import Layout
from caiwen.language.composing.selection import Scope
from caiwen.language.labels import measure_label, say, unit_of
from caiwen.language.phrases import Growth, Measure, Plain
from caiwen.language.reading import Output, Reading
from caiwen.language.time import Span
from caiwen.language.time.span import period_of
from caiwen.query import Const, Field, Fold, Rows, Saved, Value, call


class OfReports(Layout):
    def spans(self) -> list[Span]:
        """The years or quarters to choose among; none if the question is not of this shape."""
        frame = self.frame
        tables = [self.binder.catalog.tables[name] for name in frame.tables]
        reported = [each for each in tables if each.shape == "period"]
        if not (self.one and reported and frame.rank and frame.rank.measure) or not (
            frame.group in ("year", "quarter") or (frame.when and self.span and not periods.is_moment(self.span))
        ):
            return []
        yearly = frame.group == "year"
        within = self.span if frame.stated or not yearly or periods.years_of(self.span) else None
        ends = [
            end
            for end in reported[0].periods
            if (not yearly or end.month == 12) and (not within or within.start <= end <= within.end)
        ]
        ends = ends[1:] if within is None and isinstance(frame.rank.measure, Growth) else ends
        return [period_of(end, "year" if yearly else "quarter") for end in ends]

    def reading(self, spans: list[Span]) -> Reading:
        frame, binder = self.frame, self.binder
        assert frame.rank and frame.rank.measure
        numbers = " UNION ALL ".join(f"SELECT {number} AS n" for number in range(len(spans)))
        reports = Scope(Rows(Saved(numbers), "r"), binder.catalog.tables[self.kind.table])
        measures = [self._alone(each) for each in dict.fromkeys([frame.rank.measure, *frame.measures])]
        outputs = [
            Output(
                say(self.language, "时间", "period"),
                _by_report([Const(each.label(self.language)) for each in spans]),
                "time",
            )
        ]
        if frame.when or not any(isinstance(each, Plain) and each.basis for each in measures) and frame.group != "year":
            ends = _by_report([Const(each.end.isoformat()) for each in spans])
            day = Term("", "end", "", Label("报告期", "period end"), "date")
            outputs = [Output(day.label(self.language), ends, term=day)]
        for measure in measures:
            things = [binder.things(frame.subject) for _ in spans]
            values: list[Value] = [
                Fold("max", thing.rows, binder.value(measure, thing, span))
                for thing, span in zip(things, spans, strict=True)
            ]
            outputs.append(Output(measure_label(measure, self.language), _by_report(values), unit=unit_of(measure)))
        binder.times = {Span(spans[0].start, spans[-1].end, "range").label(self.language): None}
        reports, order = self._ranked(reports, frame.rank, outputs[1].value)
        return self._listed(reports, outputs, order)

    def _alone(self, measure: Measure) -> Measure:
        """Quarters are compared one by one, not year to date."""
        if (
            self.frame.group == "year"
            or not isinstance(measure, Plain)
            or (measure.term.table and measure.term.over != "ytd")
        ):
            return measure
        self.binder.note(Label("各季度取单季数", "Each quarter is taken by itself"))
        return replace(measure, basis="quarterly")


def _by_report(values: list[Value]) -> Value:
    cases = " ".join(f"WHEN {number} THEN :v{number + 1}" for number in range(len(values)))
    return call(f"CASE :v0 {cases} END", Field("r", "n"), *values)
