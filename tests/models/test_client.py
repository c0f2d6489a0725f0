import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel

from caiwen.errors import InputError, ModelError, ModelStopped
from caiwen.models import connect
from caiwen.settings import Settings
from tests.support.model_server import CUT_JSON, SERVER_ERROR, ModelServer, http, says, vector

GOOD = '{"sql": "SELECT 1"}'


class Written(BaseModel):
    sql: str


def good(_):
    return GOOD


def ask(meter, text="问题", agent="writer"):
    return meter.ask(agent, [{"role": "user", "content": text}], Written).sql


def test_a_call_is_greedy_in_json_mode_and_metered(model_at):
    with ModelServer(good) as server:
        meter = model_at(server).turn()
        assert ask(meter) == "SELECT 1"
    [request], [call] = server.requests, meter.calls
    assert request["response_format"] == {"type": "json_object"}
    assert request["temperature"] == 0 or request["do_sample"] is False
    assert meter.usage.model_dump() == {"calls": 1, "prompt_tokens": 1, "completion_tokens": 7, "total_tokens": 8}
    assert (call["agent"], call["model"], call["tokens"], call["cached"]) == ("writer", "glm-4-plus", 8, False)
    assert (call["messages"], call["reply"]) == (request["messages"], GOOD)


def test_each_agent_has_its_model_and_each_model_its_profile(model_at):
    with ModelServer(good) as server:
        meter = model_at(server, planner_model="GLM-4.5-Air", writer_model="glm-5.3-flash").turn()
        for agent in ("planner", "writer", "formatter"):
            ask(meter, agent=agent)
    assert [(each["model"], each.get("thinking"), each.get("reasoning_effort")) for each in server.requests] == [
        ("GLM-4.5-Air", {"type": "disabled"}, None),
        ("glm-5.3-flash", None, "low"),
        ("glm-4-plus", None, None),
    ]


def test_json_is_found_inside_fences_prose_and_thoughts(model_at):
    wrapped = [
        f"```json\n{GOOD}\n```",
        f"好的，结果如下：{GOOD} 希望有帮助。",
        f"For {{company}}, not {{}}: {GOOD}",
        f'<think>perhaps {{"sql": "SELECT 2"}} or {{"s</think>{GOOD}',
        f'Given {{"year": 2020}}: {GOOD}, that is, {GOOD}',
    ]
    with ModelServer(good, map(says, [*wrapped, '{"sql": "SELECT\n\'}</think>\'"}'])) as server:
        meter = model_at(server, response_cache=False).turn()
        assert [ask(meter) for _ in wrapped] == ["SELECT 1"] * len(wrapped)
        assert ask(meter) == "SELECT\n'}</think>'"
    assert len(server.requests) == len(wrapped) + 1


def test_a_fragment_or_a_choice_of_objects_is_not_taken_for_the_reply(model_at):
    doubtful = ['{"drafts": [{"sql": "SELECT 2"}, {"sq', '[{"sql": "SELECT 2"}, {"sql": "SELECT 3"}]']
    with ModelServer(good, [each for text in doubtful for each in (says(text), None)]) as server:
        meter = model_at(server, response_cache=False).turn()
        assert [ask(meter) for _ in doubtful] == ["SELECT 1"] * 2


def test_a_reply_that_stays_wrong_is_shown_its_mistake(model_at):
    with ModelServer(lambda request: GOOD if len(request["messages"]) > 1 else '{"query": 1}') as server:
        model = model_at(server)
        assert ask(model.turn()) == ask(model.turn()) == "SELECT 1"
    first, second, corrected = server.requests
    assert first == second
    assert corrected["messages"][1]["content"] == '{"query": 1}'
    assert "sql: Field required" in corrected["messages"][2]["content"]


def test_a_hopeless_model_fails_the_turn_and_nothing_is_cached(model_at):
    with ModelServer(lambda _: "The answer is 42.") as server:
        model = model_at(server)
        meter = model.turn()
        with pytest.raises(ModelError, match="no reply in the form"):
            ask(meter)
        assert meter.usage.calls == len(server.requests) == 7
        server.reply = good
        assert ask(model.turn()) == "SELECT 1"


def test_the_cache_outlives_the_client_and_is_keyed_by_server_model_and_request(model_at):
    with ModelServer(good) as server, ModelServer(good) as other:
        ask(model_at(server).turn())
        meter = model_at(server).turn()
        assert ask(meter) == "SELECT 1"
        assert (len(server.requests), meter.usage.calls, meter.calls[0]["cached"]) == (1, 0, True)
        ask(meter, "另一个问题")
        ask(model_at(server, model="glm-4-air").turn())
        ask(model_at(server, response_cache=False).turn())
        ask(model_at(other).turn())
    assert (len(server.requests), len(other.requests)) == (4, 1)


def test_a_damaged_cache_is_rebuilt_and_an_unwritable_one_skipped(model_at, tmp_path):
    (tmp_path / "responses.sqlite").write_bytes(b"not a database" * 100)
    with ModelServer(good) as server:
        meter = model_at(server).turn()
        assert ask(meter) == ask(meter) == "SELECT 1"
        assert len(server.requests) == 1
        assert ask(model_at(server, cache=tmp_path / "responses.sqlite" / "below").turn()) == "SELECT 1"


def test_budgets_fail_a_turn_and_stop_a_run(model_at):
    with ModelServer(good) as server:
        model = model_at(server, turn_tokens=8, run_tokens=16)
        meter = model.turn()
        ask(meter, "a")
        with pytest.raises(ModelError, match="budget of 8 tokens"):
            ask(meter, "b")
        ask(model.turn(), "b")
        with pytest.raises(ModelStopped, match="budget of 16 tokens"):
            ask(model.turn(), "c")
        assert ask(model.turn(), "a") == "SELECT 1"
    assert len(server.requests) == model.usage.calls == 2


def test_tokens_are_estimated_when_the_server_reports_none(model_at):
    with ModelServer(good, [http(200, json.dumps({"choices": [{"message": {"content": GOOD}}]}))]) as server:
        meter = model_at(server).turn()
        ask(meter, "x" * 400)
    assert meter.usage.prompt_tokens == 100


def test_requests_in_flight_are_capped(model_at):
    pair, in_flight, seen = threading.Barrier(2, timeout=10), [], []

    def reply(_):
        in_flight.append(1)
        pair.wait()
        seen.append(len(in_flight))
        pair.wait()
        in_flight.pop()
        return GOOD

    with ModelServer(reply) as server, ThreadPoolExecutor(8) as pool:
        model = model_at(server, model_concurrency=2, response_cache=False)
        list(pool.map(lambda _: ask(model.turn()), range(16)))
    assert max(seen) == 2
    assert model.usage.calls == 16


def test_embeddings_are_batched_retried_and_cached(model_at):
    texts = [f"列 {number}" for number in range(70)]
    with ModelServer(good, [SERVER_ERROR, CUT_JSON, http(200, '{"data": []}')]) as server:
        model = model_at(server, embedding_model="embedding-3")
        assert model.embed(texts + texts[:3]) == [vector(text) for text in texts + texts[:3]]
        assert model.embed(["new", texts[5]]) == [vector("new"), vector(texts[5])]
        with pytest.raises(InputError, match="CAIWEN_EMBEDDING_MODEL"):
            model_at(server).embed(texts)
    assert [len(request["input"]) for request in server.requests] == [64, 64, 64, 64, 6, 1]
    assert {request["model"] for request in server.requests} == {"embedding-3"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "set ZHIPUAI_API_KEY"),
        ({"base_url": "https://api.z.ai/api/paas/v4"}, "set ZHIPUAI_API_KEY"),
        ({"provider": "openai"}, "set OPENAI_API_KEY"),
        ({"base_url": "localhost:8000"}, "not a web address"),
        ({"base_url": "http://localhost:port"}, "not a web address"),
        ({"model": "none"}, "No model is chosen"),
    ],
)
def test_unusable_settings_are_refused_before_any_request(settings, cause):
    with pytest.raises(InputError, match=cause):
        connect(Settings(**{"model": "glm-4-plus"} | settings))


def test_a_badly_pasted_key_is_refused_without_being_shown(monkeypatch):
    monkeypatch.setenv("ZHIPUAI_API_KEY", "“abcdefgh”")
    with pytest.raises(InputError, match="ZHIPUAI_API_KEY") as caught:
        connect(Settings())
    assert "abcdefgh" not in str(caught.value)


def test_importing_the_package_loads_no_sdk():
    script = "import sys, caiwen.models; sys.exit(bool({'zhipuai', 'langchain_community'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
