"""The web application: the page, the API and its OpenAPI description, behind the access rules."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from caiwen import limits
from caiwen.arena.contest import Arena
from caiwen.graph.assistant import Caiwen
from caiwen.serve.access import Access, Policy
from caiwen.serve.bodies import Health, Problem
from caiwen.serve.failures import refusal_for
from caiwen.serve.pictures import BODY_BYTES
from caiwen.serve.routes import asking, database, threads, uploading
from caiwen.serve.service import Service
from caiwen.settings import Settings

_STATIC = Path(__file__).with_name("static")
_PUBLIC = ("/", "/api/health", "/openapi.json", "/favicon.ico")
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the reason"},
    "5XX": {"model": Problem, "description": "The server, its database or its model cannot be used"},
}


def create_app(caiwen: Caiwen, policy: Policy | None = None, arena: Arena | None = None) -> ASGIApp:
    policy, service = policy or Policy(), Service(caiwen, arena)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await run_in_threadpool(service.close)

    async def refuse(_: Request, error: Exception) -> Response:
        return refusal_for(error, service.settings).response()

    app = FastAPI(
        title="caiwen",
        summary="Ask a financial database questions in Chinese or English.",
        version="1",
        docs_url=None,  # FastAPI's own pages load their scripts from the internet
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        responses=_PROBLEMS,
        exception_handlers={HTTPException: refuse, RequestValidationError: refuse},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    app.add_middleware(_Explained, settings=service.settings)
    described = [Depends(HTTPBearer(auto_error=False))] if policy.tokens else []  # Access does the checking
    for subject in (asking, threads, database, uploading):
        app.include_router(subject.router, prefix="/api", dependencies=described)
    app.include_router(_open)
    app.mount("/static", StaticFiles(directory=_STATIC, check_dir=False))
    sizes = {"/api/import": limits.UPLOAD_BYTES, "/api/ask": BODY_BYTES, "/api/ask/stream": BODY_BYTES}
    return Access(app, policy, _is_public, sizes)


_open = APIRouter()


@_open.get("/api/health", tags=["database"])
async def health() -> Health:
    """Whether the server is up. It needs no token."""
    return Health()


@_open.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
async def page() -> FileResponse:
    return FileResponse(_STATIC / "index.html")


def _is_public(path: str) -> bool:
    return path in _PUBLIC or path.startswith("/static/")


class _Explained:
    """Starlette's own last resort would go on to log the error's message."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except ClientDisconnect:
            await Response(status_code=400)(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            await refusal_for(error, self._settings).response()(scope, receive, send)
