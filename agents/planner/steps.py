"""The steps of a turn that the model answers. Only a hard turn is worth a call to split it."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from caiwen import limits
from caiwen.agents import briefing
from caiwen.agents.prompts import opening
from caiwen.agents.resources import Resources
from caiwen.agents.work import Task, Work
from caiwen.errors import InputError
from caiwen.language.tagger import tag
from caiwen.language.tags import CONTENT, Tag

_HARD_SENTENCES = 4
_HARD_TERMS = 6


class _Step(BaseModel):
    question: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.QUESTION_CHARACTERS)
    ]
    shown: bool = True


class _Plan(BaseModel):
    steps: list[_Step] = Field(min_length=1, max_length=limits.PLAN_STEPS)


def next_step(work: Work, resources: Resources) -> None:
    if not work.done:
        work.steps = _planned(work, resources) if _is_hard(work.tags) else [Task(work.question, tags=work.tags)]
        work.log("planner", steps=[each.question for each in work.steps])
    if work.steps:
        work.task, work.next = work.steps.pop(0), "schema_linker"
    else:
        work.next = "formatter"


def _is_hard(tags: list[Tag]) -> bool:
    """Many requests about many things. Anything less fits one reply of the writer, who also sees the earlier turns."""
    sentences, asks = 0, False
    for each in [*tags, Tag("", "stop")]:
        if each.has("stop"):
            sentences, asks = sentences + asks, False
        asks = asks or each.has(*CONTENT)
    return sentences >= _HARD_SENTENCES and len({each.text for each in tags if each.has(*CONTENT)}) >= _HARD_TERMS


def _planned(work: Work, resources: Resources) -> list[Task]:
    assert work.meter, "a turn goes to the model only if there is one"
    sections = {"Conversation": briefing.conversation(work, sql=False), "Question": briefing.quoted(work.question)}
    steps = work.meter.ask("planner", opening("planner", sections), _Plan).steps
    steps[-1].shown = True
    try:
        return [
            Task(each.question, tags=tag(each.question, resources.index, work.context.in_play), shown=each.shown)
            for each in steps
        ]
    except InputError:  # the model wrote a date that does not exist
        return [Task(work.question, tags=work.tags)]
