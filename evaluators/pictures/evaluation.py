"""Answers and grades each row of a set. A row is two entries in a run's journal: its answer, and then its grade."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

from loguru import logger

from caiwen.answer import Answer
from caiwen.errors import CaiwenError, DatabaseError, InputError, ModelStopped
from caiwen.evaluators.pictures.agreement import agreement, read_grades
from caiwen.evaluators.pictures.dataset import TASKS, Row, read_rows
from caiwen.evaluators.pictures.exact import grade_exactly
from caiwen.evaluators.pictures.judge import Judge, instructions
from caiwen.evaluators.pictures.report import Report, Result, summarise
from caiwen.graph.assistant import Caiwen, identity_of
from caiwen.graph.files import json_bytes, write_atomically
from caiwen.graph.journal import Journal, Record
from caiwen.graph.run_folder import failure_of, mark_finished, open_run
from caiwen.graph.runner import progress_bar
from caiwen.pictures.intake import open_picture

FORMAT = 1
_ANSWER, _GRADE = 0, 1

Outcome = tuple[Answer, dict[str, Any] | None]


def evaluate(
    caiwen: Caiwen,
    table: Path,
    *,
    images: Path | None = None,
    judge: str | None = None,
    grades: Path | None = None,
    workers: int = 4,
    runs: Path = Path("runs"),
    progress: bool = False,
) -> Report:
    """After any stop, or while a row has failed or lacks the judge's grade, the same call resumes."""
    rows = read_rows(table)
    if grades and not judge:
        raise InputError("Reference grades are compared with a judge's; name one with --judge.")
    reference = read_grades(grades, {row.index for row in rows}) if grades else None
    root = _root(table, images, rows)
    about = {
        "format": FORMAT,
        "identity": identity_of(caiwen),
        "questions": _digest([[row.model_dump(), _stamp(_place(root, row))] for row in rows]),
        "judge": judge and {"model": judge, "rubrics": _digest([instructions(task) for task in TASKS])},
    }
    with ExitStack() as held:
        grader = held.enter_context(closing(Judge(caiwen.settings, judge))) if judge else None
        folder, journal = held.enter_context(open_run(runs, f"pictures-{_digest(about)[:12]}", about))
        resumed = sum(bool(journal.done(number)) for number in range(len(rows)))
        examiner = _Examiner(caiwen, grader, journal, root, folder)
        results = []
        # Unlike an executor's, this pool's threads do not hold up the exit until every model call has returned.
        with progress_bar(len(rows), 0, progress) as advance, ThreadPool(workers) as pool:
            for result in pool.imap(examiner.examine, enumerate(rows)):
                results.append(result)
                advance()
        judged = {each.row.index: each.grade for each in results if each.grade is not None and not each.failure}
        report = summarise(
            results,
            folder=folder,
            judge=judge,
            agreement=None if reference is None else agreement(judged, reference),
            resumed=resumed,
            tokens=sum(each.answer.usage.total_tokens for at in range(len(rows)) for each in journal.done(at)),
        )
        write_atomically(folder / "results.jsonl", b"".join(json_bytes(each.model_dump()) for each in results))
        write_atomically(folder / "report.json", json_bytes(report.model_dump(exclude={"folder"}), indent=2))
        if not (report.failed or (judge and report.ungraded)):
            mark_finished(folder)
    return report


@dataclass
class _Examiner:
    caiwen: Caiwen
    judge: Judge | None
    journal: Journal
    root: Path
    folder: Path
    stopped: CaiwenError | None = None

    def examine(self, numbered: tuple[int, Row]) -> Result:
        with logger.contextualize(run=self.folder, turn=numbered[1].index):
            return self._examine(*numbered)

    def _examine(self, number: int, row: Row) -> Result:
        path = _place(self.root, row)
        if path is None:
            return Result(row=row, missing=f"{row.image_path} is outside {self.root}; name its folder with --images.")
        try:
            picture = open_picture(path)
        except InputError as error:
            return Result(row=row, missing=str(error))
        question = f"{row.background}\n{row.question}".strip()
        answered = self._once(number, _ANSWER, row, lambda: (self.caiwen.ask(question, image=path), None))
        text = answered.answer.answer
        verdict = grade_exactly(row, text, declined=answered.answer.status != "answered")
        result = Result(row=row, answer=text, failure=answered.error, verdict=verdict)
        if (judge := self.judge) is None:
            return result
        if answered.error:  # leaving it out would flatter the product
            return result.model_copy(update={"grade": 0, "reason": "There was no answer to grade."})

        def grade() -> Outcome:
            given, usage = judge.grade(row, text, picture)
            return Answer(status="answered", answer=given.reason, usage=usage), {"grade": given.grade}

        graded = self._once(number, _GRADE, row, grade)
        return result.model_copy(update={"reason": graded.error or graded.answer.answer, **(graded.memory or {})})

    def _once(self, number: int, stage: int, row: Row, work: Callable[[], Outcome]) -> Record:
        if len(done := self.journal.done(number)) > stage:
            return done[stage]
        if self.stopped:
            raise self.stopped
        started, failure = time.monotonic(), None
        try:
            answer, memory = work()
        except (ModelStopped, DatabaseError) as error:
            self.stopped = error
            raise
        except Exception as error:  # noqa: BLE001 - one row must not sink the others
            logger.exception("The row failed.")
            failure = failure_of(error)
            answer, memory = Answer(status="declined", answer=""), None
        record = Record(
            conversation=number,
            turn=stage,
            id=row.index,
            question=row.question,
            answer=answer,
            error=failure,
            seconds=round(time.monotonic() - started, 3),
            memory=memory,
            trace=[],
        )
        self.journal.append(record)
        return record


def _root(table: Path, images: Path | None, rows: list[Row]) -> Path:
    """MME-Finance keeps the pictures of MMfin.tsv in images/MMfin, beside the table or beside its folder."""
    beside = Path(os.path.abspath(table)).parent
    bases = [Path(os.path.abspath(images))] if images else [beside, beside / "images", beside.parent / "images"]
    for folder in (each for base in bases for each in (base, base / table.stem)):
        if any(_stamp(_place(folder, row)) for row in rows):
            return folder
    raise InputError(f"No picture of {table}, such as {rows[0].image_path}, is in {bases[0]}; use --images FOLDER.")


def _place(root: Path, row: Row) -> Path | None:
    """A table from elsewhere must not send the user's other pictures to a model."""
    path = Path(os.path.normpath(root / row.image_path.replace("\\", "/")))
    return path if path.is_relative_to(root) else None


def _stamp(path: Path | None) -> tuple[int, int] | None:
    if path is None or not os.path.isfile(path):
        return None
    return path.stat().st_size, path.stat().st_mtime_ns


def _digest(value: Any) -> str:
    return hashlib.sha256(json_bytes(value)).hexdigest()
