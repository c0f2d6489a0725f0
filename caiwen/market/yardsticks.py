"""Three players with no view of the market, to set beside any result. Each turns closes into positions."""

from collections.abc import Callable

import numpy as np

from caiwen.market.bars import Series
from caiwen.market.luck import STANCES, Days, day_starts, stances
from caiwen.market.scoring import bar_returns, held

TARGET_VOLATILITY = 0.15  # a year
VOLATILITY_DAYS = 20
FEWEST_DAYS = 5


def hold(close: Series, days: Days | None = None) -> Series:
    return np.ones(len(close))


def volatility_target(close: Series, days: Days | None = None) -> Series:
    """Long, sized each day so that the last 20 days would have had the target's volatility. Flat for the first 5."""
    starts = day_starts(len(close), days)
    dates = starts if days is None else days[starts]
    squares = np.concatenate([[0.0], np.cumsum(bar_returns(close) ** 2)])[starts]
    now = np.arange(FEWEST_DAYS, len(starts))
    then = np.maximum(now - VOLATILITY_DAYS, 0)
    volatility = np.sqrt((squares[now] - squares[then]) * 365 / (dates[now] - dates[then]))
    positions = np.full(len(close), np.nan)
    positions[starts[now]] = TARGET_VOLATILITY / np.maximum(volatility, TARGET_VOLATILITY)
    return held(positions)


def random(close: Series, days: Days | None = None) -> Series:
    """One seeded player, of middling pace, of the kind that sets the luck ceiling."""
    starts = day_starts(len(close), days)
    positions = np.full(len(close), np.nan)
    positions[starts] = [STANCES[stance[0]] for stance in stances(len(starts), 1)]
    return held(positions)


YARDSTICKS: dict[str, Callable[[Series, Days | None], Series]] = {
    "hold": hold,
    "volatility-target": volatility_target,
    "random": random,
}
