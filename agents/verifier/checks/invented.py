"""Figures and names that come from the model's memory rather than from the data or the conversation."""

import math
import re
from collections.abc import Iterator

from sqlglot import exp

from caiwen.agents.verifier.checks.dates import days_of
from caiwen.agents.verifier.checks.evidence import Evidence, number
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.query import Query
from caiwen.catalog.words import Label, name_key
from caiwen.sql.binding import Field, binding_of, outputs_of, stored_columns
from caiwen.sql.vocabulary import function_name

_VERDICTS = {"是", "否", "有", "无", "yes", "no", "true", "false", "none"}
_OF_THE_CALENDAR = {24, 30, 31, 52, 60, 90, 180, 240, 242, 243, 244, 245, 250, 252, 360, 365, 365.25, 366, 3600, 86400}
_SETTINGS_FROM = {"ROUND": 1, "TRUNCATE": 1, "FORMAT": 1, "SUBSTR": 1, "SUBSTRING": 1, "LEFT": 1, "RIGHT": 1, "LAG": 1}
_FIGURE = re.compile(r"\d+(?:\.\d+)?")


def invented_output(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        outputs = [each.field for each in outputs_of(query.tree)]
        tested = {value for each in query.comparisons for value in each.values}
        for field in outputs:
            reads_data = any(stored_columns(each) or each.find(exp.Count) for each in _definitions(field))
            for literal in _flowing_into(field):
                text = literal.name
                if evidence.was_said(text) or (text in tested and _is_found(query, text)):
                    continue
                if _is_figure(evidence, literal, reads_data) or _is_fact(evidence, query, literal, reads_data):
                    yield Finding(
                        "fault",
                        f"The SQL itself supplies {literal.sql()[:60]}, "
                        "which is not in the question or in earlier rows. "
                        "Read every figure and name from a table, or say that the data lacks it.",
                        Label(
                            "查询中含有并非来自数据的数字或名称",
                            "the query held a figure or name that is not from the data",
                        ),
                    )


def unmentioned_thing(evidence: Evidence) -> Iterator[Finding]:
    """A filter on a company that nobody named: a list from memory, or one copied from an example."""
    known = {(each.target, each.value) for tag in evidence.work.tags for each in tag.meanings if each.type == "thing"}
    known |= {(things.kind, key) for things in evidence.context.things for key in things.keys}
    masters = {kind.table for kind in evidence.catalog.kinds.values()}
    for test in (each for query in evidence.queries for each in query.comparisons):
        if not test.column or test.column.table.id not in masters or test.operator not in (exp.EQ, exp.In):
            continue
        unsaid = [value for value in test.values if not evidence.was_said(value)]
        if test.column.table.columns[test.column.name] != "text" or not unsaid:
            continue
        names = evidence.index.look_up("names", map(name_key, unsaid))
        for value in unsaid:
            things = [each for each in names.get(name_key(value), ()) if each.type == "thing" and each.via != "partial"]
            if things and not any(
                (each.target, each.value) in known or evidence.was_said(each.name) for each in things
            ):
                yield Finding(
                    "doubt",
                    f"Neither the question nor earlier rows name '{value}'. "
                    "Find the things with a query, not from memory.",
                    Label(f"查询对象取为{things[0].name}", f"The question is taken to be about {things[0].name}"),
                )
                break


def _definitions(field: Field) -> list[exp.Expr]:
    return [*field.definitions, *(each for part in field.parts for each in _definitions(part))]


def _flowing_into(field: Field) -> Iterator[exp.Literal]:
    """The constants that a result column's value is made of, as against those that only choose or shape it."""
    pending: list[Field | exp.Expr] = [field]
    seen: set[int] = set()
    while pending:
        each = pending.pop()
        if id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, Field):
            pending += [*each.definitions, *each.parts]
        elif isinstance(each, exp.Literal):
            yield each
        elif binding := binding_of(each):
            pending.append(binding.field)
        elif isinstance(each, exp.Query):
            pending += [output.field for output in outputs_of(each.unnest())]
            pending += each.find_all(exp.Values)
        elif isinstance(each, exp.Filter | exp.Window | exp.Cast):
            pending.append(each.this)
        elif isinstance(each, exp.If):
            pending += filter(None, (each.args.get("true"), each.args.get("false")))
        elif not isinstance(each, exp.Predicate | exp.Interval | exp.Count):
            arguments = list(each.iter_expressions())
            pending += arguments[: _SETTINGS_FROM.get(function_name(each))]


def _is_found(query: Query, text: str) -> bool:
    """A constant that a filter looks for, and that labels what it finds."""
    return any(text in each.values and stored_columns(each.subject) for each in query.comparisons)


def _is_figure(evidence: Evidence, literal: exp.Literal, reads_data: bool) -> bool:
    if (value := number(literal.name)) is not None:
        return not _is_plain(evidence, value, reads_data)
    if (
        function_name(literal.parent) in ("DATE", "STRFTIME", "DATE_FORMAT", "PRINTF", "JULIANDAY", "DATEDIFF")
        and reads_data
    ):
        return False
    if days := days_of(literal.name):
        return not any(
            span.start <= days[0] and days[1] <= span.end for _, span in evidence.times
        ) and not _labels_a_period(evidence, literal.name)
    figures = [each for each in _FIGURE.findall(literal.name) if not evidence.was_said(each)]
    return any(not _is_plain(evidence, float(each), reads_data=True) for each in figures)


def _labels_a_period(evidence: Evidence, text: str) -> bool:
    tests = (each for query in evidence.queries for each in query.comparisons if stored_columns(each.subject))
    return any(value.startswith(text) for each in tests for value in each.values)


def _is_plain(evidence: Evidence, value: float, reads_data: bool) -> bool:
    """A constant of arithmetic or of the calendar, or a year that labels a row."""
    if value in (0, 1) or (
        f"{value:e}".startswith("1.000000e")
        and (reads_data or value == 100 or bool(evidence.work.done or evidence.work.memory.turns))
    ):
        return True
    given = [tag.number.value for tag in evidence.work.tags if tag.number and tag.number.value > 0]
    if reads_data and value > 0 and any(math.isclose(each, value * scale) for each in given for scale in (10, 100)):
        return True  # 50,000 units are 5,000 lots of ten
    if value.is_integer() and days_of(f"{value:.0f}") and _labels_a_period(evidence, f"{value:.0f}"):
        return True
    return reads_data and (value in _OF_THE_CALENDAR or value == 0.5 or (value.is_integer() and value <= 20))


def _is_fact(evidence: Evidence, query: Query, literal: exp.Literal, reads_data: bool) -> bool:
    """Words may label rows or branches. They may not be a name, nor stand as an answer by themselves."""
    key = name_key(literal.name)
    if not literal.is_string or len(key) < 2 or key in _VERDICTS or key[0].isdigit():
        return False
    meanings = evidence.index.look_up("names", [key]).get(key, [])
    if any(each.type == "thing" and each.via == "name" for each in meanings) and not _decodes(query, key):
        return True
    if reads_data or evidence.index.look_up("words", [key]):
        return False
    is_label = literal.find_ancestor(exp.Case, exp.SetOperation) or function_name(literal.parent) in ("IF", "IIF")
    return not is_label or not query.tables


def _decodes(query: Query, key: str) -> bool:
    terms = (term for table in query.tables for term in table.terms.values())
    return any(name_key(word) == key for term in terms for label in term.codes.values() for word in label)
