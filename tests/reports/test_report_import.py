"""Reports go in once, tied to their company and year, or are refused with the cause."""

import sqlite3
from contextlib import closing

import pytest

from caiwen import Caiwen, DatabaseError, limits
from caiwen.ingest.reports.identity import Identity, from_name
from tests.reports.documents import annual, finglm, imported, pdf

ENGLISH = [
    ["Harbour Lantern Inc.", "Annual Report 2021"],
    [],
    ["The main warehouse is in Rotterdam, and it holds 4,200 pallets."],
]
NOTE = (
    "# 调研纪要\n\n## 产能\n\n二号窖池的产能为 3,000 吨。\n\n"
    "| 品类 | 销量（吨） |\n|---|---|\n| 原浆 | 1,250 |\n| 陈酿 | 640 |\n"
)


@pytest.fixture
def db(tmp_path):
    return tmp_path / "my.db"


def ask(db, question):
    return Caiwen(db, model="none").ask(question)


def stored(db):
    with closing(sqlite3.connect(db)) as connection:
        return [file for (file,) in connection.execute("SELECT file FROM caiwen_reports")]


@pytest.mark.parametrize(
    ("name", "identity"),
    [
        (
            "2021-04-16__星河酒业股份有限公司__609001__星河酒业__2020年__年度报告",
            Identity("609001", "星河酒业", "星河酒业股份有限公司", 2020, "annual"),
        ),
        ("星河酒业：2020年半年度报告", Identity(None, "星河酒业", None, 2020, "half")),
        ("sh609001_2020_annual_report", Identity("609001", None, None, 2020, "annual")),
        ("609001_20210416_年报", Identity("609001", None, None, None, "annual")),
        ("星河酒业：关于2020年年度报告的更正公告", Identity(None, "星河酒业", None, 2020, "announcement")),
        ("3e0ded8afa8f600123a9", Identity()),
        ("会议纪要", Identity()),
    ],
)
def test_what_a_files_name_says(name, identity):
    assert from_name(name) == identity


def test_the_first_pages_say_whose_it_is_and_a_second_import_changes_nothing(db, tmp_path):
    file = finglm(tmp_path / "1234.txt", annual())
    [first], [second] = imported(db, file), imported(db, file)
    assert (first.status, first.summary) == ("imported", "2020 annual report of 星河酒业 609001 (FinGLM text, 6 pages)")
    assert (second.status, stored(db)) == ("unchanged", ["1234.txt"])


def test_a_changed_report_replaces_the_stored_one_only_on_request(db, tmp_path):
    imported(db, finglm(tmp_path / "r.txt", annual()))
    changed = finglm(tmp_path / "r.txt", annual(auditor="明鉴"))
    [refused] = imported(db, changed)
    assert refused.status == "refused" and "--replace" in refused.summary
    imported(db, changed, replace=True)
    [source] = ask(db, "星河酒业的会计师事务所是哪家？").sources
    assert "明鉴" in source.text


@pytest.mark.parametrize("order", [1, -1])
def test_a_pdf_and_its_text_are_one_report(db, tmp_path, order):
    for file in [pdf(tmp_path / "a.pdf", ENGLISH), finglm(tmp_path / "b.txt", ENGLISH)][::order]:
        imported(db, file)
    assert stored(db) == ["a.pdf"]


def test_a_pdf_of_no_listed_company_is_cited_by_page(db, tmp_path, recwarn):
    [outcome] = imported(db, pdf(tmp_path / "a.pdf", ENGLISH))
    assert outcome.summary == "2021 annual report of Harbour Lantern Inc (PDF, 3 pages)"
    assert "page 2 has no text" in outcome.notes[0]
    assert not [each for each in recwarn if "sunset" in str(each.message)]
    answer = ask(db, "How many pallets does Harbour Lantern's warehouse hold?")
    assert answer.answer == f"Quoted from a.pdf, page 3:\n> {ENGLISH[2][0]}"


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("gbk", "\r\n"), ("utf-16", "\r")])
def test_markdown_is_cited_by_line_and_options_settle_it_later(db, tmp_path, encoding, end):
    file = tmp_path / "note.md"
    file.write_bytes(NOTE.replace("\n", end).encode(encoding))
    [bare], [tied] = imported(db, file), imported(db, file, code="609001", name="星河酒业", year=2020)
    assert "--code" in bare.notes[0] and "--year" in bare.notes[1]
    assert tied.summary.endswith("2020 document of 星河酒业 609001")
    source = ask(db, "星河酒业2020年二号窖池的产能是多少？").sources[0]
    assert (source.page, source.line) == (None, 5)
    assert ask(db, "星河酒业陈酿的销量").sources[0].text == "产能\n品类 | 销量（吨）\n陈酿 | 640"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: pdf(path, [[], []]), "scan with no text layer"),
        (lambda path: pdf(path, [["Scanned by Office Copier"]] * 3), "scan with no text layer"),
        (lambda path: pdf(path, ENGLISH, password="secret"), "encrypted"),
        (lambda path: path.write_bytes(pdf(path, ENGLISH).read_bytes()[:300]), "damaged"),
        (lambda path: path.write_text("<html>Not found</html>"), "not a PDF"),
        (lambda path: path.touch(), "empty"),
        (lambda path: pdf(path, ENGLISH * 2), "more than 5 pages"),
        (lambda path: path.write_bytes(bytes(20_001)), "larger than 20,000 bytes"),
    ],
)
def test_a_pdf_that_cannot_be_read_is_refused_with_its_cause(db, tmp_path, monkeypatch, make, cause):
    monkeypatch.setattr(limits, "REPORT_PAGES", 5)
    monkeypatch.setattr(limits, "REPORT_BYTES", 20_000)
    make(tmp_path / "a.pdf")
    [outcome] = imported(db, tmp_path / "a.pdf")
    assert outcome.status == "refused" and cause in outcome.summary


def test_reports_stored_in_another_format_are_refused(db, tmp_path):
    file = finglm(tmp_path / "r.txt", annual())
    imported(db, file)
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE caiwen_report_format SET version = 2")
    assert "format 2" in imported(db, file)[0].summary
    with pytest.raises(DatabaseError, match="format 2"):
        ask(db, "星河酒业有哪些风险？")


def test_the_parents_statement_is_not_taken_for_the_groups(db, tmp_path):
    header = ["项目", "2020年度", "2019年度"]
    statements = ["3、合并利润表", header, ["管理费用", "9,000.00", "8,000.00"], "法定代表人：沈一苇4、母公司利润表"]
    imported(db, finglm(tmp_path / "r.txt", [*annual(), statements, [header, ["管理费用", "700.00", "600.00"]]]))
    assert "700.00" not in ask(db, "星河酒业2020年的管理费用是多少？").answer
    assert "700.00" in ask(db, "星河酒业2020年母公司的管理费用是多少？").sources[0].text
