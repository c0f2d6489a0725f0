"""A random walk for each stock, and every table that follows from its prices."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from math import exp, log
from random import Random
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from caiwen.demo.cast import HONG_KONG, MILLION, NASDAQ, Cast, Row, Rows, Share, Stock, Tables
from caiwen.demo.days import FIRST_DAY, trading_days, yes_no

DAYS_A_YEAR = 250
PULL_TO_TREND = 0.015
# Ordinary days stay well inside the daily limit of 10%, so the only limit-ups are those that the cast lists.
LARGEST_MOVE = 0.07
MONTHS_BACK = {"RM": 1, "RMThree": 3, "RMSix": 6, "RY": 12}


class Bar(NamedTuple):
    day: date
    previous: float
    open: float
    high: float
    low: float
    close: float
    volume: float
    value: float


def quotes(cast: Cast) -> Tables:
    tables: Tables = defaultdict(list)
    for share in cast.shares:
        bars = list(_walk(share, trading_days(cast, share.market)))
        stored = [bar for bar in bars if bar.day >= FIRST_DAY]
        tables["qt_dailyquote"] += (_quote(share, bar) | {"TurnoverDeals": int(bar.value // 18_000)} for bar in stored)
        tables["qt_stockperformance"] += (
            row | {"Ifsuspend": int(not row["TurnoverVolume"])} for row in _performance(share, bars)
        )
        tables["cs_stockpatterns"] += _patterns(share, [bar for bar in bars if bar.volume])
        tables["lc_buyback"] += _buybacks(cast, share, stored)
        if share.suspended:
            tables["lc_suspendresumption"].append(_suspension(share, *share.suspended))
    for stock in cast.hong_kong:
        rows = _performance(stock, list(_walk(stock, trading_days(cast, HONG_KONG))))
        tables["cs_hkstockperformance"] += (row | {"CurrencyUnitCode": 1100} for row in rows)
    for stock in cast.united_states:
        walk = _walk(stock, trading_days(cast, NASDAQ))
        tables["us_dailyquote"] += (_american_quote(stock, bar) for bar in walk if bar.day >= FIRST_DAY)
    return tables


@cache
def _market_move(day: date) -> float:
    return Random(day.toordinal()).gauss(0, 0.008)


def _walk(stock: Stock, days: list[date]) -> Iterator[Bar]:
    dice, close = stock.dice("prices"), stock.price
    for age, day in enumerate(day for day in days if day >= stock.listed):
        previous = close
        if stock.suspended and stock.suspended[0] <= day < stock.suspended[1]:
            yield Bar(day, previous, 0.0, 0.0, 0.0, previous, 0.0, 0.0)
            continue
        trend = stock.price * (1 + stock.growth) ** (age / DAYS_A_YEAR)
        move = _market_move(day) + dice.gauss(0, 0.016) + PULL_TO_TREND * log(trend / previous)
        close = round(previous * (1 + max(-LARGEST_MOVE, min(LARGEST_MOVE, move))), 2)
        opening = round(previous * (1 + dice.uniform(-0.01, 0.01)), 2)
        high = round(max(opening, close) * (1 + dice.uniform(0, 0.015)), 2)
        low = round(min(opening, close) * (1 - dice.uniform(0, 0.015)), 2)
        if day in stock.limit_ups:
            high = close = (round(previous * 100) * 110 + 50) // 100 / 100  # Exchanges round half a cent up.
        turnover = 0.008 * exp(dice.gauss(0, 0.35)) * (1 + 30 * abs(close / previous - 1))
        volume = round(stock.free_shares * turnover, -2)
        value = round(volume * (opening + high + low + close) / 4, 2)
        yield Bar(day, previous, opening, high, low, close, volume, value)


def _percent(part: float, whole: float) -> float:
    return round(100 * part / whole, 4)


@cache
def _eve(day: date, window: str) -> date:
    """The last day before the window that ends on `day`."""
    if window in MONTHS_BACK:
        return day - relativedelta(months=MONTHS_BACK[window])
    return {"RW": day - timedelta(7), "YTD": date(day.year - 1, 12, 31), "SL": date.min}[window]


def _quote(stock: Stock, bar: Bar) -> Row:
    return {
        "InnerCode": stock.inner_code, "TradingDay": bar.day, "PrevClosePrice": bar.previous, "OpenPrice": bar.open,
        "HighPrice": bar.high, "LowPrice": bar.low, "ClosePrice": bar.close, "TurnoverVolume": bar.volume,
        "TurnoverValue": bar.value,
    }  # fmt: skip


def _american_quote(stock: Stock, bar: Bar) -> Row:
    return {
        "InnerCode": stock.inner_code, "TradingDay": bar.day, "PrevClosePrice": bar.previous, "Open": bar.open,
        "High": bar.high, "Low": bar.low, "Close": bar.close, "Volume": bar.volume,
        "ChangePCT": _percent(bar.close - bar.previous, bar.previous),
        "MarketCap": round(bar.close * stock.total_shares, 2),
    }  # fmt: skip


def _performance(stock: Stock, bars: list[Bar]) -> Iterator[Row]:
    days, values = [bar.day for bar in bars], [bar.value for bar in bars]
    highs, lows = [bar.high for bar in bars], [bar.low or float("inf") for bar in bars]
    total, free = stock.total_shares, stock.free_shares
    for end, bar in enumerate(bars, 1):
        if bar.day < FIRST_DAY:
            continue
        row = _quote(stock, bar) | {
            "ChangePCT": _percent(bar.close - bar.previous, bar.previous),
            "RangePCT": _percent(bar.high - bar.low, bar.previous),
            "TurnoverRate": _percent(bar.volume, free),
            "TotalMV": round(bar.close * total, 2),
            "NegotiableMV": round(bar.close * free, 2),
        }
        for window in ("RW", "RM", "YTD"):
            start = bisect_right(days, _eve(bar.day, window))
            value = round(sum(values[start:end]), 2)
            row[f"ChangePCT{window}"] = _percent(bar.close - bars[start].previous, bars[start].previous)
            row[f"HighPrice{window}"] = max(highs[start:end]) if value else None
            row[f"LowPrice{window}"] = min(lows[start:end]) if value else None
            row[f"TurnoverValue{window}"] = value
        yield row


def _patterns(share: Share, bars: list[Bar]) -> Iterator[Row]:
    higher: list[Bar] = []  # The earlier days whose high nothing since has passed.
    limit_ups: list[int] = []
    rising = falling = 0
    for place, bar in enumerate(bars):
        rising = rising + 1 if bar.close > bar.previous else 0
        falling = falling + 1 if bar.close < bar.previous else 0
        while higher and higher[-1].high < bar.high:
            higher.pop()
        last_matched = higher[-1].day if higher else date.min
        higher.append(bar)
        run = None
        if bar.day in share.limit_ups:
            # A run of limit-ups survives one ordinary day.
            limit_ups = [*limit_ups, place] if limit_ups and place - limit_ups[-1] <= 2 else [place]
            run = f"{place - limit_ups[0] + 1}天{len(limit_ups)}板"
        if bar.day >= FIRST_DAY:
            row: Row = {"InnerCode": share.inner_code, "TradingDay": bar.day, "SecuMarket": share.market}
            for window in ("RW", *MONTHS_BACK, "SL"):
                row[f"IfHighestHPrice{window}"] = yes_no(last_matched <= _eve(bar.day, window))
            yield row | {"RisingUpDays": rising, "FallingDownDays": falling, "RaisingLimitInNDays": run}


def _suspension(share: Share, first: date, resumed: date) -> Row:
    return {
        "InnerCode": share.inner_code, "InfoPublDate": first, "InfoSource": share.market, "SuspendDate": first,
        "ResumptionDate": resumed, "SuspendReason": "筹划重大事项", "SuspendStatement": 103, "SuspendType": 30,
    }  # fmt: skip


def _buybacks(cast: Cast, share: Share, bars: list[Bar]) -> Rows:
    closes = {bar.day: bar.close for bar in bars}
    rows = []
    for name, announced, millions, done in cast.buybacks:
        if name != share.name:
            continue
        planned = millions * MILLION
        row: Row = {
            "CompanyCode": share.company_code, "FirstPublDate": announced, "EventProcedure": 1022 if done else 1016,
            "VolumeCeiling": planned, "ValueCeiling": round(planned * closes[announced] * 1.5, -6),
        }  # fmt: skip
        if done:
            bought, price = 0.8 * planned, round((closes[announced] + closes[done]) / 2, 2)
            row |= {
                "StartDate": announced, "EndDate": done, "BuybackSum": bought, "BuybackPrice": price,
                "BuybackMoney": round(bought * price, 2), "Percentage": round(bought / share.total_shares, 6),
            }  # fmt: skip
        rows.append(row)
    return rows
