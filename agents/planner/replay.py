"""Answers a question from a saved correction, with no model: as saved, or about other things and periods."""

from contextlib import suppress

from caiwen.agents.planner.particulars import particulars_of
from caiwen.agents.planner.rebinding import Uncertain, rebound
from caiwen.agents.resources import Resources
from caiwen.agents.work import Statement, Task, Work
from caiwen.catalog.words import Label
from caiwen.errors import QueryError
from caiwen.memory.corrections import Lesson


def replay(work: Work, resources: Resources) -> bool:
    """Whether a correction serves the turn, which is then given its one task."""
    if not (lessons := resources.corrections.shaped_like(work.tags)):
        return False
    asked = particulars_of(work, resources)
    alike = [each for each in lessons if each.particulars.wording == asked.wording]
    alike.sort(key=lambda each: (each.particulars.things, each.particulars.periods) != (asked.things, asked.periods))
    for lesson in alike:
        if lesson.by_rules:  # they word their own answers better
            return False
        with suppress(Uncertain, QueryError):  # the schema may have changed since
            _start(work, lesson, *rebound(lesson, asked, work.tags, resources))
            return True
        work.log("planner", correction=lesson.id, replayed=False)
    return False


def _start(work: Work, lesson: Lesson, statements: list[str], tables: list[str]) -> None:
    source = Label(
        f"依据已保存的更正{lesson.id}（“{lesson.question}”）",
        f'From saved correction {lesson.id} ("{lesson.question}")',
    )
    work.task = Task(
        work.question,
        tags=work.tags,
        columns=[f"{table}.*" for table in tables],
        candidates=[[Statement(each) for each in statements]],
        assumptions=[source(work.language)],
        replayed=True,
        adapted=statements != lesson.sql,
    )
    work.next = "schema_linker"
    work.log("planner", correction=lesson.id, replayed=True)
