"""Commands that make and grade sets of questions about pictures."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.notices import resumable
from caiwen.cli.options import AsJson, with_settings
from caiwen.cli.terminal import note, say, say_json, say_table

if TYPE_CHECKING:
    from caiwen.evaluators.pictures.report import Report, Tally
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


@app.command()
@with_settings
def evaluate(
    caiwen: "Caiwen",
    table: Annotated[Path, typer.Argument(help="Questions in MME-Finance's TSV form.")],
    images: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Where image_path starts. Default: beside the table.")
    ] = None,
    judge: Annotated[
        str | None, typer.Option(metavar="MODEL", help="A vision model that grades. Default: exact grading only.")
    ] = None,
    grades: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Columns index and grade, to compare the judge with.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, metavar="N", envvar="CAIWEN_WORKERS", help="Rows at once.")] = 4,
    runs: Annotated[
        Path, typer.Option(metavar="FOLDER", envvar="CAIWEN_RUNS", help="Where the results and log go.")
    ] = Path("runs"),
    as_json: AsJson = False,
) -> None:
    """Answer a set's questions and grade the answers. After any stop, the same command resumes."""
    from caiwen.evaluators.pictures import evaluation

    with resumable():
        report = evaluation.evaluate(
            caiwen, table, images=images, judge=judge, grades=grades, workers=workers, runs=runs, progress=True
        )
    if as_json:
        say_json(report.model_dump(mode="json"))
    else:
        _show(report)
    _remark(report)
    if len(report.failed) == report.overall.questions or (judge and not report.overall.graded):
        raise typer.Exit(1)


def _show(report: "Report") -> None:
    parts = {"Overall": report.overall, **report.captures}
    kinds = {"Group": report.groups, "Task": report.tasks, "Type": report.types, "Style": report.styles}
    parts |= {f"{kind}: {name}": tally for kind, tallies in kinds.items() for name, tally in tallies.items()}
    columns = ["", "Questions", *(["Graded", "Score"] if report.judge else []), "Right", "Wrong", "Declined"]
    rows = [[name, *_cells(tally, judged=bool(report.judge))] for name, tally in parts.items()]
    say_table(columns, rows, [bool(each) for each in columns])
    if found := report.agreement:
        spearman, error = (
            "undefined" if x is None else f"{x:.3f}" for x in (found.spearman, found.mean_absolute_error)
        )
        say(f"Against {found.pairs} reference grades: Spearman {spearman}, mean absolute error {error}.")


def _cells(tally: "Tally", *, judged: bool) -> list[str]:
    counts = tally.right, tally.wrong, tally.declined
    score = [str(tally.graded), "-" if tally.score is None else f"{tally.score:.2f}"] if judged else []
    shares = [f"{count} ({count / sum(counts):.1%})" if any(counts) else "-" for count in counts]
    return [str(tally.questions), *score, *shares]


def _remark(report: "Report") -> None:
    for what, rows in (("Pictures left out", report.missing), ("Rows that failed with an error", report.failed)):
        if rows:
            index, cause = next(iter(rows.items()))
            note(f"{what}: {len(rows)}. The first is at index {index}: {cause}", "yellow")
    if report.ungraded:
        remedy = "The same command asks the judge again." if report.judge else "Their references need --judge."
        note(f"Ungraded, and in no score: {len(report.ungraded)}. {remedy}", "yellow")
    if report.resumed:
        note(f"Answers taken from the stopped run: {report.resumed}.")
    note(f"{report.tokens:,} tokens. Each answer and grade: {report.folder / 'results.jsonl'}")
