"""Answer a question file: conversations in parallel, turns in order, resumable after any stop."""

import contextvars
import hashlib
import json
import os
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from loguru import logger
from pydantic import BaseModel
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from caiwen.answer import Answer, Usage
from caiwen.errors import DatabaseLocked, InputError, ModelStopped
from caiwen.graph.files import check_output, json_bytes, write_atomically
from caiwen.graph.journal import Journal, Record
from caiwen.graph.question_file import Question, QuestionFile, read_questions
from caiwen.graph.run_folder import failure_of, mark_finished, open_run
from caiwen.graph.turn import AnswerTurn, Forget

FORMAT = 1
_CHINESE = re.compile(r"[\u3400-\u9fff]")
_ENGLISH_WORD = re.compile(r"\b[A-Za-z]?[a-z]+\b")


class RunSummary(BaseModel):
    """`counts` and `usage` cover resumed turns too. The `failed` turns raised, and are among the declined."""

    folder: Path
    counts: dict[str, int]
    failed: int
    usage: Usage
    seconds: float
    resumed: int


def run_questions(
    questions: Path,
    output: Path,
    answer_turn: AnswerTurn,
    *,
    identity: str,
    runs: Path = Path("runs"),
    workers: int = 4,
    forget: Forget,
    progress: bool = True,
) -> RunSummary:
    """Write `output` once every turn is answered. `identity` stands for all else that the answers depend on."""
    started = time.monotonic()
    if workers < 1:
        raise InputError("A run needs at least one worker.")
    source = read_questions(questions)
    check_output(output, questions)
    about = {"format": FORMAT, "identity": identity, "questions": source.digest, "output": os.path.realpath(output)}
    name = f"{output.stem[:40]}-{hashlib.sha256(json_bytes(about)).hexdigest()[:12]}"
    with open_run(runs, name, about) as (folder, journal):
        resumed = len(_records(source, journal))
        logger.info("Answering {}: {} turns, {} of them already done.", questions, len(source.turns), resumed)
        try:
            with progress_bar(len(source.turns), resumed, progress) as advance:
                _Workers(source, journal, answer_turn, forget).run(workers, advance)
        except BaseException as error:
            logger.warning("Stopped; the same command resumes. {!r}", error)
            raise
        finally:
            records = _records(source, journal)
            summary = _summarise(folder, records, time.monotonic() - started, resumed)
            write_atomically(folder / "usage.json", json_bytes(summary.model_dump(exclude={"folder"}), indent=2))
        result = source.with_answers({record.id: record.answer.answer for record in records})
        write_atomically(folder / ("result.jsonl" if source.json_lines else "result.json"), result)
        write_atomically(output, result)
        mark_finished(folder)
        logger.info("Wrote {}.", output)
    return summary


class _Workers:
    """Daemon threads rather than an executor, which would hold up the exit until every model call had returned."""

    def __init__(self, source: QuestionFile, journal: Journal, answer_turn: AnswerTurn, forget: Forget) -> None:
        self._source, self._journal, self._answer_turn, self._forget = source, journal, answer_turn, forget
        self._waiting: SimpleQueue[int] = SimpleQueue()
        self._news: SimpleQueue[BaseException | None] = SimpleQueue()  # None: one more turn is done
        self._stop = threading.Event()

    def run(self, workers: int, advance: Callable[[], None]) -> None:
        left = len(self._source.turns) - len(_records(self._source, self._journal))
        for number in range(len(self._source.conversations)):
            self._waiting.put(number)
        try:
            for _ in range(min(workers, len(self._source.conversations))):
                threading.Thread(target=contextvars.copy_context().run, args=(self._work,), daemon=True).start()
            while left:
                try:
                    news = self._news.get(timeout=0.2)  # on Windows, Ctrl-C does not end an endless wait
                except Empty:
                    continue
                if news is not None:
                    raise news
                left -= 1
                advance()
        finally:
            self._stop.set()

    def _work(self) -> None:
        try:
            with suppress(Empty):
                while not self._stop.is_set():
                    self._converse(self._waiting.get_nowait())
        except BaseException as error:  # noqa: BLE001 - raised again in the main thread
            self._stop.set()
            self._news.put(error)

    def _converse(self, conversation: int) -> None:
        done = self._journal.done(conversation)
        memory = done[-1].memory if done else None
        for number, question in enumerate(self._source.conversations[conversation][len(done) :], len(done)):
            if self._stop.is_set():
                return
            with logger.contextualize(turn=question.id):
                record = self._answer(conversation, number, question, memory)
            self._journal.append(record)
            self._news.put(None)
            memory = record.memory

    def _answer(self, conversation: int, number: int, question: Question, memory: dict[str, Any] | None) -> Record:
        started = time.monotonic()
        failure = None
        try:
            turn = self._answer_turn(question.question, _as_stored(memory))
            answer, memory, trace = turn.answer, _as_stored(turn.memory), turn.trace
        except (ModelStopped, DatabaseLocked):  # every later turn would fail too, and a stopped run resumes
            raise
        except Exception as error:  # noqa: BLE001 - one turn must not sink the others
            logger.exception("The turn failed.")
            failure = failure_of(error)
            answer, trace = Answer(status="declined", answer=_cannot_answer(question.question) + failure), []
            memory = self._after_failure(memory, question.question)
        seconds = round(time.monotonic() - started, 3)
        logger.info("{} in {} s, with {} tokens.", answer.status.capitalize(), seconds, answer.usage.total_tokens)
        return Record(
            conversation=conversation,
            turn=number,
            id=question.id,
            question=question.question,
            answer=answer,
            error=failure,
            seconds=seconds,
            memory=memory,
            trace=trace,
        )

    def _after_failure(self, memory: dict[str, Any] | None, question: str) -> dict[str, Any] | None:
        try:
            return _as_stored(self._forget(memory, question))
        except Exception:  # noqa: BLE001 - the memory itself may be what failed the turn
            logger.exception("The conversation goes on with no memory.")
            return None


def _as_stored(memory: dict[str, Any] | None) -> dict[str, Any] | None:
    """A copy through JSON, so that a resumed run sees exactly what an unbroken one does."""
    stored: dict[str, Any] | None = json.loads(json.dumps(memory))
    return stored


def _cannot_answer(question: str) -> str:
    """An English question may hold a Chinese name, and a Chinese one an English name."""
    characters, words = len(_CHINESE.findall(question)), len(_ENGLISH_WORD.findall(question))
    return "无法回答：" if characters > 2 * words else "Cannot answer: "


def _records(source: QuestionFile, journal: Journal) -> list[Record]:
    return [record for number in range(len(source.conversations)) for record in journal.done(number)]


def _summarise(folder: Path, records: list[Record], seconds: float, resumed: int) -> RunSummary:
    return RunSummary(
        folder=folder,
        counts={"answered": 0, "clarify": 0, "declined": 0, **Counter(record.answer.status for record in records)},
        failed=sum(record.error is not None for record in records),
        usage=sum((record.answer.usage for record in records), Usage()),
        seconds=round(seconds, 3),
        resumed=resumed,
    )


@contextmanager
def progress_bar(total: int, done: int, shown: bool) -> Iterator[Callable[[], None]]:
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True, quiet=not shown), disable=not shown) as bar:
        task = bar.add_task("Answering", total=total, completed=done)
        yield lambda: bar.advance(task)
