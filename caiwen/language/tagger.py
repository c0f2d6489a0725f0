"""Text -> tags: the question is cut up with the tables in play, and its formulas and unknown words are settled."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from caiwen.catalog.index import Index
from caiwen.catalog.model import Catalog
from caiwen.catalog.words import Language, is_chinese, normalise, word_key
from caiwen.language.arithmetic_text import find_formulas
from caiwen.language.cutter import Cutter
from caiwen.language.mending import mended, with_publication
from caiwen.language.paraphrases import written_out
from caiwen.language.tags import Tag, first, owner
from caiwen.language.technical.signals import with_signals

_BEFORE_A_FORMULA = ("open", "comma", "stop", "ask", "filler", "be", "likewise", "correction")


def tag(
    question: str, index: Index, in_play: Iterable[str] = (), earlier: str = "", avoid: Collection[str] = ()
) -> list[Tag]:
    """`in_play` are the tables and kinds of the turn before, and `earlier` is what it asked.

    The texts in `avoid` are not taken as single words.
    """
    text, active = written_out(normalise(question).replace("**", " ")), set(in_play)
    text, formulas = _defined(text, index, active)
    cutter = Cutter(text, index, earlier, avoid, formulas)
    # Local words need their table in play, and what is in play shows only once the other words are read.
    active |= _in_play(cutter.cut(active), index.catalog, active)
    tags = cutter.cut(active, echoes=True)
    if lenders := _lenders(tags) - set(avoid):
        return tag(question, index, in_play, earlier, {*avoid, *lenders})
    tags = with_publication(mended(_named_formulas(tags), index, active), index)
    return with_signals(tags, index.catalog)


def _lenders(tags: list[Tag]) -> set[str]:
    """In 大单的流入额和流出额, the first name is cut up, so that its beginning can serve the second too."""
    keys = {each.key for each in tags}
    lone = [
        each
        for each in tags
        if each.has("part") and not any(one.needs and keys >= set(one.needs) for one in each.meanings)
    ]
    wanted = tuple(one.needs[0] for each in lone for one in each.meanings if one.needs)
    return {each.text for each in tags if each.has("term") and each.key.startswith(wanted)}


def _defined(text: str, index: Index, in_play: set[str]) -> tuple[str, list[tuple[int, int, Tag]]]:
    """The text without its formulas, and where each stands: on its name, or failing that where it was written."""
    placed = []
    for written in find_formulas(text):
        operands = [tuple(tag(each, index, in_play | _owners(written.operands, index))) for each in written.operands]
        if all(
            first(each, "term", "part") and all(one.has("term", "part", "filler", "sum") for one in each)
            for each in operands
        ):
            said = text[written.start : written.end]
            meanings = tuple(
                one for each in operands[0] for one in each.meanings if one.type == "term" and not one.needs
            )
            made = Tag(f"({said})", "formula", written.template, written.name, meanings, operands=tuple(operands))
            blanked = text[: written.start] + " " * len(said) + text[written.end :]
            at = blanked.lower().find(written.name.lower()) if written.name else -1
            text = blanked if at >= 0 else text
            placed.append((at, at + len(written.name), made) if at >= 0 else (written.start, written.end, made))
    return text, placed


def _owners(texts: Iterable[str], index: Index) -> set[str]:
    found = index.look_up("words", map(word_key, texts))
    return {owner(each) for meanings in found.values() for each in meanings if not each.local}


def _named_formulas(tags: list[Tag]) -> list[Tag]:
    """A formula in brackets takes the place, and the name, of the word before it."""
    named: list[Tag] = []
    for each in tags:
        if each.has("formula") and not each.key:
            start = end = (
                next((at for at in reversed(range(len(named))) if not named[at].has(*_BEFORE_A_FORMULA)), -1) + 1
            )
            combines = len({one[0].text for one in each.operands}) > 1  # else it only explains a part of the term
            while start and (
                named[start - 1].has("unknown")
                or (combines and start == end and named[start - 1].has("term", "than", "arithmetic"))
            ):
                start -= 1
            name = "".join(one.text for one in named[start:end])
            each = replace(each, key=name or each.text[1:-1], text=f"({name}={each.text[1:]}" if name else each.text)
            if name:
                named[start:end] = [each]
                continue
        named.append(each)
    return named


def language_of(tags: list[Tag], default: Language) -> Language:
    """Names say nothing of the language: they are often written in the other one."""
    said = " ".join(each.text for each in tags if not each.may("thing", "value") and each.role != "style")
    english, chinese = len(re.findall(r"\b[A-Za-z][a-z]+", said)), sum(map(is_chinese, said))
    return default if not english and not chinese else "en" if 2 * english > chinese else "zh"


def _in_play(tags: list[Tag], catalog: Catalog, before: set[str]) -> set[str]:
    meanings = [meaning for each in tags for meaning in each.meanings if not meaning.local]
    terms = [catalog.term(meaning.target) for meaning in meanings if meaning.type == "term"]
    active = {owner(meaning) for meaning in meanings} | {term.refers for term in terms if term.refers}
    active |= {table.id for term in terms for table in catalog.tables_of(term)}
    profiles = [
        catalog.tables[name] for name in active & catalog.tables.keys() if catalog.tables[name].shape == "profile"
    ]
    active |= {next(iter(table.links)) for table in profiles if table.links}
    kinds = (active | before) & catalog.kinds.keys()
    timed = any(each.time for each in tags)
    for table in catalog.tables.values():
        if kinds.isdisjoint(table.links):
            continue
        linked = kinds.intersection(table.links)
        quoted = timed and any(catalog.kinds[kind].days == table.id for kind in linked)
        relates = table.shape == "spell" and linked - {next(iter(table.links), "")}
        if quoted or relates or table.shape == "profile":
            active.add(table.id)
    return active
