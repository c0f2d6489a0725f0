"""The figures that a hypothesis was tested on: a row for each company and period."""

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.peaks.hypothesis import Hypothesis
from caiwen.agents.analyses.peaks.tally import Series
from caiwen.answer import Chart, Table
from caiwen.language.labels import unit_of


def shown(hypothesis: Hypothesis, tested: list[Series], desk: Desk) -> tuple[list[Table], Chart | None]:
    from caiwen.agents.formatter.columns import Column
    from caiwen.agents.formatter.shapes import chart_of
    from caiwen.agents.formatter.tables import Sheet, table_of

    kind, language = hypothesis.binder.kind, desk.language
    rows = [(each.name, period.label(language), value) for each in tested for period, value in each.values.items()]
    names, periods, values = map(list, zip(*rows, strict=True))
    columns = [
        Column(kind.label(language), names),
        Column(desk.say("期间", "period"), periods),
        Column(hypothesis.label, values, unit=unit_of(hypothesis.measure), kind=kind),
    ]
    table = table_of(hypothesis.caption, columns, False, language)
    return [table], chart_of(Sheet(table, (2,)), language)
