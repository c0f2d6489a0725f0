"""What a clause is made of, before any of it is tied to rows: measures, conditions and ranks."""

from dataclasses import dataclass, field
from typing import Literal

from caiwen.answer import Cell
from caiwen.catalog.model import Kind, Table, Term
from caiwen.language.context import Records, Things
from caiwen.language.numbers import Number
from caiwen.language.time import Span, Window
from caiwen.query import Function

Folding = Function | Literal["spread", "drawdown", "peak", "trough"]  # the last two are a drawdown's days


@dataclass(frozen=True)
class Plain:
    """A term, perhaps at a time of its own."""

    term: Term
    window: Window | None = None
    span: Span | None = None
    basis: Literal["", "quarterly", "trailing", "years", "days", "previous"] = ""


@dataclass(frozen=True)
class Tally:
    """How many rows of a table, or how many different values of a term."""

    table: Table
    distinct: Term | None = None
    of: Kind | None = None  # or how many things of a kind the rows relate to
    word: str = ""


@dataclass(frozen=True)
class Folded:
    function: Folding
    inner: "Measure"
    over_time: bool = False  # even where there are many things to fold over
    partner: Plain | Things | None = field(default=None, hash=False)  # what it is correlated with


@dataclass(frozen=True)
class Growth:
    inner: "Measure"
    base: Span | Literal["year", "period", ""]
    rate: bool = True
    compound: bool = False  # as a rate a year


@dataclass(frozen=True)
class Arithmetic:
    operation: str  # difference, total, product, ratio, per, share, gap, higher, negative, or days between dates
    left: "Measure"
    right: "Measure"


@dataclass(frozen=True)
class Streak:
    """The longest run of days on which a condition held."""

    condition: "Condition"
    days: int = 0  # where the time is one day, the run is looked for in so many up to it


Measure = Plain | Tally | Folded | Growth | Arithmetic | Streak


@dataclass(frozen=True)
class Benchmark:
    """A measure's mean or median over a group: some things, those that share a term's value, or else all."""

    function: Literal["mean", "median"]
    group: Things | Term | None = None


@dataclass(frozen=True)
class Test:
    """A measure compared with a number, with another measure, or with its own value for another thing or a group."""

    measure: Measure
    operator: str
    against: Number | Measure | Things | Benchmark
    each_row: bool = False


@dataclass(frozen=True)
class Flag:
    term: Term
    window: Window | None = None
    occasion: int = 0  # if set, it picks things: it held on some day, with the other flags of this number


@dataclass(frozen=True)
class Equals:
    term: Term
    values: tuple[Cell, ...]
    within: bool = False  # the text contains it


@dataclass(frozen=True)
class Dated:
    term: Term
    span: Span | None


@dataclass(frozen=True)
class Has:
    table: Table
    word: str = field(default="", compare=False)


@dataclass(frozen=True)
class Member:
    """Being one of some things or, if they are of another kind, related to one."""

    things: Things


@dataclass(frozen=True)
class Unlisted:
    """A line that the same thing's list lacks at another time."""

    table: Table
    span: Span


@dataclass(frozen=True)
class Not:
    inner: "Condition"


@dataclass(frozen=True)
class Either:
    options: tuple["Condition", ...]


Condition = Test | Flag | Equals | Dated | Has | Member | Unlisted | Not | Either


@dataclass(frozen=True)
class Rank:
    measure: Measure | None  # none for the rows' own time
    descending: bool = True
    count: int = 1
    exactly: bool = False
    most: bool = False  # said as "the most", which adds up, rather than "the largest"


@dataclass
class Frame:
    """One clause, understood."""

    kind: Kind
    subject: Things | None = None  # named or remembered; none means every thing of the kind
    named: bool = False
    pivot: Things | None = None  # whose place in a ranking is asked
    records: Records | None = None
    picked: bool = False  # the very rows last answered with, not those that they were picked from

    span: Span | None = None
    stated: bool = False  # the clause gave its time itself
    every: list[Span | None] = field(default_factory=list)  # times at each of which the tests must hold
    base: Span | None = None  # what a change is measured from
    mentioned: Span | None = None  # a time that only filters a date
    as_of: Span | None = None  # when things belong to their group, if that is not the clause's own time
    latest: bool = False
    ever: bool = False
    versions: list[Term] = field(default_factory=list)

    conditions: list[Condition] = field(default_factory=list)
    rank: Rank | None = None
    recency: Rank | None = None

    target: Kind | Table | None = None  # what is counted, listed or picked
    group: Term | Literal["day", "month", "quarter", "year"] | None = None
    wants: Literal["values", "count", "verdict", "share", "position"] = "values"
    asked: list[Condition] = field(default_factory=list)  # what the verdict or the share is about
    measures: list[Measure] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)
    each: bool = False
    single: bool = False
    on_days: bool = False  # a figure is of the days that the conditions pick, as in 涨停日的成交额
    when: bool = False
    identify: bool = False  # which one, or who


def terms_of(phrase: Measure | Condition | None) -> list[Term]:
    match phrase:
        case Plain(term) | Flag(term) | Equals(term) | Dated(term):
            return [term]
        case Tally(distinct=Term() as term):
            return [term]
        case Folded(inner=inner) | Growth(inner) | Not(inner) | Streak(inner):
            return terms_of(inner)
        case Arithmetic(_, left, right):
            return terms_of(left) + terms_of(right)
        case Test(measure, _, against):
            return terms_of(measure) + ([] if isinstance(against, Number | Things | Benchmark) else terms_of(against))
        case Either(options):
            return [term for option in options for term in terms_of(option)]
    return []


def tables_of(phrase: Measure | Condition | None) -> list[str]:
    """The tables that it reads directly; a formula's are not among them."""
    match phrase:
        case Tally(table) | Has(table) | Unlisted(table):
            return [table.id]
        case Folded(inner=inner) | Growth(inner) | Not(inner) | Test(inner) | Streak(inner):
            return tables_of(inner)
        case Arithmetic(_, left, right):
            return tables_of(left) + tables_of(right)
        case Either(options):
            return [table for option in options for table in tables_of(option)]
    return [term.table for term in terms_of(phrase) if term.table]


def parts_of(measure: Measure) -> list[Measure]:
    match measure:
        case Folded(inner=inner) | Growth(inner):
            return parts_of(inner)
        case Arithmetic(_, left, right):
            return parts_of(left) + parts_of(right)
    return [measure]


def is_line(measure: Measure) -> bool:
    """Whether it is a value of the thing, drawn from some lines of a list."""
    return isinstance(measure, Plain) and (measure.term.where is not None or not measure.term.table)
