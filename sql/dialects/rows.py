"""A written query whose columns, order and limit can still be changed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from caiwen.sql.dialects.dialect import Dialect, Sql

_NO_LIMIT = 2**31 - 1  # MySQL has no OFFSET without LIMIT


@dataclass(frozen=True)
class Rows:
    names: list[str]
    values: list[Sql]
    body: str = ""  # FROM to HAVING
    ctes: str = ""
    distinct: bool = False
    order: tuple[str, ...] = ()
    limit: int | None = None
    offset: int = 0

    def text(self, dialect: Dialect) -> str:
        items = []
        for name, value in zip(map(dialect.quoted, self.names), self.values, strict=True):
            is_named = value.tight and value.text.endswith(f".{name}")
            items.append(value.text if is_named else f"{value} AS {name}")
        words = [self.ctes, "SELECT", "DISTINCT" * self.distinct, ", ".join(items), self.body]
        if self.order:
            words.append(f"ORDER BY {', '.join(self.order)}")
        limit = _NO_LIMIT if self.limit is None and self.offset else self.limit
        bounds = [f"LIMIT {limit}" * (limit is not None), f"OFFSET {self.offset}" * bool(self.offset)]
        return " ".join(filter(None, words + (bounds[::-1] if dialect.name == "trino" else bounds)))

    def columns(self, dialect: Dialect, alias: str) -> list[Sql]:
        """Its columns, as an outer query sees them."""
        table, named = dialect.quoted(alias), zip(self.names, self.values, strict=True)
        return [Sql(f"{table}.{dialect.quoted(name)}", value.type, stored=value.stored) for name, value in named]

    def nested(self, dialect: Dialect, text: str | None = None) -> "Rows":
        """A plain SELECT from this one, or from `text`, which has the same columns."""
        body = f"FROM ({text or self.text(dialect)}) AS {dialect.quoted('rows')}"
        return Rows(self.names, self.columns(dialect, "rows"), body)

    def giving(self, dialect: Dialect, change: Callable[[int, Sql], Sql]) -> "Rows":
        """The same rows, with each column changed."""
        changed = [change(place, value) for place, value in enumerate(self.values)]
        if self.distinct and self.order and changed != self.values:  # which must stay among the columns
            return self.nested(dialect).giving(dialect, change)
        return replace(self, values=changed)

    def cut(self, count: int, skipped: int = 0) -> "Rows":
        """At most `count` of the rows, after the first `skipped`."""
        left = count if self.limit is None else max(0, min(count, self.limit - skipped))
        return replace(self, limit=left, offset=self.offset + skipped)
