import os
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from caiwen import limits
from caiwen.errors import DatabaseError, QueryError
from caiwen.sql.engine import Result, SqliteEngine
from tests.support.sql_market import build

COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "


@pytest.fixture
def engine(tmp_path):
    return SqliteEngine(build(tmp_path / "行情 100%?#.db"))


def test_rows_are_cut_at_the_limit(engine):
    assert engine.run("SELECT id FROM stocks", max_rows=4) == Result(["id"], [[1], [2], [3], [4]], truncated=False)
    assert engine.run(COUNTING + "SELECT i FROM n", max_rows=2) == Result(["i"], [[1], [2]], truncated=True)


def test_scan_has_no_row_limit(engine):
    assert sum(i for (i,) in engine.scan(COUNTING + "SELECT i FROM n LIMIT 5000")) == 5000 * 5001 // 2


def test_blobs_and_bad_text_come_back_as_text(engine):
    assert engine.run("SELECT x'0001', CAST(x'ff' AS TEXT)").rows == [["<blob of 2 bytes>", "\ufffd"]]


def test_columns_of_computes_no_row(engine):
    assert engine.columns_of(COUNTING + "SELECT MAX(i) AS top FROM n;") == ["top"]
    with pytest.raises(QueryError, match="nope"):
        engine.columns_of("SELECT nope FROM stocks")


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM stocks",
        "CREATE TEMP TABLE t (a)",
        "UPDATE sqlite_master SET name = 'x'",
        "ATTACH '{folder}/other.db' AS other",
        "VACUUM INTO '{folder}/copy.db'",
        "PRAGMA journal_mode = WAL",
        "BEGIN",
        "SELECT load_extension('{folder}/none')",
        "SELECT 1; SELECT 2",
        "SELECT nope",
        "SELECT '\0'",
        "SELECT 1e999",
        f"SELECT zeroblob({limits.CELL_BYTES + 1})",
        COUNTING + "SELECT hex(zeroblob(400000)) FROM n",
        "",
    ],
)
def test_refusals_leave_the_files_alone(engine, tmp_path, sql):
    before = engine.path.read_bytes()
    with pytest.raises(QueryError):
        engine.run(sql.format(folder=tmp_path))
    assert engine.path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [engine.path]


def test_a_slow_query_is_stopped_and_the_next_one_runs(engine):
    hasty = SqliteEngine(engine.path, seconds=0.05)
    with pytest.raises(QueryError, match="seconds"):
        hasty.run(COUNTING + "SELECT MAX(i) FROM n")
    assert hasty.run("SELECT 1").rows == [[1]]


@pytest.mark.parametrize("value", ["MAX(i)", "MAX(MYSQL_ROUND(i, 1))", "MEDIAN(i)"])
def test_ctrl_c_is_a_keyboard_interrupt(engine, value):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
            engine.run(COUNTING + f"SELECT {value} FROM n")
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda path: None, "does not exist"),
        (Path.mkdir, "is a folder"),
        (Path.touch, "is empty"),
        (lambda path: build(path, "CREATE TABLE t (a); DROP TABLE t"), "is empty"),
        (lambda path: path.write_text("code,price\n" * 50), "not a SQLite file"),
        (lambda path: path.write_bytes(build(path).read_bytes()[:5000]), "is damaged"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_created(tmp_path, make, reason):
    make(tmp_path / "bad.db")
    before = list(tmp_path.iterdir())
    with pytest.raises(DatabaseError, match=f"bad.db.* {reason}"):
        SqliteEngine(tmp_path / "bad.db")
    assert list(tmp_path.iterdir()) == before


def test_a_locked_file(engine):
    hasty = SqliteEngine(engine.path, seconds=0.05)
    with closing(sqlite3.connect(engine.path)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        with pytest.raises(DatabaseError, match="locked"):
            hasty.run("SELECT * FROM stocks")
    assert hasty.run("SELECT COUNT(*) FROM stocks").rows == [[4]]


def test_changes_to_the_file_are_seen(engine, tmp_path):
    marks = [engine.fingerprint()]
    assert engine.run("SELECT COUNT(*) FROM stocks").rows == [[4]]
    assert engine.fingerprint() == marks[0]
    build(engine.path, "DELETE FROM stocks WHERE id = 4")
    marks.append(engine.fingerprint())
    build(tmp_path / "new.db", "CREATE TABLE stocks (id)").replace(engine.path)
    assert engine.run("SELECT COUNT(*) FROM stocks").rows == [[0]]
    assert len({*marks, engine.fingerprint()}) == 3


@pytest.mark.skipif(not Path("/dev/fd").is_dir(), reason="counts open files")
def test_threads_come_and_go_without_a_leak(engine):
    before = len(os.listdir("/dev/fd"))
    for _ in range(10):
        with ThreadPoolExecutor(8) as pool:
            counts = pool.map(lambda n: engine.run(f"SELECT COUNT(*) + {n} FROM stocks").rows[0][0], range(32))
            assert list(counts) == list(range(4, 36))
    engine.close()
    assert len(os.listdir("/dev/fd")) <= before


def test_schema_tells_how_columns_are_stored(tmp_path):
    script = """
        CREATE TABLE "行 情" (at TEXT, code TEXT, n NUMERIC, loose, raw BLOB,
            EndDate NUMERIC, stamp DATETIME, candidate TEXT, PerDay REAL, LabelDate TEXT, sparse TEXT);
        INSERT INTO "行 情" (at, code, n, loose, raw, LabelDate)
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 300)
            SELECT '2020-03-31 12:00:00.000', '000001', i, 1.5, x'ff', 'spring' FROM n;
        UPDATE "行 情" SET sparse = '2020-03-31' WHERE n = 300;
        CREATE VIEW days AS SELECT at FROM "行 情";
        CREATE VIEW broken AS SELECT * FROM gone;"""
    schema = SqliteEngine(build(tmp_path / "a.db", script)).schema()
    assert list(schema) == ["行 情", "days"]
    assert " ".join(schema["行 情"].values()) == "date text number number blob date date text number text date"


def test_foreign_keys(tmp_path):
    script = (
        "CREATE TABLE A (Id INTEGER PRIMARY KEY, Code UNIQUE); CREATE TABLE b (x REFERENCES a, y REFERENCES a (code))"
    )
    links = SqliteEngine(build(tmp_path / "a.db", script)).foreign_keys()
    assert sorted(links) == [("b", "x", "A", "Id"), ("b", "y", "A", "Code")]


def test_full_text_search_works(tmp_path):
    script = "CREATE VIRTUAL TABLE pages USING fts5(body); INSERT INTO pages VALUES ('net profit rose')"
    engine = SqliteEngine(build(tmp_path / "a.db", script))
    assert engine.run("SELECT body FROM pages WHERE pages MATCH 'profit' ORDER BY rank").rows == [["net profit rose"]]
    assert engine.schema() == {"pages": {"body": "text"}}
