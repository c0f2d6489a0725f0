import math

import numpy as np
import pytest
from pytest import approx

from caiwen.evaluators.ceilings import seasons
from caiwen.ingest.backtesting.prices import read_prices
from caiwen.ingest.options import Options
from caiwen.market.fees import DEFAULT_FEES
from caiwen.market.luck import STANCES, luck, stances
from caiwen.market.scoring import score


def walk(bars, seed=1, spread=0.02):
    return 100 * np.exp(np.cumsum(np.random.default_rng(seed).normal(0, spread, bars)))


@pytest.mark.parametrize("spread", [0.02, 0.5])  # the wilder prices ruin some who are short
def test_players_are_scored_like_anyone_and_keep_a_position_all_day(spread):
    close, days = walk(70, spread=spread), np.arange(70) // 7
    positions = STANCES[np.array(list(stances(10, 60)))][days]
    one_by_one = sorted(score(close, each, 0.001).total_return for each in positions.T)
    assert luck(close, 0.001, days, players=60).returns == approx(one_by_one)


def test_players_are_as_the_manual_says():
    drawn = np.array(list(stances(200, 3_000)))
    assert np.bincount(drawn.ravel()) / drawn.size == approx([1 / 3] * 3, abs=0.01)
    changes = (np.diff(drawn.astype(int), axis=0) != 0).mean(axis=0)
    assert (changes[:30].mean(), changes[-30:].mean()) == approx((2 / 3, 2 / 3 / 20), rel=0.15)


def test_the_ceiling_is_seeded_and_hardly_depends_on_the_seed():
    close = walk(120)
    assert luck(close, 0.001).ceiling() == luck(close, 0.001).ceiling()
    assert luck(close, 0.001, seed=5).ceiling() == approx(luck(close, 0.001).ceiling(), rel=0.05)


def test_fresh_players_pass_each_ceiling_one_time_in_twenty():
    close = walk(80)
    chance, fresh = luck(close, 0.001), np.random.default_rng(0).permutation(luck(close, 0.001, seed=9).returns)
    assert (fresh > chance.ceiling()).mean() == approx(0.05, abs=0.006)
    assert (fresh[:19_500].reshape(-1, 13).max(axis=1) > chance.ceiling(13)).mean() == approx(0.05, abs=0.02)


def test_the_skill_score_and_its_cap():
    chance = luck(walk(120), 0.001)
    scores = [chance.skill_score(each) for each in (-1, np.median(chance.returns), chance.ceiling(), 1e6)]
    assert scores == approx([0, math.log10(2), math.log10(20), math.log10(20_000)], abs=0.002)


def test_the_band_runs_from_the_first_bar_to_the_ceiling():
    chance = luck(walk(500), 0.001, players=500)
    band = chance.band
    assert (len(band.bars), band.bars[0], band.bars[-1]) == (200, 0, 499)
    assert band.high[-1] == approx(1 + chance.ceiling())
    assert band.low[-1] == approx(1 + np.quantile(chance.returns, 0.05))


@pytest.mark.slow
@pytest.mark.parametrize("file", ["NVDA_1d.csv", "BTC-USD.csv", "BTC-USD_1h.csv", "GLD.csv", "USO.csv"])
def test_on_real_seasons_staying_flat_is_luck_and_foresight_is_not(shared, file):
    prices = read_prices(shared / "samples/prices/yahoo" / file, Options())
    fee, windows = DEFAULT_FEES[prices.market], list(seasons(prices))
    assert len(windows) >= 4
    for window in windows:
        close = prices.bars.close[window]
        foresight = score(close, np.sign(np.diff(close, append=close[-1])), fee).total_return
        chance = luck(close, fee, prices.days[window])
        assert 0 < chance.ceiling() < foresight
        assert chance.skill_score(0) < 0.7
