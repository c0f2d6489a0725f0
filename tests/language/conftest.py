import pytest

from caiwen import Caiwen


@pytest.fixture(scope="session")
def caiwen(tmp_path_factory):
    """One for all the cases, since opening it costs more than a turn. Each conversation names its own thread."""
    return Caiwen(model="none", home=tmp_path_factory.mktemp("home"))
