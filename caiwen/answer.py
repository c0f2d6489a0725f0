"""What a turn returns, to every front end."""

from typing import Literal

from pydantic import BaseModel, Field

Cell = str | int | float | None


class Usage(BaseModel):
    """What the model was asked for. A reply from the response cache costs nothing."""

    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    total_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})


class Step(BaseModel):
    """One statement that was run, and its rows."""

    sql: str
    columns: list[str]
    rows: list[list[Cell]]
    truncated: bool = False


class Source(BaseModel):
    """A passage of a report, or of a long text column, whose `file` is then table.column."""

    file: str
    page: int | None = None  # the PDF's own count, from 1
    line: int | None = None  # where the file has no pages
    text: str
    company: str | None = None
    period: str | None = None


class Column(BaseModel):
    name: str
    unit: str = ""  # in words, as 元 or %
    numeric: bool = False

    @property
    def heading(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name


class Table(BaseModel):
    """Rows fit for people: no internal keys, codes as words, days as YYYY-MM-DD."""

    title: str = ""
    columns: list[Column]
    rows: list[list[Cell]]
    truncated: bool = False


class Series(BaseModel):
    """A value for each of the chart's labels. A band reaches from `values` up to `upper`."""

    name: str
    values: list[float | None]
    form: Literal["line", "bars", "band", "volume", "histogram"] = "line"
    upper: list[float | None] = []


class Candles(BaseModel):
    open: list[float]
    high: list[float]
    low: list[float]
    close: list[float]


class Pane(BaseModel):
    """One axis, and so one unit."""

    name: str = ""  # of the measure, where the series are named for things
    unit: str = ""
    series: list[Series] = []
    candles: Candles | None = None


class Chart(BaseModel):
    """`labels` are the times from left to right, or for "bars" the names from top to bottom."""

    kind: Literal["lines", "bars", "candles", "backtest"]
    title: str
    language: Literal["zh", "en"]
    labels: list[str]
    panes: list[Pane]
    marks: dict[str, list[int]] = {}  # the places among the labels at which each signal fell


class Display(BaseModel):
    """What a page or an export shows beside the answer's words."""

    version: Literal[1] = 1
    language: Literal["zh", "en"]
    question: str = ""
    tables: list[Table] = []
    chart: Chart | None = None


class Answer(BaseModel):
    status: Literal["answered", "clarify", "declined"]
    answer: str
    steps: list[Step] = []
    sources: list[Source] = []
    assumptions: list[str] = []
    candidates: list[str] = []
    usage: Usage = Usage()
    display: Display | None = Field(default=None, exclude=True)  # only from `ask(..., display=True)`
