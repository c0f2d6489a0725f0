"""Nothing runs until it has been parsed, checked against the schema and put in SQLite's dialect."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from sqlglot import exp

from caiwen.catalog.reader import Schema
from caiwen.errors import QueryError
from caiwen.sql import mysql, vocabulary
from caiwen.sql.binding import stored_column, stored_columns
from caiwen.sql.names import Resolver
from caiwen.sql.parsing import parse

__all__ = ["Guard", "parse", "stored_column", "stored_columns"]


class Guard:
    """Admits one read-only query of known tables, columns and functions. Each method raises QueryError otherwise."""

    def __init__(self, schema: Schema, homes: Mapping[str, str] | None = None, databases: Collection[str] = ()) -> None:
        """On a server, `homes` gives each table's database, and `databases` all that exist, in lower case."""
        self._resolver = Resolver(schema)
        self._homes = {table.lower(): home for table, home in (homes or {}).items()}
        self._databases = databases

    def translate(self, statement: str) -> str:
        """The SQLite SQL for a statement that a user or a model wrote, in MySQL's style or in SQLite's."""
        tree = parse(statement)
        vocabulary.check_functions(tree, mysql.FUNCTIONS)
        self._check_homes(tree)
        with _within_the_stack():
            return mysql.to_sqlite(tree, self._resolver.resolve)

    def check(self, statement: str) -> str:
        """The same text, for a statement that is already SQLite's."""
        tree = parse(statement, native=True)
        vocabulary.check_functions(tree, vocabulary.SQLITE_FUNCTIONS)
        self.resolve(tree)
        return statement

    def resolve(self, tree: exp.Expression) -> exp.Expression:
        """Mark a tree from `parse`, in place, so that `stored_column` and `stored_columns` can read its nodes.

        A "double-quoted" word that names nothing becomes the string that it is.
        """
        with _within_the_stack():
            self._resolver.resolve(tree)
        return tree

    def _check_homes(self, tree: exp.Expression) -> None:
        """A prefix is dropped, so one that names another database must not lead to this one's table."""
        for table in tree.find_all(exp.Table):
            home = self._homes.get(table.name.lower())
            if home and table.db.lower() in self._databases and table.db.lower() != home.lower():
                raise QueryError(f"{table.db}.{table.name} is not in use; here {table.name} is {home}.{table.name}.")


@contextmanager
def _within_the_stack() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise QueryError("The statement is nested too deeply.") from None
