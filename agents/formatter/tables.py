"""Rows as tables for people, from the rules' readings or from anyone's SQL."""

import math
import re
from dataclasses import dataclass, replace
from itertools import groupby

from caiwen.agents.formatter import cells
from caiwen.agents.formatter.columns import Column as Read
from caiwen.agents.formatter.columns import columns_of
from caiwen.agents.formatter.punctuation import COMMA
from caiwen.agents.formatter.sourcing import Ground, said_so_far
from caiwen.agents.formatter.written import unaliased
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.answer import Cell, Column, Table
from caiwen.catalog.words import Label, Language
from caiwen.language.reading import Output, Reading
from caiwen.language.style import Style
from caiwen.sql.engine import Result

TIME = re.compile(r"(?:FY ?|[QH][1-4] )?(?:19|20)\d\d(?:$|[-/年Q ])|.{0,24}\b(?:19|20)\d\d(?: \S+ report)?$")
_STAMPED = re.compile(r"\d{4}-\d\d-\d\d(?:[ T](?:00|12):00(?::00(?:\.0+)?)?)?")  # how databases store a day
_CALENDAR = re.compile(r"年份?|年度|月份?|季度|year|month|quarter", re.IGNORECASE)
_KEY = re.compile(r"\w*(?:InnerCode|CompanyCode)|ID|JSID", re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    """A table, and what a chart of it needs to know besides."""

    table: Table
    asked: tuple[int, ...]  # the columns of figures that were asked for, as against those that they came from
    ranked: bool = False


def from_readings(read: list[tuple[Reading, Result]], language: Language) -> list[Sheet]:
    """Clauses that differ only in their period, as "each year" makes, share one table."""
    sheets = []
    for _, group in groupby(read, key=lambda each: [(output.label, output.unit) for output in each[0].outputs]):
        own = [_of_reading(reading, result, language) for reading, result in group]
        stacked = _stacked(own, language) if len(own) > 1 else None
        sheets += [stacked] if stacked else own
    return sheets


def from_statements(work: Work, resources: Resources) -> list[Sheet]:
    sheets, sources = [], said_so_far(work)
    for statement in (each for task in work.done if task.shown for each in task.statements):
        if not statement.result:
            continue
        ground = Ground([*sources, unaliased(statement.written)], resources.index)
        columns = columns_of(statement, resources, ground, work.language)
        names = zip(columns, statement.result.columns, strict=True)
        shown = [each for each, name in names if not _KEY.fullmatch(each.term.key if each.term else name)] or columns
        table = table_of("", shown, statement.result.truncated, work.language)
        sheets.append(Sheet(table, tuple(at for at, each in enumerate(table.columns) if each.numeric)))
    return sheets


def table_of(title: str, columns: list[Read], truncated: bool, language: Language) -> Table:
    filled = [[_cell(cell, each, language) for cell in _days(each.cells)] for each in columns]
    heads = []
    for column, values in zip(columns, filled, strict=True):
        known = [each for each in values if each is not None]
        numeric = all(isinstance(each, int | float) for each in known) and bool(known or column.unit)
        unit = "%" if column.unit == "fraction" else cells.unit_name(column.unit, language, column.kind)
        heads.append(Column(name=column.label, unit=unit if numeric else "", numeric=numeric))
    return Table(title=title, columns=heads, rows=list(map(list, zip(*filled, strict=True))), truncated=truncated)


def _of_reading(reading: Reading, result: Result, language: Language) -> Sheet:
    shown = [(at, each) for at, each in enumerate(reading.outputs) if each.role != "key"]
    columns = [
        Read(
            _head(each, language), [row[at] for row in result.rows], each.term, each.unit, None, each.role == "verdict"
        )
        for at, each in shown
    ]
    table = table_of(
        reading.caption, [replace(each, kind=reading.kind) for each in columns], result.truncated, language
    )
    figures = [
        at for at, each in enumerate(table.columns) if each.numeric and shown[at][1].role not in ("name", "time")
    ]
    asked = [at for at in figures if shown[at][1].role != "support"]
    return Sheet(table, tuple(asked or figures), reading.ranked)


def _head(output: Output, language: Language) -> str:
    """A sentence says "rose by" beside a change's label, and a column has only its head."""
    return Label("{}增减", "{} change")(language).format(output.label) if output.role == "change" else output.label


def _stacked(sheets: list[Sheet], language: Language) -> Sheet | None:
    """What their titles share is the title, and what sets each apart becomes a column."""
    first, comma = sheets[0], COMMA(language)
    titles = [each.table.title.split(comma) for each in sheets]
    shared = [part for part in titles[0] if all(part in each for each in titles)]
    apart = [comma.join(part for part in each if part not in shared) for each in titles]
    if any(each.table.columns != first.table.columns for each in sheets) or any(apart) != all(apart):
        return None
    heading = Label("期间", "period") if all(map(TIME.match, apart)) else Label("范围", "scope")
    added = [Column(name=heading(language))] if any(apart) else []
    table = Table(
        title=comma.join(shared),
        columns=[*added, *first.table.columns],
        rows=[[own, *row] if own else row for own, each in zip(apart, sheets, strict=True) for row in each.table.rows],
        truncated=any(each.table.truncated for each in sheets),
    )
    return Sheet(table, tuple(at + len(added) for at in first.asked), first.ranked)


def _days(column: list[Cell]) -> list[Cell]:
    """A time of day is kept only in a column that has real ones."""
    if all(isinstance(each, str) and _STAMPED.fullmatch(each) for each in column if each is not None):
        return [each and str(each)[:10] for each in column]
    return column


def _cell(cell: Cell, column: Read, language: Language) -> Cell:
    term = column.term
    if cell is None or (isinstance(cell, float) and not math.isfinite(cell)):
        return None
    if column.verdict:
        return cells.verdict(cell, Style(), language)
    if isinstance(cell, str) and not (term and term.codes):
        return cell
    in_calendar = column.unit is None and _CALENDAR.fullmatch(column.label)
    if isinstance(cell, str) or column.unit == "id" or in_calendar or (term and (term.codes or term.type != "number")):
        return cells.text(cell, term, column.unit, Style(), language)
    figure = cell * 100 if column.unit == "fraction" else cell
    return figure if isinstance(figure, int) else float(f"{figure:.15g}" if abs(figure) >= 1e9 else f"{figure:.6f}")
