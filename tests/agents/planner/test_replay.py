from pathlib import Path

import pytest
import yaml

CASES = yaml.safe_load(Path(__file__).with_name("replay.yaml").read_text(encoding="utf-8"))
PEAK = "SELECT MAX(ClosePrice) AS 护城河 FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2019"


def from_a_correction(answer):
    return any("更正" in each or "correction" in each for each in answer.assumptions)


@pytest.mark.parametrize("name", CASES)
def test_a_correction_is_used_only_where_it_is_certain(caiwen, name):
    case = CASES[name]
    if len(case["taught"]) == 1:
        caiwen.correct(case["sql"], case["taught"][0])
    else:
        for question in case["taught"]:
            caiwen.ask(question, "taught")
        caiwen.correct(case["sql"], thread="taught")
    *_, answer = [caiwen.ask(question, "asked") for question in case["asked"]]
    assert from_a_correction(answer) == ("like" in case), answer
    if "like" in case:
        expected = caiwen.sql(case["like"])
        assert expected.rows[0][0] is not None
        assert (answer.status, answer.steps[0].rows) == ("answered", expected.rows)
    else:
        assert "更正" not in answer.answer
    if "columns" in case:
        assert answer.steps[0].columns == case["columns"]


def test_the_answer_words_the_new_rows(caiwen):
    caiwen.correct(PEAK, "星河酒业2019年的护城河")
    [[peak]] = caiwen.sql(PEAK.replace("101", "102")).rows
    assert str(peak) in caiwen.ask("云帆科技2019年的护城河").answer


def test_no_rows_for_another_company_is_not_an_answer(caiwen):
    caiwen.correct(PEAK, "星河酒业2019年的护城河")
    answer = caiwen.ask("微澜芯片2019年的护城河")  # listed in 2020
    assert (answer.status, answer.answer) == ("declined", "无法回答：按已保存的更正没有查到数据。")


def test_a_question_prefers_its_own_correction_to_a_newer_one(caiwen):
    caiwen.correct(PEAK, "星河酒业2019年的护城河")
    caiwen.correct(PEAK.replace("101", "102").replace("MAX", "MIN"), "云帆科技2019年的护城河")
    assert caiwen.ask("星河酒业2019年的护城河").steps[0].rows == caiwen.sql(PEAK).rows


def test_a_confirmed_answer_of_the_rules_stays_as_it_was(caiwen):
    before = caiwen.ask("星河酒业2020年的净利润")
    caiwen.confirm()
    assert caiwen.ask("星河酒业2020年的净利润") == before
