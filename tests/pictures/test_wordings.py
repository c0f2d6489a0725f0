"""The common questions about a picture in other words, and the spellings and layouts that they meet."""

from datetime import date

import numpy as np
import pytest

from caiwen.pictures.ocr.axis import reach_of
from caiwen.pictures.ocr.boxes import Box
from caiwen.pictures.writing import period
from tests.support.sights import QUARTER, closes, laid_out, written

CHART = written("星河酒业 609001", f"日K线 {QUARTER}", "MA5  MA10", "KDJ(9,3,3)")
REPORT = laid_out(
    (0, 10, "Item", 200, "2018", 300, "2019"),
    (30, 10, "净利润", 200, "80.00", 300, "100.00"),
    (60, 10, "总负债", 200, "310.00", 300, "400.00"),
    (90, 10, "总资产", 200, "910.00", 300, "1,000.00"),
)
QUOTES = laid_out(
    (0, 10, "Date", 200, "High", 300, "Low"),
    (30, 10, "2023.05.08", 200, "12.10", 300, "11.40"),
    (60, 10, "2023.05.09", 200, "12.90", 300, "11.70"),
    (90, 10, "2023.05.10", 200, "12.30", 300, "11.20"),
)


@pytest.mark.parametrize(
    ("sight", "question", "expected"),
    [
        (CHART, "Which stock have I got open?", "星河酒业 (609001)"),
        (CHART, "能认出这是哪只票吗", "星河酒业 (609001)"),
        (CHART, "Through which day does the data go?", ": 2021-03-31."),
        (CHART, "行情的起点是哪一天", "：2021-01-04。"),
        (CHART, "Besides the moving averages, which indicator is plotted?", ": KDJ(9,3,3)."),
        (REPORT, "2019年总负债除以总资产是百分之多少", "40.00%"),
        (REPORT, "Which year had the weakest net profit?", "2018"),
        (written("2019年年度报告", "报告期内,公司实现营业收入12.00亿元。"), "上文说营业收入有多少", "12.00亿元"),
        (QUOTES, "What's the chart's low?", "11.20, the lowest"),
    ],
)
def test_a_question_is_known_in_other_words(ask, sight, question, expected):
    assert expected in ask(question, sight).answer


def test_how_high_a_line_got_is_its_highest_and_not_its_last(ask):
    known = closes(101, "2020-12-01", "2021-03-31")
    values = list(known.values())
    means = {day: sum(values[at - 4 : at + 1]) / 5 for at, day in enumerate(known) if day >= "2021-01-04"}
    assert max(means, key=means.get) in ask("How high did MA5 climb on screen?", CHART).answer


def test_a_return_is_from_the_first_close_to_the_last(ask):
    first, *_, last = closes(101, "2021-01-04", "2021-03-31").values()
    assert f"{100 * (last / first - 1):.2f}%" in ask("第一天收盘买入拿到最后一天，收益率是多少", CHART).answer


@pytest.mark.parametrize("question", ["MA5 in this window", "Which company is its main rival?", "哪天最多"])
def test_a_question_that_is_only_partly_read_is_declined(ask, question):
    assert ask(question, CHART).status == "declined"


@pytest.mark.parametrize(
    "text",
    ["14 Oct 2021", "14th October, 2021", "Oct. 14, '21", "14/Oct/21", "2021 Oct 14", "10-14-2021", "14.10.2021",
     "21.10.14", "21年10月14日", "2021.10.14", "20211014"],
)  # fmt: skip
def test_a_day_is_read_in_any_usual_spelling_and_is_no_figure(text):
    assert period(text) == (date(2021, 10, 14), date(2021, 10, 14))
    assert not Box(text, 0, 0, 90, 18).is_amount


def test_the_desk_around_a_photographed_screen_is_not_part_of_the_drawing():
    pixels = np.full((200, 600, 3), (150, 100, 60), np.uint8)
    pixels[:, 30:570] = 245
    pixels[80:83, 60:341] = (30, 60, 200)
    labels = [Box("2021-01-04", 60, 170, 130, 188), Box("2021-03-31", 270, 170, 340, 188)]
    assert reach_of(labels, [], pixels, skewed=True) == (60, 341)


def test_a_tinted_page_is_not_part_of_the_drawing():
    pixels = np.full((200, 600, 3), (10, 70, 40), np.uint8)
    pixels[80:83, 60:341] = (250, 190, 90)
    labels = [Box("2021-01-04", 60, 170, 130, 188), Box("2021-03-31", 270, 170, 340, 188)]
    assert reach_of(labels, [], pixels) == (60, 341)


def test_a_phrase_or_a_date_that_was_found_in_pieces_is_one():
    sight = laid_out(
        (0, 10, "Net", 42, "profit", 200, "Open", 241, "High"),
        (300, 10, "Jan 04,", 78, "2021", 300, "Mar 31, 2021"),
    )
    assert sight.lines[0] == "Net profit  Open  High"
    assert [each.text for each in sight.axis.ticks] == ["Jan 04, 2021", "Mar 31, 2021"]


def test_a_toolbar_under_a_bar_chart_does_not_name_its_bars(ask):
    sight = laid_out(
        (0, 10, "净利润(亿元)"),
        (60, 100, "31.50"),
        (100, 200, "24.10", 300, "22.80"),
        (300, 100, "2017年", 200, "2018年", 300, "2019年"),
        (400, 110, "首页", 210, "自选", 310, "资讯"),
    )
    assert [table[0][1:] for table in sight.tables] == [["2017年", "2018年", "2019年"]]
    assert "2019年" in ask("几年里净利润哪年最少", sight).answer


def test_quotes_are_not_given_to_the_labels_of_the_row_below():
    sight = laid_out(
        (0, 10, "Last", 200, "Open", 400, "Close"),
        (24, 10, "7.31", 200, "7.02", 400, "7.15"),
        (60, 10, "High", 200, "Low", 400, "Volume"),
        (84, 10, "7.48", 200, "6.95", 400, "3.20M"),
    )
    pairs = [pair for table in sight.tables for pair in zip(*table, strict=True)]
    assert [figure for label, figure in pairs if label == "High"] == ["7.48"]


def test_a_name_that_wraps_on_a_narrow_page_is_read(ask):
    page = written("2019 Annual Report", "Over the year, operating", "profit was 45.60 million RMB.")
    assert "45.60" in ask("文中的营业利润是多少", page).answer


BARS = laid_out(
    (0, 10, "星河酒业 609001"), (30, 10, "营业收入(亿元)"), (300, 100, "2018年", 200, "2019年", 300, "2020年")
)


@pytest.mark.parametrize(
    ("sight", "question", "plainly"),
    [
        (CHART, "帮我算一下图里收盘价的平均值", "这段时间的平均收盘价"),
        (CHART, "最后一天较上一交易日是涨是跌，幅度多大", "最后一天的涨跌幅"),
        (CHART, "How far apart are the last K and J readings?", "the last K value minus J value"),
        (CHART, "MA10这段时间的高点是多少", "MA10的最大值"),
        (CHART, "On which day was trading at its busiest?", "Which day had the largest volume?"),
        (CHART, "What is the cumulative return by the last day?", "What is the change over the period?"),
        (BARS, "与前一年相比，2019年营业收入增长了多少", "2019年营业收入同比增长了多少"),
        (BARS, "By what percent did revenue rise or fall in 2020?", "By what percent did revenue change in 2020?"),
        (BARS, "图里各年中，营业收入最少的那年是哪年", "哪一年营业收入最低"),
        (BARS, "What is the three-year total of revenue?", "What is the sum of revenue over the years shown?"),
        (BARS, "图上画的是哪种经营数据", "柱子代表什么"),
        (CHART, "What is MA 5 on the last day?", "What is MA5 on the last day?"),
        (CHART, "最后一天MA(5)在MA(10)上方多少", "最后一天MA5比MA10高多少"),
        (CHART, "最后一天K值在D值下方多少", "最后一天K值比D值低多少"),
        (CHART, "What is the spread of MA 5 over MA 10 now?", "What is MA5 minus MA10 now?"),
        (CHART, "Take MA10 away from MA5", "What is MA5 minus MA10?"),
        (CHART, "Averaged over all the sessions, what was the close?", "What was the average close?"),
        (CHART, "这一段内最低触及多少", "这段时间最低是多少"),
        (CHART, "按收盘价计，这一段的涨幅有多少", "这段时间的涨跌幅"),
        (CHART, "At its lowest, what price did it touch?", "What was the lowest price?"),
        (CHART, "Sorted by current value, which moving average ranks last?", "Which moving average is lowest?"),
        (CHART, "主图之外另设的窗格是什么指标", "副图是什么指标"),
        (CHART, "Which indicator is loaded under the price pane?", "Which indicator is in the lower pane?"),
        (QUOTES, "What was the high for the May 8, 2023 session?", "What was the high on May 8, 2023?"),
        (REPORT, "净利润加总之后有多少", "净利润合计是多少"),
        (REPORT, "2019年总负债同比增幅还是降幅有多大", "2019年总负债同比增幅是多少"),
        (REPORT, "管理层提到的2019年净利润是多少", "2019年净利润是多少"),
        (
            REPORT,
            "In 2018, what share of assets was financed by liabilities?",
            "2018 total liabilities as % of total assets",
        ),
        (BARS, "哪个财年营业收入最低", "哪一年营业收入最低"),
        (BARS, "Among these financial years, which comes last by revenue?", "Which year had the lowest revenue?"),
    ],
)
def test_an_everyday_wording_gets_the_answer_of_a_plain_one(ask, sight, question, plainly):
    found, expected = ask(question, sight), ask(plainly, sight)
    assert (found.status, found.answer) == ("answered", expected.answer)


def test_columns_headed_by_decembers_are_years(ask):
    sight = laid_out((0, 10, "星河酒业 609001"), (30, 10, "营业收入(亿元)"), (300, 100, "Dec 2019", 300, "Dec 2020"))
    found = ask("营业收入合计是多少", sight)
    assert found.status == "answered"
    assert found.answer.splitlines()[0] == ask("2019年到2020年营业收入合计是多少", BARS).answer.splitlines()[0]


@pytest.mark.parametrize(
    ("question", "pick"),
    [
        ("这几只相比，哪只走得最强", max),
        ("Which of the stocks being compared lagged the most?", min),
        ("Which stock had the largest loss?", min),
        ("哪家跌得最惨", min),
        ("同期比起来哪个标的最差", min),
        ("Who is the best performer of the bunch?", max),
    ],
)
def test_the_best_and_worst_of_a_legend_that_runs_down_the_page(ask, question, pick):
    sight = laid_out(
        (0, 10, "区间涨跌幅对比(%)"), (30, 10, "星河酒业 609001"), (60, 10, "云帆科技 609002"), (90, 10, QUARTER)
    )
    prices = {
        name: list(closes(key, "2021-01-04", "2021-03-31").values())
        for name, key in [("星河酒业", 101), ("云帆科技", 102)]
    }
    assert pick(prices, key=lambda name: prices[name][-1] / prices[name][0]) in ask(question, sight).answer
