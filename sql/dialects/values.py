"""Expressions, written for a server so that they give what SQLite would."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from caiwen.sql.dialects import aggregates, calls
from caiwen.sql.dialects.comparisons import comparable, compared, like, verdict
from caiwen.sql.dialects.dialect import NULL, Dialect, Sql
from caiwen.sql.dialects.rows import Rows
from caiwen.sql.mysql.nodes import bare
from caiwen.sql.vocabulary import function_name, is_aggregate

_COMPARISONS = {exp.EQ: "=", exp.NEQ: "<>", exp.LT: "<", exp.LTE: "<=", exp.GT: ">", exp.GTE: ">="}
_ARITHMETIC: dict[type[exp.Expr], str] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*"}


class Values(ABC):
    """What depends on the query around an expression is left to the subclass."""

    dialect: Dialect

    @abstractmethod
    def value(self, node: exp.Expr) -> Sql: ...

    @abstractmethod
    def subquery(self, node: exp.Expr, *, scalar: bool = False) -> Rows: ...

    def condition(self, node: exp.Expr) -> Sql:
        return self.dialect.convert(self.value(node), "bool")

    def order(self, terms: Sequence[exp.Ordered]) -> list[str]:
        keys = ((self.value(term.this), term.args) for term in terms)
        return [
            aggregates.sort_key(self.dialect, key, descending=bool(how.get("desc")), nulls_first=how["nulls_first"])
            for key, how in keys
            if key.literal is None and key.type != "null"
        ]

    def computed(self, node: exp.Expr) -> Sql:
        dialect = self.dialect
        match node:
            case exp.Paren():
                return self.value(node.this)
            case exp.Null():
                return NULL
            case exp.Boolean():
                return Sql("TRUE" if node.this else "FALSE", "bool")
            case exp.Literal() if node.is_string:
                return dialect.string(node.name)
            case exp.Literal():
                return Sql(node.name, "int" if node.name.isdigit() else "real", literal=node.name)
            case exp.Query():
                rows = self.subquery(node, scalar=True)
                return Sql(f"({rows.text(dialect)})", rows.values[0].type, stored=rows.values[0].stored)
            case exp.Window():
                return aggregates.window(self, node)
            case exp.Filter():
                return aggregates.aggregate(self, node)
            case _ if is_aggregate(node):
                return aggregates.aggregate(self, node)
            case exp.Anonymous() if function_name(node) == "MYSQL_WINDOW_STATISTIC":
                return aggregates.window(self, node.expressions[1], statistic=node.expressions[0].name)
            case exp.Anonymous():
                return calls.scalar(dialect, function_name(node), [self.value(each) for each in node.expressions])
            case exp.Case():
                return self._case(node)
            case exp.Cast():
                return self._cast(self.value(node.this), node.to)
            case exp.Collate():
                return replace(self.value(node.this), caseless=node.expression.name.upper() == "NOCASE")
            case exp.DPipe():
                return dialect.call("joined", self.value(node.this), self.value(node.expression))
        if (result := self._arithmetic(node) or self._test(node)) is None:
            raise dialect.lacks(f"'{node.sql('sqlite')[:60]}'")
        return verdict(f"NOT {result:o}") if node.args.get("negate") else result

    def _arithmetic(self, node: exp.Expr) -> Sql | None:
        dialect = self.dialect
        if isinstance(node, exp.Neg):
            value = dialect.number(self.value(node.this))
            constant = f"-{value.literal}" if value.literal and value.tight else None
            return Sql(f"-{value:o}", value.type, False, constant)
        if not isinstance(node, (*_ARITHMETIC, exp.Div, exp.Mod)):
            return None
        left, right = (dialect.number(self.value(side)) for side in (node.this, node.expression))
        whole = left.type == right.type == "int"
        if isinstance(node, exp.Mod):
            return dialect.call("remainder", left, right)
        if isinstance(node, exp.Div) and whole:
            return dialect.call("whole quotient", left, right)
        if isinstance(node, exp.Div):
            divisor = f"{right:o}" if right.literal and float(right.literal) else f"NULLIF({right}, 0)"
            return Sql(f"{dialect.call('double', left):o} / {divisor}", "real", tight=False)
        if isinstance(node, exp.Mul) and right.literal == "1.0":  # only there to make a quotient real
            return replace(left, type="real")
        if isinstance(node, exp.Mul) and whole:
            left = dialect.call("wide", left)
        elif isinstance(node, exp.Mul) and dialect.name == "trino":  # whose decimals overflow at 38 digits
            left = dialect.call("double", left)
        return Sql(f"{left:o} {_ARITHMETIC[type(node)]} {right:o}", "int" if whole else "real", tight=False)

    def _test(self, node: exp.Expr) -> Sql | None:
        dialect = self.dialect
        match node:
            case exp.And() | exp.Or():
                parts = [(each, self.condition(each)) for each in node.flatten()]
                texts = (test.text if _is_simple(each, node) else f"{test:o}" for each, test in parts)
                return verdict(f" {node.key.upper()} ".join(texts))
            case exp.Not(this=exp.Is(expression=exp.Null()) as test) if not test.args.get("negate"):
                return verdict(f"{self.value(test.this):o} IS NOT NULL")
            case exp.Not():
                return verdict(f"NOT {self.condition(node.this):o}")
            case exp.Is(expression=exp.Null()):
                return verdict(f"{self.value(node.this):o} IS NULL")
            case exp.Is(expression=exp.Boolean() as truth):
                return verdict(f"COALESCE({'' if truth.this else 'NOT '}{self.condition(node.this):o}, FALSE)")
            case exp.Is() | exp.NullSafeEQ() | exp.NullSafeNEQ():
                same = compared(dialect, "same", self.value(node.this), self.value(node.expression))
                return verdict(f"NOT {same:o}") if isinstance(node, exp.NullSafeNEQ) else same
            case exp.Between():
                sides = [self.value(node.args[key]) for key in ("this", "low", "high")]
                return verdict("{:o} BETWEEN {:o} AND {:o}".format(*comparable(dialect, sides, ordered=True)))
            case exp.In():
                return self._membership(node)
            case exp.Exists():
                return verdict(f"EXISTS ({self.subquery(node.this).text(dialect)})")
            case exp.Like():
                return like(dialect, self.value(node.this), self.value(node.expression), None)
            case exp.Escape(this=exp.Like() as test):
                found = like(dialect, *map(self.value, (test.this, test.expression, node.expression)))
                return verdict(f"NOT {found:o}") if test.args.get("negate") else found
            case exp.RegexpLike():
                return dialect.call("MYSQL_REGEXP_LIKE", self.value(node.this), self.value(node.expression))
        if operator := _COMPARISONS.get(type(node)):  # type: ignore[arg-type]
            return compared(dialect, operator, self.value(node.this), self.value(node.expression))
        return None

    def _membership(self, node: exp.In) -> Sql:
        dialect, subject = self.dialect, bare(node.this)
        if not node.args.get("query"):
            if not node.expressions:
                return Sql("FALSE", "bool")
            tested, *options = comparable(dialect, [self.value(each) for each in (subject, *node.expressions)])
            return verdict(f"{tested:o} IN ({', '.join(each.text for each in options)})")
        rows = self.subquery(node.args["query"])
        rows = rows.nested(dialect) if rows.limit is not None else rows  # MySQL allows no LIMIT here
        subjects = subject.expressions if isinstance(subject, exp.Tuple) else [subject]
        if len(subjects) != len(rows.values):
            raise dialect.lacks("IN with a different number of columns on each side")
        pairs = [comparable(dialect, [self.value(a), b]) for a, b in zip(subjects, rows.values, strict=True)]
        rows = rows.giving(dialect, lambda place, value: comparable(dialect, [self.value(subjects[place]), value])[1])
        row = f"{pairs[0][0]:o}" if len(pairs) == 1 else f"({', '.join(tested.text for tested, _ in pairs)})"
        return verdict(f"{row} IN ({rows.text(dialect)})")

    def _case(self, node: exp.Case) -> Sql:
        subject = self.value(node.this) if node.this else None
        branches = [(self.value(each.this), self.value(each.args["true"])) for each in node.args["ifs"]]
        if subject:
            branches = [(compared(self.dialect, "=", subject, test), result) for test, result in branches]
        return calls.case(
            self.dialect, branches, self.value(node.args["default"]) if node.args.get("default") else NULL
        )

    def _cast(self, value: Sql, to: exp.DataType) -> Sql:
        if to.is_type(*exp.DataType.INTEGER_TYPES):
            return self.dialect.convert(value, "int")
        if to.is_type(*exp.DataType.TEXT_TYPES):
            return self.dialect.convert(value, "text")
        if to.is_type(*exp.DataType.REAL_TYPES):
            return self.dialect.convert(value, "real")
        raise self.dialect.lacks(f"CAST to {to.sql()}")


def _is_simple(part: exp.Expr, connector: exp.Expr) -> bool:
    """Whether it needs no parentheses beside AND or OR."""
    return isinstance(part, exp.Predicate) or type(part) is type(connector)
