"""The kind of value that an expression gives, as far as can be told without running it."""

import re
from collections.abc import Iterable
from typing import Literal

from sqlglot import exp

from caiwen.sql.binding import Field, origins, outputs_of
from caiwen.sql.mysql.nodes import literal, whole_number
from caiwen.sql.runtime import dates
from caiwen.sql.vocabulary import SQLITE_NUMERIC, SQLITE_TEXTUAL, function_name, words

Kind = Literal["number", "text", "day", "stored date", "instant"]
"""A day has no time. A stored date is spelt as its column is, perhaps with a time. An instant is a computed time."""

DATES = ("day", "stored date", "instant")

_STORAGE: dict[str | None, Kind] = {"number": "number", "text": "text", "date": "stored date"}
_RESULTS: dict[Kind, frozenset[str]] = {
    "number": SQLITE_NUMERIC
    | words("""
        DATEDIFF DAY DAYOFWEEK DAYOFYEAR DIV FIELD FIND_IN_SET HOUR LOCATE MINUTE MONTH QUARTER REGEXP_LIKE SECOND
        SIGNED TIMESTAMPDIFF TO_DAYS TRUNCATE WEEK WEEKDAY WEEKOFYEAR YEAR YEARWEEK YEAR_MONTH"""),
    "text": SQLITE_TEXTUAL
    | words("CONCAT CONCAT_WS DATE_FORMAT DAYNAME FIXED LEFT LPAD MONTHNAME REPEAT REVERSE RIGHT RPAD SUBSTRING_INDEX"),
    "day": words("DATE LAST_DAY MAKEDATE"),
    "instant": words("DATETIME TIMESTAMP"),
}
_LIKE_THE_FIRST = words("FIRST_VALUE LAG LAST_VALUE LEAD NTH_VALUE NULLIF ONLY_VALUE")
_NUMERIC_NODES = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Neg, exp.AggFunc, exp.Predicate, exp.Connector, exp.Boolean)
_DAY_PATTERN = re.compile(r"(%Y|\d{4})-(%m|\d\d)-(%d|\d\d)")
_KIND = "kind"


def kind_of(node: Field | exp.Expr) -> Kind | None:
    return _common(_of_origin(each) for each in origins(node) if not isinstance(each, exp.Null))


def is_stored_date(node: exp.Expr) -> bool:
    """Whether this is a date column itself, however it was passed on."""
    return all(isinstance(each, Field) and each.storage == "date" for each in origins(node))


def _common(kinds: Iterable[Kind | None]) -> Kind | None:
    distinct = set(kinds)
    if len(distinct) > 1 and distinct <= set(DATES):
        return "stored date"
    return distinct.pop() if len(distinct) == 1 else None


def _of_any(nodes: Iterable[exp.Expr | None]) -> Kind | None:
    return _common(kind_of(node) for node in nodes if node and not isinstance(node, exp.Null))


def _of_origin(origin: Field | exp.Expr) -> Kind | None:
    if isinstance(origin, Field):
        return _STORAGE.get(origin.storage)
    if _KIND not in origin.meta:  # a chain of CTEs would ask again and again
        origin.meta[_KIND] = _of_expression(origin)
    kind: Kind | None = origin.meta[_KIND]
    return kind


def _of_expression(node: exp.Expr) -> Kind | None:
    match node:
        case exp.Literal() if not node.is_string:
            return "number"
        case exp.Literal() if re.match(r"\d{4}-\d\d-\d\d", node.name) and dates.moment(node.name):
            return "instant" if dates.has_time(node.name) else "day"
        case exp.DPipe():
            return _of_joined(node.expression)
        case exp.Literal() | exp.GroupConcat():
            return "text"
        case exp.Min() | exp.Max() | exp.Window() | exp.Filter() | exp.Collate():
            return kind_of(node.this)
        case exp.Cast():
            return "text" if node.is_type(exp.DType.TEXT) else "number"
        case exp.Case():
            return _of_any([*(branch.args["true"] for branch in node.args["ifs"]), node.args.get("default")])
        case exp.Query():
            return kind_of(outputs_of(node)[0].field) if len(outputs_of(node)) == 1 else None
        case exp.Anonymous():
            return _of_call(function_name(node).removeprefix("MYSQL_"), node.expressions)
    return "number" if isinstance(node, _NUMERIC_NODES) else None


def _of_joined(last: exp.Expr) -> Kind:
    """CONCAT(year, '-12-31') is a day."""
    return "day" if re.fullmatch(r"-\d\d-\d\d", literal(last) or "") else "text"


def _of_call(name: str, arguments: list[exp.Expr]) -> Kind | None:
    match name, arguments:
        case "COALESCE" | "IFNULL" | "MAX" | "MIN", _:
            return _of_any(arguments)
        case "IIF", [_, *branches]:
            return _of_any(branches)
        case "CONCAT", [_, *_, last]:
            return _of_joined(last)
        case ("DATE_FORMAT", [_, pattern]) | ("STRFTIME", [pattern, *_]):
            return "day" if _DAY_PATTERN.fullmatch(literal(pattern) or "") else "text"
        case "STR_TO_DATE", [_, pattern]:
            return "instant" if dates.shows_time(literal(pattern) or "%T") else "day"
        case "SUBSTR", [value, start, length] if (whole_number(start), whole_number(length)) == (1, 10):
            return "day" if kind_of(value) in DATES else "text"
        case "LEFT", [value, length] if whole_number(length) == 10:
            return "day" if kind_of(value) in DATES else "text"
        case "DATE_ADD", [value, _, unit]:
            kind = kind_of(value)
            if kind != "stored date" and literal(unit) in dates.CLOCK_UNITS:
                return "instant"
            return kind if kind in DATES else "stored date"
        case _, [first, *_] if name in _LIKE_THE_FIRST:
            return kind_of(first)
    return next((kind for kind, names in _RESULTS.items() if name in names), None)
