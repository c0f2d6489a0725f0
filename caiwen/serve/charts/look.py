"""Colours, sizes, and how figures and names are written on a chart."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from unicodedata import category, east_asian_width

from caiwen.catalog.words import Language

DPI = 72  # so that a point is a pixel
FONT = 12
_LETTER = 0.6 * FONT
_RED, _GREEN = "#dc4446", "#1f9d6b"
_LIGHT = ("#2f6fde", "#e8890c", "#8b5cd6", "#0e9aa7", "#d6479b", "#7a8b1f", "#8a5a44", "#64748b")
_DARK = ("#6ea3ff", "#f7b04a", "#b793f5", "#4fd1dc", "#f583c1", "#b8cc52", "#cf9f86", "#a3b1c4")
_SCALES = {
    "zh": ((1e12, "万亿"), (1e8, "亿"), (1e4, "万")),
    "en": ((1e12, "trillion "), (1e9, "billion "), (1e6, "million "), (1e3, "thousand ")),
}
_TEN_THOUSAND = re.compile("^万|^ten thousand ")


@dataclass(frozen=True)
class Look:
    width: int
    dark: bool
    language: Language

    @property
    def narrow(self) -> bool:
        return self.width < 560

    @property
    def ink(self) -> str:
        return "#e4e7ec" if self.dark else "#1f2937"

    @property
    def faint(self) -> str:
        return "#9aa4b2" if self.dark else "#667085"

    def colour(self, at: int) -> str:
        return (_DARK if self.dark else _LIGHT)[at % len(_LIGHT)]

    def moved(self, up: bool) -> str:
        """Red is up in China, and down elsewhere."""
        return _RED if up == (self.language == "zh") else _GREEN

    def scaled(self, values: Iterable[float | None], unit: str) -> tuple[float, str]:
        """What to divide by so that the figures are short, and the unit that they are then in."""
        stored = 1e4 if _TEN_THOUSAND.match(unit) else 1
        largest = stored * max((abs(each) for each in values if each), default=0)
        if largest < 1e5 or unit == "%":
            return 1, unit
        size, word = next(each for each in _SCALES[self.language] if largest >= each[0])
        return size / stored, (word + _TEN_THOUSAND.sub("", unit)).strip()

    def settings(self) -> dict[str, Any]:
        paper, rule = ("#171b22", "#2e3541") if self.dark else ("#ffffff", "#e7eaef")
        return {
            **dict.fromkeys(("figure.facecolor", "axes.facecolor", "savefig.facecolor"), paper),
            **dict.fromkeys(("axes.edgecolor", "grid.color"), rule),
            **dict.fromkeys(("xtick.color", "ytick.color", "axes.labelcolor"), self.faint),
            **dict.fromkeys(("axes.spines.top", "axes.spines.right", "axes.spines.left", "legend.frameon"), False),
            **dict.fromkeys(("text.parse_math", "text.usetex", "axes.formatter.useoffset"), False),
            **dict.fromkeys(("xtick.major.size", "ytick.major.size"), 0),
            **dict.fromkeys(("figure.constrained_layout.w_pad", "figure.constrained_layout.h_pad"), 7 / DPI),
            "figure.constrained_layout.hspace": 0,
            "text.color": self.ink,
            "font.size": FONT - self.narrow,
            "axes.axisbelow": True,
            "svg.fonttype": "none",
            "svg.hashsalt": "caiwen",
        }


def pixels(text: str) -> float:
    """Roughly, in any font."""
    return sum(FONT if east_asian_width(each) in "WF" else _LETTER for each in text)


def fitted(text: str, room: float, lines: int = 1) -> str:
    """Wrapped at spaces or between Chinese characters, and cut short with an ellipsis."""
    clean = " ".join("".join(" " if category(each)[0] == "C" else each for each in text).split())
    filled = [""]
    for piece in re.findall(r"[!-~]{1,16} ?|.", clean):
        if filled[-1] and pixels(filled[-1] + piece.rstrip()) > room:
            filled.append("")
        filled[-1] += piece
    if len(filled) > lines:
        last = "".join(filled[lines - 1 :])
        while last and pixels(last + "…") > room:
            last = last[:-1]
        filled[lines - 1 :] = [last.rstrip() + "…"]
    return "\n".join(each.strip() for each in filled)


def figure(value: float) -> str:
    value *= 1 + 1e-12  # a half rounds up, as in the answer's words
    size = abs(value)
    if size >= 1000 or round(value, 8).is_integer():
        written = f"{value:,.0f}"
    else:
        written = f"{value:.2f}" if size >= 0.1 else f"{value:.2g}"
    return written.replace("-", "−")
