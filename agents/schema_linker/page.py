"""Filling a budget of tokens and columns with the best tables and their best columns."""

from bisect import bisect_right
from itertools import accumulate

from caiwen import limits
from caiwen.agents.schema_linker import choice, text
from caiwen.agents.schema_linker.evidence import Evidence
from caiwen.agents.schema_linker.layout import Column

_FEWEST_TABLES, _MOST_TABLES, _MOST_OTHERS = 4, 8, 12
_UNPACKED_TABLES = 9
_AMPLE = 2.0  # a table with this much evidence is surely needed
_WEAKEST = 0.1
_MASTER = 0.3
_COLUMNS_A_TABLE = 7  # beyond its keys; with room for fewer, the weakest table goes
_SECTION_TOKENS = 500
_LEGEND = (
    "Columns are listed as: name label [unit, codes]. Dates are text and can hold a time of day, "
    "so compare them by range (>= day AND < next day), never with = or BETWEEN."
)


class Page:
    def __init__(self, evidence: Evidence, facts: list[str]) -> None:
        self.evidence, self.layout, self.facts = evidence, evidence.layout, _first(facts)
        gains = choice.ranked_tables(evidence, _MOST_TABLES + _MOST_OTHERS)
        top = min(max(gains.values(), default=0), _AMPLE) or 1
        self.strengths = {name: min(1, max(gain / top, 0.01)) for name, gain in gains.items()}

    def filled(self, budget: int) -> tuple[str, list[str]]:
        tables = self._likely_tables()
        while True:
            needed = choice.needed_columns(self.evidence, tables)
            weights = {each.table: _MASTER for each in needed} | {name: self.strengths[name] ** 0.5 for name in tables}
            ranked = list(dict.fromkeys([*needed, *choice.ranked_columns(self.evidence, weights)]))
            columns = self._fitting(tables, ranked[: limits.SCHEMA_COLUMNS], budget)
            if len(tables) <= 1 or len(columns) >= min(len(ranked), len(needed) + _COLUMNS_A_TABLE * len(tables)):
                return self._text(tables, columns), [column.id for column in columns]
            tables.pop()

    def _likely_tables(self) -> list[str]:
        if not self.layout.catalog.kinds:  # with no pack the ranking is less sure, and each table takes fewer tokens
            return list(self.strengths)[:_UNPACKED_TABLES]
        best = list(self.strengths)[:_MOST_TABLES]
        return [name for at, name in enumerate(best) if at < _FEWEST_TABLES or self.strengths[name] >= _WEAKEST]

    def _fitting(self, tables: list[str], columns: list[Column], budget: int) -> list[Column]:
        def size(count: int) -> int:
            return text.tokens(self._text(tables, columns[:count]))

        if size(len(columns)) <= budget:
            return columns
        return columns[: bisect_right(range(1, len(columns)), budget, key=size)]

    def _text(self, tables: list[str], columns: list[Column]) -> str:
        shown, listed = {column.table for column in columns}, set(columns)
        parts = [_LEGEND]
        for name in (each for each in dict.fromkeys([*tables, *sorted(shown)]) if each in shown):
            table = self.layout.tables[name]
            own = dict.fromkeys([*self.layout.structure(table), *self.layout.columns[name].values()])
            in_order = [column for column in own if column in listed]
            parts.append(text.described(self.evidence, table, in_order, shown, brief=name not in tables))
        others = [text.title(self.layout.tables[name]) for name in self.strengths if name not in shown][:_MOST_OTHERS]
        sections = {
            "Definitions": _first(text.definitions(self.evidence, shown)),
            "Resolved": self.facts,
            "Other tables, on request": _first(["; ".join(others)] if others else []),
        }
        parts += ("\n".join([f"## {title}", *lines]) for title, lines in sections.items() if lines)
        return "\n".join(parts)


def _first(lines: list[str]) -> list[str]:
    """As many as a section has room for."""
    return lines[: bisect_right(list(accumulate(text.tokens(line) + 1 for line in lines)), _SECTION_TOKENS)]
