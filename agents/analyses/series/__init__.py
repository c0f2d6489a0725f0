"""Series: a measure day by day or year by year, and candlesticks. The answer is short; the rows are its table."""

from functools import cache, partial
from pathlib import Path

from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.lexicon import Lexicon
from caiwen.agents.work import Calculation
from caiwen.yaml_files import read_yaml


def claim(desk: Desk) -> Calculation | None:
    cues, rest = _lexicon().lift(desk.work.question, desk.work.tags)
    if not (desk.earlier or set(cues) - {"add"}):
        return None
    from caiwen.agents.analyses.series.answering import answer
    from caiwen.agents.analyses.series.request import request_of

    request = request_of(set(cues), desk.tags(rest), desk)
    return partial(answer, request, desk) if request else None


@cache
def _lexicon() -> Lexicon:
    return Lexicon(read_yaml(Path(__file__).with_name("words.yaml")))
