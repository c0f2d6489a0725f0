"""Asking, with the answer at once or after the agents' progress."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from caiwen.agents.planner import check_question
from caiwen.answer import Answer
from caiwen.graph.entries import answer_of
from caiwen.graph.threads import check_name
from caiwen.memory.transcript import Recorded
from caiwen.serve import pictures
from caiwen.serve.bodies import Problem, Question, Turn
from caiwen.serve.failures import refusal_for
from caiwen.serve.service import OwnDesk, Service, Shared

router = APIRouter(tags=["asking"])
_SILENCE_SECONDS = 15  # after which a proxy might give up on the stream
_EVENTS = "text/event-stream"


@router.post("/ask")
async def ask(asked: Question, service: Shared, desk: OwnDesk) -> Answer:
    """Answer one turn, as `caiwen ask --json` does."""
    take = partial(desk.take, asked.question, asked.thread, display=asked.thread is not None)
    started = await pictures.start(service, asked.image, lambda picture: take(picture=picture))
    turn = await asyncio.shield(asyncio.wrap_future(started))
    return answer_of(turn.entry)


@router.post("/ask/stream", response_class=StreamingResponse, responses={200: {"content": {_EVENTS: {}}}})
async def ask_with_progress(asked: Question, service: Shared, desk: OwnDesk) -> StreamingResponse:
    """Server-sent events: `progress` {agent, detail} as agents start, then `answer` (a Turn) or `error` {detail}."""
    check_question(asked.question)
    if asked.thread is not None:
        check_name(asked.thread)
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[tuple[str, BaseModel]] = asyncio.Queue()

    def tell(name: str, data: BaseModel) -> None:
        with suppress(RuntimeError):  # the server has stopped listening, and the turn is still to be kept
            loop.call_soon_threadsafe(events.put_nowait, (name, data))

    def conclude(done: Future[Turn]) -> None:
        if error := done.exception():
            tell("error", Problem(detail=refusal_for(error, service.settings).detail))
        else:
            tell("answer", done.result())

    take = partial(desk.take, asked.question, asked.thread, tell=partial(tell, "progress"))
    started = await pictures.start(service, asked.image, lambda picture: Turn.of(take(picture=picture)))
    started.add_done_callback(conclude)
    return StreamingResponse(_sent(events), media_type=_EVENTS, headers={"X-Accel-Buffering": "no"})


async def finished(service: Service, job: Callable[[], Recorded]) -> Recorded:
    return await asyncio.shield(asyncio.wrap_future(service.start(job)))


async def _sent(events: asyncio.Queue[tuple[str, BaseModel]]) -> AsyncIterator[str]:
    name = "progress"
    while name == "progress":
        try:
            async with asyncio.timeout(_SILENCE_SECONDS):
                name, data = await events.get()
        except TimeoutError:
            yield ": working\n\n"
        else:
            # Some clients also end a line at these.
            text = data.model_dump_json().translate({0x85: "\\u0085", 0x2028: "\\u2028", 0x2029: "\\u2029"})
            yield f"event: {name}\ndata: {text}\n\n"
