"""What the agents work with. Opening it is slow, so each set of settings opens it once."""

import threading
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from caiwen.address import is_url, parse_address
from caiwen.catalog.index import Index, open_index
from caiwen.errors import DatabaseError, DatabaseLocked
from caiwen.memory.corrections import Corrections
from caiwen.memory.store import folder_of
from caiwen.settings import Settings
from caiwen.sql.engine import SqliteEngine
from caiwen.sql.guard import Guard

if TYPE_CHECKING:
    from caiwen.models import Model
    from caiwen.sql.servers.engine import ServerEngine

Engine: TypeAlias = "SqliteEngine | ServerEngine"

_MOST_OPEN = 8
_open: dict[Settings, "Resources"] = {}
_lock = threading.Lock()


class Resources:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.engine = engine = open_engine(settings)
        self.fingerprint = engine.fingerprint()
        name = str(engine.path.resolve() if isinstance(engine, SqliteEngine) else engine.link.address)
        self.index: Index = open_index(
            self.engine, name=name, cache=settings.cache, dictionary=settings.dictionary, pack=settings.pack
        )
        self.catalog = self.index.catalog
        engine.indicators.tables = self.catalog.tables
        places = () if isinstance(engine, SqliteEngine) else (engine.homes(), engine.databases())
        self.guard = Guard(self.catalog.schema, *places)
        self.model = _connect(settings)
        self.corrections = Corrections(folder_of(settings))

    @cached_property
    def today(self) -> date:
        return self.settings.today or self.catalog.last_day or date.today()


def resources(settings: Settings) -> Resources:
    """Opened again if the data has changed since."""
    with _lock:
        known = _open.get(settings)
        if known is None or known.engine.fingerprint() != known.fingerprint:
            known = _open[settings] = _opened(settings)
            while len(_open) > _MOST_OPEN:
                del _open[next(iter(_open))]
        return known


def _opened(settings: Settings) -> Resources:
    """The demo market is part of the cache, so a damaged one is made again."""
    try:
        return Resources(settings)
    except DatabaseError as error:
        if settings.db or isinstance(error, DatabaseLocked):
            raise
    from caiwen.demo import demo_database

    demo_database(settings.cache, afresh=True)
    return Resources(settings)


def open_engine(settings: Settings) -> Engine:
    """Either kind takes statements in SQLite's dialect."""
    if not is_url(settings.db or ""):
        return SqliteEngine(database_path(settings))
    from caiwen.sql.servers import connect

    return connect(parse_address(settings.db or ""), dictionary=settings.dictionary, pack=settings.pack)


def database_path(settings: Settings) -> Path:
    if settings.db:
        return Path(settings.db).expanduser()
    from caiwen.demo import demo_database

    return demo_database(settings.cache)


def _connect(settings: Settings) -> "Model | None":
    if not settings.has_model:
        return None
    from caiwen.models import connect

    return connect(settings)
