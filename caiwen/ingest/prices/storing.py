"""Where bars are kept, and the refusal to mix them with stored ones that differ."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlite_utils import Database

from caiwen.catalog.spelling import quoted
from caiwen.errors import InputError
from caiwen.ingest.codes import Kind
from caiwen.ingest.database import columns_of
from caiwen.ingest.merging import INCOMING, Disagreement, Merged, Target
from caiwen.ingest.options import Basis
from caiwen.ingest.outcome import counted, listed
from caiwen.ingest.prices.timing import DAILY, Timing

_ROUNDED = "ROUND({} * 1e4) / 1e4"  # several times quicker than ROUND to four places
_CHANGE = _ROUNDED.format("100 * (close - previous) / previous")
_BAR = {"OpenPrice": "open", "HighPrice": "high", "LowPrice": "low", "ClosePrice": "close"}
_BAR |= {"TurnoverVolume": "volume", "TurnoverValue": "amount", "AdjClosePrice": "adjusted"}
_DAY = _BAR | {"PrevClosePrice": "previous"}
_SHARE = _DAY | {"TurnoverRate": "rate", "TotalMV": "value", "NegotiableMV": "floating"}
_MOVES = {"ChangePCT": _CHANGE, "RangePCT": _ROUNDED.format("100 * (high - low) / previous")}
_DERIVED = _MOVES | {"AvgPrice": _ROUNDED.format("amount / NULLIF(volume, 0)")}
_AMERICAN = {"Open": "open", "High": "high", "Low": "low", "Close": "close", "Volume": "volume"}
_AMERICAN |= {"TurnoverValue": "amount / 10000", "AdjClosePrice": "adjusted", "PrevClosePrice": "previous"}
_AMERICAN |= {"ChangePCT": _CHANGE, "ChangeOF": "ROUND(close - previous, 8)", "MarketCap": "value"}
_DAILY: dict[Kind, tuple[str, dict[str, str]]] = {
    "share": ("qt_dailyquote", _SHARE | _DERIVED),
    "hk": ("cs_hkstockperformance", _SHARE | _DERIVED),
    "us": ("us_dailyquote", _AMERICAN),
    "asset": ("asset_quotes", _DAY | _MOVES),
}
_PERFORMANCE = "qt_stockperformance"
_PRICE_TOLERANCE = "MIN(0.0051, 0.002 * old.{0}) + 1e-6 * old.{0}"  # a vendor's rounding, or single precision
_VOLUME_TOLERANCE = "100 + 0.1 * old.{0}"  # vendors differ over block trades and trades after the close


@dataclass(frozen=True)
class Series:
    """What a file's bars are, beyond their figures."""

    timing: Timing
    bases: Mapping[int, Basis | None]
    codes: Mapping[int, str]
    factors: Mapping[str, float]
    chained: bool  # each previous close is the close of the row before


def store(db: Database, kind: Kind, series: Series, replace: bool) -> tuple[str, Merged, list[str]]:
    """Returns the table, what was merged into it, and notes."""
    bar = series.timing.bar
    table, columns = _DAILY[kind] if bar == DAILY else ("price_bars", _BAR)
    merged, notes = _store_in(db, table, columns, kind, series, replace)
    if table == "qt_dailyquote":
        # The pack reads a share's day from this table first, and only here knows every way of asking.
        found = db.execute("SELECT type FROM sqlite_master WHERE name = ? COLLATE NOCASE", [_PERFORMANCE]).fetchone()
        if not found:
            db.execute(f"CREATE VIEW {_PERFORMANCE} AS SELECT * FROM {table}")
            db.execute(
                "INSERT OR IGNORE INTO caiwen_tables SELECT ? FROM caiwen_tables WHERE name = ?", [_PERFORMANCE, table]
            )
        elif found == ("table",):
            _store_in(db, _PERFORMANCE, columns, kind, series, replace)
    return table, merged, notes


def _store_in(
    db: Database, table: str, columns: Mapping[str, str], kind: Kind, series: Series, replace: bool
) -> tuple[Merged, list[str]]:
    bar, daily = series.timing.bar, series.timing.bar == DAILY
    keys, time = (("InnerCode",), "TradingDay") if daily else (("InnerCode", "Bar"), "BarTime")
    is_new = not columns_of(db, table)
    target = Target(table, keys, time, dict.fromkeys(columns, "REAL"))
    target.prepare(db)
    scaled = ", ".join(
        name if factor == 1 else f"{_ROUNDED.format(f'{name} * {factor}')} AS {name}"
        for name, factor in series.factors.items()
    )
    db.execute(
        f"""INSERT INTO {INCOMING} SELECT key, {"" if daily else ":bar, "}time, {", ".join(columns.values())}
            FROM (SELECT key, time, open, high, low, close, adjusted, previous, {scaled} FROM temp.bars
                  WHERE key IN (SELECT key FROM temp.subjects WHERE kind = :kind))""",
        {"bar": bar, "kind": kind},
    )
    notes = [] if is_new else _reconcile(db, target, columns, series, replace)
    merged = target.merge(db, overwrite=replace)
    if daily and not is_new:
        _join_up(db, table, columns)
    if merged.changed:
        _record(db, series)
    return merged, notes


def _reconcile(db: Database, target: Target, columns: Mapping[str, str], series: Series, replace: bool) -> list[str]:
    tolerances = {
        name: (_VOLUME_TOLERANCE if field == "volume" else _PRICE_TOLERANCE).format(quoted(name))
        for field in ("close", "open", "high", "low", "volume")
        for name in columns
        if columns[name] == field
    }
    clashes = {each.key: each for each in target.disagreements(db, tolerances)}
    stored = _recorded(db, series.timing.bar)
    keys = [
        key for (key,) in db.execute(f"SELECT DISTINCT InnerCode FROM {INCOMING}") if key in stored or key in clashes
    ]
    notes, unproven = [], []
    for key in keys:
        (old, in_utc), new = stored.get(key, (None, series.timing.in_utc)), series.bases[key]
        why = _conflict(clashes.get(key), old, new, in_utc != series.timing.in_utc)
        if why and not replace:
            raise InputError(f"for {series.codes[key]}, {why}; use --replace to keep this file's, or another --db")
        if why and not old == new == "unadjusted":
            notes.append(
                f"Removed the {counted(_remove(db, target, key, series), 'bar')} stored for {series.codes[key]}."
            )
        elif not why and not old == new == "unadjusted" and not _overlaps(db, target, key):
            unproven.append(series.codes[key])
    if unproven:
        notes.append(f"No shared date shows that these are adjusted as the stored prices are: {listed(unproven)}.")
    return notes


def _conflict(clash: Disagreement | None, old: str | None, new: str | None, other_clock: bool) -> str | None:
    mixed = f"these prices are {new} and the stored ones {old}" if old and new and old != new else None
    if not clash:
        return mixed or ("only one of the file and the stored bars has a time zone" if other_clock else None)
    return (
        f"the file disagrees with {counted(clash.rows, 'stored row')} (on {clash.time} {clash.column} is "
        f"{clash.given:.10g} here and {clash.stored:.10g} there){f': {mixed}' if mixed else ''}"
    )


def _overlaps(db: Database, target: Target, key: int) -> bool:
    statement = f"""SELECT 1 FROM temp.bars AS new CROSS JOIN {target.table} AS old
                    ON old.InnerCode = new.key AND old.{target.time} = new.time WHERE new.key = ? LIMIT 1"""
    return bool(db.execute(statement, [key]).fetchone())


def _remove(db: Database, target: Target, key: int, series: Series) -> int:
    """Prices adjusted in another way are wrong beside the new ones on every day, not only on shared days."""
    named = {"key": key, "bar": series.timing.bar}
    db.execute("DELETE FROM caiwen_series WHERE InnerCode = :key AND Bar = :bar", named)
    of_this_length = "AND Bar = :bar" if "Bar" in target.keys else ""
    return db.execute(f"DELETE FROM {target.table} WHERE InnerCode = :key {of_this_length}", named).rowcount


def _join_up(db: Database, table: str, columns: Mapping[str, str]) -> None:
    """Where files meet with no weekday between them, the later one's first day gets its previous close."""
    names = {field: quoted(name) for name, field in columns.items() if field.isidentifier()}
    derived = {name: field for name, field in columns.items() if "previous" in field}
    row = ", ".join(f"day.{names[field]} AS {field}" for field in ("high", "low", "close"))
    weekday_before = "DATE(day.TradingDay, IIF(STRFTIME('%w', day.TradingDay) = '1', '-3 days', '-1 day'))"
    joined = db.execute(
        f"""SELECT {", ".join(derived.values())}, at FROM (
                SELECT day.rowid AS at, {row}, (
                    SELECT {names["close"]} FROM {table} WHERE InnerCode = day.InnerCode
                    AND TradingDay < day.TradingDay AND TradingDay >= {weekday_before} ORDER BY TradingDay DESC
                ) AS previous
                FROM (SELECT key, MIN(time) AS first, MAX(time) AS last FROM temp.bars GROUP BY key) AS span
                CROSS JOIN {table} AS day
                ON day.InnerCode = span.key AND day.TradingDay BETWEEN span.first AND DATE(span.last, '+3 days')
                WHERE day.PrevClosePrice IS NULL
            ) WHERE previous > 0"""
    ).fetchall()
    db.conn.executemany(f"UPDATE {table} SET {', '.join(f'{name} = ?' for name in derived)} WHERE rowid = ?", joined)


def _recorded(db: Database, bar: str) -> dict[int, tuple[str | None, bool]]:
    _make_series_table(db)
    ours = "InnerCode IN (SELECT key FROM temp.subjects)"
    found = db.execute(f"SELECT InnerCode, Basis, InUtc FROM caiwen_series WHERE Bar = ? AND {ours}", [bar])
    return {key: (basis, bool(in_utc)) for key, basis, in_utc in found}


def _record(db: Database, series: Series) -> None:
    _make_series_table(db)
    db.conn.executemany(
        """INSERT INTO caiwen_series VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET Basis = IFNULL(Basis, excluded.Basis), Chained = Chained OR excluded.Chained""",
        [
            (key, series.timing.bar, series.bases[key], series.timing.in_utc, series.chained)
            for (key,) in db.execute(f"SELECT DISTINCT InnerCode FROM {INCOMING}").fetchall()
        ],
    )


def _make_series_table(db: Database) -> None:
    db.execute(
        """CREATE TABLE IF NOT EXISTS caiwen_series (
           InnerCode INTEGER, Bar TEXT, Basis TEXT, InUtc INTEGER, Chained INTEGER, PRIMARY KEY (InnerCode, Bar))"""
    )
