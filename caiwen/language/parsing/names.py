"""Names, and the words beside them that only say what they are."""

from caiwen.language.context import Things
from caiwen.language.parsing.draft import Draft, role
from caiwen.language.phrases import Member
from caiwen.language.tags import Tag


def read_names(draft: Draft) -> None:
    """A name swallows the words beside it that only say what it is: X公司, 代码:600000, 行业是银行."""
    for _, tag in draft.tags("thing"):
        thing = tag.chosen[0]
        things = Things(kind=thing.target, keys=[thing.value], names=[thing.name], twin=_twin(draft, tag))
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


def _twin(draft: Draft, name: Tag) -> Things | None:
    markets = [each for each in name.meanings if each.type == "thing" and each.via == "name"]
    others = [
        each for each in markets if each.target != name.chosen[0].target and draft.catalog.kinds[each.target].days
    ]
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
