"""A formula's value on every bar."""

from collections.abc import Callable, Mapping
from functools import reduce

import numpy as np

from caiwen.formula import PRICES, Formula
from caiwen.market import indicators
from caiwen.market.bars import Bars, Series

_LINES: dict[str, Callable[..., Series]] = {
    "MA": lambda bars, length: indicators.ma(bars.close, length),
    "EMA": lambda bars, length: indicators.ema(bars.close, length),
    "DIF": lambda bars, *periods: indicators.macd(bars.close, *periods)[0],
    "DEA": lambda bars, *periods: indicators.macd(bars.close, *periods)[1],
    "MACD": lambda bars, *periods: indicators.macd(bars.close, *periods)[2],
    "K": lambda bars, *periods: indicators.kdj(bars, *periods)[0],
    "D": lambda bars, *periods: indicators.kdj(bars, *periods)[1],
    "J": lambda bars, *periods: indicators.kdj(bars, *periods)[2],
    "RSI": lambda bars, length: indicators.rsi(bars.close, length),
    "BOLL_UPPER": lambda bars, *periods: indicators.boll(bars.close, *periods)[0],
    "BOLL": lambda bars, *periods: indicators.boll(bars.close, *periods)[1],
    "BOLL_LOWER": lambda bars, *periods: indicators.boll(bars.close, *periods)[2],
    "ATR": indicators.atr,
    "CCI": indicators.cci,
    "WR": indicators.wr,
    "OBV": indicators.obv,
    "BIAS": lambda bars, length: indicators.bias(bars.close, length),
    "PBX": lambda bars, length: indicators.pbx(bars.close, length),
    "NEW_HIGH": lambda bars, length: indicators.new_high(bars.close, length),
    "NEW_LOW": lambda bars, length: indicators.new_high(-bars.close, length),
}
_OPERATIONS: dict[str, Callable[..., Series]] = {
    "CROSS": indicators.cross,
    "NEAR_CROSS": indicators.near_cross,
    "STREAK": indicators.streak,
    "AND": lambda *signals: reduce(np.minimum, (np.abs(np.sign(each)) for each in signals)),
    ">": lambda left, right: indicators.above(left, right),
    "<": lambda left, right: indicators.above(right, left),
    ">=": lambda left, right: 1 - indicators.above(right, left),
    "<=": lambda left, right: 1 - indicators.above(left, right),
}
_NEEDS = {
    **{name: (part,) for name, part in PRICES.items()},
    **dict.fromkeys(("K", "D", "J", "ATR", "CCI", "WR"), ("high", "low")),
    "OBV": ("volume",),
    "RETURN": ("previous",),
}


def needs(formula: Formula) -> list[str]:
    """The prices that it reads."""
    return list(dict.fromkeys(["close", *(part for each in formula.walk() for part in _NEEDS.get(each.name, ()))]))


def computed(formula: Formula | float, prices: Mapping[str, Series]) -> Series:
    close = prices["close"]
    if not isinstance(formula, Formula):
        return np.full(len(close), formula)
    name, arguments = formula
    numbers = [int(each) if each == int(each) else each for each in arguments if not isinstance(each, Formula)]
    unknown = np.full(len(close), np.nan)
    if name in PRICES:
        return prices.get(PRICES[name], unknown)
    if name in _LINES:
        return _LINES[name](Bars(**{part: prices.get(part, unknown) for part in PRICES.values()}), *numbers)
    if name == "REF":
        return indicators.earlier(computed(arguments[0], prices), int(numbers[-1]))
    if name == "RETURN":
        return _return(close, prices.get("previous", unknown), *map(int, numbers))
    return _OPERATIONS[name](*(computed(each, prices) for each in arguments))


def _return(close: Series, previous: Series, start: int, end: int) -> Series:
    """In percent, between the closes so many bars from each. A stored previous close allows for dividends."""
    previous = np.where(previous > 0, previous, np.concatenate([close[:1], close[:-1]]))
    worth: Series = np.cumprod(close / previous, dtype=np.float64)

    def moved(bars: int) -> Series:
        return indicators.earlier(worth, -bars) if bars <= 0 else indicators.earlier(worth[::-1], bars)[::-1]

    return 100 * (moved(end) / moved(start) - 1)
