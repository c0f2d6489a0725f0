"""The --chart option."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.terminal import note
from caiwen.errors import InputError

if TYPE_CHECKING:
    from caiwen.answer import Chart


def _checked(path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".png", ".svg"):
        raise typer.BadParameter("give a name that ends in .png or .svg")
    return path


ChartFile = Annotated[
    Path | None, typer.Option("--chart", metavar="FILE", help="Save a chart, as .png or .svg.", callback=_checked)
]


def save_chart(chart: "Chart | None", path: Path) -> None:
    """It comes after the answer is printed, so that a failure here loses nothing."""
    from caiwen.graph.files import write_atomically
    from caiwen.serve.charts import render

    if chart is None:
        raise InputError(f"{path} was not written: this answer has no series, ranking or prices to chart.")
    picture = render(chart, "svg" if path.suffix.lower() == ".svg" else "png")
    try:
        write_atomically(path.expanduser(), picture)
    except OSError as error:
        raise InputError(f"The chart {path} cannot be written: {error.strerror}.") from None
    note(f"Saved the chart to {path}.")
