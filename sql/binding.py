"""What a column of a resolved tree refers to. `Guard.resolve` attaches these to the tree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from sqlglot import exp

from caiwen.catalog.reader import Storage

_BINDING = "binding"
_OUTPUTS = "outputs"
_SOURCES = "sources"


@dataclass(eq=False, slots=True)
class Field:
    """A stored column, or a query's result column, which is made of expressions or of other fields."""

    name: str
    table: str | None = None
    storage: Storage | None = None
    definitions: tuple[exp.Expr, ...] = ()
    parts: tuple[Field, ...] = ()

    def stacked_on(self, other: Field) -> Field:
        return Field(self.name, parts=(self, other))


@dataclass(eq=False)
class Source:
    """One mention of a table, CTE or derived table in FROM. `table` is set for a stored table."""

    alias: str
    table: str | None
    fields: list[Field]
    by_name: dict[str, Field]

    def __deepcopy__(self, memo: object) -> Source:
        return self


@dataclass(frozen=True, slots=True)
class Binding:
    """`source` is None where the name is that of a selected expression."""

    source: Source | None
    field: Field

    def __deepcopy__(self, memo: object) -> Binding:
        return self  # a copied node refers to the same thing

    def column(self) -> exp.Column:
        column = exp.column(self.field.name, (self.source and self.source.alias) or None, quoted=True)
        bind(column, self)
        return column


def bind(column: exp.Column, binding: Binding) -> None:
    column.meta[_BINDING] = binding


def binding_of(node: exp.Expr) -> Binding | None:
    binding: Binding | None = node.meta.get(_BINDING) if isinstance(node, exp.Column) else None
    return binding


def set_outputs(query: exp.Expr, outputs: list[Binding]) -> None:
    query.meta[_OUTPUTS] = outputs


def outputs_of(query: exp.Expr) -> list[Binding]:
    """A query's result columns, with * expanded."""
    outputs: list[Binding] = query.meta.get(_OUTPUTS, [])
    return outputs


def set_sources(select: exp.Select, sources: list[Source]) -> None:
    select.meta[_SOURCES] = sources


def sources_of(select: exp.Select) -> list[Source]:
    """What a SELECT reads in its own FROM and JOIN clauses."""
    sources: list[Source] = select.meta.get(_SOURCES, [])
    return sources


def stored_column(column: exp.Expr) -> str | None:
    """The `table.column`, spelt as stored, that this column passes on unchanged. None if it is computed."""
    ends = list(origins(column))
    names = {f"{end.table}.{end.name}" if isinstance(end, Field) and end.table else None for end in ends}
    return names.pop() if len(names) == 1 else None


def stored_columns(node: exp.Expr) -> set[str]:
    """Every `table.column` that the value of an expression is computed from."""
    found: set[str] = set()
    seen: set[int] = set()
    pending: list[Field | exp.Expr] = [node]
    while pending:
        each = pending.pop()
        if id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, Field):
            pending += [*each.definitions, *each.parts]
            if each.table:
                found.add(f"{each.table}.{each.name}")
        elif binding := binding_of(each):
            pending.append(binding.field)
        else:
            pending += [output.field for output in outputs_of(each)] or each.iter_expressions()
    return found


def origins(start: Field | exp.Expr) -> Iterator[Field | exp.Expr]:
    """Follow plain references back, through every branch of a UNION, to stored fields and computed expressions."""
    seen: set[int] = set()
    pending = [start]
    while pending:
        each = pending.pop()
        if id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, Field) and (each.definitions or each.parts):
            pending += [*each.definitions, *each.parts]
        elif isinstance(each, exp.Paren):
            pending.append(each.this)
        elif isinstance(each, exp.Expr) and (binding := binding_of(each)):
            pending.append(binding.field)
        else:
            yield each
