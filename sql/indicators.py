"""INDICATOR(formula, table, key, day): a value that SQL cannot compute, from the whole of a thing's prices."""

import math
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache

from caiwen import limits
from caiwen.answer import Cell
from caiwen.catalog.indicators import traded
from caiwen.catalog.model import Table
from caiwen.catalog.spelling import literal
from caiwen.catalog.terms import source_of
from caiwen.errors import QueryError
from caiwen.formula import Formula, parse

if TYPE_CHECKING:
    import numpy as np

    from caiwen.market.bars import Series

Read = Callable[[str], Iterable[Sequence[Cell]]]
_BYTES_A_DAY, _BYTES_A_LINE = 18, 600


class Line(NamedTuple):
    """A formula's value on each day that one thing traded."""

    days: "np.typing.NDArray[np.bytes_]"
    values: "Series"
    between_days: bool  # an event on a holiday is measured from the close before it

    def on(self, day: Cell) -> float | None:
        wanted = str(day)[:10].encode()
        at = int(self.days.searchsorted(wanted, "right")) - 1
        if at < 0 or not (self.days[at] == wanted or (self.between_days and at + 1 < len(self.days))):
            return None
        value = float(self.values[at])
        return value if math.isfinite(value) else None

    def calendar(self) -> list[str]:
        """The days on which it can have a value."""
        import numpy as np

        days = self.days.astype(str)
        if self.between_days and len(days):
            days = np.arange(np.datetime64(days[0]), np.datetime64(days[-1]) + 1).astype(str)
        return list(map(str, days))


class Indicators:
    """Computes each line when it is first asked for, and keeps it. Safe to share between threads."""

    def __init__(self) -> None:
        self.tables: Mapping[str, Table] = {}
        self._lock = threading.Lock()
        self._lines: LRUCache[tuple[str, str, Cell], Line] = LRUCache(
            limits.INDICATOR_CACHE_BYTES, lambda line: _BYTES_A_LINE + _BYTES_A_DAY * len(line.days)
        )

    def value(self, read: Read, formula: str, table: str, key: Cell, day: Cell) -> float | None:
        with self._lock:
            line = self._lines.get((formula, table, key))
        if line is None:
            line = self.line(parse(formula), list(read(self.prices_sql(parse(formula), table, [key]))))
            with self._lock:
                self._lines[formula, table, key] = line
        return line.on(day)

    def table(self, name: str) -> Table:
        if (table := self.tables.get(name.lower())) is None or not table.prices:
            priced = ", ".join(each.id for each in self.tables.values() if each.prices) or "none"
            raise QueryError(f"{name} is not a table of prices; those that a pack describes are: {priced}.")
        return table

    def prices_sql(self, formula: Formula, name: str, keys: Sequence[Cell] | None, *, keyed: bool = False) -> str:
        """The day and what the formula needs, for the days with trades. With `keyed`, each row ends with its key."""
        from caiwen.market.formulas import needs

        table = self.table(name)
        link, prices = next(iter(table.links.values())), {part: term.sql for part, term in table.prices.items()}
        if missing := [part for part in needs(formula) if part not in prices and part != "previous"]:
            raise QueryError(f"{formula} needs the {missing[0]}, which {name} does not have.")
        where = [f"{prices['close']} > 0", traded(table), link.where, *(each.sql for each in table.defaults)]
        if keys is not None:
            where.append(f"{link.columns[0]} IN ({', '.join(map(literal, keys))})")
        columns = [table.time, *(prices.get(part, "NULL") for part in needs(formula)), *link.columns[:keyed]]
        return (
            f"SELECT {', '.join(map(str, columns))} FROM {source_of(table)} AS prices "
            f"WHERE {' AND '.join(f'({each})' for each in where if each)} ORDER BY {link.columns[0]}, {table.time}"
        )

    def line(self, formula: Formula, rows: Sequence[Sequence[Cell]]) -> Line:
        """From one thing's rows of `prices_sql`."""
        import numpy as np

        from caiwen.market.formulas import computed, needs

        times, *columns = zip(*rows, strict=True) if rows else [()] * (1 + len(needs(formula)))
        days = np.array(times, dtype="S10")
        if len(twice := days[1:][days[1:] == days[:-1]]):
            raise QueryError(f"{formula} needs one price a day, and there are several on {twice[0].decode()}.")
        prices = {part: np.array(column, dtype=float) for part, column in zip(needs(formula), columns, strict=False)}
        with np.errstate(all="ignore"):
            return Line(days, computed(formula, prices) if rows else np.empty(0), formula.name == "RETURN")
