"""A statement sheet's figures, in yuan, by company and period."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from statistics import median
from typing import NamedTuple

from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.dates import NotADate, read_moments, read_periods
from caiwen.ingest.numbers import Numbers, has_multiple, is_blank, scaled
from caiwen.ingest.options import Options
from caiwen.ingest.outcome import counted
from caiwen.ingest.sheets import Sheet
from caiwen.ingest.statements.items import PER_SHARE
from caiwen.ingest.statements.layout import Layout, Record
from caiwen.ingest.subjects import naming_column

_SAMPLE_ROWS = 200
_NEW_YEAR = (1, 1)
_STAND_INS = {-1.0, -999.0, -9999.0}  # that programs write for a missing figure
_SMALLEST_IN_YUAN = 2e7  # of a listed company's largest item; below it, the figures are likelier in 万元


class Report(NamedTuple):
    subject: str
    period: date
    merged: int  # 1 for the group, 2 for the parent company


@dataclass
class Figures:
    """Each report's values, by the place of their label."""

    values: dict[Report, dict[int, float]] = field(default_factory=dict)
    published: dict[Report, date] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def read_figures(sheet: Sheet, layout: Layout, options: Options) -> Figures:
    sample = [[cells[at] for at in layout.items] for _, cells in layout.records[:_SAMPLE_ROWS]]
    numbers = Numbers((cell for cells in sample for cell in cells), sheet.separator, options)
    factors, said = _factors(sheet, layout, numbers, options)
    periods, days = _dates(layout, options)
    figures, left_out, torn = Figures(notes=[said]), Counter[str](), set()
    naming, columns = naming_column(layout.columns), layout.columns
    for lines, cells in layout.records:
        values = _values(layout, (lines, cells), factors, numbers, left_out)
        merged = _scope(sheet, layout, cells)
        if not values or not merged:
            why = "as single quarters or restatements" if values else "for having no figures"
            left_out[f"Rows left out {why}"] += 1
            continue
        if (period := periods.get(_period_text(layout, cells))) is None or (naming and is_blank(cells[naming.at])):
            raise InputError(f"line {max(lines)} has figures but no {'company' if period else 'period'}")
        if (period.month, period.day) == _NEW_YEAR:
            left_out["Rows left out as opening balances, dated 1 January"] += 1
            continue
        report = Report(cells[naming.at] if naming else "", period, merged)
        known = figures.values.setdefault(report, values)
        if any(known.setdefault(at, value) != value for at, value in values.items()):
            torn.add(report)
        if "published" in columns and (day := days.get(cells[columns["published"].at])):
            figures.published.setdefault(report, day)
        if "name" in columns and not is_blank(name := cells[columns["name"].at]):
            figures.names.setdefault(report.subject, name)
    for report in torn:
        del figures.values[report]
    if torn:
        example = min(torn)
        figures.notes.append(
            f"Left out {counted(len(torn), 'report')} that the file gives twice with different figures, "
            f"such as {f'{example.subject} {example.period}'.strip()}."
        )
    figures.notes += [f"{what}: {count:,}." for what, count in left_out.items()]
    return figures


def _values(
    layout: Layout, record: Record, factors: dict[int, float], numbers: Numbers, left_out: Counter[str]
) -> dict[int, float]:
    (lines, cells), values = record, {}
    for at, factor in factors.items():
        value = numbers.cell(cells[at], lines[at], layout.header[at])
        if value in _STAND_INS and factor == 1 and layout.items[at].column not in PER_SHARE:
            left_out["Figures of -1, -999 or -9999 yuan, taken as missing"] += 1
        elif value is not None:
            values[at] = value if has_multiple(cells[at]) else scaled(value, factor)
    return values


def _period_text(layout: Layout, cells: list[str]) -> str:
    text = cells[layout.columns["period"].at].strip()
    if "part" not in layout.columns or len(text.removesuffix(".0").removesuffix("年")) != 4:
        return text
    part = cells[layout.columns["part"].at].strip()
    return f"{text[:4]}{'Q' * part.isdecimal()}{part}"


def _dates(layout: Layout, options: Options) -> tuple[dict[str, date], dict[str, date]]:
    """The periods and the days of publication, by their texts."""
    lines = {_period_text(layout, cells): max(where) for where, cells in layout.records}
    published = layout.columns.get("published")
    days = {cells[published.at]: max(where) for where, cells in layout.records} if published else {}
    try:
        periods = read_periods([text for text in lines if not is_blank(text)], options.date_order)
        moments = read_moments((text for text in days if not is_blank(text)), options.date_order)
    except NotADate as error:
        raise InputError(f"line {(lines | days)[error.text]}: {error}") from None
    for text, day in periods.items():
        if (day.month, day.day) not in (_NEW_YEAR, (3, 31), (6, 30), (9, 30), (12, 31)):
            raise InputError(f"the period {text} does not end with a quarter; to keep the table as it is, use --as-is")
    return periods, {text: moment.date() for text, moment in moments.items()}


def _scope(sheet: Sheet, layout: Layout, cells: list[str]) -> int:
    cell = cells[layout.columns["scope"].at] if "scope" in layout.columns else ""
    scope: int | None = headers.meaning(cell.removesuffix(".0"), headers.section("scopes"))
    if scope is not None:
        return scope
    return 2 if "母公司" in f"{sheet.name}{sheet.title}" else 1


def _factors(sheet: Sheet, layout: Layout, numbers: Numbers, options: Options) -> tuple[dict[int, float], str]:
    money = [at for at, item in layout.items.items() if item.column not in PER_SHARE]
    own = {at: headers.column_of(at, layout.header[at]).unit("amount") for at in money}
    labelled = set(filter(None, own.values()))
    common = (
        headers.unit_option(options.amount_unit, "amount")
        or headers.unit_in_title(f"{sheet.title} {sheet.name}", "amount")
        or (labelled.copy().pop() if len(labelled) == 1 else None)
    )
    how = "as stated"
    if not common and not all(own.values()):
        if labelled or not _look_like_yuan(layout, money, numbers):
            raise InputError("it does not say whether its figures are in 元, 千元 or 万元; say with --amount-unit")
        common, how = 1.0, "judged by their size, so use --amount-unit if that is wrong"
    factors = {at: (own[at] or common or 1.0) if at in own else 1.0 for at in layout.items}
    names = dict.fromkeys(headers.unit_name(factors[at], "amount") for at in money or layout.items)
    return factors, f"Units in the file: {' and '.join(names)}; {how}."


def _look_like_yuan(layout: Layout, money: list[int], numbers: Numbers) -> bool:
    largest = [
        max(abs(numbers.cell(cells[at], lines[at], layout.header[at]) or 0) for at in money)
        for lines, cells in layout.records[:_SAMPLE_ROWS]
    ]
    return median([each for each in largest if each > 1] or [0]) >= _SMALLEST_IN_YUAN
