"""The command line. Commands import what they need when they run, so that `--help` stays quick."""

import io
import os
import sys
from typing import NoReturn

import typer

from caiwen.cli import (
    arena,
    asking,
    backtesting,
    benchmarking,
    cataloguing,
    chat,
    files,
    importing,
    learning,
    mcp,
    picture_sets,
    serving,
)
from caiwen.cli.options import with_settings
from caiwen.cli.terminal import note
from caiwen.errors import CaiwenError

app = typer.Typer(
    help="财问: ask a financial database questions in Chinese or English, and get answers that you can check.",
    epilog="Start with: caiwen demo",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they would print variables, and so perhaps a key
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
app.command()(asking.demo)
app.command()(with_settings(asking.ask))
app.command()(with_settings(chat.chat))
app.command()(with_settings(files.run))
app.command()(with_settings(asking.sql))
app.command()(with_settings(files.link))
app.command()(with_settings(cataloguing.catalog))
app.command()(files.score)
app.command()(with_settings(backtesting.backtest))
app.command("import")(importing.import_files)
app.command()(with_settings(learning.confirm))
app.command()(with_settings(learning.correct))
app.command()(with_settings(learning.corrections))
app.command()(with_settings(serving.serve))
app.command()(with_settings(mcp.mcp))
app.command()(with_settings(benchmarking.bench))
app.add_typer(arena.app, name="arena")
app.add_typer(picture_sets.app, name="pictures")


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe gets UTF-8 whatever the locale, as JSON must. A terminal shows what it can.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(
                encoding=encoding, errors="surrogateescape" if stream is sys.stdin else "backslashreplace"
            )
    try:
        app(prog_name="caiwen")
    except CaiwenError as error:
        _fail(str(error))
    except MemoryError:
        _fail("There is not enough memory for this command.")
    except OSError as error:
        _drop_unwritable_output()
        _fail(f"{error.filename or 'A file or the output'} cannot be read or written: {error.strerror or error}.")


def _drop_unwritable_output() -> None:
    """Otherwise Python would try it again on the way out, and print a second error."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> NoReturn:
    note(message, "red")
    sys.exit(1)
