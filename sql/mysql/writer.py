"""Writes a translated tree as SQLite text, with nothing more of sqlglot's own translation than is needed."""

# ruff: noqa: RUF012 (sqlglot is configured through class attributes)

from sqlglot import exp
from sqlglot.errors import ErrorLevel, UnsupportedError
from sqlglot.generators.sqlite import SQLiteGenerator

from caiwen.errors import QueryError
from caiwen.sql.mysql.calls import STATISTICS
from caiwen.sql.vocabulary import words

_RESERVED_IN_SQLITE_ALONE = words("""
    AUTOINCREMENT COMMIT DEFERRABLE ESCAPE FULL GLOB INDEXED ISNULL NOTHING NOTNULL RAISE RETURNING TRANSACTION""")


class _Writer(SQLiteGenerator):
    TRANSFORMS = {
        **SQLiteGenerator.TRANSFORMS,
        **dict.fromkeys(STATISTICS, lambda self, node: self.func(STATISTICS[type(node)], node.this)),
    }

    def identifier_sql(self, expression: exp.Identifier) -> str:
        """Backticks, because SQLite reads an unknown "name" as a string."""
        name = expression.name
        if expression.quoted or not name.isidentifier() or name.upper() in _RESERVED_IN_SQLITE_ALONE:
            return "`" + name.replace("`", "``") + "`"
        return name

    def div_sql(self, expression: exp.Div) -> str:
        return self.binary(expression, "/")


def write(tree: exp.Expr) -> str:
    writer = _Writer(dialect="sqlite", unsupported_level=ErrorLevel.IMMEDIATE, comments=False)
    try:
        return writer.generate(tree, copy=False)
    except UnsupportedError as error:
        raise QueryError(f"The statement cannot run on SQLite: {str(error).rstrip('.')}.") from None
