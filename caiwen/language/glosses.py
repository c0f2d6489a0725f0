"""Asides that only spell out what a clause already means: a formula in brackets, or "by the close"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from caiwen.catalog.model import Catalog, Term
from caiwen.language.clauses import is_version
from caiwen.language.tags import Tag, first
from caiwen.language.time import Around
from caiwen.language.time.moments import DaysOn, Spoken
from caiwen.language.trouble import NotUnderstood

_SHAPING = ("filler", "arithmetic", "and", "comma", "be", "with", "mean", "number", "not.except", "idle")
_SAYS_MORE = (
    "ask",
    "which",
    "when",
    "count",
    "whether",
    "thing",
    "time",
    "not",
    "value",
    "formula",
    "compare",
    "number",
)
_QUALIFYING = ("not", "time", "number", "compare", "style", "ask", "itself")
_EDGES = ("期初", "期末", "年初", "年末", "year-end", "closing", "opening")
_WIDENS = ("含", "包含", "包括", "including", "included", "or")
_LIMITS = dict.fromkeys(("含", "包含", "包括", "含本数", "inclusive"), "=") | dict.fromkeys(
    ("不含", "不包含", "不包括", "不含本数", "exclusive"), ""
)
_OPENERS = ("按", "按照", "用", "以", "based on", "on", "using")


def without_glosses(tags: list[Tag], catalog: Catalog) -> list[Tag]:
    """A gloss is dropped only if it names nothing but the parts of a term that the turn asks for."""
    kept = tags = _with_limits(_without_translations(tags))
    for aside in _asides(tags):
        if any(
            each.style and (each.style.decimals is not None or each.style.date_format) for each in aside
        ) and not first(aside, *_SAYS_MORE):
            kept = [
                each for each in kept if each not in aside or each.style or is_version(each, catalog)
            ]  # "(ratios to two decimals)"
        if [each.role for each in aside if not each.has("filler")] == ["not", "time"] and _counts_from_a_day(
            tags, aside
        ):
            kept = [each for each in kept if each not in aside]
        if _shows_a_form(aside) or _only_widens(aside, [each for each in tags if each not in aside]):
            kept = [each for each in kept if each not in aside]
        others = [term for each in tags if each not in aside for term in _terms(each, catalog)]
        if not first(aside, "formula") and any(_explains(aside, term, catalog) for term in others):
            kept = [each for each in kept if each not in aside]
        elif _gives_a_method(aside, tags, catalog):
            raise NotUnderstood(
                "规则不会按问题给出的方法另行计算", "the rules cannot follow the method that the question gives"
            )
    return [each for each in kept if not each.has("open", "close")]


def _with_limits(tags: list[Tag]) -> list[Tag]:
    """In 超过5%(不含) and "above 5% (inclusive)", the aside says whether the limit itself is in."""
    for at, inside in _brackets(tags):
        end, limit = at + len(inside) + 1, tags[max(0, at - 2) : at]
        word, number = first(limit, "compare", "bound"), first(limit, "number", "few")
        if word and number and word.detail[0] in "<>":
            said = "".join(each.text.lower() for each in inside if each.text != number.text)
            if said in _LIMITS:
                exact = replace(word, detail=word.detail[0] + _LIMITS[said])
                return _with_limits([exact if each is word else each for each in (*tags[:at], *tags[end + 1 :])])
    return tags


def _without_translations(tags: list[Tag]) -> list[Tag]:
    """Of a name and its translation or ticker in brackets, the one that the database has is kept."""
    dropped: list[Tag] = []
    narrowed: dict[Tag, Tag] = {}
    for at, inside in _brackets(tags):
        if len(inside) == 1 and _is_as_stored(inside[0]):
            english = _translation(tags[:at], inside[0])
            shared = {one[:3] for each in english for one in each.meanings if one.type == "thing"}
            meanings = tuple(each for each in inside[0].meanings if each[:3] in shared or each.type != "thing")
            if any(each.type == "thing" for each in meanings):
                narrowed[inside[0]] = replace(inside[0], meanings=meanings)
            dropped += english
        elif (
            at
            and _is_as_stored(tags[at - 1])
            and tags[at - 1].has("thing", "value")
            and not tags[at - 1].text.isdigit()
            and first(inside, "unknown")
            and all(each.text.isascii() for each in inside)
            and (all(each.text[:1].isupper() for each in inside) or not _qualifies(inside))
        ):
            dropped += inside
    return [narrowed.get(each, each) for each in tags if each not in dropped]


def _translation(before: list[Tag], name: Tag) -> list[Tag]:
    """The English words for a name that follows them. Those with capitals are one name, however they were cut."""
    before = before[:-1] if first(before[-1:], "kind") and len(before) > 1 else before
    if not first(before[-1:], "unknown", "thing", "value", "term", "noun") or not before[-1].text.isascii():
        return []
    start = len(before) - 1
    while start and all(map(_is_in_a_name, before[start - 1 : start + 1])):
        start -= 1
    words = before[start:]
    if not name.has("thing", "value") or not first(words, "unknown", "thing"):
        rival = name.has("term") and words[-1].has("term") and not set(words[-1].meanings) & set(name.meanings)
        return words[-1:] if rival or words[-1].has("unknown") else []
    agree = {each[:3] for each in name.meanings} & {one[:3] for each in words for one in each.meanings}
    if name.text.isdigit() and not first(words, "unknown") and not agree:
        return []  # a known name and a ticker that disagree are two things
    return words


def _qualifies(aside: list[Tag]) -> bool:
    return bool(first(aside, *_QUALIFYING)) or any(each.key in ("only", "just", *_WIDENS) for each in aside)


def _is_in_a_name(tag: Tag) -> bool:
    return tag.has("unknown", "thing", "value") and tag.text.isascii() and tag.text[:1].isupper()


def _is_as_stored(tag: Tag) -> bool:
    chinese = tag.has("thing", "value", "term", "noun") and not tag.text.isascii()
    return chinese or (tag.has("thing") and tag.text.isdigit())


def _brackets(tags: list[Tag]) -> Iterator[tuple[int, list[Tag]]]:
    """Where each bracket opens, and the tags within it."""
    for at, tag in enumerate(tags):
        if tag.has("open") and (close := first(tags[at:], "close")):
            yield at, tags[at + 1 : tags.index(close)]


def _gives_a_method(aside: list[Tag], tags: list[Tag], catalog: Catalog) -> bool:
    """ "Using A and B, what is C?" wants C worked out, and the stored C may differ."""
    figures = [each for each in tags if any(term.type == "number" for term in _terms(each, catalog))]
    opened = aside and tags[tags.index(aside[0]) - 1].text.lower() in ("用", "using")
    if not opened or first(tags, "formula"):
        return False
    end = next((at for at in range(tags.index(aside[0]), len(tags)) if tags[at].has("ask")), len(tags))
    given = [each for each in figures if tags.index(each) < end]
    return len(figures) > 2 and len(given) > 1 and bool(first(aside, "and")) and not first(aside, "arithmetic")


def _counts_from_a_day(tags: list[Tag], aside: list[Tag]) -> bool:
    """The days after a day never include it, so "(not the day itself)" adds nothing."""
    return any(each.time == Spoken("day") for each in aside) and any(
        isinstance(each.time, DaysOn | Around) for each in tags
    )


def _shows_a_form(aside: list[Tag]) -> bool:
    """In 派现比例(10派X元), X stands for the answer."""
    return any(each.has("unknown") and re.fullmatch(r"X[元股]?", each.text) for each in aside) and len(aside) < 6


def _only_widens(aside: list[Tag], rest: list[Tag]) -> bool:
    """ "(including subsidiaries)" names rows that are in anyway, unless the clause picks others by the same column."""
    said = [each for each in aside if not each.has("filler", "or", "and")]
    widens = (
        any(each.key in _WIDENS for each in aside[:1] + aside[-1:]) and said and all(each.has("value") for each in said)
    )
    columns = {one.target for each in said for one in each.meanings}
    return bool(widens) and not any(
        one.type == "value" and one.target in columns for each in rest for one in each.meanings
    )


def _asides(tags: list[Tag]) -> list[list[Tag]]:
    found: list[list[Tag]] = []
    for at, tag in enumerate(tags):
        opens_fragment = at == 0 or tags[at - 1].has("comma", "stop", "open")
        if tag.key == "included" and at > 1 and tags[at - 2].has("comma"):
            found.append([tags[at - 1], tag])
        if tag.has("open") or (opens_fragment and tag.text.lower() in _OPENERS):
            ends = ("close", "comma", "stop")
            end = next((n for n in range(at + 1, len(tags)) if tags[n].has(*ends)), len(tags))
            found.append(tags[at + 1 : end])
    return found


def _explains(aside: list[Tag], term: Term, catalog: Catalog) -> bool:
    parts = _parts(term, catalog)
    said = [each for each in aside if not each.has(*_SHAPING) and not each.text.lower().startswith(_EDGES)]
    named = all(parts & set(_terms(each, catalog)) for each in said)
    averaged = any(opening for part in parts for _, opening in part.operands)
    return bool(said) and named and (len(said) < 2 or bool(first(aside, "mean")) == averaged or not term.operands)


def _parts(term: Term, catalog: Catalog) -> set[Term]:
    if term.table:
        siblings = catalog.tables[term.table].terms.values()
        return {term} | {each for each in siblings if each.columns < term.columns and each.columns and not term.where}
    return {term}.union(*(_parts(catalog.term(name), catalog) for name, _ in term.operands))


def _terms(tag: Tag, catalog: Catalog) -> list[Term]:
    return [catalog.term(each.target) for each in tag.meanings if each.type == "term" and not each.needs]
