"""A file's bytes as text."""

from pathlib import Path
from typing import TextIO

from charset_normalizer import from_path

from caiwen.errors import InputError

_ENCODINGS = ["ascii", "utf_8", "utf_16", "gb18030"]


def open_text(path: Path) -> TextIO:
    """Line ends are kept, as the csv module needs; a byte-order mark is not."""
    best = from_path(path, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if best is None:
        raise InputError("it is not text in UTF-8, UTF-16 or GBK; save it as UTF-8")
    return path.open(encoding="utf_8_sig" if best.encoding == "utf_8" else best.encoding, newline="")
