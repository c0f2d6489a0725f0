"""Measures the verifier: how many broken gold queries it catches, and how many sound ones it objects to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

from caiwen import limits
from caiwen.agents import planner
from caiwen.agents.resources import Engine, Resources, resources
from caiwen.agents.verifier.checks import Finding, examine
from caiwen.agents.verifier.checks.evidence import Evidence
from caiwen.agents.verifier.checks.query import Prober, same_rows
from caiwen.agents.work import Statement, Task, Work
from caiwen.errors import QueryError
from caiwen.evaluators.mutations import MUTATIONS, apply
from caiwen.graph.question_file import read_questions
from caiwen.memory.conversation import PastTurn
from caiwen.memory.unread import after_unread
from caiwen.settings import Settings
from caiwen.sql.mysql.writer import write

SOUND = "sound"
Gold = Mapping[str, list[list[str]]]
"""Turn id -> its readings, each a list of statements."""


@dataclass(frozen=True)
class Trial:
    turn: str
    way: str  # how it was broken, or SOUND
    sql: list[str]
    findings: list[Finding]  # for a break, only those that the sound query did not draw


def trials(questions: Path, gold: Gold, settings: Settings, *, every: int = 1) -> Iterator[Trial]:
    """Each reading as it is, and each turn's first reading broken once in every way that changes its rows.

    `every` takes one conversation in so many.
    """
    opened = resources(settings)
    with opened.engine.within(limits.PROBE_SECONDS) as engine:
        for conversation in read_questions(questions).conversations[::every]:
            memory = None
            for question in conversation:
                turn = str(question.id).strip()
                work = planner.begin(question.question, memory, {}, opened)
                readings = [ran for each in gold.get(turn, []) if (ran := _run(each, opened, engine))]
                for at, statements in enumerate(readings):
                    sound = _trial(turn, SOUND, statements, work, opened)
                    yield sound
                    if at == 0:
                        yield from _breaks(sound, statements, work, opened, engine)
                memory = _remembered(work, readings[0] if readings else [], opened)


def objections(turns: Sequence[tuple[str, str]], settings: Settings) -> list[Finding]:
    """What the checks hold against the last of a conversation's turns, each a question and its SQL."""
    opened, memory = resources(settings), None
    findings: list[Finding] = []
    for question, written in turns:
        work = planner.begin(question, memory, {}, opened)
        statements = [_statement(written, opened, opened.engine)]
        findings = _trial("", SOUND, statements, work, opened).findings
        memory = _remembered(work, statements, opened)
    return findings


def tally(results: list[Trial]) -> dict[str, tuple[int, int]]:
    """Way -> (objected to, tried)."""
    objected = Counter(each.way for each in results if each.findings)
    return {way: (objected[way], tried) for way, tried in Counter(each.way for each in results).items()}


def _breaks(
    sound: Trial, statements: list[Statement], work: Work, opened: Resources, engine: Engine
) -> Iterator[Trial]:
    for mutation in MUTATIONS:
        work.task = Task(work.question, tags=work.tags, statements=statements)
        with closing(Prober(opened)) as prober:
            step = Evidence(work, opened, prober)
            if not apply(mutation, step, Random(sound.turn)):
                continue
        broken = _run([write(query.tree) for query in step.queries], opened, engine)
        pairs = zip(broken, statements, strict=False)
        if any(one.result and other.result and not same_rows(one.result, other.result) for one, other in pairs):
            trial = _trial(sound.turn, mutation.__name__, broken, work, opened)
            yield Trial(
                trial.turn, trial.way, trial.sql, [each for each in trial.findings if each not in sound.findings]
            )


def _trial(turn: str, way: str, statements: list[Statement], work: Work, opened: Resources) -> Trial:
    work.task = Task(work.question, tags=work.tags, statements=statements)
    findings = [each for each in examine(work, opened) if each.weight != "note"]
    return Trial(turn, way, [each.written for each in statements], findings)


def _run(written: list[str], opened: Resources, engine: Engine) -> list[Statement]:
    """None at all if one fails: an error is caught without any check."""
    try:
        return [_statement(each, opened, engine) for each in written]
    except QueryError:
        return []


def _statement(written: str, opened: Resources, engine: Engine) -> Statement:
    sql = opened.guard.translate(written)
    return Statement(written, sql, engine.run(sql))


def _remembered(work: Work, statements: list[Statement], opened: Resources) -> dict[str, object]:
    """The memory that the turn would leave if the model had written its gold and answered with the rows."""
    memory, results = work.memory, [each.result for each in statements if each.result]
    memory.context = after_unread(memory.context, work.tags, opened.index, planner.today(work, opened), results)
    answer = "，".join(str(cell) for result in results for row in result.rows for cell in row)
    memory.add(PastTurn(question=work.question, answer=answer, sql=[each.written for each in statements]))
    return memory.dump()
