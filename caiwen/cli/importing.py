"""The command that loads users' files."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from caiwen.cli.options import AsJson, Dates, Decimals, Header
from caiwen.cli.terminal import note, say, say_json
from caiwen.errors import InputError
from caiwen.ingest.options import Basis, Market, Options

if TYPE_CHECKING:
    from caiwen.ingest.importer import Imported
    from caiwen.ingest.outcome import Outcome


def _option(help: str, metavar: str | None = None) -> Any:
    return typer.Option(metavar=metavar, help=help)


def import_files(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files, or folders of them.")],
    db: Annotated[str, typer.Option(metavar="FILE", envvar="CAIWEN_DB", help="The SQLite file to make or add to.")],
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="The security, if a file lacks it.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="What that security is called.")] = None,
    market: Annotated[Market | None, _option("The market of codes that could be from several.")] = None,
    year: Annotated[
        int | None, typer.Option("--year", metavar="YEAR", min=1900, max=2999, help="A report's year.")
    ] = None,
    volume_unit: Annotated[str | None, _option("shares, lots, 万股 and the like.", "UNIT")] = None,
    amount_unit: Annotated[str | None, _option("yuan, 千元, 万元, 亿元 and the like.", "UNIT")] = None,
    bar: Annotated[str | None, _option("How long a bar is: 5m, 1h, 1d, 1w, 1mo.", "LENGTH")] = None,
    prices: Annotated[Basis | None, _option("Whether prices allow for dividends and splits.")] = None,
    header: Header = None,
    date_order: Dates = None,
    decimal: Decimals = None,
    as_is: Annotated[bool, typer.Option("--as-is", help="Keep every sheet as a table of its own.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace what disagrees with a file.")] = False,
    keep_going: Annotated[bool, typer.Option("--keep-going", help="Import the rest if a file is refused.")] = False,
    as_json: AsJson = False,
) -> None:
    """Load prices, stock lists, statements, other tables and reports into a database."""
    from caiwen.ingest.importer import import_paths

    if not db or "://" in db:  # not repeated, since a URL may hold a password
        raise InputError("Files are imported into a SQLite file; give its path with --db.")
    options = Options(
        code=code,
        name=name,
        market=market,
        year=year,
        volume_unit=volume_unit,
        amount_unit=amount_unit,
        bar=bar,
        prices=prices,
        header=header,
        date_order=date_order,
        decimal=decimal,
        as_is=as_is,
        replace=replace,
        keep_going=keep_going,
    )
    imported = import_paths(paths, Path(db).expanduser(), options, _tell_refusal if as_json else _tell)
    if as_json:
        files = [asdict(each) | {"path": str(each.path)} for each in imported.outcomes]
        say_json({"written": imported.written, "files": files})
    _conclude(imported, db, quietly=as_json)


def _tell(outcome: "Outcome") -> None:
    if outcome.status == "refused":
        _tell_refusal(outcome)
        return
    verb = {"imported": "", "unchanged": "nothing new in ", "skipped": "skipped: "}[outcome.status]
    say(f"{outcome.path}: {verb}{outcome.summary}.", "yellow" if outcome.status == "skipped" else None)
    for each in outcome.notes if outcome.status == "imported" else ():
        say(f"  {each}", "bright_black")


def _tell_refusal(outcome: "Outcome") -> None:
    if outcome.status == "refused":
        note(f"{outcome.path}: refused: {outcome.summary}{'' if outcome.summary.endswith('?') else '.'}", "red")


def _conclude(imported: "Imported", db: str, quietly: bool) -> None:
    counts = Counter(each.status for each in imported.outcomes)
    tally = ", ".join(f"{count:,} {status}" for status, count in counts.items())
    if imported.written and not quietly:
        say(f"Wrote {db}. Files: {tally}.")
    if counts["refused"] and not imported.written:
        others = " To import the other files, add --keep-going." if counts["imported"] else ""
        raise InputError(f"Nothing was imported.{others}")
    if counts.total() == counts["skipped"]:
        raise InputError("Nothing was imported, since no file is of a kind that can be read.")
    if counts["refused"]:
        raise typer.Exit(1)
    if not imported.written and not quietly:
        say(f"{db} already holds all of this.")
