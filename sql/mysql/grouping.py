"""A bare column beside an aggregate. SQLite picks any row's value, where MySQL refuses.

The schema does not say which columns depend on which, so the query itself checks that each group has one value.
"""

from collections.abc import Hashable, Iterator

from sqlglot import exp

from caiwen.errors import QueryError
from caiwen.sql.binding import Binding, binding_of, outputs_of, sources_of
from caiwen.sql.mysql.nodes import bare, call, own_nodes, swap, twin, whole_number
from caiwen.sql.vocabulary import function_name, is_aggregate


def is_grouped(select: exp.Select) -> bool:
    return bool(select.args.get("group") or aggregates_of(select))


def check_bare_columns(tree: exp.Expr) -> None:
    for select in reversed(list(tree.find_all(exp.Select))):
        extremes = {shape(each) for each in aggregates_of(select) if isinstance(each, exp.Min | exp.Max)}
        # Beside a single MIN or MAX, SQLite takes bare columns from the row that holds it.
        if not is_grouped(select) or len(extremes) == 1:
            continue
        keys = _keys(select)
        _expand_stars(select)
        for value in [value for clause in _clauses(select) for value in _bare_values(clause, select, keys)]:
            _refuse_if_plainly_arbitrary(value, select)
            swap(value, _checked)


def _clauses(select: exp.Select) -> list[exp.Expr]:
    order = select.args.get("order") if select.args.get("group") else None  # one row needs no order
    return [*select.expressions, *filter(None, (select.args.get("having"), order))]


def aggregates_of(select: exp.Select) -> list[exp.Expr]:
    clauses = [*select.expressions, *filter(None, map(select.args.get, ("having", "order")))]
    return [node for clause in clauses for node in own_nodes(clause) if is_aggregate(node)]


def _keys(select: exp.Select) -> set[Hashable]:
    keys: set[Hashable] = set()
    outputs = outputs_of(select)
    for key in group.expressions if (group := select.args.get("group")) else ():
        place = whole_number(key) or 0
        keys.add(_referent(outputs[place - 1]) if 0 < place <= len(outputs) else shape(key))
    return keys


def shape(node: exp.Expr) -> Hashable:
    """Equal for two spellings of one expression."""
    node = bare(node)
    if binding := binding_of(node):
        return _referent(binding)
    label = node.name if isinstance(node, exp.Literal) else function_name(node)
    return node.key, label, tuple(shape(child) for child in node.iter_expressions())


def _referent(binding: Binding) -> Hashable:
    return binding if binding.source or not binding.field.definitions else shape(binding.field.definitions[0])


def _expand_stars(select: exp.Select) -> None:
    items: list[exp.Expr] = []
    written = iter(
        [
            item
            for item in select.expressions
            if not isinstance(item, exp.Star) and not (isinstance(item, exp.Column) and item.is_star)
        ]
    )
    for output in outputs_of(select):
        if output.source:
            column = output.column()
            items.append(exp.Alias(this=column, alias=column.this.copy()))
        else:
            items.append(next(written))
    select.set("expressions", items)


def _bare_values(node: exp.Expr, select: exp.Select, keys: set[Hashable]) -> Iterator[exp.Expr]:
    """The largest parts that vary by row, so that YEAR(d) passes where d itself would not."""
    if _is_settled(node) or shape(node) in keys:
        return
    inner = [value for child in node.iter_expressions() for value in _bare_values(child, select, keys)]
    if isinstance(node, exp.Column) or (inner and isinstance(node, exp.Func | exp.Binary | exp.Paren)):
        whole = not isinstance(node, exp.If | exp.AggFunc) and not isinstance(
            node.parent, exp.Window | exp.Filter | exp.Escape
        )
        if (whole or isinstance(node, exp.Column)) and all(_is_of_one_row(part, select) for part in node.walk()):
            inner = [node]
    yield from inner


def _is_settled(node: exp.Expr) -> bool:
    folds = is_aggregate(node.this if isinstance(node, exp.Filter) else node)
    return folds or isinstance(node, exp.Query) or function_name(node) == "ANY_VALUE"


def _is_of_one_row(node: exp.Expr, select: exp.Select) -> bool:
    if binding := binding_of(node):
        return binding.source in sources_of(select)
    return not (_is_settled(node) or isinstance(node, exp.Window) or (isinstance(node, exp.Column) and node.is_star))


def _refuse_if_plainly_arbitrary(value: exp.Expr, select: exp.Select) -> None:
    narrowed = any(select.args.get(key) for key in ("group", "where", "joins"))
    if not narrowed and all(source.table for source in sources_of(select)):
        raise QueryError(
            f"{_column_name(value)} stands beside an aggregate; add it to GROUP BY or wrap it in one, such as MAX()."
        )


def _checked(value: exp.Expr) -> exp.Expr:
    return call("MYSQL_ONLY_VALUE", exp.Min(this=twin(value)), exp.Max(this=twin(value)), _column_name(value))


def _column_name(value: exp.Expr) -> str:
    return next(value.find_all(exp.Column)).name
