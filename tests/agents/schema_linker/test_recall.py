"""Floors on linking recall, with the pack and without one."""

import json

import pytest

from tests.support.linking_recall import on_bull, on_exam

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("name", "floor"), [("question.json", 95), ("question_en.json", 92)])
def test_the_exam(shared, exam_db, tmp_path, name, floor):
    conversations = json.loads((shared / "exam/source" / name).read_text(encoding="utf-8"))
    (tmp_path / name).write_text(json.dumps(conversations[::2]), encoding="utf-8")
    found = on_exam(shared, exam_db, tmp_path / name, shared / "exam/gold")
    assert found.turns > 130 and found.percent >= floor
    assert found.most_columns <= 120 and found.most_tokens <= 3000 and found.mean_tokens <= 2200


@pytest.mark.parametrize(("language", "floor"), [("cn", 91), ("en", 82)])
def test_a_schema_with_no_pack(shared, tmp_path, language, floor):
    found = on_bull(shared, tmp_path, language, slice(None, None, 5))
    assert found.turns == 200 and found.percent >= floor
    assert found.most_columns <= 120 and found.most_tokens <= 3000
