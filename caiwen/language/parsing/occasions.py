"""In "the turnover of the shares that hit the limit in 2021", the limit picks shares, and not the days to measure."""

from dataclasses import replace
from itertools import count

from caiwen.language.labels import measure_label
from caiwen.language.parsing.draft import Draft, Item, role
from caiwen.language.periods import is_moment
from caiwen.language.phrases import Condition, Flag, Measure, Not, Plain, Tally, Test, tables_of, terms_of
from caiwen.language.tags import Tag
from caiwen.language.trouble import misplaced

_OF_DAYS = ("when", "by", "single", "latest", "earliest")
_BREAKS = role("kind", "which", "comma", "among", "headcount", "whether")


def read_occasions(draft: Draft) -> None:
    """Flags share a day if they stand together (放量涨停) or are counted together. Any other has a day of its own."""
    draft.frame.on_days = any(_names_days(draft, item) for item in draft.items) or _is_around(draft)
    daily = [each for each in draft.items if _is_daily(draft, each)]
    span = draft.frame.span or draft.context.period
    if len(daily) < 2 or (is_moment(span) and (span or not draft.has("ever"))) or not _picks_things(draft):
        return
    stretches = _stretches(draft)
    counts = [each for each in stretches if any(_counts_days(draft, item) for item in each)]
    if any(not any(_flag(item) or isinstance(item, Test) for item in each) for each in counts):
        return  # in "of those that hit the limit, which did so most often", the count has no other days to count
    for item in (item for each in stretches if counts and each not in counts for item in each):
        if isinstance(item, Test) and isinstance(item.measure, Plain) and item in daily:
            raise misplaced(measure_label(item.measure, draft.language))  # it would pick the days that are counted
    numbers = count(1)
    for stretch in stretches:
        if stretch in counts or any(_names_days(draft, item) for item in stretch):
            continue
        occasion = next(numbers)
        for item in stretch:
            if isinstance(item, Tag) and item.has("and") and item.key != "同时":
                occasion = next(numbers)
            elif (flag := _flag(item)) and item in daily and not flag.window:
                apart = replace(flag, occasion=occasion)
                draft.swap(item, Not(replace(apart, occasion=next(numbers))) if isinstance(item, Not) else apart)


def _picks_things(draft: Draft) -> bool:
    kind = draft.frame.kind.id
    named = any(each.things.kind == kind and each.things.single for each in draft.members())
    several = draft.has("kind", "headcount") or any(not each.things.single for each in draft.members())
    listed = draft.has(*_OF_DAYS) or draft.frame.records
    each_ever = len(list(draft.tags("ever"))) > 1 or any(tag.key == "both" for _, tag in draft.tags("and"))
    if each_ever and draft.has("whether") and not draft.measures():
        return not listed  # "has it both hit limit-up and limit-down?"
    return bool(several and not (named or listed or _is_around(draft)))


def _is_around(draft: Draft) -> bool:
    """Whether a return is reckoned from each such day."""
    said = [each for each in draft.items if isinstance(each, Measure | Test)]
    return any(term.key.startswith("RETURN") for each in said for term in terms_of(each))


def _stretches(draft: Draft) -> list[list[Item]]:
    stretches: list[list[Item]] = [[]]
    for at, item in enumerate(draft.items):
        if _BREAKS(item) or (role("and")(item) and draft.tag_at(at - 1, "ever")):
            stretches.append([])
        else:
            stretches[-1].append(item)
    return stretches


def _flag(item: Item) -> Flag | None:
    inner = item.inner if isinstance(item, Not) else item
    return inner if isinstance(inner, Flag) else None


def _is_daily(draft: Draft, item: Item) -> bool:
    names = tables_of(item) if isinstance(item, Measure | Condition) else []
    return any(draft.catalog.tables[name].shape == "daily" for name in names)


def _counts_days(draft: Draft, item: Item) -> bool:
    return isinstance(item.measure if isinstance(item, Test) else item, Tally) and _is_daily(draft, item)


def _names_days(draft: Draft, item: Item) -> bool:
    return role("unit.day")(item) or (isinstance(item, Test) and item.each_row and _is_daily(draft, item))
