"""Pieces of text with their places on a level page, and the lines that they form."""

import re
import unicodedata
from itertools import accumulate
from typing import NamedTuple

_SURE_DIGIT = 0.8
_SURE_TEXT = 0.5
_AMOUNT = re.compile(r"[(+\-¥$]{0,2}[\d?][\d?,. ]*\)? ?(?:%|[万亿千百]*[元股手]?|[KMBT]|bn|mn?)", re.IGNORECASE)
_CELL = re.compile(r"[+-]?(?:[\d?]{1,3}(?:,[\d?]{3})+\.[\d?]{2}|[\d?]+\.[\d?]+(?![\d?.,]))(?:%|[万亿][元股手]?|[KMB])?")
_RUN = re.compile(rf"(?<![\d?.,:A-Z])(?:{_CELL.pattern} ?){{2,}}$")
# A legend's period and figure run together, as in MA1033.40.
_GLUED = re.compile(r"(MA(?:120|250|[1-36]0|5)|RSI(?:6|12|14|24))(?=(?:0|[1-9][\d?]*)\.[\d?])")
_TIME = re.compile(r"(?:19|20)\d\d(?:\. ?[\d?]{1,2}\. ?[\d?]{1,2}|[01]\d[0-3]\d)?|\d\d?\.\d\d?\.(?:20)?\d\d")
_CUT = re.compile(r"[a-z]\n[a-z]{2}|^[A-Z][a-z]{2,8}\.?(?:\n\d\d?,| ?\d\d?,\n(?:19|20)\d\d$)")


class Box(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    confidence: float = 1.0  # of its least sure character
    slanted: bool = False

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def is_amount(self) -> bool:
        return bool(_AMOUNT.fullmatch(self.text)) and not _TIME.fullmatch(self.text)


def legible(text: str, confidences: list[float]) -> str:
    """The text with ? for each doubtful digit, so that nothing later can take it for a figure. Empty if it is noise."""
    if not confidences or sum(confidences) / len(confidences) < _SURE_TEXT:
        return ""
    if len(text.strip()) == 1 and confidences[0] < _SURE_DIGIT:  # a candle or an icon
        return ""
    marked = "".join(
        "?" if each.isdigit() and sure < _SURE_DIGIT else each for each, sure in zip(text, confidences, strict=False)
    )
    plain = unicodedata.normalize("NFKC", marked).replace("−", "-")
    plain = re.sub(r"(?<=[\d.,])[Oo](?=[\d.,])|(?<=\d\d)[Oo]\b", "0", plain)
    plain = re.sub(r"(?<=\d[.,]) (?=\d{3}[.,]|\d{1,2}%?$)", "", plain)
    return " ".join(plain.split())


def parted(box: Box) -> list[Box]:
    """The cells of a tight table are found as one box, which ends in several figures."""
    box = box._replace(text=_GLUED.sub(r"\1 ", box.text))
    run = _RUN.search(box.text)
    figures = list(_CELL.finditer(box.text, run.start())) if run else []
    if not run or len(figures) < 2 or box.slanted:
        return [box]
    widths = [0, *accumulate(2 if each > "⺀" else 0.5 if each in ",. " else 1 for each in box.text)]
    step = (box.right - box.left) / widths[-1]
    spans = [(0, run.start()), *(each.span() for each in figures)]
    return [
        box._replace(text=text, left=box.left + step * widths[start], right=box.left + step * widths[end])
        for start, end in spans
        if (text := box.text[start:end].strip())
    ]


def lines_of(boxes: list[Box]) -> list[list[Box]]:
    """From the top down, each from the left."""
    lines: list[list[Box]] = []
    for box in sorted(boxes, key=lambda each: each.x):
        # A line is followed from its last box, so that what is left of a photograph's slope does not add up.
        near = [line for line in lines if _continues(line[-1], box)]
        if near:
            min(near, key=lambda line: abs(line[-1].y - box.y)).append(box)
        else:
            lines.append([box])
    return sorted(map(_rejoined, lines), key=level)


def _rejoined(line: list[Box]) -> list[Box]:
    """A font with wide spaces gets a phrase, or a date and its year, found as several boxes."""
    joined = line[:1]
    for box in line[1:]:
        last = joined[-1]
        near = box.left - last.right < 0.6 * min(last.height, box.height) and not (last.slanted or box.slanted)
        if near and _CUT.search(f"{last.text}\n{box.text}"):
            joined[-1] = Box(
                f"{last.text} {box.text}",
                last.left,
                min(last.top, box.top),
                box.right,
                max(last.bottom, box.bottom),
                min(last.confidence, box.confidence),
            )
        else:
            joined.append(box)
    return joined


def level(line: list[Box]) -> float:
    return sum(each.y for each in line) / len(line)


def _continues(last: Box, box: Box) -> bool:
    height = min(last.height, box.height)
    beside = box.left > last.right - height or box.slanted
    return beside and abs(last.y - box.y) < 0.45 * height
