"""What the writer is shown: on the demo market, and on a database that no pack describes."""

import json
import sqlite3
from contextlib import closing

import pytest

from caiwen import limits
from caiwen.errors import ModelStopped
from caiwen.evaluators.linking import link_file
from caiwen.settings import Settings
from tests.support.model_server import ModelServer, code, http
from tests.support.scripted_model import income

VET = "Which veterinarian is oldest?"


@pytest.fixture
def link(tmp_path):
    def last_turn(*questions, **settings):
        team = [{"id": str(at), "question": each} for at, each in enumerate(questions)]
        (tmp_path / "q.json").write_text(json.dumps([{"tid": "t", "team": team}]), encoding="utf-8")
        return list(link_file(tmp_path / "q.json", Settings(**settings)))[-1]

    return last_turn


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    """More tables than a page holds. The last three share a key, and each refers to all before it."""
    script = "".join(f"CREATE TABLE barn{at} (Bales INTEGER, Straw REAL);" for at in range(30))
    script += """
        CREATE TABLE surgery (Doctor TEXT, Born TEXT);
        CREATE TABLE workshop (TotalRDInput REAL, "Spare Parts" INTEGER);
        CREATE TABLE zebu (Tag INTEGER PRIMARY KEY, Nickname TEXT);
        CREATE TABLE weighing (Tag INTEGER REFERENCES zebu (Tag), LiveWeight REAL);
        CREATE TABLE yields (Tag INTEGER REFERENCES zebu (Tag) REFERENCES weighing (Tag), MilkVolume REAL);"""
    path = tmp_path_factory.mktemp("farm") / "farm.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"BEGIN; {script} COMMIT;")
    return str(path)


@pytest.mark.parametrize(
    ("question", "table", "columns"),
    [
        ("星河酒业2020年的营业收入", "lc_incomestatementall", "OperatingRevenue CompanyCode EndDate IfMerged"),
        ("Starriver Liquor's debt ratio in 2020", "lc_balancesheetall", "TotalLiability TotalAssets EndDate"),
        ("云帆科技的董秘是谁", "lc_stockarchives", "SecretaryBD CompanyCode"),
        ("白酒行业有哪些公司", "lc_exgindustry", "SecondIndustryName CompanyCode"),
    ],
)
def test_a_page_holds_the_measure_with_its_keys_time_and_filters(link, question, table, columns):
    assert {f"{table}.{each}" for each in columns.split()} <= set(link(question)["columns"])


def test_names_dates_units_and_defaults_come_resolved(link):
    schema = link("星河酒业2020年的营业收入")["schema"]
    assert "InnerCode = 101, CompanyCode = 5101" in schema
    assert "2020-01-01 to 2020-12-31" in schema
    assert "OperatingRevenue 营业收入 [yuan, year to date" in schema
    assert "Unless asked otherwise: IfMerged = 1" in schema


def test_a_code_is_given_for_the_word_that_names_it(link):
    assert "ListedSector = 6" in link("创业板有多少家公司")["schema"]


@pytest.mark.parametrize("first", ["星河酒业2020年的存货是多少", "星河酒业2020年的存货咕噜咕噜是多少"])
def test_a_follow_up_keeps_the_columns_of_an_answered_or_declined_turn(link, first):
    assert "lc_balancesheetall.Inventories" not in link("那云帆科技呢")["columns"]
    assert "lc_balancesheetall.Inventories" in link(first, "那云帆科技呢")["columns"]


def test_a_question_about_everything_stays_within_the_limits_and_lists_only_what_it_shows(link):
    line = link("星河酒业、云帆科技的营收、净利润、总资产、现金流、股东、分红、行业、概念、收盘价、市值、员工和停牌")
    assert 60 < len(line["columns"]) <= limits.SCHEMA_COLUMNS and line["tokens"] <= limits.SCHEMA_TOKENS
    sections = {part.split()[0]: part for part in line["schema"].split("## ")[1:]}
    assert all(name in sections[table] for table, name in (each.split(".") for each in line["columns"]))


@pytest.mark.parametrize("question", ["？？？", "2021年2月30日的收盘价", "'; --", "🙂"])
def test_an_odd_question_still_gets_a_page(link, question):
    assert link(question)["columns"]


def test_an_overlong_question_gets_none(link):
    assert link("股" * (limits.QUESTION_CHARACTERS + 1))["columns"] == []


def test_the_writer_can_ask_for_more(model):
    model.ask("星河酒业2020年的营业收入", {"need": ["董事会秘书"]}, {"sql": [income("OperatingRevenue")]})
    assert "SecretaryBD" not in model.prompt(0)
    assert "SecretaryBD" in model.prompt(1) and "OperatingRevenue" in model.prompt(1)


def test_with_no_pack_column_names_and_foreign_keys_lead_to_the_parent(link, farm):
    line = link("Which gives the highest milk volume?", db=farm)
    assert {"yields.MilkVolume", "yields.Tag", "zebu.Tag", "zebu.Nickname"} <= set(line["columns"])
    assert "Tag [= zebu.Tag]" in line["schema"] and "= weighing.Tag" not in line["schema"]


def test_initials_in_a_column_name_match_their_words(link, farm):
    assert "workshop.TotalRDInput" in link("How much goes on research and development?", db=farm)["columns"]


def test_a_name_with_a_space_is_quoted(link, farm):
    assert "`Spare Parts`" in link("How many spare parts?", db=farm)["schema"]


def by_topic(text):
    return [1.0, 0.0] if "veterinarian" in text or "surgery" in text else [0.0, 1.0]


def embedding(server, provider="zhipu"):
    return {"model": "glm-4-plus", "embedding_model": "embedding-3", "base_url": server.url, "provider": provider}


@pytest.mark.parametrize("provider", ["zhipu", "openai"])
def test_embeddings_find_a_column_that_shares_no_word_and_are_fetched_once(link, farm, tmp_path, provider):
    assert "surgery.Doctor" not in link(VET, db=farm)["columns"]
    with ModelServer(str, embed=by_topic) as server:
        settings = embedding(server, provider) | {"db": farm, "cache": tmp_path / "cache"}
        assert "surgery.Doctor" in link(VET, **settings)["columns"]
        assert all(each["model"] == "embedding-3" for each in server.requests)
        server.requests.clear()
        link("Name a veterinarian.", **settings)
        assert [each["input"] for each in server.requests] == [["Name a veterinarian."]]


@pytest.mark.parametrize("fault", [http(500), http(200, '{"data": []}')])
def test_the_words_alone_make_the_page_when_embeddings_fail(link, farm, tmp_path, monkeypatch, fault):
    monkeypatch.setattr(limits, "MODEL_BACKOFF_SECONDS", 0)
    with ModelServer(str, faults=lambda _: fault) as server:
        line = link("milk volume", db=farm, cache=tmp_path / "cache", **embedding(server))
    assert server.requests and line == link("milk volume", db=farm)


def test_an_unknown_embedding_model_stops_the_run(link, farm):
    with ModelServer(str, faults=lambda _: code(1211)) as server, pytest.raises(ModelStopped, match="does not know"):
        link("milk volume", db=farm, **embedding(server))


def test_a_database_that_the_pack_describes_fetches_no_embeddings(link):
    with ModelServer(str) as server:
        assert link("星河酒业的收盘价", **embedding(server))["columns"]
    assert server.requests == []
