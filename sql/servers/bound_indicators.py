"""A server has no INDICATOR(), so each call is computed here and sent as a table of its values."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from sqlglot import exp

from caiwen import limits
from caiwen.answer import Cell
from caiwen.errors import QueryError
from caiwen.formula import parse
from caiwen.sql.indicators import Indicators, Read

_Values = dict[Cell, dict[str, float]]  # by key, then by day


def bind_indicators(tree: exp.Expr, indicators: Indicators, read: Read) -> None:
    """Only the keys and days that the statement's own conditions allow are computed."""
    calls = [each for each in tree.find_all(exp.Anonymous) if each.name.upper() == "INDICATOR"]
    known: dict[object, _Values] = {}
    lookups, room = [], limits.BOUND_VALUES
    for call in calls:
        formula, table, key, day = call.expressions
        conditions = list(_conditions(call))
        wanted = formula.name, table.name, _keys(key, conditions), _days(day, conditions)
        if wanted not in known:
            known[wanted] = _computed(*wanted, indicators, read, room)
        if (room := room - sum(map(len, known[wanted].values()))) < 0:
            raise _too_many()
        lookups.append(_lookup(known[wanted], key, day))
    for call, lookup in zip(calls, lookups, strict=True):
        call.replace(lookup)


def _computed(
    text: str, table: str, keys: tuple[Cell, ...] | None, days: tuple[str, str], of: Indicators, read: Read, room: int
) -> _Values:
    formula, (first, last) = parse(text), days
    values: _Values = {}
    for key, rows in groupby(read(of.prices_sql(formula, table, keys, keyed=True)), lambda row: row[-1]):
        line = of.line(formula, list(rows))
        inside = (day for day in line.calendar() if first <= day <= last)
        values[key] = {day: value for day in inside if (value := line.on(day)) is not None}
        if (room := room - len(values[key])) < 0:
            raise _too_many()
    return values


def _too_many() -> QueryError:
    return QueryError(
        f"On a server, one query can use at most {limits.BOUND_VALUES:,} values of indicators; "
        "name the securities, or ask about fewer days."
    )


def _conditions(node: exp.Expr) -> Iterator[exp.Expr]:
    """What holds of every row on which the node matters: the terms of each WHERE and ON around it."""
    select = node.find_ancestor(exp.Select)
    while select:
        where, joins = select.args.get("where"), select.args.get("joins") or []
        yield from _terms(where.this) if where else ()
        for join in (each for each in joins if each.args.get("on") and each.side in ("", "LEFT")):
            # A left join's conditions bind only its own table.
            yield from (term for term in _terms(join.args["on"]) if not join.side or _tests(term, join.alias_or_name))
        select = select.find_ancestor(exp.Select)


def _terms(condition: exp.Expr) -> Iterator[exp.Expr]:
    condition = condition.unnest()
    if isinstance(condition, exp.And):
        yield from (*_terms(condition.this), *_terms(condition.expression))
    else:
        yield condition


def _tests(term: exp.Expr, alias: str) -> bool:
    return isinstance(term.this, exp.Column) and term.this.table == alias


def _keys(key: exp.Expr, conditions: list[exp.Expr]) -> tuple[Cell, ...] | None:
    """The constants that it must be one of, followed through equalities."""
    if isinstance(key, exp.Literal):
        return (_constant(key),)
    same = [key]
    for column in same:
        for term in (each for each in conditions if _is_same(each.this, column)):
            options = [term.expression] if isinstance(term, exp.EQ) else term.expressions
            if isinstance(term, exp.EQ | exp.In) and options and all(isinstance(each, exp.Literal) for each in options):
                return tuple(map(_constant, options))
            if isinstance(term, exp.EQ) and not any(each is term.expression for each in same):
                same.append(term.expression)
    return None


def _days(day: exp.Expr, conditions: list[exp.Expr]) -> tuple[str, str]:
    """The first and last days that it can be, or wider."""
    if day.is_string:
        return day.name[:10], day.name[:10]
    first, last = "", "9999"
    for term in (each for each in conditions if _is_same(each.this, day)):
        bound = term.args.get("expression")
        if bound and bound.is_string and isinstance(term, exp.GT | exp.GTE | exp.EQ):
            first = max(first, bound.name[:10])
        if bound and bound.is_string and isinstance(term, exp.LT | exp.LTE | exp.EQ):
            last = min(last, bound.name[:10])
    return first, last


def _is_same(one: object, other: exp.Expr) -> bool:
    """Whether both are one column of one row. An inner table may have an outer one's name."""
    return isinstance(one, exp.Column) and one == other and _home(one) is _home(other) is not None


def _home(column: exp.Expr) -> exp.Expr | None:
    select = column.find_ancestor(exp.Select)
    while select:
        sources = [each.this for each in (select.args.get("from_"), *(select.args.get("joins") or ())) if each]
        if named := [each for each in sources if column.text("table") in ("", each.alias_or_name)]:
            return named[0] if len(named) == 1 else None
        select = select.find_ancestor(exp.Select)
    return None


def _constant(literal: exp.Expr) -> Cell:
    return literal.name if literal.is_string else int(literal.name) if literal.is_int else float(literal.name)


def _lookup(values: _Values, key: exp.Expr, day: exp.Expr) -> exp.Expr:
    date = exp.Anonymous(this="SUBSTR", expressions=[day.copy(), exp.convert(1), exp.convert(10)])
    by_day: dict[Cell, dict[Cell, exp.Expr]] = defaultdict(dict)
    by_key: dict[Cell, dict[Cell, exp.Expr]] = defaultdict(dict)
    for thing, days in values.items():
        for when, value in days.items():
            by_day[when][thing] = by_key[thing][when] = exp.convert(value)
    if not by_day:
        return exp.Cast(this=exp.null(), to=exp.DataType.build("DOUBLE"))
    outer, inner, table = (date, key, by_day) if len(by_day) < len(by_key) else (key, date, by_key)
    return _case(outer, {first: _case(inner, rest) for first, rest in table.items()})


def _case(tested: exp.Expr, results: dict[Cell, exp.Expr]) -> exp.Expr:
    return exp.Case(
        this=tested.copy(), ifs=[exp.If(this=exp.convert(when), true=then) for when, then in results.items()]
    )
