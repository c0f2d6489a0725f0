import pytest

from caiwen import limits
from caiwen.models import connect
from caiwen.settings import Settings


@pytest.fixture(autouse=True)
def no_keys_and_no_pauses(monkeypatch):
    for name in ("ZHIPUAI_API_KEY", "ZHIPUAI_BASE_URL", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(limits, "MODEL_BACKOFF_SECONDS", 0)


@pytest.fixture(params=["zhipu", "openai"])
def model_at(request, tmp_path):
    """Connects to a test's server, once through each provider."""
    opened = []

    def model_at(server, **settings):
        defaults = {"model": "glm-4-plus", "provider": request.param, "base_url": server.url, "cache": tmp_path}
        opened.append(connect(Settings(**defaults | settings)))
        return opened[-1]

    yield model_at
    for model in opened:
        model.close()
