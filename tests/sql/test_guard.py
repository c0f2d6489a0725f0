import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlglot import exp

from caiwen import limits
from caiwen.errors import QueryError
from caiwen.sql.engine import SqliteEngine
from caiwen.sql.guard import Guard, parse, stored_column, stored_columns
from tests.support.fuzzing import EXTREMES, Faults, examples
from tests.support.sql_market import build, load

REFUSED = load("refused")
CORPUS = [case["sql"] for group in load("mysql").values() for case in group]
CORPUS += [*load("sqlite_style"), *REFUSED["both"], *REFUSED["translated"]]
TOKENIZED = [re.findall(r"'[^']*'|\w+|[<>=|]+|\S", sql) for sql in CORPUS]
TOKENS = [token for tokens in TOKENIZED for token in tokens]
LITERALS = [
    *EXTREMES,
    *(f"'{each}'" for each in [*EXTREMES, "", "%", "\\\\", "\0", "0001-01-01", "9999-12-31"]),
    "NULL",
]


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    return SqliteEngine(build(tmp_path_factory.mktemp("sql") / "market.db"), seconds=0.5)


@pytest.fixture(scope="module")
def guard(engine):
    return Guard(engine.schema())


@pytest.mark.parametrize("method", ["translate", "check"])
@pytest.mark.parametrize(("sql", "reason"), REFUSED["both"].items())
def test_refused_before_it_runs(guard, method, sql, reason):
    with pytest.raises(QueryError, match=re.escape(reason)):
        getattr(guard, method)(sql)


@pytest.mark.parametrize(("sql", "reason"), REFUSED["translated"].items())
def test_what_cannot_be_translated_says_what_to_write(engine, guard, sql, reason):
    with pytest.raises(QueryError, match=re.escape(reason)):
        engine.run(guard.translate(sql))


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("SELECT '" + "x" * limits.STATEMENT_CHARACTERS + "'", "longer than"),
        ("SELECT " + "(" * 5000 + "1" + ")" * 5000, "nested"),
        ("SELECT " + "1 + " * 5000 + "1", "nested"),
        ("SELECT " + "1 > ALL (SELECT " * 12 + "1" + ")" * 12, "too complex"),
    ],
    ids=["length", "parentheses", "chain", "doubling"],
)
def test_limits(guard, sql, reason):
    with pytest.raises(QueryError, match=reason):
        guard.translate(sql)


@pytest.mark.parametrize("method", ["translate", "check"])
def test_nested_calls_that_look_like_types(engine, guard, method):
    sql = "SELECT " + "DATE(" * 25 + "'2020-03-31'" + ")" * 25
    assert engine.run(getattr(guard, method)(sql)).rows == [["2020-03-31"]]


def test_columns_resolve_through_aliases_ctes_and_derived_tables(guard):
    sql = """WITH t (p, turnover, k) AS (SELECT q.PRICE, price * volume, stock FROM quotes q)
        SELECT d.p, turnover, (SELECT name FROM stocks WHERE id = k) FROM (SELECT t.* FROM t) d WHERE p <> "none" """
    tree = guard.resolve(parse(sql))
    price, turnover, name = tree.expressions
    assert [stored_column(price), stored_column(turnover)] == ["quotes.price", None]
    assert stored_columns(turnover) == {"quotes.price", "quotes.volume"}
    assert [stored_column(each) for each in name.find_all(exp.Column)] == ["stocks.name", "stocks.id", "quotes.stock"]
    assert tree.args["where"].this.expression.is_string


def mutated(seed):
    chance = random.Random(seed)
    tokens = list(chance.choice(TOKENIZED))
    for _ in range(chance.randint(1, 2)):
        start = chance.randint(0, len(tokens))
        literals = [at for at, token in enumerate(tokens) if token[0] in "'0123456789"]
        if literals and chance.random() < 0.4:
            tokens[chance.choice(literals)] = chance.choice(LITERALS)
        else:
            tokens[start : start + chance.randint(0, 2)] = chance.choices(TOKENS, k=chance.randint(0, 2))
    return " ".join(tokens)


@examples(600)
@given(st.integers().map(mutated) | st.text().map("SELECT {}".format))
def test_any_text_runs_or_is_refused_and_never_writes(engine, guard, sql):
    before, faults = engine.path.read_bytes(), Faults()
    for admit in (guard.translate, guard.check):
        with faults.trying(sql, QueryError):
            assert engine.run(admit(sql)).columns
    assert not faults
    assert engine.path.read_bytes() == before
    assert list(engine.path.parent.iterdir()) == [engine.path]
