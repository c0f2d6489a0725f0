"""Times the luck ceiling. Given price files, it also gives their ceilings over 122-day windows. Needs Linux."""

import resource
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from caiwen.ingest.backtesting.prices import read_prices
from caiwen.ingest.options import Options
from caiwen.market.fees import DEFAULT_FEES
from caiwen.market.luck import PLAYERS, luck
from caiwen.market.prices import Prices
from caiwen.market.scoring import bar_returns

SEASON_DAYS = 122
_BARS = (750, 3_000, 12_000)


def measure(bars: int) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and the process's peak megabytes so far."""
    close = 100 * np.exp(np.cumsum(np.random.default_rng(0).normal(0, 0.02, bars)))
    start, used = time.perf_counter(), time.process_time()
    luck(close, 0.0006)
    spent = time.perf_counter() - start, time.process_time() - used
    return *spent, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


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
    print("| Players | Bars | Seconds | Processor seconds | Peak MB |\n|---|---|---|---|---|")
    for count in _BARS:
        print("| {:,} | {:,} | {:.2f} | {:.2f} | {:.0f} |".format(PLAYERS, count, *measure(count)), flush=True)
    if files := sys.argv[1:]:
        print("\n| File | Years | Windows | Median volatility | Lowest | Median | Highest |\n" + "|---" * 7 + "|")
        print("\n".join(ceilings(Path(each)) for each in files))
