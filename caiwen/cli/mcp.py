"""`caiwen mcp`."""

import re
import shlex
import signal
import sys
import threading
from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.arena import LedgerFile
from caiwen.cli.notices import UNENCRYPTED
from caiwen.cli.serving import AllowHost, Host, Rate, TokenFile
from caiwen.cli.terminal import note
from caiwen.errors import CaiwenError, InputError

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen

_SDK = "mcp>=2.4,<3"  # as in pyproject.toml
_PORT = 8001


class Language(StrEnum):
    en = "en"
    zh = "zh"


def mcp(
    caiwen: "Caiwen",
    language: Annotated[Language, typer.Option(help="Of the tools' descriptions.")] = Language.en,
    ledger: LedgerFile = None,
    http: Annotated[bool, typer.Option("--http", help="Serve streamable HTTP in place of stdio.")] = False,
    host: Host = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help=f"Default: {_PORT}. 0 takes any that is free.")
    ] = None,
    token_file: TokenFile = None,
    allow_host: AllowHost = None,
    rate: Rate = None,
) -> None:
    """Serve other agents, by the Model Context Protocol."""
    if port is not None and not http:
        raise typer.BadParameter("--port needs --http")
    _require_sdk()
    from caiwen.arena.contest import Arena
    from caiwen.serve import listening
    from caiwen.serve.access import Policy
    from caiwen.serve.mcp import server
    from caiwen.serve.mcp.tool import Caller
    from caiwen.serve.users import Tokens

    policy = Policy(host, Tokens.load(token_file), allow_host or (), rate) if http else None
    if arena := Arena(ledger) if ledger else None:
        arena.rules()
    served = server.server_for(Caller(caiwen, language.value, arena))
    if policy is None:
        _open_meanwhile(caiwen)
        if sys.stdin.isatty():
            note("Waiting for an MCP client on stdin; a client starts this command itself. Ctrl-C leaves.")
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # the thread that reads stdin would outlast an exception
        server.serve_stdio(served)
        return
    with listening.listen(host, _PORT if port is None else port) as listener:
        caiwen.sql("SELECT 1")
        if not policy.loopback:
            note(UNENCRYPTED, "yellow")
        note(f"Serving {listening.url_of(listener)}{server.PATH} until Ctrl-C.")
        listening.serve(server.http_app(served, policy), listener)


def _require_sdk() -> None:
    from importlib import import_module, metadata

    try:
        found = metadata.version("mcp")
        if not (2, 4) <= tuple(map(int, re.findall(r"\d+", found)[:2])) < (3,):
            fault = f"The MCP SDK is version {found}, which does not fit"
        else:
            import_module("mcp.server.lowlevel")
            return
    except metadata.PackageNotFoundError:
        fault = "The MCP SDK is not installed"
    except ImportError as error:
        fault = f"The MCP SDK cannot be loaded ({error})"
    command = f'{shlex.quote(sys.executable)} -m pip install "{_SDK}"'
    raise InputError(f"{fault}; run {command}, and ignore its warning about pyjwt.")


def _open_meanwhile(caiwen: "Caiwen") -> None:
    """A client gives a server only seconds to start, and a large database's first index takes longer."""
    from caiwen.address import is_url
    from caiwen.agents.resources import open_engine

    def open_fully() -> None:
        with suppress(CaiwenError):  # each call then names the fault
            caiwen.sql("SELECT 1")

    if caiwen.settings.db and not is_url(caiwen.settings.db):
        open_engine(caiwen.settings).schema()  # a wrong path shows at once
    threading.Thread(target=open_fully, daemon=True).start()
