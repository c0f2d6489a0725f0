"""Asking over HTTP, and what is kept of it."""

import csv
import io
import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest

from caiwen import Caiwen, limits
from caiwen.arena.contest import Arena
from tests.support.command_line import command_line
from tests.support.http_server import ask, events, profit, served, turn
from tests.support.model_server import ModelServer, code
from tests.support.scripted_model import income

PROFIT = "星河酒业2020年的净利润是多少？"


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return Caiwen(model="none", home=tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def http(demo):
    with served(demo) as http:
        yield http


@pytest.mark.parametrize("question", [PROFIT, "青岚2020年的净利润", "What is the moat of Starriver Liquor?"])
def test_ask_returns_what_the_command_prints(http, question, tmp_path, monkeypatch, capsys):
    printed = command_line(tmp_path, monkeypatch, capsys)("ask", question, "--json").out
    assert ask(http, question) == ask(http, question, question) == json.loads(printed)


def test_a_conversation_is_kept_whole_across_a_restart(http, demo):
    name = "2020/年报 ?#%"
    turns = [turn(http, each, name) for each in ("青岚2020年的净利润", "2", "那2019年呢")]
    assert turns[0]["answer"]["candidates"] == ["青岚银行", "青岚保险"]
    assert profit(demo, 5104, 2019) in turns[2]["answer"]["answer"]
    assert [each["question"] for each in turns] == ["青岚2020年的净利润", "2", "那2019年呢"]
    with served(Caiwen(model="none", home=demo.settings.home)) as later:
        assert later.get(f"/api/threads/{quote(name, safe='')}").json() == {"id": name, "turns": turns}
        assert later.get("/api/threads").json()[0] | {"updated": 0} == {
            "id": name,
            "title": "青岚2020年的净利润",
            "updated": 0,
        }


def test_a_deleted_thread_is_forgotten(http):
    ask(http, PROFIT, "gone")
    assert [http.delete("/api/threads/gone").status_code for _ in range(2)] == [204, 404]
    assert http.get("/api/threads/gone").status_code == 404
    assert ask(http, "那2019年呢", "gone")["status"] == "declined"


def test_a_store_from_before_whole_answers_opens_and_goes_on(caiwen):
    (folder := caiwen.settings.home / "demo").mkdir(parents=True)
    with closing(sqlite3.connect(folder / "conversations.db")) as db:
        db.executescript(Path(__file__).with_name("conversations_1.sql").read_text(encoding="utf-8"))
    with served(caiwen) as http:
        assert [each["id"] for each in http.get("/api/threads").json()] == ["old", "waiting"]
        first, _ = http.get("/api/threads/old").json()["turns"]
        assert profit(caiwen, 5101, 2020) in first["answer"]["answer"]
        assert "NetProfit" in first["answer"]["steps"][0]["sql"]
        assert profit(caiwen, 5101, 2021) in ask(http, "那2021年呢", "old")["answer"]
        assert profit(caiwen, 5104, 2020) in ask(http, "2", "waiting")["answer"]


def test_a_turn_gives_its_chart_and_its_table(http, demo):
    ranked = turn(http, "2020年净利润最高的5家公司是哪些？", "ranked")
    place = f"/api/threads/ranked/turns/{ranked['id']}"
    assert ranked["has_chart"]
    assert "青岚银行" in http.get(f"{place}/chart.svg?width=400&dark=true").text
    rows = list(csv.reader(io.StringIO(http.get(f"{place}/export.csv").content.decode("utf-8-sig"))))
    assert len(rows) == 6
    assert profit(demo, 5103, 2020) in next(row for row in rows if "青岚银行" in row)
    assert http.get(f"{place}/export.xlsx").content.startswith(b"PK")
    declined = turn(http, "星河酒业的护城河", "ranked")["id"]
    for rest in (f"{declined}/chart.svg", f"{declined}/export.csv", f"{10**30}/export.csv"):
        assert http.get(f"/api/threads/ranked/turns/{rest}").status_code == 404


def test_a_correction_is_a_new_turn(http, demo):
    assert ask(http, "星河酒业2020年的家底是多少？", "taught")["status"] == "declined"
    assert http.post("/api/threads/taught/confirm").status_code == 400
    assert http.post("/api/threads/taught/correct", json={"sql": "DELETE FROM secumain"}).status_code == 400
    corrected = http.post("/api/threads/taught/correct", json={"sql": income("NetProfit")}).json()
    assert profit(demo, 5101, 2020) in corrected["answer"]["answer"]
    assert http.get("/api/threads/taught").json()["turns"][1:] == [corrected]
    last = http.get("/api/threads/taught").json()["turns"][-1]["id"]
    assert http.post(f"/api/threads/taught/confirm?turn={last - 1}").status_code == 409
    assert http.post(f"/api/threads/taught/confirm?turn={last}").json()["kind"] == "confirmed"


def test_progress_comes_as_it_happens_and_a_client_that_leaves_loses_nothing(caiwen):
    released = threading.Event()

    def reply(_):
        assert released.wait(30)
        return json.dumps({"sql": income("NetProfit")})

    with ModelServer(reply) as model:
        slow = Caiwen(
            model="glm-4-plus", base_url=model.url, no_rules=True, response_cache=False, home=caiwen.settings.home
        )
        with served(slow) as http:
            with http.stream("POST", "/api/ask/stream", json={"question": PROFIT, "thread": "left"}) as response:
                arriving = events(response)
                assert [next(arriving)[1]["agent"] for _ in range(3)] == ["planner", "schema_linker", "sql_writer"]
            assert http.get("/api/threads/left").status_code == 404  # the model is still thinking
            released.set()
    with served(caiwen) as http:
        [kept] = http.get("/api/threads/left").json()["turns"]
    assert profit(caiwen, 5101, 2020) in kept["answer"]["answer"]


def test_conversations_at_once_keep_to_their_own_companies(http, demo):
    def converse(number):
        ask(http, f"60900{number}在2020年的净利润", f"side{number}")
        return turn(http, "那2019年呢", f"side{number}")["answer"]["answer"]

    with ThreadPoolExecutor(4) as pool:
        for number, answer in enumerate(pool.map(converse, range(1, 5)), 1):
            assert profit(demo, 5100 + number, 2019) in answer


def test_a_busy_thread_and_a_full_queue_say_so(caiwen, monkeypatch):
    monkeypatch.setattr(limits, "STORE_LOCK_SECONDS", 0.05)
    with served(caiwen) as http, caiwen._threads.held("t"):
        assert http.post("/api/ask", json={"question": PROFIT, "thread": "t"}).status_code == 409
    monkeypatch.setattr(limits, "WAITING_TURNS", 0)
    with served(caiwen) as http:
        full = http.post("/api/ask/stream", json={"question": PROFIT})
    assert (full.status_code, full.headers["Retry-After"]) == (503, "5")


@pytest.mark.parametrize("route", ["/api/ask", "/api/ask/stream"])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "JSON object"),
        (b"[]", "JSON object"),
        (b"\xff\xfe\xfd", "body"),
        (b"{}", "lacks 'question'"),
        (b'{"question": 1}', "string"),
        (b'{"question": " "}', "empty"),
        (b'{"question": "\\ud800"}', "question"),
        (b'{"question": "a", "thread_id": "t"}', "takes no 'thread_id'"),
        (b'{"question": "a", "thread": "a\\u001fb"}', "printable"),
        pytest.param(json.dumps({"question": "x" * 2001}).encode(), "2000 characters", id="long"),
        pytest.param(b"[" * 100_000, "body", id="deep"),
    ],
)
def test_a_bad_request_gets_one_sentence(http, route, body, cause):
    response = http.post(route, content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert cause in response.json()["detail"]


def test_faults_of_the_server_give_away_no_path_key_or_traceback(tmp_path, monkeypatch, capsys):
    def detail(caiwen):
        with served(caiwen) as http:
            response = http.post("/api/ask", json={"question": PROFIT, "thread": "t"})
            *_, last = events(http.post("/api/ask/stream", json={"question": PROFIT, "thread": "t"}))
        assert last == ("error", response.json())
        return response.status_code, response.json()["detail"]

    (junk := tmp_path / "junk.db").write_text("not a database" * 100)
    monkeypatch.setenv("ZHIPUAI_API_KEY", "sesame.sesame")
    found = [detail(Caiwen(junk, model="none")), detail(Caiwen(model="none", home=junk))]
    with ModelServer(str, lambda _: code(1000, 401, "bad key sesame.sesame")) as model:
        found.append(detail(Caiwen(base_url=model.url, no_rules=True, home=tmp_path)))
    monkeypatch.setattr("caiwen.agents.formatter.finish", lambda *_: {}["sesame"])
    found.append(detail(Caiwen(model="none", home=tmp_path)))
    assert [status for status, _ in found] == [503, 503, 503, 500]
    assert "junk.db" in found[0][1]
    assert not any(each in str(found) for each in (str(tmp_path), "sesame", "line "))
    assert "KeyError" in capsys.readouterr().err


def test_the_description_covers_the_manuals_routes_and_no_page_needs_the_internet(http):
    manual = (Path(__file__).parents[2] / "docs/serving.md").read_text(encoding="utf-8")
    for path in http.get("/openapi.json").json()["paths"]:
        assert path.replace("{thread}", "{id}").removesuffix("{format}") in manual
    assert [http.get(each).status_code for each in ("/", "/docs", "/redoc")] == [200, 404, 404]
    assert http.get("/static/..%2Fapp.py").status_code == 404


def test_the_catalog_and_the_arena_are_served(http, caiwen, tmp_path):
    assert "qt_dailyquote" in [each["name"] for each in http.get("/api/catalog?q=收盘价").json()["tables"]]
    assert "ClosePrice" in [each["name"] for each in http.get("/api/catalog/qt_dailyquote").json()["columns"]]
    assert [http.get(each).status_code for each in ("/api/catalog/nope", "/api/arena")] == [404, 404]
    arena = Arena(ledger := tmp_path / "season.db")
    arena.create("Spring", ["NVDA"])
    token = arena.join("Ann").token
    with served(caiwen, arena=arena) as contest:
        response = contest.get("/api/arena")
        assert response.json()["standings"]["assets"][0]["entrants"][0]["name"] == "Ann"
        assert token not in response.text
        ledger.unlink()
        assert str(tmp_path) not in contest.get("/api/arena").text
