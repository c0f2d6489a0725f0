"""Joins between keys that identify different things."""

from collections.abc import Iterator

from sqlglot import exp

from caiwen.agents.verifier.checks.evidence import Evidence
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.query import Query, Stored
from caiwen.catalog.words import Label
from caiwen.sql.binding import outputs_of, sources_of
from caiwen.sql.mysql.nodes import bare


def mismatched_keys(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        for left, right in equated(query):
            ours, theirs = masters(query, left), masters(query, right)
            if not ours or not theirs or ours & theirs or _declared(left, right) or _declared(right, left):
                continue
            one, other = min(ours, key=str), min(theirs, key=str)
            told = Label(f"{left}与{right}不是同一种代码", f"{left} and {right} are different kinds of key")
            if one.name != other.name:
                advice = f"{left} holds {one} but {right} holds {other}, so they cannot be equated."
                yield Finding("fault", f"{advice} Join like to like, through {one.table.id} if need be.", told)
            elif not any(cell for row in query.result.rows for cell in row):
                yield Finding(
                    "doubt",
                    f"{left} belongs to {one.table.id}, and {right} to {other.table.id}; use the tables of one market.",
                    told,
                )


def masters(query: Query, column: Stored) -> set[Stored]:
    """The master columns whose values this column holds. None if it is no key."""
    catalog, name = query.catalog, column.name.lower()
    keys = {
        f"{catalog.kinds[kind].table}.{link.master}".lower()
        for table in catalog.tables.values()
        for kind, link in table.links.items()
        if not catalog.tables[catalog.kinds[kind].table].view
    }
    own = {f"{catalog.kinds[kind].table}.{link.master}".lower(): link for kind, link in column.table.links.items()}
    found = {key for key, link in own.items() if name in map(str.lower, link.columns)} | {str(column).lower()}
    found = found & keys or set(column.term.joins if column.term else ()) & keys
    # An unlinked column that is named as one of its master's keys is that key.
    tables = {key.partition(".")[0] for key in own or keys}
    found = found or {f"{table}.{name}" for table in tables} & keys
    return {stored for key in found if (stored := query.named(key))}


def equated(query: Query) -> Iterator[tuple[Stored, Stored]]:
    for node in query.tree.find_all(exp.EQ, exp.In):
        other = node.args.get("query") or node.args.get("expression")
        if other and (left := _column(query, node.this)) and (right := _column(query, other)):
            yield left, right
    for select in query.tree.find_all(exp.Select):
        for at, join in enumerate(select.args.get("joins", ()), 1):
            for name in join.args.get("using") or ():
                sources = sources_of(select)[: at + 1]
                fields = [field for each in sources if (field := each.by_name.get(name.name.lower()))]
                left, right = (query.named(f"{each.table}.{each.name}") for each in (fields[0], fields[-1]))
                if left and right:
                    yield left, right


def _column(query: Query, node: exp.Expr) -> Stored | None:
    node = bare(node)
    if isinstance(node, exp.Subquery) and len(outputs := outputs_of(node.unnest())) == 1:
        return next((query.stored(each) for each in outputs[0].field.definitions), None)
    return query.stored(node)


def _declared(one: Stored, other: Stored) -> bool:
    return one.term is not None and str(other).lower() in one.term.joins
