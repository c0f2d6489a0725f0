"""The competition's SQL service, played by a loopback server in front of MariaDB."""

import pytest

from caiwen import Caiwen, DatabaseError, QueryError, limits
from caiwen.agents.resources import resources
from caiwen.demo import demo_database
from caiwen.settings import Settings
from tests.support.mariadb import free_port
from tests.support.sql_service import TOKEN, sql_service

pytestmark = pytest.mark.slow

QUESTIONS = ["星河酒业2021年3月15日的收盘价是多少？", "Which 3 companies had the highest revenue in 2020?"]


@pytest.fixture
def service(mariadb, monkeypatch):
    monkeypatch.setenv("CAIWEN_DB_TOKEN", TOKEN)
    with sql_service(mariadb.port) as running:
        yield running


@pytest.fixture
def url(service, mariadb, market_file, home):
    mariadb.copy(market_file, home, native=True)
    return f"{service.url}?databases={home}"


@pytest.fixture(scope="module")
def demo(mariadb):
    mariadb.copy(demo_database(Settings().cache), "served", native=True)
    return "served"


@pytest.mark.parametrize("most_rows", [2, 36, 1000])
def test_rows_that_the_service_cuts_are_paged(service, url, market_file, most_rows):
    service.most_rows = most_rows
    engine, local = resources(Settings(db=url)).engine, resources(Settings(db=str(market_file))).engine
    sql = "SELECT a.stock, b.stock, a.price FROM quotes a, quotes b"
    assert sorted(engine.scan(sql), key=str) == sorted(local.scan(sql), key=str)
    sql += " ORDER BY 3 DESC, 2 LIMIT 9 OFFSET 4"
    assert engine.run(sql) == local.run(sql)
    assert engine.run(sql, 5) == local.run(sql, 5)


def test_a_result_cut_at_the_services_limit_says_so(url):
    step = Caiwen(url).sql("SELECT a.stock FROM quotes a, quotes b, quotes c, quotes d")
    assert (len(step.rows), step.truncated) == (limits.RESULT_ROWS, True)


def test_json_is_read_by_each_columns_type(service, url):
    step = Caiwen(url).sql("SELECT code, listed, traded, price FROM stocks JOIN quotes ON stock = id WHERE volume = 7")
    assert step.rows == [["000001", "2000-02-29", "2020-01-31 00:00:00", 1.005]]
    assert step.sql == service.statements[-1]
    assert Caiwen(url).sql("SELECT code FROM stocks WHERE id = 9").columns == ["code"]


def test_passing_faults_are_retried_and_lasting_ones_named(service, url):
    caiwen = Caiwen(url)
    service.faults += [503, "drop", 429]
    assert caiwen.sql("SELECT 1").rows == [[1]]
    service.faults += ["drop"] * 4
    with pytest.raises(DatabaseError, match="dropped the connection"):
        caiwen.sql("SELECT 1")
    with pytest.raises(QueryError, match="The query failed: .*more than 1 row"):
        caiwen.sql("SELECT (SELECT id FROM stocks)")


def test_a_wrong_token_or_address(service, monkeypatch):
    with pytest.raises(DatabaseError, match=r"does not answer as a SQL service does \(HTTP 404\)"):
        Caiwen(f"{service.url}/v2").sql("SELECT 1")
    with pytest.raises(DatabaseError, match="cannot be reached"):
        Caiwen(f"http://127.0.0.1:{free_port()}").sql("SELECT 1")
    monkeypatch.setenv("CAIWEN_DB_TOKEN", "stale-token")
    with pytest.raises(DatabaseError, match="refused the token") as refusal:
        Caiwen(service.url).sql("SELECT 1")
    assert "stale" not in str(refusal.value)


@pytest.mark.parametrize("source", ["pack", "dictionary"])
def test_without_information_schema(service, demo, source, tmp_path):
    service.lists_tables = False
    with pytest.raises(DatabaseError, match="give --dictionary"):
        Caiwen(service.url).sql("SELECT 1")
    if source == "pack":
        caiwen = Caiwen(f"{service.url}?databases={demo}")
    else:
        listing = tmp_path / "tables.txt"
        tables = resources(Settings()).catalog.schema
        head = "列名    注释    数据示例\n" + "-" * 40
        listing.write_text("".join(f"=== {demo}.{name} 表结构 ===\n{head}\nID\tID\t1\n\n" for name in tables), "utf-8")
        caiwen = Caiwen(service.url, dictionary=listing)
    for question in QUESTIONS:
        answer = caiwen.ask(question)
        assert (answer.status, answer.answer) == ("answered", Caiwen().ask(question).answer)
