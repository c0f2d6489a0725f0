"""Runs SQLite-dialect statements on a server, within the same limits as on a file, from any thread."""

import copy
import hashlib
import pickle
import tempfile
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from datetime import date
from functools import lru_cache, partial
from pathlib import Path

from caiwen import limits
from caiwen.answer import Cell
from caiwen.catalog.reader import Schema
from caiwen.errors import QueryError
from caiwen.sql.dialects import Translator
from caiwen.sql.dialects.rows import Rows
from caiwen.sql.engine import Result, gathered
from caiwen.sql.indicators import Indicators
from caiwen.sql.servers import capitals, survey
from caiwen.sql.servers.bound_indicators import bind_indicators
from caiwen.sql.servers.cells import cells
from caiwen.sql.servers.link import Link

_SCAN_BYTES_IN_MEMORY = 20_000_000


class ServerEngine:
    """Raises DatabaseError for a fault of the server, from the start, and QueryError for a fault of the statement."""

    def __init__(self, link: Link, *, pack: Path | None = None, seconds: float = limits.QUERY_SECONDS) -> None:
        self.link, self.seconds, self._pack = link, seconds, pack
        listed = link.columns(seconds)
        self._databases = {name.lower() for name in link.databases(seconds)}
        self._layout = survey.layout(link, listed, self._databases)
        self.indicators = Indicators()
        bind = partial(bind_indicators, indicators=self.indicators, read=self.scan)
        self._translated = lru_cache(maxsize=64)(
            partial(Translator(link.dialect, self._layout).translate, prepare=bind)
        )
        self._marked = time.monotonic(), self._mark(listed)

    def run(self, sql: str, max_rows: int = limits.RESULT_ROWS) -> Result:
        columns, query = self._translated(sql)
        with closing(self._rows(query.cut(max_rows + 1), self.seconds)) as rows:
            result = gathered(list(columns), rows, max_rows)
            next(rows, None)  # a connection that is read to its end can be used again
            return result

    def as_run(self, sql: str) -> str:
        """The text that `run` sends."""
        return self._translated(sql)[1].cut(limits.RESULT_ROWS + 1).text(self.link.dialect)

    def scan(self, statement: str) -> Iterator[tuple[Cell, ...]]:
        """The rows are all fetched first, since the server's clock would run on while a slow consumer worked."""
        with tempfile.SpooledTemporaryFile(_SCAN_BYTES_IN_MEMORY) as spool:
            count = 0
            for row in self._rows(self._translated(statement)[1], limits.SCAN_SECONDS):
                pickle.dump(row, spool)
                count += 1
            spool.seek(0)
            yield from (pickle.load(spool) for _ in range(count))

    def columns_of(self, statement: str) -> list[str]:
        columns, query = self._translated(statement)
        try:
            list(self._rows(query.cut(0), self.seconds))
        except QueryError as error:
            if "more than 1 row" not in str(error):  # MariaDB runs some subqueries even for LIMIT 0
                raise
        return list(columns)

    def schema(self) -> Schema:
        return capitals.restored(survey.schema(self.link, self._layout, self.seconds), self._pack)

    def foreign_keys(self) -> list[tuple[str, str, str, str]]:
        homes = self.homes()
        return [
            (table, column, other, key)
            for home, table, column, other_home, other, key in self.link.foreign_keys(self.seconds)
            if (homes.get(table), homes.get(other)) == (home, other_home)
        ]

    def homes(self) -> dict[str, str]:
        """The database or schema of each table."""
        return {name: table.home[-1] for name, table in self._layout.items() if table.home}

    def databases(self) -> set[str]:
        """All on the server, in lower case, whether or not they are in use."""
        return self._databases

    def fingerprint(self) -> str:
        if time.monotonic() - self._marked[0] >= limits.FRESH_SECONDS:
            self._marked = time.monotonic(), self._mark(self.link.columns(self.seconds))
        return self._marked[1]

    @contextmanager
    def within(self, seconds: float) -> Iterator["ServerEngine"]:
        """The same database under another time limit."""
        hurried = copy.copy(self)
        hurried.seconds = seconds
        yield hurried

    def close(self) -> None:
        """Release the idle connections. The next statement opens one again."""
        self.link.close()

    def _mark(self, listed: object) -> str:
        """It holds the day, for views, replicas and servers that keep no count of their changes."""
        marks = [listed, sorted(map(repr, self.link.changes(self.seconds))), date.today()]
        return hashlib.sha256(repr(marks).encode()).hexdigest()[:20]

    def _rows(self, query: Rows, seconds: float) -> Generator[tuple[Cell, ...], None, None]:
        types = [value.type for value in query.values]
        with closing(self.link.rows(query, seconds)) as rows:
            for row in rows:
                try:
                    yield cells(row, types)
                except (ValueError, ArithmeticError):
                    raise QueryError("The result holds a number that is out of range.") from None
