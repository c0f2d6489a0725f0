"""The schema linker: picks, from thousands of columns, the few that a step needs."""

from caiwen.agents.resources import Resources
from caiwen.agents.work import Work


def link(work: Work, resources: Resources) -> None:
    task = work.current
    work.next = "sql_writer"
    if task.replayed:
        return
    if task.reading:
        task.columns = [f"{table}.*" for table in task.reading.tables]
        return
    from caiwen.agents.schema_linker.linker import linker_for

    task.schema, task.columns = linker_for(resources).link(work, resources)
    work.log("schema_linker", columns=task.columns)
