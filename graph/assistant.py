"""The Python API. Every front end goes through this class, and so through the one graph."""

import hashlib
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from pydantic import ValidationError

from caiwen import limits
from caiwen.address import is_url, parse_address
from caiwen.agents import planner
from caiwen.agents.planner.particulars import particulars_of
from caiwen.agents.resources import Resources, database_path, resources
from caiwen.answer import Answer, Step
from caiwen.errors import InputError
from caiwen.graph.build import STEP_LIMIT, build
from caiwen.graph.entries import answer_of, entry_of
from caiwen.graph.files import check_output, json_bytes
from caiwen.graph.pictures import keep, picture_of, recall
from caiwen.graph.progress import Graph, Tell, watched
from caiwen.graph.question_file import read_questions
from caiwen.graph.runner import RunSummary, run_questions
from caiwen.graph.state import Input
from caiwen.graph.threads import Threads
from caiwen.graph.turn import Turn
from caiwen.ingest.options import Options
from caiwen.language.context import Context
from caiwen.memory import conversation
from caiwen.memory.corrections import Correction, Corrections
from caiwen.memory.store import folder_of
from caiwen.memory.transcript import Entry, Recorded
from caiwen.settings import Settings

if TYPE_CHECKING:
    from caiwen.market.result import Backtest
    from caiwen.pictures.picture import Picture

File = str | PathLike[str]

# These change no answer, so a stopped run resumes after they are changed.
_INCIDENTAL = {"home", "conversations", "cache", "model_timeout", "model_concurrency", "response_cache", "run_tokens"}


class Caiwen:
    """Answers questions about one database: by default, the demo market. Safe to share between threads.

    `settings` are the fields of `caiwen.settings.Settings`. Those left out are read from CAIWEN_* variables.
    """

    def __init__(self, db: File | None = None, **settings: Any) -> None:
        self.settings = _settings(settings if db is None else settings | {"db": fspath(db)})
        self._graph = build().compile()
        self._threads = Threads(self.settings)
        self._corrections = Corrections(folder_of(self.settings))

    def ask(
        self,
        question: str,
        thread: str | None = None,
        ask_back: bool = False,
        display: bool = False,
        *,
        image: File | bytes | None = None,
    ) -> Answer:
        """One turn. Turns that name the same `thread` are a conversation, in this process or another.

        With `ask_back`, an ambiguous name gives the status "clarify", and the thread's next turn may be the reply.
        With `display`, the answer also has tables for people and, where one would say something, a chart.
        `image` is a picture's path or bytes. The question is about it, and it stays in the thread for follow-ups.
        """
        planner.check_question(question)
        picture = picture_of(image)
        self._open()  # a database that cannot be used leaves nothing behind
        asked = Input(question=question, ask_back=ask_back, display=display)
        if thread is not None:
            return answer_of(self._converse(thread, asked, picture=picture).entry)
        entry = self._answer(self._graph, asked, {"configurable": {"picture": picture}}, question)
        self._record_alone(entry)
        return answer_of(entry)

    def run(
        self, questions: File, output: File, *, workers: int = 4, runs: File = "runs", progress: bool = False
    ) -> RunSummary:
        """Answer a question file into `output`. After any stop, the same call resumes."""
        questions, output = Path(questions), Path(output)
        read_questions(questions)  # opening a large database takes seconds, so slips in the arguments come first
        check_output(output, questions)
        database = None if is_url(self.settings.db or "") else database_path(self.settings)
        for role, path in {"database": database, "dictionary": self.settings.dictionary}.items():
            if path and path.exists() and output.exists() and output.samefile(path):
                raise InputError(f"The output {output} is the {role} itself; choose another name.")
        return run_questions(
            questions,
            output,
            self._turn,
            identity=identity_of(self),
            runs=Path(runs),
            workers=workers,
            forget=_after_failure,
            progress=progress,
        )

    def sql(self, statement: str) -> Step:
        """Guard, translate and run one query, written for MySQL or SQLite."""
        opened = self._open()
        sql = opened.guard.translate(statement)
        return Step(sql=opened.engine.as_run(sql), **vars(opened.engine.run(sql)))

    def backtest(
        self,
        asset: File,
        strategy: str | None = None,
        *,
        positions: File | None = None,
        fee: float | None = None,
        start: date | None = None,
        end: date | None = None,
        bar: str | None = None,
        short: bool = False,
        adjust: bool = False,
        reading: Options | None = None,
    ) -> "Backtest":
        """Score a strategy, a file of positions, or with neither all the strategies, beside what luck would earn.

        `asset` is a security's name in the database. Only a `Path` is a price file, so a caller's text opens none.
        """
        from caiwen.agents.analyses.backtests.direct import run_backtest
        from caiwen.market.backtest import Plan, known_name

        names = () if strategy is None else (known_name(strategy),)
        plan = Plan(names, fee, start, end or self.settings.today, short, adjust)
        prices = asset if isinstance(asset, str) else Path(asset)
        taken = None if positions is None else Path(positions)
        return run_backtest(prices, plan, taken, bar, reading or Options(), self._open)

    def confirm(self, thread: str | None = None) -> Correction:
        """Save the last answer, of `thread` or of those asked outside any, as right."""
        entry = self._threads.last(thread)
        if not entry.on_picture and (entry.status != "answered" or not entry.sql):
            raise InputError(f'"{entry.question}" was not answered, so there is nothing to confirm; correct it.')
        return self._learn("confirmed", entry)

    def correct(self, sql: str | Sequence[str], question: str | None = None, thread: str | None = None) -> Correction:
        """Save the query, or queries, that answer `question`: by default, the last one asked."""
        if question is not None and thread is not None:
            raise InputError("Give a question or a thread, not both.")
        saved, entry = self._correct(sql, question, thread)
        if thread is not None:  # so that follow-ups build on the right answer
            self._converse(thread, Input(question=entry.question, ask_back=False, display=False, memory=entry.memory))
        return saved

    def corrections(self) -> list[Correction]:
        """What has been confirmed and corrected for this database, the oldest first."""
        return self._corrections.all()

    def forget(self, id: int) -> None:
        """Remove one of `corrections()`."""
        self._corrections.remove(id)

    def _turn(self, question: str, memory: dict[str, Any] | None) -> Turn:
        state = self._invoke(Input(question=question, memory=memory))
        return Turn(Answer.model_validate(state["answer"]), state["memory"], state["trace"])

    def _open(self) -> Resources:
        return resources(self.settings)

    def _invoke(self, asked: Input) -> dict[str, Any]:
        return self._graph.invoke(asked, {"recursion_limit": STEP_LIMIT}, context=self.settings)

    def _converse(
        self, thread: str, asked: Input, tell: Tell | None = None, picture: "Picture | None" = None
    ) -> Recorded:
        with self._threads.held(thread) as held:
            supplied = {"picture": picture, "recall": partial(recall, held)}
            config: RunnableConfig = {"configurable": {"thread_id": held.key, **supplied}}
            graph = self._graph.copy({"checkpointer": held.checkpointer})
            wishes = {"ask_back": asked["ask_back"], "display": asked.get("display", False)}
            reply: Command[str] = Command(resume=asked["question"], update=wishes)
            try:
                waiting = graph.get_state(config).next == ("clarify",)
            except ValueError:
                raise InputError(f"The thread {thread!r} is damaged; start another.") from None
            entry = self._answer(graph, reply if waiting else asked, config, asked["question"], tell)
            if picture:
                keep(held, picture, graph.get_state(config).values.get("memory"))
            return held.transcript.record(held.key, entry)

    def _answer(self, graph: Graph, given: Any, config: RunnableConfig, said: str, tell: Tell | None = None) -> Entry:
        started = time.perf_counter()
        state = watched(graph, given, config | {"recursion_limit": STEP_LIMIT}, self.settings, tell)
        return entry_of(said, state, time.perf_counter() - started)

    def _record_alone(self, entry: Entry) -> None:
        with suppress(InputError):  # the record serves only `confirm` and `correct`, which name the fault
            self._threads.record_alone(entry.model_copy(update={"whole": None, "display": None}))

    def _correct(self, sql: str | Sequence[str], question: str | None, thread: str | None) -> tuple[Correction, Entry]:
        statements = [sql] if isinstance(sql, str) else list(sql)
        if not statements:
            raise InputError("A correction needs at least one query.")
        for statement in statements:
            self.sql(statement)
        entry = self._threads.last(thread) if question is None else Entry(question=question, status="", answer="")
        if thread is not None and entry.status == "clarify":
            raise InputError(f"The thread {thread!r} is waiting for a reply; give it, then correct the answer.")
        return self._learn("corrected", entry.model_copy(update={"sql": statements, "by_rules": False})), entry

    def _learn(self, kind: Literal["confirmed", "corrected"], entry: Entry) -> Correction:
        if entry.on_picture:
            raise InputError("An answer about a picture cannot be saved: its question means nothing without it.")
        opened = self._open()
        work = planner.begin(entry.question, entry.memory, {}, opened)
        if work.refusal:
            raise InputError(f"The question cannot be read: {work.refusal.en}.")
        particulars = particulars_of(work, opened)
        return self._corrections.save(kind, entry.question, entry.sql, work.tags, particulars, entry.by_rules)


def identity_of(caiwen: Caiwen) -> str:
    """Stands for all that answers depend on besides their questions. A stopped run resumes only if it is the same."""
    taught = [each.id for each in caiwen.corrections()]
    basis = json_bytes([caiwen.settings.model_dump(exclude=_INCIDENTAL), caiwen._open().index.stamp, taught])
    return hashlib.sha256(basis).hexdigest()


def _settings(given: dict[str, Any]) -> Settings:
    if given.get("db") == "":  # an unset shell variable must not mean the invented market
        raise InputError("The database's path is empty.")
    try:
        settings = Settings(**given)
    except ValidationError as error:
        [name, *_], problem = error.errors()[0]["loc"], error.errors()[0]["msg"]
        if name not in Settings.model_fields:
            raise InputError(f"There is no setting called {name}.") from None
        source = f"The setting {name}" if name in given else f"CAIWEN_{str(name).upper()}"
        raise InputError(f"{source} cannot be used: {problem[0].lower()}{problem[1:]}.") from None
    if settings.db and is_url(settings.db):
        parse_address(settings.db)
    return settings


def _after_failure(stored: dict[str, Any] | None, question: str) -> dict[str, Any]:
    """What the failed turn was about is not known, so nothing earlier may stand in for it."""
    memory = conversation.load(stored)
    kept = memory.context
    memory.context = Context(language=kept.language, style=kept.style, today=kept.today, broken=True)
    memory.add(conversation.PastTurn(question=question[: limits.QUESTION_CHARACTERS], answer="", answered=False))
    return memory.dump()
