"""The Python API. Every front end goes through this class, and so through the one graph."""

from typing import Any

from caiwen.answer import Answer
from caiwen.graph.build import STEP_LIMIT, build
from caiwen.graph.turn import Turn
from caiwen.settings import Settings


class Caiwen:
    def __init__(self, **settings: Any) -> None:
        self.settings = Settings(**settings)
        self._bare = build().compile()

    def _turn(self, question: str, memory: dict[str, Any] | None) -> Turn:
        state = self._bare.invoke({"question": question, "memory": memory}, {"recursion_limit": STEP_LIMIT}, context=self.settings)
        return Turn(Answer.model_validate(state["answer"]), state["memory"], state["trace"])
