"""Guessing a pack for the tables that no pack describes."""

from pathlib import Path
from typing import Any

from caiwen import limits
from caiwen.catalog.model import Catalog
from caiwen.catalog.pack import Pack, Packs
from caiwen.catalog.reader import Reader
from caiwen.catalog.spelling import quoted

# Past these, opening a database guesses nothing for the tables, and `caiwen catalog` must be asked.


def undescribed(catalog: Catalog, pack: Pack) -> list[str]:
    """The stored tables that no pack describes. One that only shares its name with a pack's view is among them."""
    described = {name.lower() for name, spec in pack.tables.items() if not spec.view}
    views = [" ".join(spec.view.lower().split()) for spec in pack.tables.values() if spec.view]
    whole = {view.partition(" from ")[2] for view in views if view.startswith("select *")}

    return [
        name for name in sorted(catalog.schema) if name.lower() not in described and quoted(name.lower()) not in whole
    ]


def guess(reader: Reader, catalog: Catalog, pack: Pack, tables: list[str]) -> dict[str, Any]:
    """The content of a pack file for these tables, to be laid over `pack`."""
    from caiwen.catalog.guessing.drafting import Draft
    from caiwen.catalog.guessing.samples import Sample

    samples = [Sample(reader, name, dict(catalog.schema[name])) for name in tables]
    draft = Draft(samples, reader, catalog, pack)
    if keyless := [each for each in samples if draft.layouts[each].keyless]:
        draft = Draft([each.numbered() if each in keyless else each for each in samples], reader, catalog, pack)
    return draft.pack()


def guessed_packs(reader: Reader, catalog: Catalog, packs: Packs, files: list[Path]) -> Packs | None:
    """The packs with a guess laid over them, if there is anything to guess that is quickly done."""
    tables = undescribed(catalog, packs.pack)
    if not tables or len(tables) > limits.GUESSED_TABLES:
        return None
    from caiwen.catalog.guessing.samples import has_more_rows

    tables = [
        name
        for name in tables
        if has_more_rows(reader, name, 0) and not has_more_rows(reader, name, limits.GUESSED_ROWS)
    ]
    return Packs(files, guess(reader, catalog, packs.pack, tables)) if tables else None
