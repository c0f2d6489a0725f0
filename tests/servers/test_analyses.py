"""An analysis says the same on a server as on SQLite."""

import pytest

from caiwen import Caiwen
from tests.support.altered_market import build

pytestmark = pytest.mark.slow

TABLES = "secumain lc_exgindustry lc_incomestatementall lc_balancesheetall lc_cashflowstatementall qt_dailyquote"
QUESTIONS = [
    "对比星河酒业和北辰重工的财务状况",
    "Give me a financial review of 609002 for 2018",
    "2021年有多少比例的公司新闻在4月最多",
    "2020年食品饮料行业有哪些公司的成交量在第三季度最高",
    "画出星河酒业2021年3月的K线和MACD，标出MACD金叉",
    "星河酒业和云帆科技的净利率趋势",
]


def test_analyses_agree(server, home, tmp_path):
    path = build(tmp_path / "market.db")
    url = server.copy(path, home, native=True, tables=[*TABLES.split(), "ps_eventstru", "ps_newssecurity"])
    here, there = (Caiwen(db, model="none", home=tmp_path) for db in (path, url))
    for question in QUESTIONS:
        wanted = here.ask(question)
        assert (wanted.status, there.ask(question).answer) == ("answered", wanted.answer)
