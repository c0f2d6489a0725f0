"""The official client, against the real `caiwen mcp` process."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta

import anyio
import httpx
import pytest

from caiwen.arena.contest import Arena
from caiwen.catalog.words import is_chinese
from tests.support.model_server import ModelServer

pytestmark = pytest.mark.slow
COMMAND = [sys.executable, "-m", "caiwen", "mcp"]
ANN, BOB = "ann-" + "a" * 32, "bob-" + "b" * 32
PROFIT = (
    "SELECT NetProfit FROM lc_incomestatementall JOIN secumain USING (CompanyCode)"
    " WHERE SecuAbbr = '青岚保险' AND EndDate = '{}-12-31' AND IfMerged = 1 AND IfAdjusted = 2"
)


@pytest.fixture(autouse=True)
def _sdk(tmp_path, monkeypatch):
    if not os.environ.get("CI"):
        pytest.importorskip("mcp", reason="install the group mcp")
    monkeypatch.setenv("CAIWEN_HOME", str(tmp_path / "home"))


@contextmanager
def listening(options, log):
    """Yields the address. What the server writes is added to `log`."""
    command = [*COMMAND, "--http", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as process:
        try:
            line = process.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+/mcp", line)
            assert url, line
            yield url[0]
        finally:
            process.terminate()
            log.write_text(process.communicate(timeout=30)[0], encoding="utf-8")


@asynccontextmanager
async def over_http(url, token=None, mode="auto"):
    import httpx2
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http,
        Client(streamable_http_client(url, http_client=http), mode=mode) as client,
    ):
        yield client


@asynccontextmanager
async def connected(transport, options, log):
    from mcp import Client, StdioServerParameters, stdio_client

    if transport == "http":
        with listening(options, log) as url:
            async with over_http(url) as client:
                yield client
        return
    server = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], *options], env=dict(os.environ))
    with log.open("w") as errors:
        async with Client(stdio_client(server, errors)) as client:
            yield client


async def result_of(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def error_of(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error and "\n" not in result.content[0].text
    return result.content[0].text


@pytest.mark.parametrize(("transport", "language"), [("stdio", "zh"), ("http", "en")])
def test_a_conversation_and_an_arena_round(transport, language, caiwen, tmp_path, monkeypatch):
    # The server keeps real time, so the organiser's clock runs ahead to bring the next days' prices.
    now = datetime.now(UTC)
    organiser, log = Arena(tmp_path / "cup.arena", clock=lambda: now), tmp_path / "log"
    days = [now.date() + timedelta(each) for each in (2, 3, 4)]
    organiser.create("Cup", ["BTC-USD:0.1%"], days[0], days[-1])
    long, short = organiser.join("多头").token, organiser.join("short").token
    monkeypatch.setenv("CAIWEN_ARENA_TOKEN", long)

    async def converse(client):
        asked = await result_of(client, "ask", question="青岚2020年的净利润是多少？")
        assert (asked["status"], asked["candidates"]) == ("clarify", ["青岚银行", "青岚保险"])
        for question, year in (("青岚保险", 2020), ("And in 2019?", 2019)):
            answer = await result_of(client, "ask", question=question, thread=asked["thread"])
            assert f"{caiwen.sql(PROFIT.format(year)).rows[0][0]:.0f}" in answer["answer"]
        [table, *_] = (await result_of(client, "search_catalog", query="net profit"))["tables"]
        described = await result_of(client, "describe_table", table=table["name"])
        assert is_chinese(described["label"]) == (language == "zh")
        rows = (await result_of(client, "query", sql=PROFIT.format(2020)))["rows"]
        assert rows == caiwen.sql(PROFIT.format(2020)).rows
        assert await error_of(client, "query", sql="DROP TABLE secumain")
        assert "no tool called 'import'" in await error_of(client, "import")
        assert (await result_of(client, "backtest", asset="星河酒业"))["best_of"] == 13

    async def compete(client):
        nonlocal now
        [asset] = (await result_of(client, "arena_rules"))["assets"]
        assert (await result_of(client, "arena_submit", asset=asset["code"], position=1))["entrant"] == "多头"
        assert (await result_of(client, "arena_submit", asset="BTC-USD", position=-2, token=short))["clipped"]
        assert "not one of" in await error_of(client, "arena_submit", asset="BTC-USD", position=1, token=short + "x")
        now += timedelta(6)
        (path := tmp_path / "BTC-USD.csv").write_text("date,close\n{},100\n{},110\n{},121\n".format(*days))
        organiser.push([path])
        prices = (await result_of(client, "arena_prices", asset="BTC-USD"))["prices"]
        assert [each["close"] for each in prices] == [100, 110, 121]
        [table] = (await result_of(client, "arena_standings"))["assets"]
        assert [each["name"] for each in table["entrants"]] == ["多头", "short"]
        assert table["entrants"][0]["return"] == pytest.approx(0.999 * 1.21 - 1)

    async def session():
        options = ["--language", language, "--arena", str(tmp_path / "cup.arena")]
        async with connected(transport, options, log) as client:
            tools = (await client.list_tools()).tools
            assert [each.name for each in tools if not each.annotations.read_only_hint] == ["arena_submit"]
            words = [client.instructions, *(each.description for each in tools)]
            assert set(map(is_chinese, words)) == {language == "zh"}
            await converse(client)
            await compete(client)

    anyio.run(session)
    assert log.read_text() == ""


def test_http_needs_a_token_keeps_users_apart_and_answers_while_the_model_thinks(tmp_path, monkeypatch):
    thinking, released = threading.Event(), threading.Event()

    def reply(request):
        thinking.set()
        released.wait(60)
        return json.dumps({"sql": [PROFIT.format(2020)]})

    async def session(url):
        async with over_http(url, ANN) as ann, over_http(url, BOB, mode="legacy") as bob:
            assert not [each for each in (await bob.list_tools()).tools if each.name.startswith("arena")]
            await result_of(ann, "ask", question="星河酒业2020年的净利润", thread="t")
            await result_of(bob, "ask", question="云帆科技2020年的净利润", thread="t")

            async def hard():
                answer = await result_of(bob, "ask", question="青岚保险2020年的护城河是多少？")
                assert answer["usage"]["calls"] > 0

            async with anyio.create_task_group() as tasks:
                tasks.start_soon(hard)
                assert await anyio.to_thread.run_sync(thinking.wait, 30)
                with anyio.fail_after(30):
                    answer = await result_of(ann, "ask", question="那2019年呢？", thread="t")
                released.set()
            assert answer["answer"].startswith("星河酒业（2019")

    monkeypatch.setenv("CAIWEN_TOKENS", f"ann:{ANN},bob:{BOB}")
    monkeypatch.setenv("CAIWEN_RESPONSE_CACHE", "false")
    with (
        ModelServer(reply) as model,
        listening(["--model", "glm-4-plus", "--base-url", model.url], tmp_path / "log") as url,
    ):
        known = {"Authorization": f"Bearer {ANN}"}
        refused = [{}, known | {"Origin": "https://example.com"}, known | {"Host": "example.com"}]
        statuses = [httpx.post(url, json={}, headers=each, trust_env=False).status_code for each in refused]
        assert statuses == [401, 403, 403]
        anyio.run(session, url)
    assert ANN not in (tmp_path / "log").read_text()


@pytest.mark.parametrize("stop", ["end of input", "Ctrl-C"])
def test_stdout_holds_only_the_protocol_and_the_server_stops(stop):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "ask", "arguments": {"question": "星河酒业的全称"}}},
    ]
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            process.stdin.write("".join(json.dumps({"jsonrpc": "2.0"} | each) + "\n" for each in messages))
            process.stdin.flush()
            replies = [json.loads(process.stdout.readline()) for _ in range(2)]
            process.send_signal(signal.SIGINT) if stop == "Ctrl-C" else process.stdin.close()
            assert process.wait(30) == (-signal.SIGINT if stop == "Ctrl-C" else 0)
            assert process.stdout.read() == ""
        finally:
            process.kill()
    assert replies[1]["result"]["structuredContent"]["status"] == "answered"


@pytest.mark.parametrize(
    ("options", "said"),
    [(["--db", "nowhere.db"], "nowhere.db"), (["--http", "--allow-host", "example.com"], "needs a token")],
)
def test_a_server_that_could_not_work_does_not_start(options, said):
    done = subprocess.run(
        [*COMMAND, *options], input="", capture_output=True, encoding="utf-8", timeout=60, check=False
    )
    assert (done.returncode, done.stdout, said in done.stderr, done.stderr.count("\n")) == (1, "", True, 1)
