"""A question as the things that a right passage must speak of, each weighted by how rare it is in the documents."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from caiwen.agents.report_search.library import Corpus
from caiwen.agents.report_search.paraphrases import reworded
from caiwen.agents.report_search.vocabulary import Entry, atoms_of, glossary, is_soft, is_spoken, longest, pack_terms
from caiwen.catalog.words import is_chinese
from caiwen.ingest.reports.words import index_words

_LONGEST_PHRASE = 8
_USUAL, _SYNONYM = 0.97, 0.87  # of the credit for the very word: for the first of its spellings, and for the rest
_PART = 0.7  # for a word's pieces
_WEAK = 0.25
_MOST = 40
_SLIGHT = re.compile(r"\d\d?|[a-z]{4,}ly")  # a small number, or an adverb


def searchable(text: str) -> str:
    """Text in the form in which a word is a substring of whatever holds it."""
    return f" {' '.join(index_words(text))} "


@dataclass(frozen=True)
class Concept:
    word: str
    spellings: tuple[str, ...]  # those that the documents use
    weight: float
    passages: frozenset[int]
    weak: bool = False
    usual: str = ""  # how reports write it, if it is a term and so not a name
    particular: bool = False  # a trade or a place

    @property
    def unknown(self) -> bool:
        """Neither the documents nor the glossary have it, so it may be a subject or only a way of speaking."""
        return not (self.weak or self.passages or self.usual)

    @cached_property
    def forms(self) -> list[tuple[str, float]]:
        credits = {self.usual: _USUAL, self.word: 1}
        return [(searchable(each), credits.get(each, _SYNONYM)) for each in self.spellings]

    @cached_property
    def pieces(self) -> list[str]:
        words = index_words(self.word)
        return [f" {each} " for each in words] if len(words) > 1 else []

    def credit(self, text: str) -> float:
        """How far a searchable text has it, from 0 to 1."""
        if whole := max((credit for form, credit in self.forms if form in text), default=0):
            return whole
        share = sum(each in text for each in self.pieces) / len(self.pieces) if self.pieces else 0
        return _PART * share if share >= 0.5 else 0


def has_words(text: str) -> bool:
    """Whether anything is asked about, as nothing is in "why?" or 那2018年呢."""
    atoms, at = reworded(atoms_of(text)), 0
    while at < len(atoms):
        length, entry = longest(atoms, at, glossary())
        if (entry.spellings and not entry.weak) if entry else atoms[at].isalnum() and not is_soft(atoms[at]):
            return True
        at += length or 1
    return False


def concepts(text: str, corpus: Corpus, pack: Path | None) -> list[Concept]:
    found: list[Concept] = []
    atoms, loose, at = reworded(atoms_of(text)), "", 0
    while at < len(atoms) and len(found) < _MOST:
        length, entry = _word_at(atoms, at)
        longer, term = longest(atoms, at, pack_terms(pack))
        if term and longer > length and (not entry or _is_needed(term, atoms[at : at + longer], corpus)):
            length, entry = longer, term
        if entry and not entry.spellings and length == 1 and _inside_word(atoms, at, corpus):
            entry = None
        if not entry and is_chinese(atoms[at]):
            loose, at = loose + atoms[at], at + 1
            continue
        found += _phrases(loose, corpus)
        if entry and entry.spellings and atoms[at + length : at + length + 1] == ["率"]:  # a ratio is another thing
            length, entry = length + 1, Entry((f"{''.join(atoms[at : at + length])}率",))
        words, loose, at = atoms[at : at + (length or 1)], "", at + (length or 1)
        word = ("" if is_chinese(words[0]) else " ").join(words)
        if entry and entry.spellings:
            found.append(_concept(word, entry, corpus))
        elif not entry and index_words(word):
            found.append(_concept(word, Entry(weak=bool(_SLIGHT.fullmatch(word))), corpus))
    return list({each.usual or each.word: each for each in [*found, *_phrases(loose, corpus)]}.values())


def _word_at(atoms: list[str], at: int) -> tuple[int, Entry | None]:
    """A dropped or weak word leaves its last character to a term that starts with it, as 多少股 does to 股东."""
    length, entry = longest(atoms, at, glossary())
    if entry and (entry.weak or not entry.spellings) and length > 1 and is_chinese(atoms[at]):
        size, term = longest(atoms, at + length - 1, glossary())
        if (
            term
            and term.spellings
            and not term.weak
            and size > 1
            and not longest(atoms, at + length, glossary())[0] > size
        ):
            return longest(atoms[: at + length - 1], at, glossary())
    return length, entry


def _is_needed(term: Entry, atoms: list[str], corpus: Corpus) -> bool:
    """A term that is made of the glossary's words is matched word by word, which allows for other wordings."""
    at = 0
    while at < len(atoms) and (length := longest(atoms, at, glossary())[0]):
        at += length
    return at < len(atoms) and any(map(corpus.having, term.spellings))


def _inside_word(atoms: list[str], at: int, corpus: Corpus) -> bool:
    """As 请 is in 申请."""
    return (
        atoms[at] not in "的了" and at > 0 and is_chinese(atoms[at]) and bool(corpus.having(atoms[at - 1] + atoms[at]))
    )


def _phrases(run: str, corpus: Corpus) -> list[Concept]:
    """Cuts Chinese into the longest phrases that the documents have. What is left over, they never speak of."""
    spans = [
        (start, end)
        for start in range(len(run))
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(run)) + 1)
        if not all(map(is_soft, run[start:end]))
        and corpus.having(run[start : max(end - 1, start + 2)])
        and corpus.having(run[start:end])
    ]

    def merit(span: tuple[int, int]) -> tuple[int, int, int]:
        phrase = run[span[0] : span[1]]
        firm = sum(not is_soft(each) for each in phrase)
        return firm, -is_soft(phrase[0]) - is_soft(phrase[-1]), len(corpus.having(phrase))

    free, found = list(run), {}
    for start, end in sorted(spans, key=merit, reverse=True):
        if " " not in free[start:end]:
            end += free[end : end + 1] == ["率"]
            free[start:end] = " " * (end - start)
            found[start] = _concept(run[start:end], Entry(weak=merit((start, end))[0] < 2), corpus)
    left = "".join(" " if is_soft(each) else each for each in free)
    for word in left.split():
        if len(word) > 1:
            found[left.index(word)] = _concept(word, Entry(weak=_is_speech(word)), corpus)
    return [found[at] for at in sorted(found)]


def _is_speech(word: str) -> bool:
    """Mostly verbs and particles, as are the scraps that are left between two terms."""
    spoken = sum(map(is_spoken, word))
    return spoken > len(word) - spoken


def _concept(word: str, entry: Entry, corpus: Corpus) -> Concept:
    used = tuple(each for each in dict.fromkeys([word, *entry.spellings]) if corpus.having(each))
    passages = frozenset[int]().union(*map(corpus.having, used))
    # In a short text nothing is rare, so rarity is reckoned as though there were more of it.
    rarity = math.log(1 + max(corpus.size, 200) / max(len(passages), 3))
    length = min(len(used[0] if used else word), 5) if is_chinese(used[0] if used else word) else 3 if used else 2
    weight = rarity * math.sqrt(length / 2) * (_WEAK if entry.weak else 1)
    return Concept(
        word, used, weight, passages, entry.weak, entry.spellings[0] if entry.spellings else "", entry.particular
    )
