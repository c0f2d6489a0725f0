"""Imported files, asked about through the whole graph."""

from pathlib import Path

import pytest

from caiwen import Caiwen
from caiwen.ingest.importer import import_paths
from caiwen.ingest.options import Options

EXPORTS = Path(__file__).parents[2] / "examples/exports"
FILES = {
    "609002_qfq.csv": "日期,收盘\n2021-03-01,7.5\n2021-03-02,9\n",
    "609003.csv": "日期,收盘\n2021-03-01,20\n2021-03-02,10\n",
    "XYZ-USD.csv": "Date,Close\n2021-03-06,0.25\n2021-03-07,0.5\n",
    "list.csv": "股票代码,股票简称,所属行业\n609001,星河酒业,白酒\n609002,云帆智能,软件\n",
    "half.csv": "股票代码,报告期,净利润(万元)\n" + "".join(f"6091{n:02},2020-06-30,5\n" for n in range(20)),
}


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    assert import_paths([EXPORTS, folder], folder / "my.db", Options()).written
    return Caiwen(folder / "my.db", model="none", home=folder / "home")


@pytest.mark.parametrize(
    ("question", "words", "caveat"),
    [
        ("星河酒业2021年3月31日的成交量是多少？", "14972000股", None),
        ("星河酒业2021年3月31日的涨跌幅", "-1.3119%", None),
        ("星河酒业属于什么行业？", "白酒", "行业按导入的股票列表"),
        ("What was XYZ-USD's close on 2021-03-07?", "closing price 0.5.", None),
        ("云帆科技2021年3月2日的收盘价", "9.00元", "云帆智能的价格是复权价"),
        ("青岚银行2021年3月2日的涨跌幅", "-50%", "未另计分红送转"),
        ("星河酒业2021年的涨幅", "涨跌幅为", "只覆盖2021-03-01至2021-03-31"),
        ("2021年3月15日成交量最大的股票", "星河酒业", "导入了这项数据的1只证券"),
        ("星河酒业2021年的毛利率是多少？", "61.11", "取合并报表"),
    ],
)
def test_an_answer_says_what_the_files_leave_open(mine, question, words, caveat):
    answer = mine.ask(question)
    assert words in answer.answer
    assert caveat in " ".join(answer.assumptions) if caveat else answer.assumptions == []
    assert "取调整前的数据" not in answer.assumptions


def test_one_companys_years_count_beside_many_companies_half_year(mine):
    mine.ask("星河酒业2020年的营业收入", thread="t")
    assert "2020年年报）：净利润为11161640000元" in mine.ask("净利润呢", thread="t").answer


@pytest.mark.slow
def test_a_real_export_and_stock_list(desk, shared):
    desk.load(shared / "samples/prices/tushare_unadjusted", shared / "samples/prices/stock_list")
    assert "1130.00元" in desk.ask("贵州茅台2020年1月2日的收盘价是多少", "t").answer
    assert "14809916股" in desk.ask("成交量呢", "t").answer
