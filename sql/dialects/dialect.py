"""Typed pieces of SQL, and how one server spells them. SQLite converts unasked; here each conversion is written."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, cast

from caiwen.errors import QueryError
from caiwen.sql.runtime import dates
from caiwen.sql.runtime.numbers import NUMBER
from caiwen.yaml_files import read_yaml

Type = Literal["int", "real", "text", "day", "time", "bool", "blob", "null"]
NUMBERS = ("int", "real", "bool")
DATES = ("day", "time")

_LONGEST_NAME_BYTES = 60  # PostgreSQL cuts a name at 63
_PATHS: dict[tuple[str, str], Type] = {
    ("bool", "real"): "int",
    ("bool", "text"): "int",
    ("text", "int"): "real",
    ("text", "bool"): "real",
    ("text", "day"): "time",
    **{(start, end): "text" for start in NUMBERS for end in DATES},
    **{(start, end): "text" for start in DATES for end in NUMBERS},
}


@dataclass(frozen=True)
class Sql:
    text: str
    type: Type
    tight: bool = True  # no operator beside it can split it
    literal: str | None = None  # the value, if it is a constant
    caseless: bool = False  # COLLATE NOCASE
    stored: bool = False  # a column's value, as it is

    def __format__(self, style: str) -> str:
        return f"({self.text})" if style == "o" and not self.tight else self.text


NULL = Sql("NULL", "null")


def whole(number: int) -> Sql:
    return Sql(str(number), "int", number >= 0, str(number))


@dataclass(frozen=True)
class Dialect:
    name: Literal["mysql", "postgresql", "trino"]
    title: str

    def lacks(self, what: str) -> QueryError:
        return QueryError(f"{what} is not supported on {self.title}.")

    def quoted(self, name: str) -> str:
        mark = "`" if self.name == "mysql" else '"'
        return mark + name.replace(mark, mark * 2) + mark

    def label(self, name: str) -> str:
        """A name of our own making, within what every server allows."""
        plain = re.sub(r"[\s\U00010000-\U0010ffff]+", " ", name).strip()
        if plain and len(plain.encode()) <= _LONGEST_NAME_BYTES:
            return plain
        return f"{plain[:16]}_{hashlib.sha256(name.encode()).hexdigest()[:6]}"

    def string(self, value: str) -> Sql:
        if self.name == "mysql" and "\\" in value:  # what a backslash means depends on the session
            return Sql(f"_utf8mb4 X'{value.encode().hex()}'", "text", literal=value)
        return Sql("'" + value.replace("'", "''") + "'", "text", literal=value)

    def knows(self, name: str, arguments: int) -> bool:
        return self._entry(name, arguments) is not None

    def call(self, name: str, *arguments: Sql) -> Sql:
        """An entry of spellings.yaml, filled in."""
        if (entry := self._entry(name, len(arguments))) is None:
            shown = name.removeprefix("MYSQL_").replace("PADDED_", "")
            raise self.lacks(f"{shown}()" if shown.isupper() else f"This query's '{shown}'")
        template, takes, gives = entry
        values = [self._argument(value, wanted) for value, wanted in zip(arguments, takes, strict=True)]
        tight = values[0].tight if template == "{0}" else _is_tight(template)
        return Sql(template.format(*values), values[0].type if gives == "same" else cast(Type, gives), tight)

    def convert(self, value: Sql, to: Type) -> Sql:
        if value.type == to or to == "null":
            return value
        if "blob" in (value.type, to):
            raise self.lacks("Computing with a binary column")
        if value.type == "null":
            return self.call(f"null {to}")
        if (value.type, to) == ("int", "real"):
            return replace(value, type=to)
        if (value.type, to) == ("real", "bool"):
            return self.call("int to bool", value)
        if value.literal is not None and (constant := self._constant(value.literal, to)):
            return constant
        if through := _PATHS.get((value.type, to)):
            return self.convert(self.convert(value, through), to)
        return self.call(f"{value.type} to {to}", value)

    def number(self, value: Sql) -> Sql:
        return (
            value if value.type in ("int", "real") else self.convert(value, "int" if value.type == "bool" else "real")
        )

    def cell(self, value: Sql) -> Sql:
        """A value as SQLite would hold it, where truth is a number."""
        return self.convert(value, "int") if value.type == "bool" else value

    def key(self, value: Sql, *, ordered: bool = False) -> Sql:
        """What to group or sort a value by, whatever the server's collation."""
        if value.type != "text":
            return self.cell(value)
        return self.call("caseless" if value.caseless else "sorted" if ordered else "exact", value)

    def alike(self, values: Sequence[Sql]) -> list[Sql]:
        common = common_type(values)
        return [self.convert(value, common) for value in values]

    def _constant(self, spelling: str, to: Type) -> Sql | None:
        if to == "text":
            return self.string(spelling)
        if to in DATES and (when := dates.moment(spelling)):
            written = when.isoformat(" ") if to == "time" and dates.has_time(spelling) else when.date().isoformat()
            return self.call(f"{to} literal", self.string(written))
        if to == "real" and NUMBER.fullmatch(spelling):
            return Sql(spelling.strip(), to, spelling[0].isdigit(), spelling.strip())
        return None

    def _argument(self, value: Sql, wanted: str) -> Sql:
        if wanted == "any":
            return value
        if wanted == "double":
            return self.call("double", value)
        return self.number(value) if wanted == "number" else self.convert(value, cast(Type, wanted))

    def _entry(self, name: str, arguments: int) -> tuple[str, list[str], str] | None:
        entry = _spellings().get(f"{name}/{arguments}") or _spellings().get(name) or {}
        template = entry.get(self.name, entry.get("all"))
        takes, _, gives = entry.get("is", "").partition("->")
        return (template, takes.split(), gives.strip()) if template and len(takes.split()) == arguments else None


def common_type(values: Sequence[Sql]) -> Type:
    """The type that can hold them all. A string takes its neighbours' type if it reads as one."""
    types = {value.type for value in values} - {"null"}
    if len(types) > 1:
        reads = dates.moment if types & set(DATES) else NUMBER.fullmatch
        strings = [value.literal for value in values if value.type == "text"]
        if "time" in types and all(value.stored for value in values if value.type == "text"):
            types -= {"text"}  # one table may hold as text what another holds as a timestamp
        elif strings and all(each is not None and reads(each) for each in strings):
            timed = any(map(dates.has_time, strings))
            types = types - {"text"} | {"real" if not types & set(DATES) else "time" if timed else "day"}
    if len(types) <= 1:
        return types.pop() if types else "null"
    if types <= set(NUMBERS):
        return "real" if "real" in types else "int"
    return "time" if types <= set(DATES) else "text"


@cache
def _spellings() -> dict[str, dict[str, Any]]:
    spellings: dict[str, dict[str, Any]] = read_yaml(Path(__file__).with_name("spellings.yaml"))
    return spellings


@cache
def _is_tight(template: str) -> bool:
    outline = re.sub(r"'[^']*'|\{\d:o\}", "x", template)
    while (shorter := re.sub(r"\([^()]*\)", "", outline)) != outline:
        outline = shorter
    return bool(re.fullmatch(r"\w*|(DATE|TIMESTAMP) x|CASE .* END", outline))
