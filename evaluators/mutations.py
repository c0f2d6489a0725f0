"""Ways to break a sound query. Each edits the statements of one reading in place, and says whether it could."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from sqlglot import exp

from caiwen.agents.verifier.checks.dates import days_of
from caiwen.agents.verifier.checks.evidence import Evidence, number
from caiwen.agents.verifier.checks.query import Comparison, Query
from caiwen.catalog.terms import columns_in
from caiwen.sql.binding import binding_of
from caiwen.sql.guard import parse

Edit = Callable[[], object]
Mutation = Callable[[Evidence], Iterator[Edit]]
"""Yields an edit for each place where the break can be made."""


def wrong_key(step: Evidence) -> Iterator[Edit]:
    """One of a master's keys is joined where another should be."""
    for query in step.queries:
        for mention in query.mentions:
            kinds = [
                kind.id for kind in query.catalog.kinds.values() if mention.table and kind.table == mention.table.id
            ]
            keys = {
                table.links[kind].master
                for table in query.catalog.tables.values()
                for kind in kinds
                if kind in table.links
            }
            for name, place in query.uses(mention) if len(keys) == 2 else ():
                if name not in map(str.lower, keys):
                    continue
                [other] = [key for key in keys if key.lower() != name]
                join, near = place.parent, [each for each in query.mentions if each.select is mention.select]
                if isinstance(join, exp.Join) and len(near) == 2 and len(join.args["using"]) == 1:
                    partner = next(each for each in near if each is not mention)
                    on = exp.column(place.name, partner.source.alias).eq(exp.column(other, mention.source.alias))
                    yield _together(_setting(join, "using", None), _setting(join, "on", on))
                elif isinstance(place, exp.Column) and place.find_ancestor(exp.EQ, exp.In):
                    yield _setting(place, "this", exp.to_identifier(other))


def dropped_default(step: Evidence) -> Iterator[Edit]:
    for _, test in _tests(step):
        if test.column and any(test.column.name.lower() in columns_in(each.sql) for each in test.column.table.defaults):
            yield _dropping([test])


def multiplying_join(step: Evidence) -> Iterator[Edit]:
    """A table with several rows a thing is joined under a total."""
    for query in step.queries:
        for total in query.tree.find_all(exp.Sum, exp.Avg, exp.Count):
            for mention in query.mentions:
                if mention.select is not total.parent_select or not mention.table:
                    continue
                for kind, link in list(mention.table.links.items())[:1]:
                    spells = (each for each in query.catalog.tables.values() if each.shape == "spell" and not each.view)
                    for other in spells:
                        if (
                            kind in other.links
                            and other.links[kind].master == link.master
                            and other is not mention.table
                        ):
                            on = f"extra.k = {mention.source.alias}.{link.columns[0]}"
                            extra = f"SELECT {other.links[kind].columns[0]} AS k FROM {other.id}"
                            joined = f"SELECT 1 FROM t JOIN ({extra}) extra ON {on}"
                            yield _appending(mention.select, "joins", parse(joined).args["joins"][0])


def clock_equality(step: Evidence) -> Iterator[Edit]:
    """A day is compared as midnight. The guard itself mends equality with a bare date."""
    for _, test in _tests(step):
        days = days_of(test.values[0])
        column = next(test.subject.find_all(exp.Column), None)
        if column and days and days[0] == days[1] and test.operator in (exp.EQ, exp.Like):
            yield _replacing(test.node, column.copy().eq(f"{days[0]} 00:00:00"))


def label_for_code(step: Evidence) -> Iterator[Edit]:
    for _, test in _tests(step):
        codes = test.column.term.codes if test.column and test.column.term else {}
        label = next((label for code, label in codes.items() if str(code) == test.values[0]), None)
        if label and test.operator in (exp.EQ, exp.In):
            yield _replacing(test.node, test.subject.copy().eq(label("zh")))


def misspelt_literal(step: Evidence) -> Iterator[Edit]:
    for _, test in _tests(step):
        value = test.values[0]
        if test.column and not test.column.is_date and test.operator is exp.EQ and number(value) is None:
            yield _replacing(test.node, test.subject.copy().eq(value[:-1] if len(value) > 3 else f"{value}类"))


def summed_level(step: Evidence) -> Iterator[Edit]:
    """A balance, price or year-to-date figure at one date becomes its sum over the year."""
    for query, test in _tests(step):
        days, select = days_of(test.values[0]), test.node.parent_select
        if not test.column or test.column.name != test.column.table.time or not days or select is not query.tree:
            continue
        columns = [each for item in query.tree.expressions for each in item.find_all(exp.Column)]
        terms = [stored.term if (stored := query.stored(each)) else None for each in columns]
        are_levels = all(term and term.table == test.column.table.id and term.over in ("last", "ytd") for term in terms)
        if columns and are_levels and test.operator in (exp.EQ, exp.Like) and not query.tree.find(exp.AggFunc):
            year = exp.Like(this=test.subject.copy(), expression=exp.convert(f"{test.values[0][:4]}%"))
            yield _together(
                _replacing(test.node, year), *(_replacing(each, exp.Sum(this=each.copy())) for each in columns)
            )


def nulls_first(step: Evidence) -> Iterator[Edit]:
    """A ranking loses its guard against NULL, or is told to put NULL first as some engines do."""
    for query in step.queries:
        for select in query.tree.find_all(exp.Select):
            if select.args.get("limit") and (order := select.args.get("order")):

                def edit(select: exp.Select = select, key: exp.Expr = order.expressions[0]) -> None:
                    key.set("nulls_first", True)
                    for guard in list(select.find_all(exp.Is)):
                        if guard.this == key.this:
                            (guard.parent if isinstance(guard.parent, exp.Not) else guard).replace(exp.true())

                yield edit


def dropped_thing(step: Evidence) -> Iterator[Edit]:
    """Whether the question names it or points back at it."""
    masters = {kind.table for kind in step.catalog.kinds.values()}
    tests = [test for _, test in _tests(step) if test.column and test.column.table.id in masters]
    for value in dict.fromkeys(test.values[0] for test in tests if test.operator is exp.EQ):
        meanings = step.index.look_up("names", [value.lower()]).get(value.lower(), [])
        if any(each.type == "thing" for each in meanings):
            yield _dropping([test for test in tests if value in test.values])


def dropped_period(step: Evidence) -> Iterator[Edit]:
    tests = [
        test for _, test in _tests(step) if days_of(test.values[0]) and not (test.column and not test.column.is_date)
    ]
    if tests and any(tag.time for tag in step.tags):
        yield _dropping(tests)


def moved_period(step: Evidence) -> Iterator[Edit]:
    """Every date is a year early."""
    yield from _moving(step, 1)


def uncovered_period(step: Evidence) -> Iterator[Edit]:
    yield from _moving(step, 15)


def dropped_threshold(step: Evidence) -> Iterator[Edit]:
    spoken = {tag.number.value / scale for tag in step.tags if tag.number for scale in (1, 100, 1e4, 1e8)}
    tests = [test for _, test in _tests(step) if test.operator in (exp.GT, exp.GTE, exp.LT, exp.LTE)]
    for value in dict.fromkeys(test.values[0] for test in tests if number(test.values[0]) in spoken):
        yield _dropping([test for test in tests if test.values[0] == value])


def emptied(step: Evidence) -> Iterator[Edit]:
    """A filter that nobody asked for leaves no rows."""
    for query in step.queries:
        for mention in query.mentions:
            if mention.table and mention.select is query.tree and len(step.queries) == 1:
                for term in mention.table.terms.values():
                    if term.unit and term.key in mention.table.columns and term.over in ("last", "sum"):
                        test = exp.column(term.key, mention.source.alias) < exp.convert(-37)
                        yield partial(mention.select.where, test, copy=False)


def all_null(step: Evidence) -> Iterator[Edit]:
    """A column that the database leaves empty is read instead."""
    for query in step.queries:
        for mention in query.mentions:
            read = [each for item in query.tree.expressions for each in item.find_all(exp.Column)]
            if (
                mention.table
                and len(read) == 1
                and (binding := binding_of(read[0]))
                and binding.source is mention.source
            ):
                names = list(mention.table.columns)
                sample = query.prober.rows(parse(f"SELECT * FROM {mention.table.id} LIMIT 200")) or []
                for name, cells in zip(names, zip(*sample, strict=True), strict=False):
                    if all(cell is None for cell in cells) and read[0].parent in (query.tree, *query.tree.expressions):
                        yield _replacing(read[0], exp.column(name, mention.source.alias))


def cut(step: Evidence) -> Iterator[Edit]:
    for query in step.queries:
        if len(query.result.rows) > 2:
            yield _setting(query.tree, "limit", exp.Limit(expression=exp.convert(len(query.result.rows) // 2)))


def from_memory(step: Evidence) -> Iterator[Edit]:
    """A selected value is replaced by a constant that is nearly right."""
    for query in step.queries:
        if isinstance(query.tree, exp.Select) and len(query.result.rows) == 1 and not query.tree.is_star:
            for item, cell in zip(query.tree.expressions, query.result.rows[0], strict=True):
                if isinstance(cell, str) or (cell and cell > 1):
                    made_up = round(cell * 1.07 + 1, 2) if not isinstance(cell, str) else _altered(cell)
                    yield _replacing(item.unalias(), exp.convert(made_up))


MUTATIONS: tuple[Mutation, ...] = (
    *(wrong_key, dropped_default, multiplying_join, clock_equality, label_for_code, misspelt_literal, summed_level),
    *(nulls_first, dropped_thing, dropped_period, moved_period, uncovered_period, dropped_threshold),
    *(emptied, all_null, cut, from_memory),
)


def apply(mutation: Mutation, step: Evidence, random: Random) -> bool:
    edits = list(mutation(step))
    if edits:
        random.choice(edits)()
    return bool(edits)


def _tests(step: Evidence) -> list[tuple[Query, Comparison]]:
    return [(query, test) for query in step.queries for test in query.comparisons]


def _moving(step: Evidence, years: int) -> Iterator[Edit]:
    dates = [each for each in step.literals if each.is_string and days_of(each.name)]
    if dates and (step.times or years > 1):
        yield _together(*(_setting(each, "this", f"{int(each.name[:4]) - years}{each.name[4:]}") for each in dates))


def _altered(text: str) -> str:
    return (
        re.sub(r"\d", lambda digit: str((int(digit[0]) + 1) % 10), text, count=4)
        if text[:1].isdigit()
        else f"新{text[1:]}"
    )


def _together(*edits: Edit) -> Edit:
    return lambda: [edit() for edit in edits]


def _dropping(tests: list[Comparison]) -> Edit:
    return lambda: [test.node.replace(exp.true()) for test in tests]


def _replacing(node: exp.Expr, other: exp.Expr) -> Edit:
    return lambda: node.replace(other)


def _setting(node: exp.Expr, key: str, value: exp.Expr | str | None) -> Edit:
    return lambda: node.set(key, value)


def _appending(node: exp.Expr, key: str, value: exp.Expr) -> Edit:
    return lambda: node.append(key, value)
