"""However a question is garbled, the turn ends in an answer or a reason, and the conversation goes on."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from caiwen import Caiwen, limits
from caiwen.demo import demo_database
from tests.support.fuzzing import EXTREMES, ODDITIES, Faults, examples, rounds

HERE = Path(__file__).parent


def load(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


CONVERSATIONS = [
    [turn[language] for turn in turns]
    for path in sorted((HERE.parent / "language" / "conversations").glob("*.yaml"))
    for turns in load(path).values()
    for language in ("zh", "en")
    if all(language in turn for turn in turns)
] + [[question] for question in load(HERE / "questions.yaml")] * 4
QUESTIONS = [question for turns in CONVERSATIONS for question in turns]
NUMBER = re.compile(r"\d+(?:\.\d+)?|[一二两三四五六七八九十]+")


def pieces(question):
    """Cut where words mostly end, so that the reader knows the pieces and gets as far as composing them."""
    return re.findall(r"[^ ]+ ?" if question.isascii() else r".+?(?:[的年日，？]|是|公司|(?=\d{4})|$)", question) or [
        ""
    ]


def another(dice, question):
    return dice.choice([each for each in QUESTIONS if each.isascii() == question.isascii()])


def truncated(dice, question):
    parts = pieces(question)
    at = dice.randrange(len(parts))
    return "".join(dice.choice([parts[at:], parts[: at + 1], question[: dice.randint(1, len(question))]]))


def shuffled(dice, question):
    parts = pieces(question)
    return "".join(dice.sample(parts, len(parts)))


def spliced(dice, question):
    return f"{truncated(dice, question)} {truncated(dice, another(dice, question))}"


def reworded(dice, question):
    parts = pieces(question)
    at = dice.randrange(len(parts))
    parts[at : at + dice.randint(0, 1)] = [dice.choice(pieces(another(dice, question)))]
    return "".join(parts)


def renumbered(dice, question):
    found = dice.choice([*NUMBER.finditer(question)] or [re.search("$", question)])
    return question[: found.start()] + dice.choice([*EXTREMES, "零", "万", "九千亿"]) + question[found.end() :]


def stuttered(dice, question):
    parts = pieces(question)
    at = dice.randrange(len(parts))
    end = at + dice.randint(1, 3)
    parts[at:end] *= dice.choice([2, 2, 3, 10, 40])
    return "".join(parts)


def mistyped(dice, question):
    at = dice.randrange(len(question))
    return question[:at] + dice.choice(ODDITIES) + question[at + dice.randint(0, 1) :]


@pytest.fixture(scope="module")
def caiwen(tmp_path_factory):
    opened = Caiwen(model="none", home=tmp_path_factory.mktemp("home"))
    database = demo_database(opened.settings.cache)
    before = database.read_bytes()
    yield opened
    assert database.read_bytes() == before


def ask(caiwen, question, thread=None):
    answer = caiwen.ask(question[: limits.QUESTION_CHARACTERS], thread, ask_back=True, display=True)
    assert answer.answer.startswith(("无法回答", "Cannot answer")) == (answer.status == "declined"), answer.answer
    assert answer.steps or answer.status != "answered"
    wrote_bad_sql = re.search("查询失败|query failed", answer.answer) and "nested" not in answer.answer
    assert not wrote_bad_sql, answer.answer
    assert not re.search(r"(?<![A-Za-z])(None(?! \()|nan|inf)(?![A-Za-z.\"”])", answer.answer), answer.answer
    json.dumps(answer.model_dump(), allow_nan=False, default=str)
    return answer.status


@pytest.mark.parametrize("garble", [truncated, shuffled, spliced, reworded, renumbered, stuttered, mistyped])
def test_a_garbled_conversation_is_answered_or_declined(caiwen, garble):
    faults, statuses = Faults(), set()
    for number, dice in enumerate(rounds(garble.__name__, 12)):
        said, turns = [], dice.choice(CONVERSATIONS)[:4]
        at = dice.randrange(len(turns))
        for question in [*turns[:at], garble(dice, turns[at]).strip() or "?", *turns[at + 1 :]]:
            said.append(question)
            with faults.trying(said[:]):
                statuses.add(ask(caiwen, question, f"{garble.__name__} {number}"))
    assert not faults
    assert statuses >= {"answered", "declined"}


WORDS = st.sampled_from(sorted({piece for question in QUESTIONS for piece in pieces(question)}))


@examples(20)
@given(st.lists(WORDS | WORDS | st.text(max_size=3), min_size=1, max_size=6).map("".join).filter(str.strip))
def test_any_words_are_answered_or_declined(caiwen, question):
    ask(caiwen, question)
