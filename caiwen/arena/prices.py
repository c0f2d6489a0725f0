"""Prices in the ledger. A batch is taken only if it leaves every asset complete up to the arena's clock."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from caiwen.arena.markets import DAY, Timetable
from caiwen.arena.models import Asset, Price, PushedAsset, Season
from caiwen.arena.seasons import asset_named
from caiwen.errors import InputError
from caiwen.ingest.outcome import listed
from caiwen.market.prices import COLUMNS, Prices

Stored = dict[datetime, Price]
"""By the bar's time in UTC, the oldest first."""


class Quote(NamedTuple):
    close: float
    carried: float | None  # the close before, restated for any dividend or split, if the file shows it


@dataclass(frozen=True)
class Closure:
    """Days on which the organiser says that a market was shut, wholly or in part."""

    code: str | None
    first: date
    last: date

    def covers(self, asset: Asset, day: date) -> bool:
        meant = asset.code == self.code if self.code else asset.market != "crypto"  # which has no holidays
        return meant and self.first <= day <= self.last


def parse_closure(season: Season, text: str) -> Closure:
    code, _, days = text.rpartition(":")
    first, _, last = days.partition("..")
    try:
        span = date.fromisoformat(first.strip()), date.fromisoformat((last or first).strip())
    except ValueError:
        raise InputError(
            f"--closed takes 2027-01-18, 2027-02-08..2027-02-12 or NVDA:2027-01-18, and not {text[:40]!r}."
        ) from None
    return Closure(asset_named(season, code).code if code else None, min(span), max(span))


def stored_prices(db: sqlite3.Connection, asset: Asset) -> Stored:
    rows = db.execute("SELECT time, close, adjustment FROM prices WHERE asset = ? ORDER BY id", [asset.code])
    table = asset.timetable
    return {
        table.bar_at(datetime.fromisoformat(time)): Price(time=time, close=close, adjustment=adjustment)
        for time, close, adjustment in rows
    }


def closed_days(db: sqlite3.Connection, asset: Asset) -> set[date]:
    return {date.fromisoformat(day) for (day,) in db.execute("SELECT day FROM closures WHERE asset = ?", [asset.code])}


def missing_days(
    season: Season, asset: Asset, bars: Iterable[datetime], closed: set[date], now: datetime
) -> list[date]:
    return asset.timetable.missing(sorted(bars), season.opens(asset), season.end, now, closed)


def agree(one: float, other: float) -> bool:
    """Within a vendor's rounding, as `caiwen import` allows it."""
    return abs(one - other) <= min(0.0051, 0.002 * one) + 1e-6 * one


@dataclass(frozen=True)
class Push:
    db: sqlite3.Connection
    season: Season
    stamp: int
    now: datetime
    closures: Sequence[Closure]

    def add(self, asset: Asset, offered: dict[datetime, Quote]) -> PushedAsset:
        table, stored = asset.timetable, stored_prices(self.db, asset)
        if ahead := [bar for bar in offered if bar > self.now]:
            raise InputError(
                f"{asset.code} has a price for {table.label(min(ahead))}, which is in the future: "
                f"the arena's clock reads {self.now.astimezone(table.zone).isoformat(timespec='seconds')}."
            )
        opens, ends = self.season.opens(asset), table.on(self.season.end + DAY)
        within = [bar for bar in sorted(offered) if opens <= table.deadline(bar) and bar < ends]
        finished = {bar: offered[bar] for bar in within if table.final(bar) <= self.now}
        new = _new_bars(asset, table, stored, finished)
        self._require_complete(asset, [*stored, *new], bool(offered))
        for bar, adjustment in zip(new, _adjustments(asset, stored, {bar: offered[bar] for bar in new}), strict=True):
            row = [asset.code, table.label(bar), offered[bar].close, adjustment, self.stamp]
            self.db.execute("INSERT INTO prices VALUES (NULL, ?, ?, ?, ?, ?)", row)
        return PushedAsset(
            asset=asset.code,
            added=len(new),
            known=len(finished) - len(new),
            unfinished=len(within) - len(finished),
            outside=len(offered) - len(within),
            through=table.label(max([*stored, *new])) if stored or new else None,
        )

    def _require_complete(self, asset: Asset, bars: list[datetime], offered: bool) -> None:
        closed = closed_days(self.db, asset)
        while days := missing_days(self.season, asset, bars, closed, self.now):
            excused = [day for day in days if any(each.covers(asset, day) for each in self.closures)]
            if not excused:
                early = not bars or asset.timetable.day_of(max(bars)) <= days[0]
                fault = "misses" if not offered else "ends early for" if early else "leaves a gap in"
                lacking = "no price" if asset.timetable.daily else "hours missing"
                raise InputError(
                    f"The batch {fault} {asset.code}, which would have {lacking} on {listed(map(str, days))}; "
                    f"push a fuller file or, if its market was shut then, say --closed {asset.code}:{days[0]}."
                )
            closed.update(excused)
            rows = [(asset.code, day.isoformat(), self.stamp) for day in excused]
            self.db.executemany("INSERT INTO closures VALUES (NULL, ?, ?, ?)", rows)


def _adjustments(asset: Asset, stored: Stored, new: dict[datetime, Quote]) -> list[float]:
    """As a backtest finds them. Without them, going short before an announced dividend or split would be a sure win."""
    if not new:
        return []
    quotes = {bar: Quote(stored[bar].close, None) for bar in list(stored)[-1:]} | new
    rows = [
        [asset.timetable.label(bar), *map({"close": close, "previous": carried}.get, COLUMNS)]
        for bar, (close, carried) in quotes.items()
    ]
    gaps = Prices.of(rows, name=asset.code, market=asset.market, bar=asset.bar).gaps
    return [float(each) for each in gaps[-len(new) :]]


def _new_bars(asset: Asset, table: Timetable, stored: Stored, finished: dict[datetime, Quote]) -> list[datetime]:
    last = max(stored, default=None)
    for bar, (close, _) in finished.items():
        if bar in stored and not agree(stored[bar].close, close):
            raise InputError(
                f"{asset.code} closed at {stored[bar].close:.10g} on {table.label(bar)} in the ledger, and the batch "
                f"says {close:.10g}; a stored price stands, so push only the new rows (after a split, with pre_close)."
            )
        if last and bar < last and bar not in stored:
            raise InputError(
                f"{asset.code} has a new price for {table.label(bar)}, but the ledger already runs to "
                f"{table.label(last)}; past standings are never rewritten, so leave that row out."
            )
        if not table.trades_on(table.day_of(bar)):
            raise InputError(
                f"{asset.code} has a price for {table.label(bar)}, a weekend in {table.zone.key}; "
                "are the file's times those of another zone?"
            )
    return [bar for bar in finished if bar not in stored]
