"""Questions about pictures of the demo market, from stored OCR boxes and from Sights. The OCR itself is not run."""

import json
from pathlib import Path

import pytest

from caiwen.pictures import ocr
from caiwen.pictures.ocr.boxes import Box, legible
from tests.support.sights import QUARTER, closes, laid_out, written


def stored(name):
    kept = json.loads((Path(__file__).with_name("boxes") / f"{name}.json").read_text("utf-8"))
    return ocr.sight_of([Box(*each) for each in kept["boxes"]], kept["reach"], skewed=kept["skewed"])


@pytest.mark.parametrize(
    ("name", "days"),
    [
        ("candles", "2021-01-04至2021-03-31"),
        ("slanted_dates", "2020-11-02至2021-02-24"),
        ("calendar_axis", "2021-04-07至2021-09-22"),
    ],
)
def test_the_ends_are_found_though_no_label_marks_the_last(ask, name, days):
    assert ask("图的时间范围是什么？", stored(name)).answer == f"来自图片：{days}。"


@pytest.mark.parametrize("name", ["candles", "photograph"])
def test_an_extreme_comes_from_the_data_and_says_what_came_from_the_picture(ask, name):
    day, close = max(closes(101, "2021-01-04", "2021-03-31").items(), key=lambda each: each[1])
    data, picture = ask("这段时间最高收盘价是多少，哪一天？", stored(name)).answer.splitlines()
    assert data.startswith("来自数据") and day in data and f"{close:.2f}" in data
    assert picture.startswith("来自图片：星河酒业 (609001)")


def test_a_follow_up_keeps_the_day_of_the_answer_and_the_period_of_the_picture(ask):
    known = closes(101, "2021-01-04", "2021-03-31")
    ask("哪天收盘价最低？", stored("candles"))
    assert min(known, key=known.get) in ask("那天的成交量呢？").answer
    assert f"{100 * (known['2021-03-31'] / known['2021-01-04'] - 1):.2f}%" in ask("这段时间涨跌幅").answer
    assert f"{known['2021-03-15']:.2f}" in ask("What was the close on March 15?").answer


def test_the_highest_line_is_computed(ask):
    known = list(closes(101, "2020-01-01", "2021-03-31").values())
    highest = max((5, 10, 20), key=lambda days: sum(known[-days:]) / days)
    answer = ask("Which line is highest on the last day?", stored("candles")).answer
    assert answer.startswith(f"From the data: MA{highest} is highest")


def test_crosses_are_of_the_lines_that_are_drawn(ask):
    known = closes(101, "2020-01-01", "2021-03-31")
    values = list(known.values())
    above = [sum(values[at - 4 : at + 1]) / 5 > sum(values[at - 29 : at + 1]) / 30 for at in range(len(values))]
    count = sum(above[at] and not above[at - 1] for at, day in enumerate(known) if day >= "2020-06-01")
    sight = written("星河酒业 2020/06/01-2021/03/31", "MA5  MA30")
    assert f"次数为{count}。" in ask("图里有几次金叉？", sight).answer


def test_uncertain_ends_decline_only_what_depends_on_them(ask):
    last = ask("What is the close on the last day?", stored("open_ends"))
    assert last.status == "declined" and "does not label" in last.answer
    assert f"{closes(102, '2020-05-06', '2020-05-06')['2020-05-06']:.2f}" in ask("the close on May 6").answer


@pytest.mark.parametrize(
    "question",
    [
        "最后一天的MACD是多少？",
        "图中MA60是多少？",
        "图中云帆科技的收盘价",
        "图中2020年5月6日的收盘价",
        "图中的净利润是多少？",
    ],
)
def test_what_the_picture_lacks_is_not_applicable(ask, question):
    answer = ask(question, stored("candles"))
    assert answer.answer.startswith("不适用：") and not answer.steps


def test_the_company_in_a_picture_can_be_asked_about(ask, caiwen):
    plain = caiwen.ask("星河酒业2020年的净利润是多少？").answer
    assert plain in ask("图中这家公司2020年的净利润是多少？", stored("candles")).answer


@pytest.mark.parametrize("question", ["MA5是什么颜色？", "这是头肩顶吗？", "从最低点到最高点涨了多少？"])
def test_what_needs_eyes_is_declined(ask, question):
    answer = ask(question, stored("candles"))
    assert answer.status == "declined" and "视觉模型" in answer.answer


@pytest.mark.parametrize("title", ["星河酒业", "6O9OO1.SH", "星河洒业", "星河洒业 609001", "Starriver Liquor (609001)"])
def test_a_security_is_known_despite_slips(ask, title):
    close = closes(101, "2021-03-31", "2021-03-31")["2021-03-31"]
    assert f"{close:.2f}" in ask("最后一天的收盘价", written(title, f"日K线 {QUARTER}")).answer


@pytest.mark.parametrize(
    ("title", "reason"),
    [
        ("星河酒业 609002", "不是同一只"),
        ("贵州茅台 609001", "不是同一只"),
        ("星河酒业 600519", "不是同一只"),
        ("星河酒业与云帆科技", "多只证券"),
        ("贵州茅台 600519", "数据库中没有"),
    ],
)
def test_a_doubtful_security_is_not_guessed(ask, title, reason):
    answer = ask("最后一天的收盘价", written(title, f"日K线 {QUARTER}"))
    assert answer.status == "declined" and reason in answer.answer


def test_several_securities_are_ranked_by_their_move(ask):
    moves = {
        name: (known := closes(key, "2021-01-04", "2021-03-31"))["2021-03-31"] / known["2021-01-04"]
        for key, name in {101: "星河酒业", 102: "云帆科技", 105: "澄海医药"}.items()
    }
    sight = written("涨跌幅对比(%)", "  ".join(moves), QUARTER)
    assert ask("哪条线最后最低？", sight).answer.startswith(f"来自数据：{min(moves, key=moves.get)}")


def test_a_watchlist_is_not_the_subject(ask):
    sight = laid_out(
        (10, 10, "自选股", 200, "星河酒业 609001"),
        (50, 10, "云帆科技", 200, f"日K {QUARTER}"),
        (70, 10, "609002"),
        (110, 10, "澄海医药"),
        (130, 10, "009005"),
    )
    assert ask("图中是哪只股票？", sight).answer == "来自图片：星河酒业 (609001)。"


def test_a_figure_that_the_data_contradicts_is_given_beside_it(ask):
    assert ask("2019年净利润是多少？", stored("grouped_bars")).answer.endswith("与数据一致。")
    answer = ask("2020年呢？").answer
    assert "不一致" in answer and "116.6" in answer and "111.62" in answer


def test_a_quote_that_the_data_contradicts_is_given_beside_it(ask):
    close = closes(101, "2021-03-31", "2021-03-31")["2021-03-31"]
    answer = ask("What is the last close?", written("Starriver Liquor", QUARTER, "Open 1.00  Close 99.99")).answer
    assert "disagree" in answer and "99.99" in answer and f"{close:.2f}" in answer


@pytest.mark.parametrize(
    ("name", "question", "expected"),
    [
        ("segments", "What was Garden in 2023?", "598.7"),
        ("segments", "Which segment had the highest YoY?", "Home care"),
        ("segments", "Which segment was largest in 2022?", "Tools"),
        ("segments", "How much did Tools grow from 2022 to 2023?", f"{1388.0 - 1204.5:.1f}"),
        ("segments", "What share of Total is Tools in 2023?", f"{100 * 1388 / 2389:.2f}%"),
        ("segments", "Which company is this?", "Acme Widgets"),
        ("level_bars", "华东和华北合计多少？", "113.9亿元"),
        ("level_bars", "标题是什么？", "2022年分地区收入"),
    ],
)
def test_text_is_answered_from_the_picture_alone(ask, name, question, expected):
    answer = ask(question, stored(name))
    assert answer.answer.startswith(("来自图片", "From the picture")) and expected in answer.answer


def test_a_row_that_the_table_lacks_is_not_taken_for_another(ask):
    assert ask("What was Toys in 2023?", stored("segments")).status == "declined"


def test_a_doubtful_digit_is_never_a_figure(ask):
    cell = legible("128.40", [1, 1, 0.55, 1, 1, 1])
    sight = laid_out((10, 10, "Item", 200, "2022", 300, "2023"), (40, 10, "Widgets", 200, "99.10", 300, cell))
    for question in ("What was Widgets in 2023?", "Which year had the highest Widgets?"):
        assert ask(question, sight).status == "declined"
    assert "99.10" in ask("What was Widgets in 2022?", sight).answer


def test_a_days_quote_never_stands_for_the_period(ask):
    sight = written(
        "Acme Inc. (ACME)", "Open 188.1  High 190.2", "MA5:188.2 10:189.4 20:185.1", "2023-01-03 to 2023-06-30"
    )
    assert ask("What was the highest price in the period?", sight).status == "declined"
    assert "190.2" in ask("What was the high on the last day?", sight).answer
    assert "MA10 is highest" in ask("Which moving average is highest?", sight).answer


def test_the_day_of_a_quote_is_not_the_whole_chart(ask):
    assert ask("最高收盘价是多少？", written("星河酒业 2021/03/31", "MA5  MA10")).status == "declined"


def test_ragged_tables_from_a_model_are_passed_over(ask):
    sight = written("星河酒业2020年年报").model_copy(update={"tables": [[], [[]], [["a"], []], [["", ""], ["x"]]]})
    assert "2020" in ask("净利润是多少？", sight).answer
