"""The functions that every connection gets beyond SQLite's own."""

import json
import sqlite3
import statistics
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from caiwen.answer import Cell
from caiwen.errors import QueryError
from caiwen.sql.runtime import dates, numbers, text

STATISTICS: dict[str, Callable[[Sequence[float]], float]] = {
    "MEDIAN": statistics.median,
    "STDDEV_POP": statistics.pstdev,
    "STDDEV_SAMP": statistics.stdev,
    "VAR_POP": statistics.pvariance,
    "VAR_SAMP": statistics.variance,
}


def _statistic(name: str, values: Sequence[Cell]) -> float | None:
    try:
        return STATISTICS[name]([numbers.number(value) for value in values if value is not None])
    except statistics.StatisticsError:  # too few values
        return None


@lru_cache(maxsize=4)  # the rows of one partition ask the same question
def _window_statistic(name: str, values: str) -> float | None:
    return _statistic(name, json.loads(values))


def _only_value(lowest: Cell, highest: Cell, column: str) -> Cell:
    if lowest != highest:
        raise QueryError(
            f"{column} has several values within one group; add it to GROUP BY or put it in an aggregate such as MAX()."
        )
    return lowest


def _row_key(*cells: Cell) -> str:
    return json.dumps([text.fold(cell) if isinstance(cell, str) else text.string(cell) for cell in cells])


SCALARS: dict[str, Callable[..., Cell]] = {
    **{f"MYSQL_{name}": function for module in (dates, numbers, text) for name, function in module.FUNCTIONS.items()},
    "MYSQL_ONLY_VALUE": _only_value,
    "MYSQL_ROW_KEY": _row_key,
    "MYSQL_WINDOW_STATISTIC": _window_statistic,
    "REGEXP": lambda pattern, value: text.regexp_like(value, pattern),
}
"""Each gives NULL if any argument is NULL, but for those in _TAKE_NULLS."""

_TAKE_NULLS = {"MYSQL_CONCAT_WS", "MYSQL_FIELD"}

AGGREGATES: dict[str, Callable[[list[tuple[Any, ...]]], Cell]] = {
    **{name: partial(lambda name, rows: _statistic(name, [row[0] for row in rows]), name) for name in STATISTICS},
    "MYSQL_GROUP_CONCAT": text.group_concat,
}


def register(
    connection: sqlite3.Connection, report: Callable[[QueryError], None], indicator: Callable[..., Cell]
) -> None:
    """`report` hears why a function failed, which sqlite3 would not pass on."""
    for name, function in (SCALARS | {"INDICATOR": indicator}).items():
        connection.create_function(name, -1, _reporting(name, function, report), deterministic=True)
    for name, reduce in AGGREGATES.items():
        gatherer: Any = partial(_Gatherer, _reporting(name, reduce, report))
        connection.create_aggregate(name, 1 if name in STATISTICS else -1, gatherer)


class _Gatherer:
    def __init__(self, reduce: Callable[..., Cell]) -> None:
        self._reduce = reduce
        self._rows: list[tuple[Cell, ...]] = []

    def step(self, *row: Cell) -> None:
        self._rows.append(row)

    def finalize(self) -> Cell:
        return self._reduce(self._rows)


def _reporting(name: str, function: Callable[..., Cell], report: Callable[[QueryError], None]) -> Callable[..., Cell]:
    takes_nulls = name in _TAKE_NULLS

    def call(*arguments: object) -> Cell:
        if not takes_nulls and None in arguments:
            return None
        try:
            return function(*arguments)
        except QueryError as error:
            report(error)
            raise
        except Exception:
            report(QueryError(f"{name.removeprefix('MYSQL_')}() cannot use the values that it was given."))
            raise

    return call
