"""The words of questions about reports, and the pack's terms in both languages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from caiwen.catalog.pack import Packs, pack_files
from caiwen.catalog.words import normalise, spellings
from caiwen.ingest.reports.words import index_words
from caiwen.yaml_files import read_yaml

Key = tuple[str, ...]
Cue = Literal[
    "reason",
    "says",
    "document",
    "figure",
    "forecast",
    "plan",
    "intent",
    "narrative",
    "because",
    "since",
    "counting",
    "market",
    "sorted_by",
]

_ATOM = re.compile(r"[一-鿿]|[a-z]+|\d+(?:,\d{3})*(?:\.\d+)?|[,.;:?!。、|]")
_LONGEST_WORD = 18  # atoms
_PACK_SPELLINGS = 24  # of one term


@dataclass(frozen=True)
class Entry:
    """How reports may write a word. With no spellings, it is dropped."""

    spellings: tuple[str, ...] = ()
    weak: bool = False
    particular: bool = False


def atoms_of(text: str) -> list[str]:
    """Chinese characters, English words, numbers and stops."""
    return _ATOM.findall(normalise(text).lower())


def key_of(atoms: list[str]) -> Key:
    return tuple(index_words(each)[0] if each.isascii() and each.isalnum() else each for each in atoms)


@cache
def data_file(name: str) -> Any:
    return read_yaml(Path(__file__).with_name(f"{name}.yaml"))


def _data() -> Any:
    return data_file("vocabulary")


@cache
def pattern(words: str) -> re.Pattern[str]:
    """Finds any of a pack-style list of words, in lower-case text."""
    choices = (
        rf"(?<![a-z]){re.escape(each).replace(' ', 'W+')}(?:s|es|d|ed|ing)?(?![a-z])" if each.isascii() else each
        for each in sorted((" ".join(each.split()) for each in spellings(words)), key=len, reverse=True)
    )
    return re.compile("|".join(choices))


def cue(name: Cue) -> re.Pattern[str]:
    return pattern(_data()[name])


def asides() -> Iterator[tuple[re.Pattern[str], re.Pattern[str]]]:
    return ((pattern(heading), pattern(asked)) for heading, asked in _data()["asides"].items())


def is_soft(character: str) -> bool:
    return character in _data()["soft"]


def is_spoken(character: str) -> bool:
    return character in _data()["spoken"]


@cache
def glossary() -> dict[Key, Entry]:
    data = _data()
    entries = {word_key(word): Entry((word,), weak=True) for word in spellings(f"{data['weak']}|{data['everyday']}")}
    for section in ("filler", "reason", "says", "document", "figure"):
        entries |= {word_key(word): Entry() for word in spellings(data[section])}
    for section in ("implied", "glossary", "particular"):
        for chinese, english in data_file("glossary")[section]:
            words = tuple(spellings(f"{chinese}|{english}"))
            entries |= {word_key(word): Entry(words, section == "implied", section == "particular") for word in words}
    return entries


@cache
def pack_terms(own: Path | None) -> dict[Key, Entry]:
    """From the packs themselves, since the catalog leaves out the tables that a database lacks."""
    pack = Packs(pack_files(own)).pack
    found: dict[Key, tuple[str, ...]] = {}
    for term in (*(each for table in pack.tables.values() for each in table.columns.values()), *pack.formulas.values()):
        chinese, english = (
            [word for word in spellings(words) if not re.search("[~+{]", word) and len(word) > 2][:_PACK_SPELLINGS]
            for words in (term.zh, term.en)
        )
        for word in chinese and chinese + english:
            found.setdefault(word_key(word), (*chinese, *english[:2]))
    return {key: Entry(words) for key, words in found.items()}


def longest(atoms: list[str], at: int, entries: dict[Key, Entry]) -> tuple[int, Entry | None]:
    """The longest of the entries that starts at an atom, and its length."""
    key = key_of(atoms[at : at + _LONGEST_WORD])
    return next(((size, entries[key[:size]]) for size in range(len(key), 0, -1) if key[:size] in entries), (0, None))


def word_key(word: str) -> Key:
    return key_of(atoms_of(word))
