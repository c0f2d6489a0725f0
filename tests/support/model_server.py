"""A chat-completions and embeddings server on loopback, which can fail in every way that a real one does."""

import base64
import hashlib
import io
import json
import random
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image


@dataclass(frozen=True)
class Fault:
    """How one response goes wrong. Build one with the functions below, or use a constant."""

    status: int = 200
    body: str | None = None
    headers: dict = field(default_factory=dict)
    finish_reason: str = "stop"
    edit: Callable[[str], str] = str
    hang: bool = False
    drop: bool = False


def code(business_code, status=400, message="refused"):
    return Fault(status, json.dumps({"error": {"code": str(business_code), "message": message}}))


def http(status, body="failed", **headers):
    return Fault(status, body, {name.replace("_", "-"): value for name, value in headers.items()})


def finish(reason):
    return Fault(finish_reason=reason)


def says(text):
    return Fault(edit=lambda _: text)


RATE_LIMIT = code(1302, 429)
SERVER_ERROR = http(500)
UNPAID = code(1113, 429)
FILTERED = code(1301)
TIMEOUT = Fault(hang=True)  # never answers: set model_timeout low
DROPPED = Fault(drop=True)
CUT_JSON = Fault(edit=lambda text: text[: len(text) // 2])
MALFORMED_BODY = http(200, '{"choices": [{"mess')
FLAKY = (RATE_LIMIT, SERVER_ERROR, TIMEOUT, DROPPED, CUT_JSON, MALFORMED_BODY, finish("network_error"))


def at_random(rate, seed=0, among=FLAKY):
    """Fail this share of requests. Each draw depends on the request and its repeats, not on the order of threads."""
    repeats = {}

    def choose(request):
        asked = json.dumps(request, sort_keys=True)
        repeats[asked] = repeats.get(asked, 0) + 1
        dice = random.Random(f"{seed} {repeats[asked]} {asked}")
        return dice.choice(among) if dice.random() < rate else None

    return choose


def vector(text):
    return [byte / 255 for byte in hashlib.sha256(text.encode()).digest()[:8]]


def text_of(request):
    return "\n".join(part["text"] for part in _parts(request) if part["type"] == "text")


def pictures_of(request):
    """As Pillow images. Zhipu's SDK sends bare base64, and other clients a data URL."""
    return [Image.open(io.BytesIO(base64.b64decode(each, validate=True))) for each in _encoded_pictures(request)]


def _parts(request):
    contents = [message["content"] for message in request.get("messages", [])]
    return [part for each in contents for part in ([{"type": "text", "text": each}] if isinstance(each, str) else each)]


def _encoded_pictures(request):
    return [part["image_url"]["url"].rpartition(",")[2] for part in _parts(request) if part["type"] == "image_url"]


def _past_limits(request):
    """Zhipu's documented limits: JPEG or PNG, under 5 MB (here counted as sent), and at most 6000 by 6000."""
    try:
        pictures = pictures_of(request)
        for each in pictures:
            each.load()
    except (OSError, ValueError):
        return code(1210, message="the picture cannot be read")
    if any(each.format not in ("JPEG", "PNG") for each in pictures):
        return code(1210, message="the picture's format is not supported")
    if any(max(each.size) > 6000 for each in pictures) or any(len(each) >= 5e6 for each in _encoded_pictures(request)):
        return code(1210, message="the picture is too large")
    return None


class ModelServer:
    """`reply` maps a request's JSON to the model's text, and `embed` maps a text to its vector.

    `faults` is a script (a Fault or None for each request in turn, then no more faults), or a function from a request
    to a Fault or None, such as `at_random(0.3)`. `requests` and `headers` hold what was received.
    """

    def __init__(
        self,
        reply: Callable[[dict], str],
        faults: Iterable[Fault | None] | Callable[[dict], Fault | None] = (),
        embed: Callable[[str], list[float]] = vector,
    ):
        self.reply, self.embed = reply, embed
        self.faults = faults if callable(faults) else iter(faults)
        self.requests, self.headers = [], []
        self._lock = threading.Lock()
        self._closing = threading.Event()

    def __enter__(self):
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.model = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def _receive(self, request, headers):
        refused = _past_limits(request)
        with self._lock:
            self.requests.append(request)
            self.headers.append({name.lower(): value for name, value in headers.items()})
            return refused or (self.faults(request) if callable(self.faults) else next(self.faults, None)) or Fault()

    def _completion(self, request, fault):
        text = fault.edit(self.reply(request))
        sent, received = sum(len(part.get("text", "")) for part in _parts(request)) // 3 + 1, len(text) // 3 + 1
        message = {"role": "assistant", "content": text}
        usage = {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received}
        return json.dumps(
            {"choices": [{"index": 0, "message": message, "finish_reason": fault.finish_reason}], "usage": usage}
        )

    def _embeddings(self, request, fault):
        data = [{"index": index, "embedding": self.embed(text)} for index, text in enumerate(request["input"])]
        return fault.edit(json.dumps({"data": data}))


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        model = self.server.model
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        fault = model._receive(request, self.headers)
        respond = {"/v1/chat/completions": model._completion, "/v1/embeddings": model._embeddings}.get(self.path)
        if respond is None:
            fault = http(404, "no such path")
        if fault.hang:
            model._closing.wait()
        if fault.hang or fault.drop:
            return
        body = (respond(request, fault) if fault.body is None else fault.body).encode()
        with suppress(ConnectionError):
            self.send_response(fault.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(body),
                **fault.headers,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        """Keep the tests' output clean."""
