"""Scalar functions. Most are a line of spellings.yaml; those here depend on their arguments' types or values."""

import re
from dataclasses import replace
from functools import reduce

from caiwen.sql.dialects import calendar
from caiwen.sql.dialects.comparisons import compared, like
from caiwen.sql.dialects.dialect import NULL, Dialect, Sql, whole


def scalar(dialect: Dialect, name: str, arguments: list[Sql]) -> Sql:
    for family in (_choice, _arithmetic, _text, calendar.function):
        if (result := family(dialect, name, arguments)) is not None:
            return result
    return dialect.call(name, *arguments)


def case(dialect: Dialect, branches: list[tuple[Sql, Sql]], default: Sql) -> Sql:
    *results, other = dialect.alike([*(result for _, result in branches), default])
    tests = (dialect.convert(test, "bool") for test, _ in branches)
    whens = " ".join(f"WHEN {test} THEN {result}" for test, result in zip(tests, results, strict=True))
    return Sql(f"CASE {whens}{'' if default is NULL else f' ELSE {other}'} END", other.type)


def _choice(dialect: Dialect, name: str, arguments: list[Sql]) -> Sql | None:
    match name, arguments:
        case "COALESCE" | "IFNULL", [_, _, *_]:
            values = dialect.alike(arguments)
            return Sql(f"COALESCE({', '.join(each.text for each in values)})", values[0].type)
        case "NULLIF", [value, other] if value.type in ("int", "real") and other.type == "int":
            return Sql(f"NULLIF({value}, {other})", value.type)
        case "NULLIF", [value, other]:
            return case(dialect, [(compared(dialect, "=", value, other), NULL)], value)
        case "IIF", [test, yes, no]:
            return case(dialect, [(test, yes)], no)
        case "LIKELY" | "UNLIKELY", [value]:
            return value
        case "MAX" | "MIN", [_, _, *_]:
            values = [dialect.cell(each) for each in dialect.alike(arguments)]
            extreme = f"{'GREATEST' if name == 'MAX' else 'LEAST'}({', '.join(each.text for each in values)})"
            if dialect.name == "postgresql":  # which would skip a NULL
                extreme = f"CASE WHEN NUM_NULLS({', '.join(each.text for each in values)}) = 0 THEN {extreme} END"
            return Sql(extreme, values[0].type)
        case "MYSQL_ONLY_VALUE", [lowest, highest, _]:
            return dialect.call("only value", lowest, highest)
        case "MYSQL_FIELD", [needle, _, *_]:
            needle = replace(needle, caseless=True)
            tests = [(compared(dialect, "=", needle, each), whole(n)) for n, each in enumerate(arguments[1:], 1)]
            return case(dialect, tests, whole(0))
    return None


def _arithmetic(dialect: Dialect, name: str, arguments: list[Sql]) -> Sql | None:
    match name, arguments:
        case "ROUND" | "MYSQL_ROUND" | "MYSQL_TRUNCATE" | "MYSQL_FIXED", [value, *places] if len(places) < 2:
            entry = {"MYSQL_TRUNCATE": "truncate", "MYSQL_FIXED": "fixed"}.get(name, "round")
            result = dialect.call(entry, dialect.call("decimal", value), *places or [whole(0)])
            is_whole = value.type == "int" or not places or re.fullmatch(r"0|-\d+", places[0].literal or "")
            return replace(result, type="int") if is_whole and name in ("MYSQL_ROUND", "MYSQL_TRUNCATE") else result
        case "MYSQL_SIGNED", [value]:
            return dialect.convert(value if value.type != "real" else scalar(dialect, "ROUND", [value]), "int")
        case "TRUNC", [value]:
            return dialect.convert(value, "int")
        case "MYSQL_MOD", [left, right] if left.type == right.type == "int":
            return dialect.call("remainder", left, right)
    return None


def _text(dialect: Dialect, name: str, arguments: list[Sql]) -> Sql | None:
    match name, arguments:
        case "SUBSTR" | "SUBSTRING", [value, start, *length] if len(length) < 2:
            return _part(dialect, value, start, length)
        case "MYSQL_CONCAT", [first, *others]:
            return reduce(lambda a, b: dialect.call("joined", a, b), others, dialect.convert(first, "text"))
        case "MYSQL_CONCAT_WS", [_, _, *_]:
            return Sql(f"CONCAT_WS({', '.join(dialect.convert(each, 'text').text for each in arguments)})", "text")
        case "MYSQL_ROW_KEY", [_, *_]:
            parts = [dialect.call("caseless", each) for each in arguments]
            return scalar(dialect, "MYSQL_CONCAT", [each for part in parts for each in (part, dialect.string("\x1f"))])
        case "LIKE", [pattern, value]:
            return like(dialect, value, pattern, None)
        case "REGEXP", [pattern, value]:
            return dialect.call("MYSQL_REGEXP_LIKE", value, pattern)
        case "MYSQL_TRIM", [value, Sql(literal=str(affix)), Sql(literal=str(side))] if affix:
            return _stripped(dialect, value, f"({re.escape(affix)})+", side != "TRAILING", side != "LEADING")
        case "TRIM" | "LTRIM" | "RTRIM", [value, Sql(literal=str(marks))] if marks and not dialect.knows(name, 2):
            return _stripped(dialect, value, f"[{re.escape(marks)}]+", name != "RTRIM", name != "LTRIM")
    return None


def _stripped(dialect: Dialect, value: Sql, run: str, left: bool, right: bool) -> Sql:
    return dialect.call("strip", value, dialect.string("|".join([f"^{run}"] * left + [f"{run}$"] * right)))


def _part(dialect: Dialect, value: Sql, start: Sql, length: list[Sql]) -> Sql:
    """The servers disagree on a start that is not positive, so they are never given one."""
    if all((each.literal or "").isdigit() and each.literal != "0" for each in (start, *length)):
        return dialect.call("part", value, start, *length)
    start, size = dialect.convert(start, "int"), dialect.call("LENGTH", value)
    at = f"CASE WHEN {start:o} < 0 THEN {size} + {start:o} + 1 ELSE {start} END"
    bounds = [f"GREATEST({at}, 1)"]
    bounds += [f"GREATEST({dialect.convert(each, 'int'):o} + LEAST({at} - 1, 0), 0)" for each in length]
    return dialect.call("part", value, *(dialect.call("narrow", Sql(each, "int")) for each in bounds))
