"""Indicators as Chinese trading software defines them, written apart from the product's so as to check those."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from caiwen.evaluators.pictures.generating.market import Bar

Lines = dict[str, list[float]]


def average(values: Sequence[float], days: int) -> list[float]:
    return [fmean(_last(values, at, days)) for at in range(len(values))]


def macd(bars: Sequence[Bar]) -> Lines:
    closes = [bar.close for bar in bars]
    dif = [fast - slow for fast, slow in zip(_smooth(closes, 2 / 13), _smooth(closes, 2 / 27), strict=True)]
    dea = _smooth(dif, 2 / 10)
    return {"DIF": dif, "DEA": dea, "MACD": [2 * (one - other) for one, other in zip(dif, dea, strict=True)]}


def rsi(bars: Sequence[Bar]) -> Lines:
    moves = [0.0, *(bar.close - before.close for before, bar in pairwise(bars))]
    lines = {}
    for days in (6, 12, 24):
        gains = _smooth([max(move, 0) for move in moves], 1 / days)
        sizes = _smooth([abs(move) for move in moves], 1 / days)
        lines[f"RSI{days}"] = [100 * gain / size if size else 50 for gain, size in zip(gains, sizes, strict=True)]
    return lines


def kdj(bars: Sequence[Bar]) -> Lines:
    highs, lows = [bar.high for bar in bars], [bar.low for bar in bars]
    places = []
    for at, bar in enumerate(bars):
        high, low = max(_last(highs, at, 9)), min(_last(lows, at, 9))
        places.append(100 * (bar.close - low) / (high - low) if high > low else 50)
    k = _smooth(places, 1 / 3)
    d = _smooth(k, 1 / 3)
    return {"K": k, "D": d, "J": [3 * one - 2 * other for one, other in zip(k, d, strict=True)]}


STUDIES = {"MACD": ("12,26,9", macd), "RSI": ("6,12,24", rsi), "KDJ": ("9,3,3", kdj)}


def _last(values: Sequence[float], at: int, days: int) -> Sequence[float]:
    return values[max(0, at - days + 1) : at + 1]


def _smooth(values: Sequence[float], weight: float) -> list[float]:
    smoothed = [values[0]]
    for value in values[1:]:
        smoothed.append(smoothed[-1] + weight * (value - smoothed[-1]))
    return smoothed
