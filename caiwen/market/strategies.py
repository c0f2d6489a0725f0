"""Thirteen classic strategies. Each reads bars up to a close, and says there whether to hold or to be out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from caiwen.catalog.words import Label
from caiwen.market import indicators as ta
from caiwen.market.bars import Bars, Series

LONGEST_AVERAGE = 250
_LEVEL = 1e-9  # lines that differ by less give no signal: means of equal prices do not come out equal
_RANGE = ("high", "low")
_AVERAGES = re.compile(r"(e?ma)-cross[:-](\d{1,3})[,/-](\d{1,3})")


@dataclass(frozen=True)
class Strategy:
    name: str
    title: Label
    rule: Label
    signals: Callable[[Bars], Series]  # 1 to buy, -1 to sell, NaN to stay
    needs: tuple[str, ...] = ()  # beside the close

    def lacks(self, bars: Bars) -> list[str]:
        return [column for column in self.needs if np.isnan(getattr(bars, column)).mean() > 0.5]

    def positions(self, bars: Bars, short: bool = False) -> Series:
        """For `scoring.score`. A sale leaves it flat, or with `short` goes short."""
        high, low = (np.where(np.isnan(each), bars.close, each) for each in (bars.high, bars.low))
        signals = self.signals(replace(bars, high=high, low=low, volume=np.nan_to_num(bars.volume)))
        return signals if short else np.maximum(signals, 0)


def strategy_called(name: str) -> Strategy | None:
    """One of STRATEGIES, or a cross of other averages, as in ma-cross:10,60."""
    if (found := _AVERAGES.fullmatch(name)) and 0 < int(found[2]) < int(found[3]) <= LONGEST_AVERAGE:
        return replace(_averages(found[1], int(found[2]), int(found[3])), name=name)
    return STRATEGIES.get(name)


def _signals(buy: NDArray[np.bool_], sell: NDArray[np.bool_], wait: int = 0) -> Series:
    """None in the first `wait` bars, where a line that starts from the first price has yet to settle."""
    signals = np.where(buy, 1.0, np.where(sell, -1.0, np.nan))
    signals[:wait] = np.nan
    return signals


def _while_above(line: Series, other: Series, wait: int = 0) -> Series:
    return _signals(line - other > _LEVEL, other - line > _LEVEL, wait)


def _averages(kind: str, fast: int, slow: int) -> Strategy:
    average, line = {"ma": ta.ma, "ema": ta.ema}[kind], kind.upper()
    return Strategy(
        f"{kind}-cross",
        Label(f"{line}{fast}/{slow}均线交叉", f"{line} {fast}/{slow} cross"),
        Label(f"{line}{fast}高于{line}{slow}时持有", f"holds while {line}{fast} is above {line}{slow}"),
        lambda bars: _while_above(average(bars.close, fast), average(bars.close, slow), slow - 1),
    )


def _macd(bars: Bars) -> Series:
    dif, dea, _ = ta.macd(bars.close)
    return _while_above(dif, dea, 25)


def _kdj(bars: Bars) -> Series:
    k, d, _ = ta.kdj(bars)
    return _while_above(k, d, 8)


def _obv(bars: Bars) -> Series:
    line = ta.obv(bars)
    return _while_above(line, ta.ma(line, 20))


def _momentum(bars: Bars) -> Series:
    return _while_above(bars.close, ta.earlier(bars.close, 20))


def _donchian(bars: Bars) -> Series:
    top, bottom = ta.earlier(ta.highest(bars.high, 20)), ta.earlier(ta.lowest(bars.low, 20))
    return _signals(bars.close > top, bars.close < bottom, 20)


def _keltner(bars: Bars) -> Series:
    middle = ta.ema(bars.close, 20)
    return _signals(bars.close - middle > 2 * ta.atr(bars) + _LEVEL, middle - bars.close > _LEVEL, 19)


def _bollinger(bars: Bars) -> Series:
    upper, _, lower = ta.boll(bars.close)
    return _signals(lower - bars.close > _LEVEL, bars.close - upper > _LEVEL)


def _cci(bars: Bars) -> Series:
    line = ta.cci(bars)
    return _signals(line > 100, line < -100)


def _oscillator(line_of: Callable[[Bars], Series], low: float, high: float, wait: int, bars: Bars) -> Series:
    line = line_of(bars)
    return _signals(line < low, line > high, wait)


_ALL = (
    Strategy(
        "macd",
        Label("MACD", "MACD"),
        Label("MACD(12,26,9)的DIF高于DEA时持有", "holds while DIF is above DEA in MACD(12,26,9)"),
        _macd,
    ),
    _averages("ma", 5, 20),
    _averages("ema", 12, 26),
    Strategy(
        "kdj",
        Label("KDJ", "KDJ"),
        Label("KDJ(9,3,3)的K高于D时持有", "holds while K is above D in KDJ(9,3,3)"),
        _kdj,
        _RANGE,
    ),
    Strategy(
        "momentum",
        Label("动量", "Momentum"),
        Label("收盘价高于20根K线之前时持有", "holds while the close is above that of 20 bars before"),
        _momentum,
    ),
    Strategy(
        "obv",
        Label("OBV", "OBV"),
        Label("OBV高于其20期均线时持有", "holds while OBV is above its 20-bar mean"),
        _obv,
        ("volume",),
    ),
    Strategy(
        "donchian",
        Label("唐奇安通道突破", "Donchian breakout"),
        Label(
            "收盘价突破前20根K线的最高价时买入，跌破其最低价时卖出",
            "buys on a close above the high of the 20 bars before, and sells on one below their low",
        ),
        _donchian,
        _RANGE,
    ),
    Strategy(
        "keltner",
        Label("肯特纳通道突破", "Keltner breakout"),
        Label(
            "收盘价高出EMA20两倍ATR(14)时买入，跌破EMA20时卖出",
            "buys on a close two ATR(14) above EMA20, and sells on one below EMA20",
        ),
        _keltner,
        _RANGE,
    ),
    Strategy(
        "cci",
        Label("CCI", "CCI"),
        Label("CCI(14)高于100时买入，低于-100时卖出", "buys when CCI(14) is above 100, and sells below -100"),
        _cci,
        _RANGE,
    ),
    Strategy(
        "rsi",
        Label("RSI", "RSI"),
        Label("RSI(14)低于30时买入，高于70时卖出", "buys when RSI(14) is below 30, and sells above 70"),
        partial(_oscillator, lambda bars: ta.rsi(bars.close, 14), 30, 70, 14),
    ),
    Strategy(
        "stochastic",
        Label("随机指标14/3", "Stochastic 14/3"),
        Label(
            "14期%K的3期均值低于20时买入，高于80时卖出",
            "buys when the 3-bar mean of %K(14) is below 20, and sells above 80",
        ),
        partial(_oscillator, lambda bars: ta.ma(ta.place_in_range(bars, 14), 3), 20, 80, 15),
        _RANGE,
    ),
    Strategy(
        "williams-r",
        Label("威廉指标", "Williams %R"),
        Label("WR(10)高于80时买入，低于20时卖出", "buys when WR(10) is above 80, near the low, and sells below 20"),
        partial(_oscillator, lambda bars: 100 - ta.wr(bars), 20, 80, 9),
        _RANGE,
    ),
    Strategy(
        "bollinger",
        Label("布林带", "Bollinger bands"),
        Label(
            "收盘价跌破BOLL(20,2)下轨时买入，升破上轨时卖出",
            "buys on a close below the lower band of BOLL(20,2), and sells on one above the upper",
        ),
        _bollinger,
    ),
)
STRATEGIES = {each.name: each for each in _ALL}
