"""What became of a file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

Status = Literal["imported", "unchanged", "skipped", "refused"]


@dataclass
class Outcome:
    path: Path
    status: Status
    summary: str  # what it was read as, or why it was not
    rows: int = 0  # rows or passages added
    notes: list[str] = field(default_factory=list)  # conversions made, and parts left out


class Read(NamedTuple):
    """What a reader made of one sheet."""

    summary: str
    rows: int  # added
    changed: bool
    notes: list[str]


def listed(items: Iterable[object], most: int = 6) -> str:
    texts = list(dict.fromkeys(map(str, items)))
    return ", ".join(texts[:most]) + (f" and {len(texts) - most:,} more" if len(texts) > most else "")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"
