"""A bounded look at how a column's values are spelt."""

from sqlglot import exp

from caiwen import limits
from caiwen.agents.briefing import clipped, quoted, withheld
from caiwen.agents.resources import Resources
from caiwen.agents.sql_writer.reply import Peek
from caiwen.errors import QueryError

_SAMPLE = 50_000  # matching rows that are counted


def peek(asked: Peek, resources: Resources) -> str:
    """The commonest values, or why there are none. The model's words enter the statement only as names and a string."""
    table, _, name = asked.column.replace("`", "").rpartition(".")
    title = quoted(clipped(asked.column, 80))
    if not table or not name:
        return f"{title}: write it as table.column."
    column = exp.column(name, table="t", quoted=True)
    part = (asked.like or "").strip("%")
    fits = column.like(exp.Literal.string(f"%{part}%")) if part else column.is_(exp.null()).not_()
    source = exp.table_(table.rpartition(".")[2], quoted=True, alias="t")
    sample = exp.select(column.as_("v")).from_(source).where(fits).limit(_SAMPLE)
    commonest = (
        exp.select("v").from_(sample.subquery("sample")).group_by("v").order_by("COUNT(*) DESC", "v", dialect="mysql")
    )
    try:
        result = resources.engine.run(resources.guard.translate(commonest.sql("mysql")), limits.PEEK_VALUES)
    except QueryError as error:
        return f"{title}: {error}"
    return f"{title}: {quoted([withheld(cell) for [cell] in result.rows])}{' and more' * result.truncated}"
