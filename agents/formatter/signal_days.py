"""An answer that picks out some of one security's days is charted as those days marked on its candles."""

import re
from dataclasses import replace

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.series.picturing import shown
from caiwen.agents.analyses.series.reading import by_day
from caiwen.agents.analyses.series.request import Request
from caiwen.agents.resources import Resources
from caiwen.agents.work import Task, Work
from caiwen.answer import Chart, Table
from caiwen.catalog.words import Label
from caiwen.errors import QueryError
from caiwen.formula import LINES, Formula, parse
from caiwen.language import periods
from caiwen.language.trouble import Trouble

_CALL = re.compile(r"INDICATOR\('([^']+)', '([^']+)'")
_TOGETHER = (("DIF", "DEA", "MACD"), ("K", "D", "J"), ("BOLL_UPPER", "BOLL", "BOLL_LOWER"))


def marked_candles(task: Task, table: Table, work: Work, resources: Resources) -> Chart | None:
    """It takes a query of its own, which is no step of the answer. If that fails, the answer stands without."""
    reading = task.reading
    if not (reading and reading.table and reading.table.shape == "daily" and reading.records):
        return None
    picked, things = reading.records.filtered and not reading.ranked, reading.mentioned
    if not picked or table.truncated or len(things) != 1 or not things[0].single or periods.is_moment(reading.period):
        return None
    lines = [
        resources.catalog.term(f"{source}.{line}")
        for formula, source in _CALL.findall(task.statements[0].written)
        for line in _lines(parse(formula))
    ]
    request = Request(things[0], list(dict.fromkeys(lines)), reading.period, candles=True)
    try:
        figures = by_day(request, Desk(replace(work, trace=[]), resources, Task(work.question)))
    except (Trouble, QueryError):
        return None
    chart = shown(figures, work.language)[1] if figures.points else None
    said = {cell for row in table.rows for cell in row}
    if not chart or not (days := [at for at, day in enumerate(chart.labels) if day in said]):
        return None
    marks = {Label(f"符合条件的{len(days)}天", f"matching days ({len(days)})")(work.language): days}
    return chart.model_copy(update={"title": table.title or chart.title, "marks": marks})


def _lines(formula: Formula) -> list[Formula]:
    named = (each for each in formula.walk() if each.name in LINES and not each.is_signal)
    return [
        Formula(name, each.arguments)
        for each in named
        for name in next((family for family in _TOGETHER if each.name in family), (each.name,))
    ]
