"""Backtests as a table, and one as its curve beside buy-and-hold, inside the band of luck."""

from caiwen.answer import Cell, Chart, Column, Pane, Series, Table
from caiwen.catalog.words import Label, Language
from caiwen.market.backtest import title_of
from caiwen.market.result import Backtest

_FIGURES = {
    "total_return": (Label("扣费后收益率", "return after fees"), "%"),
    "max_drawdown": (Label("最大回撤", "maximum drawdown"), "%"),
    "fees": (Label("手续费", "fees"), "%"),
    "trades": (Label("交易次数", "trades"), ""),
    "percentile": (Label("胜过的随机交易者", "random players beaten"), "%"),
    "skill_score": (Label("技巧分", "skill score"), ""),
}


def shown(results: list[Backtest], language: Language) -> tuple[list[Table], Chart | None]:
    """Each security has its own band of luck, so several share no chart."""
    return [_table(each, language) for each in results], curve(results[0], language) if len(results) == 1 else None


def curve(result: Backtest, language: Language) -> Chart:
    def gains(equity: list[float]) -> list[float | None]:
        return [round(100 * (each - 1), 4) for each in equity]

    drawn, name = result.chart, title_of(result.strategy)(language)
    luck = Label("九成随机交易者的范围", "9 in 10 random players")(language)
    series = [
        Series(name=name, values=gains(drawn.equity)),
        Series(
            name=Label("买入持有（不计费用）", "buy-and-hold, before fees")(language), values=gains(drawn.buy_and_hold)
        ),
        Series(name=luck, values=gains(drawn.luck_low), upper=gains(drawn.luck_high), form="band"),
    ]
    best = Label(f"（{result.best_of}个策略中最好的）", f" (the best of {result.best_of})")(language)
    title = (
        f"{result.asset} · {name}{best * (result.best_of > 1)} · {Label('累计收益率', 'cumulative return')(language)}"
    )
    return Chart(
        kind="backtest", title=title, language=language, labels=drawn.times, panes=[Pane(unit="%", series=series)]
    )


def _table(result: Backtest, language: Language) -> Table:
    columns = [Column(name=label(language), unit=unit, numeric=True) for label, unit in _FIGURES.values()]
    rows: list[list[Cell]] = [
        [
            title_of(each.strategy)(language),
            *(round(getattr(each, name) * (100 if unit else 1), 2) for name, (_, unit) in _FIGURES.items()),
        ]
        for each in result.results
    ]
    title = f"{result.asset} · " + Label(f"{result.start}至{result.end}", f"{result.start} to {result.end}")(language)
    return Table(title=title, columns=[Column(name=Label("策略", "strategy")(language)), *columns], rows=rows)
