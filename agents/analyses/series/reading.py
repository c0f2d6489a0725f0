"""Reads a series: one guarded query, however many things and measures."""

from dataclasses import dataclass

from caiwen import limits
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.series.request import Request
from caiwen.answer import Cell
from caiwen.catalog.indicators import priced_tables, traded
from caiwen.catalog.model import Kind, Table, Term
from caiwen.catalog.words import Label
from caiwen.language.phrases import Frame, Plain
from caiwen.language.time import Span
from caiwen.language.time.span import year_to
from caiwen.language.trouble import NotCovered, NotUnderstood
from caiwen.query import Order, Query, Value, call

CANDLE = ("open", "high", "low", "close")
_AS_NUMBER = "CASE WHEN :v0 THEN 1 ELSE 0 END"
_AS_STORED = Label(
    "价格按库中所存，不另作复权，不含停牌日", "Prices are as stored, unadjusted, without days that had no trades"
)


@dataclass(frozen=True)
class Point:
    name: str
    time: str
    values: dict[Term, Cell]


@dataclass(frozen=True)
class Figures:
    kind: Kind
    terms: list[Term]
    points: list[Point]  # each thing's in turn, the earliest first
    prices: dict[str, Term]  # those of the terms that are a bar's open, high, low, close and volume


def by_day(request: Request, desk: Desk) -> Figures:
    things, language = request.things, desk.language
    kind = desk.catalog.kinds[things.kind]
    table = _table(request, kind, desk)
    bar = [table.prices[each] for each in (*CANDLE, "volume") if request.candles and each in table.prices]
    own = [table.terms.get(each.key, each) if _is_price(each, desk) else each for each in request.terms]
    terms = list(dict.fromkeys([*bar, *own])) or [table.prices["close"]]
    binder = desk.binder(Frame(kind, things, span=request.span, stated=True))
    days = binder.fresh(table)
    whose, when = binder.belongs_to_any(days, binder.things(things)), binder.timed(days, request.span, [])
    days = days.narrowed(*whose, *when, *binder.standard(days, set()))
    if table.prices:
        days = days.narrowed(days.field(traded(table)))
    if any(_is_price(each, desk) for each in terms) and not any(each.indicator for each in terms):
        desk.note(_AS_STORED)
    time = days.field(table.time or "")
    if desk.horizon:
        days = days.narrowed(days.field(f"{table.time} < DATE('{desk.horizon}', '+1 day')"))
    values: list[tuple[str, Value]] = [("key", binder.master_value(days, kind.key)), (desk.say("日期", "date"), time)]
    for term in terms:
        value = binder.value(Plain(term), days, request.span)
        values.append((term.label(language), call(_AS_NUMBER, value) if term.type == "flag" else value))
    desk.task.columns += [f"{each.table}.*" for each in terms]
    query = Query(days.rows, tuple(values), order=(Order(time),))
    found = desk.run(query, limits.CHART_DAYS * len(things.keys), abridged=True)
    _note_conventions(terms, desk)
    points = [
        Point(name, str(day)[:10], dict(zip(terms, cells, strict=True)))
        for key, name in _named(request)
        for owner, day, *cells in found.rows
        if owner == key
    ]
    if len({(each.name, each.time) for each in points}) < len(points):
        raise NotUnderstood(
            f"{table.label.zh}同一天有多行", f"the {table.label('en')} data has several rows for one day"
        )
    return Figures(kind, terms, points, {name: term for name, term in table.prices.items() if term in terms})


def by_year(request: Request, desk: Desk) -> Figures:
    kind, terms, span = desk.catalog.kinds[request.things.kind], request.terms, request.span
    tables = [table for term in terms for table in desk.catalog.tables_of(term)]
    ends = [end for end in tables[0].periods if end.month == 12 and end <= desk.today]
    years: list[Span] = [year_to(end) for end in ends if not span or span.start <= end <= span.end]
    if not years:
        raise NotCovered("这段时间没有年报", "the data has no annual report in that period")
    desk.note(
        Label(
            f"取{years[0].end.year}至{years[-1].end.year}年的年报",
            f"From the annual reports of {years[0].end.year} to {years[-1].end.year}",
        )
    )
    binder = desk.binder(Frame(kind, request.things, span=years[-1], stated=True))
    scope = binder.things(request.things)
    values: list[tuple[str, Value]] = [("key", scope.field(kind.key))]
    for year in years:
        for term in terms:
            try:
                value = binder.value(Plain(term), scope, year)
            except NotCovered:  # it needs the year before the data begins
                value = call("CAST(NULL AS REAL)")
            values.append((f"{year.end.year} {term.label(desk.language)}", value))
    _note_conventions(terms, desk)
    desk.task.columns += [f"{each.id}.*" for each in tables]
    rows = {key: cells for key, *cells in desk.run(Query(scope.rows, tuple(values))).rows}
    points = [
        Point(name, str(year.end.year), dict(zip(terms, rows[key][at * len(terms) :], strict=False)))
        for key, name in _named(request)
        if key in rows
        for at, year in enumerate(years)
    ]
    return Figures(kind, terms, points, {})


def _note_conventions(terms: list[Term], desk: Desk) -> None:
    """Indicators' notes end alike, and each sentence is said once."""
    notes = [each.note(desk.language) for each in terms if each.note]
    desk.task.assumptions = [each for each in desk.task.assumptions if each not in notes]
    desk.note(*dict.fromkeys(sentence for note in notes for sentence in note.split(desk.say("；", ". "))))


def _named(request: Request) -> list[tuple[Cell, str]]:
    return list(zip(request.things.keys, request.things.names, strict=True))


def _is_price(term: Term, desk: Desk) -> bool:
    return bool(term.table) and term in desk.catalog.tables[term.table].prices.values()


def _table(request: Request, kind: Kind, desk: Desk) -> Table:
    """The one whose rows are the days: the kind's own prices, if prices are all that is asked."""
    priced = sorted(
        (each for each in priced_tables(desk.catalog) if kind.id in each.links), key=lambda each: each.id != kind.days
    )
    stored = [each for each in request.terms if not each.indicator and not _is_price(each, desk)]
    if stored and not request.candles:
        return desk.catalog.tables[stored[0].table]
    if not priced:
        names = request.things.names
        raise NotUnderstood(
            f"数据库中没有{'、'.join(names)}的日线行情", f"the database has no daily prices of {', '.join(names)}"
        )
    return priced[0]
