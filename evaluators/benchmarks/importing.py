"""Times `caiwen import` on invented prices in Tushare's layout, at several sizes. Needs Linux."""

import os
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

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


def measure(rows: int, files: int) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and peak megabytes, of a whole command."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, lines = Path(scratch, "prices"), price_lines()
        folder.mkdir()
        for number in range(files):
            with (folder / f"part{number}.csv").open("w") as file:
                file.write(HEADER)
                file.writelines(islice(lines, rows // files))
        command = [sys.executable, "-m", "caiwen", "import", str(folder), "--db", f"{scratch}/prices.db"]
        quiet = (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)
        start = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ, file_actions=[quiet]), 0)
        if status:
            raise SystemExit("The import failed.")
        return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


if __name__ == "__main__":
    print("| Rows | Files | Seconds | Processor seconds | Peak MB |\n|---|---|---|---|---|")
    for case in _CASES:
        print("| {:,} | {:,} | {:.1f} | {:.1f} | {:.0f} |".format(*case, *measure(*case)), flush=True)
