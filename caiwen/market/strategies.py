"""Thirteen classic strategies. Each reads bars up to a close, and says there whether to hold or to be out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from caiwen.catalog.words import Label
from caiwen.formula import PRICES
from caiwen.market import indicators as ta
from caiwen.market.bars import Bars, Series
from caiwen.market.formulas import computed, needs
from caiwen.market.rules import Rule, rule_called

LONGEST_AVERAGE = 250
_LEVEL = 1e-9  # lines that differ by less give no signal: means of equal prices do not come out equal
_RANGE = ("high", "low")
_TUNED = re.compile(r"([a-z-]+)[:-](\d{1,3}(?:[,/-]\d{1,3}(?:\.\d)?)*)")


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
    """One of STRATEGIES; one with other lengths, as in ma-cross:10,60 or donchian:55; or a rule."""
    if rule := rule_called(name):
        return _ruled(rule) if rule.longest <= LONGEST_AVERAGE else None
    if not (found := _TUNED.fullmatch(name)) or found[1] not in _MAKERS:
        return STRATEGIES.get(name)
    given = [float(each) if "." in each else int(each) for each in re.split("[,/-]", found[2])]
    make, usual = _MAKERS[found[1]]
    lengths = given[:1] if found[1] == "bollinger" else given
    if not all(0 < each <= LONGEST_AVERAGE for each in given) or not all(isinstance(each, int) for each in lengths):
        return None
    if found[1] == "donchian" and len(given) == 1:
        given *= 2
    if found[1] == "rsi" and len(given) > 1:  # the last two are its levels
        if not given[-2] <= 50 < given[-1] < 100:
            return None
        given = [*usual[: 3 - len(given)], *given]
    ordered = found[1] in ("macd", "ma-cross", "ema-cross")
    if len(given) > len(usual) or (ordered and (len(given) < 2 or given[0] >= given[1])):
        return None
    if (periods := (*given, *usual[len(given) :])) == usual:
        return STRATEGIES[found[1]]
    made, shown = make(*periods), ",".join(map(str, periods))
    titled = made.title if re.search(r"\d", made.title.en) else Label(*(f"{each}({shown})" for each in made.title))
    return replace(made, name=f"{found[1]}:{shown}", title=titled)


def _signals(buy: NDArray[np.bool_], sell: NDArray[np.bool_], wait: int = 0) -> Series:
    """None in the first `wait` bars, where a line that starts from the first price has yet to settle."""
    signals = np.where(buy, 1.0, np.where(sell, -1.0, np.nan))
    signals[:wait] = np.nan
    return signals


def _while_above(line: Series, other: Series, wait: int = 0) -> Series:
    return _signals(line - other > _LEVEL, other - line > _LEVEL, wait)


def _ruled(rule: Rule) -> Strategy:
    def signals(bars: Bars) -> Series:
        prices = {part: getattr(bars, part) for part in PRICES.values()}
        entry = computed(rule.buy, prices)
        buy, sell = entry == 1, computed(rule.sell, prices) == 1 if rule.sell else entry == 0
        return _signals(buy & ~sell, sell & ~buy, rule.longest - 1)

    read = dict.fromkeys(column for part in rule.parts for column in needs(part) if column != "close")
    return Strategy(str(rule), Label("自定义", "Your rule"), rule.worded, signals, tuple(read))


def _averages(kind: str, fast: int, slow: int) -> Strategy:
    average, line = {"ma": ta.ma, "ema": ta.ema}[kind], kind.upper()
    title = Label(f"{line}{fast}/{slow}均线交叉", f"{line} {fast}/{slow} cross")
    quick = Label(f"{line}{fast}", f"{line}{fast}")
    if fast == 1:
        title, quick = Label(f"{line}{slow}均线", f"{line}{slow}"), Label("收盘价", "the close")
    return Strategy(
        f"{kind}-cross",
        title,
        Label(f"{quick.zh}高于{line}{slow}时持有", f"holds while {quick.en} is above {line}{slow}"),
        lambda bars: _while_above(average(bars.close, fast), average(bars.close, slow), slow - 1),
    )


def _macd(fast: int, slow: int, signal: int) -> Strategy:
    line = f"MACD({fast},{slow},{signal})"
    rule = Label(f"{line}的DIF高于DEA时持有", f"holds while DIF is above DEA in {line}")
    return Strategy(
        "macd",
        Label("MACD", "MACD"),
        rule,
        lambda bars: _while_above(*ta.macd(bars.close, fast, slow, signal)[:2], slow - 1),
    )


def _kdj(length: int, k_bars: int, d_bars: int) -> Strategy:
    line = f"KDJ({length},{k_bars},{d_bars})"
    rule = Label(f"{line}的K高于D时持有", f"holds while K is above D in {line}")
    return Strategy(
        "kdj",
        Label("KDJ", "KDJ"),
        rule,
        lambda bars: _while_above(*ta.kdj(bars, length, k_bars, d_bars)[:2], length - 1),
        _RANGE,
    )


def _momentum(length: int) -> Strategy:
    rule = Label(f"收盘价高于{length}根K线之前时持有", f"holds while the close is above that of {length} bars before")
    return Strategy(
        "momentum",
        Label("动量", "Momentum"),
        rule,
        lambda bars: _while_above(bars.close, ta.earlier(bars.close, length)),
    )


def _obv(length: int) -> Strategy:
    rule = Label(f"OBV高于其{length}期均线时持有", f"holds while OBV is above its {length}-bar mean")
    return Strategy(
        "obv",
        Label("OBV", "OBV"),
        rule,
        lambda bars: _while_above(ta.obv(bars), ta.ma(ta.obv(bars), length)),
        ("volume",),
    )


def _donchian(entry: int, leaving: int) -> Strategy:
    def signals(bars: Bars) -> Series:
        top, bottom = ta.earlier(ta.highest(bars.high, entry)), ta.earlier(ta.lowest(bars.low, leaving))
        return _signals(bars.close > top, bars.close < bottom, max(entry, leaving))

    rule = Label(
        f"收盘价突破前{entry}根K线的最高价时买入，跌破前{leaving}根的最低价时卖出",
        f"buys on a close above the high of the {entry} bars before, and sells on one below the low of {leaving}",
    )
    return Strategy("donchian", Label("唐奇安通道突破", "Donchian breakout"), rule, signals, _RANGE)


def _keltner(length: int) -> Strategy:
    def signals(bars: Bars) -> Series:
        middle = ta.ema(bars.close, length)
        return _signals(bars.close - middle > 2 * ta.atr(bars) + _LEVEL, middle - bars.close > _LEVEL, length - 1)

    rule = Label(
        f"收盘价高出EMA{length}两倍ATR(14)时买入，跌破EMA{length}时卖出",
        f"buys on a close two ATR(14) above EMA{length}, and sells on one below EMA{length}",
    )
    return Strategy("keltner", Label("肯特纳通道突破", "Keltner breakout"), rule, signals, _RANGE)


def _cci(length: int) -> Strategy:
    rule = Label(
        f"CCI({length})高于100时买入，低于-100时卖出", f"buys when CCI({length}) is above 100, and sells below -100"
    )
    return Strategy(
        "cci", Label("CCI", "CCI"), rule, lambda bars: _outside(-ta.cci(bars, length), -100, 100, 0), _RANGE
    )


def _rsi(length: int, low: int, high: int) -> Strategy:
    rule = Label(
        f"RSI({length})低于{low}时买入，高于{high}时卖出",
        f"buys when RSI({length}) is below {low}, and sells above {high}",
    )
    return Strategy(
        "rsi", Label("RSI", "RSI"), rule, lambda bars: _outside(ta.rsi(bars.close, length), low, high, length)
    )


def _stochastic(length: int, mean: int) -> Strategy:
    return Strategy(
        "stochastic",
        Label(f"随机指标{length}/{mean}", f"Stochastic {length}/{mean}"),
        Label(
            f"{length}期%K的{mean}期均值低于20时买入，高于80时卖出",
            f"buys when the {mean}-bar mean of %K({length}) is below 20, and sells above 80",
        ),
        lambda bars: _outside(ta.ma(ta.place_in_range(bars, length), mean), 20, 80, length + mean - 2),
        _RANGE,
    )


def _williams(length: int) -> Strategy:
    rule = Label(
        f"WR({length})高于80时买入，低于20时卖出",
        f"buys when WR({length}) is above 80, near the low, and sells below 20",
    )
    return Strategy(
        "williams-r",
        Label("威廉指标", "Williams %R"),
        rule,
        lambda bars: _outside(100 - ta.wr(bars, length), 20, 80, length - 1),
        _RANGE,
    )


def _bollinger(length: int, width: float) -> Strategy:
    def signals(bars: Bars) -> Series:
        upper, _, lower = ta.boll(bars.close, length, width)
        return _signals(lower - bars.close > _LEVEL, bars.close - upper > _LEVEL)

    rule = Label(
        f"收盘价跌破BOLL({length},{width})下轨时买入，升破上轨时卖出",
        f"buys on a close below the lower band of BOLL({length},{width}), and sells on one above the upper",
    )
    return Strategy("bollinger", Label("布林带", "Bollinger bands"), rule, signals)


def _outside(line: Series, low: float, high: float, wait: int) -> Series:
    return _signals(line < low, line > high, wait)


_MAKERS: dict[str, tuple[Callable[..., Strategy], tuple[int, ...]]] = {
    "macd": (_macd, (12, 26, 9)),
    "ma-cross": (partial(_averages, "ma"), (5, 20)),
    "ema-cross": (partial(_averages, "ema"), (12, 26)),
    "kdj": (_kdj, (9, 3, 3)),
    "momentum": (_momentum, (20,)),
    "obv": (_obv, (20,)),
    "donchian": (_donchian, (20, 20)),
    "keltner": (_keltner, (20,)),
    "cci": (_cci, (14,)),
    "rsi": (_rsi, (14, 30, 70)),
    "stochastic": (_stochastic, (14, 3)),
    "williams-r": (_williams, (10,)),
    "bollinger": (_bollinger, (20, 2)),
}
STRATEGIES = {name: make(*usual) for name, (make, usual) in _MAKERS.items()}
