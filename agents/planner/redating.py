"""Moves the dates in a correction's SQL from the periods of its question to those of another."""

import re
from datetime import date, timedelta

from caiwen.catalog.model import Table
from caiwen.language.time import Span
from caiwen.memory.corrections import Particulars

DATE = re.compile(r"(?P<date>(?:19|20)\d\d(?:-\d\d){0,2})(?P<rest>-?%|[ T][\d:.]+|)")
_DAY = timedelta(days=1)
_PRECISION = {"day": len("2020-01-31"), "month": len("2020-01")}


class Uncertain(Exception):
    """The SQL cannot be shown to mean the same for the new question."""


class Redater:
    """A date moves only if it is an edge of a period: its first or last day, their neighbours, or those a year back."""

    def __init__(self, old: Particulars, new: Particulars, tables: list[Table], dated: bool) -> None:
        timed = [table for table in tables if table.time and table.shape != "profile"]
        self._pairs = [*dict.fromkeys(zip(old.periods, new.periods, strict=True))]
        if dated and old.inherited and new.inherited:
            self._pairs.append((old.inherited, new.inherited))
        elif old.inherited != new.inherited and (dated or (timed and new.inherited and not old.inherited)):
            raise Uncertain
        self._unmoved = {pair for pair in self._pairs if pair[0] != pair[1]}
        self.moves = bool(self._unmoved)
        shifts = {_years_between(*pair) for pair in self._pairs}
        self._by_years = len(shifts) <= 1 and None not in shifts
        # A quarter's SQL may subtract the quarter before, and a range's may divide by its length.
        before, after = self._pairs[0] if len(self._pairs) == 1 else (None, None)
        if not self._by_years and not (before and after and before.grain == after.grain and after.grain in _PRECISION):
            raise Uncertain
        covered = [table.covers for table in timed if table.covers and table.shape != "spell"]
        if any(span.end < first or last < span.start for _, span in self._unmoved for first, last in covered):
            raise Uncertain  # a count of nothing would pass for an answer

    def moved(self, literal: str) -> str:
        found = DATE.fullmatch(literal)
        assert found
        text = found["date"]
        if not self._by_years and len(text) < _PRECISION[self._pairs[0][0].grain]:
            raise Uncertain  # the month or the day is then a bare number, which could be anything
        targets = self._targets(text)
        self._unmoved -= {pair for pair, _ in targets}
        return _only({target for _, target in targets}) + found["rest"]

    def relabelled(self, year: str) -> str:
        """A year in a column's label."""
        if not self._by_years:
            raise Uncertain
        return _only({target for _, target in self._targets(year)}) if self.moves else year

    def check_all_moved(self) -> None:
        if self._unmoved:
            raise Uncertain

    def _targets(self, text: str) -> list[tuple[tuple[Span, Span], str]]:
        return [
            ((old, new), after.isoformat()[: len(text)])
            for old, new in self._pairs
            for before, after in zip(_edges(old), _edges(new), strict=True)
            if before.isoformat().startswith(text)
        ]


def _years_between(old: Span, new: Span) -> int | None:
    years = new.start.year - old.start.year if old.end == date.max else new.end.year - old.end.year
    return years if old.moved(12 * years) == new else None


def _edges(span: Span) -> list[date]:
    if span.grain == "day":  # not the day before, which may stand for the trading day before
        return [span.end, span.end + _DAY, span.end.replace(month=1, day=1)]
    edges = []
    for each in (span, span.year_before()):
        if each.start != date.min:
            edges += [each.start, each.start - _DAY, each.start.replace(month=1, day=1)]
        if each.end != date.max:
            edges += [each.end, each.end + _DAY]
    return edges


def _only(targets: set[str]) -> str:
    if len(targets) != 1:
        raise Uncertain
    return targets.pop()
