"""The names that things and stored values are found by."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice, product

from caiwen.answer import Cell
from caiwen.catalog.model import Catalog, Kind, Meaning
from caiwen.catalog.pack import KindSpec, Pack
from caiwen.catalog.reader import Reader
from caiwen.catalog.spelling import sql_name
from caiwen.catalog.terms import families, source_of
from caiwen.catalog.vocabulary import Entry, place_forms
from caiwen.catalog.words import is_chinese, name_key, normalise, spellings

_MOST_VALUES = 200_000  # of one column
_LONGEST_VALUE = 80
_MOST_SHARING = 6  # a part of a name that more things share is an ordinary word
_MOST_FOR_PARTS = 20_000  # in a larger market nearly every word begins some name
_MARKS = re.compile(r"^(\*?ST|XD|XR|DR|N|C)(?=[一-鿿])|\(.*\)$")
_BETWEEN_WORDS = re.compile(r"\b(?<!['’‘])|(?<=[一-鿿])|(?=[一-鿿])")
_SEPARATORS = re.compile(r"[、,，;；/]")
_CONNECTIVES = {"and", "of", "the", "for", "in", "on", "'s"}
_LEGAL_FORMS = ("corp", "corporation", "inc", "ltd", "coltd", "group")
# The trades whose firms go by two characters (招行, 东航), and the ordinary words that the same rule would make.
_TRADES = {"银行": "行", "航空": "航", "汽车": "汽", "钢铁": "钢"}
_ORDINARY = re.compile("[平上下发同流央投分支现进商运实自先通盛可总本大成东西单并出飞风]行|[民通起导远领]航|[特型]钢")
_TWO_SYLLABLES = re.compile(r"\b([b-z])h?[aeiou]+(?:ng?)?([b-z])h?[aeiou]+(?:ng?)?\b")  # of pinyin, with their initials

_Named = list[tuple[Meaning, str]]


def names(catalog: Catalog, pack: Pack, reader: Reader) -> Iterator[Entry]:
    places = _places(catalog, pack)
    named = {
        kind.id: list(_stored(catalog, kind, pack.kinds[kind.id].names, reader)) for kind in catalog.kinds.values()
    }
    last_words = _proper_endings(named, catalog, pack, reader)
    for kind in catalog.kinds.values():
        spec = pack.kinds[kind.id]
        yield from _codes_and_former_names(catalog, kind, spec, reader)
        yield from _whole_names(named[kind.id], spec)
        parts = chain(
            _loose_names(named[kind.id], kind, spec, places, last_words), _borrowed(named[kind.id], spec, pack)
        )
        yield from _distinctive(parts, places)
    yield from _values(catalog, pack, reader)


def _codes_and_former_names(catalog: Catalog, kind: Kind, spec: KindSpec, reader: Reader) -> Iterator[Entry]:
    for thing, text in _stored(catalog, kind, spec.tickers, reader):
        for key in _tickers(text, spec.markets):
            yield key, thing._replace(via="ticker")
    for thing, text in _stored(catalog, kind, spec.initials, reader):
        if len(text) > 2:
            yield name_key(text), thing._replace(via="initials")
    for thing, text in _stored(catalog, kind, spec.former_names, reader):
        yield from ((name_key(name), thing._replace(via="former")) for name in _SEPARATORS.split(text) if len(name) > 2)


def _whole_names(named: _Named, spec: KindSpec) -> Iterator[Entry]:
    aliases = {name_key(name): spellings(words) for name, words in spec.aliases.items()}
    for thing, text in named:
        for name in (text, *aliases.get(name_key(text), ())):
            yield from ((key, thing._replace(via="name")) for key in _apostrophes(name_key(name.lower())))


def _loose_names(named: _Named, kind: Kind, spec: KindSpec, places: set[str], last_words: set[str]) -> Iterator[Entry]:
    suffixes = spellings(spec.suffixes)
    endings = set(map(name_key, suffixes))
    small = len({thing for thing, _ in named}) <= _MOST_FOR_PARTS
    firms = small and any(each.endswith(_LEGAL_FORMS) for each in endings)
    markets = [market.lower() for market in spec.markets if market.lower() == kind.id]  # Li Ning HK
    # A firm with no ticker is often given the English of its ending: 博时基金 Management.
    trades = {each.split()[0] for each in suffixes if each.isascii() and " " in each and not spec.tickers}
    for thing, text in named:
        keys = _shortened(text, endings)
        stem = min(keys, key=len, default=name_key(text))
        if small and spec.tickers:
            keys |= {*_beginnings(text, places), *(_contractions(text, last_words) if firms else ())}
        if firms and not is_chinese(text):
            keys |= {stem + form for form in (*_LEGAL_FORMS, *markets)}
            keys |= set() if spec.tickers else set(_beginnings(text, set()))
        if firms and text == thing.name:
            keys |= {name_key(text) + word for word in (*trades, *markets)}
        yield from ((spelling, thing) for key in keys for spelling in _apostrophes(key))


def _borrowed(named: _Named, spec: KindSpec, pack: Pack) -> Iterator[Entry]:
    """An index named after an industry takes that industry's English: 申万计算机 is the Shenwan Computer index."""
    endings = [each for each in spellings(spec.suffixes) if each.isascii() and each in spellings(spec.en)]
    for other in (each for each in pack.kinds.values() if each is not spec and endings):
        nouns = spellings(other.en)
        schemes = [each.removesuffix(nouns[0]) for each in nouns if each.endswith(f" {nouns[0]}")]
        synonyms = {name: group for group in map(spellings, other.aliases.values()) for name in group}
        for thing, text in named:
            for words in product(schemes, filter(str.isascii, synonyms.get(text, ())), endings):
                yield name_key(" ".join(words)), thing


def _distinctive(entries: Iterable[Entry], places: set[str]) -> Iterator[Entry]:
    parts: dict[str, set[Meaning]] = defaultdict(set)
    for key, thing in entries:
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
        column = sql_name(column)
        if table.id == kind.table:
            statement = f"SELECT m.{kind.key}, m.{kind.name}, m.{column} FROM {things}"
        elif link := table.links.get(kind.id):
            pairs = f"SELECT DISTINCT {link.columns[0]} AS thing, {column} AS word FROM {source_of(table)}"
            joined = f"JOIN ({pairs}) AS t ON t.thing = m.{link.master}"
            statement = f"SELECT DISTINCT m.{kind.key}, m.{kind.name}, t.word FROM {things} {joined}"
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


def _apostrophes(key: str) -> set[str]:
    """Han's is also typed Han’s and Hans."""
    return {re.sub("['’‘]", mark, key) for mark in ("'", "’", "")} if re.search("['’‘]", key) else {key}


def _shortened(name: str, endings: set[str]) -> set[str]:
    """The name without its marks and, one after another, its endings."""
    plain = _MARKS.sub("", name).lower()
    found, waiting = set[str](), [name_key(plain)]
    words: set[str] = set()
    while waiting:
        key = waiting.pop()
        if key not in found and len(key) > (1 if is_chinese(key) else 2):
            found.add(key)
            if shorter := [key[:cut] for cut in range(1, len(key)) if key[cut:] in endings]:
                words = words or {name_key(plain[: gap.start()]) for gap in _BETWEEN_WORDS.finditer(plain)}
                waiting += (each for each in shorter if each in words)
    return found - {name_key(name.lower())}


def _contractions(name: str, last_words: set[str]) -> Iterator[str]:
    """招行, 中石油 and 讯飞. A leading 中 stands for 中国 alone, so 中信银行 is not 中行."""
    key = name_key(_MARKS.sub("", name))
    if len(key) != 4 or not all(map(is_chinese, key)):
        return
    head, tail = key[:2], key[2:]
    if head == "中国":
        yield "中" + tail
    if tail in _TRADES and (head == "中国" or head[0] != "中") and not _ORDINARY.match(head[0] + _TRADES[tail]):
        yield head[0] + _TRADES[tail]
    if key in last_words:
        yield tail


def _proper_endings(named: dict[str, _Named], catalog: Catalog, pack: Pack, reader: Reader) -> set[str]:
    """The four-character names whose second half is the brand rather than the trade (水泥, 电器).

    The English name shows it, by being a single word or by spelling that half out, and the half occurs in no other
    name and no word of the pack.
    """
    likely: dict[str, str] = {}
    for kind in catalog.kinds.values():
        spec = pack.kinds[kind.id]
        endings = set(map(name_key, spellings(spec.suffixes)))
        initials = dict(_stored(catalog, kind, spec.initials, reader))
        for thing, text in named[kind.id]:
            if len(thing.name) == len(letters := initials.get(thing, "").lower()) == 4 and text.isascii():
                coined = name_key(text.split(" ")[0]) in _shortened(text, endings)
                if coined or (letters[2], letters[3]) in _TWO_SYLLABLES.findall(text.lower()):
                    likely[thing.name[2:]] = thing.name
    terms = (term for table in catalog.tables.values() for term in table.terms.values())
    texts = chain(
        (text for things in named.values() for _, text in things),
        (word for spec in pack.kinds.values() for word in spec.aliases.values()),
        (term.synonyms for term in terms),
    )
    for text in texts:
        for at in range(len(text) - 1):
            if (name := likely.get(text[at : at + 2])) and not text.endswith(name, 0, at + 2):
                del likely[name[2:]]
    return set(likely.values())


def _beginnings(name: str, places: set[str]) -> Iterator[str]:
    """How people shorten a name: by its beginning, perhaps after the place that leads it."""
    if is_chinese(name):
        key = name_key(_MARKS.sub("", name))
        if len(key) <= 5:
            cores = {key} | {key[size:] for size in (2, 3) if key[:size] in places}
            yield from (core[:size] for core in cores for size in (2, 3) if len(core) >= size)
        return
    words = re.findall(r"'s\b|[a-z0-9]+", name.lower().replace("’", "'").removeprefix("the "))
    for start in (0, 1) if words and words[0] in places else (0,):
        runs = (words[start:end] for end in range(start + 1, min(start + 5, len(words)) + 1))
        keys = ("".join(run) for run in runs if not {run[0], run[-1]} & _CONNECTIVES)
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
            values = {value for (cell,) in cells for value in _split(cell, term.listed)}
            for value in values:
                meaning = Meaning("value", term.id, value, local=entry.values == "local")
                yield name_key(value), meaning
                if term in table.choose and (short := normalise(value).partition("(")[0]) not in values:
                    yield name_key(short), meaning._replace(local=True)  # 年报, for 年报(含半年报)


def _split(cell: Cell, listed: bool) -> list[str]:
    values = [] if not isinstance(cell, str) else map(str.strip, _SEPARATORS.split(cell)) if listed else [cell]
    return [value for value in values if 1 < len(value) <= _LONGEST_VALUE]
