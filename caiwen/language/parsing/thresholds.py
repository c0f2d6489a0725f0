"""Tests that are worded as something else: "a highest close above 100", "closed at its high", 上涨超过3%."""

import re

from caiwen.language.parsing.draft import Draft, is_quantity, role
from caiwen.language.parsing.nearby import daily_term
from caiwen.language.phrases import Flag, Folded, Plain
from caiwen.language.tags import Tag

_AT = re.compile(r"[收开][在于]|(clos|open|finish|settl|end)\w* at", re.IGNORECASE)


def read_prices_met(draft: Draft) -> None:
    """To close at the high is for the two to be equal."""
    for at, tag in draft.tags("term"):
        own = draft.tag_at(at + 1, "refer.it", "refer.them")
        place = at + 1 + bool(own)
        other = draft.tag_at(place, "term")
        if not (other and _AT.fullmatch(tag.text)) or draft.tag_at(place + 1, "side", "bound"):
            continue
        if draft.term(other).unit == draft.term(tag).unit:
            draft.items[at + 1 : place] = [Tag("=", "compare", "=")]


def read_sized_moves(draft: Draft) -> None:
    """With a percentage after it, 上涨 is the size of the rise."""
    if (change := daily_term(draft, "return", "percent")) is None:
        return
    terms = draft.catalog.tables[change.term.table].terms.values()
    fall = next((each for each in terms if each.over == "return" and each.sql.startswith("-")), None)
    sizes = {f"{change.term.sql} > 0": change.term, f"{change.term.sql} < 0": fall}
    for at, flag in enumerate(draft.items):
        size = draft.tag_at(at + 1 + bool(draft.tag_at(at + 1, "compare")), "number")
        if (
            isinstance(flag, Flag)
            and size
            and size.number
            and size.number.percent
            and (term := sizes.get(flag.term.sql))
        ):
            draft.items[at] = Plain(term)


def read_tested_extremes(draft: Draft) -> None:
    """An extreme that meets a threshold is each thing's own, and ranks nothing."""
    picks_one = draft.has("which.", "which.who") and not any(tag.text.endswith("s") for _, tag in draft.tags("kind"))
    if picks_one and len(list(draft.tags("max", "min"))) == 1 and draft.language == "en":
        return  # "which stock has the lowest price above 10?"
    if not draft.has("kind", "headcount", "which", "refer") or draft.has("when", "unit"):
        return
    for at, tag in draft.tags("max", "min"):
        after = draft.scan(at, 1, is_quantity, role("single"))
        measure = after or (draft.scan(at, -1, is_quantity, role("single")) if draft.language == "zh" else None)
        if not isinstance(measure, Plain) or draft.tag_at(at - 1, "few", "top", "nth"):
            continue
        end = max(at, draft.find(measure) or 0)
        if draft.scan(end, 1, role("compare", "between", "number"), role("be", "not")):
            draft.swap(measure, Folded("max" if tag.has("max") else "min", measure, over_time=True))
            draft.drop(tag)
