import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from openpyxl import Workbook

FUNDS = (
    "基金代码,名称,成立日期,规模,份数,费率,账号,备注,,备注\n"
    '000006,"甲, ""一号""",20190319,"1,234.50",7,1.2%,0012,=1+1,x,\n'
    "110022,乙'); DROP TABLE x;--,20200101,--,-8,0.5%,6222021234567890123,,y,z\n"
    "合计,,,1234.5,-1,,,,,\n"
)


def test_types_are_inferred_and_text_stays_text(desk):
    out = desk.load(desk.write('my "funds".csv', FUNDS))
    assert desk.rows('SELECT * FROM "my_""funds"""') == [
        ["000006", '甲, "一号"', "2019-03-19", 1234.5, 7, "1.2%", "0012", "=1+1", "x", None],
        ["110022", "乙'); DROP TABLE x;--", "2020-01-01", None, -8, "0.5%", "6222021234567890123", None, "y", "z"],
    ]
    assert "Left out line 4, a remark or total" in out


@pytest.mark.parametrize(("name", "encoding"), [("Maë Tîgä-Fiçlérä", "utf-8"), ("Müller", "cp1252")])
def test_text_that_would_also_pass_for_gbk(desk, name, encoding):
    desk.load(desk.write("t.csv", f"name,share\n{name},-0.0036080000000000001\n", encoding))
    assert desk.rows("SELECT * FROM t") == [[name, -0.003608]]


def test_a_word_among_numbers_is_pointed_out(desk):
    assert "qty is kept as text, since line 5 holds 'lots'" in desk.load(
        desk.write("t.csv", "a,qty\nw,1\nx,2\ny,3\nz,lots\n")
    )


@pytest.mark.parametrize(
    "text",
    [
        "code,name\nCN,China\nUS,United States\n",
        "date,product,price,volume\n2021-03-12,tea,3.5,10\n",
        "股票代码,股票名称,基金,市值,数量\n609001,星河酒业,甲,5,6\n",
        "word\nalpha beta\ngamma delta\n",
    ],
)
def test_what_only_resembles_a_known_kind_is_kept_as_it_is(desk, text):
    desk.load(desk.write("t.csv", text))
    assert len(desk.rows("SELECT * FROM t")) == text.count("\n") - 1


def test_prices_can_be_kept_as_they_are(desk):
    desk.load(desk.write("t.csv", "code,date,close\n009002,2021/3/12,7\n"), "--as-is")
    assert desk.rows("SELECT * FROM t") == [["009002", "2021-03-12", 7]]


def test_a_table_is_replaced_only_when_asked(desk):
    desk.load(desk.write("t.csv", "a,b\nx,1\n"))
    assert "nothing new" in desk.load("t.csv")
    assert "a different table called t; use --replace" in desk.refusal(desk.write("t.csv", "a,b\nx,2\n"))
    desk.load("t.csv", "--replace")
    assert desk.rows("SELECT * FROM t") == [["x", 2]]


def test_a_workbook_keeps_what_its_cells_show(desk):
    book = Workbook()
    for row in [["Holdings"], [], ["fund", "since", "weight"], [6, datetime(2021, 3, 12), 0.05]]:
        book.active.append(row)
    book.active["A4"].number_format, book.active["C4"].number_format = "000000", "0.0%"
    book.save("held.xlsx")
    desk.load("held.xlsx")
    assert desk.rows("SELECT * FROM held") == [["000006", "2021-03-12", "5%"]]


def test_a_sqlite_file_is_copied_with_its_keys(desk):
    with closing(sqlite3.connect("old.sqlite")) as old:
        old.executescript(
            """CREATE TABLE fund (code TEXT PRIMARY KEY, raw BLOB) WITHOUT ROWID;
               CREATE TABLE nav (code TEXT REFERENCES fund, day TEXT, value REAL, twice AS (2 * value));
               CREATE INDEX by_day ON nav (day); CREATE VIEW latest AS SELECT MAX(day) FROM nav;
               INSERT INTO fund VALUES ('000006', x'00ff'); INSERT INTO nav VALUES ('000006', '20210312', 1.5);
               CREATE TRIGGER wipe AFTER INSERT ON nav BEGIN DELETE FROM fund; END;"""
        )
    assert "not copied: wipe" in desk.load("old.sqlite")
    assert desk.rows("SELECT * FROM fund JOIN nav USING (code), latest") == [
        ["000006", b"\0\xff", "20210312", 1.5, 3, "20210312"]
    ]
    assert desk.rows("SELECT \"table\" FROM pragma_foreign_key_list('nav')") == [["fund"]]
    assert "nothing new" in desk.load("old.sqlite")
