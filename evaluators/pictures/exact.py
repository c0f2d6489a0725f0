"""Grading with no judge, where the reference is one figure, day, year, name or "not applicable"."""

import re
from collections.abc import Callable
from typing import Literal

from caiwen.evaluators.pictures import dataset
from caiwen.evaluators.pictures.dataset import Row
from caiwen.evaluators.pictures.mentions import CODE, DAY, FIGURE, YEAR, Figure, figure_of, figures, names, plain

Verdict = Literal["right", "wrong", "declined"]

_EXACT_TASKS = (dataset.OCR, dataset.ENTITIES, dataset.SPATIAL, dataset.EXACT)
_DECLINED = ("无法回答", "cannot answer")
_ABSENT = re.compile(r"not applicable|不适用")
_DISAGREES = re.compile(r"不一致|不符|不同|有出入|disagree|differs?\b|not (?:match|agree)|mismatch|conflict")
_FELL = re.compile(r"减少|下降|下跌|\b(?:fell|decreased?|down)\b")
_HEDGED = re.compile(rf"或|可能|\bor\b|perhaps|maybe|{_DISAGREES.pattern}")
_NAME = re.compile(r"[一-鿿\w]{1,8}|[a-z0-9&'.-]+(?: [a-z0-9&'.-]+){0,2}")
_SENTENCE_END = re.compile(r"[。!?]|(?<!\bco)(?<!\bltd)\.\s")
_EITHER_ORDER = re.compile(r"0?([1-9]|1[0-2])[/.](?!0?\1[/.])0?([1-9]|1[0-2])[/.]\d{4}")  # 01/02/2024
_NEAR = 4  # a figure further than this factor from the reference is taken to be about something else


def grade_exactly(row: Row, answer: str, *, declined: bool = False) -> Verdict | None:
    """None if only a judge can tell."""
    said = plain(answer).strip()
    declined = declined or not said or said.startswith(_DECLINED)
    absent = bool(_ABSENT.search(_SENTENCE_END.split(said)[0]))
    if row.task_category == dataset.NOT_APPLICABLE:
        return "right" if absent else "declined" if declined else "wrong"
    test = _test_for(row)
    if test is None:
        return None
    return "declined" if declined or absent else "right" if test(said) else "wrong"


def _test_for(row: Row) -> Callable[[str], bool] | None:
    reference = plain(row.answer).strip().rstrip(".。")
    if row.task_category not in _EXACT_TASKS or _EITHER_ORDER.match(row.answer):
        return None
    if row.key.both:
        return lambda said: _reports_both(_read(row.key.both), said)
    if re.fullmatch(DAY, reference):
        return lambda said: _picks(said, DAY, reference)
    if re.fullmatch(rf"(?:fy ?)?{YEAR}年?", reference) and row.task_category != dataset.EXACT:
        return lambda said: _picks(said, YEAR, re.sub(r"\D", "", reference))
    if re.fullmatch(CODE, reference):
        return lambda said: _picks(re.sub(r"(?<=\d),(?=\d{3})", "", said), CODE, reference)
    if FIGURE.fullmatch(reference):
        given = _read(row.key.workings) + figures(plain(row.question))
        fall = _read([reference.removeprefix("-")])  # "fell by 5 (a change of -5)" names no rival
        amounts = _read([reference, *row.key.also])
        return lambda said: _states(amounts, given + fall if _FELL.search(said) else given, figures(said))
    if row.key.also or row.key.rivals or _NAME.fullmatch(reference):
        right = [plain(each) for each in (reference, *row.key.also) if each]
        known = right + [plain(each) for each in row.key.rivals if each]
        return lambda said: _commits(said, lambda text: names(text, known), set(right))
    return None


def _read(texts: list[str]) -> list[Figure]:
    return [figure_of(found) for text in texts if (found := FIGURE.search(plain(text)))]


def _as_meant(said: Figure, reference: Figure) -> Figure:
    """A bare number is taken in the reference's unit, as when it is copied from a table."""
    if said.unit or said.scale != 1:
        return said
    meant = Figure(said.value * reference.scale, said.step * reference.scale, reference.scale, reference.unit)
    return meant if reference.holds(meant) else said


def _alike(one: Figure, other: Figure) -> bool:
    return one.unit == other.unit or {one.unit, other.unit} in ({"", "money"}, {"", "shares"})


def _is(said: Figure, reference: Figure) -> bool:
    said = _as_meant(said, reference)
    return _alike(said, reference) and reference.holds(said)


def _states(right: list[Figure], given: list[Figure], said: list[Figure]) -> bool:
    reference = right[0]

    def rival(figure: Figure) -> bool:
        if any(_is(figure, each) or (figure.step > each.step and figure.holds(each)) for each in right + given):
            return False  # one of them, perhaps rounded further
        small, large = sorted((abs(figure.value), abs(reference.value)))
        return _alike(figure, reference) and (large <= _NEAR * small or large < 1)

    return any(_is(figure, each) for figure in said for each in right) and not any(map(rival, said))


def _reports_both(both: list[Figure], said: str) -> bool:
    found = figures(said)
    return bool(_DISAGREES.search(said)) and all(any(_is(figure, each) for figure in found) for each in both)


def _picks(said: str, pattern: str, reference: str) -> bool:
    """A range only says what was searched, unless nothing else is named: then it is asked where the picture ends."""
    moment = rf"(?:{DAY}|(?:fy ?)?{YEAR}年?)"
    span = rf"(?:between {moment} and|{moment} ?(?:至|到|~|–|—|-|to|through)) ?({moment})"
    rest = re.sub(span, " ", said)
    if pattern == DAY and not re.search(DAY, rest):
        rest = re.sub(span, r"\1", said)
    return _commits(rest, lambda text: set(re.findall(pattern, text)), {reference})


def _commits(said: str, mentioned: Callable[[str], set[str]], right: set[str]) -> bool:
    """The first sentence to name a candidate names only the right one. Later ones may compare, but not hedge."""
    naming = [sentence for sentence in _SENTENCE_END.split(said) if mentioned(sentence)]
    binding = naming[:1] + [sentence for sentence in naming[1:] if _HEDGED.search(sentence)]
    return bool(binding) and all(mentioned(sentence) <= right for sentence in binding)
