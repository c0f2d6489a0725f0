"""The caller's conversations, and what can be made of a turn. A thread's name may hold a slash."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from starlette.concurrency import run_in_threadpool

from caiwen.answer import Answer
from caiwen.graph.desk import Desk
from caiwen.graph.entries import answer_of
from caiwen.memory.corrections import Correction
from caiwen.memory.transcript import Heading
from caiwen.serve.access import Refusal
from caiwen.serve.bodies import Queries, Thread, Turn
from caiwen.serve.routes.asking import finished
from caiwen.serve.service import EDITORS, OwnDesk, Shared

router = APIRouter(prefix="/threads", tags=["threads"])
_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_PICTURE = "default-src 'none'; style-src 'unsafe-inline'; sandbox"  # opened by itself, an SVG is a page


@router.get("")
def list_threads(desk: OwnDesk) -> list[Heading]:
    """The caller's conversations, the latest first."""
    return desk.threads.headings()


@router.get(
    "/{thread:path}/turns/{turn:int}/chart.{format}",
    response_class=Response,
    responses={200: {"content": {_TYPES["svg"]: {}, _TYPES["png"]: {}}}},
)
def chart(
    thread: str,
    turn: int,
    format: Literal["svg", "png"],
    desk: OwnDesk,
    width: Annotated[int, Query(ge=200, le=4_000, description="In pixels.")] = 900,
    dark: bool = False,
) -> Response:
    """The turn's chart."""
    from caiwen.serve.charts import render

    display = _answer(desk, thread, turn).display
    if not display or not display.chart:
        raise Refusal(404, "This turn has no chart.")
    picture = render(display.chart, format=format, width=width, dark=dark)
    return Response(picture, media_type=_TYPES[format], headers={"Content-Security-Policy": _PICTURE})


@router.get(
    "/{thread:path}/turns/{turn:int}/export.{format}",
    response_class=Response,
    responses={200: {"content": {_TYPES["csv"]: {}, _TYPES["xlsx"]: {}}}},
)
def export(thread: str, turn: int, format: Literal["csv", "xlsx"], desk: OwnDesk) -> Response:
    """The turn's tables. A workbook also holds the answer, its assumptions and its SQL."""
    from caiwen.serve.exports import to_csv, to_xlsx

    answer = _answer(desk, thread, turn)
    if format == "xlsx":
        content = to_xlsx(answer)
    elif answer.display and answer.display.tables:
        content = to_csv(answer.display)
    else:
        raise Refusal(404, "This turn has no table.")
    headers = {"Content-Disposition": f'attachment; filename="caiwen-{turn}.{format}"'}
    return Response(content, media_type=_TYPES[format], headers=headers)


@router.get(
    "/{thread:path}/turns/{turn:int}/picture.jpg",
    response_class=Response,
    responses={200: {"content": {"image/jpeg": {}}}},
)
def preview(thread: str, turn: int, desk: OwnDesk) -> Response:
    """A small copy of the picture that came with the turn."""
    return Response(desk.threads.preview(thread, turn), media_type="image/jpeg")


@router.post("/{thread:path}/confirm", dependencies=EDITORS)
def confirm(thread: str, desk: OwnDesk, turn: int | None = None) -> Correction:
    """Save the last answer as right."""
    _check_last(desk, thread, turn)
    return desk.confirm(thread)


@router.post("/{thread:path}/correct", dependencies=EDITORS)
async def correct(thread: str, queries: Queries, service: Shared, desk: OwnDesk, turn: int | None = None) -> Turn:
    """Save the SQL that answers the last question, and answer it again."""
    await run_in_threadpool(_check_last, desk, thread, turn)
    return Turn.of(await finished(service, lambda: desk.redo(thread, queries.sql)))


@router.get("/{thread:path}")
def read_thread(thread: str, desk: OwnDesk) -> Thread:
    """Its turns, the oldest first."""
    return Thread(id=thread, turns=[Turn.of(each) for each in desk.threads.turns(thread)])


@router.delete("/{thread:path}", status_code=204)
def delete_thread(thread: str, desk: OwnDesk) -> None:
    """Erase its turns, its pictures and its memory. Corrections that came from it stay."""
    desk.threads.delete(thread)


def _answer(desk: Desk, thread: str, turn: int) -> Answer:
    return answer_of(desk.threads.turn(thread, turn).entry)


def _check_last(desk: Desk, thread: str, turn: int | None) -> None:
    """A second tab may show an earlier turn as the last."""
    if turn is not None and [each.id for each in desk.threads.turns(thread)][-1:] != [turn]:
        raise Refusal(409, "The conversation has gone on since that turn; reload it.")
