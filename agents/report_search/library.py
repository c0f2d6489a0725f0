"""What can be searched: the imported documents, and the long texts in a company's rows."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any
from weakref import WeakKeyDictionary

from sqlglot import exp

from caiwen import limits
from caiwen.agents.resources import Resources
from caiwen.catalog.model import Catalog, Kind, Term
from caiwen.errors import DatabaseError, QueryError
from caiwen.ingest.reports.identity import Identity
from caiwen.ingest.reports.lines import Line
from caiwen.ingest.reports.passages import Passage, passages, room
from caiwen.ingest.reports.store import DOCUMENTS, VERSION, Document, Store, document_of, other_version
from caiwen.ingest.reports.words import index_words
from caiwen.language.context import Things
from caiwen.sql.engine import SqliteEngine

Scan = Callable[[str], Iterable[Sequence[Any]]]

COLUMN = "column"  # the form of a document that is a cell of a table
_SHORTEST_TEXT = 30  # anything shorter is a name or an address
_KIND_BY_MONTH = {"03": "q1", "06": "half", "09": "q3", "12": "annual"}
_documents: "WeakKeyDictionary[Resources, list[Document]]" = WeakKeyDictionary()


def documents(resources: Resources) -> list[Document]:
    if resources not in _documents:
        _documents[resources] = _stored(resources)
    return _documents[resources]


def _stored(resources: Resources) -> list[Document]:
    engine = resources.engine
    marker = "SELECT 1 FROM sqlite_master WHERE name = 'caiwen_report_format'"
    if not isinstance(engine, SqliteEngine) or not engine.run(marker).rows:
        return []
    [[version]] = engine.run("SELECT MAX(version) FROM caiwen_report_format").rows
    if version != VERSION:
        raise DatabaseError(f"The database cannot be used: {other_version(version)}; upgrade, or import them anew.")
    return [document_of(row) for row in engine.scan(DOCUMENTS)]


class Corpus:
    """Some documents, through their full-text index. Index words are letters and digits, so they are safe in SQL."""

    def __init__(self, scan: Scan, chosen: list[Document]) -> None:
        self._scan, self.documents = scan, chosen
        self.size = sum(each.last - each.first + 1 for each in chosen)
        self._postings: dict[str, frozenset[int]] = {}

    def having(self, phrase: str) -> frozenset[int]:
        """The passages that have these words, in this order."""
        words = " ".join(index_words(phrase))
        if words not in self._postings:
            self._postings[words] = frozenset(
                id
                for first, last in (self._ranges() if words else ())
                for (id,) in self._scan(
                    f"SELECT rowid FROM caiwen_passage_words WHERE words MATCH '\"{words}\"' "
                    f"AND rowid BETWEEN {first} AND {last}"
                )
            )
        return self._postings[words]

    def passages(self, ids: Iterable[int]) -> dict[int, Passage]:
        listed = ", ".join(map(str, ids))
        rows = self._scan(f"SELECT id, text, heading, header, page, line FROM caiwen_passages WHERE id IN ({listed})")
        return {id: Passage(*rest) for id, *rest in rows}

    def document(self, id: int) -> Document:
        return next(each for each in self.documents if each.first <= id <= each.last)

    def _ranges(self) -> list[tuple[int, int]]:
        ranges: list[tuple[int, int]] = []
        for first, last in sorted((int(each.first), int(each.last)) for each in self.documents):
            ranges.append((ranges.pop()[0] if ranges and ranges[-1][1] == first - 1 else first, last))
        return ranges


def text_columns(catalog: Catalog, kind: str | None = None) -> list[Term]:
    return [
        term
        for table in catalog.tables.values()
        if table.time and table.shape in ("period", "event") and (kind in table.links if kind else table.links)
        for term in table.terms.values()
        if term.searchable
    ]


@contextmanager
def column_texts(things: Things, resources: Resources) -> Iterator[tuple[Scan, list[Document]]]:
    """One company's long texts, indexed in memory, since the user's database is never written."""
    with closing(sqlite3.connect(":memory:")) as db:
        store = Store(db)
        for term in text_columns(resources.catalog, things.kind):
            periodic = resources.catalog.tables[term.table].shape == "period"
            for day, text in _cells(term, things, resources):
                kind = _KIND_BY_MONTH.get(day[5:7]) if periodic else None
                identity = Identity(name=things.names[0], year=int(day[:4]), kind=kind)
                lines = [Line(" ".join(each.split())) for each in text.splitlines()]
                store.add(term.id, COLUMN, day, identity, passages(lines))
        yield db.execute, store.documents()


def _cells(term: Term, things: Things, resources: Resources) -> list[tuple[str, str]]:
    table = resources.catalog.tables[term.table]
    link = table.links[things.kind]
    owner = _master_query(link.master, resources.catalog.kinds[things.kind], things)
    owned = " OR ".join(f"{column} IN ({owner})" for column in link.columns)
    tests = filter(None, [owned, link.where, term.where, *(each.sql for each in table.defaults)])
    source = f"({table.view}) AS texts" if table.view else table.id
    rows = _rows(
        f"SELECT {table.time}, {term.sql} FROM {source} WHERE {' AND '.join(f'({each})' for each in tests)} "
        f"ORDER BY {table.time} DESC LIMIT {limits.TEXT_ROWS}",
        resources,
    )
    found = ((str(day)[:10], text) for day, text in rows if str(day)[:4].isdigit() and isinstance(text, str))
    return list(dict.fromkeys(each for each in found if room(each[1]) >= _SHORTEST_TEXT))


def code_of(things: Things, resources: Resources) -> str | None:
    kind = resources.catalog.kinds.get(things.kind)
    if not kind or "secucode" not in map(str.lower, resources.catalog.tables[kind.table].columns):
        return None
    return next((str(code) for (code,) in _rows(_master_query("SecuCode", kind, things), resources)), None)


def _master_query(column: str, kind: Kind, things: Things) -> str:
    return f"SELECT {column} FROM {kind.table} WHERE {kind.key} = {exp.convert(things.keys[0]).sql('mysql')}"


def _rows(statement: str, resources: Resources) -> list[list[Any]]:
    """A table that cannot be read has nothing to quote."""
    try:
        return resources.engine.run(resources.guard.translate(statement)).rows
    except QueryError:
        return []
