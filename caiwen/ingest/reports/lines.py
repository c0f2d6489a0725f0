"""Undoes what the printed page did to the text: running heads, page numbers, wrapped sentences and cells."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby

CELL = " | "  # between cells, where the file says where they are
FIGURE = re.compile(r"[-−+(（]?[$¥]?\d[\d,]*(?:\.\d+)?[%％)）]?")

_MARGIN = 2  # lines at the top and the foot of a page
_WIDEST_PRINT = 200  # columns; text with longer lines was never wrapped
_HAN = re.compile(r"[\u2e80-\u9fff\uff00-\uffef“”]")
_CUT_FIGURE = re.compile(r"\d,\d{0,2}\n\d|,\d{3}\.\d?\n\d{1,2}(?![\d,.])|\d\n(?:,\d{3}|\.\d)|(?<!\S)-\n\d")
_ITEM = re.compile(
    r"\s*(?:#|[-*•] |第.{1,3}[节章]|[(（]?(?:[一二三四五六七八九十]+|\d{1,2})(?:[、)）]|[.．](?!\d))|[□√])"
)


@dataclass(frozen=True)
class Line:
    text: str
    page: int | None = None
    number: int | None = None  # in a file with no pages


def without_margins(lines: list[Line]) -> list[Line]:
    """Drops what stands at the edge of most pages, digits aside."""
    pages = [[line for line in page if line.text.strip()] for _, page in groupby(lines, lambda line: line.page)]
    seen = Counter(shape for page in pages for shape in {_shape(line) for line in page[:_MARGIN] + page[-_MARGIN:]})
    running = {shape for shape, count in seen.items() if count >= max(3, len(pages) / 2)}
    return [
        line
        for page in pages
        for at, line in enumerate(page)
        if _MARGIN <= at < len(page) - _MARGIN or _shape(line) not in running
    ]


def _shape(line: Line) -> str:
    return re.sub(r"(?<![\d,.])\d{1,4}(?![\d,.])", "0", "".join(line.text.split()))


def mended(lines: list[Line]) -> list[Line]:
    """One line for each paragraph or table row."""
    written = [line.text for line in lines if line.text.strip()]
    if not written:
        return []
    # Word ends each paragraph and cell of a PDF with a space, so a line without one was wrapped.
    marked = lines[0].page is not None and sum(text.endswith(" ") for text in written) > 0.3 * len(written)
    widths = sorted(map(_width, written))
    full = max(0.85 * widths[len(widths) * 95 // 100], 50)
    joined: list[Line] = []
    last = ""
    for line in lines:
        if line.text.strip():
            glue = _glue(last, line.text, marked, full) if last and joined[-1].page == line.page else None
            if glue is None:
                joined.append(line)
            else:
                joined[-1] = replace(joined[-1], text=joined[-1].text.rstrip() + glue + line.text.lstrip())
        last = line.text if line.text.strip() else ""
    return [replace(line, text=" ".join(line.text.split())) for line in joined]


def _glue(before: str, after: str, marked: bool, full: float) -> str | None:
    """What joins two lines, if the second goes on from the first."""
    if CELL in before or CELL in after or before.startswith("#"):
        return None
    if marked and _CUT_FIGURE.search(f"{before[-8:]}\n{after[:4]}"):
        return ""
    if all(FIGURE.fullmatch(cell) or cell in ("/", "-", "--") for cell in after.split()):
        return " "  # figures belong to the label above them
    if _ITEM.match(after):
        return None
    cells = before.split()
    if FIGURE.fullmatch(cells[-1]) and re.match("主要[系是为因]|系", after):
        return " "  # the last cell of a row, which explains it
    if (
        (len(cells) > 1 or "," in before)
        and FIGURE.fullmatch(cells[-1])
        and not re.search("[，。；]|[a-z]+ [a-z]+ [a-z]+ [a-z]", before)
    ):
        return None
    if len(cells) > 2 and "，" not in before and sum(bool(FIGURE.fullmatch(each)) for each in after.split()) > 1:
        return None  # a table's header, and its first row
    if marked:
        mid_sentence = _width(before) >= full and "，" in before and before.rstrip()[-1].isalpha() and len(cells) < 4
        wrapped = mid_sentence or not before.endswith(" ")
    else:
        wrapped = full <= _width(before) <= _WIDEST_PRINT and not before.rstrip().endswith(tuple("。！？：.!?:"))
    if not wrapped:
        return None
    return "" if _HAN.match(before.rstrip()[-1]) or _HAN.match(after.lstrip()[0]) else " "


def _width(text: str) -> int:
    return len(text.strip()) + len(_HAN.findall(text))
