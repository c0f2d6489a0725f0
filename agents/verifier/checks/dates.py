"""Reading the days that a statement's constants and conditions stand for."""

import re
from datetime import date

from sqlglot import exp

from caiwen.agents.verifier.checks.query import Comparison, Query, Stored
from caiwen.language.time.span import DAY, month_end
from caiwen.sql.vocabulary import function_name

Days = tuple[date, date]
ALWAYS: Days = (date.min, date.max)

_DATE = re.compile(r"((?:19|20)\d\d)(?:[-/](\d\d?)(?:[-/](\d\d?))?|(\d\d)(\d\d)?)?([ T][\d:.]*)?[-%*]*")
_PARTS = {"DATE": 1, "YEAR": 1, "DATETIME": 1, "STRFTIME": 2, "DATE_FORMAT": 2, "LEFT": 2, "SUBSTR": 3, "SUBSTRING": 3}


def days_of(text: str) -> Days | None:
    """The first and last day of a year, month or day, written as a value or as the start of a pattern."""
    if not (match := _DATE.fullmatch(text)):
        return None
    year, month, day = int(match[1]), int(match[2] or match[4] or 0), int(match[3] or match[5] or 0)
    try:
        first = date(year, month or 1, day or 1)
    except ValueError:
        return None
    return first, first if day else month_end(first) if month else date(year, 12, 31)


def has_clock(text: str) -> bool:
    return days_of(text) is not None and ":" in text


def dated(query: Query, comparison: Comparison) -> Stored | None:
    """The date column that is compared, whole or by its year, month or day, but not moved."""
    node = comparison.subject
    while isinstance(node, exp.Cast) or len(node.expressions) == _PARTS.get(function_name(node)):
        inner = (each for each in node.expressions if not isinstance(each, exp.Literal))
        node = node.this if isinstance(node, exp.Cast) else next(inner, exp.Null())
    column = query.stored(node)
    return column if column and column.is_date else None


def admitted(comparison: Comparison) -> Days:
    """The days that can pass a comparison of a date with constants."""
    spans = [days for value in comparison.values if (days := days_of(value))]
    if len(spans) < len(comparison.values) or comparison.negated:
        return ALWAYS
    first, last = spans[0][0], spans[-1][1]
    step = DAY * (not has_clock(comparison.values[0]))
    ends: dict[type[exp.Expr], Days] = {
        exp.LT: (date.min, first - step),
        exp.LTE: (date.min, last),
        exp.GT: (last + step, date.max),
        exp.GTE: (first, date.max),
        exp.Between: (first, last),
    }
    return ends.get(comparison.operator) or (min(spans)[0], max(spans)[1])


def windows(query: Query) -> list[tuple[Stored, Days]]:
    """What each condition admits of each date column, with the two ends of a range put together."""
    found: dict[tuple[int, Stored, str], Days] = {}
    for comparison in query.comparisons:
        if column := dated(query, comparison):
            whole = comparison.node
            while isinstance(whole.parent, exp.And | exp.Paren):
                whole = whole.parent
            alias = next((each.table for each in comparison.subject.find_all(exp.Column)), "")
            (start, end), (low, high) = found.get((id(whole), column, alias), ALWAYS), admitted(comparison)
            if not isinstance(whole.parent, exp.Not):
                found[id(whole), column, alias] = max(start, low), min(end, high)
    return [(column, days) for (_, column, _), days in found.items() if days != ALWAYS]
