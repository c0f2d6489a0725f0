"""Times: of the question against the SQL, and of the SQL against the data."""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import date

from sqlglot import exp

from caiwen.agents.verifier.checks.dates import ALWAYS, Days, admitted, days_of, has_clock, windows
from caiwen.agents.verifier.checks.evidence import Evidence, literals_of
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.query import Query, Stored, constant, shown
from caiwen.catalog.words import Label
from caiwen.language.periods import check_covered
from caiwen.language.tags import Tag, first
from caiwen.language.time import Moment, Span, Today
from caiwen.language.time.span import DAY
from caiwen.language.trouble import NotCovered
from caiwen.sql.vocabulary import is_aggregate

_HOLIDAY = 9 * DAY  # the longest that a market closes


def time_of_day(evidence: Evidence) -> Iterator[Finding]:
    """The guard reads a bare date as the whole day. A clock time, a pattern or another column is compared exactly."""
    for query in evidence.queries:
        for node in query.tree.find_all(exp.EQ, exp.In, exp.Like, exp.Between, exp.LTE):
            column = query.stored(node.this)
            if column and column.is_date and _is_exact(query, node) and query.changes(node, _by_day):
                yield Finding(
                    "doubt" if not is_blank(query) else "fault",
                    f"{shown(node)} misses rows, because {column} holds a time of day. "
                    "Compare DATE(...) with a bare date.",
                    Label(
                        f"{column}带有时分秒，按精确时刻比较", f"{column} holds a time of day, and was compared exactly"
                    ),
                )


def missing_period(evidence: Evidence) -> Iterator[Finding]:
    if not any(
        kind == "date" for query in evidence.queries for table in query.tables for kind in table.columns.values()
    ):
        return
    written = _written_days(evidence)
    for tag, span in evidence.times:
        if not _is_used(evidence, tag, span, written) and not _is_now(evidence, span):
            yield _unused(tag.text, f" ({span.label('en')})")
    # A ranking can find "that day" again, but not without the dates that the last turn ranked within.
    was_dated = any(days_of(each.name) for turn in evidence.work.memory.turns[-1:] for each in literals_of(turn.sql))
    if written or any(map(_picks_a_date if was_dated else _finds_a_date, evidence.queries)):
        return
    shapes = {table.shape for query in evidence.queries for table in query.tables if table.time}
    for tag in evidence.tags:
        if (isinstance(tag.time, Moment) and tag.time.relative and shapes) or (
            isinstance(tag.time, Today) and "daily" in shapes
        ):
            yield _unused(tag.text, "")


def unmentioned_period(evidence: Evidence) -> Iterator[Finding]:
    """The question gives no time, and the SQL keeps to a year that the conversation has not come near."""
    if any(tag.number for tag in evidence.work.tags) or evidence.times:
        return
    if any(tag.time and not (isinstance(tag.time, Moment) and tag.time.relative) for tag in evidence.work.tags):
        return
    years = {day.year for query in evidence.queries for _, days in windows(query) for day in days if day not in ALWAYS}
    near = {year + step for year in years for step in (-1, 0, 1)}
    if years and evidence.today.year not in near and not any(evidence.was_said(str(year)) for year in near):
        yield Finding(
            "doubt",
            f"Neither the question nor earlier turns give the year {min(years)}. Use the conversation's time, or none.",
            Label(f"时间取为{min(years)}年", f"The time is taken to be {min(years)}"),
        )


def uncovered_period(evidence: Evidence) -> Iterator[Finding]:
    """No data is not the same as none."""
    nothing = all(map(is_blank, evidence.queries))
    for query in evidence.queries:
        for column, days in windows(query):
            if reason := _uncovered(query, column, days):
                advice = (
                    f"{reason.en[0].upper()}{reason.en[1:]}. Return NULL for that period, never 0, and do not move it."
                )
                yield Finding("gap" if nothing else "doubt", advice, reason)
            elif reason := _partly_covered(column, days):
                yield Finding("note", "", reason)


def closed_day(evidence: Evidence) -> Iterator[Finding]:
    for query in filter(is_blank, evidence.queries):
        for column, (day, last) in windows(query):
            table = column.table
            days = next((each for kind in table.links if (each := evidence.catalog.kinds[kind].trading_days)), ())
            at = bisect_right(days, day)
            if (
                table.shape == "daily"
                and column.name == table.time
                and day == last
                and 0 < at < len(days)
                and days[at - 1] != day
            ):
                named = any(span.start == span.end == day for _, span in evidence.times)
                reason = Label(
                    f"{day}不是交易日，之前最近的交易日是{days[at - 1]}",
                    f"{day} was not a trading day; the last one before it was {days[at - 1]}",
                )
                yield Finding(
                    "gap" if named else "fault", f"{reason.en}. Use that day if a period's end is meant.", reason
                )


def is_blank(query: Query) -> bool:
    """No rows, or only the NULLs and zeros that totals of no rows give."""
    cells = [cell for row in query.result.rows for cell in row if cell is not None]
    totals = (is_aggregate(node) or isinstance(node, exp.Exists) for node in query.tree.walk())
    return not cells or (not any(cells) and any(totals))


def _is_exact(query: Query, node: exp.Expr) -> bool:
    others = [each for each in node.iter_expressions() if each is not node.this]
    if isinstance(node, exp.Like):
        return (
            days_of(pattern := constant(others[0]) or "") is not None and pattern[-1].isdigit() and len(pattern) >= 10
        )
    if isinstance(node, exp.EQ) and (other := query.stored(others[0])):
        return other.is_date and other != query.stored(node.this)
    last = constant(others[-1]) or "" if others else ""
    return has_clock(last) and " 23:59" not in last


def _by_day(node: exp.Expr) -> None:
    for each in list(node.iter_expressions()):
        each.replace(exp.Anonymous(this="DATE", expressions=[each.copy()]))


def _unused(text: str, meaning: str) -> Finding:
    return Finding(
        "doubt",
        f"The question says “{text}”{meaning}, but the SQL does not filter on that time. Add it, or correct the dates.",
        Label(f"查询未按“{text}”限定时间", f"The query is not limited to “{text}”"),
    )


def _written_days(evidence: Evidence) -> list[Days]:
    """The days that the constants name. A bound names the last day that it lets in."""
    ends: dict[int, Days] = {}
    for query in evidence.queries:
        for each in query.comparisons:
            if each.operator in (exp.LT, exp.GT, exp.LTE, exp.GTE) and days_of(each.values[0]):
                start, end = admitted(each)
                day = end if each.operator in (exp.LT, exp.LTE) else start
                ends |= {id(literal): (day, day) for literal in each.node.iter_expressions() if not each.negated}
    return [days for each in evidence.literals if (days := ends.get(id(each)) or days_of(each.name))]


def _is_used(evidence: Evidence, tag: Tag, span: Span, written: list[Days]) -> bool:
    ranges = [days for query in evidence.queries for _, days in windows(query)]
    if span.grain == "range":
        # A range that runs up to today needs no end, but must not be cut short.
        is_open = span.end == evidence.today and (not ranges or any(end >= span.end for _, end in ranges))
        ends = [each for each in (span.start, date.max if is_open else span.end) if each not in ALWAYS]
        return all(any(_is_near(end, days) for days in written) for end in ends) and bool(written)
    earliest = max(span.start, span.end.replace(day=1)) if span.point else span.start  # a year's end is not its start
    if any(span.start <= start and earliest <= end <= span.end for start, end in written):
        return True
    if first(evidence.tags, "not") and any(
        end == span.start - DAY or start == span.end + DAY for start, end in ranges if span.grain != "day"
    ):
        return True  # it is the time that is left out
    if any(other.start > span.end for _, other in evidence.times) and any(
        date.min < start <= span.start and span.end < end for start, end in ranges
    ):
        return True  # one of a run of periods, read as a range
    if any(start <= span.start and span.end <= end for start, end in written):
        # A wider constant will do if the day is found by the query, or the month is tested apart.
        tests = ((query, each) for query in evidence.queries for each in query.comparisons)
        is_parted = any(not days_of(each.values[0]) and _reads_date(query, each.subject) for query, each in tests)
        is_found = isinstance(tag.time, Moment) and tag.time.needs() and any(map(_finds_a_date, evidence.queries))
        if is_parted or is_found:
            return True
    is_closed = span.end not in {day for kind in evidence.catalog.kinds.values() for day in kind.trading_days}
    return span.grain == "day" and any(
        (is_closed and span.end - _HOLIDAY <= end <= span.end)
        or (start == end == span.end + DAY and _is_as_of(evidence))
        for start, end in written
    )


def _is_near(end: date, days: Days) -> bool:
    """A range's end is often written from outside, and a range of years by its first annual report."""
    is_same_year = (end.month, end.day) == (1, 1) and days[1] == date(end.year, 12, 31)
    return days[0] - _HOLIDAY <= end <= days[1] + _HOLIDAY or is_same_year


def _is_as_of(evidence: Evidence) -> bool:
    return any(table.shape in ("spell", "state") for query in evidence.queries for table in query.tables)


def _is_now(evidence: Evidence, span: Span) -> bool:
    """A table with no dates of its own, or the stays that are open now, can stand for the data's last day."""
    tables = [table for query in evidence.queries for table in query.tables]
    return (
        span.end == evidence.today
        and (span.point or span.grain == "day")
        and all(each.shape in ("profile", "spell") for each in tables)
        and any(each.until for each in tables)
        and not any(column.table.until for query in evidence.queries for column, _ in windows(query))
    )


def _reads_date(query: Query, node: exp.Expr) -> bool:
    return any((column := query.stored(each)) and column.is_date for each in node.find_all(exp.Column))


def _finds_a_date(query: Query) -> bool:
    """Whether the statement can arrive at a time by itself: the last day, the day of a peak, another row's date."""
    return _picks_a_date(query) or query.tree.find(exp.Limit, exp.Window) is not None


def _picks_a_date(query: Query) -> bool:
    tests = [each for each in query.tree.find_all(exp.Predicate, exp.Max, exp.Min) if not isinstance(each, exp.Is)]
    orders = [each for each in query.tree.find_all(exp.Order) if each.parent and each.parent.args.get("limit")]
    return any(_reads_date(query, each) for each in (*tests, *orders)) or _joins_on_a_date(query)


def _joins_on_a_date(query: Query) -> bool:
    names = (name.name for join in query.tree.find_all(exp.Join) for name in join.args.get("using") or ())
    is_derived = any(not each.table for each in query.mentions)
    return is_derived and any(table.columns.get(name) == "date" for name in names for table in query.tables)


def _uncovered(query: Query, column: Stored, days: Days) -> Label | None:
    table = column.table
    if table.shape in ("profile", "reference") or days[0] > days[1]:
        return None
    lasts = table.shape in ("state", "spell")  # a row holds from its date on, so only a time before them all is lacking
    if lasts and (column.name != table.time or (table.covers and days[1] >= table.covers[0])):
        return None
    try:
        span = Span(*days, "day" if days[0] == days[1] else "range")
        check_covered(table, span, by_year=table.shape == "event")
    except NotCovered as gap:
        if column.name == table.time and not lasts:
            return gap.reason
        # Another date of the row, such as its publication, can lie outside the table's own span.
        ends = exp.select(*(kind(this=exp.column(column.name)) for kind in (exp.Min, exp.Max))).from_(table.id)
        years = [int(str(cell)[:4]) for row in query.prober.rows(ends) or [] for cell in row if days_of(str(cell))]
        return gap.reason if years and (days[1].year < years[0] or days[0].year > years[-1]) else None
    return None


def _partly_covered(column: Stored, days: Days) -> Label | None:
    table = column.table
    if column.name != table.time or not table.covers or table.shape in ("state", "spell"):
        return None
    first, last = table.covers
    if date.min < days[0] < date(first.year, 1, 1) or date(last.year, 12, 31) < days[1] < date.max:
        return Label(
            f"{table.label.zh}的数据只覆盖{first}至{last}", f"The {table.label.en} data covers only {first} to {last}"
        )
    return None
