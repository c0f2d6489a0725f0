"""Signals that pick shares, beside figures of the period. Expected values come from plain Python on the demo's rows."""

import statistics
from itertools import accumulate, groupby

import pytest

from tests.market.test_questions import (
    CLOUDSAIL,
    STARRIVER,
    both,
    cells,
    closes,
    crossings,
    ma,
    macd,
    minus,
    named,
    returns,
    rows,
    shares,
)


def golden(name, period):
    return crossings(minus(*macd(name)), period)


def death(name, period):
    return crossings(minus(*macd(name)[::-1]), period)


def prices(name, period):
    return {day: close for day, close in closes(name).items() if day.startswith(period)}


def column(sql, name, year):
    found = rows(
        f"SELECT SUBSTR(TradingDay, 1, 10), {sql} FROM qt_dailyquote JOIN secumain USING (InnerCode) "
        "WHERE SecuAbbr = ? AND TradingDay LIKE ? AND TurnoverVolume > 0 ORDER BY 1",
        name,
        f"{year}%",
    )
    return dict(found)


@both(
    "2020年6月MACD金叉过且MACD死叉过的股票有哪些？",
    "Which stocks had both a MACD golden cross and a MACD death cross in June 2020?",
)
def test_two_signals_need_not_share_a_day(caiwen, question):
    wanted = {name for name in shares() if golden(name, "2020-06") and death(name, "2020-06")}
    assert wanted and named(caiwen.ask(question)) == wanted


def test_nor_for_one_company(caiwen):
    assert golden(STARRIVER, "2020") and death(STARRIVER, "2020")
    assert cells(caiwen.ask("星河酒业2020年MACD金叉过且MACD死叉过吗？"))[0][2:] == [1, 1]


def test_the_first_signal_of_a_share_is_its_denominator(caiwen):
    among = [name for name in shares() if golden(name, "2020-06")]
    wanted = 100 * sum(bool(death(name, "2020-06")) for name in among) / len(among)
    answer = caiwen.ask("2020年6月MACD金叉过的股票有多少比例MACD死叉过？")
    assert len(among) < len(shares()) and cells(answer)[0][0] == pytest.approx(wanted)


@both(
    "2020年MACD死叉过的股票中MACD金叉次数最多的是哪只？",
    "Among stocks that had a MACD death cross in 2020, which had the most MACD golden crosses?",
)
def test_one_signal_picks_and_another_is_counted(caiwen, question):
    assert cells(caiwen.ask(question))[0][-1] == max(len(golden(name, "2020")) for name in shares())


@both(
    "2020年MACD金叉过且最低收盘价低于12元的股票有哪些？",
    "Which stocks had a MACD golden cross in 2020 and a lowest close under 12 yuan?",
)
def test_a_low_is_of_all_days(caiwen, question):
    wanted = {name: min(prices(name, "2020").values()) for name in shares() if golden(name, "2020")}
    assert {row[1]: row[-1] for row in cells(caiwen.ask(question))} == {k: v for k, v in wanted.items() if v < 12}


def test_so_is_a_mean_of_the_share_that_a_count_picked(caiwen):
    _, name, *_, mean = cells(caiwen.ask("2020年MACD金叉次数最多的股票的日均成交额是多少？"))[0]
    assert mean == pytest.approx(statistics.fmean(column("TurnoverValue", name, 2020).values()))


def test_unless_the_days_are_named(caiwen):
    traded = column("TurnoverValue", STARRIVER, 2020)
    wanted = statistics.fmean(traded[day] for day in golden(STARRIVER, "2020"))
    assert cells(caiwen.ask("星河酒业2020年MACD金叉当天的平均成交额"))[0][-1] == pytest.approx(wanted)


@pytest.mark.parametrize(
    "turns",
    [
        ("星河酒业2020年MACD金叉几次？", "最大回撤呢？"),
        ("How many MACD golden crosses did Starriver Liquor have in 2020?", "And its maximum drawdown?"),
    ],
)
def test_a_drawdown_after_a_count_is_the_periods_and_has_its_days(caiwen, turns):
    line = prices(STARRIVER, "2020")
    highs = dict(zip(line, accumulate(line.values(), max), strict=True))
    trough = min(line, key=lambda day: line[day] / highs[day])
    peak = max(day for day in line if day < trough and line[day] == highs[trough])
    *_, answer = (caiwen.ask(each, "t") for each in turns)
    assert cells(answer)[0][-3:] == [peak, trough, pytest.approx(100 * (1 - line[trough] / highs[trough]))]


def test_ever_with_no_time_is_of_all_days(caiwen):
    assert named(caiwen.ask("哪些股票MACD金叉过？")) == {name for name in shares() if golden(name, "")}


@pytest.mark.parametrize(
    ("turns", "place"),
    [
        (("云帆科技2021年MACD金叉过吗？", "头一回是哪天？"), 0),
        (("Count the times Cloudsail Technology had a MACD golden cross in 2021.", "Date of the last one?"), -1),
    ],
)
def test_the_first_or_last_of_the_days_just_counted(caiwen, turns, place):
    *_, answer = (caiwen.ask(each, "t") for each in turns)
    assert golden(CLOUDSAIL, "2021")[place] in answer.answer


@both("星河酒业2021年3月15日RSI和KDJ超卖吗？", "Was Starriver Liquor overbought on 2021-03-15 by RSI and KDJ?")
def test_one_word_is_said_of_each_indicator(caiwen, question):
    assert caiwen.ask(question).answer.count("80" if question.isascii() else "< 20") == 2


@both(
    "云帆科技2021年3月15日偏离30日均线百分之多少？",
    "How far above its 30-day average was Cloudsail Technology on 2021-03-15?",
)
def test_the_distance_from_an_average(caiwen, question):
    line, day = closes(CLOUDSAIL), "2021-03-15"
    assert cells(caiwen.ask(question))[0][-1] == pytest.approx(100 * (line[day] / ma(line, 30)[day] - 1), abs=1e-3)


@both("星河酒业2021年3月15日布林带宽度是多少？", "What was Starriver Liquor's Bollinger band width on 2021-03-15?")
def test_the_width_of_the_bands(caiwen, question):
    last = [close for day, close in closes(STARRIVER).items() if day <= "2021-03-15"][-20:]
    assert cells(caiwen.ask(question))[0][-1] == pytest.approx(4 * statistics.stdev(last), abs=1e-3)


def test_so_many_black_candles_in_a_row(caiwen):
    def longest(name):
        return max(
            len(list(run)) for black, run in groupby(column("ClosePrice < OpenPrice", name, 2020).values()) if black
        )

    wanted = {name for name in shares() if longest(name) >= 8}
    assert wanted and named(caiwen.ask("2020年哪些股票出现过八连阴？")) == wanted


@both("星河酒业和云帆科技2020年的股价联动性", "Did Starriver Liquor and Cloudsail Technology move together in 2020?")
def test_moving_together_is_correlation(caiwen, question):
    one, other = returns(STARRIVER, "2020"), returns(CLOUDSAIL, "2020")
    wanted = statistics.correlation(list(one.values()), [other[day] for day in one])
    assert cells(caiwen.ask(question))[0][-1] == pytest.approx(wanted, abs=1e-3)


@both("星河酒业2020年各季度的营业收入", "What was Starriver Liquor's revenue in each quarter of 2020?")
def test_the_quarters_add_up_to_the_year(caiwen, question):
    year = cells(caiwen.ask("星河酒业2020年的营业收入"))[0][-1]
    assert sum(step.rows[0][-1] for step in caiwen.ask(question).steps) == pytest.approx(year)


def test_a_reason_is_not_given_for_the_days_of_a_declined_turn(caiwen):
    assert caiwen.ask("云帆科技2020年嘭嘭涨停几次", "t").status != "answered"
    assert caiwen.ask("上涨的原因是什么？", "t").status != "answered"
