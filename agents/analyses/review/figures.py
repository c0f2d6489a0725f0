"""A review's figures: one query gives every line, at one report, for any set of companies."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from statistics import median
from typing import TypeVar

from caiwen import limits
from caiwen.agents.analyses.desk import Desk
from caiwen.agents.analyses.review.outline import Line, Section, outline, term_of
from caiwen.answer import Cell
from caiwen.catalog.model import Kind, Term
from caiwen.language.composing.values import ARITHMETIC
from caiwen.language.context import Things
from caiwen.language.labels import measure_label
from caiwen.language.phrases import Frame, Growth, Plain
from caiwen.language.time import Span
from caiwen.language.time.span import year_to
from caiwen.language.trouble import NotCovered
from caiwen.query import Call, Const, Field, OneOf, Query, Rows, Value, call, compare, every

Key = TypeVar("Key")
Stored = tuple[Term, date]
"""An item of the statements, and the last day of its report."""


@dataclass
class Company:
    """One company at one report."""

    name: str
    industry: Cell
    lines: dict[Line, float]  # those that it has
    stored: dict[Stored, float]


@dataclass(frozen=True)
class Standing:
    median: float
    rank: int  # from the highest; ties share a place
    out_of: int


def standing(line: Line, company: Company, market: Iterable[Company]) -> Standing | None:
    values = [each.lines[line] for each in market if each.industry == company.industry and line in each.lines]
    if line not in company.lines or len(values) < outline().fewest_peers:
        return None
    return Standing(median(values), 1 + sum(each > company.lines[line] for each in values), len(values))


def label_of(line: Line, term: Term, desk: Desk) -> str:
    return measure_label(Growth(Plain(term), "year") if line.growth else Plain(term), desk.language)


class Sheet:
    """Each stored item is read once, in an inner query. The outer one works out the lines and shows the items too."""

    def __init__(self, desk: Desk, kind: Kind, sections: list[Section], report: Span) -> None:
        self.desk, self.kind, self.report = desk, kind, report
        self._items: dict[Stored, str] = {}
        self.needs: dict[Line, list[Stored]] = {}  # the items that must be there
        self.bases: dict[Line, list[Stored]] = {}  # and those that must be positive
        named = ((line, term_of(line.term, desk.catalog)) for section in sections for line in section.lines)
        self.terms = {line: term for line, term in named if term}
        self._values = {line: self._line(line, term) for line, term in self.terms.items()}
        for caveat in (section.caveat for section in sections if section.caveat):
            if term := term_of(caveat.lacking, desk.catalog):
                self._item((term, report.end))

    def of(self, things: Things) -> dict[Cell, Company]:
        return self._read(things, ())

    def of_industries(self, industries: Iterable[Cell]) -> list[Company]:
        return list(self._read(None, tuple(industries)).values())

    def _line(self, line: Line, term: Term) -> Value:
        self.needs[line] = []
        value = self._value(line, term, self.report.end)
        guards = (term_of(name, self.desk.catalog) for name in line.positive)
        self.bases[line] = [(each, self.report.end) for each in guards if each]
        if line.growth:
            earlier = self.report.year_before().end
            value = call(ARITHMETIC["gap"], value, self._value(line, term, earlier))
            self.bases[line].append((term, earlier))
        tests: list[Value] = [compare(self._item(each), ">", Const(0)) for each in self.bases[line]]
        return call("CASE WHEN :v0 THEN :v1 END", every(tests), value) if tests else value

    def _value(self, line: Line, term: Term, end: date) -> Value:
        if term.table:
            self.needs[line].append((term, end))
            return self._item((term, end))
        opening = date(end.year - 1, 12, 31)
        operands = ((self.desk.catalog.term(name), opening if opens else end) for name, opens in term.operands)
        return Call(term.sql, tuple(self._value(line, *each) for each in operands))

    def _item(self, stored: Stored) -> Field:
        return Field("items", self._items.setdefault(stored, f"v{len(self._items)}"))

    def _read(self, things: Things | None, industries: tuple[Cell, ...]) -> dict[Cell, Company]:
        desk, kind = self.desk, self.kind
        binder = desk.binder(Frame(kind, things, span=self.report, stated=True))
        scope = binder.things(things)
        peers = term_of(kind.peers or "", desk.catalog)
        industry = binder.value(Plain(peers), scope, None) if peers else Const(None)
        items: dict[Stored, Value] = {}
        for term, end in self._items:
            try:
                items[term, end] = binder.value(Plain(term), scope, year_to(end))
            except NotCovered:  # the year before the data begins
                items[term, end] = call("CAST(NULL AS REAL)")
        identity = {"id": scope.field(kind.key), "name": scope.field(kind.name), "industry": industry}
        rows = scope.narrowed(OneOf(industry, industries)).rows if industries else scope.rows
        inner = Query(rows, (*identity.items(), *((self._items[each], value) for each, value in items.items())))
        headings = ("key", kind.label(desk.language), desk.say("行业", "industry"))
        shown = [
            *((heading, Field("items", name)) for heading, name in zip(headings, identity, strict=True)),
            *((label_of(line, self.terms[line], desk), value) for line, value in self._values.items()),
            *((f"{term.key} {end}", self._item((term, end))) for term, end in items),
        ]
        desk.task.columns += [f"{term.table}.*" for term, _ in items]
        found = {}
        for key, name, group, *cells in desk.run(Query(Rows(inner, "items"), tuple(shown)), limits.ANALYSIS_ROWS).rows:
            lines, stored = zip(self._values, cells, strict=False), zip(items, cells[len(self._values) :], strict=True)
            found[key] = Company(str(name), group, _numbers(lines), _numbers(stored))
        return found


def _numbers(cells: Iterable[tuple[Key, Cell]]) -> dict[Key, float]:
    return {key: cell for key, cell in cells if isinstance(cell, int | float)}
