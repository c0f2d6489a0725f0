"""Worked examples for the writer: saved corrections, and queries that the compiler makes from the pack."""

from collections.abc import Iterator
from typing import NamedTuple

from caiwen.agents.briefing import quoted
from caiwen.agents.resources import Resources
from caiwen.agents.work import Task, Work
from caiwen.catalog.model import Catalog, Kind, Table, Term
from caiwen.catalog.words import Label, Language
from caiwen.language.tagger import tag
from caiwen.memory.masking import likeness, masked
from caiwen.query import Const, Field, First, Fold, Order, Query, Rows, Top, Value, call, compare
from caiwen.sql.compiler import compile_query

_MOST_CORRECTIONS = 2
_MOST_EXAMPLES = 2
_MOST_TERMS = 3
_LONGEST = 1_500
_KEY = 0  # of the thing called X


class Example(NamedTuple):
    question: str
    sql: list[str]


def examples(work: Work, resources: Resources) -> str:
    """The nearest by masked question. What a user has confirmed comes first."""
    task = work.current
    saved = [Example(each.question, each.sql) for each in resources.corrections.nearest(task.tags, _MOST_CORRECTIONS)]
    shape = masked(task.tags)

    def nearness(example: Example) -> float:
        return likeness(shape, masked(tag(example.question, resources.index)))

    terms = _terms(task, resources.catalog)
    made = [each for term in terms for each in from_pack(term, resources.catalog, work.language)]
    nearest = sorted(made, key=nearness, reverse=True)[: max(1, _MOST_EXAMPLES - len(saved))]
    titled = [("Q (the user confirmed this SQL)", each) for each in saved] + [("Q", each) for each in nearest]
    shown = (f"{title}: {quoted(each.question)}\n{quoted({'sql': each.sql})}" for title, each in titled)
    return "\n".join(each for each in shown if len(each) <= _LONGEST)


def _terms(task: Task, catalog: Catalog) -> list[Term]:
    """For each measure that the question names, its meaning in the first of the linked tables that has one."""
    linked = list(dict.fromkeys(column.partition(".")[0] for column in task.columns))
    found = []
    for each in task.tags:
        terms = [catalog.term(meaning.target) for meaning in each.meanings if meaning.type == "term"]
        usable = [term for term in terms if term.table in linked and term.type == "number" and not term.codes]
        found += sorted(usable, key=lambda term: linked.index(term.table))[:1]
    return list(dict.fromkeys(found))[:_MOST_TERMS]


def from_pack(term: Term, catalog: Catalog, language: Language) -> Iterator[Example]:
    """The usual ways to ask about a measure, given its table's shape."""
    table = catalog.tables[term.table]
    plain = not (table.view or term.where or term.refers or term.window or term.unit == "id")
    if plain and "SELECT" not in term.sql and table.links and table.time and table.covers:
        for question, query in _Patterns(term, table, catalog.kinds[next(iter(table.links))], language).all():
            yield Example(question(language), [compile_query(query)])


class _Patterns:
    def __init__(self, term: Term, table: Table, kind: Kind, language: Language) -> None:
        assert table.time and table.covers
        self.term, self.table, self.kind, self.language = term, table, kind, language
        self.link, self.time, self.year = table.links[kind.id], table.time, table.covers[1].year - 1
        self.value, self.label = Field("t", term.sql), term.label(language)

    def all(self) -> Iterator[tuple[Label, Query]]:
        if self.table.shape == "period":
            yield from self._reports()
        elif self.table.shape in ("daily", "event"):
            yield from self._spans()
        elif self.table.shape == "state":
            yield self._state()
        elif self.table.shape == "list" and self.table.name:
            yield self._lines(self.table.name)

    def _reports(self) -> Iterator[tuple[Label, Query]]:
        (zh, en), year = self.term.label, self.year
        everyone = self._rows(*self._at(year))
        name = First(Rows(self.kind.table, "m", self._master()), Field("m", self.kind.name))
        leaders = everyone.narrowed(Top(everyone, Order(self.value, descending=True)))
        question = Label(f"{year}年{zh}最高的是哪家", f"Which had the highest {en} in {year}")
        yield question, Query(leaders, ((Label("名称", "name")(self.language), name), (self.label, self.value)))
        yield (
            self._about(f"{year}年的{zh}是多少", f"What was its {en} in {year}"),
            Query(self._own(*self._at(year)), ((self.label, self.value),)),
        )
        order = tuple(Order(Field("t", sql), descending) for sql, descending in self.table.prefer)
        now, before = (First(self._own(*self._at(each)), self.value, order) for each in (year, year - 1))
        both = Rows(Query(None, (("cur", now), ("prev", before))), "y")
        growth = call("100 * (:v0 - :v1) / ABS(:v1)", Field("y", "cur"), Field("y", "prev"))
        shown = (
            (Label("同比增长(%)", "growth(%)")(self.language), growth),
            (f"{self.label} {year}", Field("y", "cur")),
            (f"{self.label} {year - 1}", Field("y", "prev")),
        )
        yield (
            self._about(f"{year}年{zh}同比增长多少", f"How much did its {en} grow year on year in {year}"),
            Query(both, shown),
        )

    def _spans(self) -> Iterator[tuple[Label, Query]]:
        (zh, en), year = self.term.label, self.year
        rows = self._own(*self._since(f"{year}-01-01", year))
        peak = rows.narrowed(Top(rows, Order(self.value, descending=True)))
        shown = (Label("日期", "date")(self.language), Field("t", self.time)), (self.label, self.value)
        yield (
            self._about(f"{year}年{zh}最高是哪天，是多少", f"On which day of {year} was its {en} highest"),
            Query(peak, shown),
        )
        if self.term.over == "sum":
            total = Query(rows, ((self.label, Fold("sum", None, self.value)),))
            yield self._about(f"{year}年的{zh}合计是多少", f"What was its total {en} in {year}"), total
        days = rows.narrowed(compare(self.value, ">", Const(10)))
        count = Query(days, ((Label("次数", "count")(self.language), Fold("count", None)),))
        yield self._about(f"{year}年有多少次{zh}超过10", f"How many times in {year} was its {en} above 10"), count

    def _state(self) -> tuple[Label, Query]:
        (zh, en), year = self.term.label, self.year
        rows = self._own(Field("t", f"{self.time} < '{year + 1}-01-01'"))
        latest = First(rows, self.value, (Order(Field("t", self.time), descending=True),))
        return self._about(f"{year}年末的{zh}是多少", f"What was its {en} at the end of {year}"), Query(
            None, ((self.label, latest),)
        )

    def _lines(self, name: Term) -> tuple[Label, Query]:
        (zh, en), (line_zh, line_en), year = self.term.label, self.table.label, self.year
        shown = (name.label(self.language), Field("t", name.sql)), (self.label, self.value)
        question = self._about(
            f"{year}年末各{line_zh}的{zh}是多少", f"What was the {en} of each {line_en} at the end of {year}"
        )
        return question, Query(self._own(*self._at(year)), shown)

    def _about(self, zh: str, en: str) -> Label:
        subject = f"X ({self.link.master}={_KEY}): "
        return Label(subject + zh, subject + en)

    def _at(self, year: int) -> tuple[Value, ...]:
        return self._since(f"{year}-12-31", year)

    def _since(self, day: str, year: int) -> tuple[Value, ...]:
        """From a day to the end of its year."""
        time = Field("t", self.time)
        return compare(time, ">=", Const(day)), compare(time, "<", Const(f"{year + 1}-01-01"))

    def _rows(self, *conditions: Value) -> Rows:
        defaults = [each.sql for each in self.table.defaults if not each.columns & self.term.columns]
        filters = (Field("t", sql) for sql in [*defaults, self.link.where] if sql)
        return Rows(self.table.id, "t", (*conditions, *filters))

    def _own(self, *when: Value) -> Rows:
        return self._rows(compare(Field("t", self.link.columns[0]), "=", Const(_KEY)), *when)

    def _master(self) -> tuple[Value, ...]:
        joined = compare(Field("m", self.link.master), "=", Field("t", self.link.columns[0]))
        return (joined, Field("m", self.kind.where)) if self.kind.where else (joined,)
