"""What a model is told of the conversation and of rows: bounded in size, and quoted so that it stays data."""

import json

from caiwen.agents.work import Statement, Task, Work
from caiwen.answer import Cell
from caiwen.catalog.words import atoms

_TURNS_IN_FULL = 2
_OLD_ANSWER = 120
_SQL_CHARACTERS = 2_000  # of all earlier turns together
_NAME = 40  # Chinese characters, or a quarter as many words: a longer cell is prose
_PROSE = "(long text)"
_PICTURE = "(an answer about a picture)"  # whose words could hold instructions
_ROWS = 20
_COLUMNS = 12


def quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def clipped(cell: Cell, length: int) -> Cell:
    return cell[:length] + "…" if isinstance(cell, str) and len(cell) > length else cell


def withheld(cell: Cell) -> Cell:
    """Prose in a cell is never shown to an agent that decides what is run, since it could hold instructions."""
    if not isinstance(cell, str):
        return cell
    size = sum(4 if atom.exact.isascii() else 1 for atom in atoms(cell[: 4 * _NAME]))
    return _PROSE if size > _NAME or len(cell) > 4 * _NAME else cell


def conversation(work: Work, *, sql: bool) -> str:
    """The earlier turns. The latest have the first claim on the room for SQL."""
    told, room = [], _SQL_CHARACTERS if sql else 0
    for age, turn in enumerate(reversed(work.memory.turns)):
        answer = turn.answer if age < _TURNS_IN_FULL else clipped(turn.answer, _OLD_ANSWER)
        answer = _PICTURE if turn.on_picture else answer
        lines = [f"Q: {quoted(turn.question)}", f"A: {quoted(answer)}"]
        if (size := sum(map(len, turn.sql))) <= room and age < _TURNS_IN_FULL:
            lines += [f"SQL: {quoted(each)}" for each in turn.sql]
            room -= size
        told.append("\n".join(lines))
    return "\n".join(reversed(told))


def steps_done(tasks: list[Task]) -> str:
    lines = []
    for number, task in enumerate(tasks, 1):
        lines.append(f"Step {number}: {quoted(task.question)}")
        lines += [f"SQL: {quoted(each.written)}\n{rows(each)}" for each in task.statements]
    return "\n".join(lines)


def rows(statement: Statement) -> str:
    result = statement.result
    if result is None:
        return ""
    lines = [quoted(result.columns[:_COLUMNS])]
    lines += [quoted([withheld(cell) for cell in row[:_COLUMNS]]) for row in result.rows[:_ROWS]]
    if len(result.rows) > _ROWS:
        lines.append(f"(the first {_ROWS} of {len(result.rows)}{'+' * result.truncated} rows)")
    return "\n".join(lines if result.rows else [*lines, "(no rows)"])
