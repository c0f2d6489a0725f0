"""However a question is cut or shuffled, the turn ends in an answer or a reason, and the conversation goes on."""

import random
import re
from pathlib import Path

import pytest
import yaml

QUESTIONS = [
    turn[language]
    for path in sorted((Path(__file__).parent / "conversations").glob("*.yaml"))
    for turns in yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)).values()
    for turn in turns
    for language in ("zh", "en")
    if language in turn
]
TURNS = 40


def pieces(question):
    """Cut where words mostly end, so that the reader knows the pieces and gets as far as composing them."""
    return re.findall(r"[^ ]+ ?" if question.isascii() else r".+?(?:[的年日，？]|是|公司|(?=\d{4})|$)", question)


def truncated(dice, question):
    parts = pieces(question)
    at = dice.randrange(len(parts))
    return "".join(dice.choice([parts[at:], parts[: at + 1], question[: dice.randint(1, len(question))]]))


def shuffled(dice, question):
    parts = pieces(question)
    return "".join(dice.sample(parts, len(parts)))


def spliced(dice, question):
    other = dice.choice([each for each in QUESTIONS if each.isascii() == question.isascii()])
    return f"{truncated(dice, question)} {truncated(dice, other)}"


@pytest.mark.parametrize("garble", [truncated, shuffled, spliced])
def test_a_garbled_question_is_answered_or_declined(caiwen, garble):
    dice, statuses = random.Random(garble.__name__), set()
    for question in dice.sample(QUESTIONS, TURNS):
        garbled = garble(dice, question)
        print(garbled)  # shown if the turn raises
        answer = caiwen.ask(garbled, thread=garble.__name__)
        statuses.add(answer.status)
        assert answer.answer.startswith(("无法回答", "Cannot answer")) == (answer.status == "declined")
        assert answer.steps or answer.status == "declined"
    assert statuses == {"answered", "declined"}
