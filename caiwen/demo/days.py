"""Trading days and report periods."""

from collections.abc import Callable, Hashable
from datetime import date, timedelta

from caiwen.demo.cast import HONG_KONG, NASDAQ, NEW_YORK, SHANGHAI, SHENZHEN, Cast, Rows, Share

# Prices run for a year before the first stored day, so that trailing windows are full from the start.
WARM_UP, FIRST_DAY, LAST_DAY = date(2018, 1, 1), date(2019, 1, 1), date(2021, 12, 31)
EVERY_DAY = [WARM_UP + timedelta(days) for days in range((LAST_DAY - WARM_UP).days + 1)]
PERIODS = [date(year, *end) for year in range(2018, 2022) for end in ((3, 31), (6, 30), (9, 30), (12, 31))]
YEAR_ENDS = PERIODS[3::4]
SOURCES = {3: ("第一季报", 110103), 6: ("半年度报告", 110102), 9: ("第三季报", 110104), 12: ("年度报告", 110101)}

REGIONS = {SHANGHAI: "mainland", SHENZHEN: "mainland", HONG_KONG: "hong_kong"} | dict.fromkeys(
    (NASDAQ, NEW_YORK), "united_states"
)
PERIOD_OF: dict[str, Callable[[date], Hashable]] = {
    "IfWeekEnd": lambda day: day.isocalendar()[:2],
    "IfMonthEnd": lambda day: (day.year, day.month),
    "IfQuarterEnd": lambda day: (day.year, (day.month - 1) // 3),
    "IfYearEnd": lambda day: day.year,
}


def yes_no(truth: bool) -> int:
    return 1 if truth else 2


def trading_days(cast: Cast, market: int) -> list[date]:
    holidays = cast.holidays[REGIONS[market]]
    closed = {first + timedelta(days) for first, last in holidays for days in range((last - first).days + 1)}
    return [day for day in EVERY_DAY if day.weekday() < 5 and day not in closed]


def calendar(cast: Cast) -> Rows:
    rows: Rows = []
    for market in REGIONS:
        days = trading_days(cast, market)
        marked = {"IfTradingDay": set(days)}
        marked |= {flag: set({period(day): day for day in days}.values()) for flag, period in PERIOD_OF.items()}
        rows += (
            {"TradingDate": day, "SecuMarket": market} | {flag: yes_no(day in marked[flag]) for flag in marked}
            for day in EVERY_DAY
            if day >= FIRST_DAY
        )
    return rows


def weekday_from(day: date) -> date:
    return day + timedelta(7 - day.weekday() if day.weekday() > 4 else 0)


def published(share: Share, period: date) -> date:
    """When the company reported on a period. An annual report appears in the next year."""
    wait = {3: 20, 6: 48, 9: 20, 12: 82}[period.month]
    return weekday_from(period + timedelta(wait + share.inner_code % 8))
