"""PostgreSQL, through psycopg."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import psycopg

from caiwen import limits
from caiwen.address import Address
from caiwen.errors import CaiwenError
from caiwen.sql.dialects.dialect import Dialect
from caiwen.sql.servers.link import Listed, too_slow
from caiwen.sql.servers.pooled import PooledLink

_TABLES = "pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace"
_NOT_SYSTEM = "n.nspname !~ '^(pg_|information_schema$)'"


class PostgresLink(PooledLink):
    dialect = Dialect("postgresql", "PostgreSQL")
    errors = (psycopg.Error,)

    def named(self) -> list[str]:
        return "/".join(self.address.path[1:]).split(",") if self.address.path[1:] else []

    def columns(self, seconds: float) -> list[Listed]:
        statement = f"""
            SELECT n.nspname, c.relname, a.attname, format_type(COALESCE(NULLIF(t.typbasetype, 0), t.oid), NULL)
            FROM {_TABLES} JOIN pg_attribute a ON a.attrelid = c.oid JOIN pg_type t ON t.oid = a.atttypid
            WHERE {self._chosen()} AND c.relkind IN ('r', 'v', 'm', 'f', 'p') AND NOT c.relispartition
              AND c.relispopulated AND a.attnum > 0 AND NOT a.attisdropped
              AND has_schema_privilege(n.oid, 'USAGE') AND has_column_privilege(c.oid, a.attnum, 'SELECT')
            ORDER BY n.nspname, c.relname, a.attnum"""
        rows = self.stream(statement, seconds)
        return [Listed((home,), table, name, kind.replace("bit", "bits")) for home, table, name, kind in rows]

    def databases(self, seconds: float) -> list[str]:
        return [name for (name,) in self.stream("SELECT nspname FROM pg_namespace", seconds)]

    def changes(self, seconds: float) -> list[Sequence[Any]]:
        statement = f"""
            SELECT c.relfilenode, s.n_tup_ins, s.n_tup_upd, s.n_tup_del
            FROM {_TABLES} JOIN pg_stat_user_tables s ON s.relid = c.oid WHERE {self._chosen()}"""
        return list(self.stream(statement, seconds))

    def foreign_keys(self, seconds: float) -> list[Sequence[Any]]:
        statement = f"""
            SELECT n.nspname, c.relname, a.attname, m.nspname, d.relname, b.attname
            FROM {_TABLES} JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype = 'f'
            CROSS JOIN unnest(k.conkey, k.confkey) AS pair (own, other)
            JOIN pg_class d ON d.oid = k.confrelid JOIN pg_namespace m ON m.oid = d.relnamespace
            JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = pair.own
            JOIN pg_attribute b ON b.attrelid = d.oid AND b.attnum = pair.other ORDER BY k.oid"""
        return list(self.stream(statement, seconds))

    def session(self, seconds: float) -> Any:
        address = self.address
        given = {"user": address.user, "password": address.password, "dbname": "".join(address.path[:1])}
        options: dict[str, Any] = {name: value for name, value in (given | address.options).items() if value}
        try:
            connection = psycopg.connect(
                host=address.host,
                port=address.port,
                autocommit=True,
                prepare_threshold=None,
                client_encoding="UTF8",
                application_name="caiwen",
                connect_timeout=limits.CONNECT_SECONDS,
                keepalives_idle=limits.CONNECT_SECONDS,
                keepalives_interval=limits.CONNECT_SECONDS,
                keepalives_count=3,
                **options,
            )
            # Compiling a query with many subqueries takes longer than running it.
            connection.execute(
                f"""SET default_transaction_read_only = on; SET statement_timeout = {math.ceil(seconds * 1000)};
                    SET standard_conforming_strings = on; SET DateStyle = 'ISO, YMD'; SET jit = off"""
            )
        except (psycopg.Error, UnicodeError) as error:
            raise self._unopened(str(error) if isinstance(error, psycopg.Error) else "password") from None
        return connection

    def fetched(self, connection: Any, statement: str) -> Iterator[Sequence[Any]]:
        cursor = connection.cursor()
        for name in ("date", "timestamp"):  # as text, since Python has no year for 'infinity'
            cursor.adapters.register_loader(name, psycopg.types.string.TextLoader)
        yield from cursor.stream(statement)

    def explained(self, error: Exception, seconds: float) -> CaiwenError:
        state = getattr(error, "sqlstate", None) or ""
        if isinstance(error, psycopg.errors.QueryCanceled):
            return too_slow(seconds)
        if state.startswith(("08", "57P")) or (not state and isinstance(error, psycopg.OperationalError)):
            return self.dropped()
        return self.failed(error)

    def _chosen(self) -> str:
        return f"{_NOT_SYSTEM} AND {self.among_named('n.nspname')}"

    def _unopened(self, message: str) -> CaiwenError:
        """libpq gives no code for a failure to connect."""
        reason = message.rpartition("FATAL:")[2]
        if "password" in reason or 'role "' in reason:
            return self.denied()
        if 'database "' in reason and "pg_hba" not in reason:
            return self.missing()
        if "FATAL:" in message or "ssl" in message.lower() or "certificate" in message:
            return self.fault(f"cannot be opened: {self.said(reason.rpartition('failed: ')[2])}")
        return self.unreachable()


def open_link(address: Address) -> PostgresLink:
    return PostgresLink(address)
