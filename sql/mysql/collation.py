"""MySQL compares, groups and sorts text without regard to case. Only text is touched, so other indexes still apply."""

import re
from collections.abc import Iterator

from sqlglot import exp

from caiwen.sql.binding import Field, outputs_of
from caiwen.sql.mysql.kinds import kind_of
from caiwen.sql.mysql.nodes import bare, compared, literal, operand, swap, whole_number
from caiwen.sql.vocabulary import function_name


def ignore_case(tree: exp.Expr) -> None:
    for node in reversed(list(tree.dfs())):
        for value in list(_case_sensitive_parts(node)):
            if not isinstance(bare(value), exp.Collate):
                swap(value, lambda each: exp.Collate(this=operand(each), expression=exp.var("NOCASE")))


def _case_sensitive_parts(node: exp.Expr) -> Iterator[exp.Expr]:
    sides = compared(node) or (node.expressions if function_name(node) in ("MAX", "MIN", "NULLIF") else [])
    if sides and _case_can_matter(sides):
        yield sides[0]
    match node:
        case exp.Min() | exp.Max():
            keys = [node.this]
        case exp.Distinct() | exp.Group():
            keys = node.expressions
        case exp.Order():
            keys = [term.this for term in node.expressions]
        case exp.Window():
            keys = node.args.get("partition_by") or []
        case exp.Select() if node.args.get("distinct") or _is_deduplicated(node):
            keys = [item.unalias() for item in node.expressions]
        case _:
            keys = []
    yield from (key for key in keys if kind_of(_meaning(key)) == "text")


def _case_can_matter(sides: list[exp.Expr]) -> bool:
    """A code or a Chinese name has no case, and its comparison keeps the use of an index."""
    if any(isinstance(bare(side), exp.Collate) for side in sides):
        return False
    subject, *values = sides
    return _may_have_case(subject) and any(map(_may_have_case, values))


def _may_have_case(node: exp.Expr) -> bool:
    spelling = literal(node)
    return kind_of(node) == "text" and (spelling is None or bool(re.search("[A-Za-z]", spelling)))


def _is_deduplicated(select: exp.Select) -> bool:
    holder = select.parent
    while isinstance(holder, exp.SetOperation | exp.Subquery):
        if holder.args.get("distinct"):
            return True
        holder = holder.parent
    return False


def _meaning(key: exp.Expr) -> Field | exp.Expr:
    """In GROUP BY 1 or ORDER BY 1, the first result column."""
    clause = key.parent.parent if isinstance(key.parent, exp.Ordered) else key.parent
    outputs = outputs_of(clause.parent) if isinstance(clause, exp.Group | exp.Order) and clause.parent else []
    place = whole_number(key) or 0
    return outputs[place - 1].field if 0 < place <= len(outputs) else key
