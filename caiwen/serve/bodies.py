"""What the HTTP API takes and returns."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from caiwen import limits
from caiwen.answer import Answer, Table
from caiwen.arena.models import Rules, Standings
from caiwen.graph.entries import answer_of
from caiwen.ingest.options import Basis, DateOrder, DecimalMark, Market
from caiwen.ingest.outcome import Status
from caiwen.memory.transcript import Recorded

_Text = Annotated[str, Field(max_length=1_000, pattern=r"^[^\x00]*$")]


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt `thread` must not quietly lose the conversation

    question: str = Field(max_length=limits.QUESTION_CHARACTERS, examples=["星河酒业2020年的净利润是多少？"])
    thread: str | None = Field(None, max_length=limits.THREAD_CHARACTERS, description="A conversation's name.")
    image: str | None = Field(None, repr=False, description="A picture to ask about, in base64 or as a data URL.")

    @field_validator("question")
    @classmethod
    def _without_nul(cls, question: str) -> str:
        return question.replace("\0", " ")  # which PostgreSQL cannot store


class Queries(BaseModel):
    sql: str | Annotated[list[str], Field(max_length=limits.STEP_STATEMENTS)]


class Turn(BaseModel):
    id: int = Field(description="0 outside a thread, where nothing is kept.")
    asked: datetime
    question: str
    answer: Answer
    tables: list[Table]
    has_chart: bool
    has_picture: bool = Field(description="One came with the question.")
    on_picture: bool = Field(description="The turn is about a picture, so it cannot be confirmed or corrected.")
    seconds: float | None

    @classmethod
    def of(cls, turn: Recorded) -> "Turn":
        entry = turn.entry
        answer = answer_of(entry)
        return cls(
            id=turn.id,
            asked=turn.asked,
            question=entry.said or entry.question,
            answer=answer,
            tables=answer.display.tables if answer.display else [],
            has_chart=bool(answer.display and answer.display.chart),
            has_picture=bool(entry.picture),
            on_picture=entry.on_picture,
            seconds=entry.seconds,
        )


class Thread(BaseModel):
    id: str
    turns: list[Turn]


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class About(BaseModel):
    database: str
    demo: bool = Field(description="Every company and figure is invented.")
    empty: bool = Field(description="Nothing has been imported yet.")
    model: str
    today: date | None
    can_import: bool
    can_correct: bool
    has_arena: bool
    suggestions: list[str]


class Upload(BaseModel):
    """The options of `caiwen import`."""

    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=1_000, description="The file's name, whose ending says how to read it.")
    code: _Text | None = None
    security: _Text | None = Field(None, description="What the security is called: the command's --name.")
    market: Market | None = None
    year: int | None = Field(None, ge=1900, le=2999)
    volume_unit: _Text | None = None
    amount_unit: _Text | None = None
    bar: _Text | None = None
    prices: Basis | None = None
    header: _Text | None = None
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    as_is: bool = False
    replace: bool = False


class ImportedFile(BaseModel):
    path: str
    status: Status
    summary: str
    rows: int
    notes: list[str]


class Imported(BaseModel):
    written: bool
    files: list[ImportedFile]
    text: str


class Contest(BaseModel):
    rules: Rules
    standings: Standings


class Problem(BaseModel):
    detail: str
