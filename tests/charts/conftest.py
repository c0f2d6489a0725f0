import shutil
import sqlite3
from contextlib import closing

import pytest

from caiwen import Caiwen
from caiwen.demo import demo_database
from caiwen.settings import Settings
from tests.support.scripted_model import model, model_server  # noqa: F401


@pytest.fixture(scope="session")
def market(tmp_path_factory):
    """The demo market, where 星河酒业 was suspended on 2021-03-10."""
    path = shutil.copyfile(demo_database(Settings().cache), tmp_path_factory.mktemp("charts") / "market.db")
    with closing(sqlite3.connect(path)) as db:
        for table in ("qt_dailyquote", "qt_stockperformance"):
            db.execute(
                f"UPDATE {table} SET TurnoverVolume = 0, OpenPrice = 0, HighPrice = 0, LowPrice = 0 "
                "WHERE InnerCode = 101 AND TradingDay LIKE '2021-03-10%'"
            )
        db.commit()
        yield path, db


@pytest.fixture(scope="session")
def rows(market):
    return lambda sql: market[1].execute(sql).fetchall()


@pytest.fixture(scope="session")
def asker(market, tmp_path_factory):
    return Caiwen(market[0], model="none", home=tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def show(asker):
    return lambda question, thread=None: asker.ask(question, thread, display=True)
