"""A model could pass off a remembered figure or name as a result by selecting it as a constant."""

import math
from collections.abc import Iterator

from sqlglot import exp

from caiwen.agents.formatter.sourcing import Ground
from caiwen.catalog.index import Index
from caiwen.errors import QueryError
from caiwen.sql.binding import origins, outputs_of, stored_columns

_SHOWN_ARGUMENTS = {
    **dict.fromkeys(("COALESCE", "IFNULL", "CONCAT", "CONCAT_WS"), slice(None)),
    **dict.fromkeys(("IF", "IIF"), slice(1, None)),
    **dict.fromkeys(("ROUND", "TRUNCATE", "FORMAT"), slice(1)),
}


def refuse_invented(tree: exp.Expr, sources: list[str], index: Index) -> None:
    """Raise QueryError if a resolved statement would show a constant that has no source.

    What it compares a stored column with is a source: a row may be labelled with its own year or threshold.
    """
    tests = (each for each in tree.find_all(exp.Predicate) if not each.find(exp.Select) and stored_columns(each))
    ground = Ground([*sources, *(each.name for test in tests for each in test.find_all(exp.Literal))], index)
    reads = any(stored_columns(each) for each in tree.find_all(exp.Column)) or _counts_rows(tree)
    for number, output in enumerate(outputs_of(tree), 1):
        ends = list(origins(output.field))
        # The branches of a UNION may each bring a word of their own, to tell their rows apart.
        is_label = reads and len(ends) > 1
        computed = (each for each in ends if isinstance(each, exp.Expr))
        if any(any(_unsourced(each, ground, is_label=is_label, reads=reads)) for each in computed):
            # The constant is not quoted, since this sentence can become the answer.
            raise QueryError(f"Result column {number} shows a constant; its value must be read from a table.")


def _unsourced(node: exp.Expr, ground: Ground, *, is_label: bool, reads: bool) -> Iterator[exp.Literal]:
    if isinstance(node, exp.Literal):
        if node.is_string:
            sourced = ground.admits(node.name) and (is_label or ground.has_name(node.name))
        else:
            sourced = ground.admits(node.name) or (reads and float(node.name) in (0, 1))
        if not sourced:
            yield node
    elif branches := _branches(node):
        for each in branches:
            yield from _unsourced(
                each, ground, is_label=is_label or bool(stored_columns(node)) or _counts_rows(node), reads=reads
            )
    elif not stored_columns(node) and not _counts_rows(node) and not node.find(exp.Column, exp.Window):
        for literal in node.find_all(exp.Literal):
            if not _only_scales(literal):
                yield from _unsourced(literal, ground, is_label=True, reads=reads)


def _branches(node: exp.Expr) -> list[exp.Expr]:
    """The expressions whose values show through in this one's."""
    match node:
        case exp.Case():
            found = [*(each.args["true"] for each in node.args["ifs"]), node.args.get("default")]
        case exp.Anonymous():
            found = node.expressions[_SHOWN_ARGUMENTS.get(node.name.upper(), slice(0))]
        case exp.DPipe():
            found = [node.this, node.expression]
        case exp.Max() | exp.Min() | exp.Avg() | exp.Cast() | exp.Paren() | exp.Neg():
            found = [node.this]
        case _:
            found = []
    return [each for each in found if each]


def _counts_rows(node: exp.Expr) -> bool:
    select = node if isinstance(node, exp.Select) else node.parent_select
    return bool(node.find(exp.Table) or (node.find(exp.Count, exp.Sum) and select and select.find(exp.Table)))


def _only_scales(literal: exp.Literal) -> bool:
    """Changing a unit, or turning a ratio into growth, adds no fact."""
    if literal.is_string:
        return False
    value = float(literal.name)
    rescales = isinstance(literal.parent, exp.Mul | exp.Div) and literal.arg_key == "expression"
    return value == 1 or (rescales and value > 0 and math.log10(value).is_integer())
