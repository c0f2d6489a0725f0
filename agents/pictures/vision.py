"""The two requests to a vision model: to write down what a picture shows, and to answer a question from it."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from caiwen import limits
from caiwen.agents.briefing import quoted
from caiwen.agents.look import Look
from caiwen.agents.prompts import opening
from caiwen.agents.work import Work
from caiwen.catalog.words import normalise
from caiwen.models import Message
from caiwen.pictures.picture import Picture
from caiwen.pictures.sight import Figure, Kind, Sight

_TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}  # anticlockwise, to bring that edge to the top
_MOST_TURNS = 2  # left and right are easily confused, which leaves it upside down
_OPEN = re.compile(
    r"描述|概括|总结|介绍|解释|解读|分析|为什么|为何|原因|风险|建议|值得|应该|该不该|含义|意味|什么意思|什么是|估[计算]|预测"
    r"|\b(?:describe|caption|summar\w+|explain|analy[sz]e|interpret|why|reasons?|risks?|advi[cs]e|recommend\w*|should"
    r"|indicates?|suggests?|impl(?:y|ies)|estimate|predict|forecast)\b"
)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _text(value: Any) -> Any:
    """Models write a cell as a number or as null. No character may steer a terminal or upset a store."""
    if value is None or isinstance(value, str | int | float):
        return _UNPRINTABLE.sub("", "" if value is None else str(value)).strip()
    return value


def _day(value: Any) -> date | None:
    """A day with no year, or only a month, is no day: completing it would be a guess."""
    parts = re.fullmatch(r"(\d{4})[-/.年]?(\d\d?)[-/.月]?(\d\d?)日?", str(value).strip())
    with suppress(ValueError):
        return date(*map(int, parts.groups())) if parts and len(parts[0]) >= len("20210104") else None
    return None


_Text = Annotated[str, BeforeValidator(_text)]
_Day = Annotated[date | None, BeforeValidator(_day)]


class _Reply(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {name: each for name, each in given.items() if each is not None} if isinstance(given, dict) else given


class _Figure(_Reply):
    label: _Text
    value: Annotated[float, BeforeValidator(lambda value: _text(value).replace(",", "") if value else value)]
    unit: _Text = ""
    period: _Text = ""
    day: _Day = None


class _Seen(_Reply):
    top: Literal["up", "right", "down", "left"] = "up"
    kind: str
    title: _Text = ""
    lines: list[_Text] = []
    tables: list[list[list[_Text]]] = []
    securities: list[_Text] = []
    first_day: _Day = None
    last_day: _Day = None
    indicators: list[_Text] = []
    measures: list[_Text] = []
    figures: list[Any] = []


class Opinion(_Reply):
    """What the model makes of a question. Nothing in it has been checked."""

    kind: Literal["read", "estimate", "knowledge", "judgement", "not_applicable", "unrelated"]
    answer: _Text = ""
    figure: _Text = ""  # the one number that the answer comes to
    lookup: _Text = Field("", max_length=limits.QUESTION_CHARACTERS)  # the same question, put to a database

    @model_validator(mode="after")
    def _says_something(self) -> "Opinion":
        if not self.answer and self.kind not in ("not_applicable", "unrelated"):
            raise ValueError("the answer is empty")
        return self


def is_open(question: str) -> bool:
    """Whether it asks for a description, an estimate or a view, for which a bare figure would be no answer."""
    return bool(_OPEN.search(normalise(question).lower()))


def read(picture: Picture, work: Work) -> Sight:
    """A picture that lies on its side is read again upright. The question is left out, so that it colours nothing."""
    seen, turned = _look(picture, work), 0
    for _ in range(_MOST_TURNS):
        if seen.top != "up":
            turned = (turned + _TURNS[seen.top]) % 360
            seen = _look(picture.turned(turned), work)
    written = seen.model_dump(exclude={"top", "kind", "figures"})
    kind = seen.kind if seen.kind in get_args(Kind) else "other"
    figures = _figures(seen.figures)
    return Sight.model_validate(written | {"reader": "model", "kind": kind, "turned": turned, "figures": figures})


def consult(picture: Picture, look: Look) -> Opinion:
    work = look.work
    assert work.meter and work.memory.picture
    earlier = [each for each in work.memory.turns if each.on_picture][::-1][: work.memory.picture.asked - 1][::-1]
    sections = {
        "Conversation": "\n".join(f"Q: {quoted(each.question)}\nA: {quoted(each.answer)}" for each in earlier),
        "Question": quoted(work.question),
        "Language of the answer": look.say("Chinese", "English"),
    }
    return work.meter.ask("vision", _request("picture", sections, picture), Opinion, picture.for_service())


def _look(picture: Picture, work: Work) -> _Seen:
    assert work.meter, "a picture goes to the model only if there is one"
    messages = _request("sight", {"Task": "Write down what this picture shows."}, picture)
    return work.meter.ask("vision", messages, _Seen, picture.for_service())


def _request(prompt: Literal["sight", "picture"], sections: dict[str, str], picture: Picture) -> list[Message]:
    cut = len(picture.for_service()) > 1
    note = "These are slightly overlapping pieces of one long picture, from top to bottom." if cut else ""
    return opening(prompt, {"Pictures": note, **sections})


def _figures(written: list[Any]) -> list[Figure]:
    """One that is no number, such as "--", is left out."""
    figures = []
    for each in written:
        with suppress(ValidationError, AttributeError):
            figures.append(Figure.model_validate(_Figure.model_validate(each).model_dump()))
    return figures
