"""What an answer must say when its rows came from imported files: how prices were adjusted, and how much is there."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from caiwen.agents.resources import Resources
from caiwen.agents.work import Task
from caiwen.catalog.model import Table
from caiwen.catalog.words import Label, Language
from caiwen.language.reading import Reading

_PRICES = re.compile(r"Price|\b(Close|Open|High|Low)\b")
_CHANGES = re.compile(r"ChangePCT|ChangeOF|PrevClosePrice|RangePCT")
_HOLIDAY = timedelta(days=10)
_MOST_NAMED = 5


def with_provenance(task: Task, resources: Resources, language: Language) -> list[str]:
    """A step's assumptions, as they stand for imported tables."""
    if task.analysis == "backtest":  # it says itself what its prices allow for
        return task.assumptions
    notes = task.reading.notes if task.reading else task.assumptions
    sql = " ".join(each.sql for each in task.statements)
    tables = [each for each in resources.catalog.tables.values() if each.imported and re.search(rf"\b{each.id}\b", sql)]
    # A file does not say whether its figures were restated.
    unknown = {
        each.say(language) for table in tables for each in table.defaults if each.say and "ifadjusted" in each.columns
    }
    more = (each(language) for table in tables for each in _caveats(table, task.reading, sql, resources))
    return [*(each for each in notes if each not in unknown), *more]


def _caveats(table: Table, reading: Reading | None, sql: str, resources: Resources) -> Iterator[Label]:
    named = {
        key: name
        for things in (reading.mentioned if reading else [])
        if things.kind in table.links
        for key, name in zip(things.keys, things.names, strict=True)
        if isinstance(key, int)
    }
    if table.shape == "daily":
        yield from _adjustments(table, named, sql, resources)
    if reading and not named:
        yield from _breadth(table, reading, resources)
    elif reading and table.shape == "daily" and len(named) <= _MOST_NAMED:
        yield from _depth(table, named, reading, resources)


def _adjustments(table: Table, named: dict[int, str], sql: str, resources: Resources) -> Iterator[Label]:
    def whose(condition: str) -> Label | None:
        among = f"IN ({', '.join(map(str, named))})" if named else f"IN (SELECT InnerCode FROM {table.id})"
        found = resources.engine.run(
            f"SELECT InnerCode FROM caiwen_series WHERE Bar = '1d' AND {condition} AND InnerCode {among}"
        ).rows
        names = [name for key, name in named.items() if [key] in found][:_MOST_NAMED]
        return Label("、".join(names) or "部分证券", ", ".join(names) or "some securities") if found else None

    if _PRICES.search(sql) and (who := whose("Basis = 'adjusted'")):
        yield Label(f"{who.zh}的价格是复权价，不是当时的成交价", f"Prices of {who.en} are adjusted, not as traded")
    if _CHANGES.search(sql) and (who := whose("Chained AND Basis IS NOT 'adjusted'")):
        yield Label(
            f"{who.zh}的涨跌按文件中前一日的收盘价计算，未另计分红送转",
            f"Changes of {who.en} are from the file's close of the day before, adding nothing for dividends or splits",
        )


def _breadth(table: Table, reading: Reading, resources: Resources) -> Iterator[Label]:
    """A ranking of the market is a ranking of what was imported."""
    if not reading.kind or reading.kind.id not in table.links:
        return
    span, key = reading.period, table.links[reading.kind.id].columns[0]
    start = span and (span.end if table.shape == "period" else span.start)
    within = f"WHERE {table.time} BETWEEN '{start}' AND '{span.end}~'" if span else ""
    [[count]] = resources.engine.run(f"SELECT COUNT(DISTINCT {key}) FROM {table.id} {within}").rows
    yield Label(f"只含导入了这项数据的{count}只证券", f"Only securities whose data was imported are covered: {count}")


def _depth(table: Table, named: dict[int, str], reading: Reading, resources: Resources) -> Iterator[Label]:
    """One share's file may end long before the table does."""
    if not (span := reading.period) or span.start == span.end:
        return
    for key, name in named.items():
        days = f"FROM {table.id} WHERE InnerCode = {key}"
        [ends] = resources.engine.run(
            f"SELECT (SELECT MIN({table.time}) {days}), (SELECT MAX({table.time}) {days})"
        ).rows
        if None in ends:
            continue
        first, last = (date.fromisoformat(str(each)[:10]) for each in ends)
        if first - _HOLIDAY > span.start or last + _HOLIDAY < span.end:
            yield Label(f"{name}的行情只覆盖{first}至{last}", f"The prices of {name} cover only {first} to {last}")
