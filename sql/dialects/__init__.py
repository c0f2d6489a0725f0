"""The one place where a statement is put in a server's dialect.

The compiler, the packs and the guard all write SQLite, the guard with caiwen's MYSQL_ functions where MySQL differs.
That text is read here, and written again so that the server gives the rows that SQLite would.
"""

from collections.abc import Callable

from sqlglot import exp

from caiwen.errors import QueryError
from caiwen.sql.binding import outputs_of
from caiwen.sql.dialects.correlation import lift_out_of_from, lift_out_of_joins
from caiwen.sql.dialects.dialect import Dialect
from caiwen.sql.dialects.layout import Layout, declared_schema
from caiwen.sql.dialects.queries import Writer
from caiwen.sql.dialects.rows import Rows
from caiwen.sql.names import Resolver
from caiwen.sql.parsing import parse


class Translator:
    def __init__(self, dialect: Dialect, layout: Layout) -> None:
        self.dialect, self.layout = dialect, layout
        self._resolver = Resolver(declared_schema(layout))

    def translate(self, statement: str, prepare: Callable[[exp.Expr], None] | None = None) -> tuple[list[str], Rows]:
        """The names of a SQLite query's columns, and the query for the server. Raises QueryError if it has none."""
        tree = parse(statement, native=True)
        if prepare:
            prepare(tree)
        try:
            self._resolver.resolve(tree)
            if self.dialect.name != "postgresql":
                lift_out_of_from(tree, self._resolver.resolve)
            if self.dialect.name == "trino":
                lift_out_of_joins(tree)
            names = [each.field.name for each in outputs_of(tree)]
            rows = Writer(self.dialect, self.layout).subquery(tree)
        except RecursionError:
            raise QueryError("The statement is nested too deeply.") from None
        return [name or label for name, label in zip(names, rows.names, strict=True)], rows
