"""The commands of the forward-only contest."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from caiwen.cli.options import AsJson, Dates, Decimals, Header
from caiwen.cli.terminal import note, say, say_json, say_table
from caiwen.errors import InputError
from caiwen.ingest.options import Options

if TYPE_CHECKING:
    from pydantic import BaseModel

    from caiwen.arena.contest import Arena
    from caiwen.arena.models import AssetStandings, Result, Rules

app = typer.Typer(help="Run a forward-only trading contest.", no_args_is_help=True, rich_markup_mode=None)

LedgerFile = Annotated[
    str | None, typer.Option("--arena", metavar="FILE", envvar="CAIWEN_ARENA", help="The season's ledger.")
]
Code = Annotated[str, typer.Argument(metavar="ASSET")]


def _day(help: str) -> Any:
    return typer.Option(metavar="DATE", formats=["%Y-%m-%d"], help=help)


@app.command()
def create(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What the season is called.")],
    assets: Annotated[
        list[str],
        typer.Argument(
            metavar="ASSET...",
            help="A code, then if need be a bar length (1d, 1h), a fee or a market: NVDA 600519:0.1% BTC-USD:1h",
        ),
    ],
    start: Annotated[datetime | None, _day("The first day. Default: today.")] = None,
    end: Annotated[datetime | None, _day("The last day. Default: the 122nd.")] = None,
    ledger: LedgerFile = None,
    as_json: AsJson = False,
) -> None:
    """Start a season, in a new ledger."""
    made = _arena(ledger).create(name, assets, start.date() if start else None, end.date() if end else None)
    if as_json:
        _dump(made)
    else:
        _say_terms(made)


@app.command()
def push(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Price files, or folders of them.")],
    closed: Annotated[
        list[str] | None,
        typer.Option(metavar="[ASSET:]DAY[..DAY]", help="A holiday, half day or suspension. May be repeated."),
    ] = None,
    code: Annotated[str | None, typer.Option("--code", metavar="CODE", help="The asset, if a file lacks it.")] = None,
    header: Header = None,
    date_order: Dates = None,
    decimal: Decimals = None,
    ledger: LedgerFile = None,
    as_json: AsJson = False,
) -> None:
    """Bring every asset's prices up to date. A batch that falls short stores nothing."""
    options = Options(code=code, header=header, date_order=date_order, decimal=decimal)
    pushed = _arena(ledger).push(paths, closed or (), options)
    if as_json:
        _dump(pushed)
        return
    for each in pushed.assets:
        others = {"already stored": each.known, "unfinished": each.unfinished, "outside the season": each.outside}
        left_out = ", ".join(f"{count:,} {why}" for why, count in others.items() if count)
        through = f", through {each.through}" if each.through else ""
        say(f"{each.asset}: {each.added:,} added{through}{f'; {left_out}' if left_out else ''}.")
    for remark in pushed.notes:
        note(f"  * {remark}")


@app.command()
def join(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Your name in the standings.")],
    ledger: LedgerFile = None,
    as_json: AsJson = False,
) -> None:
    """Enter the season, and print your token. It is shown only this once."""
    entry = _arena(ledger).join(name)
    if as_json:
        _dump(entry)
    else:
        say(entry.token)
    note(f"{entry.name} has joined. Keep this token, in CAIWEN_ARENA_TOKEN: it cannot be shown again.")


# Otherwise -0.5 would be taken for an option, and a stray token would be repeated in the complaint.
@app.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
def submit(
    context: typer.Context,
    asset: Code,
    position: Annotated[str, typer.Argument(metavar="POSITION", help="From -1 (short) to 1 (long).")],
    token: Annotated[
        str | None,
        typer.Option(
            "--token",
            metavar="TOKEN",
            envvar="CAIWEN_ARENA_TOKEN",
            help="Prefer the variable: others can see options.",
        ),
    ] = None,
    ledger: LedgerFile = None,
    as_json: AsJson = False,
) -> None:
    """Take a position, stamped by the arena's clock."""
    if context.args:
        context.fail(
            "Give only an asset and a position. The token goes in CAIWEN_ARENA_TOKEN, and the arena sets the time."
        )
    if not token:
        raise InputError("Give the token that `caiwen arena join` printed, in CAIWEN_ARENA_TOKEN.")
    try:
        number = float(position)
    except ValueError:  # not repeated, since it may be a token in the wrong place
        raise InputError("A position is a number from -1 to 1, such as -0.5, and follows the asset.") from None
    receipt = _arena(ledger).submit(token, asset, number)
    if as_json:
        _dump(receipt)
        return
    clipped = f" (clipped from {number:g})" if receipt.clipped else ""
    say(f"{receipt.entrant}: {receipt.asset} {receipt.position:g}{clipped}, stamped {receipt.stamp:%Y-%m-%d %X} UTC.")
    say(f"It takes effect at the close of the first bar from {receipt.earliest_fill} on.")


@app.command()
def rules(ledger: LedgerFile = None, as_json: AsJson = False) -> None:
    """Show the season's dates, assets, fees, deadlines and rules."""
    found = _arena(ledger).rules()
    if as_json:
        _dump(found)
        return
    _say_terms(found)
    say("")
    for rule in found.rules:
        say(f"- {rule}")


@app.command()
def prices(
    asset: Code,
    last: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the latest.")] = None,
    ledger: LedgerFile = None,
    as_json: AsJson = False,
) -> None:
    """Show an asset's closes in the season."""
    history = _arena(ledger).prices(asset, last)
    if as_json:
        _dump(history)
    elif history.prices:
        shown = 3 if any(each.adjustment != 1 for each in history.prices) else 2
        rows = [(each.time, round(each.close, 10), round(each.adjustment, 6))[:shown] for each in history.prices]
        say_table(["time", "close", "adjustment"][:shown], rows)
    else:
        note(f"No prices of {history.asset} have been pushed yet.")


@app.command()
def standings(
    asset: Annotated[str | None, typer.Argument(metavar="[ASSET]", help="Default: each in turn.")] = None,
    ledger: LedgerFile = None,
    as_json: AsJson = False,
) -> None:
    """Rank the entrants, beside the yardsticks and the luck ceiling."""
    found = _arena(ledger).standings(asset)
    if as_json:
        _dump(found)
        return
    say(found.season)
    for each in found.assets:
        _say_standings(each)


def _arena(ledger: str | None) -> "Arena":
    from caiwen.arena.contest import Arena

    return Arena(ledger)


def _dump(model: "BaseModel") -> None:
    say_json(model.model_dump(mode="json"))


def _say_terms(found: "Rules") -> None:
    say(f"{found.season}: {found.start} to {found.end}, {found.status}. Entrants: {found.entrants:,}.\n")
    say_table(
        ["asset", "market", "bar", "fee %", "zone", "deadline"],
        [(each.code, each.market, each.bar, _percent(each.fee), each.zone, each.deadline) for each in found.assets],
    )
    for each in found.assets:
        if each.closed_days:
            say(f"{each.code} was shut on {', '.join(map(str, each.closed_days))}.")


def _say_standings(table: "AssetStandings") -> None:
    span = f"{table.first} to {table.through}" if table.bars else "no prices yet"
    say(f"\n{table.asset}, {table.bar} bars, fee {_percent(table.fee):g}%: {span} ({table.status})", "cyan")
    if table.luck_ceiling is None or table.field_ceiling is None:
        say(f"A return needs two prices. Entrants: {', '.join(each.name for each in table.entrants) or 'none'}.")
        return
    rows: list[tuple[str, Result, str]] = [
        (str(each.rank), each, "" if each.submissions else "idle") for each in table.entrants
    ]
    rows += [("", each, "yardstick") for each in table.yardsticks]
    rows.sort(key=lambda row: -round(row[1].total_return, 12))
    headings = [f"{each:>8}" for each in ("return", "fees", "drawdown", "trades", "position", "skill")]
    say_table(["#", "name", *headings, ""], [(rank, each.name, *_figures(each), remark) for rank, each, remark in rows])
    field = len(table.entrants)
    for_field = f", and {table.field_ceiling:+.2%} for the best of {field:,} entrants" if field > 1 else ""
    say(f"Luck ceiling: {table.luck_ceiling:+.2%}{for_field}.")
    if table.entrants:
        above = [each.name for each in table.entrants if each.total_return > table.field_ceiling + 1e-9]
        ceiling = "the field's ceiling" if field > 1 else "it"
        say(
            f"Above {ceiling}: {', '.join(above)}." if above else f"Nobody is above {ceiling}: luck could explain this."
        )


def _figures(result: "Result") -> list[str]:
    shares = [f"{result.total_return:+8.2%}", f"{result.fees:8.2%}", f"{result.max_drawdown:8.2%}"]
    return [*shares, f"{result.trades:8,}", f"{result.position:8.2f}", f"{result.skill_score:8.2f}"]


def _percent(fraction: float) -> float:
    return round(100 * fraction, 10)
