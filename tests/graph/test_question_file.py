import json
from pathlib import Path

import pytest

from caiwen import limits
from caiwen.errors import InputError
from caiwen.graph.question_file import read_questions

EXAM = Path(__file__).parents[2] / ".." / "shared" / "exam" / "source" / "question.json"
TEAMS = [
    {
        "tid": "t-1",
        "note": [1.5, None],
        "team": [{"id": "x ", "question": "甲？", "level": 1}, {"id": 7, "question": ""}],
    },
    {"tid": "t-2", "team": []},
    {"tid": "t-3", "team": [{"answer": "old", "id": "x", "question": "一行\u2028还是一行"}]},
]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "questions.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_questions(path)

    return read


def ids(source):
    return [[turn.id for turn in turns] for turns in source.conversations]


def test_teams_come_back_as_they_were_with_answers(read):
    source = read(json.dumps(TEAMS))
    assert ids(source) == [["x ", 7], ["x"]]
    expected = json.loads(json.dumps(TEAMS))
    for turn in (turn for entry in expected for turn in entry["team"]):
        turn["answer"] = f"答{turn['id']}"
    written = source.with_answers({turn.id: f"答{turn.id}" for turn in source.turns})
    assert json.dumps(json.loads(written)) == json.dumps(expected)
    assert "答7".encode() in written
    assert source.document == TEAMS


def test_flat_ids_group_by_what_precedes_the_last_dash_and_keep_their_order(read):
    names = ["a-1-1", "b-1", "a-1-2", "b", 3, -4, -5, "a-2-1", "b-2 "]
    source = read(json.dumps([{"question_id": name, "id": 0, "question": "?"} for name in names]))
    assert ids(source) == [["a-1-1", "a-1-2"], ["b-1", "b-2 "], ["b"], [3], [-4], [-5], ["a-2-1"]]
    assert [each["question_id"] for each in json.loads(source.with_answers(dict.fromkeys(names, "")))] == names


@pytest.mark.parametrize("entries", [TEAMS, [{"id": 0, "question": "?"}]])
def test_json_lines_stay_json_lines(read, entries):
    source = read("\r\n" + "\r\n\r\n".join(json.dumps(each, ensure_ascii=False) for each in entries))
    written = source.with_answers({turn.id: "a\nb" for turn in source.turns})
    assert len(written.splitlines()) == len(entries)
    assert ids(read(written)) == ids(source)


def test_half_an_emoji_survives(read):
    source = read(r'[{"id": "\ud83d", "question": "?"}]')
    assert json.loads(source.with_answers({"\ud83d": ""}))[0]["id"] == "\ud83d"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"])
def test_common_encodings(read, encoding):
    for question in ("你好", "该公司的董事长是谁？", "What was the closing price of 青岚科技 in the year’s last week?"):
        source = read(json.dumps([{"id": 1, "question": question}], ensure_ascii=False).encode(encoding))
        assert source.turns[0].question == question


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no questions"),
        ("[]", "holds no questions"),
        ('[{"tid": 1, "team": []}]', "holds no questions"),
        (bytes(range(255, -1, -1)) + b"\xff", "not text"),
        ('[{"id": 1,\n "question": "cut', "not valid JSON at line 2"),
        ('{"id": 1, "question": "?"}\n\nid,question', "not valid JSON at line 3"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ('["just text"]', "other than an object"),
        ('[{"tid": 1, "team": "x"}]', "not a list"),
        ('[{"tid": 1, "team": [{"question": "?"}]}]', "in turn 1 of entry 1"),
        ('[{"id": true, "question": "?"}]', "text or a whole number"),
        ('[{"id": "a", "question": null}]', 'no "question" text for the id "a"'),
        ('[{"id": "a", "question": "?", "question": "!"}]', '"question" twice'),
        ('[{"id": 1, "question": "?"}, {"team": [{"id": "1", "question": "?"}]}]', 'duplicate id "1"'),
    ],
)
def test_a_malformed_file_gets_one_sentence(read, content, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(content)
    assert "questions.json" in str(caught.value) and "\n" not in str(caught.value)


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(read, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="does not exist"):
        read_questions(tmp_path / "absent.json")
    with pytest.raises(InputError, match="cannot be read"):
        read_questions(tmp_path)
    monkeypatch.setattr(limits, "QUESTION_FILE_BYTES", 10)
    with pytest.raises(InputError, match="larger than 10 bytes"):
        read(json.dumps(TEAMS))


@pytest.mark.skipif(not EXAM.exists(), reason="needs the competition's question file")
def test_the_competitions_file():
    source = read_questions(EXAM)
    assert (len(source.conversations), len(source.turns)) == (101, 311)
    assert any(turn.id.endswith(" ") for turn in source.turns)
