"""Wording the rows of a model's SQL, and checking its commentary."""

import json
import re
from pathlib import Path

import pytest
import yaml

from caiwen import Caiwen
from caiwen.agents import planner
from caiwen.agents.formatter.columns import Column
from caiwen.agents.formatter.commentary import commentary
from caiwen.agents.resources import resources
from caiwen.settings import Settings
from tests.support.scripted_model import income


def cases(name):
    return yaml.safe_load((Path(__file__).parent / "cases" / f"{name}.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", cases("written"), ids=lambda case: case.get("report") or case["ask"])
def test_code_words_the_rows(model, case):
    answer = model.ask(case["ask"], {"sql": [case.get("sql") or income(case["report"])]})
    assert answer.status == "answered" and answer.answer.startswith(case.get("opens", ""))
    assert re.search(".*".join(re.escape(str(each)) for each in case.get("has", [])), answer.answer, re.DOTALL)
    assert not [each for each in case.get("lacks", []) if each in answer.answer]


def test_a_standing_instruction_holds_for_later_turns(model):
    model.ask("以后金额都以亿元为单位。星河酒业2020年的净利润是多少？", {"sql": [income("NetProfit")]})
    assert "327.58" in model.ask("营业收入呢？", {"sql": [income("OperatingRevenue")]}).answer.partition("亿元")[0]


def test_a_replayed_correction_is_worded_with_no_model(tmp_path):
    caiwen = Caiwen(model="none", home=tmp_path)
    caiwen.correct(income("OperatingRevenue - OperatingCost AS `家底(元)`"), question="星河酒业2020年的家底有多厚")
    assert "家底为19782985476元" in caiwen.ask("星河酒业2020年的家底有多厚").answer


@pytest.mark.parametrize(
    ("comment", "verdict"), [(each, verdict) for verdict, listed in cases("commentary").items() for each in listed]
)
def test_commentary_is_kept_only_if_the_rows_bear_it_out(model, comment, verdict):
    table = [
        Column("简称", ["星河酒业", "云帆科技"]),
        Column("营业收入", [32758033224.0, 9205732555.0], unit="yuan"),
        Column("净利率", [34.073, 10.9566], unit="percent"),
        Column("利润变动", [1500957174.0, -189141702.0], unit="yuan"),
    ]
    model.server.reply = lambda _: json.dumps({"comment": comment})
    opened = resources(Settings(**model.settings))
    work = planner.begin("分析这两家公司2020年的经营情况", None, {}, opened)
    assert commentary([table], work, opened) == (comment if verdict == "kept" else "")


@pytest.mark.parametrize(
    ("reply", "lines"),
    [
        ({"comment": "净利润为111.62亿元，规模可观。"}, ["净利润为111.62亿元，规模可观。"]),
        ({"comment": "净利润为327.58亿元，规模可观。"}, []),
        ({"nonsense": 1}, []),
    ],
)
def test_the_figures_come_first_and_stand_whatever_the_commentary(model, reply, lines):
    sql = income("OperatingRevenue, NetProfit")
    answer = model.ask("分析星河酒业2020年的经营情况", {"sql": [sql], "comment": True}, reply)
    figures, *rest = answer.answer.splitlines()
    assert "32758033224" in figures and "11161644449" in figures and rest == lines
