"""Finds times in text: one atom first, then the words on each side that narrow it, then ranges."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from caiwen.language.time import chinese, digits, english
from caiwen.language.time.moments import (
    Between,
    Current,
    DayOfMonth,
    DaysOn,
    End,
    Fixed,
    Given,
    Moment,
    MovedTo,
    Open,
    Part,
    Report,
    Same,
    SameDate,
    Spoken,
)
from caiwen.language.time.rules import THE_MONTH, Affix, Atom, Time, Today, compiled, ending_at

# No real expression has more parts, and a bound keeps repeated words from nesting without end.
_MOST_PARTS = 6
_WORD_START, _WORD_END = r"(?<![a-z\d])", r"(?![a-z\d])"
_ENGLISH = tuple((f"(?:{pattern}){_WORD_END}", build) for pattern, build in english.ATOMS)
_SUFFIXES = chinese.SUFFIXES + english.SUFFIXES
_OUTER_SUFFIXES = chinese.OUTER_SUFFIXES + english.OUTER_SUFFIXES
_OUTER_PREFIXES = chinese.OUTER_PREFIXES + english.OUTER_PREFIXES

_GLUE = r"(?:,? (?:of|in|for) (?:the )?|'s |, ?|[ -]| ?的|)"
_YEAR_FIRST = ("", " ", "的", " 的", "-", "'s ")
_RANGE = r" ?(?:[-~—–至到]|--|——|一直到|起[至到]) ?|,? (?:to|through|thru|until|till) (?:the )?"
_TODAY_IS = r"(?:的?日期)? ?[是为:] ?|(?:'s date)? is "
_SUPPOSE = r"假[设如定]|如果|已知|\b(?:assum(?:e|ing)|suppos(?:e|ing)|say|if|given)(?: that)? "


class _Find(NamedTuple):
    start: int
    end: int
    time: Time


def find_times(text: str) -> list[tuple[int, int, Time]]:
    """Each time in normalised, lower-case text, as (start, end, time). Raises InputError for an impossible date."""
    finds = _pair_up(text, list(_phrases(text)))
    found: list[tuple[int, int, Time]] = []
    for index, find in enumerate(finds):
        floor = found[-1][1] if found else 0
        ceiling = finds[index + 1].start if index + 1 < len(finds) else len(text)
        start, end, time = _widen(text, find, floor, ceiling)
        found.append((start, end, time))
    return found


@cache
def _lexicon(ascii_only: bool, has_words: bool) -> tuple[tuple[Atom, ...], re.Pattern[str]]:
    """The atoms that could occur in a text, and one pattern that finds the first of them to match."""
    groups = (
        (r"(?=[\dqhfyec])", digits.ATOMS),
        (r"(?=[^\x00-/:-\x7f])", () if ascii_only else chinese.ATOMS),
        (rf"{_WORD_START}(?=[a-z\d])", _ENGLISH if has_words else ()),
        (r"(?=\d)", (digits.BARE_YEAR,)),
    )
    atoms = tuple((f"{gate}(?:{pattern})", build) for gate, group in groups for pattern, build in group)
    branches = (
        gate + "(?:" + "|".join(f"(?:{_without_groups(pattern)})()" for pattern, _ in group) + ")"
        for gate, group in groups
        if group
    )
    return atoms, re.compile("|".join(branches))


def _without_groups(pattern: str) -> str:
    """The only back-reference in the grammars repeats a date's separator."""
    return re.sub(r"(?<!\\)\((?!\?)", "(?:", pattern).replace(r"\2", "[-/.]")


def _phrases(text: str) -> Iterator[_Find]:
    atoms, scanner = _lexicon(text.isascii(), compiled("[a-z]{3}").search(text) is not None)

    def atom_at(position: int) -> _Find | None:
        first = scanner.match(text, position)
        for pattern, build in atoms[(first.lastindex or 1) - 1 :] if first else ():
            if (match := compiled(pattern).match(text, position)) and (time := build(match)):
                return _Find(position, match.end(), time.settled() if isinstance(time, Moment) else time)
        return None

    def extended(find: _Find) -> _Find | None:
        if grown := _suffixed(text, find, _SUFFIXES, len(text)):
            return grown
        glue = compiled(_GLUE).match(text, find.end)
        following = glue and atom_at(glue.end())
        return _joined(text, find, following) if following else None

    position = floor = 0
    while candidate := scanner.search(text, position):
        find = atom_at(candidate.start())
        if find is None:
            position = candidate.start() + 1
            continue
        for _ in range(_MOST_PARTS):
            if not (grown := extended(find)):
                break
            find = grown
        for _ in range(_MOST_PARTS):
            if not (grown := _prefixed(text, find, english.PREFIXES, floor)):
                break
            find = grown
        yield find
        position = floor = find.end


def _suffixed(text: str, find: _Find, affixes: Sequence[Affix], ceiling: int) -> _Find | None:
    if isinstance(find.time, Moment):
        for pattern, build in affixes:
            match = compiled(pattern).match(text, find.end)
            if match and match.end() <= ceiling and (moment := build(match, find.time)):
                return _Find(find.start, match.end(), moment.settled())
    return None


def _prefixed(text: str, find: _Find, affixes: Sequence[Affix], floor: int) -> _Find | None:
    if isinstance(find.time, Moment):
        for pattern, build in affixes:
            if (match := ending_at(pattern, text, find.start, floor)) and (moment := build(match, find.time)):
                return _Find(match.start(), find.end, moment.settled())
    return None


def _joined(text: str, left: _Find, right: _Find) -> _Find | None:
    """Two neighbours as one time, where one says which year, or which day, the other belongs to."""
    first, second, glue = left.time, right.time, text[left.end : right.start]
    if not isinstance(first, Moment) or not isinstance(second, Moment):
        return None
    if glue == " in " and compiled(r" ?[-–] ?\d{4}\b").match(text, right.end):
        return None  # "January in 2019-2021" is of each year, and starts no range
    moment = None
    if glue in _YEAR_FIRST:
        moment = _in_year(first, second) or _narrowed(first, second)
    in_english = text[left.end - 1].isascii() and glue not in ("", "的")
    names_report = isinstance(first, Part) and first.report and glue in ("", " ")
    # A comma joins "March, 2021", but not "the annual report, 2021 revenue".
    if not moment and (in_english or names_report) and (glue.strip() != "," or first.size() in ("day", "month")):
        moment = _in_year(second, first)
    return _Find(left.start, right.end, moment.settled()) if moment else None


def _in_year(year: Moment, part: Moment) -> Moment | None:
    if year.size() != "year" or year.needs_year:
        return None
    if part.needs_year:
        return Given(year, part)
    repeats = part in (Same(), SameDate(), Spoken("day"), Spoken("month"), Spoken("quarter"), Current("day"))
    return MovedTo(year, part) if repeats and year != Spoken("year") else None


def _narrowed(first: Moment, second: Moment) -> Moment | None:
    steps = isinstance(second, DaysOn) or second in (Spoken("day", 1), Spoken("day", -1))
    if steps and first.size() == "day":
        return Given(first, second)
    if isinstance(first, Fixed) and isinstance(second, Part) and second.report:
        return Report(first) if second.of(first.span.end.year).end == first.span.end else None
    return None


def _pair_up(text: str, finds: list[_Find]) -> list[_Find]:
    paired: list[_Find] = []
    for find in finds:
        find = _in_month_of(paired[-1], find) if paired else find
        floor = paired[-2].end if len(paired) > 1 else 0
        if paired and (pair := _today(text, paired[-1], find, floor) or _range(text, paired[-1], find, floor)):
            paired[-1] = pair
        else:
            paired.append(find)
    return paired


def _in_month_of(earlier: _Find, find: _Find) -> _Find:
    """In 7月6号和7号, or 6月1日到月底, the month is the one just written and not the conversation's."""
    host, time = earlier.time, find.time
    if not isinstance(time, DayOfMonth | End) or time.base != THE_MONTH or not isinstance(host, Moment):
        return find
    return find._replace(time=Given(host, time).settled()) if host.size() in ("day", "month") else find


def _today(text: str, left: _Find, right: _Find, floor: int) -> _Find | None:
    if left.time != Current("day") or not isinstance(right.time, Fixed) or right.time.size() != "day":
        return None
    if not compiled(_TODAY_IS).fullmatch(text, left.end, right.start):
        return None
    lead = ending_at(_SUPPOSE, text, left.start, floor)
    return _Find(lead.start() if lead else left.start, right.end, Today(right.time.span.end))


def _range(text: str, left: _Find, right: _Find, floor: int) -> _Find | None:
    first, last = left.time, right.time
    if not isinstance(first, Moment) or not isinstance(last, Moment) or "range" in (first.size(), last.size()):
        return None
    link = text[left.end : right.start].strip(" ,")
    lead = ending_at(f"{chinese.RANGE_LEAD}|{english.RANGE_LEAD}", text, left.start, floor)
    if link in ("and", "and the"):
        linked = lead is not None and "between" in lead[0]
    elif link in ("和", "与"):
        linked = text.startswith("之间", right.end)
    else:
        compared = not lead and ending_at(r"\b(?:compar\w{1,4}|ratio of) ", text, left.start)
        linked = not compared and compiled(_RANGE).fullmatch(text, left.end, right.start) is not None
    backwards = isinstance(first, Fixed) and isinstance(last, Fixed) and last.span.end < first.span.start
    # Written backwards, "2021-2020" and "between 2021 and 2020" compare two periods.
    if not linked or backwards and link not in ("至", "到") and not (lead and "from" in lead[0]):
        return None
    return _Find(lead.start() if lead else left.start, right.end, Between(first, last).settled())


def _widen(text: str, find: _Find, floor: int, ceiling: int) -> _Find:
    """Takes in the words that apply to a whole time, and then those that add nothing to it."""
    find = _suffixed(text, find, _OUTER_SUFFIXES, ceiling) or find
    opened = isinstance(find.time, Open) or isinstance(find.time, Fixed) and find.time.size() == "range"
    start, end, time = _prefixed(text, find, _OUTER_PREFIXES, floor) or find
    leads = f"{chinese.LEAD}|{english.LEAD}" + (f"|{chinese.RANGE_LEAD}|\\bfrom " if opened else "")
    lead = ending_at(leads, text, start, floor)
    trail = compiled(f"{chinese.TRAIL}|{english.TRAIL}").match(text, end)
    return _Find(lead.start() if lead else start, trail.end() if trail and trail.end() <= ceiling else end, time)
