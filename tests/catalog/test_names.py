import sqlite3
from contextlib import closing

import pytest

from caiwen import Caiwen
from caiwen.demo import demo_database

RENAMED = {
    "609001": ("中国星河", "China Starriver Co., Ltd.", "ZGXH"),
    "609002": ("科院云帆", "Cloudsail Co., Ltd.", "KYYF"),
    "009005": ("东方澄海", "Oriental Chenghai Pharma Co., Ltd.", "DFCH"),
    "009006": ("北辰榨菜", "Northstar Pickles and Sauces Co., Ltd.", "BCZC"),
    "309007": ("萤火新能", "Ying's Firefly Energy Co., Ltd.", "YHXN"),
    "309008": ("平川银行", "Plain Bank Co., Ltd.", "PCYH"),
    "009009": ("中稻银行", "Ricefield Bank Co., Ltd.", "ZDYH"),
}


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    """The demo market, with some companies renamed into the shapes that real names have."""
    folder = tmp_path_factory.mktemp("names")
    with closing(sqlite3.connect(demo_database(folder))) as demo, closing(sqlite3.connect(folder / "m.db")) as copy:
        demo.backup(copy)
        copy.executemany(
            "UPDATE SecuMain SET SecuAbbr = ?, EngName = ?, ChiSpelling = ? WHERE SecuCode = ?",
            [(*names, ticker) for ticker, names in RENAMED.items()],
        )
        copy.commit()
    return Caiwen(folder / "m.db", model="none", home=folder / "home")


@pytest.mark.parametrize(
    ("question", "ticker", "name"),
    [
        ("青行的股票代码", "609003", "青岚银行"),
        ("中星河的股票代码", "609001", "中国星河"),
        ("云帆的股票代码", "609002", "科院云帆"),
        ("澄海的股票代码", "009005", "东方澄海"),
        ("What is the ticker of Longwind Logistics Corp?", "609011", "长风物流"),
        ("What is the ticker of Ying's Firefly?", "309007", "萤火新能"),
        ("What is the ticker of Ying’s Firefly?", "309007", "萤火新能"),
        ("What is the ticker of Yings Firefly?", "309007", "萤火新能"),
        ("What is the ticker of Bluemist Bank HK?", "09901", "青岚银行"),
    ],
)
def test_a_loose_name_is_found_and_the_reading_is_stated(market, question, ticker, name):
    answer = market.ask(question)
    assert ticker in answer.answer
    assert any(name in each for each in answer.assumptions)


@pytest.mark.parametrize("word", ["榨菜", "平行", "中行"])
def test_a_trade_or_an_ordinary_word_names_no_company(market, word):
    answer = market.ask(f"{word}的股票代码").answer
    assert answer.startswith("无法回答")
    assert not any(ticker in answer for ticker in RENAMED)


def test_a_name_does_not_end_in_and(market):
    answer = market.ask("What are the tickers of Northstar Pickles and Longwind Logistics?")
    assert "009006" in answer.answer and "609011" in answer.answer
    assert not any('Pickles and"' in each for each in answer.assumptions)
