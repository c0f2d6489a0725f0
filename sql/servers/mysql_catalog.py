"""What MySQL and MariaDB say of their own tables, however they are reached."""

import re
from collections.abc import Sequence
from typing import Any

from caiwen.errors import QueryError
from caiwen.sql.dialects.dialect import Dialect
from caiwen.sql.servers.link import Link, Listed

_NOT_SYSTEM = "TABLE_SCHEMA NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')"


class MySqlCatalog(Link):
    dialect = Dialect("mysql", "MySQL")

    def columns(self, seconds: float) -> list[Listed]:
        listed = self._about("COLUMNS", "TABLE_NAME COLUMN_NAME DATA_TYPE ORDINAL_POSITION PRIVILEGES", seconds)
        listed.sort(key=lambda row: (row[0], row[1], int(row[4])))
        return [Listed((home,), table, name, kind) for home, table, name, kind, _, may in listed if "select" in may]

    def databases(self, seconds: float) -> list[str]:
        return [name for (name,) in self.listing("SCHEMATA", ["SCHEMA_NAME"], "TRUE", seconds)]

    def changes(self, seconds: float) -> list[Sequence[Any]]:
        return self._about("TABLES", "TABLE_NAME CREATE_TIME UPDATE_TIME TABLE_ROWS", seconds)

    def foreign_keys(self, seconds: float) -> list[Sequence[Any]]:
        names = "TABLE_NAME COLUMN_NAME REFERENCED_TABLE_SCHEMA REFERENCED_TABLE_NAME REFERENCED_COLUMN_NAME"
        return [row for row in self._about("KEY_COLUMN_USAGE", names, seconds) if row[-1]]

    def failed(self, message: object) -> QueryError:
        if re.search(r"Unknown column '.+\..+' in '(WHERE|ON|SELECT)'", str(message)):  # the names were all checked
            return QueryError("A subquery in FROM or WITH that reads an outer row is not supported on MariaDB.")
        return super().failed(message)

    def listing(self, view: str, names: list[str], where: str, seconds: float) -> list[Sequence[Any]]:
        return list(self.stream(f"SELECT {', '.join(names)} FROM information_schema.{view} WHERE {where}", seconds))

    def _about(self, view: str, names: str, seconds: float) -> list[Sequence[Any]]:
        where = f"{_NOT_SYSTEM} AND {self.among_named('TABLE_SCHEMA')}"
        return self.listing(view, ["TABLE_SCHEMA", *names.split()], where, seconds)
