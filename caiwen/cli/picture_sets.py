"""Commands that make and grade sets of questions about pictures."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.options import with_settings
from caiwen.cli.terminal import say

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen

app = typer.Typer(help="Make a set of questions about pictures, or grade the answers to one.", no_args_is_help=True)


class Languages(StrEnum):
    zh = "zh"
    en = "en"
    both = "both"


@app.command()
@with_settings
def generate(
    caiwen: "Caiwen",
    folder: Annotated[Path, typer.Argument(help="A new folder, for the pictures and questions.tsv.")],
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Pictures, with one question each.")] = 120,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same set.")] = 1,
    theme: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="May be repeated. Default: day and night.")
    ] = None,
    language: Annotated[Languages, typer.Option(help="Of pictures and questions.")] = Languages.both,
) -> None:
    """Draw pictures from the database, with questions and answers in MME-Finance's form."""
    from caiwen.agents.resources import open_engine
    from caiwen.evaluators.pictures.generating import generator
    from caiwen.evaluators.pictures.generating.market import Market
    from caiwen.evaluators.pictures.generating.theme import LANGUAGES

    market = Market(open_engine(caiwen.settings))
    languages = [each for each in LANGUAGES if language in (each, Languages.both)]
    generator.generate(market, folder, count=count, seed=seed, themes=theme or ["day", "night"], languages=languages)
    say(f"Wrote {count} pictures and {folder / generator.TABLE}.")
