"""The words of these questions, and the premises that only motivate them."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from caiwen.agents.analyses.lexicon import Lexicon
from caiwen.catalog.words import normalise
from caiwen.language.tags import Tag, first
from caiwen.language.time import Moment
from caiwen.language.time.moments import Fixed, Given, Part
from caiwen.yaml_files import read_yaml

_STOP = re.compile(r"[;?!。\n]+|\.(?= |$)")
_PAUSE = re.compile(r"[,:](?!\d{3}(?!\d))| (?=because\b|due to\b|thanks to\b)|(?=是因为)")
_NARROWS = ("thing", "value", "compare", "bound", "number", "not", "top", "few", "sign", "max", "min", "other")
_ASKS = ("ask", "which", "count", "whether", "arithmetic.share", "list")


@cache
def _file() -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))


@cache
def lexicon() -> Lexicon:
    return Lexicon({key: "|".join(pair) for key, pair in _file()["words"].items()})


def is_part(tag: Tag) -> bool:
    """Whether it names one month or one quarter, with or without its year, and not as a report."""
    return _is_part(tag.time) if isinstance(tag.time, Moment) else False


def _is_part(time: Moment) -> bool:
    if isinstance(time, Given):
        return _is_part(time.inner)
    if isinstance(time, Fixed):
        span = time.span
        months = span.end.month - span.start.month + 1
        return (span.grain, months) in (("month", 1), ("quarter", 3)) and not (span.report or span.point)
    if isinstance(time, Part):
        return (time.grain, time.last - time.first + 1) in (("month", 1), ("quarter", 3)) and not (
            time.report or time.day
        )
    return False


def sentences_of(question: str) -> list[list[str]]:
    """Each as its clauses."""
    sentences = _STOP.split(normalise(question))
    return [[clause.strip() for clause in _PAUSE.split(each) if clause.strip()] for each in sentences]


def gives_a_reason(clause: str) -> bool:
    return re.match(_file()["reason"], clause.lower()) is not None


def is_motive(clause: str, tags: list[Tag], *, goes_on: bool) -> bool:
    """Whether a clause only says why: it tells of the calendar or gives a reason, and could not narrow the set.

    With `goes_on`, it follows such a clause in the same sentence.
    """
    adds = goes_on and not first(tags, "kind", "term", "filler.request", "filler.courtesy")
    if supposed := re.search(_file()["supposing"], clause.lower()):
        tags = [each for each in tags if not each.has("max", "min") and each.text.lower() not in supposed[0]]
    tells = supposed or adds or any(map(is_part, tags)) or gives_a_reason(clause)
    words = (each for each in tags if not each.has("filler"))
    describes = any(one.has("unknown", "term", "verb", "noun") and other.has("kind") for one, other in pairwise(words))
    restricts = re.search(
        r"的(公司|企业|股票|个股)|(compan(y|ies)|stocks?|firms?) (that|which|with|whose)", clause.lower()
    )
    other_kind = any(each.has("kind") and not any(one.target == "share" for one in each.meanings) for each in tags)
    narrows = first(tags, *_NARROWS) or re.search(_file()["narrowing"], clause.lower())
    return bool(tells) and not (narrows or describes or restricts or other_kind or first(tags, *_ASKS))
