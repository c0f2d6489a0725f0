"""Cuts lines into passages. Each keeps the headings above it and, for table rows, the table's header."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from caiwen.ingest.reports.lines import CELL, FIGURE, Line
from caiwen.ingest.reports.outline import STATEMENT, Heading, heading_of, under

_LONGEST = 320  # characters of Chinese; English takes about three times as many
_LONGEST_HEADING = 45
_LONGEST_HEADER = 260
_HEADER_ROWS = 3
_CONTENTS = re.compile(r"[.…·]{6,} ?\d+$")
# A statement's title, run on from the signatures of the one before. Missed, it would pass the parent's for the group's.
_RUN_ON = re.compile(rf"(?<=[^\s#]) ?(?=\d、{STATEMENT})")
_TICKS = re.compile(r"[□√☑] ?(?:不?适用|是|否)")
_UNIT = re.compile(r"单位 ?[:：]|(?i:\bin (?:thousands|millions)\b)")
_COLUMN = re.compile(
    r"(?:19|20)\d\d|[本上]年|[本上]期|期[初末]|季度|"
    r"项 ?目|名称|类别|金额|余额|比例|数量|人数|单位 |姓名|年限|收入|成本|增减"
)
# It heads some rows, not a column.
_GROUP = re.compile(r"(?!单位)[^\s|]+[:：]|分[一-鿿]{2}|[一二三四五六七八九十]、[^\s|]+")
_SUM = re.compile(r"-?\d{1,3}(?:,\d{3})+\.\d\d")
_RANGE = re.compile(r"\d{1,2}(?:\.\d+)?%?[-~]\d{1,3}(?:\.\d+)?%?")
_SENTENCE = re.compile(r"(?<=[。！？；])|(?<=[a-z)][.!?] )")


@dataclass(frozen=True)
class Passage:
    text: str  # a line for each paragraph or row
    heading: str = ""  # a line for each level, the outermost first
    header: str = ""  # the unit and the column names of the table that it is in
    page: int | None = None
    line: int | None = None


def is_row(text: str) -> bool:
    """Whether a line is a row of figures, rather than a header or a sentence."""
    cells = [cell.strip() for cell in text.split(CELL.strip())] if CELL in text else text.split()
    if ("。" in text and sum(bool(_SUM.fullmatch(cell)) for cell in cells) < 2) or (
        CELL not in text and len(re.findall(r"\b[a-z]+\b", text)) > 6
    ):
        return False
    figures = [
        cell
        for cell, after in zip(cells, [*cells[1:], ""], strict=True)
        if (FIGURE.fullmatch(cell) or _RANGE.fullmatch(cell))
        and not re.fullmatch(r"(?:19|20)\d\d", cell)
        and not re.match("[年月日号]|个月", after)
    ]
    if len(cells) < 2 or not figures:
        return False
    if CELL in text or cells[-1] in figures:
        return True
    in_prose = re.search(r"\d (?:[万亿]?[元股]|[人名个家项次吨台]|[mb]illion)", text)
    return not in_prose and (len(figures) > 1 or "," in figures[0])


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE.split(text) if each.strip()]


def room(text: str) -> int:
    """How long a text is to read, in Chinese characters."""
    return len(text) - 2 * len(text.encode("ascii", "ignore")) // 3


def passages(lines: list[Line]) -> list[Passage]:
    cutter = _Cutter()
    for line in lines:
        if line.text.strip() and not _CONTENTS.search(line.text):
            for text in _RUN_ON.split(line.text, maxsplit=1):
                cutter.take(replace(line, text=text))
    cutter.close_section()
    return cutter.found


class _Cutter:
    def __init__(self) -> None:
        self.found: list[Passage] = []
        self._headings: list[Heading] = []
        self._items: int | None = None  # the depth from which headings are items of one table
        self._bare: Line | None = None  # a heading with nothing under it yet
        self._header = self._unit = ""
        self._waiting: list[Line] = []  # short lines, which are a header if rows follow
        self._number = 0  # of the last line taken
        self._open = False  # whether the last passage can take more

    def take(self, line: Line) -> None:
        heading = _heading(line.text)
        if heading and (above := under(self._headings, heading)) is not None:
            self._start_section(above, heading, line)
            return
        self._bare = None
        if is_row(line.text):
            self._take_header()
            self._flush()
            self._add(line)
        elif CELL not in line.text and ("。" in line.text or line.text.endswith(".") or room(line.text) > 90):
            self._flush()
            self._header = ""
            for piece in _pieces(line.text):
                self._add(replace(line, text=piece))
        else:
            self._waiting.append(line)

    def close_section(self) -> None:
        self._flush()
        if self._bare:
            self._add(self._bare)
        self._header = self._unit = ""
        self._open = False

    def _start_section(self, above: list[Heading], heading: Heading, line: Line) -> None:
        nested = above == self._headings
        if nested:
            self._bare = None
        # Rows are numbered as headings are (一、账面原值), and the table goes on under them.
        if nested and heading.style > 1 and not self._header and self._waiting and _UNIT.search(_joined(self._waiting)):
            self._take_header()
            self._items = len(above)
        goes_on = self._items is not None and len(above) >= self._items
        header = self._header
        self.close_section()
        self._header, self._items = (header, self._items) if goes_on else ("", None)
        self._headings = [*above, heading]
        self._bare = replace(line, text=heading.title)

    def _take_header(self) -> None:
        start = self._header_start()
        if start is not None:
            self._waiting, header = self._waiting[:start], self._waiting[start:]
            self._flush()
            while len(header) > 1 and _GROUP.fullmatch(header[-1].text.strip(" |")):
                self._waiting.insert(0, header.pop())
            self._unit = next((each.text for each in header if _UNIT.search(each.text)), self._unit)
            names = [each.text for each in header if each.text != self._unit]
            joint = "\n" if any(CELL in name for name in names) else " "
            self._header = "\n".join(filter(None, [self._unit, joint.join(names)]))

    def _header_start(self) -> int | None:
        """Where, among the lines since the last row, a new table's header begins."""
        texts = [each.text for each in self._waiting]
        start = len(texts)
        while start and not _TICKS.search(texts[start - 1]) and room(" ".join(texts[start - 1 :])) < _LONGEST_HEADER:
            if texts[start - 1].endswith((":", "：")) and not self._header and start < len(texts) - 1:
                break
            start -= 1
            if _UNIT.search(texts[start]):
                return start
        for at in range(start, len(texts)):
            if self._names_columns(texts, at):
                return at
        if start and _TICKS.search(texts[start - 1]):  # another table, whose header cannot be told
            self._header = ""
        return None

    def _names_columns(self, texts: list[str], at: int) -> bool:
        text, ruled = texts[at], CELL in texts[at]
        if ruled and at < len(texts) - _HEADER_ROWS:  # a form's fields, of which a later one is a number
            return False
        if len(text.replace("|", " ").split()) < 2 or not (ruled or _COLUMN.search(text)):
            return False
        if _COLUMN.search(text) and len(_COLUMN.findall(" ".join(texts[at:]))) > 1:
            return True
        wide = not ruled and len(text.split()) > 3
        alone = at == len(texts) - 1 and (at == 0 or CELL not in texts[at - 1])
        return not self._header and (wide or alone)  # weaker signs count only where no table is open

    def _flush(self) -> None:
        for at, line in enumerate(self._waiting):
            if any(_TICKS.search(each.text) for each in self._waiting[at : at + 2]):  # a question, after the table
                self._header = ""
            for piece in _pieces(line.text):
                self._add(replace(line, text=piece))
        self._waiting = []

    def _add(self, line: Line) -> None:
        last = self.found[-1] if self._open else None
        fits = last and room(last.text) + room(line.text) <= _LONGEST
        # With no pages a passage is cited by its first line, so a paragraph starts one.
        follows = line.number is None or (line.number == self._number + 1 and (self._header or room(line.text) < 30))
        self._number = line.number or 0
        if last and fits and follows and (last.page, last.header) == (line.page, self._header):
            self.found[-1] = replace(last, text=f"{last.text}\n{line.text}")
        else:
            heading = "\n".join(each.title for each in self._headings)
            self.found.append(Passage(line.text, heading, self._header, line.page, line.number))
        self._open = True


def _heading(text: str) -> Heading | None:
    prose = room(text) > _LONGEST_HEADING or re.search(r"[。；;]|\d,\d{3}|\d\.\d\d|[a-z]\.$", text)
    return heading_of(text) if text.startswith("#") or not (prose or CELL in text or is_row(text)) else None


def _joined(lines: list[Line]) -> str:
    return " ".join(each.text for each in lines)


def _pieces(paragraph: str) -> Iterator[str]:
    piece = ""
    for sentence in sentences(paragraph):
        for at in range(0, len(sentence), 3 * _LONGEST):
            part = sentence[at : at + 3 * _LONGEST]
            if piece and room(piece) + room(part) > _LONGEST:
                yield piece.strip()
                piece = ""
            piece += part
    yield piece.strip()
