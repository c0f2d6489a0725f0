"""Rewrites a MySQL-style query so that SQLite gives the rows that MySQL would. See docs/databases.md."""

from collections.abc import Callable

from sqlglot import exp

from caiwen.sql.mysql import calls, clauses, coercion, collation, days, grouping, operators, predicates
from caiwen.sql.mysql.writer import write

FUNCTIONS = calls.FUNCTIONS

# Names are resolved afresh for each stage, since a stage replaces the expressions that other names refer to.
_STAGES: tuple[tuple[Callable[[exp.Expr], None], ...], ...] = (
    (clauses.drop_databases, clauses.inline_aliases, clauses.name_columns, grouping.check_bare_columns),
    (predicates.simplify, calls.keep_trailing_zeros),
    (calls.translate, operators.translate),
    (operators.refuse_date_arithmetic, days.compare_as_dates, coercion.compare_as_numbers),
    (collation.ignore_case, clauses.drop_needless_aliases),
)


def to_sqlite(tree: exp.Expr, resolve: Callable[[exp.Expr], None]) -> str:
    for stage in _STAGES:
        resolve(tree)
        for rewrite in stage:
            rewrite(tree)
    return write(tree)
