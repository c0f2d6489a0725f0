"""The tools by themselves, which need no SDK."""

import json
import sys
import tomllib
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from caiwen import CaiwenError, limits
from caiwen.arena.contest import Arena
from caiwen.catalog.words import is_chinese
from caiwen.serve.mcp.arena_tools import ARENA_TOOLS
from caiwen.serve.mcp.backtest_tool import BACKTEST
from caiwen.serve.mcp.data_tools import DATA_TOOLS
from caiwen.serve.mcp.tool import Caller
from tests.support.command_line import command_line

ROOT = Path(__file__).parents[2]
TOOLS = {each.name: each for each in (*DATA_TOOLS, BACKTEST, *ARENA_TOOLS)}
CLOSES = "SELECT ClosePrice FROM qt_dailyquote WHERE InnerCode = 101 AND DATE(TradingDay) IN {} ORDER BY TradingDay"


@pytest.fixture
def call(caiwen):
    return lambda tool, user="", arena=None, **given: TOOLS[tool].call(Caller(caiwen, "en", arena, user), given)


def size(result):
    return len(json.dumps(result, ensure_ascii=False, separators=(",", ":")))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_tool_and_argument_is_described_and_documented(language):
    manual = (ROOT / "docs/mcp.md").read_text(encoding="utf-8")
    for tool in TOOLS.values():
        arguments = tool.input_schema(language)["properties"]
        words = [
            tool.title(language),
            tool.description(language),
            *(each["description"] for each in arguments.values()),
        ]
        assert all(is_chinese(each.replace("收盘价", "")) == (language == "zh") for each in words), tool.name
        [row] = [line for line in manual.splitlines() if line.startswith(f"| `{tool.name}` |")]
        assert all(f"`{name}`" in row and "type" in entry for name, entry in arguments.items())


def test_users_with_one_thread_name_do_not_meet(call):
    call("ask", "ann", question="星河酒业2020年的净利润", thread="t")
    assert call("ask", "bob", question="那2019年呢？", thread="t")["status"] == "declined"
    assert "星河酒业（2019" in call("ask", "ann", question="那2019年呢？", thread="t")["answer"]


@pytest.mark.parametrize(
    ("tool", "given", "said"),
    [
        ("ask", {}, "ask needs the argument question."),
        ("ask", {"question": "x", "tread": "t"}, "no argument 'tread'; it takes question, thread."),
        ("query", {"sql": "SELECT 1", "rows": 0}, "The argument rows cannot be used"),
        ("query", {"sql": "DELETE FROM secumain"}, ""),
        ("backtest", {"asset": "609001", "positions": "positions.csv"}, "positions cannot be used"),
        ("backtest", {"asset": "609001", "positions": [{"time": "soon", "position": 1}]}, "positions.0.time"),
        ("backtest", {"asset": "609001", "positions": [{"time": "2021-02-30", "position": 1}]}, "item 1"),
        ("backtest", {"asset": "609001", "positions": [{"time": "2031-01-06", "position": 1}]}, "after the last price"),
        (
            "backtest",
            {"asset": "609001", "positions": [{"time": "2021-03-01", "position": each} for each in (0, 1)]},
            "The list of positions cannot be used: items 1 and 2",
        ),
        ("arena_submit", {"asset": "x", "position": "nan", "token": "cw_secret"}, "position cannot be used"),
        ("arena_submit", {"asset": "x", "position": 1, "token": ["cw_secret"]}, "token cannot be used"),
    ],
)
def test_a_mistake_gets_one_sentence(call, tool, given, said):
    with pytest.raises(CaiwenError) as raised:
        call(tool, **given)
    message = str(raised.value)
    assert said in message and message.endswith(".")
    assert not any(each in message for each in ("\n", "cw_secret", ".csv"))


def test_a_callers_text_opens_no_file(call, tmp_path):
    (prices := tmp_path / "609001.csv").write_text("date,close\n2021-03-01,100\n2021-03-02,110\n2021-03-03,121\n")
    with pytest.raises(CaiwenError, match="not the name or code of one security"):
        call("backtest", asset=str(prices))


def test_inline_positions_earn_the_move_between_their_closes(call, caiwen):
    [[bought], [sold]] = caiwen.sql(CLOSES.format(("2021-03-01", "2021-03-15"))).rows
    positions = [{"time": "2021-03-01", "position": 3}, {"time": "2021-03-15", "position": 0}]
    result = call("backtest", asset=609001, positions=positions, fee=0, start="2021-01-01", strategy=None)
    assert result["return"] == pytest.approx(sold / bought - 1)
    assert "chart" not in result and any("first at item 1" in each for each in result["warnings"])


def test_a_large_result_keeps_whole_rows_and_says_what_is_missing(call, caiwen):
    statement = "SELECT * FROM qt_dailyquote ORDER BY ID"
    whole, result = caiwen.sql(statement), call("query", sql=statement, rows=1000)
    kept = len(result["rows"])
    assert 0.8 * limits.MCP_CHARACTERS < size(result) < limits.MCP_CHARACTERS + 200
    assert (result["columns"], result["rows"], result["truncated"]) == (whole.columns, whole.rows[:kept], True)
    assert result["omitted"] == ["the query has more than 1,000 rows", f"rows: only the first {kept} of 1,000 fit"]


def test_a_long_text_is_not_cut_inside_a_figure(call):
    result = call("query", sql="SELECT GROUP_CONCAT('1234567', ' ') AS figures FROM qt_dailyquote")
    assert set(result["rows"][0][0].split()) == {"1234567", "…"}
    assert size(result) < limits.MCP_CHARACTERS + 200 and "cut" in result["omitted"][0]


def test_a_wide_table_is_read_in_pages(call, caiwen, monkeypatch):
    monkeypatch.setattr(limits, "MCP_CHARACTERS", 2_000)
    names, pages, page = [], 0, {}
    while not pages or "omitted" in page:
        page, pages = call("describe_table", table="lc_balancesheetall", offset=len(names)), pages + 1
        names += [each["name"] for each in page["columns"]]
    assert pages > 1 and sorted(names) == sorted(caiwen.sql("SELECT * FROM lc_balancesheetall LIMIT 1").columns)


def test_the_arena_trims_its_tables_and_lends_nobody_the_owners_token(call, tmp_path, monkeypatch):
    now = datetime.fromisoformat("2021-02-28T12:00Z")
    arena = Arena(tmp_path / "cup.arena", clock=lambda: now)
    arena.create("Cup", ["BTC-USD"], date(2021, 3, 1), date(2022, 3, 1))
    tokens = [arena.join(name).token for name in "abcd"]
    monkeypatch.setenv("CAIWEN_ARENA_TOKEN", tokens[3])
    assert call("arena_submit", arena=arena, asset="BTC-USD", position=-1)["entrant"] == "d"
    with pytest.raises(CaiwenError, match="as the argument token.$"):
        call("arena_submit", "ann", arena, asset="BTC-USD", position=1)
    days = [date(2021, 3, 1) + timedelta(each) for each in range(300)]
    (path := tmp_path / "BTC-USD.csv").write_text(
        "date,close\n" + "".join(f"{day},{50000.12345678 + at}\n" for at, day in enumerate(days))
    )
    now += timedelta(301)
    arena.push([path])
    prices = call("arena_prices", arena=arena, asset="BTC-USD", last=250)["prices"]
    assert [each["time"] for each in prices] == list(map(str, days[-250:]))
    standings = call("arena_standings", arena=arena, top=1, entrant="d")
    assert [each["rank"] for each in standings["assets"][0]["entrants"]] == [1, 4]
    assert standings["omitted"] == ["entrants: the first 1 of 4"]


@pytest.mark.parametrize("installed", [None, "1.19.0", "3.0.0"])
def test_a_missing_or_unfit_sdk_names_the_documented_command(installed, tmp_path, monkeypatch, capsys):
    import caiwen.graph.assistant  # noqa: F401 - while the packages can still be found

    if installed:
        (folder := tmp_path / f"mcp-{installed}.dist-info").mkdir()
        (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: mcp\nVersion: {installed}\n")
    cli = command_line(tmp_path, monkeypatch, capsys)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *(each for each in sys.path if "site-packages" not in each)])
    status, out, err = cli("mcp")
    [wanted] = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]["mcp"]
    command = f'pip install "{wanted}"'
    assert (status, out, command in err, (installed or "not installed") in err) == (1, "", True, True)
    assert command in (ROOT / "docs/mcp.md").read_text(encoding="utf-8")
