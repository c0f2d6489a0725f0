"""One asset's standings, worked out afresh from the ledger's prices and positions."""

import sqlite3
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime

import numpy as np

from caiwen.arena.markets import DAY, HOUR
from caiwen.arena.models import Asset, AssetStandings, Result, Season, Standing
from caiwen.arena.prices import Stored, closed_days, missing_days, stored_prices
from caiwen.market.bars import Series
from caiwen.market.luck import Luck, luck
from caiwen.market.scoring import buy_and_hold, held, score
from caiwen.market.yardsticks import YARDSTICKS

_PLACES = 12  # returns that agree this far share a rank


@dataclass(frozen=True)
class Record:
    """What the ledger holds on an asset. It is read first and scored afterwards, so that writers do not wait."""

    asset: Asset
    prices: Stored
    closed: set[date]
    submitted: dict[str, list[tuple[str, float]]]  # every entrant's stamps and positions, in order


def record_of(db: sqlite3.Connection, asset: Asset) -> Record:
    by_entrant = defaultdict(list)
    for entrant, at, position in db.execute(
        "SELECT entrant, at, position FROM positions JOIN stamps ON stamps.id = stamp WHERE asset = ? ORDER BY stamp",
        [asset.code],
    ):
        by_entrant[entrant].append((at, position))
    submitted = {name: by_entrant[key] for key, name in db.execute("SELECT id, name FROM entrants ORDER BY id")}
    return Record(asset, stored_prices(db, asset), closed_days(db, asset), submitted)


def standings_of(season: Season, record: Record, now: datetime) -> AssetStandings:
    asset, table, bars = record.asset, record.asset.timetable, list(record.prices)
    prices = record.prices.values()
    close = np.array([each.close for each in prices]) / np.cumprod([each.adjustment for each in prices])
    days = np.array([table.day_of(bar).toordinal() for bar in bars], dtype=np.int64)
    players = luck(close, asset.fee, days) if len(bars) > 1 else None
    deadlines = [table.deadline(bar) for bar in bars]
    results = [
        _result(name, close, _filled(deadlines, submitted), asset.fee, players)
        for name, submitted in record.submitted.items()
    ]
    results.sort(key=_behind)
    order = list(map(_behind, results))
    over = now >= (table.final(table.on(season.end)) if table.daily else table.on(season.end + DAY) + HOUR)
    awaited = missing_days(season, asset, bars, record.closed, now)
    return AssetStandings(
        asset=asset.code,
        bar=asset.bar,
        fee=asset.fee,
        bars=len(bars),
        first=table.label(bars[0]) if bars else None,
        through=table.label(bars[-1]) if bars else None,
        status="awaiting prices" if awaited else "final" if over else "running",
        buy_and_hold=buy_and_hold(close) if players else None,
        luck_ceiling=players.ceiling() if players else None,
        field_ceiling=players.ceiling(best_of=max(1, len(results))) if players else None,
        entrants=[
            Standing(
                **dict(each), rank=bisect_left(order, _behind(each)) + 1, submissions=len(record.submitted[each.name])
            )
            for each in results
        ],
        yardsticks=[
            _result(name, close, play(close, days) if players else close, asset.fee, players)
            for name, play in YARDSTICKS.items()
        ],
    )


def _filled(deadlines: list[datetime], submitted: list[tuple[str, float]]) -> Series:
    """The position taken at each close. Only its stamp decides which, so prices may be pushed at any time."""
    positions = np.full(len(deadlines) + 1, np.nan)  # the extra place is for those still waiting
    for at, position in submitted:
        positions[bisect_left(deadlines, datetime.fromisoformat(at))] = position
    return positions[:-1]


def _result(name: str, close: Series, positions: Series, fee: float, players: Luck | None) -> Result:
    if not players:
        return Result(name=name, total_return=0, fees=0, max_drawdown=0, trades=0, position=0, skill_score=0)
    scored = score(close, positions, fee)
    return Result(
        name=name,
        total_return=scored.total_return,
        fees=scored.fees,
        max_drawdown=scored.max_drawdown,
        trades=scored.trades,
        position=held(positions)[-2],
        skill_score=players.skill_score(scored.total_return),
    )


def _behind(result: Result) -> float:
    return -round(result.total_return, _PLACES)
