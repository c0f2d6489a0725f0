"""The state machine: its nodes, and the ways between them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from langgraph.config import get_config
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from caiwen.agents import analyses, executor, formatter, planner, report_search, schema_linker, sql_writer, verifier
from caiwen.agents.planner.clarification import chosen, doubt_of
from caiwen.agents.report_search.routing import divert
from caiwen.agents.resources import Resources, resources
from caiwen.agents.work import Node, Work
from caiwen.catalog.words import Label
from caiwen.errors import ModelError
from caiwen.graph.state import Input, Output, State
from caiwen.memory.transcript import Entry
from caiwen.settings import Settings

Agent = Callable[[Work, Resources], None]
Update = dict[str, Any]
STEP_LIMIT = 250  # far above what the bounds on clauses and repairs allow


def build() -> StateGraph[State, Settings, Input, Output]:
    machine = StateGraph(State, Settings, input_schema=Input, output_schema=Output)
    machine.add_node("planner", _plan)
    machine.add_node("clarify", _clarify)
    machine.add_node("schema_linker", partial(_act, schema_linker.link))
    machine.add_node("sql_writer", partial(_act, sql_writer.write))
    machine.add_node("execute", partial(_act, executor.execute))
    machine.add_node("calculate", partial(_act, analyses.calculate))
    machine.add_node("search_reports", partial(_act, report_search.search_reports))
    machine.add_node("read_picture", partial(_act, _read_picture))
    machine.add_node("verifier", partial(_act, verifier.verify))
    machine.add_node("formatter", _format)
    machine.add_edge(START, "planner")
    machine.add_conditional_edges(
        "planner", _next, ["schema_linker", "calculate", "search_reports", "read_picture", "clarify", "formatter"]
    )
    machine.add_edge("clarify", "planner")
    machine.add_conditional_edges("schema_linker", _next, ["sql_writer", "search_reports", "formatter"])
    machine.add_conditional_edges("sql_writer", _next, ["execute", "schema_linker", "search_reports", "formatter"])
    machine.add_edge("execute", "verifier")
    machine.add_edge("calculate", "verifier")
    machine.add_conditional_edges("verifier", _next, ["sql_writer", "planner", "search_reports", "formatter"])
    machine.add_conditional_edges("search_reports", _next, ["verifier", "planner", "formatter"])
    machine.add_conditional_edges("read_picture", _next, ["planner", "formatter"])
    machine.add_edge("formatter", END)
    return machine


def _next(state: State) -> Node:
    work: Work = state["work"]
    return work.next


def _resources(runtime: Runtime[Settings]) -> Resources:
    return resources(runtime.context or Settings())


def _run(agent: Agent, work: Work, opened: Resources) -> Update:
    try:
        agent(work, opened)
    except ModelError as error:
        work.decline(Label(f"模型调用失败（{error}）", f"the model failed ({error})"))
    divert(work, opened)
    return {"work": work}


def _act(agent: Agent, state: State, runtime: Runtime[Settings]) -> Update:
    return _run(agent, state["work"], _resources(runtime))


def _read_picture(work: Work, opened: Resources) -> None:
    from caiwen.agents.pictures.reading import read_picture  # Pillow is loaded only for a picture

    read_picture(work, opened)


def _supplied(name: str) -> Any:
    """Pictures come by the configuration, of which checkpoints and tracers keep only plain values."""
    return get_config().get("configurable", {}).get(name)


def _plan(state: State, runtime: Runtime[Settings]) -> Update:
    choices, work, opened = state.get("choices") or {}, state.get("work"), _resources(runtime)
    while True:
        work = work or planner.begin(state["question"], state.get("memory"), choices, opened)
        work.picture, work.recall = _supplied("picture"), _supplied("recall")
        update = _run(planner.plan, work, opened)
        if work.next != "clarify" or not work.ambiguity:
            return update | {"choices": choices}
        if state.get("ask_back"):
            return update | {"doubt": doubt_of(work, opened)}
        choices, work = {**choices, work.ambiguity.name: None}, None


def _clarify(state: State) -> Update:
    """An interrupt runs its node again on resuming, so this node does nothing else."""
    doubt = state["doubt"]
    reply = str(interrupt(doubt))
    if _supplied("picture") or (choice := chosen(doubt, reply)) is None:  # not an answer but a new question
        return {"work": None, "doubt": {}, "choices": {}, "question": reply}
    return {"work": None, "doubt": {}, "choices": {**state.get("choices", {}), doubt["name"]: choice}}


def _format(state: State, runtime: Runtime[Settings]) -> Update:
    work: Work = state["work"]
    answer = formatter.finish(work, _resources(runtime))
    shown = formatter.displayed(work, _resources(runtime)) if state.get("display") else None
    entry = Entry(
        question=work.question,
        status=answer.status,
        answer=answer.answer,
        sql=[each.written for task in work.done for each in task.statements],
        by_rules=all(task.by_rules for task in work.done),
        memory=state.get("memory"),
        picture=work.picture.digest if work.picture else None,
        on_picture=work.on_picture,
    )
    return {
        "answer": answer.model_dump(),
        "memory": work.memory.dump(),
        "choices": {},
        "work": None,
        "entry": entry.model_dump(),
        "shown": shown and shown.model_dump(),
        "trace": work.trace + [{"agent": "model", "call": call} for call in (work.meter.calls if work.meter else [])],
    }
