"""The catalog as the writer meets it: stored tables and columns, with the pack's views and terms traced to them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from caiwen.answer import Cell
from caiwen.catalog.model import Catalog, Table, Term
from caiwen.catalog.reader import Reader
from caiwen.catalog.spelling import quoted
from caiwen.errors import QueryError

_IDENTIFIER = re.compile(r"'(?:[^']|'')*'|\"([^\"]+)\"|`([^`]+)`|(\w+)")
_NAMING = re.compile(r"name|abbr|名称|简称|姓名", re.IGNORECASE)
_SAMPLED_ROWS = 20_000
_MOST_VALUES = 40


@dataclass(eq=False)
class Column:
    table: str
    name: str
    term: Term
    label: str
    joins: list["Column"] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.table}.{self.name}"


class Reach(NamedTuple):
    """The stored tables and columns that something reads."""

    tables: tuple[str, ...]
    columns: tuple[Column, ...]


class Layout:
    def __init__(self, catalog: Catalog, reader: Reader) -> None:
        self.catalog, self._reader = catalog, reader
        self.tables = {name: table for name, table in sorted(catalog.tables.items()) if not table.view}
        self.columns = {name: {each.name.lower(): each for each in _columns(t)} for name, t in self.tables.items()}
        self._values: dict[Column, list[Cell]] = {}
        self._joins: dict[str, list[tuple[Column, Column]]] = defaultdict(list)
        every = [column for columns in self.columns.values() for column in columns.values()]
        for column in every:
            targets = (join.partition(".") for join in dict.fromkeys(column.term.joins))
            column.joins = [each for table, _, name in targets for each in self.named(table, name) if each != column]
        for column, joins in {each: _direct_joins(each) for each in every}.items():
            column.joins = joins
            for other in (each for each in joins if each.table != column.table):
                self._joins[column.table].append((column, other))
                self._joins[other.table].append((other, column))
        self.identifying = self._identifying(every)
        self.owned: dict[str, set[str]] = {kind: set() for kind in catalog.kinds}  # a manager has funds
        for table in (each for each in self.tables.values() if each.shape == "profile" and each.links):
            member, *owners = table.links
            for owner in (each for each in owners if catalog.bridge(member, each)):
                self.owned[owner].add(member)

    def _identifying(self, every: list[Column]) -> set[str]:
        """The names of columns that say whose row it is: a master's own, or with no masters, those of many tables."""
        if not self.catalog.kinds:
            counts = Counter(column.name.lower() for column in every)
            return {name for name, count in counts.items() if count >= max(3, len(self.tables) / 5)}
        masters = [self.catalog.tables[kind.table] for kind in self.catalog.kinds.values()]
        keys = {link.master for table in self.tables.values() for link in table.links.values()}
        return {name.lower() for name in keys | {term.key for table in masters for term in table.show[:2]}}

    def joins_of(self, table: str) -> list[tuple[Column, Column]]:
        """Each join to or from another table, as (this table's column, the other's)."""
        return self._joins.get(table, [])

    def named(self, table: str, *names: str | None) -> list[Column]:
        """Those of the names that are columns of the table."""
        known = self.columns.get(table, {})
        return [known[name.lower()] for name in names if name and name.lower() in known]

    def read_by(self, sql: str, home: str = "") -> Reach:
        """Judged by the words of the SQL, which may be in any dialect or only a fragment about the table `home`."""
        words = [word.lower() for match in _IDENTIFIER.findall(sql) if (word := "".join(match))]
        tables = tuple(dict.fromkeys(word for word in (home, *words) if word in self.tables))
        return Reach(tables, tuple(dict.fromkeys(each for table in tables for each in self.named(table, *words))))

    def of_table(self, table: Table) -> Reach:
        return self.read_by(table.view) if table.view else Reach((table.id,), ())

    def of_term(self, term: Term, windows: Iterable[str] = ()) -> Reach:
        if not term.table:
            parts = [self.of_term(self.catalog.term(operand)) for operand, _ in term.operands]
            tables = dict.fromkeys(table for part in parts for table in part.tables)
            return Reach(tuple(tables), tuple(dict.fromkeys(column for part in parts for column in part.columns)))
        if view := self.catalog.tables[term.table].view:
            return self.read_by(view)
        windowed = [term.windows[window] for window in windows if window in term.windows]
        return self.read_by(" ".join([term.sql, term.where or "", *windowed]), term.table)

    def row_name(self, table: str) -> list[Column]:
        """For a table that belongs to no kind, the first column that looks as if it names the rows."""
        columns = () if self.tables[table].links else self.columns[table].values()
        return [each for each in columns if each.term.type == "text" and _NAMING.search(each.name + each.label)][:1]

    def structure(self, table: Table) -> list[Column]:
        """The columns that no query of the table can do without: its keys, its time and its default filters."""
        names = [name for link in table.links.values() for name in (*link.columns, *sorted(link.constrains))]
        filters = self.read_by(" ".join(each.sql for each in table.defaults), table.id).columns
        return list(dict.fromkeys([*self.named(table.id, *names, table.time, table.until), *filters]))

    def common_values(self, column: Column) -> list[Cell]:
        """The commonest values among the table's first rows, commonest first."""
        if column not in self._values:
            sample = f"SELECT {quoted(column.name)} AS v FROM {quoted(column.table)} LIMIT {_SAMPLED_ROWS}"
            counted = f"SELECT v FROM ({sample}) AS s WHERE v IS NOT NULL GROUP BY v ORDER BY COUNT(*) DESC, v"
            try:
                self._values[column] = [cell for (cell,) in self._reader.scan(f"{counted} LIMIT {_MOST_VALUES}")]
            except QueryError:
                return []
        return self._values[column]


def _direct_joins(column: Column) -> list[Column]:
    """Where tables that share a key all refer to each other, the join to their common parent says it all."""
    return [
        target
        for target in column.joins
        if not any(parent in target.joins and target not in parent.joins for parent in column.joins)
    ]


def _columns(table: Table) -> Iterator[Column]:
    """In the pack's order, which puts what is most asked for first."""
    stored = {name.lower(): name for name in table.columns}
    for term in table.terms.values():
        if name := stored.pop(term.key.lower(), None):
            label = term.label("zh")  # a column's name is English already, and Chinese takes fewer tokens
            yield Column(table.id, name, term, "" if label.lower() == name.lower() else label)
