"""MySQL's decimal arithmetic, on values that SQLite holds as binary floats."""

import re
from collections.abc import Callable
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal

from caiwen.answer import Cell

NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_WIDE = Context(prec=400)  # holds any float to 30 places
_MOST_PLACES = 30


def number(value: Cell) -> int | float:
    """Text counts as the number that it starts with, or as 0."""
    if isinstance(value, int | float):
        return value
    start = NUMBER.match(value or "")
    return float(start[0]) if start else 0


def decimal(value: Cell) -> Decimal:
    """Fifteen digits is what a float holds for sure: 1.005 * 100 is then 100.5, not 100.49999999999999."""
    value = number(value)
    if isinstance(value, int):
        return Decimal(value)
    return Decimal(f"{value:.15g}" if abs(value) < 1e12 else repr(value))


def _quantized(value: Cell, places: Cell, rounding: str = ROUND_HALF_UP) -> Decimal:
    exponent = -max(-_MOST_PLACES, min(_MOST_PLACES, signed(places)))
    return _WIDE.plus(decimal(value).quantize(Decimal(1).scaleb(exponent), rounding, _WIDE))  # plus() drops -0's sign


def _cell(value: Decimal, whole: bool) -> int | float:
    return int(value) if whole and abs(value) < 2**63 else float(value)


def signed(value: Cell) -> int:
    """CAST(value AS SIGNED) rounds a number but cuts text."""
    return int(decimal(value).to_integral_value(ROUND_DOWN if isinstance(value, str) else ROUND_HALF_UP))


def _round(value: Cell, places: Cell = 0) -> int | float:
    return _cell(_quantized(value, places), isinstance(value, int) or signed(places) <= 0)


def _truncate(value: Cell, places: Cell) -> int | float:
    return _cell(_quantized(value, places, ROUND_DOWN), isinstance(value, int) or signed(places) <= 0)


def _mod(dividend: Cell, divisor: Cell) -> int | float | None:
    if not number(divisor):
        return None
    remainder = _WIDE.remainder(decimal(dividend), decimal(divisor))
    return _cell(remainder, remainder == int(remainder))


def _div(dividend: Cell, divisor: Cell) -> int | float | None:
    return _cell(_WIDE.divide_int(decimal(dividend), decimal(divisor)), whole=True) if number(divisor) else None


FUNCTIONS: dict[str, Callable[..., Cell]] = {
    "DIV": _div,
    "FIXED": lambda value, places: f"{_quantized(value, max(0, signed(places))):f}",
    "FORMAT": lambda value, places: f"{_quantized(value, max(0, signed(places))):,f}",
    "MOD": _mod,
    "ROUND": _round,
    "SIGNED": signed,
    "TRUNCATE": _truncate,
}
