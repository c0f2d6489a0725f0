"""A tiny market, and the SQL cases that run on it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml

CASES = Path(__file__).parents[1] / "sql" / "cases"
MARKET = (CASES / "market.sql").read_text(encoding="utf-8")


def build(path, script=MARKET):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def load(name):
    return yaml.safe_load((CASES / f"{name}.yaml").read_text(encoding="utf-8"))


def _about(cell):
    return pytest.approx(cell, rel=1e-9) if isinstance(cell, float) else cell


def cases(name):
    """(sql, rows) for each case of a file that groups them by topic."""
    return [
        pytest.param(case["sql"], [list(map(_about, row)) for row in case["rows"]], id=f"{topic} {number}")
        for topic, group in load(name).items()
        for number, case in enumerate(group, 1)
    ]
