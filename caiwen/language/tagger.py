"""Text -> tags. Of all the ways to cut a question up, it takes the one with the fewest and surest pieces."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from caiwen.catalog.index import Index
from caiwen.catalog.model import Catalog, Meaning
from caiwen.catalog.words import Atom, Language, atoms, is_chinese, normalise, words
from caiwen.language.numbers import find_numbers, to_int
from caiwen.language.style import find_styles
from caiwen.language.tags import Tag
from caiwen.language.time import find_times

_LONGEST = 32  # atoms in a word or a name
_UNKNOWN = 10.0
_STOP = re.compile(r"[?。;!\n]|\.(?=\s+[A-Z]|\s*$)")
_PAUSE = re.compile(r"[,:]|\s-\s|—")
_N = r"\d{1,4}|[一二两三四五六七八九十百]{1,4}"
_EN = r"\d{1,4}|two|three|four|five|six|seven|eight|nine|ten|twenty"
_ORDINAL = r"\d{1,3}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
_PLACES = (
    ("top", "", rf"(?:排名|排在)?前({_N})(?:大|名|位|家|只|支|个|笔|条|次)?|\btop[ -]?({_EN})\b"),
    ("top", "min", rf"(?:排名)?(?:后|倒数)({_N})(?:名|位|家|只|支|个)|\bbottom[ -]({_EN})\b"),
    ("nth", "", rf"(?:排名|排在|排)?第({_N})(?:大|高|多|名|位)?|\b({_ORDINAL})\b|\bnumber ({_EN})\b"),
    ("nth", "min", rf"倒数第({_N})(?:名|位)?|第({_N})(?:低|小|少)"),
    ("few", "", rf"(?<![\d.])(?!一(?![一-十]))({_N})(?:家|只|支|个|名|位|笔|条|次|期)|\b({_EN})\b(?![.,%]\d|%)"),
)
_TYPES = ("term", "kind", "noun", "thing", "value", "verb", "idle", "part")


class _Piece(NamedTuple):
    end: int
    cost: float
    tag: Tag


def tag(question: str, index: Index, in_play: Iterable[str] = (), earlier: str = "") -> list[Tag]:
    """`in_play` are the tables and kinds of the turn before, and `earlier` is what it asked."""
    text = normalise(question).replace("*", " ") if "**" in question else normalise(question)
    cutter = _Cutter(text, index, earlier)
    active = set(in_play)
    # Local words need their table in play, and what is in play shows only once the other words are read.
    active |= _in_play(cutter.cut(active), index.catalog, active)
    return cutter.cut(active)


def language_of(tags: list[Tag], default: Language) -> Language:
    """Names say nothing of the language: they are often written in the other one."""
    said = " ".join(each.text for each in tags if not each.may("thing", "value") and each.role != "style")
    english, chinese = len(re.findall(r"\b[A-Za-z][a-z]+", said)), sum(map(is_chinese, said))
    return default if not english and not chinese else "en" if 2 * english > chinese else "zh"


def owner(meaning: Meaning) -> str:
    """The table or kind that a meaning belongs to; none for a formula."""
    return meaning.target.partition(".")[0]


def _in_play(tags: list[Tag], catalog: Catalog, before: set[str]) -> set[str]:
    meanings = [meaning for each in tags for meaning in each.meanings if not meaning.local]
    active = {owner(meaning) for meaning in meanings}
    terms = [catalog.term(meaning.target) for meaning in meanings if meaning.type == "term"]
    active |= {table.id for term in terms for table in catalog.tables_of(term)}
    active |= {term.refers for term in terms if term.refers}
    kinds = (active | before) & catalog.kinds.keys()
    timed = any(each.time for each in tags)
    for table in catalog.tables.values():
        linked = kinds & table.links.keys()
        quoted = timed and any(catalog.kinds[kind].days == table.id for kind in linked)
        if quoted or len(linked) > (0 if table.shape == "profile" else 1):
            active.add(table.id)
    return active


@cache
def _grammar() -> dict[str, tuple[str, str]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    roles = yaml.load(Path(__file__).with_name("grammar.yaml").read_bytes(), loader)
    return {
        word.key: (role.partition(".")[0], role.partition(".")[2])
        for role, pair in roles.items()
        for word in words("|".join(pair))
    }


class _Cutter:
    def __init__(self, text: str, index: Index, earlier: str) -> None:
        self.text, self.atoms = text, atoms(text)
        self.gaps = [text[before.end : after.start] for before, after in zip(self.atoms, self.atoms[1:], strict=False)]
        self.gaps.append(text[self.atoms[-1].end :] if self.atoms else "")
        self.stretches = list(self._stretches())
        recalled = set(_keys(atoms(earlier)))
        self.words = index.look_up("words", {word for *_, word, _ in self.stretches} | recalled)
        self.names = index.look_up("names", {name for *_, name in self.stretches})
        self.present = {word for *_, word, _ in self.stretches} | recalled
        self.patterns = list(self._patterns())

    def cut(self, active: set[str]) -> list[Tag]:
        pieces: dict[int, list[_Piece]] = defaultdict(list)
        for start, piece in (*self.patterns, *self._listed(active)):
            pieces[start].append(piece)
        size = len(self.atoms)
        best: list[tuple[float, _Piece | None]] = [(0.0, None)] * (size + 1)
        for at in reversed(range(size)):
            atom = self.atoms[at]
            skipped = Tag(self.text[atom.start : atom.end], "unknown" if atom.stem else "filler")
            options = [*pieces[at], _Piece(at + 1, _UNKNOWN if atom.stem else 0.0, skipped)]
            chosen = min(options, key=lambda piece: (round(piece.cost + best[piece.end][0], 6), -piece.end))
            best[at] = (chosen.cost + best[chosen.end][0], chosen)
        tags: list[Tag] = []
        at = 0
        while taken := best[at][1]:
            self._append(tags, taken.tag, self.gaps[at - 1] if at else "")
            at = taken.end
            tags += self._punctuation(at)
        return tags

    def _append(self, tags: list[Tag], new: Tag, gap: str) -> None:
        if tags and tags[-1].role == new.role == "unknown":
            tags[-1] = Tag(tags[-1].text + gap + new.text, "unknown")
        else:
            tags.append(new)

    def _punctuation(self, at: int) -> list[Tag]:
        gap = self.gaps[at - 1]
        following = self.text[self.atoms[at].start] if at < len(self.atoms) else ""
        if _STOP.search(gap + following):
            return [Tag("?", "stop")]
        if _PAUSE.search(gap):
            return [Tag(",", "comma")]
        return [Tag("、", "and")] if re.search(r"[、+&]", gap) else []

    def _stretches(self) -> Iterator[tuple[int, int, str, str]]:
        """Each run of atoms as (start, end, its key as a word, its key as a name)."""
        for start, opening in enumerate(self.atoms):
            word = name = ""
            whole = bool(opening.stem)
            for end in range(start + 1, min(start + _LONGEST, len(self.atoms)) + 1):
                atom, gap = self.atoms[end - 1], self.gaps[end - 1]
                word, name = word + atom.stem, name + atom.exact
                yield start, end, word if whole else "", name
                if re.search(r"[?。;\n]", gap) or ("," in gap and is_chinese(atom.exact)):
                    break
                whole = whole and not _PAUSE.search(gap)

    def _listed(self, active: set[str]) -> Iterator[tuple[int, _Piece]]:
        usable = {
            key: [each for each in meanings if self._usable(each, active)] for key, meanings in self.words.items()
        }
        needed = {part for meanings in usable.values() for each in meanings for part in each.needs}
        for start, end, word, name in self.stretches:
            role = _grammar().get(word)
            if not role and word not in usable and name not in self.names:
                continue
            text = self.text[self.atoms[start].start : self.atoms[end - 1].end]
            if "、" in text and len(word) < 8:
                continue
            meanings = [each for each in usable.get(word, ()) if each.type != "part" or word in needed]
            named = [each for each in self.names.get(name, ()) if self._usable(each, active) and _fits(each, text)]
            if meanings or role:
                named = [each for each in named if each.via in ("", "name") or text.isdigit()]
            if piece := _piece(end, Tag(text, "", key=word), role, meanings + named):
                yield start, piece

    def _usable(self, meaning: Meaning, active: set[str]) -> bool:
        return (not meaning.local or owner(meaning) in active) and self.present.issuperset(meaning.needs)

    def _patterns(self) -> Iterator[tuple[int, _Piece]]:
        lowered = "".join(each.lower()[0] for each in self.text)
        found = [(*span, 0.9, Tag("", "time", time=time)) for *span, time in find_times(lowered)]
        found += [(*span, 1.1, Tag("", "number", number=number)) for *span, number in find_numbers(lowered)]
        for *span, style, standing in find_styles(lowered):
            found.append((*span, 0.5, Tag("", "style", "standing" if standing else "", style=style)))
        for role, detail, pattern in _PLACES:
            for match in re.finditer(pattern, lowered):
                if count := to_int(next(filter(None, match.groups()))):
                    found.append((*match.span(), 1.05, Tag("", role, detail, count=count)))
        for start, end, cost, made in found:
            inside = [at for at, atom in enumerate(self.atoms) if start <= atom.start and atom.end <= end]
            if inside:
                yield inside[0], _Piece(inside[-1] + 1, cost, replace(made, text=self.text[start:end]))


def _keys(pieces: list[Atom]) -> Iterator[str]:
    for start in range(len(pieces)):
        for end in range(start + 1, min(start + 10, len(pieces)) + 1):
            yield "".join(atom.stem for atom in pieces[start:end])


def _fits(meaning: Meaning, text: str) -> bool:
    """Letters are a ticker or a part of a name only if they are written like one."""
    if meaning.via in ("ticker", "initials") or (meaning.type == "value" and len(text) < 4 and text.isascii()):
        return any(map(str.isdigit, text)) or (text.isupper() and len(text) > 1)
    return not (meaning.type == "thing" and text.islower() and " " not in text and meaning.via == "partial")


def _piece(end: int, blank: Tag, role: tuple[str, str] | None, meanings: list[Meaning]) -> _Piece | None:
    whole = [each for each in meanings if not each.needs and each.type != "part"]
    if role and role[0] not in ("filler", "with", "be"):  # grammar gives way only to the name of something
        whole = [each for each in whole if each.type in ("term", "noun", "kind")]
    kept = tuple(whole + [each for each in meanings if each.needs])
    types = [each.type for each in sorted(whole, key=lambda each: (each.local, _TYPES.index(each.type)))]
    if types:
        partial = all(each.via == "partial" for each in whole)
        cost = 2.5 if partial else 1.02 if all(each.local for each in whole) else 1.0
        detail = ".".join(filter(None, role or ()))  # what it is if no meaning fits
        return _Piece(end, cost, replace(blank, role=types[0], detail=detail, meanings=kept))
    if role:
        return _Piece(end, 1.03, replace(blank, role=role[0], detail=role[1], meanings=kept))
    return _Piece(end, 1.04, replace(blank, role="part", meanings=kept)) if meanings else None
