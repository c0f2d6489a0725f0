"""The graph's state. What is checkpointed is plain JSON; the turn's working papers are not kept."""

from typing import Annotated, Any, NotRequired

from langgraph.channels import UntrackedValue
from typing_extensions import TypedDict  # before Python 3.12, Studio can draw no form from typing's


class Input(TypedDict):
    question: str
    ask_back: NotRequired[bool]  # interrupt on an ambiguous name, rather than take the likeliest
    display: NotRequired[bool]  # also make the tables and the chart, which can take a further query
    memory: NotRequired[dict[str, Any] | None]  # given by a caller that keeps it itself, with no checkpointer


class Output(TypedDict, total=False):
    answer: dict[str, Any]
    memory: dict[str, Any] | None
    entry: Annotated[Any, UntrackedValue]  # the turn as the transcript keeps it
    shown: Annotated[Any, UntrackedValue]  # the display, if it was asked for
    trace: Annotated[Any, UntrackedValue]


class State(Input, total=False):
    answer: dict[str, Any]
    choices: dict[str, int | None]
    doubt: dict[str, Any]
    work: Annotated[Any, UntrackedValue]
    entry: Annotated[Any, UntrackedValue]
    trace: Annotated[Any, UntrackedValue]
    shown: Annotated[Any, UntrackedValue]
