"""Backtests asked for in words. The arithmetic is in `caiwen.market`, which is loaded only if a turn may need it."""

from functools import partial

from caiwen.agents.analyses.backtests.phrases import phrases_of
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.work import Calculation


def claim(desk: Desk) -> Calculation | None:
    said = phrases_of(desk)
    if not (
        desk.earlier
        or said.strategies
        or said.cues & {"backtest", "strategy", "all", "buy", "keep", "invest", "indicators"}
    ):
        return None
    from caiwen.agents.analyses.backtests.answering import answer
    from caiwen.agents.analyses.backtests.request import request_of

    request = request_of(said, desk)
    return partial(answer, request, desk) if request else None
