"""Who may call the server, and what one user can reach of another's."""

import asyncio
import signal
import threading
from urllib.parse import quote

import httpx
import pytest
from starlette.responses import Response

from caiwen import Caiwen, InputError, limits
from caiwen.serve.access import Access, Policy
from caiwen.serve.listening import listen
from caiwen.serve.users import Tokens
from tests.support.command_line import command_line
from tests.support.http_server import address, ask, client, profit, served, serving_process, turn
from tests.support.model_server import TIMEOUT, ModelServer

ANN, BOB = "a" * 20, "b" * 20
TOKENS = Tokens([f"ann:{ANN}:editor", f"bob:{BOB}"])


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return Caiwen(model="none", home=tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def callers(demo):
    """A stranger, then Ann and Bob."""
    with (
        served(demo, Policy(tokens=TOKENS)) as http,
        client(http.base_url, ANN) as ann,
        client(http.base_url, BOB) as bob,
    ):
        yield http, ann, bob


def status(app, headers=None):
    """Of one request, made with no socket."""

    async def call():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost:8000") as http:
            return await http.post("/", headers=headers)

    response = asyncio.run(call())
    return (429, response.headers["Retry-After"]) if response.status_code == 429 else response.status_code


def test_every_route_but_health_needs_a_known_token(callers):
    http, ann, _ = callers
    for path, methods in http.get("/openapi.json").json()["paths"].items():
        for method in methods:
            for offered in ("", f"Bearer {ANN}x", f"Bearer {ANN[1:]}", f"Basic {ANN}", "Bearer é".encode("latin-1")):
                response = http.request(method, path, headers={"Authorization": offered})
                assert response.status_code == (200 if path == "/api/health" else 401)
    assert [http.get("/").status_code, ann.get("/api/threads").status_code] == [200, 200]


def test_no_name_reaches_another_users_thread(callers, demo):
    _, ann, bob = callers
    demo.ask("云帆科技2020年的净利润", "plans")
    secret = turn(bob, "2020年净利润最高的5家公司是哪些？", "plans")
    before = bob.get("/api/threads/plans").json()
    for name in ("plans", "bob\x1fplans", "\x1fplans", "bob:plans", "../bob/plans", "%"):
        place = f"/api/threads/{quote(name, safe='')}"
        tried = [ann.get(f"{place}/turns/{secret['id']}/{each}") for each in ("chart.svg", "export.csv", "export.xlsx")]
        tried += [ann.get(place), ann.delete(place), ann.post(f"{place}/confirm")]
        tried.append(ann.post(f"{place}/correct", json={"sql": "SELECT 1"}))
        assert {each.status_code for each in tried} == {404}
    assert ann.get("/api/threads").json() == []
    assert ask(ann, "那2019年呢", "plans")["status"] == "declined"
    assert ann.get(f"/api/threads/plans/turns/{secret['id']}/export.csv").status_code == 404
    assert ann.delete("/api/threads/plans").status_code == 204
    assert bob.get("/api/threads/plans").json() == before
    assert profit(demo, 5102, 2019) in demo.ask("那2019年呢", "plans").answer
    with served(demo) as local:
        assert [each["title"] for each in local.get("/api/threads").json()] == ["云帆科技2020年的净利润"]


def test_only_an_editor_changes_everyones_answers(callers, demo):
    _, _, bob = callers
    ask(bob, "星河酒业2020年的净利润", "mine")
    ask(bob, "星河酒业2020年的净利润")
    for path in ("/api/threads/mine/confirm", "/api/threads/mine/correct", "/api/import?name=a.csv"):
        assert bob.post(path, json={"sql": "SELECT 1"}).status_code == 403
    with pytest.raises(InputError, match="No question"):  # the owner's terminal does not see it either
        demo.confirm()
    assert demo.corrections() == []


@pytest.mark.parametrize(
    ("bound", "headers", "admitted"),
    [
        ("127.0.0.1", {"Host": "[::1]:8000"}, True),
        ("127.0.0.1", {"Host": "LOCALHOST:9000", "Origin": "http://localhost:9000"}, True),
        ("127.0.0.1", {"Host": "ask.example", "Origin": "https://ask.example"}, True),
        ("127.0.0.1", {"Origin": "https://ask.example"}, True),  # a proxy that rewrites Host
        ("127.0.0.1", {"Host": "other.example", "Origin": "http://other.example"}, False),
        ("127.0.0.1", {"Host": "127.0.0.1.other.example"}, False),
        ("127.0.0.1", {"Host": "localhost:8000@other.example"}, False),
        ("127.0.0.1", {"Host": "192.0.2.7"}, False),
        ("127.0.0.1", {"Origin": "http://localhost:3000"}, False),
        ("127.0.0.1", {"Origin": "null"}, False),
        ("127.0.0.1", {"Sec-Fetch-Site": "cross-site"}, False),
        ("0.0.0.0", {"Host": "192.0.2.7:8000", "Origin": "http://192.0.2.7:8000"}, True),
        ("0.0.0.0", {"Host": "other.example"}, False),
    ],
)
def test_host_and_origin_are_checked(bound, headers, admitted):
    app = Access(Response(), Policy(bound, TOKENS, ["Ask.example"]))
    assert status(app, headers | {"Authorization": f"Bearer {ANN}"}) == (200 if admitted else 403)


def test_each_user_has_an_allowance_that_refills():
    now = 0
    app = Access(Response(), Policy(tokens=TOKENS, rate=2), clock=lambda: now)
    ann, bob = ({"Authorization": f"Bearer {each}"} for each in (ANN, BOB))
    assert [status(app, each) for each in (ann, ann, ann, bob)] == [200, 200, (429, "30"), 200]
    assert [status(app) for _ in range(3)] == [401, 401, (429, "30")]
    now = 30
    assert [status(app, each) for each in (ann, ann, bob)] == [200, (429, "30"), 200]


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(callers):
    http, ann, _ = callers
    body = b" " * (limits.REQUEST_BYTES + 1)
    bodies = {"/api/threads/t/correct": body, "/api/ask": body + b" " * (limits.PICTURE_BYTES * 4 // 3)}
    refused = [ann.post(path, content=each) for path, body in bodies.items() for each in (body, iter([body]))]
    assert [each.status_code for each in refused] == [413] * 4
    for response in (*refused, http.get("/"), http.get("/api/threads"), ann.get("/nothing")):
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_tokens_are_read_as_people_save_them(tmp_path, monkeypatch, encoding):
    (file := tmp_path / "tokens").write_bytes(f"# users\r\n\r\n 李雷 : {ANN} : editor  # new\r\n".encode(encoding))
    monkeypatch.setenv("CAIWEN_TOKENS", f"{BOB}, 李雷:{'c' * 16}")
    tokens = Tokens.load(file)
    assert [tokens.user(each) for each in (ANN, "c" * 16, "李雷", "")] == [("李雷", True), ("李雷", False), None, None]
    assert not tokens.user(BOB).editor
    assert Tokens([BOB]).user(BOB).editor


@pytest.mark.parametrize(
    ("options", "tokens", "cause"),
    [
        (["--host", "0.0.0.0"], "", "needs a token"),
        (["--host", ""], "", "needs a token"),
        (["--allow-host", "ask.example"], "", "needs a token"),
        (["--allow-host", "https://ask.example/"], ANN, "no scheme"),
        ([], "sesame", "too short"),
        ([], f"ann sesame{ANN}", "malformed"),
        ([], f"ann:sesame{ANN},bob:sesame{ANN}", "twice"),
        (["--token-file", "sesame"], "", "cannot be read"),
        (["--token-file", "empty"], "", "no token"),
        (["--conversations", "mysql://u:sesame@127.0.0.1/chats"], "", "postgresql://"),
        (["--db", "postgresql://127.0.0.1/a/b", "--conversations", "postgres://u:sesame@127.0.0.1/a"], "", "another"),
        ([], "", "is in use"),
    ],
)
def test_a_server_that_cannot_start_says_why(tmp_path, monkeypatch, capsys, options, tokens, cause):
    (tmp_path / "empty").write_text("# nobody\n")
    monkeypatch.setenv("CAIWEN_TOKENS", tokens)
    with listen("127.0.0.1", 0) as taken:
        stopped = command_line(tmp_path, monkeypatch, capsys)("serve", "--port", taken.getsockname()[1], *options)
    assert (stopped.status, stopped.out, stopped.err.count("\n")) == (1, "", 1)
    assert cause in stopped.err
    assert "sesame" not in stopped.err


@pytest.mark.slow
def test_the_command_serves_logs_no_secret_and_stops_at_ctrl_c(tmp_path):
    with serving_process("--rate", 3, CAIWEN_TOKENS=ANN, CAIWEN_HOME=tmp_path) as process:
        with client(url := address(process), ANN) as http:
            assert url.startswith("http://127.0.0.1:")
            assert ask(http, "星河酒业2020年的净利润", "t")["status"] == "answered"
            assert [http.get(f"/api/threads?{ANN}").status_code for _ in range(4)][-1] == 429
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=30)
        assert process.returncode == 130
    assert not any(each in out + err for each in (ANN, "Traceback", "星河"))


@pytest.mark.slow
def test_a_second_ctrl_c_does_not_wait_for_the_model(tmp_path):
    asked = threading.Event()
    with (
        ModelServer(str, lambda _: asked.set() or TIMEOUT) as model,
        serving_process(
            "--model", "glm-4-plus", "--base-url", model.url, "--no-rules", CAIWEN_HOME=tmp_path
        ) as process,
        client(address(process)) as http,
        http.stream("POST", "/api/ask/stream", json={"question": "星河酒业2020年的净利润"}),
    ):
        assert asked.wait(60)
        process.send_signal(signal.SIGINT)
        assert any("Ctrl-C again" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, "")
