"""A season's terms: checked when it is made, and read back from the ledger."""

import sqlite3
from collections.abc import Sequence
from datetime import date, datetime
from typing import cast, get_args

from caiwen import limits
from caiwen.arena.markets import DAY, Bar
from caiwen.arena.models import Asset, Season
from caiwen.errors import InputError
from caiwen.ingest.codes import parse_code
from caiwen.market.fees import DEFAULT_FEES, market_of
from caiwen.market.scoring import check_fee

USUAL_DAYS = 122


def plan(name: str, assets: Sequence[str], start: date | None, end: date | None, now: datetime) -> Season:
    if not 0 < len(assets) <= limits.ARENA_ASSETS:
        raise InputError(f"A season has from 1 to {limits.ARENA_ASSETS} assets.")
    parsed = [_asset(each) for each in assets]
    codes = [each.code for each in parsed]
    if twice := next((code for code in codes if codes.count(code) > 1), None):
        raise InputError(f"{twice} is named twice; a season has each asset once, with one bar length.")
    today = min(each.timetable.day_of(now) for each in parsed)
    start = start or today
    if start < today:
        raise InputError(f"A season runs forward only, so it can start on {today} or later, and not on {start}.")
    if max(start, end or start) > today + limits.ARENA_DAYS * DAY:
        raise InputError(f"A season must end within {limits.ARENA_DAYS:,} days of today.")
    end = end or min(start + (USUAL_DAYS - 1) * DAY, today + limits.ARENA_DAYS * DAY)
    if end < start:
        raise InputError(f"The season would end on {end}, before it starts on {start}.")
    season = Season(name=checked_name(name), start=start, end=end, created=now, assets=parsed)
    for asset in parsed:
        table = asset.timetable
        days = filter(table.trades_on, (start + each * DAY for each in range((end - start).days + 1)))
        if sum(table.last_deadline(day) > now for day in days) < (2 if table.daily else 1):
            raise InputError(f"From {start} to {end} is too short for {asset.code}: a return needs two prices to come.")
    return season


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= limits.ARENA_NAME_CHARACTERS:
        raise InputError(f"A name has from 1 to {limits.ARENA_NAME_CHARACTERS} characters.")
    if not name.isprintable():
        raise InputError("A name cannot hold control codes or invisible characters.")
    return name


def asset_named(season: Season, text: str) -> Asset:
    if asset := find_asset(season, text):
        return asset
    # The text is not repeated, since it may be a token in the wrong place.
    raise InputError(f"That is not one of this season's assets: {', '.join(each.code for each in season.assets)}.")


def find_asset(season: Season, text: str) -> Asset | None:
    try:
        code = parse_code(text).text
    except InputError:
        return None
    return next((each for each in season.assets if each.code == code), None)


def write(db: sqlite3.Connection, season: Season, stamp: int) -> None:
    row = [season.name, season.start.isoformat(), season.end.isoformat(), stamp]
    db.execute("INSERT INTO season VALUES (1, ?, ?, ?, ?)", row)
    assets = [each.model_dump() for each in season.assets]
    db.executemany("INSERT INTO assets VALUES (NULL, :code, :market, :bar, :fee)", assets)


def read(db: sqlite3.Connection) -> Season:
    name, start, end, created = db.execute(
        "SELECT name, first_day, last_day, at FROM season JOIN stamps ON stamps.id = stamp WHERE season.id = 1"
    ).fetchone()
    rows = db.execute("SELECT code, market, bar, fee FROM assets ORDER BY id")
    assets = [Asset(code=code, market=market, bar=bar, fee=fee) for code, market, bar, fee in rows]
    return Season(name=name, start=start, end=end, created=created, assets=assets)


def _asset(text: str) -> Asset:
    """A code, then in any order a bar length, a fee and a market: BTC-USD:1h:0.0006."""
    written, *parts = (each.strip() for each in text.lower().split(":"))
    try:
        code = parse_code(written)
    except InputError:
        raise InputError(f"{text[:40]!r} does not begin with a code such as 600519, 0700.HK or BTC-USD.") from None
    bars = [each for each in parts if each in get_args(Bar)]
    markets = [each for each in parts if each in DEFAULT_FEES]
    fees = [_fee(each, code.text) for each in parts if each not in bars + markets]
    if max(len(bars), len(markets), len(fees)) > 1:
        raise InputError(f"{code.text} can have only one bar length, one fee and one market.")
    guessed = "cn" if code.exchange else market_of(code.text)
    if code.kind == "asset" and guessed == "us":  # a coin's bare ticker looks like a share's
        guessed = "crypto"
    market, bar = markets[0] if markets else guessed, cast(Bar, bars[0] if bars else "1d")
    if market == "other" and bar != "1d":
        raise InputError(f"The trading hours of {code.text} are unknown; use daily bars, or name its market.")
    return Asset(code=code.text, market=market, bar=bar, fee=fees[0] if fees else DEFAULT_FEES[market])


def _fee(text: str, code: str) -> float:
    try:
        fee = float(f"{text[:-1]}e-2" if text.endswith("%") else text)
    except ValueError:
        raise InputError(
            f"After {code}, {text[:20]!r} is not a bar length (1d, 1h), a fee (0.001, 0.1%) "
            f"or a market ({', '.join(DEFAULT_FEES)})."
        ) from None
    check_fee(fee)
    return fee
