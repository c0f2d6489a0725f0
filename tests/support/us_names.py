"""Adds 100,000 invented US listings to a copy of the exam's database: `python -m tests.support.us_names FILE`."""

import random
import sqlite3
import sys
from contextlib import closing
from itertools import islice, product
from string import ascii_uppercase

COUNT = 100_000
SOUNDS = "al bo cor dex el fen gar hal in jo kel lum mar nex or pel quin ros sol tor ul ver wex yan zen"
SYLLABLES = dict(zip(SOUNDS.split(), "艾博科德埃芬加哈因乔凯卢马奈奥佩昆罗索托乌维威扬泽", strict=True))
TRADES = {"Therapeutics": "制药", "Energy": "能源", "Holdings": "控股", "Systems": "系统", "Bancorp": "银行"}


def listings():
    chance = random.Random(0)
    stems = chance.sample(list(product(SYLLABLES, repeat=4)), COUNT)
    tickers = islice(map("".join, product(ascii_uppercase, repeat=5)), 0, None, 113)
    for key, (stem, ticker) in enumerate(zip(stems, tickers, strict=False), 90_000_000):
        trade = chance.choice(list(TRADES))
        english, chinese = "".join(stem).title(), "".join(map(SYLLABLES.get, stem)) + TRADES[trade]
        full = f"{english} {trade}, Inc."
        yield {"key": key, "ticker": ticker, "short": english, "en": full, "abbr": chinese, "zh": f"{chinese}公司"}


if __name__ == "__main__":
    with closing(sqlite3.connect(sys.argv[1])) as db, db:
        db.executemany(
            "INSERT INTO us_secumain (ID, InnerCode, CompanyCode, SecuCode, SecuAbbr, EngName, ChiName, SecuCategory,"
            " SecuMarket, ListedState) VALUES (:key, :key, :key, :ticker, :abbr, :en, :zh, 74, 77, 1)",
            listings(),
        )
        db.executemany(
            "INSERT INTO us_companyinfo (ID, CompanyCode, EngName, EngNameAbbr, ChiName)"
            " VALUES (:key, :key, :en, :short, :zh)",
            listings(),
        )
        db.executescript("ANALYZE us_secumain; ANALYZE us_companyinfo")
