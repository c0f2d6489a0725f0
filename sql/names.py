"""Finds what each table and column of a query refers to, and refuses a name that refers to nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NoReturn

from sqlglot import exp

from caiwen.catalog.reader import Schema
from caiwen.errors import QueryError
from caiwen.sql.binding import Binding, Field, Source, bind, set_outputs, set_sources
from caiwen.sql.parsing import DOUBLE_QUOTED, WRITTEN
from caiwen.sql.runtime.text import fold
from caiwen.sql.vocabulary import TABLE_FUNCTIONS, did_you_mean, function_name, is_aggregate

_JSON_COLUMNS = ("key", "value", "type", "atom", "id", "parent", "fullkey", "path")
_SYSTEM_DATABASES = ("information_schema", "mysql", "performance_schema", "sys", "temp")
_TABLES_TO_NAME = 4

_Ctes = dict[str, list[Field]]


@dataclass
class _Scope:
    """What one SELECT can see."""

    outer: _Scope | None
    ctes: _Ctes
    sources: list[Source] = field(default_factory=list)
    merged: set[tuple[Source, str]] = field(default_factory=set)  # the right-hand copies of USING columns
    aliases: dict[str, Field] = field(default_factory=dict)
    grouped: set[str] = field(default_factory=set)

    def chain(self) -> Iterator[_Scope]:
        scope: _Scope | None = self
        while scope:
            yield scope
            scope = scope.outer

    def holders(self, name: str) -> list[Source]:
        return [source for source in self.sources if name in source.by_name and (source, name) not in self.merged]


class Resolver:
    """One pass over the tree. A table's columns are indexed when it is first used, so a wide schema costs nothing."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._tables = {fold(table): table for table in schema}
        self._fields: dict[str, tuple[list[Field], dict[str, Field]]] = {}

    def resolve(self, tree: exp.Expr) -> None:
        self._query(tree, None, {})

    def _query(self, query: exp.Expr, outer: _Scope | None, ctes: _Ctes) -> list[Field]:
        ctes = self._with(query, outer, ctes)
        scope = _Scope(outer, ctes)
        if isinstance(query, exp.Select):
            return self._select(query, scope)
        if isinstance(query, exp.Values):
            for row in query.expressions:
                self._expression(row, scope)
            first_row = query.expressions[0].expressions if query.expressions else []
            return [Field(f"column{place}", definitions=(cell,)) for place, cell in enumerate(first_row, 1)]
        if not isinstance(query, exp.SetOperation | exp.Subquery):
            raise QueryError("Expected a SELECT inside the parentheses.")
        fields = self._query(query.this, outer, ctes)
        others: list[Field] = []
        if isinstance(query, exp.SetOperation):
            others = self._query(query.expression, outer, ctes)
            if len(others) != len(fields):
                raise QueryError(f"The two sides of {query.key.upper()} have {len(fields)} and {len(others)} columns.")
            fields = [left.stacked_on(right) for left, right in zip(fields, others, strict=True)]
        scope.aliases = _by_name([*fields, *others])
        if order := query.args.get("order"):
            for column in order.find_all(exp.Column):
                column.set("table", None)  # the result has names, but no tables
            self._expression(order, scope)
        for key in ("limit", "offset"):
            self._expression(query.args.get(key), scope)
        set_outputs(query, [Binding(None, each) for each in fields])
        return fields

    def _with(self, query: exp.Expr, outer: _Scope | None, ctes: _Ctes) -> _Ctes:
        clause = query.args.get("with_")
        for cte in clause.expressions if clause else ():
            name, body = fold(cte.alias), cte.this
            visible = ctes
            if any(fold(table.name) == name and not table.db for table in body.find_all(exp.Table)):
                if isinstance(body, exp.SetOperation):  # recursive: the first branch gives the columns
                    anchor = body
                    while isinstance(anchor, exp.SetOperation):
                        anchor = anchor.this
                    visible = {**ctes, name: _renamed(self._query(anchor, outer, ctes), cte)}
                elif name in self._tables:
                    raise QueryError(f"WITH {cte.alias} hides the table that it reads; give it another name.")
            ctes = {**ctes, name: _renamed(self._query(body, outer, visible), cte)}
        return ctes

    def _select(self, select: exp.Select, scope: _Scope) -> list[Field]:
        if not select.expressions:
            raise QueryError("SELECT has no columns.")
        conditions: list[exp.Expr] = []
        if clause := select.args.get("from_"):
            self._add_source(clause.this, scope, conditions)
        self._add_joins(select, scope, conditions)
        outputs = [output for item in list(select.expressions) for output in self._projection(item, scope)]
        set_outputs(select, outputs)
        set_sources(select, scope.sources)
        # In ORDER BY, a selected column's name counts as an alias.
        selected = _by_name([output.field for output in outputs])
        scope.aliases = {fold(item.alias): selected[fold(item.alias)] for item in select.expressions if item.alias}
        for condition in (*conditions, *select.args.get("windows", ()), select.args.get("where")):
            self._expression(condition, scope)
        if group := select.args.get("group"):
            scope.grouped = {fold(key.name) for key in group.expressions if isinstance(key, exp.Column)}
        for key in ("group", "having", "order", "limit", "offset"):
            self._expression(select.args.get(key), scope, select)
        return [output.field for output in outputs]

    def _add_joins(self, node: exp.Expr, scope: _Scope, conditions: list[exp.Expr]) -> None:
        for join in node.args.get("joins") or ():
            left = list(scope.sources)
            self._add_source(join.this, scope, conditions)
            right = scope.sources[len(left) :]
            shared = [fold(name.name) for name in join.args.get("using") or ()]
            for name in shared:
                if not all(any(name in source.by_name for source in side) for side in (left, right)):
                    raise QueryError(f"USING ({name}) needs that column on both sides of the join.")
            if join.method == "NATURAL":
                shared = [name for source in left for name in source.by_name]
            scope.merged |= {(source, name) for source in right for name in shared}
            if join.args.get("on"):
                conditions.append(join)

    def _add_source(self, node: exp.Expr, scope: _Scope, conditions: list[exp.Expr]) -> None:
        if isinstance(node, exp.Subquery) and isinstance(node.unnest(), exp.Table):  # FROM (a JOIN b)
            self._add_source(node.this, scope, conditions)
        elif not isinstance(node, exp.Table):
            scope.sources.append(_source(node.alias, _renamed(self._query(node, scope.outer, scope.ctes), node)))
        elif isinstance(node.this, exp.Anonymous) and node.this.name.upper() in TABLE_FUNCTIONS:
            self._expression(node.this, scope)
            scope.sources.append(_source(node.alias or node.this.name, [Field(name) for name in _JSON_COLUMNS]))
        elif not node.db and fold(node.name) in scope.ctes:
            scope.sources.append(_source(node.alias_or_name, scope.ctes[fold(node.name)]))
        elif fold(node.name) == "dual" and isinstance(node.parent, exp.From) and "dual" not in self._tables:
            node.parent.pop()  # MySQL's name for no table
        else:
            scope.sources.append(self._stored(node, scope))
        self._add_joins(node, scope, conditions)

    def _stored(self, node: exp.Table, scope: _Scope) -> Source:
        table = self._tables.get(fold(node.name))
        if table is None or fold(node.db) in _SYSTEM_DATABASES or not isinstance(node.this, exp.Identifier):
            written = ".".join(part.name for part in node.parts)
            raise QueryError(f"Unknown table {written}{did_you_mean(node.name, [*self._schema, *scope.ctes])}")
        if node.db and fold(node.name) in scope.ctes:
            raise QueryError(f"WITH {node.name} hides the table of that name; give it another name.")
        if table not in self._fields:
            fields = [Field(name, table, storage) for name, storage in self._schema[table].items()]
            self._fields[table] = fields, _by_name(fields)
        return Source(node.alias_or_name, table, *self._fields[table])

    def _projection(self, item: exp.Expr, scope: _Scope) -> list[Binding]:
        if isinstance(item, exp.Star):
            if not scope.sources:
                raise QueryError("SELECT * needs a FROM clause.")
            every = (Binding(source, each) for source in scope.sources for each in source.fields)
            return [
                each for each in every if not scope.merged or (each.source, fold(each.field.name)) not in scope.merged
            ]
        if isinstance(item, exp.Column) and item.is_star:
            source = self._named_sources(item, scope)[0]
            return [Binding(source, each) for each in source.fields]
        select, place = item.parent, item.index or 0
        name = item.alias or (item.name if isinstance(item, exp.Column) else item.meta.get(WRITTEN, ""))
        self._expression(item, scope)
        item = select.expressions[place] if select else item  # a "string" has been replaced
        return [Binding(None, Field(name, definitions=(item.unalias(),)))]

    def _expression(self, root: exp.Expr | None, scope: _Scope, select: exp.Select | None = None) -> None:
        pending = [root.args["on"] if isinstance(root, exp.Join) else root] if root else []
        while pending:
            node = pending.pop()
            if isinstance(node, exp.Column):
                if not (select and _bind_to_selected(node, select, scope)):
                    self._column(node, scope)
            elif isinstance(node, exp.Select | exp.SetOperation | exp.Subquery | exp.Values):
                self._query(node, scope, scope.ctes)
            elif isinstance(node, exp.Table) or (isinstance(node, exp.In) and node.args.get("field")):
                raise QueryError("Expected a list or a SELECT in parentheses.")
            else:
                pending.extend(node.iter_expressions(reverse=True))

    def _column(self, column: exp.Column, scope: _Scope) -> None:
        name = fold(column.name)
        if column.table:
            named = self._named_sources(column, scope)
            source = next((source for source in named if name in source.by_name), None)
            if source is None:
                self._unknown(column, named, scope)
            return bind(column, Binding(source, source.by_name[name]))
        maybe_string = column.this.meta.get(DOUBLE_QUOTED)
        for level in scope.chain():
            holders = level.holders(name)
            if len(holders) > 1:
                choices = " or ".join(f"{source.alias}.{column.name}" for source in holders)
                raise QueryError(f"The column {column.name} is ambiguous; write {choices}.")
            if holders:
                return bind(column, Binding(holders[0], holders[0].by_name[name]))
            if name in level.aliases and not (maybe_string and _is_compared_value(column)):
                return bind(column, Binding(None, level.aliases[name]))
        sources = [source for level in scope.chain() for source in level.sources]
        if not maybe_string or _is_misspelt_name(column, sources):
            self._unknown(column, sources, scope)
        string = exp.Literal.string(column.name)
        string.meta.update(column.this.meta | column.meta)  # the name holds the position in the text
        column.replace(string)
        return None

    def _named_sources(self, column: exp.Column, scope: _Scope) -> list[Source]:
        sources = [source for level in scope.chain() for source in level.sources]
        if named := [source for source in sources if fold(source.alias) == fold(column.table)]:
            return named
        for source in sources:
            if fold(source.table or "") == fold(column.table):
                raise QueryError(f"{source.table} has the alias {source.alias}; write {source.alias}.{column.name}.")
        present = ", ".join(source.alias for source in sources if source.alias) or "none"
        raise QueryError(
            f"Unknown table {column.table} in {column.table}.{column.name}; the tables here are: {present}."
        )

    def _unknown(self, column: exp.Column, searched: list[Source], scope: _Scope) -> NoReturn:
        name = fold(column.name)
        places = ", ".join(dict.fromkeys(source.table or source.alias or "the subquery" for source in searched))
        message = f"Unknown column {column.name}" + (f" in {places}" if places else "")
        for source in (source for level in scope.chain() for source in level.sources):
            if name in source.by_name and source.alias:
                raise QueryError(f"{message}; did you mean {source.alias}.{source.by_name[name].name}?")
        owners = [table for table, columns in self._schema.items() if name in map(fold, columns)]
        if owners:
            more = len(owners) - _TABLES_TO_NAME
            message += f" (it is in {', '.join(owners[:_TABLES_TO_NAME])}{f' and {more} more' if more > 0 else ''})"
        known = [each.name for source in searched for each in source.fields]
        known += [each.name for each in scope.aliases.values()]
        raise QueryError(message + did_you_mean(column.name, dict.fromkeys(known)))


def _bind_to_selected(column: exp.Column, select: exp.Select, scope: _Scope) -> bool:
    """After WHERE, a selected name can win over a table's column, or settle which table is meant."""
    name = fold(column.name)
    if column.table or (column.this.meta.get(DOUBLE_QUOTED) and _is_compared_value(column)):
        return False
    item = next((item for item in select.expressions if fold(item.output_name) == name and not item.is_star), None)
    if not isinstance(item, exp.Alias | exp.Column):
        return False
    clause = column.parent
    while clause and not isinstance(clause, exp.Having | exp.Select) and not is_aggregate(clause):
        clause = clause.parent
    if clause and is_aggregate(clause):
        return False
    sorts = isinstance(column.parent, exp.Ordered) and column.parent.parent is select.args.get("order")
    if sorts or len(scope.holders(name)) > 1 or (isinstance(clause, exp.Having) and name not in scope.grouped):
        bind(column, Binding(None, Field(item.output_name, definitions=(item.unalias(),))))
        return True
    return False


def _is_compared_value(column: exp.Column) -> bool:
    return isinstance(column.parent, exp.EQ | exp.NEQ | exp.In | exp.Like) and column.arg_key != "this"


def _is_misspelt_name(column: exp.Column, sources: list[Source]) -> bool:
    """SELECT "ClosPrice" is a valid string in both dialects, and never what was meant."""
    is_label = isinstance(column.parent, exp.If | exp.Case) or function_name(column.parent) in ("IF", "IIF")
    if is_label or _is_compared_value(column) or not column.name.isascii():
        return False
    if isinstance(column.parent, exp.Ordered | exp.Group | exp.AggFunc):
        return True
    return did_you_mean(column.name, [each.name for source in sources for each in source.fields]) != "."


def _by_name(fields: list[Field]) -> dict[str, Field]:
    return {fold(each.name): each for each in reversed(fields)}


def _source(alias: str, fields: list[Field]) -> Source:
    return Source(alias, None, fields, _by_name(fields))


def _renamed(fields: list[Field], node: exp.Expr) -> list[Field]:
    names = node.alias_column_names
    if not names:
        return fields
    if len(names) != len(fields):
        raise QueryError(f"{node.alias} names {len(names)} columns, but its query gives {len(fields)}.")
    return [Field(name, parts=(each,)) for name, each in zip(names, fields, strict=True)]
