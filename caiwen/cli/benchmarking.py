"""The command that measures speed, memory and tokens."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.options import AsJson
from caiwen.cli.terminal import note, say_json, say_table
from caiwen.evaluators.benchmarks import OTHER_PARTS, USUAL_PARTS, figures

if TYPE_CHECKING:
    from caiwen.evaluators.benchmarks.bench import Figure
    from caiwen.graph.assistant import Caiwen

_PARTS = f"By default: {', '.join(USUAL_PARTS)}; scale only with --larger. Also: {', '.join(OTHER_PARTS)}."


def bench(
    caiwen: "Caiwen",
    parts: Annotated[list[str] | None, typer.Argument(metavar="[PART]...", help=_PARTS)] = None,
    questions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A question file. Default: lookups made from the database.")
    ] = None,
    gold: Annotated[Path | None, typer.Option(metavar="PATH", help="Its reference SQL: a file or a folder.")] = None,
    larger: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A larger database with the same shares, to compare with.")
    ] = None,
    turns: Annotated[
        int, typer.Option(min=30, max=10_000, metavar="N", help="Lookups, and turns of the long conversation.")
    ] = 200,
    as_json: AsJson = False,
) -> None:
    """Measure speed, memory and tokens against their targets. No real model is called."""
    from caiwen.evaluators.benchmarks.bench import Bench

    measured = []
    with TemporaryDirectory() as scratch:
        for figure in figures(Bench(caiwen.settings, Path(scratch), questions, gold, larger, turns), parts or []):
            note(f"{figure.what}: {_amount(figure.value, figure.unit)}")
            measured.append(figure)
    if questions and not gold:
        note("Without --gold, the gold's time, the workers and the tokens are not measured.", "yellow")
    if as_json:
        say_json([each.model_dump() for each in measured])
    else:
        say_table(["What", "Measured", "Target", "Met", "From"], [_row(each) for each in measured])


def _row(figure: "Figure") -> list[str]:
    bounds = {"at most": figure.at_most, "at least": figure.at_least}
    target = "".join(f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None)
    met = {True: "yes", False: "NO", None: ""}[figure.met]
    return [figure.what, _amount(figure.value, figure.unit), target, met, figure.detail]


def _amount(value: float, unit: str) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}".strip()
