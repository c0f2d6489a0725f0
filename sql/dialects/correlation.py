"""MariaDB and Trino do not let a subquery in FROM mention an outer row, so that mention is moved out of it."""

from collections.abc import Callable

from sqlglot import exp

from caiwen.sql.binding import Source, binding_of, sources_of
from caiwen.sql.mysql.grouping import is_grouped
from caiwen.sql.mysql.nodes import bare, own_nodes


def lift_out_of_from(tree: exp.Expr, resolve: Callable[[exp.Expr], None]) -> None:
    """The subquery is computed for each value of the matched column, and its reader picks the outer row's."""
    for select in reversed(list(tree.find_all(exp.Select))):
        clause = select.args.get("from_")
        derived = clause.this if clause else None
        stars = any(item.is_star for item in select.expressions)
        joins = any(join.side in ("RIGHT", "FULL") for join in select.args.get("joins") or ())
        if isinstance(derived, exp.Subquery) and derived.alias and not (stars or joins) and _lift(select, derived):
            resolve(tree)


def lift_out_of_joins(tree: exp.Expr) -> None:
    """Nor does Trino let ON mention one. If WHERE drops the unmatched rows anyway, the condition can stand there."""
    for select in list(tree.find_all(exp.Select)):
        joins, sources = select.args.get("joins") or [], sources_of(select)
        if len(sources) != len(joins) + 1 or any(join.side in ("RIGHT", "FULL") for join in joins):
            continue
        equalities = [test for test in conjuncts(select) if isinstance(test, exp.EQ)]
        matched = {_source(side) for test in equalities for side in (test.this, test.expression)}
        for join, source in zip(joins, sources[1:], strict=True):
            if (on := join.args.get("on")) and outer_columns(on, select) and (not join.side or source in matched):
                join.set("side", None)
                select.where(on.pop(), copy=False)


def conjuncts(select: exp.Select) -> list[exp.Expr]:
    pending, found = [where.this] if (where := select.args.get("where")) else [], []
    while pending:
        if isinstance(node := bare(pending.pop()), exp.And):
            pending += [node.expression, node.this]
        else:
            found.append(node)
    return found


def outer_columns(node: exp.Expr, query: exp.Expr) -> list[exp.Column]:
    """The columns in `node` that belong to no table within `query`."""
    own = {source for select in query.find_all(exp.Select) for source in sources_of(select)}
    return [each for each in node.find_all(exp.Column) if (source := _source(each)) and source not in own]


def _lift(reader: exp.Select, derived: exp.Subquery) -> bool:
    inner = derived.this
    if not isinstance(inner, exp.Select) or inner.args.get("limit") or derived.alias_column_names:
        return False
    if inner.args.get("windows") or (is_grouped(inner) and not inner.args.get("group")):
        return False
    lifted = False
    for test in conjuncts(inner):
        outer = outer_columns(test, inner)
        if not isinstance(test, exp.EQ) or len(outer) != 1 or outer[0].parent is not test:
            continue
        [other], key = outer, test.expression if outer[0] is test.this else test.this
        if not other.table or other.table.lower() in (each.alias.lower() for each in sources_of(reader)):
            continue
        name = f"key {len(inner.expressions)}"
        for window in [node for item in inner.expressions for node in own_nodes(item) if isinstance(node, exp.Window)]:
            window.append("partition_by", key.copy())
        if group := inner.args.get("group"):
            group.append("expressions", key.copy())
        inner.append("expressions", exp.alias_(key.copy(), name, quoted=True))
        reader.where(exp.column(name, derived.alias, quoted=True).eq(other.copy()), copy=False)
        test.replace(_narrowed(key, other))
        lifted = True
    return lifted


def _narrowed(key: exp.Expr, outer: exp.Column) -> exp.Expr:
    """If the outer query lists the values that it wants, no others need be computed."""
    select = outer.parent_select
    while select and _source(outer) not in sources_of(select):
        select = select.parent_select
    for test in conjuncts(select) if select else ():
        values = test.expressions if isinstance(test, exp.In) else [test.expression] if isinstance(test, exp.EQ) else []
        if values and binding_of(test.this) == binding_of(outer) and all(each.is_number for each in values):
            return exp.In(this=key.copy(), expressions=[each.copy() for each in values])
    return exp.true()


def _source(column: exp.Expr) -> Source | None:
    binding = binding_of(column)
    return binding.source if binding else None
