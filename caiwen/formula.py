"""The formulas that INDICATOR() takes, such as CROSS(MA(5), MA(20)). `market` computes them."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from caiwen import limits
from caiwen.errors import QueryError

PRICES = {"C": "close", "O": "open", "H": "high", "L": "low", "V": "volume"}
LINES: dict[str, tuple[float, ...]] = {
    "MA": (20,),
    "EMA": (12,),
    **dict.fromkeys(("DIF", "DEA", "MACD"), (12, 26, 9)),
    **dict.fromkeys(("K", "D", "J"), (9, 3, 3)),
    "RSI": (6,),
    **dict.fromkeys(("BOLL_UPPER", "BOLL", "BOLL_LOWER"), (20, 2)),
    "ATR": (14,),
    "CCI": (14,),
    "WR": (10,),
    "OBV": (),
    "BIAS": (6,),
    "PBX": (4,),
    "NEW_HIGH": (20,),
    "NEW_LOW": (20,),
}
"""Each indicator, with its usual periods."""

_OPERANDS = {"CROSS": 2, "NEAR_CROSS": 2, "STREAK": 1, "REF": 2, "RETURN": 2}
_COMPARISONS = {ast.Gt: ">", ast.GtE: ">=", ast.Lt: "<", ast.LtE: "<="}


class Formula(NamedTuple):
    """A price, a line with its periods, or an operation on other formulas and numbers."""

    name: str
    arguments: tuple["Formula | float", ...] = ()

    def __str__(self) -> str:
        parts = [spelt(each) for each in self.arguments]
        if self.name == "AND" or self.name in _COMPARISONS.values():
            return f" {self.name} ".join(parts)
        usual = self.arguments == LINES.get(self.name) and len(parts) > 1
        return self.name if usual or not parts else f"{self.name}({', '.join(parts)})"

    def walk(self) -> Iterator["Formula"]:
        yield self
        for each in self.arguments:
            yield from each.walk() if isinstance(each, Formula) else ()

    @property
    def is_signal(self) -> bool:
        """Whether it is 1 or 0."""
        return self.name in ("CROSS", "NEAR_CROSS", "NEW_HIGH", "NEW_LOW", "AND", *_COMPARISONS.values())


def spelt(part: Formula | float) -> str:
    return str(part) if isinstance(part, Formula) else f"{part:.15g}"


def call_sql(formula: Formula, table: str, key: str, day: str) -> str:
    name = table.replace("'", "''")
    return f"INDICATOR('{formula}', '{name}', {key}, {day})"


def line(name: str, *given: float) -> Formula:
    """Periods that are left out are the usual ones."""
    usual = LINES[name]
    if len(given) > len(usual):
        raise QueryError(f"{name} takes at most {len(usual)} periods.")
    if name.startswith("BOLL") and given[1:] and not 0 < given[1] <= 10:
        raise QueryError(f"The width of {name} must be above 0 and at most 10.")
    for period in given[:1] if name.startswith("BOLL") else given:
        _check_period(name, period, 1)
    return Formula(name, (*given, *usual[len(given) :]))


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    if len(text) > limits.INDICATOR_CHARACTERS:
        raise QueryError(f"An indicator's formula may have at most {limits.INDICATOR_CHARACTERS} characters.")
    try:
        formula = _read(ast.parse(text.strip().upper().replace(" AND ", " and "), mode="eval").body)
    except (SyntaxError, ValueError, OverflowError):
        formula = 0
    if not isinstance(formula, Formula):
        raise QueryError(f"'{text}' is not an indicator's formula; write one such as 'RSI(6)' or 'CROSS(DIF, DEA)'.")
    return formula


def _read(node: ast.expr) -> Formula | float:
    match node:
        case ast.Name(name):
            return _called(name, ())
        case ast.Call(ast.Name(name), arguments, []):
            return _called(name, tuple(map(_read, arguments)))
        case ast.Compare(left, [operator], [right]) if type(operator) in _COMPARISONS:
            return Formula(_COMPARISONS[type(operator)], (_read(left), _read(right)))
        case ast.BoolOp(ast.And(), parts):
            return Formula("AND", tuple(map(_read, parts)))
        case ast.Constant(int(number) | float(number)):
            return float(number)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number) | float(number))):
            return -float(number)
    raise ValueError


def _called(name: str, arguments: tuple[Formula | float, ...]) -> Formula:
    numbers = [each for each in arguments if not isinstance(each, Formula)]
    if name not in (known := (*PRICES, *LINES, *_OPERANDS)):
        raise QueryError(f"There is no indicator {name}; there are {', '.join(known)}.")
    if name in LINES and len(numbers) == len(arguments):
        return line(name, *numbers)
    if name in LINES or len(arguments) != _OPERANDS.get(name, 0):
        raise ValueError
    for bars in {"REF": arguments[1:], "RETURN": arguments}.get(name, ()):
        _check_period(name, bars, 0 if name == "REF" else -limits.INDICATOR_BARS)
    return Formula(name, arguments)


def _check_period(name: str, period: Formula | float, least: int) -> None:
    if isinstance(period, Formula) or not (least <= period <= limits.INDICATOR_BARS and period == int(period)):
        raise QueryError(f"A period of {name} must be a whole number from {least:,} to {limits.INDICATOR_BARS:,}.")
