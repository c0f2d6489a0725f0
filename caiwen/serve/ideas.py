"""Questions that a database might answer, made from its own catalog and names."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from caiwen.agents.resources import Resources
from caiwen.catalog.model import Kind, Table
from caiwen.catalog.terms import source_of
from caiwen.catalog.words import Label, Language, is_chinese
from caiwen.errors import CaiwenError

_LOOK_SECONDS = 2
_MEASURES = 3
_HEADLINES = ("净利润", "营业收入")
_TOPICS = (
    Label("的主营业务是什么？", "the main business"),
    Label("面临哪些风险？", "risks"),
    Label("的发展战略是什么？", "strategy"),
)

Idea = Iterable[Label]
"""Wordings of one sort of question, the best first."""


def ideas(opened: Resources, language: Language) -> Iterator[Idea]:
    """The best-known tables first, taking turns so that the questions differ."""
    catalog = opened.catalog
    linked = [(table, catalog.kinds[kind]) for table in catalog.tables.values() for kind in list(table.links)[:1]]
    main = next(iter(catalog.kinds.values()), None)
    linked.sort(key=lambda pair: (pair[1] is not main, -pair[0].priority))
    priced = [pair for pair in linked if pair[0].prices and pair[0].covers and pair[0].shape == "daily"]
    measured = [pair for pair in linked if pair not in priced and _measures(pair[0])]
    measured.sort(key=lambda pair: (_measures(pair[0])[0].zh not in _HEADLINES, not pair[0].time))
    figures = [_on_figures(opened, table, kind, language) for table, kind in measured]
    yield from _in_turn([*(_on_prices(opened, *pair) for pair in priced[:1]), *figures[:1], _on_reports(opened)])
    yield from _in_turn(figures[1:])
    for kind in catalog.kinds.values():
        if len(_names(opened, kind)) > 1:
            yield [Label(f"一共有多少{_counted(kind)}？", f"How many {_plural(kind)} are there?")]


def _on_prices(opened: Resources, table: Table, kind: Kind) -> Iterator[Idea]:
    assert table.covers
    year, close, names = _full_year(*table.covers), table.prices["close"].label, _names(opened, kind, table)
    zh, en = close("zh"), close("en")
    yield (Label(f"列出{_then(name, year)}年的每日{zh}", f"Show the daily {en} of {name} in {year}") for name in names)
    yield (
        Label(
            f"{_then(name, year)}年的最高{zh}是多少？在哪一天？",
            f"What was the highest {en} of {name} in {year}, and on which day?",
        )
        for name in reversed(names)
    )
    yield (Label(f"回测{name}的均线策略", f"Backtest a moving average strategy on {name}") for name in names)
    yield (Label(f"{name}最新的MACD是多少？", f"What is the latest MACD of {name}?") for name in names)
    yield (
        Label(f"{_then(name, year)}年的涨跌幅是多少？", f"What was the return of {name} in {year}?") for name in names
    )
    yield (Label(f"{name}最新的{zh}是多少？", f"What is the latest {en} of {name}?") for name in names)


def _on_figures(opened: Resources, table: Table, kind: Kind, language: Language) -> Iterator[Idea]:
    names = _names(opened, kind, table)
    labels = sorted(_measures(table), key=lambda each: is_chinese(each(language)) != (language == "zh"))
    total = Label("合计", "total ") if table.shape == "event" else Label("", "")
    measures = [Label(each("zh") + total.zh, total.en + each("en")) for each in labels]
    years = [day.year for day in table.periods if day.month == 12]
    zh, en = _period(table, years)
    was = "was" if en else "is"
    yield (
        Label(f"{_then(name, zh)}的{what.zh}是多少？", f"What {was} the {what.en} of {name}{en}?")
        for name in names[:2]
        for what in measures
    )
    if len(names) > 1:
        yield (
            Label(
                f"{zh}{what.zh}最高的{len(names)}{_counted(kind)}是哪些？",
                f"Which {len(names)} {_plural(kind)} had the highest {what.en}{en}?",
            )
            for what in [*measures[1:], measures[0]]
        )
    if len(years) > 2:
        first, last = max(min(years), max(years) - 4), max(years)
        yield (
            Label(
                f"{_then(name, first)}年至{last}年每年的{what.zh}是多少？",
                f"What was the {what.en} of {name} in each year from {first} to {last}?",
            )
            for name in reversed(names[:2])
            for what in measures
        )


def _on_reports(opened: Resources) -> Iterator[Idea]:
    named = "SELECT DISTINCT COALESCE(name, full_name) AS named FROM caiwen_reports WHERE named IS NOT NULL LIMIT 3"
    names = _looked_up(opened, named)
    for at, topic in enumerate(_TOPICS if names else ()):
        yield [
            Label(f"{name}{topic.zh}", f"What does the report of {name} say about {topic.en}?")
            for name in names[at:] + names[:at]
        ]


def _names(opened: Resources, kind: Kind, table: Table | None = None) -> list[str]:
    """Of a few things, which have rows in `table`."""
    things = f"(SELECT * FROM {source_of(opened.catalog.tables[kind.table])} WHERE {kind.where or 'TRUE'}) AS m"
    if table:
        link = table.links[kind.id]
        things += f" WHERE EXISTS (SELECT 1 FROM {source_of(table)} WHERE {link.columns[0]} = m.{link.master})"
    return _looked_up(opened, f"SELECT m.{kind.name} FROM {things} LIMIT 5")


def _looked_up(opened: Resources, statement: str) -> list[str]:
    with suppress(CaiwenError), opened.engine.within(_LOOK_SECONDS) as hurried:
        return [str(name) for (name,) in hurried.run(statement).rows if name]
    return []


def _measures(table: Table) -> list[Label]:
    figures = (each for each in table.terms.values() if each.type == "number" and each.unit != "id")
    described = (each for each in figures if each.packed or table.guessed)
    plain = [each.label for each in described if not (each.codes or each.refers or each.indicator)]
    return sorted(plain, key=lambda each: each.zh not in _HEADLINES)[:_MEASURES]


def _period(table: Table, years: list[int]) -> Label:
    if years:
        return Label(f"{max(years)}年", f" in {max(years)}")
    if table.periods:
        return Label(f"{max(table.periods)}", f" on {max(table.periods)}")
    year = table.covers and _full_year(*table.covers)
    return Label(f"{year}年", f" in {year}") if year else Label("", "")


def _full_year(first: date, last: date) -> int:
    """The latest that the data has at least half of, if there is one."""
    return last.year if last.month > 6 or first.year == last.year else last.year - 1


def _then(name: str, time: int | str) -> str:
    """A code must not run into a year."""
    return f"{name}在{time}" if time and name[-1].isascii() else f"{name}{time}"


def _counted(kind: Kind) -> str:
    noun = kind.label("zh")
    return (
        "家" if noun.endswith(("公司", "店", "厂")) else "只" if noun.endswith(("股", "股票", "基金")) else "个"
    ) + noun


def _plural(kind: Kind) -> str:
    noun = kind.label("en")
    if not noun.isascii() or noun.endswith(("s", "staff", "people")):
        return noun
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("x", "ch", "sh")) else "s")


def _in_turn(streams: list[Iterator[Idea]]) -> Iterator[Idea]:
    while streams:
        stream = streams.pop(0)
        if (idea := next(stream, None)) is not None:
            yield idea
            streams.append(stream)
