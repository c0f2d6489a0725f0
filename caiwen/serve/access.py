"""Plain ASGI middleware that stands before every HTTP front end: Host, Origin, rate, token and body size.

policy = Policy(host, Tokens.load())
serve(Access(app, policy), listen(host, port))    # see listening.py; a handler calls user_of(request.scope)
"""

import math
import re
import socket
import time
from collections.abc import Callable, Iterable, Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address

from cachetools import LRUCache
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from caiwen import limits
from caiwen.errors import InputError
from caiwen.serve.users import LOCAL, Tokens, User

_AUTHORITY = re.compile(r"(?:\[(?P<six>[\da-f:.]+)\]|(?P<name>[\w.-]+?)\.?)(?::\d{1,5})?", re.ASCII)
_CALLERS = 10_000  # whose rates are remembered
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Policy:
    """`host` is what the server binds to, `names` what else it is called, and `rate` one caller's requests a minute."""

    def __init__(
        self, host: str = "127.0.0.1", tokens: Tokens | None = None, names: Iterable[str] = (), rate: int | None = None
    ) -> None:
        self.tokens, self.loopback = tokens or Tokens(), is_loopback(host)
        self.names = {_name_in(each) or "" for each in names}
        if "" in self.names:
            raise InputError("--allow-host takes a host's name, such as caiwen.example.com, with no scheme or path.")
        if not self.tokens and not (self.loopback and all(map(is_loopback, self.names))):
            raise InputError("Serving other machines needs a token: set CAIWEN_TOKENS, or give --token-file.")
        self.rate = rate or (limits.LOOPBACK_REQUESTS if self.loopback else limits.REMOTE_REQUESTS)
        self._own = set() if self.loopback else {host.lower(), socket.gethostname().lower()}

    def answers_to(self, host: str) -> bool:
        """DNS rebinding needs a name of the attacker's, so any bare address will do."""
        name = _name_in(host) or ""
        return is_loopback(name) or name in self.names | self._own or (not self.loopback and bool(_address(name)))

    def trusts(self, origin: str, host: str) -> bool:
        scheme, _, authority = origin.lower().partition("://")
        return scheme in ("http", "https") and (authority == host.lower() or _name_in(authority) in self.names)


def is_loopback(host: str) -> bool:
    address = _address(host.strip("[]"))
    return address.is_loopback if address else host.lower() == "localhost"


def user_of(scope: Scope) -> User:
    """Who made a request that needed a token."""
    user: User = scope["caiwen.user"]
    return user


class Refusal(Exception):
    def __init__(self, status: int, detail: str, headers: Mapping[str, str] | None = None) -> None:
        self.status, self.detail, self.headers = status, detail, headers

    def response(self) -> JSONResponse:
        return JSONResponse({"detail": self.detail}, self.status, self.headers)


class Access:
    """`public` says which paths need no token, and `sizes` which take a larger body than the rest."""

    def __init__(
        self,
        app: ASGIApp,
        policy: Policy,
        public: Callable[[str], bool] = lambda path: False,
        sizes: Mapping[str, int] | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._app, self._policy, self._public, self._sizes, self._clock = app, policy, public, sizes or {}, clock
        self._allowances: LRUCache[str, tuple[float, float]] = LRUCache(_CALLERS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        exchange = _Exchange(scope, receive, send, self._sizes.get(scope["path"], limits.REQUEST_BYTES))
        try:
            self._admit(scope, exchange.most)
            await self._app(scope, exchange.receive, exchange.send)
        except Refusal as refusal:
            await refusal.response()(scope, receive, exchange.send)
        except ClientDisconnect:
            pass

    def _admit(self, scope: Scope, most: int) -> None:
        headers, policy = Headers(scope=scope), self._policy
        hosts, public = headers.getlist("host"), self._public(scope["path"])
        if len(hosts) != 1 or not policy.answers_to(hosts[0]):
            raise Refusal(403, "This server does not answer to that Host; start it with --allow-host NAME.")
        foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none") and not public
        if foreign or not all(policy.trusts(each, hosts[0]) for each in headers.getlist("origin")):
            raise Refusal(403, "Requests from other sites' pages are refused.")
        scheme, _, token = headers.get("authorization", "").partition(" ")
        user = policy.tokens.user(token.strip() if scheme.lower() == "bearer" else "") if policy.tokens else LOCAL
        if not (public and scope["path"].startswith("/static/")):  # one load of the page fetches dozens
            self._spend(f"user {user.id}" if user else f"address {(scope.get('client') or [''])[0]}")
        if user:
            scope["caiwen.user"] = user
        elif not public:
            detail = "That token is not known." if token else "This server needs a token: Authorization: Bearer TOKEN."
            raise Refusal(401, detail, {"WWW-Authenticate": "Bearer"})
        if (length := headers.get("content-length", "")).isdecimal() and int(length[:20]) > most:
            raise _too_large(most)

    def _spend(self, caller: str) -> None:
        """An allowance holds a minute's requests, and refills steadily."""
        rate, now = self._policy.rate, self._clock()
        left, then = self._allowances.get(caller, (rate, now))
        left = min(rate, left + (now - then) * rate / 60)
        if left < 1:
            wait = math.ceil((1 - left) * 60 / rate)
            detail = f"The limit is {rate:,} requests a minute; try again in {wait} s."
            raise Refusal(429, detail, {"Retry-After": str(wait)})
        self._allowances[caller] = (left - 1, now)


class _Exchange:
    """One request and its response. A body that outgrows its limit gets a 413, and looks to the app like a hang-up."""

    def __init__(self, scope: Scope, receive: Receive, send: Send, most: int) -> None:
        self._scope, self._receive, self._send, self.most = scope, receive, send, most
        self._received, self._started, self._refused = 0, False, False

    async def receive(self) -> Message:
        if self._received <= self.most:
            message = await self._receive()
            self._received += len(message.get("body", b""))
            if self._received <= self.most:
                return message
        if not self._started:
            await _too_large(self.most).response()(self._scope, self._receive, self.send)
            self._refused = True
        return {"type": "http.disconnect"}

    async def send(self, message: Message) -> None:
        if self._refused:
            return
        if message["type"] == "http.response.start":
            self._started = True
            message.setdefault("headers", [])
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await self._send(message)


def _too_large(most: int) -> Refusal:
    return Refusal(413, f"The request's body may have at most {most:,} bytes.")


def _name_in(authority: str) -> str | None:
    parts = _AUTHORITY.fullmatch(authority.lower())
    return parts and (parts["six"] or parts["name"])


def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
