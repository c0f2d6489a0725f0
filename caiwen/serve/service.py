"""What the routes share: the database, the arena, and the workers that answer."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from caiwen import limits
from caiwen.address import is_url
from caiwen.arena.contest import Arena
from caiwen.graph.assistant import Caiwen
from caiwen.graph.desk import Desk
from caiwen.serve.access import Refusal, user_of
from caiwen.serve.suggestions import Suggestions
from caiwen.serve.users import User
from caiwen.settings import Settings

Result = TypeVar("Result")


def file_of(settings: Settings) -> Path | None:
    """The user's own SQLite file, as against the demo market or a server."""
    return Path(settings.db).expanduser() if settings.db and not is_url(settings.db) else None


class Service:
    def __init__(self, caiwen: Caiwen, arena: Arena | None = None) -> None:
        self.caiwen, self.arena, self.settings = caiwen, arena, caiwen.settings
        self.suggestions = Suggestions(caiwen.settings)
        self.importing = threading.Lock()
        self.file = file_of(caiwen.settings)
        self._workers = ThreadPoolExecutor(limits.SERVED_TURNS, thread_name_prefix="turn")
        self._places = threading.Semaphore(limits.WAITING_TURNS)
        self.picture_places = threading.Semaphore(limits.WAITING_PICTURES)

    @property
    def empty(self) -> bool:
        """The first import will make the file."""
        return bool(self.file and not self.file.exists())

    def need_data(self) -> None:
        if self.empty:
            raise Refusal(409, "The database is empty; import a file first.")

    def start(self, job: Callable[[], Result]) -> Future[Result]:
        """The job runs to its end, whatever becomes of the request."""
        self.need_data()
        if not self._places.acquire(blocking=False):
            raise Refusal(503, "Too many questions are waiting; try again shortly.", {"Retry-After": "5"})
        started = self._workers.submit(job)
        started.add_done_callback(lambda _: self._places.release())
        return started

    def close(self) -> None:
        self._workers.shutdown()


# These are coroutines so that FastAPI spends no thread on them.
async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _user(request: Request) -> User:
    return user_of(request.scope)


Shared = Annotated[Service, Depends(_service)]
Caller = Annotated[User, Depends(_user)]


async def _desk(service: Shared, user: Caller) -> Desk:
    return Desk(service.caiwen, user.id)


async def _editor(user: Caller) -> None:
    if not user.editor:
        raise Refusal(
            403, "Confirming, correcting and importing change everyone's answers, and need an editor's token."
        )


OwnDesk = Annotated[Desk, Depends(_desk)]
EDITORS = [Depends(_editor)]
