"""A figure against its own on the day before, and the days between two dates."""

from dataclasses import replace

from caiwen.language.parsing.draft import Draft, Item, is_date, is_quantity, role
from caiwen.language.phrases import Arithmetic, Plain, Test
from caiwen.language.tags import Tag
from caiwen.language.time.moments import DaysOn, Spoken
from caiwen.language.trouble import misplaced

_THE_DAY_BEFORE = (Spoken("day", -1), DaysOn(-1))


def read_days_between(draft: Draft) -> None:
    """ "How many days from the proposal to the ex-dividend date?" Each end is a date, or the verb for one."""
    ends = [item for item in draft.items if is_date(item) or role("verb")(item)]
    asked = next((tag for _, tag in draft.tags("count.days")), None)
    if not asked or len(ends) != 2 or draft.has("compare", "max", "min"):
        return
    first, last = (Plain(draft.term(each)) if isinstance(each, Tag) else each for each in ends)
    assert isinstance(first, Plain) and isinstance(last, Plain)
    if first.term is last.term or not (draft.tag_at((draft.find(ends[1]) or 0) - 1, "and") or _adjoin(draft, ends)):
        return
    if "交易日" in asked.key or "trading" in asked.key:
        raise misplaced(asked.text)
    draft.swap(asked, Arithmetic("days", first, last))
    draft.drop(*ends, *draft.take("sum", "arithmetic.difference"))


def _adjoin(draft: Draft, ends: list[Item]) -> bool:
    return (draft.find(ends[1]) or 0) - (draft.find(ends[0]) or 0) == 1


def read_day_on_day(draft: Draft) -> None:
    """In "on how many days was the volume above the day before", each day has its own day before."""
    if not draft.has("count.days", "count.times", "when", "unit.day"):
        return
    for at, time in draft.tags("time"):
        word = draft.tag_at(at - 1, "than", "compare")
        if not word or time.time not in _THE_DAY_BEFORE:
            continue
        own = draft.scan(at - 1, -1, is_quantity, role("be", "with", "more"))
        side = word if word.has("compare") else draft.tag_at(at + 1, "more") or draft.tag_at(at - 2, "more")
        if side and isinstance(own, Plain) and own.term.table and draft.catalog.tables[own.term.table].shape == "daily":
            draft.swap(own, Test(own, side.detail, replace(own, basis="previous"), each_row=True))
            draft.drop(time, word, side)
