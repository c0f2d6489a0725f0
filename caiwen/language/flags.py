"""Words that name a condition, and also something else."""

from dataclasses import replace
from itertools import pairwise

from caiwen.catalog.model import Catalog, Meaning
from caiwen.language.tags import Tag, first, owner
from caiwen.language.technical.events import days_around


def as_flags(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """涨停 is also a concept's name, and "funds" a kind's. Each is the condition, unless the clause says otherwise."""
    said = {each.target for tag in tags for each in tag.meanings if each.type in ("kind", "noun") and not each.local}
    asks_whether = first(tags, "whether") or first([each for each in tags if not each.has("filler")][:1], "be")

    def is_flag(meaning: Meaning, shape: str) -> bool:
        term = catalog.term(meaning.target) if meaning.type == "term" and owner(meaning) else None
        return term is not None and term.type == "flag" and catalog.tables[term.table].shape == shape

    def settled(tag: Tag) -> Tag:
        named = {each.target for each in tag.meanings if each.type == "thing"}
        of_days = named and not named & said and any(is_flag(each, "daily") for each in tag.meanings)
        of_lines = tag.may("kind", "thing") and any(
            is_flag(each, "list") and owner(each) in said for each in tag.meanings
        )
        if of_days or (of_lines and asks_whether):
            return replace(tag, role="term", meanings=tuple(each for each in tag.meanings if each.type == "term"))
        moves = tuple(
            each for each in tag.meanings if each.type == "term" and catalog.term(each.target).over == "return"
        )
        if moves and tag.has("term") and any(map(days_around, tags)):  # over a few days, 赚 is no profit
            return replace(tag, meanings=moves)
        return tag

    return _with_lengths(list(map(settled, tags)), catalog)


def _with_lengths(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """3连板 is a run of at least that length."""
    for at, (number, run) in enumerate(pairwise(tags)):
        terms = {each: catalog.term(each.target) for each in run.meanings if each.type == "term"}
        lengths = tuple(each._replace(local=False) for each, term in terms.items() if term.unit == "days")
        asks = number.has("count", "ask") and number.key in ("几", "几个", "多少个", "多少")
        if asks and lengths and first(tags[:at], "max"):  # 最多几个连板 asks for the length
            return [*tags[:at], replace(run, meanings=lengths), *tags[at + 2 :]]
        if number.number and not number.number.unit and lengths and any(each.type == "flag" for each in terms.values()):
            rest = tags[at + 3 :] if first(tags[at + 2 : at + 3], "bound.>=") else tags[at + 2 :]
            return [*tags[:at], replace(run, meanings=lengths), Tag("≥", "compare", ">="), number, *rest]
    return tags
