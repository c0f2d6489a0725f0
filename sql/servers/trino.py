"""Trino, through its own client. Each statement runs in a read-only transaction."""

import getpass
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from trino import constants, exceptions
from trino.auth import BasicAuthentication
from trino.client import ClientSession, TrinoQuery, TrinoRequest
from trino.transaction import NO_TRANSACTION

from caiwen import limits
from caiwen.address import Address
from caiwen.errors import CaiwenError
from caiwen.sql.dialects.dialect import Dialect
from caiwen.sql.servers.link import Listed, too_slow
from caiwen.sql.servers.pooled import PooledLink

_NOT_SYSTEM = "table_schem NOT IN ('information_schema', 'pg_catalog')"


@dataclass
class _Session:
    request: TrinoRequest
    http: Any

    def close(self) -> None:
        self.http.close()

    def begin(self) -> None:
        """The client's own transactions can write."""
        self.request.transaction_id = NO_TRANSACTION
        response, started = self.request.post("START TRANSACTION READ ONLY"), None
        while True:
            started = response.headers.get(constants.HEADER_STARTED_TRANSACTION, started)
            if not (following := self.request.process(response).next_uri):
                break
            response = self.request.get(following)
        self.request.transaction_id = started


class TrinoLink(PooledLink):
    dialect = Dialect("trino", "Trino")
    errors = (exceptions.Error, exceptions.HttpError, OSError, ValueError)

    def named(self) -> list[str]:
        return "/".join(self.address.path[1:]).split(",") if self.address.path[1:] else []

    def columns(self, seconds: float) -> list[Listed]:
        statement = f"""
            SELECT table_cat, table_schem, table_name, column_name, type_name FROM system.jdbc.columns
            WHERE {self._catalogs("table_cat")} AND {_NOT_SYSTEM} AND {self.among_named("table_schem")}
            ORDER BY 1, 2, 3, ordinal_position"""
        return [Listed((catalog, home), *rest) for catalog, home, *rest in self.stream(statement, seconds)]

    def databases(self, seconds: float) -> list[str]:
        statement = f"SELECT table_schem FROM system.jdbc.schemas WHERE {self._catalogs('table_catalog')}"
        if not (schemas := [name for (name,) in self.stream(statement, seconds)]) and self.address.path:
            raise self.missing()
        return schemas

    def session(self, seconds: float) -> Any:
        address, options = self.address, self.address.options
        user = address.user or getpass.getuser()
        secure = (
            options.get("sslmode", "require" if address.password or address.port == 443 else "disable") != "disable"
        )
        http = TrinoRequest.http.Session()
        http.verify = options.get("sslrootcert", True)
        # Decimals and dates come as text, which the engine reads by each column's type.
        client = ClientSession(user, source="caiwen", properties={"query_max_run_time": f"{seconds:f}s"})
        if address.password and not secure:
            raise self.fault("would be sent the password in the clear; leave out the password, or sslmode=disable")
        request = TrinoRequest(
            address.host,
            address.port,
            client,
            http,
            "https" if secure else "http",
            BasicAuthentication(user, address.password) if address.password else None,
            max_attempts=1,
            request_timeout=(limits.CONNECT_SECONDS, seconds + limits.CONNECT_SECONDS),
        )
        try:
            list(TrinoQuery(request, "SELECT 1").execute())
        except self.errors as error:
            if "error 401" in str(error) or "error 403" in str(error) or "PERMISSION_DENIED" in str(error):
                raise self.denied() from None
            if "SSL" in str(error):
                raise self.fault("cannot be reached over TLS, which Trino needs for a password") from None
            raise self.unreachable() from None
        return _Session(request, http)

    def fetched(self, connection: Any, statement: str) -> Iterator[Sequence[Any]]:
        connection.begin()
        query = TrinoQuery(connection.request, statement, legacy_primitive_types=True)
        try:
            yield from query.execute()
        finally:
            with suppress(*self.errors):
                query.cancel()
                list(TrinoQuery(connection.request, "ROLLBACK").execute())

    def explained(self, error: Exception, seconds: float) -> CaiwenError:
        if not isinstance(error, exceptions.TrinoQueryError):
            return self.dropped()
        return too_slow(seconds) if error.error_name == "EXCEEDED_TIME_LIMIT" else self.failed(error.message)

    def _catalogs(self, column: str) -> str:
        chosen = self.address.path[:1]
        return f"{column} = {self.dialect.string(chosen[0].lower())}" if chosen else f"{column} <> 'system'"


def open_link(address: Address) -> TrinoLink:
    return TrinoLink(address)
