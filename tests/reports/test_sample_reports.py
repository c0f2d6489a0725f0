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


@pytest.mark.parametrize("name", ["questions_a", "questions_b"])
def test_the_right_page_is_among_the_first_three_cited(library, name):
    missed = []
    for case in cases(name):
        sources = library.ask(case["question"]).sources
        assert all(case["report"] in each.file for each in sources)
        if not any(each.page in case["pages"] for each in sources[:3]):
            missed.append(case["question"])
    assert len(missed) <= 3, missed


def test_what_the_reports_do_not_say_is_declined(library):
    answered = [
        each["question"] for each in cases("unanswerable") if library.ask(each["question"]).status != "declined"
    ]
    assert len(answered) <= 1, answered
