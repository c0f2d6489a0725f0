"""Change between two times: growth of a measure, and a list's new and lost lines."""

from dataclasses import replace
from datetime import timedelta

from caiwen.language.numbers import Number
from caiwen.language.parsing.draft import Draft, Item, anything, is_quantity, role
from caiwen.language.parsing.nearby import LIGHT, RANKS, coordinated, daily_term, is_operand, is_price, own_amount
from caiwen.language.phrases import (
    Arithmetic,
    Equals,
    Flag,
    Growth,
    Has,
    Measure,
    Plain,
    Tally,
    Test,
    Unlisted,
    tables_of,
)
from caiwen.language.tags import Tag
from caiwen.language.time import Span
from caiwen.language.time.span import year_to
from caiwen.language.trouble import misplaced


def read_entries(draft: Draft) -> None:
    """The lines that joined a list, or left it, between two reports."""
    frame = draft.frame
    records = draft.context.records
    if draft.has("entry") and not draft.tables() and records and not records.filtered:
        draft.items.append(Has(draft.catalog.tables[records.table]))
    table = next((each for each in draft.tables() if each.shape == "list" and each.name), None)
    for at, tag in draft.tags("entry.in") if not table else ():  # each event is new when it happens
        named = [each for each in draft.items[at + 1 : at + 2] if isinstance(each, Has | Flag | Equals)]
        if any(draft.catalog.tables[name].shape == "event" for each in named for name in tables_of(each)):
            draft.drop(tag)
    changes = ("change.up", "change.down") if frame.base and not any(map(is_quantity, draft.measures())) else ()
    words = [tag for _, tag in draft.tags("entry", *changes)]
    now = frame.span or draft.context.period
    if not words or not table or not now:
        return
    earlier = [end for end in table.periods if end < now.end]
    if not frame.base and not earlier:
        raise misplaced(words[0].text)
    before = frame.base or (
        now.year_before() if now.grain == "year" and not now.point and not now.report else year_to(earlier[-1])
    )
    left = words[0].has("entry.out", "change.down")
    frame.span, frame.base, frame.stated = before if left else now, None, True
    draft.swap(words[0], Unlisted(table, now if left else before))
    draft.take("than")


def read_growth(draft: Draft) -> None:
    frame = draft.frame
    for at, tag in draft.tags("quarterly", "trailing"):
        for plain in coordinated(draft, draft.near(at, lambda item: isinstance(item, Plain), anything)):
            if isinstance(plain, Plain):
                draft.swap(plain, replace(plain, basis="quarterly" if tag.has("quarterly") else "trailing"))
                draft.drop(tag)
    _read_each_direction(draft)
    _read_against_another(draft)
    words = [tag for _, tag in draft.tags("growth", "change")]
    words += [tag for _, tag in draft.tags("arithmetic.difference", "arithmetic.higher", "more")] if frame.base else []
    if not words and not frame.base:
        return
    at = draft.items.index(words[0]) if words else 0
    alone = bool(words) and words[0].has("change") and not frame.base and _is_listed_by_itself(draft, at)
    free = draft.near(at, lambda item: is_quantity(item) and not is_operand(draft, item), LIGHT, -1)
    inner = None if alone else free or draft.near(at, is_quantity, anything, -1)
    if (
        isinstance(inner, Plain)
        and inner.term.over == "return"
        and frame.base
        and frame.span
        and all(each.has("change.up", "change.down") for each in words)
    ):
        frame.span, frame.base = Span(frame.base.end + timedelta(days=1), frame.span.end, "range"), None
        draft.drop(*words, *draft.take("arithmetic.share"))
        return
    priced = is_price(draft, inner) if inner else not draft.has("when") or draft.has("compare", "bound", *RANKS)
    if (
        words
        and priced
        and not frame.base
        and not draft.has("growth")
        and (inner or alone or all(table.shape == "daily" for table in draft.tables()))
    ) and (change := daily_term(draft, "return", "percent")):  # a change in the price is its return
        beside = inner or draft.near(at, is_quantity, anything, 1 if draft.language == "en" else -1)
        change = replace(change, window=beside.window) if isinstance(beside, Plain) else change
        falls = any(each.has("change.down") for each in words) and draft.has("compare", "bound", *RANKS)
        counted = draft.has("headcount") or any(isinstance(each, Tally) for each in draft.items)
        if counted and words[0].has("change.up", "change.down") and not draft.has("compare", "bound", *RANKS):
            draft.swap(words[0], Test(change, ">" if words[0].has("change.up") else "<", Number(0), each_row=True))
        else:
            draft.swap(words[0], Arithmetic("negative", change, change) if falls else change)
        draft.drop(inner, *words, *draft.take("arithmetic.share"))
        return
    if (inner := inner or (None if any(each.name for each in draft.tables()) else own_amount(draft))) is None:
        return
    _refuse_changing_ratio(draft)
    compound = any(each.has("growth.compound") for each in words)
    base = frame.base or next(
        ("year" if each.has("growth.year") else "period" for each in words if each.has("growth") and not compound), ""
    )
    amount = any(each.text.endswith(("量", "额", "值")) for each in words)
    rate = not amount and not (
        words and all(each.has("change") and not each.detail for each in words) and draft.has("max", "min")
    )
    for each in coordinated(draft, inner):
        if isinstance(each, Measure) and (each is inner or not is_operand(draft, each)):
            grown = Growth(each, base, rate, compound)  # type: ignore[arg-type]
            draft.swap(each, _directed(draft, grown, words))
    draft.drop(*words, *draft.take("than"), *(draft.take("arithmetic.share") if rate else ()))


def _refuse_changing_ratio(draft: Draft) -> None:
    """Ratios are read after changes, so the change in "cost as a share of revenue" would be taken for revenue's."""
    if len(set(draft.measures())) > 1:
        for _, tag in draft.tags("arithmetic.ratio"):
            raise misplaced(tag.text)
    for at, tag in draft.tags("arithmetic.share"):
        beside = [*draft.items[:at][-1:], *draft.items[at + 1 : at + 2]]
        if len(beside) == 2 and all(map(is_quantity, beside)):
            raise misplaced(tag.text)


def _read_against_another(draft: Draft) -> None:
    """ "How much was the close up on the issue price?" is a gap between two figures, and no change over time."""
    against = any(is_quantity(each) for at, _ in draft.tags("than") for each in draft.items[at + 1 : at + 2])
    if against and not draft.frame.base and len(set(draft.measures())) == 2:
        for _, tag in draft.tags("change"):
            draft.swap(tag, replace(tag, role="arithmetic", detail="gap" if tag.has("change.rate") else "difference"))


def _is_listed_by_itself(draft: Draft, at: int) -> bool:
    """In "the open and the % change", the change is not the open's but one more figure of the day."""
    light = role("comma", "ask", "be", "arithmetic.share")
    joined = any(draft.scan(at, side, role("and"), light) for side in (-1, 1))
    return joined and not draft.near(at, is_quantity, light) and any(table.shape == "daily" for table in draft.tables())


def _read_each_direction(draft: Draft) -> None:
    """ "Revenue rose but profit fell" is two tests."""
    words = [
        (draft.scan(at, -1, is_quantity, role("growth.year")), tag)
        for at, tag in draft.tags("change.up", "change.down", "growth.year")
        if not tag.has("growth") or tag.key.endswith(("增长", "增加"))
    ]
    if len(words) < 2 or draft.has("compare", "bound", "ask", *RANKS) and not draft.has("kind"):
        return
    if (
        all(isinstance(measure, Measure) for measure, _ in words)
        and len({id(measure) for measure, _ in words}) == len(words)
        and not draft.has("compare", "bound")
    ):
        for measure, tag in words:
            assert isinstance(measure, Measure)
            draft.swap(
                measure,
                Test(Growth(measure, draft.frame.base or "year"), "<" if tag.has("change.down") else ">", Number(0)),
            )
            draft.drop(tag)
        draft.take("growth.year")
        draft.frame.base = None


def _directed(draft: Draft, growth: Growth, words: list[Tag]) -> Item:
    """ "Grew" with no amount is a condition, where the clause chooses or asks whether."""
    direction = next(
        (each for each in words if each.has("change.up", "change.down", "more") or each.key.endswith(("增长", "增加"))),
        None,
    )
    filters = (draft.has("whether", "which", "headcount", "kind") or bool(draft.frame.every)) and not draft.has(
        "compare", "bound", "between", *RANKS
    )
    falls = direction is not None and direction.has("change.down", "more.<")
    if direction and filters:
        return Test(growth, "<" if falls else ">", Number(0))
    if falls and draft.has("compare", "bound", *RANKS):
        return Arithmetic("negative", growth, growth)
    return growth
