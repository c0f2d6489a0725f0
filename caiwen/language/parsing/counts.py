""" "How many": of rows, of things or of the values of a term."""

import re
from dataclasses import replace

from caiwen.catalog.model import Kind
from caiwen.language.numbers import Number
from caiwen.language.parsing.draft import Draft, Item, anything, role
from caiwen.language.parsing.nearby import LIGHT, RANKS, is_operand
from caiwen.language.phrases import Condition, Equals, Flag, Has, Member, Plain, Tally, Test, tables_of, terms_of
from caiwen.language.tags import Tag
from caiwen.language.trouble import misplaced


def read_counts(draft: Draft) -> None:
    for at, tag in draft.tags("count"):  # 次数为多少次 counts once
        again = draft.scan(at, 1, role("count"), role("be", "with", "sum"))
        if isinstance(again, Tag) and tag.detail and again.detail == tag.detail:
            draft.drop(again)
    _count_by_threshold(draft)
    for at, tag in draft.tags("ask"):  # 多少 counts whatever noun it stands right before
        following = draft.items[at + 1 : at + 2]
        if tag.key.endswith(("多少", "几", "份")) and any(
            isinstance(each, Has | Flag) or role("kind", "unit.day")(each) for each in following
        ):
            draft.swap(tag, replace(tag, role="count", detail=""))
    for at, tag in draft.tags("count"):  # "how many months is the longest term" asks for the term
        units = {term.unit for each in draft.measures() for term in terms_of(each)}
        length = draft.tag_at(at + 1, "unit.month", "unit.year")
        ranked_heads = tag.has("count.people") and "people" in units and draft.has(*RANKS)
        if ranked_heads or (length and f"{length.detail}s" in units):
            draft.drop(tag, length)
    for at, tag in draft.tags("count"):
        if not tag.detail and (days := draft.near(at, role("unit.day"), anything)) and not draft.has("max", "min"):
            draft.swap(tag, tag := replace(tag, detail="days"))
            draft.drop(days)
            at = draft.items.index(tag)
        _count(draft, at, tag, _counted(draft, at, tag))
    for at, tag in draft.tags("kind"):  # 股票最多的行业
        other = draft.catalog.kinds[tag.chosen[0].target]
        if other is not draft.frame.kind and draft.near(at, role(*RANKS), LIGHT):
            draft.swap(tag, _related_tally(draft, other, tag))


def _count_by_threshold(draft: Draft) -> None:
    """In 涨停超过3次, "more than 3 limit-ups" and "limit-up at least twice", days are counted with no word for it."""

    def daily(item: Item | None) -> bool:
        return isinstance(item, Flag) and draft.catalog.tables[item.term.table].shape == "daily"

    for at, tag in draft.tags("few", "number"):
        start = at - 1 if draft.tag_at(at - 1, "compare") else at
        if start == at and not draft.tag_at(at + 1, "bound"):
            continue
        unit = draft.tag_at(at + 1, "when") if tag.has("few") else None  # "1 time"
        days = None
        if unit or re.search(r"(次|times|once|twice)$", tag.text):
            days = draft.scan(start, -1, daily, role("ever", "be", "with", "time"))
        if days is None and tag.has("few"):
            days = draft.scan(at, 1, daily, role("bound"))
        if isinstance(days, Flag) and not (start and draft.tag_at(start - 1, "count")):
            number = Number(tag.number.value if tag.number else tag.count)
            draft.items[at] = Tag(f"{number.value:g}", "number", number=number)
            draft.items.insert(start, Tally(draft.catalog.tables[days.term.table], word="times"))
            draft.drop(unit)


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
        groups = groups or (
            isinstance(item, Plain)
            and item.term.type == "text"
            and draft.tag_at(at + 1, "max", "min")
            and (draft.find(item) or 0) > at
        )
        place = draft.find(item) or 0
        compared = draft.tag_at(place - 1, "more") and draft.tag_at(place - 2, "with")  # "had a lower margin"
        return isinstance(item, Plain) and not (groups or compared or is_operand(draft, item))

    def event(item: Item) -> bool:
        tables = [draft.catalog.tables[name] for name in tables_of(item)] if isinstance(item, Flag | Equals) else []
        shapes = ("daily", "event", "list", "spell") if tag.has("count.times", "count.days") else ("event", "list")
        return any(table.shape in shapes for table in tables)

    def adjective(item: Item) -> bool:
        return LIGHT(item) or role("time")(item) or (isinstance(item, Condition) and not isinstance(item, Has))

    step = 1 if tag.text.isascii() or tag.key.startswith(("多少", "几")) else -1
    if draft.tag_at(at + 1, "and") and not at - len([each for each in draft.items[:at] if LIGHT(each)]):
        return None  # "the count and the total" counts the rows in hand
    beside = draft.scan(at, step, noun, adjective)
    if tag.text.isascii() and draft.tag_at(at + 1, "be") and isinstance(beside, Plain) and beside.term.type == "text":
        raise misplaced(beside.term.label(draft.language))  # "in how many was it the defendant" counts no defendants
    if (
        step > 0
        and any(map(event, draft.items[at + 1 : at + 2]))
        and (beside is None or draft.tag_at(at + 2, "be", "with"))
        and not tag.has("count.things", "count.people")
    ):
        return draft.items[at + 1]
    if tag.has("count.times", "count.days"):
        return (
            beside
            or draft.near(at, event, adjective, step)
            or draft.near(at, noun, anything, -1)
            or draft.near(at, event, anything, -1)
        )
    kinds = draft.near(at, role("kind"), anything, -1) if tag.has("count.things") else None
    named = {each.term for each in draft.items if isinstance(each, Equals)} & {table.name for table in draft.tables()}
    of_a_set = any(not each.things.single and each.things.kind == draft.frame.kind.id for each in draft.members())
    follows = tag.text.isascii() and any(isinstance(each, Member) for each in draft.items[at + 1 : at + 2])
    if (
        (tag.has("count.things") or follows)
        and (named or of_a_set or tag.key.endswith(("只", "支")))
        and not isinstance(beside, Plain)
        and not (isinstance(beside, Has) and not follows)
    ):
        return kinds or (beside if isinstance(beside, Tag) else None)
    return beside or kinds or draft.near(at, noun, anything, -1) or draft.near(at, event, anything, -1)


def _count(draft: Draft, at: int, tag: Tag, counted: Item | None) -> None:
    frame = draft.frame
    if isinstance(counted, Tag):
        kind = draft.catalog.kinds[counted.chosen[0].target]
        if kind is not frame.kind:
            draft.swap(tag, _related_tally(draft, kind, counted))
            draft.drop(counted)
            return
    elif isinstance(counted, Plain) and _is_sum_of_events(draft, counted):  # 涉及罚款的有多少条
        draft.swap(tag, Tally(draft.catalog.tables[counted.term.table]))
        draft.swap(counted, Test(counted, ">", Number(0), each_row=True))
        return
    elif isinstance(counted, Plain) and counted.term.type == "text" and tag.has("count.days"):
        draft.drop(tag)
        return
    elif isinstance(counted, Plain) and counted.term.type == "number" and not _counts_rows(tag, counted):
        draft.drop(tag)  # "how many staff" asks for the term
        return
    elif isinstance(counted, Plain) and counted.term.type == "text" and not tag.has("count.times"):
        if counted.term.refers and any(draft.tag_at(draft.items.index(each) - 1, "than") for each in draft.members()):
            raise misplaced(counted.term.label(draft.language))  # the figure compared is not that of what is counted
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
    bare = (
        all(draft.context.records and each.id == draft.context.records.table for each in draft.tables())
        and not draft.has("kind")
        and not draft.members()
        and not draft.context.pool
    )
    records = frame.records or (draft.context.records if bare and not tag.has("count.people") else None)
    if records and counted is None and not tag.has("count.kinds"):
        table = draft.catalog.tables[records.table]
        if table.name or not tag.has("count.things", "count.people"):
            draft.swap(tag, Tally(table, word=tag.detail))
            return
    if tag.has("count.people") and counted is None and frame.kind.staff and not draft.measures() and not draft.tables():
        draft.swap(tag, Plain(draft.catalog.term(frame.kind.staff)))
        return
    if tag.has("count.kinds", "count.people") and not isinstance(counted, Tag):
        raise misplaced(tag.text)
    draft.swap(tag, replace(tag, role="headcount"))


def _is_sum_of_events(draft: Draft, plain: Plain) -> bool:
    money = plain.term.unit in ("yuan", "money", "wan_yuan") and bool(plain.term.table) and not plain.term.where
    return (
        money
        and draft.catalog.tables[plain.term.table].shape == "event"
        and not draft.has("sum", "mean", "and", "style")
    )


def _counts_rows(tag: Tag, plain: Plain) -> bool:
    """Whether the count is of days, times or things, which the term is not measured in."""
    units = {"count.days": "days", "count.times": "times"}
    return any(tag.has(name) and plain.term.unit != unit for name, unit in units.items())


def _related_tally(draft: Draft, kind: Kind, noun: Tag) -> Tally:
    if (bridge := draft.catalog.bridge(kind.id, draft.frame.kind.id)) is None:
        raise misplaced(noun.text)
    return Tally(bridge, of=kind)
