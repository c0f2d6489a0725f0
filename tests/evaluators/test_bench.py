"""What `caiwen bench` counts and refuses. No test here holds a time to its target."""

import json
import sqlite3
from contextlib import closing

import pytest

from caiwen.demo import demo_database
from caiwen.evaluators.benchmarks.gold import read_gold
from caiwen.evaluators.benchmarks.processes import cost_of
from caiwen.evaluators.benchmarks.workers import rounds
from tests.support.command_line import command_line

MOAT = "星河酒业2020年的护城河是多少？"  # the rules do not know the word
MOAT_SQL = "SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101 AND TradingDay LIKE '2020%'"


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    return command_line(tmp_path, monkeypatch, capsys)


@pytest.fixture
def asked(tmp_path):
    turns = [{"id": "a", "question": "星河酒业的股票代码是多少？"}, {"id": "b ", "question": MOAT}]
    (tmp_path / "asked.json").write_text(json.dumps(turns))
    gold = f"-- turn: a\nSELECT SecuCode FROM secumain WHERE InnerCode = 101;\n-- turn: b\n{MOAT_SQL};"
    (tmp_path / "gold.sql").write_text(gold)
    return "--questions", tmp_path / "asked.json", "--gold", tmp_path / "gold.sql"


def measured(cli, *arguments):
    done = cli("bench", *arguments, "--turns", "30", "--json")
    assert done.status == 0, done.err
    return {each["what"]: each for each in json.loads(done.out)}


def test_gold_is_each_turns_first_reading(tmp_path):
    (tmp_path / "a.sql").write_text(
        "-- a file's own note\n-- turn: 1 basic\n-- it's a note\nSELECT ';';\nSELECT 2;\n-- or\nSELECT 3;\n"
        "-- turn: 2\n-- skip: no data\n-- turn: 3\nSELECT 4"
    )
    assert read_gold(tmp_path) == {"1": ["SELECT ';'", "SELECT 2"], "3": ["SELECT 4"]}


@pytest.mark.parametrize(("calls", "workers", "ideal"), [([3] * 32, 16, 6), ([9, 1, 1], 2, 9), ([1, 1, 9], 2, 10)])
def test_the_ideal_run_keeps_each_conversation_in_order(calls, workers, ideal):
    assert rounds(calls, workers) == ideal


def test_a_commands_memory_is_its_own():
    idle, filled = cost_of("-c", "pass"), cost_of("-c", "b'x' * 100_000_000")
    assert idle.megabytes < 40  # the process that runs these tests is larger
    assert 95 < filled.megabytes < 140


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["speed"], "no benchmark called speed"),
        (["scale"], "--larger"),
        (["--gold", "gold.sql"], "--questions"),
        (["--questions", "none.json"], "does not exist"),
        (["--db", "mysql://me@127.0.0.1/db"], "SQLite file"),
    ],
)
def test_a_slip_is_named_before_anything_is_measured(cli, arguments, said):
    done = cli("bench", *arguments)
    assert (done.status, done.out, said in done.err) == (1, "", True)


def test_a_database_without_prices_is_refused(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.execute("CREATE TABLE notes (body TEXT)")
    done = cli("bench", "lookup", "--db", tmp_path / "other.db")
    assert (done.status, "daily prices" in done.err) == (1, True)


@pytest.mark.slow
def test_tokens_are_counted_for_both_sides_and_only_model_turns_cost_any(cli, asked, tmp_path):
    figures = measured(cli, "turns", "tokens", *asked)
    assert figures["That SQL against the gold's"]["detail"].endswith("on the 1 turns that have both")
    details = [each["detail"] for what, each in figures.items() if "tokens" in what]
    whole, hard, forced = (each.replace(",", "").split() for each in details)
    assert (whole[-2], hard[-2], forced[-2]) == ("2", "1", "2")
    assert int(whole[0]) == pytest.approx(int(hard[0]) / 2, abs=1)
    assert 1_000 < int(hard[0]) < int(hard[2])
    assert not (tmp_path / "home").exists()


@pytest.mark.slow
def test_a_long_conversation_stores_no_more_for_each_turn(cli):
    figures = measured(cli, "conversation", "lookup")
    assert figures["Turn 30 against turn 3: bytes stored"]["met"] is True
    assert figures["A lookup in a thread, median"]["detail"].endswith("of 29")


@pytest.mark.slow
def test_workers_and_scale_run_through(cli, asked, tmp_path):
    figures = measured(cli, "workers", "scale", *asked, "--larger", demo_database(tmp_path / "other"))
    assert "against 1 s, for 2 calls" in figures["16 workers on a model that takes 1 s, over the ideal time"]["detail"]
    assert sum("a screen of" in what for what in figures) == 6
