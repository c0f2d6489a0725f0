"""Exact grading takes any spelling of the right answer, and nothing that only contains it."""

import pytest

from caiwen.evaluators.pictures.dataset import Key, Row
from caiwen.evaluators.pictures.exact import grade_exactly

LINES = Key(rivals=["MA10", "MA50"])
BANK = Key(also=["Bluemist Bank"], rivals=["云帆科技"])
BOTH = Key(both=["12.80", "12.30"])


def verdict(reference, answer, key=None, task="OCR"):
    row = Row(index="0", image_path="a.png", task_category=task, question="?", answer=reference, key=key or Key())
    return grade_exactly(row, answer)


@pytest.mark.parametrize(
    ("reference", "key", "right", "wrong"),
    [
        ("12.30", None, "星河酒业（609001）2021年3月5日的收盘价为12.3元。", "收盘价为112.30元。"),
        ("12.30", None, "MA(5) was 12.3049 over the 20 trading days.", "MA5 was 12.306."),
        ("12.30", None, "12.30, up 11.5%.", "12.30 or 12.80."),
        ("12.30", None, "最低跌到12.30元", "It was 12.30. It was 12.80."),
        ("12.30", None, "MA20为12.30", "12.30%"),
        ("12.34亿元", None, "1,234,123,456.78元（约12.3亿元）", "约12.3亿元"),
        ("12.34亿元", None, "123,412.35万元", "12.34万元"),
        ("12.34亿元", None, "12.34", "12.34元"),
        ("1,234.12 million yuan", None, "CNY 1.234123 billion", "1,234.12 billion yuan"),
        ("2,020.00万元", None, "2020年为20200000元", "2020年没有数据"),
        ("3.50万手", None, "3,500,000股", "35,000股"),
        ("-5.20%", None, "下跌了5.20%", "上涨了5.20%"),
        ("-5.20%", None, "It fell by 5.2 percent.", "5.20%"),
        (
            "-23,327.61万元",
            None,
            "减少233276078.46元（变动-233276078.46元）",
            "增加233276078.46元（变动-233276078.46元）",
        ),
        ("5.20%", None, "涨跌幅为５．２０％", "It was 5.20% lower."),
        ("5.20%", Key(also=["6.10%"]), "6.10%", "5.20%, or 7.00%"),
        ("3.00", Key(workings=["9.00", "6.00"]), "9.00 - 6.00 = 3.00", "9.00"),
        ("2021-03-05", None, "2021年3月5日", "2021年3月15日"),
        ("2021-03-05", None, "On March 5th, 2021.", "On 3 May 2021."),
        ("2021/3/5", None, "5 Mar 2021", "2021-03-05 or 2021-03-08"),
        (
            "2021-03-05",
            None,
            "2021-01-04至2021-04-01间，最高在20210305。",
            "2021-01-04至2021-03-05间，最高在2021-02-01。",
        ),
        ("2020", None, "Of 2018 to 2021, FY2020 was highest.", "Of 2018 to 2020, 2019 was highest."),
        ("2020", None, "2020年最高。2019年次之。", "2019: 5.1\n2020: 6.2"),
        ("009009", None, "代码是009009.SZ", "9009"),
        ("MA5", LINES, "5日均线最高。MA10次之。", "MA50"),
        ("MA(5)", LINES, "MA5.", "MA5. Or perhaps MA10."),
        ("青岚银行", BANK, "It is BLUEMIST BANK.", "青岚银行、云帆科技"),
        ("K", Key(rivals=["D", "J"]), "KDJ中K线最高", "KDJ"),
        ("They disagree.", BOTH, "图中为12.80，数据为12.30，两者不一致。", "12.80"),
        ("They disagree.", BOTH, "The picture's 12.8 differs from the data's 12.3.", "12.80, 12.30"),
    ],
)
def test_right_and_wrong(reference, key, right, wrong):
    assert (verdict(reference, right, key), verdict(reference, wrong, key)) == ("right", "wrong")


@pytest.mark.parametrize("answer", ["", "无法回答：看不清12.30。", "Cannot answer: 12.30", "Not applicable: no price."])
def test_declining_is_neither(answer):
    assert verdict("12.30", answer) == "declined"


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [("不适用：图中没有RSI。", "right"), ("Cannot answer: blurred.", "declined"), ("55.2. Not applicable.", "wrong")],
)
def test_not_applicable_must_be_said(answer, wanted):
    assert verdict("Not Applicable", answer, task="Not Applicable") == wanted


def test_prose_and_estimates_are_left_to_a_judge():
    assert verdict("The price rose and then fell back.", "It rose.") is None
    assert verdict("12", "12", task="Numerical Calculation") is None
    assert verdict("01/02/2024", "2024-01-02") is None
