"""One statement as the checks read it: its tables, its comparisons, and what a variant of it would return."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from sqlglot import exp

from caiwen import limits
from caiwen.agents.resources import Engine, Resources
from caiwen.answer import Cell
from caiwen.catalog.model import Table, Term
from caiwen.errors import QueryError
from caiwen.sql import mysql
from caiwen.sql.binding import Source, binding_of, sources_of, stored_column
from caiwen.sql.engine import Result
from caiwen.sql.guard import parse
from caiwen.sql.mysql.nodes import bare
from caiwen.sql.parsing import WRITTEN

_Node = TypeVar("_Node", bound=exp.Expr)
_MIRRORED: dict[type[exp.Expr], type[exp.Expr]] = {exp.LT: exp.GT, exp.LTE: exp.GTE, exp.GT: exp.LT, exp.GTE: exp.LTE}
_TESTS: tuple[type[exp.Expr], ...] = (exp.EQ, exp.NEQ, exp.In, exp.Like, exp.Between, *_MIRRORED)


@dataclass(frozen=True)
class Stored:
    """A stored column."""

    table: Table
    name: str

    def __str__(self) -> str:
        return f"{self.table.id}.{self.name}"

    @property
    def is_date(self) -> bool:
        return self.table.columns.get(self.name) == "date"

    @property
    def term(self) -> Term | None:
        return next((term for key, term in self.table.terms.items() if key.lower() == self.name.lower()), None)


@dataclass(frozen=True, eq=False)
class Mention:
    """A table, CTE or derived table in one FROM clause. `table` is set if it is stored."""

    select: exp.Select
    node: exp.Expr
    source: Source
    table: Table | None


@dataclass(frozen=True, eq=False)
class Comparison:
    """An expression compared with constants, turned so that the expression is on the left."""

    node: exp.Expr
    operator: type[exp.Expr]
    subject: exp.Expr
    values: list[str]
    column: Stored | None  # the subject, if it is a stored column as it is

    @property
    def negated(self) -> bool:
        outer = self.node.parent
        while isinstance(outer, exp.Paren):
            outer = outer.parent
        return self.operator is exp.NEQ or isinstance(outer, exp.Not) or bool(self.node.args.get("negate"))


class Prober:
    """Runs the checks' own queries. One that fails, or is over the budget, is no evidence either way."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._held = ExitStack()
        hurried: AbstractContextManager[Engine] = resources.engine.within(limits.PROBE_SECONDS)
        self._engine = self._held.enter_context(hurried)
        self._known: dict[str, Result | None] = {}

    def run(self, query: exp.Expr) -> Result | None:
        for item in (item for select in query.find_all(exp.Select) for item in select.expressions):
            item.meta.setdefault(WRITTEN, "_")  # the translation names a result column by its text
        try:
            sql = mysql.to_sqlite(query, self._resolve)
        except (QueryError, RecursionError):
            return None
        if sql not in self._known and len(self._known) < limits.PROBES:
            try:
                self._known[sql] = self._engine.run(sql)
            except QueryError:
                self._known[sql] = None
        return self._known.get(sql)

    def rows(self, query: exp.Expr) -> list[list[Cell]] | None:
        result = self.run(query)
        return result.rows if result else None

    def close(self) -> None:
        self._held.close()

    def _resolve(self, tree: exp.Expr) -> None:
        self._resources.guard.resolve(tree)  # type: ignore[arg-type]


class Query:
    def __init__(self, written: str, result: Result, resources: Resources, prober: Prober) -> None:
        self.tree = resources.guard.resolve(parse(written))
        self.result, self.catalog, self.prober = result, resources.catalog, prober

    def stored(self, node: exp.Expr) -> Stored | None:
        return self.named(stored_column(node) or "")

    def named(self, name: str) -> Stored | None:
        owner, _, column = name.lower().partition(".")
        table = self.catalog.tables.get(owner)
        return next((Stored(table, each) for each in table.columns if each.lower() == column), None) if table else None

    @cached_property
    def mentions(self) -> list[Mention]:
        found = []
        for select in self.tree.find_all(exp.Select):
            clauses = [each for each in (select.args.get("from_"), *select.args.get("joins", ())) if each]
            if len(clauses) == len(sources_of(select)):  # not so with joins in parentheses
                for clause, source in zip(clauses, sources_of(select), strict=True):
                    table = self.catalog.tables.get((source.table or "").lower())
                    found.append(Mention(select, clause.this, source, table))
        return found

    @cached_property
    def tables(self) -> list[Table]:
        return list(dict.fromkeys(each.table for each in self.mentions if each.table))

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return [found for node in self.tree.find_all(*_TESTS) if (found := self.comparison(node))]

    def comparison(self, node: exp.Expr) -> Comparison | None:
        if not isinstance(node, _TESTS):
            return None
        operator, subject = type(node), node.this
        others = [child for child in node.iter_expressions() if child is not subject]
        if constant(subject) is not None and len(others) == 1 and operator is not exp.Like:
            return self._compared(node, _MIRRORED.get(operator, operator), others[0], [subject])
        return self._compared(node, operator, subject, others)

    def uses(self, mention: Mention) -> Iterator[tuple[str, exp.Expr]]:
        """Each place that reads a column of the mention, directly or through a CTE, with its lower-case name."""
        for column in self.tree.find_all(exp.Column):
            if (binding := binding_of(column)) and binding.source is mention.source:
                yield column.name.lower(), column
            elif binding and not (binding.source and binding.source.table):
                stored = self.stored(column)
                if stored and stored.table is mention.table:
                    yield stored.name.lower(), column
        for join in mention.select.args.get("joins", ()):
            yield from ((name.name.lower(), name) for name in join.args.get("using") or ())

    def twin(self, node: _Node) -> _Node:
        """The same node in a copy of the whole statement, which can be edited freely."""
        pairs = zip(self.tree.dfs(), self.tree.copy().dfs(), strict=True)
        return next(copy for original, copy in pairs if original is node)  # type: ignore[return-value]

    def changes(self, node: _Node, edit: Callable[[_Node], object]) -> bool:
        """Whether the statement would return other rows if that node were edited."""
        copy = self.twin(node)
        root = copy.root()
        edit(copy)
        other = self.prober.run(root)
        return other is not None and not same_rows(other, self.result)

    def narrows(self, mention: Mention, condition: str) -> bool:
        """Whether the statement would return other rows if that table were filtered so."""
        if "select" in condition.lower():  # its bare names would bind to its own subquery
            return False
        try:
            narrowed = parse(f"SELECT * FROM `{mention.source.table}` WHERE {condition}")
        except QueryError:
            return False
        subquery = exp.Subquery(this=narrowed, alias=exp.TableAlias(this=exp.to_identifier(mention.source.alias)))
        return self.changes(mention.node, lambda node: node.replace(subquery))

    def _compared(
        self, node: exp.Expr, operator: type[exp.Expr], subject: exp.Expr, others: list[exp.Expr]
    ) -> Comparison | None:
        values = [value for each in others if (value := constant(each)) is not None]
        if not values or len(values) < len(others):
            return None
        return Comparison(node, operator, bare(subject), values, self.stored(subject))


def constant(node: exp.Expr) -> str | None:
    node = bare(node)
    if isinstance(node, exp.Neg) and isinstance(node.this, exp.Literal):
        return f"-{node.this.name}"
    return node.name if isinstance(node, exp.Literal) else None


def conjuncts(condition: exp.Expr | None) -> list[exp.Expr]:
    if isinstance(condition, exp.Where | exp.Having | exp.Paren):
        return conjuncts(condition.this)
    if isinstance(condition, exp.And):
        return [part for each in condition.flatten() for part in conjuncts(each)]
    return [condition] if condition else []


def alone(select: exp.Select) -> exp.Select:
    """A nested SELECT as a statement of its own, with the CTEs that it can see, and no order or limit."""
    copy = select.copy()
    ctes: list[exp.Expr] = []
    node: exp.Expr | None = select
    while node:
        if clause := node.args.get("with_"):
            ctes[:0] = [each.copy() for each in clause.expressions]
        node = node.parent
    copy.set("with_", exp.With(expressions=ctes) if ctes else None)
    for key in ("order", "limit", "offset", "distinct", "having"):
        copy.set(key, None)
    return copy


def same_rows(one: Result, other: Result) -> bool:
    return _bag(one) == _bag(other)


def shown(node: exp.Expr) -> str:
    return node.sql(dialect="sqlite", comments=False)[:120]


def _bag(result: Result) -> Counter[tuple[Cell, ...]]:
    """Another plan adds in another order, so the last digits do not count."""
    return Counter(
        tuple(float(f"{cell:.10g}") if isinstance(cell, float) else cell for cell in row) for row in result.rows
    )
