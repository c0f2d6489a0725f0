"""The backtest as a tool. A caller names a security and lists positions; no text of theirs is taken as a path."""

import csv
import re
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Field

from caiwen.agents.analyses.backtests.direct import UnknownAsset
from caiwen.errors import InputError
from caiwen.market.result import Backtest, Chart
from caiwen.serve.mcp.tool import Arguments, Caller, Tool

_TIME = r"^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?(Z|[+-]\d\d:\d\d)?)?$"
_LINES = re.compile(r"\b(?:on )?line(s?) (\d+)(?: and (\d+))?")


class Position(Arguments):
    time: str = Field(pattern=_TIME)
    position: float


class Trial(Arguments):
    asset: str
    strategy: str | None = None
    positions: list[Position] | None = Field(default=None, min_length=1)
    fee: float | None = None
    start: date | None = None
    end: date | None = None
    bar: str | None = None
    short: bool = False
    adjust: bool = False


class Scored(Backtest):
    chart: Chart = Field(exclude=True)


def _backtest(caller: Caller, trial: Trial) -> Scored:
    if trial.positions and trial.strategy is not None:
        raise InputError("Give a strategy or positions, not both.")
    # The positions go through the reader of files, so that they meet the same rules on when each takes effect.
    with TemporaryDirectory() as folder:
        path = Path(folder, "positions.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            rows = ((each.time, f"{each.position:.15f}") for each in trial.positions or ())
            csv.writer(file).writerows([("time", "position"), *rows])
        try:
            options = trial.model_dump(exclude={"positions"})
            result = caller.caiwen.backtest(**options, positions=path if trial.positions else None)
        except UnknownAsset:
            raise InputError(f"{trial.asset[:80]!r} is not the name or code of one security in the database.") from None
        except InputError as error:
            raise InputError(_reworded(str(error), path)) from None
    result.warnings = [_by_item(each) for each in result.warnings]
    return Scored(**vars(result))


def _reworded(message: str, path: Path) -> str:
    """The messages are written for someone who has files."""
    return _by_item(message.replace(str(path), "The list of positions")) if str(path) in message else message


def _by_item(text: str) -> str:
    """The header is line 1."""

    def item(found: re.Match[str]) -> str:
        numbers = " and ".join(str(int(each) - 1) for each in found.groups()[1:] if each)
        return f"{'at ' * found[0].startswith('on')}item{found[1]} {numbers}"

    return _LINES.sub(item, text)


BACKTEST = Tool("backtest", Trial, Scored, _backtest)
