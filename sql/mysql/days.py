"""Comparisons of dates, which SQLite holds as text. Each becomes a range on the bare column, so an index applies.

A date without a time means that whole day. MySQL would read it as midnight, and miss rows stored at noon.
"""

import re
from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta
from sqlglot import exp

from caiwen.errors import QueryError
from caiwen.sql.mysql.kinds import DATES, is_stored_date, kind_of
from caiwen.sql.mysql.nodes import COMPARISONS, bare, call, literal, operand, over_rows, rewrite, twin, whole_number
from caiwen.sql.runtime import dates
from caiwen.sql.vocabulary import function_name

_MIRRORED: dict[type[exp.Expr], type[exp.Expr]] = {exp.LT: exp.GT, exp.LTE: exp.GTE, exp.GT: exp.LT, exp.GTE: exp.LTE}
_RANGES_IN_A_LIST = 40
_AFTER_ANY_TIME = "~"


@dataclass(frozen=True)
class _Span:
    """The texts from `start` up to `end`."""

    start: exp.Expr
    end: exp.Expr
    includes_end: bool = False


def compare_as_dates(tree: exp.Expr) -> None:
    rewrite(tree, _translated)


def _translated(node: exp.Expr) -> exp.Expr | None:
    if isinstance(node, COMPARISONS):
        return _comparison(type(node), node.this, node.expression)
    if isinstance(node, exp.Between):
        ends = ((exp.GTE, node.args["low"]), (exp.LTE, node.args["high"]))
        tests = [_comparison(operator, node.this, end) for operator, end in ends]
        if any(tests):
            plain = (operator(this=twin(node.this), expression=end) for operator, end in ends)
            return exp.and_(*(test or same for test, same in zip(tests, plain, strict=True)), copy=False)
    return _membership(node) if isinstance(node, exp.In) else None


def _membership(node: exp.In) -> exp.Expr | None:
    subject, query = node.this, node.args.get("query")
    if query:
        kinds = kind_of(subject), kind_of(query)
        if kinds == ("stored date", "day"):
            node.set("this", call("DATE", subject))
        elif kinds == ("day", "stored date"):
            node.set("query", over_rows("DATE(_value)", query.unnest()))
        return None
    spellings = [literal(value) for value in node.expressions]
    all_days = all(dates.moment(each) and not dates.has_time(each) for each in spellings)
    if len(spellings) > _RANGES_IN_A_LIST and all_days and kind_of(subject) in DATES:
        return exp.In(this=call("DATE", subject), expressions=[exp.convert(dates.padded(each)) for each in spellings])
    tests = [_comparison(exp.EQ, subject, value) for value in node.expressions]
    if not any(tests):
        return None
    plain = (exp.EQ(this=twin(subject), expression=operand(value)) for value in node.expressions)
    return _either([test or same for test, same in zip(tests, plain, strict=True)])


def _either(tests: list[exp.Expr]) -> exp.Expr:
    """Balanced, so that a long list does not nest deeply."""
    if len(tests) <= _RANGES_IN_A_LIST:
        return exp.or_(*tests, copy=False)
    return exp.or_(_either(tests[: len(tests) // 2]), _either(tests[len(tests) // 2 :]), copy=False)


def _comparison(operator: type[exp.Expr], left: exp.Expr, right: exp.Expr) -> exp.Expr | None:
    for subject, test, value in ((left, operator, right), (right, _MIRRORED.get(operator, operator), left)):
        if literal(subject) is not None:
            continue
        column, period = _period_of(bare(subject))
        if span := _period_span(period, value):
            return _within(test, column, span)
        if span := _span(subject, test, value):
            return _within(test, subject, span)
    return None


def _period_of(node: exp.Expr) -> tuple[exp.Expr, str]:
    """The column and the period in DATE(column), YEAR(column), DATE_FORMAT(column, '%Y-%m') and their like."""
    if isinstance(node, exp.Cast) and node.is_type(exp.DType.INT):
        column, period = _period_of(node.this)
        return (column, "year") if period == "%Y" else (node, "")
    match function_name(node), node.expressions:
        case "DATE", [column] if is_stored_date(column):
            return column, "day"
        case ("STRFTIME", [pattern, column]) | ("MYSQL_DATE_FORMAT", [column, pattern]) if is_stored_date(column):
            return column, {"%Y": "%Y", "%Y-%m": "%Y-%m", "%Y-%m-%d": "day"}.get(literal(pattern) or "", "")
    return node, ""


def _period_span(period: str, value: exp.Expr) -> _Span | None:
    spelling = literal(value) or ""
    if period in ("year", "%Y") and 1000 <= (whole_number(value) or 0) <= 9999:
        return _calendar_span(date(int(spelling), 1, 1), relativedelta(years=1))
    if period == "%Y-%m" and re.fullmatch(r"\d{4}-\d\d", spelling) and (first := dates.moment(f"{spelling}-01")):
        return _calendar_span(first.date(), relativedelta(months=1))
    if period == "day" and not value.find(exp.Column):
        return _day_span(value)
    return None


def _calendar_span(first: date, length: relativedelta) -> _Span:
    try:
        end = (first + length).isoformat()
    except (OverflowError, ValueError):  # 9999-12-31, the usual "no end yet"
        end = f"{date.max}{_AFTER_ANY_TIME}"
    return _Span(exp.convert(first.isoformat()), exp.convert(end))


def _day_span(value: exp.Expr) -> _Span | None:
    spelling = literal(value)
    if (when := dates.moment(spelling)) and not dates.has_time(spelling):
        return _calendar_span(when.date(), relativedelta(days=1))
    if kind_of(value) == "day":
        return _Span(twin(value), exp.DPipe(this=operand(twin(value)), expression=exp.convert(_AFTER_ANY_TIME)))
    return None


def _span(subject: exp.Expr, operator: type[exp.Expr], value: exp.Expr) -> _Span | None:
    kind, spelling = kind_of(subject), literal(value)
    if kind not in DATES:
        return None
    if (when := dates.moment(spelling)) and dates.has_time(spelling):
        return _Span(exp.convert(dates.shortest_spelling(when)), exp.convert(dates.longest_spelling(when)), True)
    if when:
        return None if kind == "day" and spelling == when.date().isoformat() else _day_span(value)
    if spelling:
        return _partial_span(operator, spelling)
    if kind == "stored date" and kind_of(value) == "instant":
        return _Span(call("MYSQL_SHORTEST_SPELLING", twin(value)), call("MYSQL_LONGEST_SPELLING", twin(value)), True)
    return None if kind == "day" else _day_span(value)


def _partial_span(operator: type[exp.Expr], spelling: str) -> _Span | None:
    """As text, d < '2021' and d <= '2020-06-31' do what they say, but d <= '2020-12' leaves out all of December."""
    if operator in (exp.LT, exp.GTE) and re.fullmatch(r"\d{4}(-\d\d)?", spelling):
        first_day = exp.convert(f"{spelling}-01-01"[:10])
        return _Span(first_day, first_day)
    if operator in _MIRRORED and re.match(r"\d{4}-\d\d-\d\d|9999$", spelling):
        return None
    raise QueryError(f"'{spelling[:40]}' is not a date; write a whole date such as '2020-03-31', or YEAR(d) = 2020.")


def _within(operator: type[exp.Expr], subject: exp.Expr, span: _Span) -> exp.Expr:
    def test(comparison: type[exp.Expr], bound: exp.Expr) -> exp.Expr:
        return comparison(this=twin(subject), expression=operand(bound))

    if operator in (exp.LT, exp.GTE):
        return test(operator, span.start)
    if operator is exp.GT:
        return test(exp.GT if span.includes_end else exp.GTE, span.end)
    before_end = test(exp.LTE if span.includes_end else exp.LT, span.end)
    if operator is exp.LTE:
        return before_end
    inside: exp.Expr = exp.And(this=test(exp.GTE, span.start), expression=before_end)
    if operator in (exp.NullSafeEQ, exp.NullSafeNEQ):
        inside = call("IFNULL", inside, test(exp.NullSafeEQ, twin(span.start)))
    return inside if operator in (exp.EQ, exp.NullSafeEQ) else exp.Not(this=operand(inside))
