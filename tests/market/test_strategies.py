from datetime import date, timedelta

import numpy as np
import pytest
from pytest import approx

from caiwen.market.bars import Bars
from caiwen.market.scoring import held
from caiwen.market.strategies import STRATEGIES
from caiwen.market.yardsticks import YARDSTICKS, volatility_target


def columns(count, seed):
    chance = np.random.default_rng(seed)
    close = 100 * np.exp(np.cumsum(chance.normal(0, 0.03, count)))
    reach = chance.uniform(0, 0.02, (2, count))
    return np.array([close, close, close * (1 + reach[0]), close * (1 - reach[1]), chance.uniform(1, 9, count)])


def positions(name, table):
    if name in YARDSTICKS:
        return YARDSTICKS[name](table[0], np.arange(table.shape[1]) // 3)
    return held(STRATEGIES[name].positions(Bars(*table), short=True))


def as_file(table):
    rows = (f"{date(2020, 1, 1) + timedelta(at)},{','.join(map(str, row))}\n" for at, row in enumerate(table.T))
    return "date,close,open,high,low,volume\n" + "".join(rows)


@pytest.mark.parametrize("name", [*STRATEGIES, *YARDSTICKS])
def test_future_prices_never_change_an_earlier_position(name):
    table = columns(300, 1)
    whole = positions(name, table)
    assert name == "hold" or len(set(whole[30:])) > 1
    for cut in [1, 2, *range(9, 300, 17)]:
        other = np.hstack([table[:, :cut], columns(300 - cut, cut) * 3])
        assert positions(name, other)[:cut].tolist() == whole[:cut].tolist()
        assert positions(name, table[:, :cut]).tolist() == whole[:cut].tolist()


@pytest.mark.parametrize("name", STRATEGIES)
def test_followers_buy_a_rally_and_contrarians_sell_it(name):
    close = np.concatenate([100 + np.tile([0, 0.1], 30), 100 * 1.03 ** np.arange(1, 5)])
    contrarian = name in ("rsi", "stochastic", "williams-r", "bollinger")
    for path, wanted in ((close, 1), (200 - close, -1)):
        table = np.array([path, path, path + 0.05, path - 0.05, np.ones(len(path))])
        assert positions(name, table)[-1] == (-wanted if contrarian else wanted)


def test_the_volatility_target_sizes_by_the_last_twenty_days():
    moves = np.concatenate([np.full(30, 0.001), np.full(30, 0.02)])
    sized = volatility_target(np.cumprod(np.concatenate([[1], 1 + moves])))
    assert sized[[4, 25, 60]] == approx([0, 1, 0.15 / (0.02 * 365**0.5)])


@pytest.mark.parametrize("short", [False, True])
def test_donchian_matches_a_plain_loop_warmed_up_before_the_start(backtest, short):
    close, _, high, low, _ = table = columns(200, 2)
    equity, wanted, before = 1, 0, 0
    for at in range(20, 199):
        wanted = 1 if close[at] > max(high[at - 20 : at]) else -short if close[at] < min(low[at - 20 : at]) else wanted
        if at >= 91:
            equity *= (1 - 0.001 * abs(wanted - before)) * (1 + wanted * (close[at + 1] / close[at] - 1))
            before = wanted
    result = backtest(as_file(table), "--strategy", "Donchian", "--start", "2020-04-01", *["--short"] * short)
    assert (result["return"], result["start"], result["bars"]) == (approx(equity - 1), "2020-04-01", 109)
    assert result["trades"] > 1


def test_with_no_strategy_all_are_tried_against_a_higher_ceiling(backtest):
    result = backtest(as_file(columns(150, 3)))
    tried = [each["return"] for each in result["results"] if each["kind"] == "strategy"]
    assert (len(tried), result["best_of"], result["return"]) == (13, 13, max(tried))
    assert [each["strategy"] for each in result["results"][13:]] == ["hold", "volatility-target", "random"]
    assert result["best_of_ceiling"] > result["luck_ceiling"]
    assert f"best of 13 is higher, at {result['best_of_ceiling']:.2%}" in result["verdict"]


def test_closes_alone_serve_only_some_strategies(backtest):
    closes = columns(60, 4)[0].tolist()
    assert "no highs or lows, so kdj cannot" in backtest(closes, "--strategy", "kdj", refused=True)
    result = backtest(closes)
    assert result["best_of"] == 6
    assert any("kdj, obv, donchian" in each for each in result["warnings"])


@pytest.mark.parametrize("name", ["turtle", "", "ma-cross:20,5", "ma-cross:0,5", "ma-cross:5,900"])
def test_an_unknown_strategy_is_refused_with_the_choices(backtest, name):
    assert "choose from macd" in backtest([1, 2], "--strategy", name, refused=True)
