"""A run's folder: its lock, its log and its journal. runs/README.md describes the files."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from loguru import logger

from caiwen.errors import CaiwenError, InputError
from caiwen.graph.files import json_bytes, write_atomically
from caiwen.graph.journal import Journal

_FINISHED = "finished"
_LOG_FORMAT = "{time:YYYY-MM-DD HH:mm:ss.SSS} {level: <7} [{extra[turn]}] {message}"


@contextmanager
def open_run(runs: Path, name: str, about: dict[str, Any]) -> Iterator[tuple[Path, Journal]]:
    """The folder of the unfinished run of this name, or a new one. `about` becomes its run.json."""
    with (
        _claimed(runs, name) as folder,
        _reporting_write_errors(folder),
        _log_to(folder),
        closing(Journal(folder / "journal.jsonl")) as journal,
    ):
        write_atomically(folder / "run.json", json_bytes(about, indent=2))
        yield folder, journal


def mark_finished(folder: Path) -> None:
    """The same command then starts afresh, in the next folder."""
    (folder / _FINISHED).touch()


def failure_of(error: Exception) -> str:
    """Only caiwen's own messages are fit to stand in a result."""
    said = str(error) if isinstance(error, CaiwenError) else ""
    return said or f"An unexpected {type(error).__name__} occurred; the run's log has the details."


@contextmanager
def _claimed(runs: Path, name: str) -> Iterator[Path]:
    """Lock the latest folder NAME-N if its run is unfinished, and otherwise the next one."""
    with ExitStack() as held:
        try:
            runs.mkdir(parents=True, exist_ok=True)
            taken = (re.fullmatch(rf"{re.escape(name)}-(\d+)", each.name) for each in runs.iterdir())
            number = max((int(match[1]) for match in taken if match), default=1)
            while True:
                folder = runs / f"{name}-{number}"
                folder.mkdir(exist_ok=True)
                held.enter_context(FileLock(folder / ".lock", timeout=0))
                if not (folder / _FINISHED).exists():
                    break
                held.close()
                number += 1
        except Timeout:
            raise InputError(f"The same run is already going on in {folder}; wait for it or stop it.") from None
        except OSError as error:
            raise InputError(f"The run's folder cannot be made under {runs}: {error.strerror}.") from None
        yield folder


@contextmanager
def _reporting_write_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place, reason = error.filename or folder, error.strerror or error
        raise CaiwenError(f"The run could not write to {place} ({reason}); the same command resumes it.") from None


@contextmanager
def _log_to(folder: Path) -> Iterator[None]:
    with suppress(ValueError):
        logger.remove(0)  # loguru's default handler, which prints to the terminal
    logger.enable("caiwen")
    # A file object, since loguru reads braces in a path as a template.
    with (folder / "run.log").open("a", encoding="utf-8", errors="backslashreplace") as file:
        sink = logger.add(
            file,
            format=_LOG_FORMAT,
            filter=lambda record: record["extra"].get("run") == folder,
            colorize=False,
            backtrace=False,
            diagnose=False,  # the values of variables may include a key
            catch=False,  # a full disk stops the run, where loguru would print a traceback for each line
        )
        try:
            with logger.contextualize(run=folder, turn="run"):
                yield
        finally:
            logger.remove(sink)
