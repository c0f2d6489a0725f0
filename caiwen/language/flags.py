"""Words that name a condition, and also something else."""

from dataclasses import replace

from caiwen.catalog.model import Catalog, Meaning
from caiwen.language.tags import Tag, first, owner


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
        return tag

    return list(map(settled, tags))
