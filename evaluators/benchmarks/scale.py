"""The same questions of two databases, turn and turn about."""

from collections.abc import Iterator, Sequence
from statistics import median

from caiwen.agents.resources import resources
from caiwen.evaluators.benchmarks.bench import Bench, Figure, seconds, seconds_to_answer
from caiwen.graph.assistant import Caiwen

_SCREENED_DAYS = 9
_SCREENS = {
    "prices": "{day}收盘价高于50元且成交量超过100万股的股票有多少家？",
    "returns": "截至{day}，近一个月涨幅最大的5只股票是哪些？",
    "MACD crosses": "{day}有多少只股票MACD金叉？",
}


def measure(bench: Bench) -> Iterator[Figure]:
    pair = bench.caiwen(), bench.caiwen(db=str(bench.larger))
    indexing = seconds(resources, pair[1].settings)
    yield Figure(what="Building the larger database's index", value=indexing, unit="s")
    yield _ratio("a lookup", _timed(pair, [each.question for each in bench.lookups]), 1.5)
    days = sorted({each.day for each in bench.lookups})[-_SCREENED_DAYS:]
    for name, question in _SCREENS.items():
        first, *later = _timed(pair, [question.format(day=day) for day in days])
        yield _ratio(f"a screen of {name}, the first", [first], 12)
        yield _ratio(f"a screen of {name}, warm", later, 12)


def _timed(pair: Sequence[Caiwen], questions: list[str]) -> list[list[float]]:
    return [[1000 * seconds_to_answer(each, question, "scale") for each in pair] for question in questions]


def _ratio(what: str, spent: list[list[float]], at_most: float) -> Figure:
    small, large = map(median, zip(*spent, strict=True))
    detail = f"{large:.0f} ms against {small:.0f} ms"
    return Figure(
        what=f"The larger database: {what}", value=large / small, unit="times", detail=detail, at_most=at_most
    )
