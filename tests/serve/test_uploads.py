"""Importing over HTTP, and the questions that are suggested for what a database holds."""

import tempfile

import pytest

from caiwen import Caiwen, limits
from tests.catalog.test_guessing import SHOP, made
from tests.reports.documents import annual, finglm
from tests.support.http_server import ask, served

PRICES = "日期,开盘,最高,最低,收盘\n2021-03-15,10,12,9,11.25\n2021-03-16,11,13,10,12.75\n"


@pytest.fixture
def http(tmp_path, monkeypatch):
    (uploads := tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(uploads))
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 100_000)
    with served(Caiwen(tmp_path / "new.db", model="none", home=tmp_path / "home")) as http:
        yield http
    assert [each for each in uploads.iterdir() if each.suffix != ".lock"] == []


def upload(http, name, content=PRICES, **options):
    return http.post("/api/import", params={"name": name, **options}, content=content)


def suggested(http, language):
    """Each is answered when it is asked."""
    questions = http.get("/api/about", params={"language": language}).json()["suggestions"]
    assert {ask(http, each)["status"] for each in questions} == {"answered"}
    return questions


def test_a_user_starts_from_nothing_by_dropping_a_file_in(http):
    about = http.get("/api/about").json()
    assert (about["database"], about["empty"], about["can_import"], about["suggestions"]) == ("new.db", True, True, [])
    assert "import a file" in http.post("/api/ask", json={"question": "600519的收盘价"}).json()["detail"]
    assert "--code" in upload(http, "prices.csv").json()["detail"]
    imported = upload(http, "prices.csv", PRICES.encode("gbk"), code="600519", security="贵州茅台").json()
    assert (imported["written"], imported["files"][0]["path"], imported["files"][0]["rows"]) == (True, "prices.csv", 2)
    assert "12.75" in ask(http, "贵州茅台2021年3月16日的收盘价")["answer"]
    assert "nothing new" in upload(http, "600519.csv").json()["text"]
    questions = suggested(http, "zh")
    assert len(questions) > 2
    assert all("贵州茅台" in each for each in questions)


def test_a_files_name_stays_text(http, tmp_path):
    names = {
        "../../600001.csv": "600001.csv",
        f"{tmp_path}/600002.csv": "600002.csv",
        "C:\\data\\600003.csv": "600003.csv",
        "<img src=x onerror=a>'; $(id)\0\n.csv": "<img src=x onerror=a>'; $(id)  .csv",
        "长" * 300 + ".csv": "长" * 66 + ".csv",
    }
    for given, kept in names.items():
        response = upload(http, given, code="600009")
        assert response.json()["files"][0]["path"] == kept
        assert str(tmp_path) not in response.text
    assert {upload(http, each).status_code for each in ("", "..", "a/", "setup.exe")} == {400}
    assert list(tmp_path.parent.rglob("60000[123].csv")) == []


def test_what_cannot_be_imported_leaves_no_database(http, tmp_path):
    large = PRICES.encode() * 2_000
    assert [upload(http, "600519.csv", each).status_code for each in (large, iter([large]), b"")] == [413, 413, 400]
    assert http.post("/api/import?name=600519.csv", files={"file": PRICES}).status_code == 415
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize(("db", "cause"), [(None, "demo market"), ("postgresql://u@127.0.0.1/data", "on a server")])
def test_only_a_file_of_the_users_own_takes_imports(db, cause):
    with served(Caiwen(db, model="none")) as http:  # it is refused before any connection is made
        refused = upload(http, "600519.csv")
    assert refused.status_code == 409
    assert cause in refused.json()["detail"]


@pytest.mark.slow
def test_reports_alone_suggest_questions_about_them(http, tmp_path):
    finglm(report := tmp_path / "report.txt", annual())
    upload(http, "report.txt", report.read_bytes()).raise_for_status()
    assert all("星河酒业" in each for each in suggested(http, "zh") + suggested(http, "en"))


@pytest.mark.slow
def test_a_guessed_pack_suggests_its_own_words(tmp_path):
    with served(Caiwen(made(tmp_path, SHOP["sql"]), model="none")) as http:
        assert any("Acme Tools" in each for each in suggested(http, "en"))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_demo_suggests_six_in_each_language(caiwen, language):
    with served(caiwen) as http:
        questions = suggested(http, language)
        assert http.get("/api/threads").json() == []
    assert [each[0].isascii() and not each[0].isdigit() for each in questions] == [language == "en"] * 6


@pytest.mark.slow
def test_the_exam_suggests_six(exam_db, shared):
    with served(Caiwen(exam_db, dictionary=shared / "exam/dictionary.xlsx", model="none")) as http:
        assert [len(suggested(http, each)) for each in ("zh", "en")] == [6, 6]
