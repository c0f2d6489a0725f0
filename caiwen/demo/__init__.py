"""A small invented market, for a first run."""

import os
import sqlite3
from pathlib import Path

from caiwen.errors import DatabaseError

VERSION = 1
"""Part of the file's name, so that a release with other data never reads an earlier release's file."""


def demo_database(folder: Path, *, afresh: bool = False) -> Path:
    """The demo market's SQLite file in `folder`, generated on first use, or `afresh`. It is the same every time."""
    path = folder / f"demo-market-v{VERSION}.db"
    try:
        if afresh:
            path.unlink(missing_ok=True)
        if not path.exists():
            _generate(path)
    except (OSError, sqlite3.Error) as error:
        reason = str(getattr(error, "strerror", None) or error).lower()
        raise DatabaseError(f"The demo database cannot be written to {folder}: {reason}.") from None
    return path


def _generate(path: Path) -> None:
    from filelock import FileLock

    from caiwen.demo.store import write_market

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if path.exists():  # Another process made it while this one waited.
            return
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)  # A killed run may have left one.
        try:
            write_market(draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)  # On a full disk, it holds the last of the room.
