"""A link over a DB-API driver. Threads share a pool of sessions, which can only read and have a time limit."""

import threading
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy.pool import QueuePool

from caiwen.address import Address
from caiwen.errors import CaiwenError, DatabaseError
from caiwen.sql.servers.link import Link, Stream

_IDLE_CONNECTIONS = 8


class PooledLink(Link):
    errors: tuple[type[Exception], ...]

    def __init__(self, address: Address) -> None:
        super().__init__(address)
        self._pools: dict[float, QueuePool] = {}
        self._lock = threading.Lock()

    @abstractmethod
    def session(self, seconds: float) -> Any:
        """A new connection, or DatabaseError."""

    @abstractmethod
    def fetched(self, connection: Any, statement: str) -> Iterator[Sequence[Any]]: ...

    @abstractmethod
    def explained(self, error: Exception, seconds: float) -> CaiwenError:
        """DatabaseError if the connection is lost, and otherwise QueryError."""

    def stream(self, statement: str, seconds: float) -> Stream:
        while True:
            lent = self._pool(seconds).connect()
            was_idle, lent.info["used"], began, sound = lent.info.get("used"), True, False, False
            try:
                for row in self.fetched(lent.dbapi_connection, statement):
                    began = True
                    yield row
                sound = True
                return
            except self.errors as error:
                fault = self.explained(error, seconds)
                sound = not isinstance(fault, DatabaseError)
                if sound or began or not was_idle:  # a server may close an idle connection, and a new one then serves
                    raise fault from None
            finally:
                if not sound:
                    lent.invalidate()
                lent.close()

    def close(self) -> None:
        with self._lock:
            for pool in self._pools.values():
                pool.dispose()

    def _pool(self, seconds: float) -> QueuePool:
        with self._lock:
            if seconds not in self._pools:
                opener = partial(self.session, seconds)
                self._pools[seconds] = QueuePool(
                    lambda: opener(), _IDLE_CONNECTIONS, max_overflow=-1, reset_on_return=None, use_lifo=True
                )
            return self._pools[seconds]
