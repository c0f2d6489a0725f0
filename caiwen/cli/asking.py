"""Commands that answer at the terminal."""

import os
import sys
import uuid
from collections.abc import Iterator
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.learning import say_saved
from caiwen.cli.options import AsJson, Thread
from caiwen.cli.terminal import note, say, say_answer, say_json, say_rows, say_steps
from caiwen.errors import InputError, QueryError

if TYPE_CHECKING:
    from caiwen.answer import Answer
    from caiwen.graph.assistant import Caiwen

_DEMO_NOTICE = "This is the demo market: every company and figure is invented. Use --db for your own database."
_DEMO_QUESTIONS = (
    "星河酒业2021年3月15日的收盘价是多少？",
    "该公司2020年的净利润是多少亿元？保留两位小数。",
    "那2019年呢？",
    "2020年营业收入最高的3家公司是哪些？",
    "其中哪家的资产负债率最低？",
    "What was Cloudsail Technology's highest closing price in 2021, and on which day?",
    "云帆科技明年的股价会涨吗？",
)
_CHAT_HELP = """\
/sql           show the last answer's SQL and rows
/confirm       save the last answer as right
/correct SQL   save the query that answers the last question
/new           start another conversation
/quit          leave (or Ctrl-D)"""


def demo() -> None:
    """Play a short conversation on the demo market. It needs no key."""
    from caiwen.graph.assistant import Caiwen
    from caiwen.settings import Settings

    note(_DEMO_NOTICE)
    for name in Settings.model_fields.keys() - {"cache"}:  # the same for everyone, whatever they have set or corrected
        os.environ.pop(f"CAIWEN_{name.upper()}", None)
    with TemporaryDirectory() as home:
        caiwen = Caiwen(model="none", home=home)
        for question in _DEMO_QUESTIONS:
            say(f"\n> {question}", "cyan")
            say_answer(caiwen.ask(question, thread="demo"))
    note("\nAsk your own with: caiwen chat")


def ask(
    caiwen: "Caiwen",
    question: Annotated[str, typer.Argument(help="In Chinese or English.")],
    thread: Thread = None,
    show_sql: Annotated[bool, typer.Option("--sql", help="Also show the SQL and its rows.")] = False,
    as_json: AsJson = False,
) -> None:
    """Answer one question. With --thread, it is a turn of a conversation."""
    answer = caiwen.ask(question, thread, ask_back=True)
    if as_json:
        say_json(answer.model_dump())
    else:
        say_answer(answer, steps=show_sql)
        if answer.status == "clarify":
            note("Reply in the same thread with a number or a name." if thread else "Ask again with the whole name.")
    if not caiwen.settings.db:
        note(_DEMO_NOTICE)


def chat(caiwen: "Caiwen", thread: Thread = None) -> None:
    """Hold a conversation at a prompt."""
    caiwen.sql("SELECT 1")  # a fault of the database shows now, not after the first question is typed
    session = _Chat(caiwen, thread)
    if not caiwen.settings.db:
        note(_DEMO_NOTICE)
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


def sql(
    caiwen: "Caiwen",
    statement: Annotated[str, typer.Argument(help="One query, written for MySQL or SQLite.")],
    as_json: AsJson = False,
) -> None:
    """Guard, translate and run one query."""
    step = caiwen.sql(statement)
    if as_json:
        say_json(step.model_dump(exclude={"sql"}))
    else:
        say_rows(step)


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
