"""One cell in words: decoded, in its unit, and in the form that was asked for."""

import math
import re
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal

from caiwen.agents.formatter.punctuation import bracketed
from caiwen.answer import Cell
from caiwen.catalog.model import Kind, Term
from caiwen.catalog.words import Label, Language
from caiwen.language.style import Style

_UNITS = {
    "yuan": Label("元", "yuan"),
    "shares": Label("股", "shares"),
    "units": Label("份", "units"),
    "points": Label("个百分点", "percentage points"),
    "people": Label("人", "people"),
    "accounts": Label("户", "accounts"),
    "times": Label("次", "times"),
    "days": Label("天", "days"),
    "months": Label("个月", "months"),
    "years": Label("年", "years"),
    "multiple": Label("倍", "x"),
}
_SCALES = {
    1e3: Label("千", "thousand"),
    1e4: Label("万", "ten thousand"),
    1e6: Label("百万", "million"),
    1e8: Label("亿", "hundred million"),
    1e9: Label("十亿", "billion"),
}
_YES, _NO = Label("是", "Yes"), Label("否", "No")
_SCALABLE = {"yuan": "money", "money": "money", "shares": "shares", "units": "shares"}  # as in Style.scale_of
_WHOLE = ("count", "people", "accounts", "id")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?")
_LONGEST_TEXT = 300
_HIGHEST_PRICE = 10_000  # a price is quoted with its cents, even when they are 00
_WIDE = Context(prec=400)  # so that rounding the largest float cannot overflow


def verdict(cell: Cell, style: Style, language: Language) -> str:
    """In the question's own pair of words, if it gave one other than the usual."""
    if style.verdict and style.verdict[0] not in _YES:
        yes, no = style.verdict
        return yes if cell else no
    return (_YES if cell else _NO)(language)


def text(
    cell: Cell, term: Term | None, unit: str | None, style: Style, language: Language, kind: Kind | None = None
) -> str:
    if cell is None:
        return Label("无记录", "not recorded")(language)
    if term and term.codes:
        code = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
        if label := term.codes.get(code) or term.codes.get(str(code)):
            return _decoded(label, language)
    if isinstance(cell, str):
        if _MOMENT.fullmatch(cell):
            return _day(cell, style)
        return cell if len(cell) <= _LONGEST_TEXT else cell[:_LONGEST_TEXT] + "…"
    if unit == "id" or (term and term.type != "number"):
        return digits(cell, None, exact=True)
    return _quantity(cell, unit, style, language, kind, exact=term is not None)


def _decoded(meaning: Label, language: Language) -> str:
    """English keeps the Chinese beside it, since that is the code's official name."""
    if language == "en" and meaning.en and meaning.zh not in ("", meaning.en):
        return f"{meaning.en} ({meaning.zh})"
    return meaning.zh if language == "zh" else meaning(language)


def digits(value: float, decimals: int | None, *, exact: bool) -> str:
    """A stored figure is given whole. A computed one has two decimals, or four if it is small."""
    if not math.isfinite(value):
        return str(value)
    if exact or isinstance(value, int):
        number = Decimal(repr(value))
    else:
        number = Decimal(f"{value:.15g}" if abs(value) < 1e12 else f"{value:.2f}")
    usual = 6 if exact else 4 if abs(value) < 1 else 2
    rounded = number.quantize(Decimal(1).scaleb(-(usual if decimals is None else decimals)), ROUND_HALF_UP, _WIDE) + 0
    written = f"{rounded:f}"
    if decimals is not None or "." not in written:
        return written
    trimmed = written.rstrip("0").rstrip(".")
    lossless = abs(rounded - number) < Decimal("1e-9")
    return trimmed if lossless or len(trimmed.partition(".")[2]) >= 2 else f"{rounded:.2f}"


def _day(cell: str, style: Style) -> str:
    try:
        return date.fromisoformat(cell[:10]).strftime(style.date_format or "%Y-%m-%d")
    except ValueError:
        return cell


def _quantity(
    value: float, unit: str | None, style: Style, language: Language, kind: Kind | None, *, exact: bool
) -> str:
    decimals = None if unit in _WHOLE or (unit is None and isinstance(value, int) and not exact) else style.decimals
    sign = "+" if style.signed and value > 0 and unit == "points" else ""
    if unit == "fraction":
        percent = digits(float(f"{value * 100:.15g}"), decimals, exact=exact) + "%"
        return percent if style.percent else bracketed(digits(value, decimals, exact=exact), percent, language)
    if unit == "percent":
        return digits(value, decimals, exact=exact) + "%"
    stored, base = scale_and_base(unit)
    name, measured = _name(base, kind), _SCALABLE.get(base)
    scale = stored
    if style.scale and measured and style.scale_of in (None, measured) and (abs(value) * stored >= 1e4 or not value):
        scale = style.scale
    written = sign + digits(
        value if scale == stored else float(f"{value * stored / scale:.15g}"), decimals, exact=exact
    )
    if base == "money" and exact and decimals is None and scale == 1 and abs(value) < _HIGHEST_PRICE:
        whole, _, cents = written.partition(".")
        written = f"{whole}.{cents:0<2}"
    if name is None:
        return written
    prefix = _SCALES[scale](language) if scale in _SCALES else ""
    return f"{written}{prefix}{name.zh}" if language == "zh" else " ".join(filter(None, [written, prefix, name.en]))


def scale_and_base(unit: str | None) -> tuple[float, str]:
    """wan_yuan is ten thousand of yuan."""
    base = (unit or "").removeprefix("wan_")
    return 1e4 if unit and base != unit else 1, base


def _name(base: str, kind: Kind | None) -> Label | None:
    if base == "money":
        return kind.currency if kind else _UNITS["yuan"]
    return _UNITS.get(base)


def unit_name(unit: str | None, language: Language, kind: Kind | None = None) -> str:
    """What a column of stored figures is counted in."""
    if unit == "percent":
        return "%"
    scale, base = scale_and_base(unit)
    if not (name := _name(base, kind)):
        return ""
    words = [each(language) for each in (_SCALES.get(scale), name) if each]
    return ("" if language == "zh" else " ").join(words)


def friendly(cell: Cell, unit: str | None, language: Language) -> str:
    """A large amount at a glance, to follow the full figure."""
    scale, base = scale_and_base(unit)
    if not isinstance(cell, int | float) or base not in _SCALABLE:
        return ""
    value = cell * scale
    if language == "zh":
        return f"约{value / 1e8:.2f}亿" if abs(value) >= 1e8 else ""
    return f"about {value / 1e9:.2f} billion" if abs(value) >= 1e9 else ""
