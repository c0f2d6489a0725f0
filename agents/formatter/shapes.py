"""Chooses a chart from a table's shape: lines over time, bars for names, and none where it would say nothing."""

import re
from collections.abc import Sequence
from typing import Literal

from caiwen import limits
from caiwen.agents.formatter.punctuation import LIST
from caiwen.agents.formatter.tables import TIME, Sheet
from caiwen.answer import Candles, Cell, Chart, Column, Pane, Series, Table
from caiwen.catalog.words import Label, Language

_SORTABLE = re.compile(r"\d{4}(?:-\d\d.*|-?Q\d|年|年年报)?")
_WITHIN_A_YEAR = re.compile(r"\d{4}-(?!12-31)\d\d.*")
_PRICES = ("开盘|open", "最高|high", "最低|low", "(?<!昨)(?<!前)收盘|^clos")
_FEWEST_POINTS = 3
_MOST_COLUMNS = 12  # so few periods of an amount read better as columns than as a line
_MOST_PANES = 3


def chart_of(sheet: Sheet, language: Language) -> Chart | None:
    table = sheet.table
    figures = [at for at in sheet.asked if sum(row[at] is not None for row in table.rows) > 1]
    words = [at for at, each in enumerate(table.columns) if not each.numeric]
    varying = [at for at in words if len(set(_column(table, at))) > 1]
    if not figures or not varying:
        return None
    time = next((at for at in varying if all(TIME.match(str(cell)) for cell in _column(table, at))), None)
    names = [at for at in varying if at != time]
    title = _title(sheet, [at for at in words if at not in varying], figures, language)
    if time is None or (names and _is_unique(table, names[:1])) or _ranks_times(sheet, time, figures):
        return _bars(table, varying, figures, title, language)
    if _is_unique(table, [time]):
        return _over_time(table, time, None, figures, title, language)
    if names and _is_unique(table, [time, names[0]]):
        return _over_time(table, time, names[0], figures, title, language)
    return None


def _ranks_times(sheet: Sheet, time: int, figures: list[int]) -> bool:
    """The five busiest days are no course over time. A model's SQL shows it only by the order of its rows."""
    times = [str(each) for each in _column(sheet.table, time)]
    shuffled = all(map(_SORTABLE.fullmatch, times)) and times not in (sorted(times), sorted(times, reverse=True))
    by_value = any(_is_monotonic([number(each) for each in _column(sheet.table, at)]) for at in figures)
    return len(set(times)) == len(times) and (sheet.ranked or (shuffled and by_value))


def _bars(table: Table, varying: list[int], figures: list[int], title: str, language: Language) -> Chart | None:
    naming = next((varying[:end] for end in (1, 2) if _is_unique(table, varying[:end])), None)
    if naming is None:
        return None
    rows = [row for row in table.rows if any(row[at] is not None for at in figures)]
    ordered = any(_is_monotonic([number(row[at]) for row in rows]) for at in figures)
    if not ordered:
        rows.sort(key=lambda row: (row[figures[0]] is None, -(number(row[figures[0]]) or 0)))
    if len(rows) > limits.CHART_BARS or table.truncated:
        if table.truncated and not ordered:  # the largest of some rows would pass for the largest of all
            return None
        count, total = min(len(rows), limits.CHART_BARS), f"{len(rows)}{'+' * table.truncated}"
        title += Label(f"（{total}个中的前{count}个）", f" (first {count} of {total})")(language)
        rows = rows[:count]
    series = [
        (
            table.columns[at].unit,
            Series(name=table.columns[at].name, values=[number(r[at]) for r in rows], form="bars"),
        )
        for at in figures[:_MOST_PANES]
    ]
    labels = [" ".join(str(row[at]) for at in naming if row[at] is not None) or "—" for row in rows]
    return Chart(kind="bars", title=title, language=language, labels=labels, panes=_by_unit(series)[:2])


def _over_time(
    table: Table, time: int, name: int | None, figures: list[int], title: str, language: Language
) -> Chart | None:
    labels = list(dict.fromkeys(map(str, _column(table, time))))
    if all(map(_SORTABLE.fullmatch, labels)):
        labels.sort()
    things = list(dict.fromkeys(_column(table, name))) if name is not None else [None]
    if len(things) > limits.CHART_LINES:
        return None
    rows = {(str(row[time]), None if name is None else row[name]): row for row in table.rows}

    def values(thing: Cell, at: int) -> list[float | None]:
        return [number(rows[label, thing][at]) if (label, thing) in rows else None for label in labels]

    if table.truncated:
        title += Label(f"（只含前{len(table.rows)}行）", f" (first {len(table.rows):,} rows only)")(language)
    prices = _prices(table.columns, figures) if name is None else []
    candles = candles_of([values(None, at) for at in prices])
    figures = [at for at in figures if not candles or at not in prices][: limits.CHART_LINES]
    few = len(labels) <= _MOST_COLUMNS and not any(map(_WITHIN_A_YEAR.fullmatch, labels))

    def series(title: str, thing: Cell, at: int) -> Series:
        columns = len(labels) < _FEWEST_POINTS or (few and table.columns[at].unit != "%")
        return Series(name=title, values=values(thing, at), form="bars" if columns else "line")

    if name is None:
        panes = _by_unit([(table.columns[at].unit, series(table.columns[at].name, None, at)) for at in figures])
    else:
        panes = [
            Pane(
                name=table.columns[at].name if len(figures) > 1 else "",
                unit=table.columns[at].unit,
                series=[series(str(each), each, at) for each in things],
            )
            for at in figures
        ]
    if candles:
        panes.insert(0, Pane(unit=table.columns[prices[0]].unit, candles=candles))
    ticks = [each.removeprefix("the ").removesuffix(" annual report") for each in labels]
    kind: Literal["candles", "lines"] = "candles" if candles else "lines"
    return Chart(kind=kind, title=title, language=language, labels=ticks, panes=panes[:_MOST_PANES])


def _by_unit(series: list[tuple[str, Series]]) -> list[Pane]:
    """Figures share an axis if they share a unit, and neither would flatten the other."""
    panes: list[Pane] = []
    for unit, each in series:
        alike = (pane for pane in panes if unit and pane.unit == unit and _are_near(pane.series[0], each))
        if pane := next(alike, None):
            pane.series.append(each)
        else:
            panes.append(Pane(unit=unit, series=[each]))
    return panes


def _are_near(*series: Series) -> bool:
    sizes = [max(abs(value or 0) for value in each.values) for each in series]
    return max(sizes) <= 50 * min(sizes)


def _prices(columns: list[Column], figures: list[int]) -> list[int]:
    found = [[at for at in figures if re.search(word, columns[at].name, re.IGNORECASE)] for word in _PRICES]
    places = [each[0] for each in found if len(each) == 1]
    return places if len(set(places)) == len(_PRICES) else []


def candles_of(columns: list[list[float | None]]) -> Candles | None:
    known = [[each for each in column if each] for column in columns]
    if not columns or known != columns:
        return None
    return Candles(open=known[0], high=known[1], low=known[2], close=known[3])


def _title(sheet: Sheet, constant: list[int], figures: list[int], language: Language) -> str:
    table = sheet.table
    shared = [str(cell) for at in constant[:1] if (cell := table.rows[0][at]) and str(cell) not in table.title]
    measures = LIST(language).join(table.columns[at].name for at in figures[:_MOST_PANES])
    title = " · ".join(filter(None, [*shared, table.title, "" if measures in table.title else measures]))
    return title[:1].upper() + title[1:]


def _column(table: Table, at: int) -> list[Cell]:
    return [row[at] for row in table.rows]


def _is_unique(table: Table, places: Sequence[int]) -> bool:
    return len({tuple(row[at] for at in places) for row in table.rows}) == len(table.rows)


def _is_monotonic(values: list[float | None]) -> bool:
    known = [each for each in values if each is not None]
    return known in (sorted(known), sorted(known, reverse=True))


def number(cell: Cell) -> float | None:
    return float(cell) if isinstance(cell, int | float) else None
