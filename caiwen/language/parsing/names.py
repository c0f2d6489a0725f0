"""Names, and the words beside them that only say what they are."""

from collections.abc import Iterable

from caiwen.catalog.model import Catalog, Meaning
from caiwen.language.context import Things
from caiwen.language.parsing.draft import Draft, role
from caiwen.language.phrases import Member
from caiwen.language.tags import Tag
from caiwen.language.trouble import NotUnderstood


def read_names(draft: Draft) -> None:
    """A name swallows the words beside it that only say what it is: X公司, 代码:600000, 行业是银行."""
    for _, tag in draft.tags("thing"):
        thing = tag.chosen[0]
        _check_its_part(draft, tag)
        things = Things(
            kind=thing.target,
            keys=[thing.value],
            names=[thing.name],
            twin=twin(thing.target, tag.meanings, draft.catalog),
        )
        at = draft.items.index(tag)
        if (
            draft.tag_at(at + 1, "refer.this")
            and (noun := draft.tag_at(at + 2, "kind"))
            and _describes(draft, noun, tag, at + 2)
        ):
            draft.drop(draft.items[at + 1])
        for side in (-1, 1):
            near = draft.tag_at(at + side, "kind", "term")
            if near and _describes(draft, near, tag, at + side):
                draft.drop(near)
                at = draft.items.index(tag)
        if Member(things) in draft.items:
            draft.drop(tag)
        else:
            draft.swap(tag, Member(things))
            draft.frame.named |= thing.target == draft.frame.kind.id
        only_asks = all(isinstance(each, Member) or role("ask", "be", "kind")(each) for each in draft.items)
        if thing.via == "ticker" and only_asks and draft.has("ask") and not draft.has("ask.again"):
            draft.frame.identify = True
            draft.take("kind")


def _check_its_part(draft: Draft, name: Tag) -> None:
    """A listed broker both hosts visits and pays them, and a clause that names both sides could mean either."""
    nouns = [draft.catalog.tables[each.chosen[0].target] for _, each in draft.tags("noun")]
    parties = {each.target for each in name.meanings if each.type == "value"}
    if draft.has("kind") and len(nouns) > 1 and any(each.name and each.name.id in parties for each in nouns):
        raise NotUnderstood(f"不知道“{name.text}”是哪一方", f'I cannot tell which side "{name.text}" is on')


def twin(kind: str, namesakes: Iterable[Meaning], catalog: Catalog) -> Things | None:
    """The one listing of the same name in another market."""
    named = [each for each in namesakes if each.type == "thing" and each.via == "name"]
    others = [each for each in named if each.target != kind and catalog.kinds[each.target].days]
    return Things(kind=others[0].target, keys=[others[0].value], names=[others[0].name]) if len(others) == 1 else None


def _describes(draft: Draft, word: Tag, name: Tag, at: int) -> bool:
    thing = name.chosen[0]
    if any(each.type == "kind" and each.target == thing.target for each in word.meanings):
        return not draft.tag_at(at - 1, "which", "count", "same", "other")
    if word.role != "term":
        return False
    introduces_ticker = thing.via == "ticker" and at < draft.items.index(name) and draft.term(word).type == "text"
    return draft.term(word).refers == thing.target or (
        introduces_ticker and word.key.endswith(("代码", "code", "ticker"))
    )
