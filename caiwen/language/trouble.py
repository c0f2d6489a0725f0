"""The ways in which reading a question stops."""

from collections.abc import Iterable

from caiwen.catalog.model import Meaning
from caiwen.catalog.words import Label
from caiwen.language.tags import Tag


class Trouble(Exception):
    def __init__(self, chinese: str, english: str, culprit: str = "") -> None:
        super().__init__(english)
        self.reason = Label(chinese, english)
        self.culprit = culprit  # a word that may read better if it is cut another way


class NotUnderstood(Trouble):
    """The rules cannot account for the question. A model may."""


class Timeless(NotUnderstood):
    """The question names a time, and the data that it was taken to mean has no history."""


class NotCovered(Trouble):
    """The question is clear, and the data cannot answer it."""


class Ambiguous(Exception):
    """A name fits several things, the likeliest first."""

    def __init__(self, name: str, candidates: list[Meaning]) -> None:
        super().__init__(name)
        self.name, self.candidates = name, candidates


def unknown(tags: Iterable[Tag]) -> NotUnderstood:
    quoted = [each.text for each in tags][:4]
    chinese, english = "、".join(f"“{text}”" for text in quoted), ", ".join(f'"{text}"' for text in quoted)
    return NotUnderstood(f"不认识{chinese}", f"{english} is not a name or term that I know", quoted[0])


def misplaced(text: str) -> NotUnderstood:
    return NotUnderstood(f"不知道“{text}”在这个问题里怎么用", f'I cannot tell how "{text}" applies here', text)


def unreferred(text: str) -> NotUnderstood:
    return NotUnderstood(f"不知道“{text}”指什么", f'I cannot tell what "{text}" refers to')
