"""MySQL and MariaDB, through PyMySQL."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import pymysql
from pymysql.constants import CR, ER

from caiwen import limits
from caiwen.address import Address
from caiwen.errors import CaiwenError
from caiwen.sql.servers.link import too_slow
from caiwen.sql.servers.mysql_catalog import MySqlCatalog
from caiwen.sql.servers.pooled import PooledLink

_TIMED_OUT = (1969, 3024)  # MariaDB's, MySQL's
_DENIED = (ER.ACCESS_DENIED_ERROR, 1698)
_LOST = (0, CR.CR_SERVER_GONE_ERROR, CR.CR_SERVER_LOST, ER.SERVER_SHUTDOWN, 1927, 4031)


class MySqlLink(MySqlCatalog, PooledLink):
    errors = (pymysql.Error,)

    def named(self) -> list[str]:
        return "/".join(self.address.path).split(",") if self.address.path else []

    def session(self, seconds: float) -> Any:
        address, authority = self.address, self.address.options.get("sslrootcert")
        secure: dict[str, Any] = {"ssl_ca": authority, "ssl_verify_cert": True, "ssl_verify_identity": True}
        try:
            connection = pymysql.connect(
                host=address.host,
                port=address.port,
                user=address.user or None,
                password=address.password.encode(errors="surrogateescape"),
                charset="utf8mb4",
                autocommit=True,
                connect_timeout=limits.CONNECT_SECONDS,
                read_timeout=limits.CONNECT_SECONDS,  # a port may accept, and then say nothing
                write_timeout=limits.CONNECT_SECONDS,
                **(secure if authority else {}),
            )
            _restrict(connection, seconds)
        except pymysql.Error as error:
            if _code(error) in _DENIED:
                raise self.denied() from None
            if _code(error) in (*_LOST, CR.CR_CONN_HOST_ERROR) and "SSL" not in str(error):
                raise self.unreachable() from None
            raise self.fault(f"cannot be opened: {self.said(error.args[-1])}") from None
        except (OSError, RuntimeError) as error:  # a certificate's file, or a way of signing in that PyMySQL lacks
            raise self.fault(f"cannot be opened: {self.said(error)}") from None
        vars(connection)["_read_timeout"] = seconds + limits.CONNECT_SECONDS  # PyMySQL has no setter
        return connection

    def fetched(self, connection: Any, statement: str) -> Iterator[Sequence[Any]]:
        cursor = connection.cursor(pymysql.cursors.SSCursor)
        try:
            cursor.execute(statement)
            yield from cursor
        except (GeneratorExit, KeyboardInterrupt):
            if cursor._result:  # PyMySQL would read every remaining row
                cursor._result.unbuffered_active = False
            raise

    def explained(self, error: Exception, seconds: float) -> CaiwenError:
        if _code(error) in _TIMED_OUT:
            return too_slow(seconds)
        return self.dropped() if _code(error) in _LOST else self.failed(error.args[-1])


def open_link(address: Address) -> MySqlLink:
    return MySqlLink(address)


def _restrict(connection: Any, seconds: float) -> None:
    is_mariadb = "mariadb" in connection.get_server_info().lower()
    limit = f"max_statement_time = {seconds}" if is_mariadb else f"max_execution_time = {math.ceil(seconds * 1000)}"
    with connection.cursor() as cursor:
        cursor.execute("SET SESSION TRANSACTION READ ONLY")
        # A list that is cut at twice the limit on a value is then refused as too large.
        cursor.execute(
            f"SET SESSION {limit}, sql_mode = 'NO_UNSIGNED_SUBTRACTION', group_concat_max_len = {2 * limits.CELL_BYTES}"
        )
        # MariaDB makes hash joins only if asked, and MySQL 8 would report each table's changes a day late.
        with suppress(pymysql.OperationalError):
            cursor.execute(
                f"SET SESSION {'join_cache_level = 4' if is_mariadb else 'information_schema_stats_expiry = 0'}"
            )


def _code(error: Exception) -> int:
    return error.args[0] if error.args and isinstance(error.args[0], int) else 0
