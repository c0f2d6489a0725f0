"""Search by meaning, for tables that no pack describes and so have no synonyms."""

import math
import threading
from array import array
from heapq import nlargest
from operator import mul
from statistics import median
from typing import TYPE_CHECKING

from caiwen.agents.schema_linker.layout import Column, Layout

if TYPE_CHECKING:
    from caiwen.models import Model

_NEAREST = 30


class Embeddings:
    def __init__(self, layout: Layout) -> None:
        unpacked = [table for table in layout.tables.values() if not any(each.packed for each in table.terms.values())]
        self._texts = {
            column: f"{table.label('zh')}: {column.label or column.name}"
            for table in unpacked
            for column in layout.columns[table.id].values()
        }
        self._vectors: list[array[float]] = []
        self._lock = threading.Lock()

    def nearest(self, text: str, model: "Model") -> dict[Column, float]:
        """Scores fall from 1 with rank, since each model has its own range of similarities."""
        if len(self._texts) <= _NEAREST:  # all would count as near, whatever was asked
            return {}
        with self._lock:
            self._vectors = self._vectors or [_unit(each) for each in model.embed(list(self._texts.values()))]
        [asked] = model.embed([text])
        likeness = {column: sum(map(mul, asked, each)) for column, each in zip(self._texts, self._vectors, strict=True)}
        best = nlargest(_NEAREST, likeness, key=likeness.__getitem__)
        usual = median(likeness.values())
        return {column: 1 - rank / _NEAREST for rank, column in enumerate(best) if likeness[column] > usual}


def _unit(vector: list[float]) -> "array[float]":
    length = math.hypot(*vector) or 1
    return array("f", (each / length for each in vector))
