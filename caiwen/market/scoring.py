"""What a series of positions earns. Strategies, yardsticks and the arena's entrants are all scored here."""

from dataclasses import dataclass

import numpy as np

from caiwen.errors import InputError
from caiwen.market.bars import Series


@dataclass(frozen=True, eq=False)
class Score:
    """Amounts are fractions of the starting equity."""

    equity: Series  # at each bar's close, from 1
    fees: float
    trades: int  # changes of position

    @property
    def total_return(self) -> float:
        return float(self.equity[-1] - 1)

    @property
    def max_drawdown(self) -> float:
        """The deepest fall from a peak, as a positive fraction of that peak."""
        return float(np.max(1 - self.equity / np.maximum.accumulate(self.equity)))

    @property
    def wiped_out(self) -> bool:
        return bool(self.equity[-1] == 0)


def score(close: Series, positions: Series, fee: float) -> Score:
    """`positions[t]` is taken at `close[t]`, and pays its fee and earns in bar t + 1. So the last one does neither.

    NaN keeps the position before it. Equity that reaches 0 stays there.
    """
    check_fee(fee)
    if len(positions) != len(close):
        raise InputError(f"There are {len(positions)} positions for {len(close)} prices.")
    exposure = held(positions)[:-1]
    change = np.abs(np.diff(exposure, prepend=0.0))
    with np.errstate(over="ignore", invalid="ignore"):
        growth = (1 - fee * change) * np.maximum(1 + exposure * bar_returns(close), 0)
        equity = np.concatenate([[1.0], np.cumprod(growth)])
    check_finite(equity)
    before = equity[:-1]
    return Score(equity, float(np.sum(before * fee * change)), int(np.count_nonzero(change[before > 0])))


def held(positions: Series) -> Series:
    """The position in force at each bar: clipped to -1..1, kept through NaN, and 0 before the first."""
    padded = np.concatenate([[0.0], np.clip(positions, -1, 1)])
    latest = np.maximum.accumulate(np.where(np.isnan(padded), 0, np.arange(len(padded))))
    in_force: Series = padded[latest][1:]
    return in_force


def bar_returns(close: Series) -> Series:
    """One fewer than there are closes."""
    if len(close) == 0 or not np.all(np.isfinite(close) & (close > 0)):
        raise InputError("Returns need prices, all of them above zero.")
    return close[1:] / close[:-1] - 1


def buy_and_hold(close: Series) -> float:
    """The price's own change, before any fee."""
    return float(close[-1] / close[0] - 1)


def check_fee(fee: float) -> None:
    # From a half, turning from long to short would cost everything.
    if not 0 <= fee < 0.5:
        raise InputError(f"A fee is a fraction from 0 to under 0.5, such as 0.001 for 0.1%, and not {fee:g}.")


def check_finite(equity: Series) -> None:
    if not np.all(np.isfinite(equity)):
        raise InputError("These prices move so far that the returns are too large to compute.")
