"""Indicators and statistics, asked in words. Expected values come from plain Python on the demo's rows."""

import math
import sqlite3
import statistics
from contextlib import closing
from functools import cache
from itertools import accumulate, groupby, pairwise

import pytest

from caiwen import Caiwen, PackError, QueryError
from caiwen.demo import demo_database
from caiwen.settings import Settings
from tests.support.scripted_model import model, model_server  # noqa: F401

STARRIVER, CLOUDSAIL, NORTHSTAR = "星河酒业", "云帆科技", "北辰重工"  # the last was suspended in March 2020


def rows(sql, *values):
    with closing(sqlite3.connect(demo_database(Settings().cache))) as db:
        return db.execute(sql, values).fetchall()


@cache
def bars(name):
    """Day -> (close, previous close), for the days with trades."""
    found = rows(
        "SELECT SUBSTR(TradingDay, 1, 10), ClosePrice, PrevClosePrice FROM qt_dailyquote "
        "JOIN secumain USING (InnerCode) WHERE SecuAbbr = ? AND TurnoverVolume > 0 ORDER BY 1",
        name,
    )
    return {day: prices for day, *prices in found}


def shares():
    return [name for (name,) in rows("SELECT SecuAbbr FROM secumain WHERE SecuCategory = 1")]


def closes(name):
    return {day: close for day, (close, _) in bars(name).items()}


def returns(name, year):
    return {day: 100 * (close / before - 1) for day, (close, before) in bars(name).items() if day.startswith(year)}


def ema(line, days):
    return dict(
        zip(line, accumulate(line.values(), lambda last, now: (2 * now + (days - 1) * last) / (days + 1)), strict=False)
    )


def ma(line, days):
    values = list(line.values())
    return {day: statistics.fmean(values[at + 1 - days : at + 1]) for at, day in enumerate(line) if at + 1 >= days}


def minus(one, other):
    return {day: one[day] - other[day] for day in one if day in other}


def macd(name):
    dif = minus(ema(closes(name), 12), ema(closes(name), 26))
    return dif, ema(dif, 9)


def crossings(gap, year):
    return [day for before, day in pairwise(gap) if gap[before] < 0 < gap[day] and day.startswith(year)]


def cells(answer):
    assert answer.status == "answered", answer.answer
    return answer.steps[-1].rows


def named(answer):
    assert answer.status == "answered", answer.answer
    return {name for name in shares() if name in answer.answer}


def both(zh, en):
    return pytest.mark.parametrize("question", [zh, en])


@both("星河酒业2021年3月15日的MACD是多少？", "What was Starriver Liquor's MACD on 2021-03-15?")
def test_a_family_gives_all_its_lines_and_its_convention(caiwen, question):
    dif, dea = (line["2021-03-15"] for line in macd(STARRIVER))
    answer = caiwen.ask(question)
    assert cells(answer)[0][-3:] == pytest.approx([dif, dea, 2 * (dif - dea)], abs=1e-4)
    assert "EMA" in " ".join(answer.assumptions)


@both(
    "北辰重工2020年3月20日的7日和37日均线",
    "What were Northstar Heavy Industry's 7-day and 37-day moving averages on 2020-03-20?",
)
def test_any_period_can_be_named_and_suspended_days_are_skipped(caiwen, question):
    wanted = [ma(closes(NORTHSTAR), days)["2020-03-20"] for days in (7, 37)]
    assert cells(caiwen.ask(question))[0][-2:] == pytest.approx(wanted, abs=1e-4)


@pytest.mark.parametrize(
    ("golden", "death"),
    [
        ("星河酒业2020年MACD金叉是哪几天？", "死叉呢？"),
        ("星河酒业2020年DIF上穿DEA的日期有哪些？", "那MACD死叉呢？"),
        ("On which days in 2020 did Starriver Liquor have a MACD golden cross?", "And a death cross?"),
    ],
)
def test_crosses_and_their_follow_up(caiwen, golden, death):
    dif, dea = macd(STARRIVER)
    for question, gap in ((golden, minus(dif, dea)), (death, minus(dea, dif))):
        assert [row[0][:10] for row in cells(caiwen.ask(question, "t"))] == crossings(gap, "2020")


@pytest.mark.parametrize(
    "question",
    [
        "云帆科技2021年5日线上穿20日线几次？",
        "云帆科技2021年20日均线和5日均线金叉了几次？",
        "云帆科技2021年MA20下穿MA5多少次？",
        "How many times in 2021 did Cloudsail Technology's 5-day MA cross above the 20-day?",
    ],
)
def test_two_averages_cross_whichever_way_it_is_said(caiwen, question):
    gap = minus(ma(closes(CLOUDSAIL), 5), ma(closes(CLOUDSAIL), 20))
    assert cells(caiwen.ask(question))[0][-1] == len(crossings(gap, "2021"))


@both("2021年6月1日MACD即将金叉的股票有哪些？", "Which stocks were about to have a MACD golden cross on 2021-06-01?")
def test_a_near_cross_is_a_gap_that_three_more_such_days_would_close(caiwen, question):
    gaps = {name: minus(*macd(name)) for name in shares()}
    ends = {name: (gap["2021-05-31"], gap["2021-06-01"]) for name, gap in gaps.items()}
    wanted = {name for name, (before, now) in ends.items() if now < 0 <= now + 3 * (now - before)}
    assert 0 < len(wanted) < len(ends)
    assert named(caiwen.ask(question)) == wanted


@pytest.mark.parametrize(
    "question",
    [
        "2021年6月1日收盘价高于20日均线的股票有哪些？",
        "2021年6月1日在20日线上方的股票有哪些？",
        "Which stocks closed above their 20-day moving average on 2021-06-01?",
    ],
)
def test_an_indicator_is_compared_like_any_value(caiwen, question):
    wanted = {name for name in shares() if closes(name)["2021-06-01"] > ma(closes(name), 20)["2021-06-01"]}
    assert named(caiwen.ask(question)) == wanted


@both("2021年6月1日BIAS(10)最低的是哪只股票？", "Which stock had the lowest 10-day BIAS on 2021-06-01?")
def test_an_indicator_is_ranked_like_any_value(caiwen, question):
    lowest = min(shares(), key=lambda name: closes(name)["2021-06-01"] / ma(closes(name), 10)["2021-06-01"])
    assert named(caiwen.ask(question)) == {lowest}


@both("2021年6月1日创60日新高的股票有哪些？", "Which stocks hit a new 60-day high on 2021-06-01?")
def test_a_new_high_over_any_number_of_days(caiwen, question):
    lasts = {name: [close for day, close in closes(name).items() if day <= "2021-06-01"][-60:] for name in shares()}
    assert named(caiwen.ask(question)) == {name for name, last in lasts.items() if last[-1] > max(last[:-1])}


@both("2021年6月1日连续3天上涨的股票有哪些？", "Which stocks rose for three consecutive trading days on 2021-06-01?")
def test_a_run_up_to_a_day(caiwen, question):
    days = ("2021-05-28", "2021-05-31", "2021-06-01")
    assert named(caiwen.ask(question)) == {name for name in shares() if all(returns(name, "2021")[d] > 0 for d in days)}


@both(
    "星河酒业2020年最长连续多少天收盘价高于20日均线？",
    "What was Starriver Liquor's longest run of consecutive days closing above its 20-day moving average in 2020?",
)
def test_the_longest_run_of_a_comparison(caiwen, question):
    above = [gap > 0 for day, gap in minus(closes(STARRIVER), ma(closes(STARRIVER), 20)).items() if day[:4] == "2020"]
    assert cells(caiwen.ask(question))[0][-1] == max(len(list(run)) for held, run in groupby(above) if held)


@both(
    "北辰重工2020年的波动率、夏普比率、年化收益率和最大回撤",
    "What were Northstar Heavy Industry's volatility, Sharpe ratio, annualised return and maximum drawdown in 2020?",
)
def test_risk_over_a_period(caiwen, question):
    daily = list(returns(NORTHSTAR, "2020").values())
    prices = [close for day, close in closes(NORTHSTAR).items() if day[:4] == "2020"]
    wanted = [
        statistics.stdev(daily) * math.sqrt(252),
        statistics.fmean(daily) / statistics.stdev(daily) * math.sqrt(252),
        100 * (math.prod(1 + each / 100 for each in daily) ** (252 / len(daily)) - 1),
        max(100 * (1 - price / peak) for price, peak in zip(prices, accumulate(prices, max), strict=False)),
    ]
    answer = caiwen.ask(question)
    assert cells(answer)[0][-4:] == pytest.approx(wanted, abs=1e-2)
    assert "252" in " ".join(answer.assumptions)


@both(
    "无风险利率按3%算，星河酒业2020年的夏普比率",
    "What was Starriver Liquor's Sharpe ratio in 2020, with a risk-free rate of 3%?",
)
def test_a_risk_free_rate_is_taken_off(caiwen, question):
    daily = list(returns(STARRIVER, "2020").values())
    wanted = (statistics.fmean(daily) * 252 - 3) / statistics.stdev(daily) / math.sqrt(252)
    assert cells(caiwen.ask(question))[0][-1] == pytest.approx(wanted, abs=1e-3)


@both(
    "2021年6月1日收盘价超过250日均线1.2倍的股票",
    "Which stocks had a close above 1.2 times the 250-day moving average on 2021-06-01?",
)
def test_a_multiple_of_another_figure(caiwen, question):
    means = {name: ma(closes(name), 250).get("2021-06-01", math.inf) for name in shares()}
    wanted = {name for name, mean in means.items() if closes(name)["2021-06-01"] > 1.2 * mean}
    assert wanted and named(caiwen.ask(question)) == wanted


@both(
    "2020年MACD金叉不少于12次且最大回撤小于15%的股票有哪些？",
    "Which stocks had at least 12 MACD golden crosses and a maximum drawdown below 15% in 2020?",
)
def test_a_signal_that_picks_shares_does_not_pick_the_days_of_their_risk(caiwen, question):
    def drawdown(name):
        prices = [close for day, close in closes(name).items() if day[:4] == "2020"]
        return max(1 - price / peak for price, peak in zip(prices, accumulate(prices, max), strict=True))

    often = {name for name in shares() if len(crossings(minus(*macd(name)), "2020")) >= 12}
    wanted = {name for name in often if drawdown(name) < 0.15}
    assert wanted and wanted != often and named(caiwen.ask(question)) == wanted


def test_nor_the_days_of_their_return(caiwen):
    best = max(shares(), key=lambda name: math.prod(1 + each / 100 for each in returns(name, "2021").values()))
    wanted = 100 * (math.prod(1 + each / 100 for each in returns(best, "2021").values()) - 1)
    [row] = cells(caiwen.ask("2021年MACD金叉过的股票中涨幅最大的是哪只？"))
    assert row[1:] == [best, pytest.approx(wanted, abs=0.01)]


def correlation(one, other):
    days = one.keys() & other.keys()
    return statistics.correlation([one[day] for day in days], [other[day] for day in days])


@both(
    "星河酒业和北辰重工2020年的相关系数是多少？",
    "What was the correlation between Starriver Liquor and Northstar Heavy Industry in 2020?",
)
def test_correlation_is_of_returns_on_the_days_that_both_traded(caiwen, question):
    wanted = correlation(returns(STARRIVER, "2020"), returns(NORTHSTAR, "2020"))
    assert cells(caiwen.ask(question))[0][-1] == pytest.approx(wanted, abs=1e-4)


@both(
    "2021年哪只股票与星河酒业的相关性最高？", "Which stock had the highest correlation with Starriver Liquor in 2021?"
)
def test_the_most_correlated_is_not_the_thing_itself(caiwen, question):
    others = set(shares()) - {STARRIVER}
    closest = max(others, key=lambda name: correlation(returns(name, "2021"), returns(STARRIVER, "2021")))
    assert [row[1] for row in cells(caiwen.ask(question))] == [closest]


def move_after(name, day, days):
    later = [close / before for each, (close, before) in bars(name).items() if each > day]
    return 100 * (math.prod(later[:days]) - 1)


@both(
    "星河酒业2020年MACD金叉后5个交易日的平均涨幅是多少？",
    "What was the average return in the 5 trading days after Starriver Liquor's MACD golden crosses in 2020?",
)
def test_the_mean_move_after_a_signal(caiwen, question):
    moves = [move_after(STARRIVER, day, 5) for day in crossings(minus(*macd(STARRIVER)), "2020")]
    assert cells(caiwen.ask(question))[0][-1] == pytest.approx(statistics.fmean(moves), abs=1e-3)


@both(
    "星河酒业每次分红除权除息日后10个交易日的涨跌幅",
    "What was Starriver Liquor's return in the 10 trading days after each ex-dividend date?",
)
def test_the_move_after_each_event_is_reckoned_from_the_date_named(caiwen, question):
    days = rows(
        "SELECT SUBSTR(ExDiviDate, 1, 10) FROM lc_dividend JOIN secumain USING (InnerCode) "
        "WHERE SecuAbbr = ? AND ExDiviDate < '2021-12'",
        STARRIVER,
    )
    wanted = {day: move_after(STARRIVER, day, 10) for (day,) in days}
    given = {row[-2][:10]: row[-1] for row in cells(caiwen.ask(question)) if row[-1] is not None}
    assert wanted and given == pytest.approx(wanted, abs=1e-3)


@both(
    "星河酒业2020年年报公布后5个交易日涨了多少？",
    "What was Starriver Liquor's return in the 5 trading days after it published its 2020 annual report?",
)
def test_the_move_after_a_report(caiwen, question):
    [(day,)] = rows(
        "SELECT MIN(SUBSTR(InfoPublDate, 1, 10)) FROM lc_incomestatementall JOIN secumain USING (CompanyCode) "
        "WHERE SecuAbbr = ? AND EndDate LIKE '2020-12-31%'",
        STARRIVER,
    )
    assert cells(caiwen.ask(question))[0][-1] == pytest.approx(move_after(STARRIVER, day, 5), abs=1e-3)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("星河酒业2020年哪天金叉？", "哪个指标"),
        ("星河酒业2021年3月15日的周线MACD", "周线"),
        ("星河酒业2021年3月15日的成交量MACD", "MACD"),
        ("星河酒业2021年3月15日的MA(5000)", "MA"),
        ("星河酒业2019年1月4日的60日均线", "没有"),
        ("北辰重工2020年3月10日的RSI(14)", "没有"),
        ("2021年6月1日收盘价高于均线的股票", "几日"),
        ("星河酒业、云帆科技和墨石软件2020年的相关系数", "两个"),
        ("星河酒业2020年净利润的波动率", "波动率"),
        ("Was Starriver Liquor overbought on 2021-03-15?", "which indicator"),
    ],
)
def test_what_cannot_be_computed_as_asked_is_declined(caiwen, question, cause):
    answer = caiwen.ask(question)
    assert answer.status == "declined" and cause in answer.answer


def indicator(formula, table="qt_dailyquote"):
    return (
        f"SELECT INDICATOR('{formula}', '{table}', q.InnerCode, q.TradingDay) AS `均线` FROM qt_dailyquote q "
        "WHERE q.InnerCode = 101 AND q.TradingDay >= '2021-03-15' AND q.TradingDay < '2021-03-16'"
    )


def test_the_model_is_told_of_the_function_and_can_call_it(model):  # noqa: F811
    answer = model.ask("星河酒业2021年3月15日的9日均线是多少？", {"sql": [indicator("MA(9)")]})
    assert "INDICATOR('MA(9)', 'qt_dailyquote'" in model.prompt(0) and "NEAR_CROSS" in model.prompt(0)
    assert cells(answer) == [[pytest.approx(ma(closes(STARRIVER), 9)["2021-03-15"])]]
    assert answer.usage.calls == 1


@pytest.mark.parametrize(
    ("formula", "table", "cause"),
    [
        ("MAA(5)", "qt_dailyquote", "no indicator MAA"),
        ("MA(0)", "qt_dailyquote", "whole number from 1"),
        ("MA(2.5)", "qt_dailyquote", "whole number"),
        ("MA(1e999)", "qt_dailyquote", "whole number"),
        ("CROSS(C)", "qt_dailyquote", "not an indicator"),
        ("C.real", "qt_dailyquote", "not an indicator"),
        ("REF(C, -1)", "qt_dailyquote", "from 0"),
        ("STREAK(" * 50 + "C" + ")" * 50, "qt_dailyquote", "at most 300"),
        ("MA(5)", "secumain", "not a table of prices"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(caiwen, formula, table, cause):
    with pytest.raises(QueryError, match=cause):
        caiwen.sql(indicator(formula, table))


def own_pack(tmp_path, formula):
    path = tmp_path / f"own{len(formula)}.yaml"
    signal = f"{{zh: 强势, indicator: '{formula}'}}"
    path.write_text(f"version: 1\ntables: {{qt_dailyquote: {{conditions: {{strong: {signal}}}}}}}", encoding="utf-8")
    return Caiwen(model="none", pack=path)


def test_a_pack_can_name_a_signal_of_its_own(tmp_path):
    answer = own_pack(tmp_path, "C > EMA(50) AND C > REF(C, 1)").ask("2021年6月1日哪些股票强势？")
    day, before = "2021-06-01", "2021-05-31"
    assert named(answer) == {
        name for name in shares() if closes(name)[day] > max(ema(closes(name), 50)[day], closes(name)[before])
    }
    with pytest.raises(PackError, match="strong: There is no indicator EMAA"):
        own_pack(tmp_path, "C > EMAA(50)").ask("哪些股票强势？")


def runs(name, year, sign):
    moves = groupby(returns(name, year).items(), lambda each: each[1] * sign > 0)
    return [[day for day, _ in run] for held, run in moves if held]


@both(
    "星河酒业2020年最长连涨了几天？从哪天到哪天？",
    "What was Starriver Liquor's longest winning streak in 2020? From when to when?",
)
def test_the_longest_run_has_both_its_ends(caiwen, question):
    longest = max(runs(STARRIVER, "2020", 1), key=len)
    assert [len(longest), longest[0], longest[-1]] in [list(row[-3:]) for row in caiwen.ask(question).steps[0].rows]


def test_falling_longest_is_about_days_and_not_size(caiwen):
    lengths = {name: max(map(len, runs(name, "2021", -1)), default=0) for name in shares()}
    assert named(caiwen.ask("2021年哪只股票跌得最久？")) == {n for n in lengths if lengths[n] == max(lengths.values())}


@pytest.mark.parametrize(
    "turns",
    [
        ["星河酒业2020年MACD金叉几次？", "分别是哪几天？", "死叉呢？", "其中哪些在零轴上方？"],
        [
            "How many MACD golden crosses did Starriver Liquor have in 2020?",
            "On which days?",
            "What about death crosses?",
            "Which of them were above the zero line?",
        ],
    ],
)
def test_another_signal_is_asked_the_same_way(caiwen, turns):
    dif, dea = macd(STARRIVER)
    deaths = crossings(minus(dea, dif), "2020")
    *_, listed, above = [caiwen.ask(each, thread=turns[0]) for each in turns]
    assert [day[:10] for (day,) in cells(listed)] == deaths
    assert [day[:10] for (day,) in cells(above)] == [day for day in deaths if dif[day] > 0 and dea[day] > 0]


def test_a_window_to_a_day_lends_a_signal_only_the_day(caiwen):
    day = "2021-06-30"
    answer = caiwen.ask(
        f"Which stocks had a return above 0% in the three months to {day} and were above their 20-day moving average?"
    )
    rose = {name for name in shares() if closes(name).get(day, 0) > closes(name).get("2021-03-31", math.inf)}
    assert named(answer) == {name for name in rose if closes(name)[day] > ma(closes(name), 20)[day]}
