"""The scorer against closed forms, through the command."""

import pytest
from pytest import approx

FEE = 0.002
ZIGZAG = [100, 104, 97, 120, 111, 130]


def test_flat_earns_and_pays_nothing(backtest):
    result = backtest(ZIGZAG, "--fee", FEE, positions="2021-03-01,0")
    assert (result["return"], result["fees"], result["trades"], result["max_drawdown"]) == (0, 0, 0, 0)
    assert result["buy_and_hold"] == approx(0.3)


@pytest.mark.parametrize("size", [1, 2.0])
def test_full_long_is_buy_and_hold_less_one_fee_and_more_is_clipped(backtest, size):
    result = backtest(ZIGZAG, "--fee", "0.2%", positions=f"2021-03-01,{size}")
    assert (result["return"], result["fees"]) == approx((1.3 * (1 - FEE) - 1, FEE))
    assert result["max_drawdown"] == approx(1 - 111 / 120)
    assert any("Clipped" in each for each in result["warnings"]) == (size > 1)


@pytest.mark.parametrize(("day", "earned"), [("2021-03-03", 0), ("2021-03-02", 4)])
def test_a_jump_is_earned_only_from_the_bar_before(backtest, day, earned):
    assert backtest([10, 10, 50, 50], "--fee", 0, positions=f"{day},1")["return"] == approx(earned)


def test_a_position_at_the_last_bar_neither_pays_nor_earns(backtest):
    assert backtest([10, 10, 50], "--fee", FEE, positions="2021-03-03,1")["return"] == 0


def test_a_sawtooth(backtest):
    teeth = [100, 125] * 5 + [100]
    foresight = "".join(f"2021-03-{day:02},{1 if day % 2 else -1}\n" for day in range(1, 11))
    wanted = (1.25 * 1.2) ** 5 * (1 - FEE) * (1 - 2 * FEE) ** 9
    assert backtest(teeth, "--fee", FEE, positions=foresight)["return"] == approx(wanted - 1)
    assert backtest(teeth, "--fee", 0, positions="2021-03-01,-1")["return"] == approx((0.75 * 1.2) ** 5 - 1)


@pytest.mark.parametrize("size", [0.5, -1])
def test_a_trend(backtest, size):
    result = backtest([100 * 1.01**at for at in range(31)], "--fee", FEE, positions=f"2021-03-01,{size}")
    assert result["return"] == approx((1 - FEE * abs(size)) * (1 + 0.01 * size) ** 30 - 1)


def test_on_a_flat_path_all_that_is_lost_is_fees(backtest):
    result = backtest([7] * 6, "--fee", FEE, positions="2021-03-01,1\n2021-03-02,-1\n2021-03-04,0")
    kept = (1 - FEE) ** 2 * (1 - 2 * FEE)
    assert (result["return"], result["fees"], result["trades"]) == approx((kept - 1, 1 - kept, 3))


def test_flat_prices_show_no_skill_and_give_no_signal(backtest):
    result = backtest([7.1] * 60, "--fee", 0)
    assert result["luck_ceiling"] == 0
    assert {(each["return"], each["skill_score"]) for each in result["results"]} == {(0, 0)}
    assert {each["trades"] for each in result["results"] if each["kind"] == "strategy"} == {0}


def test_a_short_through_a_tripling_loses_everything_and_no_more(backtest):
    result = backtest([10, 30, 90, 10], positions="2021-03-01,-1\n2021-03-03,1")
    assert (result["return"], result["max_drawdown"], result["trades"], result["skill_score"]) == (-1, 1, 1, 0)
    assert "wiped out on 2021-03-02" in result["warnings"][0]


@pytest.mark.parametrize(
    ("name", "fee"), [("NVDA.csv", 0.0002), ("BTC-USD.csv", 0.0006), ("600519.csv", 0.0008), ("mine.csv", 0.001)]
)
def test_a_fee_is_charged_and_stated_unasked(backtest, name, fee):
    result = backtest(ZIGZAG, "--strategy", "hold", name=name)
    assert (result["fee_rate"], result["fees"]) == approx((fee, fee))
    assert any(f"{100 * fee:g}% (the default" in each for each in result["assumptions"])


@pytest.mark.parametrize("fee", ["-0.001", "nan", "0.5"])
def test_an_impossible_fee_is_refused(backtest, fee):
    assert "A fee is a fraction" in backtest(ZIGZAG, "--fee", fee, refused=True)


def test_returns_too_large_for_a_number_are_refused(backtest):
    assert "too large" in backtest([10.0**power for power in range(-300, 140, 20)], refused=True)
