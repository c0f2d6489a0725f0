"""The FinGLM2 competition's SQL service: MySQL behind `POST <base>/query`, which cuts a long result without a word."""

import json
import re
import ssl
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import httpx
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from caiwen import limits
from caiwen.address import Address
from caiwen.errors import DatabaseError, QueryError
from caiwen.sql.dialects.dialect import Sql
from caiwen.sql.dialects.rows import Rows
from caiwen.sql.introspection import is_date_name
from caiwen.sql.servers.link import Listed, Stream, too_slow
from caiwen.sql.servers.mysql_catalog import MySqlCatalog

PAGE_ROWS = 10_000
_ATTEMPTS = 4
_BUSY = (429, 502, 503)
_SAMPLE_ROWS = 200
_ONE_ROW = "(SELECT 1) AS one"


class _Passing(DatabaseError):
    """A fault that another attempt may not meet."""


class ServiceLink(MySqlCatalog):
    def __init__(self, address: Address, dictionary: Path | None, pack: Path | None) -> None:
        super().__init__(address)
        self._dictionary, self._pack = dictionary, pack
        self._url = str(replace(address, options={})).removesuffix("/query") + "/query"
        self._fullest = 0  # rows in one reply, so any shorter reply is whole
        self._probed: list[Listed] | None = None
        token, authority = address.password.strip(), address.options.get("sslrootcert")
        if not (token.isascii() and token.isprintable()):
            raise self.fault("cannot be sent the token in CAIWEN_DB_TOKEN, which holds a character that no token has")
        try:
            verify = ssl.create_default_context(cafile=authority) if authority else True
        except OSError as error:
            raise self.fault(f"cannot be opened: {self.said(error)}") from None
        self._client = httpx.Client(headers={"Authorization": f"Bearer {token}"} if token else {}, verify=verify)

    def named(self) -> list[str]:
        return list(filter(None, self.address.options.get("databases", "").split(",")))

    def stream(self, statement: str, seconds: float) -> Stream:
        yield from (list(row.values()) for row in self._page(statement, seconds))

    def rows(self, query: Rows, seconds: float) -> Stream:
        page, is_whole = self._part(query, seconds)
        if not is_whole:  # pages must not overlap, so they start again in an order that has no ties
            keys = (self.dialect.key(value, ordered=True).text for value in query.values if value.type != "null")
            query = replace(query, order=(*query.order, *(key for key in keys if not key.isdigit())))
            page, is_whole = self._part(query, seconds)
        done = 0
        while True:
            yield from page
            done += len(page)
            if is_whole:
                return
            page, is_whole = self._part(query.cut(PAGE_ROWS, done), seconds)
            is_whole = is_whole and len(page) < PAGE_ROWS

    def listing(self, view: str, names: list[str], where: str, seconds: float) -> list[Sequence[Any]]:
        """Empty if the service refuses."""
        query = Rows(names, [Sql(name, "int") for name in names], f"FROM information_schema.{view} WHERE {where}")
        try:
            return [] if self._probed is not None else list(self.rows(query, seconds))
        except QueryError:
            return []

    def columns(self, seconds: float) -> list[Listed]:
        if self._probed is None:
            list(self.stream("SELECT 1", seconds))  # tells a refused token from a refused information_schema
            if listed := super().columns(seconds):
                return listed
            self._probed = [each for table in self._described() for each in self._probe(*table, seconds)]
        if not self._probed:
            raise self.fault("lists no tables; give --dictionary, which names them, or add ?databases=A,B to its URL")
        return self._probed

    def databases(self, seconds: float) -> list[str]:
        return super().databases(seconds) or [name for each in self._probed or () for name in each.home]

    def close(self) -> None:
        """The client keeps no session, and its idle connections expire."""

    def _part(self, query: Rows, seconds: float) -> tuple[list[list[Any]], bool]:
        """Some rows from the start, and whether they are all. The service may have a limit lower than ours."""
        page = self._page(query.text(self.dialect), seconds)
        is_whole = len(page) < max(self._fullest, 1) or len(page) == query.limit
        self._fullest = max(self._fullest, len(page))
        if any(len(row) > len(query.names) or not row.keys() <= set(query.names) for row in page[:1]):
            raise self.fault("answered with other columns than were asked for")
        return [[row.get(name) for name in query.names] for row in page], is_whole

    def _page(self, statement: str, seconds: float) -> list[dict[str, Any]]:
        retrying = Retrying(
            retry=retry_if_exception_type(_Passing),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=wait_exponential(0.2),
            reraise=True,
        )
        status, reply = retrying(self._post, statement, seconds)
        if status == 401 or (status == 403 and statement == "SELECT 1"):
            raise self.fault("refused the token; set CAIWEN_DB_TOKEN to a valid one")
        rows = reply.get("data")
        if reply.get("success") and isinstance(rows, list) and all(isinstance(row, dict) for row in rows):
            return rows
        if "detail" not in reply or statement == "SELECT 1":
            raise self.fault(f"does not answer as a SQL service does (HTTP {status})")
        raise self.failed(reply["detail"])

    def _post(self, statement: str, seconds: float) -> tuple[int, dict[str, Any]]:
        body, timeout = {"sql": statement, "limit": PAGE_ROWS}, httpx.Timeout(seconds, connect=limits.CONNECT_SECONDS)
        content = bytearray()
        try:
            with self._client.stream("POST", self._url, json=body, timeout=timeout) as response:
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > 8 * limits.RESULT_CHARACTERS:  # JSON may spell a character in six
                        raise QueryError("The result is too large; select fewer or shorter columns.")
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL, httpx.ProxyError):
            raise self.unreachable() from None
        except httpx.TimeoutException:
            raise too_slow(seconds) from None
        except httpx.HTTPError:
            raise _Passing(str(self.dropped())) from None
        if response.status_code in _BUSY:
            raise _Passing(str(self.fault(f"is busy or down (HTTP {response.status_code})")))
        with suppress(ValueError):
            if isinstance(reply := json.loads(content), dict):
                return response.status_code, reply
        return response.status_code, {}

    def _described(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """Where the dictionary and the packs lead one to expect tables."""
        from caiwen.catalog.dictionary import read_dictionary
        from caiwen.catalog.pack import Packs, pack_files

        entries = read_dictionary(self._dictionary) if self._dictionary else {}
        packed = [name.lower() for name, spec in Packs(pack_files(self._pack)).pack.tables.items() if not spec.view]
        for table in dict.fromkeys([*entries, *packed]):
            known = entries[table].database.lower() if table in entries else ""
            homes = [known] if known and not self.named() else self.named() or [""]
            yield from (((home,) if home else (), table) for home in homes)

    def _probe(self, home: tuple[str, ...], table: str, seconds: float) -> list[Listed]:
        """A table's columns, told from its rows. The outer join gives a row even if it has none."""
        quoted, source = self.dialect.quoted, ".".join(map(self.dialect.quoted, (*home, table)))
        first = f"FROM {_ONE_ROW} LEFT JOIN (SELECT * FROM {source} LIMIT {_SAMPLE_ROWS}) AS t ON TRUE"
        try:
            [row] = self._page(f"SELECT t.* {first} LIMIT 1", seconds)
            facts = (
                f"CONCAT_WS(' ', CHARSET(MAX(t.{name})), HEX(LEFT(MAX(t.{name}), 12))) AS {name}"
                for name in map(quoted, row)
            )
            [about] = self._page(f"SELECT {', '.join(facts)} {first}", seconds)
        except QueryError:
            return []
        return [Listed(home, table, name, _declared(name, *about[name].split())) for name in row]


def _declared(name: str, charset: str, sample: str = "") -> str:
    """MySQL calls the character set of all but text 'binary'."""
    if charset != "binary":
        return "text"
    start = bytes.fromhex(sample)
    if re.match(rb"\d{4}-\d\d-\d\d", start) or (not start and is_date_name(name)):
        return "date" if len(start) == len("2020-01-01") else "datetime"
    return "int" if re.fullmatch(rb"-?\d+", start) else "double" if re.fullmatch(rb"[-\d.e]*", start) else "blob"
