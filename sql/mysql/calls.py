"""Function calls: to SQLite's own where it has a match, and otherwise to those in `caiwen.sql.runtime`."""

import inspect

from sqlglot import exp

from caiwen.errors import QueryError
from caiwen.sql.binding import origins
from caiwen.sql.mysql.kinds import is_stored_date
from caiwen.sql.mysql.nodes import bare, call, cast, literal, operand, rewrite, swap, twin, whole_number
from caiwen.sql.parsing import WRITTEN
from caiwen.sql.runtime import dates, numbers, text
from caiwen.sql.vocabulary import SQLITE_FUNCTIONS, function_name, words

_SYNONYMS = {
    "ADDDATE": "DATE_ADD",
    "CHARACTER_LENGTH": "CHAR_LENGTH",
    "DAYOFMONTH": "DAY",
    "GREATEST": "MAX",
    "IF": "IIF",
    "LCASE": "LOWER",
    "LEAST": "MIN",
    "MID": "SUBSTR",
    "OCTET_LENGTH": "LENGTH",
    "SUBDATE": "DATE_SUB",
    "SYSDATE": "NOW",
    "UCASE": "UPPER",
}
_IN_PYTHON = {**dates.FUNCTIONS, **numbers.FUNCTIONS, **text.FUNCTIONS}
_INTERNAL = words("DIV FIXED LONGEST_SPELLING PADDED_DATE SHORTEST_SPELLING SIGNED YEAR_MONTH")
_REWRITTEN = words("ANY_VALUE CHAR_LENGTH CURDATE CURTIME DATE_SUB ISNULL NOW RAND TIMESTAMPADD")
FUNCTIONS = SQLITE_FUNCTIONS.union(_SYNONYMS, _IN_PYTHON.keys() - _INTERNAL, _REWRITTEN)

_CLOCKS = {"CURDATE": "DATE", "CURTIME": "TIME", "NOW": "DATETIME"}
_CLOCK_WORDS = {exp.CurrentDate: "CURDATE", exp.CurrentTime: "CURTIME", exp.CurrentTimestamp: "NOW"}
_STRFTIME_PARTS = {"YEAR": "%Y", "MONTH": "%m", "DAY": "%d"}
STATISTICS = {
    exp.Median: "MEDIAN",
    exp.StddevPop: "STDDEV_POP",
    exp.StddevSamp: "STDDEV_SAMP",
    exp.Variance: "VAR_SAMP",
    exp.VariancePop: "VAR_POP",
}


def keep_trailing_zeros(tree: exp.Expr) -> None:
    """CONCAT(ROUND(x, 2), '%') is 1.50%: a MySQL decimal remembers its places, and a float does not."""
    for node in list(tree.walk()):
        shown = node.expressions if function_name(node) in ("CONCAT", "CONCAT_WS") else []
        if isinstance(node, exp.Cast) and written_type(node) == "CHAR":
            shown = [node.this]
        for value in shown:
            swap(value, lambda each: call("MYSQL_FIXED", each, places) if (places := _places(each)) else None)


def _places(node: exp.Expr) -> int:
    value = next(origins(node), None)
    match value:
        case exp.Anonymous() if function_name(value) in ("ROUND", "TRUNCATE") and len(value.expressions) == 2:
            return whole_number(value.expressions[1]) or 0
        case exp.Anonymous() if function_name(value) in ("ABS", "COALESCE", "IFNULL") and value.expressions:
            texts = any(each.is_string for each in value.expressions)
            return 0 if texts else _places(value.expressions[0])
        case exp.Cast() if written_type(value) == "DECIMAL":
            return decimal_places(value)
        case exp.Literal() if value.is_number and "e" not in value.name.lower():
            return len(value.name.partition(".")[2])
        case exp.Mul() if whole_number(value.expression) is not None:
            return _places(value.this)
    return 0


def written_type(node: exp.Cast) -> str:
    """sqlglot merges types that differ here, such as SIGNED, which rounds, and BIGINT, which cuts."""
    written: str = node.to.meta.get(WRITTEN) or node.to.sql()
    return written.replace("(", " ").split()[0].upper()


def decimal_places(node: exp.Cast) -> int:
    sizes = node.to.expressions
    return (whole_number(sizes[1].this) or 0) if len(sizes) > 1 else 0


def translate(tree: exp.Expr) -> None:
    rewrite(tree, _translated)


def _translated(node: exp.Expr) -> exp.Expr | None:
    match node:
        case exp.Anonymous():
            result = function(function_name(node), node.expressions)
            # Beside ||, which is SQLite's, a rounded number is spelt as SQLite spells it.
            spelt = function_name(node) == "ROUND" and isinstance(node.parent, exp.DPipe)
            return cast(result, exp.DType.DOUBLE) if spelt else result
        case exp.CurrentDate() | exp.CurrentTime() | exp.CurrentTimestamp():
            return function(_CLOCK_WORDS[type(node)], [])
        case exp.Extract():
            if node.name.upper() not in (*dates.UNITS, "YEAR_MONTH"):
                raise QueryError(f"EXTRACT({node.name} ...) is not supported; write DATE_FORMAT(d, format).")
            return function(node.name.upper(), [node.expression])
        case exp.Trim():
            return _trim(node)
        case exp.GroupConcat():
            return _group_concat(node)
        case exp.Count(this=exp.Distinct() as distinct) if len(distinct.expressions) > 1:
            distinct.set("expressions", [call("MYSQL_ROW_KEY", *distinct.expressions)])
        case exp.Window():
            return _window_statistic(node)
    return None


def function(name: str, arguments: list[exp.Expr]) -> exp.Expr:
    name = _SYNONYMS.get(name, name)
    match name, arguments:
        case "ANY_VALUE", [value]:
            return operand(value)
        case "CHAR_LENGTH", [value]:
            return call("LENGTH", value)
        case "CURDATE" | "CURTIME" | "NOW", []:
            return call(_CLOCKS[name], "now", "localtime")
        case "DATE", [value] if not is_stored_date(value):
            return call("DATE", _padded(value))
        case "DATE_ADD" | "DATE_SUB", [value, amount]:
            return shifted(value, amount, backwards=name == "DATE_SUB")
        case "TIMESTAMPADD", [unit, amount, value]:
            return call("MYSQL_DATE_ADD", _padded(value), amount, _unit(unit.name))
        case "TIMESTAMPDIFF", [unit, start, end]:
            return call("MYSQL_TIMESTAMPDIFF", _unit(unit.name), start, end)
        case "FORMAT", [pattern, *_] if "%" in (literal(pattern) or ""):  # SQLite's name for PRINTF
            return call("PRINTF", *arguments)
        case "ISNULL", [value]:
            return exp.Is(this=operand(value), expression=exp.Null())
        case "LOG", [value]:
            return call("LN", value)
        case "MAX" | "MIN", [_]:
            raise QueryError("GREATEST() and LEAST() need at least two arguments; for a column write MAX() or MIN().")
        case "RAND", []:
            return exp.Rand()
        case "STR_TO_DATE", [_, pattern] if pattern.is_string:
            dates.strptime_pattern(pattern.name)
        case "YEAR" | "MONTH" | "DAY", [value] if is_stored_date(value):
            return cast(call("STRFTIME", _STRFTIME_PARTS[name], value), exp.DType.INT)
    if name in _REWRITTEN or name == "DATE_ADD" or (name in _IN_PYTHON and not _accepts(name, arguments)):
        raise QueryError(f"{name}() cannot take {len(arguments)} argument{'s' * (len(arguments) != 1)} here.")
    return call(f"MYSQL_{name}" if name in _IN_PYTHON else name, *arguments)


def _accepts(name: str, arguments: list[exp.Expr]) -> bool:
    try:
        inspect.signature(_IN_PYTHON[name]).bind(*arguments)
    except TypeError:
        return False
    return True


def _padded(value: exp.Expr) -> exp.Expr:
    """SQLite reads 2020-03-01, but not 2020-3-1 or 20200301."""
    if (spelling := literal(value)) is not None:
        return exp.Literal.string(dates.padded(spelling)) if dates.moment(spelling) else value
    known = is_stored_date(value) or function_name(value) in ("DATE", "DATETIME", "MYSQL_DATE_ADD", "MYSQL_LAST_DAY")
    return value if known else call("MYSQL_PADDED_DATE", value)


def shifted(value: exp.Expr, interval: exp.Expr, *, backwards: bool) -> exp.Expr:
    interval = bare(interval)
    amount, unit = (interval.this, interval.text("unit")) if isinstance(interval, exp.Interval) else (interval, "DAY")
    unit = _unit(unit)
    if isinstance(amount, exp.Literal) and numbers.NUMBER.fullmatch(amount.name):
        amount = exp.Literal.number(numbers.signed(float(amount.name)) if len(amount.name) < 15 else 10**15)
    value = _padded(value) if literal(value) else value
    return call("MYSQL_DATE_ADD", value, exp.Neg(this=exp.Paren(this=amount)) if backwards else amount, unit)


def _unit(written: str) -> str:
    unit = written.upper().removesuffix("S")
    if unit not in dates.UNITS:
        raise QueryError(f"The time unit '{written}' is not supported; write one of {', '.join(dates.UNITS)}.")
    return unit


def _trim(node: exp.Trim) -> exp.Expr:
    side, affix = node.text("position").upper(), node.expression
    if affix and side:
        return call("MYSQL_TRIM", node.this, affix, side)
    return call({"LEADING": "LTRIM", "TRAILING": "RTRIM"}.get(side, "TRIM"), *filter(None, (node.this, affix)))


def _group_concat(node: exp.GroupConcat) -> exp.Expr:
    value, separator, keys = node.this, node.args.get("separator"), []
    if isinstance(value, exp.Order):
        value, keys = value.this, value.expressions
    distinct = isinstance(value, exp.Distinct)
    if not keys and not (distinct and separator):
        return call("GROUP_CONCAT", *filter(None, (value, separator)))
    if isinstance(node.parent, exp.Window):
        raise QueryError("GROUP_CONCAT with ORDER BY or DISTINCT cannot take OVER; use GROUP BY in a subquery.")
    value = value.expressions[0] if distinct else value
    order: list[exp.Expr | int] = []
    for key in keys:
        order += [twin(value) if whole_number(key.this) == 1 else key.this, int(bool(key.args.get("desc")))]
    return call("MYSQL_GROUP_CONCAT", value, separator or ",", int(distinct), *order)


def _window_statistic(window: exp.Window) -> exp.Expr | None:
    """Python's own window functions are unsafe on an empty frame, so SQLite gathers each frame's values."""
    statistic = window.this.this if isinstance(window.this, exp.Filter) else window.this
    if type(statistic) not in STATISTICS:
        return None
    statistic.replace(call("JSON_GROUP_ARRAY", statistic.this))
    return call("MYSQL_WINDOW_STATISTIC", STATISTICS[type(statistic)], window)
