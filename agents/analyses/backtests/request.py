"""Whether a turn asks for a backtest, and of what, over which days."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from datetime import date

from caiwen import limits
from caiwen.agents.analyses.backtests.phrases import Phrases, phrases_of
from caiwen.agents.analyses.desk import Desk, unaccounted
from caiwen.catalog.model import Kind
from caiwen.language.context import Things
from caiwen.language.parsing.timing import resolve
from caiwen.language.senses import surest
from caiwen.language.tags import Tag, first
from caiwen.language.time import Span, Window
from caiwen.language.trouble import NotCovered, NotUnderstood, misplaced

_CROSSING = ("macd", "kdj", "ma-cross", "ema-cross")
_ASKING = ("ask", "which", "and", "if", "refer", "kind", "style", "yesno")
_UNTIL = ("到", "至", "to", "until", "till", "through")
_DEALS = {"buy": "买入", "keep": "持有", "sell": "卖出"}


@dataclass(frozen=True)
class Request:
    subjects: list[Things]
    span: Span | None
    strategies: tuple[str, ...]  # none means all
    settings: dict[str, str]  # as in words.yaml


def request_of(desk: Desk) -> Request | None:
    said = phrases_of(desk)
    if not (desk.earlier or said.cues - {"idle", "figure", "if"} or said.strategies):
        return None
    tags = desk.tags(said.rest)
    own = _asks_for_one(said, tags)
    if not own and not (desk.earlier and _edits(said, tags)):
        return None
    if trouble := unaccounted([each for each in tags if each.text.lower() not in _UNTIL], "thing", "time", *_ASKING):
        raise _with_choices(trouble) if "strategy" in said.cues and not said.strategies else trouble
    strategies = _strategies(said, desk)
    names, times = [each for each in tags if each.has("thing")], [each for each in tags if each.has("time")]
    if kind := first(tags, "kind") if not names and not first(tags, "refer") else None:
        raise misplaced(kind.text)
    earlier = desk.earlier if not (own and names) else None
    subjects = _subjects(names, desk)
    span = _span(times, tags, said, desk.catalog.kinds[subjects[0].kind], desk) if times else None
    if not times and (earlier or not names):
        span = earlier.span if earlier else desk.context.period
        span = span if span and span.start < span.end else None
    settings = dict(earlier.asked) if earlier else {}
    before = settings.pop("strategies", "").split()
    if not strategies and not said.cues & {"best", "all"}:
        strategies = before
    return Request(subjects, span, tuple(strategies), settings | said.settings)


def _asks_for_one(said: Phrases, tags: list[Tag]) -> bool:
    cues = said.cues
    if "backtest" in cues or ("strategy" in cues and said.strategies) or ("cross" in cues and cues & {"figure", "if"} and said.strategies and not first(tags, "unknown", "term")) and "if" in cues:
        return True
    if cues & {"strategy", "all"} and "best" in cues or "all" in cues and cues & {"figure", "idle"}:
        return not first(tags, "term", "value", "noun")  # a fund's best strategy is another matter
    return "hold" in said.strategies or _buys_and_holds(said) and bool(cues & {"if", "figure"}) and not first(tags, "noun", "term")


def _buys_and_holds(said: Phrases) -> bool:
    return "buy" in said.cues and bool(said.cues & {"keep", "sell"} or {"if", "figure"} <= said.cues)


def _edits(said: Phrases, tags: list[Tag]) -> bool:
    """As "那2021年呢" and "换成KDJ" do. "最大回撤是多少" asks about the same backtest again."""
    if said.cues & {"figure", "best"} and not said.strategies:
        return not unaccounted(tags, "ask", "which")
    changes = said.strategies or said.settings or first(tags, "thing", "time")
    return bool(changes) and not unaccounted(tags, "thing", "time", "and", "if") and not said.cues & _DEALS.keys()


def _strategies(said: Phrases, desk: Desk) -> list[str]:
    """Words on when to buy must fit the strategy's own rule."""
    named = [each for each in said.strategies if each != "hold"]
    if "cross" in said.cues and not (named and all(each.startswith(_CROSSING) for each in named) or (not said.strategies and not said.cues & _DEALS.keys())):
        raise misplaced(desk.say("金叉", "cross"))
    if "cross" in said.cues and not named:
        named = ["ma-cross"]
    if named and (deals := [word for word in _DEALS if word in said.cues]):
        raise misplaced(desk.say(_DEALS[deals[0]], deals[0]))
    if not named and said.cues & _DEALS.keys() and not ("hold" in said.strategies or said.cues & {"buy", "keep"}):
        raise misplaced(desk.say("卖出", "sell"))
    return named or ["hold"] * bool(said.strategies or said.cues & _DEALS.keys())


def _with_choices(trouble: NotUnderstood) -> NotUnderstood:
    from caiwen.market.strategies import STRATEGIES

    titles = [each.title for each in STRATEGIES.values()]
    return NotUnderstood(
        f"{trouble.reason.zh}；可回测的策略有{'、'.join(each.zh for each in titles)}",
        f"{trouble.reason.en}; the strategies are {', '.join(each.en for each in titles)}",
    )


def _subjects(names: list[Tag], desk: Desk) -> list[Things]:
    from caiwen.agents.analyses.backtests.quotes import has_prices

    subjects = []
    for name in names:
        kinds = [each.target for each in surest(name) if has_prices(each.target, desk.resources)]
        if not kinds:
            raise NotCovered(f"数据库中没有{name.text}的行情", f"the database has no prices of {name.text}")
        subjects += filter(None, [desk.named([name], desk.catalog.kinds[kinds[0]])])
    if not names and desk.earlier and not desk.earlier.things:  # they were of several kinds
        raise NotUnderstood("请说明回测哪只证券", "please name the security to backtest")
    if not names and not desk.context.broken and (known := desk.context.latest()) and known.keys:
        subjects = [known] * has_prices(known.kind, desk.resources)
    if not subjects:
        raise NotUnderstood("请说明回测哪只证券", "please name the security to backtest")
    if sum(len(each.keys) for each in subjects) > (most := limits.BACKTEST_ASSETS):
        raise NotCovered(f"一次最多回测{most}只证券", f"at most {most} securities can be backtested at once")
    return subjects


def _span(times: list[Tag], tags: list[Tag], said: Phrases, kind: Kind, desk: Desk) -> Span:
    span = desk.span(times[0], kind)
    holds = bool(said.cues & _DEALS.keys()) or "hold" in said.strategies
    if len(times) == 1:
        if not (span.point or span.grain == "day") or not holds and not span.point:
            return span
        if _is_an_end(times[0], tags) or "sell" in said.cues or not holds:
            return Span(date.min, span.end, "range")
        return Span(_first_day(span, kind), desk.today, "range")
    context = desk.context.model_copy(update={"anchor": span, "period": span, "day": None})
    last = resolve(times[1], kind, context, desk.today)
    ends = _is_an_end(times[1], tags) or "sell" in said.cues or last.start == date.min or last.end == desk.today
    if len(times) > 2 or not ends or isinstance(times[1].time, Window):
        raise misplaced(times[-1].text)
    return replace(span, start=_first_day(span, kind), end=last.end, grain="range", point=False, report=False)


def _is_an_end(time: Tag, tags: list[Tag]) -> bool:
    return any(each.text.lower() in _UNTIL for each in tags[max(0, tags.index(time) - 2) : tags.index(time)])


def _first_day(span: Span, kind: Kind) -> date:
    """To buy at the end of a year is to buy on its last trading day."""
    if not span.point:
        return span.start
    earlier = kind.trading_days[: bisect_right(kind.trading_days, span.end)]
    return earlier[-1] if earlier and earlier[-1] >= span.start else span.end
