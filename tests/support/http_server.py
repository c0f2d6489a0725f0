"""The HTTP API on loopback: in a thread of the test's process, or as the real command."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx

from caiwen.serve.app import create_app
from caiwen.serve.listening import listen, server_for, url_of


def client(url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False, verify=False)  # no TLS here


@contextmanager
def served(caiwen, policy=None, arena=None):
    """Gives a client with no token."""
    server = server_for(create_app(caiwen, policy, arena))
    with listen("127.0.0.1", 0) as listener, client(url_of(listener)) as http:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield http
        finally:
            http.close()
            server.should_exit = True
            thread.join(30)


@contextmanager
def serving_process(*options, **variables):
    """Gives the process. `address` waits until it serves."""
    command = [sys.executable, "-m", "caiwen", "serve", "--port", "0", *map(str, options)]
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def address(process):
    line = process.stdout.readline()
    assert line.startswith("Serving"), process.stderr.read()
    return line.split()[1]


def ask(http, question, thread=None):
    return http.post("/api/ask", json={"question": question, "thread": thread}).raise_for_status().json()


def events(response):
    """Each server-sent event's name and data, as it arrives."""
    for line in response.iter_lines():
        if line.startswith("event: "):
            name = line.removeprefix("event: ")
        elif line.startswith("data: "):
            yield name, json.loads(line.removeprefix("data: "))


def turn(http, question, thread):
    *_, (name, data) = events(http.post("/api/ask/stream", json={"question": question, "thread": thread}))
    assert name == "answer", data
    return data


def profit(caiwen, company, year):
    """On the demo market, as an answer words it."""
    statement = (
        f"SELECT NetProfit FROM lc_incomestatementall WHERE CompanyCode = {company} AND EndDate LIKE '{year}-12-31%'"
        " AND IfMerged = 1 AND IfAdjusted = 2"
    )
    return f"{caiwen.sql(statement).rows[0][0]:.0f}"
