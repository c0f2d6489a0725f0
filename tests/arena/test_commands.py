"""A season played at the command line."""

import json
import re
import shlex
from pathlib import Path

import pytest
from rich.cells import cell_len
from typer.main import get_command

from caiwen.cli import arena
from tests.support.command_line import command_line

PAGE = (Path(__file__).parents[2] / "docs/arena.md").read_text(encoding="utf-8")


@pytest.fixture
def cli(contest, monkeypatch, capsys):
    monkeypatch.setattr("caiwen.arena.contest.system_clock", lambda: contest.now)
    monkeypatch.setenv("CAIWEN_ARENA", str(contest.path))
    call = command_line(contest.folder, monkeypatch, capsys)
    return lambda *arguments: call("arena", *arguments)


def test_a_season_from_start_to_finish(cli, contest, monkeypatch):
    assert "15:00 on the bar's day" in cli("create", "春季赛", "600519:0.1%", "--end", "2021-03-03").out
    tokens = [cli("join", name).out.strip() for name in ("茅台多头", "[bold]bear[/] :smile:", "x'); DROP--")]
    monkeypatch.setenv("CAIWEN_ARENA_TOKEN", tokens[0])
    seen = [cli("submit", "600519", "2"), cli("submit", "600519", "-0.5", "--token", tokens[1], "--json")]
    assert "茅台多头: 600519 1 (clipped from 2), stamped 2021-02-28 12:00:00 UTC" in seen[0].out
    assert json.loads(seen[1].out)["position"] == -0.5
    assert "A return needs two prices" in cli("standings").out

    contest.at("2021-03-03T16:00+08:00")
    short = cli("push", contest.file("600519", {1: 100, 2: 110}))
    assert (short.status, short.out, short.err.count("\n")) == (1, "", 1)
    prices = contest.file("600519", {1: 100, 2: 110, 3: 121})
    assert cli("push", prices).out == "600519: 3 added, through 2021-03-03.\n"
    assert cli("push", prices).out == "600519: 0 added, through 2021-03-03; 3 already stored.\n"
    assert cli("prices", "600519", "--last", "1").out.split()[-2:] == ["2021-03-03", "121"]

    seen += [
        text := cli("standings"),
        as_json := cli("standings", "600519", "--json"),
        cli("rules"),
        cli("rules", "--json"),
    ]
    lines = [line for line in text.out.splitlines() if re.search(r"[+-]\d+\.\d\d%  ", line)]
    assert len(lines) == 6
    assert len({cell_len(line.partition("%")[0]) for line in lines}) == 1
    assert re.search(r"1 +茅台多头 +\+20.88% .*\n +hold +\+20.88% .* yardstick", text.out)
    assert re.search(r"3 +\[bold\]bear\[/\] :smile: +-9.80%", text.out)
    assert re.search(r"2 +x'\); DROP-- +\+0.00% .* idle", text.out)
    assert "for the best of 3 entrants" in text.out
    [table] = json.loads(as_json.out)["assets"]
    assert [each["return"] for each in table["entrants"]] == pytest.approx([0.999 * 1.21 - 1, 0, 0.9995 * 0.95**2 - 1])
    assert [each.status for each in seen] == [0] * len(seen)
    assert not any(token in repr(seen) for token in tokens)


def test_mistakes_get_a_sentence_that_never_repeats_the_token(cli, monkeypatch):
    cli("create", "Cup", "NVDA")
    token = json.loads(cli("join", "a", "--json").out)["token"]
    assert "CAIWEN_ARENA_TOKEN" in cli("submit", "NVDA", "1").err
    monkeypatch.setenv("CAIWEN_ARENA_TOKEN", token)
    for arguments in (["NVDA", "nan"], ["NVDA", token], [token, "1"], ["NVDA", "1", "--token", f"{token}x"]):
        status, out, err = cli("submit", *arguments)
        assert (status, out, err.count("\n"), token[:20] in err) == (1, "", 1, False)
    misplaced = cli("submit", "NVDA", "1", token)
    assert (misplaced.status, token in misplaced.err) == (2, False)
    assert token not in cli("submit", "--help").out
    assert cli("submit", "NVDA", "1", "--at", "2021-01-01").status == 2
    monkeypatch.delenv("CAIWEN_ARENA")
    assert "--arena FILE or CAIWEN_ARENA" in cli("rules").err


def test_the_manuals_season_can_be_played(cli, contest, monkeypatch):
    (contest.folder / "exports").mkdir()
    hours = [f"2021-{day} {hour:02}:00Z" for day in ("02-28", "03-01", "03-02") for hour in range(24)]
    contest.file("exports/BTC-USD", {at: 100 - 10 * (at > "2021-03-02") for at in hours})
    contest.file("exports/600519", {1: 100, 2: 110})
    contest.file("exports/NVDA", {1: 100, 2: 110})
    for line in re.findall(r"^(?:export|caiwen arena) .*", PAGE, re.MULTILINE):
        if " push " in line:
            contest.at("2021-03-03T00:30Z")
        if command := re.search(r"caiwen arena ([^)]*)", line):
            status, out, err = cli(*shlex.split(command[1]))
            assert status == 0, (line, err)
        if variable := re.match(r"export (\w+)=(.*)", line):
            monkeypatch.setenv(variable[1], out.strip() if command else variable[2])
    assert re.findall(r"小明 +(\S+)", out) == ["+4.96%", "+0.00%", "+9.93%"]


def test_every_command_and_option_is_in_the_manual():
    commands = get_command(arena.app).commands
    options = [name for command in commands.values() for each in command.params for name in each.opts if "-" in name]
    assert [each for each in [*options, *(f"`{name}" for name in commands)] if each not in PAGE] == []
