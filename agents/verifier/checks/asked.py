"""Things, thresholds and counts of the question that the SQL leaves out."""

import math
from collections.abc import Iterator

from sqlglot import exp

from caiwen.agents.verifier.checks.evidence import Evidence, literals_of, number
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.answer import Cell
from caiwen.catalog.words import Label, name_key
from caiwen.language.senses import surest
from caiwen.language.tags import Tag, first

_MOST_MEANINGS = 6
_STORED_IN = {"wan_yuan": 1e4, "wan_money": 1e4, "wan_shares": 1e4, "yuan": 1, "money": 1, "shares": 1}
_SCALES = (1, 1e2, 1e3, 1e4, 1e6, 1e8, 1e9)


def missing_thing(evidence: Evidence) -> Iterator[Finding]:
    named = [tag for tag in evidence.tags if tag.has("thing") and surest(tag)]
    for tag in named:
        things = surest(tag)[:_MOST_MEANINGS]
        is_sure = all(each.type == "thing" for each in tag.meanings) and not tag.otherwise
        spellings = {name_key(tag.text)}.union(*(_spellings(evidence, each.target, each.value) for each in things))
        if (
            is_sure
            and not _is_written(spellings, evidence.literals)
            and _can_filter(evidence, [each.target for each in things])
        ):
            yield _left_out(evidence, things[0].target, things[0].value, things[0].name)
    latest = evidence.context.latest(single=True)
    if named or not latest or not evidence.work.memory.turns or not first(evidence.tags, "refer.it", "refer.this"):
        return
    # "It" may have been found by a query, which this one can repeat. Only a thing that was spelt out must be again.
    spellings = _spellings(evidence, latest.kind, latest.keys[0])
    carried = _is_written(spellings, literals_of(evidence.work.memory.turns[-1].sql))
    if (
        carried
        and not _is_written(spellings, evidence.literals)
        and _can_filter(evidence, [latest.kind])
        and not _builds_on_rows(evidence)
    ):
        yield _left_out(evidence, latest.kind, latest.keys[0], latest.names[0] if latest.names else str(latest.keys[0]))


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
                f"{test.column} is stored in {term.unit}, so the question's threshold is {scaled[0]:.12g}, not {test.values[0]}.",
                Label(
                    f"{term.label.zh}的阈值取{test.values[0]}",
                    f"The threshold for {term.label('en')} is taken as {test.values[0]}",
                ),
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


def _is_written(spellings: set[str], literals: list[exp.Literal]) -> bool:
    for literal in literals:
        key = name_key(literal.name.strip("%"))
        is_name = len(key) > 1 and not key.isdigit()
        if key in spellings or (
            is_name and any(key in each or (len(each) > 1 and not each.isdigit() and each in key) for each in spellings)
        ):
            return True
    return False


def _can_filter(evidence: Evidence, kinds: list[str]) -> bool:
    """A word that is also an industry's name may be no more than a word, unless the tables know of industries."""
    if any(not evidence.catalog.tables[evidence.catalog.kinds[kind].table].view for kind in kinds):
        return True
    return any(kind in table.links for query in evidence.queries for table in query.tables for kind in kinds)


def _builds_on_rows(evidence: Evidence) -> bool:
    """Whether it filters on something that the last answer gave, as "that industry" does."""
    answer = name_key(evidence.work.memory.turns[-1].answer)
    texts = (name_key(each.name) for each in evidence.literals if each.is_string and not each.name[:4].isdigit())
    return any(len(text) > 1 and text in answer for text in texts)


def _left_out(evidence: Evidence, kind_id: str, key: Cell, name: str) -> Finding:
    kind = evidence.catalog.kinds[kind_id]
    how = "" if evidence.catalog.tables[kind.table].view else f" ({kind.table}.{kind.key} = {key!r})"
    return Finding(
        "doubt",
        f"The question is about {name}{how}, but the SQL does not filter on it.",
        Label(f"查询未限定为{name}", f"The query is not limited to {name}"),
    )
