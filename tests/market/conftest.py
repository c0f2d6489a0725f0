import json
from datetime import date, timedelta
from functools import partial

import pytest

from caiwen.market.luck import luck
from tests.support.command_line import command_line


@pytest.fixture
def few_players(monkeypatch):
    """For tests of something else than the ceiling, which takes most of a backtest's time."""
    monkeypatch.setattr("caiwen.market.backtest.luck", partial(luck, players=400))
    monkeypatch.setattr("caiwen.market.luck.BAND_POINTS", 5)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    return command_line(tmp_path, monkeypatch, capsys)


@pytest.fixture
def backtest(cli, tmp_path):
    """Runs the command on the text of a price file, or on a list of daily closes from 2021-03-01."""

    def run(prices, *options, positions=None, name="prices.csv", refused=False):
        if not isinstance(prices, str):
            days = (date(2021, 3, 1) + timedelta(at) for at in range(len(prices)))
            prices = "time,close\n" + "".join(f"{day},{close}\n" for day, close in zip(days, prices, strict=True))
        (tmp_path / name).write_text(prices, encoding="utf-8")
        if positions is not None:
            saved = positions if isinstance(positions, bytes) else f"time,position\n{positions}".encode()
            (tmp_path / "positions.csv").write_bytes(saved)
            options += ("--positions", "positions.csv")
        status, out, err = cli("backtest", name, "--json", *options)
        assert status == refused, err
        return err if refused else json.loads(out)

    return run
