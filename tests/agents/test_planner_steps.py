"""Splitting a hard turn into steps, through the graph and Zhipu's SDK."""

import pytest

from tests.support.scripted_model import income

HARD = "哪家公司名字带酒字？它2020年的营业收入是多少？净利润和营业成本呢？所得税费用呢？销售费用和管理费用呢？"
FIND = (
    "SELECT SecuAbbr AS `简称`, ListedDate AS `上市日期` FROM secumain WHERE SecuAbbr LIKE '%酒%' AND SecuCategory = 1"
)
FIGURES = income("OperatingRevenue AS `营业收入`, NetProfit AS `净利润`")


def plan(*, shown):
    first = {"question": "哪家公司名字带酒字？", "shown": shown}
    return {"steps": [first, {"question": "第1步找到的公司2020年的营业收入和净利润是多少？", "shown": False}]}


@pytest.mark.parametrize("shown", [True, False])
def test_a_later_step_sees_what_an_earlier_one_found(model, shown):
    answer = model.ask(HARD, plan(shown=shown), {"sql": [FIND]}, {"sql": [FIGURES]})
    assert answer.usage.calls == 3 and len(answer.steps) == 2
    done = model.prompt(2).partition("# Steps done")[2]
    assert FIND in done and "星河酒业" in done
    assert "32758033224" in answer.answer and ("2004-06-18" in answer.answer) == shown


def test_a_step_that_fails_declines_the_whole_turn(model):
    answer = model.ask(HARD, plan(shown=True), {"sql": [FIND]}, {"decline": "没有这项数据"})
    assert answer.answer == "无法回答：没有这项数据。"


def test_each_agent_may_have_its_own_model(model):
    model.ask(HARD, plan(shown=True), {"sql": [FIND]}, {"sql": [FIGURES]}, planner_model="glm-4-flash")
    assert [each["model"] for each in model.server.requests] == ["glm-4-flash", "glm-4-plus", "glm-4-plus"]


def test_a_plan_with_an_impossible_date_is_set_aside(model):
    answer = model.ask(HARD, {"steps": [{"question": "2020年2月30日的营业收入"}]}, {"sql": [FIGURES]})
    assert "32758033224" in answer.answer and "2月30日" not in model.prompt(1)


def test_a_figure_that_the_planner_makes_up_is_no_source(model):
    answer = model.ask(HARD, {"steps": [{"question": "营业收入是888元吗"}]}, {"sql": ["SELECT 888 AS `营业收入`"]})
    assert answer.status == "declined" and "888" not in answer.answer
