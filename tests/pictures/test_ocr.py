"""The real OCR, on pictures that are drawn here."""

import io
import sqlite3
import sys
from contextlib import closing

import pytest
from matplotlib.figure import Figure
from PIL import Image, ImageFilter

from caiwen.demo import demo_database
from caiwen.errors import InputError
from caiwen.pictures.ocr import engine
from caiwen.settings import Settings


def saved(image, form="PNG"):
    data = io.BytesIO()
    image.save(data, form)
    return data.getvalue()


def rendered(figure):
    data = io.BytesIO()
    figure.savefig(data)
    return Image.open(data).convert("RGB")


@pytest.fixture(scope="module")
def chart():
    pytest.importorskip("rapidocr")
    with closing(sqlite3.connect(demo_database(Settings().cache))) as db:
        rows = db.execute(
            "SELECT DATE(TradingDay), ClosePrice FROM qt_dailyquote"
            " WHERE InnerCode = 108 AND TradingDay BETWEEN '2020-03-02' AND '2020-05-21' ORDER BY 1"
        ).fetchall()
    figure = Figure(figsize=(10, 5))
    axes = figure.subplots()
    axes.plot([close for _, close in rows])
    axes.set_xticks(range(0, len(rows), 10), [day for day, _ in rows[::10]])
    axes.set_title("Inkstone Software (309008) closing price")
    return rendered(figure), dict(rows)


@pytest.mark.slow
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_chart_is_read_whichever_way_up(caiwen, chart, degrees):
    image, closes = chart
    answer = caiwen.ask("What was the close on the last day?", image=saved(image.rotate(degrees, expand=True)))
    assert f"({max(closes)}): closing price {closes[max(closes)]:.2f}" in answer.answer


@pytest.mark.slow
def test_a_skewed_and_blurred_table_keeps_its_rows(caiwen):
    pytest.importorskip("rapidocr")
    figure = Figure(figsize=(9, 3), dpi=130)
    axes = figure.subplots()
    axes.axis("off")
    cells = [["Tools", "1,204.5", "1,388.0"], ["Garden", "640.2", "598.7"], ["Toys", "311.9", "402.3"]]
    axes.table(cells, colLabels=["Segment", "2022", "2023"], loc="center").scale(1, 1.6)
    photograph = rendered(figure).rotate(5, Image.Resampling.BICUBIC, True, fillcolor="gray")
    image = saved(photograph.filter(ImageFilter.GaussianBlur(0.8)), "JPEG")
    assert "598.7" in caiwen.ask("What was Garden in 2023?", image=image).answer


@pytest.mark.slow
@pytest.mark.parametrize("size", [(300, 300), (2000, 40)])
def test_a_picture_without_text_is_declined(caiwen, size):
    pytest.importorskip("rapidocr")
    assert caiwen.ask("Which stock is this?", image=saved(Image.new("RGB", size, "teal"))).status == "declined"


def test_without_the_extra_the_cure_is_named(caiwen, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    engine._engine.cache_clear()
    with pytest.raises(InputError, match=r"pip install .*\[ocr\]"):
        caiwen.ask("Which stock is this?", image=saved(Image.new("RGB", (300, 300))))
