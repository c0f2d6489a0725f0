"""Writes a resolved SQLite query for a server. Every name is quoted as stored, and every * is spelt out."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from sqlglot import exp

from caiwen.sql.binding import Source, binding_of, outputs_of, sources_of
from caiwen.sql.dialects.aggregates import extreme, sort_key
from caiwen.sql.dialects.comparisons import compared
from caiwen.sql.dialects.dialect import Dialect, Sql, common_type
from caiwen.sql.dialects.layout import Layout
from caiwen.sql.dialects.rows import Rows
from caiwen.sql.dialects.values import Values
from caiwen.sql.mysql.grouping import aggregates_of, is_grouped, shape
from caiwen.sql.mysql.nodes import bare, own_nodes, whole_number
from caiwen.sql.runtime.text import fold
from caiwen.sql.vocabulary import is_aggregate


@dataclass
class _Groups:
    """While a grouped SELECT's results are written: a server wants each column in a key or in an aggregate."""

    sources: list[Source]
    keys: dict[Hashable, str]
    extremes: list[exp.Expr]
    paused: bool = False


@dataclass
class _From:
    sources: Iterator[Source]
    seen: list[Source] = field(default_factory=list)


class Writer(Values):
    """Writes one statement."""

    def __init__(self, dialect: Dialect, layout: Layout) -> None:
        self.dialect, self._layout = dialect, layout
        self._columns: dict[Source, list[Sql]] = {}
        self._ctes: dict[str, tuple[str, Rows]] = {}
        self._aliases: set[str] = set()
        self._groups: list[_Groups] = []

    def subquery(self, node: exp.Expr, *, scalar: bool = False) -> Rows:
        outer = self._ctes
        ctes = self._with(node.args.get("with_"))
        if isinstance(node, exp.Select):
            rows = self._select(node)
        elif isinstance(node, exp.SetOperation | exp.Subquery):
            rows = self._compound(node) if isinstance(node, exp.SetOperation) else self.subquery(node.this)
            rows = self._sorted(rows, node) if node.args.get("order") else rows
        else:
            raise self.dialect.lacks(node.key.upper())
        self._ctes = outer
        limit, offset = (self._count(node, key) for key in ("limit", "offset"))
        if limit is not None or offset:
            rows = replace(rows if rows.limit is None else rows.nested(self.dialect), limit=limit, offset=offset or 0)
        return replace(rows.nested(self.dialect) if rows.ctes else rows, ctes=ctes) if ctes else rows

    def value(self, node: exp.Expr) -> Sql:
        binding = binding_of(node)
        if binding and not binding.source:
            return self.value(binding.field.definitions[0])
        groups = self._groups[-1] if self._groups and not self._groups[-1].paused else None
        if groups and is_aggregate(node.this if isinstance(node, exp.Filter) else node):
            return self._per_row(groups, node)
        if binding and binding.source:
            column = self._columns[binding.source][binding.source.fields.index(binding.field)]
            owner = next((each for each in self._groups if not each.paused and binding.source in each.sources), None)
            return self._per_group(owner, column, shape(node)) if owner else column
        if groups and groups.keys and not isinstance(node, exp.Literal) and shape(node) in groups.keys:
            return self._per_group(groups, self._per_row(groups, node), shape(node))
        return self.computed(node)

    def _per_row(self, groups: _Groups, node: exp.Expr) -> Sql:
        groups.paused = True
        value = self.value(node)
        groups.paused = False
        return value

    def _per_group(self, groups: _Groups, value: Sql, meaning: Hashable) -> Sql:
        dialect, value = self.dialect, self.dialect.cell(value)
        if groups.keys.get(meaning) == value.text and "(" not in value.text:
            return value
        if meaning in groups.keys or len(groups.extremes) != 1:
            return Sql(f"MIN({value})", value.type, stored=value.stored)
        # Beside a single MIN or MAX, SQLite takes a bare column from the row that holds it.
        if not dialect.knows("first in order", 2):
            return dialect.call("only value", *(extreme(dialect, name, value) for name in ("MIN", "MAX")))
        [peak] = groups.extremes
        key = self._per_row(groups, peak.this)
        order = sort_key(dialect, key, descending=isinstance(peak, exp.Max), nulls_first=False)
        return dialect.call("first in order", value, Sql(order, "null"))

    def _select(self, select: exp.Select) -> Rows:
        dialect = self.dialect
        self._groups.append(_Groups([], {}, [], paused=True))
        body = self._body(select)
        items = self._items(select)
        order = (
            [self._term(each, items) for each in select.args["order"].expressions] if select.args.get("order") else []
        )
        keys = self._meant(select.args["group"].expressions, items) if select.args.get("group") else []
        distinct = bool(select.args.get("distinct"))
        if distinct and self._needs_groups(select, items, order):
            keys, distinct = list(items), False
        if keys or is_grouped(select):
            written = {shape(_uncollated(key)): dialect.key(self._item(key)) for key in keys}
            varying = [key.text for key in written.values() if key.literal is None and key.type != "null"]
            body += [f"GROUP BY {', '.join(dict.fromkeys(varying))}"] if varying else []
            extremes = {shape(each): each for each in aggregates_of(select) if isinstance(each, exp.Min | exp.Max)}
            texts = {meaning: key.text for meaning, key in written.items()}
            self._groups[-1] = _Groups(sources_of(select), texts, list(extremes.values()))
            tests = [self.condition(select.args["having"].this)] if select.args.get("having") else []
            tests += [Sql("COUNT(*) > 0", "bool")] if keys and not varying else []
            body += [f"HAVING {' AND '.join(f'{test:o}' for test in tests)}"] if tests else []
        values = [replace(dialect.cell(self._item(item)), literal=None) for item in items]
        if distinct:
            values = [dialect.key(replace(value, caseless=False), ordered=bool(order)) for value in values]
        if select.parent is None and not distinct:  # SQLite sorts in order to group, and its rows show it
            order += [exp.Ordered(this=key.copy(), nulls_first=True) for key in keys]
        terms = self.order(order) if keys or not is_grouped(select) else []
        self._groups.pop()
        terms = [_by_place(term, values) for term in terms] if select.parent is None else terms
        names = self._unique([each.field.name for each in outputs_of(select)])
        return Rows(names, values, " ".join(body), distinct=distinct, order=tuple(dict.fromkeys(terms)))

    def _item(self, item: exp.Expr) -> Sql:
        if "place" not in item.meta:
            return self.value(item)
        source, place = item.meta["place"]  # of a *, which may pass on two columns of one name
        groups, column = self._groups[-1], self._columns[source][place]
        return column if groups.paused else self._per_group(groups, column, shape(item))

    def _items(self, select: exp.Select) -> list[exp.Expr]:
        written = (item for item in select.expressions if not _is_star(item))
        items, met = [], Counter[Hashable]()
        for output in outputs_of(select):
            if output.source is None:
                items.append(next(written).unalias())
                continue
            places = [place for place, each in enumerate(output.source.fields) if each is output.field]
            column = output.column()
            column.meta["place"] = output.source, places[met[output] % len(places)]
            met[output] += 1
            items.append(column)
        return items

    def _meant(self, keys: Sequence[exp.Expr], items: list[exp.Expr]) -> list[exp.Expr]:
        """GROUP BY 1 and ORDER BY 1 mean the first column."""
        meant = []
        for key in keys:
            place = whole_number(_uncollated(key)) or 0
            item = items[place - 1] if 0 < place <= len(items) else None
            if item and isinstance(key, exp.Collate):
                item = exp.Collate(this=item.copy(), expression=key.expression.copy())
            meant.append(item or key)
        return meant

    def _term(self, term: exp.Ordered, items: list[exp.Expr]) -> exp.Ordered:
        [key] = self._meant([term.this], items)
        return term if key is term.this else exp.Ordered(**{**term.args, "this": key.copy()})

    def _needs_groups(self, select: exp.Select, items: list[exp.Expr], order: list[exp.Ordered]) -> bool:
        """A server's DISTINCT cannot ignore case, nor sort by what it does not show."""
        if is_grouped(select) or any(isinstance(node, exp.Window) for item in items for node in own_nodes(item)):
            return False
        return bool(order) or any(isinstance(item, exp.Collate) for item in items)

    def _body(self, select: exp.Select) -> list[str]:
        body = []
        if clause := select.args.get("from_"):
            reading = _From(iter(sources_of(select)))
            body.append(f"FROM {self._source(clause.this, reading)}{self._joins(select, reading)}")
        if where := select.args.get("where"):
            body += ["FROM DUAL"] * (not body and self.dialect.name == "mysql")
            body.append(f"WHERE {self.condition(where.this)}")
        return body

    def _joins(self, node: exp.Expr, reading: _From) -> str:
        text = ""
        for join in node.args.get("joins") or ():
            left = list(reading.seen)
            joined = self._source(join.this, reading)
            right = reading.seen[len(left) :]
            shared = [fold(name.name) for name in join.args.get("using") or ()]
            if join.method == "NATURAL":
                shared = [name for each in right for name in each.by_name if any(name in a.by_name for a in left)]
            if shared and join.side in ("RIGHT", "FULL"):
                raise self.dialect.lacks(f"USING with a {join.side} JOIN")
            tests = [compared(self.dialect, "=", self._named(left, name), self._named(right, name)) for name in shared]
            tests += [self.condition(join.args["on"])] if join.args.get("on") else []
            on = " AND ".join(f"{test:o}" if len(tests) > 1 else test.text for test in tests) or "TRUE"
            kind = f"{join.side} JOIN".strip()
            text += f" CROSS JOIN {joined}" if on == "TRUE" and not join.side else f" {kind} {joined} ON {on}"
        return text

    def _named(self, sources: list[Source], name: str) -> Sql:
        source = next(each for each in sources if name in each.by_name)
        return self._columns[source][source.fields.index(source.by_name[name])]

    def _source(self, node: exp.Expr, reading: _From) -> str:
        dialect = self.dialect
        if isinstance(node, exp.Subquery) and isinstance(node.unnest(), exp.Table):  # FROM (a JOIN b)
            return f"({self._source(node.this, reading)}){self._joins(node, reading)}"
        source = next(reading.sources)
        reading.seen.append(source)
        alias = self._alias(source.alias)
        if source.table:
            table = self._layout[source.table]
            text = ".".join(map(dialect.quoted, (*table.home, source.table)))
            self._columns[source] = []
            for name, column in table.columns.items():
                stored = Sql(f"{dialect.quoted(alias)}.{dialect.quoted(name)}", column.type, stored=True)
                self._columns[source].append(dialect.call(column.reading, stored) if column.reading else stored)
        elif isinstance(node, exp.Table):
            if fold(node.name) not in self._ctes:
                raise dialect.lacks(f"{node.this.name.upper()}()")
            text, rows = self._ctes[fold(node.name)]
            self._columns[source] = rows.columns(dialect, alias)
        else:
            rows = self.subquery(node)
            text, self._columns[source] = f"({rows.text(dialect)})", rows.columns(dialect, alias)
        return f"{text} AS {dialect.quoted(alias)}{self._joins(node, reading)}"

    def _with(self, clause: exp.With | None) -> str:
        dialect, parts, recursive = self.dialect, [], False
        for cte in clause.expressions if clause else ():
            name, body = dialect.quoted(self._alias(cte.alias)), cte.this
            if any(fold(table.name) == fold(cte.alias) for table in body.find_all(exp.Table)):
                if not isinstance(body, exp.Union):
                    raise dialect.lacks("This recursive WITH")
                rows, recursive = self.subquery(body.this), True
                self._ctes = {**self._ctes, fold(cte.alias): (name, rows)}
                step = self.subquery(body.expression)
                step = replace(step, values=[dialect.convert(a, b.type) for a, b in zip(step.values, rows.values)])  # noqa: B905
                if body.args.get("limit"):
                    raise dialect.lacks("LIMIT in a recursive WITH")
                text = f"{rows.text(dialect)} {_operator(body)} {step.text(dialect)}"
            else:
                rows = self.subquery(body)
                self._ctes, text = {**self._ctes, fold(cte.alias): (name, rows)}, rows.text(dialect)
            parts.append(f"{name}({', '.join(map(dialect.quoted, rows.names))}) AS ({text})")
        return f"WITH {'RECURSIVE ' * recursive}{', '.join(parts)}" if parts else ""

    def _compound(self, node: exp.SetOperation) -> Rows:
        dialect, parts, left = self.dialect, [node.expression], node.this
        while isinstance(left, exp.SetOperation) and _operator(left) == _operator(node):
            parts, left = [left.expression, *parts], left.this
        branches = [self.subquery(each) for each in (left, *parts)]
        branches = [each.nested(dialect) if each.order or each.ctes or each.limit else each for each in branches]
        columns = list(zip(*(each.values for each in branches), strict=True))
        caseless = [any(each.caseless for each in column) for column in columns]
        regrouped = _operator(node) == "UNION" and any(caseless)  # a server's UNION cannot be told to ignore case
        operator = "UNION ALL" if regrouped else _operator(node)

        def fitted(place: int, value: Sql) -> Sql:
            value = replace(dialect.convert(value, common_type(columns[place])), caseless=False)
            return value if operator == "UNION ALL" else dialect.key(value)

        branches = [each.giving(dialect, fitted) for each in branches]
        rows = branches[0].nested(dialect, f" {operator} ".join(each.text(dialect) for each in branches))
        if not regrouped:
            return rows
        keys = (dialect.key(replace(each, caseless=flag)) for each, flag in zip(rows.values, caseless, strict=True))
        body = f"{rows.body} GROUP BY {', '.join(key.text for key in keys)}"
        return Rows(rows.names, [Sql(f"MIN({each})", each.type) for each in rows.values], body).nested(dialect)

    def _sorted(self, rows: Rows, node: exp.Expr) -> Rows:
        """ORDER BY after a UNION names its columns."""
        rows = rows.nested(self.dialect) if rows.order or rows.limit is not None or rows.distinct else rows
        names, terms = [fold(each.field.name) for each in outputs_of(node)], []
        for term in node.args["order"].expressions:
            key = _uncollated(term.this)
            place = names.index(fold(key.name)) if fold(key.name) in names else (whole_number(key) or 0) - 1
            if not 0 <= place < len(names):
                raise self.dialect.lacks("Sorting a UNION by what it does not select")
            value = replace(rows.values[place], caseless=key is not term.this)
            descending = bool(term.args.get("desc"))
            terms.append(sort_key(self.dialect, value, descending=descending, nulls_first=term.args["nulls_first"]))
        return replace(rows, order=tuple(terms))

    def _count(self, node: exp.Expr, key: str) -> int | None:
        if not (clause := node.args.get(key)) or isinstance(clause.expression, exp.Neg | exp.Var):
            return None
        if (count := whole_number(clause.expression)) is None:
            raise self.dialect.lacks(f"A {key.upper()} that is not a number")
        return count

    def _alias(self, wanted: str) -> str:
        """Each is used once, so that an inner table never hides an outer one."""
        alias = _unused(self.dialect.label(wanted or "q"), self._aliases)
        self._aliases.add(alias.lower())
        return alias

    def _unique(self, names: list[str]) -> list[str]:
        taken: dict[str, str] = {}
        for name in names:
            label = _unused(self.dialect.label(name or "value"), set(taken))
            taken[label.lower()] = label
        return list(taken.values())


def _unused(name: str, taken: set[str]) -> str:
    options = (name if number == 1 else f"{name}_{number}" for number in range(1, len(taken) + 2))
    return next(each for each in options if each.lower() not in taken)


def _by_place(term: str, values: list[Sql]) -> str:
    """A subquery that is both shown and sorted by is then computed once."""
    for place, value in enumerate(values, 1):
        if term.startswith(value.text) and re.fullmatch(r"( DESC)?( NULLS \w+)?", how := term[len(value.text) :]):
            return f"{place}{how}"
    return term


def _operator(node: exp.SetOperation) -> str:
    return node.key.upper() + ("" if node.args.get("distinct") else " ALL")


def _is_star(item: exp.Expr) -> bool:
    return isinstance(item, exp.Star) or (isinstance(item, exp.Column) and item.is_star)


def _uncollated(node: exp.Expr) -> exp.Expr:
    node = bare(node)
    return bare(node.this) if isinstance(node, exp.Collate) else node
