"""Who owns each company: share capital, the two lists of largest holders, their number, and the controller."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from caiwen.demo.cast import MILLION, Cast, Row, Share, Tables
from caiwen.demo.days import PERIODS, SOURCES, YEAR_ENDS, published

ALL_SHARES, FREE_SHARES = 1, 2
LIST_LENGTH = 10


def holders(cast: Cast) -> Tables:
    tables: Tables = defaultdict(list)
    for share in cast.shares:
        company: Row = {"CompanyCode": share.company_code}
        dice = share.dice("accounts")
        accounts = share.free_shares / dice.uniform(8_000, 30_000)
        for period in (period for period in PERIODS if period >= max(share.listed, YEAR_ENDS[0])):
            head = company | {"EndDate": period, "InfoPublDate": published(share, period)}
            head["InfoSource"] = SOURCES[period.month][0]
            accounts = round(accounts * dice.uniform(0.88, 1.14))
            average = round(share.total_shares / accounts, 2)
            tables["lc_shnumber"].append(head | {"SHNum": accounts, "AverageHoldSum": average})
            tables["lc_sharestru"].append(head | _capital(share))
            tables["lc_mainshlistnew"] += (head | row for row in _largest_holders(cast, share, period))
        tables["lc_actualcontroller"] += (company | row for row in _controllers(cast, share))
    return tables


def _capital(share: Share) -> Row:
    h_shares = share.h_shares * MILLION
    return {
        "TotalShares": share.total_shares, "Ashares": share.total_shares - h_shares, "Hshares": h_shares or None,
        "AFloats": share.total_shares - h_shares, "AFloatListed": share.free_shares, "FloatShare": share.total_shares,
        "RestrictedShares": share.restricted_shares,
        "NonRestrictedShares": share.total_shares - share.restricted_shares,
    }  # fmt: skip


def _largest_holders(cast: Cast, share: Share, period: date) -> Iterator[Row]:
    """The parent holds every restricted share, so the two lists differ wherever there are any."""
    steady, varying = share.dice("holders"), share.dice(f"holders {period}")
    parent = f"{share.name[:2]}控股集团有限公司"
    stakes = {name: steady.uniform(0.002, 0.03) * varying.uniform(0.7, 1.3) for name in cast.investors}
    # A fund can hold nothing before it exists.
    unborn = tuple(fund.name for fund in cast.funds if fund.founded > period)
    free = {name: round(share.free_shares * stake, -2) for name, stake in stakes.items() if not name.startswith(unborn)}
    parent_holds = max(round(share.total_shares * steady.uniform(0.26, 0.38), -2), share.restricted_shares)
    lists = {
        ALL_SHARES: free | {parent: parent_holds},
        FREE_SHARES: free | {parent: parent_holds - share.restricted_shares},
    }
    for list_code, holdings in lists.items():
        for rank, name in enumerate(sorted(holdings, key=holdings.__getitem__, reverse=True)[:LIST_LENGTH], 1):
            kind, attribute = cast.investors.get(name, ("一般企业", 2))
            yield {
                "InfoTypeCode": list_code, "SHNo": rank, "SHList": name, "SHKind": kind, "SHAttribute": attribute,
                "HoldSum": holdings[name], "PCTOfTotalShares": round(100 * holdings[name] / share.total_shares, 6),
                "PCTOfFloatShares": round(100 * lists[FREE_SHARES][name] / share.free_shares, 6),
            }  # fmt: skip


def _controllers(cast: Cast, share: Share) -> Iterator[Row]:
    history = [(share.controller, max(share.listed, YEAR_ENDS[0]))]
    if share.name in cast.new_controllers:
        history.append(cast.new_controllers[share.name])
    for name, since in history:
        person = name.endswith("示例")
        yield {
            "EndDate": since, "InfoPublDate": since, "ControllerName": name, "ControllerNature": 1 if person else 2,
            "EconomicNature": 3 if person else 2, "NationalityDesc": "中国" if person else None,
        }  # fmt: skip
