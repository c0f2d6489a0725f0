"""Times a MACD screen of 500 shares with 1,000 days each, through the whole graph."""

import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from caiwen.evaluators.benchmarks.importing import HEADER, price_lines
from caiwen.graph.assistant import Caiwen

_ROWS = 500_000
_QUESTIONS = (
    "Which stocks are about to have a MACD golden cross?",
    "Which stocks are about to have a MACD golden cross?",  # its lines are now in memory
    "How many stocks had a KDJ golden cross in the past month?",
)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        prices, db = Path(folder, "prices.csv"), Path(folder, "market.db")
        prices.write_text(HEADER + "".join(islice(price_lines(), _ROWS)))
        subprocess.run([sys.executable, "-m", "caiwen", "import", prices, "--db", db], check=True, capture_output=True)
        caiwen = Caiwen(db, model="none", home=Path(folder), cache=Path(folder))
        caiwen.ask("What was the closing price of 600000?")  # builds the index
        print("| Question | Seconds | Answer |\n|---|---|---|")
        for question in _QUESTIONS:
            started = time.perf_counter()
            answer = caiwen.ask(question)
            print(f"| {question} | {time.perf_counter() - started:.2f} | {answer.answer[:70]} |")


if __name__ == "__main__":
    main()
