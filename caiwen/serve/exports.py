"""An answer's tables as CSV and xlsx. Whatever a name holds, a spreadsheet takes it as text."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from unicodedata import east_asian_width

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from caiwen.answer import Answer, Cell, Display, Table
from caiwen.catalog.words import Label, Language

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DAY = re.compile(r"(?:19|2\d)\d\d-\d\d-\d\d")
_NOT_IN_TITLES = re.compile(r"[\[\]:*?/\\'\x00-\x1f]")
_LONGEST_CELL = 32_767  # Excel's own limit
_WIDEST = 60


def to_csv(display: Display) -> bytes:
    """With the mark by which Excel knows UTF-8. Several tables follow each other, each under its title."""
    text = io.StringIO()
    writer = csv.writer(text)
    for at, table in enumerate(display.tables):
        heading: list[list[Cell]] = [[]] * bool(at) + [[table.title]] * (len(display.tables) > 1 and bool(table.title))
        writer.writerows([_plain(cell) for cell in row] for row in [*heading, *_rows(table, display.language)])
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(answer: Answer) -> bytes:
    """A sheet for each table, then one with the question, the answer, its assumptions and its SQL."""
    display = answer.display or Display(language="en")
    language, book = display.language, Workbook()
    book.remove(book.worksheets[0])
    for table in display.tables:
        title = _NOT_IN_TITLES.sub(" ", _visible(table.title))[:28].strip() or Label("数据", "Data")(language)
        sheet = book.create_sheet(title)
        _fill(sheet, _rows(table, language))
        sheet.freeze_panes = "A2"
        for cell in sheet[1]:
            cell.font = Font(bold=True)
    about = book.create_sheet(Label("说明", "About")(language))
    _fill(about, _about(answer, display))
    about.column_dimensions["B"].width = 2 * _WIDEST
    for label, text in about.iter_rows(max_col=2):
        label.font, label.alignment = Font(bold=True), Alignment(vertical="top")
        text.alignment = Alignment(wrap_text=True, vertical="top")
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _rows(table: Table, language: Language) -> list[list[Cell]]:
    rows: list[list[Cell]] = [[each.heading for each in table.columns], *table.rows]
    count = len(table.rows)
    cut = Label(f"结果已截断：只有前{count}行", f"Truncated: these are only the first {count} rows")(language)
    return [*rows, [cut]] if table.truncated else rows


def _about(answer: Answer, display: Display) -> list[list[Cell]]:
    facts = [(Label("问题", "Question"), display.question), (Label("回答", "Answer"), answer.answer)]
    facts += [(Label("假设", "Assumption"), each) for each in answer.assumptions]
    facts += [(Label("SQL", "SQL"), each.sql) for each in answer.steps]
    return [[label(display.language), text] for label, text in facts]


def _plain(cell: Cell) -> str:
    if isinstance(cell, str):
        return "'" * bool(_FORMULA.match(cell)) + _visible(cell)
    return "" if cell is None else f"{Decimal(repr(cell)):f}".removesuffix(".0")


def _visible(text: str) -> str:
    """XML cannot hold a control character, so it is spelt out."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _fill(sheet: Worksheet, rows: Sequence[Sequence[Cell]]) -> None:
    widths: dict[int, int] = {}
    for down, row in enumerate(rows, 1):
        for across, value in enumerate(row, 1):
            cell = sheet.cell(down, across)
            if not isinstance(value, str):
                cell.value = value
                if value is not None and abs(value) >= 1e5:  # or Excel shows 2.2E+10
                    cell.number_format = "#,##0" if float(value).is_integer() else "#,##0.00"
            elif day := _day(value):
                cell.value, cell.number_format = day, "yyyy-mm-dd"
            else:
                text = _visible(value)
                cell.value = text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"
                cell.data_type, cell.number_format = "s", "@" if len(text) < 256 else "General"
                cell.quotePrefix = bool(_FORMULA.match(text))  # so that editing it does not make it a formula
            shown = value[:_WIDEST] if isinstance(value, str) else f"{value or 0:,.2f}"
            width = sum(1 + (east_asian_width(each) in "WF") for each in shown)
            widths[across] = max(widths.get(across, 8), width)
    for across, width in widths.items():
        sheet.column_dimensions[get_column_letter(across)].width = min(width + 2, _WIDEST)


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if _DAY.fullmatch(text) else None
    except ValueError:
        return None
