"""The table of rules is plain SQL, so a server gives the answers that SQLite gives."""

import pytest

from caiwen import Caiwen
from tests.support.limit_market import boards

pytestmark = pytest.mark.slow

QUESTIONS = [
    "2020年涨停次数超过0次的股票有哪些？",
    "2023年涨停次数超过0次的股票有哪些？",
    "2020年跌停次数超过0次，2020年9月8日炸板的股票有哪些？",
    "青松股份2020年9月4日的涨停价、跌停价和连板数是多少？",
    "青松股份2020年9月是否涨停？几次？分别是哪几天？涨停原因分别是？前十大股东中是否有投资基金参与？",
]


def test_a_server_agrees_with_sqlite(server, home, tmp_path):
    file = boards().save(tmp_path / "boards.db")
    here, there = (Caiwen(db, model="none") for db in (file, server.copy(file, home, native=True)))
    for question in QUESTIONS:
        expected = here.ask(question)
        assert expected.status == "answered" and expected.steps[-1].rows
        assert there.ask(question).answer == expected.answer
