"""Finding the tables and columns in a dictionary file, with their text as written."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from caiwen import limits
from caiwen.errors import InputError
from caiwen.text import decoded


@dataclass
class WrittenColumn:
    label: str = ""
    note: str = ""


@dataclass
class WrittenTable:
    label: str = ""
    database: str = ""
    description: str = ""
    columns: dict[str, WrittenColumn] = field(default_factory=dict)


Written = dict[str, WrittenTable]

HEADINGS = {
    "表英文": "table", "tablename": "table", "表中文": "title", "表描述": "description", "库名英文": "database",
    "columnname": "column", "columndescription": "label", "注释": "note",
}  # fmt: skip
TABLE_HEADING = re.compile(r"===\s*(?:(?P<database>\w+)\.)?(?P<table>\w+)\s*表结构\s*===")
NAME_WIDTH, LABEL_WIDTH = 20, 30
SHEET_COLUMNS = 52  # A to AZ. Stray formatting can stretch every row to 16,384 cells.


def read_workbook(content: bytes, path: Path) -> Written:
    tables: Written = defaultdict(WrittenTable)
    for sheet in _sheets(content, path):
        name = ""
        for record in _records(sheet):
            if record["column"]:
                name = record["table"].lower() or name  # A merged cell holds its value in the first row only.
                if name:
                    column = tables[name].columns.setdefault(record["column"].lower(), WrittenColumn())
                    column.label = column.label or record["label"]
                    column.note = column.note or record["note"]
            elif record["table"] and (record["title"] or record["database"] or record["description"]):
                table = tables[record["table"].lower()]
                table.label = table.label or record["title"]
                table.database = table.database or record["database"].lower()
                table.description = table.description or record["description"]
    if not any(table.columns for table in tables.values()):
        raise InputError(
            f"{path} is not a data dictionary: no sheet has rows under the headings table_name, column_name "
            "and column_description."
        )
    return tables


def _sheets(content: bytes, path: Path) -> list[list[list[str]]]:
    import openpyxl

    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked <= limits.DICTIONARY_BYTES:
            with warnings.catch_warnings(action="ignore"):  # openpyxl warns about styles, which do not matter here.
                sheets = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
                for sheet in sheets:
                    sheet.reset_dimensions()  # Some programs record a wrong size.
                bounds = {"max_row": limits.SHEET_ROWS, "max_col": SHEET_COLUMNS}
                grids = (sheet.iter_rows(**bounds, values_only=True) for sheet in sheets)
                return [[[_text(cell) if cell else "" for cell in row] for row in grid if any(row)] for grid in grids]
    except Exception as error:  # A damaged file raises whatever the zip or XML reader happens to meet.
        raise InputError(f"The dictionary {path} is damaged or is not an .xlsx workbook.") from error
    raise InputError(f"The dictionary {path} unpacks to more than the limit of {limits.DICTIONARY_BYTES:,} bytes.")


def _text(cell: object) -> str:
    text = re.sub(r"(?:_x000D_|\r)+\n?", "\n", str(cell))
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())


def _records(rows: Iterable[list[str]]) -> Iterator[dict[str, str]]:
    """The rows below a heading row, by what each cell means. Absent cells read as empty."""
    places: dict[str, int] = {}
    for row in rows:
        words = (re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell)).lower() for cell in row)
        headings = {HEADINGS[word]: place for place, word in enumerate(words) if word in HEADINGS}
        if headings.keys() >= {"table", "title"} or headings.keys() >= {"table", "column", "label"}:
            places = headings
        else:
            yield defaultdict(str, {meaning: row[place] for meaning, place in places.items() if place < len(row)})


def read_listing(content: bytes, path: Path) -> Written:
    tables: Written = {}
    table = None
    for line in io.StringIO(decoded(content) or "", newline=None):
        if heading := TABLE_HEADING.search(line):
            database = (heading["database"] or "").lower()
            table = tables.setdefault(heading["table"].lower(), WrittenTable(database=database))
        elif table and (row := _listed_column(line.strip())):
            table.columns.setdefault(row[0].lower(), WrittenColumn(label=row[1]))
    if not any(table.columns for table in tables.values()):
        raise InputError(
            f"{path} is not a data dictionary: expected an .xlsx workbook, or a text listing in which each table "
            "starts with '=== database.table 表结构 ==='."
        )
    return tables


def _listed_column(line: str) -> tuple[str, str] | None:
    """A row's name and label. Only the padding tells a row from the rest of a sample that holds a line break."""
    row = re.match(r"([A-Za-z_][A-Za-z0-9_]*)(\s+)(.*)", line)
    if not row or (row.start(3) <= NAME_WIDTH and "\t" not in row[2]):
        return None
    if "\t" not in row[2] and row.start(3) > max(NAME_WIDTH, len(row[1])) + LABEL_WIDTH:
        return row[1], ""
    # A label that overflows its width is followed by a single space.
    label = row[3][:LABEL_WIDTH] + re.split(r"\s", row[3][LABEL_WIDTH:])[0]
    return row[1], re.split(r"\s\s|\t", label)[0].strip()
