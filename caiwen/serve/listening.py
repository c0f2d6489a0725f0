"""Binding a port, and serving on it until stopped."""

import errno
import os
import signal
import socket
import sys
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from caiwen.errors import InputError

_INTERRUPTED = 130


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    host = host.strip("[]")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use; stop what is using it, or choose another with --port.") from None
        reason = os.strerror(number).lower() if number > 0 else "no such host is known"
        raise InputError(f"Cannot listen on {host}, port {port}: {reason}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each response waits 40 ms after its headers
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(app: ASGIApp, listener: socket.socket) -> None:
    """Ctrl-C lets the requests in hand finish, and a second leaves at once."""
    server_for(app).run([listener])


def server_for(app: ASGIApp) -> uvicorn.Server:
    """It logs no requests, since their addresses hold the names of threads and files."""
    options = uvicorn.Config(
        app, log_level="error", access_log=False, server_header=False, ws="none", timeout_keep_alive=75
    )
    return _Server(options)


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.should_exit and sig == signal.SIGINT:
            os._exit(_INTERRUPTED)  # a turn is stored whole or not at all, and a thread cannot be stopped otherwise
        super().handle_exit(sig, frame)
        if self.server_state.tasks:
            os.write(sys.stderr.fileno(), b"\nFinishing the requests in hand. Ctrl-C again leaves at once.\n")
