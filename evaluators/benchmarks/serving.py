"""Holds 50 conversations at once with a real server, and counts errors and answers that belong to another thread.

Each has a company of its own, which only its first question names, and no two closing prices are alike. Five users hold
ten each, under the same ten names, and every other one streams. With CAIWEN_CONVERSATIONS, two servers take turns.
"""

import asyncio
import json
import os
import secrets
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import httpx

from caiwen.evaluators.benchmarks.bench import Bench, Figure
from caiwen.evaluators.benchmarks.lookups import FOLLOW_UPS
from caiwen.evaluators.benchmarks.processes import CAIWEN, cost_of

_CONVERSATIONS, _USERS, _SECONDS = 50, 5, 60
_DAYS = [day for at in range(120) if (day := date(2021, 1, 4) + timedelta(at)).weekday() < 5]
_TOKENS = [secrets.token_hex(16) for _ in range(_USERS)]
_RUN = secrets.token_hex(4)


def _close(company: int, day: int) -> float:
    return round(100 + company + day / 100, 2)


@contextmanager
def _server(db: Path) -> Iterator[str]:
    variables = {"CAIWEN_HOME": str(db.parent), "CAIWEN_CACHE": str(db.parent), "CAIWEN_TOKENS": ",".join(_TOKENS)}
    command = [sys.executable, *CAIWEN, "serve", "--db", str(db), "--model", "none", "--port", "0"]
    with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[1]
        finally:
            server.terminate()


async def _ask(client: httpx.AsyncClient, url: str, asked: dict[str, str], streams: bool) -> Any:
    response = (await client.post(f"{url}/api/ask{'/stream' * streams}", json=asked)).raise_for_status()
    return json.loads(response.text.rpartition("\ndata: ")[2])["answer"] if streams else response.json()


async def _converse(company: int, urls: list[str], until: float, counts: Counter[str], waits: list[float]) -> None:
    thread, asked = f"{_RUN}-{company // _USERS}", list[str]()
    headers = {"Authorization": f"Bearer {_TOKENS[company % _USERS]}"}
    async with httpx.AsyncClient(headers=headers, timeout=120, trust_env=False, verify=False) as client:  # no TLS here
        while (started := time.monotonic()) < until:
            day = (len(asked) * 7 + company) % len(_DAYS)
            wording = FOLLOW_UPS[len(asked) % 3] if asked else f"{600000 + company}在{{day}}的收盘价是多少？"
            asked.append(wording.format(day=_DAYS[day]))
            url, body = urls[len(asked) % len(urls)], {"question": asked[-1], "thread": thread}
            try:
                [[*_, close]] = (await _ask(client, url, body, streams=company % 2 == 1))["steps"][0]["rows"]
                counts["wrong"] += close != _close(company, day)
            except (httpx.HTTPError, LookupError, ValueError):
                counts["errors"] += 1
            waits.append(time.monotonic() - started)
        kept = [each["question"] for each in (await client.get(f"{urls[0]}/api/threads/{thread}")).json()["turns"]]
        counts["transcripts"] += kept != asked[-200:]


async def _load(urls: list[str]) -> list[Figure]:
    counts, waits, started = Counter[str](), list[float](), time.monotonic()
    await asyncio.gather(*(_converse(each, urls, started + _SECONDS, counts, waits) for each in range(_CONVERSATIONS)))
    pace, cuts = len(waits) / (time.monotonic() - started), statistics.quantiles(waits, n=100)
    what = f"{_CONVERSATIONS} conversations with {'two servers' if urls[1:] else 'a server'}"
    waited = f"{len(waits):,} turns; median wait {cuts[49]:.2f} s, 99th percentile {cuts[98]:.2f} s"
    faults = f"{counts['errors']} errors, {counts['wrong']} wrong answers, {counts['transcripts']} wrong transcripts"
    return [
        Figure(what=what, value=pace, unit="turns a second", detail=waited),
        Figure(what=f"{what}: faults", value=counts.total(), unit="", detail=faults, at_most=0),
    ]


def measure(bench: Bench) -> Iterator[Figure]:
    prices, db = bench.scratch / "served.csv", bench.scratch / "served.db"
    lines = [
        f"{600000 + company}.SH,{day}{f',{_close(company, at)}' * 4},1000\n"
        for company in range(_CONVERSATIONS)
        for at, day in enumerate(_DAYS)
    ]
    prices.write_text("code,date,open,high,low,close,volume\n" + "".join(lines))
    cost_of(*CAIWEN, "import", prices, "--db", db, "--volume-unit", "shares")
    with ExitStack() as servers:
        count = 2 if os.environ.get("CAIWEN_CONVERSATIONS") else 1
        yield from asyncio.run(_load([servers.enter_context(_server(db)) for _ in range(count)]))
