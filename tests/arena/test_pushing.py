"""A batch is stored whole, or refused with its cause."""

import csv

import pytest

from caiwen.ingest.options import Options

WEEK = dict.fromkeys(range(1, 6), 100)
FRIDAY_EVENING = "2021-03-05T18:00+08:00"
NEW_YORK = [f"2021-03-0{day} {hour:02}:30-05:00" for day in (1, 2, 3) for hour in range(9, 16)]
SHANGHAI = [f"2021-03-0{day} {at}" for day in (1, 2, 3) for at in ("10:30", "11:30", "14:00", "15:00")]
ALL_DAY = [f"2021-03-0{day} {hour:02}:00Z" for day in (1, 2, 3) for hour in range(24)]


@pytest.mark.parametrize(
    ("closes", "cause"),
    [
        ({}, "no rows"),
        (dict.fromkeys(WEEK, ""), "none of its rows has a closing price"),
        ({1: 1, 2: 1, 4: 1, 5: 1}, "leaves a gap in 600519.* on 2021-03-03;"),
        ({2: 1, 3: 1, 4: 1, 5: 1}, "leaves a gap in 600519.* on 2021-03-01;"),
        (WEEK | {3: 0}, "leaves a gap"),
        (WEEK | {3: "NaN"}, "leaves a gap"),
        ({1: 1, 2: 1, 3: 1}, "ends early for 600519.* on 2021-03-04, 2021-03-05;"),
        ({"2021-02-25": 1, "2021-02-26": 1}, "ends early"),
        (WEEK | {8: 100}, "2021-03-08, which is in the future"),
        (dict.fromkeys(SHANGHAI, 1), "has 1h bars, and 600519 runs on 1d bars"),
    ],
)
def test_a_faulty_batch_stores_nothing(contest, closes, cause):
    contest.create("600519")
    contest.at(FRIDAY_EVENING).refuses(cause, contest.push, "600519", closes)


def test_a_batch_with_nothing_for_the_season_is_empty(contest):
    contest.create("600519")
    (contest.folder / "none").mkdir()
    contest.refuses("is empty", contest.arena.push, [])
    contest.refuses("is empty", contest.arena.push, [contest.folder / "none"])
    contest.refuses("is empty", contest.arena.push, [contest.write("600519.csv", "")])
    contest.refuses("is empty", contest.push, "000001", WEEK)
    contest.refuses("is empty", contest.push, "600519", {"2021-02-25": 1, "2021-02-26": 1})
    contest.refuses("no such file", contest.arena.push, [contest.folder / "gone.csv"])


def test_one_missing_asset_refuses_the_others_too(contest):
    contest.create("600519", "000001")
    contest.at(FRIDAY_EVENING).refuses("misses 000001", contest.push, "600519", WEEK)


def test_pushing_again_changes_nothing_and_a_contradiction_is_refused(contest):
    contest.create("600519")
    assert contest.at(FRIDAY_EVENING).push("600519", WEEK).added == 5
    before = contest.path.read_bytes()
    again = contest.at("2021-03-06T00:00Z").push("600519", WEEK | {2: 100.004})
    assert (again.added, again.known, contest.path.read_bytes()) == (0, 5, before)
    contest.at("2021-03-08T18:00+08:00")
    contest.refuses("closed at 100 on 2021-03-02.*says 100.01", contest.push, "600519", WEEK | {2: 100.01, 8: 1})
    contest.refuses("2021-03-07, a weekend", contest.push, "600519", {7: 1, 8: 1})
    assert contest.push("600519", {8: 101}).through == "2021-03-08"
    assert [each.time for each in contest.arena.prices("600519", last=2).prices] == ["2021-03-05", "2021-03-08"]


def test_files_that_disagree_are_refused(contest):
    contest.create("600519")
    files = [contest.file("600519", WEEK), contest.file("600519_again", WEEK | {4: 90})]
    contest.at(FRIDAY_EVENING).refuses("different closes for 2021-03-04", contest.arena.push, files)


@pytest.mark.parametrize(
    ("code", "unfinished", "finished"),
    [("600519", "02T06:59", "02T07:00"), ("NVDA", "02T20:59", "02T21:00"), ("BTC-USD", "02T23:59", "03T00:00")],
)
def test_an_unfinished_bar_waits_for_its_real_close(contest, code, unfinished, finished):
    contest.create(code)
    pushed = contest.at(f"2021-03-{unfinished}Z").push(code, {"2021-02-26": 99, 1: 100, 2: 105})
    assert (pushed.added, pushed.unfinished, pushed.outside) == (1, 1, 1)
    contest.at(f"2021-03-{finished}Z").push(code, {1: 100, 2: 110})
    assert [each.close for each in contest.arena.prices(code).prices] == [100, 110]


def test_a_holiday_is_named_once_and_never_filled_in_later(contest):
    contest.create("600519")
    short = {1: 1, 4: 1, 5: 1}
    contest.at(FRIDAY_EVENING).refuses("on 2021-03-03;", contest.push, "600519", short, ["2021-03-02"])
    contest.refuses("--closed takes", contest.push, "600519", short, ["Tuesday"])
    contest.push("600519", short, ["600519:2021-03-02..2021-03-04"])
    assert contest.at("2021-03-08T18:00+08:00").push("600519", short | {8: 1}).added == 1
    assert [day.day for day in contest.arena.rules().assets[0].closed_days] == [2, 3]
    contest.refuses("never rewritten", contest.push, "600519", {3: 1, 4: 1})


def test_a_holiday_excuses_a_coin_only_by_name(contest):
    contest.create("BTC-USD", end="2021-03-07")
    contest.at("2021-03-09T00:00Z").refuses("2021-03-06, 2021-03-07", contest.push, "BTC-USD", WEEK, ["2021-03-06"])
    assert contest.push("BTC-USD", WEEK | {7: 1}, ["BTC-USD:2021-03-06"]).added == 6


@pytest.mark.parametrize(("code", "times"), [("NVDA", NEW_YORK), ("600519", SHANGHAI), ("BTC-USD", ALL_DAY)])
def test_a_missing_hour_is_noticed(contest, code, times):
    contest.create(f"{code}:1h", end="2021-03-03")
    contest.at("2021-03-10T00:00Z")
    day = len(times) // 3
    for lost in (1, day - 1, day, day + 2, len(times) - 1):
        closes = {at: 1 for at in times if at != times[lost]}
        contest.refuses(f"hours missing on [^;]*{times[lost][:10]}", contest.push, code, closes)
    contest.refuses("hours missing on 2021-03-02;", contest.push, code, {at: 1 for at in times if "03-02" not in at})
    contest.refuses("has 1d bars", contest.push, code, WEEK)
    assert contest.push(code, dict.fromkeys(times, 1)).added == len(times)
    assert contest.arena.standings().assets[0].status == "final"


def test_hours_can_come_one_at_a_time(contest):
    contest.create("NVDA:1h")
    for at in NEW_YORK[:9]:
        contest.at(at.replace(":30", ":35").replace("-05:00", "-06:00"))
        assert contest.push("NVDA", {at: 1}).added == 1


def test_hours_in_utc_that_do_not_say_so_are_refused(contest):
    contest.create("NVDA:1h", end="2021-03-01")
    closes = {f"2021-03-01 {hour}:30": 1 for hour in range(14, 21)}
    contest.at("2021-03-03T00:00Z").refuses("hours missing", contest.push, "NVDA", closes)


def test_one_file_may_hold_several_assets_as_a_spreadsheet_saves_it(contest):
    contest.create("600519", "000001")
    rows = [f"{code};2021/3/{day};{day},5\r\n" for code in ("600519.SH", "000001.SZ", "300750.SZ") for day in WEEK]
    path = contest.folder / "行情.csv"
    path.write_bytes(("本周行情\r\n\r\n代码;日期;收盘价\r\n" + "".join(rows)).encode("gbk"))
    pushed = contest.at(FRIDAY_EVENING).arena.push([contest.folder])
    assert "left out 300750.SZ" in pushed.notes[0]
    for code in ("600519", "000001"):
        assert [each.close for each in contest.arena.prices(code).prices] == [1.5, 2.5, 3.5, 4.5, 5.5]


def test_a_file_that_names_no_asset_needs_a_code(contest):
    contest.create("600519", "000001")
    files = [contest.file("my prices", WEEK), contest.file("000001", dict.fromkeys(WEEK, 7))]
    contest.at(FRIDAY_EVENING).refuses("--code", contest.arena.push, files)
    contest.arena.push(files, options=Options(code="600519"))
    assert [contest.arena.prices(code).prices[0].close for code in ("600519", "000001")] == [100, 7]


def test_real_hourly_exports(contest, shared):
    source = shared / "samples/prices/yahoo/NVDA_1h.csv"
    contest.at("2025-06-30T00:00Z").create("NVDA:1h", start="2025-07-01", end="2025-09-19")
    contest.submit("long", "NVDA", 1)
    contest.at("2026-06-01T00:00Z").refuses("2025-07-04, 2025-09-01;", contest.arena.push, [source])
    contest.arena.push([source], ["2025-07-03..2025-07-04", "2025-09-01"])
    with source.open() as lines:
        closes = [float(row["Close"]) for row in csv.DictReader(lines) if "2025-07" < row["Datetime"] < "2025-09-20"]
    assert contest.returns() == {"long": pytest.approx(0.9998 * closes[-1] / closes[0] - 1)}
