"""What follows from the checks on a step that the model wrote: accept it, send it back, or decline."""

from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.words import Label

MOST_REPAIRS = 2


def review(work: Work, resources: Resources) -> None:
    task = work.current
    task.findings = [each.error for each in task.statements if each.error]
    if not task.findings:
        work.done.append(task)
        work.next = "planner"
    elif task.repairs < MOST_REPAIRS and not task.replayed:
        task.repairs += 1
        work.next = "sql_writer"
    else:
        work.decline(Label(f"查询失败（{task.findings[0]}）", f"the query failed ({task.findings[0]})"))
