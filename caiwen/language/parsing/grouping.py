"""Whether the answer has a row for each period, or for each value of a term."""

from caiwen.catalog.model import Kind
from caiwen.language.parsing.draft import Draft, is_date
from caiwen.language.phrases import (
    Flag,
    Folded,
    Plain,
    Tally,
    terms_of,
)
from caiwen.language.tags import Tag
from caiwen.language.trouble import NotUnderstood, misplaced


def read_grouping(draft: Draft) -> None:
    frame = draft.frame
    commonest = bool(draft.take("commonest"))
    units = draft.take("by", "unit")
    texts = [each for each in draft.measures() if isinstance(each, Plain) and each.term.type == "text"]
    folds = frame.wants == "count" or any(not isinstance(each, Plain) for each in draft.measures())
    flagged = any(isinstance(each, Flag) for each in draft.items)
    folds = folds or (
        flagged and any(isinstance(each, Plain) and each.term.over == "mean" for each in draft.measures())
    )
    tallied = frame.rank is not None and isinstance(frame.rank.measure, Tally) and not isinstance(frame.target, Kind)
    summed = frame.rank and isinstance(frame.rank.measure, Folded) and not frame.rank.measure.over_time
    classes = all(each.term.refers or each.term.codes or _is_picked(draft, each) for each in texts)
    tallied = tallied or bool(summed and not draft.nouns and frame.identify and classes)
    tallied = bool(draft.take("grouped" if texts else "")) or tallied
    tallied = tallied or _picks_a_party(draft, texts) or _picks_a_class(draft, texts)
    if units or (commonest and draft.has("when")):
        unit = units[0].detail if units else "day"
        asks_unit = frame.rank or (units and units[0].has("by")) or (frame.each and folds)
        if (
            not asks_unit
            and unit != "day"
            and not any(is_date(each) for each in draft.measures())
            and not any(term.unit == f"{unit}s" for each in draft.measures() for term in terms_of(each))
        ):
            raise misplaced(units[0].text)
        if unit == "day" and not commonest and not (folds and frame.each):
            draft.items += [] if folds and not frame.rank else [Tag("", "when")]
        elif asks_unit:
            frame.group = (
                "day" if unit == "day" else "month" if unit == "month" else "quarter" if unit == "quarter" else "year"
            )
    elif texts and (commonest or tallied or (frame.each and folds and not draft.has("ask.again"))):
        frame.group = texts[0].term
        draft.drop(texts[0])
    elif commonest and not frame.group:
        raise NotUnderstood("不知道按什么分组", "I cannot tell what to group by")
    if frame.group and frame.wants == "count":
        frame.wants = "values"


def _picks_a_party(draft: Draft, texts: list[Plain]) -> bool:
    """ "Which bank lent the most?" adds up each bank's loans."""
    rank = draft.frame.rank
    if not (rank and rank.most and isinstance(rank.measure, Plain) and len(texts) == 1) or draft.frame.single:
        return False
    term, table = rank.measure.term, draft.catalog.tables[texts[0].term.table]
    asked = (
        draft.tag_at((draft.find(texts[0]) or 0) - 1, "which")
        or texts[0].term.type == "text"
        and not draft.has("ask", "which")
    )
    return bool(asked) and not draft.nouns and table.shape == "event" and term.table == table.id and term.over == "sum"


def _is_picked(draft: Draft, text: Plain) -> bool:
    return bool(draft.tag_at((draft.find(text) or 0) - 1, "which")) or draft.ranked is text


def _picks_a_class(draft: Draft, texts: list[Plain]) -> bool:
    """ "Which category had the highest sales?" adds up each category's rows, and does not look for the largest row."""
    rank = draft.frame.rank
    if not (rank and isinstance(rank.measure, Plain) and len(texts) == 1) or draft.frame.single:
        return False
    if set(draft.measures()) - {texts[0], rank.measure}:
        return False
    term, table = rank.measure.term, draft.catalog.tables[texts[0].term.table]
    adds = term.over == ("last" if table.shape == "list" else "sum") and table.shape in ("event", "list")
    return _is_picked(draft, texts[0]) and adds and term.table == table.id and texts[0].term.groups
