"""Runs a step's statements, none of which reaches the database unchecked. Rival candidates vote by their rows."""

from collections import Counter
from collections.abc import Hashable

from caiwen.agents.formatter.sourcing import said_so_far
from caiwen.agents.resources import Resources
from caiwen.agents.sql_writer.constants import refuse_invented
from caiwen.agents.work import Statement, Work
from caiwen.errors import QueryError
from caiwen.sql.guard import parse


def execute(work: Work, resources: Resources) -> None:
    task = work.current
    for statement in (each for candidate in task.candidates for each in candidate):
        try:
            admitted = _admitted(statement.written, work, resources)
            statement.sql = resources.engine.as_run(admitted)
            statement.result = resources.engine.run(admitted)
        except QueryError as error:
            statement.error = str(error)
        rows = len(statement.result.rows) if statement.result else None
        work.log("execute", sql=statement.sql or statement.written, error=statement.error, rows=rows)
    task.statements = _elected(task.candidates)
    work.next = "verifier"


def _admitted(written: str, work: Work, resources: Resources) -> str:
    guard = resources.guard
    if work.current.reading:
        return guard.check(written)
    sql = guard.translate(written)
    if not work.current.replayed:
        refuse_invented(guard.resolve(parse(written)), said_so_far(work), resources.index)
    return sql


def _elected(candidates: list[list[Statement]]) -> list[Statement]:
    """The first candidate with the commonest rows. One that failed has no vote."""
    sound = [each for each in candidates if not any(statement.error for statement in each)]
    if len(sound) < 2:
        return (sound or candidates)[0]
    votes = Counter(map(_ballot, sound))
    return max(sound, key=lambda each: votes[_ballot(each)])


def _ballot(candidate: list[Statement]) -> Hashable:
    """Candidates agree if they hold the same rows, whatever their order, their columns' order and last decimals."""
    rows = (row for each in candidate if each.result for row in each.result.rows)
    cells = (frozenset(float(f"{cell:.9g}") if isinstance(cell, int | float) else cell for cell in row) for row in rows)
    return frozenset(Counter(cells).items())
