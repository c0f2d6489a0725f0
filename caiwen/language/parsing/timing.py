"""Giving each time in a clause its job: a window of a measure, a filter on a date, or the clause's own time."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

from caiwen.catalog.model import Kind, Term
from caiwen.language.context import Context
from caiwen.language.parsing.draft import Draft, Item, is_date, is_quantity, role
from caiwen.language.parsing.nearby import GAP, RANKS
from caiwen.language.parsing.windows import read_window
from caiwen.language.periods import is_moment, years_of
from caiwen.language.phrases import Dated, Equals, Flag, Has, Member, Plain
from caiwen.language.tags import Tag
from caiwen.language.time import Anchor, Around, Moment, Span, Today, Unanchored, Window
from caiwen.language.time.moments import Between, Current, DaysOn, Fixed, Spoken
from caiwen.language.time.rules import ANNUAL_REPORT
from caiwen.language.time.span import period_of
from caiwen.language.trouble import misplaced, unreferred

_UP_TO = ("截", "到", "as of", "as at", "by ", "up to", "until")


def resolve(tag: Tag, kind: Kind, context: Context, today: date, anchor: Span | None = None) -> Span:
    days = kind.trading_days
    try:
        if isinstance(tag.time, Moment):
            day = anchor.end if anchor and anchor.grain == "day" else context.day
            return tag.time.resolve(Anchor(today, anchor or context.anchor, day, days))
        day = anchor.end if anchor and is_moment(anchor) else context.day
        if isinstance(tag.time, Around) and day and (anchor is None or anchor.start <= day <= anchor.end):
            return tag.time.span(day, days)
    except Unanchored:
        pass
    raise unreferred(tag.text)


def read_times(draft: Draft) -> None:
    frame = draft.frame
    draft.moments = [tag.time for _, tag in draft.tags("time") if isinstance(tag.time, Moment)]
    _read_membership(draft)
    _read_last_year(draft)
    spans = _spans(draft)
    windows = [tag for _, tag in draft.tags("time") if isinstance(tag.time, Window)]
    for at, verb in draft.tags("verb"):
        _read_verb(draft, at, verb, spans)
    for tag in list(spans):
        _read_date_test(draft, tag, spans)
    _read_every(draft, spans)
    _join_adjoining(draft, spans)
    two_figures = len({each for each in draft.measures() if is_quantity(each)}) == 2 and not draft.has(
        "change", "growth"
    )
    between_figures = (
        two_figures
        and len(spans) == 1
        and any(map(is_quantity, draft.items[draft.items.index(next(iter(spans))) + 1 :][:1]))
    )
    growth = draft.has("change", "growth", "than", "arithmetic.difference", "entry") and not between_figures
    if growth and (
        len(spans) == 2
        or any(draft.tag_at((draft.find(tag) or 0) - 1, "than", "and" if draft.has("than") else "") for tag in spans)
    ):
        _keep_base(draft, spans)
    while len(spans) > 1:
        _give_to_measure(draft, spans)
    for tag, span in spans.items():
        frame.span, frame.stated = _after_the_close(draft, tag, _bounded(tag, span)), True
        draft.drop(tag)
    for tag in windows:
        read_window(draft, tag)
    if draft.take("now"):
        frame.latest = not frame.stated


def _read_membership(draft: Draft) -> None:
    """In "the index's members at the end of 2020, their return in 2021", the first time picks the members."""
    times = [tag for _, tag in draft.tags("time") if isinstance(tag.time, Moment)]
    for tag in times[:1] if len(times) > 1 and not draft.has("than", "verb") else []:
        at = draft.items.index(tag)
        group = draft.near(
            at, lambda item: isinstance(item, Member) and item.things.kind != draft.frame.kind.id, role("kind")
        )
        if (
            group
            and draft.tag_at(at + 1, "kind", "among", "comma")
            and isinstance(tag.time, Moment)
            and not tag.time.needs_year
        ):
            span = resolve(tag, draft.frame.kind, draft.context, draft.today)
            if is_moment(span):
                draft.frame.as_of = span
                draft.context = draft.context.model_copy(update={"anchor": span})
                draft.drop(tag)


def _read_last_year(draft: Draft) -> None:
    """In 跟去年比，2019年…, last year is the one before the year that is named."""
    times = [tag for _, tag in draft.tags("time")]
    for tag in (each for each in times if each.time == Current("year", -1) and draft.has("than")):
        paired = draft.tag_at(draft.items.index(tag) - 2, "time") and draft.tag_at(draft.items.index(tag) - 1, "and")
        named = next((each.time.span for each in times if isinstance(each.time, Fixed)), None)
        if named and named.grain == "year" and not paired and _is_base_of_named(draft, tag, times):
            before = named.year_before()
            draft.swap(tag, replace(tag, time=Fixed(before)))
            if before.end.year != draft.today.year - 1:
                zh, en = before.label("zh"), before.label("en")
                draft.notes.append((f"“{tag.text}”按{zh}理解", f'"{tag.text}" is taken as {en}'))


def _after_the_close(draft: Draft, tag: Tag, span: Span) -> Span:
    """A move "from that day" starts at that day's close."""
    returns = any(isinstance(each, Plain) and each.term.over == "return" for each in draft.measures())
    moves = returns or (draft.has("change") and not draft.measures())
    if moves and isinstance(tag.time, Between) and tag.time.first == Spoken("day") and span.start < span.end:
        draft.notes.append((f"从{span.start}的收盘算起", f"The move starts at the close of {span.start}"))
        return replace(span, start=span.start + timedelta(days=1))
    return span


def _read_every(draft: Draft, spans: dict[Tag, Span]) -> None:
    """ "In each of 2019, 2020 and 2021", or 连续三年, makes a test hold at all of those times."""
    tests = draft.has("compare", "bound", "sign", "change.up", "change.down") or any(
        tag.key.endswith("增长") for _, tag in draft.tags("growth")
    )
    listed = len(spans) > 1 and all(draft.tag_at(draft.items.index(tag) - 1, "and", "comma") for tag in list(spans)[1:])
    if (
        not tests
        or not draft.has("kind", "which", "count.things", "whether", "refer")
        and not any(isinstance(each, Member) for each in draft.items)
    ):
        return
    streak = next((tag for _, tag in draft.tags("streak")), None)
    length = draft.tag_at(draft.items.index(streak) + 1, "number") if streak else None
    both = any(tag.key in ("both", "each") and draft.tag_at(at + 1, "time") for at, tag in draft.tags("and", "each"))
    chooses = draft.has("compare", "bound") or (draft.has("kind") and not draft.has("ask", *RANKS))
    apiece = both or chooses or not draft.has("change")  # else one time is the other's base
    times = list(spans.values()) if listed and (len(spans) > 2 or (apiece and not draft.has("than"))) else []
    if streak and len(spans) == 1:
        times = years_of(next(iter(spans.values())))
    yearly = next((tag for _, tag in draft.tags("by.year")), None) if draft.has("whether", "kind") else None
    if yearly and len(spans) == 1:  # the first year is only what the second grew from
        times, streak = years_of(next(iter(spans.values())))[draft.has("change") :], yearly
    if not times and length and length.number and length.number.unit == "years" and len(spans) < 2:
        last = next(iter(spans.values()), draft.context.period)
        year = period_of(last.end if last else draft.today, "year")
        times = [year.moved(-12 * back) for back in reversed(range(int(length.number.value)))]
    if times:
        draft.frame.every, draft.frame.span, draft.frame.stated = list(times), times[-1], True
        draft.drop(*spans, streak, length, *draft.take("each"))
        spans.clear()


def _join_adjoining(draft: Draft, spans: dict[Tag, Span]) -> None:
    """ "In 2020 and 2021 together" is one stretch."""
    ordered = sorted(spans.values(), key=lambda span: span.start)
    listed = all(draft.tag_at(draft.items.index(tag) - 1, "and", "comma") for tag in list(spans)[1:])
    adjoining = all((later.start - earlier.end).days == 1 for earlier, later in pairwise(ordered))
    if (
        len(spans) > 1
        and listed
        and adjoining
        and not draft.has("change", "growth", "than", "arithmetic", "more", "entry")
    ):
        kept, *others = spans
        draft.drop(*others)
        spans.clear()
        spans[kept] = Span(ordered[0].start, ordered[-1].end, "range")


def _spans(draft: Draft) -> dict[Tag, Span]:
    """A time that leans on another (2020年…的年报, 3月1日…前后5天) takes it in."""
    frame, spans = draft.frame, dict[Tag, Span]()
    times = [tag for _, tag in draft.tags("time") if not isinstance(tag.time, Window)]
    draft.drop(*(tag for tag in times if isinstance(tag.time, Today)))
    times = [tag for tag in times if not isinstance(tag.time, Today)]
    leaning = [
        tag for tag in times if isinstance(tag.time, Around) or (isinstance(tag.time, Moment) and tag.time.needs_year)
    ]
    # These step back from a time that is not yet resolved.
    steps = [tag for tag in times if _steps_back(draft, tag) and (leaning or _is_base_of_named(draft, tag, times))]
    for tag in times:
        if isinstance(tag.time, Moment) and tag not in (*leaning, *steps):
            against = (
                tag.time == Spoken("day")
                and draft.tag_at(draft.items.index(tag) - 1, "than")
                and len(set(draft.measures())) < 2
            )
            span = resolve(
                tag,
                frame.kind,
                draft.context,
                draft.today,
                next((each for each in spans.values() if each.start > date.min and each.end < date.max), None)
                if not (against or draft.tag_at(draft.items.index(tag) - 1, "and")) or not draft.context.anchor
                else None,
            )
            based = draft.tag_at(draft.items.index(tag) - 1, "than", "compare", "and" if draft.has("than") else "")
            dates_a_verb = not tag.time.relative and any(_beside_verb(draft, each) for each in spans)
            excludes = (
                against
                or dates_a_verb
                or (based and tag.time != Spoken("day"))
                or (_beside_verb(draft, tag) and draft.has("not"))
            )
            if repeated := next(
                (other for other in spans if _overlaps(spans[other], span, tag) and not excludes), None
            ):
                spans[repeated] = min(spans[repeated], span, key=lambda each: (each.end - each.start, each.point))
                draft.drop(tag)
            else:
                spans[tag] = span
    for tag in leaning:
        host = min(spans, key=lambda other: abs(draft.items.index(other) - draft.items.index(tag)), default=None)
        spans[tag] = resolve(tag, frame.kind, draft.context, draft.today, spans[host] if host else None)
        if not host and isinstance(tag.time, Moment) and draft.context.period != spans[tag]:
            said, when = tag.text, spans[tag]
            draft.notes.append(
                (
                    f"“{said}”没有年份，按{when.label('zh')}理解",
                    f'"{said}" has no year, and is taken as {when.label("en")}',
                )
            )
        if host and tag.time == ANNUAL_REPORT and spans[host].grain == "year" and _beside_verb(draft, host):
            spans[tag] = spans[tag].year_before()  # a year's report comes out in the next
        if (
            host
            and not _beside_verb(draft, host)
            and not draft.has("than", "change")
            and (isinstance(tag.time, Around) or spans[host].end == spans[tag].end or spans[host].grain == "year")
        ):
            del spans[host]
            draft.drop(host)
    for tag in steps:
        spans[tag] = resolve(tag, frame.kind, draft.context, draft.today, next(iter(spans.values()), None))
    return dict(sorted(spans.items(), key=lambda item: draft.items.index(item[0])))


def _steps_back(draft: Draft, tag: Tag) -> bool:
    """As 前一天 does in 3月11日比前一天."""
    stepped = isinstance(tag.time, DaysOn) or (isinstance(tag.time, Spoken) and tag.time.offset < 0)
    at = draft.items.index(tag)
    return stepped and bool(draft.tag_at(at - 1, "than", "compare") or draft.tag_at(at + 1, "than"))


def _is_base_of_named(draft: Draft, tag: Tag, times: list[Tag]) -> bool:
    """In 和上一年相比，2019年…, the year before is the one before 2019, whatever was spoken of earlier."""
    others = [each.time for each in times if each is not tag]
    named = len(others) == 1 and isinstance(others[0], Fixed) and others[0].span.grain != "range"
    return named and bool(draft.tag_at(draft.items.index(tag) - 1, "than", "and"))


def _overlaps(earlier: Span, later: Span, tag: Tag) -> bool:
    """Whether a later time only says the earlier one again, as 当天 does after a date."""
    same_moment = earlier.point and later.point and earlier.end == later.end
    return (
        same_moment
        or (earlier.start, earlier.end) == (later.start, later.end)
        or (
            isinstance(tag.time, Moment)
            and tag.time.relative
            and earlier.grain == later.grain == "day"
            and tag.key != "and"
        )
    )


def _beside_verb(draft: Draft, tag: Tag) -> bool:
    return draft.near(draft.items.index(tag), role("verb"), GAP) is not None


def _read_verb(draft: Draft, at: int, verb: Tag, spans: dict[Tag, Span]) -> None:
    term = draft.term(verb)
    table = draft.catalog.tables[term.table]
    step = -1 if draft.language == "zh" else 1
    time = draft.near(at, lambda item: item in spans if isinstance(item, Tag) else False, GAP, step)
    place = draft.items[max(0, at + step) :][:1]
    if (
        time is None
        and table.shape == "profile"
        and any(isinstance(each, Equals) for each in place)
        and not draft.has("when", "latest", "earliest")
        and (len(spans) != 1 or _needs_time(draft))
    ):
        draft.drop(verb)  # "listed in Shanghai" says where, not when
        return
    dates_rows = table.shape in ("event", "spell") or (table.shape == "profile" and not _needs_time(draft))
    if time is None and dates_rows and len(spans) == 1:
        time = next(iter(spans))
    if isinstance(time, Tag) and table.shape == "spell" and spans[time].point:
        if sum(each.end == spans[time].end for each in spans.values()) > 1:
            del spans[time]
            draft.drop(time)
        time = None  # membership as of then
    if (
        isinstance(time, Tag)
        and (dates_rows or table.shape == "profile" or not (spans[time].report or spans[time].point))
        and not (table.periods and spans[time].report and table.shape == "event")
    ):
        _date(draft, verb, term, time, spans)
        return
    if age := _age(draft, at):
        draft.swap(verb, Plain(term, basis=age))
    elif draft.has("when", "by", "unit") or draft.near(at, role("latest", "earliest", "more", "compare"), role("when")):
        draft.swap(verb, Plain(term))
    elif table.shape == "spell" and term.sql == table.time and not draft.has("ever"):
        draft.drop(verb)  # being included is just being a member
    elif table.shape in ("profile", "spell") and not draft.has("whether", "ever") or term.sql == table.until:
        draft.swap(verb, Dated(term, None))
    else:
        draft.swap(verb, Dated(term, None) if draft.has("whether") and table.shape == "profile" else Has(table))


def _age(draft: Draft, at: int) -> Literal["", "years", "days"]:
    """As in "listed for how many years"."""
    for place, tag in draft.tags("ask", "count"):
        if (unit := draft.tag_at(place + 1, "unit.year")) or tag.key in ("多久", "howlong"):
            draft.drop(tag, unit)
            return "years"
        if tag.has("count.days") and draft.catalog.tables[draft.term(draft.items[at]).table].shape == "profile":  # type: ignore[arg-type]
            draft.drop(tag)
            return "days"
    return ""


def _needs_time(draft: Draft) -> bool:
    terms = [item.term for item in draft.items if isinstance(item, Plain | Flag)]
    return any(table.shape != "profile" for term in terms for table in draft.catalog.tables_of(term))


def _date(draft: Draft, word: Item, term: Term, time: Tag, spans: dict[Tag, Span]) -> None:
    draft.frame.mentioned = spans[time]
    span = _bounded(time, spans.pop(time))
    draft.swap(word, Dated(term, replace(span, start=date.min, grain="range") if _is_up_to(time) else span))
    draft.drop(time)


def _read_date_test(draft: Draft, time: Tag, spans: dict[Tag, Span]) -> None:
    """As in 上市日期在2020年之前, or "announcement date after 1 May"."""
    at = draft.items.index(time)
    counts = draft.has("count") and not draft.has("when", "by", "and")  # so the date is not itself asked for
    dated = draft.scan(at, -1, is_date, role("compare", "be")) or (counts and draft.scan(at, 1, is_date, role()))
    if not isinstance(dated, Plain) or (draft.language == "en" and spans[time].grain != "range" and not counts):
        return
    if operator := draft.tag_at(at - 1, "compare"):
        span, inclusive = spans[time], "=" in operator.detail
        if operator.detail[0] == ">":
            spans[time] = Span(
                span.start if inclusive else date.fromordinal(span.end.toordinal() + 1), date.max, "range"
            )
        elif operator.detail[0] == "<":
            spans[time] = Span(
                date.min, span.end if inclusive else date.fromordinal(span.start.toordinal() - 1), "range"
            )
        draft.drop(operator)
    _date(draft, dated, dated.term, time, spans)


def _keep_base(draft: Draft, spans: dict[Tag, Span]) -> None:
    """Of a change's two times, the base is the one compared against, else the earlier."""
    against = [tag for tag in spans if draft.tag_at(draft.items.index(tag) - 1, "than")]
    if len(spans) > 1:
        base = (
            against[-1]
            if against and draft.items.index(against[-1]) > 1
            else min(spans, key=lambda tag: spans[tag].end)
        )
    else:
        [base] = spans
    draft.frame.base = spans.pop(base)
    at = draft.items.index(base)
    draft.drop(base, draft.tag_at(at - 1, "and"), *draft.take("than"))


def _give_to_measure(draft: Draft, spans: dict[Tag, Span]) -> None:
    """With several times, each but the last belongs to the measure that it stands by."""
    tag = next(iter(spans))
    step = 1 if draft.language == "zh" else -1
    owner = draft.scan(
        draft.items.index(tag), step, lambda item: isinstance(item, Plain), lambda item: isinstance(item, Member)
    )
    if not isinstance(owner, Plain) or len(draft.measures()) < 2:
        raise misplaced(tag.text)
    draft.swap(owner, replace(owner, span=spans.pop(tag)))
    draft.drop(tag)


def _is_up_to(tag: Tag) -> bool:
    return tag.text.lower().startswith(_UP_TO)


def _bounded(tag: Tag, span: Span) -> Span:
    """ "As of" keeps its period's grain but loses its start, so that events are counted from the beginning."""
    return replace(span, start=date.min, point=True) if _is_up_to(tag) and span.grain != "range" else span
