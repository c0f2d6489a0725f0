"""A conversation at a prompt."""

import sys
import uuid
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from caiwen.cli.asking import DEMO_NOTICE
from caiwen.cli.learning import say_saved
from caiwen.cli.options import Thread
from caiwen.cli.terminal import note, say_answer, say_rows, say_steps
from caiwen.errors import InputError, QueryError

if TYPE_CHECKING:
    from caiwen.answer import Answer
    from caiwen.graph.assistant import Caiwen

_CHAT_HELP = """\
/sql           show the last answer's SQL and rows
/confirm       save the last answer as right
/correct SQL   save the query that answers the last question
/new           start another conversation
/quit          leave (or Ctrl-D)"""


def chat(caiwen: "Caiwen", thread: Thread = None) -> None:
    """Hold a conversation at a prompt."""
    caiwen.sql("SELECT 1")  # a fault of the database shows now, not after the first question is typed
    session = _Chat(caiwen, thread)
    if not caiwen.settings.db:
        note(DEMO_NOTICE)
    note("Ask in Chinese or English. /help lists the commands.")
    for line in _lines():
        if line in ("/quit", "/exit"):
            break
        try:
            session.take(line)
        except (InputError, QueryError) as error:
            note(str(error), "red")
        except KeyboardInterrupt:
            note("\nStopped.")
    if session.last:
        note(f"To go on later, add: --thread {session.thread}")


class _Chat:
    def __init__(self, caiwen: "Caiwen", thread: str | None) -> None:
        self._caiwen = caiwen
        self.thread = thread or _new_thread()
        self.last: Answer | None = None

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
            case ["/new"]:
                self.thread, self.last = _new_thread(), None
            case _ if line.startswith("/"):
                note(_CHAT_HELP)
            case _:
                self.last = self._caiwen.ask(line, self.thread, ask_back=True)
                say_answer(self.last)


def _new_thread() -> str:
    return uuid.uuid4().hex[:8]


def _lines() -> Iterator[str]:
    typed = sys.stdin.isatty()
    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives input() history, and editing that knows wide characters
    while True:
        try:
            line = input("> " if typed else "").strip()
        except KeyboardInterrupt:
            if not typed:
                raise
            note("\nLeave with /quit or Ctrl-D.")  # as in a shell, Ctrl-C drops only the line
            continue
        except EOFError:
            if typed:
                note("")
            return
        if line:
            yield line
