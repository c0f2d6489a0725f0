"""Words that may compare or divide: "from", "to", "under", 过, a slash."""

from caiwen.language.function_words.rule import NOUNS, Rule, Words
from caiwen.language.tags import Tag, first


def _better(tag: Tag, before: Words, after: Words) -> str | None:
    if tag.key in ("好", "差") and first(before[-2:-1], "than") and not first(after[:1], "ask", "count", "arithmetic"):
        return "more.>" if tag.key == "好" else "more.<"
    return None


def _from(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Changed from 2020" compares with it."""
    one_time = first(after[:1], "time") and not first(after[1:], "time") and not first(before, "time")
    if tag.key == "on" and first(before[-1:], "change.either", "arithmetic.higher") and one_time:
        return "than"
    return "than" if tag.key == "from" and first(before[-1:], "change", "arithmetic.difference") and one_time else None


def _amount_of_change(tag: Tag, before: Words, after: Words) -> str | None:
    """In "how many points" and 多了几个, nothing is counted."""
    moved = first(before[-1:], "more", "change", "arithmetic.difference") and not first(after[:1], *NOUNS, "unit")
    compared = first(after[:1], "more", "compare") and first(after[1:2], "than", "time")
    if tag.has("count") and (
        first(after[:1], "points")
        or compared
        or (
            moved
            and not tag.has("count.days", "count.times", "count.things")
            and (first(before, "than", "time", "growth") or not first(before + after, *NOUNS))
        )
    ):
        return "ask"
    return "than" if tag.has("compare") and first(before[-1:], "ask") and first(after[:1], "time") else None


def _past_a_mark(tag: Tag, before: Words, after: Words) -> str | None:
    """过千亿 and 破百 compare."""
    return (
        "compare.>"
        if tag.key in ("过", "上") and first(after[:1], "number") and first(before[-1:], "term", "not")
        else None
    )


def _between_measures(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Goodwill to assets" divides, and "loans plus bonds" adds."""
    if tag.key == "plus" and first(before[-1:], "term") and first(after[:2], "term"):
        return "arithmetic.total"
    if not (first(before[-1:], "term") and first(after[:1], "term")) or first(before + after, "arithmetic", "sum"):
        return None
    what_is = before[0].key.startswith("what") and (before[0].key != "what" or first(before[1:2], "be"))
    return "arithmetic.share" if tag.key == "to" and (what_is or not first(before, "ask", "which", "count")) else None


def _times_as_much(tag: Tag, before: Words, after: Words) -> str | None:
    return (
        "arithmetic.ratio"
        if tag.key == "howmanytime" and first(before[-1:], "be") and first(after[:1], "thing", "term", "refer")
        else None
    )


def _slash(tag: Tag, before: Words, after: Words) -> str | None:
    """ "PE/PB" lists two measures, but "cap/profit above 20" divides."""
    ahead = [each for each in after if not each.has("time")]
    tested = first(ahead[:1], "term") and first(ahead[1:2], "compare", "between", "number", "max", "min")
    return "arithmetic.ratio" if tag.key == "/" and first(before[-1:], "term") and tested else None


def _after_deducting(tag: Tag, before: Words, after: Words) -> str | None:
    return (
        "filler" if tag.text in ("后", "之后") and first(before[-2:-1], "arithmetic.difference", "not.except") else None
    )


def _by_how_much(tag: Tag, before: Words, after: Words) -> str | None:
    """ "By what percentage was A below B?" measures the gap, and tests nothing."""
    measured = first(before[:1], "ask") and first(before[1:2], "arithmetic.share") and first(before[2:3], "be")
    return (
        "arithmetic.gap"
        if tag.has("compare") and measured and first(after, "term") and not first(after, "number")
        else None
    )


def _is_a_number(tag: Tag, before: Words, after: Words) -> str | None:
    """赎回份额为零的基金 tests for equality."""
    tested = first(before[-1:], "term") and first(after[:1], "number") and first(after[1:2], "kind", "noun")
    return "compare.=" if tag.key in ("为", "是") and tested and not after[0].text[4:].isdigit() else None


def _compare_them(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Compare A's and B's margins" asks for the figures side by side."""
    opens = tag.key in ("compare", "对比", "比较") and not before and sum(each.has("thing") for each in after) > 1
    return "filler" if opens and not first(after, "more", "arithmetic", "change", "than", "compare") else None


def _under(tag: Tag, before: Words, after: Words) -> str | None:
    tests = first(after[:1], "number", "few") and (first(before, "term") or first(after[1:2], "term"))
    return "compare.<" if tag.key == "under" and tests else None


def _over(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Liabilities over assets" divides, unless things are being chosen by it. A premium is over its base."""
    if tag.key != "over" or not tag.has("compare"):
        return None
    if first(before, "arithmetic.gap") and not first(after[:1], "number"):
        return "than"
    ahead = [each for each in after if not each.has("time")]
    if not (first(before[-1:], "term") and first(ahead[:1], "term")):
        return None
    chooses = first(before, "which", "count", "whether", "kind", "when", "refer.them") or first(before[:1], "be")
    tested = first(ahead[1:2], "compare", "between") or first(before[-3:], "max", "min")
    return "arithmetic.ratio" if tested or not chooses else None


def _versus(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Acme vs Apex revenue" sets two figures side by side."""
    between = tag.key in ("vs", "versus", "对比") and first(before[-1:], "thing") and first(after[:1], "thing")
    return "and" if between and not first(before + after, "more", "arithmetic", "change", "correlation") else None


def _equals_what(tag: Tag, before: Words, after: Words) -> str | None:
    return "filler" if tag.has("compare.=") and first(after[:1], "ask", "arithmetic") else None


def _bare_share(tag: Tag, before: Words, after: Words) -> str | None:
    """Where no table has shares to count, the word is a proportion."""
    return "arithmetic.share" if tag.has("unknown") and tag.text.lower() == "share" else None


RULES: tuple[Rule, ...] = (
    _over,
    _versus,
    _equals_what,
    _bare_share,
    _compare_them,
    _under,
    _is_a_number,
    _times_as_much,
    _slash,
    _by_how_much,
    _after_deducting,
    _better,
    _from,
    _amount_of_change,
    _past_a_mark,
    _between_measures,
)
