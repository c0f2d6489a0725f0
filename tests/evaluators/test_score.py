import json

import pytest

from caiwen.errors import InputError
from caiwen.evaluators.score import score_files


@pytest.fixture
def score(tmp_path):
    def score(answers, reference):
        result = [{"id": name, "answer": answer} for name, answer in answers.items()]
        (tmp_path / "result.json").write_text(json.dumps(result))
        (tmp_path / "reference.json").write_text(json.dumps(reference))
        return score_files(tmp_path / "result.json", tmp_path / "reference.json")

    return score


def turn(name, *keywords, **fields):
    return {"id": name, "keywords": keywords, **fields}


def test_turns_are_averaged_within_a_conversation_first(score):
    reference = [turn("a-1", "甲", "乙"), turn("b-1", "丙"), turn("a-2", "丁")]
    result = score({"a-1": "甲", "a-2": "错", "b-1": "是丙", "extra": "丁"}, reference)
    assert (result.score, result.conversations, result.turns, result.weighted) == (62.5, 2, 3, False)


def test_a_team_is_a_conversation_whatever_its_ids(score):
    reference = [{"tid": 1, "team": [turn("x", "a"), turn("y", "a")]}, {"tid": 2, "team": [turn("z", "a")]}]
    assert score({"x": "a", "y": "a", "z": "b"}, reference).score == 50


def test_missing_answers_earn_nothing(score):
    result = score({"a": "None", "b": None, "c": " "}, [turn(name, "None") for name in "abcd"])
    assert (result.score, result.missing) == (25, 3)


@pytest.mark.parametrize(
    ("levels", "expected", "weighted"),
    [
        (["statistics", "basic", "complex"], 40, True),
        (["basic", "statistics", "complex"], 30, True),
        (["statistics", "basic", "basic"], 57.14, True),
        (["basic", "basic", "basic"], 33.33, True),
        (["statistics", "basic", None], 33.33, False),
    ],
)
def test_the_levels_present_are_weighted(score, levels, expected, weighted):
    result = score({"a-0": "yes"}, [turn(f"a-{n}", "yes", level=level) for n, level in enumerate(levels)])
    assert (result.score, result.weighted) == (expected, weighted)
    assert set(result.levels) == set(levels) - {None}


def test_width_case_spacing_and_the_spelling_of_ids_do_not_matter(score):
    reference = [turn("a ", "2021年", "Ltd"), turn("b", 12.5), turn(3, "0")]
    assert score({"a": "２０２１ 年, LTD", "b ": "12.5元", "3": 0}, reference).score == 100


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"id": "a", "question": "?"}, 'no "keywords"'),
        (turn("a"), 'no "keywords"'),
        (turn("a", " "), "none of them empty"),
        (turn("a", None), "list of words"),
        ({"id": "a", "keywords": "word"}, "list of words"),
        (turn("a", "x", level="hard"), "basic, statistics or complex"),
    ],
)
def test_a_reference_that_cannot_be_scored_is_refused(score, entry, cause):
    with pytest.raises(InputError, match=cause):
        score({"a": "x"}, [entry])


def test_a_list_of_answers_is_refused(score):
    with pytest.raises(InputError, match="not text"):
        score({"a": ["x", "y"]}, [turn("a", "x")])
