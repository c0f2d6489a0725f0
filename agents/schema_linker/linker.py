"""One step's schema: gathers what the turn and its conversation say, and hands it to a page to fill."""

import threading
from typing import NamedTuple
from weakref import WeakKeyDictionary

from caiwen import limits
from caiwen.agents.resources import Resources
from caiwen.agents.schema_linker import resolved
from caiwen.agents.schema_linker.evidence import Evidence
from caiwen.agents.schema_linker.layout import Layout, Reach
from caiwen.agents.schema_linker.meaning import Embeddings
from caiwen.agents.schema_linker.page import Page
from caiwen.agents.schema_linker.search import Search
from caiwen.agents.work import Work
from caiwen.catalog.words import normalise
from caiwen.errors import InputError, ModelError
from caiwen.language.tagger import tag
from caiwen.language.tags import Tag

_USUAL_TOKENS = 2_300
_EARLIER, _FADING = 0.7, 0.85
_BESIDE_ITS_SQL = 0.7  # an earlier question matters less when its SQL is known
_WANTED = 3.0

_linkers: WeakKeyDictionary[Resources, "Linker"] = WeakKeyDictionary()
_lock = threading.Lock()


class _Said(NamedTuple):
    text: str
    tags: list[Tag]
    weight: float


def linker_for(resources: Resources) -> "Linker":
    with _lock:
        if resources not in _linkers:
            _linkers[resources] = Linker(Layout(resources.catalog, resources.engine))
        return _linkers[resources]


class Linker:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.search, self.embeddings = layout, Search(layout), Embeddings(layout)

    def link(self, work: Work, resources: Resources) -> tuple[str, list[str]]:
        """The text for the writer, and the columns in it."""
        task = work.current
        tags = _with_other_cuts(task.tags or work.tags, resources)
        evidence = self._evidence(work, tags, resources)
        today = work.context.today or resources.today
        facts = [
            f"Today: {today}",
            *resolved.times(tags, work.context, today, evidence.trading_days()),
            *resolved.things([*tags, *work.tags], work.context, resources),
        ]
        return Page(evidence, facts).filled(limits.SCHEMA_TOKENS if task.wanted else _USUAL_TOKENS)

    def _evidence(self, work: Work, tags: list[Tag], resources: Resources) -> Evidence:
        task, evidence = work.current, Evidence(self.layout, self.search)
        said = self._recall(work, evidence, resources)
        now = [_Said(work.question, work.tags, _EARLIER)] if task.question != work.question else []
        now.append(_Said(task.question, tags, 1))
        for words in dict.fromkeys(task.wanted):
            evidence.add_reach(self._asked_for(words), _WANTED)
            now.append(_Said(words, _tags(words, resources, list(self.layout.catalog.tables)), _WANTED))
        for each in now:
            evidence.add_kinds(each.tags, min(each.weight, 1))
        for each in (*said, *now):
            evidence.add_words(each.text, each.tags, each.weight)
        evidence.add_relations()
        if resources.model and resources.settings.embedding_model:
            try:
                for each in (*said[-1:], *now):
                    evidence.add_near(self.embeddings.nearest(each.text, resources.model), each.weight)
            except ModelError as error:  # the words alone still make a schema
                work.log("schema_linker", embeddings=str(error))
        return evidence

    def _recall(self, work: Work, evidence: Evidence, resources: Resources) -> list[_Said]:
        """Adds what earlier turns and steps read. Returns their questions, which are all that a declined turn left."""
        said, turns = [], work.memory.turns
        for at, turn in enumerate(turns, 1):
            weight = _EARLIER * _FADING ** (len(turns) - at)
            tags = _with_other_cuts(_tags(turn.question, resources, [*turn.tables, *evidence.kinds]), resources)
            evidence.add_kinds(tags, weight)
            evidence.add_reach(self.layout.read_by(" ".join(turn.sql or turn.tables)), weight)
            said.append(_Said(turn.question, tags, weight * (_BESIDE_ITS_SQL if turn.sql else 1)))
        for things in work.context.things:
            evidence.add_kind(things.kind, _EARLIER)
        for step in work.done:
            evidence.add_reach(self.layout.read_by(" ".join(each.written for each in step.statements)), _EARLIER)
        return said

    def _asked_for(self, words: str) -> Reach:
        labelled = [name for name, table in self.layout.tables.items() if words.strip() in table.label]
        return self.layout.read_by(" ".join([words.replace("'", " "), *labelled]))


def _tags(text: str, resources: Resources, in_play: list[str], avoid: tuple[str, ...] = ()) -> list[Tag]:
    try:
        return tag(normalise(text), resources.index, in_play, avoid=avoid)
    except InputError:  # a date that does not exist
        return []


def _with_other_cuts(tags: list[Tag], resources: Resources) -> list[Tag]:
    """A name can also be a phrase: an index may be named for a standard and an industry, and either may be meant."""
    found = list(tags)
    for name in (each for each in tags if each.has("thing")):
        parts = _tags(name.text, resources, [], (name.text,))
        if all(each.has("term", "value", "kind", "noun") or _is_exact_name(each) for each in parts):
            found += parts
    return found


def _is_exact_name(part: Tag) -> bool:
    return part.has("thing") and all(each.via == "name" for each in part.meanings if each.type == "thing")
