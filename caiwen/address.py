"""A database server's URL. No message here repeats any of it, since a malformed one may hold a password anywhere."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote

from caiwen.errors import InputError

_KINDS = {"mariadb": "mysql", "postgres": "postgresql"}
_PORTS = {"mysql": 3306, "postgresql": 5432, "trino": 8080, "http": 80, "https": 443}
_OPTIONS = {
    "mysql": ("sslrootcert",),
    "postgresql": ("sslmode", "sslrootcert"),
    "trino": ("sslmode", "sslrootcert"),
    "http": ("databases",),
    "https": ("databases", "sslrootcert"),
}
_URL = re.compile(
    r"(?P<scheme>[a-z]+)(\+\w+)?://((?P<user>[^:]*?)(:(?P<password>.*))?@)?"
    r"(?P<host>[\w.-]+|\[[\da-f:]+\])(:(?P<port>\d{1,5}))?(/(?P<path>[^?#@]*))?(\?(?P<query>[^#@]*))?",
    re.IGNORECASE | re.DOTALL,
)
_SECRET_OPTION = re.compile(r"(^|[?&; ])(password|passwd|pwd|token)=", re.IGNORECASE)
_MEANT_AS_URL = re.compile(r"^\s*(mysql|mariadb|postgres(ql)?|trino|https?|jdbc)(\+\w+)?(:|//)|:(?![\\/]).*@|:/.*:.*@")
_FORM = "mysql://USER:PASSWORD@HOST:PORT/DATABASE"


@dataclass(frozen=True)
class Address:
    kind: str
    user: str
    host: str
    port: int
    path: tuple[str, ...]
    options: dict[str, str]
    password: str = field(repr=False)

    def __str__(self) -> str:
        """The same for every spelling of one database, whatever the password."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        place = "/".join([f"{self.user}{'@' * bool(self.user)}{host}:{self.port}", *self.path])
        return f"{self.kind}://{place}" + (f"?databases={named}" if (named := self.options.get("databases")) else "")


def is_url(db: str) -> bool:
    """Whether it is meant as a server's address, well formed or not."""
    return "://" in db or (bool(_MEANT_AS_URL.search(db) or _SECRET_OPTION.search(db)) and not os.path.exists(db))


def shown(db: str) -> str:
    """A database's path or URL, without any password."""
    try:
        return str(parse_address(db)) if is_url(db) else db
    except InputError:
        return "a malformed URL"


def parse_address(url: str) -> Address:
    """The password runs to the last @, so it needs no escapes but %25 for a % before two hexadecimal digits."""
    if _SECRET_OPTION.search(url):
        raise InputError(f"The database's password goes in CAIWEN_DB_PASSWORD, or in a URL such as {_FORM}.")
    scheme = url.strip().partition("://")[0].partition("+")[0].lower()
    kind = _KINDS.get(scheme, scheme)
    if kind not in _PORTS:
        raise InputError("The database must be a SQLite file, or a mysql://, postgresql://, trino:// or https:// URL.")
    parts = _URL.fullmatch(url.strip())
    if not parts or not 0 < int(parts["port"] or 1) < 2**16 or not url.strip().isprintable():
        raise InputError(f"The database's URL is malformed; write it as {_FORM.replace('mysql', kind)}.")
    options = dict(parse_qsl(parts["query"] or "", keep_blank_values=True))
    if not set(options) <= set(_OPTIONS[kind]):
        raise InputError(f"A {kind}:// URL takes no option but {' and '.join(_OPTIONS[kind])}.")
    is_service = kind.startswith("http")
    if is_service and parts["user"] is not None:
        raise InputError("The SQL service's token goes in CAIWEN_DB_TOKEN, not in its URL.")
    secret = os.environ.get("CAIWEN_DB_TOKEN" if is_service else "CAIWEN_DB_PASSWORD", "")
    return Address(
        kind=kind,
        user=unquote(parts["user"] or ""),
        host=parts["host"].strip("[]").lower(),
        port=int(parts["port"] or _PORTS[kind]),
        path=tuple(unquote(part) for part in (parts["path"] or "").split("/") if part),
        options=options,
        password=unquote(parts["password"] or "") or secret,
    )
