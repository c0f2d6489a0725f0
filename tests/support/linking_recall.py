"""Linking recall: the share of turns whose schema holds every column of some gold reading.

`python -m tests.support.linking_recall ../shared exam.db` prints the figures in docs/measurements.md.
"""

import json
import runpy
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from caiwen.evaluators.linking import link_file
from caiwen.settings import Settings
from tests.support import bull

MASTERS = ("secumain.", "hk_secumain.", "us_companyinfo.")


class Recall(NamedTuple):
    turns: int
    percent: float
    mean_tokens: int
    most_tokens: int
    most_columns: int


def recall(lines, gold):
    """`gold` maps a turn's id to its readings, each a set of columns."""
    marked = [line for line in lines if line["id"] in gold]
    held = [any(each <= set(map(str.lower, line["columns"])) for each in gold[line["id"]]) for line in marked]
    sizes = [line["tokens"] for line in marked]
    widest = max(len(line["columns"]) for line in marked)
    return Recall(len(marked), round(100 * mean(held), 1), round(mean(sizes)), max(sizes), widest)


def on_exam(shared, database, questions, gold_folder):
    keys = runpy.run_path(str(shared / "exam/keys.py"))
    listing = gold_folder / "mistranslated.txt"
    garbled = listing.read_text(encoding="utf-8").split() if questions.stem.endswith("_en") and listing.exists() else []
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as db:
        gold = {
            turn.id: [
                {each for each in keys["columns_of"](db, reading) if not each.startswith(MASTERS)}
                for reading in turn.readings
            ]
            for turn in keys["read_gold"](sorted(gold_folder.glob("*.sql"))).values()
            if not turn.skipped and turn.id not in garbled
        }
    settings = Settings(db=str(database), dictionary=shared / "exam/dictionary.xlsx", model="none")
    return recall([line | {"id": line["id"].strip()} for line in link_file(questions, settings)], gold)


def on_bull(shared, folder, language, chosen=slice(None)):
    source = shared / "samples/questions/bull"
    asked = json.loads((source / language / "dev.json").read_text(encoding="utf-8"))[chosen]
    lines, gold = [], {}
    for name, schema in bull.build(source, folder).items():
        own = {str(each["q_id"]): each for each in asked if each["db_name"] == name}
        gold |= {id: [bull.gold_columns(each["sql_query"], schema)] for id, each in own.items()}
        teams = [{"tid": id, "team": [{"id": id, "question": each["question"]}]} for id, each in own.items()]
        (folder / "questions.json").write_text(json.dumps(teams), encoding="utf-8")
        settings = Settings(db=str(folder / f"{name}.db"), dictionary=folder / f"{name}.xlsx", model="none")
        lines += link_file(folder / "questions.json", settings)
    return recall(lines, gold)


def main(shared, database):
    exam = shared / "exam"
    for questions, gold in (("source", "gold"), ("analyst", "analyst")):
        for name in ("question.json", "question_en.json"):
            print(questions, name, on_exam(shared, database, exam / questions / name, exam / gold), flush=True)
    for language in ("cn", "en"):
        with tempfile.TemporaryDirectory() as folder:
            print("BULL", language, on_bull(shared, Path(folder), language), flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
