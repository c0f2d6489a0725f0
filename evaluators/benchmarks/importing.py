"""`caiwen import` on invented prices in Tushare's layout, at several sizes."""

import random
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

from caiwen.evaluators.benchmarks.bench import Bench, Figure
from caiwen.evaluators.benchmarks.processes import CAIWEN, cost_of

HEADER = "ts_code,trade_date,open,high,low,close,pre_close,change,pct_chg,vol,amount\n"
_DAYS = 1_000
_CASES = ((250_000, 1), (500_000, 1), (1_000_000, 1), (1_000_000, 1_000))  # rows, and the files that hold them


def price_lines() -> Iterator[str]:
    """Without end: 1,000 weekdays of one share, then of the next."""
    chance = random.Random(0)
    days = (date(2018, 1, 1) + timedelta(days) for days in count())
    weekdays = list(islice((f"{day:%Y%m%d}" for day in days if day.weekday() < 5), _DAYS))
    for code in count(600_000):
        close = chance.uniform(10, 100)
        for day in weekdays:
            before, close = round(close, 2), round(max(1.0, close * chance.uniform(0.97, 1.03)), 2)
            low, high, lots = min(before, close), max(before, close), chance.uniform(1e3, 1e6)
            bar = f"{before},{high},{low},{close},{before},{close - before:.2f},{100 * (close / before - 1):.4f}"
            yield f"{code}.SH,{day},{bar},{lots:.2f},{lots * (low + high) / 20:.3f}\n"


def measure(bench: Bench) -> Iterator[Figure]:
    for rows, files in _CASES:
        with tempfile.TemporaryDirectory(dir=bench.scratch) as scratch:
            cost = cost_of(*CAIWEN, "import", write_prices(Path(scratch), rows, files), "--db", f"{scratch}/prices.db")
        what = f"Importing {rows:,} prices from {files:,} file{'s' * (files > 1)}"
        yield Figure(what=what, value=cost.seconds, unit="s", at_most=30)
        yield Figure(what=f"{what}: peak memory", value=cost.megabytes, unit="MB", at_most=500)


def write_prices(scratch: Path, rows: int, files: int = 1) -> Path:
    folder, lines = scratch / "prices", price_lines()
    folder.mkdir()
    for number in range(files):
        with (folder / f"part{number}.csv").open("w") as file:
            file.write(HEADER)
            file.writelines(islice(lines, rows // files))
    return folder
