"""The command that writes a starting pack, or checks one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from caiwen.cli.terminal import note, say
from caiwen.errors import InputError, PackError

if TYPE_CHECKING:
    from caiwen.graph.assistant import Caiwen


def catalog(
    caiwen: "Caiwen",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A new file for the pack. Default: stdout.")
    ] = None,
) -> None:
    """Write a starting pack for the tables that no pack describes. With --pack and no -o, check that pack."""
    from caiwen.agents.resources import resources
    from caiwen.catalog import review
    from caiwen.catalog.build import build_catalog
    from caiwen.catalog.guessing import guess, undescribed
    from caiwen.catalog.guessing.writing import as_yaml
    from caiwen.catalog.pack import Packs, pack_files

    if output and output.exists():
        raise InputError(f"{output} exists, and may hold your edits; remove it or choose another name.")
    settings = caiwen.settings
    reader, packs = resources(settings).engine, Packs(pack_files(settings.pack))
    described = build_catalog(reader, packs, {})
    if settings.pack and not output:
        faults = list(review.faults(described, packs, reader))
        found = {"Serves": review.served(described, packs), "Skips": review.skipped(described, packs), "Faults": faults}
        for title, lines in found.items():
            say("\n  ".join([f"{title}:", *(list(lines) or ["nothing" if title != "Faults" else "none"])]))
        if faults:
            raise PackError(f"{settings.pack} does not fit the database; see the faults above.")
    elif not (tables := undescribed(described, packs.pack)):
        note("A pack describes every table already, so there is nothing to write.")
    elif output:
        _create(output, as_yaml(guess(reader, described, packs.pack, tables)))
        note(f"Wrote {output}. Tables described: {len(tables)}. Edit it, then give it with --pack.")
    else:
        say(as_yaml(guess(reader, described, packs.pack, tables)).rstrip("\n"))


def _create(path: Path, text: str) -> None:
    from caiwen.graph.files import write_atomically

    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
