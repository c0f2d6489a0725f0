"""Importing a file that is sent as a request's body."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import anyio
from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool

from caiwen.ingest.options import Options
from caiwen.serve.access import Refusal
from caiwen.serve.bodies import Imported, ImportedFile, Upload
from caiwen.serve.failures import unavailable
from caiwen.serve.service import EDITORS, Service, Shared

router = APIRouter(tags=["database"])
_NAME_BYTES = 200
_UNFIT = re.compile(r'[<>:"|?*]' if os.name == "nt" else r"(?!)")
_BODY = {"required": True, "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


def obstacle(service: Service) -> str | None:
    """Why this database takes no imports."""
    if not service.settings.db:
        return "Nothing can be imported into the demo market; start with: caiwen serve --db my.db"
    if not service.file:
        return "Files are imported into a SQLite file, and this database is on a server."
    if not service.empty and not os.access(service.file, os.W_OK):
        return "The database is read-only."
    return None


@router.post("/import", dependencies=EDITORS, openapi_extra={"requestBody": _BODY})
async def import_file(upload: Annotated[Upload, Query()], request: Request, service: Shared) -> Imported:
    """Load one file, as `caiwen import` does. A refused file changes nothing, and gets a 400 with the reason."""
    if reason := obstacle(service):
        raise Refusal(409, reason)
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise Refusal(415, "Send the file itself as the body, not a form: curl --data-binary @FILE")
    name = _file_name(upload.name)
    try:
        with TemporaryDirectory(prefix="caiwen-upload-") as folder:
            path = Path(folder, name)
            async with await anyio.open_file(path, "wb") as file:
                async for chunk in request.stream():
                    await file.write(chunk)
            return await run_in_threadpool(_import, service, path, upload)
    except OSError as error:
        raise unavailable("The folder for uploads", error) from None


def _import(service: Service, path: Path, upload: Upload) -> Imported:
    from caiwen.ingest.importer import import_paths

    assert service.file
    options = Options(**upload.model_dump(exclude={"name", "security"}), name=upload.security)
    with service.importing:
        imported = import_paths([path], service.file, options)
    [outcome] = imported.outcomes
    summary, *notes = (each.replace(f"{path.parent}{os.sep}", "") for each in (outcome.summary, *outcome.notes))
    if outcome.status == "refused":
        raise Refusal(400, f"{path.name} was refused: {summary}{'' if summary.endswith('?') else '.'}")
    lines = [f"{path.name}: {summary}.", *notes] if imported.written else [f"{path.name}: nothing new in {summary}."]
    file = ImportedFile(path=path.name, status=outcome.status, summary=summary, rows=outcome.rows, notes=notes)
    return Imported(written=imported.written, files=[file], text="\n".join(lines))


def _file_name(given: str) -> str:
    """The importer reads a code, a year or a table's name from it, so all but any folders is kept."""
    last = re.split(r"[/\\]", given)[-1]
    name = _UNFIT.sub("_", "".join(each if each.isprintable() else " " for each in last)).strip()
    if not name.strip(". "):
        raise Refusal(400, "Give the file's name, such as name=prices.csv.")
    ending = Path(name).suffix[:10]
    return name.removesuffix(ending).encode()[:_NAME_BYTES].decode(errors="ignore") + ending
