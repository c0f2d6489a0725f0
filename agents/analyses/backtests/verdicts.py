"""The word that opens the answer to "did it beat buy and hold?" or "was that just luck?"."""

from caiwen.catalog.words import Label
from caiwen.market.result import Backtest

_TIE = 1e-9


def holding_after_fees(result: Backtest) -> float:
    return next(each.total_return for each in result.results if each.strategy == "hold")


def judged(question: str, result: Backtest) -> Label:
    """`question` is a cue of words.yaml. To pass the ceiling only by holding through a trend shows no skill."""
    earned, holding = result.total_return, holding_after_fees(result)
    skilled = earned > max(result.best_of_ceiling, result.buy_and_hold, 0) + _TIE
    if question == "luck":
        return Label("不太可能。", "Unlikely.") if skilled else Label("有可能。", "Possibly.")
    if question == "either":
        return Label("不像是运气。", "Probably not luck.") if skilled else Label("可能是运气。", "Possibly luck.")
    holds = {
        "beat": earned > holding + _TIE,
        "trail": earned < holding - _TIE,
        "skill": skilled,
        "ceiling": earned > result.best_of_ceiling + _TIE,
        "profit": earned > 0,
    }
    return Label("是。", "Yes.") if holds[question] else Label("否。", "No.")
