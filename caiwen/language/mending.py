"""Second chances for a word that is not in the vocabulary as written. None of them lets it mean something new."""

from collections.abc import Iterator
from dataclasses import replace

from caiwen.catalog.index import Index
from caiwen.catalog.model import Catalog, Meaning
from caiwen.catalog.words import is_chinese, word_key
from caiwen.language.grammar import roles
from caiwen.language.tags import CONTENT, Tag, first, owner
from caiwen.language.technical.events import days_around
from caiwen.language.time.moments import DaysOn

_MOST_UNKNOWN = 6
_ENDINGS = ("", "e", "ed", "ing", "d")
_LOOSE = (
    "filler",
    "among",
    "more",
    "than",
    "sum",
    "and",
    "unit",
    "ever",
)  # one character of these may be half of a word
_PARTICLES = "了是在有为和与及或都也请"
_SUFFIXES = tuple("期项款场户批件")  # classifiers that also end nouns
_JOINABLE = ("filler", "idle", "verb", "term", "noun", "part", "unknown", "change", "figure")


def mended(tags: list[Tag], index: Index, active: set[str]) -> list[Tag]:
    tags = _without_false_names(tags)
    strangers = [each for each in tags if each.has("unknown")]
    if len(strangers) > _MOST_UNKNOWN:
        return tags
    mender = _Mender(list(tags), index, active)
    for tag in strangers:
        if tag in mender.tags:
            mender.mend(tag)
    for tag in [each for each in mender.tags if each.has("unknown")]:
        mender.widen(tag)
    return mender.tags


def _without_false_names(tags: list[Tag]) -> list[Tag]:
    """A part of a name takes no classifier, so 建设期 is an unknown word, and not a bank whose name begins so."""
    kept: list[Tag] = []
    for tag in tags:
        name = first(kept[-1:], "thing") if tag.has("filler.classifiers") and tag.text in _SUFFIXES else None
        if name and is_chinese(name.text) and all(each.via == "partial" for each in name.meanings):
            kept[-1] = Tag(name.text + tag.text, "unknown")
        else:
            kept.append(tag)
    return kept


class _Mender:
    def __init__(self, tags: list[Tag], index: Index, active: set[str]) -> None:
        self.tags, self.index, self.active = tags, index, active

    def mend(self, tag: Tag) -> None:
        for way in (self._reassemble, self._inflect, self._vouch, self._admit):
            if any(way(run) for run in self._runs(tag)):
                return
        if len(words := tag.text.split()) > 1:
            at, singles = self.tags.index(tag), [Tag(word, "unknown") for word in words]
            self.tags[at : at + 1] = singles
            for each in singles:
                if each in self.tags:
                    self.mend(each)
            if all(each in self.tags for each in singles):
                self._put(singles, tag)

    def widen(self, tag: Tag) -> None:
        """So that the user is told of 地产, and not of 产."""
        if tag in self.tags and len(tag.text) == 1:
            run = next(
                run
                for run in self._runs(tag)
                if all(each.key and each.text not in _PARTICLES for each in run if each is not tag)
            )
            self._put(run, Tag(_text(run), "unknown"))

    def _runs(self, tag: Tag) -> Iterator[list[Tag]]:
        at = self.tags.index(tag)
        before, after = (
            [each for each in side if len(each.text) == 1 and is_chinese(each.text) and each.has(*_LOOSE)]
            for side in (self.tags[:at][-1:], self.tags[at + 1 : at + 2])
        )
        yield from (
            [*left, tag, *right]
            for left, right in dict.fromkeys((tuple(a), tuple(b)) for a in (before, []) for b in (after, []))
        )

    def _reassemble(self, run: list[Tag]) -> bool:
        """A word said in two pieces, or back to front: 哪家机构发布 asks for the 发布机构."""
        text = _text(run)
        turned = (
            [text[cut:] + text[:cut] for cut in range(2, len(text) - 1)]
            if is_chinese(text)
            else [" ".join(text.split()[::-1])]
        )
        wanted: dict[str, Tag | None] = {word_key(each): None for each in turned if each != text}
        for other in self._sentence(run[0]):
            if (
                other not in run
                and other.has(*_JOINABLE)
                and word_key(other.text)
                and (len(other.text) > 1 or other.has("unknown"))
            ):
                for form in _forms(text):
                    for theirs in (
                        _forms(other.text) if other.has("verb", "idle", "filler", "unknown") else [other.text]
                    ):
                        wanted |= dict.fromkeys((word_key(f"{theirs} {form}"), word_key(f"{form} {theirs}")), other)
        found = self._look_up(list(wanted), ("term", "noun"))
        key = next((key for key in wanted if key in found), None)
        if key is None:
            return False
        half = wanted[key]
        kept = half if half and half.has("term", "noun") else None
        made = Tag(
            key if is_chinese(key) else f"{half.text if half else ''} {text}".strip(),
            found[key][0].type,
            key=key,
            meanings=found[key],
        )
        self._put([kept] if kept else run, made)
        self.tags = [each for each in self.tags if each is not half and each not in run]
        return True

    def _inflect(self, run: list[Tag]) -> bool:
        keys = list(map(word_key, _forms(_text(run))[1:]))
        found = self._look_up(keys, ("verb", "idle", "noun", "term"))
        for key in keys:
            role = roles().get(key)
            if key in found:
                self._put(run, Tag(_text(run), found[key][0].type, key=key, meanings=found[key], otherwise=role))
            elif role:
                self._put(run, Tag(_text(run), *role, key=key))
            else:
                continue
            return True
        return False

    def _vouch(self, run: list[Tag]) -> bool:
        """A word that is part of another name for what is already asked adds nothing to it."""
        text = _text(run).lower()
        if len(text) < (2 if is_chinese(text) else 4):
            return False
        for other in self._sentence(run[0]):
            vouching = tuple(each for each in other.meanings if _says(each, text, self.index.catalog))
            if vouching and other.has("term", "noun", "value"):
                self._put(run, Tag(text, "filler"))
                self._put([other], replace(other, meanings=vouching, role=vouching[0].type))
                return True
        return False

    def _admit(self, run: list[Tag]) -> bool:
        """A verb of a table that nothing else has brought in. Its sense still needs the support of other words."""
        key = word_key(_text(run))
        verbs = tuple(
            each for each in self.index.look_up("words", [key]).get(key, ()) if each.type == "verb" and not each.needs
        )
        if verbs:
            self._put(run, Tag(_text(run), "verb", key=key, meanings=verbs))
        return bool(verbs)

    def _look_up(self, keys: list[str], types: tuple[str, ...]) -> dict[str, tuple[Meaning, ...]]:
        def usable(meaning: Meaning) -> bool:
            return meaning.type in types and not meaning.needs and (not meaning.local or owner(meaning) in self.active)

        found = {key: tuple(filter(usable, meanings)) for key, meanings in self.index.look_up("words", keys).items()}
        return {key: meanings for key, meanings in found.items() if meanings}

    def _sentence(self, tag: Tag) -> list[Tag]:
        """The other tags of its sentence, the nearest first."""
        at = self.tags.index(tag)
        stops = [place for place, each in enumerate(self.tags) if each.has("stop")]
        start, end = (
            max((n for n in stops if n < at), default=-1) + 1,
            min((n for n in stops if n > at), default=len(self.tags)),
        )
        return [self.tags[n] for n in sorted(range(start, end), key=lambda n: abs(n - at)) if n != at]

    def _put(self, old: list[Tag], new: Tag) -> None:
        self.tags = [new if each is old[0] else each for each in self.tags if each not in old[1:]]


def with_publication(tags: list[Tag], index: Index) -> list[Tag]:
    """ "When was the annual report published?" names no table, so its verb is that of the main statement."""
    reports = any(
        getattr(each.time, "report", False) or getattr(getattr(each.time, "span", None), "report", False)
        for each in tags
    )
    asks_when = first(tags, "when") and not first(tags, "term", "noun", "value")
    if not reports or not (asks_when or any(days_around(each) or isinstance(each.time, DaysOn) for each in tags)):
        return tags
    tables = index.catalog.tables
    found = index.look_up("words", [each.key for each in tags if each.has("filler", "verb")])
    for tag in tags:
        verbs = [
            each for each in found.get(tag.key, ()) if each.type == "verb" and tables[owner(each)].shape == "period"
        ]
        if verbs:
            verb = max(verbs, key=lambda each: tables[owner(each)].priority)._replace(local=False)
            return [Tag(tag.text, "verb", key=tag.key, meanings=(verb,)) if each is tag else each for each in tags]
    return tags


def _text(run: list[Tag]) -> str:
    return "".join(each.text for each in run)


def _forms(text: str) -> list[str]:
    """The text, and then the other inflections of its last English word."""
    word = text.lower()
    stems = [word.removesuffix(ending) for ending in ("ing", "ed", "es", "ly", "e") if word.endswith(ending)] or [word]
    stems += [stem[:-1] for stem in stems if len(stem) > 3 and stem[-1] == stem[-2]]
    return list(
        dict.fromkeys(
            [word, *(stem + ending for stem in stems if len(stem) > 2 and stem.isascii() for ending in _ENDINGS)]
        )
    )


def _says(meaning: Meaning, text: str, catalog: Catalog) -> bool:
    if meaning.type not in CONTENT or meaning.needs:
        return False
    if meaning.type == "noun":
        names = list(catalog.tables[meaning.target].label)
    elif meaning.type == "value":
        names = list(catalog.term(meaning.target).codes.get(meaning.value, ()))
    else:
        term = catalog.term(meaning.target)
        names = [*term.synonyms.split("|"), *(catalog.tables[term.table].label if term.table else ())]
    if is_chinese(text):
        return any(text in name for name in names)
    keys = set(map(word_key, _forms(text)))
    return any(word_key(word) in keys for name in names for word in name.replace("-", " ").replace("+", " ").split())
