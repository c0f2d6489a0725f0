import shutil
import sqlite3
from contextlib import closing

import pytest

from caiwen.demo import demo_database
from caiwen.settings import Settings


@pytest.fixture
def market(tmp_path):
    """Makes a database of the named tables of the demo market, alone in its folder, then runs a script on it."""

    def make(*tables, script=""):
        (tmp_path / "data").mkdir()
        path = shutil.copy(demo_database(Settings().cache), tmp_path / "data" / "market.db")
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA synchronous = OFF")
            for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                if name not in tables:
                    db.execute(f"DROP TABLE {name}")
            db.executescript(script)
        return path

    return make
