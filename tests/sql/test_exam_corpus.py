"""The exam's gold queries are valid SQLite, so the guard must admit them all and keep their rows."""

import re
import runpy

import pytest

from caiwen.sql.engine import SqliteEngine
from caiwen.sql.guard import Guard

READS_THE_CLOCK_OR_DIVIDES_INTEGERS = re.compile(r"'now'|\d\) / \d+(?![.\d])")


@pytest.mark.slow
def test_gold_queries_keep_their_results(shared, exam_db):
    exam = shared / "exam"
    turns = runpy.run_path(str(exam / "keys.py"))["read_gold"]([*exam.glob("gold/*.sql"), exam / "analyst/gold.sql"])
    queries = {query for turn in turns.values() for reading in turn.readings for query in reading}
    assert len(queries) > 400
    engine = SqliteEngine(exam_db)
    guard = Guard(engine.schema())
    changed = [query for query in queries if engine.run(guard.translate(query)) != engine.run(guard.check(query))]
    assert [query for query in changed if not READS_THE_CLOCK_OR_DIVIDES_INTEGERS.search(query)] == []
