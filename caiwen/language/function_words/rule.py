"""What a rule sees, and what it gives."""

from collections.abc import Callable

from caiwen.language.tags import Tag

NOUNS = ("kind", "noun", "term", "thing")
Words = list[Tag]
Rule = Callable[[Tag, Words, Words], str | None]
"""From a tag and the words before and after it, to its new role if it has one."""
