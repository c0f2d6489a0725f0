"""Conversations in PostgreSQL, where several servers share them."""

import hashlib
import re
import threading
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from psycopg_pool import ConnectionPool

from caiwen import limits
from caiwen.address import parse_address
from caiwen.graph.thread_store import SERIALIZER, Busy, Held
from caiwen.memory import album
from caiwen.memory.album import Album
from caiwen.memory.store import StoreError
from caiwen.memory.transcript import SEPARATOR, Run, Transcript

VERSION = 1
_SCHEMA = "caiwen_conversations"
_TABLES = f"""
    CREATE TABLE transcript (
        id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        thread TEXT COLLATE "C", asked TEXT NOT NULL, body TEXT NOT NULL
    );
    CREATE INDEX by_thread ON transcript (thread, id);
    CREATE TABLE format (version INTEGER NOT NULL);
    INSERT INTO format VALUES ({VERSION})
"""
_SPARE_CONNECTIONS = 8  # for reading transcripts while every turn holds one
_Connection = psycopg.Connection[Any]


class PostgresStore:
    """`database` names what the conversations are about, since their keys and SQL mean nothing in another."""

    def __init__(self, url: str, database: str) -> None:
        self.prefix = database + SEPARATOR
        self._address = address = parse_address(url)
        # Without one in the URL, libpq finds its own. CAIWEN_DB_PASSWORD is another server's.
        password = address.password if re.match(r"[^/]*//[^:]*:.+@", url) else ""
        given = {"user": address.user, "password": password, "dbname": "".join(address.path[:1])}
        self._options: dict[str, Any] = {name: value for name, value in (given | address.options).items() if value}
        self._options |= {"host": address.host, "port": address.port, "connect_timeout": limits.CONNECT_SECONDS}
        self._options |= {"autocommit": True, "client_encoding": "UTF8", "application_name": "caiwen"}
        self._pool: ConnectionPool[_Connection] | None = None
        self._opening = threading.Lock()

    @contextmanager
    def held(self, key: str) -> Iterator[Held]:
        """The lock and the writes share a connection, so a server that loses the one cannot make the others."""
        with self._connection() as connection:
            try:
                connection.execute("SELECT pg_advisory_lock(%s)", [_lock_number(key)])
            except psycopg.errors.LockNotAvailable:
                raise Busy from None
            try:
                checkpointer = PostgresSaver(connection, serde=SERIALIZER)
                yield Held(key, checkpointer, Transcript(_run(connection)), Album(_run(connection)))
                checkpointer.prune([key])
            finally:
                connection.execute("SELECT pg_advisory_unlock_all()")

    @contextmanager
    def transcript(self) -> Iterator[Transcript]:
        with self._connection() as connection:
            yield Transcript(_run(connection))

    @contextmanager
    def album(self) -> Iterator[Album]:
        with self._connection() as connection:
            yield Album(_run(connection))

    def exists(self) -> bool:
        return True

    @contextmanager
    def _connection(self) -> Iterator[_Connection]:
        try:
            with self._opened().connection() as connection:
                yield connection
        except psycopg.Error as error:
            reason = str(error).rpartition("FATAL:")[2].strip().partition("\n")[0].rpartition("failed: ")[2]
            raise StoreError(f"The conversations at {self._address} cannot be used: {reason.rstrip('.')}.") from None

    def _opened(self) -> ConnectionPool[_Connection]:
        with self._opening:
            if self._pool is None:
                with psycopg.connect(**self._options) as connection:  # a pool would hide why it cannot connect
                    self._prepare(connection)
                self._pool = pool = ConnectionPool(
                    kwargs=self._options,
                    min_size=1,
                    max_size=limits.SERVED_TURNS + _SPARE_CONNECTIONS,
                    timeout=limits.CONNECT_SECONDS,
                    reconnect_timeout=limits.CONNECT_SECONDS,
                    configure=_configure,
                    check=self._check,
                    open=True,
                )
                weakref.finalize(self, pool.close)
            return self._pool

    def _check(self, connection: _Connection) -> None:
        """After a restart all are dead, and the pool would pause longer after finding each."""
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.Error:
            if self._pool:
                self._pool.check()
            raise

    def _prepare(self, connection: _Connection) -> None:
        _configure(connection)
        # Servers that start together take turns. One that waited inside a statement would block the other's indexes.
        deadline = time.monotonic() + limits.STORE_LOCK_SECONDS
        while connection.execute("SELECT pg_try_advisory_lock(%s)", [_lock_number(_SCHEMA)]).fetchone() != (True,):
            if time.monotonic() > deadline:
                raise StoreError(f"Another server is still preparing {self._address}; try again.")
            time.sleep(0.05)
        [(schema, table)] = connection.execute("SELECT to_regnamespace(%s), to_regclass('format')", [_SCHEMA])
        with connection.transaction():
            if not schema:
                connection.execute(f"CREATE SCHEMA {_SCHEMA}")
            if not table:
                connection.execute(_TABLES)
        if connection.execute("SELECT version FROM format").fetchall() != [(VERSION,)]:
            raise StoreError(f"The conversations at {self._address} were written by another version of caiwen.")
        connection.execute(album.SCHEMA.format(bytes="BYTEA"))
        PostgresSaver(connection).setup()


def _configure(connection: _Connection) -> None:
    connection.execute(f"SET search_path = {_SCHEMA}; SET lock_timeout = {round(limits.STORE_LOCK_SECONDS * 1000)}")


def _run(connection: _Connection) -> Run:
    def run(statement: str, values: Sequence[Any]) -> list[Any]:
        cursor = connection.execute(statement.replace("?", "%s"), values)
        return cursor.fetchall() if cursor.description else []

    return run


def _lock_number(key: str) -> int:
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:8], signed=True)
