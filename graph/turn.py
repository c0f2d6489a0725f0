"""What the graph hands to the runner for one turn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from caiwen.answer import Answer


@dataclass(frozen=True)
class Turn:
    """`memory` is plain JSON: all that the next turn of the conversation needs."""

    answer: Answer
    memory: dict[str, Any]
    trace: list[dict[str, Any]]


# The question, and the memory left by the turn before (None for the first).
AnswerTurn = Callable[[str, dict[str, Any] | None], Turn]
# The memory before a turn that raised, and its question. Returns the memory after it.
Forget = Callable[[dict[str, Any] | None, str], dict[str, Any]]
