"""The SQL writer: compiles a step's query if the rules made one, and otherwise asks the model."""

from caiwen.agents.resources import Resources
from caiwen.agents.work import Statement, Work
from caiwen.sql.compiler import compile_query


def write(work: Work, resources: Resources) -> None:
    task = work.current
    work.next = "execute"
    if task.reading:
        task.candidates = [[Statement(compile_query(task.reading.query, settled=True))]]
    elif not task.replayed:
        from caiwen.agents.sql_writer.dialogue import ask_for_sql

        ask_for_sql(work, resources)
