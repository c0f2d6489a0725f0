"""Backtests asked for in words, on the demo market."""

from datetime import date
from itertools import pairwise

import pytest
from pytest import approx

from caiwen import Caiwen, InputError

Y2020, Y2021 = ("2020-01-01", "2020-12-31"), ("2021-01-01", "2021-12-31")


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    return Caiwen(model="none", home=tmp_path_factory.mktemp("home"))


@pytest.fixture
def caiwen(opened, few_players):
    return opened


def called(caiwen, name, strategy, period, **options):
    start, end = map(date.fromisoformat, period)
    return caiwen.backtest(name, strategy, start=start, end=end, **{"adjust": True} | options)


def assert_gives(answer, result):
    assert answer.status == "answered", answer.answer
    for figure in (result.total_return, result.max_drawdown, result.fees, result.buy_and_hold, result.luck_ceiling):
        assert f"{figure:.2%}" in answer.answer
    assert result.start in answer.answer and result.end in answer.answer


def test_macd_matches_a_plain_loop_over_the_rows_of_its_own_step(caiwen):
    answer = caiwen.ask("回测星河酒业2020年的MACD策略，不复权")
    prices, figures = answer.steps
    rows = [dict(zip(prices.columns, row, strict=True)) for row in prices.rows]
    fast = slow = rows[0]["close"]
    dea, equity, before = 0, 1, 0
    for today, tomorrow in pairwise(rows):
        fast, slow = fast + (today["close"] - fast) * 2 / 13, slow + (today["close"] - slow) * 2 / 27
        dea += (fast - slow - dea) / 5
        if today["time"] >= "2020":
            long = int(fast - slow > dea)
            equity *= (1 - 0.0008 * abs(long - before)) * (1 + long * (tomorrow["close"] / today["close"] - 1))
            before = long
    assert f"收益率{equity - 1:.2%}" in answer.answer
    assert figures.rows[0][figures.columns.index("return")] == approx(equity - 1, abs=1e-7)


@pytest.mark.parametrize(
    ("question", "strategy", "period", "options"),
    [
        (
            "Backtest the Donchian breakout on 609001 from 2020 to 2021 with a fee of 0.1%",
            "donchian",
            (Y2020[0], Y2021[1]),
            {"fee": 0.001},
        ),
        (
            "用10日和30日均线金叉买入死叉卖出回测星河酒业2020年，手续费万分之三",
            "ma-cross:10,30",
            Y2020,
            {"fee": 0.0003},
        ),
        (
            "How did an EMA 5/20 strategy do on Starriver Liquor in 2020, long-short?",
            "ema-cross:5,20",
            Y2020,
            {"short": True},
        ),
        ("经典指标策略里哪个在星河酒业2020年表现最好？会不会只是运气？", None, Y2020, {}),
        ("How would a 55-day Donchian have done on 609001 in 2020?", "donchian:55", Y2020, {}),
        ("星河酒业2020年RSI低于35买入、高于60卖出，收益是多少", "rsi:35,60", Y2020, {}),
        ("In 2020, buy 609001 when Williams %R is below -80 and sell above -20", "williams-r", Y2020, {}),
        ("星河酒业2020年收盘价在60日均线上方就持有，否则空仓", "ma-cross:1,60", Y2020, {}),
        ("星河酒业2020年布林带低于下轨买入，高于上轨卖出", "bollinger", Y2020, {}),
        ("用MACD(5,10,3)炒星河酒业，2020年能赚多少", "macd:5,10,3", Y2020, {}),
        ("回测星河酒业近一年的布林带，不计手续费", "bollinger", Y2021, {"fee": 0}),
        ("如果2020年初买入并持有星河酒业到年底收益多少", "hold", Y2020, {}),
        ("如果2020年底买入星河酒业持有至今，能赚多少", "hold", (Y2020[1], Y2021[1]), {}),
        (
            "If I bought 609001 on 2020-03-02 and sold on 2020-09-01, what would I make?",
            "hold",
            ("2020-03-02", "2020-09-01"),
            {},
        ),
    ],
)
def test_a_question_runs_the_backtest_that_it_describes(caiwen, question, strategy, period, options):
    assert_gives(caiwen.ask(question), called(caiwen, "星河酒业", strategy, period, **options))


def test_a_follow_up_changes_one_thing_and_keeps_the_rest(caiwen):
    caiwen.ask("回测星河酒业2020年的MACD策略，手续费0.2%", thread="t")
    for question, name, strategy in [
        ("那2021年呢", "星河酒业", "macd"),
        ("换成KDJ", "星河酒业", "kdj"),
        ("那云帆科技呢", "云帆科技", "kdj"),
    ]:
        result = called(caiwen, name, strategy, Y2021, fee=0.002)
        assert_gives(caiwen.ask(question, thread="t"), result)
    verdict = "是。" if result.total_return > result.buy_and_hold else "否。"
    assert caiwen.ask("跑赢买入持有了吗", thread="t").answer.startswith(verdict)
    assert caiwen.ask("它2020年的净利润是多少", thread="t").answer == caiwen.ask("云帆科技2020年的净利润是多少").answer


def test_a_rule_of_ones_own_and_a_sum_match_a_plain_loop(caiwen):
    question = "本金10万元，星河酒业2020年跌破10日均线卖出，站上20日均线买入，不复权，不计手续费"
    answer = caiwen.ask(question, thread="own")
    times, closes = ([row[at] for row in answer.steps[0].rows] for at in (0, 1))

    def over(at, days):
        return closes[at] - sum(closes[at + 1 - days : at + 1]) / days

    money, long = 100_000, False
    for at in range(20, len(closes) - 1):
        buy, sell = over(at - 1, 20) <= 0 < over(at, 20), over(at - 1, 10) >= 0 > over(at, 10)
        long = buy if buy != sell else long
        money *= closes[at + 1] / closes[at] if long and times[at] >= "2020" else 1
    assert answer.answer.startswith(f"本金100,000.00元变为{money:,.2f}元")
    [figures, *_] = (dict(zip(answer.steps[1].columns, row, strict=True)) for row in answer.steps[1].rows)
    assert figures["return"] < figures["luck_ceiling"]
    for question, word in [
        ("Was that just luck?", "Possibly."),
        ("Did buy and hold beat it?", "Yes." if figures["buy_and_hold"] > figures["return"] else "No."),
    ]:
        assert caiwen.ask(question, thread="own").answer.splitlines()[0] == word


def test_several_companies_keep_their_order_and_are_not_ranked(caiwen):
    for one, other in (("星河酒业", "云帆科技"), ("云帆科技", "星河酒业")):
        text = caiwen.ask(f"回测{one}和{other}2020年的RSI策略，哪个更好").answer
        assert text.index(one) < text.index(other) < text.index("不相互排名")


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("回测星河酒业的海龟策略", "“海龟”；可回测的策略有MACD"),
        ("Backtest MACD on 609001 with a trailing stop", "stop"),
        ("回测星河酒业，RSI低于30买入", "各写一个买入和卖出的条件"),
        ("回测星河酒业，RSI不是低于30买入，高于70卖出", "不是"),
        ("回测星河酒业，RSI低于30或MACD金叉买入，RSI高于70卖出", "无法"),
        ("回测星河酒业，RSI低于30买入一半，高于70卖出", "一半"),
        ("回测星河酒业，连续3天RSI低于30买入，高于70卖出", "连续"),
        ("如果2020年初以1500元买入星河酒业持有至今能赚多少", "1500"),
        ("如果2020年初买入1万股星河酒业持有至今能赚多少", "1万"),
        ("回测星河酒业的RSI金叉策略", "金叉"),
        ("回测星河酒业的MACD(26,12,9)", "先短后长"),
        ("回测星河酒业2019年和2021年的MACD", "2021年"),
        ("回测星河酒业2030年的MACD", "这段时间没有"),
        ("回测星河酒业小时线的MACD", "没有星河酒业的小时线"),
        ("回测MACD策略", "哪只证券"),
    ],
)
def test_what_is_not_understood_or_not_there_is_declined_by_name(caiwen, question, cause):
    answer = caiwen.ask(question)
    assert answer.status == "declined" and cause in answer.answer


@pytest.mark.parametrize(
    "question",
    ["星河酒业的策略如何", "星河酒业2020年的投资收益", "星河酒业2020年赚了10亿吗", "星河酒业2020年的MACD技术指标"],
)
def test_a_question_about_the_company_or_an_indicator_is_no_backtest(caiwen, question):
    assert "运气" not in caiwen.ask(question).answer


def test_buying_at_a_limit_up_close_is_warned_of_on_a_day_that_the_rules_name(caiwen):
    most = caiwen.ask("2020年涨停次数最多的股票").steps[-1].rows[0]
    name = next(each for each in most if isinstance(each, str))
    [warning] = [each for each in called(caiwen, name, "ma-cross:1,2", Y2020).warnings if "limit-up" in each]
    day = warning.rstrip(")")[-10:]
    assert any(caiwen.ask(f"{name}{day}是否{side}").answer.startswith("是") for side in ("涨停", "跌停"))


def test_an_ambiguous_name_is_asked_back(caiwen):
    assert caiwen.ask("回测青岚2020年的MACD", thread="back", ask_back=True).status == "clarify"
    assert caiwen.ask("青岚保险", thread="back").answer.startswith("青岚保险（2020")
    with pytest.raises(InputError, match="may be 青岚"):
        caiwen.backtest("青岚")


def test_the_chart_ends_at_the_figures_and_a_name_opens_no_file(opened, tmp_path):
    caiwen = opened
    result = caiwen.backtest("609001", "macd")
    chart = result.chart
    assert {len(each) for _, each in chart} == {200}
    assert (chart.times[0], chart.times[-1]) == (result.start, result.end)
    ends = [each[-1] - 1 for each in (chart.equity, chart.buy_and_hold, chart.luck_high)]
    assert ends == approx([result.total_return, result.buy_and_hold, result.luck_ceiling])
    (file := tmp_path / "prices.csv").write_text("time,close\n2021-03-01,1\n2021-03-02,2\n")
    assert caiwen.backtest(file).buy_and_hold == 1
    with pytest.raises(InputError, match="Path"):
        caiwen.backtest(str(file))
