"""A series as a table and a chart: prices and their averages above, and a pane for each other measure."""

from caiwen.agents.analyses.series.reading import CANDLE, Figures
from caiwen.agents.formatter.columns import Column
from caiwen.agents.formatter.shapes import candles_of, chart_of, number
from caiwen.agents.formatter.tables import Sheet, table_of
from caiwen.answer import Chart, Pane, Series, Table
from caiwen.catalog.indicators import IN_PRICE
from caiwen.catalog.words import Label, Language
from caiwen.formula import parse

_FAMILIES = {"DIF": "MACD", "DEA": "MACD", "K": "KDJ", "D": "KDJ", "J": "KDJ"}
_LEADING = 2  # columns, for the name and the time


def shown(figures: Figures, language: Language) -> tuple[list[Table], Chart | None]:
    points, kind = figures.points, figures.kind
    daily, alone = len(points[0].time) > 4, points[0].name == points[-1].name
    columns = [
        Column(kind.label(language), [each.name for each in points]),
        Column((Label("日期", "date") if daily else Label("年份", "year"))(language), [each.time for each in points]),
    ]
    for term in figures.terms:
        values = [each.values[term] for each in points]
        columns.append(Column(term.label(language), values, term, term.unit, verdict=term.type == "flag", kind=kind))
    times = sorted(each.time for each in points)
    table = table_of(
        Label(f"{times[0]}至{times[-1]}", f"{times[0]} to {times[-1]}")(language), columns, False, language
    )
    if daily and alone:
        return [table], _of_one(figures, table, language) if len(points) > 1 else None
    return [table], chart_of(Sheet(table, tuple(range(_LEADING, len(columns)))), language)


def _of_one(figures: Figures, table: Table, language: Language) -> Chart:
    places = {term: at for at, term in enumerate(figures.terms, _LEADING)}
    values = {term: [number(row[at]) for row in table.rows] for term, at in places.items()}
    bar = [figures.prices[each] for each in CANDLE if each in figures.prices]
    candles = candles_of([values[each] for each in bar]) if len(bar) == len(CANDLE) else None
    panes = {"price": Pane(unit=table.columns[places[bar[0]]].unit, candles=candles)} if bar else {}
    marks = {}
    for term, at in places.items():
        column = table.columns[at]
        if term.type == "flag":
            marks[column.name] = [day for day, each in enumerate(figures.points) if each.values[term]]
        elif not (candles and term in bar) and any(each is not None for each in values[term]):
            line = parse(term.indicator).name if term.indicator else ""
            series = Series(name=column.name, values=values[term])
            if line == "MACD" or term.over in ("sum", "return"):
                series.form = (
                    "volume" if term.over == "sum" and min(filter(None, series.values), default=0) >= 0 else "histogram"
                )
            family = "price" if line in IN_PRICE or term in bar else _FAMILIES.get(line, line) or term.id
            panes.setdefault(family, Pane(unit=column.unit)).series.append(series)
    drawn = [series.name for pane in panes.values() for series in pane.series]
    what = Label("日K线", "daily candles")(language) if candles else Label("、", ", ")(language).join(drawn[:4])
    return Chart(
        kind="candles" if candles else "lines",
        title=f"{figures.points[0].name} · {table.title} · {what}",
        language=language,
        labels=[each.time for each in figures.points],
        panes=[each for each in panes.values() if each.series or each.candles],
        marks={name: days for name, days in marks.items() if days},
    )
