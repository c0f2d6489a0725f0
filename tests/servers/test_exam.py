"""The exam, copied into each server, gets the answers that it gets on SQLite, word for word.

A quarter of the Chinese list is asked of a slice of the data; CAIWEN_TEST_WHOLE_EXAM=1 asks every list of it all.
"""

import json
import os
import re
import sqlite3
from contextlib import closing

import pytest

from caiwen import Caiwen
from tests.support.servers import PASSWORD
from tests.support.sql_service import TOKEN, sql_service
from tests.support.trino import trino

pytestmark = pytest.mark.slow

WHOLE = bool(os.environ.get("CAIWEN_TEST_WHOLE_EXAM"))
LISTS = ["source/question.json", "source/question_en.json", "analyst/question.json", "analyst/question_en.json"]
LONG_TABLE_ROWS = 1_000
DECLINED = ("无法回答", "Cannot answer")


def _without_noise(answer):
    """A sum of floats may end in 07999 where a sum of decimals ends in 08."""
    return re.sub(r"\d+\.\d+", lambda figure: f"{float(figure[0]):.14g}" if len(figure[0]) > 15 else figure[0], answer)


@pytest.fixture(scope="module")
def sit(shared, tmp_path_factory):
    """From a database to the answers that it gives, and the folder of their journals."""
    lists = [json.loads((shared / "exam" / name).read_bytes()) for name in LISTS]

    def answers(db):
        folder, found = tmp_path_factory.mktemp("exam"), []
        caiwen = Caiwen(db, dictionary=shared / "exam/dictionary.xlsx", model="none")
        for number, conversations in enumerate(lists if WHOLE else [lists[0][::4]]):
            questions, result = folder / f"questions{number}.json", folder / f"result{number}.json"
            questions.write_text(json.dumps(conversations))
            caiwen.run(questions, result, workers=2, runs=folder)
            found += [
                _without_noise(turn["answer"]) for each in json.loads(result.read_bytes()) for turn in each["team"]
            ]
        return found, folder

    return answers


@pytest.fixture(scope="module")
def data(exam_db, sit, tmp_path_factory):
    """A long table keeps its first rows, and those of the things that the questions name."""
    if WHOLE:
        return exam_db
    journals = "".join(path.read_text("utf-8") for path in sit(exam_db)[1].rglob("journal.jsonl"))
    securities = ", ".join(set(re.findall(r"InnerCode = (\d+)", journals)))
    path = tmp_path_factory.mktemp("slice") / "exam.db"
    with closing(sqlite3.connect(path, uri=True)) as db, db:
        db.execute("ATTACH ? AS exam", [f"{exam_db.resolve().as_uri()}?mode=ro"])
        named = {
            "InnerCode": securities,
            "CompanyCode": f"SELECT CompanyCode FROM exam.secumain WHERE InnerCode IN ({securities})",
        }
        for kind, name, definition in db.execute("SELECT type, name, sql FROM exam.sqlite_master").fetchall():
            if name.startswith("sqlite_"):
                continue
            db.execute(definition)
            if kind == "table":
                kept = [f"{key} IN ({keys})" for key, keys in named.items() if f"[{key}]" in definition]
                tests = " OR ".join([f"rowid <= {LONG_TABLE_ROWS}", *kept])
                db.execute(f"INSERT INTO main.{name} SELECT * FROM exam.{name} WHERE {tests}")
    return path


@pytest.fixture(scope="module")
def expected(sit, data):
    answers, _ = sit(data)
    assert sum(not answer.startswith(DECLINED) for answer in answers) > 0.6 * len(answers)
    return answers


@pytest.fixture(scope="module")
def copied(shared, data):
    """A native copy has the competition's several databases, and a plain one has one."""
    listing = (shared / "exam/source/all_tables_schema.txt").read_text("utf-8")
    homes = {table: home for home, table in re.findall(r"=== (\w+)\.(\w+)", listing)}
    urls = {}

    def url(server, native=True):
        if (server, native) not in urls:
            urls[server, native] = server.copy(data, homes.get if native else "exam", native=native)
        return urls[server, native]

    return url


def test_on_mariadb_with_native_types(mariadb, copied, sit, expected):
    assert sit(copied(mariadb))[0] == expected


def test_on_postgresql_with_text_dates_and_folded_names(postgresql, copied, sit, expected):
    assert sit(copied(postgresql, native=False))[0] == expected


def test_through_the_service(mariadb, copied, sit, expected, monkeypatch):
    monkeypatch.setenv("CAIWEN_DB_TOKEN", TOKEN)
    copied(mariadb)
    with sql_service(mariadb.port, lists_tables=False) as service:
        assert sit(service.url)[0] == expected


def test_through_trino(postgresql, copied, sit, expected):
    with trino(postgresql.port, PASSWORD) as catalog:
        answers, _ = sit(f"{catalog}/{copied(postgresql).rpartition('/')[2]}")
    others = [answer for answer, wanted in zip(answers, expected, strict=True) if answer != wanted]
    assert [answer for answer in others if not answer.startswith(DECLINED)] == []
    assert len(others) < 0.2 * len(answers)
