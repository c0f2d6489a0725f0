"""What a backtest returns, to every front end. Returns, fees and drawdowns are fractions."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Outcome(BaseModel):
    """How one player did."""

    model_config = ConfigDict(serialize_by_alias=True)

    strategy: str
    kind: Literal["strategy", "yardstick", "positions"]
    total_return: float = Field(serialization_alias="return")  # after fees
    max_drawdown: float
    fees: float  # paid in all, over the starting equity
    trades: int
    percentile: float  # the fraction of random players that it beats
    skill_score: float


class Chart(BaseModel):
    """Equity from 1, at a selection of the bars. Nine random players in ten are between `luck_low` and `luck_high`."""

    times: list[str]
    equity: list[float]
    buy_and_hold: list[float]
    luck_low: list[float]
    luck_high: list[float]


class Backtest(Outcome):
    """Its own outcome is that of the player asked for, or of the best strategy."""

    asset: str
    bar: str
    bars: int
    start: str
    end: str
    fee_rate: float
    buy_and_hold: float  # before any fee
    luck_ceiling: float
    best_of: int  # how many strategies it is the best of
    best_of_ceiling: float  # the ceiling for the best of so many
    verdict: str
    results: list[Outcome]  # the strategies, best first, then the yardsticks
    assumptions: list[str]
    warnings: list[str]
    chart: Chart
