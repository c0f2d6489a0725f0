"""A conversation's memory as it is stored: versioned plain JSON, of bounded size."""

from typing import Any

from pydantic import BaseModel, ValidationError

from caiwen.errors import InputError
from caiwen.language.context import Context, Things
from caiwen.language.time import Span

VERSION = 1
_WINDOW = 6  # turns that a model is shown
_LONGEST_ANSWER = 400
_LONGEST_SQL = 2_000


class Topic(BaseModel):
    """What a turn looked for in the reports, which "why?" and "and in 2020?" go on from."""

    company: str = ""
    span: Span | None = None
    words: str = ""
    reason: bool = False


class Recap(BaseModel):
    """What an analysis was asked, which "and in 2020?" edits."""

    name: str
    things: Things | None = None
    span: Span | None = None
    asked: dict[str, str] = {}


class Pictured(BaseModel):
    """The conversation's picture. Its pixels are kept apart, under this digest."""

    digest: str
    asked: int = 0  # turns that have looked at it
    sight: dict[str, Any] | None = None  # a Sight has its own version, and is read again if that has changed


class PastTurn(BaseModel):
    question: str
    answer: str
    answered: bool = True
    sql: list[str] = []
    tables: list[str] = []
    topic: Topic | None = None
    analysis: Recap | None = None
    on_picture: bool = False


class Memory(BaseModel):
    version: int = VERSION
    context: Context = Context()
    turns: list[PastTurn] = []
    picture: Pictured | None = None

    def add(self, turn: PastTurn) -> None:
        cut = turn.answer if len(turn.answer) <= _LONGEST_ANSWER else turn.answer[:_LONGEST_ANSWER] + "…"
        short = [each for each in turn.sql if len(each) <= _LONGEST_SQL][-3:]
        self.turns = [*self.turns, turn.model_copy(update={"answer": cut, "sql": short})][-_WINDOW:]

    def dump(self) -> dict[str, Any]:
        return {"version": self.version, **self.model_dump(mode="json", exclude_defaults=True)}


def load(stored: dict[str, Any] | None) -> Memory:
    if not stored:
        return Memory()
    if stored.get("version") != VERSION:
        raise InputError("This conversation was stored by a newer caiwen; upgrade, or start another thread.")
    try:
        return Memory.model_validate(stored)
    except ValidationError:
        raise InputError("This conversation's stored memory is damaged; start another thread.") from None
