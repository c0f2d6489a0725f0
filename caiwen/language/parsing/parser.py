"""Tags -> a frame, by a fixed series of small passes. A word that no pass accounts for stops the reading."""

from datetime import date

from caiwen.catalog.model import Catalog
from caiwen.language.context import Context
from caiwen.language.parsing import (
    arithmetic,
    bare_nouns,
    carried_time,
    changes,
    conditions,
    counts,
    definitions,
    intervals,
    market,
    measures,
    multiples,
    names,
    occasions,
    question,
    ranks,
    redundant,
    references,
    runs,
    shorthands,
    subjects,
    thresholds,
    timing,
)
from caiwen.language.parsing.draft import Draft
from caiwen.language.phrases import (
    Condition,
    Frame,
    Has,
    Measure,
    Plain,
    Tally,
    tables_of,
    terms_of,
)
from caiwen.language.senses import Senses
from caiwen.language.tags import Tag
from caiwen.language.trouble import NotUnderstood, misplaced

_HARMLESS = (
    "ask",
    "list",
    "be",
    "with",
    "and",
    "or",
    "comma",
    "among",
    "all",
    "correction",
    "topic",
    "points",
    "rest",
    "likewise",
    "figure",
    "distinct",
    "if",
    "between",
    "itself",
)


def parse(senses: Senses, catalog: Catalog, context: Context, today: date, *, follows: bool) -> Draft:
    draft = Draft(list(senses.tags), Frame(senses.kind), catalog, context, today, follows)
    for step in _PASSES:
        step(draft)
    return draft


def _only_lists(draft: Draft) -> bool:
    """Whether all that it would give is the names of a set in hand."""
    frame = draft.frame
    asks = frame.measures or frame.rank or frame.group or frame.conditions or frame.records or frame.wants != "values"
    return draft.pointed and not asks and frame.subject is not None and not frame.subject.single


def _settle(draft: Draft) -> None:
    frame = draft.frame
    if any(each.relative for each in draft.moments) and frame.measures:
        # In "in the year that its controller changed", the event only says which year is meant.
        counted = {name for each in frame.measures for name in tables_of(each)}
        recalled = set(draft.context.tables) - counted
        frame.conditions = [
            each for each in frame.conditions if not (isinstance(each, Has) and each.table.id in recalled)
        ]
    subjects.settle_subject(draft)
    phrases: list[Measure | Condition | None] = [*frame.conditions, *frame.asked, *frame.measures]
    phrases += [frame.rank.measure] if frame.rank else []
    tables = [name for phrase in phrases for name in tables_of(phrase)]
    tables += [table.id for phrase in phrases for term in terms_of(phrase) for table in draft.catalog.tables_of(term)]
    frame.tables = list(dict.fromkeys([*tables, *([frame.records.table] if frame.records else [])]))
    of_days = frame.records and draft.catalog.tables[frame.records.table].shape == "daily"
    if of_days and frame.identify and frame.subject and frame.subject.single and not (frame.measures or frame.rank):
        frame.when = True  # "which of them" asks for the days, and not for their quotes
    if not draft.has("topic"):
        carried_time.inherit_time(draft, frame.tables)
    filters_lost = frame.wants == "position" and draft.context.records  # "on the same basis" would need them
    sums = any(isinstance(each, Plain) and each.term.type == "number" for each in frame.measures)
    counts = frame.wants == "count" or any(isinstance(each, Tally) for each in frame.measures)
    if any(tag.key == "多少" for _, tag in draft.tags("ask")) and _only_lists(draft):
        raise NotUnderstood("不知道要查什么", "I cannot tell what is asked")
    meaningful = {"likewise": filters_lost, "distinct": sums and not counts}
    draft.take(*(each for each in _HARMLESS if not meaningful.get(each)))
    if left := next((item for item in draft.items if isinstance(item, Tag)), None):
        raise misplaced(left.text)


_PASSES = (
    question.read_opening,
    definitions.read_formulas,
    thresholds.read_prices_met,
    names.read_names,
    references.read_references,
    bare_nouns.read_bare_nouns,
    shorthands.read_shorthands,
    shorthands.read_events_of_days,
    measures.read_worth,
    market.read_families,
    market.read_risks,
    redundant.drop_redundant,
    measures.read_terms,
    intervals.read_days_between,
    intervals.read_day_on_day,
    arithmetic.read_own_share,
    thresholds.read_sized_moves,
    market.read_moves_around,
    timing.read_times,
    market.fold_risks,
    market.read_correlation,
    runs.read_runs,
    measures.read_drawdowns,
    measures.read_units,
    measures.read_holding,
    measures.read_period_moves,
    measures.read_directions,
    counts.read_counts,
    changes.read_entries,
    arithmetic.read_rates,
    changes.read_growth,
    arithmetic.read_arithmetic,
    measures.read_folds,
    multiples.read_multiples,
    thresholds.read_tested_extremes,
    conditions.read_comparisons,
    runs.close_runs,
    conditions.read_sameness,
    conditions.read_logic,
    conditions.merge_values,
    occasions.read_occasions,
    ranks.read_ranks,
    question.read_question,
    _settle,
)
