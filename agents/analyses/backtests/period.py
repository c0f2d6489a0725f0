"""The days that a backtest is to cover."""

import re
from bisect import bisect_right
from datetime import date

from caiwen.agents.analyses.desk import Desk
from caiwen.catalog.model import Kind
from caiwen.language.parsing.timing import resolve
from caiwen.language.tags import Tag, first
from caiwen.language.time import Span, Window
from caiwen.language.trouble import misplaced

UNTIL = ("到", "至", "to", "until", "till", "through")
_TRAILING = re.compile("近|过去|以来|至今|上市|今年|last|past|recent|trailing|date|ytd|since", re.IGNORECASE)
_A_LENGTH = re.compile(r"\d+[ -]?([日天周]|days?|weeks?)", re.IGNORECASE)


def period_of(tags: list[Tag], kind: Kind, desk: Desk, *, buys: bool, sells: bool) -> Span | None:
    """One period, or a day of buying and a day of selling."""
    times = [each for each in tags if each.has("time")]
    if not times:
        return None
    # The 20 days of "20日RSI" are an indicator's, and no period.
    if length := next((each for each in times if _A_LENGTH.fullmatch(each.text)), None):
        raise misplaced(length.text)
    span = _span(times[0], kind, desk)
    if len(times) > 1:
        last = resolve(times[1], kind, desk.context.model_copy(update={"day": None}), desk.today, span)
        closes = (
            sells
            or (buys and last.point)
            or _follows_until(times[1], tags)
            or last.start == date.min
            or last.start == desk.today
        )
        if len(times) > 2 or not closes:
            raise misplaced(times[-1].text)
        return Span(_first_day(span, kind), last.end, "range")
    moment = span.point or span.grain == "day"
    if first(tags, "now") or (moment and buys and not sells and not _follows_until(times[0], tags)):
        return Span(_first_day(span, kind), date.max, "range")
    return Span(date.min, span.end, "range") if span.point or (moment and buys) else span


def _span(time: Tag, kind: Kind, desk: Desk) -> Span:
    if isinstance(time.time, Window) and not _TRAILING.search(time.text):
        raise misplaced(time.text)
    return desk.stretch(time, kind)


def _follows_until(time: Tag, tags: list[Tag]) -> bool:
    at = tags.index(time)
    return any(each.text.lower() in UNTIL for each in tags[max(0, at - 2) : at])


def _first_day(span: Span, kind: Kind) -> date:
    """To buy at the end of a year is to buy on its last trading day."""
    if not span.point:
        return span.start
    earlier = kind.trading_days[: bisect_right(kind.trading_days, span.end)]
    return earlier[-1] if earlier and earlier[-1] >= span.start else span.end
