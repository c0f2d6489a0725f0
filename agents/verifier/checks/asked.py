"""Things, thresholds and counts of the question that the SQL leaves out."""

import math
from collections.abc import Iterator
from itertools import pairwise

from sqlglot import exp

from caiwen.agents.verifier.checks.evidence import Evidence, literals_of, number
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.keys import masters
from caiwen.agents.verifier.checks.query import Comparison
from caiwen.answer import Cell
from caiwen.catalog.model import Meaning, Term
from caiwen.catalog.words import Label, name_key
from caiwen.language.senses import kinds_named, surest
from caiwen.language.tagger import tag as tagged
from caiwen.language.tags import Tag, first

_INCLUDING = ("含", "包含", "包括", "including")
_MOST_MEANINGS = 6
_STORED_IN = {"wan_yuan": 1e4, "wan_money": 1e4, "wan_shares": 1e4, "yuan": 1, "money": 1, "shares": 1}
_SCALES = (1, 1e2, 1e3, 1e4, 1e6, 1e8, 1e9)


def missing_thing(evidence: Evidence) -> Iterator[Finding]:
    for tag in _names(evidence.tags):
        if not _is_written(evidence, tag, evidence.literals) and _can_filter(evidence, tag):
            yield _left_out(evidence, surest(tag)[0])


def forgotten_thing(evidence: Evidence) -> Iterator[Finding]:
    """A follow-up loses the thing that the last turn's SQL was about, and puts nothing in its place."""
    tags, turns = evidence.tags, evidence.work.memory.turns
    if not turns or first(evidence.work.tags, "thing", "topic", "all", "peers", "same") or evidence.work.done:
        return
    points_back = first(tags, "refer") or _says_the_one(tags)
    seeks_others = first(tags, "count.things") or (
        any(kinds_named(tag, evidence.catalog) for tag in tags if tag.has("kind", "term"))
        and first(tags, "which", "count", "top", "max", "min")
    )
    if (seeks_others and not points_back) or _has_a_subject(evidence):
        return
    earlier = next((names for turn in reversed(turns) if (names := _names(tagged(turn.question, evidence.index)))), [])
    last = literals_of(turns[-1].sql)
    carried = [tag for tag in earlier if _is_written(evidence, tag, last) and _can_filter(evidence, tag)]
    if carried and not any(_is_written(evidence, tag, evidence.literals) for tag in earlier):
        yield _left_out(evidence, surest(carried[0])[0])


def missing_value(evidence: Evidence) -> Iterator[Finding]:
    """The question names a value of a table that the SQL reads, and the SQL never looks at that column."""
    tables = {table.id for query in evidence.queries for table in query.tables}
    read = {each.name.lower() for query in evidence.queries for each in query.tree.find_all(exp.Identifier)}
    included = [tag for word, tag in pairwise(evidence.tags) if word.key in _INCLUDING]
    widened = {each.target for tag in included for each in tag.meanings}  # "including subsidiaries" filters nothing
    for tag in evidence.tags:
        if widened & {each.target for each in tag.meanings}:
            continue
        if not tag.meanings or tag.otherwise or any(each.type != "value" for each in tag.meanings):
            continue
        meant = [(evidence.catalog.term(each.target), each.value) for each in tag.meanings]
        here = [(term, value) for term, value in meant if term.table in tables]
        words = {tag.text, *(word for term, value in meant for word in term.codes.get(value, ()) if word)}
        is_used = any(term.columns & read for term, _ in meant) or _holds(set(map(name_key, words)), evidence.literals)
        if here and not is_used and any(_would_narrow(evidence, term, value) for term, value in here):
            term, value = here[0]
            yield Finding(
                "doubt",
                f"The question says “{tag.text}”, which may be {term.sql} = {value!r} in {term.table}; "
                "the SQL does not test it.",
                Label(f"查询未使用条件“{tag.text}”", f"The query does not apply “{tag.text}”"),
            )


def missing_threshold(evidence: Evidence) -> Iterator[Finding]:
    written = {abs(value) for each in evidence.literals if (value := number(each.name)) is not None}
    for tag in _thresholds(evidence.tags):
        assert tag.number
        value = abs(tag.number.value)
        forms = [value / scale for scale in _SCALES]
        if tag.number.percent:
            forms += [1 + value / 100, 1 - value / 100, 100 + value, 100 - value]
        elif value.is_integer() and value < 100:
            forms += [value - 1, value + 1] + ([value * 12, value * 365] if tag.number.unit == "years" else [])
        if not any(math.isclose(form, each) for form in forms for each in written):
            yield Finding(
                "doubt",
                f"The question's threshold “{tag.text}” is not in the SQL. Apply it, in the column's unit.",
                Label(f"查询未使用条件“{tag.text}”", f"The query does not apply “{tag.text}”"),
            )


def threshold_unit(evidence: Evidence) -> Iterator[Finding]:
    """A threshold of the question, compared with a stored column at another scale than the column's."""
    numbers = [tag.number for tag in _thresholds(evidence.tags) if tag.number and tag.number.value]
    for test in (each for query in evidence.queries for each in query.comparisons):
        term, written = test.column.term if test.column else None, abs(number(test.values[0]) or 0)
        if not term or not term.unit or not written or term.sql.lower() != term.key.lower():
            continue
        percents = {"percent": 1.0, "fraction": 100.0}
        meant = [
            abs(each.value) / size
            for each in numbers
            if (size := (percents if each.percent else _STORED_IN).get(term.unit))
        ]
        scaled = [
            each
            for each in meant
            if any(math.isclose(written * s, each) or math.isclose(written, each * s) for s in _SCALES)
        ]
        if scaled and not any(math.isclose(written, each) for each in meant):
            yield Finding(
                "doubt",
                f"{test.column} is stored in {term.unit}, "
                f"so the question's threshold is {scaled[0]:.12g}, not {test.values[0]}.",
                Label(
                    f"{term.label.zh}的阈值取{test.values[0]}",
                    f"The threshold for {term.label('en')} is taken as {test.values[0]}",
                ),
            )


def _would_narrow(evidence: Evidence, term: Term, value: Cell) -> bool:
    condition = f"({term.sql}) = {exp.convert(value).sql()}"
    return any(
        query.narrows(mention, condition)
        for query in evidence.queries
        for mention in query.mentions
        if mention.table and mention.table.id == term.table
    )


def _thresholds(tags: list[Tag]) -> Iterator[Tag]:
    words = [tag for tag in tags if not tag.has("filler")]
    for at, tag in enumerate(words):
        before, after = words[max(0, at - 1) : at], words[at + 1 : at + 2]
        if tag.number and (first(before, "compare", "between") or first(after, "bound")):
            yield tag


def _spellings(evidence: Evidence, kind_id: str, key: Cell) -> set[str]:
    """Its keys, tickers and names, as its master row holds them."""
    kind = evidence.catalog.kinds.get(kind_id)
    if kind is None or (master := evidence.catalog.tables[kind.table]).view:
        return {name_key(str(key))}
    keys = {table.links[kind.id].master for table in evidence.catalog.tables.values() if kind.id in table.links}
    texts = [name for name, storage in master.columns.items() if storage == "text"]
    columns = map(exp.column, sorted({kind.key, *keys, *texts}))
    rows = evidence.prober.rows(exp.select(*columns).from_(master.id).where(exp.column(kind.key).eq(key))) or []
    return {name_key(str(cell)) for row in [[key], *rows] for cell in row if cell is not None}


def _names(tags: list[Tag]) -> list[Tag]:
    """Those that can only be names. A company's can also be a stored value, such as a holder."""
    named = (tag for tag in tags if tag.has("thing") and not tag.otherwise and surest(tag))
    return [tag for tag in named if all(each.type in ("thing", "value") for each in tag.meanings)]


def _is_written(evidence: Evidence, tag: Tag, literals: list[exp.Literal]) -> bool:
    things = surest(tag)[:_MOST_MEANINGS]
    spellings = {name_key(tag.text)} | {name_key(str(each.value)) for each in tag.meanings}
    return _holds(spellings, literals) or any(
        _holds(_spellings(evidence, each.target, each.value), literals) for each in things
    )


def _holds(spellings: set[str], literals: list[exp.Literal]) -> bool:
    for literal in literals:
        key = name_key(literal.name.strip("%"))
        is_name = len(key) > 1 and not key.isdigit()
        if key in spellings or (
            is_name and any(key in each or (len(each) > 1 and not each.isdigit() and each in key) for each in spellings)
        ):
            return True
    return False


def _can_filter(evidence: Evidence, tag: Tag) -> bool:
    """A word that is also an industry's name may be no more than a word, unless the tables know of industries."""
    kinds = [each.target for each in surest(tag)]
    if any(not evidence.catalog.tables[evidence.catalog.kinds[kind].table].view for kind in kinds):
        return True
    return any(kind in table.links for query in evidence.queries for table in query.tables for kind in kinds)


def _says_the_one(tags: list[Tag]) -> bool:
    """English points back with "the company", unless it goes on to pick one: "the company with the highest…"."""
    picks = first(tags, "max", "min", "top", "compare")
    return any(
        tag.has("kind") and tag.definite and not tag.text.endswith("s") and (not picks or after.text in ("'s", "’s"))
        for tag, after in zip(tags, [*tags[1:], *tags[-1:]], strict=True)
    )


def _has_a_subject(evidence: Evidence) -> bool:
    """Whether the SQL filters on a key, or on something that an earlier answer gave, as "that industry" does."""
    answers = name_key(" ".join(turn.answer for turn in evidence.work.memory.turns))
    for query in evidence.queries:
        for test in query.comparisons:
            if test.column and not test.column.is_date and test.operator in (exp.EQ, exp.In, exp.Like):
                texts = (name_key(each.strip("%")) for each in test.values)
                was_answered = any(len(each) > (4 if each.isdigit() else 1) and each in answers for each in texts)
                if masters(query, test.column) or was_answered or _is_a_name(evidence, test):
                    return True
    return False


def _is_a_name(evidence: Evidence, test: Comparison) -> bool:
    if not test.column or test.column.table.columns[test.column.name] != "text":
        return False
    kinds = {kind.id for kind in evidence.catalog.kinds.values() if kind.table == test.column.table.id}
    names = evidence.index.look_up("names", map(name_key, test.values))
    return any(each.type == "thing" and each.target in kinds for meanings in names.values() for each in meanings)


def _left_out(evidence: Evidence, thing: Meaning) -> Finding:
    kind = evidence.catalog.kinds[thing.target]
    how = "" if evidence.catalog.tables[kind.table].view else f" ({kind.table}.{kind.key} = {thing.value!r})"
    return Finding(
        "doubt",
        f"The question seems to be about {thing.name}{how}, but the SQL does not filter on it.",
        Label(f"查询未限定为{thing.name}", f"The query is not limited to {thing.name}"),
    )
