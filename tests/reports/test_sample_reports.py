"""Model-labelled questions on the two sample reports. docs/reports.md gives the figures."""

from pathlib import Path

import pytest
import yaml

from caiwen import Caiwen
from tests.reports.documents import imported

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def library(shared, tmp_path_factory):
    db = tmp_path_factory.mktemp("samples") / "my.db"
    assert sorted(each.status for each in imported(db, shared / "samples/reports")) == ["imported"] * 2 + ["unchanged"]
    return Caiwen(db, model="none")


def cases(name):
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "floor"), [("questions_a", 28), ("questions_b", 28), ("questions_everyday", 220), ("questions_c", 26)]
)
def test_the_right_page_is_among_the_first_three_cited(library, name, floor):
    missed = []
    for case in cases(name):
        answer = library.ask(case["question"])
        assert all(case["report"] in each.file for each in answer.sources)
        if answer.status != "answered" or not any(each.page in case["pages"] for each in answer.sources[:3]):
            missed.append(case["question"])
    assert len(cases(name)) - len(missed) >= floor, missed


@pytest.mark.parametrize(
    ("name", "floor"), [("unanswerable", 11), ("unanswerable_everyday", 54), ("unanswerable_c", 7)]
)
def test_what_the_reports_do_not_say_is_declined(library, name, floor):
    answered = [each["question"] for each in cases(name) if library.ask(each["question"]).status != "declined"]
    assert len(cases(name)) - len(answered) >= floor, answered
