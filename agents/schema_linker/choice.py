"""Ranking tables by the evidence, then their columns."""

from collections import defaultdict

from caiwen.agents.schema_linker.evidence import Evidence
from caiwen.agents.schema_linker.layout import Column, Layout
from caiwen.catalog.model import Table

_EXPLAINED = 0.6  # how much of a clue is spent once a chosen table accounts for it
_JOINED = 0.5
_SHOWN, _FILTERED, _PACKED, _PLAIN = 0.4, 0.25, 0.25, 0.1  # a column's worth before any word names it


def ranked_tables(evidence: Evidence, count: int) -> dict[str, float]:
    """Best first. Each is judged by what it adds, so that near copies of one table do not crowd out the others."""
    clues = [dict(clue) for clue in evidence.clues]
    ranked: dict[str, float] = {}
    while len(ranked) < count:
        gains: dict[str, float] = defaultdict(float)
        for clue in clues:
            for table, strength in clue.items():
                gains[table] += strength
        left = [table for table in evidence.layout.tables if table not in ranked]
        if not left:
            break
        best = max(left, key=lambda table: (round(gains[table], 6), evidence.fit(table)))
        ranked[best] = gains[best]
        for clue in (each for each in clues if best in each):
            spent = _EXPLAINED * clue[best]
            clue.update({table: max(strength - spent, strength * (1 - _EXPLAINED)) for table, strength in clue.items()})
        clues += _joined(evidence, best, min(gains[best], 1))
    return ranked


def _joined(evidence: Evidence, name: str, gain: float) -> list[dict[str, float]]:
    """A table that is not tied to a kind is reached through its joins; a named column may be decoded through its own."""
    layout = evidence.layout
    masters = {kind.table for kind in layout.catalog.kinds.values()}
    clue: dict[str, float] = {}
    for column in layout.columns[name].values():
        need = evidence.columns.get(column, 0) if layout.tables[name].links else 1
        for target in (each.table for each in column.joins if each.table not in masters):
            clue[target] = max(clue.get(target, 0), _JOINED * gain * need * evidence.fit(target))
    return [clue]


def join_columns(layout: Layout, tables: list[str]) -> list[Column]:
    """Both ends of the joins among the tables, where keys of things do not make them."""
    columns = [column for table in tables for column in layout.columns[table].values()]
    pairs = [
        (one, other) for one in columns for other in one.joins if other.table in tables and other.table != one.table
    ]
    return [each for pair in pairs if not all(layout.tables[end.table].links for end in pair) for each in pair]


def ranked_columns(evidence: Evidence, tables: dict[str, float]) -> list[Column]:
    """Best first. `tables` gives the weight of each, from 0 to 1."""
    layout = evidence.layout
    worth: dict[Column, float] = {}
    for name, weight in tables.items():
        for column, prior in _priors(layout, layout.tables[name]).items():
            worth[column] = weight * (prior + evidence.columns.get(column, 0))
    return sorted(worth, key=lambda column: -round(worth[column], 6))


def _priors(layout: Layout, table: Table) -> dict[Column, float]:
    columns = layout.columns[table.id].values()
    crowding = min(1.0, (20 / len(columns)) ** 0.5)
    priors = {
        column: (_PACKED * 30 / (30 + at) if column.term.packed else _PLAIN * crowding if column.label else 0.02)
        for at, column in enumerate(columns)
    }
    shown = [term for term in (*table.show, table.name, table.amount, table.party) if term]
    derived = [term for term in table.terms.values() if term.type == "flag" or term.where]
    mentioned = layout.read_by(f"{table.about} {table.distinct or ''}".replace("'", " "), table.id).columns
    for prior, group in (
        (_FILTERED * crowding, [column for term in derived for column in layout.of_term(term).columns]),
        (_SHOWN, [*mentioned, *(column for term in shown for column in layout.of_term(term).columns)]),
    ):
        priors |= {column: max(prior, priors[column]) for column in group if column in priors}
    return priors
