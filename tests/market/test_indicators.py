"""Indicators against TA-Lib where the conventions agree, and against worked examples where they do not."""

import math

import numpy as np
import pytest
import talib
from numpy.testing import assert_allclose, assert_array_equal

from caiwen.market import indicators as ours
from caiwen.market.bars import Bars

NAN = math.nan
WARM = 400  # bars after which the seed of a smoothed line no longer shows
pytestmark = pytest.mark.filterwarnings("error")


def series(*values):
    return np.array(values, dtype=float)


def bars_of(close, high=None, low=None, volume=None):
    close = series(*close)
    high, low = (close if each is None else series(*each) for each in (high, low))
    return Bars(close, close, high, low, np.ones(len(close)) if volume is None else series(*volume))


def first(bars, count):
    return Bars(*(column[:count] for column in (bars.close, bars.open, bars.high, bars.low, bars.volume)))


def random_walk(seed, count=600):
    """In whole cents, so that some closes repeat, and with gaps between one bar's range and the next."""
    rng = np.random.default_rng(seed)
    close = np.round([5, 60, 1500][seed % 3] * np.exp(np.cumsum(rng.normal(0, 0.02, count))), 2)
    high, low = (np.round(close * (1 + side * rng.uniform(0.002, 0.02, count)), 2) for side in (1, -1))
    return Bars(close, (high + low) / 2, high, low, rng.integers(1, 10**6, count).astype(float))


@pytest.fixture(params=range(3))
def walk(request):
    return random_walk(request.param)


def same(found, wanted, since=0):
    assert_allclose(np.asarray(found)[..., since:], np.asarray(wanted)[..., since:], rtol=1e-7, atol=1e-7)


@pytest.mark.parametrize("length", [2, 5, 20])
class TestAgainstTaLib:
    def test_ma(self, walk, length):
        same(ours.ma(walk.close, length), talib.SMA(walk.close, length))

    def test_ema_once_warm(self, walk, length):
        same(ours.ema(walk.close, length), talib.EMA(walk.close, length), WARM)

    def test_ema_from_the_first_bar_when_seeded_alike(self, walk, length):
        padded = np.concatenate([np.full(length - 1, walk.close[0]), walk.close])
        same(ours.ema(walk.close, length), talib.EMA(padded, length)[length - 1 :])

    def test_rsi_once_warm(self, walk, length):
        same(ours.rsi(walk.close, length), talib.RSI(walk.close, length), WARM)

    def test_highest_and_lowest(self, walk, length):
        same(ours.highest(walk.high, length), talib.MAX(walk.high, length), length - 1)
        same(ours.lowest(walk.low, length), talib.MIN(walk.low, length), length - 1)

    def test_boll_by_the_sample_deviation(self, walk, length):
        width = 2 * math.sqrt(length / (length - 1))
        assert_allclose(ours.boll(walk.close, length), talib.BBANDS(walk.close, length, width, width), rtol=1e-5)

    def test_cci(self, walk, length):
        same(ours.cci(walk, length), talib.CCI(walk.high, walk.low, walk.close, length))

    def test_wr_with_the_other_sign(self, walk, length):
        same(ours.wr(walk, length), -talib.WILLR(walk.high, walk.low, walk.close, length), length - 1)

    def test_atr_is_the_simple_mean_of_true_ranges(self, walk, length):
        same(ours.atr(walk, length), talib.SMA(talib.TRANGE(walk.high, walk.low, walk.close), length), length)

    def test_kdj_is_a_stochastic_smoothed_by_thirds(self, walk, length):
        # An EMA of 5 bars moves a third of the way.
        k, d = talib.STOCH(walk.high, walk.low, walk.close, length, 5, talib.MA_Type.EMA, 5, talib.MA_Type.EMA)
        same(ours.kdj(walk, length), (k, d, 3 * k - 2 * d), WARM)


@pytest.mark.parametrize("lengths", [(), (5, 35, 5)])
def test_macd_is_ta_libs_with_the_histogram_doubled(walk, lengths):
    dif, dea, histogram = talib.MACD(walk.close, *lengths)
    same(ours.macd(walk.close, *lengths), (dif, dea, 2 * histogram), WARM)


def test_obv_is_ta_libs_from_zero(walk):
    same(ours.obv(walk), talib.OBV(walk.close, walk.volume) - walk.volume[0])


def test_the_default_lengths_are_those_of_chinese_charts(walk):
    close = walk.close
    same(ours.kdj(walk), ours.kdj(walk, 9, 3, 3))
    same(ours.boll(close), ours.boll(close, 20, 2))
    found = [ours.rsi(close), ours.bias(close), ours.pbx(close), ours.wr(walk), ours.atr(walk), ours.cci(walk)]
    wanted = [ours.rsi(close, 6), ours.bias(close, 6), ours.pbx(close, 4)]
    same(found, [*wanted, ours.wr(walk, 10), ours.atr(walk, 14), ours.cci(walk, 14)])


def test_macd_starts_from_zero():
    dif = 13 * (2 / 13 - 2 / 27)
    same(ours.macd(series(10, 23)), [[0, dif], [0, 0.2 * dif], [0, 1.6 * dif]])


def test_kdj_starts_from_fifty_on_as_many_bars_as_there_are():
    bars = bars_of([12, 8, 10], high=[12, 11, 13], low=[10, 8, 9])  # over two bars, RSV is 100, 0, 40
    k, d, j = ours.kdj(bars, 2)
    same(k, [200 / 3, 400 / 9, 1160 / 27])
    same(d, [500 / 9, 1400 / 27, 440 / 9])
    same(j, [800 / 9, 800 / 27, 280 / 9])


def test_rsi_starts_from_the_first_move():
    same(ours.rsi(series(10, 12, 11, 14), 2), [NAN, 100, 100 * 1 / 1.5, 100 * 2 / 2.25])


def test_true_range_spans_a_gap_either_way():
    bars = bars_of([10, 14, 9, 9], high=[11, 15, 10, 11], low=[9, 13, 8, 8])
    same(ours.true_range(bars), [2, 5, 6, 3])
    same(ours.atr(bars, 2), [NAN, 3.5, 5.5, 4.5])


def test_bias_is_a_percentage_of_the_mean():
    same(ours.bias(series(9, 10, 11, 3), 3), [NAN, NAN, 10, -62.5])


def test_pbx_is_the_mean_of_three_averages():
    # After seven 10s and an 18, EMA(2) is 10 + 16/3, MA(4) is 12 and MA(8) is 11.
    same(ours.pbx(series(*[10] * 7, 18), 2), [*[NAN] * 7, (10 + 16 / 3 + 12 + 11) / 3])


@pytest.mark.parametrize(
    ("gaps", "wanted"),
    [
        ([-1, 1, 2, -1, 1], [0, 1, 0, 0, 1]),
        ([1, 2], [0, 0]),  # above from the start
        ([0, 0, 1], [0, 0, 0]),  # never below
        ([-1, 0, 0, 1], [0, 0, 0, 1]),  # through a level stretch
        ([1, 0, 1], [0, 0, 0]),  # a touch from above
        ([-1, 0, -1], [0, 0, 0]),  # and from below
        ([-1, 1e-12, -1], [0, 0, 0]),  # rounding
        ([NAN, 1, -1, 1], [NAN, 0, 0, 1]),
    ],
)
def test_cross(gaps, wanted):
    assert_array_equal(ours.cross(10 + series(*gaps), np.full(len(gaps), 10.0)), wanted)


@pytest.mark.parametrize(
    ("gaps", "wanted"),
    [
        ([-5, -4, -3, -2, -1, 0, 1], [0, 0, 1, 1, 1, 0, 0]),  # three bars away, until it arrives
        ([-1, -2, -2], [0, 0, 0]),  # falling away, then level
        ([3, 2, 1], [0, 0, 0]),  # nearing from above
        ([NAN, -1, -0.5], [NAN, 0, 1]),
    ],
)
def test_near_cross(gaps, wanted):
    assert_array_equal(ours.near_cross(10 + series(*gaps), np.full(len(gaps), 10.0)), wanted)


def test_streak():
    assert_array_equal(ours.streak(series(NAN, 1, 1, 0, 1, 1, 1, NAN, 1)), [NAN, 1, 2, 0, 1, 2, 3, NAN, 1])


def everything(bars):
    close = bars.close
    dif, dea, histogram = ours.macd(close)
    fast, slow = ours.ma(close, 5), ours.ma(close, 10)
    return {
        "dif": dif,
        "dea": dea,
        "histogram": histogram,
        "ma": fast,
        "ema": ours.ema(close, 12),
        **dict(zip("kdj", ours.kdj(bars), strict=True)),
        **dict(zip(("upper", "middle", "lower"), ours.boll(close), strict=True)),
        **{each.__name__: each(close) for each in (ours.rsi, ours.bias, ours.pbx, ours.earlier)},
        **{each.__name__: each(bars) for each in (ours.wr, ours.atr, ours.cci, ours.obv, ours.true_range)},
        "highest": ours.highest(bars.high, 20),
        "lowest": ours.lowest(bars.low, 20),
        "cross": ours.cross(dif, dea),
        "cross of means": ours.cross(fast, slow),
        "near cross": ours.near_cross(dif, dea),
        "streak": ours.streak((close > ours.earlier(close)).astype(float)),
    }


def test_no_value_depends_on_a_later_bar_however_short_the_series(walk):
    whole = everything(walk)
    for count in [*range(30), 97, 599]:
        for name, values in everything(first(walk, count)).items():
            assert len(values) == count, name
            assert_allclose(values, whole[name][:count], rtol=1e-12, atol=1e-12, err_msg=name)


@pytest.mark.parametrize("price", [0.1, 10.07, 1999.99, 98765.43])
def test_flat_prices_are_neutral_and_never_cross(price):
    found = everything(bars_of([price] * 60))
    wanted = dict.fromkeys(found, 0) | dict.fromkeys(["k", "d", "j", "rsi", "wr"], 50)
    wanted |= dict.fromkeys(["ma", "ema", "upper", "middle", "lower", "pbx", "earlier", "highest", "lowest"], price)
    for name, values in found.items():
        assert values[20:] == pytest.approx(wanted[name], abs=1e-8), name


def test_a_column_that_the_source_lacks_gives_no_value():
    bars = bars_of(range(10, 40), high=[NAN] * 30, low=[NAN] * 30, volume=[NAN] * 30)
    for values in (*ours.kdj(bars), ours.wr(bars), ours.atr(bars), ours.cci(bars), ours.obv(bars)):
        assert np.isnan(values).all()
