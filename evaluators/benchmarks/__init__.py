"""Speed, memory and tokens, measured outside the tests by `caiwen bench`.

Each part is a module whose `measure(bench)` yields figures.
"""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from caiwen.errors import InputError

if TYPE_CHECKING:
    from caiwen.evaluators.benchmarks.bench import Bench, Figure

USUAL_PARTS = ("turns", "lookup", "start", "memory", "scale", "conversation", "workers", "tokens")
OTHER_PARTS = ("importing", "screening", "luck", "serving")  # these invent their own data


def figures(bench: "Bench", parts: Sequence[str]) -> "Iterator[Figure]":
    known = (*USUAL_PARTS, *OTHER_PARTS)
    if strangers := [each for each in parts if each not in known]:
        raise InputError(f"There is no benchmark called {strangers[0]}; choose among {', '.join(known)}.")
    if "scale" in parts and not bench.larger:
        raise InputError("The scale benchmark compares two databases; name the second with --larger.")
    for part in parts or [each for each in USUAL_PARTS if each != "scale" or bench.larger]:
        yield from import_module(f"{__name__}.{part}").measure(bench)
