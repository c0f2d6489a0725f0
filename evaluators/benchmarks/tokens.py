"""Tokens a question against the SQL toolkit agent. Both are given a model that writes the gold SQL."""

from collections.abc import Iterator
from statistics import mean

from caiwen.agents.resources import database_path
from caiwen.evaluators.benchmarks.bench import Bench, Figure, records_of
from caiwen.evaluators.benchmarks.oracle import oracle
from caiwen.evaluators.benchmarks.toolkit import ToolkitAgent


def measure(bench: Bench) -> Iterator[Figure]:
    if not bench.gold:
        return
    agent = ToolkitAgent(database_path(bench.settings))
    turns = {str(each.id): each.question for each in bench.source.turns if str(each.id) in bench.gold}
    theirs = {id: agent.tokens_for(question, bench.gold[id]) for id, question in turns.items()}
    usual, forced = _spent(bench, no_rules=False), _spent(bench, no_rules=True)
    for what, ours, ids, at_least in (
        ("the whole list", usual, list(turns), 10),
        ("turns that reach the model", usual, [id for id in turns if usual[id]], 3),
        ("every turn, with `--no-rules`", forced, list(turns), 3),
    ):
        if ids and (spent := mean(ours[id] for id in ids)):  # the rules may have answered them all
            rival = mean(theirs[id] for id in ids)
            yield Figure(
                what=f"Fewer tokens than the toolkit agent: {what}",
                value=rival / spent,
                unit="times",
                detail=f"{spent:,.0f} against {rival:,.0f} a turn, on {len(ids)} turns",
                at_least=at_least,
            )


def _spent(bench: Bench, *, no_rules: bool) -> dict[str, int]:
    with oracle(bench) as model:
        caiwen = bench.caiwen(no_rules=no_rules, **model)
        run = caiwen.run(bench.question_file, bench.scratch / "tokens.json", runs=bench.scratch / "runs")
    return {str(each.id): each.answer.usage.total_tokens for each in records_of(run)}
