"""Words that may name a time, or only lean on one: 那天, "first", "alone"."""

from caiwen.language.function_words.rule import NOUNS, Rule, Words
from caiwen.language.tags import Tag, first
from caiwen.language.time import Moment
from caiwen.language.time.moments import Spoken


def _so_many_years(tag: Tag, before: Words, after: Words) -> str | None:
    """In "2019 to 2021, these three years" and "the yearly average", the years have been said already."""
    if (
        not first(before + after, "time")
        or first(before[-1:], "streak", "compare", "which", "each", "ask", "count")
        or first(after[:1], "bound")
    ):
        return None
    counts = tag.has("number", "few", "refer.these") and (
        first(after[:1], "unit.year") or (tag.number and tag.number.unit == "years")
    )
    bare = tag.has("unit.year") and (first(after[:1], "mean", "among", "comma") or first(before[-1:], "time"))
    return "filler" if (counts and first(before, "time")) or (bare and not first(after[:1], "which", "when")) else None


def _single(tag: Tag, before: Words, after: Words) -> str | None:
    if tag.has("time") and tag.text.lower() in ("one-day", "1-day") and first(before[-1:], "max", "min"):
        return "single"
    quarter = any(isinstance(each.time, Moment) and each.time.size() == "quarter" for each in before[-1:] + after[:1])
    return "quarterly" if tag.key in ("standalone", "alone", "only") and quarter else None


def _the_change(tag: Tag, before: Words, after: Words) -> str | None:
    """In 变更当年 and "the date of each change", the change is an event already spoken of."""
    dates = after[:1] and isinstance(after[0].time, Spoken) and tag.key == "变更"
    each = tag.key in ("change", "变更") and first(before[-1:], "each") and not first(after[:1], *NOUNS)
    return "filler" if tag.has("change", "altered", "idle") and (dates or each) else None


def _after_an_extreme(tag: Tag, before: Words, after: Words) -> str | None:
    """In 成交量最大的那天, the day is picked and not recalled."""
    picked = first(before[-1:], "max", "min") and not first(before, "refer.any")
    return "unit.day" if picked and tag.time == Spoken("day") and not tag.text.isascii() else None


def _first_announced(tag: Tag, before: Words, after: Words) -> str | None:
    """In "how many were first announced in 2020", "first" belongs to the verb and picks no row."""
    first_word = tag.key in ("首次", "first") or tag.text.lower() == "first"
    return (
        "filler"
        if first_word and first(after[:1], "verb") and first(before + after, "count", "ask.shares", "which.many")
        else None
    )


def _said_of_a_date(tag: Tag, before: Words, after: Words) -> str | None:
    """In 在20210105日期, the word only says what the digits are."""
    follows = before and before[-1].time and before[-1].text[-2:].isdigit()
    return "filler" if tag.key == "日期" and follows and first(after, "ask", "which", "count") else None


def _on_such_days(tag: Tag, before: Words, after: Words) -> str | None:
    """In 涨停当天的换手率, the days are those on which it held."""
    if tag.key == "那几天":
        return "unit.day" if first(before[-1:], "term") else "refer.these"
    flagged = first(before[-1:], "term") and first(after[:1], "mean", "sum", "median", "term")
    dated = any(isinstance(each.time, Moment) and each.time.size() == "day" for each in before)
    averaged = flagged and (first(after[:1], "mean", "sum", "median") or after[0].text.startswith(("平均", "日均")))
    return "unit.day" if tag.time == Spoken("day") and averaged and not dated else None


RULES: tuple[Rule, ...] = (
    _on_such_days,
    _said_of_a_date,
    _after_an_extreme,
    _first_announced,
    _so_many_years,
    _single,
    _the_change,
)
LEANING = ("quarterly", "single")
"""Roles given by a neighbour that a follow-up may replace, so the word is remembered in its plain form."""
