"""From staged rows to `temp.bars`: one row for each security and time at which it traded."""

from collections.abc import Mapping

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest.headers import Column
from caiwen.ingest.outcome import counted, listed
from caiwen.ingest.prices.staging import FIGURES
from caiwen.ingest.prices.timing import DAILY
from caiwen.market.prices import is_intraday

_MOST_ASTRAY = 0.05  # of bars whose close or open is outside their range
_MOST_CONTRADICTED = 0.01
_DENSE = 0.3  # bars a calendar day, below which the row before may not be the trading day before
_PLACED = "temp.staged CROSS JOIN temp.subjects USING (security) CROSS JOIN temp.times USING (stamp)"
_BEFORE = "(SELECT close FROM temp.bars AS b WHERE b.key = bars.key AND b.time < bars.time ORDER BY b.time DESC)"
_NEVER_ZERO = ("open", "high", "low", "previous")


def make_bars(db: Database, bar: str, staged_rows: int) -> list[str]:
    """Returns notes on what was left out."""
    traded = "close > 0 AND NOT IFNULL(idle, 0)"
    # A market that reports no volume at all, as a currency's does, is not a suspended one.
    if not is_intraday(bar) and db.execute("SELECT 1 FROM temp.staged WHERE volume > 0").fetchone():
        traded += " AND NOT (IFNULL(volume, 1) = 0 AND IFNULL(high = low OR open = 0, 1))"
    db.execute("DROP TABLE IF EXISTS temp.bars")
    db.execute(f"CREATE TABLE temp.bars (key, time, line, {', '.join(FIGURES)}, PRIMARY KEY (key, time)) WITHOUT ROWID")
    figures = ", ".join(f"NULLIF({name}, 0)" if name in _NEVER_ZERO else name for name in FIGURES)
    rows = f"SELECT key, time, line, {figures} FROM {_PLACED} WHERE {traded} ORDER BY 1, 2, 3"
    if not (kept := db.execute(f"INSERT OR IGNORE INTO temp.bars {rows}").rowcount):
        raise InputError("none of its rows has a closing price")
    notes = _check_ranges(db, kept)
    if kept < staged_rows:
        [(trading, negative)] = db.execute(f"SELECT TOTAL({traded}), TOTAL(close < 0) FROM temp.staged")
        left_out = {
            "with no price or no trade, as on a suspended day": staged_rows - trading - negative,
            "with a negative price": negative,
            "for a time that an earlier row gives": trading - kept,
        }
        notes += [f"Left out {counted(int(count), 'row')} {why}." for why, count in left_out.items() if count]
        notes += _drop_contradicted(db, traded, kept) if trading > kept else []
    return notes


def _check_ranges(db: Database, kept: int) -> list[str]:
    [(astray, line)] = db.execute(
        """SELECT COUNT(*), MIN(line) FROM temp.bars
           WHERE MAX(close, IFNULL(open, close)) > 1.002 * high OR MIN(close, IFNULL(open, close)) < 0.998 * low"""
    )
    if astray > _MOST_ASTRAY * kept:
        raise InputError(f"line {line}: the open or close is outside the low and the high; are columns mislabelled?")
    if not astray:
        return []
    return [f"Kept {counted(astray, 'row')} whose open or close is outside the day's range, first on line {line}."]


def _drop_contradicted(db: Database, traded: str, kept: int) -> list[str]:
    """A few are a vendor's slips, as at a change of clocks. Many mean that the file is not what it seems."""
    clashes = db.execute(
        f"""SELECT key, time, bars.line, row.line FROM (SELECT * FROM {_PLACED} WHERE {traded}) AS row
            CROSS JOIN temp.bars USING (key, time) WHERE row.close <> bars.close OR row.volume <> bars.volume
            LIMIT {int(_MOST_CONTRADICTED * kept) + 1}"""
    ).fetchall()
    if len(clashes) > _MOST_CONTRADICTED * kept:
        _, time, one, other = clashes[0]
        raise InputError(f"lines {one} and {other} give one security different bars for {time}")
    db.conn.executemany("DELETE FROM temp.bars WHERE key = ? AND time = ?", [each[:2] for each in clashes])
    times = listed(time for _, time, *_ in clashes)
    note = f"Those rows contradict each other, so none is kept for {times}. Dates near them may be shifted."
    return [note] if clashes else []


def fill_previous_closes(db: Database, columns: Mapping[str, Column], bar: str) -> bool:
    """Whether they had to be taken from the bar before. The file's own change is better: it allows for dividends."""
    if "previous" in columns or bar != DAILY:
        return False
    by_percent = "close / (1 + percent / 100)"
    if "move" in columns and _fits(db, "close - move", "close / (1 + move / 100)"):
        db.execute("UPDATE temp.bars SET previous = NULLIF(MAX(ROUND(close - move, 8), 0), 0)")
    elif "percent" in columns and _fits(db, by_percent, "close / (1 + percent)"):
        # The percentage is rounded, so it is used only where it shows a change other than from the bar before.
        agrees = f"IFNULL(ABS({_BEFORE} / ({by_percent}) - 1) < 1e-4, 1) AND {_BEFORE} IS NOT NULL"
        db.execute(f"UPDATE temp.bars SET previous = IIF({agrees}, {_BEFORE}, ROUND({by_percent}, 4))")
    else:
        days = "JULIANDAY(MAX(time)) - JULIANDAY(MIN(time)) - 9"  # less the longest holiday
        dense = f"SELECT key FROM temp.bars GROUP BY key HAVING COUNT(*) >= {_DENSE} * ({days})"
        db.execute(f"UPDATE temp.bars SET previous = {_BEFORE} WHERE key IN ({dense})")
        return True
    return False


def _fits(db: Database, reading: str, rival: str) -> bool:
    """Whether one way of working out the previous close matches the bar before at least as often as another."""
    [(right, wrong)] = db.execute(
        f"""SELECT TOTAL(ABS(before / ({reading}) - 1) < 2e-4), TOTAL(ABS(before / ({rival}) - 1) < 2e-4)
            FROM (SELECT *, {_BEFORE} AS before FROM temp.bars LIMIT 1000)"""
    )
    return bool(right >= wrong)
