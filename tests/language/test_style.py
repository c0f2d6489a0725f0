import pytest

from caiwen.language.style import Style, find_styles
from tests.support.marked_text import assert_disjoint, load_cases, marked, unmarked

CASES = load_cases("styles.yaml")


@pytest.mark.parametrize(("text", "styles"), CASES["found"].items())
def test_reads(text, styles):
    finds = find_styles(unmarked(text))
    assert marked(unmarked(text), finds) == text
    assert [find[2:] for find in finds] == [(Style(**style), style.get("standing", False)) for style in styles]


@pytest.mark.parametrize("text", CASES["none"])
def test_leaves_the_question_alone(text):
    assert marked(text, find_styles(text)) == text


def test_instructions_in_a_row_do_not_overlap():
    text = "".join(map(unmarked, CASES["found"]))
    assert_disjoint(text, find_styles(text))


def test_own_fields_win():
    standing = Style(decimals=2, names="short", scale=1e4, scale_of="shares")
    assert Style(decimals=0, scale=1e8).over(standing) == Style(decimals=0, names="short", scale=1e8)
