"""A bounded look at how a column's values are spelt, or what its codes mean."""

from sqlglot import exp

from caiwen import limits
from caiwen.agents.briefing import clipped, quoted, withheld
from caiwen.agents.resources import Resources
from caiwen.agents.sql_writer.reply import Peek
from caiwen.answer import Cell
from caiwen.catalog.model import Catalog
from caiwen.catalog.words import Label
from caiwen.errors import QueryError

_SAMPLE = 50_000  # matching rows that are counted


def peek(asked: Peek, resources: Resources) -> str:
    """The commonest values, or why there are none. The model's words enter the statement only as names and a string."""
    table, _, name = asked.column.replace("`", "").rpartition(".")
    title = quoted(clipped(asked.column, 80))
    if not table or not name:
        return f"{title}: write it as table.column."
    table = table.rpartition(".")[2]
    codes = _codes(resources.catalog, table, name)
    column = exp.column(name, table="t", quoted=True)
    part = (asked.like or "").strip("%")
    fits: exp.Condition = column.like(exp.Literal.string(f"%{part}%")) if part else column.is_(exp.null()).not_()
    if part and (meant := [code for code, label in codes.items() if any(part.lower() in w.lower() for w in label)]):
        fits = fits.or_(column.isin(*meant))
    source = exp.table_(table, quoted=True, alias="t")
    sample = exp.select(column.as_("v")).from_(source).where(fits).limit(_SAMPLE)
    commonest = (
        exp.select("v").from_(sample.subquery("sample")).group_by("v").order_by("COUNT(*) DESC", "v", dialect="mysql")
    )
    try:
        result = resources.engine.run(resources.guard.translate(commonest.sql("mysql")), limits.PEEK_VALUES)
    except QueryError as error:
        return f"{title}: {error}"
    values = [[cell, withheld(codes[cell]("zh"))] if cell in codes else withheld(cell) for [cell] in result.rows]
    return f"{title}: {quoted(values)}{' and more' * result.truncated}"


def _codes(catalog: Catalog, table: str, column: str) -> dict[Cell, Label]:
    """The schema has room for only a few of a long list."""
    terms = (
        term for each in catalog.tables.values() if each.id.lower() == table.lower() for term in each.terms.values()
    )
    return next((term.codes for term in terms if term.key.lower() == column.lower()), {})
