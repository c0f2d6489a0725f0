"""Runs the backtests that a question asks for, and words them."""

from datetime import date
from functools import partial

from caiwen import limits
from caiwen.agents.analyses.backtests.quotes import Asset, stored_prices
from caiwen.agents.analyses.backtests.request import Request
from caiwen.agents.analyses.backtests.verdicts import holding_after_fees, judged
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.formatter.curves import shown
from caiwen.agents.work import Outcome
from caiwen.catalog.spelling import literal
from caiwen.catalog.words import Label
from caiwen.errors import InputError
from caiwen.language.context import Things
from caiwen.language.trouble import NotCovered
from caiwen.market.backtest import Plan, Untestable, backtest, title_of
from caiwen.market.prices import bar_name
from caiwen.market.result import Backtest
from caiwen.market.strategies import LONGEST_AVERAGE, strategy_called
from caiwen.market.yardsticks import YARDSTICKS


def answer(request: Request, desk: Desk) -> Outcome:
    assets, plan = request.assets, _plan(request, desk)
    results = [_tested(each, plan, request.settings.get("bar"), desk) for each in assets]
    desk.note(*dict.fromkeys(each for result in results for each in result.assumptions))
    paragraphs = []
    for result in results:
        whose = desk.say(f"{result.asset}：", f"{result.asset}: ") * (len(results) > 1)
        paragraphs += [whose + judged(each, result)(desk.language) for each in request.verdicts]
        paragraphs.append(_worded(result, request, desk))
    if "money" in request.settings:
        desk.note(
            Label(
                "本金按收益率折算，不考虑整手和汇率", "The sum grows by the return; lots and exchange rates are ignored"
            )
        )
    if len(results) > 1:
        paragraphs.append(
            desk.say(
                "各证券的波动不同，只与自己的运气上限比较，不相互排名。",
                "Each is set against its own luck ceiling; securities are not ranked against each other.",
            )
        )
    kinds, keys, names = map(list, zip(*assets, strict=True))
    things = Things(kind=assets[0].kind, keys=keys, names=names) if len(set(kinds)) == 1 else None
    return Outcome("\n".join(paragraphs), things, request.span, request.recap(), partial(shown, results, desk.language))


def _plan(request: Request, desk: Desk) -> Plan:
    settings, span = request.settings, request.span
    if unfit := next(
        (each for each in request.strategies if each not in YARDSTICKS and not strategy_called(each)), None
    ):
        raise NotCovered(
            f"“{unfit}”的参数不合适：个数须与指标相符，均线须先短后长，且都不超过{LONGEST_AVERAGE}",
            f'the lengths of "{unfit}" do not fit: give as many as it takes, the shorter average first, '
            f"and none above {LONGEST_AVERAGE} bars",
        )
    fee = float(settings["fee"]) if "fee" in settings else None
    if fee and fee >= 0.5:
        raise NotCovered("费率须低于50%", "a fee must be under 50%")
    return Plan(
        strategies=request.strategies,
        fee=fee,
        start=span.start if span and span.start > date.min else None,
        end=min(filter(None, [desk.horizon, span.end if span and span.end < date.max else None]), default=None),
        short=settings.get("short") == "yes",
        adjust=settings.get("adjust") != "no",
    )


def _tested(asset: Asset, plan: Plan, bar: str | None, desk: Desk) -> Backtest:
    run = partial(desk.run, max_rows=limits.BACKTEST_BARS, abridged=True)
    try:
        result = backtest(stored_prices(asset, plan, bar, desk.resources, run), plan, language=desk.language)
    except Untestable as gap:
        raise NotCovered(*gap.reason) from None
    except InputError as error:
        raise NotCovered(f"{asset.name}的行情无法用于回测", str(error).rstrip(".")) from None
    desk.run(_as_rows(result))
    return result


def _as_rows(result: Backtest) -> str:
    """The calculated figures as a statement of constants, so that they are a step like any other."""
    shared = result.model_dump(include={"buy_and_hold", "luck_ceiling", "best_of_ceiling"})
    rows = [{"asset": result.asset} | each.model_dump(exclude={"kind"}) | shared for each in result.results]
    return " UNION ALL ".join(
        "SELECT "
        + ", ".join(
            literal(round(cell, 8) if isinstance(cell, float) else cell) + f' AS "{name}"' * (not at)
            for name, cell in row.items()
        )
        for at, row in enumerate(rows)
    )


def _worded(result: Backtest, request: Request, desk: Desk) -> str:
    places = 2 if desk.style.decimals is None else desk.style.decimals

    def percent(fraction: float) -> str:
        return f"{fraction:.{places}%}"

    title, bars = title_of(result.strategy), bar_name(result.bar)
    if result.best_of > 1:
        title = Label(
            f"{result.best_of}个策略中最好的是{title.zh}", f"the best of {result.best_of} strategies is {title.en}"
        )
    elif result.kind == "strategy":
        title = Label(f"{title.zh}策略", title.en)
    earned, drawdown, fees = map(percent, (result.total_return, result.max_drawdown, result.fees))
    holding, ceiling, beaten = map(percent, (result.buy_and_hold, result.luck_ceiling, result.percentile))
    lines = [
        desk.say(
            f"{result.asset}（{result.start}至{result.end}，{bars.zh}），{title.zh}：扣费后收益率{earned}，最大回撤{drawdown}，"
            f"交易{result.trades}次，手续费合计为本金的{fees}。同期买入持有（不计费用）{holding}。",
            f"{result.asset} ({result.start} to {result.end}, {bars.en}), {title.en}: return {earned} after fees, "
            f"maximum drawdown {drawdown}, trades {result.trades}, fees {fees} of the starting equity. "
            f"Buy-and-hold, before fees: {holding}.",
        ),
        desk.say(
            f"运气上限为{ceiling}；这一结果胜过{beaten}的随机交易者，技巧分{result.skill_score:.2f}。{result.verdict}",
            f"The luck ceiling is {ceiling}. This beats {beaten} of random players, for a skill score of "
            f"{result.skill_score:.2f}. {result.verdict}",
        ),
    ]
    if {"beat", "trail"} & set(request.verdicts):
        kept = percent(holding_after_fees(result))
        lines[0] += desk.say(f"扣费后为{kept}。", f" After them: {kept}.")
    if money := request.settings.get("money"):
        lines.insert(0, _grown(money, result, desk))
    if result.best_of > 1:
        others = [each for each in result.results if each.kind == "strategy" and each.strategy != result.strategy]
        listed = [f"{title_of(each.strategy)(desk.language)} {percent(each.total_return)}" for each in others]
        lines.append(desk.say(f"其余策略：{'，'.join(listed)}。", f"The others: {', '.join(listed)}."))
    return "\n".join([*lines, *(desk.say(f"注意：{each}。", f"Warning: {each}.") for each in result.warnings)])


def _grown(money: str, result: Backtest, desk: Desk) -> str:
    amount, sign, unit = money.split("|")
    change = float(amount) * result.total_return
    start, end, made = (f"{sign}{each:,.2f}{unit}" for each in (float(amount), float(amount) + change, abs(change)))
    outcome = Label("盈利", "gain") if change >= 0 else Label("亏损", "loss")
    return desk.say(f"本金{start}变为{end}，{outcome.zh}{made}。", f"{start} becomes {end}, a {outcome.en} of {made}.")
