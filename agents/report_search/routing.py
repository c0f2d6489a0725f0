"""When a turn goes to the reports: before the tables if it asks for prose, and otherwise once they have failed."""

import re

from caiwen.agents.report_search.library import documents, text_columns
from caiwen.agents.report_search.vocabulary import Cue, cue
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.words import normalise
from caiwen.language.tags import CONTENT

_PROSE: tuple[Cue, ...] = ("reason", "says", "narrative")
_PAUSE = re.compile(r"[,;?。]+(?!\d{3})|\.(?= )|\band (?=why|what|how)")


def goes_first(work: Work, resources: Resources) -> bool:
    if work.searched:
        return False
    said = _outside_terms(work)
    if documents(resources):
        return _asks(said, *_PROSE) or (not has_figures(resources) and work.by_model)
    return _asks(said, "reason") and bool(text_columns(resources.catalog))


def divert(work: Work, resources: Resources) -> None:
    """Sends to the reports a turn that the tables have declined, or of which they have answered their part."""
    if work.next == "formatter" and (not work.quoted.ready if work.quoted else _goes_after(work, resources)):
        work.next = "search_reports"


def _goes_after(work: Work, resources: Resources) -> bool:
    """Long texts in tables repeat the tables' figures, so only a question about prose is put to them."""
    if not work.refusal or not work.tags or work.searched or (work.task and work.task.replayed):
        return False
    return bool(documents(resources)) or (wants_prose(work) and bool(text_columns(resources.catalog)))


def wants_prose(work: Work) -> bool:
    last = work.memory.turns[-1] if work.memory.turns else None
    return _asks(normalise(work.question).lower(), *_PROSE) or bool(last and last.topic and last.topic.reason)


def opening_for_tables(question: str) -> str:
    """In "What was the revenue, and why did it fall?", the part before the one that asks for prose."""
    text = normalise(question)
    starts = [0, *(each.end() for each in _PAUSE.finditer(text))]
    parts = zip(starts, [*starts[1:], len(text)], strict=True)
    start = next((start for start, end in parts if _asks(text[start:end].lower(), *_PROSE)), 0)
    opening = re.sub(r"[\s,;]*(?:and )?$", "", text[:start])
    return opening if re.search(r"多少|[是有]什么|哪|谁|几|\b(?:what|how|which|who)\b", opening.lower()) else ""


def _asks(said: str, *cues: Cue) -> bool:
    return any(cue(name).search(said) for name in cues)


def _outside_terms(work: Work) -> str:
    """The 原因 of 变动原因 names a column, which is asked first."""
    said = normalise(work.question).lower()
    for each in work.tags:
        if each.has(*CONTENT, "thing"):
            said = said.replace(each.text.lower(), ",")
    return said


def has_figures(resources: Resources) -> bool:
    """Whether there is any table but the lists of securities, for a model to write SQL on."""
    return bool(set(resources.catalog.tables) - {kind.table for kind in resources.catalog.kinds.values()})
