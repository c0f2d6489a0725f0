"""Commands that teach caiwen."""

from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.options import AsJson, Thread
from caiwen.cli.terminal import note, say, say_json, say_rows

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen
    from caiwen.memory.corrections import Correction


def confirm(caiwen: "Caiwen", thread: Thread = None) -> None:
    """Save the last answer as right."""
    say_saved(caiwen.confirm(thread))


def correct(
    caiwen: "Caiwen",
    sql: Annotated[list[str], typer.Argument(help="The query, or queries, whose rows are the answer.")],
    question: Annotated[str | None, typer.Option(metavar="TEXT", help="Default: the last one asked.")] = None,
    thread: Thread = None,
) -> None:
    """Save the SQL that answers a question, and others like it."""
    say_saved(caiwen.correct(sql, question, thread))
    for statement in sql:
        say_rows(caiwen.sql(statement))


def corrections(
    caiwen: "Caiwen",
    forget: Annotated[int | None, typer.Option(metavar="NUMBER", help="Remove this one.")] = None,
    as_json: AsJson = False,
) -> None:
    """List what has been confirmed and corrected, or remove one."""
    if forget is not None:
        caiwen.forget(forget)
        say(f"Removed correction {forget}.")
        return
    saved = caiwen.corrections()
    if as_json:
        say_json([each.model_dump(mode="json") for each in saved])
        return
    for each in saved:
        say(f"{each.id}. {each.question} ({each.kind} on {each.saved.astimezone():%Y-%m-%d})")
        for statement in each.sql:
            say(f"   {statement}", "cyan")
    if not saved:
        note("Nothing has been confirmed or corrected for this database.")


def say_saved(saved: "Correction") -> None:
    say(f"Saved as correction {saved.id}: {saved.question}")
