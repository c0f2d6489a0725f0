"""One turn's working papers, passed from agent to agent and never stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from caiwen.answer import Chart, Table
from caiwen.catalog.words import Label, Language
from caiwen.language.clauses import Clause
from caiwen.language.context import Context, Things
from caiwen.language.reading import Reading
from caiwen.language.senses import Choices
from caiwen.language.style import Style
from caiwen.language.tags import Tag
from caiwen.language.time import Span
from caiwen.language.trouble import Ambiguous, NotUnderstood, Trouble
from caiwen.memory.conversation import Memory, Topic
from caiwen.sql.engine import Result

if TYPE_CHECKING:
    from caiwen.agents.report_search.excerpts import Excerpt
    from caiwen.models import Message, Meter
    from caiwen.pictures.picture import Picture

Node = Literal[
    "planner",
    "clarify",
    "schema_linker",
    "sql_writer",
    "execute",
    "calculate",
    "search_reports",
    "read_picture",
    "verifier",
    "formatter",
]


@dataclass
class Statement:
    """SQL as its author wrote it, and what came of it."""

    written: str
    sql: str = ""  # as it was run
    result: Result | None = None
    error: str | None = None


@dataclass
class Outcome:
    """What an analysis found, and what it leaves for the next turn."""

    text: str
    things: Things | None = None  # what "it" or "these" then means
    span: Span | None = None
    asked: dict[str, str] = field(default_factory=dict)  # whatever else its own follow-ups need
    shown: Callable[[], tuple[list[Table], Chart | None]] | None = None  # called only if a display is wanted


Calculation = Callable[[], Outcome]


@dataclass
class Task:
    """One step. The rules give it a reading, or an analysis a calculation; otherwise the model writes its SQL."""

    question: str
    reading: Reading | None = None
    tags: list[Tag] = field(default_factory=list)
    schema: str = ""
    columns: list[str] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)  # words or tables that the writer asked to see
    messages: list["Message"] = field(default_factory=list)
    candidates: list[list[Statement]] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)  # the candidate that won
    findings: list[str] = field(default_factory=list)
    repairs: int = 0
    doubted: list[str] = field(default_factory=list)  # what the verifier has already raised once
    assumptions: list[str] = field(default_factory=list)
    looks: int = 0  # times that the writer asked for columns or values
    shown: bool = True  # false if its rows only feed a later step
    commented: bool = False  # the user wants analysis as well as figures
    replayed: bool = False  # from a saved correction
    adapted: bool = False  # and rewritten for other things or periods
    analysis: str = ""  # the name of the one that claimed it
    calculation: Calculation | None = None
    outcome: Outcome | None = None
    trouble: Trouble | None = None  # why there is none

    @property
    def by_rules(self) -> bool:
        return bool(self.reading or self.analysis)


@dataclass
class Quoted:
    """What the reports have on a turn, the best first."""

    excerpts: list["Excerpt"]
    span: Span | None
    borrowed: bool  # they are from a report on another period
    absent: list[str]  # words of the question that the documents never use
    opening: str = ""  # the part of the question that is left for the tables
    spare: list["Excerpt"] = field(default_factory=list)  # for that part, should the tables fail
    unanswered: Label | None = None  # why neither had an answer to that part
    draft: str | None = None  # the model's answer; empty if it finds none in them
    cited: list[int] = field(default_factory=list)
    ready: bool = False  # nothing is left but to check and word it


@dataclass
class Finding:
    """The answer to a question about a picture. Its text says which parts are the picture's, and which the data's.

    For the other two statuses the text is only the reason, and the formatter opens it with the usual words.
    """

    text: str
    status: Literal["answered", "not_applicable", "declined"] = "answered"
    assumptions: list[str] = field(default_factory=list)


@dataclass
class Work:
    question: str
    memory: Memory  # as the turn found it
    context: Context  # as the turn has left it so far
    choices: Choices
    tags: list[Tag] = field(default_factory=list)
    next: Node = "planner"

    clauses: list[Clause] = field(default_factory=list)  # for the rules
    avoid: list[str] = field(default_factory=list)  # words that did not fit as they were first cut
    first_trouble: NotUnderstood | None = None
    steps: list[Task] = field(default_factory=list)  # for the model
    by_model: bool = False
    task: Task | None = None
    done: list[Task] = field(default_factory=list)

    searched: bool = False  # the reports have been tried
    quoted: Quoted | None = None
    topic: Topic | None = None
    lack: Label | None = None  # why they had no answer
    nearest: list["Excerpt"] = field(default_factory=list)  # what came closest to one
    unexplained: bool = False  # a reason was asked for, and no text gives it

    picture: "Picture | None" = None  # given with this question
    recall: "Callable[[str], Picture | None] | None" = None  # an earlier one of the conversation, by its digest
    looked: bool = False  # the picture has been tried
    finding: Finding | None = None

    ambiguity: Ambiguous | None = None
    refusal: Label | None = None
    meter: "Meter | None" = None
    trace: list[dict[str, Any]] = field(default_factory=list)

    @property
    def language(self) -> Language:
        return self.context.language

    @property
    def style(self) -> Style:
        """The standing one, with what this question asks laid over it."""
        style = self.context.style
        for each in self.tags:
            style = each.style.over(style) if each.style else style
        return style

    @property
    def on_picture(self) -> bool:
        """Whether the turn ended with the picture still its subject."""
        return bool(self.picture or self.finding or (self.looked and self.refusal))

    @property
    def current(self) -> Task:
        assert self.task, "the planner sets a task before any other agent runs"
        return self.task

    def log(self, agent: str, **facts: Any) -> None:
        self.trace.append({"agent": agent, **facts})

    def decline(self, reason: Label) -> None:
        self.refusal, self.next = reason, "formatter"
