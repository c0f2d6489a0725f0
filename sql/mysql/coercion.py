"""A number compared with text. MySQL compares them as numbers; SQLite, unless one is a column, finds them unequal."""

from sqlglot import exp

from caiwen.sql.mysql.kinds import kind_of
from caiwen.sql.mysql.nodes import cast, compared, literal, over_rows, swap
from caiwen.sql.runtime.numbers import NUMBER


def compare_as_numbers(tree: exp.Expr) -> None:
    for node in reversed(list(tree.dfs())):
        if not (sides := compared(node)):
            continue
        subject, *values = sides
        if kind_of(subject) == "number":
            texts = [value for value in values if kind_of(value) == "text"]
        elif kind_of(subject) == "text" and any(kind_of(value) == "number" for value in values):
            texts = [side for side in sides if kind_of(side) == "text"]
        else:
            continue
        for text in texts:
            swap(text, _as_number)


def _as_number(text: exp.Expr) -> exp.Expr | None:
    if text.arg_key == "query":
        return over_rows("CAST(_value AS REAL)", text.unnest())
    spelling = literal(text)
    if spelling is None:
        return cast(text, exp.DType.DOUBLE)
    # MySQL would read '' or 'N/A' as 0, which no author means.
    return exp.Literal(this=spelling.strip(), is_string=False) if NUMBER.fullmatch(spelling) else None
