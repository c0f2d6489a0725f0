"""Commands that work through question files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.notices import resumable
from caiwen.cli.options import AsJson
from caiwen.cli.terminal import note, say, say_json

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen

Questions = Annotated[Path, typer.Argument(help="The competition's form, a flat list or JSON Lines.")]


def run(
    caiwen: "Caiwen",
    questions: Questions,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The same file, with answers.")],
    workers: Annotated[
        int, typer.Option(min=1, metavar="N", envvar="CAIWEN_WORKERS", help="Conversations at once.")
    ] = 4,
    runs: Annotated[
        Path, typer.Option(metavar="FOLDER", envvar="CAIWEN_RUNS", help="Where the run's trace and log go.")
    ] = Path("runs"),
) -> None:
    """Answer a question file. After any stop, the same command resumes."""
    with resumable():
        summary = caiwen.run(questions, output, workers=workers, runs=runs, progress=True)
    turns, usage = sum(summary.counts.values()), summary.usage
    say(f"Wrote {output}: {summary.counts['answered']} of {turns} answered, {summary.counts['declined']} declined.")
    if summary.resumed:
        note(f"Turns taken from the stopped run: {summary.resumed}.")
    if summary.failed:
        note(f"Turns that failed with an error: {summary.failed}. See {summary.folder / 'run.log'}.", "yellow")
    if summary.counts["declined"] and not caiwen.settings.has_model:
        note("No model was used. With ZHIPUAI_API_KEY set, GLM takes the turns that the rules cannot read.")
    if not caiwen.settings.db:
        note("The answers are from the demo market, which is invented. Use --db for your own database.")
    note(f"{summary.seconds:.1f} s, {usage.total_tokens:,} tokens. Each turn's SQL and trace: {summary.folder}")
    if summary.failed == turns:
        raise typer.Exit(1)


def link(caiwen: "Caiwen", questions: Questions) -> None:
    """Print the columns that the SQL writer would get for each turn."""
    from caiwen.evaluators.linking import link_file

    for line in link_file(questions, caiwen.settings):
        say_json(line)


def score(
    result: Annotated[Path, typer.Argument(help="The output of `caiwen run`.")],
    reference: Annotated[Path, typer.Argument(help='The same ids, each with "keywords" and perhaps a "level".')],
    as_json: AsJson = False,
) -> None:
    """Score a result by the share of keywords that it hits."""
    from caiwen.evaluators.score import score_files

    marks = score_files(result, reference)
    if as_json:
        say_json(marks.model_dump())
        return
    say(f"Score: {marks.score:.2f} (conversations: {marks.conversations}, turns: {marks.turns})")
    for level, value in marks.levels.items():
        say(f"  {level:<11}{value:6.2f}")
    if marks.missing:
        note(f"Turns with no answer in {result}: {marks.missing}.", "yellow")
