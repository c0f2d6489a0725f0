"""One thing's prices, from the database."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from sqlglot import exp, parse_one

from caiwen import limits
from caiwen.agents.resources import Resources
from caiwen.answer import Cell
from caiwen.catalog.model import Table
from caiwen.catalog.spelling import literal
from caiwen.catalog.terms import source_of
from caiwen.catalog.words import Label, word_key
from caiwen.market.backtest import Plan, Untestable
from caiwen.market.fees import Market, market_of
from caiwen.market.prices import COLUMNS, Prices, bar_name
from caiwen.sql.engine import Result

WARM_UP = timedelta(days=400)  # enough for the longest average
_DAILY, _HOURLY = "1d", "1h"
_WORDS = dict(zip(COLUMNS, ("收盘价", "开盘价", "最高价", "最低价", "成交量", "昨收盘", "复权收盘价"), strict=True))
_LOCKS = {"up": "涨停", "down": "跌停"}
_BAR_COLUMNS = {"close": "ClosePrice", "open": "OpenPrice", "high": "HighPrice", "low": "LowPrice"}
_BAR_COLUMNS |= {"volume": "TurnoverVolume", "adjusted": "AdjClosePrice"}
_UNRECORDED: list[Cell] = [None, None, None]
_MARKETS: dict[str, Market] = {"share": "cn", "hk": "hk", "us": "us"}


class Asset(NamedTuple):
    kind: str
    key: Cell
    name: str


class _Source(NamedTuple):
    """Where an asset's bars of one length are, in SQL."""

    table: str
    where: str
    time: str
    columns: dict[str, str]
    imported: bool
    locks: dict[str, str] | None = None  # the pack's tests for a close at each limit


def has_prices(kind: str, resources: Resources) -> bool:
    return bool(_daily_table(kind, resources)) or (kind in (*_MARKETS, "asset") and _has_bars(resources))


def stored_prices(
    asset: Asset, plan: Plan, bar: str | None, resources: Resources, run: Callable[[str], Result]
) -> Prices:
    """Hourly where the period has hourly bars, else daily. Only the query of the prices themselves goes to `run`."""
    sources = _sources(asset, resources)
    bar = _length(asset, sources, plan, bar, resources)
    source = sources[bar]
    basis, in_utc, chained = _how_imported(asset, bar, resources) if source.imported else _UNRECORDED
    # A previous close that was copied from the row before says nothing of dividends.
    read = {name: sql for name, sql in source.columns.items() if not (chained and name == "previous")}
    since = plan.start - WARM_UP if plan.start and plan.start.year > 2 and bar[-1] not in "woy" else None
    shown = ", ".join(f'{sql} AS "{name}"' for name, sql in {"time": source.time, **read}.items())
    found = run(f"SELECT {shown} FROM {source.table} WHERE {_within(source, since, plan.end)} ORDER BY {source.time}")
    rows = [dict(zip(("time", *read), row, strict=True)) for row in found.rows]
    if bar == _DAILY and any(row.get("volume") for row in rows):  # a suspended day repeats the last close
        rows = [row for row in rows if row.get("volume") != 0 or row.get("high") != row.get("low")]
    try:
        prices = Prices.of(
            [[row.get(name) for name in ("time", *COLUMNS)] for row in rows],
            name=asset.name,
            market=_market(asset),
            bar=bar,
            basis=basis,
            in_utc=bool(in_utc),
            locks=_locks(source, plan, resources),
        )
    except ValueError:
        raise Untestable(
            f"{asset.name}的行情里有无法读取的日期或价格",
            f"the prices of {asset.name} hold a date or a number that cannot be read",
        ) from None
    if len(set(prices.times)) < len(prices.times):
        raise Untestable(f"{asset.name}同一时间有多行行情", f"{asset.name} has several rows of prices for one time")
    return prices


def _locks(source: _Source, plan: Plan, resources: Resources) -> dict[str, int] | None:
    if not source.locks or source.locks.keys() != _LOCKS.keys():
        return None
    side = parse_one(f"CASE WHEN {source.locks['up']} THEN 1 WHEN {source.locks['down']} THEN -1 ELSE 0 END", "sqlite")
    for column in side.find_all(exp.Column):  # in a term, a bare column is the row's own, even within a subquery
        column.set("table", exp.to_identifier(column.table or "bars"))
    within = _within(source, plan.start, plan.end)
    sql = f"SELECT {source.time}, {side.sql('sqlite')} FROM {source.table} AS bars WHERE {within}"
    rows = resources.engine.run(resources.guard.check(sql), limits.BACKTEST_BARS).rows
    return {str(day)[:10]: 1 if locked == 1 else -1 for day, locked in rows if locked}


def _how_imported(asset: Asset, bar: str, resources: Resources) -> list[Cell]:
    whose = f"InnerCode = {literal(asset.key)} AND Bar = {literal(bar)}"
    rows = resources.engine.run(f"SELECT Basis, InUtc, Chained FROM caiwen_series WHERE {whose}").rows
    return rows[0] if rows else _UNRECORDED


def _length(asset: Asset, sources: dict[str, _Source], plan: Plan, bar: str | None, resources: Resources) -> str:
    def extent(source: _Source, start: date | None = None, end: date | None = None) -> list[Cell]:
        ends = f"SELECT MIN({source.time}), MAX({source.time}) FROM {source.table} WHERE {_within(source, start, end)}"
        return resources.engine.run(ends).rows[0]

    wanted = [bar] if bar else [_HOURLY, _DAILY] if _HOURLY in sources else [_DAILY]
    for length in wanted:
        if length in sources and extent(sources[length], plan.start, plan.end)[0]:
            return length
    stored = {
        length: [str(each)[:10] for each in ends] for length, source in sources.items() if (ends := extent(source))[0]
    }
    if not stored:
        raise Untestable(f"数据库中没有{asset.name}的行情", f"the database has no prices of {asset.name}")
    chinese = "、".join(f"{first}至{last}的{bar_name(length).zh}" for length, (first, last) in stored.items())
    english = " and ".join(
        f"{bar_name(length).en} bars from {first} to {last}" for length, (first, last) in stored.items()
    )
    when = Label("这段时间", " in that period") if stored.keys() & wanted else Label("", "")
    sought = Label("或".join(bar_name(each).zh for each in wanted), " or ".join(bar_name(each).en for each in wanted))
    raise Untestable(
        f"{when.zh}没有{asset.name}的{sought.zh}，只有{chinese}",
        f"the database has no {sought.en} bars of {asset.name}{when.en}, only {english}",
    )


def _sources(asset: Asset, resources: Resources) -> dict[str, _Source]:
    sources, key = {}, literal(asset.key)
    if table := _daily_table(asset.kind, resources):
        kind, link = resources.catalog.kinds[asset.kind], table.links[asset.kind]
        master = f"SELECT {link.master} FROM {source_of(resources.catalog.tables[kind.table])} WHERE {kind.key} = {key}"
        whose = f"{link.columns[0]} = {key}" if link.master == kind.key else f"{link.columns[0]} IN ({master})"
        filters = [f"({each})" for each in (link.where, *(default.sql for default in table.defaults)) if each]
        where = " AND ".join([whose, *filters])
        columns, locks = _columns(table, resources), _columns(table, resources, _LOCKS)
        sources[_DAILY] = _Source(source_of(table), where, table.time or "", columns, table.imported, locks)
    if _has_bars(resources):
        for [bar] in resources.engine.run(f"SELECT DISTINCT Bar FROM price_bars WHERE InnerCode = {key}").rows:
            where = f"InnerCode = {key} AND Bar = {literal(bar)}"
            sources[str(bar)] = _Source("price_bars", where, "BarTime", _BAR_COLUMNS, True)
    return sources


def _daily_table(kind: str, resources: Resources) -> Table | None:
    """The kind's own table of days, else any other with its closes."""
    days = resources.catalog.kinds[kind].days
    tables = sorted(resources.catalog.tables.values(), key=lambda each: each.id != days)
    daily = (each for each in tables if each.shape == "daily" and each.time and kind in each.links)
    return next((each for each in daily if "close" in _columns(each, resources)), None)


def _columns(table: Table, resources: Resources, words: dict[str, str] = _WORDS) -> dict[str, str]:
    """By what the pack's words mean, since each table has its own names for them."""
    meanings = resources.index.look_up("words", map(word_key, words.values()))
    return {
        name: resources.catalog.term(each.target).sql
        for name, word in words.items()
        for each in reversed(meanings.get(word_key(word), []))
        if each.type == "term" and not each.needs and each.target.partition(".")[0] == table.id
    }


def _has_bars(resources: Resources) -> bool:
    return "price_bars" in resources.catalog.tables


def _market(asset: Asset) -> Market:
    guessed = market_of(asset.name)
    return _MARKETS.get(asset.kind) or (guessed if guessed in ("crypto", "cn") else "other")


def _within(source: _Source, start: date | None, end: date | None) -> str:
    bounds = [f"{source.time} >= '{start}'"] if start else []
    bounds += [f"{source.time} < '{end + timedelta(days=1)}'"] if end and end < date.max else []
    return " AND ".join([source.where, f"{source.columns['close']} > 0", *bounds])
