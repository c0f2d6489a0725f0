"""The whole graph on the demo market, with a loopback model that says what a test tells it to."""

import json
from functools import cache

import pytest

from caiwen import Caiwen, limits
from tests.support.model_server import ModelServer

STARRIVER, CLOUDSAIL = 5101, 5102  # the CompanyCode of 星河酒业 and of 云帆科技
_caiwen = cache(Caiwen)


def income(columns, company=STARRIVER, year=2020):
    """A sound statement on one annual report."""
    return (
        f"SELECT {columns} FROM lc_incomestatementall WHERE CompanyCode = {company} "
        f"AND EndDate >= '{year}-12-31' AND EndDate < '{year + 1}-01-01' AND IfMerged = 1 AND IfAdjusted = 2"
    )


class Scripted:
    """One conversation. `requests` holds the messages of each call of the last turn."""

    def __init__(self, server, **settings):
        self.server, self.memory, self.requests = server, None, []
        self.settings = {"model": "glm-4-plus", "base_url": server.url, "response_cache": False} | settings

    def ask(self, question, *replies, rules=False, **settings):
        """The model gives these replies in turn, and then repeats the last."""
        script = list(replies)
        self.server.requests.clear()
        self.server.reply = lambda _: json.dumps(script.pop(0) if len(script) > 1 else script[0], ensure_ascii=False)
        turn = _caiwen(**self.settings | {"no_rules": not rules} | settings)._turn(question, self.memory)
        self.memory, self.requests = turn.memory, [each["messages"] for each in self.server.requests]
        return turn.answer

    def prompt(self, call=-1):
        """What a call said, less the standing instructions."""
        return "\n".join(each["content"] for each in self.requests[call][1:])


@pytest.fixture(scope="session")
def model_server():
    with ModelServer(str) as server:
        yield server


@pytest.fixture
def model(model_server, monkeypatch):
    monkeypatch.setattr(limits, "MODEL_BACKOFF_SECONDS", 0)
    return Scripted(model_server)
