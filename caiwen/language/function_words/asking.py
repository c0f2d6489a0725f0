"""Words that may ask, count, deny or correct: 没, 多少, "list", "no"."""

from caiwen.language.function_words.rule import NOUNS, Rule, Words
from caiwen.language.tags import CONTENT, Tag, first
from caiwen.language.technical.lines import is_line


def _mei(tag: Tag, before: Words, after: Words) -> str | None:
    """没 asks at the end of a question, and denies anywhere else."""
    return "not" if tag.key == "没" and first(after[:1], *CONTENT, "compare", "part") else None


def _drop(tag: Tag, before: Words, after: Words) -> str | None:
    return (
        "not.except" if tag.key == "drop" and not first(before, *NOUNS) and first(after[:1], "thing", "value") else None
    )


def _serial_comma(tag: Tag, before: Words, after: Words) -> str | None:
    listed = first(before[-1:], "term", "time", "thing") and first(after[1:2], "term", "time", "thing")
    return (
        "filler"
        if tag.has("comma") and first(after[:1], "and") and listed and before[-1].role == after[1].role
        else None
    )


def _rank_as_an_order(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Rank the banks by assets" and "rank on margin instead" give an order, and ask for nobody's place."""
    if before or tag.text.lower() not in ("rank", "sort", "order"):
        return None
    if first(after, "correction"):
        return "likewise"
    several = first(after[:1], "refer.them", "refer.these", "kind", "all", "top") or (
        first(after[:1], "thing") and after[0].definite
    )
    return ("filler" if first(after, "ascending", "descending") else "descending") if several else None


def _summed_by(tag: Tag, before: Words, after: Words) -> str | None:
    """按出让方汇总 adds up each one's rows."""
    return "grouped" if tag.key == "汇总" and first(before[-1:], "term") and first(after[:1], "comma") else None


def _new(tag: Tag, before: Words, after: Words) -> str | None:
    """Funds that were set up in a year are new anyway."""
    if tag.text == "新" and tag.has("unknown") and first(after[:1], "count", "verb"):
        return "filler"
    return "filler" if tag.key == "new" and first(after[:1], *CONTENT, "kind") and first(after, "verb") else None


def _no(tag: Tag, before: Words, after: Words) -> str | None:
    return "correction" if tag.key == "no" and not before and first(after[:1], "comma") else None


def _how_many_share(tag: Tag, before: Words, after: Words) -> str | None:
    return "count" if tag.text.lower() == "how many share" and first(after[:1], *CONTENT) else None


def _list(tag: Tag, before: Words, after: Words) -> str | None:
    """It is a verb of the market only after its subject: "when did it list?"."""
    subject = first(before[-1:], "refer", *NOUNS) and first(before, "when")
    return "list" if tag.key == "list" and tag.has("verb") and not subject else None


def _how_many_of_them(tag: Tag, before: Words, after: Words) -> str | None:
    """…的基金有多少 counts the funds."""
    ends = not after or first(after[:1], "comma")
    described = first(before[-1:], "kind") and first(before[-2:-1], "number", "bound", "term", "value", "verb", "unit")
    return "count" if tag.key == "多少" and ends and described and not first(before, "thing", "refer") else None


def _by_each(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Total sales by region" groups; "the top three by sales" does not."""
    totals = first(before, "sum", "mean", "count") and first(before[-1:], "term", "noun", "kind")
    ranks = first(before + after, "max", "min", "top", "nth", "position", "compare", "than", "change", "arithmetic")
    alone = first(after[:1], "term") and all(each.has("time") for each in after[1:])
    return "each" if tag.key == "by" and totals and alone and not ranks else None


def _anything_at_all(tag: Tag, before: Words, after: Words) -> str | None:
    """有什么消息吗 wants the news, and not a yes."""
    asks = any(each.key in ("什么", "啥") for each in before[-2:-1]) and first(before[-1:], "noun")
    return "filler" if tag.has("whether.end") and asks else None


def _or_not(tag: Tag, before: Words, after: Words) -> str | None:
    """At the end of a question, 没有 asks."""
    closes = not after and first(before[-1:], "term", "ever", "number", "cross", "zone", "side")
    asks = closes and not first(before, "whether", "which", "count", "kind")
    return "whether.end" if tag.key == "没有" and asks else None


def _level(tag: Tag, before: Words, after: Words) -> str | None:
    lines = [each for each in before if each.has("term")]
    return "ask" if tag.has("level") and lines and all(map(is_line, lines)) and not first(before, "among") else None


RULES: tuple[Rule, ...] = (
    _level,
    _or_not,
    _anything_at_all,
    _how_many_of_them,
    _by_each,
    _rank_as_an_order,
    _summed_by,
    _new,
    _list,
    _how_many_share,
    _no,
    _mei,
    _drop,
    _serial_comma,
)
