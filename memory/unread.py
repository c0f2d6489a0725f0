"""What is left after a turn that the rules did not read: only what its own words and rows make certain."""

from contextlib import suppress
from datetime import date

from caiwen.catalog.index import Index
from caiwen.catalog.words import name_key
from caiwen.errors import CaiwenError
from caiwen.language.clauses import clauses
from caiwen.language.context import Context, Things
from caiwen.language.ellipsis import remembered
from caiwen.language.parsing.timing import resolve
from caiwen.language.periods import one_day
from caiwen.language.senses import surest
from caiwen.language.tags import Tag, first, spoken, without
from caiwen.language.time import Moment, Span
from caiwen.language.trouble import Trouble
from caiwen.memory.conversation import Topic
from caiwen.memory.referents import mention
from caiwen.sql.engine import Result

_MOST_ROWS = 300


def after_unread(context: Context, tags: list[Tag], index: Index, today: date, results: list[Result]) -> Context:
    """With no results, the turn was declined."""
    after = Context(
        language=context.language,
        style=context.style,
        today=context.today,
        standing_versions=context.standing_versions,
        opening=context.opening,
        opening_period=context.opening_period,
        broken=True,
    )
    seeks_things: object = _seeks(tags, "kind") or first(tags, "which.who")
    seeks_things = seeks_things or (
        first(tags, "peers", "same") and not first(tags, "than", "compare", "position", "more")
    )
    for things in subjects(tags, context, index) if not seeks_things else []:
        mention(after, things)
    for result in results:
        for things in _in_rows(result, index):
            mention(after, things)
    times = [each for each in tags if isinstance(each.time, Moment)]
    seeks_time = first(tags, "when", "max", "min", "latest", "earliest") or _seeks(tags, "unit")
    bases = [each for each in times if first(tags, "than") and len(times) == 1]  # "against the Q1 report"
    if not seeks_time and not first(without(tags, *bases), "time", "thing", "topic"):
        after.anchor, after.period, after.day = context.anchor, context.period, context.day
    if len(times) == 1 and not first(tags, "than") and index.catalog.kinds:
        with suppress(Trouble, CaiwenError):
            after.anchor = resolve(times[0], next(iter(index.catalog.kinds.values())), context, today)
            if not seeks_time:
                after.period, after.day = after.anchor, after.anchor.end if after.anchor.grain == "day" else None
    days = {day for result in results for row in result.rows for cell in row if (day := _day(cell))}
    if len(days) == 1 and first(tags, "when", "max", "min", "latest", "earliest"):
        after.day = days.pop()
        after.anchor = one_day(after.day)
    if not results and _is_one_question(tags, index):  # "and on the 6th?" can still edit what had no data
        after.request = spoken(remembered([each for each in tags if not each.has("style", "stop")]))
    after.lost_time = bool(
        seeks_time or first(tags, "time") or context.period or (context.broken and context.lost_time)
    )
    lost_before = context.pool or (context.broken and context.lost_set)
    after.lost_set = bool(
        seeks_things or first(tags, "kind", "which", "list", "top") or (lost_before and not after.things)
    )
    return after


def after_reports(context: Context, tags: list[Tag], index: Index, today: date, topic: Topic) -> Context:
    """The company and the period that were searched for stay in hand, though the turn did not name them."""
    after = after_unread(context, tags, index, today, [])
    for things in [*subjects(tags, context, index), context.latest(single=True)]:
        if not after.things and things and topic.company in things.names:
            mention(after, things)
    if topic.span:
        after.anchor = after.period = topic.span
    return after


def after_analysis(context: Context, things: Things | None, span: Span | None) -> Context:
    """Its subject and period stay in hand. No clause does, so the rules have nothing stale to edit."""
    kept = {"language", "style", "today", "standing_versions", "things", "opening", "opening_period"}
    after = Context(**{name: getattr(context, name) for name in kept})
    after.period = after.anchor = span
    after.opening_period = after.opening_period or span
    if things:
        mention(after, things)
        after.named, after.pool = things.single, None if things.single else things
    else:
        after.things = []
    return after


def subjects(tags: list[Tag], context: Context, index: Index) -> list[Things]:
    """The things that a question surely names or, naming none, points back at."""
    named: dict[str, dict[object, str]] = {}
    for tag in (each for each in tags if each.has("thing")):
        candidates = surest(tag)
        nouns = {meaning.target for each in tags if each.has("kind") for meaning in each.meanings if not meaning.local}
        preferred = [each for each in candidates if each.target in nouns] or candidates
        best = [each for each in preferred if each.target == preferred[0].target]
        if len(best) == 1:
            named.setdefault(best[0].target, {})[best[0].value] = best[0].name
    if named:
        return [
            Things.model_validate({"kind": kind, "keys": list(keys), "names": list(keys.values())})
            for kind, keys in named.items()
        ]
    points = first(tags, "refer") or (first(tags[:2], "kind") or not first(tags, "unknown"))
    latest = context.latest(single=True) if first(tags, "refer.it", "refer.this") else context.latest()
    return [latest] if points and latest and latest.single else []


def _is_one_question(tags: list[Tag], index: Index) -> bool:
    """Whether it is one clause of known words, about things that it names."""
    known = first(tags, "term") and first(tags, "thing") and not first(tags, "unknown", "open", "refer", "forecast")
    return bool(known) and len(clauses(tags, index.catalog)) == 1


def _seeks(tags: list[Tag], role: str) -> bool:
    """Whether the question asks for a new thing, or a new time, of which nothing is known."""
    counts = [each for each in tags if each.has("count") and not each.has("count.times", "count.days")]
    asks = counts or first(tags, "which", "top", "max", "min")
    nouns = [at for at, each in enumerate(tags) if each.has(role) and at and not tags[at - 1].has("refer", "thing")]
    return bool(asks and (nouns or (role == "kind" and first(tags, "count.things", "refer.these", "refer.them"))))


def _in_rows(result: Result, index: Index) -> list[Things]:
    """A column is of things if each of its cells is exactly the name or ticker of one."""
    if result.truncated or not 0 < len(result.rows) <= _MOST_ROWS:
        return []
    for column in zip(*result.rows, strict=True):
        keys = [name_key(cell) for cell in column if isinstance(cell, str)]
        known = index.look_up("names", keys) if len(keys) == len(column) else {}
        for kind in index.catalog.kinds:
            rows = [
                {each for each in known.get(key, ()) if each[:2] == ("thing", kind) and each.via in ("name", "ticker")}
                for key in keys
            ]
            if rows and all(len({each.value for each in row}) == 1 for row in rows):
                names = {each.value: each.name for row in rows for each in row}
                return [Things(kind=kind, keys=list(names), names=list(names.values()))]
    return []


def _day(cell: object) -> date | None:
    try:
        return date.fromisoformat(cell[:10]) if isinstance(cell, str) and cell[4:5] == "-" else None
    except ValueError:
        return None
