"""Replies kept on disk. The cache only saves money, so no failure of it ever fails a request."""

import hashlib
import json
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from loguru import logger

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def fingerprint(*request: Any) -> str:
    """Requests are stored as hashes, so prompts and addresses stay off the disk."""
    return hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()


class ResponseCache:
    """JSON values by fingerprint, shared between threads and processes. With no path it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lock = threading.Lock()

    def get(self, keys: list[str]) -> dict[str, Any]:
        found = {}
        for key, value in self._execute("SELECT key, value FROM responses WHERE key = ?", [(key,) for key in keys]):
            with suppress(TypeError, ValueError):
                found[key] = json.loads(value)
        return found

    def put(self, values: dict[str, Any]) -> None:
        rows = [(key, json.dumps(value)) for key, value in values.items()]
        self._execute("REPLACE INTO responses (key, value) VALUES (?, ?)", rows)

    def _execute(self, statement: str, rows: list[Any]) -> list[Any]:
        if self._path is None:
            return []
        with self._lock:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(self._path, timeout=2)) as db, db:
                    db.execute("CREATE TABLE IF NOT EXISTS responses (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
                    return [found for row in rows for found in db.execute(statement, row)]
            except (OSError, sqlite3.Error) as error:
                logger.warning("The response cache was skipped: {}", error)
                if getattr(error, "sqlite_errorcode", None) in _DAMAGED:
                    with suppress(OSError):
                        self._path.unlink()
                return []
