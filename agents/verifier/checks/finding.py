"""What a check reports."""

from dataclasses import dataclass
from typing import Literal

from caiwen.catalog.words import Label

Weight = Literal["fault", "doubt", "gap", "note"]
"""A fault must be repaired. A doubt is raised once. A gap in the data declines the turn. A note is only stated."""


@dataclass(frozen=True)
class Finding:
    weight: Weight
    advice: str  # for the writer: what to do
    told: Label  # for the user: the assumption made, or the reason for declining
    check: str = ""
