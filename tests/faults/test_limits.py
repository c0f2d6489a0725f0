"""At a limit the command works, and past it one sentence refuses, both under a cap on memory and processor time."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from caiwen import Caiwen, limits
from tests.reports.documents import pdf
from tests.support.capped import capped

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("cli")]

QUESTION = "星河酒业2020年的净利润是多少？"
INTO = ("--db", "my.db")


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def blank(name, size):
    with Path(name).open("wb") as file:
        file.truncate(size)
    return name


def workbook(last_row=2, unpacked=0):
    """A dictionary of one column, which is also a table. `unpacked` is the size that its sheet declares."""
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["table_name", "column_name", "column_description"])
    book.active.append(["secumain", "SecuCode", "证券代码"])
    book.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile("book.xlsx", "w") as target:
        for part in source.namelist():
            target.writestr(part, source.read(part).replace(b'<row r="2"', b'<row r="%d"' % last_row))
        target.getinfo("xl/worksheets/sheet1.xml").file_size += unpacked
    return "book.xlsx"


def repeating(start, piece, end):
    return start + piece * ((limits.QUESTION_CHARACTERS - len(start + end)) // len(piece)) + end


def nested_questions(depth):
    inner = "[" * (depth - 2) + "]" * (depth - 2)
    text = f'[{{"tid": {inner}, "team": [{{"id": 1, "question": "{QUESTION}"}}]}}]'
    return ["run", written("questions.json", text), "-o", "result.json"]


def long_questions(size):
    text = '[{"id": 1, "answer": "a", "keywords": ["a"]}]'.ljust(size)
    return ["score", written("questions.json", text), "questions.json"]


def with_pack(text):
    return ["ask", QUESTION, "--pack", written("pack.yaml", text)]


def columns(count):
    lines = [",".join(f"c{at}" for at in range(count)), ",".join("1" * count)]
    return ["import", written("wide.csv", "\n".join(lines)), *INTO]


def text_result(characters):
    rows = limits.RESULT_ROWS
    return ["sql", f"SELECT REPEAT('x', {-(-characters // rows)}) FROM qt_dailyquote LIMIT {rows}", "--json"]


BOTH_SIDES = {
    "QUESTION_CHARACTERS": lambda size: ["ask", QUESTION.ljust(size)],
    "QUESTION_FILE_BYTES": long_questions,
    "DOCUMENT_DEPTH": nested_questions,
    "PACK_BYTES": lambda size: with_pack("version: 1\n#".ljust(size)),
    "STATEMENT_CHARACTERS": lambda size: ["sql", f"SELECT 1 IN ({'1,' * (size // 2 - 10)}1) a".ljust(size, "a")],
    "STATEMENT_PARENTHESES": lambda depth: ["sql", f"SELECT {'(' * depth}1{')' * depth}"],
    "CELL_BYTES": lambda size: ["sql", f"SELECT LENGTH(REPEAT('x', {size}))"],
    "RESULT_CHARACTERS": text_result,
    "IMPORT_COLUMNS": columns,
    "SHEET_ROWS": lambda row: ["import", workbook(last_row=row), *INTO],
}
ALIASES = "".join(f"a{at + 1}: &a{at + 1} [{f'*a{at}, ' * 9}]\n" for at in range(9))
REFUSED = {
    "a dictionary": (
        lambda: ["ask", QUESTION, "--dictionary", blank("a.txt", limits.DICTIONARY_BYTES + 1)],
        "20,000,000",
    ),
    "a dictionary, unpacked": (
        lambda: ["ask", QUESTION, "--dictionary", workbook(unpacked=limits.DICTIONARY_BYTES)],
        "20,000,000",
    ),
    "a dictionary's row number": (lambda: ["ask", QUESTION, "--dictionary", workbook(last_row=2**31)], "book.xlsx"),
    "a table, unpacked": (lambda: ["import", workbook(unpacked=limits.IMPORT_BYTES), *INTO], "1,000,000,000"),
    "a PDF": (lambda: ["import", blank("a.pdf", limits.REPORT_BYTES + 1), *INTO], "200"),
    "its pages": (lambda: ["import", pdf(Path("a.pdf"), [[]] * (limits.REPORT_PAGES + 1)), *INTO], "2,000 pages"),
    "another report": (lambda: ["import", blank("a.md", limits.REPORT_TEXT_BYTES + 1), *INTO], "20"),
    "a picture": (lambda: ["ask", QUESTION, "--image", blank("a.png", limits.PICTURE_BYTES + 1)], "20 MB"),
    "nested JSON": (lambda: nested_questions(100_000), "nested"),
    "nested YAML": (lambda: with_pack(f"version: 1\nkinds: {'{a: ' * 990}1{'}' * 990}"), "50 levels"),
    "YAML that holds itself": (lambda: with_pack("version: 1\nkinds: &a {b: *a}"), "50 levels"),
    "YAML's aliases": (lambda: with_pack(f"version: 1\na0: &a0 [1]\n{ALIASES}"), "500,000 values"),
    "an impossible date in YAML": (lambda: with_pack("version: 1\nkinds: 2021-02-30"), "day is out of range"),
    "nested SQL with no parentheses": (lambda: ["sql", f"SELECT {'NOT ' * 1_000}1"], "nested"),
}


@pytest.fixture(scope="module", autouse=True)
def _index():
    Caiwen().sql("SELECT 1")


def refusal(command):
    status, _, err = capped(*command)
    assert (status, "Traceback" in err) == (1, False), err
    return err


@pytest.mark.parametrize("name", BOTH_SIDES)
def test_a_limit_is_reached_and_not_passed(name):
    limit = getattr(limits, name)
    status, out, err = capped(*BOTH_SIDES[name](limit))
    assert (status, bool(out), "无法回答" in out) == (0, True, False), err
    assert f"{limit:,}" in refusal(BOTH_SIDES[name](limit + 1))


@pytest.mark.parametrize("case", REFUSED)
def test_too_much_is_refused(case):
    command, cause = REFUSED[case]
    assert cause in refusal(command())


@pytest.mark.parametrize(
    "question",
    [
        "星河酒业2020年的营业收入" + "、总资产" * 150 + "是多少？",
        repeating("星河酒业2020年的某比率是多少？某比率=营业收入/总资产", "+1", ""),
        f"星河酒业2020年的{'(' * 980}营业收入/总资产{')' * 980}是多少？",
    ],
    ids=["measures", "arithmetic", "parentheses"],
)
def test_the_longest_questions_are_answered_or_declined(question):
    status, out, err = capped("ask", question)
    assert (status, bool(out)) == (0, True), err
