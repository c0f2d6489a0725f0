""" "Above the industry average": the words for a group's figure become one tag, which a comparison can take."""

from caiwen.catalog.model import Catalog, Meaning
from caiwen.language.senses import kinds_named
from caiwen.language.tags import Tag, first, terms_named

_WITHIN = ("filler", "refer", "peers", "all", "same", "other", "mean", "median", "kind", "thing", "term", "idle")


def with_benchmarks(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """The tag's detail is mean or median. Its key says whose: peers, all, or those in question.

    A group that is named stays as the next tag.
    """
    word = first(tags, "compare") or (first(tags, "more") and not first(tags, "ask") and first(tags, "than"))
    if not word:
        return tags
    start = tags.index(word) + 1
    end = next((at for at in range(start, len(tags)) if not tags[at].has(*_WITHIN)), len(tags))
    fold = first(tags[start:end], "mean", "median")
    if fold is None or fold.has("mean.daily"):
        return tags
    if not fold.text.isascii():  # what follows 平均值的 is the noun being chosen
        end = tags.index(fold) + 1
        end += any(term.type == "number" for each in tags[end : end + 1] for term in terms_named(each, catalog))
    said = tags[start:end]
    paths = [term for each in said for term in terms_named(each, catalog) if term.refers]
    own = {each.target for tag in tags[:start] for each in tag.meanings}
    figures = [
        each for each in said if each.has("term") and not any(term.refers for term in terms_named(each, catalog))
    ]
    groups = [each for each in said if each.has("thing")]
    if len(groups) > 1 or any(not own & {one.target for one in each.meanings} for each in figures):
        return tags
    main = next(iter(catalog.kinds))
    grouped = (
        paths
        or first(said, "peers")
        or any(main not in kinds_named(each, catalog) for each in said if each.has("kind"))
    )
    whose = "named" if groups else "peers" if grouped else "all" if first(said, "all", "kind") else "set"
    level = (Meaning("term", paths[0].id),) if len({term.id for term in paths}) == 1 else ()
    return [*tags[:start], Tag(fold.text, "benchmark", fold.role, whose, chosen=level), *groups, *tags[end:]]
