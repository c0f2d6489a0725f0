"""Indicators as terms of a table of prices: their SQL, their names, and the conventions that an answer states."""

from dataclasses import replace
from functools import lru_cache

import sqlglot
from sqlglot import exp

from caiwen import limits
from caiwen.catalog.model import Catalog, Kind, Table, Term
from caiwen.catalog.pack import Unit
from caiwen.catalog.spelling import quoted
from caiwen.catalog.words import Label
from caiwen.formula import LINES, PRICES, Formula, call_sql, parse, spelt

IN_PRICE = ("MA", "EMA", "BOLL_UPPER", "BOLL", "BOLL_LOWER", "PBX")
"""The lines that are drawn over the candles."""

_NAMES = {
    "C": Label("收盘价", "close"),
    "O": Label("开盘价", "open"),
    "H": Label("最高价", "high"),
    "L": Label("最低价", "low"),
    "V": Label("成交量", "volume"),
    "MACD": Label("MACD柱", "MACD histogram"),
    "K": Label("KDJ的K值", "KDJ K"),
    "D": Label("KDJ的D值", "KDJ D"),
    "J": Label("KDJ的J值", "KDJ J"),
    "BOLL_UPPER": Label("布林上轨", "upper Bollinger band"),
    "BOLL": Label("布林中轨", "middle Bollinger band"),
    "BOLL_LOWER": Label("布林下轨", "lower Bollinger band"),
}
_PAIRS = {("DIF", "DEA"): "MACD", ("K", "D"): "KDJ"}
_MACD = Label(
    "DIF为快慢EMA之差（默认12、26日），DEA为DIF的EMA（默认9日），MACD柱为两者之差的2倍",
    "DIF is the fast EMA less the slow (by default 12 and 26 days), DEA is its EMA (9), and the histogram is twice "
    "their difference",
)
_KDJ = Label("KDJ默认取(9,3,3)，K和D从50起算", "KDJ is (9,3,3) by default, and K and D start at 50")
_BOLL = Label(
    "布林线默认取20日均线加减2倍样本标准差", "The bands are by default MA20 plus and minus 2 sample standard deviations"
)
_CONVENTIONS = {
    **dict.fromkeys(("DIF", "DEA", "MACD"), _MACD),
    **dict.fromkeys(("K", "D", "J"), _KDJ),
    **dict.fromkeys(("BOLL_UPPER", "BOLL", "BOLL_LOWER"), _BOLL),
    "EMA": Label("EMA从库中第一个收盘价起算", "The EMA starts from the first stored close"),
    "RSI": Label("RSI按1/N权重平滑", "RSI is smoothed with a weight of 1/N"),
    "ATR": Label("ATR为真实波幅的简单平均", "ATR is the simple mean of the true range"),
    "WR": Label("WR从区间顶部的0到底部的100", "WR runs from 0 at the top of the range to 100 at the bottom"),
    "OBV": Label("OBV从库中第一个交易日的0起算", "OBV starts from 0 on the first stored day"),
    "PBX": Label("PBX(N)为EMA(N)、MA(2N)、MA(4N)的平均", "PBX(N) is the mean of EMA(N), MA(2N) and MA(4N)"),
    "NEAR_CROSS": Label(
        "即将交叉指尚未交叉，但按当日的收敛速度3个交易日内会相交",
        "About to cross means not yet crossed, but closing the gap within 3 trading days at that day's pace",
    ),
}
_BASIS = Label(
    "指标按库中所存日线价格计算，不另作复权，不含停牌日",
    "Indicators use the daily prices as stored, with no adjustment, and skip days without trades",
)


def priced_tables(catalog: Catalog) -> list[Table]:
    return [table for table in catalog.tables.values() if table.prices and table.links]


def indicator_sql(catalog: Catalog, table: Table, formula: Formula, key: str = "", day: str = "") -> str:
    """Prices come from the kind's own table of days if they can, so that one question sees one series."""
    kind, link = next(iter(table.links.items()))
    days = catalog.tables.get(catalog.kinds[kind].days or "")
    alike = days and days.prices and kind in days.links and days.links[kind].master == link.master
    return call_sql(formula, days.id if days and alike else table.id, key or link.columns[0], day or table.time or "")


@lru_cache(maxsize=512)  # a term is compared by identity
def indicator_term(catalog: Catalog, table: Table, text: str) -> Term:
    formula, close = parse(text), table.prices["close"]
    sql = indicator_sql(catalog, table, formula)
    units: dict[str, Unit | None] = {**dict.fromkeys((*IN_PRICE, "ATR"), close.unit), "BIAS": "percent"}
    notes = dict.fromkeys([*(_CONVENTIONS[each.name] for each in formula.walk() if each.name in _CONVENTIONS), _BASIS])
    return Term(
        table=table.id,
        key=text,
        sql=f"{sql} = 1" if formula.is_signal else f"ROUND({sql}, 4)",
        label=label(formula),
        type="flag" if formula.is_signal else "number",
        columns=close.columns,
        unit=units.get(formula.name),
        over="none" if formula.is_signal else "last",
        note=Label("；".join(each.zh for each in notes), ". ".join(each.en for each in notes)),
        indicator=text,
    )


def traded(table: Table) -> str:
    """SQL for the day having had trades. Some series never have a volume, but their prices move."""
    prices = table.prices
    if "volume" not in prices or prices["volume"].key not in table.columns:
        return "TRUE"
    moved = f" OR {prices['high'].sql} > {prices['low'].sql}" if {"high", "low"} <= prices.keys() else ""
    return f"COALESCE({quoted(prices['volume'].key)}, 1) <> 0{moved}"


@lru_cache(maxsize=32)
def daily_return(table: Table) -> Term | None:
    """In percent, and unknown on a day without trades."""
    change = next((term for term in table.terms.values() if term.over == "return"), None)
    if change is None:
        return None
    sql = f"CASE WHEN {traded(table)} THEN {change.unrounded or change.sql} END"
    return replace(
        change, key="daily_return", sql=sql, label=Label("日收益率", "daily return"), windows={}, over="none"
    )


def move_around(
    catalog: Catalog, kind: Kind, events: Table, date: Term | None, before: int, after: int, *, falls: bool
) -> Term | None:
    """The return from so many trading days before each row's date to so many after it."""
    prices = next((each for each in priced_tables(catalog) if kind.id in each.links), None)
    date = date or next((each for each in events.terms.values() if each.sql == events.time), None)
    link = events.links.get(kind.id)
    if not (prices and date and link and len(link.columns) == 1 and max(before, after) <= limits.INDICATOR_BARS):
        return None
    key, wanted = link.columns[0], prices.links[kind.id].master
    if link.master != wanted:
        own = f" AND {_qualified(kind.where, 'own')}" if kind.where else ""
        key = f"(SELECT MIN(own.{wanted}) FROM {kind.table} AS own WHERE own.{link.master} = {key}{own})"
    formula, days = Formula("RETURN", (-before or 0, after)), max(before, after)
    zh, en = ("前后各", "around") if before and after else ("前", "before") if before else ("后", "after")
    lopsided = before and after and before != after
    zh, en = (f"前{before}个至后", f"after, and the {before} before") if lopsided else (zh, en)
    days = after if lopsided else days
    start = (
        Label(f"前第{before}个交易日", f"{before} trading days before it") if before else Label("当天", "on that day")
    )
    return Term(
        table=events.id,
        key=str(formula),
        sql=f"ROUND({'-' * falls}{indicator_sql(catalog, prices, formula, key, date.sql)}, 4)",
        label=Label(
            f"{zh}{days}个交易日{'跌幅' if falls else '涨跌幅'}",
            f"{'fall' if falls else 'return'} in the {days} trading days {en}",
        ),
        type="number",
        unit="percent",
        note=Label(
            f"以{date.label('zh')}为基准，从{start.zh}的收盘算起；基准日休市或停牌则取此前最近的交易日",
            f"Reckoned from the {date.label('en')}, starting at the close {start.en}; "
            "a day without trades stands for the last one with",
        ),
        indicator=str(formula),
    )


def _qualified(sql: str, alias: str) -> str:
    tree = sqlglot.parse_one(sql, dialect="sqlite")
    for column in (each for each in tree.find_all(exp.Column) if not each.table):
        column.set("table", exp.to_identifier(alias))
    return f"({tree.sql('sqlite')})"


def label(formula: Formula | float) -> Label:
    if not isinstance(formula, Formula):
        return Label(spelt(formula), spelt(formula))
    name, arguments = formula
    if name in ("NEW_HIGH", "NEW_LOW"):
        days, (zh, en) = spelt(arguments[0]), ("高", "high") if name == "NEW_HIGH" else ("低", "low")
        return Label(f"收盘价创{days}日新{zh}", f"new {days}-day closing {en}")
    if name in LINES or name in PRICES:
        periods = spelt(arguments[0]) if len(arguments) == 1 else _periods(formula)
        return Label(*(each + periods for each in _NAMES.get(name, (name, name))))
    if name in ("CROSS", "NEAR_CROSS"):
        return _cross_label(*arguments, near=name == "NEAR_CROSS")
    parts = [label(each) for each in arguments]
    zh, en = ("且", " and ") if name == "AND" else (f" {name} ", f" {name} ")
    return Label(zh.join(each.zh for each in parts), en.join(each.en for each in parts))


def _periods(formula: Formula) -> str:
    usual = formula.arguments == LINES.get(formula.name, ())
    return "" if usual else f"({','.join(map(spelt, formula.arguments))})"


def _cross_label(rising: Formula | float, other: Formula | float, *, near: bool) -> Label:
    soon = "即将" if near else ""
    if isinstance(rising, Formula) and isinstance(other, Formula) and rising.arguments == other.arguments:
        for pair, zh, en in (
            ((rising.name, other.name), "金叉", "golden"),
            ((other.name, rising.name), "死叉", "death"),
        ):
            if pair in _PAIRS:
                family = _PAIRS[pair] + _periods(rising)
                return Label(f"{family}{soon}{zh}", f"{'imminent ' if near else ''}{family} {en} cross")
    down = _speed(other) < _speed(rising)
    first, second = (label(other), label(rising)) if down else (label(rising), label(other))
    return Label(
        f"{first.zh}{soon}{'下穿' if down else '上穿'}{second.zh}",
        f"{first.en} {'about to cross' if near else 'crossing'} {'below' if down else 'above'} {second.en}",
    )


def _speed(line: Formula | float) -> float:
    """The quicker line, with the lower figure, is the one that is said to cross the other."""
    if not isinstance(line, Formula):
        return float("inf")
    return next((each for each in line.arguments if not isinstance(each, Formula)), 0)
