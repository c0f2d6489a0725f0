"""The graph's state. What is checkpointed is plain JSON; the turn's working papers are not kept."""

from typing import Annotated, Any, NotRequired, TypedDict

from langgraph.channels import UntrackedValue


class Input(TypedDict):
    question: str
    ask_back: NotRequired[bool]  # interrupt on an ambiguous name, rather than take the likeliest
    memory: NotRequired[dict[str, Any] | None]  # given by a caller that keeps it itself, with no checkpointer


class State(Input, total=False):
    answer: dict[str, Any]
    choices: dict[str, int | None]
    doubt: dict[str, Any]
    work: Annotated[Any, UntrackedValue]
    trace: Annotated[Any, UntrackedValue]
