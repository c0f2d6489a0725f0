"""Servers that share conversations in a real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from caiwen import Caiwen, InputError, limits
from caiwen.demo import demo_database
from tests.support.http_server import address, ask, client, profit, serving_process, turn
from tests.support.servers import PASSWORD, postgresql_server

pytestmark = pytest.mark.slow
ANN, BOB = "a" * 20, "b" * 20
PROFIT = "星河酒业2020年的净利润"
_numbers = count()


@pytest.fixture(scope="module")
def postgresql():
    with postgresql_server() as server:
        yield server


@pytest.fixture
def url(postgresql):
    postgresql.run(f"CREATE DATABASE {(name := f'chats{next(_numbers)}')} OWNER reader")
    return f"postgresql://reader:{PASSWORD}@127.0.0.1:{postgresql.port}/{name}"


def run(url, statement):
    with Caiwen(conversations=url)._threads._store._connection() as connection:
        return connection.execute(statement).fetchall()


def test_two_servers_continue_each_others_threads(postgresql, url, caiwen, tmp_path):
    tokens = f"ann:{ANN},bob:{BOB}"
    with (
        serving_process("--conversations", url, CAIWEN_TOKENS=tokens, CAIWEN_HOME=tmp_path / "1") as first,
        serving_process(CAIWEN_CONVERSATIONS=url, CAIWEN_TOKENS=tokens, CAIWEN_HOME=tmp_path / "2") as second,
        client(address(first), ANN) as one,
        client(address(second), ANN) as other,
        client(other.base_url, BOB) as bob,
    ):
        assert ask(one, "青岚2020年的净利润\0", "t")["status"] == "clarify"
        assert profit(caiwen, 5104, 2020) in ask(other, "2", "t")["answer"]
        last = turn(one, "那2019年呢", "t")
        assert profit(caiwen, 5104, 2019) in last["answer"]["answer"]
        assert other.get("/api/threads/t").json()["turns"][2:] == [last]
        assert [each["title"] for each in other.get("/api/threads").json()] == ["青岚2020年的净利润"]
        assert (bob.get("/api/threads").json(), bob.get("/api/threads/t").status_code) == ([], 404)

        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda http: ask(http, "那2019年呢", "t"), [one, other] * 3))
        assert len(one.get("/api/threads/t").json()["turns"]) == 9
        assert run(url, "SELECT count(*) FROM checkpoints") == [(1,)]

        first.kill()
        postgresql.drop_connections()
        assert profit(caiwen, 5104, 2021) in ask(other, "那2021年呢", "t")["answer"]
        assert other.delete("/api/threads/t").status_code == 204
    for table in ("transcript", "checkpoints", "checkpoint_blobs", "checkpoint_writes"):
        assert run(url, f"SELECT count(*) FROM {table}") == [(0,)]
    assert list(tmp_path.rglob("conversations.db")) == []


def test_a_thread_has_one_turn_at_a_time(url, monkeypatch):
    monkeypatch.setattr(limits, "STORE_LOCK_SECONDS", 0.2)
    one, other = Caiwen(conversations=url), Caiwen(conversations=url)
    with one._threads.held("t"):
        with pytest.raises(InputError, match="busy"):
            other.ask(PROFIT, "t")
        assert other.ask(PROFIT, "another").status == "answered"
    assert other.ask(PROFIT, "t").status == "answered"


def test_another_database_does_not_share_the_threads(url, tmp_path):
    demo = Caiwen(conversations=url)
    demo.ask(PROFIT, "t")
    (tmp_path / "other.db").symlink_to(demo_database(demo.settings.cache))
    assert Caiwen(tmp_path / "other.db", conversations=url).ask("那2019年呢", "t").status == "declined"


def test_another_format_and_a_wrong_password_are_named(url, monkeypatch):
    monkeypatch.setenv("CAIWEN_DB_PASSWORD", PASSWORD)  # it is for --db alone
    for wrong in (url.replace(PASSWORD, "sesame"), url.replace(f":{PASSWORD}", "")):
        with pytest.raises(InputError, match="password") as refused:
            Caiwen(conversations=wrong).ask(PROFIT, "t")
        assert "sesame" not in str(refused.value)
    run(url, "UPDATE format SET version = 2 RETURNING 1")
    with pytest.raises(InputError, match="another version"):
        Caiwen(conversations=url).ask(PROFIT, "t")
    settings = Caiwen(conversations=url).settings
    assert PASSWORD not in f"{settings!r} {settings.model_dump()}"
