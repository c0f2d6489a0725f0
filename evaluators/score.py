"""The competition's metric: the share of reference keywords that the answers hold."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel

from caiwen.errors import InputError
from caiwen.graph.question_file import Question, read_questions

WEIGHTS = {"basic": 30, "statistics": 40, "complex": 30}


class Score(BaseModel):
    """Scores run from 0 to 100. `score` weighs the levels only if every reference turn has one."""

    score: float
    weighted: bool
    levels: dict[str, float]
    conversations: int
    turns: int
    missing: int


@dataclass(frozen=True)
class _Mark:
    share: float
    level: str | None
    missing: bool


def score_files(result: Path, reference: Path) -> Score:
    """A turn earns the share of its keywords that its answer holds, and a conversation the mean of its turns."""
    answers = _answers(result)
    conversations = [
        [_mark(turn, answers, reference) for turn in turns]
        for turns in read_questions(reference, questions_required=False).conversations
    ]
    marks = [mark for turns in conversations for mark in turns]
    levels = {
        level: _mean([[mark for mark in turns if mark.level == level] for turns in conversations])
        for level in WEIGHTS
        if any(mark.level == level for mark in marks)
    }
    weighted = all(mark.level for mark in marks)
    score = fmean(levels.values(), [WEIGHTS[level] for level in levels]) if weighted else _mean(conversations)
    return Score(
        score=round(score, 2),
        weighted=weighted,
        levels={level: round(value, 2) for level, value in levels.items()},
        conversations=len(conversations),
        turns=len(marks),
        missing=sum(mark.missing for mark in marks),
    )


def _mean(conversations: list[list[_Mark]]) -> float:
    return 100 * fmean(fmean(mark.share for mark in turns) for turns in conversations if turns)


def _answers(result: Path) -> dict[str, str]:
    exact = {}
    for turn in read_questions(result, questions_required=False).turns:
        answer = turn.fields.get("answer")
        if isinstance(answer, dict | list):
            raise InputError(f'The answer to "{turn.id}" in {result} is not text.')
        exact[str(turn.id)] = "" if answer is None else str(answer)
    # Some of the competition's ids end in a space, which other tools drop.
    return {name.strip(): answer for name, answer in exact.items()} | exact


def _mark(turn: Question, answers: dict[str, str], reference: Path) -> _Mark:
    keywords, level = turn.fields.get("keywords"), turn.fields.get("level")
    place = f'The turn "{turn.id}" in {reference}'
    if not keywords:
        raise InputError(f'{place} has no "keywords", so it cannot be scored.')
    if not isinstance(keywords, list) or not all(type(k) in (str, int, float) and _plain(str(k)) for k in keywords):
        raise InputError(f'{place} needs its "keywords" as a list of words or numbers, none of them empty.')
    if level not in (None, *WEIGHTS):
        raise InputError(f"{place} has the level {level!r}; use basic, statistics or complex.")
    answer = _plain(answers.get(str(turn.id), answers.get(str(turn.id).strip(), "")))
    return _Mark(fmean(_plain(str(keyword)) in answer for keyword in keywords), level, missing=not answer)


def _plain(text: str) -> str:
    """Without the differences of case, character width and spacing."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
