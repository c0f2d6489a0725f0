"""What follows from a finding, through the graph."""

from caiwen import limits
from tests.support.scripted_model import income

QUESTION = "星河酒业2020年的营业收入是多少？"
REVENUE = income("OperatingRevenue AS `营业收入`")
FIGURE = "32758033224"


def test_a_finding_goes_back_to_the_writer_and_its_repair_is_answered(model):
    answer = model.ask(QUESTION, {"sql": [REVENUE.replace("AND IfMerged = 1", "")]}, {"sql": [REVENUE]})
    assert "Add IfMerged = 1" in model.requests[1][-1]["content"]
    assert FIGURE in answer.answer and len(answer.steps[0].rows) == 1


def test_a_fault_that_is_never_repaired_declines_the_turn(model):
    answer = model.ask(QUESTION, {"sql": [income("12345678 AS `营业收入`")]})
    assert answer.status == "declined" and "12345678" not in answer.answer
    assert len(model.requests) == 1 + limits.REPAIRS


def test_a_doubt_is_raised_once_and_then_stated(model):
    answer = model.ask(QUESTION, {"sql": [income("OperatingRevenue AS `营业收入`", year=2019)]})
    assert answer.status == "answered" and len(model.requests) == 2
    assert "查询未按“2020年”限定时间" in answer.assumptions


def test_a_period_outside_the_data_is_declined_rather_than_counted_as_none(model):
    answer = model.ask("星河酒业2005年有几份利润表？", {"sql": [income("COUNT(*)", year=2005)]})
    assert answer.status == "declined" and "2018" in answer.answer and len(model.requests) == 1


def test_an_empty_set_is_not_sent_back(model):
    answer = model.ask(
        "星河酒业2020年的营业收入超过9000亿元的记录", {"sql": [f"{REVENUE} AND OperatingRevenue > 9e11"]}
    )
    assert answer.status == "answered" and answer.steps[0].rows == [] and len(model.requests) == 1


def test_a_default_filter_is_stated(model):
    assert any("合并" in each for each in model.ask(QUESTION, {"sql": [REVENUE]}).assumptions)
