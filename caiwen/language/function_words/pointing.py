"""Words that may point back, or may only link: "that", "those", "their", 其."""

from caiwen.language.function_words.rule import NOUNS, Rule, Words
from caiwen.language.tags import Tag, first
from caiwen.language.time import Around


def _relative_pronoun(tag: Tag, before: Words, after: Words) -> str | None:
    follows_a_noun = first(before[-1:], *NOUNS) and first(before, "ask", "which", "count", "list")
    return (
        "with" if tag.text.lower() in ("which", "who", "where") and tag.has("which", "ask") and follows_a_noun else None
    )


def _that(tag: Tag, before: Words, after: Words) -> str | None:
    if tag.key == "that" and first(before[-1:], "value") and first(before, "kind") and first(after[:1], "term"):
        return None  # "stocks with a bullish alignment that hit limit-up"
    points = (
        tag.key == "that" and first(after[:1], *NOUNS, "mean", "median") and not first(before[-1:], *NOUNS, "refer")
    )
    if (
        tag.key == "that"
        and not first(before[-1:], *NOUNS, "refer")
        and (not after or first(after[:1], "change", "than", "arithmetic", "each"))
    ):
        return "refer.measure"
    return "refer.this" if points and tag.has("with") else None


def _did_that_move(tag: Tag, before: Words, after: Words) -> str | None:
    """In "how much did that move", it is the last figure that moved, and not the share's price."""

    def moves(word: Tag) -> bool:
        return word.has("change") or (word.otherwise or ("",))[0] == "change"

    if (
        tag.has("term")
        and moves(tag)
        and before
        and before[-1].key in ("that", "it")
        and before[-1].has("refer.measure")
    ):
        return ".".join(filter(None, tag.otherwise or ()))
    points = tag.key == "that" or (tag.key == "it" and first(before, "points"))
    return "refer.measure" if points and before and before[-1].text == "did" and after and moves(after[0]) else None


def _those_that(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Excluding those it had left" points at nothing before it."""
    opens = tag.key == "those" and (first(after[:1], "with", "verb") or first(after[:1], "refer.it"))
    subject = tag.has("refer.it") and first(after[:1], "with") and first(after[1:2], "verb")
    return "filler" if (opens or subject) and first(before[-1:], "not") else None


def _own(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Which companies changed their names": the owner is in the same clause."""
    start = max((at for at, each in enumerate(before) if each.has("comma", "and")), default=-1) + 1
    owned = (
        first(before[start:], "kind")
        or (first(before[start:], "refer.it", "thing") and first(after[:1], "term"))
        or (first(before[start:], "noun") and first(before[-1:], "with"))
        or (tag.key == "their" and first(before, "kind") and first(before[-1:], "compare"))
    )
    return "filler" if tag.key in ("their", "its") and tag.has("refer") and owned else None


def _both(tag: Tag, before: Words, after: Words) -> str | None:
    if tag.key != "both" or first(after, "and"):
        return None
    return (
        "jointly"
        if first(before, "count.days")
        else None
        if first(after[:1], "kind", "noun", "time", "unit")
        else "refer.them"
    )


def _above(tag: Tag, before: Words, after: Words) -> str | None:
    if tag.key == "以上" and tag.has("bound") and not first(before[-1:], "number", "few", "term", "value", "time"):
        return "refer.any"
    return "refer.any" if tag.key == "above" and tag.definite and not first(after[:1], "number") else None


def _owned(tag: Tag, before: Words, after: Words) -> str | None:
    return (
        "refer.it"
        if tag.key in ("旗下", "名下") and not first(before, "thing", "refer", "kind", "term", "value", "which")
        else None
    )


def _apposition(tag: Tag, before: Words, after: Words) -> str | None:
    """In 第一名那只 and 化工这个二级概念, "this" points at the word just before it."""
    if tag.has("line") and first(before[-1:], "value", "thing", "term"):
        return "filler"
    return "filler" if tag.has("refer.this") and first(before[-1:], "nth", "value") and not tag.text.isascii() else None


def _after_that(tag: Tag, before: Words, after: Words) -> str | None:
    return "filler" if tag.key == "that" and not after and before and isinstance(before[-1].time, Around) else None


def _shares_of_a_class(tag: Tag, before: Words, after: Words) -> str | None:
    """In 多少股A股, the class of share is no set of companies."""
    return "filler" if tag.has("kind") and first(before[-1:], "ask.shares") else None


def _the_one(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Which company had the one with the largest amount?" is about single rows."""
    picks = first(after[:1], "with") and first(after[1:2], "max", "min")
    return "single" if tag.key == "one" and picks and first(before, "kind") else None


def _topic_taken_up(tag: Tag, before: Words, after: Words) -> str | None:
    """In 2020年成立的基金，其费率…, the pronoun stands for the words just before the comma."""
    topic = first(before[-1:], "comma") and first(before[-2:-1], "kind", "noun") and len(before) > 2
    opens = not first(before, "ask", "which", "count", "whether", "list", "when", "refer", "max", "min", "top")
    return "filler" if tag.key in ("其", "它们", "他们") and topic and opens else None


def _after_it_did(tag: Tag, before: Words, after: Words) -> str | None:
    """In "the 3 days after they published", the pronoun is the clause's own subject."""
    follows = before and isinstance(before[-1].time, Around) and first(before, "kind", "thing")
    return "filler" if tag.has("refer.it", "refer.them") and follows and first(after[:1], "verb") else None


RULES: tuple[Rule, ...] = (
    _after_it_did,
    _topic_taken_up,
    _after_that,
    _the_one,
    _shares_of_a_class,
    _relative_pronoun,
    _did_that_move,
    _that,
    _those_that,
    _own,
    _both,
    _above,
    _owned,
    _apposition,
)
