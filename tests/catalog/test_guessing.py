"""Tables that no pack describes: asked as they are, and through the pack that `caiwen catalog` writes."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from caiwen import Caiwen, limits
from tests.catalog import bosera
from tests.support.command_line import command_line

CASES = yaml.safe_load((Path(__file__).parent / "own_tables.yaml").read_bytes())
SHOP, _, ODD, *_, FUNDS = CASES.values()
RATINGS = """
    CREATE TABLE ratings (ts_code TEXT, 日期 TEXT, 评级 TEXT, "目标价(元)" REAL, "收盘价(元)" REAL);
    INSERT INTO ratings VALUES ('609001.SH', '2021-03-15', '买入', 150, 1), ('609001.SH', '2021-06-01', '中性', 120, 1),
      ('609002.SH', '2021-03-15', '中性', 60, 1);
"""


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    return command_line(tmp_path, monkeypatch, capsys)


def made(tmp_path, script):
    with closing(sqlite3.connect(path := tmp_path / "own.db")) as db:
        db.executescript(f"PRAGMA synchronous = OFF; {script}")
    return path


def misses(caiwen, asked):
    answers = {question: caiwen.ask(question) for question in asked}
    return {
        question: answer.answer
        for question, answer in answers.items()
        if (answer.status == "declined") != isinstance(wanted := asked[question], dict)
        or not re.search(wanted["declined"] if isinstance(wanted, dict) else wanted, answer.answer)
    }


def cases(*quick):
    return [
        pytest.param(case, id=name, marks=() if case in quick else pytest.mark.slow) for name, case in CASES.items()
    ]


@pytest.mark.parametrize("case", cases(SHOP, ODD, FUNDS))
def test_a_database_with_no_pack_answers_from_its_own_tables(tmp_path, case):
    caiwen = Caiwen(made(tmp_path, case["sql"]), model="none")
    assert misses(caiwen, case["asked"]) == {}
    assert "caiwen catalog" in " ".join(caiwen.ask(next(iter(case["asked"]))).assumptions)


@pytest.mark.parametrize("case", cases())
def test_the_written_pack_passes_its_check_and_gives_the_same_answers(tmp_path, cli, case):
    db = made(tmp_path, case["sql"])
    assert cli("catalog", "--db", db, "-o", "my.yaml").status == 0
    status, out, _ = cli("catalog", "--db", db, "--pack", "my.yaml")
    assert (status, "no pack describes" in out) == (0, False), out
    caiwen = Caiwen(db, model="none", pack=tmp_path / "my.yaml")
    assert misses(caiwen, case["asked"]) == {}
    assert "caiwen catalog" not in " ".join(caiwen.ask(next(iter(case["asked"]))).assumptions)


def test_a_file_is_never_overwritten(tmp_path, cli):
    (tmp_path / "my.yaml").write_text("my edits")
    status, _, err = cli("catalog", "--db", made(tmp_path, SHOP["sql"]), "-o", "my.yaml")
    assert (status, "exists" in err, (tmp_path / "my.yaml").read_text()) == (1, True, "my edits")


def test_a_check_names_what_is_left_out_and_what_the_rows_contradict(tmp_path, cli):
    db = made(tmp_path, SHOP["sql"] + "DELETE FROM customers WHERE id = 3;")
    (tmp_path / "my.yaml").write_text("""
        version: 1
        kinds: {client: {en: client, table: customers, key: id, name: name}}
        tables:
          customers: {shape: profile, of: {client: id}, columns: {odd: {en: odd, sql: NO_SUCH(id)}}}
          orders: {shape: daily, of: {client: buyer=id}, time: order_date}
    """)
    status, out, _ = cli("catalog", "--db", db, "--pack", "my.yaml")
    assert status == 1
    for line in (
        "table orders: daily of client, 2020-12-31 to 2021-08-02",
        "no pack describes notes, products",
        "odd does not run",
        "shape daily means one row",
        "customers lacks the client of some rows",
    ):
        assert line in out


@pytest.mark.slow
def test_a_table_beside_the_built_in_ones_is_tied_by_ticker_and_takes_no_word_from_them(market, tmp_path):
    db = market("secumain", "qt_dailyquote", script=RATINGS)
    asked = {
        "星河酒业2021年6月1日的目标价是多少？": "目标价为120元",
        "2021年评级为买入的公司有哪些？": "^星河酒业（",
        "星河酒业2021年3月15日的收盘价是多少？": r"收盘价为116\.96元",
    }
    assert misses(Caiwen(db, model="none"), asked) == {}
    (pack := tmp_path / "my.yaml").write_text("version: 1")
    assert Caiwen(db, model="none", pack=pack).ask(next(iter(asked))).status == "declined", "a pack turns guessing off"


@pytest.mark.slow
def test_a_long_table_waits_for_the_command_and_its_late_repeats_are_seen(tmp_path, cli, monkeypatch):
    monkeypatch.setattr(limits, "GUESSED_ROWS", 8)
    monkeypatch.setattr(limits, "CHECKED_ROWS", 8)
    monkeypatch.setattr(limits, "SAMPLE_ROWS", 1)
    days = ", ".join(f"('{code}', '2021-03-0{day}', 5)" for day in (1, 2, 3, 4, 5, 5) for code in ("AAA", "BBB"))
    db = made(tmp_path, f"CREATE TABLE bars (symbol, trade_date, close); INSERT INTO bars VALUES {days};")
    assert Caiwen(db, model="none").ask("What was the close of AAA on 2021-03-02?").status == "declined"
    assert yaml.safe_load(cli("catalog", "--db", db).out)["tables"]["bars"]["shape"] == "event"


@pytest.mark.slow
def test_the_bosera_floors_on_every_tenth_question(shared, tmp_path):
    db = bosera.fill(shared, tmp_path / "bosera.db")
    packs = (None, Path(__file__).parents[2] / "examples/bosera.yaml")
    guessed, edited = (Counter(mark for _, mark, *_ in bosera.marked(shared, db, pack, step=10)) for pack in packs)
    db.unlink()
    assert guessed["right"] >= 28 and edited["right"] >= 44
    assert guessed["wrong"] == edited["wrong"] == 0
