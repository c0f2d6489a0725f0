"""The tables that hold documents and their passages. Nothing here commits."""

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Any

from caiwen.errors import InputError
from caiwen.ingest.reports.identity import Identity
from caiwen.ingest.reports.passages import Passage
from caiwen.ingest.reports.words import index_words

VERSION = 1
DOCUMENTS = (
    "SELECT id, file, form, digest, first, last, code, name, full_name, year, kind, other_names FROM caiwen_reports"
)

_TABLES = (
    "CREATE TABLE caiwen_report_format (version INTEGER NOT NULL)",
    f"INSERT INTO caiwen_report_format VALUES ({VERSION})",
    """CREATE TABLE caiwen_reports (
        id INTEGER PRIMARY KEY, file TEXT NOT NULL, form TEXT NOT NULL, digest TEXT NOT NULL, first INTEGER NOT NULL,
        last INTEGER NOT NULL, code TEXT, name TEXT, full_name TEXT, year INTEGER, kind TEXT,
        other_names TEXT)""",
    """CREATE TABLE caiwen_passages (
        id INTEGER PRIMARY KEY, text TEXT NOT NULL, heading TEXT NOT NULL, header TEXT NOT NULL,
        page INTEGER, line INTEGER)""",
    "CREATE VIRTUAL TABLE caiwen_passage_words USING fts5(words, content='')",
)


@dataclass(frozen=True)
class Document:
    id: int
    file: str
    form: str
    digest: str
    first: int  # its passages are numbered from first to last
    last: int
    identity: Identity


def document_of(row: Sequence[Any]) -> Document:
    """From a row of DOCUMENTS."""
    id, file, form, digest, first, last, *identity = row
    return Document(id, file, form, digest, first, last, Identity(*identity))


def other_version(version: object) -> str:
    return f"its reports are stored in format {version}, and this caiwen reads format {VERSION}"


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'caiwen_report_format'").fetchone():
            for statement in _TABLES:
                connection.execute(statement)
        [version] = connection.execute("SELECT MAX(version) FROM caiwen_report_format").fetchone()
        if version != VERSION:
            raise InputError(f"the database cannot take it: {other_version(version)}; import into a new file")

    def documents(self) -> list[Document]:
        return [document_of(row) for row in self._db.execute(DOCUMENTS)]

    def passages(self, document: Document) -> list[Passage]:
        query = "SELECT text, heading, header, page, line FROM caiwen_passages WHERE id BETWEEN ? AND ? ORDER BY id"
        return [Passage(*row) for row in self._db.execute(query, [document.first, document.last])]

    def add(self, file: str, form: str, digest: str, identity: Identity, passages: list[Passage]) -> None:
        [first] = self._db.execute("SELECT IFNULL(MAX(id), 0) + 1 FROM caiwen_passages").fetchone()
        self._db.execute(
            "INSERT INTO caiwen_reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [file, form, digest, first, first + len(passages) - 1, *astuple(identity)],
        )
        numbered = list(enumerate(passages, first))
        self._db.executemany(
            "INSERT INTO caiwen_passages VALUES (?, ?, ?, ?, ?, ?)", ((at, *astuple(each)) for at, each in numbered)
        )
        self._db.executemany(
            "INSERT INTO caiwen_passage_words (rowid, words) VALUES (?, ?)",
            ((at, _words(each)) for at, each in numbered),
        )

    def tie(self, document: Document, identity: Identity) -> None:
        self._db.execute(
            "UPDATE caiwen_reports SET (code, name, full_name, year, kind, other_names) = (?,?,?,?,?,?) WHERE id = ?",
            [*astuple(identity), document.id],
        )

    def remove(self, document: Document) -> None:
        self._db.executemany(  # an index that keeps no text must be told the words that it is to forget
            "INSERT INTO caiwen_passage_words (caiwen_passage_words, rowid, words) VALUES ('delete', ?, ?)",
            [(at, _words(each)) for at, each in enumerate(self.passages(document), document.first)],
        )
        self._db.execute("DELETE FROM caiwen_passages WHERE id BETWEEN ? AND ?", [document.first, document.last])
        self._db.execute("DELETE FROM caiwen_reports WHERE id = ?", [document.id])


def _words(passage: Passage) -> str:
    return " ".join(index_words(f"{passage.heading}\n{passage.header}\n{passage.text}"))
