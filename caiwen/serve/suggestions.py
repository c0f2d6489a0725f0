"""First questions for a database, made from its own catalog and names. Only those that the rules answer are offered."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import islice

from caiwen.agents.resources import Resources, resources
from caiwen.catalog.model import Kind, Table, Term
from caiwen.catalog.terms import source_of
from caiwen.catalog.words import Label, Language
from caiwen.errors import CaiwenError
from caiwen.graph.assistant import Caiwen
from caiwen.graph.desk import Desk
from caiwen.settings import Settings

_OFFERED = 6
_WORDINGS = 4  # of one idea
_TRIES = 40  # in all, since each runs queries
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


class Suggestions:
    def __init__(self, settings: Settings) -> None:
        self._rules = Desk(Caiwen(**dict(settings.model_copy(update={"model": "none", "no_rules": False}))), "")
        self._known: dict[Language, tuple[str, list[str]]] = {}
        self._lock = threading.Lock()

    def offered(self, language: Language) -> list[str]:
        """Found again when the data changes."""
        with self._lock:
            opened = resources(self._rules.settings)
            if self._known.get(language, ("",))[0] != opened.index.stamp:
                self._known[language] = (opened.index.stamp, self._find(opened, language))
            return self._known[language][1]

    def _find(self, opened: Resources, language: Language) -> list[str]:
        found: list[str] = []
        tried: set[str] = set()
        for idea in _ideas(opened):
            for question in (each(language) for each in islice(idea, _WORDINGS)):
                if question in tried:
                    continue
                tried.add(question)
                if self._works(question):
                    found.append(question)
                    break
            if len(found) == _OFFERED or len(tried) >= _TRIES:
                break
        return found

    def _works(self, question: str) -> bool:
        with suppress(CaiwenError):
            answer = self._rules.take(question, None, display=False).entry.whole or {}
            return answer["status"] == "answered" and bool(answer["sources"] or any(s["rows"] for s in answer["steps"]))
        return False


def _ideas(opened: Resources) -> Iterator[Idea]:
    """The best-known tables first, taking turns so that the questions differ."""
    catalog = opened.catalog
    linked = [(table, catalog.kinds[kind]) for table in catalog.tables.values() for kind in list(table.links)[:1]]
    main = next(iter(catalog.kinds.values()), None)
    linked.sort(key=lambda pair: (pair[1] is not main, -pair[0].priority))
    priced = [pair for pair in linked if pair[0].prices and pair[0].covers and pair[0].shape == "daily"]
    headline = [pair for pair in linked if pair[0].periods and _measures(pair[0])[:1] and _is_headline(pair[0])]
    others = [pair for pair in linked if pair not in priced + headline and _measures(pair[0])]
    streams = [_on_reports(opened), *(_on_figures(opened, *pair) for pair in headline[:1])]
    streams += [_on_prices(opened, *pair) for pair in priced[:1]]
    yield from _in_turn(streams[::-1])
    yield from _in_turn([_on_figures(opened, *pair) for pair in others])
    yield from (
        [Label(f"一共有多少{_counted(kind)}？", f"How many {_plural(kind)} are there?")]
        for kind in catalog.kinds.values()
    )


def _on_prices(opened: Resources, table: Table, kind: Kind) -> Iterator[Idea]:
    assert table.covers
    year, close, names = _full_year(*table.covers), table.prices["close"].label, _names(opened, table, kind)
    yield (
        Label(f"{name}{year}年每天的{close.zh}是多少？", f"Show the daily {close.en} of {name} in {year}")
        for name in names
    )
    yield (
        Label(
            f"{name}{year}年的最高{close.zh}是多少？在哪一天？",
            f"What was the highest {close.en} of {name} in {year}, and on which day?",
        )
        for name in reversed(names)
    )
    yield (Label(f"回测{name}的均线策略", f"Backtest a moving average strategy on {name}") for name in names)
    yield (Label(f"{name}最新的MACD是多少？", f"What is the latest MACD of {name}?") for name in names)
    yield (Label(f"{name}{year}年的涨跌幅是多少？", f"What was the return of {name} in {year}?") for name in names)
    yield (Label(f"{name}最新的{close.zh}是多少？", f"What is the latest {close.en} of {name}?") for name in names)


def _on_figures(opened: Resources, table: Table, kind: Kind) -> Iterator[Idea]:
    names, measures = _names(opened, table, kind), [each.label for each in _measures(table)]
    ends = [day.year for day in table.periods if day.month == 12]
    year = max(ends) if ends else table.covers and _full_year(*table.covers)
    zh, en, was = (f"{year}年", f" in {year}", "was") if year else ("", "", "is")
    yield (
        Label(f"{name}{zh}的{what.zh}是多少？", f"What {was} the {what.en} of {name}{en}?")
        for name in names[:2]
        for what in measures
    )
    if len(names) > 1:
        yield (
            Label(
                f"{zh}{what.zh}最高的5{_counted(kind)}是哪些？",
                f"Which 5 {_plural(kind)} had the highest {what.en}{en}?",
            )
            for what in [*measures[1:], measures[0]]
        )
    if len(ends) > 2:
        first = max(min(ends), max(ends) - 4)
        yield (
            Label(
                f"{name}{first}年至{zh}每年的{what.zh}是多少？",
                f"What was the {what.en} of {name} in each year from {first} to {year}?",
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


def _names(opened: Resources, table: Table, kind: Kind) -> list[str]:
    """Of a few things that have rows in the table."""
    link = table.links[kind.id]
    things = f"(SELECT * FROM {source_of(opened.catalog.tables[kind.table])} WHERE {kind.where or 'TRUE'}) AS m"
    has_rows = f"EXISTS (SELECT 1 FROM {source_of(table)} WHERE {link.columns[0]} = m.{link.master})"
    return _looked_up(opened, f"SELECT m.{kind.name} FROM {things} WHERE {has_rows} LIMIT 3")


def _looked_up(opened: Resources, statement: str) -> list[str]:
    with suppress(CaiwenError), opened.engine.within(_LOOK_SECONDS) as hurried:
        return [str(name) for (name,) in hurried.run(statement).rows if name]
    return []


def _measures(table: Table) -> list[Term]:
    figures = (each for each in table.terms.values() if each.type == "number" and each.packed and each.unit != "id")
    plain = [each for each in figures if not (each.codes or each.refers or each.indicator)]
    return sorted(plain, key=lambda each: each.label.zh not in _HEADLINES)[:_MEASURES]


def _is_headline(table: Table) -> bool:
    return _measures(table)[0].label.zh in _HEADLINES


def _full_year(first: date, last: date) -> int:
    """The latest that the data has at least half of, if there is one."""
    return last.year if last.month > 6 or first.year == last.year else last.year - 1


def _counted(kind: Kind) -> str:
    noun = kind.label.zh
    return ("家" if noun.endswith("公司") else "只" if noun.endswith(("股", "股票", "基金")) else "个") + noun


def _plural(kind: Kind) -> str:
    noun = kind.label.en
    return noun if noun.endswith("s") or not noun.isascii() else f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"


def _in_turn(streams: list[Iterator[Idea]]) -> Iterator[Idea]:
    while streams:
        stream = streams.pop(0)
        if (idea := next(stream, None)) is not None:
            yield idea
            streams.append(stream)
