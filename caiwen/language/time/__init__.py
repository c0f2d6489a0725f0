"""Time expressions in Chinese and English: found in text first, resolved against the conversation later."""

from caiwen.language.time.anchor import Anchor, Unanchored
from caiwen.language.time.finder import find_times
from caiwen.language.time.moments import Moment
from caiwen.language.time.rules import Time, Today
from caiwen.language.time.span import Grain, Span
from caiwen.language.time.windows import Around, Window

__all__ = ["Anchor", "Around", "Grain", "Moment", "Span", "Time", "Today", "Unanchored", "Window", "find_times"]
