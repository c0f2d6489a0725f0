"""Writing files so that a crash leaves the old content or the new, never a mixture."""

import json
import os
import shutil
import tempfile
import uuid
from pathlib import Path
from typing import Any

from caiwen.errors import InputError


def json_bytes(value: Any, indent: int | None = None) -> bytes:
    # Half an emoji is legal in JSON but not in UTF-8; backslashreplace writes it as the JSON escape that it came from.
    return json.dumps(value, ensure_ascii=False, indent=indent, default=str).encode(errors="backslashreplace") + b"\n"


def write_atomically(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # a failed write names no file, or the draft
    finally:
        draft.unlink(missing_ok=True)


def check_output(output: Path, questions: Path) -> None:
    """Refuse now what would otherwise fail, or do harm, after every turn has been paid for."""
    try:
        if output.exists():
            if output.samefile(questions):
                raise InputError(f"The output {output} is the question file itself; choose another name.")
            if not output.is_file():
                raise InputError(f"The output {output} is a folder or a device; give the name of a file.")
            output.open("ab").close()
        tempfile.TemporaryFile(dir=Path(os.path.realpath(output)).parent).close()
    except FileNotFoundError:
        raise InputError(f"The output {output} cannot be written: its folder does not exist.") from None
    except OSError as error:
        raise InputError(f"The output {output} cannot be written: {error.strerror}.") from None
