"""A full disk, a damaged cache, a lock or a rival run: one sentence or a repair, and nothing stored is lost."""

import json
import random
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from caiwen import Caiwen, limits
from caiwen.demo import demo_database
from caiwen.graph.journal import Journal

EXAMPLES = Path(__file__).parents[2] / "examples"
QUESTION = "星河酒业2020年的净利润是多少？"
RUN = ("run", "questions.json", "-o", "result.json", "--workers", 1)
needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")


@pytest.fixture
def full(cli, monkeypatch):
    """Runs a command that can write no file past `room` bytes, and returns the last line of its complaint."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # Python would keep a half-written .pyc
    Caiwen().sql("SELECT 1")

    def call(room, *arguments):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
        try:
            status, _, err = cli(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
        assert (status, "Traceback" in err) == (1, False), err
        return err.splitlines()[-1]

    return call


@pytest.fixture
def questions(cli):
    turns = [{"id": f"a-{year}", "question": QUESTION.replace("2020", str(year))} for year in (2019, 2020, 2021)]
    Path("questions.json").write_text(json.dumps(turns))


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file() and path.suffix != ".lock"}


def test_a_full_home_keeps_the_thread_and_the_corrections(cli, full):
    cli("ask", QUESTION, "--thread", "a")
    cli("confirm", "--thread", "a")
    for command in (["ask", "云帆科技2021年的净利润", "--thread", "a"], ["correct", "SELECT 1", "--question", "一"]):
        assert "has room" in full(1_000, *command)
    assert "星河酒业（2019" in cli("ask", "那2019年呢？", "--thread", "a").out
    assert [each["question"] for each in json.loads(cli("corrections", "--json").out)] == [QUESTION]


def test_a_run_that_fills_its_folder_resumes(cli, full, questions):
    Path("result.json").write_text("an earlier result")
    assert "the same command resumes" in full(6_000, *RUN)
    assert Path("result.json").read_text() == "an earlier result"
    assert "Turns taken from the stopped run" in cli(*RUN).err
    assert all("净利润为" in each["answer"] for each in json.loads(Path("result.json").read_bytes()))


@needs_dev_full
def test_a_log_that_cannot_be_written_is_one_sentence(cli, full, questions):
    full(10, *RUN)
    [log] = Path("runs").glob("*/run.log")
    log.unlink()
    log.symlink_to("/dev/full")
    assert "No space left" in full(resource.RLIM_INFINITY, *RUN)


@pytest.mark.parametrize(
    ("before", "command"),
    [
        (
            ["import", EXAMPLES / "exports/stock_list.csv", "--db", "my.db"],
            ["import", EXAMPLES / "exports", "--db", "my.db"],
        ),
        (["arena", "create", "Cup", "600519", "--arena", "cup"], ["arena", "join", "Ada", "--arena", "cup"]),
        pytest.param(
            ["ask", "星河酒业2021年3月的K线图", "--chart", "chart.svg"],
            ["ask", "云帆科技2021年3月的K线图", "--chart", "chart.svg"],
            marks=pytest.mark.slow,
        ),
    ],
    ids=["import", "ledger", "chart"],
)
def test_a_file_on_a_full_disk_stays_as_it_was(cli, full, before, command):
    assert cli(*before).status == 0
    shutil.rmtree("home", ignore_errors=True)
    kept = contents()
    assert command[-1] in full(1_000, *command)
    shutil.rmtree("home", ignore_errors=True)
    assert contents() == kept
    assert cli(*command).status == 0


@pytest.mark.slow
def test_half_a_pack_is_not_left_in_the_way(cli, full):
    Path("funds.csv").write_text("fund,worth\na,1\nb,2\n")
    cli("import", "funds.csv", "--db", "my.db")
    cli("catalog", "--db", "my.db")
    assert "pack.yaml cannot be written" in full(10, "catalog", "--db", "my.db", "-o", "pack.yaml")
    assert cli("catalog", "--db", "my.db", "-o", "pack.yaml").status == 0


@pytest.mark.slow
@needs_dev_full
def test_output_sent_to_a_full_disk_is_one_sentence():
    with Path("/dev/full").open("w") as sink:
        command = [sys.executable, "-m", "caiwen", "score", *[EXAMPLES / "reference.json"] * 2]
        done = subprocess.run(command, stdout=sink, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr


@pytest.fixture
def shop(cli, monkeypatch, tmp_path):
    """A small database, with a cache of its own."""
    cli("import", EXAMPLES / "exports", "--db", "my.db")
    return ("ask", QUESTION, "--db", tmp_path / "my.db")


@pytest.mark.slow
def test_a_full_cache_is_named_and_left_empty(full, shop, monkeypatch):
    monkeypatch.setenv("CAIWEN_CACHE", "cache")
    assert "The demo database cannot be written" in full(20_000, "ask", QUESTION)
    assert "The index cannot be written" in full(20_000, *shop)
    assert not contents("cache")


DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "garbage": lambda content: random.Random(0).randbytes(10_000),
    "zeroed": lambda content: content[: len(content) // 2].ljust(len(content), b"\0"),
}


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_built_again(cli, shop, monkeypatch, damage):
    monkeypatch.setenv("CAIWEN_CACHE", str(Path("cache").absolute()))
    right = cli(*shop).out
    [index] = Path("cache/index").glob("*.db")
    index.write_bytes(DAMAGE[damage](index.read_bytes()))
    assert cli(*shop, "--today", "2021-12-31")[:2] == (0, right)  # other settings open it anew
    assert "净利润为" in right


@pytest.mark.slow
def test_a_damaged_demo_market_is_made_again(cli, monkeypatch):
    whole = demo_database(Caiwen().settings.cache)
    Path(whole.name).write_bytes(DAMAGE["cut short"](whole.read_bytes()))
    monkeypatch.setenv("CAIWEN_CACHE", str(Path.cwd()))
    assert "净利润为" in cli("ask", QUESTION).out


@contextmanager
def after_the_first_turn(monkeypatch, act):
    append = Journal.append

    def append_and_act(journal, record):
        append(journal, record)
        patch.undo()
        act()

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "append", append_and_act)
        yield


@pytest.mark.slow
def test_a_database_that_is_locked_midway_stops_the_run_and_spoils_no_answer(cli, shop, questions, monkeypatch):
    monkeypatch.setattr(limits, "LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect("my.db", check_same_thread=False)) as rival:
        with after_the_first_turn(monkeypatch, lambda: rival.execute("BEGIN EXCLUSIVE")):
            status, _, err = cli(*RUN, *shop[2:])
        assert (status, "is locked by another program" in err, Path("result.json").exists()) == (1, True, False)
    _, out, err = cli(*RUN, *shop[2:])
    assert ("3 of 3 answered" in out, "from the stopped run: 1" in err) == (True, True)


def test_a_locked_store_is_not_to_be_moved_away(cli, monkeypatch):
    monkeypatch.setattr(limits, "STORE_LOCK_SECONDS", 0.01)
    cli("ask", QUESTION, "--thread", "a")
    with closing(sqlite3.connect("home/demo/conversations.db")) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        status, _, err = cli("ask", "云帆科技2021年的净利润", "--thread", "a")
    assert (status, "try again" in err) == (1, True)
    assert "星河酒业（2019" in cli("ask", "那2019年呢？", "--thread", "a").out


def test_two_runs_into_one_output_each_keep_their_result(cli, questions, monkeypatch):
    Path("other.json").write_text(json.dumps([{"id": "b", "question": QUESTION}]))
    with after_the_first_turn(monkeypatch, lambda: Caiwen().run("other.json", "result.json")):
        assert cli(*RUN).status == 0
    assert len(json.loads(Path("result.json").read_bytes())) == 3
    assert sorted(len(json.loads(each.read_bytes())) for each in Path("runs").glob("*/result.json")) == [1, 3]
