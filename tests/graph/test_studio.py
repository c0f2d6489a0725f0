"""The real `langgraph dev`, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
QUIET = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "true", "LANGSMITH_TRACING": "false"}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    program = shutil.which("langgraph", path=Path(sys.executable).parent)
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("the studio group is not installed")
    folder = tmp_path_factory.mktemp("studio")  # the server keeps its threads in its working folder
    shutil.copy(ROOT / "langgraph.json", folder)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [program, "dev", "--no-browser", "--no-reload", "--host", "127.0.0.1", "--port", str(port)]
    with (
        (folder / "log").open("wb") as log,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | QUIET, stdout=log, stderr=log, start_new_session=True
        )
        try:
            deadline = time.monotonic() + 120
            while not is_up(client):
                assert server.poll() is None and time.monotonic() < deadline, (folder / "log").read_text()
                time.sleep(0.3)
            yield client
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            server.wait()


def is_up(client):
    try:
        return client.get("/ok").is_success
    except httpx.TransportError:
        return False


@pytest.fixture
def thread(studio):
    return f"/threads/{studio.post('/threads', json={}).json()['thread_id']}"


def test_a_thread_asks_back_and_follows_up(studio, thread, caiwen):
    def turn(**body):
        return studio.post(f"{thread}/runs/wait", json={"assistant_id": "caiwen", **body}).json()

    [doubt] = turn(input={"question": "青岚2020年的净利润", "ask_back": True})["__interrupt__"]
    assert doubt["value"]["candidates"] == ["青岚银行", "青岚保险"]
    assert turn(command={"resume": "2"})["answer"]["answer"] == caiwen.ask("青岚保险2020年的净利润").answer
    assert turn(input={"question": "那2019年呢"})["answer"]["answer"] == caiwen.ask("青岚保险2019年的净利润").answer
    assert len(studio.post(f"{thread}/history", json={"limit": 10}).json()) > 1


def test_each_node_is_streamed_with_the_runs_own_settings(studio, thread):
    body = {"assistant_id": "caiwen", "input": {"question": "星河酒业今天的收盘价"}, "context": {"today": "2021-03-15"}}
    events = studio.post(f"{thread}/runs/stream", json=body | {"stream_mode": ["updates", "values", "debug"]}).text
    assert "event: error" not in events
    assert all(f'{{"{node}":' in events for node in ("planner", "schema_linker", "execute", "verifier", "formatter"))
    assert "2021-03-15" in studio.get(f"{thread}/state").json()["values"]["answer"]["answer"]


def test_studio_can_draw_the_graph_and_its_forms(studio):
    [assistant] = studio.post("/assistants/search", json={}).json()
    place = f"/assistants/{assistant['assistant_id']}"
    assert "sql_writer" in [node["id"] for node in studio.get(f"{place}/graph").json()["nodes"]]
    schemas = studio.get(f"{place}/schemas").json()
    assert schemas["input_schema"]["required"] == ["question"]
    assert "db" in schemas["context_schema"]["properties"]
