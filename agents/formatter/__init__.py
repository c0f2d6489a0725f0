"""The formatter: answers in the question's language and format, says what was assumed, and closes the turn."""

from caiwen.agents.briefing import withheld
from caiwen.agents.formatter import cells, quotation
from caiwen.agents.formatter.provenance import with_provenance
from caiwen.agents.formatter.wording import NO_COMMENTARY, worded
from caiwen.agents.resources import Resources
from caiwen.agents.work import Finding, Quoted, Task, Work
from caiwen.answer import Answer, Display, Step, Usage
from caiwen.catalog.words import Label
from caiwen.language.reading import Reading
from caiwen.language.style import Style
from caiwen.language.tags import first
from caiwen.language.time import Window
from caiwen.memory.conversation import PastTurn, Recap
from caiwen.memory.unread import after_reports, after_unread

_FROM_TODAY = ("今", "昨", "去年", "前年", "本", "上个", "today", "yesterday", "this ", "last ")


def finish(work: Work, resources: Resources) -> Answer:
    """The answer. It also brings the turn's memory up to date."""
    statements = [each for task in work.done for each in task.statements if each.result]
    steps = [Step(sql=each.sql, **vars(each.result)) for each in statements if each.result]
    if work.refusal:
        text = "\n".join([_declined(work.refusal, work), *quotation.near_misses(work.nearest, work.language)])
        answer = Answer(status="declined", answer=text, steps=steps, sources=[each.source for each in work.nearest])
    elif work.finding:
        answer = _from_picture(work.finding, work, resources)
        answer.steps = steps
    elif work.quoted:
        answer = _from_reports(work.quoted, work, resources)
        answer.steps = steps
    else:
        answer = Answer(
            status="answered", answer=_text(work, resources), steps=steps, assumptions=_assumptions(work, resources)
        )
    answer.usage = work.meter.usage if work.meter else Usage()
    _close(work, resources, answer)
    return answer


def displayed(work: Work, resources: Resources) -> Display:
    from caiwen.agents.formatter.display import display_of

    return display_of(work, resources)


def _declined(refusal: Label, work: Work) -> str:
    reasons = list(dict.fromkeys(each(work.language).rstrip("。.") for each in (work.lack, refusal) if each))
    tables = Label("；表格方面，", "; as for the tables, ")(work.language)
    return Label(f"无法回答：{tables.join(reasons)}。", f"Cannot answer: {tables.join(reasons)}.")(work.language)


def _from_picture(found: Finding, work: Work, resources: Resources) -> Answer:
    """That the picture lacks something is an answer, as an empty set is."""
    notes = list(dict.fromkeys(found.assumptions + _assumptions(work, resources)))
    if found.status == "answered":
        return Answer(status="answered", answer=found.text, assumptions=notes)
    reason = found.text.rstrip("。.")
    if found.status == "declined":
        return Answer(status="declined", answer=_declined(Label(reason, reason), work), assumptions=notes)
    text = Label(f"不适用：{reason}。", f"Not applicable: {reason}.")(work.language)
    return Answer(status="answered", answer=text, assumptions=notes)


def _from_reports(found: Quoted, work: Work, resources: Resources) -> Answer:
    figures = _text(work, resources) if work.done else ""
    if found.unanswered and not found.draft:
        reason = found.unanswered(work.language).rstrip("。.")
        figures = Label(
            f"表格答不了“{found.opening}”：{reason}。", f'The tables cannot answer "{found.opening}": {reason}.'
        )(work.language)
    return Answer(
        status="answered",
        answer="\n".join(filter(None, [figures, quotation.quotation(found, work.language)])),
        sources=quotation.sources(found),
        assumptions=_assumptions(work, resources) + quotation.assumptions(found, work.language),
    )


def _text(work: Work, resources: Resources) -> str:
    if work.task and work.task.outcome:
        return work.task.outcome.text
    if work.by_model or any(task.replayed for task in work.done):
        from caiwen.agents.formatter.written import written

        return written(work, resources)
    told: list[tuple[Reading, Task]] = []
    for task in work.done:
        if task.reading and not task.reading.quiet and not _repeats(task, [each for _, each in told]):
            told.append((task.reading, task))
    sentences = [
        worded(reading, task.statements[0].result, work.language) for reading, task in told if task.statements[0].result
    ]
    if first(work.tags, "comment"):
        sentences.append(NO_COMMENTARY(work.language))
    return "\n".join(dict.fromkeys(sentences))


def _repeats(task: Task, earlier: list[Task]) -> bool:
    """Whether a later clause only asks again for what has just been said, as "and how much?" does."""
    if not earlier or not task.reading or not earlier[-1].reading:
        return False
    if any(each.role == "verdict" or each.unit == "count" for each in task.reading.outputs):
        return False
    said, again = _facts(earlier[-1]), _facts(task)
    return bool(again) and again <= said and earlier[-1].reading.style == task.reading.style


def _facts(task: Task) -> set[tuple[str, object]]:
    result = task.statements[0].result
    outputs = task.reading.outputs if task.reading else []
    rows = result.rows if result else []
    return {
        (output.label, cell) for row in rows for output, cell in zip(outputs, row, strict=True) if output.role != "key"
    }


def _assumptions(work: Work, resources: Resources) -> list[str]:
    notes = [note for task in work.done for note in with_provenance(task, resources, work.language)]
    if work.unexplained and not work.by_model and not any("原因" in each.text for each in work.tags):
        notes.append(Label("没有找到说明原因的文字", "No text that gives the reason was found")(work.language))
    windowed = any(isinstance(each.time, Window) for each in work.tags) and not work.context.period
    leans_on_today = windowed or any(each.time and _is_from_today(each.text) for each in work.tags)
    if leans_on_today and not work.context.today and not resources.settings.today:
        day = resources.today
        note = Label(f"以数据的最后一个交易日{day}为今天", f"Today is taken as {day}, the data's last trading day")
        notes.append(note(work.language))
    return list(dict.fromkeys(notes))


def _is_from_today(text: str) -> bool:
    return any(word in text.lower() for word in _FROM_TODAY)


def _close(work: Work, resources: Resources, answer: Answer) -> None:
    memory = work.memory
    statements = [each for task in work.done for each in task.statements]
    today = work.context.today or resources.today
    if work.topic and not work.done:
        work.context = after_reports(memory.context, work.tags, resources.index, today, work.topic)
    elif answer.status == "declined" or not all(task.by_rules for task in work.done):
        results = [each.result for each in statements if each.result and answer.status == "answered"]
        work.context = after_unread(memory.context, work.tags, resources.index, today, results)
    memory.context = work.context
    tables = list(dict.fromkeys(column.partition(".")[0] for task in work.done for column in task.columns))
    answered = answer.status == "answered"
    sql = [each.written for each in statements if answered]
    # A report's words could hold instructions, so later turns are told only that it was quoted.
    said = "(passages of a report)" if answered and answer.sources else _without_prose(answer)
    topic = work.topic if answer.sources or not answered else None
    turn = PastTurn(question=work.question, answer=said, answered=answered, sql=sql, tables=tables, topic=topic)
    turn.on_picture = work.on_picture
    if answered and work.task and (outcome := work.task.outcome):
        turn.analysis = Recap(name=work.task.analysis, things=outcome.things, span=outcome.span, asked=outcome.asked)
    memory.add(turn)


def _without_prose(answer: Answer) -> str:
    """The answer as the model is shown it in later turns."""
    text = answer.answer
    prose = {str(cell) for step in answer.steps for row in step.rows for cell in row if withheld(cell) != cell}
    for cell in sorted(prose, key=lambda each: (-len(each), each)):
        text = text.replace(cells.text(cell, None, None, Style(), "en"), str(withheld(cell)))
    return text
