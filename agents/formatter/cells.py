"""One cell in words: decoded, in its unit, and in the form that was asked for."""

import math
import re
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal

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
_WHOLE = ("count", "people", "accounts", "id")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?")
_LONGEST_TEXT = 300
_HIGHEST_PRICE = 10_000  # a price is quoted with its cents, even when they are 00
_WIDE = Context(prec=400)  # so that rounding the largest float cannot overflow


def verdict(cell: Cell, style: Style, language: Language) -> str:
    yes, no = (
        style.verdict
        if style.verdict and style.verdict[0] not in ("是", "Yes")
        else ("是", "否")
        if language == "zh"
        else ("Yes", "No")
    )
    return yes if cell else no


def text(
    cell: Cell, term: Term | None, unit: str | None, style: Style, language: Language, kind: Kind | None = None
) -> str:
    if cell is None:
        return Label("无记录", "not recorded")(language)
    if term and term.codes:
        code = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
        if label := term.codes.get(code) or term.codes.get(str(code)):
            return (
                label.zh
                if language == "zh" or not label.en
                else f"{label.en} ({label.zh})"
                if label.zh and label.zh != label.en
                else label.en
            )
    if isinstance(cell, str):
        if _MOMENT.fullmatch(cell):
            return _day(cell, style)
        return cell if len(cell) <= _LONGEST_TEXT else cell[:_LONGEST_TEXT] + "…"
    if unit == "id" or (term and term.type != "number"):
        return digits(cell, None, exact=True)
    return _quantity(cell, unit, style, language, kind, exact=term is not None)


def digits(value: float, decimals: int | None, *, exact: bool) -> str:
    """A stored figure is given whole. A computed one has two decimals, or four if it is small."""
    if not math.isfinite(value):
        return str(value)
    number = Decimal(
        repr(value) if exact or isinstance(value, int) else f"{value:.15g}" if abs(value) < 1e12 else f"{value:.2f}"
    )
    places = decimals if decimals is not None else 6 if exact else 4 if abs(value) < 1 else 2
    rounded = number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, _WIDE) + 0
    written = f"{rounded:f}"
    if decimals is not None or "." not in written:
        return written
    trimmed = written.rstrip("0").rstrip(".")
    return (
        trimmed
        if abs(rounded - number) < Decimal("1e-9")
        else trimmed
        if len(trimmed.partition(".")[2]) >= 2
        else f"{rounded:.2f}"
    )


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
        return percent if style.percent else _with_aside(digits(value, decimals, exact=exact), percent, language)
    if unit == "percent":
        return digits(value, decimals, exact=exact) + "%"
    stored = 1e4 if unit and unit.startswith("wan_") else 1.0
    base = (unit or "").removeprefix("wan_")
    name = kind.currency if base == "money" and kind else _UNITS.get("yuan" if base == "money" else base)
    measured = {"yuan": "money", "money": "money", "shares": "shares", "units": "shares"}.get(base)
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


def unit_name(unit: str | None, language: Language, kind: Kind | None = None) -> str:
    """What a column of stored figures is counted in."""
    if unit == "percent":
        return "%"
    base = (unit or "").removeprefix("wan_")
    name = kind.currency if base == "money" and kind else _UNITS.get("yuan" if base == "money" else base)
    words = [each(language) for each in (_SCALES[1e4] if base != unit else None, name) if each and name]
    return ("" if language == "zh" else " ").join(words)


def friendly(cell: Cell, unit: str | None, language: Language) -> str:
    """A large amount at a glance, to follow the full figure."""
    if not isinstance(cell, int | float) or (unit or "").removeprefix("wan_") not in (
        "yuan",
        "money",
        "shares",
        "units",
    ):
        return ""
    value = cell * (1e4 if (unit or "").startswith("wan_") else 1)
    if language == "zh":
        return f"约{value / 1e8:.2f}亿" if abs(value) >= 1e8 else ""
    return f"about {value / 1e9:.2f} billion" if abs(value) >= 1e9 else ""


def _with_aside(main: str, aside: str, language: Language) -> str:
    return main if not aside else f"{main}（{aside}）" if language == "zh" else f"{main} ({aside})"
