"""A backtest reads its prices from a server, with the answer that SQLite gives."""

import pytest

from caiwen import Caiwen
from caiwen.demo import demo_database
from caiwen.settings import Settings

pytestmark = pytest.mark.slow


def test_a_server_gives_the_same_backtest(server, home, caiwen):
    remote = Caiwen(server.copy(demo_database(Settings().cache), home, native=True), model="none")
    for question in ("星河酒业2020年哪个策略最好", "In 2021, buy 609001 when RSI is below 35 and sell above 60"):
        wanted = caiwen.ask(question)
        assert wanted.status == "answered"
        assert remote.ask(question).answer == wanted.answer
