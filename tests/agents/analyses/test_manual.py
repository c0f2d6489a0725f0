"""The examples in docs/analysis.md are answered, and by an analysis."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[3] / "docs/analysis.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("conversation", re.findall(r"(?<=\| )`(.+?)`(?= \|)", PAGE))
def test_the_examples(analyst, conversation):
    memory = None
    for at, question in enumerate(conversation.split("` → `")):
        turn = analyst._turn(question, memory)
        memory = turn.memory
        assert turn.answer.status == "answered", (question, turn.answer.answer)
        assert at == 2 or "analysis" in memory["turns"][-1], question
