"""Running the graph while telling which agent is at work."""

from collections.abc import Callable
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.pregel import Pregel
from pydantic import BaseModel

from caiwen.agents.work import Work
from caiwen.settings import Settings


class Progress(BaseModel):
    agent: str  # a node of the graph
    detail: str | None = None


Tell = Callable[[Progress], None]
Graph = Pregel[Any, Any, Any, Any]


def watched(graph: Graph, given: Any, config: RunnableConfig, settings: Settings, tell: Tell | None) -> dict[str, Any]:
    """What `invoke` would return."""
    state: dict[str, Any] = {}
    interrupts = None
    events: Any = graph.stream(
        given,
        config,
        context=settings,
        stream_mode=["updates", "values", "tasks"] if tell else ["updates", "values"],
        output_keys=graph.output_channels,
        durability="exit" if graph.checkpointer else None,
    )
    for mode, event in events:
        if mode == "values":
            state = event
        elif mode == "updates":
            interrupts = event.get("__interrupt__") or interrupts
        elif tell and "input" in event:  # a task's start; its end has a result instead
            tell(Progress(agent=event["name"], detail=_detail(event["name"], event["input"].get("work"))))
    return state | {"__interrupt__": interrupts}


def _detail(agent: str, work: Work | None) -> str | None:
    """The step in hand, where the model planned several; and the tables that the writer is given."""
    if not work or not work.task:
        return None
    if agent == "sql_writer":
        return ", ".join(dict.fromkeys(each.partition(".")[0] for each in work.task.columns)) or None
    planned = agent == "schema_linker" and not work.task.by_rules and work.task.question != work.question
    return work.task.question if planned else None
