"""Who earns what, with every expected return in closed form."""

from datetime import datetime, timedelta

import numpy as np
import pytest
from pytest import approx

WEEK = {1: 100, 2: 110, 3: 99, 4: 99, 5: 118.8}  # +10%, -10%, 0, +20%


def test_returns_fees_and_ranks(contest):
    contest.create("600519:0.001", end="2021-03-05")
    contest.arena.join("idle")
    for name, position in {"long": 1, "clipped": 2.0, "short": -1, "half": 0.5, "flat": 0, "turns": 1}.items():
        contest.submit(name, "600519", position)
    contest.at("2021-03-02T14:00+08:00").submit("turns", "600519", -1)
    contest.at("2021-03-04T14:00+08:00").submit("turns", "600519", 1)
    contest.at("2021-03-05T15:00+08:00").push("600519", WEEK)
    [table] = contest.arena.standings().assets
    assert [(each.rank, each.name, each.total_return + 1) for each in table.entrants] == [
        (1, "turns", approx(0.999 * 0.998**2 * 1.1 * 1.1 * 1.2)),
        (2, "long", approx(0.999 * 1.188)),
        (2, "clipped", approx(0.999 * 1.188)),
        (4, "half", approx(0.9995 * 1.05 * 0.95 * 1.1)),
        (5, "idle", 1),
        (5, "flat", 1),
        (7, "short", approx(0.999 * 0.9 * 1.1 * 0.8)),
    ]
    turns, long, *_, idle, flat, _ = table.entrants
    assert (turns.trades, turns.submissions, idle.submissions, flat.submissions) == (3, 3, 0, 1)
    assert (long.fees, long.max_drawdown, table.buy_and_hold) == approx((0.001, 0.1, 0.188))
    assert [each.name for each in table.yardsticks] == ["hold", "volatility-target", "random"]
    assert table.yardsticks[0].total_return == long.total_return
    assert (table.status, table.first, table.through) == ("final", "2021-03-01", "2021-03-05")


@pytest.mark.parametrize(
    ("asset", "deadline"),
    [
        ("600519", "2021-03-02T07:00Z"),
        ("00700", "2021-03-02T04:00Z"),
        ("NVDA", "2021-03-02T18:00Z"),
        ("BTC-USD", "2021-03-02T00:00Z"),
        ("DAX:other", "2021-03-02T00:00Z"),
    ],
)
def test_a_moment_past_the_deadline_misses_the_jump_though_no_price_is_pushed(contest, asset, deadline):
    contest.create(f"{asset}:0", end="2021-03-04")
    code = asset.partition(":")[0]
    assert contest.at(deadline).submit("in time", code, 1).earliest_fill == "2021-03-02"
    contest.now += timedelta(microseconds=1)
    assert contest.submit("late", code, 1).earliest_fill == "2021-03-03"
    contest.at("2021-06-01T00:00Z").push(code, {1: 80, 2: 100, 3: 150, 4: 150})
    assert contest.returns() == {"in time": approx(0.5), "late": 0}


def test_new_yorks_deadline_follows_its_summer_time(contest):
    contest.create("NVDA:0", start="2021-03-12", end="2021-03-16")
    contest.at("2021-03-12T17:30Z").submit("12:30", "NVDA", 1)
    contest.at("2021-03-15T17:30Z").submit("13:30", "NVDA", 1)
    contest.at("2021-03-17T00:00Z").push("NVDA", {12: 100, 15: 110, 16: 121})
    assert contest.returns() == {"12:30": approx(0.21), "13:30": 0}


def test_a_position_set_before_a_holiday_waits_for_the_next_real_close(contest):
    contest.create("600519:0", end="2021-03-04")
    contest.at("2021-03-02T10:00+08:00").submit("a", "600519", 1)
    contest.at("2021-03-05T00:00Z").push("600519", {1: 100, 3: 110, 4: 132}, ["2021-03-02"])
    assert contest.returns() == {"a": approx(0.2)}


@pytest.mark.parametrize(
    ("code", "zone", "times"),
    [
        ("600519", "+08:00", ["10:30", "11:30", "14:00", "15:00"]),
        ("NVDA", "-05:00", [f"{hour:02}:30" for hour in range(9, 16)]),
    ],
)
def test_an_hourly_bar_counts_from_its_time_whichever_end_that_marks(contest, code, zone, times):
    contest.create(f"{code}:1h:0", end="2021-03-01")
    contest.at(f"2021-03-01T{times[1]}{zone}").submit("in time", code, 1)
    contest.at(f"2021-03-01T{times[1]}:01{zone}").submit("late", code, 1)
    contest.at("2021-03-03T00:00Z").push(code, {f"2021-03-01 {at}": 100 + 50 * (at > times[1]) for at in times})
    assert contest.returns() == {"in time": approx(0.5), "late": 0}


def test_an_hour_labelled_at_lunch_counts_from_when_trading_stopped(contest):
    contest.create("600519:1h:0", end="2021-03-01")
    contest.at("2021-03-01T11:30+08:00").submit("in time", "600519", 1)
    contest.at("2021-03-01T11:45+08:00").submit("at lunch", "600519", 1)
    closes = {f"2021-03-01 {hour}:00": 100 + 50 * (hour > 12) for hour in (10, 11, 12, 14, 15)}
    contest.at("2021-03-02T00:00Z").push("600519", closes)
    assert contest.returns() == {"in time": approx(0.5), "at lunch": 0}


@pytest.mark.parametrize("seed", range(3))
def test_the_standings_match_a_replay_however_late_the_prices_come(contest, seed):
    rng, start = np.random.default_rng(seed), datetime.fromisoformat("2021-03-01T00:00Z")
    times = [start + timedelta(hours=hour) for hour in range(48)]
    closes = np.round(100 * np.exp(np.cumsum(rng.normal(0, 0.01, 48))), 4)
    orders = [(start + timedelta(hours=at), rng.uniform(-1.5, 1.5)) for at in sorted(rng.uniform(2, 48, 20))]
    contest.create("BTC-USD:1h", end="2021-03-02")
    for contest.now, position in orders:
        if rng.random() < 0.2:
            contest.push("BTC-USD", {at: close for at, close in zip(times, closes, strict=True) if at < contest.now})
        contest.submit("a", "BTC-USD", position)
    contest.at("2021-03-04T00:00Z").push("BTC-USD", dict(zip(times, closes, strict=True)))
    equity, before = 1, 0
    for at, close, after in zip(times, closes, closes[1:], strict=False):
        position = np.clip([0, *(position for stamp, position in orders if stamp <= at)][-1], -1, 1)
        equity *= (1 - 0.0006 * abs(position - before)) * (1 + position * (after / close - 1))
        before = position
    assert contest.returns() == {"a": approx(equity - 1)}


def test_only_the_last_position_before_a_deadline_counts_and_a_waiting_one_is_hidden(contest):
    contest.create("600519:1%")
    for position in (-1, 1, -1, 0.5):
        contest.submit("a", "600519", position)
    contest.at("2021-03-02T14:00+08:00").submit("a", "600519", -1)
    contest.at("2021-03-02T16:00+08:00").push("600519", {1: 100, 2: 110})
    [entrant] = contest.arena.standings().assets[0].entrants
    assert (entrant.total_return, entrant.trades, entrant.position) == (approx(0.995 * 1.05 - 1), 1, 0.5)


def test_the_yardsticks_start_no_earlier_than_an_entrant_could(contest):
    contest.at("2021-03-01T16:00+08:00").create("600519:0")
    contest.at("2021-03-03T16:00+08:00").push("600519", {1: 50, 2: 100, 3: 110})
    assert contest.arena.standings().assets[0].yardsticks[0].total_return == approx(0.1)


@pytest.mark.parametrize(
    "text",
    [
        "date,close,pre_close\n2021-03-02,55,50\n",
        "Date,Close,Adj Close\n2021-03-01,100,50\n2021-03-02,55,55\n",
    ],
)
def test_a_split_is_no_gift_to_the_short(contest, text):
    contest.create("600519:0")
    contest.submit("short", "600519", -1)
    contest.at("2021-03-01T16:00+08:00").push("600519", {1: 100})
    contest.at("2021-03-02T16:00+08:00").arena.push([contest.write("600519.csv", text)])
    assert contest.returns() == {"short": approx(-0.1)}
    assert [(each.close, each.adjustment) for each in contest.arena.prices("600519").prices] == [(100, 1), (55, 0.5)]


def test_a_ruined_entrant_stays_and_assets_stand_apart(contest):
    contest.create("600519:0", "000001:0")
    contest.submit("a", "600519", -1)
    files = [contest.file("600519", {1: 100, 2: 250, 3: 100}), contest.file("000001", {1: 10, 2: 11, 3: 12})]
    contest.at("2021-03-03T16:00+08:00").arena.push(files)
    assert (contest.returns("600519.SH"), contest.returns("sz000001")) == ({"a": -1}, {"a": 0})


def test_foresight_beats_the_fields_ceiling_which_rises_with_the_field(contest):
    days = [day for day in range(1, 32) if (day - 1) % 7 < 5]
    closes = np.round(100 * np.exp(np.cumsum(np.random.default_rng(1).normal(0, 0.02, len(days)))), 2)
    contest.create("600519")
    for day, move in zip(days, np.diff(closes), strict=False):
        contest.at(f"2021-03-{day:02}T14:59+08:00").submit("seer", "600519", np.sign(move))
    contest.at("2021-03-30T16:00+08:00").push("600519", dict(zip(days[:-1], closes, strict=False)))
    [alone] = contest.arena.standings().assets
    for number in range(9):
        contest.arena.join(f"idle {number}")
    [table] = contest.arena.standings().assets
    seer, idle, *_ = table.entrants
    assert alone.field_ceiling == alone.luck_ceiling == table.luck_ceiling
    assert idle.total_return < table.luck_ceiling < table.field_ceiling < seer.total_return
    assert idle.skill_score < 1.3
    assert seer.skill_score > 4


def test_before_two_prices_nothing_is_claimed(contest):
    contest.create("600519")
    contest.submit("a", "600519", 1)
    assert contest.arena.standings().assets[0].status == "running"
    assert contest.at("2021-03-01T16:00+08:00").arena.standings().assets[0].status == "awaiting prices"
    contest.push("600519", {1: 100})
    [table] = contest.arena.standings().assets
    assert (table.bars, table.luck_ceiling, table.buy_and_hold, contest.returns()) == (1, None, None, {"a": 0})
    assert contest.at("2022-01-01T00:00Z").arena.standings().assets[0].status == "awaiting prices"
