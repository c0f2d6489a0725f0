"""A question with its particulars masked, so that questions of one shape can be compared."""

from rapidfuzz import fuzz

from caiwen.language.senses import surest
from caiwen.language.tags import Tag

_PUNCTUATION = ("stop", "comma", "open", "close")


def masked(tags: list[Tag]) -> str:
    """星河酒业2020年的净利润 gives `{share} {time} 的 净利润`. A thing is masked by its kind."""
    return " ".join(_mask(tag) for tag in tags if not tag.has(*_PUNCTUATION))


def likeness(one: str, other: str) -> float:
    """From 0 to 100, for two masked questions. A mask counts as one character, however long its name."""
    return fuzz.ratio(_units(one), _units(other))


def _mask(tag: Tag) -> str:
    if tag.has("thing") and (things := surest(tag)):
        return f"{{{things[0].target}}}"
    if tag.time:
        return "{time}"
    return "{number}" if tag.has("number") else tag.text.lower()


def _units(mask: str) -> list[str]:
    return [unit for word in mask.split() for unit in ([word] if word.isascii() else word)]
