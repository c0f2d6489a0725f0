"""Axes, legends, candles and grids of cells."""

from collections.abc import Iterable, Sequence
from datetime import date

from caiwen.evaluators.pictures.generating.canvas import Box
from caiwen.evaluators.pictures.generating.market import Bar
from caiwen.evaluators.pictures.generating.scene import Scene


class Plot:
    """A gridded pane with a scale at one side, and `count` places along it."""

    def __init__(self, scene: Scene, box: Box, count: int, values: Iterable[float], *, ticks: int = 5) -> None:
        self.scene, self.count = scene, count
        values = list(values)
        margin = (max(values) - min(values)) * 0.1 or 1
        self.low, self.high = min(values) and min(values) - margin, max(values) + margin
        on_left = scene.theme.axis == "left"
        gutter = 62 if scene.device == "desktop" else 48
        self.box = box.split(gutter)[1] if on_left else box.split(box.width - gutter)[0]
        scene.canvas.rectangle(self.box, None, scene.colours.grid)
        x, anchor = (self.box.left - 4, "r") if on_left else (self.box.right + 4, "l")
        for at in range(ticks):
            value = self.low + (self.high - self.low) * (at + 0.5) / ticks
            scene.canvas.line([(self.box.left, self.y(value)), (self.box.right, self.y(value))], scene.colours.grid)
            label = f"{value:.2f}" if abs(value) < 10_000 else f"{value:.0f}"
            scene.canvas.text((x, self.y(value)), label, scene.colours.faint, scene.size - 1, anchor, gutter - 5)

    def x(self, at: float) -> float:
        return self.box.left + (at + 0.5) * self.box.width / self.count

    def y(self, value: float) -> float:
        return self.box.bottom - (value - self.low) / (self.high - self.low) * self.box.height

    def line(self, values: Sequence[float], colour: str, width: float = 1.2) -> None:
        self.scene.canvas.line([(self.x(at), self.y(value)) for at, value in enumerate(values)], colour, width)

    def column(self, at: int, start: float, end: float, colour: str, fill: str = "", share: float = 0.7) -> None:
        box = Box(self.x(at - share / 2), self.y(start), self.x(at + share / 2), self.y(end))
        self.scene.canvas.rectangle(box, fill or colour, colour)

    def candles(self, bars: Sequence[Bar]) -> None:
        colours = self.scene.colours
        for at, bar in enumerate(bars):
            rose = bar.close >= bar.open
            colour = colours.up if rose else colours.down
            self.scene.canvas.line([(self.x(at), self.y(bar.low)), (self.x(at), self.y(bar.high))], colour)
            hollow = rose and self.scene.theme.hollow_candles
            self.column(at, bar.open, bar.close, colour, colours.page if hollow else colour)

    def mark(self, at: int, value: float) -> None:
        text, anchor = (f"←{value:.2f}", "l") if at < self.count / 2 else (f"{value:.2f}→", "r")
        self.scene.canvas.text((self.x(at), self.y(value)), text, self.scene.colours.text, self.scene.size - 1, anchor)

    def dates(self, days: Sequence[date]) -> None:
        """The first and last days are always given: without them no question about the range could be answered."""
        scene, y = self.scene, self.box.bottom + 11
        gaps = max(1, min(scene.random.randint(3, 6), int(self.box.width // 150)))
        for step in range(gaps + 1):
            at = round(step * (len(days) - 1) / gaps)
            x, anchor = {0: (self.box.left, "l"), gaps: (self.box.right, "r")}.get(step, (self.x(at), "m"))
            scene.canvas.text((x, y), scene.day(days[at]), scene.colours.faint, scene.size - 0.5, anchor)


def legend(scene: Scene, box: Box, entries: Sequence[tuple[str, str]]) -> Box:
    line, box = box.cut(scene.size + 9)
    needed = sum(scene.canvas.measure(text, scene.size) + 14 for text, _ in entries)
    size, x = scene.size * min(1, line.width / needed), line.left + 2
    for text, colour in entries:
        x += scene.canvas.text((x, line.middle[1]), text, colour, size) + 12
    return box


def grid(scene: Scene, box: Box, rows: Sequence[Sequence[str]]) -> None:
    canvas, colours = scene.canvas, scene.colours
    needs = [max(canvas.measure(cell, scene.size + 1) for cell in column) + 12 for column in zip(*rows, strict=True)]
    stretch = box.width / sum(needs)
    size, step = (scene.size + 1) * min(1, stretch), min(46, box.height / len(rows))
    striped = scene.random.random() < 0.5
    for number, row in enumerate(rows):
        line, box = box.cut(step)
        if number == 0 or (striped and number % 2 == 0):
            canvas.rectangle(line, colours.panel)
        canvas.line([(line.left, line.bottom), (line.right, line.bottom)], colours.grid)
        for at, cell in enumerate(row):
            room, line = line.split(needs[at] * stretch)
            x, anchor = (room.right - 4, "r") if at else (room.left + 4, "l")
            canvas.text((x, room.middle[1]), cell, colours.text if number else colours.faint, size, anchor)
