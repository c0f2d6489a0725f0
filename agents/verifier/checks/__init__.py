"""The checks. Each reads a step's SQL and rows, and reports; none rewrites. docs/models.md lists them."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace

from caiwen.agents.resources import Resources
from caiwen.agents.verifier.checks import asked, defaults, invented, keys, periods, ranks, rows, sums, values
from caiwen.agents.verifier.checks.evidence import Evidence
from caiwen.agents.verifier.checks.finding import Finding
from caiwen.agents.verifier.checks.query import Prober
from caiwen.agents.work import Work

__all__ = ["CHECKS", "Finding", "examine"]

CHECKS: tuple[Callable[[Evidence], Iterator[Finding]], ...] = (
    invented.invented_output,
    keys.mismatched_keys,
    values.label_for_code,
    rows.impossible_filter,
    periods.time_of_day,
    periods.uncovered_period,
    periods.closed_day,
    asked.missing_thing,
    asked.forgotten_thing,
    asked.missing_value,
    periods.missing_period,
    periods.unmentioned_period,
    asked.missing_threshold,
    asked.threshold_unit,
    invented.unmentioned_thing,
    values.absent_value,
    defaults.missing_default,
    defaults.other_version,
    sums.multiplied_rows,
    sums.rows_for_things,
    sums.summed_over_time,
    sums.summed_ratio,
    ranks.nulls_first,
    ranks.reversed_ranking,
    ranks.unasked_limit,
    rows.unasked_filter,
    rows.no_values,
    rows.empty_column,
    rows.cut_result,
    defaults.stated_defaults,
)


def examine(work: Work, resources: Resources) -> list[Finding]:
    """What the checks find in the current step, all of whose statements have run."""
    with closing(Prober(resources)) as prober:
        evidence = Evidence(work, resources, prober)
        found = [replace(each, check=check.__name__) for check in CHECKS for each in check(evidence)]
    return list(dict.fromkeys(found))
