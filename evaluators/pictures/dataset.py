"""MME-Finance's table of questions: its categories, and reading and writing it."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from caiwen.errors import InputError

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
