import json
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
from loguru import logger
from pydantic import BaseModel

from caiwen import limits
from caiwen.errors import ModelError, ModelStopped
from caiwen.models import PromptTooLong
from tests.support import model_server as faults
from tests.support.model_server import ModelServer, code, finish, http, says

KEY = "0123456789abcdef.SecretHalf012345"


class Echo(BaseModel):
    text: str


def echo(request):
    return json.dumps({"text": request["messages"][0]["content"]})


def ask(model, text="hello"):
    return model.turn().ask("writer", [{"role": "user", "content": text}], Echo).text


def test_passing_faults_are_retried_with_the_identical_request(model_at):
    passing = [
        *(code(number, 429) for number in (1302, 1303, 1305, 1312)),
        code(1234, 400),
        *(http(status) for status in (408, 409, 429, 500, 502, 503, 504)),
        *(http(200, body) for body in ("", "null", "[]", "{}", '{"choices": []}', '{"choices": [7]}')),
        http(200, "<html>", Content_Type="text/html"),
        code(1305, 200),
        finish("network_error"),
        finish("length"),
        says(""),
        faults.CUT_JSON,
        faults.MALFORMED_BODY,
        faults.DROPPED,
    ]
    with ModelServer(echo, [each for fault in passing for each in (fault, None)]) as server:
        model = model_at(server, response_cache=False)
        assert [ask(model) for _ in passing] == ["hello"] * len(passing)
    assert server.requests == server.requests[:1] * 2 * len(passing)


@pytest.mark.parametrize(
    ("error", "cause", "script"),
    [
        (ModelStopped, "refused the key", [*(code(n, 401) for n in range(1000, 1005)), http(401), http(403)]),
        (ModelStopped, "out of credit", [faults.UNPAID, code(1113, 200), http(402)]),
        (ModelStopped, "quota", [code(n, 429) for n in (1304, 1308, 1310, "insufficient_quota")]),
        (ModelStopped, "does not know this model", [code(1211), code("model_not_found", 404), http(404)]),
        (ModelError, "content filter", [faults.FILTERED, finish("sensitive"), finish("content_filter")]),
        (PromptTooLong, "too long", [code(1261), finish("model_context_window_exceeded"), http(413)]),
    ],
)
def test_lasting_faults_are_not_retried(model_at, error, cause, script):
    with ModelServer(echo, script) as server:
        model = model_at(server)
        for _ in script:
            with pytest.raises(error, match=cause):
                ask(model)
        assert len(server.requests) == len(script)
        assert ask(model) == "hello"


@pytest.mark.parametrize("fault", [code(1210), code(1214), http(422), http(500, "response_format is unsupported")])
def test_a_server_without_json_mode_is_asked_for_it_once(model_at, fault):
    with ModelServer(echo, lambda request: fault if request.get("response_format") else None) as server:
        model = model_at(server)
        assert [ask(model, "a"), ask(model, "b")] == ["a", "b"]
    assert len(server.requests) == 3


def test_a_rejected_thinking_switch_does_not_cost_json_mode(model_at):
    with ModelServer(echo, lambda request: code(1210) if request.get("thinking") else None) as server:
        assert ask(model_at(server, model="glm-4.7")) == "hello"
    assert server.requests[-1]["response_format"] == {"type": "json_object"}


def test_a_request_rejected_in_every_form_fails_only_its_turn(model_at):
    with ModelServer(echo, [code(1214, message="bad messages")] * 2) as server:
        model = model_at(server)
        with pytest.raises(ModelError, match="bad messages"):
            ask(model)
        assert ask(model) == "hello"
    assert server.requests[-1]["response_format"]


def test_an_unreachable_server_stops_the_run(model_at):
    with ModelServer(echo) as server:
        model = model_at(server)
    with pytest.raises(ModelStopped, match=r"127\.0\.0\.1:\d+ cannot be reached"):
        ask(model)


def test_a_rate_limit_that_never_lifts_stops_the_run(model_at):
    with ModelServer(echo, lambda _: faults.RATE_LIMIT) as server, pytest.raises(ModelStopped, match="limiting"):
        ask(model_at(server))
    assert len(server.requests) == limits.MODEL_ATTEMPTS


def test_one_prompt_that_breaks_the_server_fails_its_turn_and_three_stop_the_run(model_at):
    with ModelServer(echo, lambda request: http(500) if "poison" in str(request) else None) as server:
        model = model_at(server)
        for _ in range(2):
            assert ask(model, f"fine {len(server.requests)}")
            for _ in range(2):
                with pytest.raises(ModelError, match="after 10 attempts"):
                    ask(model, "poison")
        with pytest.raises(ModelStopped):
            ask(model, "poison")


def test_the_pause_that_a_server_asks_for_is_kept(model_at, monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    with ModelServer(echo, [http(429, Retry_After="7"), http(429, Retry_After="86400")]) as server:
        assert ask(model_at(server)) == "hello"
    assert pauses == [7, 60]


def test_a_flaky_server_gives_the_answers_of_a_clean_one(model_at):
    texts = [f"question {number}" for number in range(80)]
    with ModelServer(echo, faults.at_random(0.3)) as server, ThreadPoolExecutor(8) as pool:
        model = model_at(server, model_timeout=0.3, response_cache=False)
        assert list(pool.map(lambda text: ask(model, text), texts)) == texts
    assert len(server.requests) > 100
    assert all(len(request["messages"]) == 1 for request in server.requests)


def test_a_key_that_the_server_echoes_goes_no_further(model_at, monkeypatch, tmp_path):
    monkeypatch.setenv("ZHIPUAI_API_KEY", KEY + "\n")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    script = [http(500, "x" * 180 + KEY), code(1002, 401, f"bad key {KEY}, secret {KEY.split('.')[1]}")]
    log = []
    sink = logger.add(log.append)
    logger.enable("caiwen.models")
    with ModelServer(lambda _: json.dumps({"text": KEY}), script) as server:
        model = model_at(server)
        with pytest.raises(ModelStopped, match="bad key") as caught:
            ask(model)
        meter = model.turn()
        reply = meter.ask("writer", [{"role": "user", "content": f"my key is {KEY}"}], Echo)
    logger.disable("caiwen.models")
    logger.remove(sink)
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert log
    cache = (tmp_path / "responses.sqlite").read_bytes()
    seen = str([traceback.format_exception(caught.value), log, reply, meter.calls, vars(model), cache])
    assert KEY[:12] not in seen and KEY[-12:] not in seen
