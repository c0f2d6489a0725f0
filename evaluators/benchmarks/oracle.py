"""A model on loopback that replies with the gold SQL, so that a run's time and tokens are the product's own."""

import json
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from caiwen.agents.briefing import quoted
from caiwen.agents.prompts import opening
from caiwen.agents.schema_linker.text import tokens
from caiwen.evaluators.benchmarks.bench import Bench


@contextmanager
def oracle(bench: Bench, latency: float = 0) -> Iterator[dict[str, Any]]:
    """The settings that reach it. It is asked through Zhipu's SDK."""
    replies = _Replies(bench)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            time.sleep(latency)
            body = json.dumps(replies.completion([each["content"] for each in request["messages"]])).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            """Silent."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield {"model": "glm-4-plus", "provider": "zhipu", "base_url": f"http://127.0.0.1:{server.server_port}/v1"}
        finally:
            server.shutdown()


class _Replies:
    def __init__(self, bench: Bench) -> None:
        self._planner = opening("planner", {})[0]["content"]
        self._asked: dict[str, list[tuple[list[str], list[str]]]] = defaultdict(list)  # what came before, and the gold
        for conversation in bench.source.conversations:
            for at, turn in enumerate(conversation):
                earlier = [quoted(each.question) for each in conversation[:at]]
                self._asked[turn.question.strip()].append((earlier, bench.gold.get(str(turn.id), [])))

    def completion(self, messages: list[str]) -> dict[str, Any]:
        text = quoted(self._reply(*messages[:2]))
        sent, received = sum(map(tokens, messages)), tokens(text)
        return {
            "choices": [{"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received},
        }

    def _reply(self, instructions: str, prompt: str) -> dict[str, Any]:
        _, found, question = prompt.rpartition("# Question\n")
        question = json.loads(question.partition("\n")[0]).strip() if found else ""
        if instructions == self._planner:
            return {"steps": [{"question": question}]}
        # Conversations may share a follow-up's words; the one meant is that whose earlier turns the prompt quotes.
        alike = self._asked.get(question, [([], [])])
        _, sql = max(alike, key=lambda turn: sum(each in prompt for each in turn[0]))
        return {"sql": sql} if sql else {"decline": "no gold"}
