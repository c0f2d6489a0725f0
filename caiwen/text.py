"""Users' bytes as text. The detector is imported on first use, since most commands read no such file."""

import math
from pathlib import Path
from typing import TextIO

from caiwen.errors import InputError

# Left to choose among all code pages, the detector takes a short GBK file for Korean, Big5 or Latin text.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030"]
_SPREADSHEET_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decoded(content: bytes) -> str | None:
    """None if it is not text in UTF-8, UTF-16, UTF-32 or GBK."""
    from charset_normalizer import from_bytes

    best = from_bytes(content, cp_isolation=_ENCODINGS).best()
    return None if best is None else str(best)


def open_text(path: Path) -> TextIO:
    """For a table or a report, which may be too long to hold. Line ends are kept; a byte-order mark is not."""
    from charset_normalizer import from_path

    fitting = from_path(path, cp_isolation=_SPREADSHEET_ENCODINGS, threshold=math.inf)
    best = min(fitting, key=lambda each: each.encoding != "utf_8", default=None)  # UTF-8 is often valid GBK too
    if best is None:
        raise InputError("it is not text in UTF-8, UTF-16 or GBK; save it as UTF-8")
    return path.open(encoding="utf_8_sig" if best.encoding == "utf_8" else best.encoding, newline="")
