"""What a table's or a column's name says: its words, its unit, and the built-in term that it plainly is."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from caiwen.catalog.pack import Pack, TermSpec, Unit
from caiwen.catalog.words import is_chinese, normalise, word_key, words
from caiwen.yaml_files import read_yaml

_BRACKET = re.compile(r"\s*[(\[【]([^()\[\]【】]*)[)\]】]\s*$")
_TRAILING_UNIT = re.compile(
    r"[_ /]([千万亿]?[元股份]|%|yuan|cny|rmb|usd|hkd|eur|thousands|millions|billions)$", re.IGNORECASE
)


@cache
def knowledge() -> dict[str, Any]:
    loaded: dict[str, Any] = read_yaml(Path(__file__).with_name("words.yaml"))
    return loaded


@dataclass(frozen=True)
class Header:
    text: str  # its words, spaced, without the unit and without the marks that a pack's patterns use
    written_unit: str = ""
    unit: Unit | None = None
    scale: int = 1

    def says(self, *patterns: str) -> bool:
        return any(re.search(knowledge()["patterns"][each], self.text.lower()) for each in patterns)

    def without(self, pattern: str) -> str:
        """客户 of 客户编号, and customer of customer_id."""
        text = self.text.lower()
        found = re.search(knowledge()["patterns"][pattern], text)
        kept = found and is_chinese(found[0][0]) and found[0].endswith("id")
        return text[: found.start() + bool(kept)].strip() if found else text


@cache
def header(name: str) -> Header:
    text = normalise(name).strip()
    found = _BRACKET.search(text) or _TRAILING_UNIT.search(text)
    if found and found.start() and (unit := _unit(found[1].strip().lower())):
        return Header(_spaced(text[: found.start()]), found[1].strip(), *unit)
    return Header(_spaced(text))


def _spaced(text: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    parts = re.sub(r"[^\w'%]|_", " ", text).split()
    return " ".join(part.lower() if part.istitle() and len(part) > 1 and part.isascii() else part for part in parts)


def _unit(written: str) -> tuple[Unit | None, int] | None:
    known = knowledge()
    written = written.removeprefix("单位:").removeprefix("in ")
    readings = [(written, 1)] + [
        (rest.strip(), scale)
        for word, scale in known["scales"].items()
        for rest in (written.removeprefix(word), written.removesuffix(word))
        if rest != written
    ]
    for rest, scale in readings:
        if rest in known["units"]:
            return known["units"][rest], scale
        if re.match(known["other_units"], rest) or (not rest and scale > 1):
            return None, scale
    return None


def worded(*texts: str, noun: bool = False) -> dict[str, str]:
    """The `zh` and `en` of something called by these texts, with what the glossary adds."""
    found = [text for text in texts if word_key(text)]
    keys = set(map(word_key, found))
    for pair in knowledge()["glossary"]:
        line = "|".join(pair).split("|")
        found += line if keys & {word_key(each) for each in line if each[0] != "~"} else []
    distinct = {word_key(text): text for text in reversed(found)}
    marked = [
        ("~" if not noun and Header(text).says("vague") else "") + text for text in found if text in distinct.values()
    ]
    by_language = {
        "zh": "|".join(dict.fromkeys(filter(is_chinese, marked))),
        "en": "|".join(dict.fromkeys(text for text in marked if not is_chinese(text))),
    }
    return {language: text for language, text in by_language.items() if text}


def singular(text: str) -> str:
    *rest, last = text.split(" ")
    return " ".join([*rest, word_key(last) if last.isascii() and last.isalpha() else last])


class Lenders:
    """The built-in terms, by each word that names one outright."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._by_word: dict[str, dict[str, str]] = {}

    def find(self, text: str, shape: str, kind: str | None) -> str | None:
        """The `table.key` of the term that a security's column with this header is."""
        tables = knowledge()["lenders"]["fund" if kind == "fund" else "other"]
        keys = [word_key(text), word_key(text.removesuffix("名称"))]
        found = (self._words(table).get(key) for key in keys for table in tables.get(shape, tables["else"]))
        return next(filter(None, found), None)

    def term(self, id: str) -> TermSpec:
        table, _, key = id.partition(".")
        return (self.pack.tables[table].columns | self.pack.tables[table].conditions)[key]

    def _words(self, table: str) -> dict[str, str]:
        if table not in self._by_word:
            self._by_word[table] = {
                word.key: f"{table}.{key}"
                for key, term in reversed(self.pack.tables[table].columns.items())
                for word in words(f"{term.zh}|{term.en}|{key}")
                if not word.local and not word.needs and "{" not in key
            }
        return self._by_word[table]
