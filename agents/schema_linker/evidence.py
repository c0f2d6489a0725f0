"""What speaks for each table and column: the words of the question, of earlier turns, and of the writer's request."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from caiwen.agents.schema_linker.layout import Column, Layout, Reach
from caiwen.agents.schema_linker.search import Search
from caiwen.answer import Cell
from caiwen.catalog.model import Meaning, Table, Term
from caiwen.language.senses import surest
from caiwen.language.tags import Tag
from caiwen.language.time import Window

Clue = dict[str, float]
"""The tables that could account for one word, and how well each would."""

_LOCAL = 0.5  # a word that is vague alone
_ROLES = {"term": 1.0, "noun": 1.2, "value": 0.8, "verb": 0.6, "idle": 0.3}
_SEARCH = 0.5
_OTHER_KIND, _NO_KIND = 0.2, 0.7
_PRIORITY = 0.04


@dataclass
class Evidence:
    layout: Layout
    search: Search
    kinds: dict[str, float] = field(default_factory=dict)
    clues: list[Clue] = field(default_factory=list)
    columns: dict[Column, float] = field(default_factory=lambda: defaultdict(float))
    terms: dict[Term, float] = field(default_factory=lambda: defaultdict(float))
    values: dict[Term, dict[Cell, str]] = field(default_factory=lambda: defaultdict(dict))  # and the words for each
    views: dict[Table, float] = field(default_factory=lambda: defaultdict(float))
    windows: list[str] = field(default_factory=list)

    def add_kinds(self, tags: list[Tag], weight: float) -> None:
        """Called for the earliest turn first, since "the company" is of a kind that is already in play."""
        for tag in (each for each in tags if each.has("thing")):
            for at, kind in enumerate(dict.fromkeys(each.target for each in surest(tag))):
                self.add_kind(kind, weight * (0.8 if at else 1))
        for tag in tags:
            nouns = [each for each in tag.meanings if each.type == "kind"]
            known = [each.target for each in nouns if each.target in self.kinds]
            for kind in known or [each.target for each in nouns if not each.local]:
                self.add_kind(kind, weight)
        self.windows += [tag.time.key for tag in tags if isinstance(tag.time, Window)]

    def add_kind(self, kind: str, weight: float) -> None:
        if kind in self.layout.catalog.kinds:
            self.kinds[kind] = max(weight, self.kinds.get(kind, 0))

    def add_words(self, text: str, tags: list[Tag], weight: float) -> None:
        for tag in tags:
            self._add_tag(tag, weight)
        for name in (tag.text for tag in tags if tag.has("thing", "style")):
            text = text.replace(name, " ")
        self._add_matches(text, weight)

    def add_reach(self, reach: Reach, weight: float) -> None:
        """Tables and columns that are known to matter, such as those of an earlier query."""
        self.clues += [{table: weight} for table in reach.tables]
        self._raise(reach.columns, min(weight, 1))

    def fit(self, name: str) -> float:
        """How far a table is about the kinds of thing in play."""
        table = self.layout.tables[name]
        usual = next(iter(self.layout.catalog.kinds), "")
        if not table.links:
            return _NO_KIND if usual else 1
        likely = [max(self.kinds.get(kind, 0) ** 0.3, _NO_KIND if kind == usual else 0) for kind in table.links]
        if self.kinds and usual not in self.kinds and not self.kinds.keys() & table.links.keys():
            likely = [each / 2 for each in likely]
        return max(*likely, _OTHER_KIND if self.kinds else 0.5) * (1 + _PRIORITY * table.priority)

    def _add_tag(self, tag: Tag, weight: float) -> None:
        senses = [(each, self._reach(each)) for each in tag.meanings if each.type in _ROLES]
        clues: list[Clue] = []
        for meaning, reach in senses:
            strength = weight * _ROLES[meaning.type] * (_LOCAL if meaning.local else 1)
            for at, table in enumerate(reach.tables):  # a formula needs all of its tables, so each is a clue
                if at == len(clues):
                    clues.append({})
                clues[at][table] = max(clues[at].get(table, 0), strength * self.fit(table))
            self._raise(reach.columns, weight)
            self._note(meaning, tag, strength)
        self.clues += map(_shared, clues)

    def _reach(self, meaning: Meaning) -> Reach:
        catalog = self.layout.catalog
        if meaning.type in ("noun", "idle"):
            return self.layout.of_table(catalog.tables[meaning.target])
        return self.layout.of_term(catalog.term(meaning.target), self.windows)

    def _note(self, meaning: Meaning, tag: Tag, strength: float) -> None:
        catalog = self.layout.catalog
        table = catalog.tables.get(meaning.target.partition(".")[0])
        if table and table.view:
            self.views[table] = max(self.views[table], strength)
        if meaning.type not in ("noun", "idle"):
            term = catalog.term(meaning.target)
            self.terms[term] = max(self.terms[term], strength)
            if meaning.type == "value":
                self.values[term].setdefault(meaning.value, tag.text)

    def _add_matches(self, text: str, weight: float) -> None:
        clues: dict[str, Clue] = defaultdict(dict)
        fits = {table: self.fit(table) for table in self.layout.tables}
        for phrase, share, grams in self.search.matches(text):
            quality = phrase.weight * share**2
            rarities = [self.search.rarity[gram] for gram in grams]
            self._raise(phrase.reach.columns, weight * phrase.weight * share * min(0.9, 0.3 + 0.5 * sum(rarities)))
            for gram, rarity in zip(grams, rarities, strict=True):
                for table in phrase.reach.tables:
                    strength = _SEARCH * weight * quality * rarity * fits[table] * (1 if phrase.term else 1.5)
                    clues[gram][table] = max(clues[gram].get(table, 0), strength)
        self.clues += clues.values()

    def _raise(self, columns: Iterable[Column], strength: float) -> None:
        for column in columns:
            self.columns[column] = max(self.columns[column], strength)


def _shared(clue: Clue) -> Clue:
    """A word that many tables have says little for each."""
    rivals = sum(clue.values()) / max(clue.values())
    return {table: strength / rivals**0.5 for table, strength in clue.items()}
