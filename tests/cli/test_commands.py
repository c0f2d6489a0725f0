import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from rich.cells import cell_len

from caiwen.demo import demo_database
from caiwen.settings import Settings
from tests.support.command_line import command_line
from tests.support.model_server import TIMEOUT, UNPAID, ModelServer

EXAMPLES = Path(__file__).parents[2] / "examples"
QUESTIONS = EXAMPLES / "questions.json"
PEAK = "SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2019"
# A shell's background jobs, and so perhaps these tests, inherit an ignored SIGINT.
HEEDING_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); import caiwen.__main__"


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    return command_line(tmp_path, monkeypatch, capsys)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "caiwen", "--help"], capture_output=True, check=False
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert (done.returncode, b"corrections" in done.stdout, "typer" in imported) == (0, True, True)
    assert imported & {"langgraph", "pydantic", "sqlglot", "zhipuai"} == set()


def test_the_demo_ignores_the_users_database_and_declines_only_the_forecast(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("CAIWEN_DB", "missing.db")
    status, out, err = cli("demo")
    assert (status, out.count("无法回答"), out.count("Cannot answer"), "invented" in err) == (0, 1, 0, True)
    assert out.splitlines()[-1].startswith("无法回答")
    assert contents(tmp_path) == {}


def test_the_example_file_gets_full_marks(cli):
    assert cli("run", QUESTIONS, "-o", "result.json")[:2] == (0, "Wrote result.json: 11 of 11 answered, 0 declined.\n")
    assert json.loads(cli("score", "result.json", EXAMPLES / "reference.json", "--json").out)["score"] == 100
    assert cli("score", QUESTIONS, EXAMPLES / "reference.json").out.startswith("Score: 0.00")


def test_link_prints_a_line_a_turn(cli):
    lines = [json.loads(line) for line in cli("link", QUESTIONS).out.splitlines()]
    assert (len(lines), set(lines[0])) == (11, {"id", "columns", "schema", "tokens"})


def test_ask_keeps_stdout_for_the_answer(cli):
    answer = json.loads(cli("ask", "星河酒业2020年的净利润", "--json").out)
    assert {"status", "answer", "steps", "assumptions", "usage"} <= set(answer)
    status, out, err = cli("ask", "星河酒业2020年的净利润")
    assert (status, out) == (0, answer["answer"] + "\n")
    assert answer["assumptions"][0] in err
    assert answer["steps"][0]["sql"] in cli("ask", "星河酒业2020年的净利润", "--sql").out


def test_an_option_wins_over_its_variable(cli, monkeypatch):
    monkeypatch.setenv("CAIWEN_TODAY", "2021-03-15")
    assert "2021-03-15" in cli("ask", "星河酒业今天的收盘价").out
    assert "2021-03-16" in cli("ask", "星河酒业今天的收盘价", "--today", "2021-03-16").out
    monkeypatch.setenv("CAIWEN_TODAY", "soon")
    status, _, err = cli("ask", "星河酒业今天的收盘价")
    assert (status, err.split()[0]) == (1, "CAIWEN_TODAY")


def test_chat_asks_back_learns_and_outlives_mistakes(cli):
    lines = ["青岚2020年的净利润", "2", "/sql", "/nope", "/new", "/confirm", "星河酒业2019年的护城河"]
    lines += ["/correct DROP TABLE secumain", f"/correct {PEAK}", "云帆科技2019年的护城河", "/quit", "青岚银行的全称"]
    status, out, err = cli("chat", typed="\n".join(lines))
    [[peak]] = json.loads(cli("sql", PEAK.replace("101", "102"), "--json").out)["rows"]
    assert (status, str(peak) in out.splitlines()[-1]) == (0, True)
    assert all(each in out for each in ("指哪一个", "青岚保险（", "lc_incomestatementall", "Saved as correction 1"))
    assert all(each in err for each in ("/correct SQL", "No question has been asked"))


def test_corrections_are_saved_listed_and_removed(cli):
    cli("ask", "星河酒业2020年的净利润")
    assert cli("confirm").out == "Saved as correction 1: 星河酒业2020年的净利润\n"
    assert cli("correct", PEAK, "--question", "[bold]星河酒业的护城河[/]").status == 0
    assert "2. [bold]星河酒业的护城河[/] (corrected" in cli("corrections").out
    assert [cli("corrections", "--forget", number).status for number in (1, 1, 10**30)] == [0, 1, 1]
    assert [each["sql"] for each in json.loads(cli("corrections", "--json").out)] == [[PEAK]]


def test_tables_align_chinese_and_show_cells_as_they_are(cli):
    out = cli("sql", "SELECT ChiName AS `[/x]`, '[red]:smile:\x1b[2J', NULL, InnerCode FROM secumain LIMIT 3").out
    assert len({cell_len(line.rstrip()) for line in out.splitlines()}) == 1
    assert all(each in out for each in ("[/x]", "[red]:smile:\\x1b[2J", "NULL", "杭州云帆科技股份有限公司"))
    assert "\x1b" not in out


def test_sql_as_json_says_when_it_is_cut(cli):
    result = json.loads(cli("sql", "SELECT ClosePrice FROM qt_dailyquote", "--json").out)
    assert (result.pop("columns"), len(result.pop("rows")), result) == (["ClosePrice"], 1000, {"truncated": True})


@pytest.mark.parametrize(
    "arguments",
    [[], ["nope"], ["ask"], ["run", "q.json"], ["run", "q", "-o", "r", "--workers", 0], ["ask", "x", "--today", "x"]],
)
def test_misuse_exits_with_2(cli, arguments):
    assert cli(*arguments).status == 2


@pytest.mark.parametrize(
    "command",
    [["run", QUESTIONS, "-o", "kept.json"], ["ask", "星河酒业的全称", "--thread", "t"], ["chat"], ["link", QUESTIONS]],
)
@pytest.mark.parametrize("cause", ["does not exist", "is empty", "is not a SQLite file", "is damaged"])
def test_a_bad_database_gets_one_sentence_and_nothing_is_touched(cli, tmp_path, command, cause):
    cut = demo_database(Settings().cache).read_bytes()[:100_000]
    if (content := {"is empty": b"", "is not a SQLite file": b"a,b\n" * 50, "is damaged": cut}.get(cause)) is not None:
        Path("bad.db").write_bytes(content)
    Path("kept.json").write_text("an earlier result")
    before = contents(tmp_path)
    status, out, err = cli(*command, "--db", "bad.db")
    assert (status, out, err.count("\n"), f"bad.db {cause}" in err) == (1, "", 1, True)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [('[{"id": 1', "not valid JSON"), (json.dumps([{"id": "[/a]", "question": "?"}] * 2), 'duplicate id "[/a]"')],
)
def test_a_bad_question_file_gets_one_sentence_and_nothing_is_made(cli, tmp_path, monkeypatch, content, cause):
    monkeypatch.setenv("CAIWEN_CACHE", str(tmp_path / "cache"))
    Path("bad.json").write_text(content)
    status, out, err = cli("run", "bad.json", "-o", "result.json")
    assert (status, out, err.count("\n"), cause in err) == (1, "", 1, True)
    assert list(tmp_path.iterdir()) == [tmp_path / "bad.json"]


def test_the_output_cannot_replace_the_database(cli):
    shutil.copy(demo_database(Settings().cache), "market.db")
    status, _, err = cli("run", QUESTIONS, "--db", "market.db", "-o", "./market.db")
    assert (status, "is the database itself" in err) == (1, True)
    with closing(sqlite3.connect("market.db")) as db:
        assert db.execute("PRAGMA quick_check").fetchall() == [("ok",)]


@pytest.mark.slow
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9), (None, 1)])
def test_a_run_resumes_after_ctrl_c_a_kill_or_an_unpaid_account(tmp_path, monkeypatch, stop, status):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CAIWEN_RESPONSE_CACHE", "false")
    Path("q.json").write_text(json.dumps([{"id": at, "question": "星河酒业2019年的护城河"} for at in range(4)]))
    third = threading.Event()

    def fault(_):
        if len(server.requests) == 3:
            third.set()
            return TIMEOUT if stop else UNPAID
        return None

    with ModelServer(lambda _: json.dumps({"sql": [PEAK]}), fault) as server:
        command = [sys.executable, "-c", HEEDING_CTRL_C, "run", "q.json", "-o", "r.json", "--workers", "1"]
        command += ["--model", "stand-in", "--base-url", server.url]
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as first:
            try:
                assert third.wait(120)
                if stop:
                    first.send_signal(stop)
                _, said = first.communicate(timeout=60)
            finally:
                first.kill()
        assert (first.returncode, Path("r.json").exists(), "Traceback" in said) == (status, False, False)
        assert stop == signal.SIGKILL or "The same command resumes" in said
        second = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
        assert ("4 of 4 answered" in second.stdout, len(server.requests)) == (True, 5)
