"""Why a backtest's result might not have been had in the market."""

from collections.abc import Iterator

import numpy as np

from caiwen.catalog.words import Label
from caiwen.market.bars import Series
from caiwen.market.prices import Prices
from caiwen.market.scoring import Score, buy_and_hold, score

_LIMITS = (0.05, 0.1, 0.2, 0.3)
_BEYOND_ANY_LIMIT = -0.31
_LONG_PAUSE_DAYS = 20
_STEEP_FEE = 0.01
_SPIKE = 0.05
_FEW_DAYS = 20


def cautions(prices: Prices, window: slice, positions: Series, scored: Score, fee: float) -> Iterator[Label]:
    """`positions` are those in force in the window."""
    if scored.wiped_out:
        when = prices.time_at(window.start + int(np.argmin(scored.equity)))
        yield Label(f"资金在{when}亏光，此后不再交易", f"The equity was wiped out on {when}, and nothing traded after")
    if fee > _STEEP_FEE:
        yield Label(f"{100 * fee:g}%的费率远高于常见水平", f"A fee of {100 * fee:g}% is steep; 0.1% is written 0.001")
    if not scored.trades:
        yield Label("期间从未持仓", "No position was ever held in this period")
    if prices.market == "cn":
        yield from _mainland_rules(prices, window, positions)
    yield from _dividends(prices, window, positions, fee)
    yield from _stray_quotes(prices, window)
    days = prices.days[window]
    if (count := len(np.unique(days))) < _FEW_DAYS:
        yield Label(
            f"只有{count}个交易日，不足以区分技巧与运气", f"So few days, {count}, can hardly tell skill from luck"
        )
    pauses = np.diff(days)
    if pauses.max() > max(_LONG_PAUSE_DAYS, 4 * np.median(pauses)):
        before, after = (prices.time_at(window.start + int(np.argmax(pauses)) + each) for each in (0, 1))
        yield Label(
            f"{before}至{after}之间没有行情，其间仓位不变",
            f"There are no prices between {before} and {after}; positions are held across the gap",
        )


def _stray_quotes(prices: Prices, window: slice) -> Iterator[Label]:
    """Feeds print wild prices after hours, which a strategy that buys dips would seem to profit from."""
    moves = np.diff(np.log(prices.bars.close[window]))
    there, back = moves[:-1], moves[1:]
    spikes = (np.abs(there) > _SPIKE) & (np.abs(there + back) < np.abs(there) / 2)
    if len(stray := np.flatnonzero(spikes & (prices.bars.volume[window][1:-1] == 0))):
        first = prices.time_at(window.start + int(stray[0]) + 1)
        yield Label(
            f"有{len(stray)}根K线在没有成交时大幅跳动又随即复原（首次在{first}），可能是错误报价，结果和运气上限都不可靠",
            "The price leaps and returns on no volume, as bad quotes do, so neither the result nor the ceiling is safe "
            f"(such bars: {len(stray)}, the first at {first})",
        )


def _mainland_rules(prices: Prices, window: slice, positions: Series) -> Iterator[Label]:
    traded = np.diff(positions[:-1], prepend=0.0)
    if (positions[:-1] < 0).any():
        yield Label(
            "含做空：A股只能融券做空，券源有限且另有利息，这一结果未必能实现",
            "It goes short. A-shares can be shorted only with borrowed shares, which are scarce and cost interest, "
            "so this result may be unattainable",
        )
    if prices.intraday and (count := _same_day_sales(prices, window, positions)):
        yield Label(
            f"有{count}次卖出当天买入的股份，A股实行T+1，这一结果无法实现",
            f"T+1 forbids selling A-shares on the day they were bought, so this result is unattainable "
            f"(such sales: {count})",
        )
    if prices.bar == "1d" and len(locked := np.flatnonzero(traded * _at_limit(prices)[window][:-1] > 0)):
        first = prices.time_at(window.start + int(locked[0]))
        yield Label(
            f"有{len(locked)}次交易是在看来封于涨停时买入或封于跌停时卖出（首次在{first}），未必能成交",
            "It buys at what looks like a limit-up close or sells at a limit-down one, where an order may go unfilled "
            f"(such trades: {len(locked)}, the first on {first})",
        )


def _same_day_sales(prices: Prices, window: slice, positions: Series) -> int:
    """Only what was held at the day's start, and has not been sold since, can be sold."""
    count, today, before, sellable = 0, None, 0.0, 0.0
    for day, long in zip(prices.days[window].tolist(), np.maximum(positions[:-1], 0).tolist(), strict=False):
        if day != today:
            today, sellable = day, before
        sold = max(before - long, 0)
        count += sold > sellable + 1e-9
        before, sellable = long, max(sellable - sold, 0)
    return count


def _at_limit(prices: Prices) -> Series:
    """1 or -1 where a close is at the day's extreme, and a limit's distance from the last. Files omit the board."""
    if prices.locks is not None:
        return np.array([prices.locks.get(each.date().isoformat(), 0) for each in prices.times], float)
    bars = prices.bars
    before = np.concatenate([[np.nan], bars.close[:-1]]) * prices.gaps
    move = bars.close / before - 1
    rounding = 0.0051 / before + 0.0002 * (prices.basis == "adjusted")
    near = np.abs(np.abs(move)[:, None] - _LIMITS).min(axis=1) <= rounding
    inside = np.where(move > 0, bars.close < bars.high, bars.close > bars.low)
    return np.where(near & ~inside, np.sign(move), 0.0)


def _dividends(prices: Prices, window: slice, positions: Series, fee: float) -> Iterator[Label]:
    close = prices.bars.close[window]
    if count := np.count_nonzero(prices.gaps[window][1:] != 1):
        restated = prices.adjusted().bars.close[window]
        earned, holding = score(restated, positions, fee).total_return, buy_and_hold(restated)
        yield Label(
            f"价格未复权：{count}次除权除息被当作涨跌；计入后，同样的仓位收益率为{earned:.2%}，买入持有为{holding:.2%}",
            f"Prices are unadjusted, so dividends and splits count as price moves (days: {count}). With them put back, "
            f"as --adjust does, the same positions return {earned:.2%} and buy-and-hold {holding:.2%}",
        )
    elif prices.basis != "adjusted" and prices.market in ("cn", "hk", "us") and np.isnan(prices.carried[window]).all():
        if prices.basis == "unadjusted" or (
            prices.market == "cn" and min(close[1:] / close[:-1] - 1) < _BEYOND_ANY_LIMIT
        ):
            yield Label(
                "价格看来未复权，数据也未给出分红送转，除权除息会被当作亏损",
                "Prices look unadjusted, and the data gives no dividends or splits, so any count as losses",
            )
        else:
            yield Label(
                "数据未说明价格是否复权；若未复权，除权除息会被当作亏损",
                "The data does not say whether prices are adjusted; if not, dividends and splits count as losses",
            )
