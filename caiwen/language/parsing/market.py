"""From words to measures of prices: whole indicators, risk over a period, correlation, and moves around an event."""

from dataclasses import replace
from typing import NoReturn, cast

from caiwen.catalog.indicators import daily_return, move_around, priced_tables
from caiwen.catalog.model import Table, Term
from caiwen.language.context import Things
from caiwen.language.parsing.draft import Draft, is_date, is_quantity
from caiwen.language.parsing.nearby import is_price
from caiwen.language.parsing.timing import resolve
from caiwen.language.periods import is_moment
from caiwen.language.phrases import Dated, Flag, Folded, Folding, Has, Member, Not, Plain, tables_of
from caiwen.language.tags import Tag
from caiwen.language.technical.events import days_around
from caiwen.language.technical.lines import family_of
from caiwen.language.technical.signals import spelt_out
from caiwen.language.time import Moment, Span, Window
from caiwen.language.trouble import NotUnderstood, misplaced

_NEEDS_ONE_FIGURE = ("compare", "bound", "side", "sign", "than", "number", "max", "min", "top", "nth", "position")
_COMBINES = ("arithmetic", "change", "growth", "mean", "median")


def read_families(draft: Draft) -> None:
    """Asked for by itself, MACD is three figures."""
    for _, tag in draft.tags("cross.golden", "cross.death", "zone"):
        raise NotUnderstood(f"请说明是哪个指标的“{tag.text}”", f'please say which indicator\'s "{tag.text}" is meant')
    for at, tag in draft.tags("term"):
        family = family_of(tag)
        if family and not draft.has(*_NEEDS_ONE_FIGURE, *_COMBINES) and family.shown:
            table = draft.term(tag).table
            lines = [draft.catalog.term(f"{table}.{each.key}") for each in spelt_out(tag, draft.catalog)]
            draft.items[at : at + 1] = [item for term in lines for item in (Tag("、", "and"), Plain(term))][1:]
        elif family and not family.bare:
            raise NotUnderstood(f"请说明是几日{tag.text}", f'please say how many days the "{tag.text}" covers')


def read_risks(draft: Draft) -> None:
    """A stored volatility is of the year up to a day. For any other period it is computed."""
    for _, tag in draft.tags("term"):
        if tag.otherwise and tag.otherwise[0] == "risk" and (_names_a_period(draft) or draft.has("risk_free")):
            draft.swap(tag, Tag(tag.text, *tag.otherwise))
    for at, tag in draft.tags("risk"):
        table = _prices(draft) or _lacking(tag)
        before = draft.tag_at(at - 1, "term")
        if before and (is_price(draft, Plain(draft.term(before))) or _is_return(draft, draft.term(before))):
            draft.drop(before)  # 股价的波动率
        elif before and draft.term(before).type == "number":
            raise misplaced(tag.text)
        draft.items.insert(draft.items.index(tag), Plain(daily_return(table) or _lacking(tag)))


def fold_risks(draft: Draft) -> None:
    for at, tag in draft.tags("risk"):
        returns = draft.items[at - 1]
        if not isinstance(returns, Plain) or draft.frame.every:
            raise misplaced(tag.text)
        series = _less_the_safe_rate(draft, returns) if tag.detail == "sharpe" else returns
        draft.swap(returns, Folded(cast(Folding, tag.detail), _over_a_period(draft, series), over_time=True))
        draft.drop(tag)


def _less_the_safe_rate(draft: Draft, returns: Plain) -> Plain:
    rate = next((tag.number.value for tag in draft.take("risk_free") if tag.number), 0)
    draft.notes.append((f"无风险利率取每年{rate:g}%", f"The risk-free rate is {rate:g}% a year"))
    term = replace(returns.term, sql=f"({returns.term.sql}) - {rate / 252!r}") if rate else returns.term
    return replace(returns, term=term)


def read_correlation(draft: Draft) -> None:
    for _, tag in draft.tags("correlation"):
        figures = [each for each in draft.measures() if is_quantity(each)]
        if len(figures) > 2 or not all(isinstance(each, Plain) and _is_daily(draft, each) for each in figures):
            raise NotUnderstood("只能算两个每日数据的相关系数", "I can correlate only two daily series")
        series = cast(list[Plain], figures)
        partner = series[1] if len(series) == 2 else _other_thing(draft, tag)
        if len(series) < 2 and (not series or _is_return(draft, series[0].term)):
            returns = daily_return(_prices(draft) or _lacking(tag)) or _lacking(tag)
            series = [replace(series[0], term=returns) if series else Plain(returns)]
        own = _over_a_period(draft, replace(series[0], window=next((e.window for e in series if e.window), None)))
        partner = replace(partner, window=None) if isinstance(partner, Plain) else partner
        draft.drop(*figures)
        draft.swap(tag, Folded("correlation", own, over_time=True, partner=partner))
        draft.take("than", *(() if draft.has("compare", "bound", "sign") else ("whether",)))  # the figure says how far


def read_moves_around(draft: Draft) -> None:
    """ "The return in the 5 trading days after each buyback" is a figure of the buyback."""
    times = [tag for _, tag in draft.tags("time") if days_around(tag)]
    moves = [each for each in draft.measures() if isinstance(each, Plain) and _is_return(draft, each.term)]
    if len(times) != 1 or len(moves) != 1 or not _prices(draft) or (event := _event(draft, times[0])) is None:
        return
    (before, after), (table, date) = days_around(times[0]) or (0, 0), event
    falls = moves[0].term.sql.startswith("-")
    term = move_around(draft.catalog, draft.frame.kind, table, date, before, after, falls=falls)
    draft.swap(moves[0], Plain(term or _lacking(times[0])))
    draft.drop(times[0], *(draft.take("verb") if table.shape == "period" else ()))
    dates = [each for each in draft.measures() if isinstance(each, Plain) and each.term is date]
    sides = ((-1,) if draft.language == "zh" else (1, -1)) if dates else ()
    when = next(filter(None, (draft.tag_at((draft.find(dates[0]) or 0) + side, "time") for side in sides)), None)
    if date and when and isinstance(when.time, Moment) and not _span(draft, when).report and "年度" not in when.text:
        draft.swap(when, Dated(date, _span(draft, when)))  # 2020年除权除息日 is the one that fell in 2020
    draft.drop(*dates)
    if not draft.has("mean", "median", "count", "arithmetic"):
        draft.items[:0] = dates
        draft.items += [] if draft.has("max", "min", "top", "each", "latest", "earliest") else [Tag("", "each")]


def _event(draft: Draft, time: Tag) -> tuple[Table, Term | None] | None:
    """The rows that the time is reckoned from, and their date if the clause names one."""
    others = [tag for _, tag in draft.tags("time") if tag is not time and isinstance(tag.time, Moment)]
    if any(_span(draft, tag).grain == "day" for tag in others) and not draft.has("kind"):
        return None  # it is reckoned from that day
    dates = [draft.term(tag) for _, tag in draft.tags("verb")]
    dates += [each.term for each in draft.measures() if isinstance(each, Plain) and is_date(each)]
    names = [each.table for each in dates]
    names += [name for each in draft.items if isinstance(each, Has | Flag) for name in tables_of(each)]
    tables = [draft.catalog.tables[name] for name in dict.fromkeys(names)]
    flagged = {each.term.table for each in draft.items if isinstance(each, Flag)}
    events = [
        each for each in tables if each.shape in ("event", "period") or (each.shape == "daily" and each.id in flagged)
    ]
    if len(events) > 1 or len(dates) > 1:
        raise misplaced(time.text)
    return (events[0], next(iter(dates), None)) if events else None


def _other_thing(draft: Draft, word: Tag) -> Things:
    """Of two things, the second. Of one and a set, that one, which is then no candidate itself."""
    members = [each for each in draft.members() if each.things.kind == draft.frame.kind.id and not each.things.sql]
    named = [
        Things(kind=each.things.kind, keys=[key], names=[name])
        for each in members
        for key, name in zip(each.things.keys, each.things.names, strict=False)
    ]
    in_hand = draft.context.latest(draft.frame.kind.id, single=True)
    if len(named) == 2:
        draft.swap(members[0], Member(named[0]))
        draft.drop(*members[1:])
    elif len(named) == 1 and (draft.has("kind", "which", "max", "min", "top") or len(draft.members()) > 1):
        draft.swap(members[0], Not(Member(named[0])))
        draft.frame.named = False
    elif len(named) == 1 and in_hand and in_hand.keys != named[0].keys:
        draft.swap(members[0], Member(in_hand))
    else:
        raise NotUnderstood(f"“{word.text}”需要两个对象", f'"{word.text}" needs two things to compare')
    return named[-1]


def _over_a_period(draft: Draft, series: Plain) -> Plain:
    span = draft.frame.span or draft.context.period
    return series if series.window or series.span or not is_moment(span) else replace(series, window=Window("1y"))


def _names_a_period(draft: Draft) -> bool:
    times = [tag for _, tag in draft.tags("time") if isinstance(tag.time, Moment | Window)]
    if windows := [tag.time for tag in times if isinstance(tag.time, Window)]:
        return windows != [Window("1y")]
    return not is_moment(_span(draft, times[-1]) if times else draft.context.period)


def _span(draft: Draft, tag: Tag) -> Span:
    return resolve(tag, draft.frame.kind, draft.context, draft.today)


def _prices(draft: Draft) -> Table | None:
    own = (each for each in priced_tables(draft.catalog) if draft.frame.kind.id in each.links)
    return max(own, key=lambda each: each.priority, default=None)


def _lacking(word: Tag) -> NoReturn:
    raise NotUnderstood(f"没有计算“{word.text}”所需的行情", f'there are no prices to compute "{word.text}" from')


def _is_daily(draft: Draft, plain: Plain) -> bool:
    return bool(plain.term.table) and draft.catalog.tables[plain.term.table].shape == "daily"


def _is_return(draft: Draft, term: Term) -> bool:
    return _is_daily(draft, Plain(term)) and (term.over == "return" or term.key == "day_change")
