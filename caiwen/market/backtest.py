"""A backtest: prices and a player in; the result, the yardsticks and the luck ceiling out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

import numpy as np

from caiwen.catalog.words import Label, Language
from caiwen.errors import InputError
from caiwen.market.bars import Series
from caiwen.market.cautions import cautions
from caiwen.market.fees import DEFAULT_FEES, Market
from caiwen.market.luck import PLAYERS, Luck, luck
from caiwen.market.prices import Prices
from caiwen.market.result import Backtest, Chart, Outcome
from caiwen.market.scoring import Score, buy_and_hold, check_fee, held, score
from caiwen.market.strategies import LONGEST_AVERAGE, STRATEGIES, Strategy, strategy_called
from caiwen.market.yardsticks import YARDSTICKS

_HOLIDAY_DAYS = 10
_OTHER_NAMES = {"buy-and-hold": "hold", "buy-hold": "hold", "vol-target": "volatility-target", "boll": "bollinger"}
_OTHER_NAMES |= {"stochastic-14/3": "stochastic", "donchian-breakout": "donchian", "wr": "williams-r"}
_OTHER_NAMES |= {"ma": "ma-cross", "sma": "ma-cross", "sma-cross": "ma-cross", "ema": "ema-cross"}
_TITLES = {
    "hold": Label("买入持有", "Hold"),
    "volatility-target": Label("目标波动率", "Volatility target"),
    "random": Label("随机", "Random"),
    "positions": Label("给定仓位", "Your positions"),
}
_COLUMNS = {"high": Label("最高价", "highs"), "low": Label("最低价", "lows"), "volume": Label("成交量", "volume")}
_WHOSE: dict[Market, Label] = {
    "cn": Label(
        "A股的默认值：佣金加卖出印花税的一半", "the default for A-shares: commission, and half the duty on sales"
    ),
    "hk": Label("港股的默认值：佣金加印花税", "the default for Hong Kong: commission and stamp duty"),
    "us": Label("美股的默认值", "the default for US securities"),
    "crypto": Label("加密货币的默认值", "the default for coins"),
    "other": Label("市场不明时的默认值", "the default where the market is not known"),
}


class Untestable(InputError):
    """These prices cannot serve this backtest."""

    def __init__(self, chinese: str, english: str) -> None:
        super().__init__(f"{english[0].upper()}{english[1:]}.")
        self.reason = Label(chinese, english)


@dataclass(frozen=True)
class Plan:
    strategies: tuple[str, ...] = ()  # by `known_name`; with none, and no positions, all are tried
    fee: float | None = None
    start: date | None = None
    end: date | None = None
    short: bool = False
    adjust: bool = False


class _Player(NamedTuple):
    name: str
    kind: Literal["strategy", "yardstick", "positions"]
    positions: Series
    score: Score


def known_name(written: str) -> str:
    name = re.sub(r"[\s_]+", "-", written.strip().lower())
    name = _OTHER_NAMES.get(name, name)
    if name not in YARDSTICKS and not strategy_called(name):
        raise InputError(
            f"There is no strategy called {written[:40]!r}; choose from {', '.join([*STRATEGIES, *YARDSTICKS])}, "
            f"or give one lengths of up to {LONGEST_AVERAGE} bars, as in ma-cross:FAST,SLOW."
        )
    return name


def title_of(name: str) -> Label:
    return found.title if (found := strategy_called(name)) else _TITLES[name]


def backtest(
    prices: Prices, plan: Plan, positions: Series | None = None, notes: Sequence[str] = (), language: Language = "en"
) -> Backtest:
    """Bars before `plan.start` only warm the indicators up. `notes` are warnings from reading `positions`."""
    fee = DEFAULT_FEES[prices.market] if plan.fee is None else plan.fee
    check_fee(fee)
    window = _window(prices, plan)
    restated = int(np.count_nonzero(prices.gaps[window][1:] != 1)) if plan.adjust else 0
    prices = prices.adjusted() if plan.adjust and (prices.gaps != 1).any() else prices
    close = prices.bars.close[window]

    def play(name: str, kind: Literal["strategy", "yardstick", "positions"], taken: Series) -> _Player:
        return _Player(name, kind, held(taken)[window], score(close, held(taken)[window], fee))

    asked = (found.name if (found := strategy_called(each)) else each for each in plan.strategies)
    names = tuple(dict.fromkeys(asked)) if positions is None else ("positions",)
    tried, skipped = _strategies(prices, names)
    players = [play(each.name, "strategy", each.positions(prices.bars, plan.short)) for each in tried]
    players.sort(key=lambda each: -each.score.total_return)
    players += [] if positions is None else [play("positions", "positions", positions)]
    players += [play(key, "yardstick", each(prices.bars.close, prices.days)) for key, each in YARDSTICKS.items()]
    chosen = next(each for each in players if not names or each.name in names)
    chance, best_of = luck(close, fee, prices.days[window]), max(1, len(tried))
    warnings = [
        *cautions(prices, window, chosen.positions, chosen.score, fee),
        *_shortfall(prices, plan, window),
        *skipped,
    ]
    return Backtest(
        **dict(_outcome(chosen, chance)),
        asset=prices.name,
        bar=prices.bar,
        bars=len(close),
        start=prices.time_at(window.start),
        end=prices.time_at(window.stop - 1),
        fee_rate=fee,
        buy_and_hold=buy_and_hold(close),
        luck_ceiling=chance.ceiling(),
        best_of=best_of,
        best_of_ceiling=chance.ceiling(best_of),
        verdict=_verdict(chosen, chance, best_of, buy_and_hold(close))(language),
        results=[_outcome(each, chance) for each in players],
        assumptions=[each(language) for each in _assumptions(prices, plan, chosen.name, fee, restated)],
        warnings=[*(each(language) for each in warnings), *(each.rstrip(".") for each in (*notes, *prices.notes))],
        chart=Chart(
            times=[prices.time_at(window.start + at) for at in chance.band.bars],
            equity=chosen.score.equity[chance.band.bars].tolist(),
            buy_and_hold=(close[chance.band.bars] / close[0]).tolist(),
            luck_low=chance.band.low.tolist(),
            luck_high=chance.band.high.tolist(),
        ),
    )


def _window(prices: Prices, plan: Plan) -> slice:
    if plan.start and plan.end and plan.start > plan.end:
        raise Untestable("开始日期晚于结束日期", "the start is after the end")
    window = prices.between(plan.start, plan.end)
    if window.stop == window.start:
        first, last = prices.time_at(0), prices.time_at(-1)
        raise Untestable(
            f"这段时间没有{prices.name}的行情，只有{first}至{last}的",
            f"there are no prices of {prices.name} in that period, only from {first} to {last}",
        )
    if window.stop - window.start == 1:
        only = prices.time_at(window.start)
        raise Untestable(
            f"回测至少要有两根K线，这段时间{prices.name}只有{only}一根",
            f"a backtest needs two bars, and the only one of {prices.name} in that period is of {only}",
        )
    return window


def _shortfall(prices: Prices, plan: Plan, window: slice) -> Iterator[Label]:
    days = prices.days[window]
    slack = max(_HOLIDAY_DAYS, np.median(np.diff(days)))
    if (plan.start and days[0] - plan.start.toordinal() > slack) or (
        plan.end and plan.end.toordinal() - days[-1] > slack
    ):
        first, last = prices.time_at(window.start), prices.time_at(window.stop - 1)
        yield Label(
            f"所问期间内只有{first}至{last}的行情", f"Of the period asked for, the prices cover only {first} to {last}"
        )


def _strategies(prices: Prices, names: Sequence[str]) -> tuple[list[Strategy], list[Label]]:
    """Those to try, and a warning of any that these prices cannot serve."""
    wanted = list(filter(None, map(strategy_called, names or list(STRATEGIES))))
    if not (unfit := [each for each in wanted if each.lacks(prices.bars)]):
        return wanted, []
    lacking = [_COLUMNS[each] for each in dict.fromkeys(column for each in unfit for column in each.lacks(prices.bars))]
    reason = Label(
        f"{prices.name}的行情没有{'、'.join(each.zh for each in lacking)}，"
        f"无法回测{'、'.join(each.title.zh for each in unfit)}",
        f"The data of {prices.name} has no {' or '.join(each.en for each in lacking)}, "
        f"so {', '.join(each.name for each in unfit)} cannot be tested",
    )
    if names:
        raise Untestable(reason.zh, f"t{reason.en[1:]}")
    return [each for each in wanted if each not in unfit], [reason]


def _outcome(player: _Player, chance: Luck) -> Outcome:
    earned = player.score.total_return
    return Outcome(
        strategy=player.name,
        kind=player.kind,
        total_return=earned,
        max_drawdown=player.score.max_drawdown,
        fees=player.score.fees,
        trades=player.score.trades,
        percentile=chance.percentile(earned),
        skill_score=chance.skill_score(earned),
    )


def _verdict(player: _Player, chance: Luck, best_of: int, holding: float) -> Label:
    earned, ceiling = player.score.total_return, chance.ceiling(best_of)
    why, bar = Label("", ""), Label("运气上限", "the luck ceiling")
    if best_of > 1:
        bar = Label("这个上限", "that")
        why = Label(
            f"从{best_of}个策略里挑最好的，运气上限更高，为{ceiling:.2%}。",
            f"The ceiling for the best of {best_of} is higher, at {ceiling:.2%}. ",
        )
    if earned <= ceiling + 1e-9 * (1 + ceiling):
        said = Label(f"没有超过{bar.zh}，单凭运气就可能得到", f"not above {bar.en}: luck could explain it")
    elif earned <= max(holding, 0) + 1e-9:
        said = Label(
            f"高于{bar.zh}，但不比一直持有或空仓更好，不说明择时有技巧",
            f"above {bar.en}, but no better than holding or staying out, so it shows no skill in timing",
        )
    else:
        said = Label(
            f"高于{bar.zh}，单凭运气二十次里难有一次，但不保证今后如此",
            f"above {bar.en}: luck does as well less than one time in twenty, which promises nothing ahead",
        )
    return Label(f"{why.zh}收益{said.zh}。", f"{why.en}The return is {said.en}.")


def _assumptions(prices: Prices, plan: Plan, name: str, fee: float, restated: int) -> Iterator[Label]:
    if strategy := strategy_called(name):
        out = Label("其余时间做空", "otherwise short") if plan.short else Label("其余时间空仓", "otherwise flat")
        yield Label(
            f"{strategy.title.zh}：{strategy.rule.zh}，{out.zh}", f"{strategy.title.en} {strategy.rule.en}; {out.en}"
        )
    whose = _WHOSE[prices.market] if plan.fee is None else Label("按给定费率", "as given")
    yield Label(f"每次买卖收费{100 * fee:g}%（{whose.zh}）", f"Each purchase or sale pays {100 * fee:g}% ({whose.en})")
    yield Label(
        "按收盘价成交，从下一根K线起计收益；期末不平仓",
        "A position is taken at a close and earns from the next bar; the last is left open",
    )
    if restated:
        yield Label(
            f"价格已复权，计入{restated}次除权除息", f"Prices are adjusted for dividends and splits (days: {restated})"
        )
    yield Label(
        f"运气上限是{PLAYERS}名随机交易者在同样的行情和费率下收益的第95百分位",
        f"The luck ceiling is the 95th percentile of {PLAYERS:,} random players on the same prices and fees",
    )
