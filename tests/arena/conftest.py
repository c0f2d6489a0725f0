from datetime import date, datetime

import pytest

from caiwen import CaiwenError
from caiwen.arena.contest import Arena


class Contest:
    """A ledger with a clock that the test sets. 2021-03-01 is a Monday."""

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "season.arena"
        self.now = datetime.fromisoformat("2021-02-28T12:00Z")
        self.arena = Arena(self.path, clock=lambda: self.now)
        self.tokens = {}

    def at(self, moment):
        self.now = datetime.fromisoformat(moment)
        return self

    def create(self, *assets, start="2021-03-01", end="2021-03-31"):
        return self.arena.create("Cup", assets, date.fromisoformat(start), date.fromisoformat(end))

    def submit(self, name, asset, position):
        if name not in self.tokens:
            self.tokens[name] = self.arena.join(name).token
        return self.arena.submit(self.tokens[name], asset, position)

    def file(self, code, closes):
        """From closes by their times; a number is that day of March 2021."""
        rows = [f"{f'2021-03-{at:02}' if isinstance(at, int) else at},{close}\n" for at, close in closes.items()]
        return self.write(f"{code}.csv", "date,close\n" + "".join(rows))

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def push(self, code, closes, closed=()):
        return self.arena.push([self.file(code, closes)], closed).assets[0]

    def returns(self, asset=None):
        return {each.name: each.total_return for each in self.arena.standings(asset).assets[0].entrants}

    def refuses(self, match, call, *arguments):
        """And leaves the ledger as it was."""
        before = self.path.read_bytes()
        with pytest.raises(CaiwenError, match=match):
            call(*arguments)
        assert self.path.read_bytes() == before


@pytest.fixture
def contest(tmp_path):
    return Contest(tmp_path)
