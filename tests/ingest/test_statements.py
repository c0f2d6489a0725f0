from datetime import datetime

import pytest
from openpyxl import Workbook

INCOME = """SELECT SecuCode, EndDate, OperatingRevenue, NetProfit, BasicEPS
            FROM lc_incomestatementall JOIN secumain USING (CompanyCode) ORDER BY 2"""
STORED = [["609001", "2020-12-31", 1.2e9, -3.05e7, -0.31], ["609001", "2021-12-31", 1.5e9, 2.1e8, 2.1]]
TRANSPOSED = (
    "报告日期,2021-12-31,2020-12-31,\n一、营业收入(万元),150000,120000,\n利息收入(万元),--,--,\n"
    "净利润(万元,21000,-3050,\n基本每股收益,2.1,-0.31,\n"
)
LAYOUTS = {
    "lrb609001.csv": TRANSPOSED,
    "title.csv": '星河酒业(609001) 利润表\n单位：千元\n项目,2021年报,2020年报\n营业收入,"1,500,000","1,200,000"\n'
    '净利润,"210,000","(30,500)"\n基本每股收益(元/股),2.1,-0.31\n',
    "609001_abstract.csv": "选项,指标,20211231,20201231\n常用,营业收入,15亿,12亿\n常用,净利润,2.1亿,-3050万\n"
    "常用,营业收入同比(%),25,3\n每股,基本每股收益,2.1,-0.31\n",
    "income.csv": "ts_code,ann_date,end_date,report_type,basic_eps,revenue,n_income\n"
    "609001.SH,20220330,20211231,1,2.1,1500000000,210000000\n609001.SH,20220330,20211231,2,0.5,400000000,50000000\n"
    "609001.SH,20210330,20201231,1,-0.31,1200000000,-30500000\n",
    "terminal.csv": "SECUCODE,REPORT_DATE,REPORT_TYPE,OPERATE_INCOME,NETPROFIT,BASIC_EPS\n"
    "609001.SH,1640880000000,年报,1500000000,210000000,2.1\n609001.SH,2021-01-01,年报,1,2,3\n"
    "609001.SH,2020-12-31 00:00:00,年报,1200000000,-30500000,-0.31\n",
    "english.csv": "Ticker,Fiscal Year,Revenue (million),Net profit (million),EPS\n"
    "609001,FY2020,1200,-30.5,-0.31\n609001,FY2021,1500,210,2.1\n",
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_read(desk, name):
    desk.load(desk.write(name, LAYOUTS[name]))
    assert desk.rows(INCOME) == STORED


def test_a_workbook_with_a_statement_on_each_sheet(desk):
    book = Workbook()
    book.active.title = "说明"
    sheets = {"利润表": [["营业收入", 15, 12], ["净利润", 2.1, -0.305], ["基本每股收益", 2.1, -0.31]]}
    sheets["母公司资产负债表"] = [["资产总计", 40, 30], ["负债合计", 10, 9]]
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in [["单位：亿元"], [], ["科目", datetime(2021, 12, 31), datetime(2020, 12, 31)], *rows]:
            page.append(row)
    book.save("609001.xlsx")
    desk.load("609001.xlsx")
    assert desk.rows(INCOME) == STORED
    assert desk.rows("SELECT IfMerged, TotalAssets FROM lc_balancesheetall ORDER BY 2") == [[2, 3e9], [2, 4e9]]


def test_a_wide_table_is_split_among_the_statements(desk):
    text = "股票代码,年份,营业收入,总资产,经营活动产生的现金流量净额,员工\n609001,2021,1500000000,4000000000,-1,90\n"
    out = desk.load(desk.write("wide.csv", text))
    assert desk.rows("SELECT OperatingRevenue, TotalAssets FROM lc_incomestatementall, lc_balancesheetall") == [
        [1.5e9, 4e9]
    ]
    assert desk.rows("SELECT * FROM lc_cashflowstatementall") == []
    assert "taken as missing: 1" in out
    assert "员工" in out


def test_a_cash_flow_supplement_stays_out_of_the_income_statement(desk):
    items = (
        "收到的税费返还 经营活动现金流入小计 支付的各项税费 经营活动现金流出小计 收回投资所收到的现金 投资支付的现金"
    )
    items += " 吸收投资收到的现金 取得借款收到的现金 偿还债务支付的现金 净利润 财务费用"
    desk.load(desk.write("609001.csv", "项目(万元),2021\n" + "".join(f"{each},7\n" for each in items.split())))
    assert desk.rows("SELECT FinancialExpense FROM lc_cashflowstatementall") == [[70_000]]
    assert desk.rows("SELECT name FROM sqlite_master WHERE name = 'lc_incomestatementall'") == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("609001.csv", TRANSPOSED.replace("(万元)", "").replace("(万元", ""), "--amount-unit"),
        ("lrb.csv", TRANSPOSED + "营业成本(万元),1,1\n利润总额(万元),1,1\n", "--code"),
        ("609001.csv", TRANSPOSED.replace("21000", "n.m."), "line 4: 'n.m.', under 净利润(万元"),
        ("609001.csv", TRANSPOSED.replace("2020-12-31", "2021-06-30").replace("120000", "160000"), "single quarters"),
        ("609001.csv", TRANSPOSED.replace("2020-12-31", "2021-01-31"), "does not end with a quarter"),
        ("609001.csv", "项目,2021Q1,2021Q2,2021Q4\n营业收入(万元),27,22,32\n", "single quarters"),
        ("a.csv", "ticker,year,revenue (million)\nABCD,2021,5\n", "A-shares only"),
    ],
)
def test_a_doubtful_statement_is_refused(desk, name, text, cause):
    assert cause in desk.refusal(desk.write(name, text))


def test_another_file_may_be_rounder_but_not_different(desk):
    desk.load(desk.write("lrb609001.csv", TRANSPOSED))
    desk.load(desk.write("more.csv", "代码,年份,营业收入(元),营业成本(元)\n609001,2021,1500004000,900000000\n"))
    stored = "SELECT OperatingRevenue, OperatingCost, NetProfit FROM lc_incomestatementall WHERE EndDate > '2021'"
    assert desk.rows(stored) == [[1.5e9, 9e8, 2.1e8]]
    desk.write("restated.csv", "代码,年份,营业收入(元)\n609001,2021,1400000000\n")
    assert "OperatingRevenue is 1,400,000,000.00 here and 1,500,000,000.00 there" in desk.refusal("restated.csv")
    desk.load("restated.csv", "--replace")
    assert desk.rows(stored) == [[1.4e9, 9e8, 2.1e8]]


def test_a_budget_is_not_a_companys_statement(desk):
    desk.load(desk.write("budget.csv", "年份,部门,收入,成本\n2021,华东,5,3\n"))
    assert desk.rows("SELECT * FROM budget") == [[2021, "华东", 5, 3]]
