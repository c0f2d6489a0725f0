"""What several passes look for around a word: the measures beside it, and those that it implies."""

from caiwen.catalog.model import Table
from caiwen.language.parsing.draft import Draft, Item, is_quantity, role
from caiwen.language.phrases import Dated, Equals, Flag, Has, Measure, Plain, tables_of

RANKS = ("max", "min", "top", "nth")

LIGHT = role("ask", "be", "with", "each", "sum", "ever", "comma", "whether", "not")
GAP = role("sum", "ever", "not", "be", "with", "and")  # what may stand between a verb and its time


def daily_term(draft: Draft, over: str, *units: str | None) -> Plain | None:
    """The kind's price, or its return: the first such term that its best table of days shows."""
    tables = [
        each for each in draft.catalog.tables.values() if each.shape == "daily" and draft.frame.kind.id in each.links
    ]
    terms = [term for table in sorted(tables, key=lambda each: -each.priority) for term in table.show]
    return next((Plain(term) for term in terms if term.over == over and term.unit in units), None)


def is_price(draft: Draft, item: Item) -> bool:
    price = daily_term(draft, "last", "money", "yuan")
    return isinstance(item, Plain) and price is not None and item.term.label == price.term.label


def is_operand(draft: Draft, item: Item) -> bool:
    at = draft.find(item) or 0
    return bool(
        draft.scan(at, 1, role("compare", "number", "between", "sign", "than", "more", *RANKS), role("not", "be"))
        or draft.tag_at(at - 1, "compare")
    )


def own_amount(draft: Draft) -> Measure | None:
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


def coordinated(draft: Draft, item: Item | None) -> list[Item]:
    """The measure with those joined to it by "and"."""
    if item is None or (at := draft.find(item)) is None:
        return []
    low = high = at
    while draft.tag_at(low - 1, "and", "comma") and low >= 2 and is_quantity(draft.items[low - 2]):
        low -= 2
    while draft.tag_at(high + 1, "and", "comma") and any(map(is_quantity, draft.items[high + 2 : high + 3])):
        high += 2
    return draft.items[low : high + 1 : 2]
