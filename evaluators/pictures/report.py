"""Each row's result, and their sums by task, type and style."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel

from caiwen.evaluators.pictures.agreement import Agreement
from caiwen.evaluators.pictures.dataset import GROUPS, STYLES, TASKS, TYPES, Row
from caiwen.evaluators.pictures.exact import Verdict

_GROUP_OF = {task: group for group, tasks in GROUPS.items() for task in tasks}


class Result(BaseModel):
    row: Row
    missing: str | None = None  # why the picture could not be opened
    answer: str | None = None
    failure: str | None = None  # the product's error
    verdict: Verdict | None = None
    grade: int | None = None
    reason: str | None = None  # for the grade, or for there being none


class Tally(BaseModel):
    questions: int
    score: float | None  # the judge's mean times 20
    graded: int
    right: int
    wrong: int
    declined: int


class Report(BaseModel):
    folder: Path
    judge: str | None
    overall: Tally
    captures: dict[str, Tally]
    groups: dict[str, Tally]
    tasks: dict[str, Tally]
    types: dict[str, Tally]
    styles: dict[str, Tally]
    missing: dict[str, str]
    failed: dict[str, str]
    ungraded: list[str]
    agreement: Agreement | None
    resumed: int
    tokens: int


def summarise(
    results: Sequence[Result],
    *,
    folder: Path,
    judge: str | None,
    agreement: Agreement | None,
    resumed: int,
    tokens: int,
) -> Report:
    asked = [each for each in results if not each.missing]

    def by(part: Callable[[Row], str], order: Iterable[str]) -> dict[str, Tally]:
        present = dict.fromkeys(part(each.row) for each in asked)
        names = [name for name in dict.fromkeys([*order, *present]) if name and name in present]
        return {name: _tally([each for each in asked if part(each.row) == name]) for name in names}

    return Report(
        folder=folder,
        judge=judge,
        overall=_tally(asked),
        captures=by(_capture, ("Screenshots", "Photographs")),
        groups=by(lambda row: _GROUP_OF[row.task_category], GROUPS),
        tasks=by(lambda row: row.task_category, TASKS),
        types=by(lambda row: row.image_type, TYPES.values()),
        styles=by(lambda row: row.image_style, STYLES.values()),
        missing={each.row.index: each.missing for each in results if each.missing},
        failed={each.row.index: each.failure for each in asked if each.failure},
        ungraded=[each.row.index for each in asked if (each.grade if judge else each.verdict) is None],
        agreement=agreement,
        resumed=resumed,
        tokens=tokens,
    )


def _capture(row: Row) -> str:
    if row.image_style not in STYLES.values():
        return ""
    return "Photographs" if row.image_style == STYLES["photograph"] else "Screenshots"


def _tally(results: Sequence[Result]) -> Tally:
    grades = [each.grade for each in results if each.grade is not None]
    verdicts = Counter(each.verdict for each in results)
    return Tally(
        questions=len(results),
        score=round(20 * fmean(grades), 2) if grades else None,
        graded=len(grades),
        right=verdicts["right"],
        wrong=verdicts["wrong"],
        declined=verdicts["declined"],
    )
