"""Nothing runs until it has been parsed, checked against the schema and put in SQLite's dialect."""

from collections.abc import Iterator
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

    def __init__(self, schema: Schema) -> None:
        self._resolver = Resolver(schema)

    def translate(self, statement: str) -> str:
        """The SQLite SQL for a statement that a user or a model wrote, in MySQL's style or in SQLite's."""
        tree = parse(statement)
        vocabulary.check_functions(tree, mysql.FUNCTIONS)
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


@contextmanager
def _within_the_stack() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise QueryError("The statement is nested too deeply.") from None
