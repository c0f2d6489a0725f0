"""From a server's response to the object that an agent asked for."""

import json
import re
from dataclasses import dataclass
from typing import Any, TypedDict, TypeVar

from pydantic import BaseModel, Field, ValidationError

from caiwen.answer import Usage
from caiwen.models.attachments import ESTIMATED_TOKENS
from caiwen.models.faults import Transient

T = TypeVar("T", bound=BaseModel)

_THOUGHTS = re.compile(r"\A(?:\s*<think>.*?(?:</think>|\Z)|[^{]*?</think>)", re.DOTALL)
_BRACED_PROSE = re.compile(r'\{[^{}"]*\}')
_DECODER = json.JSONDecoder(strict=False)  # models put raw line breaks in SQL strings


class Message(TypedDict):
    role: str
    content: str


class Malformed(Exception):
    """The reply holds no whole JSON object. It may have been damaged on the way."""


class WrongShape(Malformed):
    """The reply is whole JSON, but not what was asked for."""


@dataclass(frozen=True)
class Reply:
    text: str
    finish_reason: str | None
    usage: Usage


class _Said(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Said = _Said()
    finish_reason: str | None = None


class _Counts(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Counts | None = None


def read_completion(body: Any, messages: list[Message], pictures: int = 0) -> Reply:
    try:
        completion = _Completion.model_validate(body)
    except ValidationError:
        raise Transient("The model's server sent something that is not a chat completion.") from None
    choice, counts = completion.choices[0], completion.usage or _Counts()
    text = choice.message.content or ""
    guessed = sum(_estimate(message["content"]) for message in messages) + pictures * ESTIMATED_TOKENS
    sent = counts.prompt_tokens or guessed
    received = counts.completion_tokens or _estimate(text)
    usage = Usage(calls=1, prompt_tokens=sent, completion_tokens=received, total_tokens=sent + received)
    return Reply(text, choice.finish_reason, usage)


def _estimate(text: str) -> int:
    """Keeps the budgets working on a server that reports no usage."""
    return len(text.encode(errors="replace")) // 4


def parse(text: str, shape: type[T]) -> T:
    """The one object of this shape in the text, whatever fences or prose stand round it."""
    found: list[T] = []
    problem: Malformed = Malformed("it holds no JSON object")
    for candidate in _objects(_THOUGHTS.sub("", text)):
        try:
            value = shape.model_validate(candidate)
        except ValidationError as error:
            mistakes = (f"{'.'.join(map(str, each['loc'])) or 'object'}: {each['msg']}" for each in error.errors()[:5])
            problem = WrongShape("; ".join(mistakes))
        else:
            if value not in found:
                found.append(value)
    if len(found) > 1:
        raise WrongShape("it holds several different JSON objects")
    if not found:
        raise problem
    return found[0]


def _objects(text: str) -> list[dict[str, Any]]:
    """Outermost objects only: a whole object inside a cut one must not pass for the reply."""
    objects, position = [], 0
    while (start := text.find("{", position)) >= 0:
        try:
            value, position = _DECODER.raw_decode(text, start)
            objects.append(value)
        except (ValueError, RecursionError) as error:
            if not (prose := _BRACED_PROSE.match(text, start)):
                raise Malformed(f"its JSON is cut or invalid: {error}") from None
            position = prose.end()
    return [each for each in objects if each] or objects
