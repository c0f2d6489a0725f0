"""The verifier: accepts a step, or sends it back a bounded number of times."""

from caiwen.agents.formatter.wording import is_blank
from caiwen.agents.planner import hand_over
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.catalog.words import Label
from caiwen.language.reading import Reading
from caiwen.language.trouble import NotCovered
from caiwen.memory.referents import after_reading
from caiwen.memory.unread import after_analysis


def verify(work: Work, resources: Resources) -> None:
    if work.quoted and work.quoted.ready:
        from caiwen.agents.verifier.passages import check_draft

        check_draft(work, resources)
        return
    task = work.current
    if task.reading:
        _verify_rules(work, resources, task.reading)
    elif task.analysis:
        _verify_analysis(work, resources)
    elif task.replayed:
        _verify_replay(work)
    else:
        from caiwen.agents.verifier.review import review

        review(work, resources)


def _verify_analysis(work: Work, resources: Resources) -> None:
    """A gap in the data is declined, since a model would meet it too. Any other failure is handed on."""
    task = work.current
    if task.outcome:
        work.done.append(task)
        work.context, work.next = after_analysis(work.context, task.outcome.things, task.outcome.span), "formatter"
    elif isinstance(task.trouble, NotCovered):
        work.done.append(task)
        work.decline(task.trouble.reason)
    else:
        assert task.trouble, "a calculation ends in an outcome or in trouble"
        hand_over(work, resources, task.trouble.reason)


def _verify_replay(work: Work) -> None:
    """The user's own SQL is not second-guessed. But nobody has said what no rows would mean for another subject."""
    task = work.current
    rows = [each.result.rows for each in task.statements if each.result]
    if error := next((each.error for each in task.statements if each.error), None):
        work.decline(Label(f"已保存的更正查询失败（{error}）", f"the saved correction failed ({error})"))
    elif task.adapted and any(all(cell is None for row in each for cell in row) for each in rows):
        work.decline(Label("按已保存的更正没有查到数据", "the saved correction finds no data for this question"))
    else:
        work.done.append(task)
        work.next = "formatter"


def _verify_rules(work: Work, resources: Resources, reading: Reading) -> None:
    [statement] = work.current.statements
    if statement.result is None:
        hand_over(work, resources, Label(f"查询失败（{statement.error}）", f"the query failed ({statement.error})"))
        return
    work.done.append(work.current)
    if is_blank(reading, statement.result):
        names = [name for things in reading.mentioned for name in things.names[:3] if name not in reading.caption]
        asked = [each.label for each in reading.outputs if each.role in ("value", "verdict")]
        about = [*names, *filter(None, [reading.caption])]
        work.decline(
            Label(
                f"数据中没有{'，'.join(about)}的{'、'.join(asked)}",
                f"the data has no {', '.join(asked)} for {', '.join(about)}",
            )
        )
        return
    work.context = after_reading(work.context, reading, statement.result)
    work.next = "planner" if work.clauses else "formatter"
