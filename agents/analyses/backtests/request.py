"""Whether a turn asks for a backtest, and of what."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from caiwen import limits
from caiwen.agents.analyses.backtests.lengths import with_lengths
from caiwen.agents.analyses.backtests.period import UNTIL, period_of
from caiwen.agents.analyses.backtests.phrases import Phrases
from caiwen.agents.analyses.backtests.quotes import Asset, has_prices
from caiwen.agents.analyses.desk import PRONOUNS, Desk, unaccounted
from caiwen.language.senses import surest
from caiwen.language.tags import Tag, first
from caiwen.language.time import Span
from caiwen.language.trouble import NotCovered, NotUnderstood, misplaced
from caiwen.market.rules import rule_called
from caiwen.market.strategies import STRATEGIES

_CROSSING = ("macd", "kdj", "ma-cross", "ema-cross")
_ASKING = ("ask", "which", "and", "if", "kind", "style", "each", "whether", "now", "among", *PRONOUNS)
_VERDICTS = ("beat", "trail", "either", "luck", "skill", "ceiling", "profit")
_FIGURES = {"figure", "earn", "profit"}
_DEALS = {"buy": "买入", "keep": "持有", "sell": "卖出"}
_ASSETS = TypeAdapter(list[Asset])


@dataclass(frozen=True)
class Request:
    assets: list[Asset]
    span: Span | None
    strategies: tuple[str, ...]  # none means all
    settings: dict[str, str]  # as in words.yaml
    verdicts: tuple[str, ...]  # what it asks to have judged, by the cues of words.yaml

    def recap(self) -> dict[str, str]:
        """What a follow-up edits."""
        assets = _ASSETS.dump_json(self.assets).decode()
        return self.settings | {"strategies": "\n".join(self.strategies), "assets": assets}


def request_of(said: Phrases, desk: Desk) -> Request | None:
    tags = desk.tags(said.rest)
    names = [each for each in tags if each.has("thing")]
    trouble = unaccounted([each for each in tags if each.text.lower() not in UNTIL], "thing", "time", *_ASKING)
    priced = all(_priced_kinds(each, desk) for each in names)
    insists = "if" in said.cues or ("hold" in said.strategies and bool(said.cues & _FIGURES))
    own = _says_so(said) or (_implies_it(said, tags) and priced and (insists or not trouble))
    if not own and not (desk.earlier and _edits(said, tags)):
        return None
    if trouble and said.cues & {"buy", "sell"} and first(tags, "compare", "cross", "zone", "side"):
        raise _unclear_rule(trouble)
    if trouble:
        raise _with_choices(trouble) if "strategy" in said.cues and not said.strategies else trouble
    earlier = desk.earlier if not (own and names) else None
    settings = dict(earlier.asked) if earlier else {}
    before, tested = settings.pop("strategies", "").splitlines(), settings.pop("assets", None)
    strategies = _strategies(said, desk)
    verdicts = _verdicts(said)
    against_holding = bool({"beat", "trail", "compare", "best"} & said.cues) and "hold" in said.strategies
    if (not strategies and not said.cues & {"best", "all"}) or (strategies == ["hold"] and against_holding):
        strategies = before
    if said.lengths:
        if len(strategies) != 1 or rule_called(strategies[0]):
            raise misplaced(said.lengths)
        strategies = [with_lengths(strategies[0], said.lengths)]
    assets = _ASSETS.validate_json(tested) if tested and not names else _assets(tags, said, desk)
    buys = "hold" in said.strategies or bool(said.cues & {*_DEALS, "invest"})
    span = period_of(tags, desk.catalog.kinds[assets[0].kind], desk, buys=buys, sells="sell" in said.cues)
    if span is None and (now := first(tags, "now")):
        raise misplaced(now.text)
    if span is None and (earlier or not names):
        span = earlier.span if earlier else desk.context.period
        span = span if span and span.start < span.end else None
    return Request(assets, span, tuple(strategies), settings | said.settings, verdicts)


def _verdicts(said: Phrases) -> tuple[str, ...]:
    asked = said.cues & set(_VERDICTS)
    if asked & {"beat", "trail"} and "hold" not in said.strategies:
        raise NotUnderstood(
            "只能与买入持有或运气上限比较", "it can be set only against buy-and-hold or the luck ceiling"
        )
    if "either" in asked or asked >= {"luck", "skill"} or ("luck" in asked and said.cues & {"best", "beat", "trail"}):
        asked = asked - {"luck", "skill"} | {"either"}  # a bare yes would not say to what
    return tuple(each for each in _VERDICTS if each in asked)


def _says_so(said: Phrases) -> bool:
    return bool(said.cues & {"backtest", "own"} or (said.strategies and said.cues & {"strategy", "rule"}))


def _implies_it(said: Phrases, tags: list[Tag]) -> bool:
    """A company's strategy, and a holder's purchases, are other matters."""
    cues = said.cues
    if "hold" in said.strategies:
        return True
    if first(tags, "term", "value", "noun"):
        return False
    if said.strategies:  # an indicator that is traded on, or earns, and is not merely looked up
        costs = said.settings.keys() & {"fee", "short"}
        return bool(costs or cues & {"trade", "earn", "invest", "best", *_VERDICTS} or cues >= {"by", "figure"})
    if cues >= {"indicators", "best"}:
        return bool(first(tags, "thing", "refer") and cues & {"trade", "by"})
    if cues & {"strategy", "all"}:
        return bool(first(tags, "thing", "refer")) and bool("best" in cues or ("all" in cues and len(cues) > 1))
    supposed, asks = "if" in cues, bool(cues & _FIGURES)
    if cues & {"buy", "invest"} and (supposed or asks) and cues & {"keep", "sell"}:
        return True
    # With two names, one may be the holder of the other.
    alone = sum(each.has("thing") for each in tags) == 1 and bool(first(tags, "time"))
    return asks and bool(cues & {"buy", "keep", "invest"}) and (supposed or alone)


def _edits(said: Phrases, tags: list[Tag]) -> bool:
    """As "那2021年呢" and "换成KDJ" do. "最大回撤是多少" asks about the same backtest again."""
    asks = said.cues & {"best", "all", "compare", *_FIGURES, *_VERDICTS}
    if asks and not unaccounted(
        tags, "ask", "which", "and", "whether", "whether.end", "among", "refer.it", "refer.this"
    ):
        return True
    changes = said.strategies or said.settings or said.lengths or first(tags, "thing", "time")
    if not changes or said.cues & _DEALS.keys() or (asks and not (first(tags, "ask.again") or said.strategies)):
        return False
    rerun = ("refer.it", "refer.this") if said.settings or said.lengths or "trade" in said.cues else ()
    return not unaccounted(tags, "thing", "time", "and", "if", *rerun)


def _strategies(said: Phrases, desk: Desk) -> list[str]:
    """Words on when to buy must fit the strategy's own rule."""
    named = [each for each in said.strategies if each != "hold"]
    deals = [word for word in _DEALS if word in said.cues]
    if said.cues & {"cross", "rule"}:
        if not (said.strategies or deals):
            raise NotUnderstood(
                "请说明是MACD、KDJ还是均线的金叉", "please say which lines cross: MACD, KDJ or averages"
            )
        if not named or not all(each.startswith(_CROSSING) for each in named):
            raise misplaced(desk.say("金叉", "cross"))
    traded_by = deals == ["buy"] and len(named) == 1 and said.cues >= {"by", "strategy"}  # 用动量策略买X
    if deals and not traded_by and (named or (deals == ["sell"] and not said.strategies)):
        raise misplaced(desk.say(_DEALS[deals[0]], deals[0]))
    if "own" in said.cues and len(named) > 1 and not said.cues & {"compare", "best"}:
        raise misplaced(named[-1])  # is it a rival, or part of the rule?
    invests = "invest" in said.cues and not desk.earlier and not said.cues & {"backtest", "strategy"}
    return named or ["hold"] * bool(said.strategies or deals or invests)


def _unclear_rule(trouble: NotUnderstood) -> NotUnderstood:
    return NotUnderstood(
        f"{trouble.reason.zh}；请用指标各写一个买入和卖出的条件，如“RSI低于30买入，高于70卖出”",
        f'{trouble.reason.en}; give an entry and an exit on indicators, as in "buy when RSI < 30, sell above 70"',
    )


def _with_choices(trouble: NotUnderstood) -> NotUnderstood:
    titles = [each.title for each in STRATEGIES.values()]
    return NotUnderstood(
        f"{trouble.reason.zh}；可回测的策略有{'、'.join(each.zh for each in titles)}",
        f"{trouble.reason.en}; the strategies are {', '.join(each.en for each in titles)}",
    )


def _priced_kinds(name: Tag, desk: Desk) -> list[str]:
    return [each.target for each in surest(name) if has_prices(each.target, desk.resources)]


def _assets(tags: list[Tag], said: Phrases, desk: Desk) -> list[Asset]:
    names, pronoun = [each for each in tags if each.has("thing")], first(tags, "refer")
    if names and pronoun and first(tags, "and") and not said.cues & {*_DEALS, *_VERDICTS, "own"}:
        raise misplaced(pronoun.text)
    if not names and not pronoun and (kind := first(tags, "kind")):
        raise misplaced(kind.text)
    subjects = []
    for name in names:
        if not (kinds := _priced_kinds(name, desk)):
            raise NotCovered(f"数据库中没有{name.text}的行情", f"the database has no prices of {name.text}")
        listing = next((each.target for tag in tags if tag.has("kind") for each in tag.meanings), None)
        subjects.append(desk.named([name], desk.catalog.kinds[listing if listing in kinds else kinds[0]]))
    if not names and not desk.context.broken:
        known = desk.context.latest(single=False if pronoun and pronoun.has("refer.these", "refer.them") else None)
        subjects.append(known if known and has_prices(known.kind, desk.resources) else None)
    assets = [Asset(each.kind, *one) for each in subjects if each for one in zip(each.keys, each.names, strict=True)]
    if not assets:
        raise NotUnderstood("请说明回测哪只证券", "please name the security to backtest")
    for tag in tags:  # "its Hong Kong shares" are not its A-shares
        if tag.has("kind") and not {each.target for each in tag.meanings} & {each.kind for each in assets}:
            raise misplaced(tag.text)
    if len(assets) > (most := limits.BACKTEST_ASSETS):
        raise NotCovered(f"一次最多回测{most}只证券", f"at most {most} securities can be backtested at once")
    return list(dict.fromkeys(assets))
