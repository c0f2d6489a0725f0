import io
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from matplotlib import font_manager
from PIL import Image

from caiwen.answer import Candles, Chart, Pane, Series
from caiwen.serve.charts import render
from tests.support.command_line import command_line

HOSTILE = ["<img src=x onerror=a>", "$\\frac{1$ & $x$", "_星河酒业", "bell\x07"]


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    return command_line(tmp_path, monkeypatch, capsys)


@pytest.fixture
def no_chinese_font(monkeypatch):
    bundled = [each for each in font_manager.fontManager.ttflist if "mpl-data" in each.fname]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", bundled)
    monkeypatch.setattr(font_manager, "findSystemFonts", list)


@pytest.mark.parametrize("kind", ["bars", "lines"])
def test_names_stay_text(kind):
    series = [Series(name=name, values=[1, -2, None, 1], form="bars" if kind == "bars" else "line") for name in HOSTILE]
    chart = Chart(kind=kind, title=HOSTILE[1], language="en", labels=HOSTILE, panes=[Pane(series=series)])
    svg = render(chart, "svg")
    assert {*HOSTILE[:3], "bell"} <= set(texts(svg))
    assert b"<img" not in svg


@pytest.mark.parametrize(("language", "red"), [("zh", True), ("en", False)])
def test_the_colour_of_a_rise(language, red):
    candles = Candles(open=[1, 2], high=[3, 4], low=[1, 2], close=[3, 4])
    chart = Chart(kind="candles", title="", language=language, labels=["a", "b"], panes=[Pane(candles=candles)])
    picture = Image.open(io.BytesIO(render(chart, "png", 340))).convert("RGB")
    _, (_, (r, g, _)), *_ = sorted(picture.getcolors(1 << 20), reverse=True)  # the commonest is the paper
    assert (picture.width, r > g) == (680, red)


def test_threads_do_not_mix_their_settings():
    pane = Pane(series=[Series(name="a", values=[1, 2, 3])])
    chart = Chart(kind="lines", title="t", language="en", labels=["2019", "2020", "2021"], panes=[pane])
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(lambda dark: render(chart, "svg", dark=dark), [True, False] * 2))
    assert drawn[0] == drawn[2] != drawn[1] == drawn[3]


def test_without_the_font_the_answer_is_still_given_and_svg_works(call, tmp_path, no_chinese_font):
    failed = call("ask", "星河酒业2021年3月的K线图", "--chart", "out.png")
    assert (failed.status, "最高" in failed.out, "fonts-noto-cjk" in failed.err) == (1, True, True)
    assert not (tmp_path / "out.png").exists()
    assert call("ask", "星河酒业2021年3月的K线图", "--chart", "out.svg").status == 0
    assert "成交量" in texts((tmp_path / "out.svg").read_bytes())


def test_a_backtest_of_a_file_saves_a_png(call, tmp_path, no_chinese_font):
    days = (f"2021-{month:02}-{day:02},{100 + month + day % 5}" for month in range(1, 7) for day in range(1, 29))
    (tmp_path / "ACME.csv").write_text("\n".join(["date,close", *days]))
    assert call("backtest", "ACME.csv", "--strategy", "macd", "--chart", "curve.PNG").status == 0
    assert Image.open(tmp_path / "curve.PNG").format == "PNG"


@pytest.mark.parametrize(
    ("question", "name", "status", "cause"),
    [
        ("星河酒业2020年的净利润", "out.svg", 1, "not written"),
        ("2021年净利润最高的5家公司", "absent/out.svg", 1, "cannot be written"),
        ("2021年净利润最高的5家公司", "out.gif", 2, ".png or .svg"),
    ],
)
def test_a_chart_that_cannot_be_saved_says_why(call, tmp_path, question, name, status, cause):
    outcome = call("ask", question, "--chart", name)
    assert (outcome.status, cause in outcome.err, (tmp_path / name).exists()) == (status, True, False)
