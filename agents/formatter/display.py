"""The tables and the chart that go with an answer. They are made only for a caller that asks for them."""

from caiwen.agents.formatter.shapes import chart_of
from caiwen.agents.formatter.signal_days import marked_candles
from caiwen.agents.formatter.tables import from_readings, from_statements
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.answer import Display


def display_of(work: Work, resources: Resources) -> Display:
    display = Display(language=work.language, question=work.question)
    if work.refusal or not work.done:
        return display
    if work.task and (outcome := work.task.outcome):
        display.tables, display.chart = outcome.shown() if outcome.shown else ([], None)
        return display
    read = [
        (task.reading, result)
        for task in work.done
        if task.reading and not task.reading.quiet and (result := task.statements[0].result)
    ]
    sheets = from_readings(read, work.language) if read else from_statements(work, resources)
    display.tables = [each.table for each in sheets if each.table.rows and each.table.columns]
    if len(read) == len(display.tables) == 1:
        display.chart = marked_candles(work.done[-1], display.tables[0], work, resources)
    by_shape = (chart_of(each, work.language) for each in reversed(sheets))
    display.chart = display.chart or next(filter(None, by_shape), None)
    return display
