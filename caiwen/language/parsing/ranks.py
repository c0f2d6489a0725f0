"""From "the largest", "the top ten" and "the latest" to the rows that they pick."""

import re
from dataclasses import replace

from caiwen import limits
from caiwen.language.parsing.draft import Draft, Item, anything, is_date, is_quantity, role
from caiwen.language.parsing.nearby import amount_table, daily_term
from caiwen.language.phrases import (
    Arithmetic,
    Condition,
    Equals,
    Flag,
    Folded,
    Has,
    Measure,
    Plain,
    Rank,
    Tally,
    Test,
    tables_of,
)
from caiwen.language.tags import PERFORMANCE, Tag
from caiwen.language.trouble import NotUnderstood, misplaced

_PLACES = ("top", "nth", "few")
_BETWEEN = role(*_PLACES, "single", "with", "be", "among", "ask", "which", "when", "max", "min", "ever")


def read_ranks(draft: Draft) -> None:
    among = [
        item
        for at, tag in draft.tags("among")
        for item in (draft.items[at + 1 :] if tag.detail else draft.items[:at][::-1])[:1]
    ]
    of_rows = any(isinstance(each, Has) and each.table.shape == "event" for each in among) and not any(
        isinstance(each, Folded | Tally) for each in draft.items
    )
    draft.frame.single = bool(draft.take("single")) or of_rows
    for at, tag in draft.tags("latest", "earliest"):
        if (
            tag.key in ("最新", "latest")
            and any(map(is_quantity, draft.items[at + 1 : at + 2]))
            and (draft.has("max", "min", "sum") or isinstance(draft.items[at + 1], Folded))
            and _has_events(draft)
        ):
            draft.drop(tag)  # the amount as it now stands
        else:
            _read_recency(draft, at, tag)
    for at, tag in draft.tags("nth"):
        in_time = not re.search("[大高多名位排低小少]|number", tag.text) and not draft.has(
            "max", "min", "position", "kind"
        )
        if in_time and _has_events(draft) and not draft.frame.recency:
            draft.frame.recency = Rank(None, tag.has("nth.min"), tag.count, exactly=True)
            draft.drop(tag)
        elif in_time and tag.count == 1 and draft.has("when") and any(map(is_date, draft.items[at + 1 : at + 2])):
            draft.drop(tag)  # what has one date was "first" published on it
    _read_record(draft)
    extremes = [tag for _, tag in draft.tags("max", "min")]
    others = [each for each in draft.measures() if isinstance(each, Folded | Tally)]
    chooses = draft.has("kind", "which", "when", "unit", *_PLACES, "position")
    if not chooses and (len(extremes) > 1 or (extremes and others and len(draft.measures()) > 1)):
        folded, extremes = extremes, []
    else:
        folded, extremes = extremes[:-1], extremes[-1:]
    for tag in folded:
        measure = _ranked(draft, draft.items.index(tag), tag)
        if measure is None:
            raise misplaced(tag.text)
        draft.swap(measure, Folded("max" if tag.has("max") else "min", measure, over_time=chooses))
        draft.drop(tag)
    words = extremes + [tag for _, tag in draft.tags("top", "nth", "position", "descending", "ascending")]
    if words:
        _read_rank(draft, words)
    elif draft.has("when") and not draft.frame.recency:
        _read_peak_day(draft)


def _read_peak_day(draft: Draft) -> None:
    """ "The year's high, and on which day" ranks by a term that is itself an extreme."""
    peak, others = next(iter(draft.measures()), None), draft.measures()[1:]
    daily = any(table.shape == "daily" for table in draft.tables())
    tested = any(isinstance(each, Test | Flag) for each in draft.items)
    if (
        daily
        and not others
        and not tested
        and isinstance(peak, Plain)
        and peak.term.over in ("max", "min")
        and not peak.window
    ):
        draft.frame.rank = Rank(peak, peak.term.over == "max")
        draft.drop(peak)


def _read_record(draft: Draft) -> None:
    """ "Was it the lowest of the past week?" compares the day with its window."""
    for at, tag in draft.tags("max", "min") if draft.has("whether") else ():
        measure = draft.near(at, is_quantity, anything)
        if isinstance(measure, Plain) and measure.window and not draft.has("kind"):
            highest = tag.has("max")
            extreme = Folded("max" if highest else "min", measure, over_time=True)
            draft.swap(measure, Test(replace(measure, window=None), ">=" if highest else "<=", extreme))
            draft.drop(tag)


def _read_recency(draft: Draft, at: int, tag: Tag) -> None:
    frame = draft.frame
    number = draft.tag_at(at + 1, *_PLACES) or draft.tag_at(at - 1, *_PLACES)
    dated = draft.near(at, is_date, role("when", "be", "with", *_PLACES), -1)
    of_things = isinstance(dated, Plain) and draft.catalog.tables[dated.term.table].shape == "profile"
    number = number or (next((each for _, each in draft.tags("few")), None) if of_things else None)
    rank = Rank(dated if isinstance(dated, Plain) else None, tag.has("latest"), *_extent(number))
    if of_things:
        frame.rank = rank
        draft.drop(dated)
    elif _has_events(draft) or _picks_a_stay(draft, dated):
        frame.recency = rank
        if not draft.tables() and frame.stated and all(each.relative for each in draft.moments):
            frame.records = draft.context.records  # "the last one that year" is of the rows in hand
    elif tag.has("latest") and not number and not _picks_by_nothing(draft, dated):
        frame.latest = not frame.stated
    else:
        raise misplaced(tag.text)
    draft.drop(tag, number)


def _picks_by_nothing(draft: Draft, dated: Item | None) -> bool:
    """Whether "which is the latest" would only give everything as it now stands."""
    stays = isinstance(dated, Plain) and draft.catalog.tables[dated.term.table].shape == "spell"
    return draft.has("which") and (stays or not (draft.tables() or draft.measures()))


def _picks_a_stay(draft: Draft, dated: Item | None) -> bool:
    """ "Which concept did it join last?" picks among one thing's memberships."""
    joined = isinstance(dated, Plain) and draft.catalog.tables[dated.term.table].shape == "spell"
    return joined and any(each.things.single and each.things.kind != draft.frame.kind.id for each in draft.members())


def _has_events(draft: Draft) -> bool:
    tables = draft.tables()
    if not tables and draft.context.records:
        tables = [draft.catalog.tables[draft.context.records.table]]
    tested = any(isinstance(item, Condition) and not isinstance(item, Has) for item in draft.items)
    records = draft.context.records
    same = records and all(each.id == records.table for each in tables) and not draft.frame.named
    tested = tested or bool(
        records and records.filtered and same and all(map(is_date, draft.measures()))
    )  # "when was the first one?"
    return any(
        table.shape == "event" or (table.shape == "daily" and tested and not draft.has("kind")) for table in tables
    )


def _read_rank(draft: Draft, words: list[Tag]) -> None:
    frame = draft.frame
    number = next((tag for _, tag in draft.tags("top", "nth")), None) or next(
        (tag for _, tag in draft.tags("few")), None
    )
    if number and number.has("nth") and any(isinstance(each, Has) and not each.table.links for each in draft.items):
        raise misplaced(number.text)  # "its first trading day" is a date, not a place in the ranking
    following = draft.items[draft.items.index(number) + 1 :][:1] if number and number.has("top") else []
    if any(isinstance(each, Equals) for each in following) and draft.has("max", "min") and draft.has("kind"):
        raise misplaced(words[0].text)  # each company's top five, and then the top company
    if (
        words[0].key == "most"
        and draft.tag_at(draft.items.index(words[0]) + 1, "kind")
        and any(isinstance(each, Plain) and is_quantity(each) for each in draft.items)
    ):
        raise misplaced(words[0].text)  # it is the things that are counted, so the figure has no place
    lowest = any(each.has("min", "top.min", "nth.min", "ascending") for each in words)
    if any(each.has("position") for each in words) and not number:
        frame.wants = "position"
    if isinstance(head := draft.near(draft.items.index(words[0]), role("headcount"), _BETWEEN, -1), Tag):
        table = next((each for each in draft.tables() if each.shape != "profile"), None)
        if head.detail in ("times", "days") and table:
            draft.swap(head, Tally(table, word=head.detail))
        elif not draft.near(draft.items.index(words[0]), is_quantity, _BETWEEN):
            frame.rank = Rank(None, not lowest, *_extent(number))
            draft.drop(*words, number, head)
            draft.items.append(Tag(words[0].text, "commonest"))
            return
    counts = words[0].key in ("most", "fewest")
    if (
        counts
        and not draft.has("kind")
        and draft.measures()
        and all(_is_a_sort(draft, each) for each in draft.measures())
    ):
        raise NotUnderstood("不知道数的是什么", "I cannot tell what is to be counted")
    of_things = counts and draft.tag_at(draft.items.index(words[0]) + 1, "kind")
    classed = draft.has("when", "unit") or any(isinstance(each, Plain) for each in draft.measures())
    measure = None if of_things and classed else _ranked(draft, draft.items.index(words[0]), words[0])
    falls = (
        isinstance(measure, Arithmetic)
        and measure.operation == "negative"
        or isinstance(measure, Plain)
        and measure.term.sql.startswith("-")
    )
    lowest = lowest and not (falls and words[0].key in PERFORMANCE)  # the worst fall is the largest
    if measure is None and draft.has("kind") and classed:
        frame.rank = Rank(None, not lowest, *_extent(number))  # 上市公司最多的省份
        draft.items.append(Tag(words[0].text, "commonest"))
    elif measure is None or frame.rank:
        raise misplaced(words[0].text)
    elif all(each.has("ascending", "descending") for each in words) and not number:
        frame.rank = Rank(measure, not lowest, limits.RESULT_ROWS)
    else:
        frame.rank = Rank(measure, not lowest, *_extent(number), most=words[0].key in ("最多", "most"))
    if draft.language == "zh":
        draft.ranked = draft.scan(draft.items.index(words[0]), 1, lambda item: item not in (measure, number), anything)
    draft.drop(*words, number, measure)


def _is_a_sort(draft: Draft, measure: Measure) -> bool:
    """Whether it classes things, as a fund's type does. "The most" of one is a count, and not a size."""
    coded = isinstance(measure, Plain) and bool(measure.term.codes)
    return coded and all(draft.catalog.tables[name].shape == "profile" for name in tables_of(measure))


def _ranked(draft: Draft, at: int, word: Tag) -> Measure | None:
    """The measure beside the word; failing that, the amount or the number of the rows named."""
    step = -1 if draft.language == "zh" else 1
    by = draft.scan(at, 1, is_quantity, role("kind", *_PLACES)) if step > 0 else None  # "the top three firms by sales"
    if isinstance(beside := by or draft.near(at, is_quantity, _BETWEEN, step), Measure):
        return beside
    noun = draft.near(at, lambda item: isinstance(item, Has), _BETWEEN, step)
    counts = word.key in ("最多", "最少", "most", "fewest")
    sort = draft.scan(at, step, lambda item: isinstance(item, Equals | Flag), role())  # lawsuits, among all cases
    named = noun or sort
    rows = [draft.catalog.tables[name] for name in tables_of(named)] if isinstance(named, Condition) else []
    if rows and rows[0].shape == "event" and counts and (word.detail == "count" or word.text.isascii()):
        return _added(draft, Tally(rows[0]))
    if isinstance(noun, Has) and noun.table.headcount and counts and word.text.isascii():
        draft.drop(noun)
        return _added(draft, Plain(draft.catalog.term(noun.table.headcount)))
    if isinstance(noun, Has) and noun.table.amount and not counts:
        return _added(draft, Plain(noun.table.amount))
    quantities = [each for each in draft.measures() if is_quantity(each)]
    if quantities and not (counts and noun and draft.has("kind", "unit")):
        return draft.near(at, is_quantity, anything, step)  # type: ignore[return-value]
    event = noun or draft.near(at, lambda item: _is_event(draft, item), _BETWEEN, step)
    table = amount_table(draft)
    if table and table.amount and not (counts and draft.has("unit", "when")):
        return _added(draft, Plain(table.amount))
    if event and counts:
        return _added(draft, Tally(next(each for each in draft.tables() if each.shape != "profile")))
    if (
        not draft.measures()
        and all(each.shape in ("profile", "spell") for each in draft.tables())
        and word.key in PERFORMANCE
        and (change := daily_term(draft, "return", "percent"))
    ):
        return _added(draft, change)
    tested = [item.measure for item in draft.items if isinstance(item, Test)]
    return _added(draft, tested[0]) if len(tested) == 1 else None


def _is_event(draft: Draft, item: Item) -> bool:
    term = getattr(item, "term", None)
    return isinstance(item, Condition) and term is not None and draft.catalog.tables[term.table].shape != "profile"


def _added(draft: Draft, measure: Measure) -> Measure:
    draft.items.append(measure)
    return measure


def _extent(number: Tag | None) -> tuple[int, bool]:
    return (number.count, number.has("nth")) if number else (1, False)
