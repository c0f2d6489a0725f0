"""What earlier turns leave for the next: the things that "it", "that day" and "these" can mean.

This is stored with conversations, so it is plain data that names no code: keys, dates, SQL and text.
"""

from datetime import date

from pydantic import BaseModel

from caiwen.answer import Cell
from caiwen.catalog.words import Language
from caiwen.language.style import Style
from caiwen.language.time import Span


class Things(BaseModel):
    """Things of one kind: by key if they are few, else as the SELECT of their master rows."""

    kind: str
    keys: list[Cell] = []
    names: list[str] = []
    sql: str | None = None
    twin: "Things | None" = None  # the same company's listing in another market
    whole: "Things | None" = None  # the set before an aside such as "of which, how many are…"

    @property
    def single(self) -> bool:
        return len(self.keys) == 1


def merged(several: list[Things]) -> Things:
    named = {key: name for each in several for key, name in zip(each.keys, each.names, strict=True)}
    return Things(kind=several[0].kind, keys=list(named), names=list(named.values()))


class Records(BaseModel):
    """Rows of one table: those that were answered with, and those that they were picked from."""

    table: str
    sql: str
    pool: str
    whole: str | None = None  # the rows before an aside such as "of which, how many were…"
    within: str | None = None  # the lines of a list before they were narrowed, which "the ten" still means
    single: bool = False
    filtered: bool = False  # by more than their time
    fixed: list[str] = []  # the terms that they were given a value of


class Figure(BaseModel):
    label: str
    value: float
    unit: str | None = None
    kind: str | None = None


class Context(BaseModel):
    language: Language = "zh"
    style: Style = Style()  # standing instructions
    today: date | None = None
    standing_versions: list[str] = []

    things: list[Things] = []  # the latest first
    opening: Things | None = None  # what the conversation began with
    pool: Things | None = None  # the set that was last ranked, counted or listed
    grounds: Records | None = None  # the rows by which its things were chosen
    tested: bool = False  # that set met a threshold, and is less likely to be meant again than a group is
    ranked: bool = False  # or it was the top few, which a question with its own conditions does not narrow
    named: bool = False  # the user named the thing in hand, rather than a ranking picking it
    records: Records | None = None
    values: dict[str, str] = {}  # term -> the text last answered for it
    figures: list[Figure] = []

    period: Span | None = None  # what a follow-up with no time inherits
    anchor: Span | None = None  # what "that year" is reckoned from
    day: date | None = None
    opening_period: Span | None = None
    versions: list[str] = []

    tables: list[str] = []
    measure: str = ""  # the words of the last measure
    request: str = ""  # the words of the last clause, which "and in 2020?" edits
    chain: list[str] = []  # those of the last turn's clauses, and of any that it built on
    recut: list[str] = []  # the words that it had to cut up
    fixed: list[str] = []  # the terms that it gave a value of
    dated: tuple[str, Span] | None = None  # the date term that it put its time on
    request_style: Style = Style()
    verdict: bool | None = None
    broken: bool = False  # the last turn was declined, so what it was about is not known
    lost_time: bool = True  # if so, whether it may have set a time
    lost_set: bool = True  # or chosen among things

    def latest(self, *kinds: str, single: bool | None = None) -> Things | None:
        fitting = (each for each in self.known if not kinds or each.kind in kinds)
        return next((each for each in fitting if single is None or each.single == single), None)

    @property
    def known(self) -> list[Things]:
        return [each for things in self.things for each in (things, things.twin) if each]

    @property
    def in_play(self) -> list[str]:
        return self.tables + [each.kind for each in self.known[:5]]
