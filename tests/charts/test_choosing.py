"""Which table and chart a question gets, with figures read straight from the database."""

import json
import re
from pathlib import Path
from statistics import mean

import pytest

from caiwen import Caiwen
from caiwen.answer import Display
from caiwen.sql.guard import Guard

BARS = (
    "SELECT SUBSTR(TradingDay, 1, 10), OpenPrice, HighPrice, LowPrice, ClosePrice, TurnoverVolume FROM qt_dailyquote "
    "WHERE InnerCode = {} AND TradingDay LIKE '{}%' AND TurnoverVolume > 0 ORDER BY 1"
)
MANUAL = (Path(__file__).parents[2] / "docs/charts.md").read_text(encoding="utf-8").partition("One figure")[0]


def names(chart):
    return [[each.name for each in pane.series] for pane in chart.panes]


@pytest.mark.parametrize("question", re.findall(r"(?<=[|,] )`([^`]+)`", MANUAL))
def test_the_manuals_questions_have_charts(show, question):
    display = show(question).display
    assert display.tables
    assert all(len(each.values) == len(display.chart.labels) for pane in display.chart.panes for each in pane.series)
    assert Display.model_validate_json(display.model_dump_json()) == display


def test_candles_are_the_traded_days(show, rows):
    answer = show("画出星河酒业2021年3月的K线和MACD")
    chart, (days, *prices, volume) = (
        answer.display.chart,
        map(list, zip(*rows(BARS.format(101, "2021-03")), strict=True)),
    )
    assert (chart.labels, list(chart.panes[0].candles.model_dump().values())) == (days, prices)
    assert "2021-03-10" not in days
    assert names(chart) == [[], ["成交量"], ["DIF", "DEA", "MACD柱"]]
    assert chart.panes[1].series[0].values == volume
    assert f"最低{min(prices[2]):.2f}元" in answer.answer


def test_an_average_lies_over_the_candles(show, rows):
    answer = show("candlestick chart of Cloudsail Technology with its 20-day moving average")
    closes = [row[4] for row in rows(BARS.format(102, "2021"))]
    assert answer.display.chart.panes[0].series[0].values[-1] == pytest.approx(mean(closes[-20:]), abs=1e-4)
    assert any("No period was given" in each for each in answer.assumptions)


def test_many_days_get_a_short_answer_and_a_whole_table(show, rows):
    answer = show("星河酒业和云帆科技2019到2021年每天的收盘价")
    closes = [[row[4] for row in rows(BARS.format(key, "20"))] for key in (101, 102)]
    [table], [pane] = answer.display.tables, answer.display.chart.panes
    assert [row[-1] for row in table.rows] == closes[0] + closes[1]
    assert [[value for value in each.values if value] for each in pane.series] == closes
    assert len(answer.answer) < 300
    assert f"最高{max(closes[1]):.2f}元" in answer.answer


def test_a_series_is_edited_by_follow_ups(show, rows):
    show("星河酒业2021年的K线图", "edits")
    show("加上KDJ", "edits")
    show("那2020年呢", "edits")
    chart = show("云帆科技呢", "edits").display.chart
    assert chart.panes[0].candles.close == [row[4] for row in rows(BARS.format(102, "2020"))]
    assert len(chart.panes[2].series) == 3
    assert "净利润" in show("它2020年的净利润是多少", "edits").answer


@pytest.mark.parametrize(
    ("question", "units"),
    [
        ("星河酒业2020年的股价、成交量和换手率走势", ["元", "股", "%"]),
        ("Plot Starriver Liquor's revenue, net profit and net margin", ["yuan", "%"]),
    ],
)
def test_each_unit_has_its_own_axis(show, question, units):
    assert [each.unit for each in show(question).display.chart.panes] == units


def test_a_ranking_keeps_its_order_and_hides_keys(show, rows):
    wanted = rows(
        "SELECT SecuAbbr, NetProfit FROM lc_incomestatementall JOIN secumain USING (CompanyCode) WHERE IfMerged = 1 "
        "AND IfAdjusted = 2 AND EndDate LIKE '2020-12-31%' AND SecuCategory = 1 GROUP BY 1 ORDER BY 2 LIMIT 3"
    )
    display = show("画出2020年净利润最低的3家公司的柱状图").display
    assert [each.heading for each in display.tables[0].columns] == ["公司", "净利润 (元)"]
    assert list(zip(display.chart.labels, display.chart.panes[0].series[0].values, strict=True)) == wanted


def test_signal_days_are_marked_by_a_guarded_query_that_plain_asking_never_runs(asker, show, monkeypatch):
    checked, check, question = [], Guard.check, "星河酒业2020年MACD金叉是哪几天"
    monkeypatch.setattr(Guard, "check", lambda guard, sql: checked.append(sql) or check(guard, sql))
    plain = asker.ask(question)
    assert (plain.display, len(checked)) == (None, 1)
    answer = show(question)
    assert (len(checked), answer.model_dump()) == (3, plain.model_dump())
    chart = answer.display.chart
    [marked], (quick, slow, _) = chart.marks.values(), chart.panes[2].series
    assert [chart.labels[at] for at in marked] == re.findall(r"\d{4}-\d\d-\d\d", plain.answer)
    assert all(quick.values[at] > slow.values[at] and quick.values[at - 1] <= slow.values[at - 1] for at in marked)


def test_a_backtests_curve_ends_at_its_return(show):
    answer = show("Backtest MACD on Starriver Liquor in 2020")
    own, holding, luck = answer.display.chart.panes[0].series
    assert f"return {own.values[-1]:.2f}%" in answer.answer
    assert f"before fees: {holding.values[-1]:.2f}%" in answer.answer
    assert all(low <= high for low, high in zip(luck.values, luck.upper, strict=True))


@pytest.mark.parametrize(
    "question",
    ["星河酒业2020年的净利润", "银行业有哪些公司", "星河酒业2020年每天的平均成交量", "分析星河酒业2020年的财务状况"],
)
def test_no_chart_where_it_would_say_nothing(show, question):
    display = show(question).display
    assert (bool(display.tables), display.chart) == (True, None)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("星河酒业2020年的周K线", "周"),
        ("星河酒业2030年的K线图", "只覆盖"),
        ("星河酒业和云帆科技的K线图", "一只"),
        ("星河酒业2020年的K线和净利润", "不是每日数据"),
        ("candlestick chart of Starriver Liquor adjusted for splits", "Cannot answer"),
    ],
)
def test_what_cannot_be_drawn_is_declined(show, question, cause):
    answer = show(question)
    assert (answer.status, answer.display.chart) == ("declined", None)
    assert cause in answer.answer


def test_a_today_that_was_set_hides_later_days(market, tmp_path):
    answer = Caiwen(market[0], model="none", home=tmp_path, today="2021-06-30").ask("星河酒业2021年的K线", display=True)
    assert answer.display.chart.labels[-1] == "2021-06-30"


def test_a_models_rows_are_charted_alike(model, market, rows, tmp_path):
    sql = (
        "SELECT InnerCode, TradingDay, ClosePrice, TurnoverVolume FROM qt_dailyquote WHERE InnerCode = 102 "
        "AND TradingDay >= '2021-03-01' AND TradingDay < '2021-04-01' ORDER BY TradingDay DESC"
    )
    model.server.reply = lambda _: json.dumps({"sql": [sql]})
    caiwen = Caiwen(market[0], no_rules=True, home=tmp_path, **model.settings)
    display = caiwen.ask("云帆科技2021年3月每天的收盘价和成交量", display=True).display
    bars = rows(BARS.format(102, "2021-03"))
    assert display.tables[0].rows == [[day, close, volume] for day, *_, close, volume in reversed(bars)]
    assert [each.series[0].values for each in display.chart.panes] == [[row[at] for row in bars] for at in (4, 5)]


def test_days_that_a_model_ranked_are_bars(model, market, rows, tmp_path):
    sql = (
        "SELECT TradingDay, TurnoverVolume FROM qt_dailyquote WHERE InnerCode = 102 AND TradingDay >= '2020-01-01' "
        "AND TradingDay < '2021-01-01' ORDER BY TurnoverVolume DESC LIMIT 8"
    )
    model.server.reply = lambda _: json.dumps({"sql": [sql]})
    caiwen = Caiwen(market[0], no_rules=True, home=tmp_path, **model.settings)
    chart = caiwen.ask("云帆科技2020年成交量最大的8天", display=True).display.chart
    assert (chart.kind, chart.labels) == ("bars", [day[:10] for day, _ in rows(sql)])


def test_clauses_that_differ_in_more_than_time_are_not_drawn_over_time(show):
    chart = show("2021年3月15日上涨和下跌的股票数量分别是多少").display.chart
    assert (chart.kind, sorted(chart.labels)) == ("bars", ["上涨", "下跌"])
