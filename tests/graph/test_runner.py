import json
import signal
import subprocess
import sys
import threading

import pytest

from caiwen.answer import Answer, Step, Usage
from caiwen.errors import CaiwenError, InputError, ModelError, ModelStopped
from caiwen.graph.runner import run_questions
from caiwen.graph.turn import Turn
from tests.support.model_server import TIMEOUT, ModelServer

QUESTIONS = ["a1", "a2", "a3", "b1", "b2"]
ANSWERS = ["a1", "a1 a2", "a1 a2 a3", "b1", "b1 b2"]
SCRIPT = """
import signal, sys
from pathlib import Path
from pydantic import BaseModel
from caiwen.answer import Answer
from caiwen.graph.runner import run_questions
from caiwen.graph.turn import Turn
from caiwen.models import connect
from caiwen.settings import Settings

class Said(BaseModel):
    text: str

def answer_turn(question, memory):
    meter = model.turn()
    seen = [*(memory or {}).get("seen", []), meter.ask("writer", [{"role": "user", "content": question}], Said).text]
    return Turn(Answer(status="answered", answer=" ".join(seen), usage=meter.usage), {"seen": seen}, meter.calls)

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background shell starts its children ignoring it
model = connect(Settings(model="m", provider="openai", base_url=sys.argv[1], response_cache=False))
try:
    run_questions(Path("q.json"), Path("out.json"), answer_turn, identity="i", forget=lambda *_: {})
except KeyboardInterrupt:
    sys.exit(130)
"""


class Parrot:
    """Answers with every question of the conversation so far, or raises what it was given for a question."""

    def __init__(self, **errors):
        self.errors, self.asked = errors, []

    def __call__(self, question, memory):
        self.asked.append(question)
        if question in self.errors:
            raise self.errors[question]
        seen = [*(memory or {}).get("seen", []), question]
        steps, usage = [Step(sql="SELECT 1", columns=["1"], rows=[[1]])], Usage(calls=1, total_tokens=10)
        answer = Answer(status="answered", answer=" ".join(seen), steps=steps, assumptions=["assumed"], usage=usage)
        return Turn(answer, {"seen": seen}, [{"node": "planner"}])


def forget(memory, question):
    return {"seen": [*(memory or {}).get("seen", []), f"({question})"]}


def write_questions(folder, questions):
    entries = [{"id": f"{text[0]}-{number}", "question": text} for number, text in enumerate(questions)]
    (folder / "q.json").write_text(json.dumps(entries))


def answers(folder):
    return [entry["answer"] for entry in json.loads((folder / "out.json").read_bytes())]


@pytest.fixture
def run(tmp_path):
    write_questions(tmp_path, QUESTIONS)

    def run(answer_turn, output="out.json", **options):
        defaults = {"identity": "i", "runs": tmp_path / "runs", "workers": 1, "forget": forget, "progress": False}
        return run_questions(tmp_path / "q.json", tmp_path / output, answer_turn, **defaults | options)

    return run


def stop_at(run, question, **errors):
    with pytest.raises(ModelStopped, match="unpaid"):
        run(parrot := Parrot(**{question: ModelStopped("unpaid")}, **errors))
    return parrot


def test_a_run_leaves_its_result_and_a_record_of_every_turn(run, tmp_path, capfd):
    summary = run(Parrot())
    assert answers(tmp_path) == ANSWERS
    assert (summary.counts["answered"], summary.failed, summary.resumed, summary.usage.total_tokens) == (5, 0, 0, 50)
    assert (summary.folder / "result.json").read_bytes() == (tmp_path / "out.json").read_bytes()
    assert json.loads((summary.folder / "usage.json").read_bytes())["usage"]["calls"] == 5
    assert json.loads((summary.folder / "run.json").read_bytes())["format"] == 1
    first = json.loads((summary.folder / "journal.jsonl").read_bytes().splitlines()[0])
    assert (first["trace"], first["answer"]["steps"][0]["sql"]) == ([{"node": "planner"}], "SELECT 1")
    assert "[b-4] Answered" in (summary.folder / "run.log").read_text()
    assert capfd.readouterr() == ("", "")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["out.json", "q.json", "runs"]


def test_conversations_run_side_by_side(run, tmp_path):
    both = threading.Barrier(2, timeout=10)

    def meet(question, memory):
        if memory is None:
            both.wait()
        return Parrot()(question, memory)

    run(meet, workers=4)
    assert answers(tmp_path) == ANSWERS


def test_a_failed_turn_sinks_no_other_and_its_variables_stay_out_of_the_log(run, tmp_path):
    def buggy(question, memory):
        key = "hidden".upper()
        return key / 2 if question == "a2" else Parrot(b1=ModelError("Filtered."))(question, memory)

    summary = run(buggy)
    result = answers(tmp_path)
    assert result[1].startswith("Cannot answer: An unexpected TypeError")
    assert result[2:] == ["a1 (a2) a3", "Cannot answer: Filtered.", "(b1) b2"]
    assert (summary.failed, summary.counts) == (2, {"answered": 3, "clarify": 0, "declined": 2})
    log = (summary.folder / "run.log").read_text()
    assert "Traceback" in log and "HIDDEN" not in log


def test_a_failure_is_worded_in_the_questions_language_even_if_forgetting_fails(run, tmp_path):
    questions = ["Acme Holdings Ltd的董事长是谁？", "Who chairs 青岚科技?", "它的ROE？"]
    write_questions(tmp_path, questions)
    run(Parrot(**dict.fromkeys(questions, KeyError())), forget=lambda *_: 1 / 0)
    assert [answer[:4] for answer in answers(tmp_path)] == ["无法回答", "Cann", "无法回答"]


def test_a_stopped_run_writes_no_output_and_resumes_with_its_memory(run, tmp_path):
    (tmp_path / "out.json").write_text("earlier")
    assert stop_at(run, "a3").asked == ["a1", "a2", "a3"]
    assert (tmp_path / "out.json").read_text() == "earlier"
    summary = run(parrot := Parrot())
    assert (parrot.asked, summary.resumed, summary.usage.calls) == (["a3", "b1", "b2"], 2, 5)
    assert answers(tmp_path) == ANSWERS


def test_a_stop_does_not_wait_for_turns_in_flight(run):
    release, finished = threading.Event(), []

    def slow_or_unpaid(question, memory):
        if question == "a1":
            finished.append(release.wait(20))
        return Parrot(b1=ModelStopped("unpaid"))(question, memory)

    with pytest.raises(ModelStopped):
        run(slow_or_unpaid, workers=2)
    assert not finished
    release.set()


def test_a_turn_that_failed_just_before_a_stop_is_tried_again(run, tmp_path):
    stop_at(run, "a3", a2=ModelError("Timed out."))
    assert run(Parrot()).resumed == 1
    assert answers(tmp_path) == ANSWERS


def test_a_torn_line_costs_only_its_turn(run, tmp_path):
    stop_at(run, "a3")
    [journal] = tmp_path.glob("runs/*/journal.jsonl")
    journal.write_bytes(journal.read_bytes()[:-20])
    assert stop_at(run, "b1").asked == ["a2", "a3", "b1"]
    assert run(Parrot()).resumed == 3
    assert answers(tmp_path) == ANSWERS


def test_a_changed_or_finished_run_starts_afresh(run, tmp_path):
    stop_at(run, "b2")
    summaries = [run(Parrot(), identity="other"), run(Parrot(), output="other.json")]
    write_questions(tmp_path, QUESTIONS[:4])
    summaries += [run(Parrot()), run(Parrot())]
    assert [summary.resumed for summary in summaries] == [0] * 4
    assert len(list(tmp_path.glob("runs/*/result.json"))) == 4


def test_a_second_run_on_the_same_folder_is_refused(run):
    refusals = []

    def start_another(question, memory):
        with pytest.raises(InputError, match="already going on") as caught:
            run(Parrot())
        refusals.append(caught.value)
        return Parrot()(question, memory)

    assert run(start_another).failed == 0
    assert len(refusals) == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"output": "q.json"}, "question file itself"),
        ({"output": "."}, "is a folder"),
        ({"output": "absent/out.json"}, "folder does not exist"),
        ({"output": "q.json/out.json"}, "cannot be written"),
        ({"workers": 0}, "at least one worker"),
    ],
)
def test_bad_options_are_refused_before_any_work(run, tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        run(parrot := Parrot(), **options)
    assert not parrot.asked
    assert [each.name for each in tmp_path.iterdir()] == ["q.json"]


def test_a_malformed_file_creates_nothing(run, tmp_path):
    (tmp_path / "q.json").write_text("[{")
    with pytest.raises(InputError, match="not valid JSON"):
        run(Parrot())
    assert [each.name for each in tmp_path.iterdir()] == ["q.json"]


def test_answers_are_kept_when_the_output_cannot_be_written_at_the_end(run, tmp_path):
    def block_the_output(question, memory):
        (tmp_path / "out.json").mkdir(exist_ok=True)
        return Parrot()(question, memory)

    with pytest.raises(CaiwenError, match="could not write"):
        run(block_the_output)
    (tmp_path / "out.json").rmdir()
    assert run(Parrot()).resumed == 5
    assert answers(tmp_path) == ANSWERS


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_process_ended_mid_call_resumes_and_pays_for_no_finished_turn(tmp_path, name, status):
    write_questions(tmp_path, QUESTIONS)
    hanging = threading.Semaphore(0)

    def question_of(request):
        return request["messages"][0]["content"]

    def hang_on_last_turns(request):
        if question_of(request) in ("a3", "b2"):
            hanging.release()
            return TIMEOUT
        return None

    with ModelServer(lambda request: json.dumps({"text": question_of(request)}), hang_on_last_turns) as server:
        command = [sys.executable, "-c", SCRIPT, server.url]
        process = subprocess.Popen(command, cwd=tmp_path)
        try:
            assert hanging.acquire(timeout=60) and hanging.acquire(timeout=60)
            process.send_signal(getattr(signal, name))
            assert process.wait(30) == status
        finally:
            process.kill()
        assert not (tmp_path / "out.json").exists()
        server.faults, server.requests = iter(()), []
        again = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert sorted(map(question_of, server.requests)) == ["a3", "b2"]
    assert answers(tmp_path) == ANSWERS
    assert again.stdout == ""
    assert "5/5" in again.stderr and "INFO" not in again.stderr
