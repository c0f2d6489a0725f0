"""The tools that read the database."""

import uuid
from typing import Literal

from pydantic import BaseModel, Field

from caiwen import limits
from caiwen.answer import Source, Step, Usage
from caiwen.graph.desk import Desk
from caiwen.serve import browsing
from caiwen.serve.mcp.tool import Arguments, Caller, Tool

_STEP_ROWS = 20
_FOUND_TABLES = 8


class Question(Arguments):
    question: str
    thread: str | None = None


class Reply(BaseModel):
    status: Literal["answered", "clarify", "declined"]
    answer: str
    thread: str
    assumptions: list[str] = []
    candidates: list[str] = []
    steps: list[Step] = []
    sources: list[Source] = []
    usage: Usage = Usage()


class Search(Arguments):
    query: str = ""


class Matches(browsing.Found):
    more_tables: list[str] = Field(default=[])


class TableName(Arguments):
    table: str
    offset: int = Field(default=0, ge=0)


class Statement(Arguments):
    sql: str
    rows: int = Field(default=50, ge=1, le=limits.RESULT_ROWS)


class Rows(Step):
    omitted: list[str] = Field(default=[])


def _ask(caller: Caller, asked: Question) -> Reply:
    thread = asked.thread or uuid.uuid4().hex[:12]
    answer = Desk(caller.caiwen, caller.user).ask(asked.question, thread, ask_back=True)
    steps = [_first_rows(each, _STEP_ROWS) for each in answer.steps]
    return Reply(**answer.model_dump(exclude={"steps"}), steps=steps, thread=thread)


def _search(caller: Caller, search: Search) -> Matches:
    found = browsing.search_catalog(caller.caiwen, search.query, caller.language)
    shown = _FOUND_TABLES if search.query.strip() else len(found.tables)
    tables = [each.model_copy(update={"about": "", "row": ""}) for each in found.tables]
    for column in (column for table in tables for column in table.columns):
        column.words, column.codes, column.more_codes, column.note = [], {}, 0, ""  # describe_table has them
    rest = [each.name for each in tables[shown:]]
    return Matches(tables=tables[:shown], more_tables=rest, derived=found.derived, things=found.things)


def _describe(caller: Caller, named: TableName) -> browsing.TableInfo:
    table = browsing.describe_table(caller.caiwen, named.table, caller.language)
    table.columns = [each.model_copy(update={"words": []}) for each in table.columns[named.offset :]]
    return table


def _query(caller: Caller, statement: Statement) -> Rows:
    step = caller.caiwen.sql(statement.sql)
    total = f"{'more than ' * step.truncated}{len(step.rows):,}"
    omitted = [f"the query has {total} rows"] if step.truncated or len(step.rows) > statement.rows else []
    return Rows(**_first_rows(step, statement.rows).model_dump(), omitted=omitted)


def _first_rows(step: Step, most: int) -> Step:
    return step.model_copy(update={"rows": step.rows[:most], "truncated": step.truncated or len(step.rows) > most})


DATA_TOOLS = (
    Tool("ask", Question, Reply, _ask, idempotent=False),
    Tool("search_catalog", Search, Matches, _search),
    Tool("describe_table", TableName, browsing.TableInfo, _describe),
    Tool("query", Statement, Rows, _query),
)
