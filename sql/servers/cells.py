"""A driver's values, or a service's JSON, as SQLite would hold them."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from email.utils import parsedate_to_datetime

from caiwen import limits
from caiwen.answer import Cell
from caiwen.errors import QueryError
from caiwen.sql.dialects.dialect import DATES, NUMBERS, Type


def cells(row: Sequence[object], types: Sequence[Type]) -> tuple[Cell, ...]:
    return tuple(None if value is None else _cell(value, kind) for value, kind in zip(row, types, strict=True))


def _cell(value: object, kind: Type) -> Cell:
    if isinstance(value, bytes | memoryview):
        return f"<blob of {len(value)} bytes>"
    if kind in NUMBERS and isinstance(value, int | float | Decimal | str):
        number = Decimal(value) if isinstance(value, str) else value
        if math.isnan(number):
            return None
        return int(number) if kind != "real" and math.isfinite(number) and number == int(number) else float(number)
    text = str(value)
    if kind in DATES:
        return _date(text, kind)
    if len(text) * 4 > limits.CELL_BYTES and len(text.encode(errors="replace")) > limits.CELL_BYTES:
        raise QueryError(f"A value in the query is too large (the limit is {limits.CELL_BYTES:,} bytes).")
    return text


def _date(text: str, kind: Type) -> str | None:
    if text.endswith(" GMT"):  # as some web frameworks write a date
        text = str(parsedate_to_datetime(text))
    parts = re.match(r"(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d:\d\d)(\.\d*[1-9])?)?", text)
    if not parts:
        return text
    if parts[1].startswith("0000"):  # MySQL's way to write no date
        return None
    return parts[1] if kind == "day" else f"{parts[1]} {parts[2] or '00:00:00'}{parts[3] or ''}"
