"""What became of a file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Status = Literal["imported", "unchanged", "skipped", "refused"]


@dataclass
class Outcome:
    path: Path
    status: Status
    summary: str  # what it was read as, or why it was not
    rows: int = 0  # rows or passages added
    notes: list[str] = field(default_factory=list)  # conversions made, and parts left out
