from datetime import date, timedelta
from pathlib import Path

import pytest
import yaml

CASES = yaml.safe_load(Path(__file__).with_name("prices.yaml").read_text(encoding="utf-8"))
BARS = """SELECT SecuCode, TradingDay, OpenPrice, HighPrice, LowPrice, ClosePrice, TurnoverVolume, TurnoverValue
          FROM qt_dailyquote JOIN secumain USING (InnerCode) ORDER BY 1, 2"""
CLOSES = "SELECT TradingDay, ClosePrice FROM qt_dailyquote ORDER BY 1"


def series(days, factor=1.0, code="609001"):
    """A share that trades at 10 plus the day of March, with prices shown `factor` times that."""
    bars = (
        f"{code},2021-03-{day:02},{','.join(f'{(10 + day + each) * factor:.2f}' for each in (0, 0.2, -0.2, 0.1))},"
        f"1000,{100_000 * (10 + day)}"
        for day in days
    )
    return "\n".join(["代码,日期,开盘,最高,最低,收盘,成交量,成交额", *bars])


@pytest.mark.parametrize("name", CASES["read"])
def test_a_layout_is_read(desk, name):
    case = CASES["read"][name]
    out = desk.load(desk.write(case.get("file", "export.csv"), case["text"]), *case.get("options", []))
    assert desk.rows(BARS) == case.get("bars", CASES["bars"])
    assert case.get("says", "into qt_dailyquote") in out


@pytest.mark.parametrize("name", CASES["refused"])
def test_a_doubtful_file_is_refused_with_its_cause(desk, name):
    case = CASES["refused"][name]
    assert case["says"] in desk.refusal(desk.write("export.csv", case["text"]), *case.get("options", []))


def test_the_same_file_again_changes_nothing(desk):
    desk.load(desk.write("a.csv", series([1, 2, 3])))
    before = Path("my.db").read_bytes()
    assert "already holds all of this" in desk.load("a.csv")
    assert Path("my.db").read_bytes() == before


def test_a_later_file_extends_the_series_and_its_changes(desk):
    desk.load(desk.write("b.csv", series([8, 9])), desk.write("c.csv", series([17, 18])))
    desk.load(desk.write("a.csv", series([4, 5])))
    previous = desk.rows("SELECT PrevClosePrice FROM qt_dailyquote ORDER BY TradingDay")
    assert previous == [[None], [14.1], [15.1], [18.1], [None], [27.1]]  # none across the missing week


def test_the_files_own_change_outranks_the_row_before(desk):
    text = "code,date,close,pct_chg\n609001,2021-03-01,10,0\n609001,2021-03-02,10.1,1\n609001,2021-03-03,5.1,2\n"
    desk.load(desk.write("a.csv", text))
    assert desk.rows("SELECT ChangePCT FROM qt_dailyquote ORDER BY TradingDay") == [[0], [1], [2]]


@pytest.mark.parametrize("days", [[2, 3, 4], [8, 9, 10]], ids=["shared days", "other days"])
def test_adjusted_prices_are_not_mixed_with_traded_ones(desk, days):
    desk.load(desk.write("a.csv", series([1, 2, 3])), desk.write("other.csv", series([1], code="609002")))
    refusal = desk.refusal(desk.write("b.csv", series(days, factor=0.9)))
    assert "these prices are adjusted and the stored ones unadjusted; use --replace" in refusal
    assert "Removed the 3 bars stored for 609001" in desk.load("b.csv", "--replace")
    assert [row[5] for row in desk.rows(BARS)] == [*(round((10.1 + day) * 0.9, 2) for day in days), 11.1]


def test_a_corrected_price_replaces_that_day_alone(desk):
    desk.load(desk.write("a.csv", series([1, 2, 3])))
    desk.write("b.csv", series([2]).replace("12.10", "12.15"))
    assert "on 2021-03-02 ClosePrice is 12.15 here and 12.1 there" in desk.refusal("b.csv")
    desk.load("b.csv", "--replace")
    assert desk.rows(CLOSES) == [["2021-03-01", 11.1], ["2021-03-02", 12.15], ["2021-03-03", 13.1]]


@pytest.mark.parametrize(("step", "bar"), [(7, "1w"), (30, "1mo")])
def test_longer_bars_are_not_taken_for_days(desk, step, bar):
    rows = "".join(f"609001,{date(2021, 1, 8) + timedelta(step * n)},{10 + n}\n" for n in range(5))
    desk.load(desk.write("a.csv", f"code,date,close\n{rows}"))
    assert desk.rows("SELECT Bar, COUNT(*) FROM price_bars") == [[bar, 5]]
    assert desk.rows("SELECT name FROM sqlite_master WHERE name = 'qt_dailyquote'") == []


def test_intraday_bars_keep_their_own_table(desk):
    desk.write("609001.csv", "日期,时间,收盘\n2021/03/12,935,10.1\n2021/03/12,940,10.2\n2021/03/12,945,10.3\n")
    desk.write("ABCD_1h.csv", "Datetime,Close\n2021-03-12 09:30:00-05:00,7\n2021-03-12 10:30:00-05:00,8\n")
    desk.load("609001.csv", "ABCD_1h.csv")
    assert desk.rows("SELECT Bar, MIN(BarTime), COUNT(*) FROM price_bars GROUP BY InnerCode") == [
        ["5m", "2021-03-12 09:35:00", 3],
        ["1h", "2021-03-12 14:30:00", 2],
    ]


def test_each_market_has_its_table(desk):
    codes = ["9999.HK", "ABCD", "XYZ-USD", "000001.SH", "000001.SZ"]
    desk.load(desk.write("all.csv", "\n".join(["ticker,date,close", *(f"{code},2021-03-12,7" for code in codes)])))
    tables = {"hk_secumain": "cs_hkstockperformance", "us_secumain": "us_dailyquote"}
    tables |= {"assets": "asset_quotes", "secumain": "qt_dailyquote"}
    stored = [desk.rows(f"SELECT SecuCode FROM {one} JOIN {other} USING (InnerCode)") for one, other in tables.items()]
    assert list(map(sorted, stored)) == [[["09999"]], [["ABCD"]], [["000001.SH"], ["XYZ-USD"]], [["000001"]]]


def test_an_index_is_told_from_the_share_with_its_code_by_its_name(desk):
    desk.load(desk.write("a.csv", "日期,代码,名称,收盘\n2021-03-12,'000001,上证指数,3453.08\n"))
    assert desk.rows("SELECT SecuCode, ClosePrice FROM assets JOIN asset_quotes USING (InnerCode)") == [
        ["000001.SH", 3453.08]
    ]


def test_securities_side_by_side(desk):
    text = (
        "Price,Close,Close,Volume,Volume\nTicker,ABC,XYZ,ABC,XYZ\nDate,,,,\n2021-03-11,1,,10,\n2021-03-12,2,8,20,80\n"
    )
    desk.load(desk.write("download.csv", text))
    stored = desk.rows('SELECT SecuCode, "Close", Volume FROM us_dailyquote JOIN us_secumain USING (InnerCode)')
    assert sorted(stored) == [["ABC", 1, 10], ["ABC", 2, 20], ["XYZ", 8, 80]]


def test_a_file_named_after_a_company_waits_for_the_stock_list(desk):
    desk.write("exports/星河酒业.csv", "日期,收盘\n2021-03-12,10.5\n")
    desk.write("exports/股票列表.csv", "股票代码,股票简称,上市日期\n609001,星河酒业,2001/8/27\n009002,云帆科技,\n")
    desk.load("exports")
    assert desk.rows("SELECT SecuCode, ListedDate FROM secumain JOIN qt_dailyquote USING (InnerCode)") == [
        ["609001", "2001-08-27"]
    ]


def test_market_values_in_wan_and_rates_as_fractions_are_converted(desk):
    header = "code,date,open,high,low,close,volume,amount,turnover_rate,circ_mv"
    desk.load(desk.write("a.csv", f"{header}\n609001,2021-03-12,10,10.6,9.9,10.5,1000000,10300000,0.01,105000\n"))
    assert desk.rows("SELECT TurnoverRate, NegotiableMV FROM qt_dailyquote") == [[1.0, 1.05e9]]
