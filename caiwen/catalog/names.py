"""The names that things and stored values are found by."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from caiwen.answer import Cell
from caiwen.catalog.build import source_of
from caiwen.catalog.model import Catalog, Kind, Meaning
from caiwen.catalog.pack import KindSpec, Pack
from caiwen.catalog.reader import Reader
from caiwen.catalog.terms import families
from caiwen.catalog.vocabulary import Entry, place_forms
from caiwen.catalog.words import is_chinese, name_key, normalise, spellings

_MOST_VALUES = 200_000  # of one column
_LONGEST_VALUE = 80
_MOST_SHARING = 6  # a part of a name that more things share is an ordinary word
_MOST_FOR_PARTS = 20_000  # in a larger market nearly every word begins some name
_MARKS = re.compile(r"^(\*?ST|XD|XR|DR|N|C)(?=[一-鿿])|\(.*\)$")
_SEPARATORS = re.compile(r"[、,，;；/]")


def names(catalog: Catalog, pack: Pack, reader: Reader) -> Iterator[Entry]:
    places = _places(catalog, pack)
    for kind in catalog.kinds.values():
        yield from _things(catalog, kind, pack.kinds[kind.id], reader, places)
    yield from _values(catalog, pack, reader)


def _things(catalog: Catalog, kind: Kind, spec: KindSpec, reader: Reader, places: set[str]) -> Iterator[Entry]:
    endings = sorted(map(name_key, spellings(spec.suffixes)), key=len, reverse=True)
    aliases = {name_key(name): spellings(words) for name, words in spec.aliases.items()}
    parts: dict[str, set[Meaning]] = defaultdict(set)
    for thing, text in _stored(catalog, kind, spec.tickers, reader):
        for key in _tickers(text, spec.markets):
            yield key, thing._replace(via="ticker")
    for thing, text in _stored(catalog, kind, spec.initials, reader):
        if len(text) > 2:
            yield name_key(text), thing._replace(via="initials")
    for thing, text in _stored(catalog, kind, spec.former_names, reader):
        yield from ((name_key(name), thing._replace(via="former")) for name in _SEPARATORS.split(text) if len(name) > 2)
    named = list(_stored(catalog, kind, spec.names, reader))
    wants_parts = bool(spec.tickers) and len({thing for thing, _ in named}) <= _MOST_FOR_PARTS
    for thing, text in named:
        for name in (text, *aliases.get(name_key(text), ())):
            yield name_key(name), thing._replace(via="name")
        for key in _shortened(text, endings):
            parts[key].add(thing)
        for key in _beginnings(text, places) if wants_parts else ():
            parts[key].add(thing)
    for key, things in parts.items():
        if len(things) <= _MOST_SHARING and key not in places:
            yield from ((key, thing._replace(via="partial")) for thing in sorted(things, key=str))


def _stored(catalog: Catalog, kind: Kind, sources: list[str], reader: Reader) -> Iterator[tuple[Meaning, str]]:
    things = f"(SELECT * FROM {source_of(catalog.tables[kind.table])} WHERE {kind.where or 'TRUE'}) AS m"
    for source in sources:
        name, _, column = source.partition(".")
        table = catalog.tables.get(name.lower())
        if table is None or column.lower() not in map(str.lower, table.columns):
            continue
        if table.id == kind.table:
            statement = f"SELECT m.{kind.key}, m.{kind.name}, m.{column} FROM {things}"
        elif link := table.links.get(kind.id):
            joined = f"JOIN {source_of(table)} AS t ON t.{link.columns[0]} = m.{link.master}"
            statement = f"SELECT DISTINCT m.{kind.key}, m.{kind.name}, t.{column} FROM {things} {joined}"
        else:
            continue
        for key, shown, text in reader.scan(statement):
            if text:
                yield Meaning("thing", kind.id, key, name=str(shown or text)), normalise(str(text)).strip()


def _tickers(ticker: str, markets: list[str]) -> Iterator[str]:
    key = name_key(ticker)
    yield key
    # Hong Kong's five digits are also written as four, or with no zeros, before the market's name.
    forms = {key, key[1:], key.lstrip("0")} if len(key) == 5 and key.startswith("0") else {key}
    for market in map(str.lower, markets):
        if key.isdigit():
            yield from (form + market for form in forms)
            yield market + key
        else:
            yield f"{key}.{market}"


def _shortened(name: str, endings: list[str]) -> Iterator[str]:
    """The name without its marks and, one after another, its endings."""
    key = name_key(_MARKS.sub("", name))
    words = {name_key(name[: gap.start()]) for gap in re.finditer(r"\b|(?<=[一-鿿])", name)}
    while len(key) > (1 if is_chinese(key) else 2):
        if key != name_key(name):
            yield key
        shorter = (key.removesuffix(ending) for ending in endings if key.endswith(ending))
        key = next((each for each in shorter if is_chinese(each) or each in words), "")


def _beginnings(name: str, places: set[str]) -> Iterator[str]:
    """How people shorten a name: by its beginning, perhaps after the place that leads it."""
    if is_chinese(name):
        key = name_key(_MARKS.sub("", name))
        if len(key) <= 5:
            cores = {key} | {key[size:] for size in (2, 3) if key[:size] in places}
            yield from (core[:size] for core in cores for size in (2, 3) if len(core) >= size)
        return
    words = re.findall(r"[a-z0-9]+", name.lower())
    for start in (0, 1) if words and words[0] in places else (0,):
        keys = ("".join(words[start:end]) for end in range(start + 1, min(start + 5, len(words)) + 1))
        yield from (key for key in keys if len(key) > 2)


def _places(catalog: Catalog, pack: Pack) -> set[str]:
    labels = [
        label
        for name, spec in pack.tables.items()
        if (table := catalog.tables.get(name.lower()))
        for key, entry in spec.columns.items()
        if entry.codes_from and key in table.terms
        for label in table.terms[key].codes.values()
    ]
    return {"中国", "china"} | {name_key(form) for label in labels for name in label for form in place_forms(name)}


def _values(catalog: Catalog, pack: Pack, reader: Reader) -> Iterator[Entry]:
    for name, spec in pack.tables.items():
        table = catalog.tables.get(name.lower())
        for _, _, key, entry in families(spec):
            if not table or not entry.values or key not in table.terms or table.terms[key].codes:
                continue
            term = table.terms[key]
            cells = islice(reader.scan(f"SELECT DISTINCT {term.sql} FROM {source_of(table)}"), _MOST_VALUES)
            for value in {value for (cell,) in cells for value in _split(cell, term.listed)}:
                yield name_key(value), Meaning("value", term.id, value, local=entry.values == "local")


def _split(cell: Cell, listed: bool) -> list[str]:
    values = [] if not isinstance(cell, str) else map(str.strip, _SEPARATORS.split(cell)) if listed else [cell]
    return [value for value in values if 1 < len(value) <= _LONGEST_VALUE]
