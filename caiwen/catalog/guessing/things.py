"""Which columns stand for the same kind of thing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from caiwen import limits
from caiwen.catalog.guessing.headers import header, knowledge, singular
from caiwen.catalog.guessing.samples import Column, Sample
from caiwen.catalog.model import Catalog
from caiwen.catalog.pack import Pack
from caiwen.catalog.reader import Reader
from caiwen.catalog.spelling import sql_name
from caiwen.catalog.terms import source_of
from caiwen.catalog.words import word_key

_SAME_HEADER = 0.05  # the overlap that confirms two like headers: extracts of one market may share few things
_SAME_VALUES = 0.9  # the overlap that is enough with no help from the headers


@dataclass(eq=False)
class Mention:
    """A column whose values stand for things."""

    sample: Sample
    column: Column
    noun: str
    names: list[Column]
    unique: bool
    leads: bool  # whether it is the first in its table
    link: str = ""  # as a pack's `of` writes it, if the column is not the kind's own key

    @property
    def values(self) -> set[str]:
        return set(map(str, self.sample.distinct(self.column.sql)))


@dataclass(eq=False)
class Thing:
    """A kind of thing. Its first mention defines it, unless a pack already has."""

    mentions: list[Mention] = field(default_factory=list)
    like: str | None = None  # the built-in kind that it resembles
    id: str = ""
    known: bool = False

    @property
    def master(self) -> Mention | None:
        return self.mentions[0] if not self.known and self.mentions[0].unique else None


def find_things(samples: list[Sample], reader: Reader, catalog: Catalog, pack: Pack) -> list[Thing]:
    declared = {
        (table.lower(), column.lower()): (other.lower(), key.lower())
        for table, column, other, key in reader.foreign_keys()
    }
    found = [mention for sample in samples for mention in _mentions(sample, declared)]
    found.sort(
        key=lambda each: (_place(each) in declared, not each.leads, not each.unique, not each.names, -len(each.values))
    )
    known, things = _Known(reader, catalog, pack), list[Thing]()

    def add(mention: Mention, kind: str | None) -> None:
        target = declared.get(_place(mention))
        thing = next((each for each in things if any(_place(one) == target for one in each.mentions)), None)
        if not thing and kind:
            thing = next((each for each in things if each.id == kind), Thing(like=kind, id=kind, known=True))
        thing = thing or _likeliest(mention, things) or Thing(like=_resembled(mention))
        thing.mentions.append(mention)
        things.extend([] if thing in things else [thing])

    for mention in found:
        add(mention, None if _place(mention) in declared else known.tie(mention))
    things[:] = filter(_is_a_kind, things)
    for sample in samples:
        _join_by_values(sample, things)
        mentioned = [(thing, each) for thing in things for each in thing.mentions if each.sample is sample]
        only_numbered = all(each is thing.master and not (each.names or thing.like) for thing, each in mentioned)
        if only_numbered and (subject := _subject(sample)):
            kind = known.tie(subject)
            if kind or not mentioned or any(each.is_date for each in sample.columns):
                add(subject, kind)
    return things


def _place(mention: Mention) -> tuple[str, str]:
    return mention.sample.name.lower(), mention.column.name.lower()


def table_noun(name: str) -> str:
    text = re.sub(
        r"^(tbl?|t|dim|fact) |(基本)?(信息|资料|档案|名单|列表)?表?$| (table|list|info|basic)$", "", header(name).text
    )
    return singular(text or header(name).text or "row")


def _mentions(sample: Sample, declared: dict[tuple[str, str], tuple[str, str]]) -> Iterator[Mention]:
    keys = [each for each in sample.columns if each.is_key or (sample.name.lower(), each.name.lower()) in declared]
    keys += [each for each in sample.columns if (sample.name.lower(), each.name.lower()) in declared.values()]
    names = [each for each in sample.columns if each.is_text and each.header.says("name") and each not in keys]
    keys = [each for each in dict.fromkeys(keys) if each.values]
    unique = {each: None not in each.cells and sample.unique(each) for each in keys}
    for at, column in enumerate(keys):
        stem = column.header.without("key")
        own = (at == 0 and unique[column]) or not stem
        plain = (
            ("", "full", "short", "中文", "公司", "company", table_noun(sample.name).lower())
            if own or len(keys) == 1
            else ()
        )
        named = [each for each in names if each.header.without("name") in (stem, *plain)]
        named += [each for each in sample.columns if stem and each.is_text and each.header.text.lower() == stem]
        named = sorted((each for each in named if each is not column), key=lambda each: each.header.says("full_name"))
        names = [each for each in names if each not in named]
        noun = stem or (table_noun(sample.name) if unique[column] else column.header.text.lower())
        # In a short table a foreign key can be unique by chance.
        yield Mention(sample, column, noun, named, unique[column] and (at == 0 or bool(named)), at == 0)


def _subject(sample: Sample) -> Mention | None:
    """In a table with no key, the text column that its rows are most likely about."""
    texts = [
        each
        for each in sample.columns
        if each.is_text and not each.is_key and not each.header.says("version", "currency")
    ]
    dated = any(each.is_date for each in sample.columns)
    named = [each for each in texts if each.header.says("name")]
    repeating = [each for each in texts if len(each.values) < sample.size]
    single = [each for each in texts[:1] if not dated and len(each.values) == sample.size]
    column = next(iter(named + single), None) or max(repeating, key=lambda each: len(each.values), default=None)
    if column is None:
        return None
    noun = column.header.without("name") or table_noun(sample.name)
    return Mention(sample, column, noun, [column], sample.unique(column), True)


def _resembled(mention: Mention) -> str | None:
    table = header(mention.sample.name).text.lower()
    said = f"{mention.column.header.text.lower()} {mention.noun}"
    for kind, signs in knowledge()["kinds"].items():
        if re.search(signs["key"], said) and re.search(signs.get("table", ""), table):
            return str(kind)
    quoted = any(word_key(each.header.text) in ("close", "收盘", "收盘价") for each in mention.sample.columns)
    return "share" if quoted and mention.leads and not mention.unique else None


def _likeliest(mention: Mention, things: list[Thing]) -> Thing | None:
    def overlap(thing: Thing) -> float:
        first = thing.mentions[0]
        shared = len(mention.values & first.values) / (min(len(mention.values), len(first.values)) or 1)
        own, other = word_key(mention.noun), word_key(first.noun)
        alike = own.endswith(other) or (thing.like is not None and thing.like == _resembled(mention))
        counters = (
            bool(mention.column.numbers) and min(map(len, mention.values), default=0) < 5
        )  # 1, 2, 3 match anywhere
        needed = _SAME_HEADER if alike else 2.0 if counters or first.sample is mention.sample else _SAME_VALUES
        return shared if shared >= needed else 0.0

    return max((each for each in things if not each.known and overlap(each)), key=overlap, default=None)


def _is_a_kind(thing: Thing) -> bool:
    """A row's own number in a dated table is not a thing, nor is a code that only classes the rows."""
    first = thing.mentions[0]
    if thing.known or thing.like or first.names or len(thing.mentions) > 1:
        return True
    if first.unique:
        return not any(each.is_date for each in first.sample.columns)
    return first.leads or not first.column.header.says("digits")


def _join_by_values(sample: Sample, things: list[Thing]) -> None:
    """A text column that is not headed like a key, but holds a master's keys or names."""
    taken = {column for thing in things for each in thing.mentions for column in (each.column, *each.names)}
    for column in (each for each in sample.columns if each.is_text and each not in taken):
        for thing in things:
            master = thing.master
            if not master or any(each.sample is sample for each in thing.mentions):
                continue
            for other in (master.column, *master.names):
                values = sample.distinct(column.sql)
                if values <= master.sample.distinct(other.sql) and master.sample.unique(other):
                    link = "" if other is master.column else f"{column.name}={other.name}"
                    thing.mentions.append(Mention(sample, column, column.header.text, [], False, False, link))
                    break


class _Known:
    """The kinds that packs already serve, and the columns by which another table can point at them."""

    def __init__(self, reader: Reader, catalog: Catalog, pack: Pack) -> None:
        self.reader, self.catalog, self.pack = reader, catalog, pack
        self._values: dict[tuple[str, str], set[str]] = {}

    def tie(self, mention: Mention) -> str | None:
        column, resembled = mention.column, _resembled(mention)
        for kind in sorted(self.catalog.kinds.values(), key=lambda kind: kind.id != resembled):
            spec, master = self.pack.kinds[kind.id], self.catalog.tables[kind.table]
            if resembled and resembled != kind.id and resembled != spec.like and "fund" in (resembled, kind.id):
                continue  # funds and shares draw on the same six digits
            listed = [each.partition(".") for each in (*spec.tickers, *spec.names)]
            anchors = [name for table, _, name in listed if table.lower() == kind.table and name in master.columns]
            keys = {link.master for table in self.catalog.tables.values() if (link := table.links.get(kind.id))}
            same = [name for name in sorted(keys) if name.lower() == column.name.lower()]
            for anchor in same + anchors:
                for sql, values in _spellings(mention, exactly=anchor in same or not resembled):
                    if values and len(values & self._stored(kind.id, anchor)) >= _SAME_VALUES * len(values):
                        mention.link = f"{sql}={anchor}"
                        return kind.id
        return None

    def _stored(self, name: str, column: str) -> set[str]:
        if (name, column) not in self._values:
            kind = self.catalog.kinds[name]
            rows = f"{source_of(self.catalog.tables[kind.table])} AS m WHERE {kind.where or 'TRUE'}"
            cells = self.reader.scan(f"SELECT {sql_name(column)} FROM {rows} LIMIT {limits.CHECKED_ROWS}")
            self._values[name, column] = {str(cell) for (cell,) in cells}
        return self._values[name, column]


def _spellings(mention: Mention, *, exactly: bool) -> Iterator[tuple[str, set[str]]]:
    """A ticker as it stands, without its market, or with the zeros that a spreadsheet dropped."""
    values, column = mention.values, mention.column
    if exactly or column.storage != "number":
        yield column.name, values
    if all(re.fullmatch(r"\d{6}\.[A-Za-z]+", each) for each in values):
        yield f"SUBSTR({column.sql}, 1, 6)", {each[:6] for each in values}
    elif all(re.fullmatch(r"[A-Za-z]{2}\.?\d{6}", each) for each in values):
        yield f"SUBSTR({column.sql}, LENGTH({column.sql}) - 5)", {each[-6:] for each in values}
    elif not exactly and all(map(str.isdigit, values)):
        yield f"SUBSTR(CAST(1000000 + {column.sql} AS TEXT), 2)", {each.zfill(6) for each in values}
