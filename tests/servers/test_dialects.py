"""Each statement gives on a server the rows that it gives on SQLite, or is refused."""

import re

import pytest

from caiwen import Caiwen, QueryError
from tests.support.sql_market import load

pytestmark = pytest.mark.slow

CASES = [case["sql"] for name in ("mysql", "deliberate") for group in load(name).values() for case in group]
CASES += [sql for sql in load("sqlite_style") if "round(id) ||" not in sql]  # a server spells 1.0 as 1
CASES += load("servers")["same"]
REFUSED = load("servers")["refused"]


@pytest.fixture(scope="module", params=["native", "plain"])
def remote(request, server, market_file):
    home = "market" if request.param == "native" else "market_as_text"
    return Caiwen(server.copy(market_file, home, native=request.param == "native"))


@pytest.fixture(scope="module")
def local(market_file):
    return Caiwen(market_file)


def comparable(rows, sql):
    """A timestamp has no trailing zeros, and with no ORDER BY a server may give any order."""
    rows = [
        [re.sub(r"\.0+$", "", cell) if isinstance(cell, str) and ":" in cell else cell for cell in row] for row in rows
    ]
    rows = [[float(f"{cell:.9g}") if isinstance(cell, int | float) else cell for cell in row] for row in rows]
    return rows if re.search(r"ORDER BY[^)]*$", sql) else sorted(rows, key=str)


@pytest.mark.parametrize("sql", CASES, ids=range(len(CASES)))
def test_rows_are_as_on_sqlite(server, remote, local, sql):
    sql = sql.replace("market.", "") if "as_text" in remote.settings.db else sql
    if any(part in sql for part in REFUSED["all"] + REFUSED[server.scheme]):
        with pytest.raises(QueryError, match="not supported on|several values"):
            remote.sql(sql)
        return
    expected, found = local.sql(sql), remote.sql(sql)
    assert comparable(found.rows, sql) == comparable(expected.rows, sql)
    assert [name.lower() for name in found.columns] == [name.lower() for name in expected.columns]


def test_the_step_holds_the_statement_that_ran(server, remote):
    step = remote.sql("SELECT name, id DIV 2 FROM stocks WHERE YEAR(listed) = 2019")
    assert [list(row) for row in server.run(step.sql)] == step.rows == [["Abc", 1]]


def test_a_bare_column_with_several_values_is_refused(remote):
    with pytest.raises(QueryError, match="several values"):
        remote.sql("SELECT volume, COUNT(*) FROM quotes GROUP BY stock")


def test_a_timestamp_meets_a_date_held_as_text(server, market_file, home):
    server.copy(market_file, home, native=True, tables=["quotes"])
    server.copy(market_file, f"{home}_text", native=False, tables=["notices"])
    server.run(f"UPDATE {home}_text.notices SET published = '2020-02-29 00:00:00.000' WHERE id = 1")
    sql = "SELECT volume FROM quotes WHERE traded = (SELECT MIN(published) FROM notices)"
    assert Caiwen(server.url(f"{home},{home}_text")).sql(sql).rows == [[2]]


def test_types_that_sqlite_lacks(server, home):
    server.create(home)
    zoned, other = ("TIMESTAMP", "ENUM('a', 'b')") if server.scheme == "mysql" else ("TIMESTAMPTZ", "NAME")
    server.run(
        f"CREATE TABLE {home}.t (n INT, yes BOOLEAN, price FLOAT4, code CHAR(8), seen {zoned}, kind {other}, "
        f"at TIME, scan {server.blob})"
    )
    server.run(f"INSERT INTO {home}.t VALUES (2000000000, TRUE, 13.14, 'ab', '2020-03-31 12:00', 'a', '09:30', 'xyz')")
    sql = """SELECT n * 100, yes, yes + 1, price * 100, CONCAT(code, '!'), seen, kind, at, scan
             FROM t WHERE yes = 1 AND yes AND seen = '2020-03-31' AND price = 13.14 AND kind = 'A'"""
    assert Caiwen(server.url(home)).sql(sql).rows == [
        [200_000_000_000, 1, 2, 1314.0, "ab!", "2020-03-31 12:00:00", "a", "09:30:00", "<blob of 3 bytes>"]
    ]
