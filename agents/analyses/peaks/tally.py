"""Each company's figure in each month or quarter, and where its extreme falls."""

from dataclasses import dataclass
from datetime import date

from caiwen import limits
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.peaks.hypothesis import Hypothesis, tables_read
from caiwen.answer import Cell
from caiwen.catalog.words import Label
from caiwen.language.periods import check_covered
from caiwen.language.phrases import Folded, Plain
from caiwen.language.time import Span
from caiwen.language.time.span import MONTHS_IN, period_of
from caiwen.language.trouble import NotCovered
from caiwen.query import Query, call

_DIGITS = 12  # sums that differ only by their order of adding are a tie


@dataclass
class Series:
    """One company's year."""

    key: Cell
    name: str
    values: dict[Span, float]  # the periods for which it has a figure
    extremes: list[Span]

    def can_test(self, part: Span) -> bool:
        """A year in which every period is alike, as one with no rows is, has no peak."""
        return part in self.values and len(self.extremes) < len(self.values)


def periods_of(hypothesis: Hypothesis, desk: Desk) -> list[Span]:
    """Those of the year that the data reaches. A month after it ends would pass for one in which nothing happened."""
    part, tables = hypothesis.part, tables_read(hypothesis.measure, desk)
    for table in tables:
        check_covered(table, part)
    covers = [table.covers for table in tables if table.covers]
    start, end = max(first for first, _ in covers), min(last for _, last in covers)
    every = [period_of(date(part.end.year, month, 1), part.grain) for month in range(1, 13, MONTHS_IN[part.grain])]
    reached = [each for each in every if each.end >= start and each.start <= end]
    if len(reached) < 2:
        raise NotCovered(
            f"数据只覆盖{start}至{end}，没有可以比较的其他时段",
            f"the data covers only {start} to {end}, with no other period to compare",
        )
    if len(reached) < len(every):
        desk.note(
            Label(
                f"数据只覆盖{start}至{end}，只比较其中的{len(reached)}个时段",
                f"The data covers only {start} to {end}, so only those {len(reached)} periods are compared",
            )
        )
    return reached


def series_of(hypothesis: Hypothesis, periods: list[Span], desk: Desk) -> list[Series]:
    binder, measure = hypothesis.binder, hypothesis.measure
    scope = binder.things(hypothesis.companies)
    values = [binder.value(measure, scope, each) for each in periods]
    summed = (
        measure.function == "sum"
        if isinstance(measure, Folded)
        else isinstance(measure, Plain) and measure.term.over == "sum"
    )
    if summed and all(table.shape == "event" for table in tables_read(measure, desk)):
        values = [call("COALESCE(:v0, 0)", each) for each in values]
    identity = ("key", scope.field(binder.kind.key)), (binder.kind.label(desk.language), scope.field(binder.kind.name))
    figures = ((each.label(desk.language), value) for each, value in zip(periods, values, strict=True))
    desk.task.columns += [f"{table.id}.*" for table in tables_read(measure, desk)]
    found = []
    for key, name, *cells in desk.run(Query(scope.rows, (*identity, *figures)), limits.ANALYSIS_ROWS).rows:
        own = {each: cell for each, cell in zip(periods, cells, strict=True) if isinstance(cell, int | float)}
        rounded = {each: float(f"{cell:.{_DIGITS}g}") for each, cell in own.items()}
        extreme = (max if hypothesis.highest else min)(rounded.values(), default=None)
        found.append(Series(key, str(name), own, [each for each in own if rounded[each] == extreme]))
    return found
