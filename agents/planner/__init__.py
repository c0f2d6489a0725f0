"""The planner: resolves a turn against memory, and hands out its steps one at a time, rules first."""

import re
from datetime import date
from typing import Any

from caiwen import limits
from caiwen.agents.analyses import claimed
from caiwen.agents.pictures import routing as pictures
from caiwen.agents.planner.replay import replay
from caiwen.agents.report_search.routing import goes_first
from caiwen.agents.resources import Resources
from caiwen.agents.work import Task, Work
from caiwen.catalog.words import Label, is_chinese
from caiwen.errors import InputError
from caiwen.language.clauses import standing_versions
from caiwen.language.interpreter import Interpreter
from caiwen.language.periods import one_day
from caiwen.language.reading import Reading
from caiwen.language.senses import Choices
from caiwen.language.tagger import language_of, tag
from caiwen.language.tags import first
from caiwen.language.time import Today
from caiwen.language.trouble import Ambiguous, NotCovered, NotUnderstood
from caiwen.memory import conversation

_MOST_CLAUSES = 40
_MOST_RECUTS = 2


def check_question(question: str) -> None:
    if not question.strip():
        raise InputError("The question is empty.")
    if len(question) > limits.QUESTION_CHARACTERS:
        raise InputError(f"A question may have at most {limits.QUESTION_CHARACTERS:,} characters.")
    if any("\ud800" <= character <= "\udfff" for character in question):  # how Python hands on undecodable bytes
        raise InputError("The question is not valid text; check that the terminal or the file uses UTF-8.")


def begin(question: str, stored: dict[str, Any] | None, choices: Choices, resources: Resources) -> Work:
    check_question(question)
    memory = conversation.load(stored)
    context = memory.context.model_copy()
    work = Work(question, memory, context, choices, meter=resources.model.turn() if resources.model else None)
    try:
        work.tags = tag(question, resources.index, context.in_play, context.request)
    except InputError as error:  # a date that does not exist
        context.language = "zh" if is_chinese(question) else "en"
        work.decline(_bad_date(error))
        return work
    context.language = language_of(
        work.tags, context.language if memory.turns else "zh" if is_chinese(question) else "en"
    )
    for each in work.tags:
        if isinstance(each.time, Today):
            context.today = context.day = each.time.day
            context.anchor = context.period = one_day(each.time.day)
        if each.style and each.detail == "standing":
            context.style = each.style.over(context.style)
    if standing := standing_versions(work.tags, resources.catalog):
        context.standing_versions = [*(each for each in context.standing_versions if each not in standing), *standing]
    memory.context = context.model_copy()
    return work


def today(work: Work, resources: Resources) -> date:
    return work.context.today or resources.today


def plan(work: Work, resources: Resources) -> None:
    if work.picture and not work.looked:
        pictures.take(work, work.picture.digest)
    if work.refusal:
        return
    if not work.done and not work.by_model and not work.searched and pictures.claims(work, resources):
        work.next = "read_picture"
        return
    if not work.by_model and not work.done and not work.searched and replay(work, resources):
        return
    if not work.by_model:
        try:
            _by_rules(work, resources)
            return
        except Ambiguous as ambiguity:
            work.ambiguity, work.next = ambiguity, "clarify"
            return
        except NotCovered as gap:
            work.decline(gap.reason)
            return
        except NotUnderstood as trouble:
            hand_over(work, resources, trouble.reason)
        except InputError as error:
            work.decline(_bad_date(error))
    if work.by_model and not work.done and goes_first(work, resources):
        work.next = "search_reports"
    elif work.by_model:
        from caiwen.agents.planner.steps import next_step

        next_step(work, resources)


def hand_over(work: Work, resources: Resources, reason: Label) -> None:
    """The whole turn goes to the model, or with none is declined: half an answer would pass for a whole one."""
    work.log("planner", rules=reason.en)
    work.context, work.done, work.task = work.memory.context.model_copy(), [], None
    if work.avoid:
        work.tags = tag(work.question, resources.index, work.context.in_play, work.context.request)
    if resources.model and not work.quoted:
        work.by_model, work.next = True, "planner"
    else:
        work.decline(reason)


def _by_rules(work: Work, resources: Resources) -> None:
    if not work.done and not work.searched and claimed(work, resources):
        return
    if not work.done and goes_first(work, resources):
        work.next = "search_reports"
    else:
        _read_on(work, resources)


def _read_on(work: Work, resources: Resources) -> None:
    """A word that does not fit may have been cut wrongly, so the turn is tried again without it."""
    while True:
        try:
            _next_clause(work, resources)
            return
        except NotUnderstood as trouble:
            work.first_trouble = work.first_trouble or trouble
            culprit = next(
                (each for each in work.tags if each.text == trouble.culprit and each.role != "unknown"), None
            )
            if culprit is None or work.quoted or culprit.text in work.avoid or len(work.avoid) >= _MOST_RECUTS:
                raise work.first_trouble from None
            work.avoid.append(culprit.text)
            work.context, work.done = work.memory.context.model_copy(), []
            work.tags = tag(work.question, resources.index, work.context.in_play, work.context.request, work.avoid)


def _next_clause(work: Work, resources: Resources) -> None:
    interpreter = Interpreter(resources.index, today(work, resources), work.choices, work.avoid)
    if not work.done:
        if resources.settings.no_rules:
            raise NotUnderstood("规则已关闭，且没有配置模型", "the rules are off and no model is set up")
        if resources.model and first(work.tags, "comment"):
            raise NotUnderstood("问题要求评述", "the question asks for commentary")
        work.clauses = interpreter.clauses(work.tags)
    for _ in range(_MOST_CLAUSES - len(work.done)):
        if not work.clauses:
            work.next = "formatter"
            return
        clause = work.clauses.pop(0)
        read = interpreter.read(clause, work.context)
        if isinstance(read, Reading):
            work.task, work.next = Task(read.request, read), "schema_linker"
            work.log(
                "planner", clause=" ".join(f"{each.text}/{each.role}" for each in clause.tags if each.role != "filler")
            )
            return
        work.clauses[:0] = read
    raise NotUnderstood("一次问的内容太多", "there are too many questions in one")


def _bad_date(error: InputError) -> Label:
    written = re.search(r"\d[\d-]*", str(error))
    return Label(f"日期有误：{written[0]}" if written else "日期有误", str(error).rstrip("."))
