"""Finds the figures, dates and names in a model's words, so that each can be held against a source."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from caiwen.agents.work import Work
from caiwen.catalog.index import Index
from caiwen.catalog.words import name_key, normalise
from caiwen.errors import InputError
from caiwen.language.numbers import find_numbers
from caiwen.language.tagger import tag
from caiwen.language.time.span import MONTH_NAMES

Day = tuple[int, ...]
"""A year, with its month and day if they were said."""

_YEAR = r"(?<![\d.])(?P<year>(?:19|20)\d\d)"
_MONTH = rf"\b(?P<named>{'|'.join(name[:3].lower() for name in MONTH_NAMES)})[a-z]*\.?"
_DAYS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}",
        rf"(?:(?<!\d)(?P<day>\d\d?) )?{_MONTH},? {_YEAR}",
        rf"{_YEAR}[-/](?P<month>\d\d?)(?!\d)(?:[-/](?P<day>\d\d?))?(?:[ t]\d\d:[\d:.]+)?",
        rf"{_YEAR} ?年(?: ?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?日)?)?",
        rf"{_YEAR}(?!\d|\.\d| ?(?:[%万亿元股人户家次倍]|yuan|shares|people|[mb]illion))",
    )
)
_SPELT_COUNT = 12  # "one of" and 前十大 are turns of phrase
_UNIT = re.compile(r"[十百千万亿]+[元股份]?")
_UNLISTED_NAME = re.compile(
    r"[一-鿿]{2}(?:集团|股份有限|有限责任|有限公司|先生|女士)|(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)+"
)


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: float
    slack: float  # half of its last written place
    percent: bool

    def rounds(self, value: float) -> bool:
        """Whether it is this value, sign aside, to the places that it was written with."""
        return abs(abs(self.value) - abs(value)) <= self.slack + abs(value) * 1e-12


def plain(text: str) -> str:
    """The form of a text that positions refer to."""
    return normalise(text).lower()


def days_in(text: str) -> list[tuple[int, Day]]:
    return _split(text)[0]


def figures_in(text: str) -> Iterator[Figure]:
    undated = _split(text)[1]
    unread = list(undated)
    for start, end, number in find_numbers(undated):
        unread[start:end] = " " * (end - start)
        digits = re.search(r"\d[\d,]*(?:\.(\d+))?", undated[start:end])
        if digits:
            written = float(digits[0].replace(",", ""))
            scale = abs(number.value) / written if written else 1
            yield Figure(start, end, number.value, 0.5 * scale * 10 ** -len(digits[1] or ""), number.percent)
        elif _UNIT.fullmatch(undated[start:end]):
            continue
        elif abs(number.value) > _SPELT_COUNT or number.percent or number.unit in ("yuan", "multiple"):
            yield Figure(start, end, number.value, 0, number.percent)
    for match in re.finditer(r"(?<![\d.])(?<!\b[qh])\d+(?:\.\d+)?", "".join(unread)):  # digits inside a word
        yield Figure(match.start(), match.end(), float(match[0]), 0, percent=False)


def names_in(text: str, index: Index) -> list[str]:
    """The names that the database knows, and whatever else is written like one."""
    try:
        tags = tag(text, index)
    except InputError:  # a date that does not exist, which the check on dates refuses
        tags = []
    known = [each.text for each in tags if each.has("thing") and any(m.via != "partial" for m in each.meanings)]
    return known + _UNLISTED_NAME.findall(text)


def _split(text: str) -> tuple[list[tuple[int, Day]], str]:
    """The dates, and the text with blanks in their place."""
    text, days = plain(text), []
    for pattern in _DAYS:
        for match in pattern.finditer(text):
            parts = match.groupdict()
            named = [at for at, name in enumerate(MONTH_NAMES, 1) if name[:3].lower() == parts.get("named")]
            month = named[0] if named else parts.get("month")
            days.append((match.start(), tuple(int(each) for each in (parts["year"], month, parts.get("day")) if each)))
        text = pattern.sub(lambda match: " " * len(match[0]), text)
    return days, text


class Ground:
    """Texts that can be trusted as sources: the user's words, rows, and earlier answers."""

    def __init__(self, texts: Iterable[str], index: Index) -> None:
        self._text, self._index = "\n".join(texts), index

    def admits(self, said: str) -> bool:
        """Whether every figure, date and name in these words is in a source."""
        return (
            all(map(self.has_figure, figures_in(said)))
            and all(self.has_day(day) for _, day in days_in(said))
            and all(map(self.has_name, names_in(said, self._index)))
        )

    def has_figure(self, figure: Figure) -> bool:
        return any(map(figure.rounds, self._values))

    def has_day(self, day: Day) -> bool:
        return any(known[: len(day)] == day for known in self._days)

    def has_name(self, name: str) -> bool:
        return name_key(name) in self._key

    @cached_property
    def _values(self) -> set[float]:
        """Both 3 and 300,000,000 are in 3亿."""
        bare = re.findall(r"\d+(?:\.\d+)?", _split(self._text)[1])
        return {number.value for _, _, number in find_numbers(_split(self._text)[1])} | set(map(float, bare))

    @cached_property
    def _days(self) -> set[Day]:
        return {day for _, day in days_in(self._text)}

    @cached_property
    def _key(self) -> str:
        return name_key(self._text)


def said_so_far(work: Work) -> list[str]:
    """The sources that a step starts with. The model's own rewording of the question is not among them."""
    earlier = [text for turn in work.memory.turns for text in (turn.question, "" if turn.on_picture else turn.answer)]
    results = [each.result for task in work.done for each in task.statements if each.result]
    cells = [str(cell) for result in results for row in result.rows for cell in row]
    names = [each.name for tag in work.tags if tag.has("thing") for each in tag.meanings]
    return [work.question, *earlier, *cells, *names]
