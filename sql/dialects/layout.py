"""Where a server keeps each table, and the type of each column."""

import re
from dataclasses import dataclass, field

from caiwen.catalog.reader import Schema, Storage
from caiwen.sql.dialects.dialect import Type

_STORAGE: dict[Type, Storage] = {"text": "text", "day": "date", "time": "date", "blob": "blob"}
# The server's name for a type, our type, and the entry of spellings.yaml that reads it.
_TYPES: tuple[tuple[str, Type, str | None], ...] = (
    (r"(tiny|small|medium|big)?int(eger)?|year", "int", None),
    (r"decimal|numeric|double( precision)?", "real", None),
    (r"float|real", "real", "read single"),
    (r"boolean", "bool", None),
    (r"date", "day", None),
    (r"datetime|timestamp( without time zone)?", "time", None),
    (r"timestamp with time zone", "time", "read zoned"),
    (r"(tiny|medium|long)?text|varchar|character varying", "text", None),
    (r"char(acter)?", "text", "read padded"),
    (r"(tiny|medium|long)?blob|(var)?binary|bytea", "blob", None),
    (r"bit", "int", "read bits"),
)


@dataclass(frozen=True)
class Column:
    type: Type
    reading: str | None = None


@dataclass(frozen=True)
class Table:
    home: tuple[str, ...]  # its database or schema, after the catalog on Trino
    columns: dict[str, Column] = field(default_factory=dict)


Layout = dict[str, Table]


def column_of(declared: str) -> Column:
    """A type that we do not know is read as text."""
    name = re.sub(r"\(.*\)", "", declared.lower())
    known = (Column(kind, reading) for pattern, kind, reading in _TYPES if re.fullmatch(pattern, name))
    return next(known, Column("text", "read other"))


def declared_schema(layout: Layout) -> Schema:
    return {
        name: {column: _STORAGE.get(each.type, "number") for column, each in table.columns.items()}
        for name, table in layout.items()
    }
