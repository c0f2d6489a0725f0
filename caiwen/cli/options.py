"""The options that several commands share."""

import gc
import inspect
from collections.abc import Callable
from datetime import datetime
from functools import cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from caiwen.ingest.options import DateOrder, DecimalMark

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen

_OBJECTS_BETWEEN_COLLECTIONS = 100_000

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Thread = Annotated[str | None, typer.Option(metavar="ID", help="The name of a conversation.")]
Header = Annotated[str | None, typer.Option(metavar="NAMES", help="For a file with none, such as date,open,close.")]
Dates = Annotated[DateOrder | None, typer.Option(help="How to read 01/02/2020.")]
Decimals = Annotated[DecimalMark | None, typer.Option(help="How to read 1,234.")]


def _shared(
    db: Annotated[
        str | None, typer.Option(metavar="FILE|URL", help="A SQLite file, or a server's URL. Default: the demo.")
    ] = None,
    dictionary: Annotated[Path | None, typer.Option(metavar="FILE", help="A data dictionary, .xlsx or .txt.")] = None,
    pack: Annotated[Path | None, typer.Option(metavar="PATH", help="Your own pack file, or folder of them.")] = None,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Default: glm-4-plus if ZHIPUAI_API_KEY is set, else none (rules only)."),
    ] = None,
    provider: Annotated[str | None, typer.Option(metavar="NAME", help="zhipu (the default) or openai.")] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="The model's server.")] = None,
    no_rules: Annotated[bool, typer.Option("--no-rules", help="Send every turn to the model.")] = False,
    today: Annotated[
        datetime | None,
        typer.Option(metavar="DATE", formats=["%Y-%m-%d"], help="Default: the data's last trading day."),
    ] = None,
) -> None:
    """Only the signature is used. An option that is left out falls to its CAIWEN_* variable, in Settings."""


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Turn a command's first parameter, a Caiwen, into the options that make one."""
    shared = inspect.signature(_shared).parameters
    own = list(inspect.signature(command).parameters.values())[1:]

    @wraps(command)
    def wrapper(**arguments: Any) -> None:
        given = {name: value for name in shared if (value := arguments.pop(name)) not in (None, False)}
        command(_assistant()(**given), **arguments)

    parameters = [*own, *shared.values()]
    vars(wrapper)["__signature__"] = inspect.Signature(parameters)
    wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
    return wrapper


@cache
def _assistant() -> "type[Caiwen]":
    """Imports make little garbage, so looking for it among them only slows a short command."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from caiwen.graph.assistant import Caiwen

    gc.freeze()
    return Caiwen
