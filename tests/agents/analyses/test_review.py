"""A financial review, held against figures worked out here from the statements' rows."""

import re
from math import prod
from pathlib import Path
from statistics import median

import pytest

from caiwen import Caiwen
from tests.support.altered_market import FOOD
from tests.support.command_line import command_line


@pytest.fixture
def item(altered_db):
    def read(table, column, company, end="2020-12-31"):
        where = "CompanyCode = ? AND EndDate LIKE ? AND IfMerged = 1 AND IfAdjusted = 2"
        return altered_db.execute(f"SELECT {column} FROM lc_{table}all WHERE {where}", [company, f"{end}%"]).fetchone()[
            0
        ]

    return read


def line(answer, label):
    return next(each for each in answer.answer.splitlines() if re.match(rf"- {label}[:：]", each))


def test_a_figure_stands_beside_last_year_and_the_industry(analyst, item):
    def margin(company, end="2020-12-31"):
        return item("incomestatement", "100.0 * NetProfit / OperatingRevenue", company, end)

    peers = sorted(map(margin, FOOD), reverse=True)
    answer = analyst.ask("分析一下云帆科技2020年的财务状况")
    own, side = margin(5102), "高于" if margin(5102) > median(peers) else "低于"
    assert line(answer, "净利率") == (
        f"- 净利率：{own:.2f}%，上年{margin(5102, '2019-12-31'):.2f}%；"
        f"{side}行业中位数{median(peers):.2f}%，排名{peers.index(own) + 1}/6"
    )
    titles = " ".join(re.findall(r"\n\n(.+)", answer.answer))
    assert titles == "成长性 盈利能力 杜邦分析 偿债能力 营运能力 现金流质量"
    of_peers = answer.steps[-1]
    assert sorted(row[of_peers.columns.index("净利率")] for row in of_peers.rows) == pytest.approx(peers[::-1])


def test_every_line_is_what_the_rules_give_when_asked_for_it_alone(analyst):
    answer = analyst.ask("星河酒业2021年上半年的基本面怎么样")
    own = dict(zip(answer.steps[0].columns, answer.steps[0].rows[0], strict=True))
    labels = set(re.findall(r"^- (\w+)：", answer.answer, re.MULTILINE))
    assert len(labels) > 18
    for label in labels:
        [row] = analyst.ask(f"星河酒业2021年半年报的{label}是多少").steps[-1].rows
        assert pytest.approx(own[label]) in row, label


@pytest.mark.parametrize(("ticker", "company"), [("609001", 5101), ("609003", 5103), ("309008", 5108)])
def test_dupont_factors_multiply_to_the_roe_shown(analyst, item, ticker, company):
    text = analyst.ask(f"DuPont breakdown of {ticker}'s ROE in 2020").answer
    identities = re.findall(r"(\d{4}): (\S+)% = (\S+)% × (\S+) × (\S+)", text)
    assert [year for year, *_ in identities] == ["2020", "2019"]
    for year, roe, *factors in identities:
        profit = item("incomestatement", "NPParentCompanyOwners", company, f"{year}-12-31")
        equity = item("balancesheet", "SEWithoutMI", company, f"{year}-12-31")
        assert roe == f"{prod(map(float, factors)):.2f}" == f"{100 * profit / equity:.2f}"
    change, *parts = map(float, re.findall(r"[+-]\d+\.\d\d", re.search("Change of.*", text)[0]))
    assert len(parts) == 3 and sum(parts) == pytest.approx(change, abs=0.021)


def test_losses_and_negative_equity_give_no_misleading_ratio(analyst):
    lossmaking = analyst.ask("北辰重工2020年的财务状况")
    for label in ("净资产收益率", "归母权益乘数", "产权比率", "净现比"):
        assert re.match(rf"- {label}：不适用（\w+不为正）(，上年[^；]+)?$", line(lossmaking, label))
    assert " × " not in lossmaking.answer
    recovery = analyst.ask("北辰重工2021年的成长性如何")
    assert "不适用（上年同期归母净利润不为正）" in line(recovery, "归母净利润同比")
    assert line(analyst.ask("星河酒业2020年的盈利能力"), "净资产收益率").endswith("/5")  # nor does it count as a peer


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("青岚银行2020年的盈利能力和现金流质量如何", ["未列出：毛利率", "金融企业", "太少"], ["中位数", "- 毛利率"]),
        ("Give me a financial review of 689010", ["no industry data", "2021 annual report"], ["median"]),
        ("稻香食品2020年的财务分析", ["未列出：现金流质量", "杜邦"], ["净现比"]),
        ("松涛制药的偿债能力怎么样", ["2020年年报"], ["毛利率"]),  # its own latest year
        ("Analyze 609001's financials for 2020", ["Growth", "Cash quality"], ["2021"]),
        ("今天是2021年3月1日，星河酒业和云帆科技谁的偿债能力更强", ["2020年年报", "云帆科技："], ["成长性"]),
        ("星河酒业2018年的成长性", ["未列出：营业收入同比"], ["上年"]),
        (
            "Compare the profitability of 609001 and 609002 in 2020",
            ["\n    星河酒业: ", "\n    云帆科技: "],
            ["Growth"],
        ),
        ("星河酒业2020年的成长性如何？以万元为单位，保留一位小数", ["3275803.3万元"], ["亿元"]),
    ],
)
def test_what_is_said(analyst, question, said, unsaid):
    answer = analyst.ask(question)
    assert [each for each in said if each not in answer.answer] == [], answer.answer
    assert [each for each in unsaid if each in answer.answer] == []


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("分析一下紫鸾航空的财务状况", "紫鸾"),
        ("分析一下星河酒业在南极的财务状况", "南极"),
        ("星河酒业近三年的财务状况", "一期报告"),
        ("星河酒业2024年的财务状况", "2024"),
        ("松涛制药2021年的杜邦分析", "松涛制药2021年年报"),
        ("星河酒业2019到2021年的财务状况", "一期报告"),
        ("远山稳健债券的基本面怎么样", "是基金"),
        ("星河酒业的基本面值得投资吗", "预测或建议"),
        ("Give me a financial review", "which company"),
    ],
)
def test_what_is_declined(analyst, question, cause):
    answer = analyst.ask(question)
    assert answer.status == "declined" and cause in answer.answer, answer.answer


@pytest.mark.parametrize("question", ["把星河酒业2020年的ROE拆一下", "Break down Starriver Liquor's ROE for 2020"])
def test_breaking_down_the_roe_is_dupont(analyst, question):
    same = "星河酒业2020年的杜邦分析" if "拆" in question else "DuPont analysis of Starriver Liquor in 2020"
    answer = analyst.ask(question)
    assert answer.status == "answered" and answer.answer == analyst.ask(same).answer


def test_a_plain_question_is_left_to_the_rules(analyst):
    assert analyst.ask("从基本面看，星河酒业2020年的净利润是多少").answer.startswith("星河酒业（2020年年报）：净利润为")


def test_follow_ups(analyst, item):
    def ask(question):
        return analyst.ask(question, thread="review").answer

    ask("星河酒业2021年的杜邦分析")
    assert ask("那2020年呢").startswith("星河酒业，2020年年报")
    other = ask("那云帆科技呢")
    assert other.startswith("云帆科技，2020年年报") and "杜邦" in other and "偿债" not in other
    assert "资产负债率" in ask("偿债能力呢")
    assert f"{item('incomestatement', 'NetProfit', 5102):.0f}元" in ask("它的净利润是多少")
    assert f"{item('incomestatement', 'NetProfit', 5102, '2019-12-31'):.0f}元" in ask("那2019年呢")
    assert ask("上市公司的财务状况怎么样").startswith("无法回答")
    ask("云帆科技2019年的成长性如何")
    assert ask("和星河酒业比呢").startswith("云帆科技、星河酒业，2019年年报")


def test_a_doubtful_name_is_asked_back(analyst):
    doubt = analyst.ask("青岚2020年的偿债能力如何", thread="doubt", ask_back=True)
    assert (doubt.status, doubt.candidates) == ("clarify", ["青岚银行", "青岚保险"])
    assert analyst.ask("2", thread="doubt", ask_back=True).answer.startswith("青岚保险，2020年年报")


def test_a_confirmed_review_is_still_worded_as_one(analyst):
    before = analyst.ask("长风物流2020年的营运能力", thread="confirmed")
    analyst.confirm("confirmed")
    assert analyst.ask("长风物流2020年的营运能力").answer == before.answer


def test_imported_statements(tmp_path, monkeypatch, capsys):
    cli = command_line(tmp_path, monkeypatch, capsys)
    cli("import", str(Path(__file__).parents[3] / "examples/exports"), "--db", "my.db")
    answer = Caiwen(tmp_path / "my.db", model="none", home=tmp_path).ask(
        "Give me a financial review of 609001 for 2021"
    )
    assert line(answer, "gross margin").startswith(f"- gross margin: {100 - 100 * 1530206 / 3934755:.2f}%")
    assert "Left out for lack of the items: DuPont breakdown" in answer.answer


def test_a_model_is_called_only_for_a_judgement_or_a_word_that_is_not_read(model):
    plain = model.ask("星河酒业2020年的盈利能力如何", {}, rules=True)
    assert plain.status == "answered" and model.requests == []
    for comment, kept in [("净利率为34.07%。", True), ("净利率为43.07%。", False)]:
        judged = model.ask("点评一下星河酒业2020年的盈利能力", {"comment": comment}, rules=True)
        assert judged.answer == plain.answer + f"\n\n{comment}" * kept
    model.ask("分析一下星河酒业在南极的财务状况", {"sql": []}, rules=True)
    assert model.requests
