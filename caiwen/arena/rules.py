"""The rules as an entrant reads them."""

import sqlite3
from datetime import datetime

from caiwen.arena.models import Asset, AssetRules, Rules, Season
from caiwen.arena.prices import closed_days
from caiwen.market.luck import LEVEL, PLAYERS

_RULES = [
    "A position is one number from -1 (short) to +1 (long), clipped, and held until you replace it. You start flat.",
    (
        "The arena stamps each position. It takes effect at the close of the first bar whose deadline is at or after "
        "the stamp, and earns from the next bar on. Of several before one deadline, the last counts."
    ),
    "Each bar multiplies equity by (1 - fee × |change of position|) × (1 + position × return).",
    (
        f"The luck ceiling is the return that {LEVEL:.0%} of {PLAYERS:,} random players stay under, on the same prices "
        "and fees. The best of many entrants has a higher one to beat."
    ),
    "Each asset has its own standings. Nothing is ever removed, and every entrant stays in them.",
]


def rules_of(db: sqlite3.Connection, season: Season, now: datetime) -> Rules:
    [(entrants,)] = db.execute("SELECT COUNT(*) FROM entrants")
    started = any(now >= season.opens(each) for each in season.assets)
    return Rules(
        season=season.name,
        start=season.start,
        end=season.end,
        status="closed" if is_closed(season, now) else "open" if started else "upcoming",
        now=now,
        entrants=entrants,
        assets=[
            AssetRules(
                **each.model_dump(),
                zone=each.timetable.zone.key,
                deadline=_deadline(season, each),
                closes=season.closes(each),
                closed_days=sorted(closed_days(db, each)),
            )
            for each in season.assets
        ],
        rules=_RULES,
    )


def is_closed(season: Season, now: datetime) -> bool:
    return all(now > season.closes(each) for each in season.assets)


def _deadline(season: Season, asset: Asset) -> str:
    table = asset.timetable
    return f"{season.closes(asset).astimezone(table.zone):%H:%M} on the bar's day" if table.daily else "the bar's time"
