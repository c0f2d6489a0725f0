"""From staged rows to `temp.bars`: one row for each security and time at which it traded."""

from collections.abc import Mapping

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest.headers import Column
from caiwen.ingest.outcome import counted
from caiwen.ingest.prices.staging import FIGURES
from caiwen.ingest.prices.timing import is_intraday

_MOST_ASTRAY = 0.05  # of bars whose close or open is outside their range
_DENSE = 0.3  # bars a calendar day, below which the row before may not be the trading day before
_PLACED = "temp.staged CROSS JOIN temp.subjects USING (security) CROSS JOIN temp.times USING (stamp)"


def make_bars(db: Database, columns: Mapping[str, Column], bar: str, staged_rows: int) -> list[str]:
    """Returns notes on what was left out."""
    # A market that reports no volume at all, as a currency's does, is not a suspended one.
    [(has_volume,)] = db.execute("SELECT EXISTS (SELECT 1 FROM temp.staged WHERE volume > 0)")
    still = (
        "IFNULL(volume, 1) = 0 AND IFNULL(high = low OR open = 0, 1)" if has_volume and not is_intraday(bar) else "0"
    )
    traded = f"close > 0 AND NOT IFNULL(idle, 0) AND NOT ({still})"
    db.execute("DROP TABLE IF EXISTS temp.bars")
    db.execute(f"CREATE TABLE temp.bars (key, time, line, {', '.join(FIGURES)}, PRIMARY KEY (key, time)) WITHOUT ROWID")
    figures = ", ".join(
        f"NULLIF({name}, 0)" if name in ("open", "high", "low", "previous") else name for name in FIGURES
    )
    kept = db.execute(
        f"INSERT OR IGNORE INTO temp.bars SELECT key, time, line, {figures} FROM {_PLACED} WHERE {traded} ORDER BY 1, 2, 3"
    ).rowcount
    if not kept:
        raise InputError("none of its rows has a closing price")
    notes = _check_ranges(db, kept)
    if kept < staged_rows:
        [(trading, negative)] = db.execute(f"SELECT TOTAL({traded}), TOTAL(close < 0) FROM temp.staged")
        if trading > kept:
            _refuse_contradictions(db, traded)
        left_out = {
            "with no price or no trade, as on a suspended day": staged_rows - trading - negative,
            "with a negative price": negative,
            "that repeat another": trading - kept,
        }
        notes += [f"Left out {counted(int(count), 'row')} {why}." for why, count in left_out.items() if count]
    return notes + _previous_closes(db, columns, bar)


def _check_ranges(db: Database, kept: int) -> list[str]:
    [(astray, line)] = db.execute(
        """SELECT COUNT(*), MIN(line) FROM temp.bars
           WHERE MAX(close, IFNULL(open, close)) > 1.002 * high OR MIN(close, IFNULL(open, close)) < 0.998 * low"""
    )
    if astray > _MOST_ASTRAY * kept:
        raise InputError(
            f"line {line}: the open or close is not between the low and the high; are columns mislabelled?"
        )
    if not astray:
        return []
    return [f"Kept {counted(astray, 'row')} whose open or close is outside the day's range, first on line {line}."]


def _refuse_contradictions(db: Database, traded: str) -> None:
    clash = db.execute(
        f"""SELECT bars.line, row.line, row.time FROM (SELECT * FROM {_PLACED} WHERE {traded}) AS row
            CROSS JOIN temp.bars USING (key, time) WHERE row.close <> bars.close OR row.volume <> bars.volume"""
    ).fetchone()
    if clash:
        raise InputError("lines {} and {} give one security different bars for {}".format(*clash))


def _previous_closes(db: Database, columns: Mapping[str, Column], bar: str) -> list[str]:
    """The file's own change is preferred to the bar before, since it allows for dividends and splits."""
    if "previous" in columns or bar != "1d":
        return []
    if "move" in columns and not _fits(db, "close - move", "close / (1 + move / 100)"):
        columns = {name: column for name, column in columns.items() if name != "move"}  # a percentage, so headed
    before = (
        "(SELECT close FROM temp.bars AS b WHERE b.key = bars.key AND b.time < bars.time ORDER BY b.time DESC LIMIT 1)"
    )
    if "move" in columns:
        db.execute("UPDATE temp.bars SET previous = ROUND(close - move, 8)")
    elif "percent" in columns and _fits(db, "close / (1 + percent / 100)", "close / (1 + percent)"):
        # The percentage is rounded, so it is used only where it shows a change other than from the bar before.
        stated = "close / (1 + percent / 100)"
        db.execute(
            f"UPDATE temp.bars SET previous = IIF(ABS({before} / ({stated}) - 1) < 1e-4, {before}, ROUND({stated}, 4))"
        )
    else:
        db.execute(
            f"""UPDATE temp.bars SET previous = {before} WHERE key IN (
                SELECT key FROM temp.bars GROUP BY key HAVING COUNT(*) >= {_DENSE} * (JULIANDAY(MAX(time)) - JULIANDAY(MIN(time)) - 9))"""
        )
        return [
            "It gives no previous close, so a day's change is from the row before, with no allowance for dividends."
        ]
    return []


def _fits(db: Database, reading: str, rival: str) -> bool:
    """Whether one way of working out the previous close matches the bar before at least as often as another."""
    [(right, wrong)] = db.execute(
        f"""SELECT TOTAL(ABS(before / ({reading}) - 1) < 2e-4), TOTAL(ABS(before / ({rival}) - 1) < 2e-4)
            FROM (SELECT *, LAG(close) OVER (PARTITION BY key ORDER BY time) AS before
                  FROM (SELECT * FROM temp.bars LIMIT 1000))"""
    )
    return bool(right >= wrong)
