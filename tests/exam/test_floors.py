"""The exam, answered by the rules alone, must not fall below what has been reached."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
FLOORS = {
    "Chinese": {"score": 89.7, "right_when_answered": 98.5},
    "English": {"score": 79.0, "right_when_answered": 97.5},
    "analyst, Chinese": {"score": 88.0, "right_when_answered": 100.0},
    "analyst, English": {"score": 90.0, "right_when_answered": 100.0},
}
# The questions, their gold, and any further options of the scorer.
LISTS = {
    "Chinese": ("source/question.json", "gold"),
    "English": ("source/question_en.json", "gold", "--english"),
    "analyst, Chinese": ("analyst/question.json", "analyst"),
    "analyst, English": ("analyst/question_en.json", "analyst"),
}


def python(*arguments, cwd):
    command = [sys.executable, "-B", *arguments]
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def reports(shared, exam_db, tmp_path_factory):
    """The scorer's coming report on each list. Two lists run at a time."""
    exam, db = shared / "exam", ["--db", exam_db.resolve()]
    settings = [*db, "--dictionary", exam / "dictionary.xlsx", "--model", "none"]

    def sit(folder, questions, gold, *options):
        python("-m", "caiwen", "run", exam / questions, "-o", "result.json", *settings, cwd=folder)
        return python(exam / "score.py", "result.json", *db, "--gold", exam / gold, *options, "--misses", cwd=folder)

    with ThreadPoolExecutor(2) as pool:
        yield {name: pool.submit(sit, tmp_path_factory.mktemp("exam"), *each) for name, each in LISTS.items()}


@pytest.mark.parametrize("name", LISTS)
def test_the_rules_hold_their_score(reports, name):
    report = reports[name].result()
    print(report)  # the misses, shown if a floor is broken
    figures = json.loads(report.splitlines()[-1])
    assert {figure: figures[figure] for figure, floor in FLOORS[name].items() if figures[figure] < floor} == {}


def test_no_source_quotes_the_exam(shared):
    assert python(shared / "exam/leaks.py", cwd=ROOT).startswith("0 lines")
