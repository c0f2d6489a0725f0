"""What the agents work with. Opening it is slow, so each set of settings opens it once."""

import threading
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from caiwen.catalog.index import Index, open_index
from caiwen.memory.corrections import Corrections
from caiwen.memory.store import folder_of
from caiwen.settings import Settings
from caiwen.sql.engine import SqliteEngine
from caiwen.sql.guard import Guard

if TYPE_CHECKING:
    from caiwen.models import Model

_MOST_OPEN = 8
_open: dict[Settings, "Resources"] = {}
_lock = threading.Lock()


class Resources:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.path = database_path(settings)
        self.engine = SqliteEngine(self.path)
        self.fingerprint = self.engine.fingerprint()
        name = str(self.path.resolve())
        self.index: Index = open_index(
            self.engine, name=name, cache=settings.cache, dictionary=settings.dictionary, pack=settings.pack
        )
        self.catalog = self.index.catalog
        self.guard = Guard(self.catalog.schema)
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
            known = _open[settings] = Resources(settings)
            while len(_open) > _MOST_OPEN:
                del _open[next(iter(_open))]
        return known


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
