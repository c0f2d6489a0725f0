"""The catalog follows the database that it is given: its tables, its changes and its dictionary."""

import sqlite3
from contextlib import closing

import openpyxl
import pytest

from caiwen import Caiwen
from caiwen.errors import InputError

ARCHIVES = ("secumain", "lc_stockarchives")
MANAGER = "609001的总经理是谁？"
APPOINT = "UPDATE lc_stockarchives SET GeneralManager = '甲示例' WHERE AStockCode = '609001';"


@pytest.fixture
def opened(tmp_path):
    """Each call has a new home, so it shares nothing in memory with the last, as another process would not."""
    homes = (tmp_path / f"home{n}" for n in range(9))
    return lambda db, **more: Caiwen(db, **{"model": "none", "home": next(homes), "cache": tmp_path / "cache"} | more)


def test_the_index_is_kept_outside_the_database_and_reused(market, opened, tmp_path):
    db = market(*ARCHIVES, script=APPOINT)
    content = db.read_bytes()
    assert "甲示例" in opened(db).ask(MANAGER).answer
    [index] = (tmp_path / "cache").rglob("*.db")
    written = index.stat().st_mtime_ns

    assert "甲示例" in opened(db).ask(MANAGER).answer
    assert index.stat().st_mtime_ns == written
    assert list(db.parent.iterdir()) == [db]
    assert db.read_bytes() == content

    index.write_bytes(index.read_bytes()[:5000])
    assert "甲示例" in opened(db).ask(MANAGER).answer, "a damaged index is rebuilt"


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_the_index_is_rebuilt_when_the_data_changes(market, opened, journal):
    db = market(*ARCHIVES, script=f"{APPOINT} PRAGMA journal_mode = {journal};")
    running, question = opened(db), "紫鸾航空的总经理是谁？"
    assert running.ask(question).status == "declined"
    with closing(sqlite3.connect(db)) as writer:  # while it is open, a WAL database's own file is unchanged
        with writer:
            writer.execute("UPDATE secumain SET SecuAbbr = '紫鸾航空' WHERE SecuCode = '609001'")
        assert "甲示例" in running.ask(question).answer
        assert "甲示例" in opened(db).ask(question).answer


def test_a_cache_that_cannot_be_written_is_named(market, opened, tmp_path):
    (tmp_path / "cache").write_text("a file, not a folder")
    with pytest.raises(InputError, match="CAIWEN_CACHE"):
        opened(market(*ARCHIVES)).ask(MANAGER)


def test_a_database_with_some_tables_answers_from_them_and_declines_the_rest(market, opened):
    caiwen = opened(market("secumain", "qt_dailyquote", script="ALTER TABLE qt_dailyquote DROP COLUMN TurnoverDeals"))
    [[close, before]] = caiwen.sql(
        "SELECT ClosePrice, PrevClosePrice FROM qt_dailyquote JOIN secumain USING (InnerCode)"
        " WHERE SecuCode = '609001' AND TradingDay LIKE '2021-03-15%'"
    ).rows
    assert f"收盘价为{close}元" in caiwen.ask("星河酒业2021年3月15日的收盘价是多少？").answer
    computed = caiwen.ask("星河酒业2021年3月15日的涨跌幅是多少？保留两位小数。")  # the table that stores it is gone
    assert f"{100 * (close / before - 1):.2f}%" in computed.answer
    for question in (
        "星河酒业2020年的净利润是多少？",
        "星河酒业2020年的ROE是多少？",
        "星河酒业2021年3月15日的成交笔数",
    ):
        assert caiwen.ask(question).status == "declined", question


def test_a_table_with_no_rows_is_no_data_rather_than_none(market, opened):
    caiwen = opened(market("secumain", "lc_credit", script="DELETE FROM lc_credit"))
    answer = caiwen.ask("北辰重工2020年有多少笔借款？")
    assert answer.status == "declined"
    assert "没有借贷的数据" in answer.answer


def test_a_database_that_the_pack_does_not_know_declines_and_still_runs_sql(market, opened):
    orchard = "CREATE TABLE fruit (name TEXT, price REAL); INSERT INTO fruit VALUES ('pear', 2.5), ('plum', 4);"
    caiwen = opened(market(script=orchard))
    for question in (
        "星河酒业2020年的净利润是多少？",
        "Which company had the highest revenue last year?",
        "有多少家公司？",
    ):
        assert caiwen.ask(question).status == "declined", question
    assert caiwen.sql("SELECT SUM(price) FROM fruit").rows == [[6.5]]


def test_a_dictionary_adds_the_columns_that_the_pack_does_not_name(market, opened, tmp_path):
    added = """
        ALTER TABLE lc_stockarchives ADD COLUMN Cellars INTEGER;
        ALTER TABLE lc_stockarchives ADD COLUMN Aroma INTEGER;
        UPDATE lc_stockarchives SET Cellars = 4321, Aroma = 2 WHERE AStockCode = '609001';
    """
    db, book = market(*ARCHIVES, script=added), openpyxl.Workbook()
    book.active.title = "表字段信息"
    book.active.append(["table_name", "column_name", "column_description", "注释"])
    book.active.append(["LC_StockArchives", "Cellars", "窖池口径"])
    book.active.append(["LC_StockArchives", "Aroma", "香型", "香型(Aroma)，该字段固定以下常量：1-酱香；2-浓香"])
    book.save(dictionary := tmp_path / "dictionary.xlsx")

    assert opened(db).ask("星河酒业的窖池口径是多少？").status == "declined"
    caiwen = opened(db, dictionary=dictionary)
    assert "窖池口径为4321" in caiwen.ask("星河酒业的窖池口径是多少？").answer
    assert "香型为浓香" in caiwen.ask("星河酒业的香型是什么？").answer
