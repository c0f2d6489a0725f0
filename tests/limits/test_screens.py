"""Lists of conditions with times of their own, on a market in which each near miss fails just one of them."""

import pytest

from caiwen import Caiwen
from tests.support.limit_market import Market, weekdays

DAYS = weekdays("2021-01-04", "2021-12-31")
RECENT = [day for day in DAYS if day >= "2021-07-01"][::5]
EARLY = DAYS[5:120:5]
# Code, the days that closed limit-up, and the days of rebound that end a month's slide.
SHARES = {
    "青松股份": ("002001", RECENT[:11], 3),
    "白鹭科技": ("003001", RECENT[:13], 3),
    "十全食品": ("002002", RECENT[:10], 3),
    "早春农业": ("002003", EARLY[-6:] + RECENT[:6], 3),
    "沪上重工": ("600001", RECENT[:12], 3),
    "深蓝航运": ("000001", RECENT[:12], 3),
    "下行电子": ("002004", RECENT[:12], 0),
    "先行医药": ("002005", RECENT[:12], 12),
    "静水电力": ("002006", [], 3),
}


@pytest.fixture(scope="module")
def market():
    market = Market()
    for name, (code, limit_ups, rebound) in SHARES.items():
        moves = dict.fromkeys(limit_ups, 10) | {day: -0.1 * n for n, day in enumerate(DAYS[-25:], 1)}
        moves |= dict.fromkeys(DAYS[len(DAYS) - rebound :], 3)
        market.share(code, name, DAYS, moves)
    return market


@pytest.fixture(scope="module")
def screen(market, tmp_path_factory):
    return Caiwen(market.save(tmp_path_factory.mktemp("screens") / "market.db"), model="none").ask


def named(answer):
    assert answer.status == "answered", answer.answer
    return {name for name in SHARES if name in answer.answer}


def test_the_market_has_its_near_misses(market):
    def ema(values, days):
        smoothed = [values[0]]
        for value in values[1:]:
            smoothed.append(smoothed[-1] + 2 / (days + 1) * (value - smoothed[-1]))
        return smoothed

    for key, (_, _, rebound) in enumerate(SHARES.values(), 1):
        closes = [row["ClosePrice"] for row in market.tables["qt_dailyquote"] if row["InnerCode"] == key]
        dif = [fast - slow for fast, slow in zip(ema(closes, 12), ema(closes, 26), strict=True)]
        *_, before, gap = (line - signal for line, signal in zip(dif, ema(dif, 9), strict=True))
        assert (gap < 0 <= gap + 3 * (gap - before)) == (rebound == 3)


@pytest.mark.parametrize(
    "question",
    [
        "MACD即将金叉，中小板，近半年涨停次数超过10次的股票有多少家？分别是谁？",
        "近半年涨停次数超过10次，MACD即将金叉，中小板的股票有多少家？分别是谁？",
        "中小板 MACD即将金叉 近半年涨停超过10次的股票有多少家？分别是谁？",
        (
            "How many SME board stocks have a MACD about to make a golden cross and hit limit-up more than 10 times "
            "in the past six months? Which are they?"
        ),
        (
            "MACD about to golden cross, SME board, more than 10 limit-ups in the past six months: "
            "how many stocks are there? Who are they?"
        ),
    ],
)
def test_the_organisers_second_example(screen, question):
    answer = screen(question)
    assert named(answer) == {"青松股份", "白鹭科技"}
    assert [list(row) for row in answer.steps[-2].rows] == [[2]]
    assert "2021-04-06" in " ".join(answer.assumptions)


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("今天下跌，近半年涨停次数超过10次", "下行电子"),
        ("近半年涨停次数少于1次，中小板，今天上涨", "静水电力"),
        ("近半年涨停次数在6到10次之间，上涨", "十全食品 早春农业"),
        ("2021年涨停12次以上，近半年涨停次数不超过6次", "早春农业"),
        ("近半年涨停次数超过12次，跌停次数少于1次", "白鹭科技"),
        (f"{RECENT[10]}涨停，近半年涨停次数不超过11次", "青松股份"),
        ("下跌的股票中近半年涨停次数超过2次的有哪些", "下行电子"),
        ("Which stocks hit limit up at least 13 times in 2021 and have a closing price above 1 yuan?", "白鹭科技"),
        ("SME board, no limit-up in the past six months, closed up", "静水电力"),
    ],
)
def test_each_condition_keeps_its_own_time(screen, question, names):
    assert named(screen(question)) == set(names.split())
