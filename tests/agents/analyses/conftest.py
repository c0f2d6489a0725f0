import sqlite3
from contextlib import closing

import pytest

from caiwen import Caiwen
from tests.support.altered_market import build


@pytest.fixture(scope="session")
def altered_market(tmp_path_factory):
    return build(tmp_path_factory.mktemp("analyses") / "market.db")


@pytest.fixture(scope="session")
def analyst(altered_market, tmp_path_factory):
    return Caiwen(altered_market, model="none", home=tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def altered_db(altered_market):
    with closing(sqlite3.connect(altered_market)) as connection:
        yield connection
