"""The exam's gold queries are valid SQLite, so the guard must admit them all and keep their rows."""

import re
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from caiwen.sql.engine import SqliteEngine
from caiwen.sql.guard import Guard

EXAM = Path(__file__).parents[2] / ".." / "shared" / "exam"
READS_THE_CLOCK_OR_DIVIDES_INTEGERS = re.compile(r"'now'|\d\) / \d+(?![.\d])")


@pytest.mark.slow
@pytest.mark.skipif(not EXAM.is_dir(), reason="the exam is not beside the checkout")
def test_gold_queries_keep_their_results():
    turns = runpy.run_path(str(EXAM / "keys.py"))["read_gold"]([*EXAM.glob("gold/*.sql"), EXAM / "analyst/gold.sql"])
    queries = {query for turn in turns.values() for reading in turn.readings for query in reading}
    assert len(queries) > 400
    with tempfile.TemporaryDirectory() as folder:  # 800 MB, which pytest would keep
        database = Path(folder, "exam.db")
        subprocess.run([sys.executable, "-B", EXAM / "build.py", database], check=True, capture_output=True)
        engine = SqliteEngine(database)
        guard = Guard(engine.schema())
        changed = [query for query in queries if engine.run(guard.translate(query)) != engine.run(guard.check(query))]
    assert [query for query in changed if not READS_THE_CLOCK_OR_DIVIDES_INTEGERS.search(query)] == []
