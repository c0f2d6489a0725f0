"""The names and measures that half-typed words could become."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from caiwen.catalog.index import Index
from caiwen.catalog.model import Term
from caiwen.catalog.words import Language, atoms, is_chinese, name_key

_LONGEST = 40  # characters before the cursor that may belong to one name
_KEYS = 300  # read for one beginning, however many names share it
_MOST = 30


class Ending(NamedTuple):
    text: str
    replaces: int  # characters before the cursor
    hint: str


class Endings:
    def __init__(self, index: Index) -> None:
        self._index = index
        catalog = index.catalog
        self._terms = [term for table in catalog.tables.values() for term in table.terms.values()]
        self._terms += catalog.formulas.values()
        labels = {(text, at) for at, term in enumerate(self._terms) for text in term.label if text != term.key}
        others = {(text, at) for at, term in enumerate(self._terms) for text in term.synonyms.split("|")}
        self._labels, self._others = (
            sorted((name_key(text), at, " ".join(text.split())) for text, at in each) for each in (labels, others)
        )

    def of(self, before: str) -> list[Ending]:
        """Chinese has no spaces, so a word may start at any character. The longest that fits comes first."""
        before = before[-_LONGEST:]
        found: dict[str, Ending] = {}
        for start in (atom.start for atom in atoms(before)):
            typed = before[start:]
            if found and len(typed) < 2:
                break
            language: Language = "zh" if is_chinese(before) else "en"
            key = name_key(typed)
            for text, hint in (*self._measures(key, language), *self._names(key, language)) if key else ():
                if text != typed:
                    found.setdefault(text, Ending(text, len(typed), hint))
        return list(found.values())[:_MOST]

    def _measures(self, key: str, language: Language) -> Iterator[tuple[str, str]]:
        """By their labels, or failing that one other word for each. They leave half of the room to names."""
        fitting = _beginning(self._labels, key) or _beginning(self._others, key)
        first: dict[Term, str] = {}
        for _, at, text in sorted(fitting, key=lambda each: (not self._terms[each[1]].packed, len(each[2]))):
            first.setdefault(self._terms[at], text)
        tables = self._index.catalog.tables
        hints: dict[str, str] = {}
        for term, text in first.items():
            hints.setdefault(text, tables[term.table].label(language) if term.table else "")
        return islice(hints.items(), _MOST // 2)

    def _names(self, key: str, language: Language) -> Iterator[tuple[str, str]]:
        """By any of a thing's names, its ticker or its pinyin initials."""
        kinds, things = self._index.catalog.kinds, self._index.things_beginning(key, _KEYS)
        things.sort(key=lambda pair: (pair[0] != key, -kinds[pair[1].target].priority, pair[1].via == "partial"))
        for whole, thing in things:
            found_by = "" if name_key(thing.name).startswith(key) else f" {whole}"
            yield thing.name, kinds[thing.target].label(language) + found_by


def _beginning(entries: list[tuple[str, int, str]], key: str) -> list[tuple[str, int, str]]:
    start = bisect_left(entries, (key,))
    return list(takewhile(lambda each: each[0].startswith(key), entries[start : start + _KEYS]))
