"""MME-Finance's table of questions: its categories, and reading and writing it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from caiwen.errors import InputError
from caiwen.ingest.sheets import open_sheets

CAPTION, OCR, ENTITIES, SPATIAL = "Image Caption", "OCR", "Entity Recognition", "Spatial Awareness"
EXACT, ESTIMATED, NOT_APPLICABLE = "Accurate Numerical Calculation", "Numerical Calculation", "Not Applicable"
GROUPS = {
    "Perception": (CAPTION, OCR, ENTITIES, SPATIAL),
    "Reasoning": (EXACT, ESTIMATED),
    "Cognition": ("Risk Warning", "Investment Advice", "Explain Reason", "Financial Knowledge"),
    "Invention": (NOT_APPLICABLE,),
}
TASKS = tuple(task for tasks in GROUPS.values() for task in tasks)
TYPES = {
    "candlestick": "Candlestick chart",
    "indicator": "Technical indicator chart",
    "statistical": "Statistical chart",
    "table": "Table",
    "document": "Document",
    "mixed": "Mixed chart",
}
STYLES = {
    "desktop": "Computer screenshot",
    "upright": "Vertical mobile screenshot",
    "sideways": "Horizontal mobile screenshot",
    "photograph": "Mobile photograph",
}

# The benchmark's own files may word a type or style otherwise, so each is known by a word. The first that fits counts.
_TYPE_WORDS = {"mix": "mixed", "candle": "candlestick", "kline": "candlestick"} | {each: each for each in TYPES}
_STYLE_WORDS = {"photo": "photograph", "vertical": "upright", "horizontal": "sideways", "computer": "desktop"}
_NOTHING = ("", "nan", "null", "none", "na", "n/a", "\\n")
_REQUIRED = ("image_path", "task_category", "question", "answer")


class Key(BaseModel):
    """What exact grading needs beyond the reference. Generated sets carry it in an extra column, `key`."""

    also: list[str] = []  # other right answers
    rivals: list[str] = []  # the names that could be taken for the right one
    workings: list[str] = []  # figures that may stand beside the answer, since it is computed from them
    both: list[str] = []  # the printed figure and the data's, where they disagree


class Row(BaseModel):
    index: str
    image_path: str
    image_type: str = ""
    image_style: str = ""
    task_category: str
    question: str
    answer: str
    background: str = ""
    key: Key = Key()


def read_rows(path: Path) -> list[Row]:
    """With no `index` column, rows are numbered from 0."""
    rows = []
    for number, (line, cells) in enumerate(read_table(path, _REQUIRED)):
        if empty := [name for name in _REQUIRED if not cells[name]]:
            raise InputError(f"{path}: line {line} has no {empty[0]}.")
        task = next((each for each in TASKS if _bare(each) == _bare(cells["task_category"])), None)
        if task is None:
            raise InputError(f'{path}: line {line} has the task "{cells["task_category"]}"; use {", ".join(TASKS)}.')
        try:
            key = Key.model_validate_json(cells.get("key") or "{}")
        except ValidationError:
            raise InputError(f"{path}: the key on line {line} is damaged; generate the set again.") from None
        read = {
            "index": index_of(cells.get("index") or str(number)),
            "task_category": task,
            "image_type": _known(cells.get("image_type", ""), _TYPE_WORDS, TYPES),
            "image_style": _known(cells.get("image_style", ""), _STYLE_WORDS, STYLES),
            "background": "" if cells.get("background", "").lower() in _NOTHING else cells["background"],
            "key": key,
        }
        rows.append(Row.model_validate(cells | read))
    check_unique(path, [row.index for row in rows])
    return rows


def read_table(path: Path, required: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    """Each row's line, and its cells by column."""
    try:
        with open_sheets(path) as sheets:
            for sheet in sheets:
                names = [re.sub(r"[\s-]+", "_", each.strip().lower()) for each in sheet.header]
                if set(required) <= set(names):
                    rows = [(line, dict(zip(names, map(_tidy, cells), strict=True))) for line, cells in sheet.rows()]
                    if not rows:
                        raise InputError("it has no rows")
                    return rows
            raise InputError(f"it needs a header with the columns {', '.join(required)}")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path} cannot be used: {error}.") from None


def index_of(cell: str) -> str:
    return re.sub(r"^(\d+)[.,]0+$", r"\1", cell)  # a spreadsheet's 7.0


def check_unique(path: Path, indexes: list[str]) -> None:
    if repeated := [index for index, count in Counter(indexes).items() if count > 1]:
        raise InputError(f"{path}: the index {repeated[0]} is used more than once.")


def _tidy(cell: str) -> str:
    return cell.strip().replace("\r\n", "\n")


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _known(text: str, words: dict[str, str], names: dict[str, str]) -> str:
    return next((names[name] for word, name in words.items() if word in _bare(text)), text)


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(Row.model_fields), delimiter="\t", lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow(row.model_dump() | {"key": row.key.model_dump_json(exclude_defaults=True)})
    try:
        path.write_text(text.getvalue(), encoding="utf-8", newline="")
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
