"""The luck ceilings of price files, over windows as long as a FINCHAL season. Run it with `python -m`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from caiwen.ingest.backtesting.prices import read_prices
from caiwen.ingest.options import Options
from caiwen.market.fees import DEFAULT_FEES
from caiwen.market.luck import luck
from caiwen.market.prices import Prices
from caiwen.market.scoring import bar_returns

SEASON_DAYS = 122


def seasons(prices: Prices) -> Iterator[slice]:
    """Whole windows of SEASON_DAYS calendar days, end to end."""
    days = prices.days
    for first in range(days[0], days[-1] - SEASON_DAYS + 2, SEASON_DAYS):
        yield slice(*np.searchsorted(days, [first, first + SEASON_DAYS]))


def ceilings(path: Path) -> str:
    prices = read_prices(path, Options())
    windows = [(prices.bars.close[each], prices.days[each]) for each in seasons(prices)]
    if not windows:
        return f"| {path.name} | shorter than a window |"
    found = [luck(close, DEFAULT_FEES[prices.market], days).ceiling() for close, days in windows]
    volatility = np.median([np.sqrt(np.sum(bar_returns(close) ** 2) * 365 / SEASON_DAYS) for close, _ in windows])
    years = f"{prices.times[0].year}–{prices.times[-1].year}"
    figures = f"{min(found):.1%} | {np.median(found):.1%} | {max(found):.1%}"
    return f"| {path.name} | {years} | {len(found)} | {volatility:.0%} | {figures} |"


if __name__ == "__main__":
    print("| File | Years | Windows | Median volatility | Lowest | Median | Highest |\n" + "|---" * 7 + "|")
    print("\n".join(ceilings(Path(each)) for each in sys.argv[1:]))
