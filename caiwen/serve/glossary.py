"""The pack's own vocabulary (shapes, units, behaviour over time), in words for a reader."""

from caiwen.catalog.model import Catalog, Table, Term
from caiwen.catalog.words import Label, Language

_NOTHING = Label("", "")
_ROWS = {
    "profile": Label("每个对象一行", "one row each"),
    "daily": Label("每个交易日一行，按 {time}", "a row a trading day, by {time}"),
    "period": Label("每个报告期一行，按 {time}", "a row a report period, by {time}"),
    "list": Label("每个报告期多行，按 {time}", "several rows a report period, by {time}"),
    "state": Label("每次变动一行，自 {time} 起生效", "a row a change, in force from {time}"),
    "spell": Label("每段期间一行，从 {time} 到 {until}", "a row a stay, from {time} to {until}"),
    "event": Label("每个事件一行，按 {time}", "a row an event, by {time}"),
}
_OVER = {
    "sum": Label("可跨期相加", "adds up"),
    "last": Label("时点值，不可跨期相加", "never summed over time"),
    "ytd": Label("年初至今累计", "year to date"),
    "return": Label("跨期按复利计算", "compounds"),
}
_UNITS = {
    "yuan": Label("元", "yuan"),
    "wan_yuan": Label("万元", "10,000 yuan"),
    "money": Label("{currency}", "{currency}"),
    "wan_money": Label("万{currency}", "10,000 {currency}"),
    "shares": Label("股", "shares"),
    "wan_shares": Label("万股", "10,000 shares"),
    "units": Label("份", "units"),
    "percent": Label("%", "%"),
    "fraction": Label("小数（1 即 100%）", "fraction (1 is 100%)"),
    "points": Label("个百分点", "percentage points"),
    "people": Label("人", "people"),
    "accounts": Label("户", "accounts"),
    "times": Label("次", "times"),
    "days": Label("天", "days"),
    "months": Label("月", "months"),
    "years": Label("年", "years"),
    "multiple": Label("倍", "multiple"),
}
_ANY_CURRENCY = Label("原币", "own currency")


def row_of(table: Table, language: Language) -> str:
    return _ROWS.get(table.shape, _NOTHING)(language).format(time=table.time, until=table.until)


def over_time(term: Term, language: Language) -> str:
    measured = term.type == "number" and term.unit not in (None, "id")
    return _OVER.get(term.over, _NOTHING)(language) if measured else ""


def unit_of(term: Term, catalog: Catalog, language: Language) -> str:
    kind = next((name for table in catalog.tables_of(term) for name in table.links), None)
    currency = catalog.kinds[kind].currency if kind else _ANY_CURRENCY
    return _UNITS.get(term.unit or "", _NOTHING)(language).format(currency=currency(language))
