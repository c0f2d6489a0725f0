import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from caiwen.catalog.dictionary import read_dictionary
from caiwen.demo import demo_database
from caiwen.errors import DatabaseError

CASES = yaml.safe_load(Path(__file__).with_name("coherence.yaml").read_bytes())
LISTING = Path(__file__).parents[2] / ".." / "shared" / "exam" / "source" / "all_tables_schema.txt"
GENERATE = "import sys, pathlib, caiwen.demo; print(caiwen.demo.demo_database(pathlib.Path(sys.argv[1])))"


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return demo_database(tmp_path_factory.mktemp("demo") / "新 folder")


def select(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return [list(row) for row in connection.execute(statement)]


def columns(path):
    pairs = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.name NOT LIKE 'sqlite%'"
    return select(path, pairs)


@pytest.mark.parametrize("rule", CASES["never"])
def test_the_market_is_coherent(market, rule):
    assert select(market, CASES["never"][rule]) == []


@pytest.mark.parametrize("trap", CASES["traps"])
def test_the_market_holds_the_traps(market, trap):
    statement, rows = CASES["traps"][trap]
    assert select(market, statement) == rows


def test_every_key_leads_to_a_master_table(market):
    for table, column in columns(market):
        if column in ("InnerCode", "CompanyCode"):
            known = " UNION ".join(f"SELECT {column} FROM {prefix}secumain" for prefix in ("", "hk_", "us_"))
            assert select(market, f"SELECT * FROM {table} WHERE {column} NOT IN ({known})") == [], table


@pytest.mark.skipif(not LISTING.exists(), reason="needs the vendor's listing of tables")
def test_names_are_those_of_the_real_schema(market):
    real = {(name, column) for name, table in read_dictionary(LISTING).items() for column in table.columns}
    assert {table for table, column in columns(market) if (table, column.lower()) not in real} == {"about_this_data"}


def test_a_second_use_leaves_the_file_alone(market):
    before = market.stat()
    assert demo_database(market.parent) == market
    assert (market.stat().st_ino, market.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_two_processes_after_a_killed_one_get_the_same_market(market, tmp_path):
    path = tmp_path / market.name
    path.with_suffix(".draft").write_text("half a database")
    runs = [subprocess.Popen([sys.executable, "-c", GENERATE, tmp_path], stdout=subprocess.PIPE) for _ in range(2)]
    assert [run.communicate()[0].decode().strip() for run in runs] == [str(path)] * 2
    assert path.read_bytes() == market.read_bytes()
    assert not path.with_suffix(".draft").exists()


def test_a_folder_that_cannot_be_written_is_one_clear_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(DatabaseError, match="cannot be written to .*file"):
        demo_database(tmp_path / "file" / "demo")
