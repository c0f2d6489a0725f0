"""The agents' standing instructions, one text file each."""

from functools import cache
from importlib.resources import files
from typing import Literal

from caiwen.models import Message
from caiwen.settings import Agent


def opening(agent: Agent | Literal["reports", "sight", "picture"], sections: dict[str, str]) -> list[Message]:
    """An agent's instructions, then what it is to work on. Empty sections are left out."""
    body = "\n\n".join(f"# {title}\n{text}" for title, text in sections.items() if text)
    return [Message(role="system", content=_instructions(agent)), Message(role="user", content=body)]


@cache
def _instructions(agent: str) -> str:
    return files(__name__).joinpath(f"{agent}.txt").read_text(encoding="utf-8").strip()
