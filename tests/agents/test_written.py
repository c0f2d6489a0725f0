"""Wording the rows of a model's SQL, and checking its commentary."""

import re
from pathlib import Path

import pytest
import yaml

from caiwen import Caiwen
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


COMPARED = """
SELECT s.SecuAbbr, a.OperatingRevenue AS `营业收入`, 100 * a.NetProfit / a.OperatingRevenue AS `净利率(%)`,
  (a.NetProfit - b.NetProfit) * IF(a.CompanyCode = 5101, 1, -1) AS `利润变动(元)`
FROM lc_incomestatementall a
JOIN lc_incomestatementall b ON b.CompanyCode = a.CompanyCode AND b.IfMerged = 1 AND b.IfAdjusted = 2
  AND b.EndDate >= '2019-12-31' AND b.EndDate < '2020-01-01'
JOIN secumain s ON s.CompanyCode = a.CompanyCode AND s.SecuCategory = 1
WHERE a.CompanyCode IN (5101, 5102) AND a.IfMerged = 1 AND a.IfAdjusted = 2
  AND a.EndDate >= '2020-12-31' AND a.EndDate < '2021-01-01'
"""
ANALYSE = "分析星河酒业和云帆科技2020年的经营情况"


@pytest.mark.parametrize(
    ("comment", "verdict"), [(each, verdict) for verdict, listed in cases("commentary").items() for each in listed]
)
def test_commentary_is_kept_only_if_the_rows_bear_it_out(model, comment, verdict):
    answer = model.ask(ANALYSE, {"sql": [COMPARED], "comment": True}, {"comment": comment})
    assert answer.usage.calls == 2 and "32758033224" in answer.answer
    assert (comment in answer.answer) == (verdict == "kept")


def test_the_figures_stand_if_the_commentary_fails(model):
    answer = model.ask(ANALYSE, {"sql": [COMPARED], "comment": True}, {"nonsense": 1})
    assert answer.status == "answered" and "32758033224" in answer.answer
