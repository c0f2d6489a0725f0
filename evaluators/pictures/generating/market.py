"""The facts that pictures are drawn from, by plain SQL: the answers must owe nothing to the product's reading."""

from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from caiwen.agents.resources import Engine
from caiwen.errors import InputError, QueryError

LEAST_BARS = 260
_MOST_ROWS = 1_000_000


class Item(NamedTuple):
    table: str
    column: str
    zh: str
    en: str


_INCOME, _BALANCE = "lc_incomestatementall", "lc_balancesheetall"
ITEMS = (
    Item(_INCOME, "OperatingRevenue", "营业收入", "Operating revenue"),
    Item(_INCOME, "OperatingCost", "营业成本", "Operating cost"),
    Item(_INCOME, "OperatingProfit", "营业利润", "Operating profit"),
    Item(_INCOME, "TotalProfit", "利润总额", "Total profit"),
    Item(_INCOME, "NetProfit", "净利润", "Net profit"),
    Item(_BALANCE, "TotalAssets", "总资产", "Total assets"),
    Item(_BALANCE, "TotalLiability", "总负债", "Total liabilities"),
)


class Bar(NamedTuple):
    day: date
    open: float
    high: float
    low: float
    close: float
    volume: float
    before: float | None  # the exchange's previous close, which allows for a dividend


@dataclass(frozen=True)
class Company:
    inner_code: int
    company_code: int
    code: str
    zh: str
    en: str
    full_zh: str
    full_en: str


class Market:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        try:
            long_enough = self._rows(f"SELECT InnerCode FROM qt_dailyquote GROUP BY 1 HAVING COUNT(*) >= {LEAST_BARS}")
            listed = engine.run("SELECT * FROM secumain ORDER BY InnerCode", _MOST_ROWS)
        except QueryError:
            raise InputError("Pictures are drawn from secumain and qt_dailyquote, which this database lacks.") from None
        quoted = {row[0] for row in long_enough}
        records = [dict(zip(map(str.lower, listed.columns), row, strict=True)) for row in listed.rows]
        self.companies = [_company(each) for each in records if each["innercode"] in quoted]
        if not self.companies:
            raise InputError(f"No security has the {LEAST_BARS} days of prices that a picture needs.")

    def bars(self, company: Company) -> list[Bar]:
        rows = self._rows(
            "SELECT TradingDay, OpenPrice, HighPrice, LowPrice, ClosePrice, TurnoverVolume, PrevClosePrice "
            f"FROM qt_dailyquote WHERE InnerCode = {company.inner_code} ORDER BY TradingDay"
        )
        return [Bar(date.fromisoformat(row[0][:10]), *row[1:]) for row in rows if all(row[:6])]

    def annual(self, company: Company, item: Item) -> dict[int, float]:
        """Consolidated figures by year, as first published."""
        try:
            rows = self._rows(
                f"SELECT EndDate, {item.column} FROM {item.table} "
                f"WHERE CompanyCode = {company.company_code} AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY EndDate"
            )
        except QueryError:  # a database of prices alone still gives charts
            return {}
        return {int(day[:4]): float(value) for day, value in rows if day[5:10] == "12-31" and value}

    def _rows(self, sql: str) -> list[list[Any]]:
        return self._engine.run(sql, _MOST_ROWS).rows


def _company(record: dict[str, Any]) -> Company:
    code = str(record["secucode"])
    zh = record.get("secuabbr") or code
    en = record.get("engnameabbr") or record.get("engname") or code
    keys = int(record["innercode"]), int(record.get("companycode") or 0)
    return Company(*keys, code, zh, en, record.get("chiname") or zh, record.get("engname") or en)
