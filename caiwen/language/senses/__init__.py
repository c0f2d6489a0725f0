"""Choosing among each word's meanings: first the kind of thing asked about, then the tables."""

from caiwen.language.senses.chooser import Choices, Senses, choose, dated_only
from caiwen.language.senses.kinds import with_kinds
from caiwen.language.senses.names import kinds_named, surest

__all__ = ["Choices", "Senses", "choose", "dated_only", "kinds_named", "surest", "with_kinds"]
