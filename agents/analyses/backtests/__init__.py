"""Backtests asked for in words. The arithmetic is in `caiwen.market`, which is loaded only when one is."""

from functools import partial

from caiwen.agents.analyses.backtests.request import request_of
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.work import Calculation


def claim(desk: Desk) -> Calculation | None:
    if not (request := request_of(desk)):
        return None
    from caiwen.agents.analyses.backtests.answering import answer

    return partial(answer, request, desk)
