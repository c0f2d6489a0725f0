"""The demo market with what analyses must cope with: a large industry, losses, gaps, and news with known peaks."""

import shutil
import sqlite3
from contextlib import closing

from caiwen.demo import demo_database
from caiwen.settings import Settings

FOOD = (5101, 5102, 5106, 5107, 5109, 5111)  # 星河酒业 and its peers, by CompanyCode
NEWS = {  # InnerCode -> items in each month of 2021
    101: {4: 5, 1: 2},
    102: {4: 3, 8: 3},  # a tie
    103: {4: 1, 12: 2},
    107: {4: 2},  # 萤火新能 and 墨石软件 are on ChiNext
    108: {5: 4, 4: 1},
}
_CHANGES = f"""
    UPDATE lc_exgindustry SET FirstIndustryName = '食品饮料' WHERE Standard = 38 AND CompanyCode IN {FOOD};
    DELETE FROM lc_exgindustry WHERE CompanyCode = 5110;
    UPDATE lc_balancesheetall SET SEWithoutMI = -1e9, TotalShareholderEquity = -1e9
        WHERE CompanyCode = 5106 AND EndDate LIKE '2020-12-31%';
    DELETE FROM lc_cashflowstatementall WHERE CompanyCode = 5109;
    DELETE FROM lc_incomestatementall WHERE CompanyCode = 5112 AND EndDate >= '2021';
    DELETE FROM lc_balancesheetall WHERE CompanyCode = 5112 AND EndDate >= '2021';
    DELETE FROM lc_cashflowstatementall WHERE CompanyCode = 5112 AND EndDate >= '2021';
    CREATE TABLE ps_eventstru (EventCode TEXT, FEventCode TEXT, EventName TEXT);
    INSERT INTO ps_eventstru VALUES ('E0', NULL, '经营'), ('E1', 'E0', '业绩披露');
    CREATE TABLE ps_newssecurity (InnerCode INTEGER, EventDate TEXT, InsertTime TEXT, EventType TEXT, EventName TEXT,
        EmotionDirection TEXT, EmotionImportance TEXT);
"""


def build(path):
    shutil.copyfile(demo_database(Settings().cache), path)
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(_CHANGES)
        for code, months in NEWS.items():
            for month, count in months.items():
                day = f"2021-{month:02}-15 09:00:00"
                tone = "FCC0000002Q9" if month == 4 else "FCC0000002QA"  # only April's is good
                rows = [(code, day, day, "E1", "业绩披露", tone, None)] * count
                db.executemany("INSERT INTO ps_newssecurity VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    return path
