"""The luck ceiling of a random walk, in a process that does nothing else."""

from collections.abc import Iterator

from caiwen.evaluators.benchmarks.bench import Bench, Figure
from caiwen.evaluators.benchmarks.processes import cost_of
from caiwen.market.luck import PLAYERS

_BARS = 3_000
_PROGRAM = f"""
import numpy as np
from caiwen.market.luck import luck
luck(100 * np.exp(np.cumsum(np.random.default_rng(0).normal(0, 0.02, {_BARS}))), 0.0006)
"""


def measure(bench: Bench) -> Iterator[Figure]:
    cost, what = cost_of("-c", _PROGRAM), f"{PLAYERS:,} random players over {_BARS:,} bars"
    yield Figure(what=what, value=cost.seconds, unit="s", detail="the whole process", at_most=2)
    yield Figure(what=f"{what}: peak memory", value=cost.megabytes, unit="MB", at_most=300)
