"""A damaged file is read or refused. A refused import leaves the database as it was."""

import json
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook

from caiwen import Caiwen, CaiwenError
from caiwen.graph.question_file import read_questions
from caiwen.ingest.importer import import_paths
from caiwen.ingest.options import Options
from tests.reports.documents import annual, finglm, pdf
from tests.support.fuzzing import EXTREMES, ODDITIES, Faults, damaged, rounds

ROOT = Path(__file__).parents[2]
EXPORTS = ROOT / "examples" / "exports"
LAYOUTS = yaml.safe_load((ROOT / "tests" / "ingest" / "prices.yaml").read_bytes())["read"].values()
PRICES = "".join((EXPORTS / "609001.csv").read_text(encoding="utf-8").splitlines(keepends=True)[:12])
TABLES = [(each.get("file", "prices.csv"), each["text"]) for each in LAYOUTS if "text" in each]
TABLES += [(name, (EXPORTS / name).read_text(encoding="utf-8")) for name in ("income_609001.csv", "stock_list.csv")] * 4
TABLES += [
    ("609001.csv", PRICES),
    ("funds.csv", "基金,日期,净值(元),占比\n甲,2021-03-12,1.5,3%\n乙,2021-03-15,2,4%\n"),
] * 4
CELLS = [
    *EXTREMES,
    "",
    " ",
    "--",
    "NaN",
    "inf",
    "-inf",
    "NULL",
    "TRUE",
    "#N/A",
    "1e-400",
    "5%",
    "(3)",
    "1,234",
    "1.2亿",
]
CELLS += ["0000-00-00", "0001-01-01", "9999-12-31", "99991231", "2021-02-30", "2021-03-12 25:61", "1615507200000"]
CELLS += ["2021-03-12T10:00+99:00", "0001-01-01T00:00+08:00", "9999-12-31T23:59-12:00", "2021Q5", "rowid", "合计"]
ASKED = ["609001的上市日期", "609001在2021年3月15日的收盘价", "609001在2021年3月的K线图", "回测609001的MACD策略"]
ASKED += ["609001最新的净利润同比增长多少", "分析609001的财务状况", "甲的净值"]
WORD = re.compile(r"[^,;\t\n ]+")


def altered(dice, text):
    """One to three slips in cells, lines or characters."""
    for _ in range(dice.choice([1, 1, 2, 3])):
        lines, words = text.splitlines(keepends=True) or [""], [*WORD.finditer(text)] or [re.search("$", text)]
        word, line, at = dice.choice(words), dice.randrange(len(lines)), dice.randint(0, len(text))
        cell, other = dice.choice(CELLS), dice.choice(WORD.findall(dice.choice(TABLES)[1]))
        column = dice.randrange(4)
        text = dice.choice(
            [
                *[text[: word.start()] + cell + text[word.end() :]] * 3,
                text[: word.start()] + other + text[word.end() :],
                text[:at] + dice.choice(ODDITIES) + text[at:],
                text[:at],
                "".join(lines[:line] + lines[line + 1 :]),
                "".join(lines[: line + 1] + lines[line:]),
                lines[0] + re.sub(rf"(?m)^((?:[^,\n]*,){{{column}}})[^,\n]+", rf"\g<1>{cell}", "".join(lines[1:])),
            ]
        )
    return text


def a_table(dice, folder):
    name, text = dice.choice(TABLES)
    content = altered(dice, text).encode(dice.choice(["utf-8", "utf-8", "gb18030", "utf-16"]))
    return name, damaged(dice, content) if dice.random() < 0.1 else content


def a_workbook(dice, folder):
    (name, text), book, saved, changed = dice.choice(TABLES), Workbook(), BytesIO(), BytesIO()
    for line in text.splitlines():
        book.active.append([float(cell) if re.fullmatch(r"\d+\.?\d*", cell) else cell for cell in line.split(",")])
    book.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(changed, "w") as target:
        chosen = dice.choice([*source.namelist(), *["xl/worksheets/sheet1.xml"] * 20])
        for part in source.namelist():
            xml = source.read(part).decode()
            if part == chosen:
                value = dice.choice([*re.finditer(r'(?<=>)[^<]+|(?<==")[^"]*', xml)])
                xml = xml[: value.start()] + dice.choice(CELLS) + xml[value.end() :]
            target.writestr(zipfile.ZipInfo(part), xml)
    return f"{Path(name).stem}.xlsx", damaged(dice, changed.getvalue()) if dice.random() < 0.2 else changed.getvalue()


def a_report(dice, folder):
    suffix = dice.choice([".pdf", ".txt", ".md", ".jsonl"])
    if suffix == ".pdf":
        pages = [["Annual Report 2020", "Stock code: 609001"], ["1. Business", "Revenue rose to 91,234.56 in 2020."]]
        return "report.pdf", damaged(dice, pdf(folder / "whole", pages).read_bytes())
    rows = [line if isinstance(line, str) else f"| {' | '.join(line)} |" for page in annual() for line in page]
    text = finglm(folder / "whole", annual()).read_text(encoding="utf-8") if suffix == ".jsonl" else "\n".join(rows)
    return f"report{suffix}", altered(dice, text).encode()


def a_database(dice, folder):
    (folder / "whole").unlink(missing_ok=True)
    with closing(sqlite3.connect(folder / "whole")) as db:
        db.executescript(
            "PRAGMA page_size = 512; PRAGMA synchronous = OFF; CREATE TABLE funds (code TEXT PRIMARY KEY, 净值 REAL);"
            "INSERT INTO funds VALUES ('甲', 1.5), ('b', 2); CREATE INDEX worth ON funds (净值)"
        )
    content = bytearray((folder / "whole").read_bytes())
    content[dice.choice([at for at, byte in enumerate(content) if byte])] = dice.randrange(256)
    return "funds.db", bytes(content)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("original") / "my.db"
    import_paths([EXPORTS / "stock_list.csv"], path, Options())
    return path


@pytest.mark.parametrize(("make", "count"), [(a_table, 40), (a_workbook, 12), (a_report, 12), (a_database, 12)])
def test_a_damaged_file_is_imported_or_refused(original, tmp_path, make, count):
    faults, written, database = Faults(), set(), tmp_path / "my.db"
    for dice in rounds(make.__name__, count):
        name, content = make(dice, tmp_path)
        (tmp_path / name).write_bytes(content)
        shutil.copy(original, database)
        options = Options(code=dice.choice([None, "609001"]), replace=dice.random() < 0.2, as_is=dice.random() < 0.1)
        with faults.trying((name, options, content)):
            result = import_paths([tmp_path / name], database, options)
            written.add(result.written)
            assert result.written or database.read_bytes() == original.read_bytes()
            assert (tmp_path / name).read_bytes() == content
    assert not faults
    assert True in written


def test_damaged_prices_are_backtested_or_refused(caiwen, tmp_path):
    faults, scored = Faults(), 0
    for dice in rounds("backtest", 30):
        texts = [PRICES, "time,position\n2021-03-18,1\n2021-03-22,-0.5\n2021-03-25,0\n"]
        at = dice.randrange(2)
        texts[at] = altered(dice, texts[at])
        for name, text in zip(["609001.csv", "positions.csv"], texts, strict=True):
            (tmp_path / name).write_bytes(text.encode())
        with faults.trying(texts[at], CaiwenError):
            result = caiwen.backtest(tmp_path / "609001.csv", positions=tmp_path / "positions.csv")
            json.dumps(result.model_dump(), allow_nan=False, default=str)
            scored += 1
    assert not faults
    assert scored


def test_a_damaged_question_file_is_read_or_refused(tmp_path):
    faults, read, path = Faults(), 0, tmp_path / "questions.json"
    text = json.dumps(json.loads((ROOT / "examples" / "questions.json").read_bytes())[:2], indent=1)
    for dice in rounds("question file", 60):
        path.write_bytes(content := altered(dice, text).encode())
        with faults.trying(content, CaiwenError):
            source = read_questions(path)
            assert source.with_answers({turn.id: "answered" for turn in source.turns}).count(b"answered")
            read += 1
    assert not faults
    assert read


@pytest.mark.slow
def test_whatever_was_imported_can_be_asked_about(original, tmp_path):
    faults, statuses = Faults(), set()
    for number, dice in enumerate(rounds("asked", 4)):
        database, written = Path(shutil.copy(original, tmp_path / f"{number}.db")), False
        while not written:
            name, content = a_table(dice, tmp_path)
            (tmp_path / name).write_bytes(content)
            written = import_paths([tmp_path / name], database, Options(replace=True)).written
        caiwen = Caiwen(database, model="none", home=tmp_path, cache=tmp_path)
        for question in ASKED:
            with faults.trying((name, content, question)):
                statuses.add(caiwen.ask(question, display=True).status)
    assert not faults
    assert "answered" in statuses
