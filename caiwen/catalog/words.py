"""How text is cut up and spelt for matching. Questions, pack words and stored names all pass through here."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

Language = Literal["zh", "en"]

_ATOM = re.compile(r"['’‘]s\b|[A-Za-z]+|\d+|[^\W_]|[%÷<>≥≤=]")
_CHINESE = re.compile("[一-鿿]")
_OPENING, _BRACKET = re.compile(r"[(\[]"), re.compile(r"[()\[\]]")
_PARTICLES = {"的", "of", "the", "an", "'s", "’s", "‘s"}
_ARTICLE = re.compile(r"a\s+(?!shares?\b)[A-Za-z0-9]")
_NOT_PLURAL = {"news", "does", "series", "less", "plus", "minus", "this", "times", "means"}
_MOST_SPELLINGS = 5_000


class Label(NamedTuple):
    """Something said in both languages."""

    zh: str
    en: str

    def __call__(self, language: Language) -> str:
        return (self.zh or self.en) if language == "zh" else (self.en or self.zh)


class Atom(NamedTuple):
    """A Chinese character, an English word or a run of digits."""

    start: int
    end: int
    exact: str
    stem: str  # empty for a particle


@dataclass(frozen=True)
class Word:
    """One spelling of a pack word: the key of its last part, and those of the parts that must come with it."""

    key: str
    needs: tuple[str, ...]
    local: bool


def normalise(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def atoms(text: str) -> list[Atom]:
    found = []
    for match in _ATOM.finditer(text):
        exact = match[0].lower()
        particle = exact in _PARTICLES or (exact == "a" and _ARTICLE.match(text, match.start()))
        found.append(Atom(*match.span(), exact, "" if particle else _stem(exact)))
    return found


@lru_cache(maxsize=4_096)  # the parts of a pack's words recur
def word_key(text: str) -> str:
    return "".join([atom.stem for atom in atoms(normalise(text))])


def name_key(text: str) -> str:
    """Names keep their particles and plurals, which can be all that tells two apart."""
    return "".join(_ATOM.findall(normalise(text))).lower()


def is_chinese(text: str) -> bool:
    return _CHINESE.search(text) is not None


def spellings(patterns: str) -> list[str]:
    """Every text that `a[b](c|d)|e` stands for, in order. Raises ValueError for a malformed pattern."""
    texts = (text.strip() for pattern in _alternatives(patterns) for text in _expand(pattern))
    return list(dict.fromkeys(filter(None, texts)))


def words(patterns: str) -> list[Word]:
    found = []
    for spelling in spellings(patterns):
        *needs, key = (word_key(part) for part in spelling.split("+"))
        if key:
            found.append(Word(key, tuple(filter(None, needs)), spelling.startswith("~")))
    return list(dict.fromkeys(found))


def label_of(patterns: str) -> str:
    """The first word, as it is shown."""
    text = _expand(_alternatives(patterns)[0])[0].strip().lstrip("~")
    return " ".join(text.replace("+", "" if is_chinese(text) else " ").split())


def _stem(word: str) -> str:
    if len(word) < 4 or word in _NOT_PLURAL or word.endswith(("ss", "us", "is")):
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def _alternatives(patterns: str) -> list[str]:
    if not _BRACKET.search(patterns):
        return patterns.split("|")
    found, depth = [""], 0
    for character in patterns:
        depth += (character in "([") - (character in ")]")
        if character == "|" and not depth:
            found.append("")
        else:
            found[-1] += character
    if depth:
        raise ValueError("a bracket is not closed")
    return found


def _expand(pattern: str) -> list[str]:
    opening = _OPENING.search(pattern)
    if not opening:
        return [pattern]
    start, depth = opening.start(), 0
    for end in range(start, len(pattern)):
        depth += (pattern[end] in "([") - (pattern[end] in ")]")
        if not depth:
            break
    inner = [text for each in _alternatives(pattern[start + 1 : end]) for text in _expand(each)]
    inner += [""] if pattern[start] == "[" else []
    rest = _expand(pattern[end + 1 :])
    if len(inner) * len(rest) > _MOST_SPELLINGS:
        raise ValueError(f"one word may stand for at most {_MOST_SPELLINGS:,} spellings")
    return [pattern[:start] + middle + ending for middle, ending in product(inner, rest)]
