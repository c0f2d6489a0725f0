import sqlite3

import pytest

from caiwen import Caiwen, InputError
from caiwen.serve.browsing import describe_table, search_catalog


@pytest.fixture(scope="module")
def caiwen(tmp_path_factory):
    """One for all the cases, since each new one indexes the catalog's words again."""
    return Caiwen(model="none", home=tmp_path_factory.mktemp("home"))


def columns_found(found):
    return [f"{table.name}.{column.name}" for table in found.tables for column in table.columns]


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize(
    ("query", "column"),
    [
        ("净利润", "lc_incomestatementall.NetProfit"),
        ("net profits", "lc_incomestatementall.NetProfit"),
        ("netprof", "lc_incomestatementall.NetProfit"),
        ("股东名称", "lc_mainshlistnew.SHList"),
        ("Total Assets", "lc_balancesheetall.TotalAssets"),
    ],
)
def test_a_column_is_found_first_in_either_language(caiwen, query, column, language):
    assert columns_found(search_catalog(caiwen, query, language))[0] == column


def test_measures_and_things_are_found_too(caiwen):
    [ratio] = search_catalog(caiwen, "资产负债率", "en").derived
    assert (ratio.unit, ratio.tables) == ("%", ["lc_balancesheetall"])
    assert "qt_dailyquote" in search_catalog(caiwen, "macd").derived[0].tables
    [thing] = search_catalog(caiwen, "609001").things
    assert caiwen.sql(f"SELECT SecuAbbr FROM {thing.table} WHERE {thing.key} = {thing.value}").rows == [[thing.name]]


@pytest.mark.parametrize("query", ["xyzzy", "天气", "%", "'; --", "\udc80!"])
def test_nonsense_finds_no_column(caiwen, query):
    assert columns_found(search_catalog(caiwen, query)) == []


def test_every_table_is_listed_and_its_description_runs(caiwen):
    for listed in search_catalog(caiwen).tables:
        table = describe_table(caiwen, listed.name, "en")
        stored = caiwen.sql(f"SELECT * FROM {table.name} LIMIT 1").columns
        assert (sorted(each.name for each in table.columns), listed.column_count) == (sorted(stored), len(stored))
        for condition in table.filters:
            assert caiwen.sql(f"SELECT COUNT(*) FROM {table.name} WHERE {condition}").rows[0][0] > 0


def test_a_description_gives_units_codes_and_keys(caiwen):
    table = describe_table(caiwen, "AStockFinanceDB.LC_IncomeStatementAll", "zh")
    columns = {each.name: each for each in table.columns}
    assert (columns["NetProfit"].unit, columns["NetProfit"].over_time) == ("元", "年初至今累计")
    assert "合并" in columns["IfMerged"].codes["1"]
    assert "lc_incomestatementall.CompanyCode = secumain.CompanyCode" in table.keys
    with pytest.raises(InputError, match="the nearest is qt_dailyquote"):
        describe_table(caiwen, "qt_dailyqoute")


def test_a_database_with_no_pack_is_browsed_by_its_own_names(tmp_path):
    with sqlite3.connect(tmp_path / "own.db") as db:
        db.executescript("CREATE TABLE Orders (ShippingCost REAL, 备注 TEXT); INSERT INTO Orders VALUES (1.5, 'x')")
    own = Caiwen(tmp_path / "own.db", model="none", home=tmp_path)
    assert columns_found(search_catalog(own, "shipping")) == ["orders.ShippingCost"]
    assert columns_found(search_catalog(own, "备注", "en")) == ["orders.备注"]
