"""Small words with two jobs, told apart by their neighbours: "which" asks, or only opens a relative clause."""

from dataclasses import replace

from caiwen.language.function_words import asking, comparing, dating, pointing
from caiwen.language.function_words.rule import Words
from caiwen.language.grammar import word_for
from caiwen.language.tags import Tag, first

_RULES = (*dating.RULES, *asking.RULES, *comparing.RULES, *pointing.RULES)
_SO_MANY = {"两家": 2, "俩": 2, "仨": 3, "the two": 2, "the three": 3}


def settled(tags: list[Tag]) -> list[Tag]:
    """Each rule sees the words before and after the tag in its sentence, fillers aside."""
    result = list(tags)
    for at, tag in enumerate(tags):
        before, after = _side(result[:at][::-1])[::-1], _side(result[at + 1 :])
        if tag.key == "that" and first(tags[:at][-1:], "filler"):
            before = []  # after a preposition it cannot open a relative clause
        if role := next(filter(None, (rule(tag, before, after) for rule in _RULES)), None):
            name, _, detail = role.partition(".")
            text = word_for(role, english=tag.text.isascii()) if role in dating.LEANING else tag.text
            result[at] = replace(tag, text=text, role=name, detail=detail, meanings=(), time=None)
        elif (
            tag.number and tag.text.endswith(("天", "交易日")) and first(before[-1:], "max", "min")
        ):  # 成交额最大的10天
            result[at] = replace(tag, role="few", count=int(tag.number.value), number=None)
        elif count := _so_many(tag, before, tags[at + 1 :]):
            result[at] = replace(tag, role="few", detail="", count=count)
    return result


def _so_many(tag: Tag, before: Words, following: Words) -> int | None:
    """最高的两家 and "the two highest" say how many; elsewhere these words point back."""
    extremes = ("max", "min", "latest", "earliest")
    picks = first(following[:1], *extremes) if tag.text.isascii() else first(before[-1:], *extremes, "which")
    return _SO_MANY.get(tag.text.lower()) if picks else None


def _side(tags: list[Tag]) -> list[Tag]:
    end = next((at for at, each in enumerate(tags) if each.has("stop")), len(tags))
    return [each for each in tags[:end] if not each.has("filler")]
