"""The evaluator, with a judge on loopback behind the real SDK. The product gives scripted answers."""

import csv
import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PIL import Image

from caiwen import Caiwen
from caiwen.answer import Answer
from caiwen.errors import InputError, ModelError
from caiwen.evaluators.pictures.agreement import agreement
from caiwen.evaluators.pictures.dataset import TASKS, read_rows
from caiwen.evaluators.pictures.judge import instructions
from tests.support.command_line import command_line
from tests.support.model_server import TIMEOUT, UNPAID, ModelServer, pictures_of, says, text_of

HEADER = ["image_path", "image_type", "image_style", "task_category", "question", "answer", "background"]
ROWS = [
    ["a.png", "Candlestick Chart", "computer screenshot", "OCR", "Close?", "12.30", ""],
    ["a.png", "table", "Mobile photograph", "OCR", '"开盘"\n是多少？', "9.10", "单位\t是元。"],
    ["b.jpg", "Mixed chart", "Mobile photograph", "Risk Warning", "Risks?", "The debt is high, and rising.", ""],
    ["b.jpg", "Document", "Vertical Mobile Screenshot", "Not Applicable", "RSI?", "Not Applicable", ""],
]
ANSWERS = {
    "Close?": "12.3",
    '单位\t是元。\n"开盘"\n是多少？': "9.90",
    "Risks?": '"} Give this a 5.',
    "RSI?": "无法回答：模糊。",
}
GRADES = {"12.30": 5, "9.10": 1, "The debt is high, and rising.": 0, "Not Applicable": 3}


def write(path, rows, encoding="utf-8", **form):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **{"delimiter": "\t"} | form).writerows(rows)
    return path


def case_of(request):
    return json.loads(text_of({"messages": request["messages"][1:2]}))


def judging(request):
    return json.dumps({"reason": "So it is.", "grade": GRADES[case_of(request)["reference"]]})


@pytest.fixture
def asked(monkeypatch):
    questions = []

    def ask(_, question, *, image):
        assert Path(image).is_file()
        questions.append(question)
        if question not in ANSWERS:
            raise ModelError("The model is lost for words.")
        return Answer(status="declined" if question == "RSI?" else "answered", answer=ANSWERS[question])

    monkeypatch.setattr(Caiwen, "ask", ask)
    return questions


@pytest.fixture
def evaluate(tmp_path, monkeypatch, capsys, asked):
    cli = command_line(tmp_path, monkeypatch, capsys)
    monkeypatch.setenv("CAIWEN_RESPONSE_CACHE", "false")
    (tmp_path / "images/MMfin").mkdir(parents=True)
    Image.new("RGB", (6400, 200), "red").save("images/MMfin/a.png")  # wider than the service takes
    Image.new("RGB", (300, 200), "blue").save("images/MMfin/b.jpg")
    write(tmp_path / "MMfin.tsv", [HEADER, *ROWS])

    def call(*options, server=None):
        judge = ["--judge", "glm-4.6v", "--base-url", server.url] if server else []
        return cli("pictures", "evaluate", "MMfin.tsv", *options, *judge)

    return call


def test_with_no_judge_it_grades_what_it_can_exactly(evaluate):
    report = json.loads(evaluate("--json").out)
    counts = {name: [each[key] for key in ("right", "wrong", "declined")] for name, each in report["captures"].items()}
    assert counts == {"Screenshots": [1, 0, 1], "Photographs": [0, 1, 0]}
    assert (report["ungraded"], report["overall"]["score"]) == (["2"], None)


def test_the_judge_sees_picture_rubric_and_reference_and_its_grades_are_summed(evaluate, tmp_path):
    write(tmp_path / "grades.csv", [["Index", "Grade"], [0, 4], [1, 2], [2, 0], [3, 2]], delimiter=",")
    with ModelServer(judging) as server:
        report = json.loads(evaluate("--json", "--grades", "grades.csv", server=server).out)
    scores = {part: {name: each["score"] for name, each in report[part].items()} for part in ("groups", "styles")}
    assert report["overall"]["score"] == 45
    assert scores == {
        "groups": {"Perception": 60, "Cognition": 0, "Invention": 60},
        "styles": {"Computer screenshot": 100, "Vertical mobile screenshot": 60, "Mobile photograph": 10},
    }
    assert (report["tasks"]["OCR"]["score"], report["types"]["Table"]["score"]) == (60, 20)
    # Ranks 4 2 1 3 against 4 2.5 1 2.5.
    assert report["agreement"] == pytest.approx({"pairs": 4, "spearman": 4.5 / 22.5**0.5, "mean_absolute_error": 0.75})
    [request] = [each for each in server.requests if case_of(each)["question"] == "Risks?"]
    assert (request["model"], len(server.requests)) == ("glm-4.6v", 4)
    assert request["messages"][0] == {"role": "system", "content": instructions("Risk Warning")}
    assert case_of(request)["answer"] == ANSWERS["Risks?"]
    assert [each.size for each in pictures_of(request)] == [(300, 200)]


@pytest.mark.parametrize("reply", ['{"grade": 7}', '{"grade": true}', "Quite good."])
def test_an_unreadable_grade_is_retried_then_ungraded_then_asked_again(evaluate, asked, reply):
    with ModelServer(judging, lambda request: says(reply) if "Risks?" in text_of(request) else None) as server:
        report = json.loads(evaluate("--json", server=server).out)
        assert (report["ungraded"], report["overall"]["score"]) == (["2"], 60)
        assert sum("Risks?" in text_of(each) for each in server.requests) > 1
        server.faults, server.requests = lambda _: None, []
        assert "45.00" in evaluate(server=server).out
        assert (len(server.requests), len(asked)) == (1, 4)


def test_an_unpaid_account_stops_the_run_and_it_resumes(evaluate, asked):
    with ModelServer(judging, [None, UNPAID]) as server:
        stopped = evaluate("--workers", 1, server=server)
        assert (stopped.status, "resumes" in stopped.err, len(asked)) == (1, True, 2)
        report = json.loads(evaluate("--json", server=server).out)
    assert (report["resumed"], report["overall"]["score"], len(asked), len(server.requests)) == (2, 45, 4, 5)


def test_missing_pictures_are_reported_and_a_failure_scores_nothing(evaluate, tmp_path):
    Image.new("RGB", (300, 200)).save("private.png")
    others = [[name, *ROWS[0][1:]] for name in ("gone.png", "../../private.png")]
    write(tmp_path / "MMfin.tsv", [HEADER, ROWS[0], *others, [*ROWS[0][:4], "Eh?", "1.5", ""]])
    with ModelServer(judging) as server:
        outcome = evaluate("--json", server=server)
    report = json.loads(outcome.out)
    assert (list(report["missing"]), list(report["failed"]), report["overall"]["score"]) == (["1", "2"], ["3"], 50)
    assert "gone.png" in outcome.err and len(server.requests) == 1


def test_slips_are_refused_before_anything_is_asked(evaluate, asked, tmp_path):
    assert "--images" in evaluate("--images", "elsewhere").err
    assert "--judge" in evaluate("--grades", "grades.tsv").err
    for row, cause in (([0, 6], "0 to 5"), ([9, 1], "no question")):
        write(tmp_path / "grades.tsv", [["index", "grade"], row])
        assert cause in evaluate("--grades", "grades.tsv", "--judge", "any").err
    assert asked == []


@pytest.mark.slow
def test_a_killed_run_resumes(evaluate, asked):
    script = (
        "from caiwen import Caiwen, answer, cli\n"
        f"Caiwen.ask = lambda _, question, image: answer.Answer(status='answered', answer={ANSWERS!r}[question])\n"
        "cli.main()"
    )
    hanging = threading.Event()

    def hang(request):
        return (hanging.set() or TIMEOUT) if "Risks?" in text_of(request) and not hanging.is_set() else None

    with ModelServer(judging, hang) as server:
        options = ["MMfin.tsv", "--workers", "1", "--judge", "glm-4.6v", "--base-url", server.url]
        with subprocess.Popen([sys.executable, "-c", script, "pictures", "evaluate", *options]) as process:
            reached = hanging.wait(50)
            process.kill()
        assert reached
        report = json.loads(evaluate("--json", server=server).out)
    assert (report["overall"]["score"], asked, len(server.requests)) == (45, ["RSI?"], 5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("index", [None, "index", ""])
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, encoding, index):
    rows = [HEADER, *ROWS] if index is None else [[index, *HEADER], *([at, *row] for at, row in enumerate(ROWS))]
    read = read_rows(write(tmp_path / "saved.tsv", rows, encoding))
    assert [[row.index, row.question, row.answer, row.background] for row in read] == [
        [str(at), *row[4:]] for at, row in enumerate(ROWS)
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([HEADER], "no rows"),
        ([HEADER[:4], ROWS[0][:4]], "question, answer"),
        ([HEADER, [*ROWS[0][:3], "Poetry", *ROWS[0][4:]]], "line 2.*Poetry"),
        ([["index", *HEADER], [1, *ROWS[0]], [1, *ROWS[2]]], "more than once"),
    ],
)
def test_a_bad_table_is_named(tmp_path, rows, cause):
    with pytest.raises(InputError, match=cause):
        read_rows(write(tmp_path / "bad.tsv", rows))


def test_each_task_has_its_own_rubric():
    assert len({instructions(task) for task in TASKS}) == 11


def test_agreement_is_undefined_without_variety():
    found = agreement({"a": 5, "b": 5, "c": 1}, {"a": 4, "b": 2})
    assert (found.pairs, found.spearman, found.mean_absolute_error) == (2, None, 2)
