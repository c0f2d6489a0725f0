"""What speaks for each table and column: the words of the question, of earlier turns, and of the writer's request."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import combinations

from caiwen.agents.schema_linker.layout import Column, Layout, Reach
from caiwen.agents.schema_linker.search import Search
from caiwen.answer import Cell
from caiwen.catalog.model import Meaning, Table, Term
from caiwen.catalog.words import normalise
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
_RELATED = 0.6  # a table that relates two kinds in play
_OTHER_WINDOW = 0.35
_NEAR = 0.6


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
        text = normalise(text)
        for name in (tag.text for tag in tags if tag.has("thing", "style")):
            text = text.replace(name, " ")
        self._add_matches(text, weight)

    def add_reach(self, reach: Reach, weight: float) -> None:
        """Tables and columns that are known to matter, such as those of an earlier query."""
        self.clues += [{table: weight} for table in reach.tables]
        self._raise(reach.columns, weight)
        for links in (self.layout.tables[table].links for table in reach.tables):
            if links and not links.keys() & self.kinds.keys():
                self.add_kind(next(iter(links)), min(weight, 1))

    def add_near(self, near: dict[Column, float], weight: float) -> None:
        """Columns that are close in meaning."""
        clue: Clue = {}
        for column, score in near.items():
            clue[column.table] = max(clue.get(column.table, 0), _NEAR * weight * score)
            self._raise([column], _NEAR * weight * score)
        self.clues.append(clue)

    def add_relations(self) -> None:
        """A concept or an industry is asked about for its members, even when no word names them."""
        catalog = self.layout.catalog
        kinds = dict.fromkeys(list(catalog.kinds)[:1], _RELATED) | self.kinds
        for one, other in combinations(kinds, 2):
            if bridge := catalog.bridge(one, other):
                strength = _RELATED * min(kinds[one], kinds[other])
                self.clues += [{table: strength} for table in self.layout.of_table(bridge).tables]

    def trading_days(self) -> tuple[date, ...]:
        """Those of the likeliest kind that has any."""
        kinds = sorted(self.layout.catalog.kinds.values(), key=lambda kind: -self.kinds.get(kind.id, 0))
        return next((kind.trading_days for kind in kinds if kind.trading_days), ())

    def fit(self, name: str) -> float:
        """How far a table is about the kinds of thing in play."""
        table = self.layout.tables[name]
        usual = next(iter(self.layout.catalog.kinds), "")
        if not table.links:
            return _NO_KIND if usual else 1
        likely = [max(self.kinds.get(kind, 0) ** 0.3, _NO_KIND if kind == usual else 0) for kind in table.links]
        if self.kinds and usual not in self.kinds and not self.kinds.keys() & table.links.keys():
            likely = [each / 2 for each in likely]
        likely += [_NO_KIND for kind in table.links if kind != usual and self.layout.owned[kind] & self.kinds.keys()]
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
        self.clues += map(shared, clues)

    def _reach(self, meaning: Meaning) -> Reach:
        catalog = self.layout.catalog
        if meaning.type in ("noun", "idle"):
            table = catalog.tables[meaning.target]
            counted = self.layout.of_term(catalog.term(table.headcount)) if table.headcount else Reach((), ())
            reach = self.layout.of_table(table)
            return Reach(reach.tables + counted.tables, reach.columns + counted.columns)
        return self.layout.of_term(catalog.term(meaning.target), self.windows)

    def _note(self, meaning: Meaning, tag: Tag, strength: float) -> None:
        catalog = self.layout.catalog
        table = catalog.tables.get(meaning.target.partition(".")[0])
        if table and table.view:
            self.views[table] = max(self.views[table], strength)
        if meaning.type not in ("noun", "idle"):
            term = catalog.term(meaning.target)
            self.terms[term] = max(self.terms[term], strength)
            self._raise(self.layout.of_term(term, term.windows).columns, _OTHER_WINDOW * min(strength, 1))
            if meaning.type == "value":
                self.values[term].setdefault(meaning.value, tag.text)

    def _add_matches(self, text: str, weight: float) -> None:
        clues: dict[str, Clue] = defaultdict(dict)
        fits = {table: self.fit(table) for table in self.layout.tables}
        for phrase, share, grams in self.search.matches(text):
            quality = _SEARCH * weight * phrase.weight * share**2 * (1 if phrase.term else 1.5)
            rarities = [self.search.rarity[gram] for gram in grams]
            self._raise(phrase.reach.columns, weight * phrase.weight * share * min(0.9, 0.3 + 0.5 * sum(rarities)))
            for gram, rarity in zip(grams, rarities, strict=True):
                clue = clues[gram]
                for table in phrase.reach.tables:
                    if (strength := quality * rarity * fits[table]) >= clue.get(table, 0):
                        clue[table] = strength
        self.clues += clues.values()

    def _raise(self, columns: Iterable[Column], strength: float) -> None:
        for column in columns:
            self.columns[column] = max(self.columns[column], strength)


def shared(clue: Clue) -> Clue:
    """A word that many tables have says little for each."""
    rivals = sum(clue.values()) / max(clue.values()) if any(clue.values()) else 1
    return {table: strength / rivals**0.5 for table, strength in clue.items()}
