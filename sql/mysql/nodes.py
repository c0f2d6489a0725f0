"""Small tools for building and replacing nodes."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from sqlglot import exp, parse_one

from caiwen import limits
from caiwen.errors import QueryError

COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.NullSafeEQ, exp.NullSafeNEQ)

_Node = TypeVar("_Node", bound=exp.Expr)


def rewrite(tree: exp.Expr, rule: Callable[[exp.Expr], exp.Expr | None]) -> None:
    """Replace each node for which the rule gives another, children first. The rule may reuse the node."""
    for node in reversed(list(tree.dfs())):
        swap(node, rule)


def swap(node: exp.Expr, rule: Callable[[exp.Expr], exp.Expr | None]) -> None:
    parent, key, index = node.parent, node.arg_key, node.index
    new = rule(node)
    if new is not None and parent and key:
        loose = isinstance(parent, exp.And) and isinstance(new, exp.And)
        if isinstance(parent, exp.Binary | exp.Unary | exp.Predicate) and not isinstance(parent, exp.Paren):
            new = new if loose else operand(new)
        parent.set(key, new, index)


def operand(node: exp.Expr) -> exp.Expr:
    """The node, in parentheses if an operator beside it could split it."""
    splits = isinstance(node, exp.Binary | exp.Not | exp.Between | exp.In) and not isinstance(node, exp.Collate)
    return exp.Paren(this=node) if splits else node


def bare(node: exp.Expr) -> exp.Expr:
    while isinstance(node, exp.Paren):
        node = node.this
    return node


def call(name: str, *arguments: exp.Expr | str | int) -> exp.Expr:
    nodes = [each if isinstance(each, exp.Expr) else exp.convert(each) for each in arguments]
    return exp.Anonymous(this=name, expressions=nodes)


def cast(node: exp.Expr, to: exp.DType) -> exp.Expr:
    return exp.Cast(this=node, to=exp.DataType(this=to))


def twin(node: _Node) -> _Node:
    """A copy. Copies of copies double at each level of nesting, hence the limit."""
    if sum(1 for _ in node.walk()) > limits.REPEATED_NODES:
        raise QueryError("The statement is too complex to translate; move its subqueries into WITH.")
    return node.copy()


def over_rows(selected: str, query: exp.Expr) -> exp.Expr:
    """A subquery that selects our own SQL from the rows of a one-column query, whose column it knows as `_value`."""
    summary = parse_one(f"WITH _rows(_value) AS (SELECT 1) SELECT {selected} FROM _rows", dialect="sqlite")
    summary.args["with_"].expressions[0].set("this", twin(query))
    return exp.Subquery(this=summary)


def compared(node: exp.Expr) -> list[exp.Expr]:
    """What a comparison, BETWEEN or IN compares, subject first. Empty for any other node."""
    if isinstance(node, (*COMPARISONS, exp.Between, exp.In)):
        return [node.this, *(child for child in node.iter_expressions() if child is not node.this)]
    return []


def own_nodes(root: exp.Expr) -> Iterator[exp.Expr]:
    """The nodes of an expression, without the insides of its subqueries."""
    return root.walk(prune=lambda node: isinstance(node, exp.Query))


def literal(node: exp.Expr) -> str | None:
    """The text of a string or an unsigned number."""
    node = bare(node)
    return node.name if isinstance(node, exp.Literal) else None


def whole_number(node: exp.Expr) -> int | None:
    text = literal(node) or ""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None
