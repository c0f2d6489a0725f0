"""What one row of a table is. Where the rows leave a doubt, it takes the shape that claims the least."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from statistics import median

from caiwen.catalog.guessing.samples import Column, Sample
from caiwen.catalog.guessing.things import Mention, Thing
from caiwen.catalog.pack import Shape

_QUARTER_ENDS = ("03-31", "06-30", "09-30", "12-31")
_MOST_VERSIONS = 6


@dataclass
class Layout:
    shape: Shape
    why: str
    time: Column | None = None
    until: Column | None = None
    choose: list[Column] = field(default_factory=list)
    cumulative: list[Column] = field(default_factory=list)  # measures that are seen to run from the start of each year
    yearly: bool = False
    keyless: bool = False
    doubtful: list[Column] = field(default_factory=list)  # measures that may do so, and so must not be added up


def layout_of(sample: Sample, links: list[tuple[Thing, Mention]]) -> Layout:
    if not sample.size:
        return Layout("reference", "it has no rows to guess from")
    thing, first = links[0] if links else (None, None)
    dates = sorted((each for each in sample.columns if each.is_date), key=_unlikeliness)
    if first and first.unique and not (dates and _is_dated_fact(sample, dates[0], thing, first)):
        return Layout("profile", f"one row for each {first.column.name}")
    if not dates:
        return Layout("reference", "its rows have no key and no date", keyless=True)
    layout = _dated(sample, dates, first.column if first else None, len(links))
    if any(each.is_measure for each in sample.columns):
        layout.choose = _versions(sample, layout, [mention.column for _, mention in links])
    return layout


def _unlikeliness(column: Column) -> tuple[bool, bool, bool, bool]:
    said = column.header.says
    return said("side_date"), column.form == "YYYY", not said("main_date"), None in column.cells


def _is_dated_fact(sample: Sample, time: Column, thing: Thing | None, first: Mention) -> bool:
    """One day's prices have a row for each thing too, and so do orders that other tables refer to."""
    if time.header.says("main_date", "year"):
        return True
    return thing is not None and not first.names and not thing.like and not time.header.says("side_date", "starts")


def _dated(sample: Sample, dates: list[Column], thing: Column | None, kinds: int) -> Layout:
    time = dates[0]
    days = sample.days(time, thing)
    reported = bool(days) and sum(day.endswith(_QUARTER_ENDS) for day in days) >= 0.9 * len(days)
    # A few lists are dated by a notice of their own, but most rows are still at a quarter's end.
    ends = sum(rows for day, rows in time.values.items() if re.search("(03.?31|06.?30|09.?30|12.?31)( |$)", str(day)))
    reported = reported or (len(time.values) > 3 and ends >= 0.9 * sample.size)
    start = next((each for each in dates if each.header.says("starts")), None)
    end = next((each for each in dates if each.header.says("ends") and each is not start), None)
    if start and end and not (reported and time is end):
        if None in end.cells:
            return Layout("spell", f"a row lasts from {start.name} to {end.name}", start, end)
        return Layout("reference", f"a row lasts from {start.name} to {end.name}, and none is open: set the shape")
    whose = f"{thing.name} and " if thing else ""
    if thing and sample.unique(thing, time) and (kinds == 1 or not reported):
        if reported:
            return _periods(sample, thing, time, days)
        if _are_daily(sample, thing, time, days) and kinds == 1:
            return Layout("daily", f"one row for each {whose}day", time)
    elif thing and reported and (time.form == "YYYY" or kinds > 1 or line_name(sample, [thing])):
        return Layout("list", f"several rows for each {whose}period", time, yearly=time.form == "YYYY")
    return Layout("event", f"each row is dated by {time.name}", time)


def _are_daily(sample: Sample, thing: Column, time: Column, days: list[str]) -> bool:
    """Prices of most days, as against orders that happen to fall on different ones."""
    numbered = any(each.is_key and each is not thing and len(each.values) == sample.size for each in sample.columns)
    if time.form == "YYYY-MM" or numbered or not any(each.is_measure for each in sample.columns):
        return False
    try:
        gaps = [(date.fromisoformat(later) - date.fromisoformat(earlier)).days for earlier, later in pairwise(days)]
    except ValueError:
        return False
    filled = sample.size >= 0.5 * len(thing.values) * len(time.values)
    traded = "交易" in time.header.text or "trad" in time.header.text.lower()
    return (not gaps or median(gaps) <= 3) and (traded or (filled and bool(gaps)))


def _periods(sample: Sample, thing: Column, time: Column, days: list[str]) -> Layout:
    why = f"one row for each {thing.name} and period"
    if all(day.endswith("12-31") for day in days):
        return Layout("period", why, time, yearly=True)
    measures = [each for each in sample.columns if each.is_measure]
    runs = {each: _runs_through_the_year(each, thing, time) for each in measures}
    cumulative = [each for each in measures if runs[each]]
    if cumulative or all(each.header.says("level", "rate") and not each.header.says("flow") for each in measures):
        return Layout("period", why, time, cumulative=cumulative)
    why += "; if its figures are year to date or balances, make it `period`"
    return Layout("event", why, time, doubtful=[each for each in measures if runs[each] is None])


def _runs_through_the_year(measure: Column, thing: Column, time: Column) -> bool | None:
    """Whether its figures climb through each year and then start low again. None if the rows do not show."""
    series: dict[object, list[tuple[str, float]]] = defaultdict(list)
    for key, day, value in zip(thing.cells, time.cells, measure.cells, strict=True):
        if day and isinstance(value, int | float) and value > 0 and time.form != "YYYY/M/D":
            series[key].append((str(day), value))
    steps = [
        (one[0][:4] == two[0][:4], two[1] / one[1]) for each in series.values() for one, two in pairwise(sorted(each))
    ]
    within, across = ([ratio for same, ratio in steps if same is wanted] for wanted in (True, False))
    if len(within) < 6:
        return None
    if median(within) < 1.15:
        return False
    rising = sum(ratio > 1 for ratio in within) >= 0.95 * len(within)
    return (rising and median(within) > 1.3 and (not across or median(across) < 0.6)) or None


def line_name(sample: Sample, taken: list[Column]) -> Column | None:
    """The column that names a row, and not the thing that the row belongs to."""
    names = (each for each in sample.columns if each.is_text and each.header.says("name") and each not in taken)
    return next((each for each in names if any(_varies(each, key) for key in taken[:1])), None)


def _varies(column: Column, within: Column) -> bool:
    return len(set(zip(within.cells, column.cells, strict=True))) > 1.1 * len(within.values)


def _versions(sample: Sample, layout: Layout, keys: list[Column]) -> list[Column]:
    few = [each for each in sample.columns if len(each.values) > 1 and not each.is_measure]
    mixed = [each for each in few if each.header.says("currency") and (not keys or _varies(each, keys[0]))]
    if layout.shape in ("daily", "period") or not layout.time:
        return mixed
    name = line_name(sample, keys)
    identity = [*keys, *([name] if name else []), layout.time]
    versions = [each for each in few if each.header.says("version") and len(each.values) <= _MOST_VERSIONS]
    return mixed + ([] if not versions or sample.unique(*identity) else versions)
