"""A file's bytes as text."""

import math
from pathlib import Path
from typing import TextIO

from charset_normalizer import from_path

from caiwen.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def open_text(path: Path) -> TextIO:
    """Line ends are kept, as the csv module needs; a byte-order mark is not."""
    fitting = from_path(path, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(fitting, key=lambda each: each.encoding != "utf_8", default=None)  # UTF-8 is often valid GBK too
    if best is None:
        raise InputError("it is not text in UTF-8, UTF-16 or GBK; save it as UTF-8")
    return path.open(encoding="utf_8_sig" if best.encoding == "utf_8" else best.encoding, newline="")
