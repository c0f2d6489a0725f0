"""The schema linker: picks, from thousands of columns, the few that a step needs."""

from caiwen.agents.resources import Resources
from caiwen.agents.work import Work


def link(work: Work, resources: Resources) -> None:
    work.next = "sql_writer"
