"""Which kind of thing a clause is about."""

from collections import Counter
from itertools import pairwise

from caiwen.catalog.model import Catalog, Kind, Meaning
from caiwen.language.context import Context
from caiwen.language.senses.names import kinds_named, surest
from caiwen.language.tags import Tag, first, owner

_POINTS_AT_A_SET = ("which", "list", "count", "few", "top", "all", "other", "same", "each", "ask")


def with_kinds(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """A value such as "bond fund" names its kind too."""
    found: list[Tag] = []
    for tag in tags:
        found.append(tag)
        named = first(found[-2:] if tag.text == "股" else [tag], "thing")
        if named and tag.text.endswith("股") and any(map(_is_a_statistic, tags)) and not first(tags, "kind"):
            main = next(iter(catalog.kinds))
            if not any(each.target == main for each in surest(named)):  # 银行股 are its members, and no index
                found.append(Tag("股票", "kind", key="股票", meanings=(Meaning("kind", main),)))
        links = {
            kind
            for each in tag.meanings
            if each.type == "value" and tag.has("value")
            for kind in catalog.tables[owner(each)].links
        }
        for kind in (each for each in catalog.kinds.values() if each.id in links):
            word = next((word for word in kind.label if tag.key.endswith(word) and tag.key != word), None)
            if word and not any(
                each.type == "kind" and each.target == kind.id for other in tags for each in other.meanings
            ):
                found.append(
                    Tag(
                        word if tag.text.endswith(word) else f"{word}s",
                        "kind",
                        key=word,
                        meanings=(Meaning("kind", kind.id),),
                    )
                )
    return found


def _is_a_statistic(tag: Tag) -> bool:
    return (tag.otherwise or (tag.role,))[0] in ("risk", "drawdown", "correlation", "streak")


def likely_kinds(tags: list[Tag], catalog: Catalog, context: Context) -> list[Kind]:
    """The kinds that the clause could be about, the likeliest first."""
    score: Counter[str] = Counter()
    named = {each.target for tag in tags if tag.role == "thing" for each in surest(tag)}
    for at, tag in enumerate(tags):
        if not (nouns := kinds_named(tag, catalog)):
            continue
        before, after = tags[max(0, at - 1) : at], tags[at + 1 : at + 2]
        beside_a_name = any(one.target in nouns for near in before + after for one in surest(near))
        pointed = first(tags[max(0, at - 3) : at], *_POINTS_AT_A_SET) or first(after, "count", "which", "ask")
        referred = first(before, "refer") or beside_a_name or (tag.definite and not first(after, "with"))
        if (
            tag.has("term")
            and not (pointed or first(tags, "max", "min", "top"))
            or (tag.has("term") and _has_own_subject(tags, tag, context))
        ):
            continue  # 行业 is then a value of a company, not a noun
        weight = 3 if referred else 8 if pointed else 1 if named & set(nouns) else 5
        meant = _in_hand(nouns, named, tag, catalog, context, referred=bool(referred))
        for kind in meant:
            score[kind] = max(score[kind], weight + (len(nouns) == 1))
    for kind in named:
        score[kind] += 2
    main = next(iter(catalog.kinds), "")
    only_groups = main not in named and all(catalog.bridge(kind, main) for kind in named)
    picks = first(tags, "top", "nth") or (
        first(tags, "max", "min")
        and any(each.key.endswith(("谁", "家", "只", "who")) for each in tags if each.has("which"))
    )
    chosen = any(word.has("which", "descending") and name.has("thing") for word, name in pairwise(tags))
    picks = picks or (chosen and first(tags, "term"))  # "which banks had an ROE above 10%"
    picks = picks or (first(tags, "count.things") and not first(tags, "kind") and first(tags, "more", "compare"))
    if (
        picks
        and sum(each.has("thing") for each in tags) == 1
        and not first(tags, "when", "unit", "position")
        and only_groups
    ):
        score[main] += 3  # one industry cannot be ranked, so its members are
    if len(named) == 1 and first(tags, "count") and first(tags, "max", "min"):  # one house's commonest kind of fund
        [group] = named
        members = [
            kind
            for kind in catalog.kinds.values()
            if catalog.bridge(group, kind.id) and kind.priority > catalog.kinds[group].priority
        ]
        score.update({kind.id: 3 for kind in members[:1]})
    if named and only_groups and first(tags, "position") and context.things and context.things[0].kind == main:
        score[main] += 3  # it is the company in hand that has a place in the group
    if not named and first(tags, "same", "peers") and context.latest(main, single=True) in context.things[:3]:
        score[main] += 12  # "the same industry" chooses companies
    if named and context.things and first(tags, "not.except", "not.end"):
        score[context.things[0].kind] += 3  # what is left out is not what is asked about
    if not named and context.things:
        score[context.things[0].kind] += 1
    return sorted(catalog.kinds.values(), key=lambda kind: (-score[kind.id], -kind.priority))


def members_meant(group: Kind, tags: list[Tag], catalog: Catalog) -> Kind | None:
    """A mean or a ranking that a group's own figures cannot give is over its members: "the average P/E of banks"."""
    main = next(iter(catalog.kinds.values()))
    ranks = first(tags, "max", "min", "count") and first(tags, "among") and first(tags, "thing")
    over_many = first(tags, "median") or any(each.has("mean") and not each.detail for each in tags) or ranks
    return main if over_many and group is not main and catalog.bridge(group.id, main.id) else None


def _has_own_subject(tags: list[Tag], tag: Tag, context: Context) -> bool:
    """Whether the clause is about one thing of some other kind, whose value the word then is."""
    own = {each.target for each in tag.meanings if each.type == "kind"}
    named = [each for other in tags for each in surest(other) if other.has("thing")]
    if named:
        return not any(each.target in own or each.target.endswith("industry") for each in named) and not first(
            tags, "than", "compare"
        )
    latest = context.latest()
    ranks = first(tags, "max", "min", "top", "count", "than")
    return not ranks and latest is not None and latest.kind not in own


def _in_hand(
    nouns: list[str], named: set[str], tag: Tag, catalog: Catalog, context: Context, *, referred: bool
) -> list[str]:
    """A noun for several kinds, such as "company", means the one that is being spoken of."""
    if shared := [kind for kind in nouns if kind in named]:
        return shared
    latest = context.latest(*nouns)
    outright = [each.target for each in tag.meanings if each.type == "kind" and not each.local]
    if latest and (referred or not outright or (latest is context.things[0] and catalog.kinds[latest.kind].days)):
        return [latest.kind]
    return outright or nouns[:1]
