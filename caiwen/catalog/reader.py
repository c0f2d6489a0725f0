"""What the catalog needs from a database, so that it imports no engine."""

from collections.abc import Iterator, Mapping
from typing import Literal, Protocol

from caiwen.answer import Cell

Storage = Literal["number", "text", "date", "blob"]
"""How a column is stored. A date is text that starts YYYY-MM-DD, with or without a time of day."""

Schema = Mapping[str, Mapping[str, Storage]]
"""Table -> column -> storage, spelt as in the database and in its order."""


class Reader(Protocol):
    def schema(self) -> Schema: ...

    def foreign_keys(self) -> list[tuple[str, str, str, str]]:
        """Each declared link, as (table, column, other table, other column)."""

    def scan(self, statement: str) -> Iterator[tuple[Cell, ...]]:
        """Every row of a read-only statement in the engine's own dialect, with no limit on rows."""

    def columns_of(self, statement: str) -> list[str]:
        """The names of a statement's result columns. Raises QueryError if it cannot run here."""

    def fingerprint(self) -> str:
        """Changes whenever the data does, and costs almost nothing."""
