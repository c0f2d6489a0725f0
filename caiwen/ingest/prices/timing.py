"""When each bar is, and how long."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from sqlite_utils import Database

from caiwen.errors import InputError
from caiwen.ingest import headers
from caiwen.ingest.dates import BEIJING, NotADate, read_moments
from caiwen.ingest.numbers import is_blank
from caiwen.ingest.options import Options
from caiwen.market.prices import is_intraday

DAILY = "1d"
_LENGTH = re.compile(r"[1-9]\d{0,2}(s|m|h|d|w|mo|y)")
_SAMPLE_ROWS = 300
_LONG_WEEKEND_DAYS = 4


class IrregularDates(InputError):
    """They do not show how long a bar is."""


class Timing(NamedTuple):
    bar: str
    in_utc: bool  # otherwise, on the file's own clock
    notes: list[str]


def bar_option(word: str | None) -> str | None:
    if word is not None and not _LENGTH.fullmatch(word):
        raise InputError("--bar must be a length such as 5m, 1h, 1d, 1w or 1mo.")
    return word


def settle_times(db: Database, stamps: Mapping[str, int], label: str, chinese: bool, options: Options) -> Timing:
    """Fill `temp.times`. A day is the exchange's own; a time within it is in UTC if the file gives its zone."""
    moments = _moments(db, stamps, options)
    bar, notes = options.bar or headers.mentioned(label, headers.section("bars")), []
    measured = _measured(db, moments)
    if not options.bar and measured and (not bar or is_intraday(measured)):
        bar = measured
    if not bar and len({moment.date() for moment in moments.values()}) == 1:
        bar, notes = DAILY, ["One date cannot show how long the bars are. They are taken as daily; if not, use --bar."]
    if not bar:
        raise IrregularDates("its dates are too irregular to show how long a bar is; say with --bar 1d, 1w or 1mo")
    zoned = {bool(moment.tzinfo) for moment in moments.values()}
    if is_intraday(bar) and len(zoned) > 1:
        raise InputError("only some of its times have a time zone")
    db.execute("DROP TABLE IF EXISTS temp.times")
    db.execute("CREATE TABLE temp.times (stamp INTEGER PRIMARY KEY, time TEXT)")
    written = ((stamp, _written(moment, is_intraday(bar), chinese)) for stamp, moment in moments.items())
    db.conn.executemany("INSERT INTO temp.times VALUES (?, ?)", written)
    return Timing(bar, is_intraday(bar) and zoned == {True}, notes)


def _moments(db: Database, stamps: Mapping[str, int], options: Options) -> dict[int, datetime]:
    try:
        for text in filter(is_blank, stamps):
            if db.execute("SELECT 1 FROM temp.staged WHERE stamp = ? AND close > 0", [stamps[text]]).fetchone():
                raise NotADate(text)
        read = read_moments((text for text in stamps if not is_blank(text)), options.date_order)
    except NotADate as error:
        [(line,)] = db.execute("SELECT MIN(line) FROM temp.staged WHERE stamp = ?", [stamps[error.text]])
        raise InputError(f"line {line}: {error}") from None
    if not read:
        raise InputError("it has no rows with a date")
    return {stamps[text]: moment for text, moment in read.items()}


def _written(moment: datetime, intraday: bool, chinese: bool) -> str:
    if moment.tzinfo and (intraday or chinese):
        moment = moment.astimezone(UTC if intraday else BEIJING)
    return moment.isoformat(" ")[: 19 if intraday else 10]


def _measured(db: Database, moments: Mapping[int, datetime]) -> str | None:
    series = defaultdict(set)
    for security, stamp in db.execute(
        f"SELECT security, stamp FROM temp.staged WHERE security < 10 LIMIT {_SAMPLE_ROWS}"
    ):
        if stamp in moments:
            series[security].add(moments[stamp].replace(tzinfo=None))
    gaps = [gap for each in series.values() for gap in _gaps(each)]
    if within_a_day := [gap for gap in gaps if gap < timedelta(hours=20)]:
        [(seconds, _)] = Counter(max(1, round(gap.total_seconds())) for gap in within_a_day).most_common(1)
        return next(
            f"{seconds // size}{unit}" for unit, size in (("h", 3600), ("m", 60), ("s", 1)) if not seconds % size
        )
    days = [round(gap / timedelta(days=1)) for gap in gaps]
    if 2 * days.count(1) > len(days):
        return DAILY
    if days and sum(gap % 7 == 0 for gap in days) >= 0.6 * len(days) and 2 * days.count(7) >= len(days):
        return "1w"
    if days and sum(24 <= gap <= 38 for gap in days) >= 0.8 * len(days):
        return "1mo"
    # In a sample drawn from many securities, only the file as a whole has days side by side.
    every = _gaps({moment.replace(tzinfo=None) for moment in moments.values()})
    return DAILY if any(gap.days < _LONG_WEEKEND_DAYS for gap in every) else None


def _gaps(moments: Iterable[datetime]) -> list[timedelta]:
    return [later - earlier for earlier, later in pairwise(sorted(moments))]
