import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from caiwen import Caiwen
from tests.support.command_line import command_line


class Desk:
    """A folder in which files are written, imported into my.db with the command line, and asked about."""

    def __init__(self, cli):
        self.cli = cli

    def write(self, name, text, encoding="utf-8"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode(encoding))
        return name

    def attempt(self, *arguments, db="my.db"):
        return self.cli("import", *arguments, "--db", db)

    def load(self, *arguments, db="my.db"):
        status, out, err = self.attempt(*arguments, db=db)
        assert status == 0, err
        return out

    def refusal(self, *arguments):
        before = Path("my.db").exists() and Path("my.db").read_bytes()
        status, _, err = self.attempt(*arguments)
        assert (status, Path("my.db").exists() and Path("my.db").read_bytes()) == (1, before)
        return err

    def report(self, *arguments):
        return json.loads(self.attempt(*arguments, "--json").out)

    def rows(self, sql, db="my.db"):
        with closing(sqlite3.connect(f"file:{db}?mode=ro", uri=True)) as connection:
            return [list(row) for row in connection.execute(sql)]

    def dump(self, db="my.db"):
        with closing(sqlite3.connect(db)) as connection:
            return list(connection.iterdump())

    def ask(self, question, thread=None):
        return Caiwen("my.db", model="none").ask(question, thread)


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    return Desk(command_line(tmp_path, monkeypatch, capsys))
