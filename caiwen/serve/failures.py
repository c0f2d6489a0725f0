"""Turns any error into a status and one sentence that gives nothing of the server away."""

import sys
import traceback
from pathlib import Path

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from caiwen.address import is_url, parse_address
from caiwen.errors import CaiwenError, InputError, PackError, QueryError
from caiwen.graph.threads import BusyThread, NoSuchThread
from caiwen.memory.store import StoreError, name_of
from caiwen.serve.access import Refusal
from caiwen.settings import Settings

_STATUSES = (
    (NoSuchThread, 404),
    (BusyThread, 409),
    (PackError, 503),
    (InputError, 400),
    (QueryError, 400),
    (CaiwenError, 503),
)
_STOCK = {404: "There is nothing at this address.", 405: "This address does not take that method."}


def refusal_for(error: BaseException, settings: Settings) -> Refusal:
    """A fault of the server's own is also written to its log."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException):
        return Refusal(error.status_code, _STOCK.get(error.status_code, f"{error.detail}."), error.headers)
    if isinstance(error, RequestValidationError):
        return Refusal(422, _invalid(error))
    if isinstance(error, StoreError):
        return unavailable("The store of conversations or corrections", error)
    for kind, status in _STATUSES:
        if isinstance(error, kind):
            if status == 503:
                _log(str(error))
            return Refusal(status, _without_places(str(error), settings))
    # Not its message, which may quote a question or a key.
    _log(f"{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}")
    return Refusal(500, "Something went wrong in the server; its log says where.")


def unavailable(what: str, error: Exception) -> Refusal:
    _log(str(error))
    return Refusal(503, f"{what} cannot be used; the server's log says why.")


def _invalid(error: RequestValidationError) -> str:
    first = error.errors()[0]
    place, *within = first["loc"]
    if first["type"] == "json_invalid" or not within:
        return "The body must be a JSON object, sent with Content-Type: application/json."
    name = repr(str(within[0])[:40])
    if first["type"] == "missing":
        return f"The {place} lacks {name}."
    if first["type"] == "extra_forbidden":
        return f"The {place} takes no {name}."
    return f"In the {place}, {name} cannot be used: {first['msg'][0].lower()}{first['msg'][1:]}."


def _without_places(message: str, settings: Settings) -> str:
    names: dict[str, str] = {}
    files = [settings.dictionary, settings.pack]
    if settings.db and is_url(settings.db):
        address = parse_address(settings.db)
        names = {str(address): name_of(settings), f"{address.host}:{address.port}": name_of(settings)}
    elif settings.db:
        files.append(Path(settings.db))
    paths = {settings.home: "CAIWEN_HOME", settings.cache: "CAIWEN_CACHE"} | {each: each.name for each in files if each}
    for path, name in paths.items():
        names |= {str(each): name for each in (path.expanduser(), path.expanduser().resolve()) if len(each.parts) > 1}
    for place in sorted(names, key=len, reverse=True):
        message = message.replace(place, names[place])
    return message


def _log(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
