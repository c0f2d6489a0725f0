"""Words that name a term without asking for it, since another word of the clause already stands for its rows."""

from caiwen.language.parsing.draft import Draft
from caiwen.language.tags import Tag, owner
from caiwen.language.trouble import misplaced


def drop_redundant(draft: Draft) -> None:
    for at, tag in draft.tags("term"):
        _check_counted(draft, at, tag)
        if _says_again(draft, at, tag) or _only_acts(draft, at, tag):
            draft.drop(tag)
    for at, tag in draft.tags("same"):  # "from the same fund-flow data" names its source
        if (noun := draft.tag_at(at + 1, "noun")) and noun.chosen[0].target in draft.context.tables:
            draft.drop(tag)


def _check_counted(draft: Draft, at: int, tag: Tag) -> None:
    """In "how many holders pledged shares", the words that name a figure say what the holders did."""
    acts = tag.text.partition(" ")[0].endswith("ed") and draft.term(tag).type == "number"
    counted = draft.tag_at(at - 2, "count") and draft.tag_at(at - 1, "noun")
    if acts and counted and not draft.has("compare", "bound"):
        raise misplaced(tag.text)


def _says_again(draft: Draft, at: int, tag: Tag) -> bool:
    """As 每10股 does before 含税派现, "by announcement date" before "announced", and 交易日 before 多少天."""
    term, following = draft.term(tag), draft.tag_at(at + 1, "term")
    if following and draft.term(following) is term:
        return True
    if term.type != "date" or not draft.has("count") or draft.has("when", "each") or draft.tag_at(at + 1, "compare"):
        return False
    table = draft.catalog.tables.get(term.table)
    counts_its_days = table and table.shape == "daily" and table.time == term.sql and draft.has("count.days")
    return bool(counts_its_days) or any(draft.term(verb) is term for _, verb in draft.tags("verb"))


def _only_acts(draft: Draft, at: int, tag: Tag) -> bool:
    """In "shareholder plans" and "how many pledges did its holders make", no holder is asked for."""
    term = draft.term(tag)
    if term.type != "text" or not tag.may("noun") or not draft.has("count") or draft.has("each", "which"):
        return False
    events = [
        each
        for _, each in draft.tags("noun", "value", "term")
        if owner(each.chosen[0]) == term.table and (not each.has("term") or draft.term(each).type == "flag")
    ]
    counted = draft.tag_at(at - 1, "count", "distinct") or draft.tag_at(at + 1, "count")
    describes = tag.text.isascii() and not tag.text.endswith("s") and draft.tag_at(at + 1, "noun", "value", "term")
    return describes in events or bool(events and (not counted or counted.has("count.times")))
