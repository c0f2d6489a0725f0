"""One asset's bars with their times, and what is known of where they came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time
from functools import cached_property
from typing import Any

import numpy as np
from dateutil.tz import gettz

from caiwen.catalog.words import Label
from caiwen.market.bars import Bars, Series
from caiwen.market.fees import Market
from caiwen.market.luck import Days

COLUMNS = ("close", "open", "high", "low", "volume", "previous", "adjusted")
CLOSING: dict[Market, tuple[str, time]] = {
    "cn": ("Asia/Shanghai", time(15)),
    "hk": ("Asia/Hong_Kong", time(16)),
    "us": ("America/New_York", time(16)),
    "crypto": ("UTC", time.max),
}
_BAR_NAMES = {"1h": ("小时线", "hourly"), "1d": ("日线", "daily"), "1w": ("周线", "weekly"), "1mo": ("月线", "monthly")}
_GAP = 0.001  # a smaller difference between two spellings of one close is rounding
_HALF_A_CENT = 0.0051
_REVERSE_SPLIT = 1.45


@dataclass(frozen=True, eq=False)
class Prices:
    name: str
    market: Market
    bar: str  # its length: 5m, 1h, 1d, 1w
    times: list[datetime]  # with no zone; midnight, for a day or longer
    bars: Bars
    carried: Series  # the close before each bar, restated for any dividend or split; NaN where the source does not say
    basis: str | None = None  # adjusted or unadjusted, if that is known
    in_utc: bool = False  # otherwise on the source's own clock
    stamps: dict[datetime, datetime] = field(default_factory=dict)  # as a file writes them -> as in `times`
    locks: dict[str, int] | None = None  # by day: 1 at a limit-up close, -1 at a limit-down; None if no rules tell
    notes: Sequence[str] = ()  # on what its reader left out

    @classmethod
    def of(cls, rows: Sequence[Sequence[Any]], **facts: Any) -> "Prices":
        """From rows of a time and then COLUMNS, the oldest first."""
        close, open, high, low, volume, previous, adjusted = np.array([row[1:] for row in rows], float).T
        adjusted = np.where(adjusted > 0, adjusted, np.nan)
        implied = np.concatenate([[np.nan], close[1:] * adjusted[:-1] / adjusted[1:]])
        times = [datetime.fromisoformat(str(row[0])[: 19 if is_intraday(facts["bar"]) else 10]) for row in rows]
        carried = np.where(np.isnan(implied) & (previous > 0), previous, implied)
        return cls(times=times, bars=Bars(close, open, high, low, volume), carried=carried, **facts)

    @property
    def intraday(self) -> bool:
        return is_intraday(self.bar)

    @cached_property
    def days(self) -> Days:
        """By the exchange's own calendar."""
        times = [self.local(each.replace(tzinfo=UTC)) for each in self.times] if self.in_utc else self.times
        return np.array([each.toordinal() for each in times], np.int64)

    def local(self, zoned: datetime) -> datetime:
        return zoned.astimezone(gettz(CLOSING.get(self.market, ["UTC"])[0])).replace(tzinfo=None)

    def between(self, start: date | None, end: date | None) -> slice:
        first, last = (start or date.min).toordinal(), (end or date.max).toordinal()
        return slice(bisect_left(self.days, first), bisect_right(self.days, last))

    def time_at(self, bar: int) -> str:
        moment = self.times[bar]
        return moment.isoformat() + "Z" * self.in_utc if self.intraday else moment.date().isoformat()

    @cached_property
    def gaps(self) -> Series:
        """What a dividend or split took from the price before each bar, as a factor. Mostly 1."""
        before = np.concatenate([[np.nan], self.bars.close[:-1]])
        ratio = self.carried / before
        # Only a reverse split raises a price, and by much. A small rise, or a year's pause, means missing rows.
        real = ((ratio < 1 - _GAP) | (ratio > _REVERSE_SPLIT)) & (np.abs(self.carried - before) > _HALF_A_CENT)
        real &= np.diff(self.days, prepend=self.days[0]) <= 366
        return np.where(real, ratio, 1.0)

    def adjusted(self) -> "Prices":
        """With dividends and splits put back. Later prices are scaled, so that no bar depends on a later one."""
        factor, bars = np.cumprod(1 / self.gaps), self.bars
        scaled = Bars(bars.close * factor, bars.open * factor, bars.high * factor, bars.low * factor, bars.volume)
        return replace(self, bars=scaled, carried=np.full(len(bars), np.nan), basis="adjusted")


def bar_name(bar: str) -> Label:
    return Label(*_BAR_NAMES.get(bar, (f"{bar}线", bar)))


def is_intraday(bar: str) -> bool:
    return bar.endswith(("s", "m", "h"))
