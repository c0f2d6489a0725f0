"""From the graph's last state to the transcript's entry, and from an entry back to an answer."""

from typing import Any

from pydantic import ValidationError

from caiwen.answer import Answer, Step
from caiwen.memory.transcript import Entry


def entry_of(said: str, state: dict[str, Any], seconds: float) -> Entry:
    if interrupts := state.get("__interrupt__"):
        doubt = interrupts[0].value
        whole = Answer(status="clarify", answer=doubt["question"], candidates=doubt["candidates"]).model_dump()
        entry = {"question": said, "status": "clarify", "answer": doubt["question"]}
    else:
        whole, entry = state["answer"], state["entry"]
    rest = {"said": said, "whole": whole, "display": state.get("shown"), "seconds": round(seconds, 3)}
    return Entry.model_validate(entry | rest)


def answer_of(entry: Entry) -> Answer:
    """An entry with no whole answer, or with one in a form unknown here, still has its words and its SQL."""
    try:
        return Answer.model_validate((entry.whole or {}) | {"display": entry.display})
    except ValidationError:
        steps = [Step(sql=each, columns=[], rows=[]) for each in entry.sql]
        return Answer.model_validate({"status": entry.status, "answer": entry.answer, "steps": steps})
