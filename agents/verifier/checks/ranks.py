"""Rankings that put the wrong rows first, and limits that the question did not set."""

from collections.abc import Iterator

from sqlglot import exp

from caiwen.agents.verifier.checks.evidence import Evidence, number
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.query import Query, constant, shown
from caiwen.catalog.words import Label
from caiwen.language.tags import first


def nulls_first(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        for key in _rankings(query):
            if key.args.get("nulls_first") and query.changes(key, lambda node: node.set("nulls_first", False)):
                yield Finding(
                    "fault",
                    f"Rows whose {shown(key.this)} is NULL come first in the ranking. Leave them out with IS NOT NULL.",
                    Label("排序把没有数值的行排在了最前", "rows with no value came first in the ranking"),
                )


def reversed_ranking(evidence: Evidence) -> Iterator[Finding]:
    """The question asks only for the highest of a stored figure and the SQL takes only its lowest, or the reverse."""
    highest, lowest = first(evidence.tags, "max"), first(evidence.tags, "min")
    if (asked := highest or lowest) is None or (highest and lowest):
        return
    terms = {each.target for tag in evidence.tags for each in tag.meanings if each.type == "term"}
    keys = [(query, key) for query in evidence.queries for key in _rankings(query)]
    if any(bool(key.args.get("desc")) == bool(highest) for _, key in keys):
        return
    for query, key in keys:
        term = column.term if (column := query.stored(key.this)) else None
        if term and term.type == "number" and term.unit and term.id in terms:
            yield Finding(
                "doubt",
                f"The question says “{asked.text}”, but ORDER BY {shown(key.this)} puts the other end first.",
                Label(
                    f"按{term.label.zh}{'从低到高' if highest else '从高到低'}排序",
                    f"Ranked by {term.label('en')}, {'lowest' if highest else 'highest'} first",
                ),
            )


def unasked_limit(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        limit = query.tree.args.get("limit")
        size = int(number(constant(limit.expression) or "") or 0) if limit else 0
        if not size or len(query.result.rows) < size:
            continue
        if query.tree.args.get("order") and _is_asked(evidence, size):
            continue
        whole = query.tree.copy()
        whole.set("limit", None)
        rows = query.prober.rows(whole) or []
        if not query.tree.args.get("offset") and {tuple(row) for row in rows} - {
            tuple(row) for row in query.result.rows
        }:
            yield Finding(
                "doubt",
                f"LIMIT {size} drops rows that match. "
                "Remove it, or order the rows and keep as many as the question asks for.",
                Label(
                    f"只取了前{size}行，还有其他符合条件的行", f"Only the first {size} of the matching rows are given"
                ),
            )


def _is_asked(evidence: Evidence, size: int) -> bool:
    counts = {tag.count for tag in evidence.tags if tag.has("top", "few") and tag.count > 1}
    numbers = {tag.number.value for tag in evidence.tags if tag.number}
    if size in counts | numbers:
        return True
    if size == 1:
        is_applied = counts <= {number(each.name) for each in evidence.literals}  # as in the least of the top ten
        return is_applied or len(evidence.queries) > 1 or first(evidence.tags, "refer") is not None
    return not counts and bool(evidence.work.memory.turns) and evidence.was_said(str(size))


def _rankings(query: Query) -> Iterator[exp.Ordered]:
    """The first key of each ORDER BY that decides which rows are kept."""
    for order in query.tree.find_all(exp.Order):
        if order.parent and (order.parent.args.get("limit") or isinstance(order.parent, exp.Window)):
            yield order.expressions[0]
