"""Conversations on the demo market, in both languages. Every expected value comes from the case's own SQL.

A case is a list of turns. A turn has the question, as `zh` and `en`, and what its answer must be:

sql       The right rows, over conversations/views.sql. No company but these and those asked about may be named.
says      Patterns that the answer must hold for each row, in the rows' order if the SQL ends by sorting them.
          {0} is the row's first cell. A space crosses words but no figure, which ties a figure to its label;
          an ellipsis crosses anything on the line.
not_sql   Wrong neighbours, such as another period or version. None of their cells may be in the answer.
never     A pattern that the answer must not hold.
assumes   Patterns that the stated assumptions must hold.
declined  The turn is declined, with a reason that holds this pattern.
"""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from caiwen.demo import demo_database
from caiwen.settings import Settings

FOLDER = Path(__file__).parent / "conversations"
CHECKS = {"sql", "says", "not_sql", "never", "assumes", "declined"}
REFUSAL = {"zh": "无法回答", "en": "Cannot answer"}


def cases(paths):
    return [
        pytest.param(turns, language, id=f"{path.stem}: {name}: {language}")
        for path in paths
        for name, turns in yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)).items()
        for language in REFUSAL
        if language in turns[0]
    ]


@pytest.fixture(scope="module")
def market():
    with closing(sqlite3.connect(f"{demo_database(Settings().cache).as_uri()}?mode=ro", uri=True)) as db:
        db.executescript((FOLDER / "views.sql").read_text(encoding="utf-8"))
        yield db


def spelled(cell):
    """A number matches to two decimals or more, sign and all. Text matches exactly, which tests a format."""
    forms = {cell} if isinstance(cell, str) else {f"{cell:.{n}f}".rstrip("0").rstrip(".") for n in range(2, 11)}
    forms |= set() if isinstance(cell, str) else {f"{cell:.2f}"}  # as a price is written
    either = "|".join(map(re.escape, sorted(forms)))
    return rf"(?<![\d.-])(?:{either})(?!\.?\d)" if re.match(r"-?\d", min(forms)) else f"(?:{either})"


def pattern(template, row=()):
    gaps = template.replace(" ", r"[^\d\n]*?").replace("…", ".*?")
    return re.compile(re.sub(r"\{(\d)\}", lambda slot: spelled(row[int(slot[1])]), gaps), re.IGNORECASE)


def listed(value):
    return [value] if isinstance(value, str) else value


def rows_of(market, sql):
    rows = market.execute(sql).fetchall()
    assert rows, f"the case's SQL finds nothing: {sql}"
    return rows


def check_rows(market, turn, text, asked):
    rows = rows_of(market, turn["sql"])
    for template in listed(turn["says"]):
        found = [pattern(template, row).search(text) for row in rows]
        assert all(found), f"wanted {template} for {rows}"
        if re.search(r"ORDER BY [^()]*$", turn["sql"]):
            assert [each.start() for each in found] == sorted(each.start() for each in found), f"wanted order {rows}"
    allowed = f"{asked} {rows} {turn['sql']}"
    names = market.execute("SELECT SecuAbbr, EngName FROM secumain WHERE SecuCategory != 4")
    strangers = [
        name for name, english in names if name in text and name not in allowed and english.split()[0] not in asked
    ]
    assert strangers == [], f"wanted only {rows}"


def check(market, turn, language, answer, asked):
    assert turn.keys() & CHECKS, "the turn checks nothing"
    assert turn.keys() <= {*CHECKS, *REFUSAL}
    text = answer.answer
    assert answer.status == ("declined" if "declined" in turn else "answered")
    assert text.startswith(REFUSAL[language]) == ("declined" in turn)
    if "declined" in turn:
        assert pattern(turn["declined"]).search(text), f"wanted the cause {turn['declined']}"
    elif "sql" in turn:
        check_rows(market, turn, text, asked)
    else:
        assert [each for each in listed(turn["says"]) if not pattern(each).search(text)] == []
    if "not_sql" in turn:
        wrong = [cell for row in rows_of(market, turn["not_sql"]) for cell in row if cell is not None]
        assert [cell for cell in wrong if re.search(spelled(cell), text)] == []
    if "never" in turn:
        assert not pattern(turn["never"]).search(text), f"must not say {turn['never']}"
    stated = "\n".join(answer.assumptions)
    assert [each for each in listed(turn.get("assumes", [])) if not pattern(each).search(stated)] == []


@pytest.mark.parametrize(("turns", "language"), cases(sorted(FOLDER.glob("*.yaml"))))
def test_conversation(caiwen, market, turns, language, request):
    asked = ""
    for turn in turns:
        asked += turn[language]
        answer = caiwen.ask(turn[language], thread=str(hash(request.node.name)) if len(turns) > 1 else None)
        print(turn[language], answer.answer, answer.assumptions, sep="\n")  # shown if the case fails
        check(market, turn, language, answer, asked)
