"""Pictures that come with questions."""

import base64
import re
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING

from starlette.concurrency import run_in_threadpool

from caiwen import limits
from caiwen.graph.pictures import picture_of
from caiwen.serve.access import Refusal
from caiwen.serve.service import Result, Service

if TYPE_CHECKING:
    from caiwen.pictures.picture import Picture

BODY_BYTES = limits.REQUEST_BYTES + limits.PICTURE_BYTES * 4 // 3
_DATA_URL = re.compile(r"data:[\w/.+-]*;base64,")


async def start(service: Service, image: str | None, job: Callable[["Picture | None"], Result]) -> Future[Result]:
    """A picture is refused before the turn is queued. Decoded, it takes so much memory that few may wait."""
    if image is None:
        return service.start(lambda: job(None))
    if not service.picture_places.acquire(blocking=False):
        raise Refusal(503, "Too many pictures are waiting; try again shortly.", {"Retry-After": "5"})
    try:
        picture = await run_in_threadpool(_decoded, image)
        started = service.start(lambda: job(picture))
    except BaseException:
        service.picture_places.release()
        raise
    started.add_done_callback(lambda _: service.picture_places.release())
    return started


def _decoded(image: str) -> "Picture | None":
    """The text is only ever data: never a path, nor an address to fetch."""
    from caiwen.pictures.intake import TooLarge

    prefix = _DATA_URL.match(image)
    try:
        data = base64.b64decode("".join(image[prefix.end() if prefix else 0 :].split()), validate=True)
    except ValueError:
        raise Refusal(422, "In the body, 'image' must be a picture's bytes in base64.") from None
    try:
        return picture_of(data)
    except TooLarge as error:
        raise Refusal(413, str(error)) from None
