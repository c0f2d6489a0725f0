"""The Bosera questions, and an invented market in which what they name exists, so that answers can be checked.

python -m tests.catalog.bosera SHARED DB [PACK] builds DB if it is missing, and prints the counts.
"""

import csv
import random
import re
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from caiwen import Caiwen

FOLDER = "samples/questions/bosera"
STANDARDS = ("中信行业分类", "申万行业分类")
QUARTERS = [f"{year}{end}" for year in (2019, 2020, 2021) for end in ("0331", "0630", "0930", "1231")]
HONG_KONG = "中国香港证券交易所"


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def questions(shared):
    return read(shared / FOLDER / "sql_question_answer.csv")


class Market:
    """Headers and category names are the samples'; the things are those that the SQL names; figures are random."""

    def __init__(self, shared):
        self.random = random.Random(1)
        self.samples = {path.stem: read(path) for path in sorted((shared / FOLDER / "tables").glob("*.csv"))}
        self.asked = [
            (row["SQL"], dict(re.findall(r"([一-鿿]+) = '([^']*)'", row["SQL"]))) for row in questions(shared)
        ]
        days = (date(2019, 1, 2) + timedelta(days=n) for n in range(1095))
        self.days = sorted(
            {f"{day:%Y%m%d}" for day in days if day.weekday() < 5} | {*self.named("交易日"), *self.named("交易日期")}
        )
        self.hong_kong = sorted({*self.named("股票代码", "港股"), *(f"0{n}" for n in range(7001, 7031))})
        codes = sorted({*self.named("股票代码"), *map(str, range(605500, 605600))} - {*self.hong_kong})
        names = self.named("股票名称")
        self.stocks = {code: names[n] if n < len(names) else f"示例{chr(0x5100 + n)}股" for n, code in enumerate(codes)}
        self.funds = list(self._funds())

    def named(self, column, table=""):
        return sorted({fixed[column] for sql, fixed in self.asked if column in fixed and table in sql})

    def seen(self, table, column, most):
        return [value for value, _ in Counter(row[column] for row in self.samples[table]).most_common(most)]

    def _funds(self):
        pick = self.random.choice
        managers, types = self.named("管理人"), self.named("基金类型")
        custodians = self.named("托管人")
        wanted = [{"基金简称": name} for name in self.named("基金简称")]
        wanted += [{"基金代码": code} for code in self.named("基金代码")]
        for sql, fixed in self.asked:
            if "管理人" in fixed:
                year = re.search(r"成立日期 LIKE '(\d{4})", sql)
                wanted += [fixed | {"year": year and year[1]}] * self.random.randint(2, 5)
        for n, fixed in enumerate(wanted):
            name = fixed.get("基金简称", f"示例{chr(0x5300 + n)}精选")
            founded = f"{fixed.get('year') or pick([2019, 2020, 2021])}{pick(['0115', '0412', '0708', '1021'])}"
            parties = [
                fixed.get(column) or pick(options)
                for column, options in (("管理人", managers), ("托管人", custodians), ("基金类型", types))
            ]
            rates = pick(["0.3%", "0.6%", "1.2%", "1.5%"]), pick(["0.05%", "0.1%", "0.25%"])
            yield (
                fixed.get("基金代码", str(970000 + n)),
                f"{name}证券投资基金",
                name,
                *parties,
                founded,
                "30001231",
                *rates,
            )

    def quotes(self, codes):
        between = self.random.uniform
        for code in codes:
            close = round(between(20, 90), 2)
            for day in self.days:
                move = self.random.choice([0.1, -0.09]) if between(0, 1) < 0.05 else between(-0.06, 0.06)
                before, close = close, round(close * (1 + move), 2)
                opened, volume = round(before * between(0.98, 1.02), 2), float(self.random.randint(10**5, 10**7))
                high, low = max(opened, close) * between(1, 1.03), min(opened, close) * between(0.97, 1)
                yield code, day, before, opened, round(high, 2), round(low, 2), close, volume, round(volume * close, 0)

    def industries(self):
        sample = self.samples["A股公司行业划分表"]
        for standard in STANDARDS:
            parents = {row["二级行业名称"]: row["一级行业名称"] for row in sample if row["行业划分标准"] == standard}
            pairs = set()
            for sql, fixed in self.asked:
                first, second = fixed.get("一级行业名称"), fixed.get("二级行业名称")
                either = (
                    first in parents.values()
                    or standard == STANDARDS[1]
                    and not any(row["一级行业名称"] == first for row in sample)
                )
                if (first or second) and (standard in sql or "行业划分标准" not in sql and either):
                    child = next((each for each in parents if parents[each] == first), f"其他{first}")
                    pairs.add((first or parents.get(second, "综合"), second or child))
            pairs = sorted(pairs)
            classes = pairs * 2 + self.random.choices(pairs, k=len(self.stocks))
            for code, pair in zip(self.random.sample(list(self.stocks), len(self.stocks)), classes, strict=False):
                yield from ((code, day, standard, *pair) for day in self.days)

    def holdings(self, lines, size, funds):
        """A half year has two reports, as in the real data, and the fuller one has more lines."""
        for code, _, name, *_ in funds:
            for day in QUARTERS:
                held = self.random.sample(lines, size)
                values = sorted((round(self.random.uniform(1e5, 9e7), 2) for _ in held), reverse=True)
                reports = {"季报": size * 2 // 3} | ({"年报(含半年报)": size} if day[4:] in ("0630", "1231") else {})
                for report, count in reports.items():
                    for rank, ((*line, market), value) in enumerate(zip(held[:count], values, strict=False), 1):
                        figures = float(value // 17), value, round(value / 1e9, 4), rank
                        yield code, name, day, *line, *figures, market, "中华人民共和国", report

    def reports(self):
        for code, _, name, *_ in self.funds:
            units = round(self.random.uniform(1e8, 9e8), 2)
            for day in QUARTERS:
                end = date.fromisoformat(day)
                bought, sold = (round(units * self.random.uniform(0, 0.3), 2) for _ in range(2))
                sold *= self.random.random() > 0.05
                before, units = units, round(units + bought - sold, 2)
                yield (
                    (code, name, f"{end + timedelta(days=20)} 00:00:00", f"{end} 00:00:00"),
                    before,
                    bought,
                    sold,
                    units,
                )

    def holders(self, reports):
        for head, *_, units in reports:
            if report := {"06": "中期报告", "12": "年度报告"}.get(head[3][5:7]):
                share = round(self.random.uniform(0, 100), 2)
                theirs = round(units * share / 100, 2)
                yield *head, theirs, share, round(units - theirs, 2), round(100 - share, 2), int(head[3][:4]), report

    def tables(self):
        named = [fund for fund in self.funds if not fund[0].startswith("97") or not fund[2].startswith("示例")]
        wanted = {*self.named("基金简称", "基金日行情表")}
        stocks = [(code, name, "上海证券交易所") for code, name in self.stocks.items()]
        stocks += [(code, f"示例{chr(0x5200 + n)}港", HONG_KONG) for n, code in enumerate(self.hong_kong)]
        types = sorted({*self.named("债券类型"), *self.seen("基金债券持仓明细", "债券类型", 6)})
        bonds = [*self.named("债券名称"), *(f"20示例债{n:02}" for n in range(40))]
        bonds = [(types[n % len(types)], name, "银行间市场") for n, name in enumerate(bonds)]
        convertibles = [(code, f"{name}转债", market) for code, name, market in stocks[:60]]
        reports = list(self.reports())
        values = (
            (fund[0], day, self.random.uniform(0.8, 2)) for fund in named if fund[2] in wanted for day in self.days
        )
        return {
            "基金基本信息": self.funds,
            "A股票日行情表": self.quotes(self.stocks),
            "港股票日行情表": self.quotes(self.hong_kong),
            "A股公司行业划分表": self.industries(),
            "基金股票持仓明细": self.holdings(stocks, 18, named),
            "基金债券持仓明细": self.holdings(bonds, 8, self.funds),
            "基金可转债持仓明细": self.holdings(convertibles, 9, named),
            "基金日行情表": (
                (code, day, round(nav, 4), round(nav * 1.1, 4), round(nav + 0.3, 4), round(nav * 3e8, 2))
                for code, day, nav in values
            ),
            "基金规模变动表": ((*head, *units, int(head[3][:4]), "基金定期报告") for head, *units in reports),
            "基金份额持有人结构": self.holders(reports),
        }


def fill(shared, path):
    market = Market(shared)
    with closing(sqlite3.connect(path)) as db, db:
        for table, rows in market.tables().items():
            rows, headers = list(rows), list(market.samples[table][0])
            types = [{str: "TEXT", int: "INTEGER", float: "REAL"}[type(cell)] for cell in rows[0]]
            columns = ", ".join(f'"{name}" {type}' for name, type in zip(headers, types, strict=True))
            db.execute(f"CREATE TABLE {table} ({columns})")
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(headers))})", rows)
            day = next((name for name in headers if re.match("交易日|持仓日期|截止日期", name)), "成立日期")
            db.execute(f"CREATE INDEX {table}_key ON {table} ({headers[0]}, {day})")
        db.execute("ANALYZE")
    return path


def agrees(answer, expected):
    """Every expected cell is in the answer's rows, as rounded or as a percentage, and any further rows are ties."""
    cells = [cell for step in answer.steps for row in step.rows for cell in row]
    numbers = [cell for cell in cells if isinstance(cell, int | float)]

    if len(expected) == len(expected[0]) == 1 and f"共{expected[0][0]}个" in answer.answer:
        return True  # it gives the count, and lists them too
    if expected == [(0,)] and answer.answer.startswith("没有"):
        return True

    last = answer.steps[-1].rows[len(expected) - 1 :]
    tied = any(len(set(column)) == 1 and isinstance(column[0], int | float) for column in zip(*last, strict=True))

    def found(wanted):
        if isinstance(wanted, str) and not wanted.endswith("%"):
            return wanted in answer.answer
        wanted = float(wanted.rstrip("%")) if isinstance(wanted, str) else wanted
        if isinstance(wanted, int):
            return any(int(each) == wanted for each in numbers)
        near = 0.51 * 10 ** -max(2, min(6, len(repr(wanted).partition(".")[2])))
        return any(abs(each / scale - wanted) <= near for each in numbers for scale in (1, 100))

    return all(found(cell) for row in expected for cell in row) and (len(last) < 2 or tied)


def marked(shared, path, pack=None, step=1):
    """Each question with its mark and its answer. One whose SQL finds nothing cannot be checked."""
    caiwen = Caiwen(path, model="none", pack=pack)
    with closing(sqlite3.connect(path)) as db:
        for row in list(questions(shared))[::step]:
            answer = caiwen.ask(row["问题"])
            expected = db.execute(row["SQL"]).fetchall() if answer.status == "answered" else None
            if expected is None:
                mark = "declined"
            elif not expected or None in expected[0]:
                mark = "unchecked"
            else:
                mark = "right" if agrees(answer, expected) else "wrong"
            yield row, mark, answer, expected


if __name__ == "__main__":
    shared, path, *pack = map(Path, sys.argv[1:])
    print(dict(Counter(mark for _, mark, *_ in marked(shared, path if path.exists() else fill(shared, path), *pack))))
