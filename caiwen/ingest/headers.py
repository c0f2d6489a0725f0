"""Recognising columns by the words and units in headers.yaml."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from caiwen.catalog.words import normalise, spellings, word_key
from caiwen.errors import InputError
from caiwen.yaml_files import read_yaml

Measure = Literal["volume", "amount"]

_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)(?:[)\]]|$)")
_TRAILING_UNIT = re.compile(r"[/_ -]+([^/_ -]+)$|((?:百万|[千万亿])?[元股手]|%)$")
_BILINGUAL = re.compile(r"(.*[一-鿿])[_/\s]+([A-Za-z][\w ]{2,})|([A-Za-z][\w ]{2,}?)[_/\s]+([一-鿿].*)", re.ASCII)
_TITLE_UNIT = re.compile(r"(?:单位|unit|in)s?\s*:?\s*(?:人民币|RMB|CNY)?\s*([^\s,;()]+)|\(([^()]+)\)", re.IGNORECASE)


class Column(NamedTuple):
    at: int
    heading: str
    word: str  # the heading's key, without its unit
    remarks: tuple[str, ...]  # what stood in brackets or after it
    other_word: str = ""  # of a heading in both languages, the English

    def unit(self, measure: Measure) -> float | None:
        return next(filter(None, (unit_called(each, measure) for each in self.remarks)), None)


@cache
def section(name: str) -> Any:
    return _table()[name]


@cache
def _table() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


@cache
def keys_of(patterns: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(key_of, spellings(patterns))))


def key_of(text: str) -> str:
    """As the pack's words are matched, but blind to where a header's words break: preclose is pre_close."""
    return word_key(re.sub(r"(?<=[A-Za-z])[\s_./-]+(?=[A-Za-z])", "", text)) or text.strip().lower()


@cache
def column_of(at: int, heading: str) -> Column:
    text = re.sub(r"^\d\. |^<|>$", "", normalise(heading).strip())
    remarks = [re.sub(r"^(单位|unit)\s*:?", "", each).strip() for each in _BRACKETED.findall(text)]
    text = _BRACKETED.sub("", text).strip()
    found = _TRAILING_UNIT.search(text)  # but 总手 is a word, and often counts shares
    if found and found.start() > 1 and _is_unit(unit := found[1] or found[2]):
        text, remarks = text[: found.start()], [*remarks, unit]
    if both := _BILINGUAL.fullmatch(text):
        return Column(at, heading, key_of(both[1] or both[4]), tuple(remarks), key_of(both[2] or both[3]))
    return Column(at, heading, key_of(text), tuple(remarks))


def match(header: Sequence[str], *sections: str) -> dict[str, Column]:
    """Field -> its column. Each column serves one field."""
    columns = [column_of(at, heading) for at, heading in enumerate(header)]
    by_word = {column.other_word: column for column in reversed(columns) if column.other_word}
    by_word |= {column.word: column for column in reversed(columns)}
    by_word |= {key_of(column.heading): column for column in reversed(columns)}
    found: dict[str, Column] = {}
    for field, patterns in (entry for name in sections for entry in section(name).items()):
        fitting = [by_word[key] for key in keys_of(patterns) if key in by_word]
        # "Change %" is a word of its own, and not "Change" in percent.
        fitting = [each for each in fitting if field != "move" or "%" not in each.remarks]
        if fitting := [each for each in fitting if each not in found.values()]:
            found[field] = fitting[0]
    return found


def words_of(*sections: str) -> set[str]:
    return {key for name in sections for patterns in section(name).values() for key in keys_of(patterns)}


def meaning(text: str, words: Mapping[Any, str]) -> Any:
    """The entry that has this very word, or None."""
    key = key_of(text)
    return next((entry for entry, patterns in words.items() if key in keys_of(patterns)), None)


def mentioned(text: str, words: Mapping[str, str]) -> Any:
    """The entry that has a word found within the text, or None."""
    lowered = text.lower()
    return next(
        (entry for entry, patterns in words.items() if any(each.lower() in lowered for each in spellings(patterns))),
        None,
    )


def unit_called(word: str, measure: Measure) -> float | None:
    factor = meaning(word, section("units")[measure])
    return None if factor is None else float(factor)


def unit_option(word: str | None, measure: Measure) -> float | None:
    if word is None:
        return None
    if (factor := unit_called(word, measure)) is None:
        known = ", ".join(spellings(each)[0] for each in section("units")[measure].values())
        raise InputError(f"--{measure}-unit must be one of {known}.")
    return factor


def unit_in_title(title: str, measure: Measure) -> float | None:
    words = (found[1] or found[2] for found in _TITLE_UNIT.finditer(normalise(title)))
    return next(filter(None, (unit_called(word, measure) for word in words)), None)


def unit_name(factor: float, measure: Measure) -> str:
    if factor == 1:
        return "shares" if measure == "volume" else "元 (×1)"
    chinese = next(each for each in spellings(section("units")[measure][int(factor)]) if not each.isascii())
    return f"{chinese} (×{factor:,.0f})"


def are_units(cells: Sequence[str]) -> bool:
    """Whether a row under the header only gives its columns' units."""
    words = [normalise(cell).strip(" ()[]") for cell in cells]
    return all(word in ("", "-", "$", "¥", "没有单位") or _is_unit(word) for word in words)


def _is_unit(word: str) -> bool:
    return (
        word == "%"
        or bool(len(word) > 1 or not word.isascii())
        and any(unit_called(word, measure) for measure in ("volume", "amount"))
    )
