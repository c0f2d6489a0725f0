"""The rows that a frame means: of things, and of each table that belongs to them."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from typing import Self

from caiwen.catalog.model import Catalog, Kind, Link, Table, Term
from caiwen.catalog.words import Label, Language
from caiwen.language import periods, phrases
from caiwen.language.context import Things
from caiwen.language.phrases import Condition, Frame, tables_of, terms_of
from caiwen.language.time import Span
from caiwen.language.trouble import NotUnderstood
from caiwen.query import Among, Field, Fold, OneOf, Order, Rows, Saved, Value, compare, either

_GUESSED = Label(
    "表的含义是根据列名和数据推测的，可用 caiwen catalog 查看和修改",
    "What the tables mean is guessed from their headers and rows; caiwen catalog writes the guess out for editing",
)


@dataclass(frozen=True)
class Scope:
    """The row that a value is read for: a thing's master row, or a record."""

    rows: Rows
    table: Table
    of_things: bool = False

    def field(self, sql: str) -> Field:
        return Field(self.rows.name, sql)

    @property
    def preference(self) -> tuple[Order, ...]:
        return tuple(Order(self.field(sql), descending) for sql, descending in self.table.prefer)

    def narrowed(self, *conditions: Value) -> "Scope":
        return replace(self, rows=self.rows.narrowed(*conditions))


class Selection:
    """Builds rows, and notes each default and each time that it applies."""

    def __init__(self, frame: Frame, catalog: Catalog, today: date, language: Language, sticky: list[str]) -> None:
        self.frame, self.catalog, self.today, self.language = frame, catalog, today, language
        self.kind: Kind = frame.kind
        self.notes: dict[str, None] = {}
        self.times: dict[str, None] = {}
        self.time_used = False
        self.versions_used: set[str] = set()
        self.versions_shown: dict[str, None] = {}
        self.later_report: Span | None = None  # a yearly report that stood for a time within its year
        self.screens: list[Self] = []  # further conditions, each with a time of its own
        self._sticky = sticky
        self._numbers = count(1)

    def beside(self, frame: Frame) -> Self:
        """For another frame of the same query, whose rows need other names."""
        other = type(self)(frame, self.catalog, self.today, self.language, self._sticky)
        other._numbers = self._numbers
        return other

    def note(self, label: Label | None) -> None:
        if label:
            self.notes[label(self.language)] = None

    def fresh(self, table: Table, saved: str | None = None) -> Scope:
        source = saved or table.view
        initial = next(filter(str.isalpha, table.id.rpartition("_")[2]), "t")
        if table.guessed:
            self.note(_GUESSED)
        return Scope(Rows(Saved(source) if source else table.id, f"{initial}{next(self._numbers)}"), table)

    def things(self, things: Things | None, kind: Kind | None = None) -> Scope:
        kind = self.catalog.kinds[things.kind] if things else kind or self.kind
        scope = replace(self.fresh(self.catalog.tables[kind.table], things.sql if things else None), of_things=True)
        if things and things.sql is None:
            return scope.narrowed(OneOf(scope.field(kind.key), tuple(things.keys)))
        return scope.narrowed(scope.field(kind.where)) if kind.where and not things else scope

    def master_value(self, scope: Scope, column: str) -> Value:
        """A column of the master row of the thing that a row belongs to."""
        if scope.of_things:
            return scope.field(column)
        link = self.link(scope.table)
        if link.master == column and len(link.columns) == 1:
            return scope.field(link.columns[0])
        master = self.things(None)
        owner = master.narrowed(self._joined(scope, link, master.field(link.master)))
        return Fold("min", owner.rows, master.field(column))

    def link(self, table: Table, kind: str | None = None) -> Link:
        if (link := table.links.get(kind or self.kind.id)) is None:
            raise NotUnderstood(
                f"{table.label.zh}不属于{self.kind.label.zh}", f"a {self.kind.label.en} has no {table.label.en}"
            )
        return link

    def belongs(self, scope: Scope, owner: Scope, kind: str | None = None) -> list[Value]:
        """That a row belongs to the same thing as another row."""
        link = self.link(scope.table, kind)
        return [self._joined(scope, link, self.master_value(owner, link.master)), *self._link_filter(scope, link)]

    def belongs_to_any(self, scope: Scope, things: Scope, kind: str | None = None) -> list[Value]:
        link = self.link(scope.table, kind)
        keys = next((each for each in things.rows.where if isinstance(each, OneOf)), None)
        direct = keys if len(things.rows.where) == 1 and keys and keys.value == things.field(link.master) else None
        tests: list[Value] = [
            OneOf(scope.field(column), direct.options)
            if direct
            else Among(scope.field(column), things.rows, things.field(link.master))
            for column in link.columns
        ]
        return [either(tests), *self._link_filter(scope, link)]

    def is_several(self, table: Table) -> bool:
        """Whether a thing can have many rows at one time."""
        links = list(table.links.values())
        many_to_one = (
            table.shape == "profile"
            and bool(links)
            and table.links.get(self.kind.id, links[0]).columns != links[0].columns
        )
        return table.shape in ("event", "list", "spell") or many_to_one

    def standard(self, scope: Scope, constrained: set[str]) -> list[Value]:
        """The versions asked for, and each default that nothing in the question lifts."""
        table = scope.table
        chosen: dict[frozenset[str], Term] = {}
        for key in (*self._sticky, *(each.key for each in self.frame.versions)):
            if (version := table.terms.get(key)) and version.version:
                chosen[version.columns] = version
        for version in chosen.values():
            self.versions_used.add(version.key)
            if not any(version.sql == each.sql for each in table.defaults):
                self.versions_shown[version.label(self.language)] = None
            self.note(Label(f"口径：{version.label.zh}", f"Version: {version.label('en')}"))
        lifted = constrained.union(*chosen)
        for term in (each for each in table.choose if not each.columns & lifted):
            raise NotUnderstood(
                f"{table.label.zh}按{term.label('zh')}分开记录，请说明是哪一种",
                f"the {table.label('en')} rows differ by {term.label('en')}, so please say which",
            )
        defaults = [each for each in table.defaults if not each.columns & lifted]
        for default in defaults:
            self.note(default.say)
        conditions = [each.sql for each in chosen.values()] + [each.sql for each in defaults]
        return [scope.field(sql) for sql in conditions]

    def timed(self, scope: Scope, span: Span | None, filters: list[Condition], *, exactly: bool = True) -> list[Value]:
        """The time's conditions on a table's rows. A filter on one of its dates takes the place of a default time."""
        table = scope.table
        if not table.time:
            return []
        column = scope.field(table.time)
        dated = any(isinstance(each, phrases.Dated) for each in filters)
        if table.shape == "spell":
            return self._stays(scope, span, dated)
        self.time_used |= span is not None
        if table.shape == "state":
            self._shown(span)
            return periods.within(column, replace(span, start=date.min)) if span else []
        if span is None and (dated or table.shape == "event"):
            return []
        if table.shape == "daily" and periods.is_moment(span):
            exactly = exactly and span is not None and not span.point and self.frame.stated
            span = periods.one_day(periods.trading_day(self.kind, table, span, self.today, exactly=exactly))
        elif table.shape in ("period", "list") and (years := periods.years_of(span)):
            self._shown(span)
            ends = tuple(year.end.isoformat() for year in years)
            return [OneOf(scope.field(f"SUBSTR({table.time}, 1, 10)"), ends)]
        elif table.shape in ("period", "list"):
            period = self.period(table, span)
            self._shown(replace(period, report=True))
            return periods.within(column, periods.one_day(period.end))
        elif span and table.shape == "event":
            self._shown(span)
            return periods.within(column, periods.event_span(table, span))
        assert span
        periods.check_covered(table, span)
        self._note_gap(table, span)
        self._shown(span)
        return periods.within(column, span)

    def period(self, table: Table, span: Span | None) -> Span:
        if span is None:
            self.note(Label("问题没有给出时间，取最近一期", "No time was given, so the latest report is used"))
        report = periods.report_period(table, span, self.today, latest=self.frame.latest, stated=self.frame.stated)
        self.later_report = report if span and report.end > span.end else self.later_report
        return report

    def _stays(self, scope: Scope, span: Span | None, dated: bool) -> list[Value]:
        """Membership is as of the question's moment, unless that time is only the period of some measure."""
        table = scope.table
        elsewhere = any(self.catalog.tables[name].shape not in ("spell", "profile") for name in self.frame.tables)
        if self.frame.as_of:
            return periods.open_at(table, scope.rows.name, self.frame.as_of.end)
        if dated or self.frame.ever:
            self.time_used |= span is not None
            return periods.within(scope.field(table.time or ""), replace(span, start=date.min)) if span else []
        if span is None or (elsewhere and not periods.is_moment(span)) or span.end == date.max:
            if span is not None:
                self.note(Label("所属关系取当前状态", "Membership is as it stands now"))
            return periods.open_at(table, scope.rows.name, None)
        self.time_used = True
        if table.covers and span.end < table.covers[0]:
            began = table.covers[0]
            self.note(
                Label(
                    f"{table.label.zh}始于{began}，取当前状态",
                    f"The {table.label.en} begins on {began}, so the current one is used",
                )
            )
            return periods.open_at(table, scope.rows.name, None)
        if not elsewhere:
            self._shown(replace(span, point=True))
        return periods.open_at(table, scope.rows.name, span.end)

    def _note_gap(self, table: Table, span: Span) -> None:
        assert table.covers
        first, last = table.covers
        if (first - max(span.start, date(1900, 1, 1))).days > 7 or (min(span.end, date(9000, 1, 1)) - last).days > 7:
            self.note(Label(f"数据只覆盖{first}至{last}", f"The data covers only {first} to {last}"))

    def _shown(self, span: Span | None) -> None:
        if span:
            shown = replace(span, start=span.end, grain="day") if span.point and span.start == date.min else span
            self.times[shown.label(self.language)] = None

    def _joined(self, scope: Scope, link: Link, master: Value) -> Value:
        return either([compare(scope.field(column), "=", master) for column in link.columns])

    def _link_filter(self, scope: Scope, link: Link) -> list[Value]:
        return [scope.field(link.where)] if link.where else []


def constrained(conditions: list[Condition]) -> set[str]:
    return {column for each in conditions for term in terms_of(each) for column in term.columns}


def table_of(condition: Condition, kind: Kind, catalog: Catalog) -> Table | None:
    """The one table whose rows a condition is about."""
    inner = condition.inner if isinstance(condition, phrases.Not) else condition
    if isinstance(inner, phrases.Member):
        return catalog.bridge(inner.things.kind, kind.id)
    names = set(tables_of(condition))
    return catalog.tables[names.pop()] if len(names) == 1 else None
