"""A file saved in another way gives the same database."""

import csv
import io
from datetime import date
from pathlib import Path

import pytest

DAYS = [date(2021, 3, 12), date(2021, 3, 15), date(2021, 3, 16)]
ENDS = [date(2021, 12, 31), date(2020, 12, 31)]
TABLES = {
    "prices": [
        ["股票代码", "名称", "日期", "开盘", "最高", "最低", "收盘", "成交量", "成交额"],
        *(["009002", "云帆科技", day, 1010.25, 1020.5, 1000.75, 1015.5, 1200, 121500000.5] for day in DAYS),
    ],
    "stock list": [
        ["股票代码", "股票简称", "上市日期"],
        ["009002", "云帆科技", DAYS[1]],
        ["609001", "星河酒业", DAYS[0]],
    ],
    "statement": [["报告日期", *ENDS], ["营业收入(万元)", 1500.25, 1200.5], ["净利润(万元)", 210.5, -30.25]],
    "other": [["门店", "开业日期", "面积"], ["东城店", DAYS[0], 1200.5], ["西城店", DAYS[1], 80.25]],
}
WAYS = {
    "tabs in UTF-16": {"separator": "\t", "encoding": "utf-16"},
    "GBK with CRLF": {"encoding": "gbk", "ending": "\r\n"},
    "a mark and bare CRs": {"encoding": "utf-8-sig", "ending": "\r"},
    "semicolons and decimal commas": {"separator": ";", "number": lambda value: str(value).replace(".", ",")},
    "grouped digits and slashed dates": {"number": "{:,}".format, "day": "{0.year}/{0.month}/{0.day}"},
    "a title, blank rows and day first": {"title": True, "blanks": True, "day": "{:%d.%m.%Y}"},
    "month names": {"day": "{:%b %d, %Y}"},
}


def saved(rows, separator=",", encoding="utf-8", ending="\n", day="{}", number=str, title=False, blanks=False):
    text, width = io.StringIO(), len(rows[0])
    writer = csv.writer(text, delimiter=separator, lineterminator=ending)
    writer.writerows([["我的导出"] + [""] * (width - 1), ["导出时间", "2021-04-01"], []] if title else [])
    for row in rows:
        writer.writerow(
            day.format(each) if isinstance(each, date) else each if isinstance(each, str) else number(each)
            for each in row
        )
        writer.writerows([[""] * width, []] if blanks else [])
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize("kind", TABLES)
def test_every_way_gives_the_same_database(desk, kind):
    dumps = {}
    for at, (name, way) in enumerate({"clean": {}, **WAYS}.items()):
        Path("009002.csv").write_bytes(saved(TABLES[kind], **way))
        desk.load("009002.csv", db=f"{at}.db")
        dumps[name] = desk.dump(f"{at}.db")
    assert dumps == dict.fromkeys(dumps, dumps["clean"])
