"""Indicators are computed here and bound into a server's statement, with the answers that SQLite gives."""

import pytest

from caiwen import Caiwen, limits
from caiwen.demo import demo_database
from caiwen.settings import Settings

pytestmark = pytest.mark.slow

QUESTIONS = [
    "星河酒业2021年3月15日的MACD是多少？",
    "星河酒业2020年5日均线上穿20日均线的日期有哪些？",
    "2021年6月1日MACD即将金叉的股票有哪些？",
    "2021年6月30日乖离率最大的3只股票",
    "2021年6月KDJ金叉过的股票有多少只？",
    "星河酒业2020年RSI最高是多少，在哪一天？",
    "星河酒业2020年MACD金叉后5个交易日的平均涨幅是多少？",
    "星河酒业每次分红除权除息日后10个交易日的涨跌幅",
    "北辰重工2020年的波动率、夏普比率和年化收益率",
    "星河酒业和北辰重工2020年的相关系数是多少？",
]


def test_a_server_gives_the_same_answers_up_to_its_limit(server, home, caiwen, monkeypatch):
    remote = Caiwen(server.copy(demo_database(Settings().cache), home, native=True), model="none")
    wanted = [caiwen.ask(question) for question in QUESTIONS]
    assert {each.status for each in wanted} == {"answered"}
    assert [remote.ask(question).answer for question in QUESTIONS] == [each.answer for each in wanted]

    monkeypatch.setattr(limits, "BOUND_VALUES", 1_000)
    answer = remote.ask("2020年KDJ金叉过的股票有哪些？")
    assert answer.status == "declined" and "1,000 values" in answer.answer
