"""Has the model answer from the passages alone. The verifier then holds what it wrote against them."""

from pydantic import BaseModel

from caiwen import limits
from caiwen.agents.briefing import clipped, quoted
from caiwen.agents.prompts import opening
from caiwen.agents.work import Work
from caiwen.errors import ModelError


class _Draft(BaseModel):
    answer: str | None
    passages: list[int] = []


def draft(work: Work) -> None:
    assert work.meter and work.quoted and work.topic, "there is a model, and passages for it"
    found = work.quoted
    lines = [
        quoted([at, each.source.company, each.source.period, clipped(each.context, limits.PASSAGE_CHARACTERS)])
        for at, each in enumerate(found.excerpts, 1)
    ]
    about = [work.topic.company, found.span.label("en") if found.span else "", work.topic.words.strip(", ")]
    sections = {
        "Passages, as [number, company, period of the document, text]": "\n".join(lines),
        "What the question is about": quoted([each for each in about if each]),
        "Already answered from tables": quoted(found.opening) if work.done else "",
        "Question": quoted(work.question),
    }
    try:
        reply = work.meter.ask("formatter", opening("reports", sections), _Draft)
    except ModelError as error:  # the passages can still be quoted
        work.log("search_reports", dropped=str(error))
        return
    found.draft = (reply.answer or "").strip()
    found.cited = [each - 1 for each in dict.fromkeys(reply.passages)]
