"""A delimited file or a workbook as sheets of text cells, with the header found among whatever surrounds it."""

import csv
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from datetime import date, time
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from caiwen import limits
from caiwen.errors import InputError
from caiwen.ingest.headers import are_units
from caiwen.text import open_text

Row = tuple[int, list[str]]
"""A line's number, and its cells."""

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls")
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 20_000
_SEPARATORS = (",", "\t", ";", "|", " ")
_TOTALS = {"累计", "累计：", "累计:", "合计", "合计：", "合计:", "总计", "汇总"}
_TOTALS |= {"total", "totals", "grand total", "sum"}
_FIGURE = re.compile(r"[-+]?\d[\d,./: -]*")
_YEAR_OR_DAY = re.compile(r"(19|20)\d\d([-/.]?\d\d?[-/.]?\d\d?.*)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}.*")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass
class Sheet:
    name: str  # the file's, then the sheet's if the workbook has several
    title: str  # what stands above the header
    header: list[str]
    separator: str
    _header_line: int
    _source: Callable[[], Iterator[Row]]
    left_out: dict[int, str] = field(default_factory=dict)  # footers and totals, by line

    def rows(self) -> Iterator[Row]:
        """The rows below the header, each as wide as it is. Each call reads them afresh."""
        width, first = len(self.header), self.header[0]
        trailing: list[Row] = []  # a footer, unless data follows
        leading: list[Row] = []
        begun = False
        for line, cells in self._source():
            if line <= self._header_line or (
                cells[0].strip() == first and _trimmed(cells) == _trimmed(self.header)  # files joined end to end
            ):
                continue
            if len(cells) > width and any(map(str.strip, cells[width:])):
                raise InputError(f"line {line} has more cells than the header; a separator inside a cell needs quotes")
            gappy = len(cells) == 1 or not (cells[1] and cells[-1])  # a quick test, which spares most rows the full one
            footer = (gappy or cells[0].lower() in _TOTALS) and _is_footer(cells, width)
            if len(cells) != width:
                cells = (cells + [""] * width)[:width]
            if footer:
                trailing.append((line, cells))
                continue
            if not begun:  # a total may come first
                leading, trailing, begun = trailing, [], True
            if trailing:
                yield from trailing
                trailing = []
            yield line, cells
        self.left_out = {line: cells[0].strip() for line, cells in leading + trailing}

    @cached_property
    def sample(self) -> list[list[str]]:
        return [cells for _, cells in islice(self.rows(), _SAMPLE_ROWS)]

    def notes(self) -> list[str]:
        return [f"Left out line {line}, a remark or total: {text[:40]}" for line, text in self.left_out.items()]


@contextmanager
def open_sheets(path: Path, header: str | None = None) -> Iterator[list[Sheet]]:
    """`header` names, with commas between, the columns of a sheet that begins with figures."""
    _check_size(path.stat().st_size)
    with path.open("rb") as file:
        start = file.read(4)
    if start == _OLD_EXCEL:
        raise InputError("it is an old or password-protected Excel file; save it as .xlsx, with no password")
    with ExitStack() as stack:
        if start == _ZIP:
            yield _workbook(path, stack, header)
        else:
            text = stack.enter_context(open_text(path))
            separator = _separator(text)
            sheet = _sheet(path.stem, separator, partial(_lines, text, separator), header)
            yield [sheet] if sheet else []


def is_delimited(path: Path) -> bool:
    """Whether a text file is a table rather than prose: nearly every line has as many cells, and they are short."""
    _check_size(path.stat().st_size)
    with open_text(path) as text:
        rows = _trial(text, _separator(text))
    [(width, count)] = Counter(map(len, rows)).most_common(1) or [(0, 0)]
    cells = [cell.strip() for row in rows if len(row) == width for cell in row]
    regular = width > 1 and count > 1 and count >= max(0.6 * len(rows), len(rows) * 0.9 - 4)
    figures = sum(bool(_FIGURE.fullmatch(cell)) for cell in cells)
    return regular and not cells[0].startswith("{") and figures >= len(cells) / (2 * width)


def _check_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise InputError(f"it holds more than {limits.IMPORT_BYTES:,} bytes; split it")


def _separator(text: TextIO) -> str:
    """The one that cuts the most lines into the same number of cells, the header among them."""

    def regularity(separator: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in _trial(text, separator) if len(row) > 1)
        width, count = widths.most_common(1)[0] if widths else (0, 0)
        lone = separator == " " and width < 4  # words of one cell
        return (0, 0) if lone else (count, width * (separator != " "))

    text.seek(0)
    start = text.read(_SAMPLE_CHARACTERS)
    present = [each for each in _SEPARATORS if each in start or each == ","]
    return present[0] if len(present) == 1 else max(present, key=regularity)


def _trial(text: TextIO, separator: str) -> list[list[str]]:
    try:
        return [cells for _, cells in islice(_lines(text, separator, strict=False), _SAMPLE_ROWS)]
    except InputError:
        return []


def _lines(text: TextIO, separator: str, strict: bool = True) -> Iterator[Row]:
    text.seek(0)
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True)
    line = 0
    try:
        for cells in reader:
            runs_on = reader.line_num - line > 1 and cells and cells[-1].endswith(("\n", "\r"))
            if strict and runs_on and not text.read(1):
                raise InputError(f"a quotation mark on line {line + 1} is never closed")
            if cells and (cells[0].strip() or "".join(cells).strip()):
                yield line + 1, cells
            line = reader.line_num
    except csv.Error as error:
        raise InputError(f"line {line + 1} cannot be read ({error}); is a quotation mark left open?") from None


def _workbook(path: Path, stack: ExitStack, header: str | None) -> list[Sheet]:
    from openpyxl import load_workbook

    stack.enter_context(warnings.catch_warnings(action="ignore"))  # about styles and extensions, which are not read
    with _as_workbook():
        with zipfile.ZipFile(path) as archive:
            _check_size(sum(each.file_size for each in archive.infolist()))
        file = stack.enter_context(path.open("rb"))
        book = stack.enter_context(closing(load_workbook(file, read_only=True, data_only=True)))
    pages = [page for page in book.worksheets if page.sheet_state == "visible"]
    sheets = [sheet for page in pages if (sheet := _sheet(page.title, "", partial(_cells, page), header))]
    for sheet in sheets:
        sheet.title = f"{sheet.name} {sheet.title}"
        sheet.name = f"{path.stem}_{sheet.name}" if len(sheets) > 1 else path.stem
    return sheets


@contextmanager
def _as_workbook() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # noqa: BLE001 - openpyxl lets its zip and XML parsers' many errors through
        raise InputError("it is damaged, or is not an Excel workbook") from None


def _cells(page: Any) -> Iterator[Row]:
    page.reset_dimensions()  # some programs record a wrong size, which would cut the sheet short
    with _as_workbook():
        for line, row in enumerate(page.iter_rows(), 1):
            if line > limits.SHEET_ROWS:  # openpyxl makes up empty rows until it reaches a damaged row number
                raise InputError(f"it is damaged, or a sheet has more than {limits.SHEET_ROWS:,} rows; save it as CSV")
            if "".join(cells := [_text(cell) for cell in row]).strip():
                yield line, cells


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date | time):
        return str(value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        if "%" in cell.number_format:
            return f"{value * 100:.15g}%"
        if value == int(value):
            zeros = len(cell.number_format) if set(cell.number_format) == {"0"} else 0  # a code shown as 000001
            return str(int(value)).zfill(zeros)
    return "" if value is None else str(value)


def _sheet(name: str, separator: str, source: Callable[[], Iterator[Row]], given: str | None) -> Sheet | None:
    rows = list(islice(source(), _SAMPLE_ROWS))
    filled = [{at for at, cell in enumerate(cells) if cell.strip()} for _, cells in rows]
    if not rows or (len(rows) == 1 and not separator):
        return None
    at = _header_among(filled)
    line, header = rows[at]
    width = max(max(each) for each in filled[at:]) + 1
    header = [cell.strip() for cell in (header + [""] * width if not separator else header)[:width]]
    if len(header) > limits.IMPORT_COLUMNS:
        raise InputError(f"it has more than {limits.IMPORT_COLUMNS:,} columns")
    title = " ".join(cell.strip() for _, cells in rows[:at] for cell in cells if cell.strip())
    figures = [cell for cell in header if _FIGURE.fullmatch(cell)]
    if 2 * len(figures) > len(header) and (header[0] in figures or not all(map(_YEAR_OR_DAY.fullmatch, figures))):
        if not given:
            raise InputError(f"line {line} holds figures where a header should be; name the columns with --header")
        names = [each.strip() for each in re.split("[,，]", given)]
        return Sheet(name, title, (names + [""] * width)[:width], separator, line - 1, source)
    for below, cells in rows[at + 1 : at + 3]:
        cells = [cell.strip() for cell in (cells + [""] * width)[: len(header)]]
        if are_units(cells):
            header = [
                f"{each}({unit})" if unit.strip("-") and unit != "没有单位" else each
                for each, unit in zip(header, cells, strict=True)
            ]
        elif _names_columns(cells, header, rows[-1][1]):
            header = [f"{each}_{other}" for each, other in zip(header, cells, strict=True)]
        else:
            break
        line = below
    return Sheet(name, title, header, separator, line, source)


def _names_columns(cells: list[str], header: list[str], last: list[str]) -> bool:
    """Whether a row is the header again in the other language, as data terminals write it."""
    over_figures = [cell for cell, lowest in zip(cells, last, strict=False) if _FIGURE.fullmatch(lowest.strip())]
    translated = sum(cell.isascii() != heading.isascii() for cell, heading in zip(cells, header, strict=True))
    return (
        len(over_figures) > 1
        and all(re.search("[A-Za-z一-鿿]{2}", each) for each in over_figures)
        and 2 * translated > len(cells)
    )


def _header_among(filled: list[set[int]]) -> int:
    """The first row that names every column in common use. An index column may go unnamed."""
    uses = Counter(column for row in filled for column in row)
    common = {column for column, count in uses.items() if 2 * count > len(filled)}
    fullest = max(map(len, filled))
    complete = (at for at, row in enumerate(filled) if row >= common - {min(uses)} and 2 * len(row) > fullest)
    mostly = (at for at, row in enumerate(filled) if len(row) > max(2, 0.6 * fullest))
    return min(next(complete, len(filled)), next(mostly, len(filled))) % len(filled)


def _trimmed(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _is_footer(cells: list[str], width: int) -> bool:
    first = cells[0].strip()
    if first.lower() in _TOTALS:
        return True
    remark = len(cells) == 1 or bool(re.search("[:：]", first))
    return width > 2 and remark and _trimmed(cells) == [first] and not _FIGURE.fullmatch(first)
