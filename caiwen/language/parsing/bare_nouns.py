"""Nouns that point back with no word to say so: "the company", "the constituents"."""

from caiwen.language.parsing.draft import Draft, Item, role
from caiwen.language.parsing.references import point_at
from caiwen.language.phrases import Member
from caiwen.language.tags import Tag

_POINTS = ("which", "count", "few", "top", "nth", "all", "other", "same", "each", "whether", "arithmetic.share")


def read_bare_nouns(draft: Draft) -> None:
    """ "The company" means the one in hand, unless the clause is choosing among companies."""
    for at, tag in draft.tags("all"):  # "all the lawsuits" are still the company's own
        rows = draft.scan(at, 1, lambda item: _names_rows(draft, item), role("time", "value"))
        if rows and not draft.has("kind") and draft.context.named:
            draft.drop(tag)
    _supply_group(draft)
    for at, tag in draft.tags("kind"):
        kinds = [tag.chosen[0].target] + [each.target for each in tag.meanings if each.type == "kind"]
        known = next((each.things for each in draft.members() if each.things.kind in kinds), None)
        latest = draft.context.latest(*kinds)
        latest = latest.twin if latest and latest.twin and latest.twin.kind == draft.frame.kind.id else latest
        if _is_chosen(draft, at, tag):
            continue
        if known and (known.single or draft.frame.named):
            draft.drop(tag)
        elif (
            latest
            and latest.single
            and _can_point_back(tag)
            and not any(each.things.kind == draft.frame.kind.id for each in draft.members())
        ):
            point_at(draft, tag, latest)
        elif _must_point_back(draft, tag):  # "the company's pledges" are not every company's
            point_at(
                draft,
                tag,
                next((each for each in draft.context.things[:3] if each.single and each.kind in kinds), None),
            )


def _names_rows(draft: Draft, item: Item) -> bool:
    """A table's noun does, and so does the party that each of the rows in hand names: "all allottees"."""
    if isinstance(item, Tag) and item.has("term"):
        term = draft.term(item)
        return term.type == "text" and not term.refers and term.table in draft.context.tables
    return role("noun")(item)


def _must_point_back(draft: Draft, tag: Tag) -> bool:
    picks = draft.has("max", "min", "top", "nth", "which", "latest", "earliest") or draft.members()
    alone = len(list(draft.tags("kind"))) == 1
    opens = draft.find(tag) == 0 and _can_point_back(tag) and bool(draft.context.broken or draft.context.things)
    of_many = draft.has("count", "mean", "median", "each", "compare", "bound", "value", "all", "refer", "list")
    return alone and (tag.is_the_one or (opens and not of_many)) and tag.text.isalpha() and not picks


def _supply_group(draft: Draft) -> None:
    """ "The constituents" are those of the index in hand."""
    own = draft.frame.kind.id
    if any(each.things.kind != own or not each.things.single for each in draft.members()):
        return
    for at, tag in draft.tags("kind"):
        tables = [draft.catalog.tables[str(each.value)] for each in tag.meanings if each.type == "kind" and each.value]
        groups = [kind for table in tables if table.shape == "spell" for kind in table.links if kind != own]
        if groups and not draft.members() and (group := draft.context.latest(*groups)):
            draft.items.insert(at, Member(group))


def _can_point_back(tag: Tag) -> bool:
    """A market's name, such as A股, and a plural never mean the one thing in hand."""
    if tag.text.isascii():
        return tag.is_the_one
    return len(tag.text) < 3 and not tag.key.startswith(("a", "h", "港", "美"))


def _is_chosen(draft: Draft, at: int, tag: Tag) -> bool:
    def adjective(item: Item) -> bool:
        return (
            role("value", "verb", "time", "not", "max", "min")(item)
            or isinstance(item, Member)
            and item.things.kind != tag.chosen[0].target
        )

    if tag.is_the_one:
        link = draft.tag_at(at + 1, "with")
        ranks = draft.has("max", "min", "nth", "compare") and not draft.has("be")
        return link is not None and (ranks or link.key in ("with", "that", "whose"))
    if draft.scan(at, -1, role(*_POINTS), adjective) or draft.tag_at(at + 1, "which", "among", "count"):
        return not (draft.tag_at(at + 1, "count.times", "count.days", "count.people", "which") and at == 0)
    if tag.text.isascii() or draft.tag_at(at - 1, "max", "min", "more", "bound", "number", "latest", "earliest"):
        return True
    grouped = [isinstance(item, Member) and item.things.kind != tag.chosen[0].target for item in draft.items[:at]]
    described = any(grouped) or any(map(role("term", "value", "verb"), draft.items[:at]))
    return (described and not draft.tag_at(at + 1, "term", "noun")) or any(grouped[-1:])
