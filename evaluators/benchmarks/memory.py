"""The peak memory of `run`, from an empty cache."""

from collections.abc import Iterator

from caiwen.evaluators.benchmarks.bench import Bench, Figure
from caiwen.evaluators.benchmarks.processes import CAIWEN, cost_of


def measure(bench: Bench) -> Iterator[Figure]:
    files = (bench.question_file, "-o", bench.scratch / "memory.json", "--runs", bench.scratch / "runs")
    cost = cost_of(*CAIWEN, "run", *files, environment=bench.environment(cache="empty-cache"))
    detail = f"4 workers; {cost.seconds:.0f} s, building the index too"
    yield Figure(what="Peak memory of `run`", value=cost.megabytes, unit="MB", detail=detail, at_most=400)
