"""What the schema linker would show the model for each turn of a question file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from caiwen.agents import planner, schema_linker
from caiwen.agents.resources import resources
from caiwen.agents.schema_linker.text import tokens
from caiwen.agents.work import Task
from caiwen.errors import InputError
from caiwen.graph.assistant import Caiwen
from caiwen.graph.question_file import read_questions
from caiwen.settings import Settings


def link_file(questions: Path, settings: Settings) -> Iterator[dict[str, Any]]:
    """A line a turn: {id, columns, schema, tokens}. The rules alone answer each turn, to leave the next its memory."""
    conversations = read_questions(questions).conversations
    rules = Caiwen(**dict(settings) | {"model": "none"})  # a dump would lose the database's password
    opened = resources(settings if settings.embedding_model else rules.settings)
    for conversation in conversations:
        memory = None
        for turn in conversation:
            task = Task(turn.question)
            try:
                work = planner.begin(turn.question, memory, {}, opened)
            except InputError:  # empty or too long, so no writer would ever see it
                pass
            else:
                work.task, task.tags = task, work.tags
                schema_linker.link(work, opened)
                if turn is not conversation[-1]:
                    memory = rules._turn(turn.question, memory).memory
            yield {"id": turn.id, "columns": task.columns, "schema": task.schema, "tokens": tokens(task.schema)}
