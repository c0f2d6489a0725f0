"""Technical indicators, as Tongdaxin and its like define them. No value depends on a later bar."""

from collections.abc import Callable
from itertools import accumulate

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from caiwen.market.bars import Bars, Series

NEAR_BARS = 3
_ROUNDING = 1e-11  # lines that differ by less than this part are level: sums of equal prices do not come out equal


def earlier(values: Series, bars: int = 1) -> Series:
    shifted = np.full(len(values), np.nan)
    shifted[bars:] = values[: max(0, len(values) - bars)]
    return shifted


def rolling(values: Series, bars: int, reduce: Callable[[Series], Series]) -> Series:
    """`reduce` gets a row for each full window."""
    result = np.full(len(values), np.nan)
    if len(values) >= bars:
        result[bars - 1 :] = reduce(sliding_window_view(values, bars))
    return result


def ma(values: Series, bars: int) -> Series:
    return rolling(values, bars, lambda windows: windows.mean(axis=1))


def highest(values: Series, bars: int) -> Series:
    """Over as many bars as there are, at the start."""
    padded = np.concatenate([np.full(bars - 1, -np.inf), values])
    return rolling(padded, bars, lambda windows: windows.max(axis=1))[bars - 1 :]


def lowest(values: Series, bars: int) -> Series:
    return -highest(-values, bars)


def smoothed(values: Series, weight: float, start: float | None = None) -> Series:
    """Each bar moves the line `weight` of the way to its value. An unknown value leaves the line where it was."""
    known = ~np.isnan(values)
    line = accumulate(values[known].tolist(), lambda last, value: last + weight * (value - last), initial=start)
    result = np.full(len(values), np.nan)
    result[known] = list(line)[start is not None :]
    return result


def ema(values: Series, bars: int) -> Series:
    return smoothed(values, 2 / (bars + 1))


def macd(close: Series, fast: int = 12, slow: int = 26, signal: int = 9) -> tuple[Series, Series, Series]:
    """DIF, DEA and the histogram, which is twice their difference."""
    dif = ema(close, fast) - ema(close, slow)
    dea = ema(dif, signal)
    return dif, dea, 2 * (dif - dea)


def place_in_range(bars: Bars, length: int) -> Series:
    """Where the close lies between the lowest low, 0, and the highest high, 100. With no range it is 50."""
    low = lowest(bars.low, length)
    return _percent(bars.close - low, highest(bars.high, length) - low)


def kdj(bars: Bars, length: int = 9, k_bars: int = 3, d_bars: int = 3) -> tuple[Series, Series, Series]:
    k = smoothed(place_in_range(bars, length), 1 / k_bars, 50)
    d = smoothed(k, 1 / d_bars, 50)
    return k, d, 3 * k - 2 * d


def wr(bars: Bars, length: int = 10) -> Series:
    """From 0 at the top of the range to 100 at the bottom."""
    return 100 - place_in_range(bars, length)


def rsi(close: Series, bars: int = 6) -> Series:
    move = close - earlier(close)
    return _percent(smoothed(np.maximum(move, 0), 1 / bars), smoothed(np.abs(move), 1 / bars))


def boll(close: Series, bars: int = 20, width: float = 2) -> tuple[Series, Series, Series]:
    """The upper, middle and lower bands, by the sample standard deviation."""
    middle = ma(close, bars)
    spread = width * rolling(close, bars, lambda windows: windows.std(axis=1, ddof=min(1, bars - 1)))
    return middle + spread, middle, middle - spread


def true_range(bars: Bars) -> Series:
    before = np.concatenate([bars.close[:1], bars.close[:-1]])
    reach: Series = np.maximum(bars.high, before) - np.minimum(bars.low, before)
    return reach


def atr(bars: Bars, length: int = 14) -> Series:
    """A simple mean, where Wilder smooths."""
    return ma(true_range(bars), length)


def cci(bars: Bars, length: int = 14) -> Series:
    typical = (bars.high + bars.low + bars.close) / 3
    scatter = rolling(typical, length, lambda each: np.abs(each - each.mean(axis=1, keepdims=True)).mean(axis=1))
    return (typical - ma(typical, length)) / (0.015 * np.where(scatter <= _ROUNDING * typical, np.inf, scatter))


def obv(bars: Bars) -> Series:
    """From 0 on the first bar."""
    balance = np.nancumsum(np.sign(np.diff(bars.close, prepend=bars.close[:1])) * bars.volume)
    return np.where(np.isnan(bars.volume), np.nan, balance)


def bias(close: Series, bars: int = 6) -> Series:
    return 100 * (close / ma(close, bars) - 1)


def pbx(close: Series, bars: int = 4) -> Series:
    return (ema(close, bars) + ma(close, 2 * bars) + ma(close, 4 * bars)) / 3


def above(line: Series, other: Series) -> Series:
    gap = _gap(line, other)
    return np.where(np.isnan(gap), np.nan, gap > 0)


def new_high(values: Series, bars: int) -> Series:
    """1 where the value is above each of the `bars` - 1 before it; else 0."""
    return above(values, earlier(rolling(values, max(1, bars - 1), lambda windows: windows.max(axis=1))))


def cross(line: Series, other: Series) -> Series:
    """1 on the bar on which `line` is above `other`, having been below it when they last differed; else 0."""
    gap = _gap(line, other)
    differed = np.maximum.accumulate(np.where(gap != 0, np.arange(len(gap)), 0))
    return np.where(np.isnan(gap), np.nan, (gap > 0) & (earlier(gap[differed]) < 0))


def near_cross(line: Series, other: Series) -> Series:
    """1 where `line` is below `other`, but would reach it within NEAR_BARS at the pace of its last bar; else 0."""
    gap = _gap(line, other)
    reaches = _gap(line + NEAR_BARS * (gap - earlier(gap)), other) >= 0
    return np.where(np.isnan(gap), np.nan, (gap < 0) & reaches)


def streak(holds: Series) -> Series:
    """For how many bars in a row it has been 1."""
    position = np.arange(1, len(holds) + 1)
    run = position - np.maximum.accumulate(np.where(holds == 1, 0, position))
    return np.where(np.isnan(holds), np.nan, run)


def _gap(line: Series, other: Series) -> Series:
    gap = line - other
    return np.where(np.abs(gap) <= _ROUNDING * np.abs(line), 0.0, gap)


def _percent(part: Series, whole: Series) -> Series:
    return np.where(whole == 0, 50.0, 100 * part / np.where(whole == 0, 1, whole))
