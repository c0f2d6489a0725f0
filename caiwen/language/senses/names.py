"""What a word can name, before a sense is chosen."""

from caiwen.catalog.model import Catalog, Meaning
from caiwen.language.tags import Tag

_SURENESS = {"ticker": 0, "name": 0, "former": 1, "initials": 2, "partial": 3}


def surest(tag: Tag) -> list[Meaning]:
    """The things that a name can mean. An exact name hides those that it is only a part of."""
    things = [each for each in tag.meanings if each.type == "thing"]
    best = min((_SURENESS[each.via] for each in things), default=0)
    return list({each[:3]: each for each in things if _SURENESS[each.via] == best}.values())


def kinds_named(tag: Tag, catalog: Catalog) -> list[str]:
    """The kinds that a noun can stand for. A condition such as 一级行业 is a noun for its kind too."""
    kinds = [each.target for each in tag.meanings if each.type == "kind"]
    for term in (catalog.term(each.target) for each in tag.meanings if each.type == "term"):
        kinds += [
            kind.id
            for kind in catalog.kinds.values()
            if kind.table == term.table and term.type == "flag" and term.label.zh.endswith(kind.label.zh)
        ]
    return kinds
