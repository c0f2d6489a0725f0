"""From words to measures: terms, counts, growth, arithmetic and folds. Each rule serves every term."""

import re
from dataclasses import replace
from functools import reduce
from typing import cast

from caiwen.catalog.model import Kind, Table
from caiwen.language.draft import Draft, Item, anything, is_quantity, role
from caiwen.language.labels import unit_family, unit_of
from caiwen.language.numbers import Number
from caiwen.language.phrases import (
    Arithmetic,
    Condition,
    Dated,
    Equals,
    Flag,
    Folded,
    Growth,
    Has,
    Measure,
    Member,
    Plain,
    Streak,
    Tally,
    Test,
    Unlisted,
    tables_of,
)
from caiwen.language.tags import Tag
from caiwen.language.time.span import year_to
from caiwen.language.trouble import misplaced
from caiwen.query import Function

_RANKS = ("max", "min", "top", "nth")
_FOLDS: dict[str, Function] = {"sum": "sum", "mean": "mean", "median": "median"}
_LIGHT = role("ask", "be", "with", "each", "sum", "ever", "comma", "whether", "not")


def read_terms(draft: Draft) -> None:
    for at, tag in draft.tags("term", "noun"):
        if (
            tag.has("noun")
            and (head := draft.tag_at(at + 1, "noun"))
            and draft.catalog.tables[head.chosen[0].target].shape == "event"
        ):
            draft.drop(tag)  # in "shareholder transfers", the first noun only describes the second
        elif tag.has("noun"):
            draft.swap(tag, Has(draft.catalog.tables[tag.chosen[0].target], tag.text))
        elif (term := draft.term(tag)).version:
            draft.frame.versions.append(term)
            draft.drop(tag)
        else:
            item: Item = Flag(term) if term.type == "flag" else Plain(term)
            repeats = item in draft.items and not draft.has("time", "max", "min", "mean")
            draft.drop(tag) if repeats else draft.swap(tag, item)
    for price in draft.measures():  # in 收盘上涨, the price only says what rose
        flag = draft.scan(
            draft.find(price) or 0, 1, lambda item: isinstance(item, Flag), role("whether", "be", "not", "ever")
        )
        if (
            isinstance(price, Plain)
            and isinstance(flag, Flag)
            and flag.term.table
            and _is_price(draft, price)
            and draft.catalog.tables[flag.term.table].shape == "daily"
            and not draft.has("and")
        ):
            draft.drop(price)
    for at, tag in draft.tags("value"):
        term, values = draft.term(tag), tuple(each.value for each in tag.chosen)
        about = draft.near(
            at, lambda item: isinstance(item, Plain), role("be", "not", "whether", "compare.=", "with"), -1
        )
        if isinstance(about, Plain) and about.term.searchable and about.term is not term:
            term, values = about.term, (tag.text,)
        named = [item for item in draft.items if isinstance(item, Plain) and item.term is term]
        draft.swap(tag, Equals(term, values, term.listed or term.searchable))
        draft.drop(*(named if not draft.has("which", "each") or about in named else ()))


def read_units(draft: Draft) -> None:
    """ "How many shares were issued" names no measure, but its unit picks one of the table's."""
    for at, tag in draft.tags("ask.money", "ask.shares", "ask.units"):
        if tag.has("ask.units") and any(
            isinstance(each, Has) and each.table.shape == "event" for each in draft.items[at + 1 : at + 2]
        ):
            continue  # 几份合同 counts them
        units = {"money": ("yuan", "money", "wan_yuan"), "shares": ("shares", "wan_shares"), "units": ("units",)}[
            tag.detail
        ]
        if any(
            isinstance(each, Plain)
            and each.term.type == "number"
            and not _is_operand(draft, each)
            or not isinstance(each, Plain)
            for each in draft.measures()
        ):
            continue
        records = draft.context.records
        tables = [each for each in draft.tables() if each.shape != "profile"] or (
            [draft.catalog.tables[records.table]] if records else []
        )
        terms = [
            term
            for table in tables[:1]
            for term in (table.amount, *table.show, *table.terms.values())
            if term and term.packed
        ]
        if term := next((each for each in terms if each.unit in units and each.over == "sum"), None):
            draft.swap(tag, Plain(term))
        elif tables:
            raise misplaced(tag.text)


def read_streaks(draft: Draft) -> None:
    for at, tag in draft.tags("streak"):
        held = draft.near(at, lambda item: isinstance(item, Flag | Plain), anything)
        longest = next((each for _, each in draft.tags("max")), None)
        if (
            isinstance(held, Flag | Plain)
            and longest
            and draft.catalog.tables[held.term.table or draft.frame.kind.table].shape == "daily"
        ):
            draft.swap(held, Streak(held if isinstance(held, Flag) else Test(held, ">", Number(0))))
            draft.drop(tag, longest, *draft.take("count.days", "unit.day"))
    for at, tag in draft.tags("drawdown"):
        price = draft.near(at, is_quantity, anything) or daily_term(draft, "last", "money", "yuan")
        if isinstance(price, Measure):
            draft.drop(price)
            draft.swap(tag, Folded("drawdown", price, over_time=True))
            draft.take("arithmetic.share")


def daily_term(draft: Draft, over: str, *units: str) -> Plain | None:
    """The kind's price, or its return: the first such term that its best table of days shows."""
    tables = [
        each for each in draft.catalog.tables.values() if each.shape == "daily" and draft.frame.kind.id in each.links
    ]
    terms = [term for table in sorted(tables, key=lambda each: -each.priority) for term in table.show]
    return next((Plain(term) for term in terms if term.over == over and term.unit in units), None)


def read_counts(draft: Draft) -> None:
    for at, tag in draft.tags("ask"):  # 多少 counts whatever noun it stands right before
        following = draft.items[at + 1 : at + 2]
        if tag.key.endswith(("多少", "几", "份")) and any(
            isinstance(each, Has | Flag) or role("kind", "unit.day")(each) for each in following
        ):
            draft.swap(tag, replace(tag, role="count", detail=""))
    for at, tag in draft.tags("count"):
        if not tag.detail and (days := draft.near(at, role("unit.day"), anything)) and not draft.has("max", "min"):
            draft.swap(tag, tag := replace(tag, detail="days"))
            draft.drop(days)
            at = draft.items.index(tag)
        _count(draft, at, tag, _counted(draft, at, tag))
    for at, tag in draft.tags("kind"):  # 股票最多的行业
        other = draft.catalog.kinds[tag.chosen[0].target]
        if other is not draft.frame.kind and draft.near(at, role(*_RANKS), _LIGHT):
            draft.swap(tag, _related_tally(draft, other, tag))


def _counted(draft: Draft, at: int, tag: Tag) -> Item | None:
    def noun(item: Item) -> bool:
        if role("kind")(item):
            return not tag.has("count.times", "count.days", "count.people")
        if isinstance(item, Has):
            several = item.table.shape in ("event", "list", "spell") or not item.table.links
            return several and not tag.has("count.days") or (several and not item.table.links)
        groups = (
            draft.tag_at((draft.find(item) or 0) - 1, "which", "each")
            and isinstance(item, Plain)
            and item.term.type == "text"
        )
        return isinstance(item, Plain) and not groups and not _is_operand(draft, item)

    def event(item: Item) -> bool:
        tables = [draft.catalog.tables[name] for name in tables_of(item)] if isinstance(item, Flag | Equals) else []
        shapes = ("daily", "event", "list", "spell") if tag.has("count.times", "count.days") else ("event", "list")
        return any(table.shape in shapes for table in tables)

    def adjective(item: Item) -> bool:
        return _LIGHT(item) or role("time")(item) or (isinstance(item, Condition) and not isinstance(item, Has))

    step = 1 if tag.text.isascii() or tag.key.startswith(("多少", "几")) else -1
    beside = draft.scan(at, step, noun, adjective)
    if tag.has("count.times", "count.days"):
        return (
            beside
            or draft.near(at, event, adjective, step)
            or draft.near(at, noun, anything, -1)
            or draft.near(at, event, anything, -1)
        )
    kinds = draft.near(at, role("kind"), anything, -1) if tag.has("count.things") else None
    return beside or kinds or draft.near(at, noun, anything, -1) or draft.near(at, event, anything, -1)


def _is_operand(draft: Draft, item: Item) -> bool:
    at = draft.find(item) or 0
    return bool(
        draft.scan(at, 1, role("compare", "number", "between", "sign", "than", "more", *_RANKS), role("not", "be"))
        or draft.tag_at(at - 1, "compare")
    )


def _count(draft: Draft, at: int, tag: Tag, counted: Item | None) -> None:
    frame = draft.frame
    if isinstance(counted, Tag):
        kind = draft.catalog.kinds[counted.chosen[0].target]
        if kind is not frame.kind:
            draft.swap(tag, _related_tally(draft, kind, counted))
            draft.drop(counted)
            return
    elif isinstance(counted, Plain) and counted.term.type == "number" and not _counts_rows(tag, counted):
        draft.drop(tag)  # "how many staff" asks for the term
        return
    elif isinstance(counted, Plain) and counted.term.type == "text" and not tag.has("count.times"):
        draft.swap(tag, Tally(draft.catalog.tables[counted.term.table], counted.term))
        draft.drop(counted)
        return
    elif isinstance(counted, Has | Flag | Equals) and not tag.has("count.kinds"):
        table = draft.catalog.tables[tables_of(counted)[0]]
        if (
            table.headcount
            and not any(isinstance(each, Flag | Equals | Test) for each in draft.items)
            and not frame.records
            and not re.search(r"前|大|top|ten|10", getattr(counted, "word", ""))
        ):
            draft.swap(counted, Plain(draft.catalog.term(table.headcount)))
            draft.drop(tag)
            return
        if tag.has("count.people") and not table.name:
            raise misplaced(tag.text)
        by_name = table.name if table.name and tag.has("count.people", "count.things") else None
        draft.swap(tag, Tally(table, by_name, word=tag.detail))
        return
    if frame.records and counted is None and not tag.has("count.kinds"):
        table = draft.catalog.tables[frame.records.table]
        if table.name or not tag.has("count.things", "count.people"):
            draft.swap(tag, Tally(table, word=tag.detail))
            return
    if tag.has("count.kinds", "count.people") and not isinstance(counted, Tag):
        raise misplaced(tag.text)
    draft.swap(tag, replace(tag, role="headcount"))


def _counts_rows(tag: Tag, plain: Plain) -> bool:
    """Whether the count is of days, times or things, which the term is not measured in."""
    units = {"count.days": "days", "count.times": "times"}
    return any(tag.has(name) and plain.term.unit != unit for name, unit in units.items())


def _related_tally(draft: Draft, kind: Kind, noun: Tag) -> Tally:
    if (bridge := draft.catalog.bridge(kind.id, draft.frame.kind.id)) is None:
        raise misplaced(noun.text)
    return Tally(bridge, of=kind)


def read_entries(draft: Draft) -> None:
    """The lines that joined a list, or left it, between two reports."""
    frame = draft.frame
    table = next((each for each in draft.tables() if each.shape == "list" and each.name), None)
    changes = ("change.up", "change.down") if frame.base and not any(map(is_quantity, draft.measures())) else ()
    words = [tag for _, tag in draft.tags("entry", *changes)]
    now = frame.span or draft.context.period
    if not words or not table or not now:
        return
    earlier = [end for end in table.periods if end < now.end]
    if not frame.base and not earlier:
        raise misplaced(words[0].text)
    before = frame.base or (
        now.year_before() if now.grain == "year" and not now.point and not now.report else year_to(earlier[-1])
    )
    left = words[0].has("entry.out", "change.down")
    frame.span, frame.base, frame.stated = before if left else now, None, True
    draft.swap(words[0], Unlisted(table, now if left else before))
    draft.take("than")


def read_rates(draft: Draft) -> None:
    """ "For each employee" divides by the headcount."""
    for at, tag in draft.tags("each"):
        heads = next(iter(draft.items[at + 1 : at + 2]), None)
        if (
            not tag.key.startswith(("每", "each", "every"))
            or not isinstance(heads, Plain)
            or heads.term.unit not in ("people", "accounts")
        ):
            continue
        amount = draft.near(at + 1, lambda item: is_quantity(item) and item is not heads, anything)
        if not isinstance(amount, Measure):
            raise misplaced(tag.text)
        draft.swap(amount, Arithmetic("per", amount, heads))
        draft.drop(tag, heads, *draft.take("mean"), *(each for each in draft.measures() if each == amount))


def read_growth(draft: Draft) -> None:
    frame = draft.frame
    for at, tag in draft.tags("quarterly", "trailing"):
        for plain in _coordinated(draft, draft.near(at, lambda item: isinstance(item, Plain), anything)):
            if isinstance(plain, Plain):
                draft.swap(plain, replace(plain, basis="quarterly" if tag.has("quarterly") else "trailing"))
                draft.drop(tag)
    words = [tag for _, tag in draft.tags("growth", "change")]
    words += [tag for _, tag in draft.tags("arithmetic.difference", "arithmetic.higher", "more")] if frame.base else []
    if not words and not frame.base:
        return
    at = draft.items.index(words[0]) if words else 0
    listed = (
        words
        and words[0].has("change")
        and not frame.base
        and any(
            draft.tag_at(at + side, "and") and any(map(is_quantity, draft.items[max(0, at + 2 * side) :][:1]))
            for side in (-1, 1)
        )
    )
    alone = (
        listed
        and not any(is_quantity(each) for each in draft.items[max(0, at - 1) : at + 2])
        and any(table.shape == "daily" for table in draft.tables())
    )
    inner = None if alone else draft.near(at, is_quantity, anything, -1)
    priced = inner is None or _is_price(draft, inner)
    if (
        words
        and priced
        and not frame.base
        and not draft.has("growth")
        and (inner or alone or all(table.shape == "daily" for table in draft.tables()))
    ):
        if change := daily_term(draft, "return", "percent"):  # a change in the price is its return
            change = replace(change, window=inner.window) if isinstance(inner, Plain) else change
            falls = any(each.has("change.down") for each in words) and draft.has("compare", "bound", *_RANKS)
            draft.swap(words[0], Arithmetic("negative", change, change) if falls else change)
            draft.drop(inner, *words, *draft.take("arithmetic.share"))
            return
    if (inner := inner or (None if any(each.name for each in draft.tables()) else _amount(draft))) is None:
        return
    compound = any(each.has("growth.compound") for each in words)
    base = frame.base or next(
        ("year" if each.has("growth.year") else "period" for each in words if each.has("growth") and not compound), ""
    )
    amount = any(each.text.endswith(("量", "额", "值")) for each in words)
    rate = not amount and not (
        words and all(each.has("change") and not each.detail for each in words) and draft.has("max", "min")
    )
    for each in _coordinated(draft, inner):
        if isinstance(each, Measure) and (each is inner or not _is_operand(draft, each)):
            grown = Growth(each, base, rate, compound)  # type: ignore[arg-type]
            draft.swap(each, _directed(draft, grown, words))
    draft.drop(*words, *draft.take("than"), *(draft.take("arithmetic.share") if rate else ()))


def _is_price(draft: Draft, item: Item) -> bool:
    price = daily_term(draft, "last", "money", "yuan")
    return isinstance(item, Plain) and price is not None and item.term.label == price.term.label


def _directed(draft: Draft, growth: Growth, words: list[Tag]) -> Item:
    """ "Grew" with no amount is a condition, where the clause chooses or asks whether."""
    direction = next(
        (each for each in words if each.has("change.up", "change.down", "more") or each.key.endswith(("增长", "增加"))),
        None,
    )
    filters = (draft.has("whether", "which", "headcount", "kind") or bool(draft.frame.every)) and not draft.has(
        "compare", "bound", "between", *_RANKS
    )
    falls = direction is not None and direction.has("change.down", "more.<")
    if direction and filters:
        return Test(growth, "<" if falls else ">", Number(0))
    if falls and draft.has("compare", "bound", *_RANKS):
        return Arithmetic("negative", growth, growth)
    return growth


def read_arithmetic(draft: Draft) -> None:
    words = [tag for _, tag in draft.tags("arithmetic")]
    if (
        not words
        and draft.has("than")
        and draft.has("more")
        and draft.has("ask")
        and not draft.has("which", "headcount")
    ):
        words = [replace(tag, role="arithmetic", detail="difference") for tag in draft.take("more")]
    if not words:
        return
    operation = next((each.detail for each in words if each.detail not in ("share", "part")), "share")
    in_percent = any(each.has("arithmetic.share") for each in words) and (
        operation == "difference" or draft.has("more")
    )
    if in_percent and not any(unit_of(each) in ("percent", "fraction") for each in draft.measures()):
        operation = "gap"
    elif in_percent:
        operation = "difference"
    operands = [item for item in draft.items if is_quantity(item) and isinstance(item, Measure)]
    at = draft.find(words[0]) or 0
    asks_percent = operation == "share" and all(each.key.startswith(("百分", "几", "percent", "%")) for each in words)
    if (
        asks_percent
        and len(operands) == 1
        and unit_of(operands[0]) == "percent"
        and not draft.has("compare", "bound", "sign")
    ):
        draft.drop(*words)
        return
    if operation == "share" and not _shares_a_measure(draft, at, operands):
        return
    if len(operands) == 1 and operation == "share" and unit_of(operands[0]) in ("percent", "fraction"):
        draft.drop(*words)  # it is a share already
        return
    if len(operands) == 1 and operation == "share":
        operands += [_whole(draft, operands[0], words[0])]
    if len(operands) < 2:
        return
    parts, whole = _operands(draft, at, operands, operation)
    for part in parts:
        if operation != "ratio" and unit_family(unit_of(part)) != unit_family(unit_of(whole)):
            raise misplaced(words[0].text)
        draft.swap(part, Arithmetic(operation, part, whole))
    draft.drop(whole, *words, *draft.take("than", "points"), *(draft.take("among") if operation == "share" else ()))
    draft.take("more", "between")


def _shares_a_measure(draft: Draft, at: int, operands: list[Measure]) -> bool:
    """Otherwise it is the share of a set that meets a condition."""
    free = [each for each in operands if not _is_operand(draft, each)]
    return (
        bool(draft.near(at, is_quantity, lambda item: _LIGHT(item) or isinstance(item, Member), -1) and free)
        or len(free) > 1
    )


def _operands(draft: Draft, at: int, operands: list[Measure], operation: str) -> tuple[list[Measure], Measure]:
    compared_first = (
        draft.has("than")
        and draft.tag_at((draft.find(operands[0]) or 0) + 1, "than")
        and draft.tag_at((draft.find(operands[0]) or 0) - 1, "and")
    )
    whole_first = (
        at < (draft.find(operands[0]) or 0)
        and operation == "share"
        and (draft.has("arithmetic.part") or draft.tag_at((draft.find(operands[0]) or 0) + 1, "be"))
    )
    among_first = operation == "share" and draft.tag_at((draft.find(operands[0]) or 0) + 1, "among")
    if compared_first or whole_first or among_first:
        return operands[1:], operands[0]
    wholes = _coordinated(draft, operands[-1]) if operation == "share" else []
    if draft.language == "en" and len(operands) > 2 and 1 < len(wholes) < len(operands):
        raise misplaced(operation)
    if len(wholes) == len(operands) and len(operands) > 1:  # "the shares of A and B" are each of their own whole
        return operands, _whole(draft, operands[0], Tag("占比", ""))
    whole = (
        next((each for each in operands if (draft.find(each) or 0) > at), operands[-1])
        if draft.language == "zh"
        else operands[-1]
    )
    before = operands[: [id(each) for each in operands].index(id(whole))]
    if not before:
        return [whole], operands[1]
    return [each for each in _coordinated(draft, before[-1]) if isinstance(each, Measure) and each is not whole], whole


def _whole(draft: Draft, part: Measure, word: Tag) -> Measure:
    table = draft.catalog.tables.get(part.term.table) if isinstance(part, Plain) else None
    if not table or not table.amount or not isinstance(part, Plain) or table.amount is part.term:
        raise misplaced(word.text)
    if table.amount.unit != part.term.unit:
        raise misplaced(word.text)
    return replace(part, term=table.amount)


def read_folds(draft: Draft) -> None:
    for at, tag in draft.tags("sum", "mean", "median", "spread"):
        beside = draft.near(at, is_quantity, lambda item: _LIGHT(item) or isinstance(item, Condition))
        inner = beside or draft.near(at, is_quantity, anything)
        if (
            tag.has("sum")
            and (draft.has("headcount") or isinstance(inner, Tally))
            and not (beside and not isinstance(beside, Tally) and not _is_operand(draft, beside))
        ):
            draft.drop(tag)
            continue
        if tag.has("sum") and _added_up(draft, tag, inner):
            continue
        if tag.has("sum") and isinstance(inner, Arithmetic) and not draft.has("kind", "refer"):
            draft.drop(tag)
            continue
        if inner is None and (inner := _amount(draft)) is None:
            draft.drop(tag if tag.has("sum") else None)
            continue
        for each in (
            [inner] if tag.has("sum") or len(list(draft.tags("mean", "median"))) > 1 else _coordinated(draft, inner)
        ):
            if isinstance(each, Measure) and not (tag.has("sum") and isinstance(each, Folded)):
                function = _FOLDS.get(tag.role, "spread")
                draft.swap(each, Folded(function, each, over_time=tag.has("mean.daily")))
        draft.drop(tag)


def _added_up(draft: Draft, word: Tag, inner: Item | None) -> bool:
    """ "A and B together" is their sum. A word that is only the start of the first one's name is not."""
    parts = [each for each in _coordinated(draft, inner) if isinstance(each, Plain)]
    leads = (
        parts
        and draft.items.index(word) < (draft.find(parts[0]) or 0)
        and word.key in ("total", "总", "累计", "cumulative")
    )
    if len(parts) < 2 or leads or draft.has("each", "kind", "refer") or len({unit_of(each) for each in parts}) > 1:
        return False
    draft.swap(
        parts[0], reduce(lambda left, right: Arithmetic("total", left, right), parts[1:], cast(Measure, parts[0]))
    )
    draft.drop(word, *parts[1:])
    return True


def _amount(draft: Draft) -> Measure | None:
    """The rows' own amount, added to the clause, for "in total" or "grew" with no measure named."""
    table = amount_table(draft)
    if table is None or table.amount is None:
        return None
    draft.items.append(plain := Plain(table.amount))
    return plain


def amount_table(draft: Draft) -> Table | None:
    spoken = [item for item in draft.items if isinstance(item, Has | Flag | Equals | Dated | Plain)]
    tables = [draft.catalog.tables[name] for item in spoken for name in tables_of(item)]
    records = draft.frame.records or (None if tables else draft.context.records)
    tables += [draft.catalog.tables[records.table]] if records else []
    return next((table for table in tables if table.amount), None)


def _coordinated(draft: Draft, item: Item | None) -> list[Item]:
    """The measure with those joined to it by "and"."""
    if item is None or (at := draft.find(item)) is None:
        return []
    low = high = at
    while draft.tag_at(low - 1, "and", "comma") and low >= 2 and is_quantity(draft.items[low - 2]):
        low -= 2
    while draft.tag_at(high + 1, "and", "comma") and any(map(is_quantity, draft.items[high + 2 : high + 3])):
        high += 2
    return draft.items[low : high + 1 : 2]
