"""One server of each kind for the whole session. Each test makes databases of its own in it."""

from itertools import count

import pytest

from tests.support.servers import mariadb_server, postgresql_server
from tests.support.sql_market import build

_numbers = count()


@pytest.fixture(scope="session")
def mariadb():
    with mariadb_server() as server:
        yield server


@pytest.fixture(scope="session")
def postgresql():
    with postgresql_server() as server:
        yield server


@pytest.fixture(scope="session", params=["mariadb", "postgresql"])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def market_file(tmp_path_factory):
    return build(tmp_path_factory.mktemp("market") / "market.db")


@pytest.fixture
def home():
    """An unused name for a database."""
    return f"home{next(_numbers)}"


@pytest.fixture
def market(server, market_file, home):
    """The URL of a copy of the tiny market that a test may change."""
    return server.copy(market_file, home, native=True)
