"""URLs, and what is said of bad ones. No driver or server is needed."""

import sys

import pytest

from caiwen import Caiwen, DatabaseError, InputError
from tests.support.command_line import command_line
from tests.support.mariadb import free_port

SECRET = "hunter2"


@pytest.mark.parametrize(
    "db",
    [
        "oracle://me:hunter2@127.0.0.1/market",
        "mysql://me:hunter2",
        "mysql://me:hunter2@",
        "mysql://me:hunter2@127.0.0.1:port/market",
        "mysql://me:hunter2@127.0.0.1:99999/market",
        "mysql://me:hunter2@[::1/market",
        "mysql://me:hunter2\n@127.0.0.1/market",
        "mysql:/me:hunter2@127.0.0.1/market",
        "mysql//me:hunter2@127.0.0.1/market",
        "me:hunter2@127.0.0.1/market",
        "jdbc:mysql://127.0.0.1/market?user=me&password=hunter2",
        "postgresql://127.0.0.1/market?password=a@hunter2",
        "postgresql://127.0.0.1/market?hunter2=1",
        "host=127.0.0.1 password=hunter2",
        "https://hunter2@127.0.0.1/api",
        "https://127.0.0.1/api?key=hunter2",
    ],
)
def test_a_malformed_url_is_refused_and_not_repeated(db, tmp_path, monkeypatch, capsys):
    outcome = command_line(tmp_path, monkeypatch, capsys)("ask", "什么？", "--db", db)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (1, "", 1)
    assert "URL" in outcome.err
    assert SECRET not in outcome.err


def test_settings_do_not_show_the_password():
    settings = Caiwen("mariadb://me:hunter2@:/?#@127.0.0.1/market").settings
    assert settings.model_dump()["db"] == "mysql://me@127.0.0.1:3306/market"
    assert SECRET not in f"{settings} {settings!r} {settings.model_dump_json()}"


@pytest.mark.parametrize(
    ("scheme", "driver", "extra"),
    [("mariadb", "pymysql", "mysql"), ("postgres", "psycopg", "postgresql"), ("trino", "trino", "trino")],
)
def test_a_missing_driver_names_the_install_command(scheme, driver, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, driver, None)
    with pytest.raises(DatabaseError, match=rf'pip install "\.\[{extra}\]"'):
        Caiwen(f"{scheme}://me:{SECRET}@127.0.0.1:{free_port()}/market").sql("SELECT 1")


def test_a_file_may_have_a_name_like_an_address(market_file, tmp_path):
    path = tmp_path / "copy:2021@home.db"
    path.write_bytes(market_file.read_bytes())
    assert Caiwen(path).sql("SELECT COUNT(*) FROM stocks").rows == [[4]]
    with pytest.raises(InputError, match="URL"):
        Caiwen(tmp_path / "copy:2022@home.db")
