"""A run of 16 workers with every turn sent to a slow model, against a run that did nothing but wait for it."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator

from caiwen.evaluators.benchmarks.bench import Bench, Figure, records_of
from caiwen.evaluators.benchmarks.oracle import oracle

_WORKERS = 16
_LATENCY = 1.0


def measure(bench: Bench) -> Iterator[Figure]:
    if not bench.gold:
        return
    with oracle(bench, _LATENCY) as model:
        caiwen = bench.caiwen(no_rules=True, **model)
        caiwen.ask(bench.source.turns[0].question)  # opens the database and loads the SDK
        run = caiwen.run(
            bench.question_file, bench.scratch / "workers.json", workers=_WORKERS, runs=bench.scratch / "runs"
        )
    calls = Counter[int]()
    for record in records_of(run):
        calls[record.conversation] += record.answer.usage.calls
    ideal = _LATENCY * rounds((calls[number] for number in sorted(calls)), _WORKERS)
    yield Figure(
        what=f"{_WORKERS} workers on a model that takes {_LATENCY:g} s, over the ideal time",
        value=100 * (run.seconds / ideal - 1),
        unit="%",
        detail=f"{run.seconds:.1f} s against {ideal:.0f} s, for {run.usage.calls} calls",
        at_most=20,
    )


def rounds(calls: Iterable[int], workers: int) -> int:
    """A conversation's calls follow one another, and each conversation goes to the first worker that is free."""
    busy = [0] * workers
    for count in calls:
        heapq.heapreplace(busy, busy[0] + count)
    return max(busy)
