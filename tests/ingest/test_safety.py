"""Whatever happens, the database is as it was or holds the whole import."""

import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from caiwen import limits
from caiwen.evaluators.benchmarks.importing import HEADER, price_lines

GOOD = "code,date,close\n609001,2021-03-12,10.5\n"


def test_one_refused_file_stops_all_unless_told_to_keep_going(desk):
    desk.write("in/a.csv", GOOD)
    desk.write("in/b.csv", "code,date,close\n609002,2021-03-12,10\n609002,2021-03-15,ten\n")
    desk.write("in/photo.png", "x")
    desk.write("in/~$open.xlsx", "x")
    assert "add --keep-going" in desk.refusal("in")
    assert list(Path().glob("*my.db*")) == []
    report = desk.report("in", "--keep-going")
    assert [(each["status"], each["rows"]) for each in report["files"]] == [
        ("imported", 1),
        ("refused", 0),
        ("skipped", 0),
    ]
    assert (report["written"], desk.rows("SELECT SecuCode FROM secumain")) == (True, [["609001"]])
    assert desk.attempt("in", "--keep-going").status == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xlsx", b"PK\x03\x04 cut short", "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        ("a.csv", bytes(range(128, 256)) + b"\xff", "not text"),
        ("a.sqlite", b"SQLite format 3\0" + bytes(200), "cannot be stored"),
        ("a.docx", b"x", "not a CSV"),
        ("caiwen_series.csv", b"a,b\nx,1\n", "cannot begin with"),
        ("wide.csv", b",".join(b"c%d" % n for n in range(limits.IMPORT_COLUMNS + 1)), "more than 1,000 columns"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_named(desk, name, content, cause):
    Path(name).write_bytes(content)
    assert cause in desk.refusal(name)


def test_a_file_past_the_limit_is_not_read(desk):
    with Path("huge.csv").open("wb") as file:
        file.truncate(limits.IMPORT_BYTES + 1)
    assert "more than 1,000,000,000 bytes" in desk.refusal("huge.csv")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.csv"], "no file or folder"),
        (["a.csv", "--volume-unit", "heaps"], "must be one of shares, lots"),
        (["a.csv", "--bar", "daily"], "--bar must be"),
        (["a.csv", "--code", "星河"], "--code cannot be used"),
    ],
)
def test_a_bad_argument_is_named(desk, arguments, cause):
    desk.write("a.csv", GOOD)
    assert cause in desk.refusal(*arguments)


def test_a_target_that_cannot_take_it_is_left_alone(desk):
    desk.write("a.csv", GOOD)
    desk.write("my.db", "these are my notes, and no database at all")
    assert "is not a SQLite file" in desk.refusal("a.csv")
    status, _, err = desk.attempt("a.csv", db="mysql://me:secret@host/db")
    assert (status, "secret" in err) == (1, False)


def test_a_later_format_is_refused(desk):
    desk.load(desk.write("a.csv", GOOD))
    with closing(sqlite3.connect("my.db")) as connection, connection:
        connection.execute("UPDATE caiwen_import SET version = 2")
    assert "format 2" in desk.refusal("a.csv")


def test_another_writer_is_not_overwritten(desk, monkeypatch):
    monkeypatch.setattr(limits, "LOCK_SECONDS", 0.05)
    with closing(sqlite3.connect("my.db", isolation_level=None)) as connection:
        connection.execute("CREATE TABLE mine (a)")
        connection.execute("BEGIN IMMEDIATE")
        assert "locked by another program" in desk.attempt(desk.write("a.csv", GOOD)).err


def test_a_database_in_wal_mode_keeps_what_its_log_holds(desk):
    with closing(sqlite3.connect("my.db", isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE mine (a); INSERT INTO mine VALUES (7)")
        desk.load(desk.write("a.csv", GOOD))
        assert connection.execute("SELECT a, ClosePrice FROM mine, qt_dailyquote").fetchall() == [(7, 10.5)]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_a_killed_import_leaves_the_database_as_it_was(desk, mode):
    desk.load(desk.write("a.csv", GOOD))
    with closing(sqlite3.connect("my.db")) as connection:
        connection.execute(f"PRAGMA journal_mode = {mode}")
    before, lines = Path("my.db").read_bytes(), price_lines()
    for name in "abc":  # together more than SQLite's cache holds, so that pages reach the disk
        desk.write(f"in/{name}.csv", HEADER + "".join(islice(lines, 250_000)))
    command = [sys.executable, "-m", "caiwen", "import", "in", "--db", "my.db"]
    written = Path("my.db-wal" if mode == "WAL" else ".my.db.importing")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not (written.exists() and written.stat().st_size > 1_000_000):
            time.sleep(0.01)
        process.kill()
    assert (process.returncode, Path("my.db").read_bytes()) == (-signal.SIGKILL, before)
    assert "10.5" in desk.ask("609001在2021年3月12日的收盘价").answer
    desk.load(desk.write("b.csv", GOOD.replace("609001", "609002")))
    assert (desk.rows("SELECT COUNT(*) FROM qt_dailyquote"), Path(".my.db.importing").exists()) == ([[2]], False)
