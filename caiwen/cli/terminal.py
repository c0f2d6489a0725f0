"""All that the command line prints. Questions and cells are data: never markup, never terminal codes."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import typer

if TYPE_CHECKING:
    from caiwen.answer import Answer, Cell, Step

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_UNBOUNDED = 100_000  # columns, where the output is not a terminal


def say(text: str, colour: str | None = None) -> None:
    """A result, on stdout."""
    typer.secho(_inert(text), fg=colour)


def note(text: str, colour: str = "bright_black") -> None:
    """Anything else, on stderr."""
    typer.secho(_inert(text), fg=colour, err=True)


@contextmanager
def waiting() -> Iterator[None]:
    """A spinner, which leaves nothing behind and shows only on a terminal."""
    from rich.console import Console

    console = Console(stderr=True)
    if not sys.stderr.isatty() or console.is_dumb_terminal:
        yield
        return
    with console.status("[bright_black]Ctrl-C stops", spinner_style="cyan"):
        yield


def say_json(value: Any) -> None:
    typer.echo(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False)))


def say_answer(answer: "Answer", *, steps: bool = False, tables: bool = False) -> None:
    from caiwen.cli.tabulating import parts_of

    for part in parts_of(answer) if tables else [answer.answer]:
        if isinstance(part, str):
            say(part, None if answer.status == "answered" else "yellow")
        else:
            say_table([each.heading for each in part.columns], part.rows, [each.numeric for each in part.columns])
    for assumption in answer.assumptions:
        note(f"  * {assumption}")
    if answer.usage.calls:
        note(f"  * model calls: {answer.usage.calls}, tokens: {answer.usage.total_tokens:,}")
    if steps:
        say_steps(answer.steps)


def say_steps(steps: "list[Step]") -> None:
    for step in steps:
        say(f"\n{step.sql}\n", "cyan")
        say_rows(step)


def say_rows(step: "Step") -> None:
    say_table(step.columns, step.rows)
    if step.truncated:
        note(f"Only the first {len(step.rows):,} rows are shown.")


def say_table(columns: Sequence[str], rows: "Sequence[Sequence[Cell]]", figures: Sequence[bool] = ()) -> None:
    """`figures` tells which columns are numbers, where those are already written out."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for at, name in enumerate(columns):
        numeric = figures[at] if figures else not any(isinstance(row[at], str) for row in rows)
        table.add_column(Text(_inert(name)), justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text("NULL", "dim") if cell is None else Text(_inert(_plain(cell))) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else _UNBOUNDED)
    if console.width < 8 * len(columns):  # rich would squeeze some columns to nothing
        console.width = _UNBOUNDED
    console.print(table)


def _plain(cell: str | float) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _inert(text: str) -> str:
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))
