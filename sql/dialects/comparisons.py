"""Comparisons that give SQLite's verdict, whatever the server's types and collation."""

import re
from collections.abc import Sequence
from dataclasses import replace

from caiwen.sql.dialects.dialect import DATES, NUMBERS, Dialect, Sql, common_type
from caiwen.sql.runtime.text import fold


def verdict(text: str) -> Sql:
    return Sql(text, "bool", tight=False)


def comparable(dialect: Dialect, sides: Sequence[Sql], *, ordered: bool = False) -> list[Sql]:
    """The sides in one type. A column is left bare where it can be, so that its index applies."""
    types = {side.type for side in sides} - {"null"}
    if types <= set(DATES):
        return list(sides)
    common = common_type(sides)
    if "text" in types and types & set(NUMBERS) and not types & set(DATES):
        if all(side.literal is not None for side in sides if side.type in NUMBERS):
            common = "text"
        elif all(side.literal is None for side in sides if side.type == "text"):
            common = "real"
    alike = [side if {side.type, common} <= set(DATES) else dialect.convert(side, common) for side in sides]
    if common != "text":
        return alike
    if any(side.caseless for side in sides):
        return [_caseless(dialect, side) for side in alike]
    subject, *values = alike
    if types & set(DATES) or all(map(_is_plain, values)) or _is_plain(subject):
        return alike
    return [dialect.call("sorted" if ordered else "exact", subject), *values]


def compared(dialect: Dialect, operator: str, left: Sql, right: Sql) -> Sql:
    a, b = comparable(dialect, [left, right], ordered=operator not in ("=", "<>", "same"))
    if operator == "same":
        return dialect.call("same", a, b)
    exact = f"{a:o} {operator} {b:o}"
    collated = left.type == right.type == "text" and a.text != left.text and not (left.caseless or right.caseless)
    # The server's own, looser, equality comes first, since it can use an index.
    return verdict(f"{left:o} = {right:o} AND {exact}" if collated and operator == "=" else exact)


def like(dialect: Dialect, value: Sql, pattern: Sql, escape: Sql | None) -> Sql:
    """SQLite's LIKE ignores case, and has no escape character unless one is named."""
    value, pattern = (_caseless(dialect, dialect.convert(each, "text")) for each in (value, pattern))
    if escape is None and (pattern.literal is None or "\\" in pattern.literal):
        escape = dialect.string("!")
        pattern = dialect.call("REPLACE", pattern, escape, dialect.string("!!"))
    return verdict(f"{value:o} LIKE {pattern:o}" + (f" ESCAPE {escape}" if escape else ""))


def _caseless(dialect: Dialect, value: Sql) -> Sql:
    if value.literal is not None:
        return dialect.string(fold(value.literal))
    return dialect.key(replace(value, caseless=True))


def _is_plain(value: Sql) -> bool:
    """Dates, codes and Chinese words compare alike in every collation."""
    return value.literal is not None and bool(re.fullmatch(r"[\d\- :.\u4e00-\u9fff]*", value.literal, re.ASCII))
