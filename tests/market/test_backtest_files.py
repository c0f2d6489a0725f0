"""Files of prices and of positions, as people save them."""

import json

import pytest
from pytest import approx

pytestmark = pytest.mark.usefixtures("few_players")

DOUBLING = [1, 2, 4, 8, 16]  # so a position taken at bar n, from 0, earns 2 ** (4 - n) - 1
WEEKEND = "Date,Close\n2021-03-04,1\n2021-03-05,2\n2021-03-08,4\n2021-03-09,8\n2021-03-10,16\n"
HOURS = ["2021-03-01 10:00", "2021-03-01 11:00", "2021-03-01 12:00", "2021-03-02 10:00", "2021-03-02 11:00"]


def hourly(zone):
    return "time,close\n" + "".join(f"{at}:00{zone},{close}\n" for at, close in zip(HOURS, DOUBLING, strict=True))


@pytest.mark.parametrize(
    ("prices", "name", "time", "bar"),
    [
        (WEEKEND, "x.csv", "2020-01-01", 0),
        (WEEKEND, "x.csv", "2021-03-06", 2),
        (WEEKEND, "x.csv", "2021-03-05 00:00:00", 1),
        (WEEKEND, "x.csv", "2021-03-05 10:00", 2),  # its hour of closing is not known
        (WEEKEND, "600519.csv", "2021-03-05 14:59", 1),
        (WEEKEND, "600519.csv", "2021-03-05 15:01", 2),
        (WEEKEND, "600519.csv", "2021-03-05T08:00:00Z", 2),
        (WEEKEND, "NVDA.csv", "2021-03-05T20:30:00Z", 1),
        (WEEKEND, "NVDA.csv", "2021-03-05T21:30:00Z", 2),
        (WEEKEND.replace(",", "T16:30,").replace("DateT16:30", "Date"), "x.csv", "2021-03-05T16:30", 1),
        (hourly(""), "x.csv", "2021-03-01 11:00", 1),
        (hourly(""), "x.csv", "2021-03-01 11:01", 2),
        (hourly(""), "x.csv", "2021-03-01", 2),
        (hourly(""), "600519.csv", "2021-03-01T03:00:00Z", 1),
        (hourly("-05:00"), "NVDA.csv", "2021-03-02T00:00:00+08:00", 1),
        (hourly("+00:00"), "x.csv", "2021-03-01 11:00", 1),
    ],
)
def test_a_position_never_earns_from_a_move_that_began_before_it(backtest, prices, name, time, bar):
    assert backtest(prices, "--fee", 0, name=name, positions=f"{time},1")["return"] == approx(2 ** (4 - bar) - 1)


@pytest.mark.parametrize(
    "saved",
    [
        b"time,position\n2021-03-04,-1\n2021-03-02,0.5\n2021-03-02,0.5\n2022-01-01,1\n",
        b"My signals\n\nPosition;Time\r\n0,5;02 Mar 2021\r\n\r\n-1;04 Mar 2021\r\n",
        "日期\t仓位\n2021年3月2日\t50%\n2021年3月4日\t-100%\n".encode("gbk"),
        "time,position (%)\n20210302,50\n20210304,-100\n".encode("utf-16"),
        b"2021-03-02,0.5\n2021-03-04,-1\n",
    ],
)
def test_positions_saved_in_other_ways_score_the_same(backtest, saved):
    assert backtest([10, 10, 12, 12, 9], "--fee", 0, positions=saved)["return"] == approx(1.1 * 1.25 - 1)


@pytest.mark.parametrize(
    ("prices", "positions", "cause"),
    [
        (DOUBLING, "2021-03-01,1\n2021-03-02,NaN", "line 3 gives no position"),
        (DOUBLING, "2021-03-01,1\n2021-03-02,", "line 3 gives no position"),
        (DOUBLING, "2021-03-01,1\n2021-03-02", "line 3 gives no position"),
        (DOUBLING, "2021-03-01,long", "line 2: 'long'"),
        (DOUBLING, "2021-03-01,inf", "not a number"),
        (DOUBLING, "2021-03-01,1\nsoon,0", "line 3: 'soon' is not a date"),
        (DOUBLING, "2021-03-01,1\n2021/3/1,0", "lines 2 and 3 give different positions"),
        (DOUBLING, "03/02/2021,1", "two ways"),
        (DOUBLING, "2022-03-01,1", "after the last price"),
        (DOUBLING, "", "no rows"),
        (DOUBLING, b"time,size\n2021-03-01,1\n", "needs the columns time and position"),
        (hourly("-05:00"), "2021-03-01 11:00,1", "time zone"),
        (hourly(""), "2021-03-01T11:00Z,1", "time zone"),
        ("time,close\n", None, "no rows"),
        ("time,close\n2021-03-01,5\n", None, "two bars"),
        ("time,close\n2021-03-01,5\n2021-03-02,dear\n", None, "line 3"),
        ("time,colour\n2021-03-01,red\n", None, "one of closes"),
        ("code,date,close\nA,2021-03-01,5\nB,2021-03-01,6\n", None, "--code"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(backtest, prices, positions, cause):
    assert cause in backtest(prices, positions=positions, refused=True)


@pytest.mark.parametrize(
    ("prices", "options"),
    [
        ("time,price,remark\n2021-06-09,300,x\n2021-01-01,2,y\n2021-02-17,0.1,z\n", ()),
        ("Date,Adj Close\n2021-03-01,2\n2021-03-02,\n2021-03-03,300\n", ()),
        ("code,date,close\nA,2021-03-01,5\nB,2021-03-01,2\nA,2021-03-02,6\nB,2021-03-02,300\n", ("--code", "b")),
        ("1/2/2021,2\n2/2/2021,300\n", ("--header", "date,close", "--date-order", "dmy")),
    ],
)
def test_the_least_of_price_files_will_do(backtest, prices, options):
    assert backtest(prices, *options)["buy_and_hold"] == approx(149)


def test_a_bar_length_that_a_file_lacks_is_refused(backtest):
    assert "no 1d bars, only 1h" in backtest(hourly(""), "--bar", "1d", refused=True)


def test_a_split_is_warned_of_or_put_back(backtest):
    prices = "date,close,pre_close\n2021-03-01,20,20\n2021-03-02,22,20\n2021-03-03,12,11\n"
    as_traded = backtest(prices, "--strategy", "hold")
    assert as_traded["buy_and_hold"] == approx(-0.4)
    assert "unadjusted" in as_traded["warnings"][0] and "buy-and-hold 20.00%" in as_traded["warnings"][0]
    adjusted = backtest(prices, "--strategy", "hold", "--adjust")
    assert adjusted["buy_and_hold"] == approx(0.2)
    assert "unadjusted" not in str(adjusted["warnings"])


@pytest.mark.parametrize(
    ("prices", "guilty", "innocent", "word"),
    [
        (WEEKEND, "2021-03-04,-1", "2021-03-04,1", "short"),
        (hourly(""), f"{HOURS[0]},1\n{HOURS[2]},0", f"{HOURS[0]},1\n{HOURS[3]},0", "T+1"),
        ([10.15, 11.17, 11.5], "2021-03-02,1", "2021-03-01,1\n2021-03-02,0", "limit-up"),
    ],
)
def test_what_the_mainland_forbids_is_warned_of(backtest, prices, guilty, innocent, word):
    assert word in str(backtest(prices, name="600519.csv", positions=guilty)["warnings"])
    assert word not in str(backtest(prices, name="600519.csv", positions=innocent)["warnings"])
    assert word not in str(backtest(prices, name="NVDA.csv", positions=guilty)["warnings"])


@pytest.mark.parametrize("volume", [0, 500])
def test_a_leap_and_return_on_no_volume_is_called_a_bad_quote(backtest, volume):
    bars = zip(HOURS, [100, 101, 70, 100, 102], [9, 9, volume, 9, 9], strict=True)
    result = backtest("time,close,volume\n" + "".join(f"{at},{close},{traded}\n" for at, close, traded in bars))
    assert ("the first at 2021-03-01T12:00" in str(result["warnings"])) == (volume == 0)


def test_a_name_runs_on_its_own_clock_and_scores_as_its_file_does(cli, tmp_path):
    (tmp_path / "NVDA_1h.csv").write_text(hourly("-05:00"))
    (tmp_path / "NVDA.csv").write_text(WEEKEND)
    assert cli("import", "NVDA_1h.csv", "NVDA.csv", "--db", "mine.db").status == 0
    for file, options in (("NVDA_1h.csv", ()), ("NVDA.csv", ("--bar", "1d")), ("NVDA.csv", ("--start", "2021-03-04"))):
        by_name = json.loads(cli("backtest", "nvda", "--db", "mine.db", "--json", *options).out)
        assert by_name == json.loads(cli("backtest", file, "--json").out)
    assert "no 5m bars of NVDA" in cli("backtest", "NVDA", "--db", "mine.db", "--bar", "5m").err
    assert "neither a file nor" in cli("backtest", "AAPL", "--db", "mine.db").err
    assert "no such file" in cli("backtest", "missing.csv").err
    assert cli("backtest", "NVDA.csv", "--strategy", "macd", "--positions", "NVDA.csv").status == 2


@pytest.mark.slow
def test_every_sample_of_prices_can_be_backtested(shared, caiwen):
    files = [each for each in (shared / "samples/prices").glob("*/*") if each.parent.name != "stock_list"]
    assert len(files) > 30
    for file in files:
        result = caiwen.backtest(file, "hold", fee=0)
        assert result.total_return == approx(result.buy_and_hold), file
        if file.parent.name.startswith("tushare"):
            assert ("unadjusted" in str(result.warnings)) == file.parent.name.endswith("unadjusted"), file
