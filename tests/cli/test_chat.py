"""`chat` at a terminal: its completions, its tables, and the whole of it on a pseudo-terminal."""

import json
import os
import shutil
import sqlite3
import stat
import sys
import threading
import unicodedata
from contextlib import closing, contextmanager

import pytest

from caiwen import Caiwen
from caiwen.agents.resources import resources
from caiwen.answer import Answer, Column, Display, Table
from caiwen.catalog.completion import Endings
from caiwen.cli.terminal import say_answer
from caiwen.demo import demo_database
from tests.support.model_server import ModelServer

UP, CTRL_C, CTRL_D = "\x1b[A", "\x03", "\x04"
ODD = "怪名\x1b]0;title\x07[bold]公司[/]"


@pytest.fixture(scope="module")
def endings():
    return Endings(resources(Caiwen(model="none").settings).index)


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("星", "星河酒业"),
        ("请问2020年云帆", "请问2020年云帆科技"),
        ("比较星河酒业和609002", "比较星河酒业和云帆科技"),
        ("2020年XHJY", "2020年星河酒业"),
        ("２０２０年ｘｈｊ", "２０２０年星河酒业"),
        ("星河酒业的净利", "星河酒业的净利润"),
        ("星河酒业2020年资产负", "星河酒业2020年资产负债率"),
        ("What was Cloudsail Tech", "What was 云帆科技"),
        ("What was its closing pr", "What was its closing price"),
    ],
)
def test_the_first_completion(endings, typed, completed):
    text, replaces, _ = endings.of(typed)[0]
    assert typed[:-replaces] + text == completed


@pytest.mark.parametrize("typed", ["", " ", "的", "xyzzy", "\udc80", "？" * 5000], ids=len)
def test_nothing_to_complete(endings, typed):
    assert endings.of(typed) == []


def width(line):
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in line)


@pytest.mark.parametrize(
    ("question", "heading", "form"),
    [
        ("2020年营业收入最高的5家公司", "营业收入 (元)", lambda yuan: f"{yuan:,.0f}"),
        ("2020年营业收入最高的5家公司，多少亿元，保留两位小数", "营业收入 (亿元)", lambda yuan: f"{yuan / 1e8:,.2f}"),
        (
            "Top 5 companies by revenue in 2020, in millions, to 1 decimal place",
            "revenue (million yuan)",
            lambda yuan: f"{yuan / 1e6:,.1f}",
        ),
    ],
)
def test_a_long_answer_is_an_aligned_table_in_the_unit_asked_for(caiwen, capsys, question, heading, form):
    wanted = caiwen.sql(
        "SELECT SecuAbbr, OperatingRevenue FROM lc_incomestatementall JOIN secumain USING (CompanyCode)"
        " WHERE EndDate = '2020-12-31' AND IfMerged = 1 AND IfAdjusted = 2 ORDER BY 2 DESC LIMIT 5"
    ).rows
    say_answer(caiwen.ask(question, display=True), tables=True)
    _, head, _, *rows = capsys.readouterr().out.splitlines()
    assert [row.split() for row in rows] == [[name, form(yuan)] for name, yuan in wanted]
    assert head.endswith(heading) and len({width(each) for each in (head, *rows)}) == 1


@pytest.mark.parametrize(
    ("question", "heading"),
    [
        ("2020年净利润同比最低的5家公司", "净利润增减"),
        ("Bottom 5 companies by net profit growth in 2020", "net profit change"),
    ],
)
def test_a_fall_keeps_its_sign_in_a_table(caiwen, capsys, question, heading):
    say_answer(caiwen.ask(question, display=True), tables=True)
    _, head, _, *rows = capsys.readouterr().out.splitlines()
    now, before, change = (float(each.replace(",", "")) for each in rows[0].split()[1:4])
    assert heading in head and len(rows) == 5 and change == now - before < 0


@pytest.mark.parametrize(
    ("line", "tabled"), [("{}：价为{}元", True), ("{}：价为{}元（已停牌）", False), ("{}：价为{}0元", False)]
)
def test_a_table_loses_nothing_and_names_stay_text(capsys, line, tabled):
    rows = [[ODD, 1], ["=1+1", 2], ["609001", 3], ["万科A", 4]]
    table = Table(columns=[Column(name="名"), Column(name="价", unit="元", numeric=True)], rows=rows)
    text = "\n".join(["共4个：", *(line.format(*row) for row in rows), "合计为10元"])
    say_answer(Answer(status="answered", answer=text, display=Display(language="zh", tables=[table])), tables=True)
    out = capsys.readouterr().out
    assert ("─" in out, "\x1b" in out, "[bold]公司[/]" in out, out.endswith("合计为10元\n")) == (
        tabled,
        False,
        True,
        True,
    )


@contextmanager
def terminal(*options):
    import pexpect

    arguments = ["-m", "caiwen", "chat", *map(str, options)]
    env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(sys.executable, arguments, env=env, encoding="utf-8", timeout=60, dimensions=(40, 120))

    def step(keys, shown):
        """Types at the next prompt, and returns what was written up to `shown`."""
        child.expect_exact("\x1b[?2004h")  # bracketed paste, which each prompt turns on
        child.send(keys)
        child.expect_exact(shown)
        return child.before

    try:
        yield child, step
        step(CTRL_D, pexpect.EOF)
    finally:
        child.close(force=True)
    assert child.exitstatus == 0


@pytest.mark.slow
def test_a_session_completes_tabulates_and_is_remembered(tmp_path, monkeypatch):
    monkeypatch.setenv("CAIWEN_HOME", str(tmp_path / "home"))
    db = shutil.copy(demo_database(Caiwen().settings.cache), tmp_path / "odd.db")
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE secumain SET SecuAbbr = ? WHERE SecuAbbr = '北辰重工'", [ODD])
    with terminal("--db", db) as (_, step):
        step(f"never asked{CTRL_C}", "Leave with /quit")
        step("2020年营业收入最高的6家公司\r", "营业收入 (元)")
        shown = step("/s\t\r", "SELECT") + step(f"怪\t{CTRL_C}", "Leave with /quit")
        assert "\x1b]0;" not in shown and "[bold]公司[/]" in shown
        step("/new\r", "new conversation")
        step("/help\r", "pinyin initials")
        step("请问xhj\t2020年的净利\t\r\r", "星河酒业（2020年年报）：净利润为")
    history = tmp_path / "home/history"
    assert stat.S_IMODE(history.stat().st_mode) == 0o600 and "never asked" not in history.read_text(encoding="utf-8")
    with terminal("--db", db) as (child, step):
        step("/hel", "list the commands")  # by when the history has loaded
        child.send(f"\x15{UP}\r")
        child.expect_exact("星河酒业（2020年年报）：净利润为")


@pytest.mark.slow
def test_ctrl_c_stops_a_question_and_the_conversation_goes_on(tmp_path, monkeypatch):
    import pexpect

    monkeypatch.setenv("CAIWEN_HOME", str(tmp_path))
    (tmp_path / "history").mkdir()  # so it cannot be written
    thinking, released = threading.Event(), threading.Event()

    def reply(request):
        thinking.set()
        released.wait(120)
        return json.dumps({})

    with ModelServer(reply) as model, terminal("--model", "glm-4-plus", "--base-url", model.url) as (child, step):
        child.expect_exact("The history is not kept")
        step("星河酒业2020年的净利润\r", "净利润为")
        step("云帆科技的护城河有多宽\r", "Ctrl-C stops")
        while not thinking.is_set():
            child.expect([pexpect.TIMEOUT], timeout=0.1)
        child.send(CTRL_C)
        child.expect_exact("Stopped.", timeout=20)
        step("那2019年呢？\r", "星河酒业（2019年年报）")
        endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) FROM n"
        step(f"/correct {endless}\r", "\x1b[?2004l")
        child.expect([pexpect.TIMEOUT], timeout=1)
        child.send(CTRL_C)
        child.expect_exact("Stopped.", timeout=20)
        released.set()
