"""A conversation's memory as it is stored. What follow-ups mean is tested in language/conversations/memory.yaml."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from caiwen import Caiwen
from caiwen.demo import demo_database
from caiwen.errors import InputError
from caiwen.memory.conversation import VERSION, Memory, PastTurn, load

CROWD = 1500  # more than an answer lists
ADD_CROWD = f"""
    CREATE TEMP TABLE crowd AS
        WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {CROWD})
        SELECT n, 800000 + n AS code FROM counted;
    INSERT INTO secumain (InnerCode, CompanyCode, SecuCode, SecuAbbr, ChiName, SecuMarket, SecuCategory, ListedState)
        SELECT code, code, code, '群演' || n, '群演' || n || '股份有限公司', 83, 1, 1 FROM crowd;
    INSERT INTO lc_incomestatementall
        (CompanyCode, EndDate, InfoPublDate, InfoSourceCode, IfMerged, IfAdjusted, BulletinType, IfComplete,
         OperatingRevenue, NetProfit)
        SELECT code, '2020-12-31 12:00:00.000', '2021-03-29 12:00:00.000', 110101, 1, 2, 20, 1, n, n FROM crowd;
"""


def test_a_set_too_long_to_list_is_remembered_whole_across_a_restart(caiwen, tmp_path):
    path = shutil.copy(demo_database(caiwen.settings.cache), tmp_path / "crowded.db")
    with closing(sqlite3.connect(path)) as db:
        db.executescript(ADD_CROWD)
    settings = {"model": "none", "home": tmp_path / "home"}
    listing = Caiwen(path, **settings).ask("2020年营业收入低于1万元的公司有哪些？", thread="t").answer
    assert 0 < listing.count("群演") < CROWD
    total = Caiwen(path, **settings).ask("这些公司当年的净利润合计是多少？", thread="t").answer
    assert f"合计为{sum(range(CROWD + 1))}元" in total


def test_memory_stays_small_and_keeps_the_latest_turns():
    memory = Memory()
    for n in range(100):
        memory.add(PastTurn(question=f"question {n}", answer="长" * 10_000, sql=["SELECT 1", "SELECT " + "1" * 10_000]))
    stored = json.dumps(memory.dump(), ensure_ascii=False)
    assert len(stored) < 10_000
    assert load(json.loads(stored)) == memory
    assert (memory.turns[-1].question, memory.turns[-1].sql) == ("question 99", ["SELECT 1"])


@pytest.mark.parametrize(
    ("stored", "cause"), [({"version": VERSION + 1}, "newer"), ({"version": VERSION, "turns": [{}]}, "damaged")]
)
def test_memory_that_cannot_be_read_says_why(stored, cause):
    with pytest.raises(InputError, match=cause):
        load(stored)
