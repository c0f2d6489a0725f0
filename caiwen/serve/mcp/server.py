"""The tools on the official SDK, over stdio or streamable HTTP."""

from dataclasses import replace
from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import ASGIApp

from caiwen.catalog.words import Language
from caiwen.errors import InputError
from caiwen.serve.access import Access, Policy, user_of
from caiwen.serve.failures import refusal_for
from caiwen.serve.mcp.arena_tools import ARENA_TOOLS
from caiwen.serve.mcp.backtest_tool import BACKTEST
from caiwen.serve.mcp.data_tools import DATA_TOOLS
from caiwen.serve.mcp.fitting import as_text
from caiwen.serve.mcp.tool import Caller, Tool, said

PATH = "/mcp"


def server_for(owner: Caller) -> Server[Any]:
    """The SDK's lower level, since the upper one words a tool from its docstring and quotes bad arguments back."""
    tools = {each.name: each for each in (*DATA_TOOLS, BACKTEST, *(ARENA_TOOLS if owner.arena else ()))}
    listed = [_listed(each, owner.language) for each in tools.values()]

    async def list_tools(context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        caller = owner if context.request is None else replace(owner, user=user_of(context.request.scope).id)
        try:
            if params.name not in tools:
                raise InputError(f"There is no tool called {params.name[:40]!r}; choose from {', '.join(tools)}.")
            call = tools[params.name].call
            result = await anyio.to_thread.run_sync(call, caller, params.arguments or {}, abandon_on_cancel=True)
        except Exception as error:  # noqa: BLE001 - the client's model can read a tool's error, and not the protocol's
            detail = refusal_for(error, owner.caiwen.settings).detail
            return types.CallToolResult(content=[types.TextContent(text=detail)], is_error=True)
        return types.CallToolResult(content=[types.TextContent(text=as_text(result))], structured_content=result)

    topics = ["instructions", *["demo"] * (not owner.caiwen.settings.db), *["arena"] * bool(owner.arena)]
    return Server(
        "caiwen",
        version=version("caiwen"),
        instructions="\n".join(said(owner.language, "server", each) for each in topics),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve_stdio(server: Server[Any]) -> None:
    """Until stdin closes. Meanwhile the SDK sends whatever else is written to stdout to stderr."""

    async def serve() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(serve)


def http_app(server: Server[Any], policy: Policy) -> ASGIApp:
    """It keeps no sessions, so none can be taken over: each request stands on its own token."""
    left_to_access = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    app = server.streamable_http_app(
        streamable_http_path=PATH, json_response=True, stateless_http=True, transport_security=left_to_access
    )
    return Access(app, policy)


def _listed(tool: Tool, language: Language) -> types.Tool:
    return types.Tool(
        name=tool.name,
        title=tool.title(language),
        description=tool.description(language),
        input_schema=tool.input_schema(language),
        output_schema=tool.output_schema(),
        annotations=types.ToolAnnotations(
            read_only_hint=tool.read_only,
            destructive_hint=not tool.read_only,  # a position replaces the one before
            idempotent_hint=tool.idempotent,
            open_world_hint=False,
        ),
    )
