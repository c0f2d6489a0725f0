"""A small market whose every limit is scripted, with limit prices worked out in decimals."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal


def weekdays(first, last):
    first, last = date.fromisoformat(first), date.fromisoformat(last)
    days = (first + timedelta(n) for n in range((last - first).days + 1))
    return [str(day) for day in days if day.weekday() < 5]


def moved(price, percent):
    return (price * (100 + Decimal(str(percent))) / 100).quantize(Decimal("0.01"), ROUND_HALF_UP)


class Market:
    def __init__(self):
        self.tables = {"secumain": [], "qt_dailyquote": []}

    def add(self, table, **row):
        self.tables.setdefault(table, []).append(row)

    def share(self, code, name, days, moves, *, listed="2010-01-04", price="10.05"):
        """A move is the close's percent, or those of (low, high, close); None is a suspension. Other days are flat."""
        key, close = len(self.tables["secumain"]) + 1, Decimal(price)
        self.add(
            "secumain", InnerCode=key, CompanyCode=key, SecuCode=code, SecuAbbr=name, SecuCategory=1, ListedDate=listed
        )
        for day in days:
            move, previous = moves.get(day, 0), close
            percents = move if isinstance(move, tuple) else (min(move or 0, 0), max(move or 0, 0), move or 0)
            low, high, close = (moved(previous, each) for each in percents)
            traded = move is not None
            self.add(
                "qt_dailyquote",
                InnerCode=key,
                TradingDay=f"{day} 12:00:00.000",
                PrevClosePrice=float(previous),
                OpenPrice=float(low) * traded,
                HighPrice=float(high) * traded,
                LowPrice=float(low) * traded,
                ClosePrice=float(close),
                TurnoverVolume=1000.0 * traded,
            )
        return key

    def save(self, path):
        types = {int: "INTEGER", float: "REAL", str: "TEXT"}
        with closing(sqlite3.connect(path)) as db, db:
            for table, rows in self.tables.items():
                columns = ", ".join(f"{name} {types[type(cell)]}" for name, cell in rows[0].items())
                db.execute(f"CREATE TABLE {table} ({columns})")
                db.executemany(f"INSERT INTO {table} VALUES (:{', :'.join(rows[0])})", rows)
            db.execute("CREATE INDEX days ON qt_dailyquote (InnerCode, TradingDay)")
        return path


def boards():
    """Each board and date of the table of rules, with near misses."""
    market = Market()
    days = weekdays("2020-08-17", "2020-09-30") + weekdays("2023-04-03", "2023-04-28")

    def add(code, name, moves, listed="2010-01-04"):
        return market.share(code, name, [day for day in days if day >= listed], moves, listed=listed)

    def daily(first, count, percent):
        return dict.fromkeys([day for day in days if day >= first][:count], percent)

    main = add(
        "600001",
        "青松股份",
        {
            "2020-08-18": 5,
            "2020-08-19": (0, 9.8, 9.8),
            "2020-09-01": 10,
            "2020-09-02": (10, 10, 10),
            "2020-09-03": None,
            "2020-09-04": 10,
            "2020-09-08": (0, 10, 4),
            "2020-09-10": -10,
            "2020-09-14": (-10, 0, -2),
        },
    )
    add("300001", "白鹭科技", {"2020-08-21": 10, "2020-08-24": 10, "2020-08-25": 20, "2020-08-26": -20})
    add("688001", "玄武芯片", daily("2020-09-01", 6, 20), "2020-09-01")
    add("301001", "朱雀软件", daily("2020-08-24", 6, 20), "2020-08-24")
    add("830001", "北海精工", {"2023-04-03": 30, "2023-04-04": 30, "2023-04-05": 10}, "2023-04-03")
    add("603001", "旧制新材", daily("2023-04-07", 2, 10), "2023-04-07")
    add("603002", "新制能源", daily("2023-04-10", 6, 10), "2023-04-10")
    for code, name in (("000002", "枯木实业"), ("300002", "寒潭网络")):
        moves = {"2020-08-17": 5, "2020-08-18": 10, "2020-08-20": 5, "2020-08-21": -5, "2020-09-01": 5, "2020-09-16": 5}
        key = add(code, name, moves)
        for day, called in (("2020-08-20", f"*ST{name[:2]}"), ("2020-09-15", name)):
            market.add("lc_specialtrade", InnerCode=key, SpecialTradeTime=day, SecurityAbbr=called)

    news = (("2020-09-01", "合同中标"), ("2020-09-03", "高管变动"), ("2020-09-10", "行政处罚"))
    for day, event in news:
        when = f"{day} 09:00:00"
        market.add(
            "ps_newssecurity",
            InnerCode=main,
            EventName=event,
            EventType="A",
            EventDate=when,
            InsertTime=when,
            EmotionDirection="",
            EmotionImportance="",
        )
    market.add("ps_eventstru", EventCode="A", FEventCode="A", EventName="经营")
    market.add("lc_conceptlist", ConceptCode=1, ConceptName="昨日涨停")
    market.add("lc_conceptlist", ConceptCode=2, ConceptName="氢能源")
    for concept, day, remark in ((1, "2020-09-02", "拟收购锂矿"), (2, "2020-09-04", "参股电池厂")):
        market.add("lc_coconcept", InnerCode=main, ConceptCode=concept, InDate=day, OutDate="2020-09-30", Remark=remark)
    holders = (("青松集团", "一般企业"), ("远山成长基金", "开放式投资基金"), ("社保一零一组合", "社保基金、社保机构"))
    for end, count in (("2020-06-30", 1), ("2020-09-30", 3)):
        for place, (name, kind) in enumerate(holders[:count], 1):
            market.add(
                "lc_mainshlistnew",
                CompanyCode=main,
                EndDate=end,
                InfoTypeCode=1,
                SHNo=place,
                SHList=name,
                SHKind=kind,
                HoldSum=1e6 / place,
            )
    return market
