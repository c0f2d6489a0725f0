"""Commands that answer at the terminal."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.charting import ChartFile, save_chart
from caiwen.cli.notices import DEMO_NOTICE
from caiwen.cli.options import AsJson, Thread
from caiwen.cli.terminal import note, say, say_answer, say_json, say_rows

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen

_DEMO_QUESTIONS = (
    "星河酒业2021年3月15日的收盘价是多少？",
    "该公司2020年的净利润是多少亿元？保留两位小数。",
    "那2019年呢？",
    "2020年营业收入最高的3家公司是哪些？",
    "其中哪家的资产负债率最低？",
    "What was Cloudsail Technology's highest closing price in 2021, and on which day?",
    "云帆科技明年的股价会涨吗？",
)


def demo() -> None:
    """Play a short conversation on the demo market. It needs no key."""
    from caiwen.graph.assistant import Caiwen
    from caiwen.settings import Settings

    note(DEMO_NOTICE)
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
    image: Annotated[Path | None, typer.Option(metavar="FILE", help="A picture to ask about.")] = None,
    show_sql: Annotated[bool, typer.Option("--sql", help="Also show the SQL and its rows.")] = False,
    chart: ChartFile = None,
    as_json: AsJson = False,
) -> None:
    """Answer one question. With --thread, it is a turn of a conversation."""
    answer = caiwen.ask(question, thread, ask_back=True, display=chart is not None, image=image)
    if as_json:
        say_json(answer.model_dump())
    else:
        say_answer(answer, steps=show_sql)
        if answer.status == "clarify":
            note("Reply in the same thread with a number or a name." if thread else "Ask again with the whole name.")
    if not caiwen.settings.db:
        note(DEMO_NOTICE)
    if chart:
        save_chart(answer.display.chart if answer.display else None, chart)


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
