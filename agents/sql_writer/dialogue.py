"""The writer's talk with the model: one call each time that the graph comes here, and more only to peek."""

from contextlib import suppress

from caiwen import limits
from caiwen.agents import briefing
from caiwen.agents.formatter.sourcing import Ground, said_so_far
from caiwen.agents.planner import today
from caiwen.agents.prompts import opening
from caiwen.agents.resources import Resources
from caiwen.agents.schema_linker.resolved import things
from caiwen.agents.sql_writer.examples import examples
from caiwen.agents.sql_writer.peeking import peek
from caiwen.agents.sql_writer.reply import Reply
from caiwen.agents.work import Statement, Work
from caiwen.catalog.words import Label
from caiwen.errors import InputError
from caiwen.language.context import Context
from caiwen.language.tagger import tag
from caiwen.language.tags import Tag
from caiwen.models import Message, PromptTooLong

_MOST_RIVALS = 2
_MOST_ASKED = 4  # words needed, or columns peeked at, in one reply
_MOST_ASSUMPTIONS = 5
_MOST_NAMED = 3
_LONGEST_REMARK = 200
_REPAIR = "Reply again with all the statements. Mend each, unless the check has misread the question."
_NO_REASON = Label("数据库中的数据回答不了这个问题", "the database does not hold what this question needs")


def ask_for_sql(work: Work, resources: Resources) -> None:
    task = work.current
    if task.messages and task.messages[-1]["role"] == "assistant":
        _tell(work, "The checks found:", *(f"- {each}" for each in task.findings), _REPAIR)
    while True:
        reply = _ask(work, resources)
        if reply.sql:
            _propose(reply, work, resources)
            return
        if not (reply.need or reply.peek) or task.looks >= limits.STEP_LOOKS:
            work.decline(_reason(reply, work, resources))
            return
        _look(reply, work, resources)
        if reply.need:
            work.next = "schema_linker"
            return


def _ask(work: Work, resources: Resources) -> Reply:
    """The opening is made afresh for each call, so that a wider schema replaces the narrower one."""
    assert work.meter, "a turn goes to the model only if there is one"
    task, sections = work.current, _sections(work, resources)
    try:
        reply = work.meter.ask("writer", [*opening("writer", sections), *task.messages], Reply)
    except PromptTooLong:
        shorter = sections | {"Examples": "", "Conversation": briefing.conversation(work, sql=False)}
        if shorter == sections:
            raise
        reply = work.meter.ask("writer", [*opening("writer", shorter), *task.messages], Reply)
    task.messages.append(Message(role="assistant", content=reply.model_dump_json(exclude_defaults=True)))
    work.log("sql_writer", reply=reply.model_dump(exclude_defaults=True))
    return reply


def _sections(work: Work, resources: Resources) -> dict[str, str]:
    task, names = work.current, work.context.style.names
    setting = [f"Write labels and remarks in {Label('Chinese', 'English')(work.language)}."]
    return {
        "Schema": task.schema,
        "Examples": examples(work, resources),
        "Conversation": briefing.conversation(work, sql=True),
        "Named earlier": _named_earlier(work, resources),
        "Setting": " ".join(setting + [f"The user wants {names} names."] * bool(names)),
        "The whole question, of which you answer one step": briefing.quoted(work.question)
        * (task.question != work.question),
        "Steps done": briefing.steps_done(work.done),
        "Question": briefing.quoted(task.question),
    }


def _named_earlier(work: Work, resources: Resources) -> str:
    """Keys for the things in earlier questions, which memory lets go when it cannot tell what a turn was about."""
    tags: list[Tag] = []
    for turn in work.memory.turns:
        with suppress(InputError):
            tags += tag(turn.question, resources.index)

    def is_new(line: str) -> bool:
        return any(each not in work.current.schema for each in line.partition(" = ")[2].split(" OR "))

    return "\n".join(list(filter(is_new, things(tags, Context(), resources)))[-_MOST_NAMED:])


def _tell(work: Work, *lines: str) -> None:
    work.current.messages.append(Message(role="user", content="\n".join(lines)))


def _look(reply: Reply, work: Work, resources: Resources) -> None:
    task = work.current
    task.looks += 1
    task.wanted += [each[:_LONGEST_REMARK] for each in reply.need[:_MOST_ASKED]]
    lines = [peek(each, resources) for each in reply.peek[:_MOST_ASKED]]
    if reply.need:
        lines.append("The schema above now shows all that matches.")
    if task.looks >= limits.STEP_LOOKS:
        lines.append("Now write the SQL, or decline.")
    _tell(work, *lines)


def _propose(reply: Reply, work: Work, resources: Resources) -> None:
    task = work.current
    task.candidates = [[Statement(sql) for sql in each] for each in [reply.sql, *reply.rivals[:_MOST_RIVALS]] if each]
    task.commented = bool(reply.comment)
    ground = Ground([*said_so_far(work), str(today(work, resources)), *reply.sql], resources.index)
    remarks = (each.strip() for each in reply.assumptions[:_MOST_ASSUMPTIONS] if len(each) <= _LONGEST_REMARK)
    task.assumptions = [each for each in remarks if ground.admits(each)]


def _reason(reply: Reply, work: Work, resources: Resources) -> Label:
    """The model's own reason, unless it brings in a figure or a name. It may cite the dates that the data covers."""
    reason = (reply.decline or "").strip()
    covered = [str(day) for table in resources.catalog.tables.values() for day in table.covers or ()]
    ground = Ground([*said_so_far(work), str(today(work, resources)), *covered], resources.index)
    return Label(reason, reason) if 0 < len(reason) <= _LONGEST_REMARK and ground.admits(reason) else _NO_REASON
