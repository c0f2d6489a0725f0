"""Hypotheses about the month or quarter of a peak, held against counts made here."""

from collections import defaultdict
from math import log

import pytest

STORY = (
    "每年的4月叠加上市公司年报和一季报。理论上新闻频次会达到了一年最高。"
    "帮我验证下，2021年在A股有多少比例的上市公司符合这个假设?"
)
IN_ENGLISH = (
    "Annual and Q1 reports come out in April. In theory news should peak then. "
    "What share of A-share companies fit this hypothesis in 2021?"
)


def test_the_story(analyst):
    answer = analyst.ask(STORY)
    headline, ties, denominator, chance, months = answer.answer.splitlines()
    assert headline.startswith("60.00%：5家公司中，有3家")
    assert "1家与别的月并列" in ties and "2家，40.00%" in ties
    assert "7家全年没有记录" in denominator and "12家算则为25.00%" in denominator
    assert "1/12，即8.33%" in chance and "10.00%" in chance  # one company of five has two months at the top
    assert "4月3家，5月1家" in months
    assert any("“每年的4月叠加上市公司年报和一季报”只当作背景" in each for each in answer.assumptions)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("What share of companies had their most news in April 2021?", "60.00%: 3 of 5"),
        (IN_ENGLISH, "60.00%: 3 of 5"),
        ("I think news peaks in April because of results season. What share of companies fit this in 2021?", "60.00%"),
        (
            "只看创业板。每年4月是年报季，理论上新闻最多。2021年有多少比例的公司符合这个假设？",
            "50.00%：2家公司中，有1家",
        ),
        ("每年4月是年报季，理论上新闻最多。2021年有多少比例的公司符合？剔除创业板。", "66.67%：3家公司中，有2家"),
        ("2021年有多少家公司的负面新闻在8月最多", "25.00%：4家公司中，有1家"),
        ("2021年食品饮料行业有几成公司的新闻在第二季度最多", "100.00%：3家公司中，有3家"),
        ("2021年有多少家公司的新闻在4月最少", "0.00%：5家公司中，有0家"),
        ("2021年云帆科技的新闻是否在4月最多", "是。云帆科技2021年的舆情数量在4月、8月最高（并列），为3"),
        ("Did 609003's news peak in April 2021?", "No. In 2021, 青岚银行's news item count was highest in December"),
    ],
)
def test_news(analyst, question, opening):
    assert analyst.ask(question).answer.startswith(opening)


@pytest.mark.parametrize(
    ("question", "figure", "months", "extreme"),
    [
        ("2020年有多少家公司的成交量在{}月最高", "SUM(TurnoverVolume)", 1, max),
        ("2020年有多少比例的公司成交额在{}月最低", "SUM(TurnoverValue)", 1, min),
        ("2020年有哪些公司的收盘价在{}月见顶", "MAX(ClosePrice)", 1, max),
        ("2020年有多少家公司的涨幅在{}月最大", "SUM(LOG(ClosePrice / PrevClosePrice))", 1, max),
        ("How many companies had their highest average volume in Q{} 2020?", "AVG(TurnoverVolume)", 3, max),
    ],
)
def test_prices(analyst, altered_db, question, figure, months, extreme):
    altered_db.create_function("LOG", 1, log)
    years = defaultdict(dict)
    for code, period, value in altered_db.execute(
        f"SELECT InnerCode, (SUBSTR(TradingDay, 6, 2) - 1) / {months} + 1, {figure} FROM qt_dailyquote"
        " WHERE TradingDay LIKE '2020%' AND TurnoverVolume > 0 AND InnerCode < 200 GROUP BY 1, 2"
    ):
        years[code][period] = value
    peaks = [extreme(each, key=each.get) for each in years.values()]
    period = max(peaks, key=peaks.count)
    total = sum(period in each for each in years.values())
    assert analyst.ask(question.format(period)).answer.startswith(f"{100 * peaks.count(period) / total:.2f}%")


def test_a_reported_figure_is_compared_by_single_quarters(analyst, altered_db):
    rows = altered_db.execute(
        "SELECT NetProfit FROM lc_incomestatementall WHERE CompanyCode = 5101 AND EndDate LIKE '2020%'"
        " AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY EndDate"
    ).fetchall()
    quarters = [after - before for (before,), (after,) in zip([(0,), *rows], rows, strict=False)]
    [row] = analyst.ask("Was 609001's net profit highest in Q4 2020?").steps[0].rows
    assert row[2:] == pytest.approx(quarters)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("只看龙头公司。" + STORY, "龙头"),
        ("每年4月披露年报的公司很忙，理论上新闻最多。2021年有多少比例的公司符合这个假设？", "无法回答"),
        ("2021年有多少家公司的公告数量在4月最多", "公告"),
        ("2020年有多少家公司的成交量和成交额在7月最高", "成交量"),
        ("2020年有多少家公司的成交量不在7月最高", "不"),
        ("2020年有多少家公司的资产负债率在7月最高", "不能按月比较"),
        ("2023年有多少家公司的成交量在7月最高", "没有2023年7月"),
        ("Did 609004's news peak in April 2021?", "missing"),
    ],
)
def test_what_is_declined(analyst, question, cause):
    answer = analyst.ask(question)
    assert answer.status == "declined" and cause in answer.answer, answer.answer


@pytest.mark.parametrize(
    "question",
    [
        "2020年7月成交量最高的公司是哪家",
        "Which companies had the highest volume in July 2020?",
        "星河酒业2021年哪个月的新闻最多",
    ],
)
def test_a_ranking_is_left_to_the_rules(analyst, question):
    answer = analyst.ask(question)
    assert answer.status == "answered" and len(answer.steps[0].rows) == 1 and len(answer.steps[0].columns) <= 3


def test_follow_ups(analyst):
    def ask(question):
        return analyst.ask(question, thread="peaks").answer

    ask(STORY)
    assert "它们是：星河酒业、云帆科技、萤火新能。" in ask("分别是哪些？")
    assert "它们是：萤火新能。" in ask("那创业板呢")
    assert "它们是：墨石软件。" in ask("5月呢")
    assert "2021年的成交量在5月最高" in ask("那成交量呢")
    assert "2020年的成交量在5月最高" in ask("那2020年呢")
    assert "星河酒业2020年的成交量" in ask("那星河酒业呢")
    assert ask("它的净利润是多少").startswith("星河酒业（2020年年报）：净利润为")
    ask(STORY)
    assert ask("这些公司中净利润最低的是哪家").startswith("云帆科技（2021年年报")
