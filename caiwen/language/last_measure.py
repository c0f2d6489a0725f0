"""The measure last asked about: the words by which it is remembered, and the clauses that leave it unsaid."""

from caiwen.catalog.model import Catalog
from caiwen.language.context import Context
from caiwen.language.rewrites.standing import judges_the_last_figure
from caiwen.language.tags import CONTENT, PERFORMANCE, Tag, first, spoken
from caiwen.language.time import Window
from caiwen.language.trouble import unreferred

_LINKS = ("arithmetic", "than", "compare", "change", "growth", "more", "and")


def measure_words(tags: list[Tag], catalog: Catalog) -> str:
    """Of tags whose senses are chosen."""
    if formula := first(tags, "formula"):
        return formula.text
    terms = [each for each in tags if each.has("term") and catalog.term(each.chosen[0].target).type == "number"]
    windows = [each for each in tags if isinstance(each.time, Window)]
    shaping = ("arithmetic", "growth", "mean" if windows else "mean.daily")
    return spoken(each for each in tags if each in (*terms, *windows) or each.has(*shaping)) if terms else ""


def place_for_it(tags: list[Tag], catalog: Catalog, context: Context) -> slice | None:
    """ "That figure", or a ranking or a mean of nothing, is of that measure. Its words belong in this slice."""
    unnamed = not any(each.may(*CONTENT) or each.has("formula") for each in tags)
    if pointer := first(tags, "refer.measure") or (first(tags, "figure") if unnamed else None):
        if not context.measure or _is_a_part(pointer, tags, catalog):
            raise unreferred(pointer.text)
        return slice(tags.index(pointer), tags.index(pointer) + 1)
    if context.measure and _is_a_share_of_it(tags):
        return slice(0, 0)
    priced = any(catalog.tables[name].shape == "daily" for name in context.tables)
    if priced and first(tags, "change") and any(isinstance(each.time, Window) for each in tags):
        return None  # "the change over the past month" is the price's
    if (
        not context.measure
        or (priced and any(each.key in (*PERFORMANCE, "better", "worse") for each in tags))
        or not _lacks_one(tags, catalog)
    ):
        return None
    word = first(tags, "compare", "than")
    more = first(tags, "more") if first(tags, "kind") else None
    at = tags.index(word) if word else tags.index(more) + 1 if more else len(tags)
    return slice(at, at)


def _is_a_part(pointer: Tag, tags: list[Tag], catalog: Catalog) -> bool:
    """In "the margin on that", the word stands for some of the business, and not for a figure."""
    governed = pointer.key == "that" and first(tags[: tags.index(pointer)][-1:], "filler")
    return bool(governed and _units(tags, catalog)) and not first(tags, *_LINKS)


def _is_a_share_of_it(tags: list[Tag]) -> bool:
    """占比多少 and 各占营收多少 leave the part unsaid."""
    said = [each for each in tags if not each.has("filler", "ask", "each", "be", "comma", "refer.them")]
    opens = said and said[0].has("arithmetic.share") and said[0].key.startswith("占")
    return bool(opens) and all(each.has("arithmetic.share", "term") for each in said)


def _lacks_one(tags: list[Tag], catalog: Catalog) -> bool:
    unnamed = not any(each.may(*CONTENT) or each.has("change") for each in tags)
    more = first(tags, "more") and first(tags, "count", "which")
    pivot = first(tags, "refer.this", "refer.it", "thing", "mean", "number")
    compares = ((first(tags, "compare") or (more and first(tags, "than"))) and pivot) or (more and first(tags, "kind"))
    picks = first(tags, "nth", "max", "min", "top") and first(tags, "which") and unnamed and not first(tags, "sum")
    folds = picks or first(tags, "position", "mean", "median", "growth", "per.head")
    measured = _units(tags, catalog) - ({"people"} if first(tags, "per.head") else set())
    return bool(
        (folds and not measured and (not first(tags, "noun", "count") or first(tags, "per.head")))
        or (compares and unnamed and not first(tags, "growth", "formula"))
        or judges_the_last_figure(tags, catalog)
    )


def _units(tags: list[Tag], catalog: Catalog) -> set[str | None]:
    """Those of the measures that the clause can name."""
    terms = (catalog.term(each.target) for tag in tags for each in tag.meanings if each.type == "term")
    return {term.unit for term in terms if term.type == "number"}
