"""Asking back when a name fits several things, and reading the reply."""

from typing import Any

from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.words import Label, name_key
from caiwen.language.numbers import to_int


def doubt_of(work: Work, resources: Resources) -> dict[str, Any]:
    assert work.ambiguity
    name, things = work.ambiguity.name, work.ambiguity.candidates
    names = [each.name for each in things]
    candidates = [each.name if names.count(each.name) == 1 else f"{each.name} ({each.value})" for each in things]
    listed = "  ".join(f"{number}. {each}" for number, each in enumerate(candidates, 1))
    question = Label(f"“{name}”指哪一个？{listed}", f'Which "{name}" do you mean? {listed}')(work.language)
    return {"name": name, "question": question, "candidates": candidates}


def chosen(doubt: dict[str, Any], reply: str) -> int | None:
    """The candidate that a number or a name picks."""
    candidates, key = doubt["candidates"], name_key(reply)
    number = to_int(key.removeprefix("第").removesuffix("个")) if key else None
    if number and number <= len(candidates):
        return number - 1
    fitting = [at for at, each in enumerate(candidates) if key and key in name_key(each)]
    return fitting[0] if len(fitting) == 1 else None
