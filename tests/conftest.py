"""Fixtures for every test. None of them touches the user's own conversations, cache or keys."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest

from caiwen import Caiwen

SHARED = Path(__file__).resolve().parents[2] / "shared"
_SETTINGS = ("CAIWEN_", "ZHIPUAI_", "OPENAI_", "LANGSMITH_", "LANGCHAIN_")


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers(config):
    """Only the whole quick suite is spread out: each worker would start its own servers and build its own exam."""
    whole = config.option.markexpr == "not slow" and not config.option.file_or_dir
    return min(4, os.cpu_count() or 1) if whole else 0


@pytest.fixture(scope="session", autouse=True)
def _isolated(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(_SETTINGS) and not name.startswith("CAIWEN_TEST_"):
                patch.delenv(name)
        patch.setenv("CAIWEN_CACHE", os.environ.get("CAIWEN_TEST_CACHE") or str(tmp_path_factory.mktemp("cache")))
        patch.setenv("CAIWEN_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture
def caiwen(tmp_path):
    """On the demo market, with no model, no conversations and no corrections."""
    return Caiwen(model="none", home=tmp_path / "home")


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "exam").is_dir():
        pytest.skip("../shared is not beside the checkout")
    return SHARED


@pytest.fixture(scope="session")
def exam_db(shared):
    if built := os.environ.get("CAIWEN_TEST_EXAM_DB"):
        yield Path(built)
        return
    with tempfile.TemporaryDirectory() as folder:  # 800 MB, which pytest would keep
        path = Path(folder, "exam.db")
        subprocess.run([sys.executable, "-B", shared / "exam/build.py", path], check=True, capture_output=True)
        yield path
