"""The examples in the docs are answered, or declined, as their page says."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("page", "heading", "status"),
    [
        ("questions.md", "What can be asked", "answered"),
        ("questions.md", "What is declined", "declined"),
        ("indicators.md", "Indicators and statistics of prices", "answered"),
    ],
)
def test_the_examples(caiwen, page, heading, status):
    section = (DOCS / page).read_text(encoding="utf-8").partition(f"# {heading}\n")[2].partition("\n## ")[0]
    conversations = re.findall(r"(?<=\| )`(.+?)`(?= \|)", section)
    assert conversations
    for number, conversation in enumerate(conversations):
        questions = conversation.split("` → `")
        for question in questions:
            answer = caiwen.ask(question, thread=f"{status}-{number}" if questions[1:] else None)
            assert answer.status == status, (question, answer.answer)
