"""The answer to a turn whose SQL a model or a user wrote. Code words the rows, as it does for the rules."""

import re
from dataclasses import replace
from typing import Literal

from caiwen.agents.formatter import cells
from caiwen.agents.formatter.columns import Column, columns_of
from caiwen.agents.formatter.commentary import commentary
from caiwen.agents.formatter.sourcing import Ground, said_so_far
from caiwen.agents.formatter.wording import worded
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.answer import Cell
from caiwen.catalog.model import Catalog
from caiwen.catalog.words import Language
from caiwen.language.reading import Output, Reading
from caiwen.language.style import Style
from caiwen.query import Const, Query
from caiwen.sql.engine import Result


def written(work: Work, resources: Resources) -> str:
    sources, language = said_so_far(work), work.language
    statements = [each for task in work.done if task.shown for each in task.statements if each.result]
    tables = [
        columns_of(each, resources, Ground([*sources, unaliased(each.written)], resources.index), language)
        for each in statements
    ]
    asked = [each.style for each in work.tags if each.style]
    style = work.style
    places = {each.decimals for each in (style, *asked) if each.decimals is not None}
    if len(places) > 1 or any(each.decimals is not None for columns in tables for each in columns):
        # The statements say which figures an instruction was about, so it must not blunt the others.
        finest = max(places, default=0)
        style = style.model_copy(update={"decimals": finest if finest >= 2 else None})
    sentences = []
    for statement, columns in zip(statements, tables, strict=True):
        shown = [_rounded(each, style, places, language) for each in columns]
        truncated = bool(statement.result and statement.result.truncated)
        sentences.append(_sentence(shown, truncated, style, resources.catalog, language))
    if any(task.commented for task in work.done):
        sentences.append(commentary(tables, work, resources))
    return "\n".join(filter(None, dict.fromkeys(sentences)))


def unaliased(sql: str) -> str:
    """A label may name the period or threshold that its statement filters by, but cannot vouch for itself."""
    return re.sub(r"""`[^`]*`|"[^"]*"|\bAS\s+(?:'[^']*'|\w+)""", " ", sql, flags=re.IGNORECASE)


def _rounded(column: Column, style: Style, asked: set[int], language: Language) -> Column:
    """A figure that its statement rounded keeps those places, unless fewer were asked for."""
    if column.decimals is None:
        return column
    finest = max(asked, default=column.decimals)
    own = style.model_copy(update={"decimals": min(column.decimals, finest)})
    if own == style:
        return column
    texts: list[Cell] = [
        None if cell is None else cells.text(cell, None, column.unit, own, language, column.kind)
        for cell in column.cells
    ]
    return replace(column, cells=texts, unit=None)


def _sentence(columns: list[Column], truncated: bool, style: Style, catalog: Catalog, language: Language) -> str:
    naming = _naming(columns, catalog)
    outputs = [
        Output(each.label, Const(None), _role(each, at < naming), each.term, each.unit)
        for at, each in enumerate(columns)
    ]
    rows = [list(row) for row in zip(*(each.cells for each in columns), strict=True)]
    caption = columns[0].label if not rows or (len(columns) == 1 and len(rows) > 1) else ""
    kind = next((each.kind for each in columns if each.kind and each.unit in ("money", "wan_money")), None)
    reading = Reading(Query(None), outputs, kind, caption, listing=True, style=style)
    return worded(reading, Result([each.label for each in columns], rows, truncated), language)


def _role(column: Column, naming: bool) -> Literal["name", "verdict", "value"]:
    return "verdict" if column.verdict else "name" if naming else "value"


def _naming(columns: list[Column], catalog: Catalog) -> int:
    """How many leading columns only say which row it is, and so need no label."""
    names = {f"{kind.table}.{column}" for kind in catalog.kinds.values() for column in (kind.name, kind.full_name)}
    first, rest = columns[0], columns[1:]
    if not rest or first.verdict or not all(isinstance(cell, str) for cell in first.cells):
        return 0
    is_name = first.term is not None and first.term.id in names
    return int(
        len(first.cells) > 1 or (is_name and any(not isinstance(each.cells[0], str) for each in rest if each.cells))
    )
