"""The command line, run in this process."""

import io
import sys
from typing import NamedTuple

import pytest

from caiwen.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def command_line(folder, monkeypatch, capsys):
    """A function from arguments to their outcome, working in `folder` with a home of its own."""
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CAIWEN_HOME", str(folder / "home"))

    def call(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["caiwen", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return call
