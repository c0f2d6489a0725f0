"""Small words with two jobs, told apart by their neighbours: "which" asks, or only opens a relative clause."""

from collections.abc import Callable
from dataclasses import replace

from caiwen.language.tags import CONTENT, Tag, first

_NOUNS = ("kind", "noun", "term", "thing")

Before = After = list[Tag]


def settled(tags: list[Tag]) -> list[Tag]:
    """Each rule sees the words before and after the tag in its sentence, fillers aside."""
    result = list(tags)
    for at, tag in enumerate(tags):
        for rule in _RULES:
            if role := rule(tag, _side(result[:at][::-1])[::-1], _side(result[at + 1 :])):
                name, _, detail = role.partition(".")
                result[at] = replace(tag, role=name, detail=detail)
                break
    return result


def _side(tags: list[Tag]) -> list[Tag]:
    end = next((at for at, each in enumerate(tags) if each.has("stop")), len(tags))
    return [each for each in tags[:end] if not each.has("filler")]


def _relative_pronoun(tag: Tag, before: Before, after: After) -> str | None:
    follows_a_noun = first(before[-1:], *_NOUNS) and first(before, "ask", "which", "count", "list")
    return "with" if tag.text.lower() in ("which", "who", "where") and tag.has("which", "ask") and follows_a_noun else None


def _that(tag: Tag, before: Before, after: After) -> str | None:
    points = tag.key == "that" and first(after[:1], *_NOUNS) and not first(before[-1:], *_NOUNS, "refer")
    return "refer.this" if points and tag.has("with") else None


def _those_that(tag: Tag, before: Before, after: After) -> str | None:
    return "filler" if tag.key == "those" and first(after[:1], "with", "verb") and first(before[-1:], "not") else None


def _own(tag: Tag, before: Before, after: After) -> str | None:
    """ "Which companies changed their names": the owner is in the same clause."""
    start = max((at for at, each in enumerate(before) if each.has("comma", "and")), default=-1) + 1
    return "filler" if tag.key in ("their", "its") and tag.has("refer") and first(before[start:], "kind") else None


def _both(tag: Tag, before: Before, after: After) -> str | None:
    return "refer.them" if tag.key == "both" and not first(after, *CONTENT, "thing", "time") else None


def _mei(tag: Tag, before: Before, after: After) -> str | None:
    """没 asks at the end of a question, and denies anywhere else."""
    return "not" if tag.key == "没" and first(after[:1], *CONTENT, "compare", "part") else None


def _above(tag: Tag, before: Before, after: After) -> str | None:
    if tag.key == "以上" and tag.has("bound") and not first(before[-1:], "number", "few", "term", "value", "time"):
        return "refer.any"
    return "refer.any" if tag.key == "above" and tag.definite and not first(after[:1], "number") else None


_RULES: tuple[Callable[[Tag, Before, After], str | None], ...] = (_relative_pronoun, _that, _those_that, _own, _both, _mei, _above)
