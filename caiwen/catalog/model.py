"""The catalog's nouns: what the pack, the dictionary and the database say, put together."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from caiwen.answer import Cell
from caiwen.catalog.pack import Over, Shape, Unit
from caiwen.catalog.reader import Schema, Storage
from caiwen.catalog.words import Label

Type = Literal["number", "text", "date", "flag"]


@dataclass(eq=False)
class Term:
    """A value of a row, a condition on it (a flag), or a formula over several tables."""

    table: str  # empty for a formula
    key: str
    sql: str
    label: Label
    type: Type
    columns: frozenset[str] = frozenset()  # those that it reads, in lower case
    unit: Unit | None = None
    over: Over = "none"
    where: str | None = None
    codes: dict[Cell, Label] = field(default_factory=dict)
    refers: str | None = None
    joins: tuple[str, ...] = ()
    windows: dict[str, str] = field(default_factory=dict)  # window -> SQL
    window: str | None = None
    version: bool = False
    unrounded: str | None = None  # a day's rise in percent, to compound in place of a rounded one
    timeless: bool = False
    listed: bool = False
    groups: bool = False
    searchable: bool = False
    note: Label | None = None
    operands: tuple[tuple[str, bool], ...] = ()  # a formula's terms, and whether each is an opening value
    synonyms: str = ""  # for search
    remark: str = ""  # the dictionary's note
    packed: bool = True
    indicator: str = ""  # its formula, if it is computed from prices

    @property
    def id(self) -> str:
        return f"{self.table}.{self.key}"


class Default(NamedTuple):
    sql: str
    say: Label | None
    columns: frozenset[str]  # constraining any of these lifts it


class Link(NamedTuple):
    """A row belongs to the thing whose `master` column equals one of its `columns`."""

    columns: tuple[str, ...]
    master: str
    where: str | None
    constrains: frozenset[str]


@dataclass(eq=False)
class Table:
    id: str
    label: Label
    columns: dict[str, Storage]
    about: str = ""
    shape: Shape = "reference"
    view: str | None = None
    links: dict[str, Link] = field(default_factory=dict)
    time: str | None = None
    until: str | None = None
    defaults: tuple[Default, ...] = ()
    choose: tuple[Term, ...] = ()  # terms that a question must fix, since rows that differ in them must not mix
    guessed: bool = False  # described by no file, but by a guess
    prefer: tuple[tuple[str, bool], ...] = ()  # SQL, and whether it is descending
    priority: int = 0
    distinct: str | None = None
    terms: dict[str, Term] = field(default_factory=dict)
    name: Term | None = None
    party: Term | None = None
    headcount: str | None = None  # the term that counts them all, where the rows are only the largest
    part_of: str | None = None  # the table whose row, of the same thing and time, these rows detail
    amount: Term | None = None
    show: tuple[Term, ...] = ()
    prices: dict[str, Term] = field(default_factory=dict)  # close, open, high, low, volume and previous
    imported: bool = False  # made by `caiwen import`
    covers: tuple[date, date] | None = None
    periods: tuple[date, ...] = ()  # the report periods that are well filled


@dataclass(eq=False)
class Kind:
    id: str
    label: Label
    table: str
    where: str | None
    key: str
    name: str
    full_name: str
    days: str | None
    currency: Label
    priority: int
    peers: str | None  # the term that a thing shares with its peers
    staff: str | None = None  # the term that answers a bare "how many people"
    trading_days: tuple[date, ...] = ()


class Meaning(NamedTuple):
    """One thing that a word can mean.

    `target` is a term's id for term, verb and value; a table's for noun and idle; a kind's for kind and thing.
    A kind that is named as a group's members, as by 成分股, has the table of memberships as its `value`.
    """

    type: Literal["term", "verb", "value", "noun", "idle", "kind", "thing", "part"]
    target: str = ""
    value: Cell = None
    local: bool = False
    needs: tuple[str, ...] = ()
    name: str = ""
    via: Literal["", "name", "ticker", "initials", "former", "partial"] = ""


@dataclass(eq=False)
class Catalog:
    schema: Schema
    tables: dict[str, Table]
    kinds: dict[str, Kind]
    formulas: dict[str, Term]
    skipped: list[str]  # pack keys that this database cannot serve

    def term(self, id: str) -> Term:
        table, _, key = id.partition(".")
        if not table:
            return self.formulas[key]
        if key in self.tables[table].terms:
            return self.tables[table].terms[key]
        from caiwen.catalog.indicators import indicator_term  # they take any period, so cannot be listed

        return indicator_term(self, self.tables[table], key)

    def tables_of(self, term: Term) -> list[Table]:
        if term.table:
            return [self.tables[term.table]]
        return [table for operand, _ in term.operands for table in self.tables_of(self.term(operand))]

    def bridge(self, one: str, other: str) -> Table | None:
        """The table that relates two kinds of thing. A master that serves both kinds does not."""
        if one == other:
            return None
        both = (table for table in self.tables.values() if one in table.links and other in table.links)
        relating = [table for table in both if table.links[one].columns != table.links[other].columns]
        return max(relating, key=lambda table: table.priority, default=None)

    @property
    def last_day(self) -> date | None:
        """The last trading day of the main market."""
        return next((kind.trading_days[-1] for kind in self.kinds.values() if kind.trading_days), None)
