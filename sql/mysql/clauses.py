"""Names: of databases, of result columns, and of aliases used in a filter."""

from sqlglot import exp

from caiwen.sql.binding import binding_of
from caiwen.sql.mysql.grouping import is_grouped
from caiwen.sql.mysql.nodes import operand, own_nodes, twin
from caiwen.sql.parsing import WRITTEN


def drop_databases(tree: exp.Expr) -> None:
    """The vendor's tables are spread over several MySQL databases, and here share one file."""
    for node in list(tree.find_all(exp.Table, exp.Column)):
        for key in ("db", "catalog", "hints"):
            node.set(key, None)


def inline_aliases(tree: exp.Expr) -> None:
    """In `SUM(x) AS x ... HAVING x > 0`, MySQL reads the alias and SQLite the column. MySQL needs no GROUP BY, too."""
    for select in reversed(list(tree.find_all(exp.Select))):
        having = select.args.get("having")
        for clause in filter(None, (select.args.get("where"), having)):
            for column in list(own_nodes(clause)):
                binding = binding_of(column)
                if binding and not binding.source and binding.field.definitions:
                    column.replace(operand(twin(binding.field.definitions[0])))
        if having and not is_grouped(select):
            select.where(having.pop().this, copy=False)


def name_columns(tree: exp.Expr) -> None:
    """A result column is named after its text, which is about to change."""
    for select in list(tree.find_all(exp.Select)):
        holder = select.parent
        while isinstance(holder, exp.Query):
            holder = holder.parent
        names_show = holder is None or isinstance(holder, exp.From | exp.Join | exp.CTE)
        select.set("expressions", [_named(item, names_show) for item in select.expressions])


def _named(item: exp.Expr, names_show: bool) -> exp.Expr:
    if isinstance(item, exp.Alias | exp.Star) or (isinstance(item, exp.Column) and item.is_star):
        return item
    if isinstance(item, exp.Column):
        return exp.Alias(this=item, alias=item.this.copy())
    return exp.Alias(this=item, alias=exp.to_identifier(item.meta[WRITTEN], quoted=True)) if names_show else item


def drop_needless_aliases(tree: exp.Expr) -> None:
    sorted_by = {
        column.name.lower()
        for order in tree.find_all(exp.Order)
        for column in order.find_all(exp.Column)
        if not column.table
    }
    for item in list(tree.find_all(exp.Alias)):
        binding = binding_of(item.this)
        settles_a_name = binding and item.this.table and item.alias.lower() in sorted_by
        if binding and item.alias == item.this.name == binding.field.name and not settles_a_name:
            item.replace(item.this)
