"""Translated queries give MySQL's rows on SQLite, and SQLite's own style keeps its meaning."""

from datetime import date, timedelta

import pytest

from caiwen.sql.engine import SqliteEngine
from caiwen.sql.guard import Guard
from tests.support.mariadb import mariadb
from tests.support.sql_market import MARKET, build, cases, load


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    return SqliteEngine(build(tmp_path_factory.mktemp("sql") / "market.db"))


@pytest.fixture(scope="module")
def guard(engine):
    return Guard(engine.schema())


@pytest.fixture(scope="module")
def server():
    with mariadb(MARKET) as rows:
        yield rows


@pytest.mark.parametrize(("sql", "rows"), cases("mysql") + cases("deliberate"))
def test_rows_on_sqlite(engine, guard, sql, rows):
    assert engine.run(guard.check(guard.translate(sql))).rows == rows


@pytest.mark.slow
@pytest.mark.parametrize(("sql", "rows"), cases("mysql"))
def test_rows_on_mariadb(server, sql, rows):
    assert server(sql) == rows


@pytest.mark.slow
def test_weeks_and_months_match_mariadb_around_every_new_year(engine, guard, server):
    days = [date(year, 12, 24) + timedelta(offset) for year in range(2010, 2025) for offset in range(16)]
    values = [f"{name}(d, {mode})" for name in ("WEEK", "YEARWEEK") for mode in range(8)]
    values += ["DATE_FORMAT(d, '%D %U %u %V %v %X %x')", "TIMESTAMPDIFF(MONTH, '2016-02-29', d)"]
    for start in range(0, len(days), 80):
        table = " UNION ALL ".join(f"SELECT DATE('{day}') AS d" for day in days[start : start + 80])
        sql = f"SELECT d, d + INTERVAL 2 MONTH, {', '.join(values)} FROM ({table}) AS t ORDER BY d"
        assert engine.run(guard.translate(sql)).rows == server(sql)


@pytest.mark.parametrize("sql", load("sqlite_style"))
def test_sqlite_style_keeps_its_result(engine, guard, sql):
    assert guard.check(sql) == sql
    assert engine.run(guard.translate(sql)) == engine.run(sql)


def test_columns_are_named_as_written(engine, guard):
    sql = "SELECT STOCK, q.volume, year( traded ), price/2 AS `半价` FROM (SELECT DISTINCT * FROM quotes) q"
    assert engine.run(guard.translate(sql)).columns == ["STOCK", "volume", "year( traded )", "半价"]
    sql = "SELECT * FROM (SELECT DISTINCT name, ROUND(id, 1) FROM stocks) t"
    assert engine.run(guard.translate(sql)).columns == ["name", "ROUND(id, 1)"]


@pytest.mark.parametrize(
    "condition",
    [
        "traded = '2020-3-31'",
        "traded IN ('2020-03-31', '2020-04-01')",
        "DATE(traded) = '2020-03-31'",
        "DATE(traded) BETWEEN '2020-03-01' AND LAST_DAY('2020-03-01')",
        "YEAR(traded) = '2020'",
        "DATE_FORMAT(traded, '%Y-%m') = '2020-03'",
        "volume = '5'",
    ],
)
def test_an_index_still_applies(engine, guard, condition):
    plan = engine.run("EXPLAIN QUERY PLAN " + guard.translate(f"SELECT price FROM quotes WHERE {condition}"))
    assert "SEARCH quotes USING INDEX" in str(plan.rows)


@pytest.mark.parametrize("last", ["'2020-3-31'", "'2020-03-31 12:00:00'"])
def test_a_long_list_of_dates(engine, guard, last):
    days = ", ".join(f"'{date(2000, 1, 1) + timedelta(offset)}'" for offset in range(1100))
    assert engine.run(guard.translate(f"SELECT id FROM notices WHERE published IN ({days}, {last})")).rows == [[2]]
