"""What a turn returns, to every front end."""

from typing import Literal

from pydantic import BaseModel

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


class Answer(BaseModel):
    status: Literal["answered", "clarify", "declined"]
    answer: str
    steps: list[Step] = []
    sources: list[Source] = []
    assumptions: list[str] = []
    candidates: list[str] = []
    usage: Usage = Usage()
