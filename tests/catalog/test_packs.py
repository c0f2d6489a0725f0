"""A user's own pack: what it can teach, and how its mistakes are reported."""

import re
from pathlib import Path

import pytest
import yaml

from caiwen import Caiwen, limits
from caiwen.errors import PackError

MISTAKES = yaml.safe_load((Path(__file__).parent / "pack_mistakes.yaml").read_bytes())
SYNONYM = "version: 1\ntables: {lc_incomestatementall: {columns: {NetProfit: {zh: 落袋钱, en: pocketed sum}}}}"
FORMULA = """
version: 1
formulas:
  tax_bite:
    zh: 税咬率
    en: tax bite
    unit: percent
    sql: 100 * lc_incomestatementall.IncomeTaxCost / opening(lc_balancesheetall.TotalAssets)
"""
BITES = """
    SELECT SecuAbbr, 100 * IncomeTaxCost / TotalAssets, NetProfit
    FROM lc_incomestatementall i JOIN lc_balancesheetall b USING (CompanyCode, IfMerged, IfAdjusted)
    JOIN secumain USING (CompanyCode)
    WHERE i.EndDate LIKE '2020-12-31%' AND b.EndDate LIKE '2019-12-31%' AND IfMerged = 1 AND IfAdjusted = 2
    ORDER BY 2 DESC
"""


def opened(tmp_path, pack, db=None):
    return Caiwen(db, model="none", pack=pack, home=tmp_path / "home")


def test_a_folder_of_packs_adds_a_synonym_and_a_formula_that_compose_like_any_other(tmp_path, market):
    (folder := tmp_path / "packs").mkdir()
    (folder / "words.yaml").write_text(SYNONYM, encoding="utf-8")
    (folder / "formulas.yml").write_text(FORMULA, encoding="utf-8")
    caiwen = opened(tmp_path, folder, market("secumain", "lc_incomestatementall", "lc_balancesheetall"))
    rows = caiwen.sql(BITES).rows
    (first, bite, profit), (second, *_) = rows[:2]

    assert f"净利润为{profit:.0f}元" in caiwen.ask(f"{first}2020年的落袋钱是多少？").answer
    assert f"净利润为{profit:.0f}元" in caiwen.ask(f"{first}2020年的净利润是多少？").answer
    assert f"net profit {profit:.0f} yuan" in caiwen.ask(f"What was the pocketed sum of {first} in 2020?").answer
    assert f"税咬率为{bite:.2f}%" in caiwen.ask(f"{first}2020年的税咬率是多少？保留两位小数。").answer
    assert second in caiwen.ask("Which company had the second highest tax bite in 2020?").answer
    listing = caiwen.ask("2020年税咬率超过2%的公司有哪些？").answer
    assert [name for name, *_ in rows if name in listing] == [name for name, bite, _ in rows if bite > 2] != []


def test_an_edited_pack_takes_effect_at_the_next_start(tmp_path, market):
    db, pack = market("secumain", "lc_incomestatementall"), tmp_path / "my.yaml"
    question = "星河酒业2020年的落袋钱是多少？"
    pack.write_text("version: 1")
    assert opened(tmp_path / "before", pack, db).ask(question).status == "declined"
    pack.write_text(SYNONYM, encoding="utf-8")
    assert "净利润为" in opened(tmp_path / "after", pack, db).ask(question).answer


def refusal(tmp_path, db, content):
    (pack := tmp_path / "my.yaml").write_bytes(content)
    with pytest.raises(PackError) as raised:
        opened(tmp_path, pack, db).ask("星河酒业是哪天上市的？")
    assert "\n" not in str(raised.value)
    assert str(raised.value).startswith(f"{pack}: ")
    return str(raised.value).removeprefix(f"{pack}: ")


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=list(MISTAKES))
def test_a_mistake_is_reported_with_its_file_and_key(tmp_path, market, mistake):
    content = yaml.safe_dump({"version": 1} | mistake["pack"]).encode()
    key, _, problem = refusal(tmp_path, market("secumain", "lc_credit"), content).partition(": ")
    assert key == mistake["key"]
    assert re.search(mistake["problem"], problem, re.IGNORECASE)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"version: 1\ntables: {lc_credit: [", "not valid .*YAML.* line"),
        ("version: 1 # 借款".encode("gb18030"), "UTF-8"),
        (b"", "version: 1"),
        (b"- a list", "version: 1"),
        (b"version: 2", "version: 1"),
        (b"version: 1\n" + b"#" * limits.PACK_BYTES, "at most"),
    ],
    ids=["not YAML", "not UTF-8", "empty", "a list", "another version", "too large"],
)
def test_a_file_that_is_no_pack_is_named(tmp_path, content, problem):
    assert re.search(problem, refusal(tmp_path, None, content))


def test_a_missing_pack_is_named(tmp_path):
    with pytest.raises(PackError, match=r"absent\.yaml does not exist"):
        opened(tmp_path, tmp_path / "absent.yaml").ask("星河酒业是哪天上市的？")
