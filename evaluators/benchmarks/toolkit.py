"""langchain-community's SQL toolkit agent at its best: its model makes no wrong call and reads no spare table."""

import sqlite3
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import sqlglot
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field
from sqlalchemy import create_engine
from sqlglot import exp

from caiwen.agents.briefing import quoted
from caiwen.agents.schema_linker.text import tokens


class ToolkitAgent:
    def __init__(self, database: Path) -> None:
        warnings.filterwarnings("ignore", message="`langchain-community` is being sunset")
        from langchain_community.agent_toolkits import create_sql_agent
        from langchain_community.utilities import SQLDatabase

        read_only = f"{database.resolve().as_uri()}?mode=ro"
        engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(read_only, uri=True))
        engine.dialect.supports_native_decimal = True  # or sample rows are padded, and text in them fails
        self._db = SQLDatabase(engine)
        self._model = _Scripted()
        self._agent = create_sql_agent(self._model, db=self._db, agent_type="tool-calling")

    def tokens_for(self, question: str, statements: list[str]) -> int:
        """To list the tables, read the right ones, check the SQL, run it and answer.

        It is sent no earlier turns, several statements share their calls, and its answer is one word long.
        """
        stored = {name.lower(): name for name in self._db.get_usable_table_names()}
        named = {
            each.name.lower() for sql in statements for each in sqlglot.parse_one(sql, "sqlite").find_all(exp.Table)
        }
        self._model.spent = 0
        self._model.script = [
            _calling("sql_db_list_tables", [{"tool_input": ""}]),
            _calling("sql_db_schema", [{"table_names": ", ".join(stored[each] for each in named & stored.keys())}]),
            _calling("sql_db_query_checker", [{"query": ";\n".join(statements)}]),
            AIMessage(";\n".join(statements)),  # the checker is a call to the model too
            _calling("sql_db_query", [{"query": each} for each in statements]),
            AIMessage("Done."),
        ]
        self._agent.invoke({"input": question})
        assert not self._model.script, "the agent took every step"
        return self._model.spent


class _Scripted(BaseChatModel):
    script: list[AIMessage] = Field(default_factory=list)
    spent: int = 0

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools: Sequence[Any], **_: Any) -> Any:
        return self.bind(tools=[convert_to_openai_tool(each) for each in tools])

    def _generate(self, messages: list[BaseMessage], *_: Any, **options: Any) -> ChatResult:
        reply = self.script.pop(0)
        self.spent += sum(map(_tokens_in, [*messages, reply]))
        self.spent += sum(tokens(quoted(each)) for each in options.get("tools", []))
        return ChatResult(generations=[ChatGeneration(message=reply)])


def _calling(tool: str, calls: list[dict[str, str]]) -> AIMessage:
    return AIMessage(
        "", tool_calls=[{"name": tool, "args": each, "id": f"{tool}{at}"} for at, each in enumerate(calls)]
    )


def _tokens_in(message: BaseMessage) -> int:
    calls = message.tool_calls if isinstance(message, AIMessage) else []
    return tokens(message.text) + sum(tokens(each["name"] + quoted(each["args"])) for each in calls)
