"""The state machine: its nodes, and the ways between them."""

from collections.abc import Callable
from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from caiwen.agents import executor, formatter, planner, schema_linker, sql_writer, verifier
from caiwen.agents.planner.clarification import chosen, doubt_of
from caiwen.agents.resources import Resources, resources
from caiwen.agents.work import Work
from caiwen.catalog.words import Label
from caiwen.errors import ModelError
from caiwen.graph.state import Input, State
from caiwen.settings import Settings

Update = dict[str, Any]
STEP_LIMIT = 250  # far above what the bounds on clauses and repairs allow


def build() -> StateGraph[State, Settings, Input, State]:
    machine = StateGraph(State, Settings, input_schema=Input)
    machine.add_node("planner", _plan)
    machine.add_node("clarify", _clarify)
    machine.add_node("schema_linker", _node(schema_linker.link))
    machine.add_node("sql_writer", _node(sql_writer.write))
    machine.add_node("execute", _node(executor.execute))
    machine.add_node("verifier", _node(verifier.verify))
    machine.add_node("formatter", _format)
    machine.add_edge(START, "planner")
    machine.add_conditional_edges("planner", _after_planner)
    machine.add_edge("clarify", "planner")
    machine.add_edge("schema_linker", "sql_writer")
    machine.add_conditional_edges("sql_writer", _after_writer)
    machine.add_edge("execute", "verifier")
    machine.add_conditional_edges("verifier", _after_verifier)
    machine.add_edge("formatter", END)
    return machine


def _after_planner(state: State) -> Literal["schema_linker", "clarify", "formatter"]:
    return state["work"].next  # type: ignore[no-any-return]


def _after_writer(state: State) -> Literal["execute", "schema_linker", "formatter"]:
    return state["work"].next  # type: ignore[no-any-return]


def _after_verifier(state: State) -> Literal["sql_writer", "planner", "formatter"]:
    return state["work"].next  # type: ignore[no-any-return]


def _resources(runtime: Runtime[Settings]) -> Resources:
    return resources(runtime.context or Settings())


def _run(agent: Callable[[Work, Resources], None], work: Work, runtime: Runtime[Settings]) -> Update:
    try:
        agent(work, _resources(runtime))
    except ModelError as error:
        work.decline(Label(f"模型调用失败（{error}）", f"the model failed ({error})"))
    return {"work": work}


def _node(agent: Callable[[Work, Resources], None]) -> Any:
    def node(state: State, runtime: Runtime[Settings]) -> Update:
        return _run(agent, state["work"], runtime)

    return node


def _plan(state: State, runtime: Runtime[Settings]) -> Update:
    choices = state.get("choices") or {}
    opened = _resources(runtime)
    while True:
        work = state.get("work") or planner.begin(state["question"], state.get("memory"), choices, opened)
        update = _run(planner.plan, work, runtime)
        if work.next != "clarify" or not work.ambiguity:
            return update | {"choices": choices}
        if state.get("ask_back"):
            return update | {"doubt": doubt_of(work, opened)}
        choices, state = {**choices, work.ambiguity.name: None}, {**state, "work": None}


def _clarify(state: State) -> Update:
    """An interrupt runs its node again on resuming, so this node does nothing else."""
    doubt = state["doubt"]
    reply = str(interrupt(doubt))
    if (choice := chosen(doubt, reply)) is None:  # not an answer but a new question
        return {"work": None, "doubt": {}, "choices": {}, "question": reply}
    return {"work": None, "doubt": {}, "choices": {**state.get("choices", {}), doubt["name"]: choice}}


def _format(state: State, runtime: Runtime[Settings]) -> Update:
    work: Work = state["work"]
    answer = formatter.finish(work, _resources(runtime))
    trace = work.trace + [{"agent": "model", "call": call} for call in (work.meter.calls if work.meter else [])]
    return {"answer": answer.model_dump(), "memory": work.memory.dump(), "choices": {}, "work": None, "trace": trace}
