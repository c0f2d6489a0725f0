"""What the arena returns. Returns, fees and ceilings are fractions; stamps are in UTC."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from caiwen.arena.markets import Bar, Timetable
from caiwen.market.fees import Market


class Asset(BaseModel):
    code: str
    market: Market
    bar: Bar
    fee: float

    @property
    def timetable(self) -> Timetable:
        return Timetable(self.market, self.bar)


class Season(BaseModel):
    """Both days are included, and each asset counts them in its own market's time zone."""

    name: str
    start: date
    end: date
    created: datetime
    assets: list[Asset]

    def opens(self, asset: Asset) -> datetime:
        """A bar counts only if an entrant could have met its deadline, so that yardsticks get no head start."""
        return max(self.created, asset.timetable.on(self.start))

    def closes(self, asset: Asset) -> datetime:
        return asset.timetable.last_deadline(self.end)


class AssetRules(Asset):
    zone: str
    deadline: str
    closes: datetime
    closed_days: list[date]


class Rules(BaseModel):
    season: str
    start: date
    end: date
    status: Literal["upcoming", "open", "closed"]
    now: datetime
    entrants: int
    assets: list[AssetRules]
    rules: list[str]


class Entry(BaseModel):
    name: str
    token: str = Field(repr=False)


class Receipt(BaseModel):
    entrant: str
    asset: str
    position: float
    clipped: bool
    stamp: datetime
    earliest_fill: str  # it takes effect at the close of the first bar with this time or a later one


class PushedAsset(BaseModel):
    asset: str
    added: int
    known: int
    unfinished: int
    outside: int  # of the season
    through: str | None


class Pushed(BaseModel):
    assets: list[PushedAsset]
    notes: list[str]


class Price(BaseModel):
    time: str
    close: float
    adjustment: float  # what a dividend or split multiplied the close before by; mostly 1


class History(BaseModel):
    asset: str
    bar: Bar
    prices: list[Price]


class Result(BaseModel):
    # `return` is a keyword.
    model_config = ConfigDict(serialize_by_alias=True)

    name: str
    total_return: float = Field(serialization_alias="return")
    fees: float
    max_drawdown: float
    trades: int
    position: float  # in the last bar; one that is waiting for its price is not shown
    skill_score: float


class Standing(Result):
    rank: int
    submissions: int


class AssetStandings(BaseModel):
    """Until there are two prices nothing has been earned, and there is no ceiling."""

    asset: str
    bar: Bar
    fee: float
    bars: int
    first: str | None
    through: str | None
    status: Literal["running", "awaiting prices", "final"]
    buy_and_hold: float | None
    luck_ceiling: float | None
    field_ceiling: float | None  # for the best of as many players as there are entrants
    entrants: list[Standing]
    yardsticks: list[Result]


class Standings(BaseModel):
    season: str
    now: datetime
    assets: list[AssetStandings]
