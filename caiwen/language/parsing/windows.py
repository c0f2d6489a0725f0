"""Trailing windows, such as "the past month": each belongs to a measure, to a date or to the clause."""

from dataclasses import replace
from datetime import date

from caiwen.catalog.model import Term
from caiwen.language.parsing.draft import Draft, Item, anything
from caiwen.language.parsing.nearby import GAP, coordinated
from caiwen.language.phrases import Dated, Flag, Plain
from caiwen.language.tags import Tag
from caiwen.language.time import Window
from caiwen.language.trouble import misplaced


def read_window(draft: Draft, tag: Tag) -> None:
    assert isinstance(tag.time, Window)
    frame, at = draft.frame, draft.items.index(tag)

    def daily(item: Item) -> bool:
        return isinstance(item, Plain | Flag) and not item.window and _is_daily(draft, item.term)

    def dated(item: Item) -> bool:
        return isinstance(item, Dated) and item.span is None

    def flagged(item: Item) -> bool:
        return isinstance(item, Flag) and daily(item) and bool(item.term.windows)

    end = min(frame.span.end, draft.today) if frame.span else _window_end(draft)
    owner = (
        draft.near(at, flagged, anything)
        or draft.scan(at, 1, daily, lambda _: False)
        or draft.near(at, daily, anything, 1 if draft.language == "zh" else -1)
    )
    listed = draft.has("when", "by", "count.days", "count.times", "unit")
    if isinstance(owner, Plain | Flag) and (owner.term.windows if isinstance(owner, Flag) else not listed):
        alone = not any(isinstance(other.time, Window) for _, other in draft.tags("time") if other is not tag)
        for item in draft.items[at:] if alone and isinstance(owner, Plain) and len(draft.measures()) > 1 else []:
            if isinstance(item, Plain) and daily(item) and draft.tag_at(draft.items.index(item) - 1, "and"):
                draft.swap(item, replace(item, window=tag.time))
        for item in coordinated(draft, owner) if alone and draft.language == "en" else []:
            if isinstance(item, Plain) and item is not owner and daily(item):
                draft.swap(item, replace(item, window=tag.time))
        draft.swap(owner, replace(owner, window=tag.time))
    elif isinstance(verb := draft.near(at, dated, GAP), Dated):
        draft.swap(verb, replace(verb, span=tag.time.span(end, frame.kind.trading_days)))
    elif reported := [each for each in draft.measures() if isinstance(each, Plain) and each.term.over == "ytd"]:
        if tag.time.key not in ("1y", "12m", "4q", "ytd") and not draft.has(
            "sum", "mean", "change", "growth", "max", "min", "compare"
        ):
            raise misplaced(tag.text)
        for each in reported if tag.time.key in ("1y", "12m", "4q") else []:
            draft.swap(each, replace(each, basis="trailing"))
        if tag.time.key in ("1y", "12m", "4q", "ytd"):
            frame.latest = not frame.stated
        else:
            frame.span, frame.stated = tag.time.span(end, frame.kind.trading_days), True
    else:
        frame.span, frame.stated = tag.time.span(end, frame.kind.trading_days), True
    draft.drop(tag)


def _window_end(draft: Draft) -> date:
    period = draft.context.period
    return period.end if period and (period.grain == "day" or period.point) else draft.today


def _is_daily(draft: Draft, term: Term) -> bool:
    return bool(term.table) and draft.catalog.tables[term.table].shape == "daily"
