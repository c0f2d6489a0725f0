"""Lays a chart out on a figure of its own."""

import math
import re
from itertools import count, pairwise

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator
from numpy.typing import NDArray

from caiwen.answer import Candles, Chart, Pane, Series
from caiwen.serve.charts.look import DPI, FONT, Look, figure, fitted, pixels

Numbers = NDArray[np.float64]
Key = list[tuple[Artist, str]]

_LINE = 1.45 * FONT
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_DOTTED = 24  # points that are few enough to be shown singly


def figure_of(chart: Chart, look: Look) -> Figure:
    title = _title(chart.title, (look.width - 20) / 1.17)
    drawn = Figure(dpi=DPI, layout="constrained")
    drawn.suptitle(title, x=8 / look.width, ha="left", fontsize=FONT + 2)
    height = (_ranking if chart.kind == "bars" else _timeline)(drawn, chart, look)
    drawn.set_size_inches(look.width / DPI, (height + _LINE * (title.count("\n") + 2)) / DPI)
    return drawn


def _title(text: str, room: float) -> str:
    """It breaks between its parts where it can."""
    lines: list[str] = []
    for part in text.split(" · "):
        if lines and pixels(f"{lines[-1]} · {part}") <= room:
            lines[-1] += f" · {part}"
        else:
            lines.append(part)
    return "\n".join(fitted(each, room, 2) for each in lines[:3])


def _ranking(drawn: Figure, chart: Chart, look: Look) -> float:
    """Bars lie flat, so that long names can be read. It returns the height that they need."""
    names = [fitted(each, look.width * (0.4 if look.narrow else 0.28), 2) for each in chart.labels]
    across = 1 if look.narrow else len(chart.panes)
    down = len(chart.panes) // across
    room = (look.width - max(pixels(line) for name in names for line in name.split("\n")) - 24) / across
    grid, coloured = drawn.subplots(down, across, sharey=True, squeeze=False).flat, 0
    alone = sum(len(pane.series) for pane in chart.panes) == 1
    for axes, pane in zip(grid, chart.panes, strict=True):
        size, unit = look.scaled((value for each in pane.series for value in each.values), pane.unit)
        thickness, key, ends, widest = 0.72 / len(pane.series), [], [0.0], 0.0
        for at, series in enumerate(pane.series):
            values = _numbers(series.values) / size
            places = np.arange(len(names)) + (at - (len(pane.series) - 1) / 2) * thickness
            signed = alone and unit == "%" and np.nanmin(values) < 0
            colours = [look.moved(each >= 0) if signed else look.colour(coloured) for each in values]
            bars = axes.barh(places, np.nan_to_num(values), thickness * 0.92, color=colours)
            written = ["" if math.isnan(each) else figure(each) for each in values]
            for place, value, text in zip(places, np.nan_to_num(values), written, strict=True):
                # A loss is labelled across the baseline, where no name is in its way.
                axes.annotate(text, (max(value, 0), place), (4, 0), textcoords="offset points", va="center")
            key.append((bars[0], series.name))
            ends += list(np.nan_to_num(values))
            widest, coloured = max(widest, *map(pixels, written)), coloured + 1
        reach = (max(ends) - min(ends) or 1) / max(1 - (widest + 10) / room, 0.3)
        axes.set(xlim=(min(ends), min(ends) + reach), ylim=(len(names) - 0.5, -0.5), xticks=[])
        axes.set_yticks(range(len(names)), names, color=look.ink, linespacing=1.05)
        axes.axvline(0, color=look.faint, linewidth=0.8)
        axes.spines["bottom"].set_visible(False)
        _key(axes, [] if alone else key, unit, room, look)
    lines = max(1.5, *(len(pane.series) * 1.2 for pane in chart.panes), *(each.count("\n") + 1.1 for each in names))
    return down * (len(names) * lines * _LINE + 2.5 * _LINE)


def _timeline(drawn: Figure, chart: Chart, look: Look) -> float:
    """Times are evenly spaced, so a holiday leaves no gap."""
    main = 190 if look.narrow else 300
    heights = [main] + [main * (0.3 if chart.kind == "candles" else 0.6)] * (len(chart.panes) - 1)
    grid = drawn.subplots(len(heights), sharex=True, squeeze=False, height_ratios=heights)[:, 0]
    candles, keys = chart.panes[0].candles, 0
    for axes, pane, height in zip(grid, chart.panes, heights, strict=True):
        size, unit = look.scaled((value for each in pane.series for value in each.values), pane.unit)
        size, unit = (1, pane.unit) if pane.candles else (size, unit)
        if pane.candles:
            _candles(axes, pane.candles, look)
        key = [(_series(axes, each, pane, size, candles, look), each.name) for each in pane.series]
        if len(chart.panes) == len(key) == 1 and not pane.candles and key[0][1].lower() in chart.title.lower():
            key = []
        if pane is chart.panes[0]:
            key += _marks(axes, chart, size, look)
        axes.autoscale_view()
        axes.grid(axis="y")
        axes.yaxis.set_major_locator(MaxNLocator(max(2, int(height / 50)), steps=[1, 2, 2.5, 5, 10]))
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{round(value, 9) + 0:,.7g}".replace("-", "−")))
        keys += _key(
            axes, key, f"{pane.name} ({unit})" if pane.name and unit else pane.name or unit, look.width - 60, look
        )
    _times(grid[-1], chart.labels, look)
    return sum(heights) + _LINE * (keys + len(heights) + 1)


def _series(axes: Axes, series: Series, pane: Pane, size: float, candles: Candles | None, look: Look) -> Artist:
    values = _numbers(series.values) / size
    places, alike = np.arange(len(values), dtype=float), [each for each in pane.series if each.form == series.form]
    at = next(at for at, each in enumerate(alike) if each is series)
    if series.form == "band":
        return axes.fill_between(places, values, _numbers(series.upper) / size, color=look.faint, alpha=0.2, lw=0)
    if series.form == "line":
        known, dot = ~np.isnan(values), "o" if len(values) <= _DOTTED and not candles else ""
        thickness = 1.1 if candles or len(values) > look.width else 1.7
        return axes.plot(places[known], values[known], color=look.colour(at), lw=thickness, marker=dot, ms=3.5)[0]
    if series.form == "bars":
        width = min(0.7 / len(alike), 90 * len(values) / look.width)
        bars = axes.bar(places + (at - (len(alike) - 1) / 2) * width, values, width * 0.92, color=look.colour(at))
        written = ["" if math.isnan(each) else figure(each) for each in values]
        if max(map(pixels, written)) < (look.width - 60) / len(values) * (width if len(alike) > 1 else 0.95):
            axes.bar_label(bars, written, padding=2)
            axes.margins(y=0.12)
        return bars.patches[0]
    rose = np.greater_equal(candles.close, candles.open) if candles and series.form == "volume" else values >= 0
    colours = [look.colour(0) if series.form == "volume" and not candles else look.moved(each) for each in rose]
    boxes = _boxes(axes, np.zeros(len(values)), np.nan_to_num(values), colours)
    boxes.set_alpha(0.7)
    boxes.sticky_edges.y.append(0)
    return axes.fill([], [], color=colours[0] if len(set(colours)) == 1 else look.faint)[0]


def _candles(axes: Axes, candles: Candles, look: Look) -> None:
    colours = [look.moved(close >= first) for first, close in zip(candles.open, candles.close, strict=True)]
    thickness = min(1.0, max(0.4, look.width / len(colours) / 4))
    axes.vlines(range(len(colours)), candles.low, candles.high, colors=colours, linewidth=thickness)
    bodies = _boxes(axes, np.array(candles.open), np.array(candles.close), colours)
    bodies.set(edgecolor=colours, linewidth=thickness / 2)  # a day that closed at its open still shows


def _boxes(axes: Axes, starts: Numbers, ends: Numbers, colours: list[str]) -> PolyCollection:
    corners = [
        [(at - 0.33, start), (at - 0.33, end), (at + 0.33, end), (at + 0.33, start)]
        for at, (start, end) in enumerate(zip(starts, ends, strict=True))
    ]
    boxes = PolyCollection(corners, facecolors=colours, linewidths=0)
    axes.add_collection(boxes)
    return boxes


def _marks(axes: Axes, chart: Chart, size: float, look: Look) -> Key:
    pane, key = chart.panes[0], Key()
    for at, (name, places) in enumerate(chart.marks.items()):
        levels = _numbers(list(pane.candles.low) if pane.candles else pane.series[0].values) / size
        below = levels[places] - 0.05 * (np.nanmax(levels) - np.nanmin(levels))
        key.append(
            (axes.scatter(places, below, 42, look.colour(2 + at) if at else look.ink, marker="^", zorder=3), name)
        )
        for each in axes.figure.axes:
            for place in places if len(places) <= _DOTTED else ():
                each.axvline(place, color=look.faint, linewidth=0.6, linestyle=":", zorder=0)
    return key


def _key(axes: Axes, key: Key, unit: str, room: float, look: Look) -> int:
    """The unit and the legend go above the pane, where they hide nothing. It returns the lines that they take."""
    unit = fitted(unit, room / 2)
    room -= pixels(unit) + 12
    axes.annotate(unit, (0, 1), (0, 6), xycoords="axes fraction", textcoords="offset points", color=look.faint)
    if not key:
        return 1
    names = [fitted(name, room - 30) for _, name in key]
    in_one_line = sum(pixels(each) + 28 for each in names) <= room
    across = len(key) if in_one_line else max(1, int(room // (max(map(pixels, names)) + 28)))
    spacing = {"handlelength": 1.0, "handletextpad": 0.4, "columnspacing": 0.9, "borderpad": 0, "borderaxespad": 0.3}
    legend = axes.legend(
        [each for each, _ in key], ["-"] * len(key), loc="lower right", bbox_to_anchor=(1, 1), ncols=across, **spacing
    )
    for text, name in zip(legend.get_texts(), names, strict=True):  # given as a label, "_name" would be left out
        text.set_text(name)
    return math.ceil(len(key) / across)


def _times(axes: Axes, labels: list[str], look: Look) -> None:
    """Days are ticked where a year or a month begins, if they span a few."""
    ticks, room = list(enumerate(labels)), look.width - 60
    if all(_DAY.match(each) for each in labels) and len(labels) > _DOTTED:
        for length in (4, 7, 10):
            starts = [(at, each[:length]) for at, each in ticks[1:] if each[:length] != labels[at - 1][:length]]
            if len(starts) >= 3:
                ticks = starts
                break
    ticks = [(at, fitted(each, 130, 2)) for at, each in ticks]
    widest = max(pixels(line) for _, each in ticks for line in each.split("\n")) + 6
    gap = widest * len(labels) / room  # in places
    stride = next(n for n in count(1) if all(b - a >= gap for (a, _), (b, _) in pairwise(ticks[::n])))
    kept = [each for each in ticks[::stride] if len(labels) <= _DOTTED or len(labels) - each[0] > gap / 3]
    axes.set_xticks([at for at, _ in kept], [text for _, text in kept])
    axes.tick_params(axis="x", length=3)
    edge = max(0.6, len(labels) / 150)
    axes.set_xlim(-edge, len(labels) - 1 + edge)


def _numbers(values: list[float | None]) -> Numbers:
    return np.array(values, dtype=float)
