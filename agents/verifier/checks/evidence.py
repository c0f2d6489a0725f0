"""What a step's SQL is held against: its question, the conversation, and the rows seen so far."""

import re
from contextlib import suppress
from datetime import date
from functools import cached_property

from sqlglot import exp

from caiwen.agents.planner import today
from caiwen.agents.resources import Resources
from caiwen.agents.verifier.checks.query import Prober, Query
from caiwen.agents.work import Work
from caiwen.catalog.words import name_key
from caiwen.errors import CaiwenError, QueryError
from caiwen.language.tags import Tag
from caiwen.language.time import Anchor, Moment, Span
from caiwen.sql.guard import parse

_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


class Evidence:
    def __init__(self, work: Work, resources: Resources, prober: Prober) -> None:
        self.work, self.task, self.prober = work, work.current, prober
        self.catalog, self.index = resources.catalog, resources.index
        self.context = work.memory.context
        self.today: date = today(work, resources)
        self.tags = self.task.tags or (work.tags if self.task.question == work.question else [])
        self.queries = [
            Query(each.written, each.result, resources, prober) for each in self.task.statements if each.result
        ]

    @cached_property
    def literals(self) -> list[exp.Literal]:
        """Those of this step and of the turn's earlier steps, whose work it may build on."""
        earlier = literals_of([each.written for task in self.work.done for each in task.statements])
        return [each for query in self.queries for each in query.tree.find_all(exp.Literal)] + earlier

    @cached_property
    def times(self) -> list[tuple[Tag, Span]]:
        """The question's times that mean the same whatever was said before."""
        days = next((kind.trading_days for kind in self.catalog.kinds.values() if kind.trading_days), ())
        found = []
        for tag in self.tags:
            if isinstance(tag.time, Moment) and not tag.time.relative:
                with suppress(CaiwenError):
                    found.append((tag, tag.time.resolve(Anchor(self.today, trading_days=days))))
        return found

    def was_said(self, text: str) -> bool:
        """Whether the question, the conversation or earlier rows hold this text or figure."""
        if (value := number(text)) is not None:
            decimals = len(text.partition(".")[2])
            return any(abs(value) in (each, round(each, decimals)) for each in self._figures)
        return name_key(text.strip("%")) in self._words

    @cached_property
    def _texts(self) -> list[str]:
        texts = [self.work.question]
        for turn in self.work.memory.turns:
            texts += [turn.question, turn.answer, *turn.sql]
        for task in self.work.done:
            texts += [str(cell) for each in task.statements if each.result for row in each.result.rows for cell in row]
        texts += [str(each) for things in self.context.things for each in (*things.keys, *things.names)]
        texts += [str(each.value) for each in self.context.figures] + list(self.context.values.values())
        meanings = [meaning for tag in (*self.work.tags, *self.tags) for meaning in tag.meanings]
        return texts + [f"{each.name} {each.value}" for each in meanings if each.value is not None]

    @cached_property
    def _words(self) -> str:
        return "\n".join(map(name_key, self._texts))

    @cached_property
    def _figures(self) -> set[float]:
        written = {float(each.replace(",", "")) for text in self._texts for each in _FIGURE.findall(text)}
        spoken = {abs(tag.number.value) for tag in self.work.tags if tag.number}
        counts = {float(tag.count) for tag in self.work.tags if tag.count}
        return written | counts | {round(each * scale, 10) for each in spoken for scale in (1, 0.01, 1e-4, 1e-8)}


def literals_of(statements: list[str]) -> list[exp.Literal]:
    found: list[exp.Literal] = []
    for statement in statements:
        with suppress(QueryError):
            found += parse(statement).find_all(exp.Literal)
    return found


def number(text: str) -> float | None:
    return float(text) if re.fullmatch(r"-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", text, re.IGNORECASE) else None
