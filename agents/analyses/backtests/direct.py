"""A backtest that is asked for by a call or a command, rather than in words."""

import os
from collections.abc import Callable
from pathlib import Path

from caiwen import limits
from caiwen.agents.analyses.backtests.quotes import Asset, has_prices, stored_prices
from caiwen.agents.resources import Resources
from caiwen.errors import InputError
from caiwen.ingest.backtesting.positions import read_positions
from caiwen.ingest.backtesting.prices import read_prices
from caiwen.ingest.options import Options
from caiwen.ingest.prices.timing import bar_option
from caiwen.ingest.sheets import SUFFIXES
from caiwen.language.senses import surest
from caiwen.language.tagger import tag
from caiwen.market.backtest import Plan, backtest
from caiwen.market.prices import Prices
from caiwen.market.result import Backtest
from caiwen.sql.engine import Result


class UnknownAsset(InputError):
    """The text is not one security's name. The message speaks of files, which not every caller has."""


def file_or_name(written: str) -> Path | str:
    """For the command line, where one argument serves for both."""
    is_file = written.lower().endswith(SUFFIXES) or os.path.isfile(written) or os.path.isdir(os.path.dirname(written))
    return Path(written) if is_file else written


def run_backtest(
    asset: Path | str,
    plan: Plan,
    positions: Path | None,
    bar: str | None,
    reading: Options,
    opened: Callable[[], Resources],
) -> Backtest:
    """The database is opened only for a name."""
    bar_option(bar)
    if positions and plan.strategies:
        raise InputError("Give a strategy or a file of positions, not both.")
    prices = read_prices(asset, reading) if isinstance(asset, Path) else _named(asset, plan, bar, opened())
    if bar not in (None, prices.bar):
        raise InputError(f"{asset} has no {bar} bars, only {prices.bar} ones.")
    return backtest(prices, plan, *(read_positions(positions, prices, reading) if positions else ()))


def _named(name: str, plan: Plan, bar: str | None, resources: Resources) -> Prices:
    def run(sql: str) -> Result:
        found = resources.engine.run(resources.guard.check(sql), limits.BACKTEST_BARS)
        if found.truncated:
            raise InputError(f"A backtest reads at most {limits.BACKTEST_BARS:,} bars; give a start or an end.")
        return found

    return stored_prices(_asset(name, resources), plan, bar, resources, run)


def _asset(name: str, resources: Resources) -> Asset:
    readable = name.isprintable() and len(name) <= limits.QUESTION_CHARACTERS
    tags = [each for each in tag(name, resources.index) if not each.has("filler", "stop")] if readable else []
    if name.lower().endswith(SUFFIXES):
        raise UnknownAsset(f"{name[:80]!r} is taken as a security's name; give a price file as a pathlib.Path.")
    if len(tags) != 1 or not tags[0].has("thing"):
        where = "the database" if resources.settings.db else "the demo market (give yours with --db)"
        raise UnknownAsset(f"{name[:80]!r} is neither a file nor the name of one security in {where}.")
    priced = [each for each in surest(tags[0]) if has_prices(each.target, resources)]
    if not priced:
        raise InputError(f"The database has no prices of {name}.")
    if len(priced) > 1:
        raise InputError(f"{name} may be {' or '.join(each.name for each in priced)}; give its full name or its code.")
    return Asset(priced[0].target, priced[0].value, priced[0].name)
