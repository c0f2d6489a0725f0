"""The table of rules, on a market whose limits are scripted."""

import re
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from caiwen import Caiwen
from caiwen.errors import PackError
from tests.support.command_line import command_line
from tests.support.limit_market import Market, boards, moved, weekdays


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return boards().save(tmp_path_factory.mktemp("limits") / "boards.db")


@pytest.fixture
def ask(file, tmp_path):
    return Caiwen(file, model="none", home=tmp_path).ask


def days_in(answer):
    assert answer.status == "answered", answer.answer
    return [cell[5:10] for row in answer.steps[-1].rows for cell in row if re.match(r"20\d\d-", str(cell))]


@pytest.mark.parametrize(
    ("question", "days"),
    [
        ("青松股份2020年哪几天涨停？", "09-01 09-02 09-04"),
        ("On which days in 2020 did 青松股份 hit limit-down?", "09-10"),
        ("青松股份2020年哪几天触及涨停？", "09-01 09-02 09-04 09-08"),
        ("青松股份2020年哪几天触及跌停？", "09-10 09-14"),
        ("青松股份2020年哪几天炸板？", "09-08"),
        ("青松股份2020年哪几天是一字板？", "09-02"),
        ("青松股份2020年哪几天连板？", "09-02 09-04"),
        ("白鹭科技2020年哪几天涨停？", "08-21 08-25"),
        ("白鹭科技2020年哪几天跌停？", "08-26"),
        ("玄武芯片2020年哪几天涨停？", "09-08"),
        ("朱雀软件2020年哪几天涨停？", "08-31"),
        ("北海精工2023年哪几天涨停？", "04-04"),
        ("旧制新材2023年哪几天涨停？", "04-10"),
        ("新制能源2023年哪几天涨停？", "04-17"),
        ("枯木实业2020年哪几天涨停？", "08-18 08-20 09-01"),
        ("枯木实业2020年哪几天跌停？", "08-21"),
        ("寒潭网络2020年哪几天涨停？", "08-18 08-20"),
    ],
)
def test_each_board_and_date_has_its_band(ask, question, days):
    assert days_in(ask(question)) == days.split()


def test_a_run_of_limit_ups_survives_a_suspension(ask):
    assert "连板数为3天" in ask("青松股份2020年9月4日是几连板？").answer
    assert [row[1] for row in ask("2020年9月4日3连板的股票有哪些？").steps[-1].rows] == ["青松股份"]
    assert "连板数为0天" in ask("青松股份2020年9月7日是几连板？").answer


def test_a_day_with_no_limit_has_no_limit_price(ask):
    assert ask("玄武芯片2020年9月7日的涨停价是多少？").status == "declined"


def test_every_half_cent_rounds_up(tmp_path):
    market, prices = Market(), [Decimal(cents) / 100 for cents in range(105, 6000, 10)]
    days = weekdays("2019-01-01", "2021-12-31")[: len(prices)]
    market.share("600001", "青松股份", days, {})
    for row, price in zip(market.tables["qt_dailyquote"], prices, strict=True):
        row["PrevClosePrice"] = float(price)
    caiwen = Caiwen(market.save(tmp_path / "cents.db"), model="none")
    for word, percent in (("涨停价", 10), ("跌停价", -10)):
        rows = caiwen.ask(f"青松股份2019年至2021年的{word}分别是多少？").steps[-1].rows
        assert [row[-1] for row in rows] == [float(moved(price, percent)) for price in prices]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("renamed", "days", "said"), [(False, "09-01 09-03", "没有简称的历史"), (True, "09-03", "更名记录")]
)
def test_st_is_read_from_the_best_source_there_is(tmp_path, renamed, days, said):
    market = Market()
    moves = {"2020-08-31": 10, "2020-09-01": 5, "2020-09-03": 5}
    key = market.share("000002", "ST枯木", weekdays("2020-08-28", "2020-09-04"), moves)
    if renamed:
        market.add("lc_namechange", CompanyCode=key, ChangeDate="2020-09-02", IfPassed=0, ChiNameAbbr="ST枯木")
    answer = Caiwen(market.save(tmp_path / "st.db"), model="none").ask("000002在2020年哪几天涨停？")
    assert days_in(answer) == ["08-31", *days.split()]
    assert said in "".join(answer.assumptions)


@pytest.mark.slow
def test_a_row_in_a_users_pack_overrides_the_table(file, tmp_path):
    pack = tmp_path / "my.yaml"
    pack.write_text("version: 1\nrules: {band: {rows: {wider: {when: [st], since: 2020-08-25, value: 10}}}}")
    assert days_in(Caiwen(file, model="none", pack=pack).ask("枯木实业2020年哪几天涨停？")) == ["08-18", "08-20"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("rules: {band: {rows: {x: {when: [moon], value: 1}}}}", "no part moon"),
        ("rules: {band: {rows: {x: {since: soon, value: 1}}}}", "since"),
        ("parts: {st: [{sql: 'NOT {st}'}]}", "defined by itself"),
    ],
)
def test_a_mistake_in_the_rules_is_named(file, tmp_path, written, said):
    pack = tmp_path / "my.yaml"
    pack.write_text(f"version: 1\n{written}")
    with pytest.raises(PackError, match=said):
        Caiwen(file, model="none", pack=pack).ask("青松股份2020年哪几天涨停？")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("basis", "factor", "beside_others"),
    [("unadjusted", 1, False), ("adjusted", 0.8137, False), ("adjusted", 0.8137, True)],
)
def test_imported_prices(tmp_path, monkeypatch, capsys, basis, factor, beside_others):
    market = Market()
    market.share(
        "300001", "", weekdays("2020-08-19", "2020-08-28"), {"2020-08-21": 10, "2020-08-24": 10, "2020-08-25": 20}
    )
    lines = ["date,open,high,low,close,volume"]
    for row in market.tables["qt_dailyquote"]:
        prices = (f"{row[f'{each}Price'] * factor:.2f}" for each in ("Open", "High", "Low", "Close"))
        lines.append(f"{row['TradingDay'][:10]},{','.join(prices)},1000")
    cli = command_line(tmp_path, monkeypatch, capsys)
    (tmp_path / "prices.csv").write_text("\n".join(lines))
    options = ("--code", "300001", "--prices", basis, "--volume-unit", "shares")
    status, _, err = cli("import", "prices.csv", *options, "--db", "my.db")
    assert status == 0, err
    if beside_others:
        assert cli("import", "prices.csv", "--code", "300002", "--prices", "unadjusted", "--db", "my.db")[0] == 0
    caiwen = Caiwen("my.db", model="none")
    answer = caiwen.ask("On which days in 2020 did 300001 hit limit-up?")
    assumed = " ".join(answer.assumptions)
    assert days_in(answer) == ["08-21", "08-25"]
    assert "no share counts as ST" in assumed
    assert ("judged roughly" in assumed) == (basis == "adjusted")
    price = caiwen.ask("What was 300001's limit-up price on 2020-08-21?").answer
    assert ("Cannot answer" if basis == "adjusted" else "11.06") in price


FIRST_EXAMPLE = {
    "zh": ["{}的股票代码是？", "该公司9月是否涨停？涨停次数为多少次？分别是哪几天？", "涨停原因分别是？"],
    "en": [
        "What is the stock code of {}?",
        "Did the company hit limit-up in September? How many times? On which days?",
        "What were the reasons for each limit-up?",
    ],
}
FUNDS = {
    "zh": "前十大股东中是否有投资基金参与？",
    "en": "Are there any investment funds among the top ten shareholders?",
}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_organisers_first_example(file, tmp_path, language):
    caiwen = Caiwen(file, model="none", home=tmp_path, today="2020-12-31")
    code, hits, reasons, funds = (
        caiwen.ask(each.format("青松股份"), "one") for each in (*FIRST_EXAMPLE[language], FUNDS[language])
    )
    assert "600001" in code.answer
    assert hits.answer.startswith(("是。", "Yes."))
    assert (hits.steps[1].rows[0][-1], days_in(hits)) == (3, ["09-01", "09-02", "09-04"])
    assert re.search("没有年份，按2020年9月|no year, and is taken as September 2020", " ".join(hits.assumptions))
    assert [list(row[1:]) for row in reasons.steps[-1].rows] == [[None, "合同中标"], ["拟收购锂矿", None], [None, None]]
    assert re.search("2020-09-04.*(无记录.*无记录|not recorded.*not recorded)", reasons.answer)
    assert re.match("(是。|Yes.).*远山成长基金.*2020(年三季报| Q3)", funds.answer)
    assert "社保" not in funds.answer
    assert "社保一零一组合" in caiwen.ask("是否有社保参与？", "one").answer
    assert caiwen.ask("是否有QFII参与？", "one").answer.startswith("否。")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_first_example_with_no_limit_ups_on_the_demo(caiwen, language):
    _, hits, reasons, funds = (
        caiwen.ask(each.format("云帆科技"), "one") for each in (*FIRST_EXAMPLE[language], FUNDS[language])
    )
    assert hits.answer.startswith(("否。", "No."))
    assert (hits.steps[1].rows[0][-1], days_in(hits)) == (0, [])
    assert reasons.answer.startswith(("没有", "None"))
    assert re.match("(是。|Yes.).*基金.*2021(年三季报| Q3)", funds.answer)


@pytest.mark.parametrize(
    ("turns", "days", "said"),
    [
        (["青松股份2020年跌停原因"], "09-10", "同日新闻为行政处罚"),
        (["青松股份2020年9月大涨那天有什么新闻？"], "09-01 09-02 09-04", "合同中标"),
        (["青松股份2020年跌停的时候有什么新闻？"], "09-10", "行政处罚"),
        (["What news was there on the days 青松股份 plunged in 2020?"], "09-10", "same-day news 行政处罚"),
        (["青松股份2020年是否跌停？", "多少次？", "哪天？", "跌停原因是什么？"], "09-10", "行政处罚"),
        (["青松股份2020年9月是否涨停？几次？分别是哪几天？涨停原因分别是？"], "09-01 09-02 09-04", "拟收购锂矿"),
    ],
)
def test_only_that_days_records_are_quoted(ask, turns, days, said):
    *_, answer = (ask(each, "one") for each in turns)
    assert days_in(answer) == days.split()
    assert said in answer.answer
    assert "高管变动" not in answer.answer


def test_how_many_times_counts_the_days_just_asked_about(ask):
    ask("青松股份2020年9月是否涨停？", "one")
    assert "次数为3" in ask("多少次？", "one").answer
    assert "次数为3" in ask("青松股份涨停过几次？").answer


def test_a_bare_why_is_of_the_days_in_hand(caiwen):
    caiwen.ask("云帆科技2020年7月哪几天涨停？", "one")
    answer = caiwen.ask("为什么？", "one")
    assert days_in(answer) == ["07-06", "07-07", "07-09"]
    assert "不推测原因" in "".join(answer.assumptions)
    caiwen.ask("云帆科技2020年9月1日的收盘价是多少？", "two")
    assert caiwen.ask("为什么？", "two").status == "declined"


def test_the_sme_board_and_another_are_alternatives(caiwen):
    both, one = (caiwen.ask(f"{boards}有多少家公司？").steps[-1].rows for boards in ("中小板和主板", "主板"))
    assert both == one and one[0][0] > 0


@pytest.mark.slow
def test_the_exams_stored_flag_differs_only_on_days_with_no_limit(exam_db):
    caiwen = Caiwen(exam_db, model="none")
    ours = {row[0]: row[-1] for row in caiwen.ask("2019年至2021年涨停次数超过0次的股票有哪些？").steps[-1].rows}
    with closing(sqlite3.connect(f"file:{exam_db}?mode=ro", uri=True)) as db:
        stored = db.execute(
            """SELECT InnerCode, COUNT(*) FROM cs_stockpatterns p JOIN secumain USING (InnerCode)
            WHERE RaisingLimitInNDays NOT NULL AND NOT (ListedDate >= '2019' AND IIF(ListedSector = 7, 5, 1) >=
            (SELECT COUNT(*) FROM qt_dailyquote d WHERE d.InnerCode = p.InnerCode AND d.TradingDay <= p.TradingDay))
            GROUP BY 1"""
        )
        assert ours == dict(stored)
