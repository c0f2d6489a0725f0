"""Aggregates and window functions."""

from dataclasses import replace
from typing import TYPE_CHECKING

from sqlglot import exp

from caiwen.sql.binding import Binding, sources_of
from caiwen.sql.dialects.calls import case
from caiwen.sql.dialects.dialect import NULL, Dialect, Sql, Type
from caiwen.sql.mysql.calls import STATISTICS
from caiwen.sql.mysql.grouping import is_grouped
from caiwen.sql.vocabulary import function_name

if TYPE_CHECKING:
    from caiwen.sql.dialects.values import Values

_RANKS: dict[str, Type] = {
    **dict.fromkeys(("ROW_NUMBER", "RANK", "DENSE_RANK", "NTILE"), "int"),
    **dict.fromkeys(("PERCENT_RANK", "CUME_DIST"), "real"),
}
_PICKS = ("FIRST_VALUE", "LAST_VALUE", "NTH_VALUE", "LAG", "LEAD")


def extreme(dialect: Dialect, name: str, value: Sql) -> Sql:
    value = dialect.cell(value)
    if value.caseless and value.type == "text" and dialect.knows("first in order", 2):
        order = sort_key(dialect, value, descending=name == "MAX", nulls_first=False)
        return dialect.call("first in order", value, Sql(order, "null"))
    if value.caseless and value.type == "text":
        return Sql(f"{name}(CONVERT({value} USING utf8mb4) COLLATE utf8mb4_general_ci)", "text")
    return Sql(f"{name}({dialect.key(value, ordered=True)})", value.type, stored=value.stored)


def sort_key(dialect: Dialect, value: Sql, *, descending: bool, nulls_first: bool) -> str:
    key, direction = dialect.key(value, ordered=True), " DESC" * descending
    if dialect.name != "mysql":
        return f"{key}{direction} NULLS {'FIRST' if nulls_first else 'LAST'}"
    return f"{key}{direction}" if nulls_first != descending else f"{key:o} IS NULL{direction}, {key}{direction}"


def aggregate(values: "Values", node: exp.Expr, over: str = "", name: str = "") -> Sql:
    dialect, kept = values.dialect, None
    if isinstance(node, exp.Filter):
        node, kept = node.this, values.condition(node.expression.this)
    name = name or function_name(node) or STATISTICS.get(type(node)) or node.key.upper()  # type: ignore[arg-type]
    first, *others = node.expressions if isinstance(node, exp.Anonymous) else [node.this]
    distinct = "DISTINCT " if isinstance(first, exp.Distinct) else ""
    first = first.expressions[0] if distinct else first
    value = Sql("1" if kept else "*", "int") if isinstance(first, exp.Star) else values.value(first)
    if kept:
        value = replace(case(dialect, [(kept, value)], NULL), caseless=value.caseless)
    match name:
        case "COUNT":
            return Sql(f"COUNT({distinct}{dialect.key(value) if distinct else value}){over}", "int")
        case "SUM":
            value = dialect.number(value)
            return Sql(f"SUM({distinct}{value}){over}", value.type)
        case "TOTAL":
            return Sql(f"COALESCE(SUM({distinct}{dialect.number(value)}){over}, 0)", "real")
        case "MIN" | "MAX":
            value = replace(value, caseless=False) if over else value
            folded = extreme(dialect, name, value)
            return replace(folded, text=folded.text + over)
        case "AVG" | "STDDEV_POP" | "STDDEV_SAMP" | "VAR_POP" | "VAR_SAMP":
            return Sql(f"{name}({distinct}{dialect.call('double', value)}){over}", "real")
        case "MEDIAN" if not distinct and not over:
            return dialect.call("median", value)
        case "GROUP_CONCAT" if not over:
            separator = values.value(others[0]) if others else dialect.string(",")
            return _listed(dialect, value, separator, bool(distinct), [])
        case "MYSQL_GROUP_CONCAT" if not over:
            separator, unique, *order = map(values.value, others)
            keys = [(key, down.literal == "1") for key, down in zip(order[::2], order[1::2], strict=True)]
            return _listed(dialect, value, separator, unique.literal == "1", keys)
    raise dialect.lacks(f"This use of {name.removeprefix('MYSQL_')}()")


def _listed(dialect: Dialect, value: Sql, separator: Sql, distinct: bool, keys: list[tuple[Sql, bool]]) -> Sql:
    terms = [
        sort_key(dialect, replace(key, caseless=True), descending=down, nulls_first=not down) for key, down in keys
    ]
    order = f" ORDER BY {', '.join(terms)}" if terms else ""
    if distinct and terms and dialect.name != "mysql":  # these sort distinct values only by themselves
        if [key.text for key, _ in keys] != [value.text]:
            raise dialect.lacks("GROUP_CONCAT with DISTINCT and another ORDER BY")
        value = dialect.key(replace(value, caseless=False), ordered=True)
        listed = f"ARRAY_AGG(DISTINCT {value} ORDER BY {value}{' DESC' * keys[0][1]})"
        return Sql(f"{'ARRAY_JOIN' if dialect.name == 'trino' else 'ARRAY_TO_STRING'}({listed}, {separator})", "text")
    listed = "DISTINCT " * distinct + dialect.convert(value, "text").text
    return dialect.call("list", Sql(listed, "text"), separator, Sql(order, "null"))


def window(values: "Values", node: exp.Window, statistic: str = "") -> Sql:
    """`statistic` replaces the function with which the guard has SQLite gather a frame's values."""
    dialect, name, over = values.dialect, function_name(node.this), f" OVER ({_frame(values, node)})"
    if name not in (*_RANKS, *_PICKS):
        return aggregate(values, node.this, over, statistic)
    arguments = [dialect.cell(values.value(each)) for each in node.this.expressions]
    if len(arguments) == 3:  # MariaDB's LAG and LEAD take no default
        value, default = dialect.alike(arguments[::2])
        beyond = Sql(f"{name}(1, {arguments[1]}){over} IS NULL", "bool")
        return case(dialect, [(beyond, default)], Sql(f"{name}({value}, {arguments[1]}){over}", value.type))
    if name in _PICKS and not arguments:
        raise dialect.lacks(f"{name}() with no argument")
    return Sql(f"{name}({', '.join(each.text for each in arguments)}){over}", _RANKS.get(name) or arguments[0].type)


def _frame(values: "Values", node: exp.Window) -> str:
    parts = dict(node.args)
    select = node.parent_select
    for named in select.args.get("windows") or () if select and node.alias else ():
        if named.name.lower() == node.alias.lower():
            parts = {**named.args, **{key: part for key, part in parts.items() if part}}
    words = []
    if keys := parts.get("partition_by"):
        words.append("PARTITION BY " + ", ".join(values.dialect.key(values.value(key)).text for key in keys))
    if (order := parts.get("order")) and (terms := values.order(order.expressions)):
        words.append("ORDER BY " + ", ".join(terms))
    elif function_name(node.this) == "ROW_NUMBER" and select and not is_grouped(select):
        # A pack may use these numbers as keys, and a server need not read a table in the same order twice.
        columns = (Binding(source, each).column() for source in sources_of(select) for each in source.fields)
        keys = [values.dialect.key(each).text for each in map(values.value, columns) if each.type != "blob"]
        words += [f"ORDER BY {', '.join(keys)}"] if keys else []
    if frame := parts.get("spec"):
        words.append(frame.sql())
    return " ".join(words)
