"""How far from an event a move is measured."""

from caiwen.language.tags import Tag
from caiwen.language.time import Around
from caiwen.language.time.moments import DaysOn, Spoken


def days_around(tag: Tag) -> tuple[int, int] | None:
    """Trading days before and after, for "the 5 days after" or "the next day". A week is five."""
    if tag.time in (Spoken("day", 1), DaysOn(1)):
        return 0, 1
    if not isinstance(tag.time, Around):
        return None
    weeks = "周" in tag.text or "week" in tag.text.lower()
    return (tag.time.before * 5 // 7, tag.time.after * 5 // 7) if weeks else (tag.time.before, tag.time.after)
