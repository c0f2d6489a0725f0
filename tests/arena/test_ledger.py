"""Seasons, entrants and stamps, and the file that keeps them."""

import hashlib
import multiprocessing
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest

from caiwen import CaiwenError, limits
from caiwen.arena.contest import Arena


def rows(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def test_an_asset_takes_its_market_and_fee_from_its_code(contest):
    assets = contest.create("nvda", "BTC-USD:1h", "sh600519:0.1%", "0700.HK:0", "LTC:0.002:1H:crypto", "SOL").assets
    assert [(each.code, each.market, each.bar, each.fee) for each in assets] == [
        ("NVDA", "us", "1d", 0.0002),
        ("BTC-USD", "crypto", "1h", 0.0006),
        ("600519", "cn", "1d", 0.001),
        ("00700", "hk", "1d", 0),
        ("LTC", "crypto", "1h", 0.002),
        ("SOL", "crypto", "1d", 0.0006),
    ]


@pytest.mark.parametrize(
    ("assets", "dates", "cause"),
    [
        ([], {}, "from 1 to 50 assets"),
        (["600519", "600519.SH:1h"], {}, "named twice"),
        (["贵州茅台"], {}, "does not begin with a code"),
        (["NVDA:5m"], {}, "not a bar length"),
        (["NVDA:1h:1d"], {}, "only one bar length"),
        (["NVDA:nan"], {}, "A fee is a fraction"),
        (["NVDA:-0.1"], {}, "A fee is a fraction"),
        (["GC=F:1h"], {}, "trading hours"),
        (["NVDA"], {"start": "2021-02-01"}, "forward only"),
        (["NVDA"], {"start": "2021-04-01"}, "before it starts"),
        (["NVDA"], {"start": "2021-03-05", "end": "2021-03-07"}, "too short"),
        (["NVDA"], {"end": "9999-12-31"}, "within 1,100 days"),
    ],
)
def test_bad_terms_leave_no_file(contest, assets, dates, cause):
    with pytest.raises(CaiwenError, match=cause):
        contest.create(*assets, **dates)
    assert not contest.path.exists()


def test_a_token_is_kept_only_as_its_hash(contest):
    contest.create("NVDA")
    entry = contest.arena.join("a")
    assert rows(contest.path, "SELECT token_hash FROM entrants") == [
        (hashlib.sha256(entry.token.encode()).hexdigest(),)
    ]
    assert entry.token.encode() not in contest.path.read_bytes()
    assert entry.token not in f"{entry} {entry!r}"
    assert contest.arena.submit(f"{entry.token}\n", "NVDA", 1).entrant == "a"
    for wrong in ("", entry.token[:-1], hashlib.sha256(entry.token.encode()).hexdigest()):
        contest.refuses("^That token is not one of this season's.$", contest.arena.submit, wrong, "NVDA", 1)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "taken") for name in ("ann", " ＡＮＮ ", "Hold")),
        *((name, "from 1 to 40") for name in (" ", "x" * 41)),
        *((name, "control codes") for name in ("\x1b[31mred", "Ann\u200b", "\udcff")),
    ],
)
def test_names_are_plain_and_distinct(contest, name, cause):
    contest.create("NVDA")
    contest.arena.join("Ann")
    contest.refuses(cause, contest.arena.join, name)


def test_a_position_is_clipped_and_must_be_a_number(contest):
    contest.create("NVDA")
    receipts = [contest.submit("a", "NVDA", position) for position in (2.0, -(10**400), -0.25)]
    assert [(each.position, each.clipped) for each in receipts] == [(1, True), (-1, True), (-0.25, False)]
    for position in ("nan", "inf"):
        contest.refuses("from -1 to 1", contest.submit, "a", "NVDA", float(position))
    contest.refuses("this season's assets: NVDA", contest.submit, "a", "GLD", 1)


def test_nothing_is_accepted_while_the_clock_is_behind(contest):
    contest.create("600519")
    contest.arena.submit(token := contest.arena.join("a").token, "600519", 1)
    contest.at("2021-03-02T16:00+08:00").push("600519", {1: 100, 2: 110})
    contest.at("2021-03-01T14:00+08:00")
    contest.refuses("gone backwards", contest.arena.submit, token, "600519", -1)
    contest.refuses("gone backwards", contest.arena.join, "b")
    contest.refuses("gone backwards", contest.push, "600519", {1: 100})
    assert contest.at("2021-03-02T16:00+08:00").arena.submit(token, "600519", 0).stamp == contest.now


def test_each_asset_closes_on_its_own_clock(contest):
    assert contest.create("600519", "NVDA", start="2021-03-02").status == "upcoming"
    contest.at("2021-03-31T15:01+08:00").submit("a", "NVDA", 1)
    contest.refuses("closed for 600519 at 2021-03-31 07:00 UTC", contest.submit, "a", "600519", 1)
    assert contest.arena.rules().status == "open"
    contest.now += timedelta(days=1)
    contest.refuses("closed for NVDA", contest.submit, "a", "NVDA", 1)
    contest.refuses("nobody can join", contest.arena.join, "b")
    assert contest.arena.rules().status == "closed"


def test_the_limits_hold(contest, monkeypatch):
    monkeypatch.setattr(limits, "ARENA_ENTRANTS", 1)
    monkeypatch.setattr(limits, "ARENA_POSITIONS", 1)
    contest.create("NVDA")
    contest.submit("a", "NVDA", 1)
    contest.refuses("full", contest.arena.join, "b")
    contest.refuses("can submit 1 positions", contest.submit, "a", "NVDA", 0)


def test_the_file_itself_refuses_changes(contest):
    contest.create("600519")
    contest.submit("a", "600519", -1)
    contest.at("2021-03-03T16:00+08:00").push("600519", {1: 100, 3: 110}, ["2021-03-02"])
    tables = [name for (name,) in rows(contest.path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    forms = ("UPDATE {0} SET id = id + 9", "DELETE FROM {0}", "REPLACE INTO {0} SELECT * FROM {0}")
    backdated = [
        "INSERT INTO stamps (at) VALUES ('2021-03-01T00:00:00.000000+00:00')",
        "INSERT INTO positions VALUES (NULL, 1, '600519', 1, 1)",
        "REPLACE INTO prices SELECT NULL, asset, time, 1, 1, stamp FROM prices",
    ]
    assert len(tables) == 7
    for statement in [form.format(table) for table in tables for form in forms] + backdated:
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            rows(contest.path, statement)


@pytest.mark.parametrize(
    ("kind", "cause"),
    [("text", "not an arena's ledger"), ("database", "not an arena's ledger"), ("newer", "of format 2")],
)
def test_another_file_is_named_and_left_untouched(contest, kind, cause):
    if kind == "text":
        contest.path.write_text("date,close\n" * 50)
    elif kind == "database":
        rows(contest.path, "CREATE TABLE mine (a)")
        rows(contest.path, "PRAGMA user_version = 1")
    else:
        contest.create("NVDA")
        rows(contest.path, "PRAGMA user_version = 2")
    arena = contest.arena
    for call in (lambda: contest.create("NVDA"), lambda: arena.join("a"), lambda: arena.push([]), arena.standings):
        contest.refuses(f"season.arena is .*{cause}.*left untouched", call)
    assert list(contest.folder.iterdir()) == [contest.path]


def test_a_ledger_is_made_only_by_create_and_only_once(contest):
    with pytest.raises(CaiwenError, match="no ledger at"):
        contest.arena.join("a")
    assert not contest.path.exists()
    contest.create("NVDA")
    contest.refuses("already holds a season", contest.create, "GLD")


def test_a_locked_ledger_is_reported(contest, monkeypatch):
    contest.create("NVDA")
    monkeypatch.setattr(limits, "STORE_LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(contest.path)) as other, pytest.raises(CaiwenError, match="locked"):
        other.execute("BEGIN IMMEDIATE")
        contest.arena.join("a")


def play(path, name):
    arena = Arena(path)

    def turn(name):
        token = arena.join(name).token
        for step in range(10):
            arena.submit(token, "NVDA", step / 10)
            arena.standings()

    with ThreadPoolExecutor() as threads:
        list(threads.map(turn, [f"{name}1", f"{name}2"]))


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_concurrent_writers_lose_nothing_and_stamps_keep_their_order(tmp_path):
    path = tmp_path / "busy.arena"
    Arena(path).create("Busy", ["NVDA"])
    players = [multiprocessing.get_context("fork").Process(target=play, args=(path, name)) for name in "abc"]
    for each in players:
        each.start()
    for each in players:
        each.join()
    assert [each.exitcode for each in players] == [0, 0, 0]
    assert rows(path, "SELECT position FROM positions ORDER BY entrant, id") == [(step / 10,) for step in range(10)] * 6
    stamps = rows(path, "SELECT at FROM positions JOIN stamps ON stamps.id = stamp ORDER BY positions.id")
    assert stamps == sorted(stamps)


def test_of_rivals_for_one_name_one_wins(contest):
    contest.create("NVDA")
    with ThreadPoolExecutor() as threads:
        errors = [each.exception() for each in [threads.submit(contest.arena.join, "a") for _ in range(6)]]
    assert sorted(str(each) for each in errors) == ["None", *["The name a is taken; choose another."] * 5]
