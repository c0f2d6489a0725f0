"""What was read off a picture. Either reader fills it, and a conversation stores it as plain JSON."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

Kind = Literal["candlestick", "indicator", "statistical", "table", "document", "mixed", "other"]


class Figure(BaseModel):
    """A number that is printed in the picture, never one estimated from an axis."""

    label: str
    value: float
    unit: str = ""
    period: str = ""  # as written
    day: date | None = None


class Tick(BaseModel):
    text: str
    left: float
    right: float
    slanted: bool = False


class Axis(BaseModel):
    """A chart's dates, placed in pixels. Only the OCR measures it."""

    ticks: list[Tick]
    reach: tuple[float, float] | None = None  # the left and right end of what is drawn over them
    skewed: bool = False


class Sight(BaseModel):
    version: Literal[1] = 1
    reader: Literal["ocr", "model"]
    kind: Kind = "other"
    turned: int = 0  # the degrees anticlockwise that brought the picture upright
    title: str = ""
    lines: list[str] = []  # in reading order; two spaces part the pieces of a line, and ? stands for a doubtful digit
    aside: list[str] = []  # a watchlist beside the main panel
    axis: Axis | None = None
    tables: list[list[list[str]]] = []
    securities: list[str] = []  # names or tickers, as written
    first_day: date | None = None
    last_day: date | None = None
    indicators: list[str] = []  # as MA(5) or MACD
    measures: list[str] = []
    figures: list[Figure] = []
