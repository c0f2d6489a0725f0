"""The filters that a table needs unless the question chooses otherwise."""

from collections.abc import Iterator

from sqlglot import exp

from caiwen.agents.verifier.checks.evidence import Evidence
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.query import Mention, Query
from caiwen.catalog.model import Default, Table, Term
from caiwen.catalog.terms import columns_in
from caiwen.catalog.words import Label


def missing_default(evidence: Evidence) -> Iterator[Finding]:
    """Only where the filter would change the rows."""
    for query in evidence.queries:
        for mention in query.mentions:
            if (table := mention.table) is None:
                continue
            for default in table.defaults:
                asked = [each.sql for each in _versions(evidence, table) if each.columns & default.columns]
                wanted = asked[0] if asked else default.sql
                if not _lifted(query, mention, default) and query.narrows(mention, wanted):
                    yield Finding(
                        "doubt",
                        f"Add {wanted} wherever {table.id} is read, unless the question asks for its other rows too.",
                        Label(
                            f"{table.label.zh}未按{wanted}筛选",
                            f"The {table.label.en} rows are not limited to {wanted}",
                        ),
                    )


def other_version(evidence: Evidence) -> Iterator[Finding]:
    """The question asks for one version of a report, such as the parent company's, and the SQL reads another."""
    for table in dict.fromkeys(table for query in evidence.queries for table in query.tables):
        for version in _versions(evidence, table):
            fixed = _fixed(evidence, table)
            if (
                any(f"{column} = " in each for column in version.columns for each in fixed)
                and version.sql.lower() not in fixed
            ):
                yield Finding(
                    "doubt",
                    f"The question asks for {version.label.en}, which in {table.id} is {version.sql}.",
                    Label(f"未按{version.label.zh}取数", f"The figures are not limited to {version.label.en}"),
                )


def stated_defaults(evidence: Evidence) -> Iterator[Finding]:
    for table in dict.fromkeys(table for query in evidence.queries for table in query.tables):
        chosen = {column for version in _versions(evidence, table) for column in version.columns}
        fixed = _fixed(evidence, table)
        for default in table.defaults:
            same_column = {each for each in fixed if each.partition(" ")[0] in columns_in(default.sql)}
            if default.say and same_column == {default.sql.lower()} and not chosen & default.columns:
                yield Finding("note", "", default.say)


def _versions(evidence: Evidence, table: Table) -> list[Term]:
    meanings = (meaning for tag in evidence.tags for meaning in tag.meanings if meaning.type == "term")
    terms = (evidence.catalog.term(meaning.target) for meaning in meanings if not meaning.needs)
    return [term for term in terms if term.version and term.table == table.id]


def _fixed(evidence: Evidence, table: Table) -> set[str]:
    """Each "column = value" that the step asks of the table, in lower case."""
    return {
        f"{each.column.name} = {value}".lower()
        for query in evidence.queries
        for each in query.comparisons
        if each.column and each.column.table is table and each.operator in (exp.EQ, exp.In) and not each.negated
        for value in each.values
    }


def _lifted(query: Query, mention: Mention, default: Default) -> bool:
    """A column that is tested, grouped by or shown has been thought of."""
    own = columns_in(default.sql)
    return any(
        name in own or (name in default.columns and isinstance(place.parent, exp.Predicate))
        for name, place in query.uses(mention)
    )
