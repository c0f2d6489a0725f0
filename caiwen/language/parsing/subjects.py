"""Whom a clause is about, once its words are read: the things and rows that it carries over."""

from caiwen.catalog.model import Kind, Table
from caiwen.language.context import Things, merged
from caiwen.language.parsing.draft import Draft
from caiwen.language.phrases import (
    Dated,
    Equals,
    Flag,
    Folded,
    Has,
    Measure,
    Member,
    Not,
    Plain,
    Streak,
    Tally,
    Test,
    tables_of,
    terms_of,
)
from caiwen.language.trouble import NotUnderstood


def settle_subject(draft: Draft) -> None:
    frame, context = draft.frame, draft.context
    _carry_group(draft)
    if frame.wants == "count" and not frame.conditions and context.records and draft.follows:
        frame.records, frame.picked = context.records, True  # "…and how many companies are involved?"
        frame.conditions.append(Has(draft.catalog.tables[context.records.table]))
    own = [each for each in frame.conditions if isinstance(each, Member) and each.things.kind == frame.kind.id]
    frame.conditions = [each for each in frame.conditions if each not in own]
    keyed = [each.things for each in own if each.things.sql is None]
    if frame.wants == "position":
        latest = context.latest(frame.kind.id, single=True)
        frame.pivot = next((each for each in keyed if each.single), latest)
        own = [each for each in own if each.things is not frame.pivot]
        scoped = frame.conditions or frame.target or not context.pool or context.pool.kind != frame.kind.id
        frame.subject = own[0].things if own else None if scoped else context.pool
        if frame.pivot is None:
            raise _nobody(frame.kind)
    elif own:
        frame.subject = merged(keyed) if len(keyed) == len(own) else own[0].things
        frame.conditions += [] if len(keyed) == len(own) else own[1:]
    else:
        frame.subject = _carried(draft)
    if frame.subject and frame.subject.single and isinstance(frame.target, Kind) and frame.wants != "position":
        _one_among_many(draft)
    _continue_records(draft)
    _keep_to_records(draft)


def _keep_to_records(draft: Draft) -> None:
    """After a fund's largest holding, "that holding's return" is of the share in that row, and not of every share."""
    frame = draft.frame
    if frame.records and frame.picked and not frame.subject:
        table = draft.catalog.tables[frame.records.table]
        elsewhere = any(each is not table for each in _tables(draft))
        if elsewhere and frame.kind.id in list(table.links)[1:] and Has(table) not in frame.conditions:
            frame.conditions.append(Has(table))


def _carry_group(draft: Draft) -> None:
    """ "Which were added in 2020?" is about the index or concept whose members were just spoken of."""
    frame = draft.frame
    joining = [each for each in frame.conditions if isinstance(each, Dated) and each.term.table in draft.context.tables]
    if (
        not joining
        or frame.named
        or any(isinstance(each, Member) and each.things.kind != frame.kind.id for each in frame.conditions)
    ):
        return
    table = draft.catalog.tables[joining[0].term.table]
    group = (
        draft.context.latest(*(kind for kind in table.links if kind != frame.kind.id)) if len(table.links) > 1 else None
    )
    if group and table.shape == "spell":
        frame.conditions.append(Member(group))
        if not frame.span and joining[0].span is None and not draft.context.period and draft.context.anchor:
            frame.conditions[frame.conditions.index(joining[0])] = Dated(joining[0].term, draft.context.anchor)
        elif draft.follows and not frame.span and joining[0].span is None:
            frame.span = draft.context.period


def _one_among_many(draft: Draft) -> None:
    """One company cannot be counted or ranked, so the companies meant are those at the other end of its rows."""
    frame = draft.frame
    assert frame.subject
    table = next((each for each in _tables(draft) if each.party or each.name), None)
    if table and table.party and frame.wants == "count":
        frame.target, frame.wants, frame.measures = None, "values", [Tally(table, table.party)]
    elif table and table.party and not frame.measures:
        frame.target, frame.measures, frame.each = table, [Plain(table.party)], True
    elif table and table.name and table.name.timeless:
        frame.conditions.append(Test(Plain(table.name), "=", frame.subject))
        frame.subject, frame.named = None, False
    elif frame.wants == "count" or frame.rank:
        raise NotUnderstood(
            f"不知道在哪些{frame.kind.label.zh}里找", f"I cannot tell which set of {frame.kind.label.en} is meant"
        )


def _carried(draft: Draft) -> Things | None:
    frame, context = draft.frame, draft.context
    latest = context.latest(frame.kind.id)
    pool = context.pool if context.pool and context.pool.kind == frame.kind.id else None
    scoped = any(
        isinstance(each, Member | Not)
        and not tables_of(each)
        or isinstance(each, Test)
        and isinstance(each.against, Things)
        for each in frame.conditions
    )
    narrows = (
        pool
        and draft.nouns != "specific"
        and frame.conditions
        and all(isinstance(each, Not) for each in frame.conditions)
    )
    if (scoped and not narrows) or draft.take("all"):
        return None
    if not any(table.links for table in _tables(draft)) and _tables(draft):
        return None
    if isinstance(frame.target, Kind):
        bare = frame.wants == "values" and not (
            frame.conditions or frame.rank or frame.recency or frame.group or frame.each
        )
        plain = frame.measures and not any(isinstance(each, Folded | Tally) for each in frame.measures)
        if bare and plain and latest:  # nobody asks for a figure of every company without saying so
            return latest
        if bare and (plain and draft.nouns == "generic" or not frame.measures and not pool and context.things):
            raise _nobody(frame.kind)
        selects = narrows or frame.wants == "values" and (frame.rank or frame.identify or not frame.conditions)
        own_time = frame.stated and not any(each.relative for each in draft.moments)
        other_time = draft.nouns and own_time and context.period and frame.span != context.period
        own_set = context.tested and frame.rank and not draft.follows and (draft.nouns or frame.conditions)
        every_one = draft.nouns and own_time and frame.each and frame.measures and not draft.follows
        own_terms = (
            (context.ranked or own_time) and draft.nouns and frame.conditions and not frame.rank and not draft.follows
        )
        afresh = _picks_another_class(draft) or ((other_time or own_set or every_one or own_terms) and not narrows)
        if frame.wants == "count" and not (frame.conditions or draft.nouns or pool or frame.group):
            raise _nobody(frame.kind)
        if not pool or afresh or (draft.nouns and not (selects and draft.nouns == "generic")):
            return None
        draft.notes.append(("范围沿用上一问", "The scope is that of the previous question"))
        return pool if frame.rank or not latest or latest.single else latest
    chooses = frame.rank is not None and not frame.records and not isinstance(frame.target, Table)
    if chooses and pool and _picks_another_class(draft):
        return None
    if chooses and pool and not (latest and latest.single and _within_one(draft)):
        return pool
    if latest and (not context.things or context.things[0] is latest or frame.measures or frame.asked):
        return latest
    if frame.when and not _tables(draft):
        return None
    if context.broken or (frame.wants != "count" and not _stands_alone(draft)):
        raise _nobody(frame.kind)
    return None


def _picks_another_class(draft: Draft) -> bool:
    """ "And on ChiNext?" replaces the board that the last set was chosen by, so it is not within that set."""
    terms = [each.term for each in draft.frame.conditions if isinstance(each, Equals)]
    return any(
        each.id in draft.context.fixed and draft.catalog.tables[each.table].shape in ("profile", "spell")
        for each in terms
    )


def _within_one(draft: Draft) -> bool:
    """Whether a ranking can be among one thing's own days or events."""
    span = draft.frame.span or draft.context.period
    tables = _tables(draft)
    several_days = span is None or not (span.point or span.grain == "day")
    lasting = any(table.shape in ("event", "list") or (table.shape == "daily" and several_days) for table in tables)
    return lasting and not (draft.frame.identify and not draft.frame.when and not any(table.name for table in tables))


def _stands_alone(draft: Draft) -> bool:
    frame = draft.frame
    folded = any(not hasattr(each, "term") for each in frame.measures)
    return bool(frame.rank or frame.recency or frame.group or frame.conditions or frame.records or folded)


def _ranks_by_the_grounds(draft: Draft) -> bool:
    """After "in how many companies does it hold shares?", "the three largest holdings" are still that holder's."""
    frame, grounds = draft.frame, draft.context.grounds
    if not grounds or not frame.rank or frame.named or frame.stated or not frame.subject or frame.subject.single:
        return False
    refixed = any(isinstance(each, Equals) and each.term.id in grounds.fixed for each in frame.conditions)
    return isinstance(frame.rank.measure, Plain) and tables_of(frame.rank.measure) == [grounds.table] and not refixed


def _names_another_report(draft: Draft) -> bool:
    """A dividend belongs to a report, so naming another report means another dividend."""
    frame, records = draft.frame, draft.context.records
    reported = records is not None and bool(draft.catalog.tables[records.table].periods)
    period = draft.context.period
    return reported and frame.stated and frame.span is not None and period is not None and frame.span.end != period.end


def _continue_records(draft: Draft) -> None:
    """A clause about the table just used, with no subject or time of its own, goes on with the same rows."""
    frame, records = draft.frame, draft.context.records
    own_rank = bool(frame.rank or frame.recency)
    if frame.records:
        frame.picked = not (own_rank and frame.records.single)
        return
    tables = _tables(draft)
    if _ranks_by_the_grounds(draft):
        frame.records = draft.context.grounds
        return
    elsewhere = (
        records
        and records.single
        and len(tables) > 1
        and not _names_another_report(draft)
        and not any(isinstance(each, Has) for each in frame.conditions)
    )
    if (
        not records
        or frame.named
        or (frame.stated and not elsewhere)
        or frame.mentioned
        or isinstance(frame.target, Kind)
        or frame.latest
        or frame.wants == "position"
    ):
        return
    table = draft.catalog.tables[records.table]
    if (tables and table not in tables) or (
        not tables and not (frame.when or frame.each or frame.identify or own_rank)
    ):
        return
    if not tables and frame.subject and not frame.subject.single and not frame.when:
        return
    own = [each for each in frame.conditions if table.id in tables_of(each) and not isinstance(each, Has)]
    restated = Has(table) in frame.conditions or frame.target is table
    counts = any(isinstance(each, Tally) for each in frame.measures)
    lifted = {column for each in own for term in terms_of(each) for column in term.columns}
    lifted |= {column for each in frame.measures for term in terms_of(each) if term.where for column in term.columns}
    refixed = any(isinstance(each, Equals) and each.term.id in records.fixed for each in own)
    if any(default.columns & lifted for default in table.defaults) or frame.versions or refixed:
        return
    if (
        table.shape == "list"
        and records.filtered
        and not records.single
        and any(isinstance(each, Flag) for each in frame.asked)
    ):
        return  # after "any funds?", "any insurers?" is of the whole list
    if not draft.follows and (
        (restated or own) and (counts or own) and not (own and all(isinstance(each, Test) for each in own))
    ):
        return
    if table.shape == "daily" and not records.single and any(_is_of_a_period(each, draft) for each in frame.measures):
        return
    how_often = not own and any(isinstance(each, Tally) and each.word == "times" for each in frame.measures)
    if (
        table.shape == "daily"
        and not records.single
        and (own_rank or counts or own)
        and not ((draft.follows or how_often or (frame.recency and not own)) and records.filtered)
    ):
        return
    if records.whole and not draft.follows and restated:
        records = records.model_copy(update={"sql": records.whole, "pool": records.whole})
    averages = any(isinstance(each, Folded) and each.function in ("mean", "median") for each in frame.measures)
    if table.shape == "daily" and records.filtered and not records.single and frame.measures and not counts:
        draft.notes.append(("只看上一问选出的那些交易日", "Only the days that the previous question picked are used"))
    widens = own_rank or (counts and own) or (averages and records.single)  # one row has no mean of its own
    frame.records, frame.picked = records, not widens and (draft.follows or not restated)


def _is_of_a_period(measure: Measure, draft: Draft) -> bool:
    """After "how many limit-ups?", the drawdown or the daily mean is the period's, unless "those days" are named."""
    if isinstance(measure, Folded):
        return measure.over_time
    daily_mean = isinstance(measure, Plain) and measure.term.over == "mean" and not draft.follows
    return daily_mean or isinstance(measure, Streak)


def _tables(draft: Draft) -> list[Table]:
    frame = draft.frame
    phrases = [*frame.conditions, *frame.asked, *frame.measures, frame.rank.measure if frame.rank else None]
    names = [name for phrase in phrases for name in tables_of(phrase)]
    names += [frame.group.table] if frame.group and not isinstance(frame.group, str) else []
    names += [frame.target.id] if isinstance(frame.target, Table) else []
    return [draft.catalog.tables[name] for name in dict.fromkeys(names)]


def _nobody(kind: Kind) -> NotUnderstood:
    return NotUnderstood(f"不知道问的是哪个{kind.label.zh}", f"I cannot tell which {kind.label.en} is meant")
