"""MySQL's string functions, under a collation that ignores the case of A to Z."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from caiwen import limits
from caiwen.answer import Cell
from caiwen.errors import QueryError
from caiwen.sql.runtime.numbers import decimal, number, signed

_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)
_POSIX_CLASSES = {"alnum": "a-z0-9", "alpha": "a-z", "digit": "0-9", "lower": "a-z", "space": r"\s", "upper": "a-z"}


def fold(value: str) -> str:
    """Lower case as SQLite sees it, in names and under NOCASE."""
    return value.translate(_LOWER)


def string(value: Cell) -> str:
    return f"{decimal(value).normalize():f}" if isinstance(value, float) else str(value)


@lru_cache(maxsize=64)
def compiled(pattern: str) -> re.Pattern[str]:
    """The time limit cannot stop a match in progress, so patterns that can backtrack without end are refused."""
    for name, characters in _POSIX_CLASSES.items():
        pattern = pattern.replace(f"[:{name}:]", characters)
    if "[:" in pattern or "[[" in pattern:
        raise QueryError("This REGEXP character class is not supported; write a range such as [a-z].")
    outline = re.sub(r"\\.|\[\^?.(?:\\.|[^\]\\])*\]", "x", pattern, flags=re.DOTALL)
    repeats = len(re.findall(r"[*+]|,\d*\}", outline)) + outline.count("?") // 4 + outline.count(")(") // 4
    if re.search(r"[*+?}|].*\)[*+{]", outline, re.DOTALL) or repeats > limits.REGEXP_REPEATS:
        raise QueryError("This REGEXP repeats too much to run safely; write a simpler pattern, or use LIKE.")
    try:
        return re.compile(pattern, re.IGNORECASE)
    except (re.error, OverflowError) as error:
        raise QueryError(f"The REGEXP pattern is not valid: {error}.") from None


def regexp_like(value: Cell, pattern: Cell) -> int:
    return int(bool(compiled(string(pattern)).search(string(value))))


def group_concat(rows: list[tuple[Any, ...]]) -> str | None:
    """Each row is (value, separator, distinct, then a key and whether it descends, for each term of ORDER BY)."""
    rows = [row for row in rows if row[0] is not None]
    if not rows:
        return None
    _, separator, distinct, *order = rows[0]
    for term in reversed(range(0, len(order), 2)):
        rows.sort(key=partial(_rank, 3 + term), reverse=bool(order[term + 1]))
    values = [string(row[0]) for row in rows]
    if distinct:
        firsts: dict[str, str] = {}
        for value in values:
            firsts.setdefault(fold(value), value)
        values = list(firsts.values())
    return string(separator).join(values)


def _rank(position: int, row: tuple[Cell, ...]) -> tuple[int, Cell]:
    key = row[position]
    return (2, fold(key)) if isinstance(key, str) else (int(key is not None), key or 0)


def _concat_ws(separator: Cell, *values: Cell) -> str | None:
    return None if separator is None else string(separator).join(string(each) for each in values if each is not None)


def _substring_index(value: Cell, delimiter: Cell, count: Cell) -> str:
    if delimiter == "":
        return ""
    separator, parts = string(delimiter), signed(count)
    if parts >= 0:
        return separator.join(string(value).split(separator)[:parts])
    return separator.join(string(value).rsplit(separator)[parts:])


def _locate(needle: Cell, value: Cell, start: Cell = 1) -> int:
    return fold(string(value)).find(fold(string(needle)), signed(start) - 1) + 1 if signed(start) > 0 else 0


def _field(needle: Cell, *values: Cell) -> int:
    def key(value: Cell) -> Cell:
        return fold(value) if all_text and isinstance(value, str) else number(value)

    all_text = not any(isinstance(value, int | float) for value in (needle, *values))
    hits = (place for place, value in enumerate(values, 1) if value is not None and key(value) == key(needle))
    return 0 if needle is None else next(hits, 0)


def _find_in_set(needle: Cell, values: Cell) -> int:
    return _field(string(needle), *string(values).split(",")) if values != "" else 0


def _repeat(value: Cell, times: Cell) -> str:
    if len(string(value)) * signed(times) > limits.CELL_BYTES:
        raise QueryError(f"A value in the query is too large (the limit is {limits.CELL_BYTES:,} bytes).")
    return string(value) * signed(times)


def _pad(value: Cell, length: Cell, filler: Cell, *, left: bool) -> str | None:
    if signed(length) < 0:
        return None
    kept = string(value)[: signed(length)]
    missing = signed(length) - len(kept)
    padding = _repeat(filler, missing)[:missing]
    return padding + kept if left else kept + padding


def _trim(value: Cell, affix: Cell, side: str) -> str:
    """MySQL strips a whole string, where SQLite strips any of its characters."""
    trimmed, run = string(value), string(affix)
    if side != "TRAILING":
        trimmed = re.sub(f"^(?:{re.escape(run)})*", "", trimmed)
    if side != "LEADING":
        trimmed = re.sub(f"^(?:{re.escape(run[::-1])})*", "", trimmed[::-1])[::-1]
    return trimmed


FUNCTIONS: dict[str, Callable[..., Cell]] = {
    "CONCAT": lambda first, *others: "".join(map(string, (first, *others))),
    "CONCAT_WS": _concat_ws,
    "FIELD": _field,
    "FIND_IN_SET": _find_in_set,
    "INSTR": lambda value, needle: _locate(needle, value),
    "LEFT": lambda value, count: string(value)[: max(0, signed(count))],
    "LENGTH": lambda value: len(value if isinstance(value, bytes) else string(value).encode()),
    "LOCATE": _locate,
    "LPAD": lambda value, length, filler: _pad(value, length, filler, left=True),
    "REGEXP_LIKE": regexp_like,
    "REPEAT": _repeat,
    "REVERSE": lambda value: string(value)[::-1],
    "RIGHT": lambda value, count: string(value)[-signed(count) :] if signed(count) > 0 else "",
    "RPAD": lambda value, length, filler: _pad(value, length, filler, left=False),
    "SUBSTRING_INDEX": _substring_index,
    "TRIM": _trim,
}
