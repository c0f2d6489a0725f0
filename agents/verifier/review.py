"""What follows from the checks on a step that the model wrote: accept it, send it back, or decline."""

from caiwen import limits
from caiwen.agents.resources import Resources
from caiwen.agents.verifier.checks import Finding, examine
from caiwen.agents.work import Task, Work
from caiwen.catalog.words import Label

_MOST_SENTENCES = 4  # more would cost tokens, and mostly repeat one cause


def review(work: Work, resources: Resources) -> None:
    task = work.current
    found = _failures(task) or examine(work, resources)
    work.log(
        "verifier", findings=[{"check": each.check, "weight": each.weight, "advice": each.advice} for each in found]
    )
    faults = [each for each in found if each.weight == "fault"]
    doubts = [each for each in found if each.weight == "doubt" and each.advice not in task.doubted]
    gaps = [each for each in found if each.weight == "gap"]
    if (faults or doubts) and task.repairs < limits.REPAIRS:
        task.findings = [each.advice for each in (*faults, *doubts)][:_MOST_SENTENCES]
        task.doubted += task.findings
        task.repairs += 1
        work.next = "sql_writer"
    elif faults or gaps:
        work.decline((faults or gaps)[0].told)
    else:
        task.findings = []
        task.assumptions += [each.told(work.language) for each in found]
        work.done.append(task)
        work.next = "planner"


def _failures(task: Task) -> list[Finding]:
    errors = [each.error for each in task.statements if each.error]
    # An error can quote the model's inventions, so it goes to the writer and the trace, and not into the answer.
    return [
        Finding("fault", each, Label("模型写的查询失败了", "the model's query failed"), "failed") for each in errors
    ]
