"""`caiwen run` from file to file, against a loopback server that fails."""

import json

import pytest

from caiwen import limits
from tests.support.command_line import command_line
from tests.support.model_server import FILTERED, FLAKY, UNPAID, ModelServer, at_random
from tests.support.scripted_model import CLOUDSAIL, STARRIVER, income

pytestmark = pytest.mark.slow

COMPANIES = {"星河酒业": STARRIVER, "云帆科技": CLOUDSAIL}
YEARS = (2019, 2020, 2021)
HARD = "它的营业收入是多少？净利润和营业成本呢？所得税费用呢？销售费用和管理费用呢？"
COMMENT = "规模可观。"


def asked(request):
    return json.loads(request["messages"][1]["content"].splitlines()[-1])


def reply(request):
    """Plans and comments; as the writer it peeks, errs and repairs. A follow-up needs the conversation before it."""
    instructions, opening, *rest = (each["content"] for each in request["messages"])
    if '{"steps"' in instructions:
        return json.dumps({"steps": [{"question": "它的营业收入是多少？"}, {"question": "它的净利润是多少？"}]})
    if '{"comment": "' in instructions:
        return json.dumps({"comment": COMMENT})
    name, year = next((name, year) for name in COMPANIES for year in YEARS if f'"{name}{year}年' in opening)
    sql = income("OperatingRevenue" if "营业收入" in asked(request) else "NetProfit", COMPANIES[name], year)
    peek, mistake = {"peek": [{"column": "secumain.SecuMarket"}]}, {"sql": [sql + " AND Nothing"]}
    return json.dumps([peek, mistake, {"sql": [sql], "comment": "分析" in asked(request)}][min(len(rest) // 2, 2)])


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """A function from a server to the run's outcome and its answers, if it wrote any."""
    monkeypatch.setattr(limits, "MODEL_BACKOFF_SECONDS", 0)
    monkeypatch.setenv("CAIWEN_RESPONSE_CACHE", "false")
    caiwen, result = command_line(tmp_path, monkeypatch, capsys), tmp_path / "result.json"
    turns = [
        {"id": f"{name}{year}-{number}", "question": question}
        for name in COMPANIES
        for year in YEARS
        for number, question in enumerate([f"{name}{year}年的营业收入是多少？", "分析它的净利润", HARD])
    ]
    (tmp_path / "questions.json").write_text(json.dumps(turns))

    def against(server, *options):
        result.unlink(missing_ok=True)
        model = "--no-rules", "--model", "glm-4-plus", "--base-url", server.url
        outcome = caiwen("run", "questions.json", "-o", result, *model, *options)
        return outcome, [each["answer"] for each in json.loads(result.read_bytes())] if result.exists() else None

    return against


@pytest.mark.parametrize("provider", ["zhipu", "openai"])
def test_a_server_that_fails_three_calls_in_ten_gives_the_answers_of_a_clean_one(run, provider, monkeypatch):
    monkeypatch.setenv("CAIWEN_MODEL_TIMEOUT", "1")
    dice, met = at_random(0.3), []

    def faults(request):
        met.append(dice(request))
        return met[-1]

    with ModelServer(reply) as sound, ModelServer(reply, faults) as flaky:
        _, clean = run(sound, "--provider", provider)
        outcome, answers = run(flaky, "--provider", provider, "--workers", 6)
    assert outcome.status == 0 and answers == clean
    assert len(set(clean)) == 18 and not any(each.startswith("无法回答") for each in clean)
    assert "32758033224" in clean[3] and clean[4].endswith(COMMENT) and "11161644449" in clean[5]
    failures = [each for each in met if each]
    assert 0.15 < len(failures) / len(met) < 0.45
    assert len({FLAKY.index(each) for each in failures}) >= len(FLAKY) - 1


def test_an_unpaid_account_stops_the_run_at_once_and_it_resumes(run):
    with ModelServer(reply, [*[None] * 10, UNPAID]) as server:
        stopped, nothing = run(server, "--workers", 1)
        assert (stopped.status, nothing, len(server.requests)) == (1, None, 11) and "out of credit" in stopped.err
        resumed, answers = run(server, "--workers", 1)
    assert resumed.status == 0 and not any(each.startswith("无法回答") for each in answers)
    assert asked(server.requests[11]) == HARD


def test_a_filtered_prompt_fails_only_its_own_turn(run):
    with ModelServer(reply, [*[None] * 3, FILTERED]) as server:
        _, answers = run(server, "--workers", 1)
    assert [at for at, each in enumerate(answers) if each.startswith("无法回答")] == [1]
