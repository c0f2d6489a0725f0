"""Real users' files, each against a plain reading of it. They are in ../shared, and are skipped without it."""

import csv
import re
from itertools import pairwise

import pytest
from openpyxl import load_workbook

pytestmark = pytest.mark.slow

TUSHARE = ("trade_date", "close", "vol", 100)
EASTMONEY = ("日期", "收盘", "成交量", 100)
# Folder -> the date, close and volume columns, and the shares in a unit of volume.
VENDORS = {
    "tushare_unadjusted": TUSHARE,
    "tushare_adjusted": TUSHARE,
    "akshare_eastmoney": EASTMONEY,
    "baostock": ("date", "close", "volume", 1),
    "netease": ("日期", "收盘价", "成交量", 1),
    "tongdaxin": ("日期", "收盘", "成交量", 1),
    "yahoo": (None, "close", "volume", 1),
}
STORED = {
    "qt_dailyquote": "TradingDay, ClosePrice, TurnoverVolume",
    "asset_quotes": "TradingDay, ClosePrice, TurnoverVolume",
    "us_dailyquote": 'TradingDay, "Close", Volume',
    "price_bars": "BarTime, ClosePrice, TurnoverVolume",
}
ADJUSTED = re.compile(r"tushare_adjusted|eastmoney/\d|baostock/300750|yahoo/600519")


def traded(path, day, close, volume, lot):
    gbk = path.parent.name in ("netease", "tongdaxin")
    lines = path.read_text(encoding="gbk" if gbk else "utf-8-sig").splitlines()
    tabs = path.suffix == ".txt"
    header, *rows = csv.reader(lines[tabs:], delimiter="\t" if tabs else ",")
    header = [each.strip().lower() for each in header]
    at = [header.index(day) if day else 0, header.index(close), header.index(volume)]
    cells = ([row[each] for each in at] for row in rows if len(row) == len(header))
    return [
        (re.sub(r"\D", "", d)[:8], float(c), float(v) * lot)
        for d, c, v in cells
        if re.match(r"[\d.]+$", c) and float(c)
    ]


@pytest.mark.parametrize("vendor", VENDORS)
def test_every_price_file_is_stored_as_it_reads(desk, shared, vendor):
    for number, path in enumerate(sorted((shared / "samples/prices" / vendor).iterdir())):
        db, options = f"{number}.db", []
        if path.name == "stock_zh_a_hist_df.csv":
            assert "--code" in desk.refusal(path)
            options = ["--code", "609001"]
        out = desk.load(path, *options, db=db)
        table = next(each for each in STORED if f"into {each}" in out)
        stored = desk.rows(f"SELECT {STORED[table]} FROM {table} ORDER BY 1", db)
        given = traded(path, *VENDORS[vendor])
        if "_1h" in path.name:  # in order, and now in UTC
            assert [row[1:] for row in stored] == [list(row[1:]) for row in given]
            continue
        days = [day for day, *_ in given]
        by_day = {day.replace("-", ""): (close, volume) for day, close, volume in stored}
        wanted = {day: (close, pytest.approx(volume)) for day, close, volume in given if volume or day in by_day}
        repeated = {day for day, following in pairwise(days) if day == following}
        assert by_day == {day: bar for day, bar in wanted.items() if day not in repeated}, path
        assert ("Prices are adjusted" in out) == bool(ADJUSTED.search(path.as_posix())), path
        assert (table == "price_bars") == path.as_posix().endswith("eastmoney/600519.csv")


def test_three_vendors_agree_and_a_fourth_is_kept_out(desk, shared):
    prices = shared / "samples/prices"
    desk.load(prices / "tushare_unadjusted", prices / "baostock/600519.csv", prices / "tongdaxin/SH#600519.txt")
    assert "these prices are adjusted and the stored ones unadjusted" in desk.refusal(prices / "tushare_adjusted")


def test_statements_are_stored_in_yuan(desk, shared):
    folder = shared / "samples/statements"
    desk.load(folder)

    def stored(table, column, where=""):
        rows = desk.rows(f"SELECT SecuCode, EndDate, {column} FROM {table} JOIN secumain USING (CompanyCode) {where}")
        return {(code, day[:4]): value for code, day, value in rows if value is not None}

    for name, label, table, column in [
        ("lrb", "营业收入(万元)", "lc_incomestatementall", "OperatingRevenue"),
        ("lrb", "财务费用(万元)", "lc_incomestatementall", "FinancialExpense"),
        ("zcfzb", "固定资产(万元)", "lc_balancesheetall", "TotalFixedAsset"),
        ("zcfzb", "所有者权益(或股东权益)合计(万元)", "lc_balancesheetall", "TotalShareholderEquity"),
        ("xjllb", "经营活动产生的现金流量净额(万元)", "lc_cashflowstatementall", "NetOperateCashFlow"),
    ]:
        ends, *rows = csv.reader((folder / f"netease/{name}002236.csv").read_text(encoding="utf-8-sig").splitlines())
        row = next(each for each in rows if each[0] == label)
        wanted = {("002236", end[:4]): float(cell) * 1e4 for end, cell in zip(ends[1:-1], row[1:-1], strict=True)}
        assert stored(table, column, "WHERE EndDate LIKE '%12-31' AND SecuCode = '002236'") == wanted

    express = csv.DictReader((folder / "eastmoney/业绩快报表.csv").read_text(encoding="utf-8-sig").splitlines())
    wanted = {(row["scode"], "2018"): float(row["jlr"]) for row in express if row["securitytype"] == "A股"}
    assert stored("lc_incomestatementall", "NetProfit", "WHERE EndDate = '2018-06-30'") == wanted

    _, *rows = load_workbook(folder / "finglm/balance_static.xlsx").active.values
    shares = (row for row in rows if row[2][:3] not in ("200", "201", "900") and row[2] != "002236")
    wanted = {(row[2], row[0]): float(row[4]) for row in shares if float(row[4]) != -1}
    assert stored("lc_balancesheetall", "TotalCurrentAssets", "WHERE SecuCode <> '002236'") == wanted


def test_the_bosera_tables_keep_every_row_and_zero(desk, shared):
    folder = shared / "samples/questions/bosera/tables"
    desk.load(folder, "--as-is")
    for path in folder.iterdir():
        _, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
        assert [row[0] for row in desk.rows(f'SELECT * FROM "{path.stem}"')] == [row[0] for row in rows]
