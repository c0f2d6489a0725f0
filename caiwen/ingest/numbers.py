"""Numbers as files spell them: with separators, signs, currencies and words for thousands."""

import math
import re
from collections.abc import Iterable, Sequence

from caiwen.catalog.words import normalise
from caiwen.errors import InputError
from caiwen.ingest.options import Options

_BLANKS = {"", "-", "--", "---", "—", "——", "–", "none", "null", "nan", "nat", "na", "n/a", "#n/a", "\\n", "<na>"}
_MULTIPLES = {"万亿": 1e12, "亿": 1e8, "万": 1e4, "K": 1e3, "M": 1e6, "B": 1e9}
_DRESSED = re.compile(r"([-+(]?)(?:[A-Z]{0,2}[$¥€£])?(-?)([\d.,]+(?:[eE][-+]?\d+)?)(万亿|[亿万KMB]|)[%元€$]?(\)?|-)")
_DIGITS = re.compile(r"(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?([eE][-+]?\d+)?")
_POINT = re.compile(r"(\d+\.(\d{1,2}|\d{4,})|(0|\d{4,})\.\d+|\d+(,\d{3})+\.\d+|\d+(,\d{3}){2,})([eE].*)?")
_GROUP_OR_FRACTION = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_SWAPPED = str.maketrans(",.", ".,")
_UNSPACED = str.maketrans({"−": "-", " ": None, "'": None, "’": None})


def is_blank(cell: str) -> bool:
    return cell.strip().lower() in _BLANKS


class Numbers:
    """Reads the numbers of one sheet, whose decimal mark it works out from some of them."""

    def __init__(self, sample: Iterable[str], separator: str, options: Options) -> None:
        self.comma = options.decimal == "comma" if options.decimal else _has_decimal_commas(sample, separator)

    def read(self, cell: str) -> float | None:
        """None for a blank. Raises ValueError for anything else that is no number."""
        if is_blank(cell):
            return None
        found = _dressed(cell)
        if not found or (found[1] == "(") != (found[5] == ")"):
            raise ValueError(cell)
        digits = found[3].translate(_SWAPPED) if self.comma else found[3]
        if not _DIGITS.fullmatch(digits):
            raise ValueError(cell)
        value = scaled(float(digits.replace(",", "")), _MULTIPLES.get(found[4], 1))
        if math.isinf(value):
            raise ValueError(cell)
        return -value if found[1] in ("-", "(") or found[2] or found[5] else value

    def column(self, cells: Sequence[str], lines: Sequence[int], heading: str) -> list[float | None]:
        """The same for many cells, and quick when all are plain."""
        try:
            plain = list(map(float, cells))
            if not self.comma and math.isfinite(sum(plain)):
                return list(plain)
        except ValueError:
            pass
        return [self.cell(cell, line, heading) for cell, line in zip(cells, lines, strict=True)]

    def cell(self, cell: str, line: int, heading: str) -> float | None:
        try:
            return self.read(cell)
        except ValueError:
            hint = f" with a decimal {'comma' if self.comma else 'point'}" if _dressed(cell) else ""
            raise InputError(f"line {line}: {cell[:40]!r}, under {heading}, is not a number{hint}") from None


def has_multiple(cell: str) -> bool:
    """Whether a number carries its own unit, as 12.5亿 does."""
    return bool((found := _dressed(cell)) and found[4])


def scaled(value: float, factor: float) -> float:
    """Without the stray last digits that a product of floats has."""
    return value if factor == 1 else float(f"{value * factor:.15g}")


def _dressed(cell: str) -> re.Match[str] | None:
    return _DRESSED.fullmatch(normalise(cell).strip().lstrip("=").strip('"').translate(_UNSPACED))


def _has_decimal_commas(sample: Iterable[str], separator: str) -> bool:
    marked = [cell for cell in sample if "," in cell or "." in cell]
    if separator != ";" and "," not in "".join(marked):
        return False
    digits = [found[3] for cell in marked if (found := _dressed(cell))]
    points = sum(bool(_POINT.fullmatch(each)) for each in digits)
    commas = sum(bool(_POINT.fullmatch(each.translate(_SWAPPED))) for each in digits)
    if points or commas:
        return commas > points
    # Where the decimal mark is a comma, programs separate cells with semicolons.
    if separator == ";" and (doubtful := next(filter(_GROUP_OR_FRACTION.fullmatch, digits), None)):
        raise InputError(
            f"{doubtful} may be a fraction or a number of thousands; say --decimal point or --decimal comma"
        )
    return False
