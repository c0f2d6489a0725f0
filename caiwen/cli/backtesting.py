"""`caiwen backtest`."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from caiwen.cli.charting import ChartFile, save_chart
from caiwen.cli.options import AsJson, Dates, Decimals, Header
from caiwen.cli.terminal import note, say, say_json
from caiwen.ingest.options import Options

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen
    from caiwen.market.result import Backtest, Outcome

_DATES = ["%Y-%m-%d", "%Y%m%d", "%Y/%m/%d"]


def _option(name: str, metavar: str | None, text: str, **more: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=text, **more)


def _rate(written: str) -> float:
    try:
        return float(written[:-1]) / 100 if written.endswith("%") else float(written)
    except ValueError:
        raise typer.BadParameter("give a fraction such as 0.001, or 0.1%") from None


def backtest(
    caiwen: "Caiwen",
    prices: Annotated[str, typer.Argument(metavar="PRICES_FILE_OR_NAME", help="A price file, or a security in --db.")],
    strategy: Annotated[str | None, _option("--strategy", "NAME", "macd, donchian, hold… Default: all 13.")] = None,
    positions: Annotated[Path | None, _option("--positions", "FILE", "Your own, as time,position.")] = None,
    fee: Annotated[
        float | None, _option("--fee", "RATE", "Of each trade. Default: the market's.", parser=_rate)
    ] = None,
    start: Annotated[datetime | None, _option("--start", "DATE", "The first day.", formats=_DATES)] = None,
    end: Annotated[datetime | None, _option("--end", "DATE", "The last day.", formats=_DATES)] = None,
    bar: Annotated[str | None, _option("--bar", "LENGTH", "1h, 1d, 1w… Default: hourly if stored, else daily.")] = None,
    short: Annotated[bool, _option("--short", None, "A strategy goes short where it would be flat.")] = False,
    adjust: Annotated[
        bool, _option("--adjust", None, "Put back the dividends and splits that the data shows.")
    ] = False,
    code: Annotated[str | None, _option("--code", "CODE", "The security, if a file has several or names none.")] = None,
    header: Header = None,
    date_order: Dates = None,
    decimal: Decimals = None,
    chart: ChartFile = None,
    as_json: AsJson = False,
) -> None:
    """Score a strategy or your own positions, and say how much of the result luck could explain."""
    from caiwen.agents.analyses.backtests.direct import file_or_name

    if strategy is not None and positions is not None:
        raise typer.BadParameter("give --strategy or --positions, not both")
    result = caiwen.backtest(
        file_or_name(prices),
        strategy,
        positions=positions,
        fee=fee,
        start=start and start.date(),
        end=end and end.date(),
        bar=bar,
        short=short,
        adjust=adjust,
        reading=Options(code=code, header=header, date_order=date_order, decimal=decimal),
    )
    if as_json:
        say_json(result.model_dump(exclude={"chart"}))
    else:
        _show(result)
        for assumption in result.assumptions:
            note(f"  * {assumption}")
    for warning in result.warnings:
        note(f"Warning: {warning}.", "yellow")
    if chart:
        from caiwen.agents.formatter.curves import curve

        save_chart(curve(result, "en"), chart)


def _show(result: "Backtest") -> None:
    bars = f"{result.bars:,} bars of {result.bar}"
    say(f"{result.asset}, {result.start} to {result.end}: {bars}, fee {100 * result.fee_rate:g}%\n")
    header = ["", "Return", "Max drawdown", "Fees", "Trades", "Percentile", "Skill score"]
    rows = [header, *map(_row, result.results)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]))
    say(f"\nBuy-and-hold, before fees: {result.buy_and_hold:.2%}. Luck ceiling: {result.luck_ceiling:.2%}.")
    say(f"{'Best: ' * (result.best_of > 1)}{result.strategy}, {result.total_return:.2%}. {result.verdict}")


def _row(outcome: "Outcome") -> list[str]:
    return [
        outcome.strategy + " (yardstick)" * (outcome.kind == "yardstick"),
        *(f"{each:.2%}" for each in (outcome.total_return, outcome.max_drawdown, outcome.fees)),
        f"{outcome.trades:,}",
        f"{100 * outcome.percentile:.2f}",
        f"{outcome.skill_score:.2f}",
    ]
