"""Analyses: questions that take several queries and some arithmetic, each answered as a whole turn.

An analysis is a module with a `claim(desk)`, which runs no query. It returns None if the turn is not its kind, and
otherwise the calculation to run. Like the rules it must account for every word: it raises `NotUnderstood` to hand
the turn to the model, `NotCovered` to decline it, and `Ambiguous` to ask back.
"""

from collections.abc import Callable

from caiwen.agents.analyses import backtests, peaks, review, series
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.resources import Resources
from caiwen.agents.work import Calculation, Task, Work
from caiwen.errors import QueryError
from caiwen.language.trouble import Trouble

ANALYSES: dict[str, Callable[[Desk], Calculation | None]] = {
    "backtest": backtests.claim,
    "review": review.claim,
    "peaks": peaks.claim,
    "series": series.claim,
}


def claimed(work: Work, resources: Resources) -> bool:
    """Whether an analysis takes the turn, which is then given its one task."""
    forecasts = {each.key for each in work.tags if each.has("forecast")}
    if resources.settings.no_rules or forecasts - {"会不会"}:
        return False
    for name, claim in ANALYSES.items():
        if forecasts and claim is not peaks.claim:  # 会不会 can put a hypothesis about the past
            continue
        task = Task(work.question, tags=work.tags, analysis=name)
        if calculation := claim(Desk(work, resources, task)):
            task.calculation = calculation
            work.task, work.next = task, "calculate"
            work.log("planner", analysis=name)
            return True
    return False


def calculate(work: Work, resources: Resources) -> None:
    task = work.current
    assert task.calculation, "the planner sends only a claimed turn here"
    try:
        task.outcome = task.calculation()
    except Trouble as trouble:
        task.trouble = trouble
    except QueryError as error:
        task.trouble = Desk.failure(str(error))
    work.next = "verifier"
