"""Who everyone is: the master tables, company profiles, places, industries and funds."""

from collections.abc import Iterator
from datetime import date, timedelta

from caiwen.demo.cast import (
    HONG_KONG,
    MILLION,
    NASDAQ,
    NEW_YORK,
    SHANGHAI,
    Cast,
    Fund,
    Row,
    Security,
    Share,
    Stock,
    Tables,
)

CHINA = 144_000_000
NEW_SHENWAN_START = date(2021, 7, 30)
SECTORS = {"30": 6, "68": 7}
FUND_TYPES = {"股票型": 1101, "混合型": 1103, "债券型": 1105, "货币型": 1109}
OPEN_ENDED, ETF = 2, 4


def profiles(cast: Cast) -> Tables:
    americans = list(zip(cast.united_states, (NASDAQ, NEW_YORK), strict=True))
    return {
        "secumain": [*map(_share, cast.shares), *map(_fund, cast.funds), *map(_index, cast.indexes)],
        "hk_secumain": [_hong_kong_share(cast, stock) for stock in cast.hong_kong],
        "us_secumain": [_american_share(stock, market) for stock, market in americans],
        "lc_stockarchives": [_company(cast, share) for share in cast.shares],
        "hk_stockarchives": [_hong_kong_company(cast, stock) for stock in cast.hong_kong],
        "us_companyinfo": [_american_company(stock) for stock in cast.united_states],
        "lc_areacode": list(_places(cast)),
        "lc_exgindustry": [row for share in cast.shares for row in _industries(cast, share)],
        "mf_fundarchives": [_fund_profile(cast, fund) for fund in cast.funds],
        "mf_dividend": [row for fund in cast.funds for row in _distributions(fund)],
    }


def _master(security: Security, full_name: str, category: int, market: int | None, listed: date | None) -> Row:
    return {
        "InnerCode": security.inner_code, "CompanyCode": security.company_code, "SecuCode": security.ticker,
        "ChiName": full_name, "SecuAbbr": security.name, "EngName": security.english, "ChiSpelling": security.initials,
        "SecuMarket": market, "SecuCategory": category, "ListedDate": listed, "ListedState": 1,
    }  # fmt: skip


def _share(share: Share) -> Row:
    return _master(share, share.full_name, 1, share.market, share.listed) | {
        "ChiNameAbbr": share.name, "EngName": f"{share.english} Co., Ltd.", "EngNameAbbr": share.english,
        "ListedSector": SECTORS.get(share.ticker[:2], 1),
    }  # fmt: skip


def _fund(fund: Fund) -> Row:
    full_name = fund.name.removesuffix("ETF") + ("交易型开放式指数" if fund.form == ETF else "型") + "证券投资基金"
    listed = _fund_listed(fund)
    return _master(fund, full_name, 8, SHANGHAI if listed else None, listed) | {"ListedSector": 1 if listed else 4}


def _fund_listed(fund: Fund) -> date | None:
    return None if fund.form == OPEN_ENDED else fund.founded + timedelta(28)


def _index(index: Security) -> Row:
    return _master(index, index.name, 4, None, None) | {"ListedSector": 4}


def _hong_kong_name(cast: Cast, stock: Stock) -> str:
    return share.full_name if (share := cast.share(stock.name)) else f"{stock.name}有限公司"


def _hong_kong_share(cast: Cast, stock: Stock) -> Row:
    mainland = cast.share(stock.name)
    return _master(stock, _hong_kong_name(cast, stock), 3 if mainland else 51, HONG_KONG, stock.listed) | {
        "EngName": f"{stock.english} {'Co., Ltd.' if mainland else 'Limited'}", "EngNameAbbr": stock.english,
        "ListedSector": 1, "TradingUnit": 500.0, "TraCurrUnit": 1100,
    }  # fmt: skip


def _american_share(stock: Stock, market: int) -> Row:
    return _master(stock, f"{stock.name}公司", 74, market, stock.listed)


def _founded(stock: Stock) -> date:
    return stock.listed - timedelta(stock.dice("founding").randint(2_000, 5_000))


def _company(cast: Cast, share: Share) -> Row:
    dice, number = share.dice("profile"), share.inner_code % 100
    province = cast.places[share.city][2] or share.city
    place = share.city if province == share.city else province + share.city
    h_share = next((stock for stock in cast.hong_kong if stock.name == share.name), None)
    return {
        "CompanyCode": share.company_code, "ChiName": share.full_name,
        "AShareAbbr": share.name, "AStockCode": share.ticker,
        "HShareAbbr": h_share and h_share.name, "HStockCode": h_share and h_share.ticker,
        "State": CHINA + cast.places[province][0], "CityCode": CHINA + cast.places[share.city][0],
        "RegAddr": f"{place}示例路{number}号", "OfficeAddr": f"{place}样本街{number + 50}号",
        "EstablishmentDate": _founded(share), "LegalRepr": cast.person(dice), "GeneralManager": cast.person(dice),
        "SecretaryBD": cast.person(dice), "AccountingFirm": dice.choice(cast.auditors),
        "LegalConsultant": dice.choice(cast.law_firms), "ContactTel": f"000-555501{number:02}",
        "Email": f"ir@{share.domain}", "Website": f"https://{share.domain}", "BusinessMajor": "、".join(share.products),
        "BriefIntroText": f"{share.name}是一家虚构的公司，位于{place}，经营{'和'.join(share.products)}。",
    }  # fmt: skip


def _hong_kong_company(cast: Cast, stock: Stock) -> Row:
    dice = stock.dice("profile")
    return {
        "CompanyCode": stock.company_code, "ChiName": _hong_kong_name(cast, stock), "Business": stock.business,
        "EstablishmentDate": _founded(cast.share(stock.name) or stock), "Chairman": cast.person(dice),
        "CompanySecretary": cast.person(dice), "AuditInstitution": dice.choice(cast.auditors),
        "RegisteredOffice": f"{stock.city}示例路{(cast.share(stock.name) or stock).inner_code % 100}号",
        "GeneralOffice": f"香港样本道{stock.inner_code % 100}号", "Eail": f"ir@{stock.domain}",
        "Website": f"https://{stock.domain}",
    }  # fmt: skip


def _american_company(stock: Stock) -> Row:
    return {
        "CompanyCode": stock.company_code, "ChiName": f"{stock.name}公司", "EngName": stock.english,
        "EngNameAbbr": stock.english.split()[0], "PEOAddress": f"{stock.inner_code % 100} Example Street",
        "PEOCity": stock.city, "PEOStatus": "US", "BusinessDcrp": stock.business, "CompanyType": 8,
        "EstablishmentDate": _founded(stock), "LinkAddress": f"https://{stock.domain}",
    }  # fmt: skip


def _places(cast: Cast) -> Iterator[Row]:
    yield {
        "AreaInnerCode": CHINA,
        "AreaChiName": "中国",
        "AreaEngName": "China",
        "FirstLevelCode": 9000,
        "IfEffected": 1,
    }
    for name, (code, english, province) in cast.places.items():
        yield {
            "AreaInnerCode": CHINA + code, "AreaCode": str(code), "AreaChiName": name, "AreaEngName": english,
            "FirstLevelCode": 2000 if province else 1000, "ParentName": province or "中国",
            "ParentNode": CHINA + (cast.places[province][0] if province else 0), "IfEffected": 1,
        }  # fmt: skip


def _industries(cast: Cast, share: Share) -> Iterator[Row]:
    spells: list[tuple[str, date, date | None]] = [(share.industry, share.listed, None)]
    if share.name in cast.reclassified:
        former, moved = cast.reclassified[share.name]
        spells = [(former, share.listed, moved), (share.industry, moved, None)]
    for third, start, end in spells:
        code, first, second, csrc_code, csrc_first, csrc_second = cast.industries[third]
        spell = {"CompanyCode": share.company_code, "CancelDate": end, "IfPerformed": 2 if end else 1}
        yield spell | {
            "Standard": 38, "InfoPublDate": max(start, NEW_SHENWAN_START),
            "FirstIndustryCode": f"{code // 10_000}0000", "FirstIndustryName": first,
            "SecondIndustryCode": f"{code // 100}00", "SecondIndustryName": second,
            "ThirdIndustryCode": str(code), "ThirdIndustryName": third,
        }  # fmt: skip
        yield spell | {
            "Standard": 22, "InfoPublDate": start, "FirstIndustryCode": csrc_code[0], "FirstIndustryName": csrc_first,
            "SecondIndustryCode": csrc_code, "SecondIndustryName": csrc_second,
        }  # fmt: skip


def _fund_profile(cast: Cast, fund: Fund) -> Row:
    return {
        "InnerCode": fund.inner_code, "SecuCode": fund.ticker, "MainCode": fund.ticker, "Manager": fund.manager,
        "InvestAdvisorCode": cast.firm_codes()[fund.firm], "EstablishmentDate": fund.founded,
        "ListedDate": _fund_listed(fund), "Type": fund.form, "InvestmentType": 7 if fund.form == ETF else 16,
        "FundTypeCode": FUND_TYPES[fund.assets], "FundType": fund.assets, "FundNature": 1,
        "FoundedSize": fund.size * MILLION, "IfInitiatingFund": 1, "IfFOF": 2,
    }  # fmt: skip


def _distributions(fund: Fund) -> Iterator[Row]:
    dice = fund.dice("distributions")
    for count, day in enumerate(fund.pays, 1):
        per_ten_units = dice.randint(10, 90) / 100
        yield {
            "InnerCode": fund.inner_code, "EndDate": day - timedelta(7), "InfoPublDate": day - timedelta(4),
            "ExRightDate": day, "ExecuteDate": day + timedelta(2), "IfDistributed": 1,
            "DividendRatioBeforeTax": per_ten_units, "ActualRatioAfterTax": per_ten_units,
            "Dividendsum": round(per_ten_units / 10 * fund.size * MILLION, 2),
            "DividendTimesYTD": sum(earlier.year == day.year for earlier in fund.pays[:count]),
        }  # fmt: skip
