"""Results that are empty, hold no value, or were cut. An empty set is an answer unless the SQL itself caused it."""

from collections.abc import Iterator
from itertools import combinations

from sqlglot import exp

from caiwen.agents.verifier.checks.dates import windows
from caiwen.agents.verifier.checks.evidence import Evidence, number
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.periods import closed_day, is_blank, uncovered_period
from caiwen.agents.verifier.checks.query import Comparison, Query, alone, conjuncts, shown
from caiwen.catalog.words import Label
from caiwen.sql.binding import outputs_of
from caiwen.sql.vocabulary import is_aggregate


def impossible_filter(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        for advice in _impossibilities(query):
            yield Finding("fault", advice, Label("查询条件不可能成立", "the query has a condition that can never hold"))


def unasked_filter(evidence: Evidence) -> Iterator[Finding]:
    """Nothing was found, only because of a filter that comes from neither the question nor the pack."""
    if not all(map(is_blank, evidence.queries)):
        return
    for query in evidence.queries:
        for test in query.comparisons:
            is_filter = any(test.node is each for each in conjuncts(test.node.find_ancestor(exp.Where)))
            if (
                is_filter
                and _is_unasked(evidence, test)
                and query.changes(test.node, lambda node: node.replace(exp.true()))
            ):
                yield Finding(
                    "doubt",
                    f"Nothing is found, because of {shown(test.node)}. If the question asks for that, keep the query: "
                    "an empty result is an answer. Leave the question's own filters as they are.",
                    Label(f"按条件{shown(test.node)}筛选", f"Rows are limited to {shown(test.node)}"),
                )


def no_values(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        rows = query.result.rows
        if not rows or any(cell is not None for row in rows for cell in row) or _totals_nothing(query):
            continue
        if not any(each.weight != "note" for check in (uncovered_period, closed_day) for each in check(evidence)):
            yield Finding(
                "doubt",
                "Every value returned is NULL. If another column holds this figure, use it; otherwise keep the query.",
                Label("数据中该项为空", "The data holds no value for this"),
            )


def empty_column(evidence: Evidence) -> Iterator[Finding]:
    """One of several values is read from a column that the database never fills."""
    for query in evidence.queries:
        columns = list(zip(*query.result.rows, strict=True))
        blank = [all(cell is None for cell in cells) for cells in columns]
        for output, is_null in zip(outputs_of(query.tree), blank, strict=False) if not all(blank) else ():
            stored = next((query.stored(each) for each in output.field.definitions), None)
            if not is_null or not stored:
                continue
            filled = exp.select("1").from_(stored.table.id).where(exp.column(stored.name).is_(exp.null()).not_())
            if query.prober.rows(filled.limit(1)) == []:
                yield Finding(
                    "doubt",
                    f"{stored} is NULL in every row. If another column holds this, use it; otherwise keep the query.",
                    Label(f"数据中{stored}为空", f"The data holds no value for {stored}"),
                )


def cut_result(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        if query.result.truncated:
            size = len(query.result.rows)
            yield Finding(
                "doubt",
                f"The result was cut at {size} rows. "
                "Count, total or rank in the SQL, unless the question asks for the list.",
                Label(f"结果过多，只取了前{size}行", f"The result was cut at {size} rows"),
            )


def _impossibilities(query: Query) -> Iterator[str]:
    for node in query.tree.find_all(exp.EQ, exp.NEQ):
        if isinstance(node.expression, exp.Null):
            yield f"{shown(node)} is never true. Write IS NULL or IS NOT NULL."
    for column, (start, end) in windows(query):
        if start > end:
            yield f"No {column} can pass all of its conditions at once. Use OR, IN or one range."
    for where in query.tree.find_all(exp.Where):
        tests = [test for each in conjuncts(where) if (test := query.comparison(each)) and test.operator is exp.EQ]
        for one, other in combinations(tests, 2):
            if one.subject == other.subject and one.values[0].lower() != other.values[0].lower():
                both = f"{shown(one.node)} and {shown(other.node)}"
                yield f"{both} cannot both hold in one row. Use IN, or read the table twice."
    for among in query.tree.find_all(exp.In) if is_blank(query) else ():
        inner = among.args["query"].unnest() if among.args.get("query") else None
        if isinstance(among.parent, exp.Not) and isinstance(inner, exp.Select) and query.changes(inner, _without_nulls):
            yield f"NOT IN is never true, because {shown(inner.expressions[0])} holds a NULL. Use NOT EXISTS."


def _without_nulls(select: exp.Select) -> None:
    select.where(exp.Not(this=exp.Is(this=select.expressions[0].unalias().copy(), expression=exp.Null())), copy=False)


def _is_unasked(evidence: Evidence, test: Comparison) -> bool:
    column = test.column
    if not column or column.is_date or any(len(value) > 1 and evidence.was_said(value) for value in test.values):
        return False
    if test.operator in (exp.LT, exp.LTE, exp.GT, exp.GTE) and (number(test.values[0]) or 0) not in (0, 1):
        return not evidence.was_said(test.values[0])
    name, table = column.name.lower(), column.table
    meanings = (each for tag in evidence.tags for each in tag.meanings if each.type in ("term", "value", "verb"))
    terms = [evidence.catalog.term(each.target) for each in meanings]
    asked = {each for term in terms if term.table == table.id for each in term.columns}
    asked |= {name for term in terms if term.table == table.id and name in (term.where or "").lower()}
    packed = {each for default in table.defaults for each in default.columns}
    packed |= {each.lower() for link in table.links.values() for each in link.columns}
    is_master = any(kind.table == table.id for kind in evidence.catalog.kinds.values())
    return name not in asked | packed and not (is_master and table.columns[column.name] == "text")


def _totals_nothing(query: Query) -> bool:
    """SUM and MAX of no rows are NULL, which is an empty set and not a missing value."""
    tree = query.tree
    if not isinstance(tree, exp.Select) or not any(
        is_aggregate(node) for each in tree.expressions for node in each.walk()
    ):
        return False
    return query.prober.rows(alone(tree).select("1", append=False).limit(1)) == []
