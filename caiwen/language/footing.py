"""After a turn that was not read, a clause that leans on what that turn would have set is not read either."""

from caiwen.language.parsing.draft import Draft
from caiwen.language.phrases import Member
from caiwen.language.trouble import NotUnderstood


def check_footing(draft: Draft) -> None:
    if draft.context.broken and (_needs_its_time(draft) or _needs_its_things(draft)):
        raise NotUnderstood(
            "这个问题依赖上一问，而上一问没有可沿用的结果",
            "this leans on the previous question, which left nothing to go on",
        )


def _needs_its_time(draft: Draft) -> bool:
    frame, context = draft.frame, draft.context
    if draft.moments and not context.anchor and all(each.relative for each in draft.moments):
        return True
    timed = any(draft.catalog.tables[name].shape not in ("profile", "spell", "state") for name in frame.tables)
    untimed = timed and not (frame.span or frame.mentioned or frame.latest or (frame.named and frame.recency))
    stands_alone = (frame.named or draft.nouns) and not context.lost_time
    return untimed and not stands_alone and not (frame.named and frame.wants != "values")


def _needs_its_things(draft: Draft) -> bool:
    """A ranking may be meant within the last set. Conditions beside a noun choose afresh."""
    frame, lost = draft.frame, draft.context.lost_set
    if draft.nouns and (not lost or (frame.conditions and not frame.rank)):
        return False
    grouped = draft.nouns == "specific" or any(isinstance(each, Member) for each in frame.conditions)
    if frame.subject or (grouped and (frame.wants != "count" or frame.conditions)):
        return False
    own_time = frame.stated and not any(each.relative for each in draft.moments)
    picks_among_them = lost and frame.rank and frame.identify and not draft.nouns and not frame.group
    return bool(picks_among_them) or not (own_time or (frame.mentioned and draft.nouns))
