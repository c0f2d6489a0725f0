import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from caiwen import Caiwen, InputError, QueryError, limits
from caiwen.demo import demo_database
from tests.support.model_server import ModelServer

PROFIT = "SELECT NetProfit FROM lc_incomestatementall WHERE CompanyCode = {} AND EndDate = '{}-12-31' AND {}"
AS_REPORTED = "IfMerged = 1 AND IfAdjusted = 2"
PEAK = "SELECT MAX(ClosePrice) FROM qt_dailyquote WHERE InnerCode = 101 AND YEAR(TradingDay) = 2019"


def profit(caiwen, company, year):
    [[value]] = caiwen.sql(PROFIT.format(company, year, AS_REPORTED)).rows
    return f"{value:.0f}"


def restarted(caiwen, **changes):
    return Caiwen(**caiwen.settings.model_dump() | changes)


def stored(caiwen, name):
    return caiwen.settings.home / "demo" / name


def test_threads_keep_their_own_subjects_across_a_restart(caiwen):
    caiwen.ask("星河酒业2020年的净利润", "one")
    caiwen.ask("云帆科技2020年的净利润", "it's; two")
    later = restarted(caiwen)
    assert profit(caiwen, 5101, 2019) in later.ask("那2019年呢", "one").answer
    assert profit(caiwen, 5102, 2019) in later.ask("那2019年呢", "it's; two").answer


def test_questions_outside_a_thread_share_no_memory(caiwen):
    caiwen.ask("星河酒业2020年的净利润")
    assert caiwen.ask("该公司2019年的净利润").status == "declined"


def test_threads_can_be_asked_side_by_side(caiwen):
    def converse(number):
        caiwen.ask(f"60900{number}在2020年的净利润", str(number))
        return caiwen.ask("那2019年呢", str(number)).answer

    with ThreadPoolExecutor(4) as pool:
        for number, answer in enumerate(pool.map(converse, range(1, 5)), 1):
            assert profit(caiwen, 5100 + number, 2019) in answer


def test_a_new_store_is_made_in_the_checkpointers_journal_mode(caiwen):
    """Left to the checkpointer, the switch fails when two first turns meet."""
    caiwen.ask("609001在2020年的净利润")
    [path] = caiwen.settings.home.rglob("conversations.db")
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA journal_mode").fetchall() == [("wal",)]


@pytest.mark.parametrize(("reply", "company"), [("2", 5104), ("青岚银行", 5103), ("云帆科技2020年的净利润", 5102)])
def test_a_clarification_waits_across_a_restart(caiwen, reply, company):
    asked = caiwen.ask("青岚2020年的净利润", "t", ask_back=True)
    assert (asked.status, asked.candidates) == ("clarify", ["青岚银行", "青岚保险"])
    later = restarted(caiwen)
    with pytest.raises(InputError, match="empty"):
        later.ask(" ", "t")
    assert profit(caiwen, company, 2020) in later.ask(reply, "t").answer
    assert profit(caiwen, company, 2019) in later.ask("那2019年呢", "t").answer


def test_without_asking_back_the_likeliest_is_taken_and_stated(caiwen):
    answer = caiwen.ask("青岚2020年的净利润")
    assert answer.status == "answered"
    assert any("青岚" in each for each in answer.assumptions)


def test_a_turn_that_is_interrupted_leaves_the_thread_as_it_was(caiwen, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    caiwen.ask("星河酒业2020年的净利润", "t")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("caiwen.sql.engine.SqliteEngine.run", interrupted)
        caiwen.ask("云帆科技2020年的净利润", "t")
    assert profit(caiwen, 5101, 2019) in caiwen.ask("那2019年呢", "t").answer


def test_the_checkpoint_stops_growing_while_the_transcript_keeps_every_turn(caiwen):
    def sizes_after(turns):
        for _ in range(turns):
            caiwen.ask("星河酒业2020年的净利润", "long")
        with closing(sqlite3.connect(stored(caiwen, "conversations.db"))) as db:
            checkpoints = "SELECT count(*) + (SELECT count(*) FROM writes), sum(length(checkpoint)) FROM checkpoints"
            return *db.execute(checkpoints).fetchone(), *db.execute("SELECT count(*) FROM transcript").fetchone()

    (_, early, _), (rows, late, turns) = sizes_after(8), sizes_after(12)
    assert (rows, turns) == (1, 20)
    assert late < early * 1.05


@pytest.mark.parametrize("name", ["conversations.db", "corrections.db"])
@pytest.mark.parametrize("fault", ["newer", "damaged"])
def test_a_store_that_cannot_be_read_is_named_and_left_alone(caiwen, name, fault):
    caiwen.ask("星河酒业2020年的净利润", "t")
    caiwen.confirm("t")
    path = stored(caiwen, name)
    if fault == "newer":
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(InputError, match=name):
        caiwen.ask("那2019年呢", "t")
    assert path.read_bytes() == before


def test_a_damaged_checkpoint_spoils_only_its_thread(caiwen):
    caiwen.ask("星河酒业2020年的净利润", "t")
    with closing(sqlite3.connect(stored(caiwen, "conversations.db"))) as db, db:
        db.execute("UPDATE checkpoints SET checkpoint = substr(checkpoint, 1, 50)")
    with pytest.raises(InputError, match="start another"):
        caiwen.ask("那2019年呢", "t")
    assert caiwen.ask("星河酒业2020年的净利润", "other").status == "answered"


def test_a_single_question_needs_no_writable_home(caiwen, tmp_path):
    (tmp_path / "file").touch()
    homeless = restarted(caiwen, home=tmp_path / "file")
    assert homeless.ask("星河酒业2020年的净利润").status == "answered"
    with pytest.raises(InputError, match="CAIWEN_HOME"):
        homeless.ask("星河酒业2020年的净利润", "t")


def test_corrections_are_listed_replaced_and_forgotten_across_restarts(caiwen):
    assert caiwen.ask("星河酒业2019年的护城河").status == "declined"
    with pytest.raises(InputError, match="nothing to confirm"):
        caiwen.confirm()
    caiwen.correct(PEAK.replace("MAX", "MIN"))
    saved = restarted(caiwen).correct(PEAK)
    later = restarted(caiwen)
    assert later.corrections() == [saved]
    assert (saved.kind, saved.question, saved.sql) == ("corrected", "星河酒业2019年的护城河", [PEAK])
    assert later.ask("云帆科技2019年的护城河").status == "answered"
    later.forget(saved.id)
    assert caiwen.corrections() == []
    assert caiwen.ask("云帆科技2019年的护城河").status == "declined"
    with pytest.raises(InputError, match="no correction"):
        caiwen.forget(saved.id)


@pytest.mark.parametrize("sql", ["DELETE FROM secumain", "SELECT Nope FROM secumain", [PEAK, "SELECT 1; SELECT 2"]])
def test_a_correction_is_guarded(caiwen, sql):
    with pytest.raises(QueryError):
        caiwen.correct(sql, "星河酒业2019年的护城河")
    assert not caiwen.settings.home.exists()


def test_follow_ups_build_on_the_corrected_answer(caiwen):
    caiwen.ask("2020年营业收入最高的公司是哪家", "t")
    caiwen.correct("SELECT SecuAbbr FROM secumain WHERE InnerCode = 102", thread="t")
    assert profit(caiwen, 5102, 2019) in caiwen.ask("该公司2019年的净利润", "t").answer


def test_each_database_has_its_own_threads_and_corrections(caiwen, tmp_path):
    caiwen.ask("星河酒业2020年的净利润", "t")
    caiwen.confirm("t")
    other = restarted(caiwen, db=shutil.copy(demo_database(caiwen.settings.cache), tmp_path / "copy.db"))
    assert other.corrections() == []
    with pytest.raises(InputError, match="No question"):
        other.confirm("t")


def test_a_confirmed_answer_of_the_model_serves_another_company_without_it(caiwen):
    with ModelServer(lambda _: json.dumps({"sql": [PEAK]})) as server:
        helped = restarted(caiwen, model="stand-in", base_url=server.url)
        assert helped.ask("星河酒业2019年的护城河").usage.calls == 1
        helped.confirm()
        answer = helped.ask("云帆科技2019年的护城河")
        assert (answer.steps[0].rows, len(server.requests)) == (caiwen.sql(PEAK.replace("101", "102")).rows, 1)
        helped.ask("云帆科技2019年的护城河有多宽")  # not the same question, so it is only an example
        assert "星河酒业2019年的护城河" in json.dumps(server.requests[-1], ensure_ascii=False)


def test_a_failed_turn_of_a_run_is_not_papered_over(caiwen, tmp_path):
    questions = ["星河酒业2020年的净利润", "云" * (limits.QUESTION_CHARACTERS + 1), "该公司2019年的净利润"]
    source, output = tmp_path / "questions.json", tmp_path / "result.json"
    source.write_text(json.dumps([{"id": f"a-{at}", "question": each} for at, each in enumerate(questions)]))
    summary = caiwen.run(source, output, runs=tmp_path / "runs")
    assert (summary.counts["answered"], summary.counts["declined"], summary.failed) == (1, 2, 1)
    assert profit(caiwen, 5101, 2020) in json.loads(output.read_bytes())[0]["answer"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"modle": "x"}, "no setting called modle"),
        ({"today": "soon"}, "today"),
        ({"db": ""}, "path is empty"),
        ({"db": "oracle://me:password@localhost/market"}, r"^[^@]*must be a SQLite file, or[^@]*$"),
    ],
)
def test_a_bad_setting_is_named(settings, cause):
    with pytest.raises(InputError, match=cause):
        Caiwen(**settings)
