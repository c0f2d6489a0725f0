"""First questions to offer: those ideas that the rules really answer on this database."""

import threading
from contextlib import suppress
from itertools import islice

from caiwen.agents.resources import Resources, resources
from caiwen.catalog.words import Language
from caiwen.errors import CaiwenError
from caiwen.graph.assistant import Caiwen
from caiwen.graph.desk import Desk
from caiwen.graph.entries import answer_of
from caiwen.serve.ideas import ideas
from caiwen.settings import Settings

_OFFERED = 6
_WORDINGS = 4  # of one idea
_TRIES = 40  # in all, since each runs queries


class Suggestions:
    def __init__(self, settings: Settings) -> None:
        self._rules = Desk(Caiwen(**dict(settings.model_copy(update={"model": "none", "no_rules": False}))), "")
        self._known: dict[Language, tuple[str, list[str]]] = {}
        self._lock = threading.Lock()

    def offered(self, language: Language) -> list[str]:
        """Found again when the data changes."""
        with self._lock:
            opened = resources(self._rules.settings)
            if self._known.get(language, ("",))[0] != opened.index.stamp:
                self._known[language] = (opened.index.stamp, self._find(opened, language))
            return self._known[language][1]

    def _find(self, opened: Resources, language: Language) -> list[str]:
        found: list[str] = []
        tried: set[str] = set()
        for idea in ideas(opened, language):
            for question in (each(language) for each in islice(idea, _WORDINGS)):
                if question in tried:
                    continue
                tried.add(question)
                if self._works(question):
                    found.append(question)
                    break
            if len(found) == _OFFERED or len(tried) >= _TRIES:
                break
        return found

    def _works(self, question: str) -> bool:
        with suppress(CaiwenError):
            answer = answer_of(self._rules.take(question, None, display=False).entry)
            return answer.status == "answered" and bool(answer.sources or any(each.rows for each in answer.steps))
        return False
