"""Constants that the column they are compared with cannot hold."""

from collections.abc import Iterator
from difflib import get_close_matches

from sqlglot import exp

from caiwen.agents.verifier.checks.evidence import Evidence, number
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.keys import masters
from caiwen.agents.verifier.checks.query import Comparison, Query, Stored
from caiwen.catalog.words import Label, name_key

_MOST_LISTED = 12
_MOST_SOUGHT = 8  # of one IN list


def label_for_code(evidence: Evidence) -> Iterator[Finding]:
    for query in evidence.queries:
        for each in query.comparisons:
            column = each.column
            for value in each.values if column else ():
                if column and _is_label(query, column, value):
                    yield Finding(
                        "fault",
                        f"{column} holds codes or numbers, not text such as '{value}'.{_codes(column, value)}",
                        Label(f"{column}存的是代码，不是“{value}”", f"{column} holds codes, not '{value}'"),
                    )


def absent_value(evidence: Evidence) -> Iterator[Finding]:
    """Absent from the whole column, which is not the same as absent from the rows that the question is about."""
    for query in evidence.queries:
        tests = [each for each in query.comparisons if each.operator in (exp.EQ, exp.NEQ, exp.In, exp.Like)]
        for test in tests:
            absent = _absent(query, test)
            # One of several spellings may miss, so long as another does not.
            others = [each for each in tests if each is not test and _are_alternatives(each.node, test.node)]
            if not absent or not test.column or any(not _absent(query, each) for each in others):
                continue
            column, value = test.column, absent[0]
            near = _codes(column, value) or _nearest(evidence, query, column, value)
            if len(absent) == len(test.values[:_MOST_SOUGHT]) or (near and number(value) is None):
                yield Finding(
                    "doubt",
                    f"No row of {column} matches '{value}'.{near} "
                    "Use the stored form of what the question means; if there is none, keep the query.",
                    Label(f"{column}中没有“{value}”", f"{column} has no value '{value}'"),
                )


def _is_label(query: Query, column: Stored, value: str) -> bool:
    word, codes = value.strip("%"), column.term.codes if column.term else {}
    if not word or number(word.replace("_", "0")) is not None or word in map(str, codes):
        return False
    if column.table.columns[column.name] == "number":
        return True
    labels = {name_key(each) for label in codes.values() for each in label}
    return name_key(word) in labels and not _holds(query, column, exp.Like, value)


def _absent(query: Query, test: Comparison) -> list[str]:
    column = test.column
    if not column or column.is_date:
        return []
    codes = set(map(str, column.term.codes)) if column.term else set()
    # A thing with no rows here is an answer. A key that its master lacks is a mistake.
    homes = sorted(masters(query, column), key=str)
    if column.table.columns[column.name] == "number" and not codes and not homes:
        return []
    operator = exp.Like if test.operator is exp.Like else exp.EQ
    return [
        value
        for value in test.values[:_MOST_SOUGHT]
        if value.strip() and value not in codes and not _is_label(query, column, value)
        if not any(_holds(query, each, operator, value) for each in homes or [column])
    ]


def _holds(query: Query, column: Stored, operator: type[exp.Expr], value: str) -> bool:
    is_number = column.table.columns[column.name] == "number" and number(value) is not None
    literal = exp.Literal.number(value) if is_number else exp.Literal.string(value)
    test = operator(this=exp.column(column.name), expression=literal)
    return query.prober.rows(_from(column, exp.convert(1)).where(test).limit(1)) != []


def _from(column: Stored, selected: exp.Expr) -> exp.Select:
    return exp.select(selected).from_(exp.table_(column.table.id))


def _are_alternatives(one: exp.Expr, other: exp.Expr) -> bool:
    either = one.find_ancestor(exp.Or)
    while either and isinstance(either.parent, exp.Or):
        either = either.parent
    return either is not None and any(each is other for each in either.flatten())


def _codes(column: Stored, value: str) -> str:
    # With no code list, the pack's conditions on the column say what its values mean.
    tests = ((term.sql.partition(" = "), term.label) for term in column.table.terms.values() if term.type == "flag")
    flags = {int(code): label for (name, _, code), label in tests if name == column.name and code.isdigit()}
    codes, key = (column.term.codes if column.term else {}) or flags, name_key(value.strip("%"))
    meant = {code: label for code, label in codes.items() if any(key in name_key(each) for each in label if key)}
    listed = [f"{code!r} = {label('zh')}" for code, label in (meant or codes).items()][:_MOST_LISTED]
    return f" Its codes include {', '.join(listed)}." if listed else ""


def _nearest(evidence: Evidence, query: Query, column: Stored, value: str) -> str:
    word = value.strip("%")
    meanings = evidence.index.look_up("names", [name_key(word)]).get(name_key(word), [])
    for meaning in meanings:
        if (
            meaning.type == "thing"
            and not query.catalog.tables[(kind := query.catalog.kinds[meaning.target]).table].view
        ):
            return f" It names {meaning.name}: {kind.table}.{kind.key} = {meaning.value!r}."
    if number(word) is not None:
        return ""
    pieces = list(dict.fromkeys(word[at : at + 2] for at in range(max(1, len(word) - 1))))[:_MOST_LISTED]
    likes = [exp.Like(this=exp.column(column.name), expression=exp.Literal.string(f"%{each}%")) for each in pieces]
    every = _from(column, exp.column(column.name)).distinct()
    stored = [str(cell) for (cell,) in query.prober.rows(every.where(exp.or_(*likes))) or []]
    if close := get_close_matches(word, [each for each in stored if len(each) < 80], 5, 0.4):
        return f" The closest stored values are {', '.join(map(repr, close))}."
    few = [cell for (cell,) in query.prober.rows(every.limit(_MOST_LISTED + 1)) or [] if cell is not None]
    is_few = 0 < len(few) < _MOST_LISTED and all(len(str(each)) < 40 for each in few)
    return f" Its values are {', '.join(map(repr, few))}." if is_few else ""
