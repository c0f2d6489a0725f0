"""What random players earn on the same prices, and where a result stands among them.

A player is short, flat or long, at full size and with equal chances. Each has a pace of its own, from a day to
SLOWEST_DAYS, at which it draws again. docs/backtests.md says why.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from caiwen.market.bars import Series
from caiwen.market.scoring import bar_returns, check_fee, check_finite

PLAYERS = 20_000
SEED = 2024
LEVEL = 0.95
SLOWEST_DAYS = 20
BAND_POINTS = 200
STANCES = np.array([-1.0, 0.0, 1.0])
_FLAT = 1
_TIE = 1e-9  # the same positions, multiplied in another order, differ by less

Days = NDArray[np.int64]
"""The calendar day of each bar, as a count of days such as `date.toordinal()`. Hourly bars share theirs."""


@dataclass(frozen=True, eq=False)
class Band:
    """The players' 5th and 95th percentiles of equity, at some of the bars."""

    bars: NDArray[np.int64]
    low: Series
    high: Series


@dataclass(frozen=True, eq=False)
class Luck:
    returns: Series  # of each player, lowest first
    band: Band

    def ceiling(self, best_of: int = 1) -> float:
        """The return that the best of so many players stays under, 95 times in 100."""
        return float(np.quantile(self.returns, LEVEL ** (1 / best_of)))

    def percentile(self, result: float) -> float:
        """The fraction of players that `result` beats. A tie is not a win, so flat prices show no skill."""
        return int(np.searchsorted(self.returns, result - _TIE * (1 + result))) / len(self.returns)

    def skill_score(self, result: float) -> float:
        """-log10(1 - percentile): 1.3 at the ceiling. Beating all the players counts as beating all but one."""
        return math.log10(1 / max(1 - self.percentile(result), 1 / len(self.returns)))


def luck(close: Series, fee: float, days: Days | None = None, players: int = PLAYERS, seed: int = SEED) -> Luck:
    """Scores every player as `scoring.score` would. Without `days`, each bar is a day.

    It steps through the days with one number for each player, so memory does not grow with the bars.
    """
    check_fee(fee)
    moves = bar_returns(close)
    starts = day_starts(len(moves), days)
    ends = np.append(starts[1:], len(moves))
    shown = set(np.linspace(len(starts) - 1, 0, min(len(starts), BAND_POINTS - 1)).round().astype(int).tolist())
    log_equity = np.zeros(players)
    before = np.full(players, _FLAT, np.uint8)
    points = [(0, 1.0, 1.0)]
    with np.errstate(divide="ignore", over="ignore", invalid="ignore"):
        growth = _log_growth(moves, starts, fee)
        for day, stance in enumerate(stances(len(starts), players, seed)):
            log_equity += growth[day].take(before * 3 + stance)
            before = stance
            if day in shown:
                low, high = np.quantile(np.exp(log_equity), [1 - LEVEL, LEVEL])
                points.append((int(ends[day]), low, high))
        returns = np.sort(np.expm1(log_equity))
    bars, lows, highs = (np.array(column) for column in zip(*points, strict=True))
    check_finite(np.concatenate([returns, highs]))
    return Luck(returns, Band(bars, lows, highs))


def stances(days: int, players: int, seed: int = SEED) -> Iterator[NDArray[np.uint8]]:
    """For each day, each player's index into STANCES. More days leave the earlier ones as they were."""
    bits = np.random.PCG64(seed)  # numpy keeps this raw stream the same in every version
    pace = SLOWEST_DAYS ** ((np.arange(players) + 0.5) / players)
    whole_third = 2**16 // 3
    own_third = (whole_third / pace).astype(np.uint16)
    stance = np.full(players, _FLAT, np.uint8)
    for day in range(days):
        # One 16-bit draw falls in one of three equal parts, a stance each, or beyond them to keep the stance.
        third = own_third if day else np.full(players, whole_third, np.uint16)
        draw = bits.random_raw(-(-players // 4)).view(np.uint16)[:players]
        drawn = (draw >= third).view(np.uint8) + (draw >= 2 * third).view(np.uint8)
        keeps = (draw >= 3 * third).view(np.uint8)
        stance = keeps * stance + (1 - keeps) * drawn
        yield stance


def day_starts(bars: int, days: Days | None) -> NDArray[np.int64]:
    """Which of the first `bars` bars open a day."""
    if days is None or bars == 0:
        return np.arange(bars)
    return np.flatnonzero(np.diff(days[:bars], prepend=days[0] - 1))


def _log_growth(moves: Series, starts: NDArray[np.int64], fee: float) -> Series:
    """A row a day, and a column for each pair of yesterday's stance and today's. Ruin is minus infinity."""
    earned = np.add.reduceat(np.log(np.maximum(1 + np.outer(moves, STANCES), 0)), starts)
    paid = np.log1p(-fee * np.abs(STANCES[:, None] - STANCES))
    growth: Series = (earned[:, None, :] + paid).reshape(len(starts), 9)
    return growth
