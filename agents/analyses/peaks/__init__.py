"""Tests a hypothesis that companies' news, volume or the like peaks, or bottoms, in one month or quarter of a year."""

from functools import partial

from caiwen.agents.analyses.desk import Desk, unaccounted
from caiwen.agents.analyses.peaks.hypothesis import Hypothesis, hypothesis_of
from caiwen.agents.analyses.peaks.question import edit_of, question_of
from caiwen.agents.analyses.peaks.table import shown
from caiwen.agents.analyses.peaks.tally import periods_of, series_of
from caiwen.agents.analyses.peaks.wording import Wording
from caiwen.agents.work import Calculation, Outcome
from caiwen.catalog.words import Label
from caiwen.language.context import Things
from caiwen.language.tags import first
from caiwen.language.trouble import NotCovered, NotUnderstood

_MOST_KEYS = 300  # that memory keeps of a set


def claim(desk: Desk) -> Calculation | None:
    asked = question_of(desk)
    for clause in asked.skipped if asked else ():
        desk.note(Label(f"“{clause}”只当作背景，没有检验", f'"{clause}" is taken as background, and is not tested'))
    hypothesis = hypothesis_of(asked, desk, {}) if asked else _edited(desk)
    return partial(_test, hypothesis, desk) if hypothesis else None


def _edited(desk: Desk) -> Hypothesis | None:
    """The last turn's hypothesis with another year, month, set or measure, or with the names asked for."""
    if not desk.earlier:
        return None
    tags, edit = desk.work.tags, edit_of(desk)
    again = first(tags, "ask.again", "correction") or first(tags[:1], "and")
    changes = edit.parts or edit.years or edit.extreme or edit.measure or first(edit.among, "thing", "value", "all")
    if edit.wants == "names" and not changes:
        read = ["kind", "refer.them", "refer.these", "which", "and"]
    elif not edit.wants and changes and (again or not (edit.measure or first(tags, "ask", "filler.empty_nouns"))):
        read = ["kind", "thing", "value", "and", "all", "among"]
    else:
        return None
    if unaccounted(edit.among, *read):
        return None
    try:
        return hypothesis_of(edit, desk, desk.earlier.asked)
    except NotUnderstood:
        if edit.measure:  # "and its net profit?" is a question of its own
            return None
        raise


def _test(hypothesis: Hypothesis, desk: Desk) -> Outcome:
    periods, part = periods_of(hypothesis, desk), hypothesis.part
    everyone = series_of(hypothesis, periods, desk)
    tested = [each for each in everyone if each.can_test(part)]
    if not tested:
        caption, label = hypothesis.caption, hypothesis.label
        raise NotCovered(
            f"{caption}：{part.label('zh')}的{label}没有数据或与其他时段都相同，无从比较",
            f"{caption}: the {label} for {part.label('en')} is missing or the same as in every other period",
        )
    wording, rows = Wording(hypothesis, periods, desk), partial(shown, hypothesis, tested, desk)
    if hypothesis.companies.single:
        return Outcome(wording.of_one(tested[0]), hypothesis.companies, hypothesis.year, hypothesis.stored(), rows)
    fitting = [each for each in tested if part in each.extremes]
    these = Things(
        kind=hypothesis.companies.kind, keys=[each.key for each in fitting], names=[each.name for each in fitting]
    )
    text = wording.of_many(everyone, tested, fitting)
    return Outcome(text, these if 0 < len(fitting) <= _MOST_KEYS else None, hypothesis.year, hypothesis.stored(), rows)
