"""One figure of one share, warm, through the whole graph with its checkpoint."""

from collections.abc import Iterator
from statistics import median, quantiles

from caiwen.evaluators.benchmarks.bench import Bench, Figure, seconds_to_answer


def measure(bench: Bench) -> Iterator[Figure]:
    caiwen = bench.caiwen()
    _, *spent = (1000 * seconds_to_answer(caiwen, each.question, "lookups") for each in bench.lookups)
    detail = f"95th percentile {quantiles(spent, n=20, method='inclusive')[-1]:.0f} ms, of {len(spent)}"
    yield Figure(what="A lookup in a thread, median", value=median(spent), unit="ms", detail=detail, at_most=30)
