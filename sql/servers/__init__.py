"""Databases on servers. docs/databases.md describes them for users."""

from importlib import import_module
from pathlib import Path

from caiwen.address import Address
from caiwen.errors import DatabaseError
from caiwen.sql.servers.engine import ServerEngine
from caiwen.sql.servers.link import Link

_DRIVERS = {"mysql": "pymysql", "postgresql": "psycopg", "trino": "trino"}


def connect(address: Address, *, dictionary: Path | None = None, pack: Path | None = None) -> ServerEngine:
    """The dictionary and the pack name the tables of a service that will not list them."""
    if address.kind not in _DRIVERS:
        from caiwen.sql.servers.service import ServiceLink

        return ServerEngine(ServiceLink(address, dictionary, pack), pack=pack)
    try:
        import_module(_DRIVERS[address.kind])
    except ImportError:
        command = f'pip install ".[{address.kind}]"'
        raise DatabaseError(
            f"A {address.kind}:// database needs its driver; run {command} in caiwen's clone."
        ) from None
    link: Link = import_module(f"{__name__}.{address.kind}").open_link(address)
    return ServerEngine(link, pack=pack)
