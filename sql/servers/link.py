"""What the engine needs from each kind of server, and the sentences for what can go wrong with any."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from caiwen.address import Address
from caiwen.errors import DatabaseError, QueryError
from caiwen.sql.dialects.dialect import Dialect
from caiwen.sql.dialects.rows import Rows

Stream = Generator[Sequence[Any], None, None]


class Listed(NamedTuple):
    """A column that the user may read."""

    home: tuple[str, ...]
    table: str
    column: str
    declared: str


class Link(ABC):
    dialect: Dialect

    def __init__(self, address: Address) -> None:
        self.address = address

    @abstractmethod
    def stream(self, statement: str, seconds: float) -> Stream:
        """The rows of a statement in the server's own dialect."""

    def rows(self, query: Rows, seconds: float) -> Stream:
        return self.stream(query.text(self.dialect), seconds)

    @abstractmethod
    def named(self) -> list[str]:
        """The databases or schemas that the URL chooses, in its order. None means all."""

    @abstractmethod
    def columns(self, seconds: float) -> list[Listed]:
        """Those of the chosen databases, each table's in order."""

    @abstractmethod
    def databases(self, seconds: float) -> list[str]:
        """Every database or schema that the user can see, chosen or not."""

    def changes(self, seconds: float) -> list[Sequence[Any]]:
        """Whatever the server keeps that changes when the data does."""
        return []

    def foreign_keys(self, seconds: float) -> list[Sequence[Any]]:
        """Each as (home, table, column, the other's home, the other table, its column)."""
        return []

    @abstractmethod
    def close(self) -> None: ...

    def among_named(self, column: str) -> str:
        """A condition on the column that holds a database's name."""
        named = ", ".join(self.dialect.string(name.lower()).text for name in self.named())
        return f"LOWER({column}) IN ({named})" if named else "TRUE"

    def fault(self, what: str) -> DatabaseError:
        return DatabaseError(f"The database {self.address} {what}.")

    def denied(self) -> DatabaseError:
        return self.fault("refused the user name or the password")

    def unreachable(self) -> DatabaseError:
        return self.fault("cannot be reached; check the host and the port, and that the server is running")

    def missing(self) -> DatabaseError:
        return self.fault("does not exist, or this user may not read it")

    def dropped(self) -> DatabaseError:
        return self.fault("dropped the connection")

    def said(self, message: object) -> str:
        """The first line of a server's own message, which might quote what it was sent."""
        text = str(message)
        text = text.replace(self.address.password, "***") if self.address.password else text
        return text.strip().partition("\n")[0][:300].rstrip(".")

    def failed(self, message: object) -> QueryError:
        if "several values" in str(message):
            return QueryError("A column has several values within one group; add it to GROUP BY or to an aggregate.")
        return QueryError(f"The query failed: {self.said(message)}.")


def too_slow(seconds: float) -> QueryError:
    return QueryError(f"The query ran for more than {seconds:g} seconds and was stopped.")
