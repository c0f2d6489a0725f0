"""How well the judge's grades agree with reference grades."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import StatisticsError, correlation, fmean

from pydantic import BaseModel

from caiwen.errors import InputError
from caiwen.evaluators.pictures.dataset import check_unique, index_of, read_table
from caiwen.ingest.numbers import is_blank


class Agreement(BaseModel):
    pairs: int
    spearman: float | None  # undefined when either side gives one grade to all
    mean_absolute_error: float | None


def read_grades(path: Path, indexes: set[str]) -> dict[str, float]:
    rows = read_table(path, ("index", "grade"))
    check_unique(path, [index_of(cells["index"]) for _, cells in rows])
    grades = {}
    for line, cells in rows:
        index = index_of(cells["index"])
        if index not in indexes:
            raise InputError(f'{path}: line {line} has the index "{index}", which no question has.')
        if is_blank(cells["grade"]):
            continue
        try:
            grades[index] = float(cells["grade"].replace(",", "."))
        except ValueError:
            grades[index] = -1
        if not 0 <= grades[index] <= 5:
            raise InputError(f'{path}: line {line} has the grade "{cells["grade"]}"; grades run from 0 to 5.')
    return grades


def agreement(judged: Mapping[str, float], reference: Mapping[str, float]) -> Agreement:
    shared = [index for index in judged if index in reference]
    try:
        spearman = correlation(_ranks([judged[each] for each in shared]), _ranks([reference[each] for each in shared]))
    except StatisticsError:
        spearman = None
    error = fmean(abs(judged[each] - reference[each]) for each in shared) if shared else None
    return Agreement(pairs=len(shared), spearman=spearman, mean_absolute_error=error)


def _ranks(values: Sequence[float]) -> list[float]:
    """Ties share the mean of their ranks."""
    ordered = sorted(values)
    rank = {value: ordered.index(value) + (ordered.count(value) + 1) / 2 for value in set(values)}
    return [rank[value] for value in values]
