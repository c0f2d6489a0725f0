"""Ranking tables by the evidence, then their columns."""

from collections import defaultdict

from caiwen.agents.schema_linker.evidence import Clue, Evidence, shared
from caiwen.agents.schema_linker.layout import Column, Layout
from caiwen.agents.schema_linker.resolved import keys_of
from caiwen.catalog.model import Table

_EXPLAINED = 0.6  # how much of a clue is spent once a chosen table accounts for it
_JOINED = 0.4
# A column's worth before any word names it.
_SHOWN, _FILTERED, _PACKED, _PLAIN, _UNLABELLED = 0.4, 0.25, 0.25, 0.1, 0.02
_SMALL_TABLE = 20  # columns; in a wider one, each is less likely to be needed


def ranked_tables(evidence: Evidence, count: int) -> dict[str, float]:
    """Best first. Each is judged by what it adds, so that near copies of one table do not crowd out the others."""
    clues = [dict(clue) for clue in evidence.clues]
    fits = {name: evidence.fit(name) for name in evidence.layout.tables}
    ranked: dict[str, float] = {}
    for _ in range(min(count, len(fits))):
        gains: dict[str, float] = defaultdict(float)
        for clue in clues:
            for table, strength in clue.items():
                gains[table] += strength
        best = max((name for name in fits if name not in ranked), key=lambda name: (round(gains[name], 6), fits[name]))
        ranked[best] = gains[best]
        for clue in (each for each in clues if best in each):
            spent = _EXPLAINED * clue[best]
            clue.update({table: max(strength - spent, strength * (1 - _EXPLAINED)) for table, strength in clue.items()})
        clues.append(_joined(evidence, best, _JOINED * min(gains[best], 1)))
    return ranked


def _joined(evidence: Evidence, name: str, strength: float) -> Clue:
    """A table of no kind is reached through its joins, and a named column may be decoded through its own."""
    layout, clue = evidence.layout, Clue()
    masters = {kind.table for kind in layout.catalog.kinds.values() if kind.trading_days}
    for own, other in layout.joins_of(name):
        outward = other in own.joins
        if outward and layout.tables[name].links:
            need = min(evidence.columns.get(own, 0), 1) * (other.table not in masters)
        else:
            need = 1 if outward else 0 if layout.tables[other.table].links or name in masters else 0.5
        clue[other.table] = max(clue.get(other.table, 0), strength * need * evidence.fit(other.table))
    return shared(clue)


def needed_columns(evidence: Evidence, tables: list[str]) -> list[Column]:
    """Keys, times, default filters and joins; and, from the masters, the keys and names of these tables' things."""
    layout, catalog = evidence.layout, evidence.layout.catalog
    needed = [column for name in tables for column in layout.structure(layout.tables[name])]
    needed += [column for name in tables for column in layout.row_name(name)]
    owners = [next(iter(layout.tables[name].links), "") for name in tables]
    for kind in (catalog.kinds[each] for each in dict.fromkeys([*evidence.kinds, *owners]) if each):
        needed += layout.named(kind.table, *keys_of(catalog, kind), kind.name, kind.full_name)
        needed += layout.read_by(kind.where or "", kind.table).columns
    for own, other in (pair for name in tables for pair in layout.joins_of(name)):
        keyed = layout.tables[own.table].links and layout.tables[other.table].links
        needed += [own, other] if other.table in tables and not keyed else []
    return list(dict.fromkeys(needed))


def ranked_columns(evidence: Evidence, tables: dict[str, float]) -> list[Column]:
    """Best first. `tables` gives the weight of each, from 0 to 1. A named column counts even in a doubtful table."""
    layout = evidence.layout
    worth: dict[Column, float] = {}
    for name, weight in tables.items():
        for column, prior in _priors(layout, layout.tables[name]).items():
            worth[column] = weight * prior + weight**0.5 * evidence.columns.get(column, 0) ** 1.5
    return sorted(worth, key=lambda column: -round(worth[column], 6))


def _priors(layout: Layout, table: Table) -> dict[Column, float]:
    columns = layout.columns[table.id].values()
    crowding = min(1.0, (_SMALL_TABLE / len(columns)) ** 0.5)
    priors = {
        column: _PACKED * 30 / (30 + at) if column.term.packed else _PLAIN * crowding if column.label else _UNLABELLED
        for at, column in enumerate(columns)
    }
    shown = [term for term in (*table.show, table.name, table.amount, table.party) if term]
    derived = [term for term in table.terms.values() if term.type == "flag" or term.where]
    rules = " ".join([table.about.replace("'", " "), table.distinct or "", *(sql for sql, _ in table.prefer)])
    for prior, group in (
        (_FILTERED * crowding, [column for term in derived for column in layout.of_term(term).columns]),
        (_FILTERED, [column for term in shown for column in layout.of_term(term, ["ytd"]).columns]),
        (_FILTERED, [column for column in columns if column.name.lower() in layout.identifying]),
        (_SHOWN, [column for term in shown for column in layout.of_term(term).columns]),
        (_SHOWN, list(layout.read_by(rules, table.id).columns)),
    ):
        priors |= {column: max(prior, priors[column]) for column in group if column in priors}
    return priors
