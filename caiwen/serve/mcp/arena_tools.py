"""An entrant's tools. Creating a season, joining it and pushing prices are left to the organiser."""

import os

from pydantic import Field

from caiwen.arena.contest import Arena
from caiwen.arena.models import History, Receipt, Rules, Standings
from caiwen.errors import InputError
from caiwen.serve.mcp.tool import Arguments, Caller, Tool

_MOST_PRICES = 250  # so many always fit, and a cut would take the latest


class Prices(Arguments):
    asset: str
    last: int = Field(default=60, ge=1, le=_MOST_PRICES)


class Submission(Arguments):
    asset: str
    position: float
    token: str | None = Field(default=None, repr=False)


class Ranking(Arguments):
    asset: str | None = None
    top: int = Field(default=10, ge=1, le=50)
    entrant: str | None = None


class Leaders(Standings):
    omitted: list[str] = Field(default=[])


def _arena(caller: Caller) -> Arena:
    assert caller.arena
    return caller.arena


def _submit(caller: Caller, submission: Submission) -> Receipt:
    # On a shared server, the variable would let every user trade as the one who started it.
    token = submission.token or (os.environ.get("CAIWEN_ARENA_TOKEN") if not caller.user else None)
    if not token:
        variable = ", or start the server with CAIWEN_ARENA_TOKEN" if not caller.user else ""
        raise InputError(f"Give the entrant's token as the argument token{variable}.")
    return _arena(caller).submit(token, submission.asset, submission.position)


def _standings(caller: Caller, ranking: Ranking) -> Leaders:
    leaders = Leaders(**vars(_arena(caller).standings(ranking.asset)))
    everyone = [each.name for each in leaders.assets[0].entrants]
    if ranking.entrant is not None and ranking.entrant not in everyone:
        raise InputError("No entrant has that name.")
    for table in leaders.assets:
        table.entrants = [
            each for at, each in enumerate(table.entrants) if at < ranking.top or each.name == ranking.entrant
        ]
    if len(everyone) > ranking.top:
        leaders.omitted = [f"entrants: the first {ranking.top} of {len(everyone):,}"]
    return leaders


ARENA_TOOLS = (
    Tool("arena_rules", Arguments, Rules, lambda caller, _: _arena(caller).rules()),
    Tool("arena_prices", Prices, History, lambda caller, asked: _arena(caller).prices(asked.asset, asked.last)),
    Tool("arena_submit", Submission, Receipt, _submit, read_only=False, idempotent=False),
    Tool("arena_standings", Ranking, Leaders, _standings),
)
