"""Choosing among each word's meanings: first the kind of thing asked about, then the tables."""

from caiwen.language.senses.chooser import Choices, Senses, choose, dated_only
from caiwen.language.senses.kinds import members_meant, with_kinds
from caiwen.language.senses.names import kinds_named, surest

__all__ = ["Choices", "Senses", "choose", "dated_only", "kinds_named", "members_meant", "surest", "with_kinds"]
