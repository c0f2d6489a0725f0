"""Commands from a cold process: the first use of a database, a later one, and `--help`."""

from collections.abc import Iterator
from statistics import median

from caiwen.evaluators.benchmarks.bench import Bench, Figure
from caiwen.evaluators.benchmarks.processes import CAIWEN, cost_of

_REPEATS = 7


def measure(bench: Bench) -> Iterator[Figure]:
    environment = bench.environment(cache="first-cache")
    ask = (*CAIWEN, "ask", bench.lookups[0].question)
    first = cost_of(*ask, environment=environment)
    detail = f"the whole `ask`; {first.megabytes:.0f} MB"
    yield Figure(what="First use, building the index", value=first.seconds, unit="s", detail=detail, at_most=10)

    commands = (ask, ("-c", "import langgraph.graph, sqlglot"), (*CAIWEN, "--help"))
    rounds = [[cost_of(*each, environment=environment).seconds for each in commands] for _ in range(_REPEATS)]
    asking, importing, helping = map(median, zip(*rounds, strict=True))
    yield Figure(
        what="A cold `ask`, beyond importing langgraph and sqlglot",
        value=asking - importing,
        unit="s",
        detail=f"{asking:.2f} s against {importing:.2f} s",
        at_most=0.5,
    )
    yield Figure(what="`--help`", value=helping, unit="s", at_most=0.3)
