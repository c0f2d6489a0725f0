"""The verifier against the exam's gold queries, sound and broken. With -s, this prints the manual's figures."""

import os
import runpy

import pytest

from caiwen.evaluators.breaks import SOUND, tally, trials
from caiwen.evaluators.mutations import MUTATIONS
from caiwen.settings import Settings

EVERY = int(os.environ.get("CAIWEN_TEST_EVERY", "4"))  # one conversation in so many; 1 measures the whole list


@pytest.mark.slow
def test_breaks_are_caught_and_sound_queries_pass(shared, exam_db):
    exam = shared / "exam"
    turns = runpy.run_path(str(exam / "keys.py"))["read_gold"](sorted(exam.glob("gold/*.sql")))
    gold = {name: turn.readings for name, turn in turns.items() if not turn.skipped}
    settings = Settings(db=str(exam_db), dictionary=exam / "dictionary.xlsx", model="none")
    counts = tally(list(trials(exam / "source/question.json", gold, settings, every=EVERY)))
    for way, (objected, tried) in sorted(counts.items()):
        print(f"{way}: {objected} of {tried}")

    objected, sound = counts.pop(SOUND)
    caught, broken = map(sum, zip(*counts.values(), strict=True))
    assert sound * EVERY > 300 and objected / sound <= 0.03
    assert broken * EVERY > 1500 and caught / broken >= 0.9
    assert len(counts) >= len(MUTATIONS) - 2  # a sample may lack the rarest
    assert [way for way, (caught, tried) in counts.items() if tried >= 10 and caught / tried < 2 / 3] == []
