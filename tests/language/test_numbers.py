import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caiwen.language.numbers import find_numbers, to_int
from tests.support.marked_text import assert_disjoint, load_cases, marked, unmarked

CASES = load_cases("numbers.yaml")


def describe(number):
    return " ".join(filter(None, (f"{number.value:.15g}", "%" * number.percent, number.unit, number.currency)))


@pytest.mark.parametrize(("text", "meaning"), CASES["found"].items())
def test_reads(text, meaning):
    finds = find_numbers(unmarked(text))
    assert marked(unmarked(text), finds) == text
    assert " | ".join(describe(number) for _, _, number in finds) == meaning


@pytest.mark.parametrize("text", CASES["none"])
def test_leaves_lookalikes(text):
    assert marked(text, find_numbers(text)) == text


@pytest.mark.parametrize(("text", "value"), CASES["whole"].items())
def test_to_int(text, value):
    assert to_int(text) == value


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0159.,-%$ 零一两十百万亿点分之到元", max_size=12))
def test_any_text_gives_ordered_finds(text):
    assert_disjoint(text, find_numbers(text))
