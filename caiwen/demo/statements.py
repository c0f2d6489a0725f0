"""The three statements in every version, and the reports that follow from them. Amounts are whole yuan."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from caiwen.demo.cast import MILLION, Cast, Row, Share, Tables
from caiwen.demo.days import PERIODS, SOURCES, published, weekday_from

GROUP, PARENT = 1, 2
RESTATED, ORIGINAL, THIRD_QUARTER_ALONE = 1, 2, 4
TAX_RATE = 0.2
ROLES = {"生产人员": (3031, 0.45), "销售人员": (3034, 0.2), "技术人员": (3035, 0.22), "行政人员": (3015, 0.13)}
FINANCIAL_ROLES = {"业务人员": (3030, 0.74), "技术人员": (3035, 0.12), "行政人员": (3015, 0.14)}
DEGREES = {"博士": (5010, 0.01), "硕士": (5015, 0.11), "本科": (5020, 0.43), "大专": (5025, 0.45)}

Amounts = dict[str, int]


class Books(NamedTuple):
    """One version of one period's accounts. Flows are year-to-date, except those of `quarter`."""

    period: date
    income: Amounts
    cash_flow: Amounts
    balances: Amounts
    quarter: tuple[Amounts, Amounts]


def statements(cast: Cast) -> Tables:
    tables: Tables = defaultdict(list)
    for share in cast.shares:
        for merged, adjusted in ((GROUP, ORIGINAL), (PARENT, ORIGINAL), (GROUP, RESTATED), (PARENT, RESTATED)):
            for books in _keep_books(share, merged, adjusted):
                for table, row in _reports(share, books, merged, adjusted):
                    tables[table].append({"CompanyCode": share.company_code} | row)
                if (merged, adjusted, books.period.month) == (GROUP, ORIGINAL, 12):
                    tables["lc_dividend"] += _dividend(share, books)
    return tables


def _keep_books(share: Share, merged: int, adjusted: int) -> Iterator[Books]:
    """Versions share their luck but differ in size, margin and debt, so that even a ratio tells them apart."""
    dice = share.dice("books")
    scale = (1 if merged == GROUP else 0.6) * (1 if adjusted == ORIGINAL else 1.02)
    tilt = (1 if merged == GROUP else 0.93) * (1 if adjusted == ORIGINAL else 0.99)
    minority = 0.06 if merged == GROUP else 0
    equity = max(share.revenue * MILLION * max(share.margin * 7, 0.4) * scale, share.total_shares * 1.5)
    cash = round(equity * 0.3)
    for period in PERIODS:
        if period.month == 3:
            opening_cash, income, cash_flow = cash, Counter[str](), Counter[str]()
        yearly = share.revenue * MILLION * scale * (1 + share.growth) ** (period.year - PERIODS[0].year)
        revenue = yearly * (0.22 + period.month * 0.004) * dice.uniform(0.93, 1.07)
        margin = (-0.05 if period.year == share.loss_year else share.margin) * tilt * dice.uniform(0.85, 1.15)
        earned = _income(share, revenue, margin, minority)
        equity += earned["NetProfit"] * (1 - share.payout)
        change = round(equity * dice.uniform(0.27, 0.33)) - cash
        cash += change
        flows = _cash_flow(earned, change, dice.uniform(0.7, 1.3))
        income.update(earned)
        cash_flow.update(flows)
        balances = _balances(share, equity, cash, share.debt * tilt * dice.uniform(0.98, 1.02), minority)
        held = {"BeginPeriodCash": opening_cash, "EndPeriodCashEquivalent": cash}
        yield Books(period, dict(income), dict(cash_flow) | held, balances, (earned, flows))


def _income(share: Share, sales: float, margin: float, minority: float) -> Amounts:
    revenue, net = round(sales), round(sales * margin)
    tax = max(0, round(net * TAX_RATE / (1 - TAX_RATE)))
    operating = net + tax - round(revenue * 0.002)
    items = {
        "TotalOperatingRevenue": revenue, "OperatingRevenue": revenue, "TotalOperatingCost": revenue - operating,
        "OperatingProfit": operating, "TotalProfit": net + tax, "IncomeTaxCost": tax, "NetProfit": net,
        "NPParentCompanyOwners": net - round(net * minority), "MinorityProfit": round(net * minority),
    }  # fmt: skip
    if share.financial:
        return items
    rates = {
        "OperatingExpense": 0.02 + share.margin / 3, "AdministrationExpense": 0.04,
        "FinancialExpense": share.debt / 40, "RAndD": share.research,
    }  # fmt: skip
    expenses = {name: round(revenue * rate) for name, rate in rates.items()}
    return items | expenses | {"OperatingCost": revenue - operating - sum(expenses.values())}


def _cash_flow(income: Amounts, change: int, luck: float) -> Amounts:
    revenue = income["OperatingRevenue"]
    inflow, operating = round(revenue * 1.08), round((income["NetProfit"] + revenue * 0.04) * luck)
    capital_spending = round(revenue * 0.07 / luck)
    investing = round(revenue * 0.01) - capital_spending
    return {
        "SubtotalOperateCashInflow": inflow, "SubtotalOperateCashOutflow": inflow - operating,
        "StaffBehalfPaid": round(revenue * 0.12), "NetOperateCashFlow": operating,
        "FixIntanOtherAssetAcquiCash": capital_spending, "NetInvestCashFlow": investing,
        "NetFinanceCashFlow": change - operating - investing, "CashEquivalentIncrease": change,
    }  # fmt: skip


def _balances(share: Share, net_worth: float, cash: int, debt: float, minority: float) -> Amounts:
    equity, liabilities = round(net_worth), round(net_worth * debt / (1 - debt))
    assets = equity + liabilities
    items = {
        "CashEquivalents": cash, "TotalFixedAsset": round(assets * (0.01 if share.financial else 0.28)),
        "TotalAssets": assets, "TotalLiability": liabilities, "PaidInCapital": round(share.total_shares),
        "SEWithoutMI": equity - round(equity * minority), "MinorityInterests": round(equity * minority),
        "TotalShareholderEquity": equity, "TotalLiabilityAndEquity": assets,
    }  # fmt: skip
    if share.financial:
        return items
    receivable, inventories = round(assets * 0.11), round(assets * (0.18 - share.research / 2))
    current = cash + receivable + inventories
    return items | {
        "AccountReceivable": receivable, "Inventories": inventories, "TotalCurrentAssets": current,
        "TotalNonCurrentAssets": assets - current, "ShortTermLoan": round(liabilities * 0.2),
        "TotalCurrentLiability": round(liabilities * 0.7),
    }  # fmt: skip


def _real(amounts: Mapping[str, float]) -> Row:
    return {name: float(amount) for name, amount in amounts.items()}


def _reports(share: Share, books: Books, merged: int, adjusted: int) -> Iterator[tuple[str, Row]]:
    period = books.period
    # A restatement appears as the comparative figures of the next year's report.
    report = period if adjusted == ORIGINAL else period.replace(year=period.year + 1)
    if report > PERIODS[-1]:
        return
    source, source_code = SOURCES[period.month]
    dated = {"EndDate": period, "InfoPublDate": published(share, report)}
    version = dated | {"InfoSourceCode": source_code, "IfMerged": merged, "IfAdjusted": adjusted}
    head = version | {"InfoSource": source, "BulletinType": 20, "IfComplete": 1, "EnterpriseType": share.layout}
    flows = [(head, books.income, books.cash_flow)]
    if period.month == 9 and adjusted == ORIGINAL:
        flows.append((head | {"IfAdjusted": THIRD_QUARTER_ALONE}, *books.quarter))
    for heading, income, cash_flow in flows:
        per_share = round(income["NPParentCompanyOwners"] / share.total_shares, 4)
        yield "lc_incomestatementall", heading | _real(income) | {"BasicEPS": per_share if merged == GROUP else None}
        yield "lc_cashflowstatementall", heading | _real(cash_flow)
    if adjusted == ORIGINAL or period.month == 12:
        yield "lc_balancesheetall", head | _real(books.balances)
    if period.month != 12:
        return
    staff = round(share.staff * (1 + share.growth / 2) ** (period.year - PERIODS[0].year))
    if share.research:
        spending = _research(share, books.income, staff if merged == GROUP else None)
        yield "lc_intassetsdetail", {"InnerCode": share.inner_code} | version | spending
    if merged == GROUP:
        yield from (("lc_mainoperincome", version | line) for line in _revenue_lines(share, books))
    if adjusted == ORIGINAL:
        counts = _headcounts(share, staff if merged == GROUP else round(staff * 0.55))
        yield from (("lc_staff", dated | {"MergeMark": merged} | count) for count in counts)


def _research(share: Share, income: Amounts, staff: int | None) -> Row:
    expensed = income["RAndD"]
    capitalised = round(expensed * share.dice(f"research {expensed}").uniform(0.05, 0.25))
    total = expensed + capitalised
    row = _real({"ExpensedRDInput": expensed, "CapitalizedRDInput": capitalised, "TotalRDInput": total})
    row["RDInputRatio"] = round(100 * total / income["OperatingRevenue"], 2)
    if staff:
        researchers = round(staff * min(0.2, 0.01 + share.research * 1.5))
        row |= {"RDStaffNum": researchers, "RDStaffNumRatio": round(100 * researchers / staff, 2)}
    return row


def _revenue_lines(share: Share, books: Books) -> Iterator[Row]:
    """Each classification divides the same revenue, and has a total of its own."""
    dice = share.dice(f"lines {books.period}")
    revenue = books.income["OperatingRevenue"]
    cost = books.income.get("OperatingCost", books.income["TotalOperatingCost"])
    for classification, (main, other) in ((20, share.products), (30, ("境内", "境外"))):
        part = dice.uniform(0.6, 0.85)
        sales, spent = round(revenue * part), round(cost * part * dice.uniform(0.96, 1))
        lines = (("合计", 0, revenue, cost), (main, 1, sales, spent), (other, 1, revenue - sales, cost - spent))
        for project, level, income, outlay in lines:
            yield {"Classification": classification, "Level": level, "Project": project} | _real(
                {"MainOperIncome": income, "MainOperCost": outlay, "GrossProfit": round(1 - outlay / income, 4)}
            )


def _headcounts(share: Share, total: int) -> Iterator[Row]:
    yield {"ClassfiedMethod": 9000, "TypeName": "职工总数", "EmployeeSum": total}
    for method, categories in ((3000, FINANCIAL_ROLES if share.financial else ROLES), (5000, DEGREES)):
        counts = [round(total * part) for _, part in categories.values()]
        counts[-1] += total - sum(counts)
        for (name, (code, _)), count in zip(categories.items(), counts, strict=True):
            yield {"ClassfiedMethod": method, "TypeCode": code, "TypeName": name, "EmployeeSum": count}


def _dividend(share: Share, books: Books) -> Iterator[Row]:
    """A year's decision, which may be to pay nothing. It is proposed and paid in the next year."""
    if books.period < share.listed:
        return
    proposed = published(share, books.period)
    per_ten = round(10 * share.payout * books.income["NPParentCompanyOwners"] / share.total_shares, 2)
    row: Row = {"InnerCode": share.inner_code, "EndDate": books.period, "AdvanceDate": proposed}
    if per_ten <= 0:
        yield row | {"IfDividend": 0, "EventProcedure": 1004}
        return
    ex_date = weekday_from(proposed + timedelta(77))
    yield row | {
        "IfDividend": 1, "EventProcedure": 3131, "CashDiviRMB": per_ten, "DiviBase": share.total_shares,
        "TotalCashDiviComRMB": round(per_ten * share.total_shares / 10, 2),
        "DividendImplementDate": ex_date - timedelta(7), "ExDiviDate": ex_date, "ToAccountDate": ex_date,
    }  # fmt: skip
