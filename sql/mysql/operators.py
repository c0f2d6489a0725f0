"""Operators and casts whose meaning differs between the two engines."""

from sqlglot import exp

from caiwen.errors import QueryError
from caiwen.sql.mysql.calls import decimal_places, function, shifted, written_type
from caiwen.sql.mysql.kinds import DATES, kind_of
from caiwen.sql.mysql.nodes import bare, call, cast, operand, rewrite, whole_number
from caiwen.sql.runtime import text


def translate(tree: exp.Expr) -> None:
    rewrite(tree, _translated)
    if tree.find(exp.Interval):
        raise QueryError("INTERVAL must be added to a date, as in DATE_ADD(d, INTERVAL 1 DAY).")


def refuse_date_arithmetic(tree: exp.Expr) -> None:
    """MySQL would subtract 20200301 from 20200401, and SQLite 2020 from 2020."""
    for node in tree.find_all(exp.Add, exp.Sub):
        if kind_of(node.this) in DATES or kind_of(node.expression) in DATES:
            raise QueryError("Dates cannot take + or -; write DATEDIFF(a, b) or DATE_ADD(d, INTERVAL n DAY).")


def _translated(node: exp.Expr) -> exp.Expr | None:
    left, right = node.this, node.expression
    match node:
        case exp.Add() | exp.Sub() if isinstance(bare(right), exp.Interval):
            return shifted(left, right, backwards=isinstance(node, exp.Sub))
        case exp.Add() if isinstance(bare(left), exp.Interval):
            return shifted(right, left, backwards=False)
        case exp.Div():
            node.set("this", cast(bare(left), exp.DType.DOUBLE))
        case exp.IntDiv():
            return call("MYSQL_DIV", left, right)
        case exp.Mod():
            return call("MYSQL_MOD", left, right)
        case exp.Xor():
            return exp.NEQ(this=operand(exp.Not(this=operand(left))), expression=operand(exp.Not(this=operand(right))))
        case exp.Not() if isinstance(node.parent, exp.Binary) and not isinstance(node.parent, exp.Connector):
            return exp.Paren(this=node)  # `!x` and `x IS NOT NULL` are written with a NOT, which binds loosely
        case exp.Like() | exp.ILike():
            return _like(node)
        case exp.RegexpLike() if right.is_string:
            text.compiled(right.name)
        case exp.Cast():
            return _cast(node)
        case exp.Collate():
            return _collate(left, right.name)
        case exp.National():
            return exp.Literal.string(node.name)
        case exp.HexString():
            raise QueryError("Hexadecimal literals are not supported; write the number or the text itself.")
    return None


def _like(node: exp.Expr) -> exp.Expr | None:
    """In MySQL a backslash escapes by default. SQLite's LIKE already ignores case."""
    if isinstance(node.parent, exp.Escape):
        return None
    if any("\\" in part.name for part in node.expression.find_all(exp.Literal)):
        return exp.Escape(this=exp.Like(**node.args), expression=exp.Literal.string("\\"))
    return exp.Like(**node.args) if isinstance(node, exp.ILike) else None


def _cast(node: exp.Cast) -> exp.Expr:
    value, name = node.this, written_type(node)
    if name in ("SIGNED", "UNSIGNED"):
        return call("MYSQL_SIGNED", value)
    if name in ("DECIMAL", "DEC") or (name == "NUMERIC" and node.to.expressions):
        return call("MYSQL_ROUND", value, decimal_places(node))
    if name in ("NUMERIC", "REAL", "FLOAT", "DOUBLE"):
        return cast(value, exp.DType.DOUBLE)
    if name in ("INT", "INTEGER", "BIGINT"):  # SQLite's spelling, and so SQLite's meaning
        return cast(value, exp.DType.INT)
    if name in ("CHAR", "NCHAR"):
        length = whole_number(node.to.expressions[0].this) if node.to.expressions else None
        return call("MYSQL_CONCAT", value) if length is None else call("MYSQL_LEFT", value, length)
    if name in ("TEXT", "VARCHAR"):
        return cast(value, exp.DType.TEXT)
    if name in ("DATE", "TIME", "YEAR", "DATETIME", "TIMESTAMP"):
        return function("TIMESTAMP" if name == "DATETIME" else name, [value])
    if name == "BINARY":
        return _collate(operand(value), name)
    raise QueryError(f"CAST to {name} is not supported; cast to SIGNED, DECIMAL, DOUBLE, CHAR, DATE or DATETIME.")


def _collate(value: exp.Expr, written: str) -> exp.Expr:
    name = written.upper()
    name = "NOCASE" if name.endswith("_CI") else "BINARY" if name.endswith(("_BIN", "_CS")) else name
    if name not in ("BINARY", "NOCASE", "RTRIM"):
        raise QueryError(
            f"The collation {written} is not supported; leave out COLLATE, or write BINARY for exact case."
        )
    return exp.Collate(this=value, expression=exp.var(name))
