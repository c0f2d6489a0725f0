"""A MACD screen of 500 shares with 1,000 days each, through the whole graph."""

from collections.abc import Iterator

from caiwen.evaluators.benchmarks.bench import Bench, Figure, seconds_to_answer
from caiwen.evaluators.benchmarks.importing import write_prices
from caiwen.evaluators.benchmarks.processes import CAIWEN, cost_of

_ROWS = 500_000
_SCREEN = "Which stocks are about to have a MACD golden cross?"


def measure(bench: Bench) -> Iterator[Figure]:
    db = bench.scratch / "screened.db"
    cost_of(*CAIWEN, "import", write_prices(bench.scratch, _ROWS), "--db", db)
    caiwen = bench.caiwen(db=str(db), dictionary=None, pack=None, today=None)
    seconds_to_answer(caiwen, "What was the closing price of 600000?")  # builds the index
    first, again = (seconds_to_answer(caiwen, _SCREEN) for _ in range(2))
    detail = f"{again:.2f} s once the lines are in memory"
    yield Figure(what="A MACD screen of 500 shares", value=first, unit="s", detail=detail, at_most=2)
