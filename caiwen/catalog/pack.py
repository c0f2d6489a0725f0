"""The pack file format, and reading it. docs/packs.md explains each key."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from caiwen import limits
from caiwen.errors import PackError
from caiwen.nesting import level_sizes
from caiwen.yaml_files import read_yaml

VERSION = 1
BUILT_IN = Path(__file__).parent / "packs" / "jydb"
GUESSED = Path("the guessed pack")

Pair = tuple[str, str]
"""The Chinese, then the English."""

Shape = Literal["profile", "daily", "period", "state", "spell", "event", "list", "reference"]
Over = Literal["sum", "last", "first", "max", "min", "mean", "return", "ytd", "none"]
DateForm = Literal["YYYYMMDD", "YYYY/M/D", "YYYY-MM", "YYYY"]
Unit = Literal[
    "yuan", "wan_yuan", "money", "wan_money", "shares", "wan_shares", "units", "percent", "fraction", "points",
    "people", "accounts", "times", "days", "months", "years", "multiple", "id",
]  # fmt: skip


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Named(Spec):
    zh: str = ""
    en: str = ""


class TermSpec(Named):
    like: str | None = None
    stored: DateForm | None = None
    sql: str | None = None
    means: list[str] = []
    indicator: str | None = None
    failing: str | None = None
    where: str | None = None
    type: Literal["number", "text", "date"] | None = None
    unit: Unit | None = None
    over: Over | None = None
    verbs: Pair | None = None
    codes: dict[int | str, Pair] = {}
    codes_from: str | None = None
    values: Literal["global", "local"] | None = None
    listed: bool = False
    groups: bool = False
    searchable: bool = False
    refers: str | None = None
    joins: str | None = None
    windows: dict[str, str] = {}
    window: str | None = None
    version: bool = False
    unrounded: str | None = None
    timeless: bool = False
    note: Pair | None = None


class DefaultSpec(Spec):
    sql: str
    say: Pair | None = None
    unless: list[str] = []


class LinkSpec(Spec):
    key: str
    where: str | None = None


class PricesSpec(Spec):
    close: str
    open: str | None = None
    high: str | None = None
    low: str | None = None
    volume: str | None = None
    previous: str | None = None


class TableSpec(Named):
    about: str = ""
    shape: Shape = "reference"
    view: str | None = None
    of: dict[str, str | LinkSpec] = {}
    time: str | None = None
    until: str | None = None
    over: Over | None = None
    defaults: list[DefaultSpec] = []
    choose: list[str] = []
    prefer: str | None = None
    priority: int = 0
    name: str | None = None
    party: str | None = None
    headcount: str | None = None
    part_of: str | None = None
    amount: str | None = None
    distinct: str | None = None
    show: list[str] = []
    prices: PricesSpec | None = None
    verbs: Pair | None = None
    windows: dict[str, str] = {}
    slots: dict[str, dict[str, Pair]] = {}
    columns: dict[str, TermSpec] = {}
    conditions: dict[str, TermSpec] = {}


class KindSpec(Named):
    like: str | None = None
    table: str
    where: str | None = None
    key: str
    name: str
    full_name: str | None = None
    days: str | None = None
    peers: str | None = None
    staff: str | None = None
    currency: Pair = ("元", "yuan")
    priority: int = 0
    tickers: list[str] = []
    markets: list[str] = []
    names: list[str] = []
    former_names: list[str] = []
    initials: list[str] = []
    suffixes: str = ""
    aliases: dict[str, str] = {}


class PartSpec(Spec):
    sql: str
    needs: str | None = None
    note: Pair | None = None


class RuleSpec(Spec):
    value: float | None
    when: list[str] = []
    since: date | None = None
    before: date | None = None


class RulesSpec(Spec):
    day: str
    rows: dict[str, RuleSpec]


class Pack(Spec):
    version: Literal[1]
    kinds: dict[str, KindSpec] = {}
    tables: dict[str, TableSpec] = {}
    formulas: dict[str, TermSpec] = {}
    parts: dict[str, list[PartSpec]] = {}
    rules: dict[str, RulesSpec] = {}


class Packs:
    """Pack files laid over one another, remembering which file set each key."""

    def __init__(self, paths: Iterable[Path], guessed: dict[str, Any] | None = None) -> None:
        self._origins: dict[tuple[str, ...], Path] = {}
        merged: dict[str, Any] = {}
        for path in paths:
            self._lay(merged, _read_built_in(path) if path.parent == BUILT_IN else _read(path), (), path)
        if guessed:
            self._lay(merged, guessed, (), GUESSED)
        try:
            self.pack = Pack.model_validate(merged)
        except ValidationError as error:
            first = error.errors()[0]
            problem = "there is no such key" if first["type"] == "extra_forbidden" else first["msg"].lower()
            raise self.mistake(tuple(map(str, first["loc"])), problem) from None
        self._borrow_words()

    def _borrow_words(self) -> None:
        pack = self.pack
        terms: dict[tuple[str, ...], TermSpec] = {("formulas", key): term for key, term in pack.formulas.items()}
        for name, table in pack.tables.items():
            terms |= {("tables", name, "columns", key): term for key, term in table.columns.items()}
            terms |= {("tables", name, "conditions", key): term for key, term in table.conditions.items()}
        lenders = {".".join(key[1::2]).lower(): term for key, term in terms.items()}
        for key, term in terms.items():
            if term.like:
                if (lender := lenders.get(term.like.lower())) is None:
                    raise self.mistake((*key, "like"), f"there is no term {term.like}")
                _add_words(term, lender)
                term.verbs = term.verbs or lender.verbs
        for name, kind in pack.kinds.items():
            if kind.like:
                if (model := pack.kinds.get(kind.like)) is None:
                    raise self.mistake(("kinds", name, "like"), f"there is no such kind as {kind.like}")
                _add_words(kind, model)
                kind.suffixes, kind.markets = kind.suffixes or model.suffixes, kind.markets or model.markets

    def origin(self, key: tuple[str, ...]) -> Path:
        return next(self._origins[key[:n]] for n in range(len(key), -1, -1) if key[:n] in self._origins)

    def mistake(self, key: tuple[str, ...], problem: str) -> PackError:
        return PackError(f"{self.origin(key)}: {'.'.join(key)}: {problem}.")

    def _lay(self, below: dict[Any, Any], above: dict[Any, Any], key: tuple[str, ...], path: Path) -> None:
        self._origins[key] = path
        for name, value in above.items():
            self._origins[(*key, str(name))] = path
            if isinstance(value, dict):
                if not isinstance(below.get(name), dict):
                    below[name] = {}
                self._lay(below[name], value, (*key, str(name)), path)
            elif name in ("zh", "en") and below.get(name) and not isinstance(value, list):
                below[name] = f"{below[name]}|{value}"
            else:
                below[name] = value


def _add_words(own: Named, lender: Named) -> None:
    own.zh, own.en = ("|".join(filter(None, pair)) for pair in ((own.zh, lender.zh), (own.en, lender.en)))


def pack_files(own: Path | None) -> list[Path]:
    """The built-in pack's files, then the user's."""
    if own and not own.exists():
        raise PackError(f"The pack {own} does not exist.")
    extra = [] if own is None else sorted(own.glob("*.y*ml")) if own.is_dir() else [own]
    return [*sorted(BUILT_IN.glob("*.yaml")), *extra]


@cache
def _read_built_in(path: Path) -> dict[str, Any]:
    """A process may index many databases, or one after each import. `Packs` copies what it changes."""
    return _read(path)


def _read(path: Path) -> dict[str, Any]:
    if path.stat().st_size > limits.PACK_BYTES:
        raise PackError(f"{path}: a pack file may hold at most {limits.PACK_BYTES:,} bytes.")
    try:
        content = read_yaml(path)
    except (yaml.YAMLError, ValueError) as error:  # the latter for a date such as 2021-02-30
        raise PackError(f"{path}: this is not valid UTF-8 YAML: {' '.join(str(error).split())}.") from None
    if not isinstance(content, dict) or content.get("version") != VERSION:
        raise PackError(f"{path}: version: a pack file must start with 'version: {VERSION}'.")
    for depth, values in enumerate(accumulate(level_sizes(content)), 1):
        if depth > limits.DOCUMENT_DEPTH:
            raise PackError(f"{path}: a pack file may be nested at most {limits.DOCUMENT_DEPTH} levels deep.")
        if values > limits.PACK_VALUES:
            raise PackError(f"{path}: a pack file may hold at most {limits.PACK_VALUES:,} values, counting aliases.")
    return content
