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
