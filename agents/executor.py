"""Runs a step's statements, none of which reaches the database unchecked. Rival candidates vote by their rows."""

from collections import Counter

from caiwen.agents.resources import Resources
from caiwen.agents.work import Statement, Work
from caiwen.errors import QueryError


def execute(work: Work, resources: Resources) -> None:
    task = work.current
    prepare = resources.guard.check if task.reading else resources.guard.translate
    for statement in (each for candidate in task.candidates for each in candidate):
        try:
            statement.sql = prepare(statement.written)
            statement.result = resources.engine.run(statement.sql)
        except QueryError as error:
            statement.error = str(error)
        work.log("execute", sql=statement.sql or statement.written, error=statement.error, rows=statement.result and len(statement.result.rows))
    task.statements = _elected(task.candidates)
    work.next = "verifier"


def _elected(candidates: list[list[Statement]]) -> list[Statement]:
    """The first candidate with the commonest rows. One that failed has no vote."""
    sound = [each for each in candidates if not any(statement.error for statement in each)]
    votes = Counter(map(_ballot, sound))
    return max(sound, key=lambda each: votes[_ballot(each)], default=candidates[0])


def _ballot(candidate: list[Statement]) -> frozenset[object]:
    """Candidates agree if they hold the same cells, whatever their order and last decimals."""
    cells = (cell for each in candidate if each.result for row in each.result.rows for cell in row)
    return frozenset(float(f"{cell:.9g}") if isinstance(cell, int | float) else cell for cell in cells)
