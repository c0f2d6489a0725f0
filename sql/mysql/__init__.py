"""Rewrites a MySQL-style query so that SQLite gives the rows that MySQL would."""

from collections.abc import Callable

from sqlglot import exp

from caiwen.sql.vocabulary import SQLITE_FUNCTIONS

FUNCTIONS = SQLITE_FUNCTIONS


def to_sqlite(tree: exp.Expr, resolve: Callable[[exp.Expr], None]) -> str:
    resolve(tree)
    return tree.sql(dialect="sqlite")
