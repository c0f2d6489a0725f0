"""What a clause asks for: values, a count, a verdict or a share, and of which things or rows."""

from caiwen.language.context import Things
from caiwen.language.labels import measure_label
from caiwen.language.parsing.draft import Draft, Item, is_date, is_quantity, role
from caiwen.language.parsing.grouping import read_grouping
from caiwen.language.periods import is_moment
from caiwen.language.phrases import (
    Condition,
    Flag,
    Has,
    Member,
    Not,
    Plain,
    Tally,
    Test,
)
from caiwen.language.tags import Tag
from caiwen.language.trouble import misplaced


def read_opening(draft: Draft) -> None:
    """English asks yes or no by opening with its verb."""
    asks_how = any(
        tag.text.lower().startswith(("how ", "when ")) for _, tag in draft.tags("term")
    )  # a word put together from parts
    for at, tag in draft.tags("be", "with") if not asks_how else ():
        opens = all(
            role("term")(each) and draft.term(each).version for each in draft.items[:at] if isinstance(each, Tag)
        ) or (draft.tag_at(at - 1, "comma", "and", "topic") and not draft.has("ask", "which", "when", "count"))
        if (
            opens
            and (tag.has("be") or tag.key in ("has", "have"))
            and not draft.has("change.either", "arithmetic.higher")
        ):
            draft.swap(tag, Tag(tag.text, "whether"))
    compares = draft.has("than") and draft.has("more") and len(list(draft.tags("thing"))) == 1
    asks = draft.has("ask", "which", "count", "kind", "list", "whether", "refer", "arithmetic")
    if compares and not asks and draft.context.latest(draft.frame.kind.id, single=True) and not draft.context.pool:
        draft.items[:0] = [Tag("是否", "whether"), Tag("它", "refer", "it")]  # "higher revenue than Acme?"
    if draft.has("time") and draft.has("ask") and all(role("time", "ask", "be")(item) for item in draft.items):
        draft.items.append(Tag("", "when"))
    for at, tag in draft.tags("which", "ask"):  # "which day" asks for a date
        if unit := draft.tag_at(at + 1, "unit.day"):
            draft.swap(tag, Tag(tag.text, "when"))
            draft.drop(unit)


def read_question(draft: Draft) -> None:
    frame = draft.frame
    frame.ever = bool(draft.take("ever"))
    frame.identify |= draft.has("which")
    frame.each = bool(draft.take("each")) or draft.has("list", "which.many")
    _read_target(draft)
    read_grouping(draft)
    _check_counts(draft)
    _read_asked(draft)
    frame.when = bool(draft.take("when"))
    draft.take("which")
    draft.take("few" if frame.identify or frame.each else "")
    frame.conditions += [item for item in draft.items if isinstance(item, Condition)]
    frame.measures += list(dict.fromkeys(draft.measures()))
    draft.items = [item for item in draft.items if isinstance(item, Tag)]
    if frame.when and any(is_date(each) for each in frame.measures):
        frame.when = False


def _check_counts(draft: Draft) -> None:
    """A figure that runs into a count, with no "and" between them, was meant to qualify it."""
    figures = [each for each in draft.measures() if is_quantity(each)]
    counts = [each for each in figures if isinstance(each, Tally)]
    places = [draft.find(each) or 0 for each in figures]
    between = draft.items[places[0] : places[-1]] if places else []
    closing = places and places[-1] == len(draft.items) - 1 and draft.tag_at(places[-1] - 1, "comma")
    joined = any(role("and", "comma")(each) and each is not closing for each in between)
    if counts and len(figures) > len(counts) and not joined and not draft.frame.rank:
        raise misplaced(measure_label(next(each for each in figures if each not in counts), draft.language))


def _read_target(draft: Draft) -> None:
    frame = draft.frame
    nouns = [tag for _, tag in draft.tags("kind") if tag.chosen[0].target == frame.kind.id]
    counts = [tag for _, tag in draft.tags("headcount")]
    draft.drop(*nouns, *counts)
    if nouns:
        generic = all(
            len(tag.text) < 3 and not tag.key.startswith(("a", "港", "美")) or tag.text.islower() for tag in nouns
        )
        draft.nouns = "generic" if generic else "specific"
    rows = [table for table in draft.tables() if table.shape in ("daily", "event", "list")]
    of_rows = any(tag.detail in ("times", "days") for tag in counts)
    latest, span = draft.context.latest(frame.kind.id), frame.span or draft.context.period
    own_days = (frame.named or (latest and latest.single and not draft.context.pool)) and not is_moment(span)
    if of_rows or (
        counts and not nouns and rows and (own_days or rows[0].shape != "daily") and counts[0].detail != "things"
    ):
        if not rows:
            raise misplaced(counts[0].text)
        draft.items.append(Tally(rows[0], word=counts[0].detail))
    elif counts:
        frame.target, frame.wants = frame.kind, "count"
    chosen = _chosen_rows(draft)
    if chosen and not counts:
        frame.target = chosen.table
    elif nouns or draft.take("peerage") or _implies_things(draft) or (frame.identify and _picks_things(draft)):
        frame.target = frame.kind
    related = {item.things.kind for item in draft.items if isinstance(item, Member)}
    draft.drop(*(tag for _, tag in draft.tags("kind") if tag.chosen[0].target in related))
    if others := [tag for _, tag in draft.tags("kind")]:
        raise misplaced(others[0].text)


def _implies_things(draft: Draft) -> bool:
    """With no noun, things are still what is chosen if one is left out, or a ranking asks for a name."""
    frame, kind = draft.frame, draft.frame.kind
    members = [item for item in draft.items if isinstance(item, Member) and item.things.kind == kind.id]
    excluded = any(isinstance(item, Not) and isinstance(item.inner, Member) for item in draft.items)
    pivoted = any(isinstance(item, Test) and isinstance(item.against, Things) for item in draft.items)
    classed = any(
        isinstance(item, Flag) and item.term.table == kind.table and item.term.label.zh.endswith(kind.label.zh)
        for item in draft.items
    )
    naming = frame.rank and any(isinstance(each, Plain) and each.term.table == kind.table for each in draft.measures())
    days = draft.has("unit.day", "when") or any(isinstance(each, Tally) for each in draft.measures())
    return not members and not days and bool(excluded or pivoted or classed or naming)


def _chosen_rows(draft: Draft) -> Has | None:
    """The noun that "which" picks, or that a ranking stands before, if it names rows."""
    for at, _ in draft.tags("which"):
        noun = draft.scan(at, 1, lambda item: isinstance(item, Has), lambda item: isinstance(item, Condition))
        if isinstance(noun, Has) and noun.table.shape in ("event", "list") and not draft.nouns:
            return noun
    return None


def _picks_things(draft: Draft) -> bool:
    """ "Which" with no noun picks among things, unless the clause is about one thing or about named rows."""
    members = [
        item.things for item in draft.items if isinstance(item, Member) and item.things.kind == draft.frame.kind.id
    ]
    if draft.frame.records or any(each.single for each in members) and len(members) == 1:
        return False
    asks_text = any(isinstance(each, Plain) and each.term.type == "text" for each in draft.measures())
    latest = draft.context.latest(draft.frame.kind.id)
    named_rows = any(table.name for table in draft.tables())
    if members or any(isinstance(item, Member) for item in draft.items):
        return not asks_text and not named_rows
    about_one = latest is not None and latest.single and not draft.context.pool and not _asks_for_others(draft)
    return not asks_text and not named_rows and not about_one and not draft.has("unit", "when")


def _asks_for_others(draft: Draft) -> bool:
    """同一年停牌的有哪几家 asks for companies, unless the rows name parties that may be meant instead."""
    if not any(tag.key.endswith("家") for _, tag in draft.tags("which.many")):
        return False
    tables = {table.id for table in draft.tables()}
    parties = any(
        each.part_of in tables or (each.id in tables and each.party) for each in draft.catalog.tables.values()
    )
    return not parties and any(each.relative for each in draft.moments)


def _read_asked(draft: Draft) -> None:
    """Of a yes-or-no or a "what share" question, the conditions that are asked about rather than assumed."""
    frame = draft.frame

    def asked(item: Item) -> bool:
        return isinstance(item, Condition) and not (isinstance(item, Member) and item.things.kind == frame.kind.id)

    if word := next((tag for _, tag in draft.tags("whether")), None):
        frame.wants = "verdict"
        start = 0 if word.has("whether.end") or draft.language == "en" else draft.items.index(word)
        found = [item for item in draft.items[start:] if asked(item)] or list(filter(asked, draft.items))
        draft.take("whether")
    elif word := next((tag for _, tag in draft.tags("arithmetic.share")), None):
        frame.wants = "share"
        among = next((at for at, _ in draft.tags("among") if not draft.tag_at(at, "among.next")), 0)
        at = draft.items.index(word)
        if draft.language == "zh" and not among and any(map(asked, draft.items[at:])):
            among = at  # in 涨停过的股票有多少比例跌停过, what comes first only says which shares
        found = [item for item in draft.items[among:] if asked(item) and not isinstance(item, Member | Has)]
        found = found or [item for item in draft.items[among:] if asked(item)][-1:]
        draft.take("arithmetic.share", "arithmetic.part")
        draft.drop(*(each for each in draft.measures() if isinstance(each, Tally)))
    else:
        return
    frame.asked = [each for each in found if isinstance(each, Condition)]
    draft.drop(*found)
    if frame.asked:
        return
    if frame.wants == "verdict" and draft.measures():
        frame.wants = "values"  # a yes-or-no column answers for itself
        if all(isinstance(each, Plain) and each.term.type == "text" for each in draft.measures()):
            return
    raise misplaced(word.text)
