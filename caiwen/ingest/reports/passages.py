"""Cuts lines into passages. Each keeps the headings above it and, for table rows, the table's header."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from caiwen.ingest.reports.lines import CELL, FIGURE, Line

_LONGEST = 320  # characters of Chinese; English takes about three times as many
_LONGEST_HEADING = 45
_LONGEST_HEADER = 260
_NUMERAL = "[一二三四五六七八九十]{1,3}"
_NUMBERINGS = [
    re.compile(pattern)
    for pattern in (
        rf"第{_NUMERAL}[节章]|(?:PART|Part|ITEM|Item|Section) [\dIVX]+[A-C]?\b",
        rf"{_NUMERAL} ?、",
        rf"[(（]{_NUMERAL}[)）]",
        r"\d{1,2} ?(?:、|[.．](?!\d))",
        r"[(（]\d{1,2}[)）]",
        r"\d{1,2}[)）]",
    )
]
_CONTENTS = re.compile(r"[.…·]{6,} ?\d+$")
_TICKS = re.compile(r"[□√☑] ?(?:不?适用|是|否)")
_UNIT = re.compile(r"单位 ?[:：]|(?i:\bin (?:thousands|millions)\b)")
_COLUMN = re.compile(r"(?:19|20)\d\d|[本上]年|[本上]期|期[初末]|季度|项 ?目|名称|类别|金额|余额|比例|数量|人数")
_GROUP = re.compile(
    r"(?!单位)[^\s|]+[:：]|分[一-鿿]{2}|[一二三四五六七八九十]、[^\s|]+"
)  # heads some rows, not a column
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
    if "。" in text or (CELL not in text and len(re.findall(r"\b[a-z]+\b", text)) > 6):
        return False
    figures = [
        cell
        for cell, after in zip(cells, [*cells[1:], ""], strict=True)
        if FIGURE.fullmatch(cell)
        and not re.fullmatch(r"(?:19|20)\d\d", cell)
        and not re.match("[年月日号]|个月", after)
    ]
    return len(cells) > 1 and bool(figures) and (len(figures) > 1 or CELL in text or cells[-1] in figures)


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE.split(text) if each.strip()]


def room(text: str) -> int:
    """How long a text is to read, in Chinese characters."""
    return len(text) - 2 * len(text.encode("ascii", "ignore")) // 3


def passages(lines: list[Line]) -> list[Passage]:
    cutter = _Cutter()
    for line in lines:
        if line.text.strip() and not _CONTENTS.search(line.text):
            cutter.take(line)
    cutter.close_section()
    return cutter.found


class _Cutter:
    def __init__(self) -> None:
        self.found: list[Passage] = []
        self._headings: list[tuple[int, str]] = []
        self._bare: Line | None = None  # a heading with nothing under it yet
        self._header = self._unit = ""
        self._waiting: list[Line] = []  # short lines, which are a header if rows follow
        self._open = False  # whether the last passage can take more

    def take(self, line: Line) -> None:
        level = _level(line.text)
        if level is not None and not (self._header and self._is_empty_row(line.text)):
            self._start_section(level, line)
            return
        self._bare = None
        if is_row(line.text):
            self._take_row(line)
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

    def _is_empty_row(self, text: str) -> bool:
        """Statements number their items as headings are numbered, and leave many blank."""
        in_statement = bool(self._headings) and self._headings[-1][1].endswith("表")
        return in_statement and not re.search("表$|基本情况|^#|^第", text)

    def _start_section(self, level: int, line: Line) -> None:
        levels = [each for each, _ in self._headings]
        if levels and level > levels[-1]:
            self._bare = None
        self.close_section()
        title = line.text.lstrip("# ")
        self._headings = [*(each for each in self._headings if each[0] < level), (level, title)]
        self._bare = replace(line, text=title)

    def _take_row(self, line: Line) -> None:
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
        self._flush()
        self._add(line)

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
            if len(texts[at].replace("|", " ").split()) > 1 and (CELL in texts[at] or _COLUMN.search(texts[at])):
                if len(_COLUMN.findall(" ".join(texts[at:]))) > 1 and _COLUMN.search(texts[at]):
                    return at
                if not self._header and at == len(texts) - 1 and (at == 0 or CELL not in texts[at - 1]):
                    return at
        if start and _TICKS.search(texts[start - 1]):  # another table, whose header cannot be told
            self._header = ""
        return None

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
        follows = line.number is None or bool(self._header) or room(line.text) < 30
        if last and fits and follows and (last.page, last.header) == (line.page, self._header):
            self.found[-1] = replace(last, text=f"{last.text}\n{line.text}")
        else:
            heading = "\n".join(title for _, title in self._headings)
            self.found.append(Passage(line.text, heading, self._header, line.page, line.number))
        self._open = True


def _level(text: str) -> int | None:
    if marks := re.match(r"(#{1,6}) ", text):
        return len(marks[1]) - 7
    if room(text) > _LONGEST_HEADING or CELL in text or re.search(r"[。；;]|\d,\d{3}|\d\.\d\d|[a-z]\.$", text):
        return None
    if is_row(text):
        return None
    return next((level for level, numbering in enumerate(_NUMBERINGS) if numbering.match(text)), None)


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
