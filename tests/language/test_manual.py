"""The examples in docs/questions.md are answered, or declined, as the page says."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/questions.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("heading", "status"), [("What can be asked", "answered"), ("What is declined", "declined")])
def test_the_examples(caiwen, heading, status):
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    conversations = re.findall(r"(?<=\| )`(.+?)`(?= \|)", section)
    assert conversations
    for number, conversation in enumerate(conversations):
        questions = conversation.split("` → `")
        for question in questions:
            answer = caiwen.ask(question, thread=f"{status}-{number}" if questions[1:] else None)
            assert answer.status == status, (question, answer.answer)
