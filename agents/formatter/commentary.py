"""A model's remarks on the rows, where the user asks for analysis. They are kept only if every claim checks out."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel

from caiwen.agents.briefing import clipped, quoted
from caiwen.agents.formatter import cells
from caiwen.agents.formatter.columns import Column
from caiwen.agents.formatter.sourcing import Figure, Ground, days_in, figures_in, names_in, plain
from caiwen.agents.prompts import opening
from caiwen.agents.resources import Resources
from caiwen.agents.work import Work
from caiwen.answer import Cell
from caiwen.catalog.index import Index
from caiwen.catalog.words import Language
from caiwen.errors import ModelError
from caiwen.language.style import Style

_MOST_FACTS = 80
_LONGEST_CELL = 60
_LONGEST = 360
_SENTENCE = re.compile(r"[^。;!?\n]+?(?:[。;!?\n]|\.(?!\d)|$)")
_PAUSE = re.compile(r",(?!\d{3})")
_DOWN = re.compile(
    r"下降|下跌|下滑|减少|降低|亏损|负增长|流出|\b(?:fell|fall\w*|down|decreas\w+|declin\w+|drop\w*|loss|lost|shr[aiu]nk)\b"
)
_UP = re.compile(r"增长|增加|上升|上涨|提高|提升|盈利|\b(?:rose|ris\w+|up|increas\w+|grew|grow\w*|gain\w*)\b")
_ABOVE = r"高于|大于|多于|超过|(?:higher|larger|greater|more) than|exceed\w*"
_COMPARISON = re.compile(
    rf"(?P<not>不|未|没有|not )?(?:(?P<above>{_ABOVE})|低于|小于|少于|(?:lower|smaller|less|fewer) than)"
)


class _Comment(BaseModel):
    comment: str


class _Fact(NamedTuple):
    """A cell, with the words that say whose it is and what it is."""

    row: str
    label: str
    cell: Cell
    unit: str | None

    def fits(self, figure: Figure) -> bool:
        if not isinstance(self.cell, int | float):
            return False
        if self.unit == "fraction" and figure.percent:
            return figure.rounds(self.cell * 100)
        if self.unit and figure.percent != (self.unit in ("percent", "points")):
            return False
        return figure.rounds(self.cell * cells.scale_and_base(self.unit)[0])


def commentary(tables: list[list[Column]], work: Work, resources: Resources) -> str:
    """Empty if the model fails or any of its claims does: the plain wording then stands alone."""
    facts = [fact for columns in tables for fact in _facts(columns, work.language)][:_MOST_FACTS]
    if not facts or not work.meter:
        return ""
    lines = [quoted([each.row, each.label, _shown(each, work.language)]) for each in facts]
    sections = {"Rows, as [name, label, value]": "\n".join(lines), "Question": quoted(work.question)}
    try:
        comment = work.meter.ask("formatter", opening("formatter", sections), _Comment).comment.strip()
    except ModelError as error:
        work.log("formatter", dropped=str(error))
        return ""
    fault = _fault(comment, facts, work.question, resources.index)
    work.log("formatter", comment=comment, dropped=fault)
    return "" if fault else comment


def _facts(columns: list[Column], language: Language) -> Iterable[_Fact]:
    """The first column names the rows if there are several, or if it is text."""
    named = (
        len(columns) > 1
        and bool(columns[0].cells)
        and (len(columns[0].cells) > 1 or isinstance(columns[0].cells[0], str))
    )
    for at in range(len(columns[0].cells)):
        row = str(clipped(_word(columns[0], at, language), _LONGEST_CELL)) if named else ""
        yield from (
            _Fact(row, each.label, clipped(_word(each, at, language), _LONGEST_CELL), each.unit)
            for each in columns[named:]
        )


def _word(column: Column, at: int, language: Language) -> Cell:
    cell = column.cells[at]
    if column.verdict and cell is not None:
        return cells.verdict(cell, Style(), language)
    is_word = isinstance(cell, str) or (column.term and column.term.codes)
    return cells.text(cell, column.term, None, Style(), language) if is_word else cell


def _shown(fact: _Fact, language: Language) -> str:
    return cells.text(fact.cell, None, fact.unit, Style(), language)


def _fault(comment: str, facts: list[_Fact], question: str, index: Index) -> str | None:
    if len(comment) > _LONGEST:
        return "it is too long"
    words = [text for each in facts for text in (each.row, each.label, each.cell) if isinstance(text, str)]
    ground = Ground([question, *words], index)
    if not all(ground.has_day(day) for _, day in days_in(comment)) or not all(
        map(ground.has_name, names_in(comment, index))
    ):
        return "a date or a name is not in the rows"
    claims = _Claims(plain(comment), facts)
    return next(
        (
            f"the rows do not bear out: {each[0]}"
            for each in _SENTENCE.finditer(claims.text)
            if not claims.hold(*each.span())
        ),
        None,
    )


class _Claims:
    """A figure belongs to the row and the label that were mentioned last before it."""

    def __init__(self, text: str, facts: list[_Fact]) -> None:
        self.text, self.facts = text, facts
        self.rows = self._mentions(each.row for each in facts)
        self.labels = self._mentions(each.label for each in facts)
        self.words = self._mentions(each.cell for each in facts if isinstance(each.cell, str) and len(each.cell) > 1)
        self.rest = text  # without the names and labels, whose digits and directions are not claims
        for start, word in (*self.rows, *self.labels, *self.words):
            self.rest = self.rest[:start] + " " * len(word) + self.rest[start + len(word) :]
        self.figures = list(figures_in(self.rest))

    def hold(self, start: int, end: int) -> bool:
        directions = [
            (each.end(), sign)
            for sign, words in ((-1, _DOWN), (1, _UP))
            for each in words.finditer(self.rest.replace("负增长", " 下降"), start, end)
        ]
        return (
            all(self._figure_holds(each, start) for each in self.figures if start <= each.start < end)
            and all(self._word_holds(at, word) for at, word in self.words if start <= at < end)
            and all(self._direction_holds(at, sign, start) for at, sign in directions)
            and all(self._comparison_holds(each, start, end) for each in _COMPARISON.finditer(self.rest, start, end))
        )

    def _figure_holds(self, figure: Figure, start: int) -> bool:
        clause = _PAUSE.split(self.rest[start : figure.start])[-1]
        negative = figure.value < 0 or bool(_DOWN.search(clause))
        fitting = (each.cell for each in self._meant(figure.start, start) if each.fits(figure))
        return any(isinstance(cell, int | float) and (cell < 0) == negative for cell in fitting)

    def _word_holds(self, at: int, word: str) -> bool:
        """A date or a word from a cell stays with its own row."""
        row = _last(self.rows, 0, at)
        return not row or any(plain(each.row) in (row, "") and plain(str(each.cell)) == word for each in self.facts)

    def _direction_holds(self, at: int, sign: int, start: int) -> bool:
        """Nothing negative has risen, and nothing has fallen unless some figure of its row is negative."""
        meant = [each.cell for each in self._meant(at, start) if isinstance(each.cell, int | float)]
        return not meant or any(cell * sign > 0 for cell in meant)

    def _comparison_holds(self, comparison: re.Match[str], start: int, end: int) -> bool:
        stop = _PAUSE.search(self.rest, comparison.end(), end)
        sides = [
            [each.cell for each in self._meant(at, start)] for at in (comparison.start(), stop.start() if stop else end)
        ]
        match sides:
            case [[int() | float() as left], [int() | float() as right]] if left != right:
                return (left > right) == (bool(comparison["above"]) != bool(comparison["not"]))
        return False  # one side is not in the rows

    def _meant(self, at: int, start: int) -> list[_Fact]:
        rows = {plain(each.row) for each in self.facts} - {""}
        row = _last(self.rows, 0, at) or (min(rows) if len(rows) == 1 else "")
        label = _last(self.labels, start, at)
        return [each for each in self.facts if plain(each.row) in (row, "") and plain(each.label) == label]

    def _mentions(self, words: Iterable[str]) -> list[tuple[int, str]]:
        longest_first = sorted({plain(each) for each in words if each}, key=lambda each: (-len(each), each))
        found = re.finditer("|".join(map(re.escape, longest_first)), self.text) if longest_first else ()
        return [(each.start(), each[0]) for each in found]


def _last(mentions: list[tuple[int, str]], start: int, end: int) -> str:
    return next((word for at, word in reversed(mentions) if start <= at < end), "")
