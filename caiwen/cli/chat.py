"""A conversation at a prompt."""

import os
import re
import sys
import uuid
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from caiwen.cli.learning import say_saved
from caiwen.cli.notices import DEMO_NOTICE
from caiwen.cli.options import Thread
from caiwen.cli.terminal import note, say_answer, say_rows, say_steps, waiting
from caiwen.errors import InputError, QueryError

if TYPE_CHECKING:
    from caiwen.answer import Answer
    from caiwen.graph.assistant import Caiwen

_COMMANDS = {
    "/image FILE": "ask the next question about a picture",
    "/sql": "show the last answer's SQL and rows",
    "/confirm": "save the last answer as right",
    "/correct SQL": "save the query that answers the last question",
    "/new": "start another conversation",
    "/help": "list the commands and keys",
    "/quit": "leave (or Ctrl-D)",
}
_KEYS = {
    "Tab": "complete a measure or a name, also from its ticker or pinyin initials",
    "Up, Ctrl-R": "go back through earlier lines, or search them",
    "Ctrl-C": "drop the line, or stop the question",
}


def chat(caiwen: "Caiwen", thread: Thread = None) -> None:
    """Hold a conversation at a prompt."""
    caiwen.sql("SELECT 1")  # a fault of the database shows now, not after the first question is typed
    typed = sys.stdin.isatty()
    session = _Chat(caiwen, thread, typed)
    if not caiwen.settings.db:
        note(DEMO_NOTICE)
    note(f"Ask in Chinese or English. {'Tab completes names. ' * typed}/help lists the commands.")
    for line in filter(None, map(str.strip, _lines(caiwen, typed))):
        if line in ("/quit", "/exit"):
            break
        try:
            session.take(line)
        except (InputError, QueryError) as error:
            note(str(error), "red")
        except KeyboardInterrupt:
            note("\nStopped.")
        if typed:
            note("")
    if session.last:
        note(f"To go on later, add: --thread {session.thread}")


class _Chat:
    def __init__(self, caiwen: "Caiwen", thread: str | None, typed: bool) -> None:
        self._caiwen, self._typed = caiwen, typed
        self.thread = thread or _new_thread()
        self.last: Answer | None = None
        self._image: Path | None = None  # for the next question

    def take(self, line: str) -> None:
        match line.split(maxsplit=1):
            case ["/sql"] if self.last and self.last.steps:
                say_steps(self.last.steps)
            case ["/sql"]:
                note("No query was run for the last question.")
            case ["/confirm"]:
                say_saved(self._caiwen.confirm(self.thread))
            case ["/correct", statement]:
                say_saved(self._caiwen.correct(statement, thread=self.thread))
                say_rows(self._caiwen.sql(statement))
            case ["/image", written]:
                self._attach(_path(written))
            case ["/new"]:
                self.thread, self.last, self._image = _new_thread(), None, None
                note("This is a new conversation.")
            case _ if line.startswith("/"):
                listed = _COMMANDS | _KEYS if self._typed else _COMMANDS
                note("\n".join(f"{name:15}{does}" for name, does in listed.items()))
            case _:
                image, self._image = self._image, None
                with waiting() if self._typed else nullcontext():
                    self.last = self._caiwen.ask(line, self.thread, ask_back=True, display=self._typed, image=image)
                say_answer(self.last, tables=self._typed)

    def _attach(self, path: Path) -> None:
        """A file that cannot be used is refused now, not after the question is typed."""
        from caiwen.pictures.intake import open_picture

        width, height = open_picture(path).image.size
        self._image = path
        note(f"{path.name} ({width} by {height}) goes with your next question.")


def _path(written: str) -> Path:
    """A terminal quotes or escapes the name of a file that is dragged onto it."""
    forms = [written, written.strip("'\""), re.sub(r"\\(.)", r"\1", written)]
    return Path(next((each for each in forms if os.path.exists(os.path.expanduser(each))), forms[1]))


def _new_thread() -> str:
    return uuid.uuid4().hex[:8]


def _lines(caiwen: "Caiwen", typed: bool) -> Iterable[str]:
    if not typed:
        return sys.stdin
    from caiwen.cli.prompt import typed_lines

    return typed_lines(caiwen.settings, _COMMANDS)
