"""The time that a clause takes from the conversation, when it gives none."""

from caiwen.language.parsing.draft import Draft
from caiwen.language.periods import is_moment
from caiwen.language.phrases import Dated, Flag, Growth, Not
from caiwen.language.time import Span


def _ever(draft: Draft) -> Span | None:
    """跌停过 is of the period in hand or else of all days, and never of the latest day alone."""
    said = [each.inner if isinstance(each, Not) else each for each in (*draft.frame.conditions, *draft.frame.asked)]
    tables = [draft.catalog.tables[each.term.table] for each in said if isinstance(each, Flag) and each.term.table]
    covers = next((each.covers for each in tables if each.shape == "daily"), None)
    if covers is None:
        return None
    period = None if draft.frame.named or is_moment(draft.context.period) else draft.context.period
    return period or Span(*covers, "range")


def inherit_time(draft: Draft, tables: list[str]) -> None:
    """A follow-up keeps the time, unless it has moved to other things or to another kind of event."""
    frame, context = draft.frame, draft.context
    grows = any(isinstance(each, Growth) for each in frame.measures)
    only_records = frame.records and set(tables) <= {frame.records.table} and not grows
    if frame.ever and not (frame.stated or frame.latest or frame.span or frame.records):
        frame.span = _ever(draft)
    if frame.stated or frame.latest or frame.ever or only_records:
        return
    used = [draft.catalog.tables[name] for name in tables]
    dated = [each for each in frame.conditions if isinstance(each, Dated) and each.span]
    events = [table.id for table in used if table.shape == "event"]
    if context.dated and not (dated or frame.named) and (term := draft.catalog.term(context.dated[0])).table in events:
        frame.conditions.append(Dated(term, context.dated[1]))
        return
    if not context.period:
        return
    same_table = any(table.id in context.tables for table in used)
    latest = context.latest(frame.kind.id)
    moved = (
        frame.named
        and frame.wants != "position"
        and not (latest and frame.subject and set(frame.subject.keys) <= set(latest.keys))
    )
    needs = any(table.shape in ("daily", "period", "list") for table in used)
    if same_table and not dated and not (frame.named and not needs) or (needs and (context.broken or not moved)):
        frame.span = context.period
