"""Each check fires on a bad query, and none fires on its sound twin."""

import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest
import yaml

from caiwen.agents.verifier.checks import CHECKS
from caiwen.demo import demo_database
from caiwen.evaluators.breaks import objections
from caiwen.settings import Settings

CASES = yaml.safe_load(Path(__file__).with_name("checks.yaml").read_text(encoding="utf-8"))
TWINS = [(case, twin) for case in CASES for twin in case.get("bad", ())]


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    @cache
    def settings(edit):
        if not edit:
            return Settings(model="none")
        path = shutil.copyfile(demo_database(Settings().cache), tmp_path_factory.mktemp("edited") / "market.db")
        with closing(sqlite3.connect(path)) as db:
            db.executescript(edit)
        return Settings(model="none", db=str(path))

    def found(case, sql):
        return objections([*filter(None, [case.get("after")]), (case["question"], sql)], settings(case.get("edit")))

    return found


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_sound_query_draws_no_objection(found, case):
    assert found(case, case["sql"]) == []


@pytest.mark.parametrize(("case", "twin"), TWINS, ids=[twin["check"] for _, twin in TWINS])
def test_a_bad_twin_draws_its_check(found, case, twin):
    assert case["sql"].count(twin["for"]) == 1
    findings = found(case, case["sql"].replace(twin["for"], twin["put"]))
    assert any(each.check == twin["check"] and twin["says"] in each.advice for each in findings), findings


def test_every_check_has_a_bad_twin_and_is_in_the_manual():
    names = {check.__name__ for check in CHECKS}
    assert names - {twin["check"] for _, twin in TWINS} == {"stated_defaults"}  # which only ever notes
    manual = (Path(__file__).parents[3] / "docs/models.md").read_text(encoding="utf-8")
    assert [name for name in names if f"`{name}`" not in manual] == []
