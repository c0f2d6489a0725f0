"""Limits, faults, passwords and whole conversations, on real servers."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from caiwen import Caiwen, DatabaseError, QueryError, limits
from caiwen.agents.resources import resources
from caiwen.demo import demo_database
from caiwen.settings import Settings
from tests.support.command_line import command_line
from tests.support.mariadb import free_port
from tests.support.servers import PASSWORD

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"


def many(tables):
    return ", ".join(f"quotes q{number}" for number in range(tables))


def engine_of(url):
    return resources(Settings(db=url)).engine


@pytest.fixture(scope="module")
def demo(server):
    return server.copy(demo_database(Settings().cache), "demo", native=server.scheme == "mysql")


def test_the_session_cannot_write(market, home):
    engine = engine_of(market)
    with pytest.raises(QueryError, match="(?i)read.only"):
        list(engine.link.stream(f"DELETE FROM {home}.quotes RETURNING stock", engine.seconds))
    with pytest.raises(QueryError, match="Only a query"):
        engine.run("DELETE FROM quotes")
    assert engine.run("SELECT COUNT(*) FROM quotes").rows == [[6]]


def test_the_server_stops_a_slow_query(market):
    with engine_of(market).within(0.2) as engine:
        with pytest.raises(QueryError, match="more than 0.2 seconds"):
            engine.run(f"SELECT SUM(q0.volume + q13.volume) FROM {many(14)}")
        assert engine.run("SELECT 1").rows == [[1]]


def test_limits_on_a_result(market, monkeypatch):
    caiwen = Caiwen(market)
    step = caiwen.sql(f"SELECT q0.stock FROM {many(5)}")
    assert (len(step.rows), step.truncated) == (limits.RESULT_ROWS, True)
    assert len(list(engine_of(market).scan(f"SELECT q0.stock FROM {many(5)}"))) == 6**5
    with pytest.raises(QueryError, match="A value in the query is too large"):
        caiwen.sql("SELECT REPEAT('x', 1000001)")
    monkeypatch.setattr(limits, "RESULT_CHARACTERS", 10_000)
    with pytest.raises(QueryError, match="result is too large"):
        caiwen.sql(f"SELECT REPEAT('x', 5000) FROM {many(4)}")
    assert caiwen.sql("SELECT 1").rows == [[1]]


def test_threads_get_their_own_rows(market):
    caiwen = Caiwen(market)
    with ThreadPoolExecutor(12) as pool:
        found = pool.map(lambda n: caiwen.sql(f"SELECT {n}, COUNT(*) FROM {many(4)}").rows, range(100))
    assert list(found) == [[[n, 6**4]] for n in range(100)]


def test_a_connection_closed_while_idle_is_replaced(server, market):
    caiwen = Caiwen(market)
    caiwen.sql("SELECT 1")
    server.drop_connections()
    assert caiwen.sql("SELECT 2").rows == [[2]]


def test_a_connection_dropped_in_a_query(server, market, home):
    engine = engine_of(market)
    rows = engine.link.stream(f"SELECT q0.* FROM {many(10).replace('quotes', f'{home}.quotes')}", engine.seconds)
    next(rows)
    server.drop_connections()
    with pytest.raises(DatabaseError, match=r"dropped the connection\.$"):
        list(rows)


def test_each_fault_gets_one_sentence(server, home, tmp_path, monkeypatch, capsys):
    caiwen = command_line(tmp_path, monkeypatch, capsys)
    monkeypatch.setattr("caiwen.limits.CONNECT_SECONDS", 2)
    server.create(home)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for url, said in [
            (server.url(home, "wr0ng@pw"), "refused the user name or the password"),
            (server.url(home).replace(str(server.port), str(free_port())), "cannot be reached"),
            (server.url(home).replace(str(server.port), str(silent.getsockname()[1])), "cannot be reached"),
            (server.url(home), "is empty"),
            (server.url("absent"), "does not exist"),
            (server.url("").replace("/postgres/", "/") + "absent", "does not exist"),
        ]:
            outcome = caiwen("ask", "什么？", "--db", url)
            assert (outcome.status, outcome.out, outcome.err.count("\n")) == (1, "", 1)
            assert said in outcome.err
            assert "s3cr" not in outcome.err
            assert "wr0ng" not in outcome.err


def test_a_table_name_in_two_databases(server, market_file, home):
    live, old = home, f"{home}_old"
    server.copy(market_file, live, native=True, tables=["stocks"])
    server.copy(market_file, old, native=True, tables=["stocks", "quotes"])
    server.run(f"DELETE FROM {old}.stocks WHERE id > 1")
    both = Caiwen(server.url(f"{live},{old}"))
    assert both.sql(f"SELECT COUNT(DISTINCT id) FROM stocks JOIN {old}.quotes ON stock = id").rows == [[3]]
    assert Caiwen(server.url(f"{old},{live}")).sql("SELECT COUNT(*) FROM stocks").rows == [[1]]
    for caiwen in (both, Caiwen(server.url(live))):
        with pytest.raises(QueryError, match=f"{old}.stocks is not in use"):
            caiwen.sql(f"SELECT COUNT(*) FROM {old}.stocks")
    with pytest.raises(DatabaseError, match="two tables of one name"):
        Caiwen(server.url("")).sql("SELECT 1")


def test_a_url_with_no_database_sees_what_the_user_may_read(server, market_file, home, monkeypatch):
    server.copy(market_file, lambda table: f"{home}_{table}", native=False)
    mysql = server.scheme == "mysql"
    server.run(f"CREATE USER {home} {'IDENTIFIED BY' if mysql else 'PASSWORD'} 'pw'")
    for table in ("stocks", "quotes"):
        server.run(f"GRANT SELECT ON {home}_{table}.{table} TO {home}")
        if not mysql:
            server.run(f"GRANT USAGE ON SCHEMA {home}_{table} TO {home}")
    monkeypatch.setenv("CAIWEN_DB_PASSWORD", "pw")
    url = server.url("").replace(f"reader:{PASSWORD}", home)
    assert set(engine_of(url).schema()) == {"stocks", "quotes"}
    assert Caiwen(url).sql("SELECT COUNT(*) FROM stocks JOIN quotes ON stock = id").rows == [[6]]


def test_declared_links_are_read(server, market, home):
    server.run(f"ALTER TABLE {home}.stocks ADD PRIMARY KEY (id)")
    server.run(f"ALTER TABLE {home}.quotes ADD FOREIGN KEY (stock) REFERENCES {home}.stocks (id)")
    assert engine_of(market).foreign_keys() == [("quotes", "stock", "stocks", "id")]


def test_a_change_is_noticed_when_the_fingerprint_is_old(server, market, home, monkeypatch):
    caiwen = Caiwen(market)
    caiwen.sql("SELECT 1")
    server.run(f"CREATE TABLE {home}.later AS SELECT 7 AS n")
    with pytest.raises(QueryError, match="Unknown table"):
        caiwen.sql("SELECT n FROM later")
    monkeypatch.setattr("caiwen.limits.FRESH_SECONDS", 0)
    assert caiwen.sql("SELECT n FROM later").rows == [[7]]
    before = engine_of(market).fingerprint()
    server.run(f"INSERT INTO {home}.later VALUES (8)")
    if server.scheme == "postgresql":
        server.run("SELECT pg_stat_force_next_flush()")
    assert engine_of(market).fingerprint() != before


def test_a_run_matches_the_file_and_keeps_no_password(server, demo, tmp_path, monkeypatch, capsys):
    caiwen = command_line(tmp_path, monkeypatch, capsys)
    caiwen("run", EXAMPLES / "questions.json", "-o", "file.json")
    monkeypatch.setenv("CAIWEN_DB", demo)
    monkeypatch.setenv("CAIWEN_CACHE", str(tmp_path / "cache"))
    outcomes = [
        caiwen("run", EXAMPLES / "questions.json", "-o", "server.json"),
        caiwen("ask", "星河酒业2020年的净利润是多少？", "--thread", "t", "--sql"),
        caiwen("confirm", "--thread", "t"),
    ]
    assert [outcome.status for outcome in outcomes] == [0, 0, 0]
    assert json.loads(Path("server.json").read_bytes()) == json.loads(Path("file.json").read_bytes())
    assert "s3cr" not in str(outcomes)
    kept = list(tmp_path.rglob("*"))
    assert {"conversations.db", "corrections.db", "journal.jsonl", "index"} <= {path.name for path in kept}
    assert [path for path in kept if "s3cr" in str(path) or (path.is_file() and b"s3cr" in path.read_bytes())] == []


def test_link_connects_with_the_password_in_the_url(demo, tmp_path, monkeypatch, capsys):
    (file := tmp_path / "one.json").write_text(json.dumps([{"id": 1, "question": "星河酒业的全称是什么？"}]))
    status, out, err = command_line(tmp_path, monkeypatch, capsys)("link", file, "--db", demo)
    assert status == 0, err
    assert "secumain.ChiName" in json.loads(out)["columns"]


def test_a_changed_password_keeps_the_conversation(server, demo, tmp_path):
    Caiwen(demo, home=tmp_path).ask("What was Cloudsail Technology's net profit in 2020?", thread="t")
    server.set_password("another")
    try:
        answer = Caiwen(server.url("demo", "another"), home=tmp_path).ask("And in 2021?", thread="t")
    finally:
        server.set_password(PASSWORD)
    assert "1195119428 yuan" in answer.answer
