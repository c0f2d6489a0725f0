"""The query algebra. `language` writes it and `sql` compiles it; any part nests in any other."""

from dataclasses import dataclass, replace
from typing import Literal

from caiwen.answer import Cell

Function = Literal[
    "count", "distinct", "sum", "mean", "median", "max", "min", "compound", "exists",
    "deviation", "volatility", "sharpe", "annual", "correlation",
]  # fmt: skip


@dataclass(frozen=True)
class Field:
    """A column, or a pack's expression over columns, of the row called `row`."""

    row: str
    sql: str


@dataclass(frozen=True)
class Const:
    value: Cell


@dataclass(frozen=True)
class Call:
    """An SQL expression in which :v0, :v1 and so on stand for the arguments."""

    template: str
    arguments: tuple["Value", ...]


@dataclass(frozen=True)
class OneOf:
    value: "Value"
    options: tuple[Cell, ...]


@dataclass(frozen=True)
class Rows:
    """Some rows of a table, of an SQL text or of another query. Their conditions may mention outer rows."""

    source: "str | Saved | Query"
    name: str
    where: tuple["Value", ...] = ()

    def narrowed(self, *conditions: "Value") -> "Rows":
        return replace(self, where=(*self.where, *conditions))


@dataclass(frozen=True)
class Saved:
    """A SELECT kept as text: a pack's view, or a set from an earlier turn."""

    sql: str


@dataclass(frozen=True)
class Fold:
    """One figure from many rows. Without `rows` it folds each group of the query that holds it."""

    function: Function
    rows: Rows | None
    value: "Value | None" = None
    second: "Value | None" = None  # a correlation's other series; for a yearly figure, the days in a year


@dataclass(frozen=True)
class Order:
    value: "Value"
    descending: bool = False


@dataclass(frozen=True)
class First:
    """A value of the first row in an order. With no order, there is at most one row."""

    rows: Rows
    value: "Value"
    order: tuple[Order, ...] = ()


@dataclass(frozen=True)
class Among:
    """Whether `value` is the `key` of one of the rows."""

    value: "Value"
    rows: Rows
    key: "Value"


@dataclass(frozen=True)
class Top:
    """Whether a row is among the first `count` of `rows`, or is just the `count`-th. Ties are all in."""

    rows: Rows
    order: Order
    count: int = 1
    exactly: bool = False


Value = Field | Const | Call | OneOf | Fold | First | Among | Top


@dataclass(frozen=True)
class Query:
    """Named values of each row or group. No values means whole rows; no rows means one row of constants."""

    rows: Rows | None
    values: tuple[tuple[str, Value], ...] = ()
    group: tuple[Value, ...] = ()
    order: tuple[Order, ...] = ()
    distinct: bool = False


def call(template: str, *arguments: Value) -> Call:
    return Call(template, arguments)


def compare(left: Value, operator: str, right: Value) -> Call:
    return call(f":v0 {operator} :v1", left, right)


def every(conditions: list[Value]) -> Value:
    return _joined(" AND ", conditions)


def either(conditions: list[Value]) -> Value:
    return _joined(" OR ", conditions)


def _joined(word: str, conditions: list[Value]) -> Value:
    if len(conditions) == 1:
        return conditions[0]
    return call(word.join(f":v{n}" for n in range(len(conditions))), *conditions)
