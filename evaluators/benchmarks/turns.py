"""A question file by the rules, warm, against just the SQL that they wrote and against the gold's."""

from collections.abc import Iterable, Iterator
from functools import partial

from caiwen.agents.resources import resources
from caiwen.evaluators.benchmarks.bench import Bench, Figure, records_of, seconds
from caiwen.graph.assistant import Caiwen

_PASSES = 3


def measure(bench: Bench) -> Iterator[Figure]:
    caiwen = bench.caiwen()
    run = partial(caiwen.run, bench.question_file, bench.scratch / "turns.json", workers=1, runs=bench.scratch / "runs")
    written = {str(each.id): [step.sql for step in each.answer.steps] for each in records_of(run())}
    whole = min(seconds(run) for _ in range(_PASSES))
    sql = _seconds_to_run(caiwen, written.values())
    yield Figure(
        what="A turn by the rules, beyond its SQL",
        value=1000 * (whole - sql) / len(written),
        unit="ms",
        detail=f"{len(written)} turns in {whole:.2f} s; their SQL alone in {sql:.2f} s",
        at_most=20,
    )
    if both := [id for id in written if written[id] and id in bench.gold]:
        ours, gold = (_seconds_to_run(caiwen, [each[id] for id in both]) for each in (written, bench.gold))
        detail = f"{ours:.3f} s against {gold:.3f} s, on the {len(both)} turns that have both"
        yield Figure(what="That SQL against the gold's", value=ours / gold, unit="times", detail=detail, at_most=3)


def _seconds_to_run(caiwen: Caiwen, turns: Iterable[list[str]]) -> float:
    engine = resources(caiwen.settings).engine
    return sum(min(seconds(engine.run, sql) for _ in range(_PASSES)) for turn in turns for sql in turn)
