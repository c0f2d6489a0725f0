"""Generated sets: repeatable, complete in every theme, and with answers that the data bears out."""

import sqlite3
from contextlib import closing
from random import Random

import numpy as np
import pytest
import talib
from PIL import Image

from caiwen.demo import demo_database
from caiwen.errors import InputError
from caiwen.evaluators.pictures.dataset import STYLES, TYPES, Row, read_rows
from caiwen.evaluators.pictures.exact import grade_exactly
from caiwen.evaluators.pictures.generating import canvas, lines, prices, statements
from caiwen.evaluators.pictures.generating.market import ITEMS, Market
from caiwen.evaluators.pictures.generating.scene import Scene
from caiwen.evaluators.pictures.generating.theme import read_theme, theme_names
from caiwen.settings import Settings
from caiwen.sql.engine import SqliteEngine
from tests.support.command_line import command_line

PAINTERS = [prices.candlestick, prices.indicator, prices.history_table, prices.comparison, statements.columns]
PAINTERS += [statements.table, statements.document, statements.chart_and_table, statements.columns_and_table]


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    return command_line(tmp_path, monkeypatch, capsys)


@pytest.fixture(scope="module")
def demo():
    return demo_database(Settings().cache)


@pytest.fixture(scope="module")
def market(demo):
    return Market(SqliteEngine(demo))


class Noting(canvas.Canvas):
    def __init__(self):
        super().__init__(1440, 860, 1, canvas.find_face([], chinese=False), "white")
        self.texts = []

    def text(self, at, text, *rest, **options):
        self.texts.append(text)
        return self.measure(text, 12)


def painted(market, painter, theme="day", language="en", misprint=False):
    scene = Scene(market, market.companies[0], read_theme(theme), language, "desktop", Noting(), Random(3), misprint)
    painter(scene)
    return scene


def ask_data(demo, sql, *values):
    with closing(sqlite3.connect(demo)) as connection:
        return connection.execute(sql, values).fetchone()


def test_a_seed_gives_the_same_set_and_another_seed_another(cli, tmp_path):
    def made(name, seed):
        assert cli("pictures", "generate", name, "--count", 2, "--seed", seed, "--language", "en").status == 0
        return [each.read_bytes() for each in sorted((tmp_path / name).rglob("*.*"))]

    assert made("a", 1) == made("b", 1) != made("c", 2)


@pytest.mark.slow
def test_a_set_holds_every_type_in_every_style_and_both_languages(cli, tmp_path):
    assert cli("pictures", "generate", "set", "--count", 24).status == 0
    rows = read_rows(tmp_path / "set/questions.tsv")
    pairs = {(row.image_type, row.image_style) for row in rows}
    assert pairs == {(kind, style) for kind in TYPES.values() for style in STYLES.values()}
    assert sum(row.question.isascii() for row in rows) == 12
    for row in rows:
        with Image.open(tmp_path / "set" / row.image_path) as image:
            assert (image.format == "JPEG") == (row.image_style == STYLES["photograph"])
            assert image.height > image.width or row.image_style != STYLES["upright"]


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_question_has_wordings_and_a_reference_that_grades_as_right(market, theme, language):
    wordings = read_theme(theme).questions()
    for painter in PAINTERS:
        for ask in painted(market, painter, theme, language).asks:
            for wording in wordings[ask.wording][language]:
                question = wording.format(**ask.slots)
                row = Row(
                    index="0", image_path="", task_category=ask.task, question=question, answer=ask.answer, key=ask.key
                )
                assert grade_exactly(row, ask.answer) == "right", row
                assert grade_exactly(row, "987654.321") == "wrong", row


def test_a_charts_answers_are_those_of_the_days_on_its_axis(market, demo):
    scene = painted(market, prices.candlestick)
    days = [text for text in scene.canvas.texts if text.count("-") == 2]
    window = "FROM qt_dailyquote WHERE InnerCode = ? AND date(TradingDay) BETWEEN ? AND ?"
    values = scene.company.inner_code, days[0], days[-1]
    high, low, mean = ask_data(demo, f"SELECT max(HighPrice), min(LowPrice), avg(ClosePrice) {window}", *values)
    (busiest,) = ask_data(demo, f"SELECT date(TradingDay) {window} ORDER BY TurnoverVolume DESC", *values)
    answers = {ask.wording: ask.answer for ask in scene.asks}
    found = [float(answers[each]) for each in ("highest", "lowest", "mean_close", "range_gap")]
    assert found == pytest.approx([high, low, mean, high - low], abs=0.0051)
    assert (answers["volume_day"], answers["last_day"]) == (busiest, days[-1])


def test_a_misprint_is_printed_and_the_datas_figure_is_not(market, demo):
    scene = painted(market, statements.table, misprint=True)
    [ask] = [each for each in scene.asks if each.key.both]
    [item] = [each for each in ITEMS if each.en.lower() == ask.slots["item"]]
    sql = f"SELECT {item.column} FROM {item.table} WHERE CompanyCode = ? AND date(EndDate) = ?"
    year_end = f"{ask.slots['year']}-12-31"
    (stored,) = ask_data(demo, f"{sql} AND IfMerged = 1 AND IfAdjusted = 2", scene.company.company_code, year_end)
    (printed, *_), (true, scale, _) = (each.split() for each in ask.key.both)
    assert true == f"{stored / {'million': 1e6, 'billion': 1e9}[scale]:,.2f}"
    assert printed in scene.canvas.texts and true not in scene.canvas.texts


def test_the_lines_agree_with_ta_lib(market):
    bars = market.bars(market.companies[0])
    closes = np.array([bar.close for bar in bars])
    dif, dea, _ = talib.MACD(closes)
    ours = [lines.macd(bars)["DIF"], lines.macd(bars)["DEA"], lines.rsi(bars)["RSI12"], lines.average(list(closes), 20)]
    theirs = [dif, dea, talib.RSI(closes, 12), talib.SMA(closes, 20)]
    assert [each[-1] for each in ours] == pytest.approx([each[-1] for each in theirs])


def test_a_database_of_prices_alone_gives_price_pictures(cli, demo, tmp_path):
    with closing(sqlite3.connect(tmp_path / "prices.db")) as connection:
        connection.execute("ATTACH ? AS demo", [str(demo)])
        for table in ("secumain", "qt_dailyquote"):
            connection.execute(f"CREATE TABLE {table} AS SELECT * FROM demo.{table}")
    assert cli("pictures", "generate", "set", "--count", 5, "--language", "en", "--db", "prices.db").status == 0
    assert read_rows(tmp_path / "set/questions.tsv")[4].image_type == TYPES["candlestick"]


def test_what_cannot_be_drawn_is_named(cli, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "other.db")) as connection:
        connection.execute("CREATE TABLE notes (text)")
    assert "qt_dailyquote" in cli("pictures", "generate", "set", "--db", "other.db").err
    assert "day, " in cli("pictures", "generate", "set", "--theme", "../x").err
    assert "not empty" in cli("pictures", "generate", ".", "--language", "en").err
    monkeypatch.setattr(canvas, "_faces", dict)
    with pytest.raises(InputError, match="fonts-noto-cjk"):
        canvas.find_face(["Noto Serif CJK SC"], chinese=True)
