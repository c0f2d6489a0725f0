"""The catalog for a person or an agent to browse and search: stored tables and columns, in either language."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from pydantic import BaseModel
from rapidfuzz import process

from caiwen import limits
from caiwen.agents.resources import resources
from caiwen.agents.schema_linker.layout import Column, Layout
from caiwen.agents.schema_linker.linker import Linker, linker_for
from caiwen.agents.schema_linker.search import grams
from caiwen.answer import Cell
from caiwen.catalog.model import Table, Term
from caiwen.catalog.words import Label, Language, is_chinese, name_key
from caiwen.errors import InputError
from caiwen.formula import LINES, line
from caiwen.graph.assistant import Caiwen
from caiwen.serve.glossary import over_time, row_of, unit_of

_MOST_WORDS, _MOST_CODES, _MOST_MATCHING, _MOST_DERIVED = 6, 40, 12, 8
_WEAKEST, _OF_THE_BEST = 0.3, 0.55
_PACKED = 1.1  # what the pack names is what people mostly ask for


class ColumnInfo(BaseModel):
    name: str
    label: str
    type: str  # number, text or date
    unit: str = ""
    over_time: str = ""  # whether it adds up, or is a balance or a year to date
    words: list[str] = []  # others that a question may call it by
    codes: dict[str, str] = {}  # stored value -> meaning
    more_codes: int = 0
    joins: list[str] = []  # as table.column
    note: str = ""


class TableInfo(BaseModel):
    name: str
    label: str
    about: str = ""
    row: str = ""  # what one row is
    first: date | None = None
    last: date | None = None
    column_count: int
    columns: list[ColumnInfo] = []  # in a search, those that match
    keys: list[str] = []  # joins to the tables of things, in SQL
    filters: list[str] = []  # SQL that applies unless a question says otherwise


class Derived(BaseModel):
    """A measure or condition that a question can name, but that no one column stores."""

    label: str
    unit: str = ""
    tables: list[str]


class Thing(BaseModel):
    """A company, fund or the like, and the row of its master table."""

    name: str
    kind: str
    table: str
    key: str
    value: str | int | float | None


class Found(BaseModel):
    tables: list[TableInfo]  # the best match first
    derived: list[Derived] = []
    things: list[Thing] = []


class _Hit(NamedTuple):
    table: str
    term: Term | None


def search_catalog(caiwen: Caiwen, query: str = "", language: Language = "zh") -> Found:
    """With no query, every table. The query may be in either language, whichever the labels are wanted in."""
    if len(query) > limits.QUESTION_CHARACTERS:
        raise InputError(f"A search is at most {limits.QUESTION_CHARACTERS:,} characters long.")
    query = "".join(each if each.isprintable() else " " for each in query).strip()
    opened = resources(caiwen.settings)
    linker = linker_for(opened)
    layout = linker.layout
    if not query:
        return Found(tables=[_table(table, language) for table in layout.tables.values()])
    matching: dict[str, list[ColumnInfo]] = {}
    derived: dict[str, Derived] = {}
    for name, term in _ranked(linker, query):
        if term is None or (column := _stored(layout, term)):
            columns = matching.setdefault(name, [])
            if term and column and len(columns) < _MOST_MATCHING:
                columns.append(_column(layout, column, language))
        elif len(derived) < _MOST_DERIVED:
            tables = list(layout.of_term(term).tables)
            unit = unit_of(term, layout.catalog, language)
            derived.setdefault(term.label(language), Derived(label=term.label(language), unit=unit, tables=tables))
    if query.upper() in LINES and (priced := [name for name, table in layout.tables.items() if table.prices]):
        derived[query.upper()] = Derived(label=str(line(query.upper())), tables=priced)
    things = {}
    for each in opened.index.look_up("names", [name_key(query)]).get(name_key(query), []):
        if each.type == "thing":
            kind = layout.catalog.kinds[each.target]
            things[kind.id, each.value] = Thing(
                name=each.name, kind=kind.label(language), table=kind.table, key=kind.key, value=each.value
            )
    return Found(
        tables=[_table(layout.tables[name], language, columns) for name, columns in matching.items()],
        derived=list(derived.values()),
        things=list(things.values())[:_MOST_MATCHING],
    )


def describe_table(caiwen: Caiwen, name: str, language: Language = "zh") -> TableInfo:
    """All its columns, the most asked for first. `name` may be its label, or have a database's name before it."""
    layout = linker_for(resources(caiwen.settings)).layout
    known = {label.lower(): table for table in layout.tables.values() for label in table.label} | layout.tables
    wanted = name.strip().lower()
    table = known.get(wanted) or known.get(wanted.rpartition(".")[2])
    if table is None:
        near = process.extractOne(wanted[:80], list(known), score_cutoff=80)
        hint = f"; the nearest is {known[near[0]].id}" if near else ""
        raise InputError(f"There is no table called {name[:80]!r}{hint}.")
    info = _table(table, language, [_column(layout, each, language) for each in layout.columns[table.id].values()])
    info.keys = list(dict.fromkeys(_keys(layout, table)))
    info.filters = [each.sql for each in table.defaults]
    return info


def _ranked(linker: Linker, query: str) -> list[_Hit]:
    """The linker asks how much of a label a question holds. A search also asks how much of the query the label does."""
    layout, rarity = linker.layout, linker.search.rarity
    weights = {gram: rarity.get(gram, 1 if gram.isascii() else 0.3) for gram in grams(query)}
    scores: dict[_Hit, float] = defaultdict(float)

    def offer(hit: _Hit, score: float) -> None:
        scores[hit] = max(scores[hit], score * (_PACKED if hit.term is None or hit.term.packed else 1))

    for phrase, share, held in linker.search.matches(query) if weights else ():
        covered = sum(weights.get(gram, 0) for gram in held) / sum(weights.values())
        for table in phrase.reach.tables if phrase.term is None else (phrase.term.table,):
            offer(_Hit(table, phrase.term), phrase.weight * covered * (0.5 + 0.5 * share))
    letters = query.lower()
    for table, columns in layout.columns.items():  # a piece of a stored name, as it is being typed
        texts = [(None, layout.tables[table].label), *((each.term, each.term.label) for each in columns.values())]
        for term, label in texts:
            for text in (term.key if term else table, label.zh):
                if letters in text.lower() and (len(letters) > 2 or not letters.isascii() or letters == text.lower()):
                    offer(_Hit(table, term), 0.55 + 0.5 * len(letters) / len(text))
    floor = max(_WEAKEST, _OF_THE_BEST * max(scores.values(), default=0))

    def rank(hit: _Hit) -> tuple[float, int]:
        return -round(scores[hit], 3), -layout.catalog.tables[hit.table].priority if hit.table else 0

    return sorted((hit for hit in scores if scores[hit] >= floor), key=rank)


def _stored(layout: Layout, term: Term) -> Column | None:
    return next((each for each in layout.named(term.table, term.key) if each.term is term), None)


def _table(table: Table, language: Language, columns: list[ColumnInfo] | None = None) -> TableInfo:
    first, last = table.covers or (None, None)
    return TableInfo(
        name=table.id,
        label=table.label(language),
        about=table.about,
        row=row_of(table, language),
        first=first,
        last=last,
        column_count=len(table.columns),
        columns=columns or [],
    )


def _column(layout: Layout, column: Column, language: Language) -> ColumnInfo:
    term = column.term
    label = _label(term.label, column.name, language)
    synonyms = (" ".join(each.split()) for each in term.synonyms.split("|"))
    spoken = (each for each in synonyms if each and is_chinese(each) == (language == "zh"))
    codes = list((term.codes or _tested_values(layout, column)).items())
    return ColumnInfo(
        name=column.name,
        label=label,
        type=layout.tables[column.table].columns[column.name],
        unit=unit_of(term, layout.catalog, language),
        over_time=over_time(term, language),
        words=[each for each in dict.fromkeys(spoken) if each != label][:_MOST_WORDS],
        codes={str(code): meaning(language) for code, meaning in codes[:_MOST_CODES]},
        more_codes=len(codes[_MOST_CODES:]),
        joins=[each.id for each in column.joins][:_MOST_WORDS],
        note=term.note(language) if term.note else term.remark,
    )


def _tested_values(layout: Layout, column: Column) -> dict[Cell, Label]:
    """The pack may name a code only as a condition: `IfMerged = 1` is "consolidated"."""
    flags = (each for each in layout.tables[column.table].terms.values() if each.type == "flag")
    test = re.compile(rf"{re.escape(column.name)} = (\d+)")
    return {found[1]: each.label for each in flags if (found := test.fullmatch(each.sql))}


def _label(label: Label, name: str, language: Language) -> str:
    """A dictionary's Chinese says more than the column's name over again."""
    return label.zh if label(language) == name and label.zh else label(language)


def _keys(layout: Layout, table: Table) -> Iterator[str]:
    for name, link in table.links.items():
        master = layout.catalog.kinds[name].table
        if master != table.id and master in layout.tables:
            for column in link.columns:
                yield f"{table.id}.{column} = {master}.{link.master}" + (f" AND ({link.where})" if link.where else "")
