"""The one way into a ledger, for the command line and for servers."""

import hashlib
import math
import os
import secrets
import sqlite3
from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path

from caiwen import limits
from caiwen.arena import seasons
from caiwen.arena.batches import read_batch
from caiwen.arena.ledger import Clock, Ledger, stamp
from caiwen.arena.markets import DAY
from caiwen.arena.models import Asset, Entry, History, Pushed, Receipt, Rules, Standings
from caiwen.arena.prices import Push, parse_closure, stored_prices
from caiwen.arena.rules import is_closed, rules_of
from caiwen.arena.standings import record_of, standings_of
from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.ingest.options import Options
from caiwen.market.yardsticks import YARDSTICKS


def system_clock() -> datetime:
    return datetime.now(UTC)


class Arena:
    """One season, in the ledger at `path` or at CAIWEN_ARENA. It is safe to share between threads and processes."""

    def __init__(self, path: str | Path | None = None, *, clock: Clock | None = None) -> None:
        if not (path := path or os.environ.get("CAIWEN_ARENA")):
            raise InputError("Say which ledger to use, with --arena FILE or CAIWEN_ARENA.")
        self._ledger = Ledger(Path(path).expanduser())
        self._clock = clock or system_clock

    def create(self, name: str, assets: Sequence[str], start: date | None = None, end: date | None = None) -> Rules:
        """Each asset is a code, with its bar length, fee or market after colons if need be: BTC-USD:1h:0.0006."""
        seasons.plan(name, assets, start, end, self._now())  # so that bad terms leave no file behind
        with self._ledger.creating() as db:
            number, now = stamp(db, self._clock)
            season = seasons.plan(name, assets, start, end, now)
            seasons.write(db, season, number)
            return rules_of(db, season, now)

    def push(self, paths: Sequence[str | Path], closed: Sequence[str] = (), options: Options | None = None) -> Pushed:
        """Stores all of the files' new bars, or nothing."""
        with self._ledger.opened() as db:
            season = seasons.read(db)
        closures = [parse_closure(season, each) for each in closed]
        began = self._now()
        batch, notes = read_batch(season, [Path(each) for each in paths], options or Options())
        with self._ledger.opened(writing=True) as db:
            number, now = stamp(db, self._clock)
            # A bar that ended while the files were being read is not finished in them.
            push = Push(db, season, number, min(began, now), closures)
            assets = [push.add(each, batch.get(each.code, {})) for each in season.assets]
            if not any(each.added or each.known for each in assets) and db.total_changes == 1:
                raise InputError(f"The batch is empty: it has no finished bar from {season.start} to {season.end}.")
            if db.total_changes == 1:  # the stamp alone
                db.rollback()
        return Pushed(assets=assets, notes=notes)

    def join(self, name: str) -> Entry:
        """The token cannot be had again: only its hash is kept."""
        name, token = seasons.checked_name(name), f"cw_{secrets.token_hex(24)}"
        with self._ledger.opened(writing=True) as db:
            number, now = stamp(db, self._clock)
            season = seasons.read(db)
            if is_closed(season, now):
                raise InputError(f"The season closed on {season.end}, so nobody can join.")
            names = [each for (each,) in db.execute("SELECT name FROM entrants")]
            if len(names) >= limits.ARENA_ENTRANTS:
                raise InputError(f"The season is full, with {limits.ARENA_ENTRANTS:,} entrants.")
            if _folded(name) in map(_folded, [*names, *YARDSTICKS]):
                raise InputError(f"The name {name} is taken; choose another.")
            db.execute("INSERT INTO entrants VALUES (NULL, ?, ?, ?)", [name, _hashed(token), number])
        return Entry(name=name, token=token)

    def submit(self, token: str, asset: str, position: float) -> Receipt:
        if isinstance(position, float) and not math.isfinite(position):
            raise InputError(f"A position is a number from -1 to 1, and not {position}.")
        taken = max(-1, min(1, position)) + 0.0
        with self._ledger.opened(writing=True) as db:
            entrant, name = _entrant(db, token)
            season = seasons.read(db)
            chosen = seasons.asset_named(season, asset)
            number, now = stamp(db, self._clock)
            if now > season.closes(chosen):
                raise InputError(f"The season closed for {chosen.code} at {season.closes(chosen):%Y-%m-%d %H:%M} UTC.")
            [(made,)] = db.execute("SELECT COUNT(*) FROM positions WHERE entrant = ?", [entrant])
            if made >= limits.ARENA_POSITIONS:
                raise InputError(f"An entrant can submit {limits.ARENA_POSITIONS:,} positions in a season.")
            db.execute("INSERT INTO positions VALUES (NULL, ?, ?, ?, ?)", [entrant, chosen.code, taken, number])
        fill = _earliest_fill(chosen, max(now, season.opens(chosen)))
        return Receipt(
            entrant=name, asset=chosen.code, position=taken, clipped=taken != position, stamp=now, earliest_fill=fill
        )

    def rules(self) -> Rules:
        with self._ledger.opened() as db:
            return rules_of(db, seasons.read(db), self._now())

    def prices(self, asset: str, last: int | None = None) -> History:
        """The season's closes, the oldest first."""
        if last is not None and last < 1:
            raise InputError("Ask for at least the last 1 price.")
        with self._ledger.opened() as db:
            chosen = seasons.asset_named(seasons.read(db), asset)
            prices = list(stored_prices(db, chosen).values())[-(last or 0) :]
        return History(asset=chosen.code, bar=chosen.bar, prices=prices)

    def standings(self, asset: str | None = None) -> Standings:
        with self._ledger.opened() as db:
            season = seasons.read(db)
            assets = season.assets if asset is None else [seasons.asset_named(season, asset)]
            records = [record_of(db, each) for each in assets]
        now = self._now()
        return Standings(season=season.name, now=now, assets=[standings_of(season, each, now) for each in records])

    def _now(self) -> datetime:
        return self._clock().astimezone(UTC)


def _entrant(db: sqlite3.Connection, token: str) -> tuple[int, str]:
    found = db.execute("SELECT id, name FROM entrants WHERE token_hash = ?", [_hashed(token)]).fetchone()
    if not found:
        raise InputError("That token is not one of this season's.")
    return found[0], found[1]


def _hashed(token: str) -> str:
    """A token is 192 random bits, so it needs neither a salt nor a slow hash."""
    return hashlib.sha256(token.strip().encode(errors="replace")).hexdigest()


def _folded(name: str) -> str:
    return "".join(normalise(name).casefold().split())


def _earliest_fill(asset: Asset, moment: datetime) -> str:
    table = asset.timetable
    if not table.daily:
        return moment.astimezone(table.zone).isoformat(timespec="seconds")
    day = table.day_of(moment)
    while table.last_deadline(day) < moment or not table.trades_on(day):
        day += DAY
    return day.isoformat()
