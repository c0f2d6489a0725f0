"""Small words with two jobs, told apart by their neighbours: "which" asks, or only opens a relative clause."""

from collections.abc import Callable
from dataclasses import replace

from caiwen.language.tags import CONTENT, Tag, first
from caiwen.language.technical.lines import is_line
from caiwen.language.time import Around, Moment
from caiwen.language.time.moments import Spoken

_NOUNS = ("kind", "noun", "term", "thing")
_SO_MANY = {"两家": 2, "俩": 2, "仨": 3, "the two": 2, "the three": 3}

Words = list[Tag]


def settled(tags: list[Tag]) -> list[Tag]:
    """Each rule sees the words before and after the tag in its sentence, fillers aside."""
    result = list(tags)
    for at, tag in enumerate(tags):
        before, after = _side(result[:at][::-1])[::-1], _side(result[at + 1 :])
        if tag.key == "that" and first(tags[:at][-1:], "filler"):
            before = []  # after a preposition it cannot open a relative clause
        if role := next(filter(None, (rule(tag, before, after) for rule in _RULES)), None):
            name, _, detail = role.partition(".")
            text = "single quarter" if name == "quarterly" else tag.text  # as a follow-up must read it again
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


def _relative_pronoun(tag: Tag, before: Words, after: Words) -> str | None:
    follows_a_noun = first(before[-1:], *_NOUNS) and first(before, "ask", "which", "count", "list")
    return (
        "with" if tag.text.lower() in ("which", "who", "where") and tag.has("which", "ask") and follows_a_noun else None
    )


def _that(tag: Tag, before: Words, after: Words) -> str | None:
    if tag.key == "that" and first(before[-1:], "value") and first(before, "kind") and first(after[:1], "term"):
        return None  # "stocks with a bullish alignment that hit limit-up"
    points = tag.key == "that" and first(after[:1], *_NOUNS) and not first(before[-1:], *_NOUNS, "refer")
    if (
        tag.key == "that"
        and not first(before[-1:], *_NOUNS, "refer")
        and (not after or first(after[:1], "change", "than", "arithmetic"))
    ):
        return "refer.measure"
    return "refer.this" if points and tag.has("with") else None


def _those_that(tag: Tag, before: Words, after: Words) -> str | None:
    return "filler" if tag.key == "those" and first(after[:1], "with", "verb") and first(before[-1:], "not") else None


def _own(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Which companies changed their names": the owner is in the same clause."""
    start = max((at for at, each in enumerate(before) if each.has("comma", "and")), default=-1) + 1
    owned = first(before[start:], "kind") or (first(before[start:], "refer.it", "thing") and first(after[:1], "term"))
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


def _mei(tag: Tag, before: Words, after: Words) -> str | None:
    """没 asks at the end of a question, and denies anywhere else."""
    return "not" if tag.key == "没" and first(after[:1], *CONTENT, "compare", "part") else None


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


def _apposition(tag: Tag, before: Words, after: Words) -> str | None:
    """In 第一名那只 and 化工这个二级概念, "this" points at the word just before it."""
    if tag.has("line") and first(before[-1:], "value", "thing", "term"):
        return "filler"
    return "filler" if tag.has("refer.this") and first(before[-1:], "nth", "value") and not tag.text.isascii() else None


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


def _amount_of_change(tag: Tag, before: Words, after: Words) -> str | None:
    """In "how many points" and 多了几个, nothing is counted."""
    moved = first(before[-1:], "more", "change", "arithmetic.difference") and not first(after[:1], *_NOUNS, "unit")
    compared = first(after[:1], "more", "compare") and first(after[1:2], "than", "time")
    if tag.has("count") and (
        first(after[:1], "points")
        or compared
        or (
            moved
            and not tag.has("count.days", "count.times", "count.things")
            and (first(before, "than", "time", "growth") or not first(before + after, *_NOUNS))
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


def _drop(tag: Tag, before: Words, after: Words) -> str | None:
    return (
        "not.except"
        if tag.key == "drop" and not first(before, *_NOUNS) and first(after[:1], "thing", "value")
        else None
    )


def _the_change(tag: Tag, before: Words, after: Words) -> str | None:
    """In 变更当年 and "the date of each change", the change is an event already spoken of."""
    dates = after[:1] and isinstance(after[0].time, Spoken) and tag.key == "变更"
    each = tag.key in ("change", "变更") and first(before[-1:], "each") and not first(after[:1], *_NOUNS)
    return "filler" if tag.has("change", "altered", "idle") and (dates or each) else None


def _serial_comma(tag: Tag, before: Words, after: Words) -> str | None:
    listed = first(before[-1:], "term", "time", "thing") and first(after[1:2], "term", "time", "thing")
    return (
        "filler"
        if tag.has("comma") and first(after[:1], "and") and listed and before[-1].role == after[1].role
        else None
    )


def _between_measures(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Goodwill to assets" divides, and "loans plus bonds" adds."""
    if tag.key == "plus" and first(before[-1:], "term") and first(after[:2], "term"):
        return "arithmetic.total"
    if not (first(before[-1:], "term") and first(after[:1], "term")) or first(before + after, "arithmetic", "sum"):
        return None
    return "arithmetic.share" if tag.key == "to" and not first(before, "ask", "which", "count") else None


def _rank_instead(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Rank on margin instead" gives an order, and asks for nobody's place."""
    return "likewise" if tag.key == "rank" and not before and first(after, "correction") else None


def _after_an_extreme(tag: Tag, before: Words, after: Words) -> str | None:
    """In 成交量最大的那天, the day is picked and not recalled."""
    picked = first(before[-1:], "max", "min") and not first(before, "refer.any")
    return "unit.day" if picked and tag.time == Spoken("day") and not tag.text.isascii() else None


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


def _after_that(tag: Tag, before: Words, after: Words) -> str | None:
    return "filler" if tag.key == "that" and not after and before and isinstance(before[-1].time, Around) else None


def _new(tag: Tag, before: Words, after: Words) -> str | None:
    """Funds that were set up in a year are new anyway."""
    if tag.text == "新" and tag.has("unknown") and first(after[:1], "count", "verb"):
        return "filler"
    return "filler" if tag.key == "new" and first(after[:1], *CONTENT, "kind") and first(after, "verb") else None


def _no(tag: Tag, before: Words, after: Words) -> str | None:
    return "correction" if tag.key == "no" and not before and first(after[:1], "comma") else None


def _first_announced(tag: Tag, before: Words, after: Words) -> str | None:
    """In "how many were first announced in 2020", "first" belongs to the verb and picks no row."""
    first_word = tag.key in ("首次", "first") or tag.text.lower() == "first"
    return (
        "filler" if first_word and first(after[:1], "verb") and first(before + after, "count", "ask.shares") else None
    )


def _how_many_share(tag: Tag, before: Words, after: Words) -> str | None:
    return "count" if tag.text.lower() == "how many share" and first(after[:1], *CONTENT) else None


def _shares_of_a_class(tag: Tag, before: Words, after: Words) -> str | None:
    """In 多少股A股, the class of share is no set of companies."""
    return "filler" if tag.has("kind") and first(before[-1:], "ask.shares") else None


def _after_deducting(tag: Tag, before: Words, after: Words) -> str | None:
    return (
        "filler" if tag.text in ("后", "之后") and first(before[-2:-1], "arithmetic.difference", "not.except") else None
    )


def _list(tag: Tag, before: Words, after: Words) -> str | None:
    """It is a verb of the market only after its subject: "when did it list?"."""
    subject = first(before[-1:], "refer", *_NOUNS) and first(before, "when")
    return "list" if tag.key == "list" and tag.has("verb") and not subject else None


def _by_how_much(tag: Tag, before: Words, after: Words) -> str | None:
    """ "By what percentage was A below B?" measures the gap, and tests nothing."""
    measured = first(before[:1], "ask") and first(before[1:2], "arithmetic.share") and first(before[2:3], "be")
    return (
        "arithmetic.gap"
        if tag.has("compare") and measured and first(after, "term") and not first(after, "number")
        else None
    )


def _the_one(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Which company had the one with the largest amount?" is about single rows."""
    picks = first(after[:1], "with") and first(after[1:2], "max", "min")
    return "single" if tag.key == "one" and picks and first(before, "kind") else None


def _topic_taken_up(tag: Tag, before: Words, after: Words) -> str | None:
    """In 2020年成立的基金，其费率…, the pronoun stands for the words just before the comma."""
    topic = first(before[-1:], "comma") and first(before[-2:-1], "kind", "noun") and len(before) > 2
    opens = not first(before, "ask", "which", "count", "whether", "list", "when", "refer", "max", "min", "top")
    return "filler" if tag.key in ("其", "它们", "他们") and topic and opens else None


def _is_a_number(tag: Tag, before: Words, after: Words) -> str | None:
    """赎回份额为零的基金 tests for equality."""
    tested = first(before[-1:], "term") and first(after[:1], "number") and first(after[1:2], "kind", "noun")
    return "compare.=" if tag.key in ("为", "是") and tested and not after[0].text[4:].isdigit() else None


def _how_many_of_them(tag: Tag, before: Words, after: Words) -> str | None:
    """…的基金有多少 counts the funds."""
    ends = not after or first(after[:1], "comma")
    described = first(before[-1:], "kind") and first(before[-2:-1], "number", "bound", "term", "value", "verb", "unit")
    return "count" if tag.key == "多少" and ends and described and not first(before, "thing", "refer") else None


def _said_of_a_date(tag: Tag, before: Words, after: Words) -> str | None:
    """In 在20210105日期, the word only says what the digits are."""
    follows = before and before[-1].time and before[-1].text[-2:].isdigit()
    return "filler" if tag.key == "日期" and follows and first(after, "ask", "which", "count") else None


def _by_each(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Total sales by region" groups; "the top three by sales" does not."""
    totals = first(before, "sum", "mean", "count") and first(before[-1:], "term", "noun", "kind")
    ranks = first(before + after, "max", "min", "top", "nth", "position", "compare", "than", "change", "arithmetic")
    alone = first(after[:1], "term") and all(each.has("time") for each in after[1:])
    return "each" if tag.key == "by" and totals and alone and not ranks else None


def _compare_them(tag: Tag, before: Words, after: Words) -> str | None:
    """ "Compare A's and B's margins" asks for the figures side by side."""
    opens = tag.key in ("compare", "对比", "比较") and not before and sum(each.has("thing") for each in after) > 1
    return "filler" if opens and not first(after, "more", "arithmetic", "change", "than", "compare") else None


def _anything_at_all(tag: Tag, before: Words, after: Words) -> str | None:
    """有什么消息吗 wants the news, and not a yes."""
    asks = any(each.key in ("什么", "啥") for each in before[-2:-1]) and first(before[-1:], "noun")
    return "filler" if tag.has("whether.end") and asks else None


def _under(tag: Tag, before: Words, after: Words) -> str | None:
    tests = first(after[:1], "number", "few") and (first(before, "term") or first(after[1:2], "term"))
    return "compare.<" if tag.key == "under" and tests else None


def _or_not(tag: Tag, before: Words, after: Words) -> str | None:
    """At the end of a question, 没有 asks."""
    closes = not after and first(before[-1:], "term", "ever", "number", "cross", "zone", "side")
    asks = closes and not first(before, "whether", "which", "count", "kind")
    return "whether.end" if tag.key == "没有" and asks else None


def _after_it_did(tag: Tag, before: Words, after: Words) -> str | None:
    """In "the 3 days after they published", the pronoun is the clause's own subject."""
    follows = before and isinstance(before[-1].time, Around) and first(before, "kind", "thing")
    return "filler" if tag.has("refer.it", "refer.them") and follows and first(after[:1], "verb") else None


def _on_such_days(tag: Tag, before: Words, after: Words) -> str | None:
    """In 涨停当天的换手率, the days are those on which it held."""
    if tag.key == "那几天":
        return "unit.day" if first(before[-1:], "term") else "refer.these"
    flagged = first(before[-1:], "term") and first(after[:1], "mean", "sum", "median", "term")
    dated = any(isinstance(each.time, Moment) and each.time.size() == "day" for each in before)
    averaged = flagged and (first(after[:1], "mean", "sum", "median") or after[0].text.startswith(("平均", "日均")))
    return "unit.day" if tag.time == Spoken("day") and averaged and not dated else None


def _level(tag: Tag, before: Words, after: Words) -> str | None:
    lines = [each for each in before if each.has("term")]
    return "ask" if tag.has("level") and lines and all(map(is_line, lines)) and not first(before, "among") else None


_RULES: tuple[Callable[[Tag, Words, Words], str | None], ...] = (
    _on_such_days,
    _level,
    _compare_them,
    _under,
    _or_not,
    _after_it_did,
    _anything_at_all,
    _topic_taken_up,
    _is_a_number,
    _how_many_of_them,
    _said_of_a_date,
    _by_each,
    _after_that,
    _rank_instead,
    _after_an_extreme,
    _times_as_much,
    _slash,
    _new,
    _the_one,
    _by_how_much,
    _shares_of_a_class,
    _after_deducting,
    _list,
    _first_announced,
    _how_many_share,
    _no,
    _relative_pronoun,
    _that,
    _those_that,
    _own,
    _both,
    _mei,
    _above,
    _owned,
    _better,
    _from,
    _apposition,
    _so_many_years,
    _single,
    _amount_of_change,
    _past_a_mark,
    _drop,
    _the_change,
    _serial_comma,
    _between_measures,
)
