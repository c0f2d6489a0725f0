"""What the benchmarks are run on, and what they give."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel, computed_field

from caiwen.address import is_url
from caiwen.agents.resources import database_path
from caiwen.errors import CaiwenError, InputError
from caiwen.evaluators.benchmarks.gold import Gold, read_gold
from caiwen.evaluators.benchmarks.lookups import Lookup, lookups, write_conversations
from caiwen.graph.assistant import Caiwen
from caiwen.graph.journal import Record
from caiwen.graph.question_file import QuestionFile, read_questions
from caiwen.graph.runner import RunSummary
from caiwen.settings import Settings


class Figure(BaseModel):
    what: str
    value: float
    unit: str
    detail: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def met(self) -> bool | None:
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least


@dataclass
class Bench:
    """Conversations, indexes and runs go under `scratch`, so that a user's own are neither read nor changed."""

    settings: Settings
    scratch: Path
    questions: Path | None = None
    gold_path: Path | None = None
    larger: Path | None = None
    turns: int = 200

    def __post_init__(self) -> None:
        if is_url(self.settings.db or ""):
            raise InputError("The benchmarks need a SQLite file: on a server they would time the network.")
        if self.gold_path and not self.questions:
            raise InputError("Gold SQL answers a question file; name that with --questions.")
        if self.questions:
            _ = self.source, self.gold  # a slip in either should not wait for minutes of measuring

    def caiwen(self, **changes: Any) -> Caiwen:
        return Caiwen(**self._settings | changes)

    def environment(self, cache: str = "cache") -> dict[str, str]:
        """The same settings, for a command in a process of its own."""
        own = self._settings | {"cache": self.scratch / cache}
        rest = {name: value for name, value in os.environ.items() if not name.startswith("CAIWEN_")}
        return rest | {f"CAIWEN_{name.upper()}": str(value) for name, value in own.items() if value}

    @cached_property
    def lookups(self) -> list[Lookup]:
        return lookups(self.caiwen(), self.turns)

    @cached_property
    def question_file(self) -> Path:
        return self.questions or write_conversations(self.lookups, self.scratch / "lookups.json")

    @cached_property
    def source(self) -> QuestionFile:
        return read_questions(self.question_file)

    @cached_property
    def gold(self) -> Gold:
        if not self.questions:
            return {str(number): [each.sql] for number, each in enumerate(self.lookups)}
        written = read_gold(self.gold_path) if self.gold_path else {}
        ids = (str(turn.id) for turn in self.source.turns)
        gold = {id: written[id.strip()] for id in ids if id.strip() in written}  # the competition's end in stray spaces
        if self.gold_path and not gold:
            raise InputError(f"{self.gold_path} has no SQL for any turn of {self.questions}.")
        return gold

    @cached_property
    def _settings(self) -> dict[str, Any]:
        kept = self.settings.model_dump(include={"dictionary", "pack", "today"})
        places = {
            "db": str(database_path(self.settings)),
            "home": self.scratch / "home",
            "cache": self.scratch / "cache",
        }
        return kept | places | {"model": "none", "no_rules": False, "response_cache": False, "conversations": None}


def seconds(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def seconds_to_answer(caiwen: Caiwen, question: str, thread: str | None = None) -> float:
    """A refusal is quick, so it must not be timed as if it were an answer."""
    started = time.perf_counter()
    answer = caiwen.ask(question, thread)
    spent = time.perf_counter() - started
    if answer.status != "answered":
        raise CaiwenError(f'The benchmark needs an answer to "{question}", and got: {answer.answer}')
    return spent


def records_of(run: RunSummary) -> list[Record]:
    if run.failed:
        raise CaiwenError(f"{run.failed} turns failed with an error; `caiwen run` on the same file logs why.")
    return list(map(Record.model_validate_json, (run.folder / "journal.jsonl").read_bytes().splitlines()))
