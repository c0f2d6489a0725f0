"""A throwaway Trino on loopback, over PostgreSQL. CAIWEN_TEST_TRINO names the folder of conda-forge's build."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.support.mariadb import free_port


@contextmanager
def trino(postgres_port, password):
    """Yield its URL, as far as the catalog."""
    if not (prefix := os.environ.get("CAIWEN_TEST_TRINO")):
        pytest.skip("CAIWEN_TEST_TRINO is not set")
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "plugin").mkdir()
        (home / "plugin/postgresql").symlink_to(Path(prefix, "opt/trino-server/plugin/postgresql"))
        (home / "etc/catalog").mkdir(parents=True)
        (home / "etc/config.properties").write_text(
            f"""coordinator=true
            node-scheduler.include-coordinator=true
            http-server.http.port={port}
            discovery.uri=http://127.0.0.1:{port}
            node.environment=test
            node.bind-ip=127.0.0.1
            node.internal-address=127.0.0.1
            plugin.dir={home}/plugin"""
        )
        (home / "etc/catalog/market.properties").write_text(
            f"""connector.name=postgresql
            connection-url=jdbc:postgresql://127.0.0.1:{postgres_port}/postgres
            connection-user=reader
            connection-password={password}
            case-insensitive-name-matching=true
            metadata.cache-ttl=10m""",
            encoding="ascii",
            errors="backslashreplace",
        )
        java = [
            Path(prefix, "lib/jvm/bin/java"),
            "-Xmx3g",
            "-XX:TieredStopAtLevel=1",
            "-Djdk.attach.allowAttachSelf=true",
        ]
        command = [*java, "-Dconfig=etc/config.properties", "-cp", f"{prefix}/opt/trino-server/lib/*"]
        with (home / "log").open("w") as log:
            process = subprocess.Popen([*command, "io.trino.server.TrinoServer"], cwd=home, stdout=log, stderr=log)
        try:
            _wait(port, process, home / "log")
            yield f"trino://reader@127.0.0.1:{port}/market"
        finally:
            process.kill()
            process.wait()


def _wait(port, process, log):
    deadline = time.monotonic() + 300
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.HTTPError, ValueError):
            if not httpx.get(f"http://127.0.0.1:{port}/v1/info", trust_env=False).json()["starting"]:
                return
        time.sleep(0.5)
    pytest.fail(f"Trino did not start:\n{log.read_text()[-3000:]}")
