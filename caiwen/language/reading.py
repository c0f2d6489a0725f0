"""What the rules make of a clause: a query, how to word its rows, and what to remember of it."""

from dataclasses import dataclass, field
from typing import Literal

from caiwen.catalog.model import Kind, Table, Term
from caiwen.language.context import Things
from caiwen.language.style import Style
from caiwen.language.time import Span
from caiwen.query import Query, Rows, Value

Role = Literal["key", "name", "time", "value", "support", "verdict", "change", "comparison"]


@dataclass(frozen=True)
class Output:
    """One column of the result.

    A key is not shown. A name or time says which row it is. A value is what was asked for, and support is what it was
    computed from. A change is a signed value, worded with its direction; a comparison, as higher or lower.
    """

    label: str
    value: Value
    role: Role = "value"
    term: Term | None = None  # if the value is the term's own, as stored
    unit: str | None = None
    signed: bool = False  # it is one figure less another


@dataclass(frozen=True)
class Picked:
    """Rows that were answered with, and those that they were picked from."""

    rows: Rows
    pool: Rows
    filtered: bool = False


@dataclass
class Reading:
    query: Query
    outputs: list[Output]
    kind: Kind | None = None
    caption: str = ""
    listing: bool = False  # no rows is an answer, rather than a gap in the data
    ranked: bool = False
    totals: list[str] = field(default_factory=list)  # the labels of the outputs that add up
    itemised: bool = True  # each row was asked for, so a total cannot stand for them
    notes: list[str] = field(default_factory=list)
    style: Style = field(default_factory=Style)
    quiet: bool = False
    follows: bool = False

    mentioned: list[Things] = field(default_factory=list)
    named: bool = False  # the clause named its subject
    same_subject: bool = False
    tested: bool = False
    things: Picked | None = None
    table: Table | None = None
    records: Picked | None = None
    grounds: tuple[Table, Rows] | None = None
    fixed: list[str] = field(default_factory=list)
    dated: tuple[str, Span] | None = None
    period: Span | None = None
    anchor: Span | None = None
    versions: list[str] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)
    measure: str = ""
    request: str = ""
    recut: list[str] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)  # the parties that it named, by term
    chain: tuple[str, ...] = ()
