"""The command that serves the page and the HTTP API."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.arena import LedgerFile
from caiwen.cli.notices import DEMO_NOTICE, UNENCRYPTED
from caiwen.cli.terminal import note, say

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen

Host = Annotated[
    str, typer.Option("--host", metavar="ADDRESS", envvar="CAIWEN_HOST", help="Any but loopback needs a token.")
]
TokenFile = Annotated[
    Path | None, typer.Option(metavar="FILE", envvar="CAIWEN_TOKEN_FILE", help="A NAME:TOKEN on each line.")
]
AllowHost = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", envvar="CAIWEN_ALLOW_HOST", help="A name that the server goes by. May be repeated."),
]
Rate = Annotated[int | None, typer.Option(metavar="N", min=1, envvar="CAIWEN_RATE", help="A user's requests a minute.")]


def serve(
    caiwen: "Caiwen",
    host: Host = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")] = 8000,
    token_file: TokenFile = None,
    allow_host: AllowHost = None,
    rate: Rate = None,
    conversations: Annotated[
        str | None, typer.Option(metavar="URL", help="A PostgreSQL database where servers share conversations.")
    ] = None,
    ledger: LedgerFile = None,
) -> None:
    """Serve the chat page and the HTTP API."""
    from caiwen.arena.contest import Arena
    from caiwen.graph.assistant import Caiwen
    from caiwen.graph.desk import Desk
    from caiwen.serve import listening
    from caiwen.serve.access import Policy
    from caiwen.serve.app import create_app
    from caiwen.serve.service import file_of
    from caiwen.serve.users import Tokens

    policy = Policy(host, Tokens.load(token_file), allow_host or (), rate)
    if conversations is not None:
        caiwen = Caiwen(**dict(caiwen.settings) | {"conversations": conversations})
    with listening.listen(host, port) as listener:
        # Each of these would otherwise fail at someone's first question.
        Desk(caiwen, "").threads.headings()
        if arena := Arena(ledger) if ledger else None:
            arena.rules()
        if (file := file_of(caiwen.settings)) and not file.exists():
            note(f"{file} does not exist yet. Drop a file on the page to start it.", "yellow")
        else:
            caiwen.sql("SELECT 1")
        app = create_app(caiwen, policy, arena)
        if not caiwen.settings.db:
            note(DEMO_NOTICE)
        if not policy.loopback:
            note(UNENCRYPTED, "yellow")
        say(f"Serving {listening.url_of(listener)} until Ctrl-C.")
        listening.serve(app, listener)
