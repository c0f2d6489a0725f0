"""Of all the ways to cut a question into tags, the one with the fewest and surest pieces."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from caiwen.catalog.index import Index
from caiwen.catalog.model import Meaning
from caiwen.catalog.words import Atom, atoms, is_chinese
from caiwen.language.grammar import patterns, roles
from caiwen.language.tags import Tag, owner
from caiwen.language.technical.lines import find_lines

_LONGEST = 32  # atoms in a word or a name
_REMEMBERED = 4_096  # pieces: a question is cut twice, and again for its follow-up. `cut` hands out copies
_BREAK = re.compile(r"[?。;\n]")
_STOP = re.compile(r"[?。;!\n]|\.(?=\s+[A-Z]|\s*$)")
_PAUSE = re.compile(r"[,:]|\s-\s|—")
_JOINS = ("和", "与", "及", "and", "or")
_TYPES = ("term", "kind", "noun", "thing", "value", "verb", "idle", "part")
# What a piece costs. Only the order matters, and that any two pieces cost more than one.
_SURE, _LOCAL, _GRAMMAR, _PART, _ECHO, _PARTIAL_NAME, _UNKNOWN = 1.0, 1.02, 1.03, 1.04, 1.5, 2.5, 10.0
_TOUCHING = 0.04
_LONG_PARTIAL_NAME = 1.9  # Ping An Bank is one company, and not Ping An and the banks


class _Piece(NamedTuple):
    start: int
    end: int
    cost: float
    tag: Tag


class _Stretch(NamedTuple):
    """A run of atoms, keyed as a pack word, as a word of the grammar and as a name."""

    start: int
    end: int
    word: str
    phrase: str
    name: str


class Cutter:
    def __init__(
        self, text: str, index: Index, earlier: str, avoid: Collection[str], formulas: list[tuple[int, int, Tag]]
    ) -> None:
        self.catalog = index.catalog
        self.text, self.atoms, self.avoid = text, atoms(text), {each.replace(" ", "") for each in avoid}
        starts = [atom.start for atom in self.atoms[1:]] + [len(text)]
        self.gaps = [text[atom.end : start] for atom, start in zip(self.atoms, starts, strict=False)]
        self.stretches = list(self._stretches())
        self.recalled = dict(_runs(atoms(earlier)))
        self.present = {each.word for each in self.stretches} | self.recalled.keys()
        self.words = index.look_up("words", self.present)
        self.shared, self.borrowed = list(self._shared_endings()), list(self._shared_beginnings())
        if coordinated := {key for _, key, _ in (*self.shared, *self.borrowed)}:
            self.words |= index.look_up("words", coordinated)
        self.names = index.look_up("names", {each.name for each in self.stretches})
        listed = roles()
        self.known = [
            each
            for each in self.stretches
            if each.phrase in listed or each.word in self.words or each.name in self.names
        ]
        self.patterns = list(self._patterns(formulas))

    def cut(self, active: set[str], *, echoes: bool = False) -> list[Tag]:
        usable = {
            key: [each for each in meanings if self._usable(each, active)] for key, meanings in self.words.items()
        }
        found = [*self.patterns, *self._listed(usable, active), *self._coordinated(usable)]
        found += self._echoes(usable) if echoes else []
        pieces: dict[int, list[_Piece]] = defaultdict(list)
        for piece in found:
            pieces[piece.start].append(piece)
        tags: list[Tag] = []
        choices, reached = list(self._choices(usable, active)), 0
        for piece in self._cheapest(pieces):
            if piece.end <= reached:
                continue
            gap = self.gaps[piece.start - 1] if piece.start else ""
            if tags and tags[-1].role == piece.tag.role == "unknown":
                tags[-1] = Tag(tags[-1].text + gap + piece.tag.text, "unknown")
            else:
                definite = piece.start > 0 and self.atoms[piece.start - 1].exact == "the"
                tags.append(replace(piece.tag, definite=definite))
            # Where each sort of report is kept apart, the 季报 of 2021年三季报 says which as well as when.
            choice = next((each for each in choices if piece.tag.time and piece.start <= each.start < piece.end), None)
            reached = max(piece.end, choice.end if choice else 0)
            tags += [choice.tag] if choice else []
            tags += self._punctuation(reached)
        return tags

    def _choices(self, usable: dict[str, list[Meaning]], active: set[str]) -> Iterator[_Piece]:
        """The values that a table in play needs chosen, the longest first."""
        terms = {term.id for table in self.catalog.tables.values() if table.id in active for term in table.choose}
        for each in sorted(self.known, key=lambda each: each.start - each.end) if terms else ():
            known = (*usable.get(each.word, ()), *self.names.get(each.name, ()))
            values = tuple(one for one in known if one.type == "value" and one.target in terms)
            if values and not (each.start and self.atoms[each.start - 1].exact in ("半", "semi", "half")):
                made = Tag(self._text(each.start, each.end), "value", key=each.word, meanings=values)
                yield _Piece(each.start, each.end, _SURE, made)

    def _cheapest(self, pieces: dict[int, list[_Piece]]) -> Iterator[_Piece]:
        size = len(self.atoms)
        costs, best = [0.0] * (size + 1), dict[int, _Piece]()

        def onward(piece: _Piece) -> float:
            """Two terms seldom touch: 人员数量比它多 has no 量比 in it."""
            touches = piece.tag.role == "term" and piece.end in best and best[piece.end].tag.role == "term"
            return piece.cost + costs[piece.end] + _TOUCHING * (touches and not self.gaps[piece.end - 1])

        for at in reversed(range(size)):
            stem = self.atoms[at].stem
            skip = _Piece(at, at + 1, _UNKNOWN if stem else 0.0, _unlisted(self._text(at, at + 1), bool(stem)))
            best[at] = min([*pieces[at], skip], key=lambda piece: (round(onward(piece), 6), -piece.end))
            costs[at] = onward(best[at])
        at = 0
        while at < size:
            yield best[at]
            at = best[at].end

    def _text(self, start: int, end: int) -> str:
        return self.text[self.atoms[start].start : self.atoms[end - 1].end]

    def _punctuation(self, at: int) -> list[Tag]:
        gap = self.gaps[at - 1]
        following = self.text[self.atoms[at].start] if at < len(self.atoms) else ""
        marks = [Tag(")", "close")] if ")" in gap else []
        if _STOP.search(gap + following):
            marks.append(Tag("?", "stop"))
        elif _PAUSE.search(gap):
            marks.append(Tag(",", "comma"))
        elif re.search(r"[、+&]", gap):
            marks.append(Tag("、", "and"))
        elif "/" in gap:
            marks.append(Tag("/", "filler", key="/"))
        return marks + ([Tag("(", "open")] if "(" in gap else [])

    def _stretches(self) -> Iterator[_Stretch]:
        ends = [
            _BREAK.search(gap) or ("," in gap and is_chinese(atom.exact))
            for atom, gap in zip(self.atoms, self.gaps, strict=True)
        ]
        pauses = list(map(_PAUSE.search, self.gaps))
        for start, opening in enumerate(self.atoms):
            word = phrase = name = ""
            unbroken = True
            for end in range(start + 1, min(start + _LONGEST, len(self.atoms)) + 1):
                atom = self.atoms[end - 1]
                word, phrase, name = word + atom.stem, phrase + (atom.stem or atom.exact), name + atom.exact
                is_word = unbroken and opening.stem and atom.stem
                yield _Stretch(start, end, word if is_word else "", phrase if unbroken else "", name)
                if ends[end - 1]:
                    break
                unbroken = unbroken and not pauses[end - 1]

    def _joined_pairs(self) -> Iterator[tuple[_Stretch, _Stretch]]:
        short: list[_Stretch] = []
        for at, atom in enumerate(self.atoms):
            joint = (at, at + 1) if atom.exact in _JOINS else (at + 1, at + 1) if "、" in self.gaps[at] else None
            if joint:
                short = short or [each for each in self.stretches if each.word and each.end - each.start <= 10]
                yield from product(
                    (each for each in short if each.end == joint[0]), [each for each in short if each.start == joint[1]]
                )

    def _stems(self, start: int, end: int) -> str:
        return "".join(atom.stem for atom in self.atoms[start:end])

    def _shared_endings(self) -> Iterator[tuple[_Stretch, str, str]]:
        """In 技术与生产人员, the first word borrows its ending: (the first, it with the ending, the second)."""
        for head, second in self._joined_pairs():
            if second.word in self.words:
                for cut in range(second.start + 1, second.end):
                    yield head, head.word + self._stems(cut, second.end), second.word

    def _shared_beginnings(self) -> Iterator[tuple[_Stretch, str, tuple[str, str]]]:
        """In 董秘电话和邮箱, the second borrows its beginning: (the second, the whole, the words that lend it)."""
        for head, second in self._joined_pairs():
            for cut in range(head.start + 2, head.end) if head.word in self.words else ():
                if (beginning := self._stems(head.start, cut)) in self.words:
                    yield second, beginning + second.word, (head.word, beginning)

    def _usable(self, meaning: Meaning, active: set[str]) -> bool:
        return (not meaning.local or owner(meaning) in active) and self.present.issuperset(meaning.needs)

    def _listed(self, usable: dict[str, list[Meaning]], active: set[str]) -> Iterator[_Piece]:
        needed = {part for meanings in usable.values() for each in meanings for part in each.needs}
        for stretch in self.known:
            role = roles().get(stretch.phrase)
            text = self._text(stretch.start, stretch.end)
            if ("、" in text and len(stretch.word) < 8) or text.count(")") > text.count("("):
                continue
            meanings = [each for each in usable.get(stretch.word, ()) if each.type != "part" or stretch.word in needed]
            named = [
                each for each in self.names.get(stretch.name, ()) if self._usable(each, active) and _fits(each, text)
            ]
            if meanings or role:  # an ordinary word is not taken for a ticker or a part of a name
                named = [each for each in named if each.via in ("", "name") or text.isdigit()]
            if text.replace(" ", "") in self.avoid:
                role = None if (role == ("count", "days") or text == "share of") and not meanings else role
                meanings, named = [], []
            if made := _tagged(text, stretch.word, role, (*meanings, *named)):
                yield _Piece(stretch.start, stretch.end, *made)

    def _coordinated(self, usable: dict[str, list[Meaning]]) -> Iterator[_Piece]:
        for head, key, second in self.shared:
            meanings = tuple(each for each in usable.get(key, ()) if each.type in ("term", "value") and not each.needs)
            if meanings and any(each.type == meanings[0].type for each in usable.get(second, ())):
                stands_alone = any(
                    each.type in ("term", "noun") and not each.needs for each in usable.get(head.word, ())
                )
                if not stands_alone or self._shares_a_ratio(head, key, usable):
                    made = Tag(self._text(head.start, head.end), meanings[0].type, key=key, meanings=meanings)
                    yield _Piece(head.start, head.end, _SURE - 0.01, made)

        for borrower, key, lenders in self.borrowed:
            terms = [
                tuple(each for each in usable.get(word, ()) if each.type == "term" and not each.needs)
                for word in (key, *lenders)
            ]
            if (
                all(terms)
                and not set(terms[0]) & set(terms[1])  # 归母净利润和净利润 are two things
                and not _stands_apart(borrower.word, lenders[0].removeprefix(lenders[1]), usable)
                and not any(each.type == "noun" for each in usable.get(lenders[0], ()))
                and set(map(owner, terms[0])) & set(map(owner, terms[1])) & set(map(owner, terms[2]))
            ):
                yield _Piece(
                    borrower.start,
                    borrower.end,
                    _SURE - 0.01,
                    Tag(
                        key if is_chinese(key) else self._text(borrower.start, borrower.end),
                        "term",
                        key=key,
                        meanings=terms[0],
                    ),
                )

    def _shares_a_ratio(self, head: _Stretch, key: str, usable: dict[str, list[Meaning]]) -> bool:
        """ "Cash and current ratios" are two ratios, but "cash and current ratio" is an amount and a ratio."""
        plural = key.endswith("ratio") and any(atom.exact == "ratios" for atom in self.atoms[head.end :])
        already = set(usable[key]) & set(usable[head.word])
        return not already and (plural or key.endswith(("比例", "占比")))

    def _echoes(self, usable: dict[str, list[Meaning]]) -> Iterator[_Piece]:
        """A long name, once said, is called by its last word: 投资者关系活动 becomes 这些活动."""
        runs = {each.word: self.atoms[each.start : each.end] for each in self.known if each.word in usable}
        heads: dict[str, tuple[Meaning, ...]] = {}
        recalled = {key: pieces for key, pieces in self.recalled.items() if key in usable}
        for key, pieces in sorted((recalled | runs).items(), key=lambda item: len(item[0])):
            meanings = tuple(each for each in usable.get(key, ()) if each.type in ("noun", "term") and not each.needs)
            size = 2 if is_chinese(key[-1:]) else 1
            if meanings and len(pieces) > size:
                heads["".join(atom.stem for atom in pieces[-size:])] = meanings
        for stretch in self.stretches if heads else ():
            if meanings := heads.get(stretch.word, ()):
                made = Tag(
                    self._text(stretch.start, stretch.end), meanings[0].type, key=stretch.word, meanings=meanings
                )
                yield _Piece(stretch.start, stretch.end, _ECHO, made)

    def _patterns(self, formulas: list[tuple[int, int, Tag]]) -> Iterator[_Piece]:
        for start, end, cost, made in (
            *patterns(self.text),
            *find_lines(self.text, self.catalog),
            *((start, end, -_UNKNOWN, made) for start, end, made in formulas),
        ):
            inside = [at for at, atom in enumerate(self.atoms) if start <= atom.start and atom.end <= end]
            if inside and made.text.replace(" ", "") not in self.avoid:
                yield _Piece(inside[0], inside[-1] + 1, cost, made)


@lru_cache(maxsize=_REMEMBERED)
def _unlisted(text: str, has_stem: bool) -> Tag:
    return Tag(text, "unknown" if has_stem else "filler")


def _stands_apart(second: str, ending: str, usable: dict[str, list[Meaning]]) -> bool:
    """邮箱 stands beside 电话, so it borrows 董秘 as that does. The 最高价 of 收盘价和最高价 has no such twin."""
    alone, twin = (any(each.type == "term" for each in usable.get(word, ())) for word in (second, ending))
    return alone and not twin and ending != "姓名"


def _runs(pieces: list[Atom]) -> Iterator[tuple[str, list[Atom]]]:
    for start in range(len(pieces)):
        key = ""
        for end in range(start + 1, min(start + 10, len(pieces)) + 1):
            key += pieces[end - 1].stem
            if pieces[start].stem and pieces[end - 1].stem:
                yield key, pieces[start:end]


def _fits(meaning: Meaning, text: str) -> bool:
    """Letters are a ticker or a part of a name only if they are written like one."""
    if meaning.via in ("ticker", "initials") or (meaning.type == "value" and len(text) < 4 and text.isascii()):
        return any(map(str.isdigit, text)) or (text.isupper() and len(text) > 1)
    return not (meaning.via == "partial" and text.islower() and " " not in text)


@lru_cache(maxsize=_REMEMBERED)
def _tagged(
    text: str, key: str, role: tuple[str, str] | None, meanings: tuple[Meaning, ...]
) -> tuple[float, Tag] | None:
    parts = [each for each in meanings if each.needs or each.type == "part"]
    whole = [each for each in meanings if each not in parts]
    if role and role[0] not in ("filler", "with", "be", "altered"):  # grammar gives way only to the name of something
        whole = [each for each in whole if each.type in ("term", "noun", "kind", "value", "verb")]
        whole = [
            each
            for each in whole
            if each.type not in ("value", "verb")
            or role[0] in ("sign", "change")
            or (text.lower() == "list" and each.type == "verb")
        ]
    made = partial(Tag, text, key=key, meanings=(*whole, *parts))
    if whole:
        likeliest = min(whole, key=lambda each: (each.local, _TYPES.index(each.type)))
        cost = _PARTIAL_NAME if all(each.via == "partial" for each in whole) else _LOCAL if likeliest.local else _SURE
        if cost == _PARTIAL_NAME and text.istitle() and " " in text:
            cost = _LONG_PARTIAL_NAME
        return cost, made(role=likeliest.type, otherwise=role)
    if role:
        return _GRAMMAR, made(role=role[0], detail=role[1])
    return (_PART, made(role="part")) if parts else None
