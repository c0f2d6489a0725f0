"""The cast of the demo market, as read from cast.yaml, and the keys that its members get."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from pydantic import BaseModel, ConfigDict

from caiwen.yaml_files import read_yaml

Row = dict[str, Any]
Rows = list[Row]
Tables = dict[str, Rows]

MILLION = 1_000_000
SHANGHAI, SHENZHEN, HONG_KONG, NASDAQ, NEW_YORK = 83, 90, 72, 77, 78


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Security(Strict):
    ticker: str
    name: str
    english: str
    initials: str
    inner_code: int = 0
    company_code: int = 0

    def dice(self, purpose: str) -> Random:
        """Each security and purpose has its own seed, so that a change to one leaves every other figure alone."""
        return Random(f"{self.ticker} {purpose}")


class Stock(Security):
    city: str
    listed: date
    price: float
    shares: float
    h_shares: float = 0
    restricted: float = 0
    growth: float = 0
    business: str = ""
    suspended: tuple[date, date] | None = None
    """The first day without trading, and the day on which it resumes."""
    limit_ups: list[date] = []

    @property
    def total_shares(self) -> float:
        return self.shares * MILLION

    @property
    def restricted_shares(self) -> float:
        return float(round(self.total_shares * self.restricted))

    @property
    def free_shares(self) -> float:
        return self.total_shares - self.restricted_shares - self.h_shares * MILLION

    @property
    def domain(self) -> str:
        return f"{self.english.lower().replace(' ', '-').strip('.')}.example.com"


class Share(Stock):
    prefix: str = ""
    industry: str
    layout: int = 99
    revenue: float
    margin: float
    debt: float
    payout: float
    research: float = 0
    staff: int
    products: tuple[str, str]
    controller: str
    loss_year: int | None = None

    @property
    def full_name(self) -> str:
        return f"{self.prefix}{self.name}股份有限公司"

    @property
    def market(self) -> int:
        return SHANGHAI if self.ticker.startswith("6") else SHENZHEN

    @property
    def financial(self) -> bool:
        return self.layout != 99


class Fund(Security):
    firm: str
    assets: str
    form: int = 2
    manager: str
    founded: date
    size: float
    pays: list[date] = []


class Cast(Strict):
    shares: list[Share]
    hong_kong: list[Stock]
    united_states: list[Stock]
    funds: list[Fund]
    indexes: list[Security]
    places: dict[str, tuple[int, str, str | None]]
    industries: dict[str, tuple[int, str, str, str, str, str]]
    reclassified: dict[str, tuple[str, date]]
    new_controllers: dict[str, tuple[str, date]]
    surnames: str
    auditors: list[str]
    law_firms: list[str]
    investors: dict[str, tuple[str, int]]
    holidays: dict[str, list[tuple[date, date]]]
    buybacks: list[tuple[str, date, float, date | None]]
    tables: dict[str, list[list[Any]]]

    def share(self, name: str) -> Share | None:
        return next((share for share in self.shares if share.name == name), None)

    def firm_codes(self) -> dict[str, int]:
        return {firm: code for code, firm in enumerate(dict.fromkeys(fund.firm for fund in self.funds), 41001)}

    def person(self, dice: Random) -> str:
        return f"{dice.choice(self.surnames)}示例"


def read_cast() -> Cast:
    cast = Cast.model_validate(read_yaml(Path(__file__).with_name("cast.yaml")))
    groups: list[Sequence[Security]] = [cast.shares, cast.funds, cast.indexes, cast.hong_kong, cast.united_states]
    for first, group in zip((101, 200_001, 300_001, 1_000_001, 7_000_001), groups, strict=True):
        for code, security in enumerate(group, first):
            # The two kinds of key never coincide, so a join on the wrong one finds nothing.
            security.inner_code, security.company_code = code, code + 5_000
    for stock in cast.hong_kong:
        stock.company_code = (cast.share(stock.name) or stock).company_code
    return cast


def written_tables(cast: Cast) -> Tables:
    """The tables that cast.yaml gives in full, with keys in place of short names."""
    inner_codes = {security.name: security.inner_code for security in (*cast.shares, *cast.indexes)}
    keys = dict.fromkeys(("InnerCode", "SecuInnerCode", "IndexInnerCode", "IndexCode"), inner_codes)
    keys["CompanyCode"] = {share.name: share.company_code for share in cast.shares}
    keys["InvestAdvisorCode"] = cast.firm_codes()
    return {
        table: [
            {column: keys[column][cell] if column in keys else cell for column, cell in zip(headings, row, strict=True)}
            for row in rows
        ]
        for table, (headings, *rows) in cast.tables.items()
    }
