"""A file as lines, each with its page or its line number."""

import ast
import json
import logging
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from caiwen import limits
from caiwen.errors import InputError
from caiwen.ingest.reports.lines import CELL, Line, mended, without_margins
from caiwen.text import open_text

Form = Literal["PDF", "FinGLM text", "Markdown", "text"]

_FEWEST_LETTERS = 10  # a scanned page may still carry a stamp or a number
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufeff\ufffd]")
_RULE = re.compile(r"[\s|:=*_-]{3,}")


@dataclass
class Contents:
    form: Form
    lines: list[Line]
    opening: list[str]  # the first pages, with their running heads, which say whose report it is
    pages: int | None = None
    notes: list[str] = field(default_factory=list)


def check_size(path: Path) -> None:
    most = limits.REPORT_BYTES if _is_pdf(path) else limits.REPORT_TEXT_BYTES
    if path.stat().st_size > most:
        raise InputError(f"it is larger than {most:,} bytes, the limit for a report; split it")
    if not path.stat().st_size:
        raise InputError("it is empty")


def read(path: Path) -> Contents:
    contents = _pdf(path) if _is_pdf(path) else _text(path)
    if not any(character.isalnum() for line in contents.lines for character in line.text):
        raise InputError("it holds no text")
    return contents


def _is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def _pdf(path: Path) -> Contents:
    pages = _pdf_pages(path)
    raw = [Line(_printable(text), page=at) for at, page in enumerate(pages, 1) for text in page.splitlines()]
    lines = without_margins(raw)
    letters = dict.fromkeys(range(1, len(pages) + 1), 0)
    for line in lines:
        letters[line.page or 0] += sum(map(str.isalnum, line.text))
    if max(letters.values(), default=0) < _FEWEST_LETTERS:
        raise InputError("it is a scan with no text layer; run OCR on it first")
    contents = Contents("PDF", mended(lines), _opening(raw), len(pages))
    if bare := [page for page, count in letters.items() if not count]:
        which = f"pages {_ranges(bare)} have" if len(bare) > 1 else f"page {bare[0]} has"
        contents.notes.append(f"{which} no text (scanned or blank) and cannot be searched without OCR")
    return contents


def _pdf_pages(path: Path) -> list[str]:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it logs every flaw that it has coped with
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the package announces its own retirement on import
        from langchain_community.document_loaders.pdf import PyPDFLoader

        try:
            with pypdf.PdfReader(path) as reader:
                if reader.is_encrypted and not reader.decrypt(""):
                    raise InputError("it is encrypted; save a copy without the password")
                if len(reader.pages) > limits.REPORT_PAGES:
                    raise InputError(
                        f"it has more than {limits.REPORT_PAGES:,} pages, the limit for a report; split it"
                    )
            return [page.page_content for page in PyPDFLoader(path.absolute()).lazy_load()]
        except (InputError, OSError):
            raise
        except pypdf.errors.DependencyError:
            raise InputError("it is encrypted with AES; run pip install cryptography to read it") from None
        except Exception:  # noqa: BLE001 - a broken file fails anywhere in the parser, with any kind of error
            raise InputError("it is damaged, or is not a PDF") from None


def _text(path: Path) -> Contents:
    try:
        with open_text(path) as file:
            rows = [row.rstrip("\r\n") for row in file]
    except UnicodeError:
        raise InputError("it is not text in one encoding throughout; save it as UTF-8") from None
    if any("\x00" in row for row in rows):
        raise InputError("it is not text")
    if any(re.match(r'\s*\{.*"inside"\s*:', row) for row in [row for row in rows if row.strip()][:5]):
        return _finglm(rows)
    if path.suffix.lower() == ".jsonl":
        raise InputError("it is JSON lines, but not a report in FinGLM's format (page, type, inside)")
    if path.suffix.lower() in (".md", ".markdown"):
        lines = [Line(_unmarked(row), number=at) for at, row in enumerate(rows, 1)]
        return Contents("Markdown", mended(lines), _opening(lines))
    if not any("\f" in row for row in rows):
        lines = [Line(_printable(row), number=at) for at, row in enumerate(rows, 1)]
        return Contents("text", mended(lines), _opening(lines))
    pages = "\n".join(rows).rstrip().split("\f")  # as pdftotext writes them
    lines = [Line(_printable(row), page=at) for at, page in enumerate(pages, 1) for row in page.split("\n")]
    return Contents("text", mended(without_margins(lines)), _opening(lines), len(pages))


def _unmarked(row: str) -> str:
    if _RULE.fullmatch(row):
        return ""
    row = re.sub(r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1", _printable(row))
    row = re.sub(r"\*\*|`|^> ?|<br ?/?>", "", row)
    if row.lstrip().startswith("|"):
        return CELL.join(cell.strip() for cell in row.strip().removeprefix("|").removesuffix("|").split("|"))
    return row


def _finglm(rows: list[str]) -> Contents:
    lines, margins, unread = [], [], []
    for at, row in enumerate(rows, 1):
        if not row.strip():
            continue
        try:
            record = json.loads(row)
            kind, inside = record.get("type"), record["inside"]
            line = Line(_printable(_cells(inside) if kind == "excel" else inside), page=int(record["page"]))
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
            unread.append(at)
            continue
        if not 0 <= (line.page or 0) <= limits.REPORT_PAGES:
            raise InputError(f"line {at} is on page {line.page}, and a report may have {limits.REPORT_PAGES:,} pages")
        margins.append(line)
        if kind not in ("页眉", "页脚") and line.text.strip(" |"):
            lines.append(line)
    if len(unread) > len(margins):
        raise InputError(f"it starts as FinGLM text, but most lines cannot be read, such as line {unread[0]}")
    contents = Contents("FinGLM text", lines, _opening(margins), max(line.page or 0 for line in margins))
    if unread:
        contents.notes.append(f"left out what is not a FinGLM record: line {_ranges(unread)}")
    return contents


def _cells(inside: str | list[str]) -> str:
    """A table row is a Python list, written inside a string."""
    try:
        cells = ast.literal_eval(inside) if isinstance(inside, str) else inside
    except (ValueError, SyntaxError, MemoryError):
        return str(inside)
    return CELL.join(str(cell or "").replace("\n", "").strip() for cell in cells)


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text.replace("\uf052", "√").replace("\uf0fe", "√"))  # Wingdings' ticks


def _opening(lines: list[Line]) -> list[str]:
    early = (line for line in lines if (line.page or 0) <= 12 and (line.number or 0) <= 400)
    return [text[:300] for line in early if (text := line.text.strip(" #\t"))]


def _ranges(numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    shown = [str(first) if first == last else f"{first}-{last}" for first, last in runs]
    return ", ".join(shown[:10]) + (" and others" if len(shown) > 10 else "")
