"""Runs of days: "rose for 3 days in a row", and "the longest run above its 20-day average"."""

from dataclasses import replace

from caiwen.language.numbers import Number
from caiwen.language.parsing.draft import Draft, Item, anything, role
from caiwen.language.parsing.measures import is_signed
from caiwen.language.phrases import Flag, Has, Plain, Streak, Tally, Test, tables_of
from caiwen.language.tags import Tag
from caiwen.language.trouble import misplaced


def read_runs(draft: Draft) -> None:
    """The words of a run become one tag, whose count is its length, or 0 for the longest."""
    _read_lasting(draft)
    for at, tag in draft.tags("streak"):
        length = draft.near(
            at, _is_days, lambda item: isinstance(item, Flag | Plain) or role("compare.>=", "ever")(item)
        )
        or_more = draft.tag_at(at - 1, "bound.>=")
        few = draft.tag_at(at - 1 - bool(or_more), "few")
        longest = next((each for _, each in draft.tags("max")), None)
        if isinstance(length, Tag) and length.number:
            place = draft.items.index(length)
            draft.swap(tag, replace(tag, role="run", count=int(length.number.value)))
            draft.drop(length, draft.tag_at(place + 1, "bound.>="), draft.tag_at(place - 1, "compare.>="))
        elif few and (days := _day_nouns(draft, at + 1)):
            draft.swap(tag, replace(tag, role="run", count=few.count))
            draft.drop(few, or_more, *days)
        elif longest and any(isinstance(each, Flag | Plain) and _is_daily(draft, each) for each in draft.items):
            draft.swap(tag, replace(tag, role="run"))
            draft.drop(longest, *draft.take("count.days", "unit.day"))


def _read_lasting(draft: Draft) -> None:
    """跌得最久 ranks by the length of a run, and not by the size of the fall."""
    for at, tag in draft.tags("max") if not draft.has("streak") else ():
        moved = draft.items[at - 1] if at else None
        lasts = isinstance(moved, Flag | Plain) and _holds_daily(draft, moved)
        if lasts and tag.key in ("最久", "最长", "longest"):
            draft.items.insert(at, replace(tag, role="run"))
            draft.take("count.days")
            draft.drop(None if draft.has("which", "kind") else tag)


def close_runs(draft: Draft) -> None:
    """Each run takes the nearest condition on days, once comparisons have been read."""
    for at, tag in draft.tags("run"):
        held = draft.near(at, lambda item: _holds_daily(draft, item), role("be", "with", "ask")) or draft.near(
            at, lambda item: _holds_daily(draft, item), anything
        )
        if not isinstance(held, Flag | Test | Plain):
            raise misplaced(tag.text)
        streak = Streak(Test(held, ">", Number(0)) if isinstance(held, Plain) else held, tag.count)
        draft.swap(held, Test(streak, ">=", Number(tag.count)) if tag.count else streak)
        draft.drop(tag)


def _is_days(item: Item) -> bool:
    return isinstance(item, Tag) and item.number is not None and item.number.unit == "days"


def _day_nouns(draft: Draft, at: int) -> list[Item]:
    """The "days" of "three straight days", which may have been read as the calendar's rows."""
    noun = draft.items[at : at + 1]
    return [each for each in noun if role("unit.day")(each) or (isinstance(each, Has) and not each.table.links)]


def _is_daily(draft: Draft, item: Flag | Test | Plain) -> bool:
    names = tables_of(item)
    return bool(names) and all(draft.catalog.tables[name].shape == "daily" for name in names)


def _holds_daily(draft: Draft, item: Item) -> bool:
    """A figure stands for its being positive only if it has a sign: a net inflow, or a return."""
    if isinstance(item, Plain):
        return is_signed(draft, item.term)
    if isinstance(item, Test) and isinstance(item.measure, Streak | Tally):
        return False
    return isinstance(item, Flag | Test) and _is_daily(draft, item)
