"""One step's schema: gathers the evidence, chooses tables, and fills a budget with their columns."""

import threading
from bisect import bisect_right
from weakref import WeakKeyDictionary

from caiwen import limits
from caiwen.agents.resources import Resources
from caiwen.agents.schema_linker import choice, resolved, text
from caiwen.agents.schema_linker.evidence import Evidence
from caiwen.agents.schema_linker.layout import Column, Layout, Reach
from caiwen.agents.schema_linker.search import Search
from caiwen.agents.work import Work
from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.language.tagger import tag
from caiwen.language.tags import Tag

_USUAL_TOKENS = 2_200
_MOST_TABLES, _MOST_OTHERS = 7, 12
_WEAKEST = 0.12  # of the best table's evidence
_EARLIER, _FADING = 0.7, 0.8
_WANTED = 3.0
_LEGEND = (
    "Columns are listed as: name label [unit, codes]. Dates are text and can hold a time of day, "
    "so compare them by range (>= day AND < next day), never with = or BETWEEN."
)

_linkers: WeakKeyDictionary[Resources, "Linker"] = WeakKeyDictionary()
_lock = threading.Lock()


def linker_for(resources: Resources) -> "Linker":
    with _lock:
        if resources not in _linkers:
            _linkers[resources] = Linker(Layout(resources.catalog, resources.engine))
        return _linkers[resources]


class Linker:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.search = layout, Search(layout)

    def link(self, work: Work, resources: Resources) -> tuple[str, list[str]]:
        """The text for the writer, and the columns in it."""
        evidence = self._evidence(work, resources)
        ranked = choice.ranked_tables(evidence, _MOST_TABLES + _MOST_OTHERS + 3)
        page = _Page(evidence, ranked, _resolved(work, resources, evidence))
        budget = limits.SCHEMA_TOKENS if work.current.wanted else _USUAL_TOKENS
        return page.filled(budget)

    def _evidence(self, work: Work, resources: Resources) -> Evidence:
        task, evidence = work.current, Evidence(self.layout, self.search)
        turns = work.memory.turns
        weights = [_EARLIER * _FADING**back for back in reversed(range(len(turns)))]
        said: list[tuple[str, list[Tag], float]] = []
        for turn, weight in zip(turns, weights, strict=True):
            tags = _tags(turn.question, resources, [*turn.tables, *evidence.kinds])
            evidence.add_kinds(tags, weight)
            said.append((turn.question, tags, weight * (0.6 if turn.sql else 1)))
            evidence.add_reach(self.layout.read_by(" ".join(turn.sql or turn.tables)), weight)
        for things in work.context.things:
            evidence.add_kind(things.kind, _EARLIER)
        now = {task.question: task.tags or work.tags}
        now.setdefault(work.question, work.tags)
        for question, tags in now.items():
            evidence.add_kinds(tags, 1)
            said.append((question, tags, 1 if question == task.question else _EARLIER))
        for step in work.done:
            evidence.add_reach(self.layout.read_by(" ".join(each.written for each in step.statements)), _EARLIER)
        for words in task.wanted:
            evidence.add_reach(self._asked_for(words), _WANTED)
            said.append((words, _tags(words, resources, list(self.layout.catalog.tables)), _WANTED / 2))
        for question, tags, weight in said:
            evidence.add_words(normalise(question), tags, weight)
        return evidence

    def _asked_for(self, words: str) -> Reach:
        labelled = [name for name, table in self.layout.tables.items() if words.strip() in table.label]
        return self.layout.read_by(" ".join([words.replace("'", " "), *labelled]))


def _tags(question: str, resources: Resources, in_play: list[str]) -> list[Tag]:
    try:
        return tag(question[: limits.QUESTION_CHARACTERS], resources.index, in_play)
    except InputError:  # a date that does not exist
        return []


def _resolved(work: Work, resources: Resources, evidence: Evidence) -> list[str]:
    tags = [*work.current.tags, *work.tags]
    kinds = resources.catalog.kinds
    calendars = (
        kinds[kind].trading_days for kind in [*sorted(evidence.kinds, key=lambda k: -evidence.kinds[k]), *kinds]
    )
    days = next(filter(None, calendars), ())
    today = work.context.today or resources.today
    times = resolved.times(work.current.tags or work.tags, work.context, today, days)
    return [*resolved.things(tags, work.context, resources), *times, f"Today: {today}"]


class _Page:
    """The text, for any number of tables and columns."""

    def __init__(self, evidence: Evidence, ranked: dict[str, float], facts: list[str]) -> None:
        self.evidence, self.layout, self.ranked, self.facts = evidence, evidence.layout, ranked, facts

    def filled(self, budget: int) -> tuple[str, list[str]]:
        top = max(self.ranked.values(), default=0) or 1
        strong = [name for name, gain in self.ranked.items() if gain >= _WEAKEST * min(top, 2)][:_MOST_TABLES]
        tables = strong or list(self.ranked)[:_MOST_TABLES]
        while True:
            weights = {name: min(1, max(self.ranked[name], 0.01) / min(top, 2)) ** 0.5 for name in tables}
            needed, masters = self._needed(tables)
            weights |= dict.fromkeys(masters, 0.3)
            ranked = list(dict.fromkeys([*needed, *choice.ranked_columns(self.evidence, weights)]))[
                : limits.SCHEMA_COLUMNS
            ]
            count = bisect_right(
                range(1, len(ranked) + 1), budget, key=lambda n: text.tokens(self._text(tables, masters, ranked[:n]))
            )
            if count >= min(len(ranked), len(needed) + 6 * len(tables)) or len(tables) <= 1:
                columns = ranked[:count]
                return self._text(tables, masters, columns), [column.id for column in columns]
            tables = tables[:-1]

    def _needed(self, tables: list[str]) -> tuple[list[Column], list[str]]:
        """Keys, times and default filters; and the masters that give the things of these tables their names."""
        layout, catalog = self.layout, self.layout.catalog
        owners = [next(iter(layout.tables[name].links), "") for name in tables]
        kinds = [catalog.kinds[kind] for kind in dict.fromkeys([*self.evidence.kinds, *owners]) if kind]
        kinds = [kind for kind in kinds if kind.table in layout.tables]
        needed = [column for name in tables for column in layout.structure(layout.tables[name])]
        for kind in kinds:
            needed += layout.named(kind.table, *resolved.keys_of(catalog, kind), kind.name, kind.full_name)
            needed += layout.read_by(kind.where or "", kind.table).columns
        masters = list(dict.fromkeys(kind.table for kind in kinds if kind.table not in tables))
        return list(dict.fromkeys([*needed, *choice.join_columns(layout, tables)])), masters

    def _text(self, tables: list[str], masters: list[str], columns: list[Column]) -> str:
        shown, listed = {column.table for column in columns}, set(columns)
        parts = [_LEGEND]
        for name in (each for each in (*tables, *masters) if each in shown):
            own = [each for each in self.layout.columns[name].values() if each in listed]
            parts.append(text.described(self.evidence, self.layout.tables[name], own, shown, brief=name in masters))
        others = [self.layout.tables[name] for name in self.ranked if name not in shown][:_MOST_OTHERS]
        sections = {
            "Definitions": text.definitions(self.evidence, shown),
            "Resolved": self.facts,
            "Other tables, on request": ["; ".join(" ".join(dict.fromkeys([t.id, t.label("zh")])) for t in others)]
            * bool(others),
        }
        return "\n".join([*parts, *("\n".join([f"## {title}", *lines]) for title, lines in sections.items() if lines)])
