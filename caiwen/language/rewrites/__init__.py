"""A clause that holds several questions becomes several clauses, answered in turn."""

from datetime import date

from caiwen.catalog.model import Catalog
from caiwen.language.clauses import Clause
from caiwen.language.context import Context
from caiwen.language.rewrites.repeats import Repeats
from caiwen.language.rewrites.sides import Sides
from caiwen.language.rewrites.stages import Stages
from caiwen.language.rewrites.standing import Standing


def rewritten(clause: Clause, catalog: Catalog, context: Context, today: date) -> list[Clause] | None:
    """The simpler clauses, or None if this one is simple already."""
    stages, sides, repeats = (
        Stages(clause, catalog, context, today),
        Sides(clause, catalog, context, today),
        Repeats(clause, catalog, context, today),
    )
    rules = (
        Standing(clause, catalog, context, today).in_its_industry,
        stages.scene,
        sides.which_of_two,
        stages.same_year,
        stages.since_when,
        stages.event_day,
        sides.two_markets,
        sides.two_times,
        sides.two_sides,
        stages.hop,
        repeats.alternatives,
        repeats.each_period,
    )
    return next(filter(None, (rule() for rule in rules)), None)
