"""Narrows a chart's uncertain ends by the quotes that it prints, which are its last day's."""

import re
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from caiwen.agents.grounding.comparing import agrees, measure_of, values_of
from caiwen.agents.grounding.days import labelled_ends
from caiwen.agents.grounding.ends import Days
from caiwen.pictures.writing import Amount

if TYPE_CHECKING:
    from caiwen.agents.grounding.scene import Scene

_CLOSE = re.compile("收|clos", re.IGNORECASE)
_MOST_DAYS = 45
_MOST_QUOTES = 4
_TELLING = ("收盘价", "开盘价", "最高价", "最低价")


def pinned(days: Days, trading: tuple[date, ...], scene: "Scene") -> Days:
    start, end = labelled_ends(scene.sight) or (days.first, days.last)
    candidates = dict.fromkeys([end, *[each for each in trading if days.last <= each <= days.latest][:_MOST_DAYS]])
    skewed = bool(scene.sight.axis and scene.sight.axis.skewed)
    quotes: dict[str, Amount] = {}
    for figure in (each for each in scene.printed if not each.column and each.amount):
        for tag in scene.tags(measure_of(figure, scene)):
            if figure.amount and (tag.key.startswith("MA(") or scene.keys(tag) & set(_TELLING)):
                quotes.setdefault(tag.text, figure.amount)
    # The close goes last, or the rules would take it with the next word for "the highest close".
    quotes = dict(sorted(list(quotes.items())[:_MOST_QUOTES], key=lambda each: bool(_CLOSE.search(each[0]))))
    if len(quotes) < 2 or not scene.security:
        return days
    for day in candidates:
        found = scene.look.ask(f"{scene.security.name} {day} {'、'.join(quotes)}", scene.context())
        values = [value for _, value in values_of(found)]
        if len(values) == len(quotes) and sum(map(agrees, quotes.values(), values)) >= max(2, len(quotes) - 1):
            # An axis that labels its last day labels its first too, unless the drawing starts elsewhere.
            if day == end and (skewed or days.earliest <= start <= days.first):
                return replace(days, first=start, earliest=start, last=day, latest=day)
            if day >= days.last or skewed:
                return replace(days, last=day, latest=day)
    return days
