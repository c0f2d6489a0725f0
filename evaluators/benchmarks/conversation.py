"""A late turn of a conversation against an early one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from caiwen.evaluators.benchmarks.bench import Bench, Figure, seconds_to_answer
from caiwen.graph.assistant import Caiwen
from caiwen.memory.store import folder_of

_COMPARED = 12  # turns up to each of the two: one turn's time is mostly noise


def measure(bench: Bench) -> Iterator[Figure]:
    """Two threads, each in a store of its own, are brought near their turns, and then asked the same in alternation."""
    turns = [each.as_turn(number) for number, each in enumerate(bench.lookups)]
    lengths = len(turns) // 10, len(turns)
    compared = min(_COMPARED, 3 * max(1, lengths[0] // 3))
    pair = [bench.caiwen(home=bench.scratch / f"turn-{length}") for length in lengths]
    for caiwen, length in zip(pair, lengths, strict=True):
        for question in turns[compared : max(length, compared + 1)]:
            seconds_to_answer(caiwen, question, "long")
    before = list(map(_stored_bytes, pair))
    spent = [[1000 * seconds_to_answer(each, question, "long") for each in pair] for question in turns[:compared]]
    grown = [(_stored_bytes(each) - start) / compared for each, start in zip(pair, before, strict=True)]
    for what, unit, (early, late) in (
        ("time", "ms", map(median, zip(*spent, strict=True))),
        ("bytes stored", "bytes", grown),
    ):
        yield Figure(
            what=f"Turn {lengths[1]} against turn {lengths[0]}: {what}",
            value=late / early,
            unit="times",
            detail=f"{late:,.0f} against {early:,.0f} {unit} a turn",
            at_most=1.5,
        )


def _stored_bytes(caiwen: Caiwen) -> int:
    """Of the values in every table: the file itself grows by whole pages."""
    with closing(sqlite3.connect(folder_of(caiwen.settings) / "conversations.db")) as db:
        db.text_factory = bytes
        tables = [name.decode() for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        cells = (cell for table in tables for row in db.execute(f"SELECT * FROM {table}") for cell in row)
        return sum(len(cell) if isinstance(cell, bytes) else 8 for cell in cells)
