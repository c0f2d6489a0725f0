"""Whether a turn asks for a series, and of what."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from caiwen import limits
from caiwen.agents.analyses.desk import PRONOUNS, Desk, unaccounted
from caiwen.catalog.indicators import priced_tables
from caiwen.catalog.model import Catalog, Kind, Term
from caiwen.catalog.words import Label
from caiwen.formula import parse, spelt
from caiwen.language import periods
from caiwen.language.context import Things
from caiwen.language.senses import surest
from caiwen.language.tags import Tag, first, terms_named
from caiwen.language.technical.lines import family_of
from caiwen.language.time import Span
from caiwen.language.trouble import NotCovered, NotUnderstood, misplaced, unreferred

_READ = ("thing", "time", "term", "and", "ask", "kind", "style", "each", "by.year")
_USUAL_DAYS = 120
_TWO_YEARS = 700  # days, less a few weeks


@dataclass(frozen=True)
class Request:
    things: Things
    terms: list[Term]
    span: Span | None  # of years, none means all that are stored
    candles: bool = False
    yearly: bool = False
    listed: bool = False  # the rows themselves were asked for, as by "each day"

    def recap(self) -> dict[str, str]:
        """What a follow-up edits."""
        cue = "candles" if self.candles else "daily" if self.listed else "trend"
        return {"cue": cue, "terms": "\n".join(each.id for each in self.terms)}


def request_of(cues: set[str], tags: list[Tag], desk: Desk) -> Request | None:
    """Only candles are the analysis's alone. Any other turn that it cannot read in full is left to the rules."""
    try:
        return _read(cues, tags, desk)
    except NotUnderstood:
        if "candles" in cues:
            raise
        return None


def _read(cues: set[str], tags: list[Tag], desk: Desk) -> Request | None:
    if trouble := unaccounted(tags, *_READ, *PRONOUNS):
        raise trouble
    measures = [each for each in tags if each.has("term")]
    redraws = cues == {"draw"} and not first(tags, "thing", "term")  # "plot it" is about the last answer
    earlier = desk.earlier if cues <= {"add"} or redraws else None
    if (earlier and not redraws and not _edits(cues, tags)) or (redraws and not earlier):
        return None
    if earlier:
        cues = cues | {earlier.asked["cue"]}
    things = _things(tags, desk)
    kind = desk.catalog.kinds[things.kind]
    terms = [term for each in measures for term in _terms(each, kind, desk.catalog)]
    if earlier and ("add" in cues or not terms):
        terms[:0] = [_kept(each, kind, desk.catalog) for each in earlier.asked["terms"].splitlines()]
    terms = list({each.id: each for each in terms}.values())
    span = _span(tags, kind, desk, inherits=bool(earlier) or not first(tags, "thing"))
    if terms and not any(_is_daily(each, desk.catalog) for each in terms) and not cues & {"candles", "daily"}:
        several = span is None or (span.end - span.start).days > _TWO_YEARS
        yearly = several and not (span and span.point) and not first(tags, "by.year")
        return Request(things, terms, span, yearly=True) if yearly else None
    return _daily(things, terms, span, cues, tags, desk, follows=bool(earlier))


def _daily(
    things: Things, terms: list[Term], span: Span | None, cues: set[str], tags: list[Tag], desk: Desk, *, follows: bool
) -> Request | None:
    if stray := first(tags, "by.year"):
        raise misplaced(stray.text)
    if other := next((each for each in terms if not _is_daily(each, desk.catalog)), None):
        raise NotUnderstood(f"{other.label('zh')}不是每日数据", f"{other.label('en')} is not a daily figure")
    signals = any(each.type == "flag" for each in terms)
    candles = "candles" in cues or signals
    if (signals and (not cues & {"candles", "draw"})) or (not terms and cues == {"daily"}):
        return None
    if candles and not things.single:
        raise NotUnderstood("K线图一次只能画一只证券", "a candlestick chart is of one security at a time")
    if periods.is_moment(span):
        if (span and not candles) or (cues == {"daily"} and not follows):
            return None
        span = _latest_days(span.end if span else desk.today, desk.catalog.kinds[things.kind], desk)
    return Request(things, terms, span, candles, listed="daily" in cues and not cues & {"candles", "draw", "trend"})


def _edits(cues: set[str], tags: list[Tag]) -> bool:
    """As "加上MACD", "那2020年呢" and a bare name do."""
    if cues or first(tags, "ask.again"):
        return bool(first(tags, "thing", "time", "term"))
    return bool(first(tags, "thing", "time")) and not unaccounted(tags, "thing", "time", "and")


def _things(tags: list[Tag], desk: Desk) -> Things:
    names, pronoun = [each for each in tags if each.has("thing")], first(tags, *PRONOUNS)
    nouns = [{meaning.target for meaning in each.meanings} for each in tags if each.has("kind")]
    if names and pronoun and tags.index(pronoun) < tags.index(names[0]):  # "it and X"
        raise misplaced(pronoun.text)
    if names:
        kinds = [each.target for each in surest(names[0])]
        kind = next((each for each in kinds if all(each in noun for noun in nouns)), kinds[0])
        things = desk.named(names, desk.catalog.kinds[kind])
    elif desk.context.broken or (nouns and not pronoun) or (first(tags, "each") and not pronoun):
        things = None
    else:
        things = desk.context.latest(single=pronoun.has("refer.it", "refer.this") if pronoun else None)
    if not things or not things.keys:
        raise NotUnderstood("请说明是哪只证券", "please name the security")
    if any(things.kind not in noun for noun in nouns):
        raise misplaced(next(each.text for each in tags if each.has("kind")))
    if len(things.keys) > (most := limits.CHART_LINES):
        raise NotUnderstood(f"一次最多画{most}个", f"at most {most} can be drawn at once")
    return things


def _terms(tag: Tag, kind: Kind, catalog: Catalog) -> list[Term]:
    """A family of indicators, asked for by itself, gives all its lines."""
    term = _fitting(terms_named(tag, catalog), kind, catalog)
    if term is None:
        raise misplaced(tag.text)
    if not (family := family_of(tag)) or not family.shown:
        return [term]
    given = f"({', '.join(map(spelt, parse(term.indicator).arguments))})"
    return [catalog.term(f"{term.table}.{parse(each.format(given))}") for each in family.shown]


def _fitting(terms: Iterable[Term], kind: Kind, catalog: Catalog) -> Term | None:
    def fits(term: Term) -> bool:
        tables = catalog.tables_of(term)
        daily = _is_daily(term, catalog) and not term.where and term.type in ("number", "flag")
        reported = term.type == "number" and all(each.shape == "period" for each in tables)
        plain = bool(term.sql) and not term.codes and not term.version and not term.window
        return plain and (daily or reported) and all(kind.id in each.links for each in tables)

    return next(filter(fits, terms), None)


def _kept(id: str, kind: Kind, catalog: Catalog) -> Term:
    """An earlier turn's measure, for a thing that may trade on another market."""
    try:
        term = catalog.term(id)
    except KeyError:
        raise unreferred(id) from None
    alike = [f"{each.id}.{term.key}" for each in priced_tables(catalog) if term.indicator or term.key in each.terms]
    if found := _fitting([term, *map(catalog.term, alike)], kind, catalog):
        return found
    raise misplaced(term.label("en"))


def _is_daily(term: Term, catalog: Catalog) -> bool:
    return bool(term.table) and catalog.tables[term.table].shape == "daily"


def _span(tags: list[Tag], kind: Kind, desk: Desk, *, inherits: bool) -> Span | None:
    times = [each for each in tags if each.has("time")]
    if len(times) > 1:
        raise misplaced(times[1].text)
    if not times:
        return desk.context.period if inherits and not periods.is_moment(desk.context.period) else None
    return desk.stretch(times[0], kind)


def _latest_days(end: date, kind: Kind, desk: Desk) -> Span:
    days = kind.trading_days[: bisect_right(kind.trading_days, end)][-_USUAL_DAYS:]
    if kind.trading_days and not days:
        raise NotCovered(f"行情始于{kind.trading_days[0]}", f"the prices begin on {kind.trading_days[0]}")
    span = Span(days[0], days[-1], "range") if days else Span(end - timedelta(days=180), end, "range")
    desk.note(
        Label(
            f"问题没有给出区间，取{span.start}至{span.end}",
            f"No period was given, so {span.start} to {span.end} is used",
        )
    )
    return span
