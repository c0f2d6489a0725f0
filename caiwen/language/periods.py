"""Which rows of a table a time means, given the table's shape."""

from bisect import bisect_right
from dataclasses import replace
from datetime import date, timedelta

from caiwen.catalog.model import Kind, Table
from caiwen.language.time import Span
from caiwen.language.time.span import is_quarter_end, period_of, year_to
from caiwen.language.trouble import NotCovered, NotUnderstood
from caiwen.query import Const, Field, Value, call, compare


def within(column: Value, span: Span) -> list[Value]:
    """A range rather than a function of the column, so that an index serves and any time of day matches."""
    bounds: list[Value] = []
    if span.start > date.min:
        bounds.append(compare(column, ">=", Const(span.start.isoformat())))
    if span.end < date.max:
        bounds.append(compare(column, "<", _day_after(span.end)))
    return bounds or [call(":v0 IS NOT NULL", column)]


def one_day(day: date) -> Span:
    return Span(day, day, "day")


def is_moment(span: Span | None) -> bool:
    return span is None or span.point or span.grain == "day"


def open_at(table: Table, row: str, day: date | None) -> list[Value]:
    """The stays that are open on a day, or now."""
    until = Field(row, table.until or "NULL")
    if day is None:
        return [call(":v0 IS NULL", until)]
    began = compare(Field(row, table.time or ""), "<", _day_after(day))
    return [began, call(":v0 IS NULL OR :v0 >= :v1", until, _day_after(day))]


def trading_day(kind: Kind, table: Table, span: Span | None, today: date, *, exactly: bool) -> date:
    """The day itself or, where a moment is meant, the last trading day up to it."""
    last = table.covers[1] if table.covers else today
    day = span.end if span else min(today, last)
    if span:
        check_covered(table, span if span.grain != "day" and span.start > date.min else one_day(day), slack=7)
    days = kind.trading_days
    at = bisect_right(days, day)
    if not at or day > days[-1] + timedelta(days=7):
        return min(day, last)
    if exactly and days[at - 1] != day:
        raise NotCovered(
            f"{day}不是交易日，之前最近的交易日是{days[at - 1]}",
            f"{day} was not a trading day; the last one before it was {days[at - 1]}",
        )
    return days[at - 1]


def report_period(table: Table, span: Span | None, today: date, *, latest: bool, stated: bool) -> Span:
    """The report that a time means: the one that ends with it, else the last before it."""
    if span is None:
        ends = [end for end in table.periods if end <= today] or list(table.periods)
        yearly = [end for end in ends if end.month == 12] if table.shape == "period" and not latest else []
        if not ends:
            raise NotUnderstood("请说明是哪个报告期", "please name the report period")
        return year_to((yearly or ends)[-1])
    if span.end == date.max or (span.start == date.min and not span.point):
        raise NotUnderstood("请说明是哪个报告期", "please name the report period")
    end = span.end
    if not stated and all(each.month == 12 for each in table.periods) and date(end.year, 12, 31) in table.periods:
        return year_to(date(end.year, 12, 31))  # a yearly figure, asked of a time within that year
    if not is_quarter_end(end) or (
        not stated and end not in table.periods and any(each < end for each in table.periods)
    ):
        earlier = [each for each in table.periods if each <= end]
        end = earlier[-1] if earlier and (end - earlier[-1]).days < 370 else period_of(end, "quarter").moved(-3).end
    check_covered(table, one_day(end))
    return year_to(end)


def years_of(span: Span | None) -> list[Span]:
    """The whole years of a span of several, else none."""
    if not span or span.point or span.start == date.min or span.end == date.max or span.end.year == span.start.year:
        return []
    if (span.start.month, span.start.day, span.end.month, span.end.day) != (1, 1, 12, 31):
        return []
    return [period_of(date(year, 1, 1), "year") for year in range(span.start.year, span.end.year + 1)]


def event_span(table: Table, span: Span) -> Span:
    """Events that are dated by a report period, as dividends are, match a report by its last day."""
    check_covered(table, span, by_year=True)
    return replace(span, start=span.end) if span.report and table.periods else span


def check_covered(table: Table, span: Span, *, by_year: bool = False, slack: int = 0) -> None:
    """Events are sparse, so their table covers the whole of its first and last years."""
    data = f"{table.label.en.removesuffix(' data')} data"
    if table.covers is None:
        raise NotCovered(f"数据库中没有{table.label.zh}的数据", f"the database has no {data}")
    first, last = table.covers
    low, high = (date(first.year, 1, 1), date(last.year, 12, 31)) if by_year else (first, last + timedelta(days=slack))
    if span.end < low or span.start > high:
        raise NotCovered(
            f"{table.label.zh}的数据只覆盖{first}至{last}，没有{span.label('zh')}",
            f"the {data} covers {first} to {last}, not {span.label('en')}",
        )


def _day_after(day: date) -> Const:
    return Const((day + timedelta(days=1)).isoformat())
