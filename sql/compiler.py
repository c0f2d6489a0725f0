"""Query -> SQLite SQL."""

from functools import lru_cache

import sqlglot
from sqlglot import exp

from caiwen.query import Among, Call, Const, Field, First, Fold, OneOf, Order, Query, Rows, Saved, Top, Value

_DEVIATION = "SQRT(MAX(0, SUM(:v0 * 1.0 * :v0) - SUM(:v0) * AVG(:v0)) / (COUNT(:v0) - 1))"
_FOLDS = {
    "count": "COUNT(:v0)",
    "distinct": "COUNT(DISTINCT :v0)",
    "sum": "SUM(:v0)",
    "mean": "AVG(:v0)",
    "median": "MEDIAN(:v0)",
    "max": "MAX(:v0)",
    "min": "MIN(:v0)",
    "compound": "100 * (EXP(SUM(LN(1 + :v0 / 100))) - 1)",
    "deviation": _DEVIATION,
    "volatility": f"{_DEVIATION} * SQRT(:v1)",
    "sharpe": f"AVG(:v0) / {_DEVIATION} * SQRT(:v1)",
    "annual": "100 * (EXP(AVG(LN(1 + :v0 / 100)) * :v1) - 1)",
    "correlation": "(AVG(:v0 * :v1) - AVG(:v0) * AVG(:v1)) / SQRT(MAX(0, AVG(:v0 * :v0) - AVG(:v0) * AVG(:v0)) "
    "* MAX(0, AVG(:v1 * :v1) - AVG(:v1) * AVG(:v1)))",
}
_BINDS_LOOSELY = (exp.Binary, exp.Not, exp.In, exp.Between, exp.Neg)


def compile_query(query: Query, *, settled: bool = False) -> str:
    """With `settled`, rows that tie are sorted by their columns, so that every database gives them in one order."""
    select = _query(query)
    if settled and query.rows:
        places = range(1, len(query.values) + 1)
        select.order_by(*(exp.Ordered(this=exp.convert(place), nulls_first=True) for place in places), copy=False)
    return select.sql(dialect="sqlite", copy=False)


def compile_field(row: str, sql: str) -> str:
    """A pack's expression, with its bare columns qualified."""
    return _field(row, sql).sql(dialect="sqlite")


def _query(query: Query) -> exp.Select:
    select = _Select(query.rows)
    values = [exp.alias_(select.value(value), name, quoted=True, copy=False) for name, value in query.values]
    whole = exp.Column(this=exp.Star(), table=exp.to_identifier(query.rows.name)) if query.rows else exp.Star()
    statement = select.of(values or [whole], query.order, query.group)
    return statement.distinct(copy=False) if query.distinct else statement


class _Select:
    """One SELECT being built. Lookups of a single row become its joins, so that each table is read once."""

    def __init__(self, rows: Rows | None) -> None:
        self.rows = rows
        self.joins: dict[str, exp.Join] = {}

    def of(self, values: list[exp.Expr], order: tuple[Order, ...] = (), group: tuple[Value, ...] = ()) -> exp.Select:
        select = exp.Select(expressions=values)
        if self.rows:
            select.set("from_", exp.From(this=_source(self.rows)))
            if self.rows.where:
                select.set("where", exp.Where(this=self._all(self.rows.where)))
        if group:
            select.set("group", exp.Group(expressions=[self.value(value) for value in group]))
        if order:
            select.set("order", exp.Order(expressions=[self._ordered(each) for each in order]))
        select.set("joins", list(self.joins.values()))
        return select

    def value(self, value: Value) -> exp.Expr:
        match value:
            case Field(row, sql):
                return exp.Var(this=column) if (column := _column(row, sql)) else _field(row, sql).copy()
            case Const(constant):
                return exp.convert(int(constant) if isinstance(constant, float) and constant.is_integer() else constant)
            case Call(template, arguments):
                return _filled(template, [self.value(argument) for argument in arguments])
            case OneOf(tested, options):
                listed = [exp.convert(option) for option in options]
                if len(listed) == 1:
                    return _filled(":v0 = :v1", [self.value(tested), listed[0]])
                return exp.In(this=self.value(tested), expressions=listed)
            case Among(tested, rows, key):
                inner = _Select(rows)
                return exp.In(this=self.value(tested), query=exp.Subquery(this=inner.of([inner.value(key)])))
            case Fold():
                return self._fold(value)
            case First():
                return self._first(value)
            case Top():
                return self._top(value)

    def _fold(self, fold: Fold) -> exp.Expr:
        inner = _Select(fold.rows) if fold.rows else self
        if fold.function == "exists":
            return exp.Exists(this=inner.of([exp.convert(1)]))
        values = [inner.value(each) for each in (fold.value, fold.second) if each]
        folded = _filled(_FOLDS[fold.function], values or [exp.Star()])
        return exp.Subquery(this=inner.of([folded])) if fold.rows else folded

    def _first(self, first: First) -> exp.Expr:
        if self.rows and not first.order:
            if first.rows.name not in self.joins:
                on = self._all(first.rows.where)
                self.joins[first.rows.name] = exp.Join(this=_source(first.rows), side="LEFT", on=on)
            return self.value(first.value)
        inner = _Select(first.rows)
        return exp.Subquery(this=inner.of([inner.value(first.value)], first.order).limit(1, copy=False))

    def _top(self, top: Top) -> exp.Expr:
        """Compared with the value at the cut-off, which keeps ties. The inner rows shadow the outer ones' name."""
        value, descending = top.order.value, top.order.descending
        cutoff: exp.Expr
        if top.count == 1:
            cutoff = self.value(Fold("max" if descending else "min", top.rows, value))
        else:
            inner = _Select(top.rows)
            leaders = inner.of([exp.alias_(inner.value(value), "value", copy=False)])
            leaders.order_by(exp.Ordered(this=exp.column("value"), desc=descending, nulls_first=False), copy=False)
            if top.exactly:
                cutoff = exp.Subquery(this=leaders.limit(1, copy=False).offset(top.count - 1, copy=False))
            else:
                last = exp.select("MIN(value)" if descending else "MAX(value)")
                cutoff = exp.Subquery(this=last.from_(leaders.limit(top.count, copy=False).subquery("leaders")))
        operator = "=" if top.exactly or top.count == 1 else ">=" if descending else "<="
        return _filled(f":v0 {operator} :v1", [self.value(value), cutoff])

    def _all(self, conditions: tuple[Value, ...]) -> exp.Expr:
        return exp.and_(*map(self.value, conditions), copy=False, wrap=True)

    def _ordered(self, order: Order) -> exp.Ordered:
        return exp.Ordered(this=self.value(order.value), desc=order.descending or None, nulls_first=False)


def _source(rows: Rows) -> exp.Expr:
    alias = exp.TableAlias(this=exp.to_identifier(rows.name))
    match rows.source:
        case Query():
            return exp.Subquery(this=_query(rows.source), alias=alias)
        case Saved(sql):
            return exp.Subquery(this=exp.Var(this=_respelt(sql)), alias=alias)
        case table:
            return exp.Table(this=exp.to_identifier(table), alias=alias)


@lru_cache(maxsize=512)
def _parsed(sql: str) -> exp.Expr:
    tree = sqlglot.parse_one(sql, dialect="sqlite")
    # sqlglot would spell MEDIAN as a function that SQLite lacks; the engine registers this one.
    return tree.transform(
        lambda node: exp.Anonymous(this="MEDIAN", expressions=[node.this]) if isinstance(node, exp.Median) else node
    )


@lru_cache(maxsize=512)
def _respelt(sql: str) -> str:
    return _parsed(sql).sql(dialect="sqlite")


@lru_cache(maxsize=4096)
def _template(sql: str) -> exp.Expr:
    """Division is never whole-number division."""
    tree = _parsed(sql).copy()
    for division in tree.find_all(exp.Div):
        division.set("this", exp.Mul(this=division.this, expression=exp.Literal.number("1.0")))
    return tree


@lru_cache(maxsize=4096)
def _field(row: str, sql: str) -> exp.Expr:
    tree = _template(sql).copy()
    for column in tree.find_all(exp.Column):
        if not column.table:
            column.set("table", exp.to_identifier(row))
    return tree


@lru_cache(maxsize=4096)
def _column(row: str, sql: str) -> str | None:
    """The text of a field that is just a column. Most are, and text is far quicker to place than a tree is to copy."""
    tree = _field(row, sql)
    return tree.sql(dialect="sqlite") if isinstance(tree, exp.Column) else None


def _filled(template: str, arguments: list[exp.Expr]) -> exp.Expr:
    tree = exp.Paren(this=_template(template).copy())
    used = set()
    for slot in list(tree.find_all(exp.Placeholder)):
        argument = arguments[int(slot.name[1:])]
        argument = argument.copy() if slot.name in used else argument
        used.add(slot.name)
        loose = isinstance(argument, _BINDS_LOOSELY) and isinstance(slot.parent, _BINDS_LOOSELY)
        plain = isinstance(slot.parent, exp.Connector) and not isinstance(argument, exp.Connector)
        slot.replace(exp.Paren(this=argument) if loose and not plain else argument)
    filled: exp.Expr = tree.this.pop()
    return filled
