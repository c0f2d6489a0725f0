"""Full-text search over the labels, synonyms and code words of tables and columns, in both languages.

Labels are a few words long, so a match is scored by how much of the label the question holds, each word weighted by
its rarity as in BM25. A question is not penalised for its other words.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from operator import ge
from typing import NamedTuple

from caiwen.agents.schema_linker.layout import Layout, Reach
from caiwen.catalog.model import Term
from caiwen.catalog.words import normalise

_WORD = re.compile(r"[一-鿿]+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_ENDING = re.compile(r"(?<=...)(ations?|ments?|ings?|ies|ers?|ed|es|ly|[sey])$")
_EMPTY = re.compile(r"an?|and|are|as|at|be|by|did|do|for|from|in|is|its?|of|on|or|s|that|the|to|was|were|what|with")
_RUN_TOGETHER = re.compile(r"(\w+_)?[a-z]{11,}")
_ABBREVIATION = 4  # letters; "Publ" in a column's name stands for "published"
_INITIALS = (2, 3)  # letters
_CHARACTER = 0.35  # a Chinese character's weight beside a pair's
_CODE = 0.6  # a code word's weight beside a label's
_FAINT = 0.2
_MOST_CODES = 100
_REMEMBERED = 64  # questions: each is searched again for the turns that follow it


class Phrase(NamedTuple):
    """One way to say a table, a term or a code."""

    reach: Reach
    term: Term | None
    weight: float
    size: float
    grams: list[str]


class Match(NamedTuple):
    phrase: Phrase
    share: float  # of the phrase that the question holds, from 0 to 1
    grams: list[str]


def grams(text: str) -> list[str]:
    """Chinese characters and their pairs, and the stems of English words and of the words in a CamelCase name."""
    found: list[str] = []
    for word in _WORD.findall(normalise(text).replace("的", "")):
        if not word.isascii():
            found += [*word, *(word[at : at + 2] for at in range(len(word) - 1))]
        elif not _EMPTY.fullmatch(lower := word.lower()):
            found.append(_ENDING.sub("", lower))
    return list(dict.fromkeys(found))


def _slices(letters: str) -> list[str]:
    """For names such as benchmarkgrowthrate, whose words cannot be told apart."""
    return [f"#{letters[at : at + _ABBREVIATION]}" for at in range(len(letters) - _ABBREVIATION + 1)]


def _initials(text: str) -> list[str]:
    """Of neighbouring words, as PE in a column's name stands for "price to earnings"."""
    words = [word.lower() for word in _WORD.findall(text) if word.isascii() and word.isalpha()]
    letters = "".join(word[0] for word in words if not _EMPTY.fullmatch(word))
    return [letters[at : at + size] for size in _INITIALS for at in range(len(letters) - size + 1)]


def _indexed(text: str) -> list[str]:
    if _RUN_TOGETHER.fullmatch(text):
        return list(dict.fromkeys(_slices(text.rpartition("_")[2])))
    return grams(text)


class Search:
    def __init__(self, layout: Layout) -> None:
        entries = [
            (reach, term, weight, words) for reach, term, weight, text in _texts(layout) if (words := _indexed(text))
        ]
        tables: dict[str, set[str]] = defaultdict(set)
        self._postings: dict[str, list[int]] = defaultdict(list)
        for at, (reach, _, _, words) in enumerate(entries):
            for gram in words:
                tables[gram].update(reach.tables)
                self._postings[gram].append(at)
        count = len(layout.tables)
        self.rarity = {gram: _rarity(gram, len(holders), count) for gram, holders in tables.items()}
        self._phrases = [
            Phrase(reach, term, weight, sum(self.rarity[gram] for gram in words), words)
            for reach, term, weight, words in entries
        ]
        self._least = [_FAINT * each.size for each in self._phrases]
        self.matches = lru_cache(_REMEMBERED)(self._matches)

    def _matches(self, text: str) -> list[Match]:
        known, held = self._known(text), [0.0] * len(self._phrases)
        for gram in known:
            rarity = self.rarity[gram]
            for at in self._postings[gram]:
                held[at] += rarity
        said = set(known)
        return [
            Match(phrase, weight / phrase.size, [gram for gram in phrase.grams if gram in said])
            for phrase, weight in compress(zip(self._phrases, held, strict=True), map(ge, held, self._least))
        ]

    def _known(self, text: str) -> list[str]:
        said = grams(text)
        run = "".join(word.lower() for word in _WORD.findall(text) if word.isascii())
        said += [*_slices(run), *_initials(text)]
        cut = (
            gram[:size]
            for gram in said
            if gram.isascii() and gram.isalpha()
            for size in range(_ABBREVIATION, len(gram))
        )
        return [gram for gram in dict.fromkeys([*said, *cut]) if gram in self.rarity]


def _rarity(gram: str, holders: int, tables: int) -> float:
    """From near 0, for a word that every table has, to 1."""
    rarity = math.log(1 + (tables + 1) / (holders + 0.5)) / math.log(1 + (tables + 1) / 1.5)
    return rarity * (_CHARACTER if len(gram) == 1 or gram[0] == "#" else 0.6 if not gram.isascii() else 1)


def _texts(layout: Layout) -> Iterator[tuple[Reach, Term | None, float, str]]:
    catalog = layout.catalog
    for _, table in sorted(catalog.tables.items()):
        for text in dict.fromkeys([*table.label, table.id]):
            yield layout.of_table(table), None, 1.0, text
    terms = [term for _, table in sorted(catalog.tables.items()) for term in table.terms.values()]
    for term in (*terms, *catalog.formulas.values()):
        if term.table and catalog.tables[term.table].view and not term.packed:
            continue
        reach = layout.of_term(term)
        for text in dict.fromkeys([*term.label, term.key, *term.synonyms.split("|")]):
            yield reach, term, 1.0, text
        for label in term.codes.values() if len(term.codes) <= _MOST_CODES else ():
            yield from ((reach, term, _CODE, text) for text in label)
