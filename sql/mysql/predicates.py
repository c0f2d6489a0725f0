"""Reduces ALL, ANY, row values and `CASE x WHEN` to plain comparisons, which the later passes know."""

from sqlglot import exp

from caiwen.errors import QueryError
from caiwen.sql.mysql.kinds import kind_of
from caiwen.sql.mysql.nodes import COMPARISONS, bare, operand, over_rows, rewrite, twin
from caiwen.sql.parsing import PIPES_ARE_NOT_OR

_ROWS_TO_EXPAND = 50


def simplify(tree: exp.Expr) -> None:
    rewrite(tree, _simplified)
    if tree.find(exp.All, exp.Any):
        raise QueryError("ALL and ANY need a comparison before them and a subquery after, as in x > ALL (SELECT ...).")


def _simplified(node: exp.Expr) -> exp.Expr | None:
    match node:
        case exp.DPipe() if _is_meant_as_or(node):
            raise QueryError(PIPES_ARE_NOT_OR)
        case exp.Binary() if isinstance(node, COMPARISONS) and isinstance(node.expression, exp.All | exp.Any):
            return _quantified(node)
        case exp.EQ() if _are_alike_rows([node.this, node.expression]):
            return _rows_equal(node.this, node.expression)
        case exp.In() if len(node.expressions) <= _ROWS_TO_EXPAND and _are_alike_rows([node.this, *node.expressions]):
            return exp.or_(*(_rows_equal(node.this, row) for row in node.expressions), copy=False)
        case exp.Case() if node.this and not all(_are_numbers(node.this, each.this) for each in node.args["ifs"]):
            subject = node.this.pop()
            for branch in node.args["ifs"]:
                branch.set("this", exp.EQ(this=operand(twin(subject)), expression=operand(branch.this)))
    return None


def _are_numbers(*nodes: exp.Expr) -> bool:
    return all(isinstance(node, exp.Column | exp.Literal) and kind_of(node) == "number" for node in nodes)


def _is_meant_as_or(pipe: exp.DPipe) -> bool:
    """`a = 1 || b = 2` parses as `(a = (1 || b)) = 2`, which would run and be wrong."""
    if all(isinstance(bare(side), exp.Predicate | exp.Connector | exp.Not) for side in (pipe.this, pipe.expression)):
        return True
    holder = pipe.parent
    while isinstance(holder, exp.Binary) and not isinstance(holder, exp.Predicate | exp.Connector):
        holder = holder.parent
    if not isinstance(holder, exp.Predicate):
        return False
    return isinstance(holder.parent, exp.Predicate) or isinstance(holder.this, exp.Predicate)


def _are_alike_rows(rows: list[exp.Expr]) -> bool:
    widths = {len(row.expressions) if isinstance(row, exp.Tuple) else 0 for row in rows}
    return len(rows) > 1 and len(widths) == 1 and 0 not in widths


def _rows_equal(left: exp.Expr, right: exp.Expr) -> exp.Expr:
    pairs = zip(left.expressions, right.expressions, strict=True)
    return exp.and_(*(exp.EQ(this=operand(twin(a)), expression=operand(b)) for a, b in pairs), copy=False)


def _quantified(comparison: exp.Binary) -> exp.Expr:
    """The subject stays outside the subqueries, since it may be an aggregate: HAVING COUNT(*) >= ALL (...)."""
    every, query = isinstance(comparison.expression, exp.All), comparison.expression.this.unnest()
    if not isinstance(query, exp.Query):
        raise QueryError("ALL and ANY need a subquery; for a list of values write IN (...).")
    if isinstance(comparison, exp.NEQ if every else exp.EQ):
        member = exp.In(this=comparison.this, query=exp.Subquery(this=query))
        return exp.Not(this=member) if every else member

    ends = ["MAX"] if isinstance(comparison, exp.GT | exp.GTE) == every else ["MIN"]
    if not isinstance(comparison, exp.GT | exp.GTE | exp.LT | exp.LTE):
        ends = ["MIN", "MAX"]
    tests = [
        type(comparison)(this=twin(comparison.this), expression=over_rows(f"{end}(_value)", query)) for end in ends
    ]
    unknown_if_nulls = over_rows(f"CASE WHEN COUNT(_value) = COUNT(*) THEN {int(every)} END", query)
    has_rows = exp.Exists(this=twin(query))
    if every:
        return exp.or_(exp.Not(this=has_rows), exp.and_(*tests, unknown_if_nulls, copy=False), copy=False)
    return exp.and_(has_rows, exp.or_(*tests, unknown_if_nulls, copy=False), copy=False)
